//! Writes the man pages into a folder, from the same definition as `--help`.

use clap::CommandFactory;

fn main() -> std::io::Result<()> {
    let folder = std::env::args_os().nth(1).ok_or(std::io::Error::other("usage: man FOLDER"))?;
    clap_mangen::generate_to(robot_cli::commands::Cli::command(), folder)
}
