//! The descendants of the programs that are running, which only Linux lets us see.
//!
//! A process can leave its group, and so dodge the signal that stops the group. But once its parent
//! is gone it becomes our child, and is found here as a *runaway*.

use std::path::PathBuf;
use std::sync::Mutex;
use std::sync::atomic::{AtomicBool, Ordering::Relaxed};
use std::time::Duration;
use std::{fs, io};

use process_wrap::std::{ChildWrapper, CommandWrap};
use rustix::process::{self, Pid, Signal, WaitOptions};

use super::capture::lock;
use super::usage::Usage;

/// Whether this process is set aside for running others. In any other, such as a test's, a child
/// that is not registered is no runaway.
static PREPARED: AtomicBool = AtomicBool::new(false);

/// Children to leave alone, with their groups: programs under test, and any that a shell
/// handed us, as with `> >(tee log)`.
static SPARED: Mutex<Vec<Pid>> = Mutex::new(Vec::new());

pub fn prepare() {
    let us = process::getpid();
    lock(&SPARED).extend(children(us).into_iter().chain([process::getpgrp()]));
    let _ = process::set_child_subreaper(Some(us));
    PREPARED.store(true, Relaxed);
}

/// Spawns under the lock, so that no sweep takes the new child for a runaway.
pub fn spawn(command: &mut CommandWrap) -> io::Result<Box<dyn ChildWrapper>> {
    let mut spared = lock(&SPARED);
    let child = command.spawn()?;
    spared.extend(Pid::from_raw(child.id().cast_signed()));
    Ok(child)
}

/// Stops whatever a program that has ended left behind.
pub fn release(id: Pid) {
    lock(&SPARED).retain(|&spared| spared != id);
    sweep();
}

/// Measures a program, and stops runaways on the way. It stops counting past `max_processes`.
pub fn usage(id: Pid, max_processes: usize) -> Usage {
    sweep();
    let mut unseen = children(process::getpid());
    unseen.retain(|&child| child == id || group(child) == Some(id));
    let mut usage = Usage::default();
    while usage.processes <= max_processes
        && let Some(member) = unseen.pop()
    {
        usage.processes += 1;
        if let [_size, resident_pages, ..] = numbers(format!("/proc/{member}/statm").into())[..] {
            usage.memory += resident_pages * rustix::param::page_size() as u64;
        }
        for thread in threads(member) {
            if let [computed, queued, ..] = numbers(thread.join("schedstat"))[..] {
                usage.computed += Duration::from_nanos(computed);
                usage.queued += Duration::from_nanos(queued);
            }
        }
        unseen.extend(children(member));
    }
    usage
}

fn sweep() {
    if !PREPARED.load(Relaxed) {
        return;
    }
    let spared = lock(&SPARED);
    let is_runaway = |&child: &Pid| {
        !spared.contains(&child) && group(child).is_none_or(|group| !spared.contains(&group))
    };
    // The children of each runaway that dies become ours in turn.
    loop {
        let mut runaways = children(process::getpid());
        runaways.retain(|child| {
            is_runaway(child) && process::kill_process(*child, Signal::KILL).is_ok()
        });
        if runaways.is_empty() {
            return;
        }
        for runaway in runaways {
            let _ = process::waitpid(Some(runaway), WaitOptions::empty());
        }
    }
}

fn children(parent: Pid) -> Vec<Pid> {
    let ids = threads(parent).flat_map(|thread| numbers(thread.join("children")));
    ids.filter_map(|id| Pid::from_raw(id as i32)).collect()
}

fn threads(member: Pid) -> impl Iterator<Item = PathBuf> {
    let entries = fs::read_dir(format!("/proc/{member}/task")).into_iter().flatten();
    entries.filter_map(|entry| Some(entry.ok()?.path()))
}

/// None, if the process has gone.
fn numbers(file: PathBuf) -> Vec<u64> {
    let text = fs::read_to_string(file).unwrap_or_default();
    text.split_whitespace().filter_map(|word| word.parse().ok()).collect()
}

fn group(member: Pid) -> Option<Pid> {
    process::getpgid(Some(member)).ok()
}
