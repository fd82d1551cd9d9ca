//! Generated boards, held against the strict readers and the slow oracle.

use std::collections::BTreeSet;

use ladders::generate::{Case, Generator, Shape};
use ladders::learn::Mistake;
use ladders::{Board, Judge, Overrides, Reader};

use crate::common;

/// The text must be within the judge's limits, and mean the same boards.
fn assert_lawful(generator: &Generator, judge: Judge, cases: &[Case]) {
    let text = generator.input(cases);
    let reader = Reader::new().format(judge.formats()[0]).strict(true);
    let read: Result<Vec<Board>, _> = reader.read(text.as_bytes()).and_then(Iterator::collect);
    let read = read.unwrap_or_else(|error| panic!("{judge}: {error}\n{text}"));
    assert!(read.iter().eq(cases.iter().map(Case::board)), "{judge}:\n{text}");
}

fn answer(mistake: Mistake, judge: Judge, case: &Case) -> Option<u64> {
    if mistake.applies_to(case.board(), Some(judge)) {
        mistake.run(case.board()).unwrap().rolls()
    } else {
        case.rolls()
    }
}

fn shaped(judge: Judge, shape: &str, size: u64) -> impl Iterator<Item = Case> {
    let shape: Shape = shape.parse().unwrap();
    (0..40).flat_map(move |seed| Generator::new(judge, seed).cases(shape, Some(size), 1).unwrap())
}

#[test]
fn hunts_stay_within_the_limits_and_have_the_right_answers() {
    for (&judge, seed) in Judge::ALL.iter().zip(0..) {
        let generator = Generator::new(judge, seed);
        let cases: Vec<Case> = generator.hunt().take(600).collect();
        for input in cases.chunks(generator.cases_per_input()) {
            assert_lawful(&generator, judge, input);
        }
        for case in cases.iter().filter(|case| case.board().size() <= 100).step_by(3) {
            assert_eq!(case.rolls(), common::fewest_rolls(case.board()), "{case:?}");
        }
    }
}

#[test]
fn every_shape_can_be_made_at_every_small_size() {
    for &judge in Judge::ALL {
        for size in (0..=16).chain([30, 100]) {
            let generator = Generator::new(judge, size);
            let made = Shape::ALL.iter().flat_map(|&shape| generator.cases(shape, Some(size), 1));
            made.for_each(|cases| assert_lawful(&generator, judge, &cases));
        }
    }
}

#[test]
fn the_largest_inputs_reach_the_limits() {
    let limits =
        [(Judge::LUDO, 1_000_000), (Judge::SPOJ, 10_000), (Judge::UPANDDOWN, 1_000_000_000)];
    for (judge, size) in limits {
        let generator = Generator::new(judge, 1);
        let inputs: Vec<Vec<Case>> = generator.largest().collect();
        inputs.iter().for_each(|input| assert_lawful(&generator, judge, input));
        assert_eq!(inputs[0].len(), generator.cases_per_input());
        let heaviest = &inputs.last().unwrap()[0];
        assert_eq!(heaviest.board().size(), size);
        assert!(judge != Judge::LUDO || heaviest.jumps().len() == 1_000_000);
    }
}

#[test]
fn shapes_live_up_to_their_names() {
    let walls: Vec<Case> = shaped(Judge::HACKERRANK, "wall", 100).collect();
    assert!((5..35).contains(&walls.iter().filter(|case| case.rolls().is_none()).count()));
    assert!(shaped(Judge::LEETCODE, "detour", 400).all(|case| case.rolls() > Some(390)));
    assert!(shaped(Judge::LEETCODE, "plain", 400).all(|case| case.jumps().is_empty()));
    for judge in [Judge::LUDO, Judge::LEETCODE, Judge::BAEKJOON, Judge::SPOJ] {
        let slides = |case: &Case| {
            case.board().solve().unwrap().is_some_and(|route| route.to_string().contains("snake"))
        };
        assert!(shaped(judge, "helpful-snake", 100).filter(slides).count() > 25, "{judge}");
    }
    let oddities: BTreeSet<_> =
        shaped(Judge::CODE360, "odd", 25).flat_map(|case| case.oddity()).collect();
    assert_eq!(oddities.len(), 3);
    assert!(shaped(Judge::LUDO, "dense", 30).all(|case| !case.jumps().is_sorted()));
}

#[test]
fn every_square_becomes_the_end_of_a_jump() {
    let generator = Generator::new(Judge::LEETCODE, 1);
    let swept = generator.hunt().take(7000).filter(|case| case.origin() == "sweep");
    let full = swept.filter(|case| case.board().size() == 400);
    let ends: BTreeSet<u64> =
        full.flat_map(|case| case.jumps().to_vec()).map(|jump| jump.end().number()).collect();
    assert!(ends.into_iter().eq(1..=400));
}

/// Users keep seeds in their scripts. If this changes, so do their tests.
#[test]
fn a_seed_always_gives_the_same_bytes() {
    let fingerprint = |judge: &Judge| {
        let generator = Generator::new(*judge, 7);
        let shapes = Shape::ALL.iter().take_while(|shape| shape.name() != "largest");
        let text: String = shapes
            .map(|&shape| generator.input(&generator.cases(shape, None, 1).unwrap()))
            .collect();
        let fnv = |hash: u32, byte| (hash ^ u32::from(byte)).wrapping_mul(0x0100_0193);
        format!("{judge} {:08x}\n", text.bytes().fold(0x811c_9dc5, fnv))
    };
    insta::assert_snapshot!(Judge::ALL.iter().map(fingerprint).collect::<String>());
}

#[test]
fn a_suite_defeats_every_mistake_that_the_limits_leave_room_for() {
    let mut undefeated = String::new();
    for &judge in Judge::ALL {
        let for_seed = |seed| {
            let generator = Generator::new(judge, seed);
            let tests = generator.suite().filter(|(name, _)| name != "large");
            let tests: Vec<_> =
                tests.inspect(|test| assert_lawful(&generator, judge, &test.1)).collect();
            let cases = || tests.iter().flat_map(|test| &test.1);
            let survives = |mistake: &&Mistake| {
                let name = format!("mistake-{mistake}");
                let mut aimed = tests.iter().filter(|test| test.0 == name).flat_map(|test| &test.1);
                // With no route, a search that runs away gives no answer either.
                let runs_away =
                    |case: &Case| mistake.run(case.board()).unwrap().work() > 50_000_000;
                cases().any(|case| mistake.applies_to(case.board(), Some(judge)))
                    && !aimed.any(|case| {
                        answer(**mistake, judge, case) != case.rolls() || runs_away(case)
                    })
            };
            Mistake::TAUGHT
                .iter()
                .filter(survives)
                .map(|mistake| mistake.name())
                .collect::<Vec<_>>()
        };
        let survivors = for_seed(1);
        assert_eq!(for_seed(2), survivors, "{judge}");
        undefeated += &format!("{judge}: {survivors:?}\n");
    }
    insta::assert_snapshot!(undefeated);
}

#[test]
fn mistakes_are_caught_and_shrunk_within_the_limits() {
    for judge in [Judge::LEETCODE, Judge::LUDO, Judge::HACKERRANK, Judge::SPOJ] {
        let generator = Generator::new(judge, 3);
        let opening: Vec<Case> = generator.hunt().take(80).collect();
        let mut caught = 0;
        for &mistake in Mistake::TAUGHT.iter().filter(|one| !one.runs_away()) {
            let fails = |case: &Case| answer(mistake, judge, case) != case.rolls();
            let Some(found) = opening.iter().find(|case| fails(case)) else { continue };
            let shrunk = generator.shrink(vec![found.clone()], |cases| {
                assert_lawful(&generator, judge, cases);
                Some(fails(&cases[0]))
            });
            assert!(fails(&shrunk[0]) && shrunk[0].jumps().len() <= found.jumps().len());
            caught += 1;
        }
        assert!(caught >= 7, "{judge}: {caught}");
    }
}

#[test]
fn shrinking_drops_boards_jumps_and_squares() {
    let generator = Generator::new(Judge::UPANDDOWN, 1);
    let input = generator.largest().next().unwrap();
    let has_snake = |case: &Case| case.jumps().iter().any(|jump| !jump.is_ladder());
    let shrunk = generator.shrink(input.clone(), |cases| Some(cases.iter().any(has_snake)));
    assert_eq!((shrunk.len(), shrunk[0].board().size(), shrunk[0].jumps().len()), (1, 3, 1));
    assert_eq!(generator.shrink(input.clone(), |_| None), input);
}

#[test]
fn no_board_is_one_that_its_statement_rules_out() {
    let hunt = |judge| Generator::new(judge, 5).hunt().take(1500).collect::<Vec<_>>();
    assert!(hunt(Judge::GFG).iter().all(|case| case.rolls().is_some()));
    let jumps =
        |judge| hunt(judge).iter().flat_map(|case| case.jumps().to_vec()).collect::<Vec<_>>();
    assert!(jumps(Judge::SPOJ).iter().all(|jump| jump.start().min(jump.end()).number() > 0));
    assert!(
        jumps(Judge::LINTCODE).iter().all(|jump| jump.is_ladder() && jump.start().number() > 1)
    );
}

#[test]
fn every_form_takes_a_teachers_own_rules() {
    let settings = [
        ("die", "d4"),
        ("die", "d8"),
        ("jumps", "optional"),
        ("chain", "true"),
        ("start", "0"),
        ("size", "49"),
    ];
    for &format in Judge::ALL.iter().flat_map(|judge| judge.formats()) {
        for (name, value) in settings {
            let mut overrides = Overrides::new();
            overrides.set(name, value).unwrap();
            let generator = Generator::for_format(format, &overrides, 1).unwrap();
            let shaped = Shape::ALL.iter().filter(|shape| shape.name() != "largest");
            for cases in shaped.flat_map(|&shape| generator.cases(shape, None, 1)) {
                let reader = Reader::new().format(format).overrides(overrides.clone());
                let board = reader.read_one(generator.input(&cases).as_bytes()).unwrap();
                assert_eq!(cases[0].rolls(), common::fewest_rolls(&board), "{format} {name}");
            }
        }
    }
}
