//! The trial itself, with solutions that are closures and a clock that is made up.

mod diagnosis;
mod mistakes;

use ladders::learn::mistakes::{CHAINS_BY_INPUT_ORDER, CHAINS_JUMPS};
use ladders::{Board, Die, Judge, Reader};
use ladders_check::report::{Outcome, Report};
use ladders_check::{Check, Job, Reply, Settings, Step, Stop, StopKind, Submission, Verdict};

/// `solve` gives a board's answer and the seconds that it took.
fn examine(judge: Judge, solve: impl Fn(&Board) -> (i64, f64)) -> Report {
    examine_code(judge, "", solve)
}

fn examine_code(judge: Judge, code: &str, solve: impl Fn(&Board) -> (i64, f64)) -> Report {
    examine_with_seed(judge, code, 1, solve)
}

fn examine_with_seed(
    judge: Judge,
    code: &str,
    seed: u64,
    solve: impl Fn(&Board) -> (i64, f64),
) -> Report {
    let program = Submission { reads_input: true, code: code.to_owned(), ..Submission::default() };
    let mut check =
        Check::new(program, Settings { judge: Some(judge), seed, ..Settings::default() });
    let run = |job: &Job| {
        let boards = Reader::new().judge(judge).read(job.inputs[0].as_bytes()).unwrap();
        let results: Vec<(i64, f64)> = boards.map(|board| solve(&board.unwrap())).collect();
        let seconds = results.iter().map(|result| result.1).sum();
        if seconds > job.seconds {
            let stop = Some(Stop::new(StopKind::Time, "took too long", ""));
            return Reply { stop, seconds: job.seconds, ..Reply::default() };
        }
        Reply {
            answers: results.iter().map(|result| result.0.to_string()).collect(),
            seconds,
            work_seconds: Some(seconds),
            ..Reply::default()
        }
    };
    loop {
        match check.step().unwrap() {
            Step::Done(report) => return *report,
            Step::Run(jobs) => {
                let replies: Vec<Reply> = jobs.iter().map(run).collect();
                let seconds = replies.iter().map(|reply| reply.seconds).sum();
                check.answer(replies, seconds);
            }
        }
    }
}

fn printed(rolls: Option<u64>) -> i64 {
    rolls.map_or(-1, |rolls| rolls as i64)
}

fn right(board: &Board) -> i64 {
    printed(board.fewest_rolls().unwrap())
}

fn explanation(solve: impl Fn(&Board) -> i64) -> String {
    let report = examine(Judge::LEETCODE, |board| (solve(board), 0.01));
    report.failure().unwrap().explanation.clone().unwrap()
}

#[test]
fn a_slow_machine_still_tries_the_least_boards() {
    let report = examine(Judge::BAEKJOON, |board| (right(board), 0.4));
    assert_eq!(report.verdict, Verdict::Accepted);
    assert!(report.boards >= 500);
}

#[test]
fn visiting_every_square_of_a_vast_board_is_told() {
    let report = examine(Judge::UPANDDOWN, |board| (right(board), board.size() as f64 / 1e7));
    let said = report.failure().unwrap().explanation.clone().unwrap();
    assert!(said.contains("too many squares to visit"), "{said}");
}

#[test]
fn another_game_is_described() {
    let with_d7 = |board: &Board| {
        let rules = board.rules().clone().with_die("d7".parse::<Die>().unwrap());
        right(&board.to_builder().rules(rules).build().unwrap())
    };
    assert!(explanation(with_d7).contains("the die had one face more"));
    let no_snakes = |board: &Board| {
        right(
            &board
                .to_builder()
                .jumps(board.jumps().iter().copied().filter(|jump| jump.is_ladder()))
                .build()
                .unwrap(),
        )
    };
    assert!(explanation(no_snakes).contains("snakes were plain squares"));
    let mostly_fewer = |board: &Board| right(board) - i64::from(board.jumps().len() % 5 != 4);
    assert!(explanation(mostly_fewer).contains("just one roll too few"));
    let one_more = |board: &Board| right(board) + i64::from(right(board) >= 0);
    assert!(explanation(one_more).contains("one roll too many"));
}

#[test]
fn a_search_that_stays_when_a_jump_leads_nowhere_new_is_described() {
    let said = explanation(|board| {
        let mut rolls = vec![-1; board.size() as usize + 1];
        rolls[1] = 0;
        let mut queue = std::collections::VecDeque::from([1]);
        while let Some(square) = queue.pop_front() {
            for landing in square + 1..rolls.len().min(square + 7) {
                let jump = board.jumps().iter().find(|it| it.start().number() == landing as u64);
                let end = jump.map_or(landing, |jump| jump.end().number() as usize);
                let next = if rolls[end] < 0 { end } else { landing };
                if rolls[next] < 0 {
                    rolls[next] = rolls[square] + 1;
                    queue.push_back(next);
                }
            }
        }
        rolls[rolls.len() - 1]
    });
    assert!(said.contains("stays on a jump's start when the jump's end has been seen"), "{said}");
}

#[test]
fn a_fault_that_only_misses_routes_is_not_taken_for_one_that_invents_some() {
    let chains = CHAINS_BY_INPUT_ORDER;
    let never_too_low = |board: &Board| match (chains.run(board).unwrap().rolls(), right(board)) {
        (None, _) | (_, -1) => -1,
        (rolls, fewest) => printed(rolls).max(fewest),
    };
    let report = examine(Judge::LEETCODE, |board| (never_too_low(board), 0.01));
    let failure = report.failure().unwrap();
    assert!(!failure.explanation.as_ref().unwrap().contains(chains.name()), "{report:?}");
}

#[test]
fn giving_up_on_long_routes_is_not_taken_for_a_wrong_mark() {
    let said = explanation(|board| match right(board) {
        rolls if rolls > board.size() as i64 / 2 => -1,
        rolls => rolls,
    });
    assert!(said.contains("gives up too soon") && !said.contains("known mistake"), "{said}");
}

#[test]
fn one_answer_for_every_board_is_pointed_out() {
    assert!(explanation(|_| -1).contains("and gave no other number"));
}

#[test]
fn a_feature_that_only_keeps_company_with_the_cause_is_not_blamed() {
    // Crowded boards have nearly every feature.
    let said = explanation(|board| match board.jumps().len() {
        0..12 => right(board),
        count => right(board) + 2 + count as i64 % 3,
    });
    assert!(!said.contains("only on those where"), "{said}");
}

#[test]
fn one_of_two_faults_is_described_but_not_matched() {
    let with_two_faults = |board: &Board| {
        if board.size() > 100 && board.jumps().len() % 3 == 1 {
            right(board) + 3
        } else {
            printed(CHAINS_JUMPS.run(board).unwrap().rolls())
        }
    };
    let report = examine(Judge::LEETCODE, |board| (with_two_faults(board), 0.01));
    let failure = report.failure().unwrap();
    let said = failure.explanation.as_ref().unwrap();
    assert!(said.contains("chains-jumps") && said.contains("second fault"), "{said}");
    assert!(failure.matches.is_empty());
}

#[test]
fn a_fault_with_no_reason_is_given_none() {
    for salt in 0..6 {
        let by_whim = |board: &Board| {
            let mix = |sum: u64, jump: &ladders::Jump| {
                let seed = sum ^ jump.start().number() ^ jump.end().number() << 20;
                seed.wrapping_mul(0x9e37_79b9_7f4a_7c15).rotate_left(23)
            };
            let whim = board.jumps().iter().fold(board.size() * 77 + salt, mix);
            let whim = whim.wrapping_mul(0x9e37_79b9_7f4a_7c15) >> 40;
            right(board) + [0, 0, 0, 0, 0, 1, -1][(whim % 7) as usize]
        };
        let said = explanation(by_whim);
        assert!(!said.contains("only on those") && !said.contains("It answers"), "{said}");
    }
}

#[test]
fn growth_tells_linear_from_quadratic() {
    for (power, words) in
        [(1, "grows like n², the usual best"), (2, "grows like n⁴; n² is possible")]
    {
        let cost = |board: &Board| 0.02 + (board.size() as f64 / 6400.0).powi(power) / 10.0;
        let report = examine(Judge::LEETCODE, |board| (right(board), cost(board)));
        let Outcome::Pass(pass) = report.outcome else { panic!("{report:?}") };
        assert_eq!(pass.growth.unwrap().time, Some(f64::from(power)));
        assert!(pass.cost.unwrap().contains(words));
    }
}

#[test]
fn outgrowing_a_cache_is_not_called_quadratic() {
    let cost =
        |squares: f64| 0.02 + squares / 400_000.0 * if squares > 10_000.0 { 4.0 } else { 1.0 };
    let report = examine(Judge::LEETCODE, |board| (right(board), cost(board.size() as f64)));
    let Outcome::Pass(pass) = report.outcome else { panic!("{report:?}") };
    assert_eq!(pass.growth.unwrap().time, Some(1.0));
}

#[test]
fn the_hint_on_quadratic_time_fits_a_depth_first_search() {
    let cost = |board: &Board| 0.02 + (board.size() as f64 / 6400.0).powi(2) / 10.0;
    let report = examine(Judge::LEETCODE, |board| (right(board), cost(board)));
    let Outcome::Pass(pass) = report.outcome else { panic!("{report:?}") };
    let hint = pass.cost.unwrap();
    assert!(hint.contains("depth-first") && hint.contains("search breadth first"), "{hint}");
}

#[test]
fn a_size_beyond_the_judge_decides_nothing() {
    let fixed_arrays = |board: &Board| (if board.size() > 400 { 0 } else { right(board) }, 0.01);
    assert_eq!(examine(Judge::LEETCODE, fixed_arrays).verdict, Verdict::Accepted);
}

#[test]
fn a_time_limit_out_of_range_is_refused() {
    for seconds in [0.0, 3601.0, f64::NAN] {
        let settings = Settings { time_limit: Some(seconds), ..Settings::default() };
        let error = Check::new(Submission::of_function("snakesAndLadders"), settings).step().err();
        assert!(error.unwrap().to_string().contains("from 0.01 to 3600 seconds"));
    }
}

#[test]
fn a_few_passes_over_a_table_are_not_enough() {
    for (judge, passes) in [(Judge::BAEKJOON, 2), (Judge::LEETCODE, 4)] {
        let table = |board: &Board| {
            let mut rolls = vec![1000; board.size() as usize + 1];
            rolls[1] = 0;
            for from in (0..passes).flat_map(|_| 1..board.size()) {
                for landing in from + 1..=board.size().min(from + 6) {
                    let jump = board.jumps().iter().find(|jump| jump.from.number() == landing);
                    let rest = jump.map_or(landing, |jump| jump.to.number()) as usize;
                    rolls[rest] = rolls[rest].min(rolls[from as usize] + 1);
                }
            }
            (Some(rolls[board.size() as usize]).filter(|&it| it < 1000).unwrap_or(-1), 0.001)
        };
        assert_eq!(examine(judge, table).verdict, Verdict::WrongAnswer, "{judge}");
    }
}
