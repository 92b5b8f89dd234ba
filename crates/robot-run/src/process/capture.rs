//! A process's two output streams, each gathered on a thread of its own.

use std::io::{self, Read};
use std::sync::{Arc, Mutex, MutexGuard, mpsc};
use std::thread;
use std::time::Duration;

use process_wrap::std::ChildWrapper;

/// How many bytes are kept at each end of standard error. A trace may have its point at either.
const STDERR_END: usize = 32 << 10;

type Bytes = Arc<Mutex<Vec<u8>>>;

pub struct Capture {
    stdout: Bytes,
    stderr: Bytes,
    max_output: usize,
    /// Nothing is sent: the channel closes when both streams have ended.
    open: mpsc::Receiver<()>,
}

impl Capture {
    pub fn start(child: &mut dyn ChildWrapper, max_output: usize) -> io::Result<Self> {
        let stdout = child.stdout().take().expect("the stream was piped");
        let stderr = child.stderr().take().expect("the stream was piped");
        let (sender, open) = mpsc::channel();
        let stdout = gather(stdout, sender.clone(), move |bytes| bytes.len() <= max_output)?;
        let stderr = gather(stderr, sender, |bytes| {
            if bytes.len() > 2 * STDERR_END {
                bytes.drain(STDERR_END..bytes.len() - STDERR_END);
            }
            true
        })?;
        Ok(Self { stdout, stderr, max_output, open })
    }

    /// Waits for both streams to end, and says whether they did.
    pub fn ends_within(&self, time: Duration) -> bool {
        self.open.recv_timeout(time) == Err(mpsc::RecvTimeoutError::Disconnected)
    }

    pub fn is_flooded(&self) -> bool {
        lock(&self.stdout).len() > self.max_output
    }

    pub fn stdout(&self) -> Vec<u8> {
        lock(&self.stdout).clone()
    }

    pub fn stderr(&self) -> String {
        String::from_utf8_lossy(&lock(&self.stderr)).into_owned()
    }
}

/// Reads for as long as `keep_going` says so.
fn gather(
    mut stream: impl Read + Send + 'static,
    open: mpsc::Sender<()>,
    keep_going: impl Fn(&mut Vec<u8>) -> bool + Send + 'static,
) -> io::Result<Bytes> {
    let shared = Bytes::default();
    let bytes = Arc::clone(&shared);
    thread::Builder::new().spawn(move || {
        let mut buffer = vec![0; 1 << 16];
        while let Ok(count @ 1..) = stream.read(&mut buffer) {
            let mut bytes = lock(&bytes);
            bytes.extend_from_slice(&buffer[..count]);
            if !keep_going(&mut bytes) {
                break;
            }
        }
        drop(open);
    })?;
    Ok(shared)
}

pub fn lock<T>(mutex: &Mutex<T>) -> MutexGuard<'_, T> {
    mutex.lock().expect("no thread panics with the lock")
}
