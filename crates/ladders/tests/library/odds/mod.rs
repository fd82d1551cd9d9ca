//! Odds against closed forms and published figures, and in the modules against a slow oracle.

mod alone;
mod design;
mod oracle;
mod revise;
mod table;

use ladders::odds::{Odds, Unit};
use ladders::{Board, ErrorKind};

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
    assert_eq!((effects[0].adds_rolls, effects[0].mean_rolls_without), (Some(-2.0), Some(4.0)));
    let effects =
        odds("size = 4; goal = 3; snakes = [[4, 0]]; [rules]; die = 'd2'").effects().unwrap();
    assert_eq!((effects[0].adds_rolls, effects[0].mean_rolls_without), (None, None));
}
