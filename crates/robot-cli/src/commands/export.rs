use std::io::{self, Cursor, Write};
use std::path::{Path, PathBuf};

use robot_kit::error::{Context, Error, Result};
use robot_kit::generate::{JUDGE_GRIDS, essentials, suite};
use robot_kit::locale::Message;
use robot_kit::package::{self, File, Format};
use robot_kit::text;
use zip::write::SimpleFileOptions;

use crate::message::warn;
use crate::save::{self, Content, Destination};

/// Write test files, or a whole package for Kattis or DOMjudge
#[derive(clap::Args)]
#[command(after_help = "Examples:
  robot export tests --essentials
  robot export robotmotion --format kattis
  robot export robotmotion.zip --zip")]
#[allow(clippy::doc_markdown, reason = "this is help text")]
pub struct Args {
    /// A folder that is empty or not there yet; with --zip, the name of the zip
    dir: PathBuf,
    /// Which files to write; with --zip the default is kattis
    #[arg(long, default_value = "pairs", default_value_if("zip", "true", "kattis"))]
    format: FormatName,
    /// The most grids in one test file
    #[arg(long, value_name = "N", default_value_t = 50)]
    #[arg(value_parser = clap::value_parser!(u32).range(3..))]
    per_file: u32,
    /// Write only the essential grids, in at most 10 tests, instead of the whole suite
    #[arg(long, conflicts_with = "per_file")]
    essentials: bool,
    /// Write one zip, which DOMjudge can import
    #[arg(long)]
    zip: bool,
}

#[derive(Clone, Copy, clap::ValueEnum)]
enum FormatName {
    /// NAME.in and NAME.out
    Pairs,
    /// A problem package for Kattis, in its legacy format
    Kattis,
}

impl Args {
    pub fn run(self) -> Result<u8> {
        let format = match self.format {
            FormatName::Pairs => Format::Pairs,
            FormatName::Kattis if self.zip => Format::Domjudge,
            FormatName::Kattis => Format::Kattis,
        };
        let zip_file = self.zip.then(|| zip_file(&self.dir)).transpose()?;
        let files = if self.essentials {
            package::files(format, essentials::cases(), JUDGE_GRIDS)
        } else {
            package::files(format, suite::cases(), self.per_file as usize)
        };
        let path = if let Some(file) = &zip_file {
            file.write(&zip(&files).cannot_write(&file.path)?)?;
            &file.path
        } else {
            save::folder(&self.dir, &files)?;
            &self.dir
        };
        writeln!(io::stdout(), "wrote {} files to {}", files.len(), text::path(path))?;

        let allowed = |byte: &u8| byte.is_ascii_lowercase() || byte.is_ascii_digit();
        let name = self.dir.file_name().unwrap_or_default();
        if format == Format::Kattis && !name.as_encoded_bytes().iter().all(allowed) {
            warn(&Message::untranslated(
                "Kattis takes only a-z and 0-9 in the folder's name, as in `robotmotion`",
            ));
        }
        Ok(0)
    }
}

/// Adds `.zip` to a name that lacks it.
fn zip_file(name: &Path) -> Result<Destination> {
    let Some(file_name) = name.file_name() else {
        return Err(Error::refused(Message::untranslated(
            "--zip needs a file's name, such as robotmotion.zip",
        )));
    };
    let mut file_name = file_name.to_owned();
    if !name.extension().is_some_and(|it| it.eq_ignore_ascii_case("zip")) {
        file_name.push(".zip");
    }
    let no_inputs: [&Path; 0] = [];
    Destination::new(&name.with_file_name(file_name), Content::ExportedZip, no_inputs)
}

fn zip(files: &[File]) -> io::Result<Vec<u8>> {
    let mut zip = zip::ZipWriter::new(Cursor::new(Vec::new()));
    for File { path, text } in files {
        zip.start_file(path, SimpleFileOptions::default())?;
        zip.write_all(text.as_bytes())?;
    }
    Ok(zip.finish()?.into_inner())
}
