//! `ladders compare`

use std::io::Write;

use ladders::Board;
use ladders::learn::json::{ComparedSolver, Comparison};
use ladders::to_json;

use crate::failure::{Result, Status};
use crate::input::{BoardArgs, with_headings};
use crate::output::{BAD, Bar, GOOD, folded, stdout, table};

#[derive(clap::Args)]
pub struct Compare {
    /// Print one JSON object a board
    #[arg(long)]
    json: bool,

    #[command(flatten)]
    board: BoardArgs,
}

impl Compare {
    pub fn run(self) -> Result<Status> {
        let mut out = stdout();
        let (format, boards) = self.board.boards()?;
        for (heading, board) in with_headings(boards) {
            let board = board?;
            let bar = Bar::new("");
            let comparison =
                Comparison::new(&board, format.judge(), |share, solver| bar.show(share, solver))?;
            drop(bar);
            if self.json {
                writeln!(out, "{}", to_json(&comparison))?;
            } else {
                write!(out, "{}", report(&heading, &board, &comparison))?;
            }
        }
        Ok(Status::Done)
    }
}

fn shown(rolls: Option<u64>) -> String {
    rolls.map_or_else(|| "no route".to_owned(), |rolls| rolls.to_string())
}

fn report(heading: &str, board: &Board, Comparison { rolls, solvers }: &Comparison) -> String {
    let mut rows =
        vec![["solver", "kind", "answer", "verdict", "moves tried"].map(str::to_owned).to_vec()];
    rows.extend(solvers.iter().map(cells));
    let mut text = folded(&format!("{heading}{board}.\nFewest rolls: {}", shown(*rolls)))
        + "\n"
        + &table(&rows);
    if let Some(error) = solvers.iter().find_map(|solver| solver.gave_up.as_ref()) {
        text += &folded(&format!("\nGave up: {error}."));
    }
    text + "\nA mistake that is right here is lucky. `ladders mistakes NAME` shows where it \
         fails.\n"
}

fn cells(solver: &ComparedSolver) -> Vec<String> {
    let (answer, verdict) = match solver.right {
        None => (String::new(), "gave up".to_owned()),
        _ if solver.runs_away => (String::new(), format!("{BAD}RUNS AWAY{BAD:#}")),
        Some(true) => (shown(solver.rolls), format!("{GOOD}right{GOOD:#}")),
        Some(false) => (shown(solver.rolls), format!("{BAD}WRONG{BAD:#}")),
    };
    let work = match (solver.work, solver.passes) {
        (Some(work), Some(passes @ 2..)) => format!("{work} in {passes} passes"),
        (work, _) => work.map(|work| work.to_string()).unwrap_or_default(),
    };
    vec![solver.name.to_owned(), solver.kind.to_owned(), answer, verdict, work]
}
