//! A wrong bound: on the squares, on the die's faces, or on the number of rolls.

use super::{ANOTHER_GAME, Applies, Example, FORCED, Flaw, Mistake, Spec, example};
use crate::learn::listing::BFS_LISTING;
use crate::learn::methods::bfs;
use crate::{Board, BoardBuilder, Die, Judge, Jump};

pub const START_OFF_BY_ONE: Mistake = Mistake(&Spec {
    name: "start-off-by-one",
    summary: "starts one square off",
    explanation: "In the printed game the token starts off the board, on 0, but most judges start \
        it on 1. One square makes the difference whenever the best route has no pip to \
        spare.",
    fix: "Check where this version starts, and whether your array counts from 0 or from 1.",
    example: example(Judge::LEETCODE, 16, &[(7, 16)]),
    applies: Applies::If(|board| board.start().0 <= 1 && board.size() > 0),
    listing: BFS_LISTING.edited(&[(0, "frontier = [the square next to the start]; rolls = 0")]),
    flaw: Flaw::Game(|board| board.to_builder().start(board.start().0.abs_diff(1))),
});

pub const CAPPED_DEPTH: Mistake = Mistake(&Spec {
    name: "capped-depth",
    summary: "gives up after as many rolls as an empty board takes",
    explanation: "Snakes that must be stepped around, or climbed out of, can make the best route \
        longer than on an empty board. Any cap below the number of squares turns some \
        long route into no route.",
    fix: "Drop the cap. Marking squares as visited already makes the search end.",
    example: example(Judge::LEETCODE, 25, &[(7, 2)]),
    applies: FORCED,
    listing: BFS_LISTING
        .edited(&[(1, "while the frontier is not empty and rolls <= squares / 6:")]),
    flaw: Flaw::Search(|graph, run| {
        let board = graph.board;
        let distance = board.goal().0.saturating_sub(board.start().0);
        bfs::search_within(graph, run, distance.div_ceil(board.rules().die().highest().into()))
    }),
});

pub const DEPTH_CAPPED_AT_N: Mistake = Mistake(&Spec {
    name: "depth-capped-at-n",
    summary: "gives up after n rolls on an n × n board",
    explanation: "The board has n × n squares, so even an empty one takes more than n rolls once \
        n is 7 or more.",
    fix: "Drop the cap. Marking squares as visited already makes the search end.",
    example: example(Judge::LEETCODE, 49, &[]),
    applies: Applies::ToUnchainedMatrix,
    listing: BFS_LISTING.edited(&[(1, "while the frontier is not empty and rolls <= n:")]),
    flaw: Flaw::Search(|graph, run| bfs::search_within(graph, run, graph.board.size().isqrt())),
});

pub const ZERO_FOR_NO_ROUTE: Mistake = Mistake(&Spec {
    name: "zero-for-no-route",
    summary: "answers 0 when there is no route",
    explanation: "The goal's entry in the table begins as 0 and is returned whether or not the \
        search reached it.",
    fix: "Begin the table at -1, or return -1 when the search ends without the goal.",
    example: example(Judge::LEETCODE, 9, &[(2, 1), (3, 1), (4, 1), (5, 1), (6, 1), (7, 1)]),
    applies: FORCED,
    listing: BFS_LISTING.edited(&[(8, "return 0")]),
    flaw: Flaw::Search(|graph, run| {
        let outcome = bfs::search(graph, run)?;
        Ok(if outcome.rolls().is_some() { outcome } else { run.bare_outcome(Some(0)) })
    }),
});

pub const FIVE_FACES: Mistake = Mistake(&Spec {
    name: "five-faces",
    summary: "never rolls a six",
    explanation: "The loop over the rolls stops one short, as `range(1, 6)` and `roll < 6` do. \
        Every route that needs the highest roll comes out longer.",
    fix: "Include the highest roll: `range(1, 7)`, or `roll <= 6`.",
    example: example(Judge::LEETCODE, 25, &[]),
    applies: Applies::If(|board| {
        let (rules, die) = (board.rules(), board.rules().die());
        die.has_no_gaps()
            && die.highest() > 1
            && rules.enter().is_empty()
            && rules.again().is_empty()
    }),
    listing: BFS_LISTING
        .edited(&[(4, "  for each square in the frontier and each roll but the highest:")]),
    flaw: Flaw::Game(|board| {
        with_die(board, Die::fair(board.rules().die().highest() - 1).unwrap_or_default())
    }),
});

const WRONG_END: Spec = Spec {
    explanation: "One square makes the difference whenever the best route has no pip to spare.",
    fix: "Check the numbers of the first and the last square against those of your array.",
    ..ANOTHER_GAME
};

pub const START_LATER: Mistake = Mistake(&Spec {
    name: "start-later",
    summary: "answers as if the token began one square further on",
    example: example(Judge::LEETCODE, 9, &[(8, 9)]),
    flaw: Flaw::Game(|board| board.to_builder().start(board.start().0 + 1)),
    ..WRONG_END
});

pub const GOAL_EARLIER: Mistake = Mistake(&Spec {
    name: "goal-earlier",
    summary: "answers as if the goal were one square earlier",
    example: example(Judge::LEETCODE, 16, &[(4, 9)]),
    flaw: Flaw::Game(|board| with_goal(board, board.goal().0.saturating_sub(1))),
    ..WRONG_END
});

pub const GOAL_LATER: Mistake = Mistake(&Spec {
    name: "goal-later",
    summary: "answers as if the goal were one square later",
    example: example(Judge::LEETCODE, 25, &[]),
    flaw: Flaw::Game(|board| with_goal(board, board.goal().0 + 1)),
    ..WRONG_END
});

const WRONG_DIE: Spec = Spec {
    explanation: "The loop over the rolls does not run over the die's own faces.",
    fix: "Try each face of the die, from the lowest to the highest.",
    ..ANOTHER_GAME
};

pub const SIX_FACES: Mistake = Mistake(&Spec {
    name: "six-faces",
    summary: "answers as if the die had the usual six faces",
    example: Example { faces: 4, ..example(Judge::UPANDDOWN, 6, &[(2, 1)]) },
    applies: Applies::If(|board| *board.rules().die() != Die::default()),
    flaw: Flaw::Game(|board| with_die(board, Die::default())),
    ..WRONG_DIE
});

pub const EXTRA_FACE: Mistake = Mistake(&Spec {
    name: "extra-face",
    summary: "answers as if the die had one face more",
    example: example(Judge::LEETCODE, 36, &[]),
    flaw: Flaw::Game(|board| with_faces(board, 1, board.rules().die().highest() + 1)),
    ..WRONG_DIE
});

pub const NO_ONES: Mistake = Mistake(&Spec {
    name: "no-ones",
    summary: "answers as if the die could not roll a 1",
    example: example(Judge::LEETCODE, 9, &[(2, 9)]),
    flaw: Flaw::Game(|board| with_faces(board, 2, board.rules().die().highest())),
    ..WRONG_DIE
});

fn with_goal(board: &Board, goal: u64) -> BoardBuilder {
    let jumps = board.listed_jumps().iter().filter(|jump| jump.from.0 < goal);
    let jumps = jumps.map(|jump| Jump::new(jump.from, jump.to.0.min(goal)));
    Board::builder(goal).start(board.start()).rules(board.rules().clone()).jumps(jumps)
}

fn with_die(board: &Board, die: Die) -> BoardBuilder {
    board.to_builder().rules(board.rules().clone().with_die(die))
}

fn with_faces(board: &Board, lowest: u32, highest: u32) -> BoardBuilder {
    let die = Die::weighted((lowest..=highest.min(100)).map(|face| (face, 1)));
    with_die(board, die.unwrap_or_else(|_| board.rules().die().clone()))
}
