//! `ladders compare`

use std::io::Write;

use ladders::learn::{Method, Mistake, Outcome};
use ladders::{Board, Judge};
use serde_json::{Value, json};

use crate::failure::{Result, Status};
use crate::input::{BoardArgs, with_headings};
use crate::output::{BAD, GOOD, folded, stdout, table};

#[derive(clap::Args)]
pub struct Compare {
    /// Print one JSON object a board
    #[arg(long)]
    json: bool,

    #[command(flatten)]
    board: BoardArgs,
}

struct Row {
    kind: &'static str,
    name: &'static str,
    outcome: ladders::Result<Outcome>,
}

impl Compare {
    pub fn run(self) -> Result<Status> {
        let mut out = stdout();
        let (format, boards) = self.board.boards()?;
        for (heading, board) in with_headings(boards) {
            let board = board?;
            let (rolls, rows) = (board.fewest_rolls()?, rows(&board, format.judge()));
            if self.json {
                let solvers: Vec<Value> = rows.iter().map(|row| row.to_json(rolls)).collect();
                writeln!(out, "{}", json!({"rolls": rolls, "solvers": solvers}))?;
            } else {
                write!(out, "{}", report(&heading, &board, rolls, &rows))?;
            }
        }
        Ok(Status::Done)
    }
}

fn rows(board: &Board, judge: Option<Judge>) -> Vec<Row> {
    let methods = Method::ALL.iter().map(|method| Row {
        kind: "method",
        name: method.name(),
        outcome: method.run(board),
    });
    let mistakes = Mistake::ALL.iter().filter(|mistake| mistake.applies_to(board, judge));
    methods
        .chain(mistakes.map(|mistake| Row {
            kind: "mistake",
            name: mistake.name(),
            outcome: mistake.run(board),
        }))
        .collect()
}

fn shown(rolls: Option<u64>) -> String {
    rolls.map_or_else(|| "no route".to_owned(), |rolls| rolls.to_string())
}

fn report(heading: &str, board: &Board, rolls: Option<u64>, rows: &[Row]) -> String {
    let mut cells =
        vec![["solver", "kind", "answer", "verdict", "moves tried"].map(str::to_owned).to_vec()];
    cells.extend(rows.iter().map(|row| row.cells(rolls)));
    let mut text = folded(&format!("{heading}{board}.\nFewest rolls: {}", shown(rolls)))
        + "\n"
        + &table(&cells);
    if let Some(error) = rows.iter().find_map(|row| row.outcome.as_ref().err()) {
        text += &folded(&format!("\nGave up: {error}."));
    }
    text + "\nA mistake that is right here is lucky. `ladders mistakes NAME` shows where it fails.\n"
}

impl Row {
    fn cells(&self, truth: Option<u64>) -> Vec<String> {
        let [answer, verdict, work] = match &self.outcome {
            Err(_) => ["", "gave up", ""].map(str::to_owned),
            Ok(outcome) => [
                shown(outcome.rolls()),
                if outcome.rolls() == truth {
                    format!("{GOOD}right{GOOD:#}")
                } else {
                    format!("{BAD}WRONG{BAD:#}")
                },
                match outcome.passes() {
                    Some(passes) if passes > 1 => format!("{} in {passes} passes", outcome.work()),
                    _ => outcome.work().to_string(),
                },
            ],
        };
        vec![self.name.to_owned(), self.kind.to_owned(), answer, verdict, work]
    }

    fn to_json(&self, truth: Option<u64>) -> Value {
        let outcome = self.outcome.as_ref().ok();
        json!({
            "kind": self.kind,
            "name": self.name,
            "rolls": outcome.and_then(Outcome::rolls),
            "right": outcome.map(|outcome| outcome.rolls() == truth),
            "work": outcome.map(Outcome::work),
            "passes": outcome.and_then(Outcome::passes),
            "gave_up": self.outcome.as_ref().err().map(ToString::to_string),
        })
    }
}
