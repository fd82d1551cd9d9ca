//! The cost that a trace states for each method and judge, against the moves that it counts.

use ladders::judges::form::Sizes;
use ladders::judges::limits::{Promise, Quantity};
use ladders::learn::Method;
use ladders::{Board, Format, Judge};

type Jumps = Vec<(u64, u64)>;

/// Snakes every `step` squares, each of which ends just short of the one below it.
fn staircase(size: u64, step: u64) -> impl Iterator<Item = (u64, u64)> {
    (2..size / step).map(move |stair| (stair * step, (stair - 1) * step - 1))
}

/// The worst boards that we know, with a jump every `step` squares or so.
fn hard_boards(size: u64, step: u64) -> [Jumps; 4] {
    let links = size / step;
    let chain = (1..links).map(|link| (7 * link, 7 * link + 7));
    [
        vec![(3, 5)],
        // The way to most squares is from the top, so a table learns one stair a pass.
        staircase(size, step).chain([(2, size / step * step - step - 2)]).collect(),
        // The way from most squares is to the bottom, so a recursion does.
        staircase(size, step).chain([(step + 1, size - 1)]).collect(),
        // Each link of a chain of free jumps starts a better wave along the same track.
        chain.chain((1..links).map(|link| (7 * link, 8 * links + link))).collect(),
    ]
}

/// The most moves that `method` tries on those of the boards that the judge allows.
fn most_work(method: Method, format: Format, size: u64, step: u64) -> f64 {
    let (judge, form) = (format.judge().unwrap(), format.judge_form().unwrap());
    let is_allowed = |jumps: &Jumps| {
        !form.limits.has(Promise::JumpsGoUp) || jumps.iter().all(|(from, to)| from < to)
    };
    let builder = Board::builder(size).start(form.start).rules(judge.rules());
    // Forced jumps cannot share a start, so the last board is built only where they are optional.
    let boards = hard_boards(size, step).into_iter().filter(is_allowed);
    let boards = boards.filter_map(|jumps| builder.clone().jumps(jumps).build().ok());
    boards.map(|board| method.run(&board).unwrap().work()).max().unwrap() as f64
}

fn stated_time(method: Method, format: Format) -> String {
    let trace = method.trace(&Board::builder(9).build().unwrap()).unwrap().in_terms_of(format);
    let text = trace.to_string();
    text.split_once("so the time is O(").unwrap().1.split_once(").").unwrap().0.to_owned()
}

/// The powers of the squares, as the jumps grow with them and as they do not.
fn powers(time: &str) -> (f64, Option<f64>) {
    match time {
        "N" | "n²" | "N·M" | "N + M" | "w" => (1.0, Some(1.0)),
        // The moves that are counted leave out the heap's own work.
        "N log N" | "n² log n" | "N·M log(N·M)" | "N log N + M" | "w log w" => (1.0, Some(1.0)),
        "N²" | "n⁴" | "(N·M)²" | "N·(N + M)" => (2.0, None),
        "w·p" => (2.0, Some(1.0)),
        _ => panic!("O({time}) is not known here"),
    }
}

#[test]
fn each_stated_time_is_how_the_moves_grow_on_the_worst_board() {
    for &format in Judge::ALL.iter().flat_map(|judge| judge.formats()) {
        let form = format.judge_form().unwrap();
        for &method in Method::ALL {
            let time = stated_time(method, format);
            if let Sizes::Fixed(_) = form.sizes {
                assert_eq!(time, "1", "{method} on {format}");
                continue;
            }
            let small = most_work(method, format, 2500, 20);
            let power = |step| (most_work(method, format, 10_000, step) / small).log(4.0);
            let (with_more_jumps, with_the_same) = powers(&time);
            let said = format!("{method} on {format} is said to be O({time})");
            assert!((power(20) - with_more_jumps).abs() < 0.2, "{said}: {}", power(20));
            // Where the jumps are few, a cost in the squares alone would overstate it.
            if form.limits.range(Quantity::Jumps).is_some_and(|jumps| *jumps.end() < 100) {
                assert_eq!(with_the_same, Some(power(80).round()), "{said}");
            }
        }
    }
}

#[test]
fn up_and_down_is_said_to_need_more_than_a_textbook_method() {
    let trace = Method::BFS.trace(&Board::builder(9).build().unwrap()).unwrap();
    let text = trace.in_terms_of(Judge::UPANDDOWN.formats()[0]).to_string();
    assert!(text.contains("O(w). That is too slow") && text.contains("O(p log p)"), "{text}");
}
