use std::process::ExitCode;

/// Unlike the system's allocator, it gives memory back when a crowd has left.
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
