//! One run, watched until it ends or oversteps.

use std::io;
use std::path::Path;
use std::process::{Command, Stdio};
use std::thread;
use std::time::{Duration, Instant};

use super::capture::Capture;
use super::ending;
use super::group::Group;
use super::usage::{Usage, holds_more_than};
use crate::interrupt;
use crate::program::{Ending, Limits, Run};

const POLL: Duration = Duration::from_millis(10);
/// Where runaway children cannot be found, one of them may hold the streams open for good.
const LAST_OUTPUT: Duration = Duration::from_secs(2);

/// Sets this process aside for running others. Call it once, before any run.
pub fn prepare() {
    #[cfg(target_os = "linux")]
    super::descendants::prepare();
    #[cfg(unix)]
    {
        use rustix::process::{Resource, Rlimit, getrlimit, setrlimit};
        // Children inherit these: a judge's roomy stack, and no core files left lying about.
        for (resource, wanted) in [(Resource::Stack, 64 << 20), (Resource::Core, 0)] {
            let maximum = getrlimit(resource).maximum;
            let current = Some(maximum.map_or(wanted, |maximum| maximum.min(wanted)));
            let _ = setrlimit(resource, Rlimit { current, maximum });
        }
    }
    // Children inherit this too. A program that has crashed would wait for a click in a dialog.
    #[cfg(windows)]
    let _ = os_memlock::suppress_windows_error_dialogs_for_process();
}

pub fn run(mut command: Command, own_folder: Option<&Path>, limits: Limits) -> io::Result<Run> {
    command.stdout(Stdio::piped()).stderr(Stdio::piped());
    let started = Instant::now();
    let mut group = Group::spawn(command)?;
    // The system stops a file at once, and one byte past the limit shows that it did.
    #[cfg(target_os = "linux")]
    if own_folder.is_some() {
        group.limit_each_file(limits.file_size + 1);
    }
    let capture = Capture::start(group.leader.as_mut(), limits.output)?;
    let wrote_too_much = || {
        if capture.is_flooded() {
            return Some(Ending::TooMuchOutput);
        }
        let is_full = own_folder.is_some_and(|folder| holds_more_than(folder, limits.file_size));
        is_full.then_some(Ending::TooLargeFile)
    };
    let overstep = watch(&mut group, &capture, wrote_too_much, limits)?;
    let status = group.stop()?;
    let elapsed = started.elapsed();

    capture.ends_within(LAST_OUTPUT);
    let ending = wrote_too_much().or(overstep).unwrap_or_else(|| ending::of(status));
    let (stdout, stderr) = (capture.stdout(), capture.stderr());
    Ok(Run { ending, stdout, stderr, left_input: false, elapsed })
}

/// Waits for the program to end, or gives the limit that it passed.
fn watch(
    group: &mut Group,
    capture: &Capture,
    wrote_too_much: impl Fn() -> Option<Ending>,
    limits: Limits,
) -> io::Result<Option<Ending>> {
    let started = Instant::now();
    let mut nap = Duration::from_micros(20);
    let mut queued = Duration::ZERO;
    loop {
        let streams_ended = capture.ends_within(POLL);
        if interrupt::check().is_err() {
            return Err(io::ErrorKind::Interrupted.into());
        } else if group.leader_has_ended()? {
            return Ok(None);
        } else if let Some(ending) = wrote_too_much() {
            return Ok(Some(ending));
        } else if streams_ended {
            // Most likely the program is on its way out, so the first naps are short.
            thread::sleep(nap);
            nap = (2 * nap).min(POLL);
            if nap < POLL {
                continue;
            }
        }
        #[cfg(target_os = "linux")]
        let usage = super::descendants::usage(group.id(), limits.processes);
        #[cfg(not(target_os = "linux"))]
        let usage = Usage::default();
        // A thread that ends takes its figures with it.
        queued = queued.max(usage.queued);
        if let Some(ending) = (Usage { queued, ..usage }).overstep(started.elapsed(), limits) {
            return Ok(Some(ending));
        }
    }
}

#[cfg(all(test, target_os = "linux"))]
mod tests {
    use super::*;
    use crate::program::Crash;

    #[test]
    fn each_limit_stops_a_real_process() {
        let roomy = Limits { time: Duration::from_secs(60), ..Limits::default() };
        let brief = Limits { time: Duration::from_millis(30), ..roomy };
        for (script, limits, ending) in [
            ("exit 3", roomy, Ending::Exited(3)),
            (
                "kill -SEGV $$",
                roomy,
                Ending::Crashed(Crash {
                    words: robot_kit::message!("crash-segv", number = 11_i64),
                    fault: None,
                }),
            ),
            ("sleep 60", brief, Ending::Stalled),
            ("exec <&- >&- 2>&-; sleep 60", brief, Ending::Stalled),
            ("yes", Limits { output: 100, ..roomy }, Ending::TooMuchOutput),
            ("sleep 60", Limits { memory: 1000, ..roomy }, Ending::TooMuchMemory),
            (
                "sleep 60 | sleep 60 | sleep 60",
                Limits { processes: 2, ..roomy },
                Ending::TooManyProcesses,
            ),
        ] {
            let mut command = Command::new("sh");
            command.args(["-c", &format!("ulimit -c 0; {script}")]);
            let ended = run(command, None, limits).unwrap().ending;
            // Starting a shell can take all of a brief limit.
            assert!(
                ended == ending || (&ended, &ending) == (&Ending::Busy, &Ending::Stalled),
                "{script}: {ended:?}"
            );
        }
    }
}
