//! A program and all that it starts.

use std::io;
use std::process::{Command, ExitStatus};

use process_wrap::std::{ChildWrapper, CommandWrap};
#[cfg(unix)]
use rustix::process::{Pid, WaitId, WaitIdOptions, waitid};
#[cfg(target_os = "linux")]
use rustix::process::{Resource, Rlimit, Signal, prlimit};

#[cfg(windows)]
const CREATE_NEW_PROCESS_GROUP: u32 = 0x200;

/// None of its processes outlives this value.
pub struct Group {
    pub leader: Box<dyn ChildWrapper>,
    /// Once the leader is reaped, its id and the group's may be another's.
    reaped: bool,
}

impl Group {
    pub fn spawn(command: Command) -> io::Result<Self> {
        let mut command = CommandWrap::from(command);
        #[cfg(unix)]
        command.wrap(process_wrap::std::ProcessGroup::leader());
        // As on Unix, Ctrl-C then reaches only us, and cannot pass for a crash of the program.
        #[cfg(windows)]
        command.wrap(process_wrap::std::CreationFlags(CREATE_NEW_PROCESS_GROUP));
        // If we are killed, Windows ends the job and Linux ends the leader.
        #[cfg(windows)]
        command.wrap(process_wrap::std::KillOnDrop).wrap(process_wrap::std::JobObject);
        #[cfg(target_os = "linux")]
        command.wrap(process_wrap::std::PropagateThreadDeath::new(Signal::KILL.as_raw())?);
        #[cfg(target_os = "linux")]
        let leader = super::descendants::spawn(&mut command)?;
        #[cfg(not(target_os = "linux"))]
        let leader = command.spawn()?;
        Ok(Self { leader, reaped: false })
    }

    #[cfg(unix)]
    pub fn id(&self) -> Pid {
        Pid::from_raw(self.leader.id().cast_signed()).expect("a child's id is not 0")
    }

    /// It is set from outside, so it holds from a moment after the start.
    #[cfg(target_os = "linux")]
    pub fn limit_each_file(&self, bytes: u64) {
        let limit = Rlimit { current: Some(bytes), maximum: Some(bytes) };
        // This fails only if the leader has ended, or has a lower limit already.
        let _ = prlimit(Some(self.id()), Resource::Fsize, limit);
    }

    /// Looks without reaping, so that the id stays ours until the group has been signalled.
    #[cfg(unix)]
    pub fn leader_has_ended(&mut self) -> io::Result<bool> {
        let options = WaitIdOptions::EXITED | WaitIdOptions::NOHANG | WaitIdOptions::NOWAIT;
        Ok(waitid(WaitId::Pid(self.id()), options)?.is_some())
    }

    /// A job is held by a handle, which cannot come to mean another.
    #[cfg(not(unix))]
    pub fn leader_has_ended(&mut self) -> io::Result<bool> {
        Ok(self.leader.inner_mut().try_wait()?.is_some())
    }

    /// Stops whatever still runs, and gives the leader's status.
    pub fn stop(&mut self) -> io::Result<ExitStatus> {
        // Each of these fails only if there is nothing left to stop.
        let _ = self.leader.start_kill();
        let _ = self.leader.inner_mut().start_kill();
        let status = self.leader.inner_mut().wait();
        self.reaped = true;
        #[cfg(target_os = "linux")]
        super::descendants::release(self.id());
        status
    }
}

impl Drop for Group {
    fn drop(&mut self) {
        if !self.reaped {
            let _ = self.stop();
        }
    }
}

#[cfg(all(test, target_os = "linux"))]
mod tests {
    use super::*;

    #[test]
    fn the_leader_keeps_its_id_until_the_group_is_stopped() {
        let mut group = Group::spawn(Command::new("true")).unwrap();
        while !group.leader_has_ended().unwrap() {
            std::thread::yield_now();
        }
        assert!(std::fs::exists(format!("/proc/{}", group.id())).unwrap());
        assert!(group.stop().unwrap().success());
    }
}
