//! A way from the start to the goal: the evidence for an answer.

use std::fmt;

use crate::{Jump, Square};

/// The rolls and jumps of one game, in order. `Display` gives it in words, a step a line.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Route {
    start: Square,
    steps: Vec<Step>,
}

/// One part of a [`Route`].
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Step {
    /// The same roll, one or more times running, with no jump between.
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
    Jump(Jump),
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
        let mut merged: Vec<Step> = Vec::new();
        for step in steps {
            match (merged.last_mut(), step) {
                (
                    Some(Step::Roll { roll, times, to }),
                    Step::Roll { roll: next_roll, times: more, to: next_to },
                ) if *roll == next_roll => (*times, *to) = (*times + more, next_to),
                _ => merged.push(step),
            }
        }
        Self { start, steps: merged }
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

    /// A JSON array of steps such as `{"roll":6,"times":3,"to":19}` and `{"jump":19,"to":40}`.
    pub fn to_json(&self) -> String {
        let mut json = String::from("[");
        for (index, step) in self.steps.iter().enumerate() {
            let comma = if index == 0 { "" } else { "," };
            json += &match step {
                Step::Roll { roll, times, to } => {
                    format!(r#"{comma}{{"roll":{roll},"times":{times},"to":{to}}}"#)
                }
                Step::Jump(Jump { from, to }) => format!(r#"{comma}{{"jump":{from},"to":{to}}}"#),
            };
        }
        json + "]"
    }
}

impl fmt::Display for Route {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "start on {}", self.start)?;
        let mut at = self.start;
        for &step in &self.steps {
            match step {
                Step::Roll { roll, times, to } => {
                    let how_often = match times {
                        1 => String::new(),
                        2 => " twice".to_owned(),
                        _ => format!(" ({times} times)"),
                    };
                    let unhindered = u128::from(at.0) + u128::from(roll) * u128::from(times);
                    let verb =
                        if unhindered == u128::from(to.0) { "move" } else { "overshoot and move" };
                    write!(f, "\nroll {roll}{how_often}, {verb} to {to}")?;
                }
                Step::Jump(jump) => {
                    let verb = jump.verb();
                    write!(f, "\n  {verb} the {} from {} to {}", jump.noun(), jump.from, jump.to)?;
                }
            }
            at = step.end();
        }
        Ok(())
    }
}
