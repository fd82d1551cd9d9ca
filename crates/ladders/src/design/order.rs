//! What a board should be like.

use std::ops::RangeInclusive;

use super::Search;
use super::revise::MOST_CHANGES;
use super::walk::gap;
use crate::error::quote;
use crate::odds::Table;
use crate::words::counted;
use crate::{Board, Error, Jump, Result, Square, ThreeInARow};

const MOST_SQUARES: u64 = 10_000;
const MOST_MOVES: u64 = 1_000_000;
const MOST_JUMPS: u32 = 400;
const TARGETS: RangeInclusive<f64> = 1.0..=1e12;
/// The mean is not known more finely than this, relatively.
const FINEST_TOLERANCE: f64 = 1e-12;

/// A board to be searched for: its squares and rules, its jumps, and how long it should take.
#[derive(Clone, Debug)]
#[must_use]
pub struct Order {
    pub(super) blank: Board,
    pub(super) target: f64,
    pub(super) tolerance: f64,
    /// Whether those two are the minutes of a whole game, and not one player's rolls.
    pub(super) is_in_minutes: bool,
    players: Option<u32>,
    seconds_a_roll: Option<f64>,
    jump_count: Option<u32>,
    ladders: Option<u32>,
    snakes: Option<u32>,
    pub(super) fewest_rolls: Option<u64>,
    pub(super) tail_cap: Option<u64>,
    pub(super) seed: u64,
    /// If there is one, the target is only a direction, to go as far in as so many changes allow.
    pub(super) most_changes: Option<u32>,
}

/// How many of each kind of jump to begin with.
#[derive(Clone, Copy, Debug)]
pub(super) struct Counts {
    pub ladders: usize,
    pub snakes: usize,
    /// Whether one kind may be traded for the other.
    pub may_trade: bool,
}

impl Order {
    /// Orders a board with the squares and rules of `like`, whose jumps are ignored, and this mean
    /// number of rolls.
    ///
    /// The mean is text because its precision is the default tolerance: `30` asks for 29.5 to 30.5,
    /// and `30.00` for 29.995 to 30.005.
    ///
    /// # Errors
    ///
    /// The mean is not a number from 1 to a trillion.
    pub fn new(like: &Board, mean: &str) -> Result<Self> {
        Self::with_target(like, mean)?.ok_or_else(|| {
            Error::invalid(format!(
                "the mean must be a number of rolls from 1 to a trillion, not {}",
                quote(mean)
            ))
            .with_help("the classic board's is 39.2")
        })
    }

    /// As [`Order::new`], but the target is how many minutes a whole game takes on average, for
    /// so many [players](Order::players) at such a [pace](Order::seconds_a_roll).
    ///
    /// # Errors
    ///
    /// The minutes are not a number from 1 to a trillion.
    pub fn in_minutes(like: &Board, minutes: &str) -> Result<Self> {
        let order = Self::with_target(like, minutes)?.ok_or_else(|| {
            Error::invalid(format!(
                "the minutes must be a number from 1 to a trillion, not {}",
                quote(minutes)
            ))
            .with_help("two players take about 9 on the classic board")
        })?;
        Ok(Self { is_in_minutes: true, ..order })
    }

    /// For the changes to `like` that lengthen its games most, or else that shorten them most.
    pub(super) fn furthest(like: &Board, changes: u32, is_longer: bool) -> Result<Self> {
        if !(1..=MOST_CHANGES).contains(&changes) {
            let message =
                format!("a board can be given 1 to {MOST_CHANGES} changes, not {changes}");
            return Err(Error::invalid(message));
        }
        let end = if is_longer { TARGETS.end() } else { TARGETS.start() };
        Ok(Self {
            most_changes: Some(changes),
            ..Self::new(like, &end.to_string())?.tolerance(0.0)
        })
    }

    fn with_target(like: &Board, target: &str) -> Result<Option<Self>> {
        let typed = target.trim().to_ascii_lowercase();
        let (digits, exponent) = typed.split_once('e').unwrap_or((&typed, "0"));
        let decimals = digits.split_once('.').map_or(0, |(_, decimals)| decimals.len());
        let half_unit = format!("0.{}5e{exponent}", "0".repeat(decimals));
        let target = typed.parse().ok().filter(|target| TARGETS.contains(target));
        let blank = like.to_builder().jumps::<Jump>([]).build()?;
        Ok(target.zip(half_unit.parse::<f64>().ok()).map(|(target, tolerance)| Self {
            blank,
            target,
            tolerance: tolerance.max(target * FINEST_TOLERANCE),
            is_in_minutes: false,
            players: None,
            seconds_a_roll: None,
            jump_count: None,
            ladders: None,
            snakes: None,
            fewest_rolls: None,
            tail_cap: None,
            seed: 0,
            most_changes: None,
        }))
    }

    /// Sets how many play, for a target in minutes. The default is 2.
    pub fn players(self, players: u32) -> Self {
        Self { players: Some(players), ..self }
    }

    /// Sets the pace, for a target in minutes. The default is 10.
    pub fn seconds_a_roll(self, seconds: f64) -> Self {
        Self { seconds_a_roll: Some(seconds), ..self }
    }

    /// Sets how far from the target the mean may be.
    pub fn tolerance(self, tolerance: f64) -> Self {
        Self { tolerance, ..self }
    }

    /// Sets the number of snakes and ladders together: half of each, unless no lengths of them
    /// reach the target. The default is 16 on 100 squares, and grows with the board's side.
    pub fn jump_count(self, count: u32) -> Self {
        Self { jump_count: Some(count), ..self }
    }

    /// Sets the number of ladders.
    pub fn ladders(self, count: u32) -> Self {
        Self { ladders: Some(count), ..self }
    }

    /// Sets the number of snakes.
    pub fn snakes(self, count: u32) -> Self {
        Self { snakes: Some(count), ..self }
    }

    /// Asks that the luckiest game take exactly this many rolls.
    pub fn fewest_rolls(self, rolls: u64) -> Self {
        Self { fewest_rolls: Some(rolls), ..self }
    }

    /// Asks that 99 games in 100 end within this many rolls.
    pub fn tail_cap(self, rolls: u64) -> Self {
        Self { tail_cap: Some(rolls), ..self }
    }

    /// Chooses among the boards that fit. An order and a seed give one board on every platform.
    pub fn seed(self, seed: u64) -> Self {
        Self { seed, ..self }
    }

    /// Begins the search.
    ///
    /// # Errors
    ///
    /// The order contradicts itself; it has over 10,000 squares, a million squares times faces or
    /// 400 jumps; or no board of so many jumps was found that always finishes under its rules.
    pub fn search(&self) -> Result<Search> {
        self.check_board()?;
        self.check_targets()?;
        Search::new(self.clone(), self.counts()?)
    }

    pub(super) fn check_revision(&self, board: &Board) -> Result<()> {
        self.check_board()?;
        self.check_targets()?;
        if board.jumps().len() > MOST_JUMPS as usize {
            let (jumps, most) = (board.jumps().len(), MOST_JUMPS);
            let message = format!("design is limited to {most} jumps, and this board has {jumps}");
            return Err(Error::too_large(message));
        }
        self.jump_count.or(self.ladders).or(self.snakes).map_or(Ok(()), |_| self.counts().map(drop))
    }

    fn check_board(&self) -> Result<()> {
        let (size, faces) = (self.blank.size(), self.blank.rules().die().faces().len() as u64);
        if size > MOST_SQUARES || size * faces > MOST_MOVES {
            return Err(Error::too_large(format!(
                "design is limited to {MOST_SQUARES} squares and {MOST_MOVES} squares times faces"
            ))
            .with_help("use a smaller board or die"));
        }
        if self.blank.start() == self.blank.goal() {
            return Err(Error::invalid("the start is the goal, so every game takes 0 rolls"));
        }
        Ok(())
    }

    fn check_targets(&self) -> Result<()> {
        self.table()?;
        let mean = if self.most_changes.is_some() { *TARGETS.end() } else { self.target };
        if !(self.tolerance >= 0.0 && self.tolerance.is_finite()) {
            return Err(Error::invalid("the tolerance must be a number, 0 or more"));
        }
        if let Some(fewest) = self.fewest_rolls.filter(|&fewest| {
            fewest == 0 || !self.is_in_minutes && fewest as f64 > mean + self.tolerance
        }) {
            let range = if self.is_in_minutes {
                "1 or more".to_owned()
            } else {
                format!("from 1 to the mean, {mean}")
            };
            return Err(Error::invalid(format!("the fewest rolls must be {range}, not {fewest}")));
        }
        if let Some(cap) = self.tail_cap.filter(|&cap| Some(cap) < self.fewest_rolls.or(Some(1))) {
            return Err(Error::invalid(format!("no game can end within {}", counted(cap, "roll")))
                .with_help("the classic board's tail is 128 rolls, about three times its mean"));
        }
        Ok(())
    }

    pub(super) fn counts(&self) -> Result<Counts> {
        let room = self.free_squares().count() as u64;
        let usual =
            ((self.blank.size() * 64 / 100).isqrt() * 2).min(room / 6 * 2).max(room.min(2) / 2);
        let [total, ladders, snakes] =
            [self.jump_count, self.ladders, self.snakes].map(|count| count.map(u64::from));
        let may_trade = ladders.is_none() && snakes.is_none();
        let other = |given: u64| total.map_or(usual / 2, |total| total.saturating_sub(given));
        let (ladders, snakes) = match (ladders, snakes, total.unwrap_or(usual)) {
            (Some(ladders), Some(snakes), _) => (ladders, snakes),
            (Some(ladders), None, _) => (ladders, other(ladders)),
            (None, Some(snakes), _) => (other(snakes), snakes),
            (None, None, total) => (total / 2, total.div_ceil(2)),
        };
        let count = ladders + snakes;
        if let Some(total) = total.filter(|&total| total != count) {
            return Err(Error::invalid(format!(
                "{} and {} do not make {}",
                counted(ladders, "ladder"),
                counted(snakes, "snake"),
                counted(total, "jump")
            ))
            .with_help("leave out the number of jumps, of ladders or of snakes"));
        }
        let most = (room / 2).min(MOST_JUMPS.into());
        if count > most {
            return Err(Error::too_large(format!(
                "this board can be given at most {}, not {count}",
                counted(most, "jump")
            ))
            .with_help(format!("no two jumps share a square, and {MOST_JUMPS} is the limit")));
        }
        Ok(Counts { ladders: ladders as usize, snakes: snakes as usize, may_trade })
    }

    /// Half as many again, if the order leaves the number open and the board has room.
    pub(super) fn more_than(&self, counts: Counts) -> Option<Counts> {
        let room = self.free_squares().count().min(MOST_JUMPS as usize * 2);
        let each = (counts.snakes * 3).div_ceil(2).min(room / 5);
        let is_open = counts.may_trade && self.jump_count.is_none();
        (is_open && each > counts.snakes).then_some(Counts {
            ladders: each,
            snakes: each,
            ..counts
        })
    }

    /// How many jumps must come or go before so many are as the order says.
    pub(super) fn counts_missed(&self, ladders: usize, snakes: usize) -> u64 {
        let off = |wanted: Option<u32>, got: usize| {
            wanted.map_or(0, |wanted| u64::from(wanted).abs_diff(got as u64))
        };
        (off(self.ladders, ladders) + off(self.snakes, snakes))
            .max(off(self.jump_count, ladders + snakes))
    }

    /// 0 for a mean, or minutes, within the tolerance. It is 1 for one that is 5% off.
    pub(super) fn distance(&self, value: f64) -> f64 {
        // A jump from the start may win at once, and no game is shorter than that.
        let value = if value == 0.0 && self.most_changes.is_some() { 1.0 } else { value };
        match (value - self.target).abs() {
            miss if miss <= self.tolerance => 0.0,
            // Close in, the gap is too coarse to tell means apart.
            miss if miss < 1e-6 * self.target => 20.0 * (miss / self.target),
            _ => 20.0 * gap(self.target, value),
        }
    }

    /// The same on a board of another size, unless its goal is not its last square.
    pub(super) fn on_size(&self, size: u64) -> Option<Self> {
        let blank =
            Board::builder(size).start(self.blank.start()).rules(self.blank.rules().clone());
        let blank = blank.miss(self.blank.miss().iter().copied().filter(|it| it.0 < size));
        let can_grow = self.blank.goal().0 == self.blank.size() && size != self.blank.size();
        can_grow.then_some(Self { blank: blank.build().ok()?, ..self.clone() })
    }

    /// Without a table that is only to be told of, since its figures are slow to work out.
    pub(super) fn for_trials(&self) -> Self {
        let order = self.clone();
        if self.is_in_minutes {
            order
        } else {
            Self { players: None, seconds_a_roll: None, ..order }
        }
    }

    /// Whether it has a target that only a fresh solve can tell.
    pub(super) fn has_extras(&self) -> bool {
        self.fewest_rolls.is_some() || self.tail_cap.is_some()
    }

    /// Who plays, if anything was said about that.
    pub(super) fn table(&self) -> Result<Option<Table>> {
        let is_wanted =
            self.is_in_minutes || self.players.is_some() || self.seconds_a_roll.is_some();
        let table = || Table::new(&self.blank, self.players, &[])?.at_pace(self.seconds_a_roll);
        is_wanted.then(table).transpose()
    }

    /// Whether the target is just the mean that the walk predicts.
    pub(super) fn is_direct(&self) -> bool {
        !self.is_in_minutes && !self.blank.counts_streaks()
    }

    /// The squares that a jump may start or end on. It may also end on the goal.
    pub(super) fn free_squares(&self) -> impl Iterator<Item = u64> + '_ {
        (1..=self.blank.size()).filter(|&square| self.is_free(Square(square)))
    }

    pub(super) fn is_free(&self, square: Square) -> bool {
        let blank = &self.blank;
        ![Square(0), blank.start(), blank.goal()].contains(&square)
            && !blank.loses_turn(square)
            && blank.label(square).is_none()
    }

    pub(super) fn board(&self, jumps: &[Jump]) -> Result<Board> {
        self.blank.to_builder().jumps(jumps.iter().copied()).build()
    }

    /// The board as the walk prices it, where a square is the whole state.
    pub(super) fn simple_board(&self, jumps: &[Jump]) -> Result<Board> {
        let rules = self.blank.rules().clone().with_three_in_a_row(ThreeInARow::None);
        self.blank.to_builder().rules(rules).jumps(jumps.iter().copied()).build()
    }
}
