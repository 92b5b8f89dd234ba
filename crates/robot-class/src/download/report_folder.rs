//! The files that `--report` writes. They are named here, since a download may have them in it.

pub const RESULTS: &str = "results.csv";
pub const GRADEBOOK: &str = "gradebook.csv";
pub const FEEDBACK: &str = "feedback.zip";

/// Without it, Excel does not take a table for UTF-8.
pub const BYTE_ORDER_MARK: &str = "\u{feff}";
/// The columns of the results before those of the checks.
pub const FIRST_COLUMNS: [&str; 8] =
    ["solution", "verdict", "grids", "hint", "warnings", "student", "id", "score"];
pub const LAST_COLUMNS: [&str; 2] = ["program", "not_used"];
