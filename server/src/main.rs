use std::process::ExitCode;

/// A crowd's messages are many small allocations, for which the system's takes a quarter more CPU.
#[global_allocator]
static ALLOCATOR: mimalloc::MiMalloc = mimalloc::MiMalloc;

fn main() -> ExitCode {
    match quizhall::run(quizhall::cli::Cli::from_environment()) {
        Ok(()) => ExitCode::SUCCESS,
        Err(error) => {
            eprintln!("quizhall: {}", protocol::one_line(&format!("{error:#}")));
            ExitCode::FAILURE
        }
    }
}
