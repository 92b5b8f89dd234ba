//! Test cases as files for a judge.

pub mod statement;

use robot_core::GridBuf;

use crate::generate::suite::{self, Case};
use crate::generate::{answer_text, input_text};
use crate::locale::Locale;

/// A right solution in C.
pub const SOLUTION: &str = include_str!("../../assets/kattis/solution.c");

/// Wrong solutions, each a name and one edit to [`SOLUTION`]. All pass the sample.
const MISTAKES: [(&str, &str, &str); 4] = [
    ("misses_a_loop_from_the_start", "if (met > 0)", "if (met > 1)"),
    ("numbers_cells_by_rows", "row * cols + col", "row * (rows + 2) + col"),
    ("clears_too_few_marks", "0, sizeof step_at", "0, 64 * sizeof(int)"),
    ("walks_past_the_east_edge", "col < cols)", "col < cols + (rows == 1))"),
];

/// Seconds for one test.
const TIME_LIMIT: u32 = 2;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Format {
    Pairs,
    Kattis,
    /// The Kattis package, with a time limit and a statement that needs no LaTeX.
    Domjudge,
}

pub struct File {
    /// Within the package, with `/` between the parts.
    pub path: String,
    pub text: String,
}

impl File {
    fn new(path: impl Into<String>, text: impl Into<String>) -> Self {
        Self { path: path.into(), text: text.into() }
    }
}

/// The sample and `cases`, with at most `per_file` grids to a test, and what else the format has.
pub fn files(format: Format, cases: Vec<Case>, per_file: usize) -> Vec<File> {
    let (sample_dir, secret_dir, answer) = match format {
        Format::Pairs => ("", "", "out"),
        Format::Kattis | Format::Domjudge => ("data/sample/", "data/secret/", "ans"),
    };
    let test = |stem: String, grids: &[GridBuf]| {
        [
            File::new(format!("{stem}.in"), input_text(grids)),
            File::new(format!("{stem}.{answer}"), answer_text(grids)),
        ]
    };
    let tests = pack(cases, per_file);
    let digits = tests.len().to_string().len();
    let mut files = Vec::from(test(format!("{sample_dir}{:0digits$}-sample", 0), &suite::sample()));
    for (number, grids) in (1..).zip(&tests) {
        let cells = grids.iter().map(|grid| grid.as_grid().cells().len()).max().unwrap_or(0);
        files.extend(test(format!("{secret_dir}{number:0digits$}-up-to-{cells}-cells"), grids));
    }
    if format != Format::Pairs {
        files.extend(kattis_files());
    }
    if format == Format::Domjudge {
        files.extend(domjudge_files());
    }
    files
}

fn kattis_files() -> impl Iterator<Item = File> {
    let fixed = [
        File::new("problem.yaml", include_str!("../../assets/kattis/problem.yaml")),
        File::new("problem_statement/problem.en.tex", statement::latex()),
        // Hydro imports this package too, but shows only a statement in Markdown.
        File::new("problem.md", statement::markdown(Locale::default())),
        File::new("input_validators/validate.c", include_str!("../../assets/kattis/validate.c")),
        File::new("submissions/accepted/solution.c", SOLUTION),
    ];
    let wrong = MISTAKES.map(|(name, right, wrong)| {
        File::new(format!("submissions/wrong_answer/{name}.c"), SOLUTION.replace(right, wrong))
    });
    fixed.into_iter().chain(wrong)
}

/// The time limit is given twice, because versions of this judge look for it in different files.
fn domjudge_files() -> [File; 3] {
    [
        File::new("problem.html", statement::html_document()),
        File::new(".timelimit", format!("{TIME_LIMIT}\n")),
        File::new("domjudge-problem.ini", format!("timelimit={TIME_LIMIT}\n")),
    ]
}

/// Fills each test in turn. The grids of one case always stay in the same test.
fn pack(cases: Vec<Case>, per_file: usize) -> Vec<Vec<GridBuf>> {
    let mut tests = Vec::<Vec<GridBuf>>::new();
    for case in cases {
        match tests.last_mut() {
            Some(test) if test.len() + case.len() <= per_file => test.extend(case),
            _ => tests.push(case),
        }
    }
    tests
}
