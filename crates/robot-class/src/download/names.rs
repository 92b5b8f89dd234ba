//! Names as text: read from a zip's bytes, made safe for any file system, and kept apart.

use std::borrow::Cow;
use std::collections::HashMap;
use std::io;
use std::path::Path;
use std::str::FromStr;

use chardetng::{EncodingDetector, Iso2022JpDetection, Utf8Detection};
use encoding_rs::Encoding;
use zip::read::{OwnedZipFileEntry, ZipFileEntry};

/// In bytes. File systems take 255.
const MAX_NAME: usize = 200;
/// The bit of a zip entry's flags that says its name is UTF-8.
const MARKED_UTF8: u16 = 1 << 11;

/// How to read the names that a zip does not mark as UTF-8.
#[derive(Clone, Copy, Debug, Default)]
pub struct NameEncoding(pub Option<&'static Encoding>);

/// A folder's or a file's name, within a path in a zip.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct PathPart {
    pub text: String,
    /// Keeps a name in an unknown encoding apart from a UTF-8 name that looks the same.
    pub is_guess: bool,
}

impl FromStr for NameEncoding {
    type Err = String;

    fn from_str(label: &str) -> Result<Self, String> {
        match Encoding::for_label(label.as_bytes()) {
            Some(encoding) if encoding.is_ascii_compatible() => Ok(Self(Some(encoding))),
            _ => Err("expected an encoding such as gbk, big5, shift_jis or euc-kr".into()),
        }
    }
}

impl NameEncoding {
    /// A file's name. Bytes that are no text are shown as escapes, so that names stay different.
    pub(super) fn on_disk(self, path: &Path) -> PathPart {
        let bytes = path.file_name().unwrap_or_default().as_encoded_bytes();
        let text = Self::default().decode(bytes).or_else(|| self.decode(bytes));
        let is_guess = text.is_none();
        PathPart {
            text: text.map_or_else(|| bytes.escape_ascii().to_string(), Cow::into_owned),
            is_guess,
        }
    }

    /// The folders and the name of a zip's entry. The last part of a folder's path is empty.
    pub(super) fn in_zip(
        self,
        header: &ZipFileEntry,
        likeliest: Self,
    ) -> io::Result<Vec<PathPart>> {
        let is_marked = header.flags().as_u16() & MARKED_UTF8 != 0;
        // One name in GBK can be valid UTF-8 by chance, so the zip's other names decide.
        let encoding = Self(self.0.or(likeliest.0).filter(|_| !is_marked));
        let is_guess = encoding.0.is_some() && self.0.is_none();
        // The zip format's own default is code page 437, which has a character for each byte.
        let guesses = header.name()?;
        let mut path = Vec::new();
        for (bytes, guess) in header.name_raw().split(|&it| it == b'/').zip(guesses.split('/')) {
            let part = |it: &str, is_guess| PathPart {
                text: it.into(),
                is_guess: is_guess && !it.is_ascii(),
            };
            match encoding.decode(bytes) {
                Some(text) => path.extend(text.split('\\').map(|it| part(it, is_guess))),
                None => path.extend(guess.split(lone_backslash()).map(|it| part(it, true))),
            }
        }
        let name = path.pop();
        path.retain(|folder| !["", ".", ".."].contains(&folder.text.as_str()));
        path.extend(name);
        Ok(path)
    }

    fn decode(self, bytes: &[u8]) -> Option<Cow<'_, str>> {
        let encoding = self.0.unwrap_or(encoding_rs::UTF_8);
        encoding.decode_without_bom_handling_and_without_replacement(bytes)
    }
}

/// The encoding of a zip's names that are not UTF-8, if it is a Chinese, Japanese or Korean one.
/// Windows writes the names of other languages in code pages that the detector does not know.
pub(super) fn likeliest_encoding(headers: &[OwnedZipFileEntry]) -> NameEncoding {
    let names: Vec<_> = headers.iter().map(|it| it.as_ref().name_raw().to_vec()).collect();
    let unknown: Vec<_> = names.into_iter().filter(|it| str::from_utf8(it).is_err()).collect();
    NameEncoding(Some(detect_encoding(&unknown.join(&b'\n'))).filter(|it| !it.is_single_byte()))
}

pub fn detect_encoding(not_unicode: &[u8]) -> &'static Encoding {
    let mut detector = EncodingDetector::new(Iso2022JpDetection::Deny);
    detector.feed(not_unicode, true);
    let guess = detector.guess(None, Utf8Detection::Deny);
    // A few names in GBK can look like EUC-JP, in which Windows writes nothing.
    if guess == encoding_rs::EUC_JP { encoding_rs::GBK } else { guess }
}

/// Some zips have `\` between folders. But in GBK and Big5 it can be a character's second byte.
fn lone_backslash() -> impl FnMut(char) -> bool {
    let mut is_second_byte = false;
    move |byte| {
        let is_lone = byte == '\\' && !is_second_byte;
        is_second_byte = !is_second_byte && !byte.is_ascii();
        is_lone
    }
}

/// A name that stays in its folder on every system. A long one keeps its end, with the extension.
pub fn safe_name(name: &str) -> String {
    let is_unsafe = |c: char| c.is_control() || r#"/\:*?"<>|"#.contains(c);
    let mut name = name.trim_end_matches(['.', ' ']).replace(is_unsafe, "_");
    while name.len() > MAX_NAME {
        name.remove(0);
    }
    if name.is_empty() { "_".into() } else { name }
}

/// The names that are in use, in lower case, since a file system may ignore the case.
/// With each is the number of times that it was asked for.
#[derive(Default)]
pub struct TakenNames(HashMap<String, usize>);

impl TakenNames {
    /// Takes `name`, or, if that is in use, a name such as `name (2)`.
    pub fn take(&mut self, name: &str) -> String {
        let times = self.0.entry(name.to_lowercase()).or_default();
        *times += 1;
        match *times {
            1 => name.to_owned(),
            nth => self.take(&format!("{name} ({nth})")),
        }
    }
}
