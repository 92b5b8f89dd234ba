//! The value of `--files`.

use std::fmt;
use std::path::Path;
use std::str::FromStr;

const STANDARD_STREAM: &str = "-";

/// The files that a program uses in place of standard input and output.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Files {
    pub input: Option<String>,
    pub output: Option<String>,
}

/// `IN,OUT`, with `-` for a standard stream.
impl FromStr for Files {
    type Err = &'static str;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        let is_plain = |name: &str| Path::new(name).file_name() == Some(name.as_ref());
        let file = |name: &str| (name != STANDARD_STREAM).then(|| name.to_owned());
        match text.split(',').collect::<Vec<_>>()[..] {
            [input, output] if input != output && is_plain(input) && is_plain(output) => {
                Ok(Self { input: file(input), output: file(output) })
            }
            _ => Err("expected two different file names with no folder, such as in.txt,out.txt"),
        }
    }
}

impl fmt::Display for Files {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let [input, output] = [&self.input, &self.output].map(Option::as_deref);
        write!(f, "{},{}", input.unwrap_or(STANDARD_STREAM), output.unwrap_or(STANDARD_STREAM))
    }
}
