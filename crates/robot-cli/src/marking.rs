//! The files of a class: its download is read, and its marks are saved.

use std::path::{Path, PathBuf};

use rayon::ThreadPoolBuilder;
use robot_class::download::{self, Class, NameEncoding};
use robot_class::report_folder::{File, Results};
use robot_class::{Solution, Tested};
use robot_kit::error::Result;
use robot_kit::locale::{Locale, Message};
use robot_kit::{message, text};
use robot_tester::Settings;

use crate::{save, testing};

/// Finds the students. That can take builds, so it uses every core too.
pub fn read_class(
    path: &Path,
    names: NameEncoding,
    settings: &Settings,
    locale: Locale,
) -> Result<Class> {
    let threads = ThreadPoolBuilder::new().num_threads(robot_run::threads());
    let pool = testing::start(threads.use_current_thread())?;
    let line = message!("progress-reading", time = "{elapsed}");
    let progress = testing::progress_bar(&line, 0, locale);
    let class = pool.install(|| download::read_class(path, names, settings));
    progress.finish_and_clear();
    class
}

/// The folder of `--report`. Each result is saved as it comes, so Ctrl-C loses none that is finished.
pub struct ReportFolder {
    path: PathBuf,
    results: Results,
}

impl ReportFolder {
    pub fn new(path: &Path, results: Results) -> Result<Self> {
        save::empty_folder(path)?;
        let folder = Self { path: path.to_owned(), results };
        folder.save(&folder.results.table())?;
        Ok(folder)
    }

    pub fn add(&mut self, nth: usize, solution: &Solution, report: &Tested) -> Result<()> {
        let feedback = self.results.add(nth, solution, report);
        self.save(&feedback)?;
        self.save(&self.results.table())
    }

    /// Saves the files for the platform, and says what there is.
    pub fn finish(&self) -> Result<Message> {
        let files = self.results.for_the_teacher();
        files.iter().try_for_each(|file| self.save(file))?;
        let paths = files.iter().map(|file| text::path(self.path.join(&file.name)));
        Ok(message!("marks-written", files = paths.collect::<Message>()))
    }

    fn save(&self, file: &File) -> Result<()> {
        save::whole(&self.path.join(&file.name), &file.bytes)
    }
}
