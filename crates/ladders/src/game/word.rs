//! The words that a picture prints of its own accord, each of which a board may replace.

use crate::words::named_variants;

/// Something that a picture says in English, unless the board has its own words for it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[non_exhaustive]
pub enum Word {
    /// On the start.
    Start,
    /// On the goal.
    Goal,
    /// On each square that loses a turn.
    Miss,
    /// Over the rules.
    Heading,
    /// The rules, one a line.
    Rules,
    /// The caption of a route. `{n}` stands for its rolls.
    Route,
    /// The caption of the fewest rolls to each square.
    Fewest,
    /// The caption of a heat map. `{n}` stands for its highest value.
    Heat,
}

named_variants!(
    Word, "word", Start: "start", Goal: "goal", Miss: "miss", Heading: "heading", Rules: "rules",
    Route: "route", Fewest: "fewest", Heat: "heat"
);

impl Word {
    /// In characters.
    pub(super) fn longest(self) -> usize {
        match self {
            Self::Start | Self::Goal | Self::Miss | Self::Heading => 60,
            Self::Route | Self::Fewest | Self::Heat => 200,
            Self::Rules => 2000,
        }
    }
}
