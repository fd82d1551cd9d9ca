//! How a solution's time and memory grow with the number of squares.
//!
//! The board is made four times as large until the solution takes long enough to time. Processor
//! time is used, and the least of several runs, so a busy machine changes little. Between the last
//! two sizes a linear solution slows 4 times and a quadratic one 16, which is a wide gap to aim at.

use std::ops::Range;

use ladders::Format;
use ladders::generate::{Case, Terms};
use ladders::judges::form::Sizes;
use ladders::learn::cost::Order;

use super::trial::{Pace, Trial};
use super::{Job, Language, Reply};

const FIRST_SQUARES: u64 = 25;
const MOST_SQUARES: u64 = 409_600;

/// The last size takes at least this long beyond starting up: for a function, and for a program.
const LONG_ENOUGH: [f64; 2] = [0.015, 0.08];
/// A time or a weight under these is mostly noise.
const LEAST_SECONDS: [f64; 2] = [0.000_1, 0.006];
const LEAST_BYTES: f64 = 2000.0;

/// Caches make a linear solution a little worse than linear, and fixed costs flatter a quadratic one.
const UNCLEAR_POWERS: Range<f64> = 1.45..1.65;
const PLAINLY_LINEAR: f64 = 1.2;

/// A process takes memory in large steps, so a lower power than this is more likely theirs.
const LEAST_MEMORY_POWER: f64 = 0.7;

const WARMING_SECONDS: f64 = 0.15;
const SECONDS_A_RUN: f64 = 2.5;

#[derive(Clone, Debug, Default)]
pub(crate) struct Growth {
    /// Powers of the number of squares, where they could be told.
    pub time: Option<f64>,
    pub memory: Option<f64>,
    /// The largest board that it answered.
    pub squares: u64,
}

/// Whether the judge's boards have too many squares to visit, so that cost must go by the jumps.
pub(super) fn is_vast(terms: &Terms) -> bool {
    terms.largest() > 100_000_000
}

/// `None` where the judge has one size, or a vast one.
pub(super) async fn measure(trial: &mut Trial<'_>) -> Option<Growth> {
    let terms = &trial.generator.terms;
    if matches!(terms.form.sizes, Sizes::Fixed(_)) || terms.only_size.is_some() || is_vast(terms) {
        return None;
    }
    trial.caller.set_progress(0.9, "measuring how its cost grows");
    let series = series(trial).await;
    let [(first, start), .., (before, middle), (last, end)] = &series[..] else {
        return Some(Growth::default());
    };
    let mut times = [*start, *middle, *end];
    let time = time_power(trial, [first, before, last], &mut times).await;
    let memory = memory_power(trial, &series, times[2]).await;
    Some(Growth { time, memory, squares: last.board().size() })
}

/// Which of [`LONG_ENOUGH`] and [`LEAST_SECONDS`] holds.
fn form(trial: &Trial) -> usize {
    usize::from(!trial.is_function())
}

/// Larger and larger boards, each with its time, until one takes long enough.
async fn series(trial: &Trial<'_>) -> Vec<(Case, f64)> {
    let warms_up = trial.code().is_none_or(|it| it.0 != Language::Python && !it.0.is_native());
    let mut series: Vec<(Case, f64)> = Vec::new();
    let sizes = std::iter::successors(Some(FIRST_SQUARES), |size| Some(4 * size));
    for size in sizes.take_while(|&size| size <= MOST_SQUARES) {
        let Ok(generator) = trial.generator.of_size(size) else { break };
        let case = generator.for_growth(size);
        // Fixed arrays may fail past the judge's limits. That ends the series, and is no fault.
        let Some(mut seconds) = time(trial, &case, 1).await else { break };
        let is_long =
            |seconds: f64| series.len() > 1 && seconds - series[0].1 > LONG_ENOUGH[form(trial)];
        // A first run may be slow only because a virtual machine is still compiling it.
        if is_long(seconds) && seconds < WARMING_SECONDS && warms_up {
            seconds = seconds.min(time(trial, &case, 3).await.unwrap_or(seconds));
        }
        let is_last = is_long(seconds);
        series.push((case, seconds));
        if is_last {
            break;
        }
    }
    series
}

/// From the smallest board and the last two. Their `times` fall as they are run again.
async fn time_power(trial: &Trial<'_>, cases: [&Case; 3], times: &mut [f64; 3]) -> Option<f64> {
    let start_up = |times: &[f64; 3]| if trial.is_function() { 0.0 } else { times[0] };
    let mut found = None;
    // Noise only adds time. So the costly last size is run again only if it looks too slow.
    for (timed, seconds) in [(2, 0.05), (3, 0.15), (3, 0.15)] {
        for (case, least) in cases.iter().zip(&mut *times).take(timed) {
            let repeats = ((seconds / least.max(0.001)) as usize).clamp(1, 5);
            *least = least.min(time(trial, case, repeats).await.unwrap_or(*least));
        }
        found = power([start_up(times), times[1], times[2]], LEAST_SECONDS[form(trial)])
            .filter(|&power| is_clear(power));
        if found.is_some_and(|power| timed == 3 || power <= PLAINLY_LINEAR) {
            break;
        }
    }
    // Outgrowing a cache can slow one step as much. But it does not slow two in a row, and nothing
    // quadratic is quick enough to get to the largest size.
    let (found, squares) = (found?, cases[2].board().size());
    if found <= UNCLEAR_POWERS.start {
        return Some(found);
    } else if squares == MOST_SQUARES {
        return None;
    }
    if let Ok(generator) = trial.generator.of_size(4 * squares)
        && let Some(next) = time(trial, &generator.for_growth(4 * squares), 1).await
    {
        let onward = power([start_up(times), times[2], next], 0.0)?;
        return Some(found.min(onward)).filter(|&it| is_clear(it));
    }
    Some(found)
}

async fn memory_power(trial: &Trial<'_>, series: &[(Case, f64)], last_seconds: f64) -> Option<f64> {
    // Python counts each allocation, which is slow, but exact on small boards too.
    let is_counted = trial.is_function() && trial.code().is_some_and(|it| it.0 == Language::Python);
    let slow_sizes = usize::from(last_seconds > 0.1 && series.len() > 3);
    let upper = (series.len() - 1 - slow_sizes).min(if is_counted { 5 } else { usize::MAX });
    let weighed = [0, upper - 1, upper].map(|at| &series[at].0);
    let jobs = weighed.map(|case| Job { weighs: true, ..job(trial, case, 1) }).to_vec();
    let weight =
        |reply: &Reply| if reply.stop.is_none() { Some(reply.bytes? as f64) } else { None };
    let bytes: Vec<f64> = trial.caller.run(jobs).await.iter().map(weight).collect::<Option<_>>()?;
    power([bytes[0], bytes[1], bytes[2]], LEAST_BYTES.max(bytes[0] / 16.0))
        .filter(|&power| is_clear(power) && power >= LEAST_MEMORY_POWER)
}

/// From the fixed cost and the costs of two sizes, to one decimal place.
fn power([fixed, before, last]: [f64; 3], least: f64) -> Option<f64> {
    let power = ((last - fixed) / (before - fixed)).log(4.0);
    (before - fixed >= least && power.is_finite()).then(|| (power.max(0.0) * 10.0).round() / 10.0)
}

fn is_clear(power: f64) -> bool {
    !UNCLEAR_POWERS.contains(&power)
}

fn job(trial: &Trial, case: &Case, calls: usize) -> Job {
    let mut job = trial.job(std::slice::from_ref(case), Pace::Patient);
    (job.seconds, job.is_large) = (SECONDS_A_RUN, true);
    job.inputs = vec![job.inputs.remove(0); calls];
    job
}

/// The least of several runs, if they were right.
async fn time(trial: &Trial<'_>, case: &Case, repeats: usize) -> Option<f64> {
    let jobs = if trial.is_function() {
        vec![Job { is_fresh: false, ..job(trial, case, repeats) }]
    } else {
        vec![job(trial, case, 1); repeats.min(2)]
    };
    let seconds = |reply: &Reply| {
        let is_right =
            reply.stop.is_none() && reply.answers.first() == Some(&case.expected().to_string());
        if is_right { reply.work_seconds } else { None }
    };
    trial.caller.run(jobs).await.iter().filter_map(seconds).reduce(f64::min)
}

/// A measured power of the squares, in the judge's letters.
pub(crate) fn order(power: f64, format: Format) -> &'static str {
    let order = match power {
        ..1.45 => Order::Linear,
        ..2.5 => Order::Quadratic,
        _ => Order::Cubic,
    };
    order.in_terms_of(format).unwrap_or_default()
}
