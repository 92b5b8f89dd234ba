//! The `robot` command.

fn main() -> std::process::ExitCode {
    robot_cli::commands::main()
}
