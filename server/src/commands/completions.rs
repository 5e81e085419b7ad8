use anyhow::Result;
use clap::CommandFactory;
use clap_complete::Shell;

use crate::cli::Cli;

pub fn run(shell: Shell) -> Result<()> {
    // `generate` panics if it cannot write, as when its reader has left.
    let mut script = Vec::<u8>::new();
    clap_complete::generate(shell, &mut Cli::command(), "quizhall", &mut script);
    Ok(super::print(script)?)
}
