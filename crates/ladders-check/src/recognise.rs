//! Which judge a solution is for, and whether it is a function or a whole program.
//!
//! Names are only clues: a file called `gfg.cpp` may read an input of its author's own. So each
//! reading that the clues leave open is tried on a few easy boards, and one that the solution does
//! not understand is never made the ground for a verdict.

use ladders::Change;
use ladders::generate::{Case, Generator, Stream};
use ladders::{Error, Format, Judge, Result};

use super::caller::Caller;
use super::fault::Fault;
use super::odd::oddity;
use super::submission::{Clue, Submission};
use super::trial::{Pace, Trial};
use super::{Call, Form, Job, Reply, Settings, StopKind};

const EASY_BOARDS: usize = 6;

/// With one ladder on one board, one judge's input can pass for another's. These have more.
const TELLING_BOARDS: usize = 8;

/// A wrong guess may leave a program in a loop at the end of its input.
const SECONDS_FOR_A_GUESS: f64 = 1.0;

/// How a solution is run, and what showed that.
#[derive(Clone, Debug)]
pub(crate) struct Choice {
    pub format: Format,
    pub call: Option<Call>,
    pub clue: Clue,
}

pub(crate) struct Reading {
    pub choice: Choice,
    /// The fault, if the solution cannot even be built or called.
    pub refusal: Option<Fault>,
    /// The choices that nothing has ruled out.
    pub rivals: Vec<Choice>,
}

impl From<Choice> for Reading {
    fn from(choice: Choice) -> Self {
        Self { choice, refusal: None, rivals: Vec::new() }
    }
}

/// How a solution fared on the easy boards of one reading.
#[derive(Default)]
struct Score {
    right: usize,
    /// Within a roll of right, or within a quarter.
    near: usize,
    /// Answered by one number.
    understood: usize,
    /// Stopped with nothing printed.
    stopped: usize,
    /// For each telling board, two if it was right and one if it was only answered.
    telling: usize,
    has_overrun: bool,
    refusal: Option<Fault>,
}

pub(super) async fn choose(
    caller: &Caller,
    submission: &Submission,
    settings: &Settings,
) -> Result<Reading> {
    caller.set_progress(0.0, "compiling");
    let mut choices = choices(submission, settings)?;
    if let [only] = &choices[..]
        && only.clue == Clue::Told
    {
        return Ok(choices.remove(0).into());
    }
    let (mut scored, mut unfit) = (Vec::new(), None);
    let mut choices = choices.into_iter();
    while let Some(choice) = choices.next() {
        let generator = match Generator::for_format(choice.format, &settings.overrides, 1) {
            Ok(generator) => generator,
            Err(error) => {
                unfit.get_or_insert(error);
                continue;
            }
        };
        let mut trial = Trial::new(caller, &generator, choice.call.clone(), settings);
        trial.submission = Some(submission);
        let score = score(trial, choice.clue).await;
        if score.is_full() {
            let is_guessed = choice.clue == Clue::Answers;
            let rivals = if is_guessed { choices.collect() } else { Vec::new() };
            return Ok(Reading { rivals, ..choice.into() });
        }
        caller.set_progress(0.0, "finding its judge");
        scored.push((choice, score));
    }
    if scored.is_empty()
        && let Some(error) = unfit
    {
        return Err(error);
    }
    let fits = |(choice, score): &&(Choice, Score)| {
        let is_most = |count: usize| 2 * count >= EASY_BOARDS;
        match choice.clue {
            _ if score.refusal.is_some() => false,
            Clue::Told | Clue::Function => true,
            Clue::FileName => {
                is_most(score.understood)
                    || score.stopped == EASY_BOARDS
                        && choice.format.judge().is_some_and(|judge| judge.formats().len() == 1)
            }
            Clue::Text => is_most(score.near),
            Clue::Answers => score.right > EASY_BOARDS / 2 || score.near == EASY_BOARDS,
        }
    };
    let best = scored.iter().filter(fits).rev().max_by_key(|(choice, score)| {
        (score.right + score.near + score.telling, score.understood, choice.call.is_some())
    });
    if let Some((choice, _)) = best {
        return Ok(choice.clone().into());
    }
    let mut readers = Vec::new();
    for (choice, _) in scored.iter().filter(|it| it.1.refusal.is_none()) {
        if takes_its_input(caller, submission, settings, choice).await {
            readers.push(choice.clone());
        }
    }
    if readers.len() == 1 {
        return Ok(readers.remove(0).into());
    }
    // That it does not compile is true whatever the judge. That it lacks a function is a fault
    // only if we were told to call one.
    let is_sure = |(choice, score): &&(Choice, Score)| {
        score
            .refusal
            .as_ref()
            .is_some_and(|fault| fault.stop == Some(StopKind::Compile) || choice.clue == Clue::Told)
    };
    let does_run = scored.iter().any(|(_, score)| score.refusal.is_none());
    match scored.iter().find(is_sure) {
        Some((choice, score)) if !does_run => {
            Ok(Reading { refusal: score.refusal.clone(), ..choice.clone().into() })
        }
        _ => Err(unrecognised(scored.first())),
    }
}

/// A program that is never right may still show its judge: it names the board's one size, and it
/// reads to the end of the input, since it crashes in a way of its own without the last number.
async fn takes_its_input(
    caller: &Caller,
    submission: &Submission,
    settings: &Settings,
    choice: &Choice,
) -> bool {
    let Ok(generator) = Generator::for_format(choice.format, &settings.overrides, 1) else {
        return false;
    };
    let (size, cases) = (generator.terms.fit(0), generator.easy(1));
    let is_size = |word: &str| word.parse().is_ok_and(|it: u64| it.abs_diff(size) <= 1);
    if choice.call.is_some()
        || size != generator.terms.fit(1000)
        || !submission.words().any(is_size)
    {
        return false;
    }
    let whole = Trial::new(caller, &generator, None, settings).job(&cases, Pace::Patient);
    let whole = Job { seconds: SECONDS_FOR_A_GUESS, ..whole };
    let cut = whole.inputs[0].trim_end().trim_end_matches(|c: char| c.is_ascii_digit());
    let cut = Job { inputs: vec![format!("{cut}\n")], ..whole.clone() };
    let [whole, cut] = &caller.run(vec![whole, cut]).await[..] else { return false };
    let crash = |reply: &Reply| {
        reply.stop.clone().filter(|stop| stop.kind == StopKind::Crash).map(|stop| stop.message)
    };
    (whole.stop.is_some() || whole.answers.len() == 1)
        && crash(cut).is_some()
        && crash(cut) != crash(whole)
}

/// Whether it is right on every board that a choice is tried with.
pub(super) async fn suits(caller: &Caller, settings: &Settings, choice: &Choice) -> bool {
    let Ok(generator) = Generator::for_format(choice.format, &settings.overrides, 1) else {
        return false;
    };
    score(Trial::new(caller, &generator, choice.call.clone(), settings), choice.clue)
        .await
        .is_full()
}

/// The likeliest first.
fn choices(submission: &Submission, settings: &Settings) -> Result<Vec<Choice>> {
    let told = settings.format.and_then(Format::judge).or(settings.judge);
    if let Some(format) = settings.format {
        Generator::for_format(format, &settings.overrides, 1)?;
    }
    let forms = Judge::ALL.iter().flat_map(|&judge| {
        let forms = judge.spec().forms.iter().map(move |form| (judge, form));
        judge.formats().iter().copied().zip(forms)
    });
    let forms = forms.filter(|(format, _)| settings.format.is_none_or(|wanted| wanted == *format));
    let (mut choices, mut uncalled, mut elsewhere) = (Vec::new(), None, None);
    for (format, (judge, form)) in forms {
        let is_allowed = told.is_none_or(|told| told == judge);
        let clue = |usual| if told.is_some() { Clue::Told } else { usual };
        if let Some(function) = form.function
            && settings.form != Some(Form::Program)
        {
            let depths = function.parameters.iter().map(|parameter| parameter.1.depth()).collect();
            let spelling = submission.spelling(function.name);
            let call = Some(Call { name: spelling.unwrap_or(function.name).to_owned(), depths });
            let choice = Choice { format, call, clue: clue(Clue::Function) };
            match (spelling, is_allowed) {
                (Some(_), true) => choices.push(choice),
                (Some(_), false) => elsewhere = elsewhere.or(Some(judge)),
                (None, true) => uncalled = uncalled.or(Some(choice)),
                (None, false) => {}
            }
        }
        let is_program = settings.form.map_or(submission.reads_input, |form| form == Form::Program);
        let program = Choice { format, call: None, clue: clue(submission.clue_to(judge)) };
        // Brackets spell a function's arguments, which no judge gives to a program.
        let is_asked_for =
            settings.format.is_some() || told.is_some() && judge.formats()[0] == format;
        let is_its_own = !judge.spec().borrows_input || program.clue < Clue::Answers;
        if is_allowed && is_program && is_its_own && (form.is_numbers() || is_asked_for) {
            choices.push(program);
        }
    }
    // A function may need what its own `main` sets up, so its judge's program is tried before it.
    let called: Vec<_> =
        choices.iter().filter(|choice| choice.call.is_some()).map(|choice| choice.format).collect();
    choices.sort_by_key(|choice| {
        (
            !(choice.call.is_none()
                && choice.format.judge_form().is_some_and(|form| form.is_numbers())
                && called.contains(&choice.format)),
            choice.clue,
            choice.call.is_none(),
        )
    });
    match (told, elsewhere) {
        _ if !choices.is_empty() => Ok(choices),
        (Some(judge), Some(other)) => {
            Err(Error::unsupported(format!("this is a function for {other}, not for {judge}"))
                .with_change("check it", Change::to("judge", other)))
        }
        (Some(judge), None) => uncalled.map(|choice| vec![choice]).ok_or_else(|| {
            Error::unsupported(format!(
                "{judge} calls no function: it takes a whole program that reads its input"
            ))
            .with_change("if this is one, say so", Change::to("form", "program"))
        }),
        (None, _) => Err(Error::unrecognised("it has no judge's function, and reads no input")
            .with_change(
                "name the function as the judge does; each judge's is listed",
                Change::to("command", "judges JUDGE"),
            )),
    }
}

async fn score(mut trial: Trial<'_>, clue: Clue) -> Score {
    let cases = trial.generator.easy(EASY_BOARDS);
    let mut score = Score::default();
    // An overrun that a judge would not notice must not hide which judge it is.
    for is_lenient in [false, true] {
        score = Score { has_overrun: is_lenient, ..Score::default() };
        for pair in cases.chunks(2) {
            let job = |case: &Case| {
                let mut job = trial.job(std::slice::from_ref(case), Pace::Patient);
                if clue >= Clue::Text {
                    job.seconds = job.seconds.min(SECONDS_FOR_A_GUESS);
                }
                (job.is_lenient, job.is_fresh) = (is_lenient, false);
                job
            };
            let jobs = pair.iter().map(job).collect();
            for (reply, case) in trial.run(jobs).await.iter().zip(pair) {
                score.add(reply, case, trial.fault_of(reply, std::slice::from_ref(case)));
            }
            let is_hopeless = clue >= Clue::Text || trial.settings.marks && score.stopped >= 2;
            if score.refusal.is_some() || score.near == 0 && is_hopeless {
                break;
            }
        }
        if !score.has_overrun || clue <= Clue::Function {
            break;
        }
    }
    score.telling = if trial.is_function() {
        2 * TELLING_BOARDS * usize::from(score.near > 0)
    } else if score.near > 0 {
        telling_score(&mut trial, score.has_overrun).await
    } else {
        0
    };
    score
}

async fn telling_score(trial: &mut Trial<'_>, is_lenient: bool) -> usize {
    let generator = trial.generator;
    let boards = generator.mixed(Stream::Opening).take(50 * TELLING_BOARDS);
    let is_telling = |case: &Case| {
        case.jumps().len() > 2 && case.rolls().is_some() && oddity(generator, case).is_none()
    };
    let cases: Vec<Case> = boards.filter(is_telling).take(TELLING_BOARDS).collect();
    let inputs: Vec<&[Case]> = cases.chunks(trial.boards_per_job().min(2)).collect();
    let job = |cases: &&[Case]| {
        let job = trial.job(cases, Pace::Patient);
        Job { is_lenient, seconds: job.seconds.min(SECONDS_FOR_A_GUESS), ..job }
    };
    let mut score = 2 * (TELLING_BOARDS - cases.len());
    for (reply, cases) in trial.run(inputs.iter().map(job).collect()).await.iter().zip(inputs) {
        let expected: Vec<String> = cases.iter().map(|case| case.expected().to_string()).collect();
        // Answers that run together are a fault, but they show the judge as well as any.
        if reply.answers.concat() == expected.concat() {
            score += 2 * cases.len();
        } else if reply.answers.len() == cases.len() {
            score +=
                cases.len() + reply.answers.iter().zip(&expected).filter(|it| it.0 == it.1).count();
        }
    }
    score
}

impl Score {
    fn is_full(&self) -> bool {
        self.right == EASY_BOARDS && self.telling == 2 * TELLING_BOARDS
    }

    fn add(&mut self, reply: &Reply, case: &Case, fault: Option<Fault>) {
        let kind = reply.stop.as_ref().map(|stop| stop.kind);
        self.has_overrun |= matches!(kind, Some(StopKind::Overrun | StopKind::Assertion));
        self.stopped += usize::from(kind.is_some() && reply.printed.is_empty());
        if matches!(kind, Some(StopKind::Compile | StopKind::Missing)) {
            self.refusal = fault;
        } else if let ([word], None) = (&reply.answers[..], kind)
            && let Ok(got) = word.parse::<i64>()
        {
            self.understood += 1;
            self.near += usize::from(
                got.abs_diff(case.expected()) <= 1.max(case.expected().unsigned_abs() / 4),
            );
            self.right += usize::from(got == case.expected());
        }
    }
}

fn unrecognised(likeliest: Option<&(Choice, Score)>) -> Error {
    match likeliest {
        Some((Choice { call: Some(call), format, .. }, _)) => {
            let function = format
                .judge_form()
                .and_then(|form| form.function)
                .map_or(String::new(), |function| function.to_string());
            Error::unrecognised(format!(
                "its `{}` cannot be called as {format} calls {function}",
                call.name
            ))
            .with_help("give it the judge's parameters")
        }
        Some((Choice { format, clue, .. }, _)) if *clue < Clue::Answers => Error::unrecognised(
            format!(
                "it seems to be for {format}, but it does not answer that judge's input, nor \
                 another's"
            ),
        )
        .with_change("to see what it does with that input, check it", Change::to("format", format)),
        _ => Error::unrecognised("cannot tell which judge it is for: it answers no judge's input")
            .with_change("name the judge", Change::of("judge")),
    }
}
