//! What is said of faults that are in no table, and what is left unsaid.

use ladders::learn::mistakes::{CHAINS_JUMPS, GREEDY};
use ladders::{Board, Judge, Reader};
use ladders_check::report::Report;
use ladders_check::{Check, Job, Language, Reply, Settings, Step, Stop, StopKind, Submission};

use super::{printed, right};

type Answer = Result<i64, StopKind>;

/// No edit of the solution builds, so that only the diagnosis speaks.
fn report(judge: Judge, submission: Submission, reply: impl Fn(&Job) -> Reply) -> Report {
    let mut check = Check::new(submission, Settings { judge: Some(judge), ..Settings::default() });
    let run = |job: &Job| {
        if job.has_candidates || job.source.is_some() {
            stopped(StopKind::Compile, job)
        } else {
            reply(job)
        }
    };
    loop {
        match check.step().unwrap() {
            Step::Done(report) => return *report,
            Step::Run(jobs) => check.answer(jobs.iter().map(run).collect(), 0.01),
        }
    }
}

fn stopped(kind: StopKind, job: &Job) -> Reply {
    let seconds = if kind == StopKind::Time { job.seconds } else { 0.001 };
    Reply { stop: Some(Stop::new(kind, "stopped", "")), seconds, ..Reply::default() }
}

fn program_report(judge: Judge, python: &str, solve: impl Fn(&Board) -> Answer) -> Report {
    let language = (!python.is_empty()).then_some(Language::Python);
    let program = Submission { reads_input: true, language, ..Submission::of_function(python) };
    report(judge, program, |job| {
        let boards = Reader::new().judge(judge).read(job.inputs[0].as_bytes()).unwrap();
        match boards.map(|board| Ok(solve(&board.unwrap())?.to_string())).collect() {
            Ok(answers) => Reply { answers, seconds: 0.001, ..Reply::default() },
            Err(kind) => stopped(kind, job),
        }
    })
}

fn words(report: &Report) -> String {
    report.failure().unwrap().explanation.clone().unwrap_or_default()
}

fn said(solve: impl Fn(&Board) -> Answer) -> String {
    words(&program_report(Judge::LEETCODE, "", solve))
}

/// Has each of `wanted`, and as many sentences as that.
#[track_caller]
fn assert_says(said: &str, wanted: &[&str]) {
    assert!(wanted.iter().all(|words| said.contains(words)), "{said}");
    assert_eq!(said.split_inclusive(". ").count(), wanted.len(), "{said}");
}

fn numbers(said: &str) -> Vec<usize> {
    said.split([' ', '.']).filter_map(|word| word.parse().ok()).collect()
}

/// True of about so many boards in ten, for no reason that a feature names.
fn by_whim(board: &Board, tenths: u64) -> bool {
    let mix =
        |sum: u64, part: u64| (sum ^ part).wrapping_mul(0x9e37_79b9_7f4a_7c15).rotate_left(23);
    let ends = board.jumps().iter().flat_map(|jump| [jump.from.number(), jump.to.number()]);
    (ends.fold(mix(1, board.size()), mix) >> 8) % 10 < tenths
}

fn ends_on_goal(board: &Board) -> bool {
    board.jumps().iter().any(|jump| jump.to == board.goal())
}

/// The right answer, but moved `by` so many rolls if there is a route and the board `is_hit`.
fn moved(board: &Board, is_hit: bool, by: i64) -> Answer {
    let rolls = right(board);
    Ok(if is_hit && rolls > 0 { (rolls + by).max(0) } else { rolls })
}

#[test]
fn a_feature_of_every_failing_board_is_named_with_the_kind_of_failure() {
    let only = "only on those where a jump ends on the goal";
    let wrong = said(|board| moved(board, ends_on_goal(board), 3));
    assert_says(&wrong, &[&format!("goes wrong {only}"), "are too high, so"]);
    let [failed, meeting, others, high] = numbers(&wrong)[..] else { panic!("{wrong}") };
    assert!(failed == high && (failed..2 * failed).contains(&meeting) && others > 50, "{wrong}");

    let stops = |kind| said(|board| if ends_on_goal(board) { Err(kind) } else { Ok(right(board)) });
    assert_says(&stops(StopKind::Crash), &[&format!("crashes {only}")]);
    let slow = format!("runs far longer than usual {only}");
    assert_says(&stops(StopKind::Time), &[&slow, "tries at most", "never leave a loop"]);
}

#[test]
fn a_crash_elsewhere_does_not_hide_the_feature_of_the_wrong_answers() {
    let said = said(|board| match board.size() {
        100.. if by_whim(board, 3) => Err(StopKind::Crash),
        _ => moved(board, ends_on_goal(board), 3),
    });
    assert!(said.contains("goes wrong only on those where a jump ends on the goal"), "{said}");
}

#[test]
fn a_size_that_every_failing_board_reaches_is_named() {
    let said = said(|board| moved(board, board.size() >= 100, 30));
    assert_says(&said, &["only on those of 100 squares or more", "too high"]);
}

#[test]
fn the_side_on_which_it_errs_is_told_only_if_it_is_always_the_same() {
    let count = "It is right on";
    let high = said(|board| moved(board, by_whim(board, 2), 3));
    assert_says(&high, &["are too high, so", count]);
    let low = said(|board| moved(board, by_whim(board, 2), -2));
    assert_says(&low, &["lower than any route allows", count]);
    let invented =
        said(|board| Ok(if right(board) < 0 { board.size() as i64 } else { right(board) }));
    assert_says(&invented, &["where there is no route", "lower than any route allows"]);
    let sometimes_none = |by| {
        said(|board| if by_whim(board, 1) { Ok(-1) } else { moved(board, by_whim(board, 3), by) })
    };
    assert_says(&sometimes_none(3), &["too high or say that there is no route", count]);
    assert_says(&sometimes_none(-2), &[count]);
    let both =
        said(|board| moved(board, by_whim(board, 3), if by_whim(board, 1) { 3 } else { -2 }));
    assert_says(&both, &[count]);
}

#[test]
fn a_miss_by_one_is_told_only_if_it_is_common_and_usual() {
    let is_told = |said: String| said.contains("just one roll too many");
    assert!(is_told(said(|board| moved(board, by_whim(board, 6), 1))));
    assert!(!is_told(said(|board| moved(board, by_whim(board, 2), 1))));
    assert!(!is_told(said(|board| moved(board, true, if by_whim(board, 6) { 1 } else { 3 }))));
}

#[test]
fn boards_are_sampled_until_enough_of_them_fail() {
    let sampled = |is_hit: &dyn Fn(&Board) -> bool| {
        let said = said(|board| moved(board, is_hit(board), 3));
        numbers(&said).pop().unwrap()
    };
    assert_eq!(sampled(&|board| by_whim(board, 5)), 120);
    let rare = sampled(&|board| by_whim(board, 1) && board.jumps().len() % 3 == 0);
    assert!((200..1200).contains(&rare), "{rare}");
}

#[test]
fn a_crash_is_laid_to_ordinary_boards_only_if_most_boards_crash() {
    let stops = |kind, tenths| {
        said(|board| if by_whim(board, tenths) { Err(kind) } else { Ok(right(board)) })
    };
    for tenths in [10, 7] {
        assert_says(&stops(StopKind::Crash, tenths), &["It crashes on", "no rare case"]);
    }
    assert_says(&stops(StopKind::Crash, 2), &["It is right on"]);
    let overflow = ["runs out of stack", "A recursion does that", "It is right on"];
    assert_says(&stops(StopKind::Stack, 10), &overflow[..2]);
    assert_says(&stops(StopKind::Stack, 7), &overflow);
}

#[test]
fn a_loop_without_end_is_set_beside_the_moves_that_a_search_needs() {
    let report = program_report(Judge::LEETCODE, "", |_| Err(StopKind::Time));
    let squares = report.failure().unwrap().board.as_ref().unwrap().0.size();
    assert_says(
        &words(&report),
        &[&format!("at most {} moves", 6 * squares), "never leave a loop"],
    );
}

#[test]
fn an_answer_that_is_printed_and_not_returned_is_pointed_out() {
    let is_told = |returned: &str, off: i64| {
        let function = Submission::of_function("snakesAndLadders");
        let report = report(Judge::LEETCODE, function, |job| {
            let arguments = &job.inputs[0];
            let board = arguments[1..arguments.len() - 1].parse().unwrap();
            let answers = vec![returned.to_owned(); job.inputs.len()];
            Reply { answers, printed: format!("{}\n", right(&board) + off), ..Reply::default() }
        });
        words(&report).contains("It prints the right answer")
    };
    assert!(is_told("None", 0));
    assert!(!is_told("None", 1) && !is_told("77", 0));
}

#[test]
fn an_answer_that_follows_the_order_of_the_jumps_is_pointed_out() {
    let is_told = |heeds_order: bool| {
        let (judge, program) =
            (Judge::LUDO, Submission { reads_input: true, ..Submission::default() });
        let report = report(judge, program, |job| {
            let boards = Reader::new().judge(judge).read(job.inputs[0].as_bytes()).unwrap();
            let mut numbers = job.inputs[0].split_whitespace().skip(1);
            let answer = |board: ladders::Result<Board>| {
                let count: usize = numbers.nth(1).unwrap().parse().unwrap();
                let ends: Vec<&str> = numbers.by_ref().take(2 * count).collect();
                let is_hit = count > 1 && (!heeds_order || ends[0] > ends[2 * count - 2]);
                moved(&board.unwrap(), is_hit, 30).unwrap().to_string()
            };
            Reply { answers: boards.map(answer).collect(), ..Reply::default() }
        });
        words(&report).contains("listed in another order")
    };
    assert!(is_told(true) && !is_told(false));
}

#[test]
fn a_table_is_blamed_only_if_it_is_too_high_and_only_where_there_are_snakes() {
    let (recursion, table) = ("def go(at):\n    while at: go(at)\n", "for at in board: pass\n");
    let has_snake = |board: &Board| board.snakes().next().is_some();
    let is_blamed = |python: &str, needs_snake: bool, by: i64| {
        let report = program_report(Judge::LEETCODE, python, |board| {
            moved(board, by_whim(board, 4) && (has_snake(board) || !needs_snake), by)
        });
        words(&report).contains("is not final yet")
    };
    assert!(is_blamed(recursion, true, 30) && is_blamed(table, true, 30));
    assert!(!is_blamed(table, false, 30) && !is_blamed(table, true, -2));
    assert!(!is_blamed("while todo: pass\n", true, 30));
    assert!(!is_blamed("def go(queue):\n    go(queue)\n", true, 30));
}

#[test]
fn only_a_method_that_no_edit_would_mend_needs_an_example() {
    let needs_example = |solve: &dyn Fn(&Board) -> Answer| {
        program_report(Judge::LEETCODE, "", solve).failure().unwrap().needs_example
    };
    assert!(needs_example(&|board| Ok(printed(GREEDY.run(board).unwrap().rolls()))));
    assert!(needs_example(&|_| Err(StopKind::Stack)));
    assert!(!needs_example(&|board| Ok(printed(CHAINS_JUMPS.run(board).unwrap().rolls()))));
    assert!(!needs_example(&|_| Err(StopKind::Crash)));
}

#[test]
fn each_part_of_a_theory_is_told_and_no_other() {
    let (too_few, zero) = ("counts one roll too few", "answers 0 where it finds no route");
    let parts = |said: String| [too_few, zero, "chains-jumps"].map(|part| said.contains(part));
    let chains = |board: &Board| CHAINS_JUMPS.run(board).unwrap().rolls();
    assert_eq!(parts(said(|board| moved(board, true, -1))), [true, false, false]);
    assert_eq!(parts(said(|board| Ok(printed(chains(board))))), [false, false, true]);
    let all = said(|board| Ok(chains(board).map_or(0, |rolls| rolls as i64 - 1)));
    assert_eq!(parts(all.clone()), [true; 3], "{all}");
}

#[test]
fn two_mistakes_are_told_together_with_the_lesson_of_each() {
    let said = said(|board| {
        let misread = CHAINS_JUMPS.other_game().unwrap()(board).build();
        Ok(printed(GREEDY.run(misread.as_ref().unwrap_or(board)).unwrap().rolls()))
    });
    assert!(said.contains(CHAINS_JUMPS.fix()) && said.contains(GREEDY.fix()), "{said}");
    assert!(said.contains("That held on all"), "{said}");
}
