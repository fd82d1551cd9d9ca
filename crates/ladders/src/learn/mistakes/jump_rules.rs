//! Right searches under the wrong rule for jumps.

use std::collections::{BTreeMap, HashMap};

use super::{Applies, FORCED, Flaw, Mistake, Spec, example};
use crate::learn::graph::ChainEnds;
use crate::learn::listing::BFS_LISTING;
use crate::{Board, BoardBuilder, Judge, Jump, JumpRule};

pub const CHAINS_JUMPS: Mistake = Mistake(&Spec {
    name: "chains-jumps",
    summary: "follows a chain of jumps where one jump is the rule",
    explanation: "Here a roll takes at most one jump. A token that a jump carries to the start of \
        another rests there, and rolls on from there.",
    fix: "Look up the jump once, with `if` rather than `while`.",
    example: example(Judge::LEETCODE, 16, &[(2, 9), (9, 16)]),
    applies: Applies::If(|board| !board.rules().chain()),
    listing: BFS_LISTING
        .edited(&[(5, "    end = where that roll lands; while end has a jump: follow it")]),
    flaw: Flaw::Game(|board| {
        if board.rules().is_forced() {
            with_chains_resolved(board, board.jumps())
        } else {
            board.to_builder().rules(board.rules().clone().with_chain(true))
        }
    }),
});

pub const STOPS_CHAINS: Mistake = Mistake(&Spec {
    name: "stops-chains",
    summary: "takes one jump a roll where jumps chain",
    explanation: "Here a jump that ends on the start of another goes on, at no cost. Stopping \
        after the first misses the rest of the chain.",
    fix: "Keep following jumps from each square that a jump reaches, with a mark against \
        loops.",
    example: example(Judge::LUDO, 16, &[(2, 9), (9, 16)]),
    applies: Applies::If(|board| board.rules().chain()),
    listing: BFS_LISTING.edited(&[
        (2, "  take no further jumps"),
        (5, "    end = where that roll lands, or the end of one jump from there"),
    ]),
    flaw: Flaw::Game(|board| board.to_builder().rules(board.rules().clone().with_chain(false))),
});

pub const SKIPS_FORCED_JUMPS: Mistake = Mistake(&Spec {
    name: "skips-forced-jumps",
    summary: "treats forced jumps as optional",
    explanation: "A token that lands on a jump must take it. It cannot rest on the head of a \
        snake, so a row of snakes as long as the die is a wall.",
    fix: "When a roll lands on a jump, go on only from its end, and not from its start.",
    example: example(Judge::LEETCODE, 16, &[(7, 2), (10, 3), (11, 4), (12, 5)]),
    applies: FORCED,
    listing: BFS_LISTING
        .edited(&[(5, "    end = where that roll lands, and also the end of its jump")]),
    flaw: Flaw::Game(|board| {
        let builder = if board.rules().chain() {
            with_chains_resolved(board, board.jumps())
        } else {
            board.to_builder()
        };
        builder.rules(board.rules().clone().with_jumps(JumpRule::Optional).with_chain(false))
    }),
});

pub const FORCES_OPTIONAL_JUMPS: Mistake = Mistake(&Spec {
    name: "forces-optional-jumps",
    summary: "treats optional jumps as forced",
    explanation: "Here the player may stay on a square instead of taking its jump. Always taking \
        it drags the token down snakes that it could have ignored.",
    fix: "Go on from the square that the roll lands on, and from the ends of its jumps as well.",
    example: example(Judge::LUDO, 13, &[(7, 2)]),
    applies: Applies::If(|board| !board.rules().is_forced()),
    listing: BFS_LISTING.edited(&[
        (2, "  take no jump by choice"),
        (5, "    end = where that roll lands; if it has a jump, take it"),
    ]),
    flaw: Flaw::Game(|board| {
        let jumps = one_jump_a_square(board);
        let builder = if board.rules().chain() {
            with_chains_resolved(board, &jumps)
        } else {
            board.to_builder().jumps(jumps)
        };
        builder.rules(board.rules().clone().with_jumps(JumpRule::Forced).with_chain(false))
    }),
});

pub const ONE_CONNECTION: Mistake = Mistake(&Spec {
    name: "one-connection",
    summary: "keeps one connection for each square",
    explanation: "A square may offer several connections, and an array with one slot for each \
        square keeps only the last. Even keeping the longest is wrong, since a shorter \
        one may lead to a better chain.",
    fix: "Keep a list of connections for each square, and try them all.",
    example: example(Judge::LUDO, 20, &[(2, 9), (2, 10), (9, 20)]),
    applies: Applies::If(|board| !board.rules().is_forced()),
    listing: BFS_LISTING
        .edited(&[(2, "  add the end of the last connection of each square to the frontier")]),
    flaw: Flaw::Game(|board| board.to_builder().jumps(one_jump_a_square(board))),
});

pub const BOTH_WAYS: Mistake = Mistake(&Spec {
    name: "both-ways",
    summary: "takes connections in both directions",
    explanation: "A connection leads from its first square to its second only. Stored as an \
        undirected edge, every snake becomes a ladder too.",
    fix: "Add each connection to the list of its start, and not to the list of its end.",
    example: example(Judge::LUDO, 16, &[(16, 2)]),
    applies: Applies::If(|board| !board.rules().is_forced()),
    listing: BFS_LISTING.edited(&[(2, "  add the other end of each connection to the frontier")]),
    flaw: Flaw::Game(|board| {
        let both = board.jumps().iter().flat_map(|&jump| [jump, Jump::new(jump.to, jump.from)]);
        board.to_builder().jumps(both)
    }),
});

pub const CHAINS_BY_INPUT_ORDER: Mistake = Mistake(&Spec {
    name: "chains-by-input-order",
    summary: "chains a jump onto one that was listed earlier",
    explanation: "A jump is stored as leading to wherever its end leads so far. So it goes on \
        through a jump that came earlier in the input and stops at one that comes later: the \
        same board gives different answers in another order.",
    fix: "Store the end itself: to[start] = end.",
    example: example(Judge::GFG, 30, &[(9, 29), (13, 9), (2, 13)]),
    applies: FORCED,
    listing: BFS_LISTING.edited(&[(
        5,
        "    end = to[where that roll lands], with to[a] = to[b] for each jump read",
    )]),
    flaw: Flaw::Game(|board| {
        let mut ends = HashMap::new();
        let stored = board.listed_jumps().iter().map(|&Jump { from, to }| {
            let end = ends.get(&to).copied().unwrap_or(to);
            ends.insert(from, end);
            Jump::new(from, end)
        });
        let once = board.rules().clone().with_chain(false);
        board.to_builder().jumps(stored).rules(once)
    }),
});

/// The jump from each square that is listed last, in order of their starts.
fn one_jump_a_square(board: &Board) -> Vec<Jump> {
    let last: BTreeMap<_, _> = board.listed_jumps().iter().map(|&jump| (jump.from, jump)).collect();
    last.into_values().collect()
}

/// Each of `jumps` led straight to the end of its chain.
fn with_chains_resolved(board: &Board, jumps: &[Jump]) -> BoardBuilder {
    let mut ends = ChainEnds::new(jumps, |_| true);
    board.to_builder().jumps(jumps.iter().map(|jump| Jump::new(jump.from, ends.after(jump.to))))
}
