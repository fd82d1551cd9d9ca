//! A way from the start to the goal: the evidence for an answer.

use std::fmt;

use serde::{Serialize, Serializer};

use crate::{Jump, Square};

/// The rolls and jumps of one game, in order. `Display` gives it in words, a step a line, and
/// `{:#}` indents the later lines. Its JSON is the list of its steps.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS), ts(as = "Vec<Step>"))]
#[serde(transparent)]
pub struct Route {
    #[serde(skip)]
    start: Square,
    steps: Vec<Step>,
}

/// One part of a [`Route`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[serde(untagged)]
#[non_exhaustive]
pub enum Step {
    /// The same roll, one or more times running, with no jump between. Under three in a row, a
    /// roll may be spent on ending a streak, and then `to` is where the token already was.
    #[non_exhaustive]
    Roll {
        /// What the die showed.
        roll: u32,
        /// How many times.
        times: u64,
        /// Where the last of them landed.
        to: Square,
    },
    /// A ladder or a snake, which costs no roll.
    #[serde(serialize_with = "jump_step")]
    #[cfg_attr(feature = "typescript", ts(type = "{ jump: number, to: number }"))]
    Jump(Jump),
}

fn jump_step<S: Serializer>(jump: &Jump, serializer: S) -> Result<S::Ok, S::Error> {
    serializer.collect_map([("jump", jump.from), ("to", jump.to)])
}

impl Step {
    /// Where the token is after this step.
    pub fn end(self) -> Square {
        match self {
            Self::Roll { to, .. } => to,
            Self::Jump(jump) => jump.to,
        }
    }
}

impl Route {
    /// Joins equal rolls that follow one another.
    pub(crate) fn new(start: Square, steps: impl IntoIterator<Item = Step>) -> Self {
        let steps = steps.into_iter();
        let mut merged: Vec<Step> = Vec::with_capacity(steps.size_hint().0);
        for step in steps {
            match (merged.last_mut(), step) {
                (
                    Some(Step::Roll { roll, times, to }),
                    Step::Roll { roll: next_roll, times: more, to: next_to },
                ) if *roll == next_roll => (*times, *to) = (*times + more, next_to),
                _ => merged.push(step),
            }
        }
        merged.shrink_to_fit();
        Self { start, steps: merged }
    }

    /// As [`Route::new`], but a roll that leaves the token where it was is a step of its own.
    pub(crate) fn with_idle_rolls(start: Square, steps: impl IntoIterator<Item = Step>) -> Self {
        let (mut joined, mut run, mut at) = (Vec::new(), Vec::new(), start);
        for step in steps {
            if step.end() == at {
                joined.extend(Self::new(at, run.drain(..)).steps.into_iter().chain([step]));
            } else {
                run.push(step);
            }
            at = step.end();
        }
        joined.extend(Self::new(at, run).steps);
        Self { start, steps: joined }
    }

    /// Where the token begins.
    pub fn start(&self) -> Square {
        self.start
    }

    /// The steps, in order.
    pub fn steps(&self) -> &[Step] {
        &self.steps
    }

    /// How many rolls it takes.
    pub fn rolls(&self) -> u64 {
        let rolls = |step: &Step| match step {
            Step::Roll { times, .. } => *times,
            Step::Jump(_) => 0,
        };
        self.steps.iter().map(rolls).sum()
    }
}

impl fmt::Display for Route {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let new_line = if f.alternate() { "\n  " } else { "\n" };
        // A route may have millions of lines, and `write!` takes longer than the search did.
        let (mut text, mut at) = (format!("start on {}", self.start), self.start);
        let [mut first, mut second] = [itoa::Buffer::new(); 2];
        for (index, &step) in self.steps.iter().enumerate() {
            let ends_move = !matches!(self.steps.get(index + 1), Some(Step::Jump(_)));
            text += new_line;
            match step {
                Step::Roll { roll, times, to } => {
                    text.extend(["roll ", first.format(roll)]);
                    match times {
                        1 => {}
                        2 => text += " twice",
                        _ => text.extend([" (", first.format(times), " times)"]),
                    }
                    let unhindered = u128::from(at.0) + u128::from(roll) * u128::from(times);
                    text += if times == 1 && to == at && ends_move {
                        ", which ends the turn, and stay on "
                    } else if unhindered == u128::from(to.0) {
                        ", move to "
                    } else {
                        ", overshoot and move to "
                    };
                }
                Step::Jump(jump) => {
                    let from = first.format(jump.from.0);
                    text.extend(["  ", jump.verb(), " the ", jump.noun(), " from ", from, " to "]);
                }
            }
            at = step.end();
            text += second.format(at.0);
            if text.len() > 1 << 16 {
                f.write_str(&text)?;
                text.clear();
            }
        }
        f.write_str(&text)
    }
}
