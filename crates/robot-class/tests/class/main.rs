//! Classes, from the download to the marks. No compiler is needed.

mod download;
mod gradebook;

use std::collections::BTreeMap;
use std::fs;
use std::io::{Cursor, Write};
use std::path::{Path, PathBuf};

use robot_class::Roster;
use robot_class::download::{Builder, Class, Contents, NameEncoding, Submission, Tried};
use robot_kit::error::Result;
use robot_kit::locale::Message;
use robot_tester::{Programs, SeparateProgram};
use tempfile::TempDir;

/// Stands in for the compilers: the first `.c` file of each folder is a program, and uses the others.
struct OneInEachFolder;

impl Builder for OneInEachFolder {
    fn is_source(&self, name: &str) -> bool {
        name.split('.').skip(1).any(|extension| extension == "c")
    }

    fn try_out(&self, submission: &Submission, may_share_a_folder: bool) -> Result<Tried> {
        let mut folders = BTreeMap::<_, Vec<_>>::new();
        for file in open(submission).unwrap_or_default().files {
            let folder = file.name.rsplit_once('/').unwrap().0;
            let group = if may_share_a_folder { &file.name } else { folder };
            folders.entry(group.to_owned()).or_default().push(file.name);
        }
        let program = |related: Vec<String>| SeparateProgram { start: related[0].clone(), related };
        let separate = folders.into_values().map(program).collect();
        Ok(Tried { programs: Programs { separate, ..Programs::default() }, candidates: None })
    }
}

fn read_class(path: &Path, names: NameEncoding) -> Result<Class> {
    robot_class::download::read_class(path, names, &Roster::default(), &OneInEachFolder)
}

fn said(messages: &[Message]) -> Vec<String> {
    messages.iter().map(Message::to_string).collect()
}

/// A zip whose names are any bytes, unmarked, and may occur twice.
fn zip(files: &[(impl AsRef<[u8]>, impl AsRef<[u8]>)]) -> Vec<u8> {
    // The writer takes neither, so each name is put in afterwards, over a stand-in of its length.
    let stand_in = |nth: usize, name: &[u8]| format!("{nth:~>0$}", name.len());
    let mut writer = zip::ZipWriter::new(Cursor::new(Vec::new()));
    for (nth, (name, bytes)) in files.iter().enumerate() {
        let options = zip::write::SimpleFileOptions::default();
        writer.start_file(stand_in(nth, name.as_ref()), options).unwrap();
        writer.write_all(bytes.as_ref()).unwrap();
    }
    let mut bytes = writer.finish().unwrap().into_inner();
    let mut index = zip::ZipArchive::new(Cursor::new(bytes.clone())).unwrap();
    for (nth, (name, _)) in files.iter().enumerate() {
        let header = index.by_index_raw(nth).unwrap();
        for start in [header.header_start() + 30, header.central_header_start() + 46] {
            bytes[start as usize..][..name.as_ref().len()].copy_from_slice(name.as_ref());
        }
    }
    bytes
}

struct Download {
    path: PathBuf,
    _folder: TempDir,
}

impl Download {
    fn zip(files: &[(impl AsRef<[u8]>, impl AsRef<[u8]>)]) -> Self {
        let folder = TempDir::new().unwrap();
        let path = folder.path().join("class.zip");
        fs::write(&path, zip(files)).unwrap();
        Self { path, _folder: folder }
    }

    fn folder(files: &[(impl AsRef<str>, impl AsRef<[u8]>)]) -> Self {
        let folder = TempDir::new().unwrap();
        for (name, bytes) in files {
            let path = folder.path().join(name.as_ref());
            fs::create_dir_all(path.parent().unwrap()).unwrap();
            fs::write(path, bytes).unwrap();
        }
        Self { path: folder.path().to_owned(), _folder: folder }
    }

    fn class(&self) -> Class {
        read_class(&self.path, NameEncoding::default()).unwrap()
    }

    fn contents(&self) -> Contents {
        open(&Submission::at(&self.path, NameEncoding::default()).unwrap()).unwrap()
    }
}

fn open(submission: &Submission) -> Result<Contents> {
    submission.open(&|name| OneInEachFolder.is_source(name))
}
