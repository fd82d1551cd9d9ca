//! A teacher's own tests, which are run in place of the hunt.

use ladders::generate::{Case, Generator};
use ladders::words::joined;
use ladders::{Error, Format, Result};

use super::hunt::Tried;
use super::trial::{Pace, Trial};
use super::{Finding, Settings, Verdict, own_input};

/// The contents of `NAME.in` and `NAME.out`.
#[derive(Clone, Debug, Hash)]
pub struct OwnTest {
    pub name: String,
    pub input: Vec<u8>,
    pub answers: String,
}

/// Refuses tests that no right solution for `format` could pass.
///
/// # Errors
///
/// One of [`Settings::tests`] cannot be read, or has answers that the rules do not give.
pub fn verify_tests(settings: &Settings, format: Format) -> Result<()> {
    read(&Generator::for_format(format, &settings.overrides, settings.seed)?, settings).map(drop)
}

/// Each test's name and boards.
pub(super) fn read<'a>(
    generator: &Generator,
    settings: &'a Settings,
) -> Result<Vec<(&'a str, Vec<Case>)>> {
    let format = generator.terms.format;
    let read_one = |OwnTest { name, input, answers }: &'a OwnTest| {
        let (cases, _) = own_input::read(generator, settings, input).map_err(|error| {
            Error::invalid(format!("the test {name:?} is no input of {format}: {error}"))
                .with_help("mend its .in file, or name the judge that it is for")
        })?;
        let expected = cases.iter().map(|case| case.expected().to_string());
        if !expected.clone().eq(answers.split_whitespace()) {
            return Err(Error::invalid(format!(
                "the test {name:?} has the wrong answers: with {} they are {}",
                generator.terms.rules,
                joined(expected, " ")
            ))
            .with_help("mend its .out file, or give the rules that it was made for"));
        }
        Ok((name.as_str(), cases))
    };
    settings.tests.iter().map(read_one).collect()
}

/// The first failure, as the teacher wrote it, and its test's name.
pub(super) async fn run<'a>(
    trial: &mut Trial<'_>,
    tests: &[(&'a str, Vec<Case>)],
    tried: &mut Tried,
) -> Option<(Finding, &'a str)> {
    let share = trial.boards_per_job();
    let inputs: Vec<(&str, &[Case])> = tests
        .iter()
        .flat_map(|(name, cases)| cases.chunks(share).map(|cases| (*name, cases)))
        .collect();
    for (index, pair) in inputs.chunks(2).enumerate() {
        trial.caller.set_progress(2.0 * index as f64 / inputs.len() as f64, pair[0].0);
        let boards: Vec<&[Case]> = pair.iter().map(|input| input.1).collect();
        for (&(name, cases), fault) in pair.iter().zip(trial.faults(&boards, Pace::Patient).await) {
            tried.add(cases);
            let Some(fault) = fault else { continue };
            if fault.verdict == Verdict::CompileError {
                return Some((Finding::new(Vec::new(), fault), name));
            }
            if cases.len() > 1
                && let Some(at) = fault.case
                && let Some(alone) = trial.fault(&cases[at..=at], Pace::Patient).await
            {
                return Some((Finding::new(cases[at..=at].to_vec(), alone), name));
            }
            return Some((Finding::new(cases.to_vec(), fault), name));
        }
    }
    tried.slowest = trial.slowest;
    None
}
