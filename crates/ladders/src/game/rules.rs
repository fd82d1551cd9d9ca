//! The rules of a game, as one value.

use std::fmt;

use crate::Die;
use crate::words::{joined, named_variants};

/// Whether landing on a jump's start takes the jump.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum JumpRule {
    /// It must be taken, on the goal too.
    #[default]
    Forced,
    /// The player chooses, and a square may offer several.
    Optional,
}

/// What a roll past the last square does.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Overshoot {
    /// The roll is spent and nothing moves.
    #[default]
    Stay,
    /// The token lands on the last square.
    Win,
    /// The token counts back from the last square, never below 0, and lands there.
    Bounce,
}

/// What the third roll of one turn does, if it too would give another go. Unless this is `None`,
/// that roll counts as a roll, moves nothing and ends the turn.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum ThreeInARow {
    /// It is played like any other.
    #[default]
    None,
    /// The token goes back to the start.
    Start,
    /// The token goes back to where the turn began.
    Undo,
    /// The token stays where it is.
    Stop,
}

/// How a game is played. The default is the printed game's: a `d6`, forced jumps that do not
/// chain, and an exact roll to finish.
///
/// ```
/// use ladders::{JumpRule, Rules};
///
/// let ludo = Rules::default().with_jumps(JumpRule::Optional).with_chain(true);
/// assert_eq!(ludo.to_string(), "d6, optional jumps that chain, overshoot stay");
/// ```
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Rules {
    // An engine with a move rule of its own takes these apart, so that it cannot ignore a new one.
    pub(crate) die: Die,
    pub(crate) jumps: JumpRule,
    pub(crate) chain: bool,
    pub(crate) overshoot: Overshoot,
    pub(crate) enter: Vec<u32>,
    pub(crate) again: Vec<u32>,
    pub(crate) three_in_a_row: ThreeInARow,
    pub(crate) capture: bool,
}

impl Rules {
    /// How far one roll moves.
    pub fn die(&self) -> &Die {
        &self.die
    }

    /// Whether jumps are forced or optional.
    pub fn jumps(&self) -> JumpRule {
        self.jumps
    }

    /// Whether a jump that ends on another's start goes on.
    pub fn chain(&self) -> bool {
        self.chain
    }

    /// What a roll past the last square does.
    pub fn overshoot(&self) -> Overshoot {
        self.overshoot
    }

    /// The only rolls that move a token off the start, ascending. Empty if any roll does.
    pub fn enter(&self) -> &[u32] {
        &self.enter
    }

    /// The rolls that give another go in the same turn, ascending.
    pub fn again(&self) -> &[u32] {
        &self.again
    }

    /// What the third roll of [`Rules::again`] in one turn does.
    pub fn three_in_a_row(&self) -> ThreeInARow {
        self.three_in_a_row
    }

    /// Whether a token that comes to rest on others sends them to the start.
    pub fn capture(&self) -> bool {
        self.capture
    }

    /// Sets [`Rules::die`].
    #[must_use]
    pub fn with_die(self, die: Die) -> Self {
        Self { die, ..self }
    }

    /// Sets [`Rules::jumps`].
    #[must_use]
    pub fn with_jumps(self, jumps: JumpRule) -> Self {
        Self { jumps, ..self }
    }

    /// Sets [`Rules::chain`].
    #[must_use]
    pub fn with_chain(self, chain: bool) -> Self {
        Self { chain, ..self }
    }

    /// Sets [`Rules::overshoot`].
    #[must_use]
    pub fn with_overshoot(self, overshoot: Overshoot) -> Self {
        Self { overshoot, ..self }
    }

    /// Sets [`Rules::enter`].
    #[must_use]
    pub fn with_enter(self, rolls: impl IntoIterator<Item = u32>) -> Self {
        Self { enter: ascending(rolls), ..self }
    }

    /// Sets [`Rules::again`].
    #[must_use]
    pub fn with_again(self, rolls: impl IntoIterator<Item = u32>) -> Self {
        Self { again: ascending(rolls), ..self }
    }

    /// Sets [`Rules::three_in_a_row`], which needs [`Rules::again`].
    #[must_use]
    pub fn with_three_in_a_row(self, three_in_a_row: ThreeInARow) -> Self {
        Self { three_in_a_row, ..self }
    }

    /// Sets [`Rules::capture`].
    #[must_use]
    pub fn with_capture(self, capture: bool) -> Self {
        Self { capture, ..self }
    }

    pub fn is_forced(&self) -> bool {
        self.jumps == JumpRule::Forced
    }

    /// Each rule's name and value, as [`Overrides::set`](crate::Overrides::set) takes them.
    pub fn settings(&self) -> [(&'static str, String); 8] {
        let Self { die, jumps, chain, overshoot, enter, again, three_in_a_row, capture } = self;
        [
            ("die", die.to_string()),
            ("jumps", jumps.to_string()),
            ("chain", chain.to_string()),
            ("overshoot", overshoot.to_string()),
            ("enter", list_or(enter, "any")),
            ("again", list_or(again, "none")),
            ("three_in_a_row", three_in_a_row.to_string()),
            ("capture", capture.to_string()),
        ]
    }
}

pub(super) fn list_or(items: &[impl fmt::Display], empty: &str) -> String {
    if items.is_empty() { empty.to_owned() } else { joined(items, ",") }
}

fn ascending(rolls: impl IntoIterator<Item = u32>) -> Vec<u32> {
    let mut rolls: Vec<u32> = rolls.into_iter().collect();
    rolls.sort_unstable();
    rolls.dedup();
    rolls
}

impl fmt::Display for Rules {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let chain = if self.chain { "chain" } else { "do not chain" };
        write!(f, "{}, {} jumps that {chain}, overshoot {}", self.die, self.jumps, self.overshoot)?;
        for (rule, rolls) in [("enter", &self.enter), ("again", &self.again)] {
            if !rolls.is_empty() {
                write!(f, ", {rule} on {}", joined(rolls, " or "))?;
            }
        }
        if self.three_in_a_row != ThreeInARow::None {
            write!(f, ", three in a row {}", self.three_in_a_row)?;
        }
        if self.capture {
            f.write_str(", capture")?;
        }
        Ok(())
    }
}

named_variants!(JumpRule, "jump rule", Forced: "forced", Optional: "optional");
named_variants!(Overshoot, "overshoot rule", Stay: "stay", Win: "win", Bounce: "bounce");
named_variants!(
    ThreeInARow, "rule for three in a row", None: "none", Start: "start", Undo: "undo", Stop: "stop"
);
