//! A file or a folder, on disk or in a zip. It is listed or read only when that is asked for.

use std::collections::BTreeMap;
use std::fs::File;
use std::io::{self, BufReader, Cursor, ErrorKind, Read, Seek};
use std::path::{Path, PathBuf};
use std::sync::Arc;

use robot_kit::locale::Message;
use robot_kit::{error, message, text};
use zip::ZipReadOptions;
use zip::read::{Config, OwnedZipFileEntry};
use zip::result::ZipError;
// `ZipArchive` would keep only one of two entries with the same name.
use zip::unstable::read::ZipIterable;

use super::names::{self, NameEncoding, PathPart};

/// How deep folders and zips may lie in one another.
pub const MAX_DEPTH: usize = 32;
/// The most bytes of a zip inside a zip, which has to be held in memory.
const MAX_INNER_ZIP: u64 = 128 << 20;
/// What macOS and Windows put into folders and zips. They are not even worth a mention.
const SYSTEM_FILES: [&str; 4] = ["__MACOSX", ".DS_Store", "Thumbs.db", "desktop.ini"];

#[derive(Clone, Debug)]
pub struct Entry {
    pub name: String,
    /// Its name with the folders before it, for messages.
    pub shown: String,
    /// Whether `shown` was not in Unicode, and the user has not said what it is in.
    pub has_guessed_name: bool,
    storage: Storage,
    names: NameEncoding,
}

#[derive(Clone, Debug)]
enum Storage {
    Disk(PathBuf),
    ZippedFile(Arc<Member>),
    /// All the members under it, whose paths agree in their first `depth` parts.
    ZippedFolder {
        members: Vec<Arc<Member>>,
        depth: usize,
    },
    /// A folder with only some of its entries.
    Chosen(Vec<Entry>),
}

/// Why an entry cannot be read.
pub struct Unreadable(pub Message);

impl From<io::Error> for Unreadable {
    fn from(error: io::Error) -> Self {
        Self(match error.kind() {
            ErrorKind::InvalidData | ErrorKind::InvalidInput | ErrorKind::UnexpectedEof => {
                message!("download-damaged")
            }
            _ => error::why(&error),
        })
    }
}

impl From<ZipError> for Unreadable {
    fn from(error: ZipError) -> Self {
        match error {
            ZipError::Io(error) => error.into(),
            ZipError::InvalidArchive(_) => Self(message!("download-not-zip")),
            _ => Self(message!("download-locked")),
        }
    }
}

impl Unreadable {
    pub fn of(self, path: impl AsRef<Path>) -> Message {
        message!("cannot-read", name = text::path(path), why = self.0)
    }
}

/// One line of a zip's index.
#[derive(Debug)]
struct Member {
    archive: Archive,
    header: OwnedZipFileEntry,
    path: Vec<PathPart>,
}

/// Where a zip's bytes are. Each reader opens it anew, so threads share no position.
#[derive(Clone, Debug)]
enum Archive {
    Disk(PathBuf),
    Memory(Arc<[u8]>),
}

trait Seekable: Read + Seek {}
impl<T: Read + Seek> Seekable for T {}

impl Archive {
    fn open(&self) -> io::Result<Box<dyn Seekable>> {
        Ok(match self {
            Self::Disk(path) => Box::new(BufReader::new(File::open(path)?)),
            Self::Memory(bytes) => Box::new(Cursor::new(bytes.clone())),
        })
    }
}

impl Entry {
    pub fn on_disk(path: &Path, shown: &str, names: NameEncoding) -> Self {
        let name = names.on_disk(path);
        let (shown, storage) = (shown.to_owned(), Storage::Disk(path.to_owned()));
        Self { name: name.text, shown, has_guessed_name: false, storage, names }
    }

    pub fn with_only(&self, entries: Vec<Self>) -> Self {
        Self { storage: Storage::Chosen(entries), ..self.clone() }
    }

    /// `shown`, escaped.
    pub fn label(&self) -> String {
        text::path(&self.shown)
    }

    /// Whether the file that is `shown` so is this entry, or lies in it.
    pub fn has(&self, shown: &str) -> bool {
        shown.strip_prefix(&self.shown).is_some_and(|rest| rest.is_empty() || rest.starts_with('/'))
    }

    /// `shown`, with a `/` after a folder's.
    pub fn path(&self) -> String {
        self.shown.clone() + if self.is_folder() { "/" } else { "" }
    }

    /// In lower case, and empty if there is none.
    pub fn extension(&self) -> String {
        self.name.rsplit_once('.').unwrap_or_default().1.to_lowercase()
    }

    pub fn is_folder(&self) -> bool {
        match &self.storage {
            Storage::Disk(path) => path.is_dir(),
            Storage::ZippedFile(_) => false,
            Storage::ZippedFolder { .. } | Storage::Chosen(_) => true,
        }
    }

    pub fn is_folder_or_zip(&self) -> bool {
        self.is_folder() || self.extension() == "zip"
    }

    pub fn is_link_to_folder(&self) -> bool {
        matches!(&self.storage, Storage::Disk(path) if path.is_symlink() && path.is_dir())
    }

    /// The bytes that reading it takes. A folder, or a zip on disk, is never read whole.
    pub fn size(&self) -> io::Result<u64> {
        match &self.storage {
            Storage::Disk(path) if !self.is_folder_or_zip() => Ok(path.metadata()?.len()),
            Storage::ZippedFile(member) => Ok(member.header.size()),
            _ => Ok(0),
        }
    }

    /// A file's bytes, if it has at most `limit`.
    pub fn read(&self, limit: u64) -> Result<Vec<u8>, Unreadable> {
        let size = self.size()?;
        if size > limit {
            return Err(Unreadable(message!(
                "download-too-large",
                mib = (limit >> 20).to_string()
            )));
        }
        let mut bytes = Vec::new();
        // A pipe could wait forever, and a zip can claim a false size.
        match &self.storage {
            Storage::Disk(path) if path.is_file() => {
                File::open(path)?.take(size + 1).read_to_end(&mut bytes)?;
            }
            Storage::ZippedFile(member) if !member.header.is_symlink() => {
                let mut archive = member.archive.open()?;
                let file = member.header.as_ref().with_reader(&mut archive, ZipReadOptions::new());
                file?.take(size + 1).read_to_end(&mut bytes)?;
            }
            _ => return Err(Unreadable(message!("download-not-plain"))),
        }
        if bytes.len() as u64 == size {
            Ok(bytes)
        } else {
            Err(Unreadable(message!("download-damaged")))
        }
    }

    /// What a folder holds, by name and without the system's files. A file is read as a zip.
    pub fn list(&self) -> Result<Vec<Self>, Unreadable> {
        let mut entries = match &self.storage {
            Storage::Disk(path) if path.is_dir() => {
                let child = |it: PathBuf| self.child(&self.names.on_disk(&it), Storage::Disk(it));
                path.read_dir()?.map(|found| Ok(child(found?.path()))).collect()
            }
            Storage::Disk(path) if path.is_file() => self.list_zip(&Archive::Disk(path.clone())),
            Storage::ZippedFolder { members, depth } => Ok(self.list_members(members, *depth)),
            Storage::Chosen(entries) => Ok(entries.clone()),
            _ => self.list_zip(&Archive::Memory(self.read(MAX_INNER_ZIP)?.into())),
        }?;
        entries
            .retain(|it| !SYSTEM_FILES.contains(&it.name.as_str()) && !it.name.starts_with("._"));
        entries.sort_by(|a, b| a.name.cmp(&b.name));
        Ok(entries)
    }

    fn list_zip(&self, archive: &Archive) -> Result<Vec<Self>, Unreadable> {
        let mut headers = Vec::new();
        for header in ZipIterable::try_new(archive.open()?, Config::default())?.files()? {
            headers.push(OwnedZipFileEntry::from(header?));
        }
        let likeliest = names::likeliest_encoding(&headers);
        let mut members = Vec::new();
        for header in headers {
            let path = self.names.in_zip(&header.as_ref(), likeliest)?;
            members.push(Arc::new(Member { archive: archive.clone(), header, path }));
        }
        Ok(self.list_members(&members, 0))
    }

    fn list_members(&self, members: &[Arc<Member>], depth: usize) -> Vec<Self> {
        let mut entries = Vec::new();
        let mut folders = BTreeMap::<_, Vec<_>>::new();
        for member in members {
            let part = &member.path[depth];
            if depth + 1 < member.path.len() {
                folders.entry(part).or_default().push(member.clone());
            } else if !part.text.is_empty() {
                entries.push(self.child(part, Storage::ZippedFile(member.clone())));
            }
        }
        for (part, members) in folders {
            entries.push(self.child(part, Storage::ZippedFolder { members, depth: depth + 1 }));
        }
        entries
    }

    fn child(&self, part: &PathPart, storage: Storage) -> Self {
        let name = &part.text;
        let shown = match self.shown.as_str() {
            "" => name.to_owned(),
            folder => format!("{}/{name}", folder.trim_end_matches('/')),
        };
        let has_guessed_name = self.has_guessed_name || part.is_guess;
        Self { name: name.to_owned(), shown, has_guessed_name, storage, names: self.names }
    }
}
