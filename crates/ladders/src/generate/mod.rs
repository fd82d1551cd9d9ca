//! Boards that break solutions: named shapes, a hunt through them, shrinking, and test suites.
//!
//! Everything here stays within a judge's limits, and a seed gives the same boards on every
//! platform. Running a solution is the caller's job, so any function can be put on trial:
//!
//! ```
//! use ladders::Judge;
//! use ladders::generate::{Case, Generator};
//!
//! // A solution that ignores every jump.
//! let guess = |case: &Case| Some((case.board().size() - 1).div_ceil(6));
//! let fails = |cases: &[Case]| cases.iter().any(|case| guess(case) != case.rolls());
//!
//! let generator = Generator::new(Judge::LEETCODE, 1);
//! let found = generator.hunt().map(|case| vec![case]).find(|cases| fails(cases)).unwrap();
//! let shrunk = generator.shrink(found, |cases| Some(fails(cases)));
//! assert!(fails(&shrunk) && shrunk[0].jumps().len() <= 6); // at worst, one wall of snakes
//! print!("{}", generator.input(&shrunk));
//! ```

pub mod case;
mod folder;
mod hunt;
mod kattis;
mod mistakes;
mod shapes;
pub(crate) mod shrink;
mod sketch;
mod suite;
mod terms;
mod text;

pub use self::case::Case;
pub use self::folder::{Folder, Layout};
pub use self::shapes::Shape;
pub use self::terms::Terms;
use crate::random::Random;
use crate::words::counted;
use crate::{Error, ErrorKind, Format, Judge, Overrides, Result};

/// The source of one judge's boards for one seed.
#[derive(Clone, Debug)]
pub struct Generator {
    pub terms: Terms,
    seed: u64,
}

/// Each use of the seed has a stream of its own, so that a change to one leaves the others alone.
#[derive(Clone, Copy)]
pub enum Stream {
    Shapes,
    Opening,
    Rounds,
    Sweep,
    Largest,
    Aimed,
    Matching,
    Suite,
    Rare,
    Confirming,
}

/// The most squares of a board that is given no size.
const USUAL_SQUARES: u64 = 400;

impl Generator {
    /// Boards in the first of `judge`'s forms, which is the one that programs are given.
    pub fn new(judge: Judge, seed: u64) -> Self {
        Self { terms: Terms::of(judge.formats()[0]).expect("it is a judge's form"), seed }
    }

    /// Boards in any of a judge's forms, with a teacher's own rules and size if `overrides` has any.
    pub fn for_format(format: Format, overrides: &Overrides, seed: u64) -> Result<Self> {
        Ok(Self { terms: Terms::of(format)?.adapted(overrides)?, seed })
    }

    pub fn of_size(&self, size: u64) -> Result<Self> {
        Ok(Self { terms: self.terms.clone().of_size(size)?, seed: self.seed })
    }

    /// The same kinds of board, from another seed.
    pub fn with_seed(&self, seed: u64) -> Self {
        Self { terms: self.terms.clone(), seed }
    }

    /// Makes the boards of one input, `count` of them. Without a `size`, the seed picks one.
    ///
    /// Time is O(J log J) and space O(J) for a board of J jumps.
    ///
    /// ```
    /// use ladders::Judge;
    /// use ladders::generate::Generator;
    ///
    /// let generator = Generator::new(Judge::LEETCODE, 1);
    /// let cases = generator.cases("plain".parse()?, Some(4), 1)?;
    /// assert_eq!(generator.input(&cases), "[[-1,-1],[-1,-1]]\n");
    /// # Ok::<(), ladders::Error>(())
    /// ```
    ///
    /// # Errors
    ///
    /// The judge has no board of that size, or no input with that many boards.
    pub fn cases(&self, shape: Shape, size: Option<u64>, count: usize) -> Result<Vec<Case>> {
        Ok(self.each_case(shape, size, count)?.collect())
    }

    /// The input of [`Generator::cases`] piece by piece, with one board in memory at a time.
    pub fn pieces(&self, shape: Shape, count: usize) -> Result<impl Iterator<Item = String>> {
        let cases = self.each_case(shape, None, count)?;
        Ok(text::pieces(&self.terms, count, cases))
    }

    fn each_case(
        &self,
        shape: Shape,
        size: Option<u64>,
        count: usize,
    ) -> Result<impl Iterator<Item = Case>> {
        let (terms, most) = (&self.terms, self.cases_per_input());
        if !(1..=most).contains(&count) {
            let boards = counted(most as u64, "board");
            let range = if most == 1 { boards } else { format!("1 to {boards}") };
            let message = format!("an input of {} holds {range}, not {count}", terms.judge);
            return Err(Error::new(ErrorKind::BeyondJudge, message)
                .with_help("make several inputs, each with its own seed"));
        }
        let size = size.or(terms.only_size);
        if let Some(size) = size
            && !terms.is_adapted
        {
            Terms::of(terms.format)?.check_size(size)?;
        }
        let mut random = self.random(Stream::Shapes);
        let make = move |_| {
            let size = size.unwrap_or_else(|| {
                if shape == Shape::LARGEST {
                    terms.largest()
                } else {
                    terms.fit(random.within(36..=USUAL_SQUARES / 2))
                }
            });
            shape.make(terms, size, &mut random)
        };
        Ok((0..count).map(make))
    }

    /// How many boards one input may hold.
    pub fn cases_per_input(&self) -> usize {
        self.terms.cases_per_input()
    }

    /// The judge's own text for `cases`, with each board's jumps in the order of [`Case::jumps`].
    /// More than [`Generator::cases_per_input`] are written all the same, one after another.
    pub fn input(&self, cases: &[Case]) -> String {
        text::pieces(&self.terms, cases.len(), cases.iter()).collect()
    }

    pub fn random(&self, stream: Stream) -> Random {
        Random::new(self.seed ^ (stream as u64).wrapping_mul(0x9e37_79b9_7f4a_7c15))
    }
}
