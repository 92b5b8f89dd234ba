//! The teachers' options of `robot test`: a class and its sheet are read, and its marks are saved.

use std::fs;
use std::path::{Path, PathBuf};

use rayon::ThreadPoolBuilder;
use robot_class::download::{self, Class, NameEncoding};
use robot_class::report_folder::{File, Results, Wording};
use robot_class::{Gradebook, Request, Roster, Solution, Tested};
use robot_kit::error::{Context, Result};
use robot_kit::locale::Message;
use robot_kit::{message, text};
use robot_tester::Settings;

use crate::save;
use crate::testing::{self, Style};

#[derive(clap::Args)]
#[command(next_help_heading = "For teachers")]
pub struct Options {
    /// Mark a class: the zip from your course platform, or a folder
    #[arg(long, value_name = "PATH", conflicts_with_all = ["sources", "command", "save"])]
    pub class: Option<PathBuf>,
    /// Write results.csv and each solution's feedback into a new or empty folder
    #[arg(long, value_name = "DIR")]
    report: Option<PathBuf>,
    /// Your platform's sheet of marks, or your own list. The report gets a copy with the marks
    #[arg(long, value_name = "SHEET", requires_all = ["class", "report", "column", "points"])]
    #[arg(conflicts_with_all = ["sources", "command"])]
    pub gradebook: Option<PathBuf>,
    /// The title of the sheet's column for the marks
    #[arg(long, value_name = "TITLE", requires = "gradebook")]
    column: Option<String>,
    /// The mark in the sheet for a full score
    #[arg(long, value_name = "N", requires = "gradebook", value_parser = parse_points)]
    points: Option<f64>,
    /// The title of the sheet's column of ids, if they are numbers of fewer than six digits
    #[arg(long, value_name = "TITLE", requires = "gradebook")]
    id_column: Option<String>,
    /// Replace the marks that the sheet already has
    #[arg(long, requires = "gradebook")]
    replace_marks: bool,
    /// The encoding of the names in a zip or a sheet, such as gbk, if they look wrong
    #[arg(long, value_name = "LABEL")]
    name_encoding: Option<NameEncoding>,
}

impl Options {
    pub fn names(&self) -> NameEncoding {
        self.name_encoding.unwrap_or_default()
    }

    pub fn read_gradebook(&self) -> Result<Option<Gradebook>> {
        let (Some(path), Some(column), Some(points)) = (&self.gradebook, &self.column, self.points)
        else {
            return Ok(None);
        };
        let request = Request {
            path,
            column,
            id_column: self.id_column.as_deref(),
            points,
            replaces_marks: self.replace_marks,
            names: self.names(),
        };
        Gradebook::new(&fs::read(path).cannot_read(path)?, &request).map(Some)
    }

    /// Finds the students of the class at `path`, and their rows in the gradebook.
    pub fn read_class(
        &self,
        path: &Path,
        gradebook: Option<&mut Gradebook>,
        settings: &Settings,
        style: Style,
    ) -> Result<Class> {
        if !robot_run::is_confined() {
            style.warn(&message!("class-not-confined"));
        }
        let no_roster = Roster::default();
        let roster = gradebook.as_ref().map_or(&no_roster, |it| &it.roster);
        // Telling the students apart can take builds, so it uses every core too.
        let threads = ThreadPoolBuilder::new().num_threads(robot_run::threads());
        let pool = testing::start(threads.use_current_thread())?;
        let line = message!("progress-reading", time = "{elapsed}");
        let progress = testing::progress_bar(&line, 0, style.text);
        let class = pool.install(|| download::read_class(path, self.names(), roster, settings));
        progress.finish_and_clear();

        let class = class?;
        class.warnings.iter().for_each(|warning| style.warn(warning));
        if let Some(gradebook) = gradebook {
            style.tell(&gradebook.find_rows(&class.submissions)?);
        }
        Ok(class)
    }

    pub fn report_folder(
        &self,
        gradebook: Option<Gradebook>,
        style: Style,
    ) -> Result<Option<ReportFolder>> {
        let Some(path) = self.report.clone() else { return Ok(None) };
        save::empty_folder(&path)?;
        let wording = Wording { charset: style.charset, feedback: style.text, table: style.data };
        let folder = ReportFolder { path, results: Results::new(wording, gradebook) };
        folder.save(&folder.results.table())?;
        Ok(Some(folder))
    }
}

/// The folder of `--report`. Each result is saved as it comes, so Ctrl-C loses none that is finished.
pub struct ReportFolder {
    path: PathBuf,
    results: Results,
}

impl ReportFolder {
    pub fn add(&mut self, nth: usize, solution: &Solution, report: &Tested) -> Result<()> {
        let feedback = self.results.add(nth, solution, report);
        self.save(&feedback)?;
        self.save(&self.results.table())
    }

    /// Saves the files for the platform, and says what there is.
    pub fn finish(&self, style: Style) -> Result<()> {
        self.results.warnings().for_each(|warning| style.warn(warning));
        let files = self.results.for_the_teacher();
        files.iter().try_for_each(|file| self.save(file))?;
        let paths = files.iter().map(|file| text::path(self.path.join(&file.name)));
        style.tell(&message!("marks-written", files = paths.collect::<Message>()));
        Ok(())
    }

    fn save(&self, file: &File) -> Result<()> {
        save::whole(&self.path.join(&file.name), &file.bytes)
    }
}

fn parse_points(text: &str) -> Result<f64, &'static str> {
    let points = text.parse().ok().filter(|points| (0.01..=1e6).contains(points));
    points.ok_or("expected a number from 0.01 to 1000000, such as 10 or 2.5")
}
