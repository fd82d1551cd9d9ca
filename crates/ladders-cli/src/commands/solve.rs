//! `ladders solve`

use std::io::{self, BufWriter, StdoutLock, Write};

use ladders::learn::Method;
use ladders::{Account, Board, Boards, ErrorKind, Format, Solution, Solutions, Wanted};

use crate::failure::{Failure, Result, Status};
use crate::input::{BoardArgs, METHODS, no_such_case};

#[derive(clap::Args)]
pub struct Solve {
    /// Show the rolls and jumps under each answer
    #[arg(long)]
    route: bool,

    /// Use this textbook method [default: the fastest search for the board]
    #[arg(long, value_parser = METHODS)]
    method: Option<Method>,

    /// Print one JSON object a board, with `rolls` and `route`
    #[arg(long)]
    json: bool,

    /// Refuse a board beyond its judge's limits, and name each breach
    #[arg(long)]
    strict: bool,

    #[command(flatten)]
    board: BoardArgs,
}

/// Where the answers come from.
enum Source<'a> {
    Search(Solutions<'a>),
    Method(Method, Boards<'a>),
}

type Output = BufWriter<StdoutLock<'static>>;

impl Solve {
    pub fn run(self) -> Result<Status> {
        let (method, shows_route) = (self.method, self.route || self.json);
        let shown = move |board: &Board| {
            let route = match method {
                Some(method) => method.run(board).map(|run| run.route().cloned()),
                None => board.solve(),
            };
            route.map(|route| route.map(|route| (route.rolls(), shows_route.then_some(route))))
        };
        let reader = self.board.reader_for(shown)?.strict(self.strict);
        let wanted = if shows_route { Wanted::Route } else { Wanted::Rolls };
        let (input, case) = (self.board.open()?, self.board.case);
        if wanted == Wanted::Rolls && self.method.is_none() && case.is_none() {
            // Here it is enough that the formats which fit agree on the answers.
            let mut solutions = reader.fewest_rolls(input)?.into_solutions();
            self.board.announce(solutions.format(), &solutions.take_accounts());
            return self.print_all(Source::Search(solutions));
        }
        let mut boards = reader.read(input)?;
        self.board.announce(boards.format(), &boards.take_accounts());
        let passed = case.map_or(Ok(0), |case| pass_to(case, &mut boards))?;
        let mut source = match self.method {
            Some(method) => Source::Method(method, boards),
            None if case.is_some() => Source::Search(boards.solutions(wanted).only_next()),
            None => Source::Search(boards.solutions(wanted)),
        };
        if case.is_none() {
            return self.print_all(source);
        }
        let solution = self.next(&mut source).ok_or_else(|| no_such_case(passed))??;
        let mut out = output();
        self.print(&mut out, solution)?;
        out.flush()?;
        Ok(Status::Done)
    }

    /// The next answer, after saying how any boards read on the way were found.
    fn next(&self, source: &mut Source) -> Option<ladders::Result<Solution>> {
        let (solution, format, accounts): (_, Format, Vec<Account>) = match source {
            Source::Search(solutions) => {
                (solutions.next(), solutions.format(), solutions.take_accounts())
            }
            Source::Method(method, boards) => {
                let run =
                    boards.next().map(|board| Ok(method.run(&board?)?.route().cloned().into()));
                (run, boards.format(), boards.take_accounts())
            }
        };
        if !accounts.is_empty() {
            self.board.announce(format, &accounts);
        }
        solution
    }

    /// Prints the answers before a bad board, and goes on past a breach of limits to name the rest.
    fn print_all(&self, mut source: Source) -> Result<Status> {
        let (mut out, mut breached) = (output(), false);
        while let Some(result) = self.next(&mut source) {
            match result {
                // An answer after a gap would be taken for the missing one.
                Ok(_) if breached => {}
                Ok(solution) => self.print(&mut out, solution)?,
                Err(error) => {
                    out.flush()?;
                    if error.kind() != ErrorKind::BeyondJudge {
                        return Err(error.into());
                    }
                    Failure::from(error).report();
                    breached = true;
                }
            }
        }
        out.flush()?;
        if breached { Err(Failure::Reported) } else { Ok(Status::Done) }
    }

    fn print(&self, out: &mut Output, Solution { rolls, route }: Solution) -> io::Result<()> {
        match (rolls, route) {
            (_, route) if self.json => serde_json::to_writer(&mut *out, &Solution::from(route))?,
            (Some(rolls), Some(route)) if self.route => write!(out, "{rolls}\n  {route:#}")?,
            (Some(rolls), _) => write!(out, "{rolls}")?,
            (None, _) if self.route => {
                write!(
                    out,
                    "-1\n  no rolls reach the goal; `ladders explain` shows what blocks them"
                )?;
            }
            (None, _) => write!(out, "-1")?,
        }
        writeln!(out)
    }
}

fn output() -> Output {
    BufWriter::with_capacity(1 << 16, io::stdout().lock())
}

/// Checks the boards before this one, and returns how many that is.
fn pass_to(case: u64, boards: &mut Boards) -> Result<u64> {
    let mut passed = 0;
    while passed + 1 != case {
        match boards.pass_over().ok_or_else(|| no_such_case(passed))? {
            Err(error) if error.kind() != ErrorKind::BeyondJudge => return Err(error.into()),
            _ => passed += 1,
        }
    }
    Ok(passed)
}
