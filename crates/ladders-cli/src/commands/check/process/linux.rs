//! A program's descendants, found through `/proc`.
//!
//! This process is made a subreaper, so a descendant that leaves its group and loses its parent
//! becomes our child and stays in sight. One program runs at a time, so every child that we did
//! not have before it began is part of it.

use std::fs;
use std::process::Child;
use std::time::{Duration, Instant};

use rustix::param::{clock_ticks_per_second, page_size};
use rustix::process::{self, Pid, Resource, Rlimit, Signal, WaitOptions};

use super::Usage;

pub struct Family {
    /// Children that a shell left us, as in `ladders check > >(tee log)`.
    strangers: Vec<Pid>,
    /// As of the last sample.
    members: Vec<Pid>,
    began: Instant,
}

/// Fields of `/proc/PID/stat`, counted from the one after the program's name.
const STATE: usize = 0;
const PARENT: usize = 1;
const CPU_TICKS: std::ops::Range<usize> = 11..15;
const RESIDENT_PAGES: usize = 21;

impl Family {
    pub fn new() -> Self {
        _ = process::set_child_subreaper(Some(process::getpid()));
        Self { strangers: children(process::getpid()), members: Vec::new(), began: Instant::now() }
    }

    /// Has the kernel end a runaway in time, should we be killed before we can.
    pub fn set_backstop(&self, child: &Child, allowed: Duration) {
        let seconds = 4 * (self.began.elapsed() + allowed).as_secs() + 20;
        let maximum = process::getrlimit(Resource::Cpu).maximum;
        let limit = Rlimit { current: Some(seconds), maximum };
        _ = process::prlimit(Some(Pid::from_child(child)), Resource::Cpu, limit);
    }

    pub fn usage(&mut self, _: &Child) -> Usage {
        self.members = self.own_children();
        let (mut ticks, mut pages, mut next) = (0, 0, 0);
        while let Some(&member) = self.members.get(next) {
            next += 1;
            self.members.extend(children(member));
            let fields = stat(&format!("/proc/{member}"));
            let number = |index| fields.get(index).and_then(|field: &String| field.parse().ok());
            ticks += CPU_TICKS.filter_map(number).sum::<u64>();
            pages += number(RESIDENT_PAGES).unwrap_or(0);
        }
        let cpu = Duration::from_millis(1000 * ticks / clock_ticks_per_second());
        Usage { cpu: (next > 0).then_some(cpu), memory: pages * page_size() as u64 }
    }

    /// Whether any thread is waiting for a core or a disk, which is the machine's fault.
    pub fn is_runnable(&self) -> bool {
        let mut threads = self.members.iter().flat_map(|&member| threads(member));
        threads.any(|thread| stat(&thread).get(STATE).is_some_and(|is| is == "R" || is == "D"))
    }

    /// Each stray that ends hands its own children to us, so this goes on until none are left.
    pub fn end_strays(&self) {
        loop {
            let mut strays = self.own_children();
            strays.retain(|&stray| process::kill_process(stray, Signal::KILL).is_ok());
            if strays.is_empty() {
                return;
            }
            for stray in strays {
                _ = process::waitpid(Some(stray), WaitOptions::empty());
            }
        }
    }

    fn own_children(&self) -> Vec<Pid> {
        let mut own = children(process::getpid());
        own.retain(|child| !self.strangers.contains(child));
        own
    }
}

fn entries(folder: &str) -> impl Iterator<Item = Pid> + use<> {
    let entries = fs::read_dir(folder).into_iter().flatten().flatten();
    entries.filter_map(|entry| pid(entry.file_name().to_str()?))
}

fn pid(digits: &str) -> Option<Pid> {
    Pid::from_raw(digits.parse().ok()?)
}

fn threads(process: Pid) -> impl Iterator<Item = String> {
    let folder = format!("/proc/{process}/task");
    entries(&folder).map(move |thread| format!("{folder}/{thread}"))
}

fn children(parent: Pid) -> Vec<Pid> {
    if fs::exists("/proc/thread-self/children").unwrap_or(false) {
        let lists = threads(parent).flat_map(|thread| fs::read_to_string(thread + "/children"));
        return lists.collect::<String>().split_whitespace().filter_map(pid).collect();
    }
    // Some kernels are built without those lists.
    let parent_of = |process: &Pid| pid(stat(&format!("/proc/{process}")).get(PARENT)?);
    entries("/proc").filter(|process| parent_of(process) == Some(parent)).collect()
}

/// Empty if the process has gone.
fn stat(folder: &str) -> Vec<String> {
    let bytes = fs::read(format!("{folder}/stat")).unwrap_or_default();
    // The name is in brackets, and may itself hold brackets and spaces.
    let text = String::from_utf8_lossy(&bytes);
    let fields = text.rsplit_once(')').map_or("", |(_, fields)| fields);
    fields.split_whitespace().take(RESIDENT_PAGES + 1).map(str::to_owned).collect()
}
