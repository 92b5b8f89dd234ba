//! What a program takes of the computer, and when that is too much.

use std::fs;
use std::path::Path;
use std::time::Duration;

use walkdir::WalkDir;

use crate::program::{Ending, Limits};

/// What even an empty file or folder takes of a disk, in bytes.
const BLOCK: u64 = 4096;

/// What a program and its descendants take, all together. Only Linux lets us measure it.
#[derive(Clone, Copy, Default)]
pub struct Usage {
    pub processes: usize,
    /// Resident bytes.
    pub memory: u64,
    pub computed: Duration,
    /// Ready to compute, but with no free core.
    pub queued: Duration,
}

impl Usage {
    /// The limit that has been passed, if any.
    pub fn overstep(self, elapsed: Duration, limits: Limits) -> Option<Ending> {
        if self.memory > limits.memory {
            Some(Ending::TooMuchMemory)
        } else if self.processes > limits.processes {
            Some(Ending::TooManyProcesses)
        } else if elapsed <= limits.time {
            None
        } else if self.computed >= limits.time.mul_f64(0.95) {
            Some(Ending::Busy)
        } else {
            (elapsed.saturating_sub(self.queued) > limits.time).then_some(Ending::Stalled)
        }
    }
}

/// Whether all that is in a folder is more than so many bytes. It looks no further than it must.
pub fn holds_more_than(folder: &Path, bytes: u64) -> bool {
    let mut total = 0;
    WalkDir::new(folder).min_depth(1).into_iter().flatten().any(|entry| {
        // On Windows, the listing's own size is out of date while a file is open.
        let size = fs::symlink_metadata(entry.path()).map_or(0, |metadata| metadata.len());
        total += size.max(BLOCK);
        total > bytes
    })
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn waiting_for_a_core_does_not_count_as_time() {
        let ending = |elapsed, computed, queued| {
            let [elapsed, computed, queued] = [elapsed, computed, queued].map(Duration::from_secs);
            Usage { computed, queued, ..Usage::default() }.overstep(elapsed, Limits::default())
        };
        assert_eq!(ending(9, 1, 8), None);
        assert_eq!(ending(9, 2, 7), Some(Ending::Busy));
        assert_eq!(ending(3, 0, 0), Some(Ending::Stalled));
        assert_eq!(ending(1, 4, 0), None);
    }
}
