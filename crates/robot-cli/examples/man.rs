//! Writes the man pages into a folder, from the same definition as `--help`.

use clap::CommandFactory;
use clap_mangen::Man;

fn main() -> std::io::Result<()> {
    let folder = std::env::args_os().nth(1).ok_or(std::io::Error::other("usage: man FOLDER"))?;
    let mut cli = robot_cli::commands::Cli::command().disable_help_subcommand(true);
    cli.build();
    for command in cli.get_subcommands().chain([&cli]) {
        let footer = concat!("robot ", env!("CARGO_PKG_VERSION"));
        Man::new(command.clone()).source(footer).generate_to(&folder)?;
    }
    Ok(())
}
