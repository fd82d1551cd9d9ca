//! The online judges. A judge is one file and one row of [`Judge::ALL`].

mod baekjoon;
mod code360;
mod gfg;
mod hackerrank;
mod interviewbit;
mod leetcode;
pub(crate) mod limits;
pub(crate) mod ludo;
pub(crate) mod matrix;
mod spoj;
mod upanddown;

use std::fmt::Write;
use std::str::FromStr;

use crate::text::literal::Binding;
use crate::words::{by_name, named_row};
use crate::{Board, Error, Format, Jump, Reader, Result, Rules};

/// An online judge's version of the problem: its rules, its input forms and its limits.
///
/// ```
/// use ladders::{Judge, Reader};
///
/// let input = "N = 15, connections = [[2, 8], [6, 9]]";
/// let board = Reader::new().judge(Judge::LUDO).read_one(input.as_bytes())?;
/// assert_eq!(board.fewest_rolls()?, Some(2));
/// assert_eq!(Judge::LUDO.write(&[board])?, "1\n15\n2\n2 8\n6 9\n");
/// # Ok::<(), ladders::Error>(())
/// ```
#[derive(Clone, Copy)]
pub struct Judge(&'static JudgeSpec);

pub(crate) struct JudgeSpec {
    name: &'static str,
    /// Other names that people use for it.
    aliases: &'static [&'static str],
    title: &'static str,
    squares: &'static str,
    rules: fn() -> Rules,
    /// The form in which programs get their input comes first.
    formats: &'static [Format],
    /// Of that first form.
    layout: Layout,
    caveat: Option<&'static str>,
}

/// How a judge's input sets out the jumps.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Layout {
    /// A cell for each square, in rows that run back and forth.
    Matrix,
    OneList,
    /// Ladders apart from snakes, so that a jump that goes nowhere has no place.
    TwoLists,
}

impl Judge {
    /// Code360's Modified Ludo, which is also LintCode 1565.
    pub const LUDO: Self = Self(&ludo::JUDGE);
    /// LeetCode 909.
    pub const LEETCODE: Self = Self(&leetcode::JUDGE);
    /// Code360's Snake and Ladder.
    pub const CODE360: Self = Self(&code360::JUDGE);
    /// HackerRank's The Quickest Way Up.
    pub const HACKERRANK: Self = Self(&hackerrank::JUDGE);
    /// InterviewBit's Snake Ladder Problem.
    pub const INTERVIEWBIT: Self = Self(&interviewbit::JUDGE);
    /// Baekjoon 16928.
    pub const BAEKJOON: Self = Self(&baekjoon::JUDGE);
    /// GeeksforGeeks' Snake and Ladder Problem.
    pub const GFG: Self = Self(&gfg::JUDGE);
    /// SPOJ PCPC12E.
    pub const SPOJ: Self = Self(&spoj::JUDGE);
    /// Kattis' Up and Down, which is also POJ 3912.
    pub const UPANDDOWN: Self = Self(&upanddown::JUDGE);

    /// Every judge.
    pub const ALL: &[Self] = &[
        Self::LUDO,
        Self::LEETCODE,
        Self::CODE360,
        Self::HACKERRANK,
        Self::INTERVIEWBIT,
        Self::BAEKJOON,
        Self::GFG,
        Self::SPOJ,
        Self::UPANDDOWN,
    ];

    /// The name that `str::parse` reads.
    pub fn name(self) -> &'static str {
        self.0.name
    }

    /// The site and the problem.
    pub fn title(self) -> &'static str {
        self.0.title
    }

    /// How the squares are numbered, for people.
    pub fn squares(self) -> &'static str {
        self.0.squares
    }

    /// The rules that its boards are played by. Up and Down gives each board its own die.
    pub fn rules(self) -> Rules {
        (self.0.rules)()
    }

    /// The forms its input comes in. Programs on the judge are given the first.
    pub const fn formats(self) -> &'static [Format] {
        self.0.formats
    }

    pub(crate) fn layout(self) -> Layout {
        self.0.layout
    }

    /// What about its rules no answer from the judge itself confirms.
    pub fn caveat(self) -> Option<&'static str> {
        self.0.caveat
    }

    /// Writes `boards` in the first of its forms that can express them.
    pub fn write(self, boards: &[Board]) -> Result<String> {
        let first = self.formats()[0].write(boards);
        first.or_else(|error| {
            self.formats()[1..].iter().find_map(|format| format.write(boards).ok()).ok_or(error)
        })
    }

    /// Whether the judge could set `board`: its input can express it, within its limits.
    pub fn admits(self, board: &Board) -> bool {
        self.formats().iter().any(|&format| {
            let text = format.write(std::slice::from_ref(board));
            text.is_ok_and(|text| {
                Reader::new().format(format).strict(true).read_one(text.as_bytes()).is_ok()
            })
        })
    }
}

named_row!(Judge);

impl FromStr for Judge {
    type Err = Error;

    fn from_str(name: &str) -> Result<Self> {
        let has_alias =
            |judge: &&Self| judge.0.aliases.iter().any(|alias| alias.eq_ignore_ascii_case(name));
        let aliased = Self::ALL.iter().find(has_alias);
        by_name("judge", aliased.map_or(name, |judge| judge.name()), Self::ALL, Self::name)
    }
}

/// `4 14` and a newline for each jump.
fn pair_lines(jumps: impl IntoIterator<Item = Jump>) -> String {
    let mut text = String::new();
    for Jump { from, to } in jumps {
        _ = writeln!(text, "{from} {to}");
    }
    text
}

/// `[[4, 14], [9, 31]]`.
pub(super) fn pair_list(jumps: impl IntoIterator<Item = Jump>) -> String {
    let mut text = String::from("[");
    for Jump { from, to } in jumps {
        _ = write!(text, "{}[{from}, {to}]", if text.len() > 1 { ", " } else { "" });
    }
    text + "]"
}

/// Deals `bindings` out into cases that each have one value for every one of `parameters`, a
/// list of its names. A value with none of the names goes to the first free parameter that
/// `fits`.
pub(super) fn arguments<'a, const N: usize>(
    bindings: impl Iterator<Item = Binding<'a>>,
    parameters: [&[&str]; N],
    fits: impl Fn(usize, Binding) -> bool,
) -> Result<Vec<[Binding<'a>; N]>> {
    let mut cases = Vec::new();
    let mut case: [Option<Binding>; N] = [None; N];
    let mut line = 1;
    let missing = |case: &[Option<Binding>; N], line| {
        let name = parameters[case.iter().position(Option::is_none).unwrap_or(0)][0];
        Error::syntax(line, format!("this board has no `{name}`")).with_help(format!(
            "each board needs {}",
            parameters.map(|names| names[0]).join(" and ")
        ))
    };
    for binding in bindings {
        line = binding.value.line();
        let named = parameters.iter().position(|names| binding.is_named(names));
        let slot =
            named.or_else(|| (0..N).find(|&slot| case[slot].is_none() && fits(slot, binding)));
        match slot {
            Some(slot) if case[slot].is_none() => case[slot] = Some(binding),
            _ => return Err(missing(&case, line)),
        }
        if case.iter().all(Option::is_some) {
            cases.push(std::mem::replace(&mut case, [None; N]).map(|slot| slot.unwrap_or(binding)));
        }
    }
    if case.iter().any(Option::is_some) || cases.is_empty() {
        return Err(missing(&case, line));
    }
    Ok(cases)
}
