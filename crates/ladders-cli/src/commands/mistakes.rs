//! `ladders mistakes`

use std::io::Write;

use ladders::draw::Picture;
use ladders::learn::Mistake;
use ladders::to_json;
use serde::Serialize;

use crate::failure::{Result, Status};
use crate::input::MISTAKES;
use crate::output::{STRONG, folded, stdout, table, wants_colour};

#[derive(clap::Args)]
pub struct Mistakes {
    /// The mistake to show
    #[arg(value_name = "NAME", value_parser = MISTAKES, hide_possible_values = true)]
    mistake: Option<Mistake>,

    /// List also the rarer mistakes that `check` can recognise
    #[arg(long)]
    all: bool,

    /// Print one JSON object a mistake
    #[arg(long)]
    json: bool,
}

impl Mistakes {
    pub fn run(self) -> Result<Status> {
        let mut out = stdout();
        let listed = if self.all { Mistake::ALL } else { Mistake::TAUGHT };
        match self.mistake {
            _ if self.json => {
                for &mistake in self.mistake.as_ref().map_or(listed, std::slice::from_ref) {
                    writeln!(out, "{}", to_json(&MistakeFacts::new(mistake)?))?;
                }
            }
            Some(mistake) => write!(out, "{}", details(mistake)?)?,
            None => {
                let mut rows = vec![vec!["mistake".to_owned(), "what the solver does".to_owned()]];
                rows.extend(
                    listed
                        .iter()
                        .map(|mistake| vec![mistake.to_string(), mistake.summary().to_owned()]),
                );
                writeln!(
                    out,
                    "{}\n`ladders mistakes NAME` shows why, the fix, and a board that breaks it.",
                    table(&rows)
                )?;
            }
        }
        Ok(Status::Done)
    }
}

fn details(mistake: Mistake) -> Result<String> {
    let (board, judge) = (mistake.example(), mistake.example_judge());
    let mut text = format!("{STRONG}{mistake}{STRONG:#}: {}\n\n", mistake.summary());
    text += &folded(&format!("{}\n\nFix: {}", mistake.explanation(), mistake.fix()));
    text += &format!(
        "\nIt fails on this {judge} input:\n{}\n",
        judge.write(std::slice::from_ref(&board))?
    );
    let route = board.solve()?;
    let picture = Picture::new(&board);
    let picture = route.as_ref().map_or(picture, |route| picture.route(route));
    text += &format!("{}\n", picture.terminal(wants_colour())?);
    let shown =
        |rolls: Option<u64>| rolls.map_or_else(|| "-1".to_owned(), |rolls| rolls.to_string());
    let MistakeFacts { got, expected, runs_away, .. } = MistakeFacts::new(mistake)?;
    let does = if runs_away {
        "runs out of time or memory".to_owned()
    } else {
        format!("answers {}", shown(got))
    };
    text += &format!("It {does}, but the answer is {}.\n", shown(expected));
    text.extend(route.map(|route| format!("  {}\n", route.to_string().replace('\n', "\n  "))));
    Ok(text
        + &format!("\nTo watch it on a board: ladders explain BOARD --steps --mistake {mistake}\n"))
}

/// A mistake, and a board that breaks it.
#[derive(Serialize)]
struct MistakeFacts {
    name: &'static str,
    summary: &'static str,
    explanation: &'static str,
    fix: &'static str,
    judge: &'static str,
    expected: Option<u64>,
    got: Option<u64>,
    /// Whether it runs out of time or memory instead of answering.
    runs_away: bool,
    input: String,
}

impl MistakeFacts {
    fn new(mistake: Mistake) -> Result<Self> {
        let (board, judge) = (mistake.example(), mistake.example_judge());
        let outcome = mistake.run(&board)?;
        Ok(Self {
            name: mistake.name(),
            summary: mistake.summary(),
            explanation: mistake.explanation(),
            fix: mistake.fix(),
            judge: judge.name(),
            expected: board.fewest_rolls()?,
            got: outcome.rolls(),
            runs_away: outcome.runs_away,
            input: judge.write(&[board])?,
        })
    }
}
