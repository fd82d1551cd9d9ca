//! Our side of `bench/odds`: `time_mean BOARD_FILE (decimal | exact) REPEATS` prints the mean and
//! the least seconds that it took to get from a board to the mean.

use std::error::Error;
use std::hint::black_box;
use std::time::{Duration, Instant};

use ladders::Board;
use ladders::odds::{Odds, Unit};

fn main() -> Result<(), Box<dyn Error>> {
    let arguments: Vec<String> = std::env::args().skip(1).collect();
    let [path, kind, repeats] = &arguments[..] else {
        return Err("usage: time_mean BOARD_FILE (decimal | exact) REPEATS".into());
    };
    let board: Board = std::fs::read_to_string(path)?.parse()?;
    let (mut mean, mut least) = (None, Duration::MAX);
    for _ in 0..repeats.parse::<u32>()? {
        let began = Instant::now();
        let odds = Odds::new(black_box(&board))?;
        mean = match kind.as_str() {
            "exact" => odds.exact_mean()?.map(|mean| mean.to_string()),
            _ => odds.mean(Unit::Rolls).map(|mean| mean.to_string()),
        };
        least = least.min(began.elapsed());
    }
    println!("{} {}", mean.ok_or("a game may never end")?, least.as_secs_f64());
    Ok(())
}
