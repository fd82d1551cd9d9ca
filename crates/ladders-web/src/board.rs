//! A board as the page holds it. Every number is text, since squares go up to 10^18 and
//! JavaScript's numbers do not.

use std::collections::BTreeMap;

use ladders::words::counted;
use ladders::{Board, BoardBuilder, Overrides};
use serde::{Deserialize, Serialize};

use super::Result;
use super::fields::ungrouped;
use super::problem::{Fix, Problem};

/// Values by name, as [`Overrides::set`] takes them.
pub type Settings = BTreeMap<String, String>;

/// With this among its settings, a smaller board loses what no longer fits.
const TRIM: &str = "trim";

#[derive(Debug, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS), ts(rename = "Board"))]
pub struct PageBoard {
    pub(super) settings: Settings,
    /// The jumps, such as `4-14`, in the order that they were listed.
    pairs: Vec<String>,
    /// Such as `7=Sing a song`.
    pub(super) labels: Vec<String>,
    /// Such as `start=Los`. Boards that earlier releases kept in a browser have none.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    #[cfg_attr(feature = "typescript", ts(optional))]
    pub(super) words: Option<Vec<String>>,
}

pub fn named(settings: impl IntoIterator<Item = (&'static str, String)>) -> Settings {
    settings.into_iter().map(|(name, value)| (name.to_owned(), value)).collect()
}

pub fn overrides(settings: &Settings) -> ladders::Result<Overrides> {
    let mut overrides = Overrides::new();
    for (name, value) in settings {
        overrides.set(name, &ungrouped(name, value))?;
    }
    Ok(overrides)
}

impl From<&Board> for PageBoard {
    fn from(board: &Board) -> Self {
        let title = ("title", board.title().unwrap_or_default().to_owned());
        let pairs = board.listed_jumps().iter().map(|jump| format!("{}-{}", jump.from, jump.to));
        let words = board.words().map(|(word, text)| format!("{}={text}", word.name()));
        Self {
            words: (words.len() > 0).then(|| words.collect()),
            settings: named(board.settings().into_iter().chain([title])),
            pairs: pairs.collect(),
            labels: board.labels().map(|(square, words)| format!("{square}={words}")).collect(),
        }
    }
}

impl PageBoard {
    pub(super) fn build(&self) -> Result<Board> {
        Ok(self.builder()?.build()?)
    }

    fn builder(&self) -> Result<BoardBuilder> {
        let jump = |pair: &String| {
            let squares = pair.split_once('-');
            squares
                .and_then(|(from, to)| Some((from.parse::<u64>().ok()?, to.parse::<u64>().ok()?)))
                .ok_or_else(|| Problem::plain("a jump is not two squares, such as 4-14"))
        };
        let jumps = self.pairs.iter().map(jump).collect::<Result<Vec<_>>>()?;
        let mut overrides = overrides(&self.settings)?;
        for label in &self.labels {
            overrides.set("label", label)?;
        }
        for word in self.words.iter().flatten() {
            overrides.set("word", word)?;
        }
        let mut builder = overrides.apply(Board::builder(100)).jumps(jumps);
        // A goal on the last square stays on the last square.
        builder.goal.take_if(|goal| goal.0 == builder.size);
        Ok(builder)
    }

    /// The board with other settings. It has not been checked, since they may be what mends it.
    pub(super) fn with(&self, settings: &Settings) -> Result<BoardBuilder> {
        Ok(overrides(settings)?.apply(self.builder()?))
    }

    pub(super) fn changed(&self, mut settings: Settings) -> Result<Self> {
        let may_trim = settings.remove(TRIM).is_some();
        let mut builder = self.with(&settings)?;
        if settings.contains_key("size") {
            trim(&mut builder, may_trim)?;
        }
        Ok((&builder.build()?).into())
    }
}

/// Removes all that lies beyond the last square if it `may`, and otherwise asks.
pub fn trim(board: &mut BoardBuilder, may: bool) -> Result<()> {
    let (size, extras) = (board.size, &mut board.extras);
    let jumps = board.jumps.extract_if(.., |jump| jump.from.max(jump.to).0 > size).count();
    let misses = extras.miss.extract_if(.., |square| square.0 > size).count();
    let labels = extras.labels.extract_if(.., |square, _| square.0 > size).count();
    let counts = [(jumps, "jump"), (misses, "lost turn"), (labels, "label")];
    let lost = counts.into_iter().filter(|&(count, _)| count > 0);
    let lost = lost.map(|(count, noun)| format!("{} of this board", counted(count as u64, noun)));
    let goal = board.goal.take_if(|goal| goal.0 > size).map(|goal| format!("the goal, {goal}"));
    let lost: Vec<String> = lost.chain(goal).collect();
    // There is nothing to ask if the rest makes no board.
    if lost.is_empty() || may || board.clone().build().is_err() {
        return Ok(());
    }
    let message = format!("{} cannot hold {}", counted(size, "square"), lost.join(" and "));
    Err(Problem::plain(message).with_fix(Fix::new("Remove what does not fit", TRIM, "true")))
}
