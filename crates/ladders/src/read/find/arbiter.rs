//! The one place that decides: which runs are the board, and which value each setting has.
//!
//! It never chooses between two things that are likely. It returns them all, and one that is
//! left alone is the answer.

use std::cmp::Reverse;
use std::collections::HashSet;

use super::candidates::{Claim, Pair, Run, Strength};
use super::evidence::Evidence;
use crate::game::Kind;

/// More boards than this are not told apart.
const MOST_BOARDS: usize = 8;

/// The sets of runs that could be the board, the likeliest first, and why to ask.
#[derive(Debug, Default, PartialEq, Eq)]
pub(super) struct Verdict {
    pub boards: Vec<Vec<usize>>,
    /// The run that raises the question, and the question.
    pub doubt: Option<(usize, &'static str)>,
}

/// Runs that agree with one another.
#[derive(Default)]
struct Group {
    runs: Vec<usize>,
    jumps: HashSet<(i64, i64)>,
    starts: HashSet<i64>,
    /// A bit for ladders and one for snakes.
    kinds: u8,
    is_in_code: bool,
}

const BOTH_KINDS: u8 = 3;

fn kinds(run: &Run) -> u8 {
    let bit = |pair: &Pair| if pair.kind.or(pair.direction()) == Kind::Ladder { 1 } else { 2 };
    run.pairs.iter().fold(0, |kinds, pair| kinds | bit(pair))
}

impl Group {
    /// Whether the run has only the kind of jump that the group lacks.
    fn lacks(&self, run: &Run) -> bool {
        self.kinds & kinds(run) == 0
    }

    /// Typed lists go on under any number of headings, until a square comes again.
    fn goes_on_with(&self, run: &Run) -> bool {
        let is_new = |pair: &Pair| {
            !self.starts.contains(&pair.from.value) || self.jumps.contains(&pair.squares())
        };
        run.is_typed() && !self.is_in_code && run.pairs.iter().all(is_new)
    }

    /// Whether the group is so complete that an unnamed run is unlikely to belong to it.
    fn outweighs(&self, run: &Run) -> bool {
        let is_whole = self.kinds == BOTH_KINDS && self.jumps.len() > 5;
        self.jumps.len() >= 4 * run.pairs.len() || is_whole && !run.is_ordered && !run.is_typed()
    }

    fn add(&mut self, index: usize, run: &Run) {
        self.runs.push(index);
        self.jumps.extend(run.pairs.iter().map(Pair::squares));
        self.starts.extend(run.pairs.iter().map(|pair| pair.from.value));
        (self.kinds, self.is_in_code) =
            (self.kinds | kinds(run), self.is_in_code || !run.is_typed());
    }
}

pub(super) fn decide(runs: &[Run], evidence: &[Evidence]) -> Verdict {
    let Some(&best) = evidence.iter().max().filter(|&&best| best > Evidence::Half) else {
        return Verdict::default();
    };
    let (mut groups, mut optional, mut doubt) = (vec![Group::default()], Vec::new(), None);
    // Long runs come first, so that a copy of a few of their jumps is seen to be one.
    let mut order = Vec::from_iter((0..runs.len()).filter(|&at| evidence[at] > Evidence::None));
    order.sort_by_key(|&at| {
        (Reverse(evidence[at]), runs[at].doubt.is_some(), runs[at].pairs.len() < 3)
    });
    for index in order {
        let (run, own, fills_in) = (&runs[index], evidence[index], groups[0].lacks(&runs[index]));
        if groups.iter().any(|group| run.pairs.iter().all(|it| group.jumps.contains(&it.squares())))
        {
            continue;
        } else if let Some(why) = run.doubt
            && own == best
            && groups[0].kinds != 0
        {
            optional.push((index, why));
        } else if own == best || fills_in && own == Evidence::Context {
            let place = groups.iter().position(|group| group.lacks(run) || group.goes_on_with(run));
            let place = place.unwrap_or(groups.len().min(MOST_BOARDS - 1));
            groups.resize_with(groups.len().max(place + 1), Group::default);
            groups[place].add(index, run);
            doubt = doubt.or(run.doubt.map(|why| (index, why)));
        } else if fills_in || own > Evidence::Half && !groups[0].outweighs(run) {
            optional.push((index, "these pairs of numbers could be jumps too"));
        }
    }
    let mut boards: Vec<Vec<usize>> = groups.iter().map(|group| group.runs.clone()).collect();
    if let [first, second, ..] = &groups[..] {
        doubt = Some((second.runs[0], "the text seems to hold more than one board"));
        for (board, group) in boards.iter_mut().zip(&groups).skip(1) {
            board.extend(first.runs.iter().filter(|&&other| group.lacks(&runs[other])));
        }
        boards.push(groups.iter().flat_map(|group| group.runs.clone()).collect());
    }
    for &(index, why) in optional.iter().take(3) {
        doubt = doubt.or(Some((index, why)));
        boards.push([&boards[0][..], &[index]].concat());
        if runs[index].pairs.len() > 2 && kinds(&runs[index]) == BOTH_KINDS {
            boards.push(vec![index]);
        }
    }
    if best == Evidence::Shape {
        doubt.get_or_insert((boards[0][0], "nothing says that these pairs of numbers are jumps"));
    }
    Verdict { boards, doubt }
}

/// The values of the firmest claims for a setting, each with its line. What is only possible stands
/// beside the default, whose line is 0.
pub(super) fn likely(claims: &[Claim], setting: &str, default: &str) -> Vec<(String, u32)> {
    let own = claims.iter().filter(|claim| claim.setting == setting);
    let firmest = own.clone().map(|claim| claim.strength).max().unwrap_or(Strength::Possible);
    let default = (firmest == Strength::Possible).then(|| (default.to_owned(), 0));
    let firm = own.filter(|it| it.strength == firmest).map(|it| (it.value.clone(), it.line));
    let mut seen = HashSet::new();
    default.into_iter().chain(firm).filter(|it| seen.insert(it.0.clone())).take(4).collect()
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::read::find::candidates::Form;
    use crate::text::Number;

    type Pairs = &'static [(i64, i64)];

    const UP: Pairs = &[(4, 14), (9, 31), (28, 84)];
    const OTHER_UP: Pairs = &[(5, 15), (8, 30), (21, 42)];
    const DOWN: Pairs = &[(16, 6), (47, 26), (62, 19)];

    fn run(pairs: Pairs) -> Run {
        let number = |value| Number { value, line: 1 };
        let pair = |&(from, to)| Pair::new(number(from), number(to), Kind::Either);
        Run { form: Form::Keys, pairs: pairs.iter().map(pair).collect(), ..Run::default() }
    }

    #[test]
    fn runs_are_accepted_or_asked_about() {
        use Evidence::{Context, Half, Name, None, Shape};
        type Case = (&'static [(Pairs, Evidence)], &'static [&'static [usize]], bool);
        let cases: &[Case] = &[
            (&[(UP, Name), (DOWN, Name)], &[&[0, 1]], false),
            (&[(UP, Name), (DOWN, Context)], &[&[0, 1]], false),
            (&[(UP, Name), (DOWN, None)], &[&[0]], false),
            (&[(UP, Name), (UP, Name)], &[&[0]], false),
            (&[(UP, Name), (OTHER_UP, Half)], &[&[0]], false),
            (&[(UP, Context)], &[&[0]], false),
            (&[(UP, Half)], &[], false),
            (&[(UP, Shape)], &[&[0]], true),
            (&[(UP, Name), (DOWN, Half)], &[&[0], &[0, 1]], true),
            (&[(UP, Name), (OTHER_UP, Shape)], &[&[0], &[0, 1]], true),
            (&[(UP, Name), (DOWN, Name), (OTHER_UP, Name)], &[&[0, 1], &[2, 1], &[0, 1, 2]], true),
        ];
        for (given, boards, asks) in cases {
            let (runs, evidence): (Vec<_>, Vec<_>) =
                given.iter().map(|&(pairs, evidence)| (run(pairs), evidence)).unzip();
            let verdict = decide(&runs, &evidence);
            assert_eq!(verdict.boards, *boards, "{given:?}");
            assert_eq!(verdict.doubt.is_some(), *asks, "{given:?}");
        }
    }

    #[test]
    fn the_firmest_claims_stand() {
        use Strength::{Implied, Possible, Stated};
        for (given, values) in [
            (&[][..], "0"),
            (&[(1, Possible)], "0 1"),
            (&[(1, Implied), (0, Possible)], "1"),
            (&[(1, Stated), (0, Implied), (1, Stated)], "1"),
            (&[(1, Stated), (0, Stated)], "1 0"),
        ] {
            let claims: Vec<_> = given
                .iter()
                .map(|&(value, strength)| Claim::new("start", value, strength, 1))
                .collect();
            let likely: Vec<_> = likely(&claims, "start", "0").into_iter().map(|it| it.0).collect();
            assert_eq!(likely.join(" "), values, "{given:?}");
        }
    }
}
