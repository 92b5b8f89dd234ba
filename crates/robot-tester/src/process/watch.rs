//! One run, watched until it ends or oversteps.

use std::io;
use std::process::{Command, ExitStatus, Stdio};
use std::thread;
use std::time::{Duration, Instant};

use super::capture::Capture;
use super::group::Group;
use crate::interrupt;
use crate::program::{Crash, Ending, Limits, Run};

const POLL: Duration = Duration::from_millis(10);
/// Where runaway children cannot be found, one of them may hold the streams open for good.
const LAST_OUTPUT: Duration = Duration::from_secs(2);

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

/// Makes this process ready to run others.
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
}

/// Fails with [`io::ErrorKind::Interrupted`] on Ctrl-C.
pub fn run(mut command: Command, limits: Limits) -> io::Result<Run> {
    command.stdout(Stdio::piped()).stderr(Stdio::piped());
    let started = Instant::now();
    let mut group = Group::spawn(command)?;
    let capture = Capture::start(group.leader.as_mut(), limits.output)?;
    let overstep = watch(&mut group, &capture, limits)?;
    let status = group.stop()?;
    let elapsed = started.elapsed();

    capture.ends_within(LAST_OUTPUT);
    let flood = capture.is_flooded().then_some(Ending::TooMuchOutput);
    let ending = flood.or(overstep).unwrap_or_else(|| ending(status));
    let (stdout, stderr) = (capture.stdout(), capture.stderr());
    Ok(Run { ending, stdout, stderr, read_input: true, elapsed })
}

/// Waits for the program to end, or gives the limit that it passed.
fn watch(group: &mut Group, capture: &Capture, limits: Limits) -> io::Result<Option<Ending>> {
    let started = Instant::now();
    let mut nap = Duration::from_micros(20);
    let mut queued = Duration::ZERO;
    loop {
        let streams_ended = capture.ends_within(POLL);
        if interrupt::check().is_err() {
            return Err(io::ErrorKind::Interrupted.into());
        } else if group.leader_has_ended()? {
            return Ok(None);
        } else if capture.is_flooded() {
            return Ok(Some(Ending::TooMuchOutput));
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
        if let Some(ending) = overstep(Usage { queued, ..usage }, started.elapsed(), limits) {
            return Ok(Some(ending));
        }
    }
}

fn overstep(usage: Usage, elapsed: Duration, limits: Limits) -> Option<Ending> {
    if usage.memory > limits.memory {
        Some(Ending::TooMuchMemory)
    } else if usage.processes > limits.processes {
        Some(Ending::TooManyProcesses)
    } else if elapsed <= limits.time {
        None
    } else if usage.computed >= limits.time.mul_f64(0.95) {
        Some(Ending::Busy)
    } else {
        (elapsed.saturating_sub(usage.queued) > limits.time).then_some(Ending::Stalled)
    }
}

fn ending(status: ExitStatus) -> Ending {
    match status.code() {
        // Windows gives a crash a code that reads as negative.
        Some(code @ 0..) => Ending::Exited(code),
        _ => Ending::Crashed(Crash { words: status.to_string(), fault: None }),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[cfg(target_os = "linux")]
    #[test]
    fn each_limit_stops_a_real_process() {
        let roomy = Limits { time: Duration::from_secs(60), ..Limits::default() };
        let brief = Limits { time: Duration::from_millis(30), ..roomy };
        for (script, limits, ending) in [
            ("exit 3", roomy, Ending::Exited(3)),
            (
                "kill -SEGV $$",
                roomy,
                Ending::Crashed(Crash { words: "signal: 11 (SIGSEGV)".into(), fault: None }),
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
            let ended = run(command, limits).unwrap().ending;
            // Starting a shell can take all of a brief limit.
            assert!(
                ended == ending || (&ended, &ending) == (&Ending::Busy, &Ending::Stalled),
                "{script}: {ended:?}"
            );
        }
    }

    #[test]
    fn waiting_for_a_core_does_not_count_as_time() {
        let ending = |elapsed, computed, queued| {
            let [elapsed, computed, queued] = [elapsed, computed, queued].map(Duration::from_secs);
            overstep(Usage { computed, queued, ..Usage::default() }, elapsed, Limits::default())
        };
        assert_eq!(ending(9, 1, 8), None);
        assert_eq!(ending(9, 2, 7), Some(Ending::Busy));
        assert_eq!(ending(3, 0, 0), Some(Ending::Stalled));
        assert_eq!(ending(1, 4, 0), None);
    }
}
