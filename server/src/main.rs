use std::process::ExitCode;

fn main() -> ExitCode {
    match quizhall::run(quizhall::cli::Cli::from_environment()) {
        Ok(()) => ExitCode::SUCCESS,
        Err(error) => {
            eprintln!("quizhall: {}", protocol::one_line(&format!("{error:#}")));
            ExitCode::FAILURE
        }
    }
}
