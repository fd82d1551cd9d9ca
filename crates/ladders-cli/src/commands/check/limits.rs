//! How much time, memory and output a solution gets.

use std::time::Duration;

use ladders::generate::Case;

use super::process::Allowance;

/// A board with more squares than this is one of the large ones that end a hunt.
const MOST_SMALL_SQUARES: u64 = 2500;

const MOST_STACK: u64 = 256 << 20;

#[derive(Clone, clap::Args)]
#[command(next_help_heading = "Limits")]
pub struct Limits {
    /// For one input or one call [default: 1 or 2 if it is small; 3 to 15, by language, if large]
    #[arg(long, value_name = "SECONDS", value_parser = seconds)]
    pub time_limit: Option<Duration>,

    /// For the solution and all that it starts; half of it, up to 256, may be stack
    #[arg(long, value_name = "MIB", default_value_t = Self::MEMORY, value_parser = clap::value_parser!(u64).range(16..=1 << 20))]
    memory_limit: u64,

    /// For one input or one call, with debug prints
    #[arg(long, value_name = "MIB", default_value_t = Self::OUTPUT, value_parser = clap::value_parser!(u64).range(1..=1024))]
    output_limit: u64,
}

impl Limits {
    const MEMORY: u64 = 1024;
    const OUTPUT: u64 = 32;

    pub fn memory(&self) -> u64 {
        self.memory_limit << 20
    }

    /// Less than all the memory, so that endless recursion shows as what it is.
    pub fn stack(&self) -> u64 {
        (self.memory() / 2).min(MOST_STACK)
    }

    pub fn allowance(&self, time: Duration, extra_memory: u64) -> Allowance {
        Allowance { time, memory: self.memory() + extra_memory, output: self.output_limit << 20 }
    }

    /// The flags that set these limits again.
    pub fn flags(&self) -> Vec<String> {
        let changed = |value: u64, default| (value != default).then(|| value.to_string());
        let flags = [
            ("--time-limit", self.time_limit.map(|time| time.as_secs_f64().to_string())),
            ("--memory-limit", changed(self.memory_limit, Self::MEMORY)),
            ("--output-limit", changed(self.output_limit, Self::OUTPUT)),
        ];
        flags
            .into_iter()
            .filter_map(|(flag, value)| Some([flag.to_owned(), value?]))
            .flatten()
            .collect()
    }
}

pub fn is_large(cases: &[Case]) -> bool {
    cases.iter().any(|case| case.board().size() > MOST_SMALL_SQUARES)
}

fn seconds(text: &str) -> Result<Duration, &'static str> {
    let seconds = text.trim_end_matches('s').parse().ok();
    let seconds = seconds.filter(|seconds| (0.01..=3600.0).contains(seconds));
    seconds.map(Duration::from_secs_f64).ok_or("give seconds from 0.01 to 3600, such as 2 or 0.5")
}
