//! A slow, plainly right oracle that shares no code with the library, and boards to try it on.

#![allow(dead_code, reason = "each test file uses its own part")]

pub mod house;

use std::collections::BTreeSet;

use ladders::{Board, Die, JumpRule, Overshoot, Route, Rules, Square, Step};
use proptest::prelude::*;
use proptest::test_runner::{Config, RngSeed};

pub fn seeded(cases: u32) -> Config {
    Config { cases, rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..Config::default() }
}

fn ends_from(board: &Board, square: u64) -> Vec<u64> {
    let here = board.jumps().iter().filter(|jump| jump.start().number() == square);
    here.map(|jump| jump.end().number()).collect()
}

fn is_optional(board: &Board) -> bool {
    board.rules().jumps() == JumpRule::Optional
}

/// Where a roll lands, walked one pip at a time. `None` if nothing moves.
pub fn landing(board: &Board, from: u64, roll: u32) -> Option<u64> {
    let enter = board.rules().enter();
    if roll == 0 || from == board.start().number() && !enter.is_empty() && !enter.contains(&roll) {
        return None;
    }
    let (mut at, mut turned) = (from, false);
    for _ in 0..roll {
        if at == board.size() && !turned {
            match board.rules().overshoot() {
                Overshoot::Win => return Some(at),
                Overshoot::Bounce => turned = true,
                _ => return None,
            }
        }
        at = if turned { at.saturating_sub(1) } else { at + 1 };
    }
    Some(at)
}

/// Where a token that lands on `square` can rest.
pub fn rests(board: &Board, square: u64) -> BTreeSet<u64> {
    let mut squares = BTreeSet::from([square]);
    loop {
        let step = |&at: &u64| {
            let mut ends = ends_from(board, at);
            if ends.is_empty() || is_optional(board) {
                ends.push(at);
            }
            ends
        };
        let next: BTreeSet<u64> = squares.iter().flat_map(step).collect();
        if !board.rules().chain() || next == squares {
            return next;
        }
        squares = next;
    }
}

/// Where a token can be before the first roll.
pub fn openings(board: &Board) -> BTreeSet<u64> {
    let start = board.start().number();
    if is_optional(board) && board.rules().chain() { rests(board, start) } else { [start].into() }
}

/// Where a token on `from` can be after `roll`.
pub fn moves(board: &Board, from: u64, roll: u32) -> BTreeSet<u64> {
    landing(board, from, roll).map_or([from].into(), |square| rests(board, square))
}

/// Grows the set of squares within reach by a roll at a time, until it holds the goal or stalls.
pub fn fewest_rolls(board: &Board) -> Option<u64> {
    let mut within_reach = openings(board);
    for rolls in 0.. {
        if within_reach.contains(&board.goal().number()) {
            return Some(rolls);
        }
        let before = within_reach.clone();
        for &from in &before {
            for (roll, _) in board.rules().die().faces() {
                within_reach.extend(moves(board, from, roll));
            }
        }
        if within_reach == before {
            break;
        }
    }
    None
}

/// Panics unless `route` is a legal game that ends on the goal.
pub fn assert_wins(board: &Board, route: &Route) {
    let mut at = board.start().number();
    let mut may_jump = is_optional(board) && board.rules().chain();
    let must_jump =
        |at, may_jump| may_jump && !is_optional(board) && !ends_from(board, at).is_empty();
    for &step in route.steps() {
        if let Step::Roll { roll, times, .. } = step {
            assert!(times > 0 && board.rules().die().faces().any(|face| face.0 == roll), "{route}");
            for _ in 0..times {
                assert!(!must_jump(at, may_jump), "skips the forced jump from {at}:\n{route}");
                assert_ne!(Square::new(at), board.goal(), "rolls on after winning:\n{route}");
                at = landing(board, at, roll).expect("a shortest route wastes no roll");
                may_jump = true;
            }
        } else {
            assert!(may_jump && ends_from(board, at).contains(&step.end().number()), "{route}");
            (at, may_jump) = (step.end().number(), board.rules().chain());
        }
        assert_eq!(step.end().number(), at, "{route}");
    }
    assert!(!must_jump(at, may_jump) && at == board.goal().number(), "does not win:\n{route}");
}

/// One of the four jump rules, with everything else at its default.
pub fn jump_rules() -> impl Strategy<Value = Rules> {
    (prop::sample::select(&[JumpRule::Forced, JumpRule::Optional][..]), any::<bool>())
        .prop_map(|(jumps, chain)| Rules::default().with_jumps(jumps).with_chain(chain))
}

pub fn any_rules() -> impl Strategy<Value = Rules> {
    let dice =
        ["d1", "d2", "d2", "d3", "d3", "d4", "d6", "d6", "d11", "2d3", "1,3", "0,1,2:3", "2,5:2"];
    let die = prop::sample::select(dice.map(|die| die.parse::<Die>().unwrap()).to_vec());
    let overshoot = prop::sample::select(&[Overshoot::Stay, Overshoot::Win, Overshoot::Bounce][..]);
    let some_faces = || prop_oneof![2 => Just(0u32), 1 => any::<u32>()];
    (jump_rules(), die, overshoot, some_faces(), some_faces()).prop_map(
        |(rules, die, overshoot, enter, again)| {
            let chosen = |mask: u32| {
                die.faces().map(|face| face.0).filter(move |roll| mask >> roll & 1 == 1)
            };
            rules
                .with_enter(chosen(enter))
                .with_again(chosen(again))
                .with_overshoot(overshoot)
                .with_die(die.clone())
        },
    )
}

/// Boards from empty to crowded enough for walls, loops and snakes that help.
pub fn boards(
    most_squares: u64,
    rules: impl Strategy<Value = Rules>,
) -> impl Strategy<Value = Board> {
    (1..=most_squares, 1..=6u64, rules).prop_flat_map(|(size, thinning, rules)| {
        let jumps =
            prop::collection::vec((0..=size, 0..=size, 0..8u8), 0..=(2 * size / thinning) as usize);
        let start = prop_oneof![3 => 0..=1u64, 1 => 0..=size];
        let goal = prop_oneof![3 => Just(size), 1 => 0..=size];
        (jumps, start, goal).prop_map(move |(jumps, start, goal)| {
            // Runs of neighbouring starts make walls, and short jumps keep the answer long.
            let jumps = jumps.into_iter().flat_map(|(from, to, style)| match style {
                0 => (from..=size.min(from + to % 7)).map(|from| (from, to)).collect(),
                1..=4 => vec![(from, (from + to % 13).saturating_sub(6).min(size))],
                _ => vec![(from, to)],
            });
            let builder = Board::builder(size).start(start).goal(goal).rules(rules.clone());
            let mut jumps: Vec<(u64, u64)> = jumps.collect();
            loop {
                match builder.clone().jumps(jumps.iter().copied()).build() {
                    Ok(board) => return board,
                    Err(error) => {
                        let at_fault =
                            jumps.iter().position(|jump| jump.0 == error.squares()[0].number());
                        jumps.remove(at_fault.unwrap());
                    }
                }
            }
        })
    })
}
