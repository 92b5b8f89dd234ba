//! Keeps a program from changing anything outside its own folder, with Linux's Landlock.

use std::path::Path;
use std::{io, thread};

use landlock::{
    ABI, Access, AccessFs, AccessNet, CompatLevel, Compatible, Ruleset, RulesetAttr,
    RulesetCreatedAttr, RulesetError, Scope, path_beneath_rules,
};

/// The newest rules that have been tried. An older kernel enforces those that it knows.
const RULES: ABI = ABI::V10;

/// Whether the kernel knows at least the first rules, which are those for writing.
pub fn is_supported() -> bool {
    let required = Ruleset::default().set_compatibility(CompatLevel::HardRequirement);
    required.handle_access(AccessFs::from_write(ABI::V1)).is_ok()
}

/// Confines `work` and the processes that it starts. The rules bind a thread for good, so it gets
/// a new one.
pub fn to<T: Send>(folder: &Path, work: impl FnOnce() -> io::Result<T> + Send) -> io::Result<T> {
    thread::scope(|scope| {
        let confined = thread::Builder::new().spawn_scoped(scope, || {
            restrict_this_thread(folder).map_err(io::Error::other)?;
            work()
        })?;
        confined.join().expect("the work does not panic")
    })
}

/// Denies writing elsewhere, the network, and signals to other processes. Reading stays free.
fn restrict_this_thread(folder: &Path) -> Result<(), RulesetError> {
    let writing = AccessFs::from_write(RULES);
    Ruleset::default()
        .handle_access(writing)?
        .handle_access(AccessNet::from_all(RULES))?
        .scope(Scope::from_all(RULES))?
        .create()?
        .add_rules(path_beneath_rules([folder, Path::new("/dev/null")], writing))?
        .restrict_self()?;
    Ok(())
}
