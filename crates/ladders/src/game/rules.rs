//! The rules of a game, as one value.

use std::fmt;
use std::str::FromStr;

use crate::words::joined;
use crate::{Die, Error, Result};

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
    die: Die,
    jumps: JumpRule,
    chain: bool,
    overshoot: Overshoot,
    enter: Vec<u32>,
    again: Vec<u32>,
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

    pub(crate) fn is_forced(&self) -> bool {
        self.jumps == JumpRule::Forced
    }

    /// Each rule's name and value, as flags spell them.
    pub(crate) fn settings(&self) -> [(&'static str, String); 6] {
        let list = |rolls: &[u32], empty: &str| match rolls {
            [] => empty.to_owned(),
            _ => joined(rolls, ","),
        };
        [
            ("die", self.die.to_string()),
            ("jumps", self.jumps.to_string()),
            ("chain", self.chain.to_string()),
            ("overshoot", self.overshoot.to_string()),
            ("enter", list(&self.enter, "any")),
            ("again", list(&self.again, "none")),
        ]
    }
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
        Ok(())
    }
}

impl JumpRule {
    const fn name(self) -> &'static str {
        match self {
            Self::Forced => "forced",
            Self::Optional => "optional",
        }
    }
}

impl Overshoot {
    const fn name(self) -> &'static str {
        match self {
            Self::Stay => "stay",
            Self::Win => "win",
            Self::Bounce => "bounce",
        }
    }
}

impl fmt::Display for JumpRule {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.name())
    }
}

impl fmt::Display for Overshoot {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.name())
    }
}

impl FromStr for JumpRule {
    type Err = Error;

    fn from_str(name: &str) -> Result<Self> {
        crate::words::by_name("jump rule", name, &[Self::Forced, Self::Optional], Self::name)
    }
}

impl FromStr for Overshoot {
    type Err = Error;

    fn from_str(name: &str) -> Result<Self> {
        let all = [Self::Stay, Self::Win, Self::Bounce];
        crate::words::by_name("overshoot rule", name, &all, Self::name)
    }
}
