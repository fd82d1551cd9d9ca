//! Why a solution fails, told from its answers alone.
//!
//! First it looks for the game that the solution is really playing: a known mistake, or a pair of
//! them. Failing that, it looks for one that gives most of its answers, and then for
//! what all the failing boards have in common. Each is believed only once it has predicted the
//! answers on boards that played no part in choosing it.

pub(crate) mod features;
mod method;
mod partial;
mod runaway;
mod sentences;
pub(crate) mod theory;

use ladders::Jump;
use ladders::generate::{Case, Generator, Stream};
use ladders::learn::Mistake;

use self::features::Pattern;
use self::method::Method;
pub(crate) use self::sentences::explanation;
use self::theory::Theory;
use super::growth::{self, Growth};
use super::trial::{Pace, Trial, is_large};
use super::{Finding, StopKind, Submission, Verdict, hunt};

/// Boards are sampled for this long or up to this many, but until there are enough failures.
const SAMPLING_SECONDS: f64 = 1.5;
const MOST_SAMPLED: usize = 1200;
const LEAST_SAMPLED: usize = 40;
const ENOUGH_FAILURES: usize = 12;

/// How many fresh boards are searched for ones that test a theory.
const FRESH_BOARDS: usize = 700;

/// A fault is laid to snakes only if it is right on this many boards that have none.
const SNAKELESS_BOARDS: usize = 30;

#[derive(Default)]
pub(crate) struct Diagnosis {
    pub matches: Vec<Mistake>,
    pub insights: Vec<Insight>,
}

impl Diagnosis {
    /// Whether no edit would mend it, since its method does not find shortest routes.
    pub fn is_method_wrong(&self) -> bool {
        self.insights.iter().any(|insight| match insight {
            Insight::Matches { theory, .. } => {
                theory.mistakes.iter().any(|it| it.other_game().is_none() && !it.has_queue())
            }
            insight => matches!(insight, Insight::SettlesTooSoon | Insight::RecursesForever),
        })
    }
}

/// One thing that the answers show.
pub(crate) enum Insight {
    /// It answers as this would, on this many boards, of which so many are wrong.
    Matches {
        theory: Theory,
        boards: usize,
        wrong: usize,
        /// Whether another method that its text allows gives the same answers.
        has_twin: bool,
    },
    /// It gave this theory's wrong answer on so many fresh boards, but differs from it elsewhere.
    Resembles {
        theory: Theory,
        predicted: usize,
        boards: usize,
    },
    /// It crashes on most boards.
    OftenCrashes {
        crashed: usize,
        boards: usize,
    },
    /// It runs out of stack on a small board.
    RecursesForever,
    /// It gives no answer but this one.
    AlwaysSays {
        answer: i64,
        boards: usize,
    },
    /// It is too slow just where this mistake runs away.
    RunsAway(Mistake),
    FailsOnly(Pattern),
    /// Of its wrong numbers, how many were too high, too low, or "no route" where there is one.
    Direction {
        high: usize,
        low: usize,
        none: usize,
    },
    /// Nearly all of its wrong numbers miss by one, on the same side.
    OffByOne {
        is_high: bool,
        count: usize,
        wrong: usize,
    },
    /// It prints the right number, and returns none.
    PrintsItsAnswer,
    DependsOnOrder,
    /// Too high, only where there are snakes, and from code that recurses or fills a table.
    SettlesTooSoon,
    /// A small board that takes this many moves to search held it past the limit.
    Repeats {
        moves: u64,
    },
    Grows(Growth),
    TooManySquares,
    Passes {
        right: usize,
        boards: usize,
    },
}

/// What a solution did with one board.
struct Sample {
    case: Case,
    /// `Err` holds the verdict if it gave no number.
    got: Result<i64, Verdict>,
}

impl Sample {
    fn is_right(&self) -> bool {
        self.got == Ok(self.case.expected())
    }
}

pub(super) async fn diagnose(
    trial: &mut Trial<'_>,
    finding: &Finding,
    submission: &Submission,
) -> Diagnosis {
    let mut diagnosis = Diagnosis::default();
    let ([case], true) = (&finding.cases[..], finding.repeats) else { return diagnosis };
    trial.caller.set_progress(0.0, "looking for the reason");
    let verdict = finding.fault.verdict;
    if is_large(&finding.cases) {
        if verdict.is_runaway() && growth::is_vast(&trial.generator.terms) {
            diagnosis.insights.push(Insight::TooManySquares);
        } else if verdict.is_runaway() {
            diagnosis.insights.extend(
                growth::measure(trial)
                    .await
                    .filter(|growth| growth.time.is_some())
                    .map(Insight::Grows),
            );
        }
        return diagnosis;
    }
    let got = finding.fault.got.as_ref().and_then(|got| got.parse().ok()).ok_or(verdict);
    let failed = Sample { case: case.clone(), got };
    // Every further board would only be waited for.
    if verdict.is_runaway() && !trial.has_finished() {
        diagnosis.insights.push(repeats(case));
        return diagnosis;
    }
    let fresh = fresh_boards(trial.generator, case);
    if verdict.is_runaway()
        && let Some(diagnosis) = runaway::find(trial, case, &fresh).await
    {
        return diagnosis;
    }
    // The rest would wait on hundreds of boards, and hold up the class.
    if verdict.is_runaway() && trial.settings.marks {
        return diagnosis;
    }
    let method = Method::of(submission);
    let last_printed = finding.fault.printed.split_whitespace().last();
    if trial.is_function()
        && got == Err(Verdict::WrongAnswer)
        && last_printed == Some(&case.expected().to_string())
    {
        diagnosis.insights.push(Insight::PrintsItsAnswer);
        return diagnosis;
    }
    let mut samples = Vec::new();
    let mut boards = trial.generator.mixed(Stream::Matching);
    sample_until(trial, &mut boards, &mut samples, LEAST_SAMPLED).await;
    let theories = theory::all(&trial.generator.terms, &fresh, method);
    if let Ok(got) = got
        && let Some(diagnosis) = theory::find(trial, case, got, &samples, &fresh, &theories).await
    {
        return diagnosis;
    }
    let insights = &mut diagnosis.insights;
    let (alike, tried) = (samples.iter().filter(|it| it.got == got).count(), samples.len());
    if let Ok(answer) = got
        && 2 * alike > tried
        && samples.iter().all(|it| it.got == got || it.got.is_err())
    {
        insights.push(Insight::AlwaysSays { answer, boards: alike });
        return diagnosis;
    }
    let crashes = verdict == Verdict::RuntimeError;
    let overflows = finding.fault.stop == Some(StopKind::Stack);
    let often = (crashes && !overflows && 2 * alike > tried)
        .then_some(Insight::OftenCrashes { crashed: alike, boards: tried });
    insights.extend(overflows.then_some(Insight::RecursesForever));
    if crashes && 10 * alike >= 9 * tried {
        insights.extend(often);
        return diagnosis;
    }
    sample_until(trial, &mut boards, &mut samples, MOST_SAMPLED).await;
    if let Ok(got) = got
        && let Some(insight) = partial::find(trial, case, got, &samples, &fresh, &theories).await
    {
        insights.push(insight);
        return diagnosis;
    }

    let pattern = features::find(trial, &failed, &samples, &fresh).await;
    let direction = got.ok().and_then(|_| direction(samples.iter().chain([&failed])));
    let is_high = matches!(direction, Some(Insight::Direction { low: 0, .. }));
    let settles = is_high
        && method.has_queue != Some(true)
        && (method.recurses == Some(true) || method.has_queue == Some(false))
        && needs_snakes(trial, &samples, &failed, &fresh).await;
    let has_pattern = pattern.is_some();
    insights.extend(pattern.map(Insight::FailsOnly).into_iter().chain(direction));
    if got.is_ok() {
        insights.extend(off_by_one(&samples));
    }
    insights.extend(settles.then_some(Insight::SettlesTooSoon));
    if let Ok(got) = got {
        insights
            .extend(depends_on_order(trial, case, got).await.then_some(Insight::DependsOnOrder));
    } else if verdict.is_runaway() {
        insights.push(repeats(case));
    }
    if !has_pattern {
        let right = samples.iter().filter(|sample| sample.is_right()).count();
        insights.push(often.unwrap_or(Insight::Passes { right, boards: samples.len() }));
    }
    diagnosis
}

fn repeats(case: &Case) -> Insight {
    Insight::Repeats {
        moves: case.board().size() * case.board().rules().die().faces().len() as u64,
    }
}

async fn run_samples(trial: &mut Trial<'_>, cases: Vec<Case>) -> Vec<Sample> {
    let mut quick = vec![None; cases.len()];
    // To start an interpreter for each board would take most of the time.
    if trial.boards_per_job() == 1
        && let Some((candidates, name)) = hunt::restarter(trial)
        && !candidates.is_sanitized
    {
        let tests: Vec<_> = cases.iter().map(|case| vec![case.clone()]).collect();
        let numbers = candidates.numbers(trial, &[name], &tests, 1).await.remove(0);
        quick = numbers.into_iter().map(Result::ok).collect();
    }
    let rest = cases.iter().zip(&quick).filter(|it| it.1.is_none()).map(|it| it.0.clone());
    // Waiting out the real limit on dozens of boards would take minutes.
    let mut answers = trial.answers(&rest.collect::<Vec<_>>(), Pace::Hurried).await.into_iter();
    let sample = |(case, quick): (Case, Option<Vec<i64>>)| {
        let got = match quick {
            Some(numbers) => Ok(numbers[0]),
            None => match answers.next()? {
                Ok(word) => word.parse().map_err(|_| Verdict::WrongAnswer),
                Err(fault) => Err(fault.verdict),
            },
        };
        Some(Sample { case, got })
    };
    cases.into_iter().zip(quick).filter_map(sample).collect()
}

/// Adds to `samples` until there are `most`, or enough of them fail, or the time is up.
async fn sample_until(
    trial: &mut Trial<'_>,
    boards: &mut impl Iterator<Item = Case>,
    samples: &mut Vec<Sample>,
    most: usize,
) {
    let end = trial.caller.seconds() + SAMPLING_SECONDS;
    while samples.len() < most {
        let failures = samples.iter().filter(|sample| !sample.is_right()).count();
        let is_enough = failures >= ENOUGH_FAILURES && samples.len() >= 3 * LEAST_SAMPLED;
        if samples.len() >= LEAST_SAMPLED && (is_enough || trial.caller.seconds() > end) {
            return;
        }
        let stops = samples.iter().any(|sample| sample.got.is_err());
        let batch = if trial.boards_per_job() == 1 || stops {
            LEAST_SAMPLED
        } else {
            samples.len().max(LEAST_SAMPLED)
        };
        samples.extend(run_samples(trial, boards.take(batch).collect()).await);
    }
}

/// Boards of every shape, and some near the one that failed, since its like may be rare.
fn fresh_boards(generator: &Generator, failed: &Case) -> Vec<Case> {
    let (board, mut random) = (failed.board(), generator.random(Stream::Confirming));
    let near = (0..FRESH_BOARDS / 7).filter_map(|_| {
        let mut square =
            || random.within(board.start().0 + 1..=board.size().max(board.start().0 + 1));
        let jumps = [failed.jumps(), &[Jump::new(square(), square())]].concat();
        failed.changed(&generator.terms, board.size(), jumps)
    });
    let mixed = generator.mixed(Stream::Confirming).take(FRESH_BOARDS);
    // The hunt's first boards are tiny, and put each jump in each place.
    let mixed = mixed.chain(generator.hunt().take(FRESH_BOARDS / 2));
    mixed.chain(near.collect::<Vec<_>>()).filter(|case| case.oddity().is_none()).collect()
}

fn direction<'a>(samples: impl Iterator<Item = &'a Sample>) -> Option<Insight> {
    let (mut high, mut low, mut none) = (0, 0, 0);
    for sample in samples.filter(|sample| !sample.is_right()) {
        match (sample.got, sample.case.expected()) {
            (Ok(-1), _) => none += 1,
            (Ok(got), expected) if expected >= 0 && got > expected => high += 1,
            (Ok(_), _) => low += 1,
            (Err(_), _) => {}
        }
    }
    (high + low + none >= 3 && (low == 0 || high + none == 0)).then_some(Insight::Direction {
        high,
        low,
        none,
    })
}

/// A jump that is missed often costs one roll too, so this takes a solution that is often wrong.
fn off_by_one(samples: &[Sample]) -> Option<Insight> {
    let misses = samples.iter().filter(|sample| !sample.is_right());
    let misses: Vec<i64> =
        misses.filter_map(|sample| sample.got.ok()?.checked_sub(sample.case.expected())).collect();
    [1, -1].into_iter().find_map(|by| {
        let (count, wrong) = (misses.iter().filter(|&&miss| miss == by).count(), misses.len());
        let is_common = 4 * count >= 3 * wrong && 3 * count >= samples.len();
        is_common.then_some(Insight::OffByOne { is_high: by > 0, count, wrong })
    })
}

async fn depends_on_order(trial: &mut Trial<'_>, case: &Case, got: i64) -> bool {
    let reversed = case.jumps().iter().rev().copied().collect();
    let other = case
        .changed(&trial.generator.terms, case.board().size(), reversed)
        .filter(|other| other.jumps() != case.jumps());
    run_samples(trial, other.into_iter().collect())
        .await
        .iter()
        .any(|sample| sample.got.is_ok_and(|other| other != got))
}

/// Whether it is right on many boards without snakes, as it is on every such board so far.
async fn needs_snakes(
    trial: &mut Trial<'_>,
    samples: &[Sample],
    failed: &Sample,
    fresh: &[Case],
) -> bool {
    let has_snake = |case: &Case| case.board().snakes().next().is_some();
    let snakeless = fresh.iter().filter(|case| !has_snake(case) && case.jumps().len() > 1);
    let snakeless: Vec<Case> = snakeless.take(4 * SNAKELESS_BOARDS).cloned().collect();
    samples.iter().chain([failed]).all(|sample| sample.is_right() || has_snake(&sample.case))
        && snakeless.len() >= SNAKELESS_BOARDS
        && run_samples(trial, snakeless).await.iter().all(Sample::is_right)
}
