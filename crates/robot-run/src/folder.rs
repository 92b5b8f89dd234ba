//! Temporary folders. No confinement keeps a program from locking one with `chmod`, so they are
//! unlocked again, and so are the folders above them.

use std::fs::{self, Permissions};
use std::path::{Path, PathBuf};
use std::sync::atomic::{AtomicUsize, Ordering::SeqCst};
use std::sync::{OnceLock, PoisonError, RwLock};
use std::{env, io};

use robot_kit::error::{Context, Result};

use crate::names;

/// The system's temporary folder and those above it, from the top down, as they were at first.
static SHARED: OnceLock<Vec<(PathBuf, Permissions)>> = OnceLock::new();
/// How often one of those was found locked.
static LOCKS: AtomicUsize = AtomicUsize::new(0);

/// It vanishes with this value.
pub struct TemporaryFolder {
    /// Its real path, which is the one that tools print.
    root: PathBuf,
    permissions: Permissions,
}

impl TemporaryFolder {
    pub fn new() -> Result<Self> {
        Self::make().cannot_write(env::temp_dir())
    }

    fn make() -> io::Result<Self> {
        let mut parent = dunce::canonicalize(env::temp_dir())?;
        // On Windows it has the user's name in it, which may not be ASCII.
        if !names::is_plain(&parent) {
            parent = dunce::canonicalize(env::var_os("ProgramData").unwrap_or("/tmp".into()))?;
        }
        SHARED.get_or_init(|| {
            let note = |it: &Path| Some((it.to_owned(), it.metadata().ok()?.permissions()));
            let upwards: Vec<_> = parent.ancestors().filter_map(note).collect();
            upwards.into_iter().rev().collect()
        });
        let folder = tempfile::Builder::new().prefix("robot-").tempdir_in(parent)?;
        let permissions = folder.path().metadata()?.permissions();
        Ok(Self { root: folder.keep(), permissions })
    }

    pub fn path(&self, name: impl AsRef<Path>) -> PathBuf {
        self.root.join(name).components().collect()
    }

    pub fn write(&self, name: impl AsRef<Path>, bytes: impl AsRef<[u8]>) -> Result<PathBuf> {
        let path = self.path(name);
        let folder = path.parent().unwrap_or(&self.root);
        let written = fs::create_dir_all(folder).and_then(|()| fs::write(&path, bytes));
        written.cannot_write(env::temp_dir())?;
        Ok(path)
    }

    /// Unlocks a folder in this one, with all that is above it and all that is in it.
    pub fn unlock(&self, name: &str) {
        unlock_shared();
        let _ = fs::set_permissions(&self.root, self.permissions.clone());
        let mut folders = vec![self.path(name)];
        while let Some(folder) = folders.pop() {
            let _ = fs::set_permissions(&folder, self.permissions.clone());
            let inside = fs::read_dir(folder).into_iter().flatten().flatten();
            let inner = inside.filter(|entry| entry.file_type().is_ok_and(|it| it.is_dir()));
            folders.extend(inner.map(|entry| entry.path()));
        }
    }
}

impl Drop for TemporaryFolder {
    fn drop(&mut self) {
        if fs::remove_dir_all(&self.root).is_err() {
            self.unlock("");
            let _ = fs::remove_dir_all(&self.root);
        }
    }
}

/// Does some work beside other such work. If a program has meanwhile locked a folder that all of
/// them share, the result proves nothing, so the work is done again alone.
pub fn undisturbed<T>(work: impl Fn() -> T) -> T {
    static TURN: RwLock<()> = RwLock::new(());
    let beside_others = TURN.read().unwrap_or_else(PoisonError::into_inner);
    let locks = unlock_shared();
    let result = work();
    if unlock_shared() == locks {
        return result;
    }
    drop(beside_others);
    let _alone = TURN.write().unwrap_or_else(PoisonError::into_inner);
    work()
}

/// Gives the number of locks so far.
fn unlock_shared() -> usize {
    for (folder, at_first) in SHARED.get().into_iter().flatten() {
        if folder.metadata().is_ok_and(|now| is_locked(&now.permissions(), at_first)) {
            LOCKS.fetch_add(1, SeqCst);
            let _ = fs::set_permissions(folder, at_first.clone());
        }
    }
    LOCKS.load(SeqCst)
}

/// Whether a folder's owner has lost a right to it.
#[cfg(unix)]
fn is_locked(now: &Permissions, at_first: &Permissions) -> bool {
    use std::os::unix::fs::PermissionsExt;

    at_first.mode() & !now.mode() & 0o700 != 0
}

/// `chmod` does nothing to a folder there.
#[cfg(not(unix))]
fn is_locked(_now: &Permissions, _at_first: &Permissions) -> bool {
    false
}
