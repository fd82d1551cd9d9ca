//! Odds against a slow oracle, closed forms and published figures; and boards made to order.

mod common;

use std::collections::BTreeSet;

use ladders::design::{Design, Order};
use ladders::odds::{Odds, Unit, visits};
use ladders::{Board, ErrorKind, Jump, JumpRule};
use proptest::prelude::*;

fn board(file: &str) -> Board {
    file.replace("; ", "\n").parse().unwrap()
}

fn odds(file: &str) -> Odds {
    Odds::new(&board(file)).unwrap()
}

#[track_caller]
fn assert_near(got: f64, wanted: f64, within: f64) {
    assert!((got - wanted).abs() <= within * wanted.abs() + 1e-13, "{got} is not {wanted}");
}

/// The leading digits of each side are enough, and fit an `f64` however long the fraction is.
fn exact_mean(odds: &Odds) -> f64 {
    let fraction = odds.exact_mean().unwrap().unwrap().to_string();
    let (top, bottom) = fraction.split_once('/').unwrap();
    let leading = |digits: &str| format!("0.{digits}").parse::<f64>().unwrap();
    leading(top) / leading(bottom) * 10f64.powi(top.len() as i32 - bottom.len() as i32)
}

/// For each square, each roll's chance, whether it gives another go, and where it may end.
type Moves = Vec<Vec<(f64, bool, Vec<usize>)>>;

fn all_moves(board: &Board) -> Moves {
    let (die, again) = (board.rules().die(), board.rules().again());
    let of_face = |from, (roll, weight): (u32, u64)| {
        let ends = common::moves(board, from, roll).into_iter().map(|to| to as usize).collect();
        (weight as f64 / die.total_weight() as f64, again.contains(&roll), ends)
    };
    (0..=board.size()).map(|from| die.faces().map(|face| of_face(from, face)).collect()).collect()
}

/// The opening and the moves, narrowed to those of the policy, which must be legal.
fn chosen_moves(odds: &Odds) -> (usize, Moves) {
    let (board, mut moves) = (odds.board(), all_moves(odds.board()));
    let start = board.start().number();
    let Some(policy) = odds.policy() else { return (start as usize, moves) };
    let rest = |landing: u64| {
        let jump = policy.iter().find(|jump| jump.start().number() == landing);
        jump.map_or(landing, |jump| jump.end().number()) as usize
    };
    for (from, moves) in (0..).zip(&mut moves) {
        for ((roll, _), (_, _, ends)) in board.rules().die().faces().zip(moves) {
            let end = common::landing(board, from, roll).map_or(from as usize, rest);
            assert!(ends.contains(&end));
            *ends = vec![end];
        }
    }
    (if board.rules().chain() { rest(start) } else { start as usize }, moves)
}

/// The chance of winning in each number of steps, and the visits to each square meanwhile.
fn play_out(odds: &Odds, unit: Unit, steps: usize) -> (Vec<f64>, Vec<f64>) {
    let ((opening, moves), goal) = (chosen_moves(odds), odds.board().goal().number() as usize);
    let (mut now, mut visits) = (vec![0.0; moves.len()], vec![0.0; moves.len()]);
    now[opening] = 1.0;
    let mut chances = Vec::new();
    for _ in 0..steps {
        visits.iter_mut().zip(&now).for_each(|(visits, chance)| *visits += chance);
        chances.push(std::mem::take(&mut now[goal]));
        let mut next = vec![0.0; moves.len()];
        while now.iter().sum::<f64>() > 1e-22 {
            for (from, here) in
                std::mem::replace(&mut now, vec![0.0; moves.len()]).into_iter().enumerate()
            {
                for (chance, again, ends) in &moves[from] {
                    let goes_on = *again && unit == Unit::Turns && ends[0] != goal;
                    (if goes_on { &mut now } else { &mut next })[ends[0]] += here * chance;
                }
            }
        }
        now = next;
    }
    (chances, visits)
}

/// Value iteration for the least total `cost` a roll, from `first`; `None` if it has not settled.
fn least_total(board: &Board, cost: f64, first: f64) -> Option<f64> {
    let (moves, goal) = (all_moves(board), board.goal().number() as usize);
    let mut values = vec![first; moves.len()];
    values[goal] = 0.0;
    for _ in 0..3000 {
        let before = values.clone();
        for from in (0..moves.len()).rev().filter(|&from| from != goal) {
            let best = |ends: &[usize]| ends.iter().map(|&to| values[to]).fold(f64::MAX, f64::min);
            values[from] =
                cost + moves[from].iter().map(|(chance, _, ends)| chance * best(ends)).sum::<f64>();
        }
        let at_start = |values: &[f64]| {
            common::openings(board).iter().map(|&at| values[at as usize]).fold(f64::MAX, f64::min)
        };
        let moved = values.iter().zip(&before).any(|(a, b)| (1e-14..0.01).contains(&(a - b).abs()));
        if !moved && values.iter().zip(&before).all(|(a, b)| (a - b).abs() < 0.01) {
            return Some(at_start(&values));
        }
    }
    None
}

const STEPS: usize = 600;

proptest! {
    #![proptest_config(common::seeded(600))]

    #[test]
    fn the_mean_and_the_risk_are_the_least_that_any_play_gives(
        board in common::boards(40, common::any_rules()),
    ) {
        let odds = Odds::new(&board).unwrap();
        if let Some(risk) = least_total(&board, 0.0, 1.0) {
            assert!((odds.never_ends() - risk).abs() < 1e-9, "{} is not {risk}", odds.never_ends());
        }
        if let Some(mean) = least_total(&board, 1.0, 0.0) {
            assert_near(odds.mean(Unit::Rolls).unwrap(), mean, 1e-9);
        }
        assert_eq!(odds.always_ends(), odds.never_ends() == 0.0);
        match odds.mean(Unit::Rolls) {
            Some(mean) => assert_near(mean, exact_mean(&odds), 1e-12),
            None => assert_eq!(odds.exact_mean(), Ok(None)),
        }
    }

    #[test]
    fn lengths_visits_and_seats_match_a_game_played_out(
        board in common::boards(24, common::any_rules()),
    ) {
        let odds = Odds::new(&board).unwrap();
        let turns_end = board.rules().again().len() < board.rules().die().faces().len();
        for unit in [Unit::Rolls, Unit::Turns].into_iter().take(1 + usize::from(turns_end)) {
            let (lengths, (chances, visited)) = (odds.distribution(unit), play_out(&odds, unit, STEPS));
            for (length, &chance) in (0..).zip(&chances) {
                assert_near(lengths.chance(length).unwrap(), chance, 1e-9);
            }
            let within = |length: usize| chances[..=length].iter().sum::<f64>();
            if let Some(median) = (0..STEPS).find(|&length| within(length) >= 0.5 - 1e-14)
                && (odds.never_ends() - 0.5).abs() > 1e-9
            {
                assert_eq!(lengths.median(), Some(median as f64));
            }
            if !odds.always_ends() || 1.0 - within(STEPS / 2) > 1e-10 {
                continue;
            }
            let expect = |value: &dyn Fn(f64) -> f64| -> f64 {
                (0..).zip(&chances).map(|(length, chance)| value(f64::from(length)) * chance).sum()
            };
            let mean = expect(&|length| length);
            assert_near(odds.mean(unit).unwrap(), mean, 1e-9);
            assert_near(odds.variance(unit).unwrap(), expect(&|length| (length - mean).powi(2)), 1e-9);
            let likeliest = chances.iter().copied().fold(0.0, f64::max);
            assert_near(chances[lengths.mode().unwrap() as usize], likeliest, 1e-10);
            if unit == Unit::Rolls {
                let visits = visits(&board).unwrap();
                visits.into_iter().zip(visited).for_each(|(got, wanted)| assert_near(got, wanted, 1e-9));
            } else if mean > 0.0 {
                for (seat, &wins) in (0..).zip(odds.seats(3).unwrap().wins()) {
                    let out = |turns: f64| 1.0 - within(turns.max(0.0) as usize);
                    let wanted = expect(&|turn| out(turn).powi(seat) * out(turn - 1.0).powi(2 - seat));
                    assert_near(wins, wanted, 1e-9);
                }
            }
        }
    }
}

#[test]
fn published_figures_of_the_classic_board() {
    let classic = odds("@classic");
    assert_eq!(
        classic.exact_mean().unwrap().unwrap().to_string(),
        "225837582538403273407117496273279920181931269186581786048583/\
         5757472998140039232950575874628786131130999406013041613400"
    );
    let seats = odds("@classic-48").seats(2).unwrap();
    assert_near(seats.wins()[0], 0.507802773460914, 1e-12);
    assert_near(seats.mean_table_rolls().unwrap(), 52.5188, 1e-6);
}

/// A coin must come up 2 `run` times running, or the token goes back to the start.
fn run_of_heads(run: u64) -> String {
    let snakes: Vec<[u64; 2]> = (0..run).map(|step| [2 * step + 1, 0]).collect();
    format!("size = {}; snakes = {snakes:?}; [rules]; die = 'd2'", 2 * run)
}

#[test]
fn very_long_games_keep_their_digits() {
    for run in [10, 66, 400, 900] {
        let (odds, mean) = (odds(&run_of_heads(run)), 2f64.powi(run as i32 + 1) - 2.0);
        assert_near(odds.mean(Unit::Rolls).unwrap(), mean, 1e-12);
        if run > 60 {
            assert_near(odds.deviation(Unit::Rolls).unwrap(), mean, 1e-10);
            assert_near(odds.distribution(Unit::Rolls).median().unwrap(), mean * 2f64.ln(), 1e-10);
            let seats = odds.seats(4).unwrap();
            assert_near(seats.wins()[3], 0.25, 1e-10);
            assert_near(seats.mean_table_rolls().unwrap(), mean, 1e-10);
        }
    }
    assert_eq!(Odds::new(&board(&run_of_heads(1100))).unwrap_err().kind(), ErrorKind::TooLarge);
}

#[test]
fn a_choice_too_fine_for_floating_point_is_still_made() {
    // Only a 1 rolled from square 20 wins, so the token laps some 10^17 times, and the snake that
    // makes a lap shortest is best.
    let file = |snakes: &str| {
        format!(
            "size = 24; goal = 21; snakes = [{snakes}, [23, 0]]; [rules]; jumps = 'optional'; \
             die = '1:1,2:100000000000000000'"
        )
    };
    let all = odds(&file("[22, 2], [22, 10], [22, 20], [24, 18]"));
    assert_near(all.mean(Unit::Rolls).unwrap(), 1e17, 1e-9);
    assert_near(exact_mean(&all), 1e17, 1e-9);
}

#[test]
fn long_boards_and_wide_dice_agree_with_exact_arithmetic() {
    let jumps: Vec<[u64; 2]> = (1..14).map(|index| [index * 173, index * 911 % 2400]).collect();
    for rules in
        ["die = 'd6'", "die = 'd3'; overshoot = 'bounce'", "die = '1,2,70'; overshoot = 'win'"]
    {
        let odds = odds(&format!("size = 2500; jumps = {jumps:?}; [rules]; {rules}"));
        assert_near(odds.mean(Unit::Rolls).unwrap(), exact_mean(&odds), 1e-12);
    }
}

#[test]
fn seats_add_up_to_the_chance_that_someone_finishes() {
    let two_dice = Board::built_in("classic").unwrap();
    let rules = two_dice.rules().clone().with_die("2d6".parse().unwrap()).with_again([12]);
    let odds = Odds::new(&two_dice.to_builder().rules(rules).build().unwrap()).unwrap();
    assert_eq!(odds.traps(), [99.into()]);
    for players in [1, 2, 7, 1000] {
        let seats = odds.seats(players).unwrap();
        assert_near(seats.wins().iter().sum(), 1.0 - odds.never_ends().powi(players as i32), 1e-11);
        assert_eq!(seats.mean_table_rolls(), None);
    }
}

#[test]
fn an_effect_is_the_difference_that_one_jump_makes() {
    let effects = odds("size = 4; ladders = [[1, 3]]; [rules]; die = 'd1'").effects().unwrap();
    assert_eq!((effects[0].adds(), effects[0].mean_without()), (Some(-2.0), Some(4.0)));
    let effects =
        odds("size = 4; goal = 3; snakes = [[4, 0]]; [rules]; die = 'd2'").effects().unwrap();
    assert_eq!((effects[0].adds(), effects[0].mean_without()), (None, None));
}

fn finish(order: &Order) -> Design {
    let mut search = order.search().unwrap();
    while search.advance() {}
    search.best().clone()
}

#[test]
fn designs_meet_their_order_under_every_rule() {
    for rules in [
        "",
        "goal = 33",
        "[rules]; die = '2d3'; again = [6]",
        "[rules]; overshoot = 'bounce'; enter = [1, 6]",
        "[rules]; jumps = 'optional'; chain = true; die = '0,1,2:2,3'",
    ] {
        let blank = board(&format!("size = 36; {rules}"));
        let design = finish(&Order::new(&blank, "15.00").unwrap().ladders(2).snakes(3));
        let made = design.board();
        assert_eq!(design.faults(), [""; 0], "{rules}");
        assert!((least_total(made, 1.0, 0.0).unwrap_or(design.mean()) - 15.0).abs() <= 0.005);
        assert_eq!((made.rules(), made.goal()), (blank.rules(), blank.goal()));
        let ends: BTreeSet<_> =
            made.jumps().iter().flat_map(|jump| [jump.start(), jump.end()]).collect();
        assert_eq!(
            (ends.len(), made.jumps().iter().filter(|jump| jump.is_ladder()).count()),
            (10, 2)
        );
        assert_eq!(made.rules().jumps() == JumpRule::Optional, rules.contains("optional"));
    }
}

#[test]
fn a_design_keeps_to_the_fewest_rolls_and_the_tail_and_to_its_seed() {
    let order =
        Order::new(&board("size = 64"), "20").unwrap().jump_count(8).fewest_rolls(6).tail_cap(48);
    let design = finish(&order);
    assert_eq!(common::fewest_rolls(design.board()), Some(6));
    let (chances, _) = play_out(&Odds::new(design.board()).unwrap(), Unit::Rolls, 49);
    assert!(chances.iter().sum::<f64>() >= 0.99);
    let crosses_rows =
        |jump: &Jump| (jump.start().number() - 1) / 8 != (jump.end().number() - 1) / 8;
    assert!(design.board().jumps().iter().all(crosses_rows));
    assert_eq!(finish(&order).board(), design.board());
    assert_ne!(finish(&order.seed(1)).board(), design.board());
}
