//! Without `/proc`: time is by the clock, and memory is what `ps` says of the program's group.

use std::process::{Child, Command};
use std::time::{Duration, Instant};

use super::Usage;

/// Starting `ps` is too slow to do for every sample.
const ASK_EVERY: Duration = Duration::from_millis(100);

pub struct Family {
    asked: Instant,
}

impl Family {
    pub fn new() -> Self {
        Self { asked: Instant::now() }
    }

    pub fn set_backstop(&self, _: &Child, _: Duration) {}

    pub fn usage(&mut self, child: &Child) -> Usage {
        if cfg!(not(unix)) || self.asked.elapsed() < ASK_EVERY {
            return Usage { cpu: None, memory: 0 };
        }
        let listing = Command::new("ps").args(["-A", "-o", "pgid=", "-o", "rss="]).output();
        let listing = listing.map(|listing| listing.stdout).unwrap_or_default();
        self.asked = Instant::now();
        let kibibytes = |line: &str| {
            let (group, resident) = line.trim().split_once(' ')?;
            resident.trim().parse::<u64>().ok().filter(|_| group.parse() == Ok(child.id()))
        };
        let total: u64 = String::from_utf8_lossy(&listing).lines().filter_map(kibibytes).sum();
        Usage { cpu: None, memory: total << 10 }
    }

    pub fn is_runnable(&self) -> bool {
        true
    }

    pub fn end_strays(&self) {}
}
