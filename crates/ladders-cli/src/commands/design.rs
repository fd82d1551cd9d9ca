//! `ladders design`

use std::io::Write;
use std::ops::ControlFlow;
use std::path::{Path, PathBuf};

use ladders::design::{self, DesignRequest, design_advice, design_remark, design_summary};
use ladders::{Board, Format};

use crate::failure::{Failure, Result, Status};
use crate::input::{BoardArgs, RuleArgs, WordArgs};
use crate::output::{BAD, Bar, extension, note, print_verdict, warn};
use crate::save::Saver;

/// Of the mean, in a board file's opening comment.
const DECIMALS: usize = 9;

#[derive(clap::Args)]
#[command(after_help = AFTER_HELP, group = clap::ArgGroup::new("target").required(true))]
pub struct Design {
    /// The mean rolls of one player alone; the classic board's is 39.2
    #[arg(long, value_name = "ROLLS", group = "target")]
    mean: Option<String>,

    /// The mean minutes of a whole game, in place of --mean
    #[arg(long, group = "target")]
    minutes: Option<String>,

    /// Keep this board, with its words and rules, and change as few of its jumps as will do
    #[arg(long, value_name = "BOARD")]
    from: Option<PathBuf>,

    /// Take this reading of that board, if it can be read in several ways
    #[arg(long, value_name = "N", requires = "from")]
    pick: Option<usize>,

    /// In place of --mean: make the K changes to that board that shorten a game most
    #[arg(long, value_name = "K", group = "target")]
    shorten: Option<u32>,

    /// Or those that lengthen it most
    #[arg(long, value_name = "K", group = "target")]
    lengthen: Option<u32>,

    /// How many play, for the minutes [default: 2]
    #[arg(long, value_name = "K", value_parser = clap::value_parser!(u32).range(1..=1000))]
    players: Option<u32>,

    /// The pace of play, for the minutes [default: 10]
    #[arg(long, value_name = "SECONDS")]
    seconds_per_roll: Option<f64>,

    /// How far off the mean or the minutes may be [default: half of the last digit as typed]
    #[arg(long, value_name = "AMOUNT")]
    tolerance: Option<f64>,

    /// How many snakes and ladders together [default: 16 on 100 squares]
    #[arg(long, value_name = "K")]
    jump_count: Option<u32>,

    /// How many ladders [default: about half of the jumps]
    #[arg(long, value_name = "K")]
    ladders: Option<u32>,

    /// How many snakes [default: about half of the jumps]
    #[arg(long, value_name = "K")]
    snakes: Option<u32>,

    /// The luckiest game must take exactly this many rolls
    #[arg(long, value_name = "ROLLS")]
    fewest_rolls: Option<u64>,

    /// 99 games in 100 must end within this many rolls
    #[arg(long, value_name = "ROLLS")]
    tail_cap: Option<u64>,

    /// Another seed gives another board
    #[arg(long, value_name = "N", default_value_t = 0)]
    seed: u64,

    /// Make this many boards, with the seeds from --seed on. They are printed as JSON, one a
    /// line; -o board.toml writes board-1.toml, board-2.toml and so on
    #[arg(long, value_name = "N", default_value_t = 1)]
    count: u32,

    /// Print a JSON object with the board, its mean and any miss
    #[arg(long)]
    json: bool,

    /// Write to this file instead of standard output: TOML, or JSON if it ends in .json
    #[arg(short, long, value_name = "FILE")]
    output: Option<PathBuf>,

    #[command(flatten)]
    saver: Saver,

    #[command(flatten, next_help_heading = "Board and rules")]
    rules: RuleArgs,

    #[command(flatten)]
    words: WordArgs,
}

const AFTER_HELP: &str = "\
The board has 100 squares unless --size says otherwise. If a target is missed, the closest board \
is still printed, and the exit status is 1.

Try:
  ladders design --minutes 10 --players 3 --title \"Our Game\" -o quick.toml
  ladders draw quick.toml -o quick.pdf
  ladders design --from @classic --mean 25";

impl Design {
    pub fn run(self) -> Result<Status> {
        let format = self.format()?;
        let from =
            self.from.clone().map(|board| BoardArgs::of(board, self.pick, self.rules.clone()));
        let designs = self.designs(from.as_ref())?;
        let input = from.as_ref().and_then(BoardArgs::path);
        let status = if designs.iter().all(|design| design.faults().is_empty()) {
            Status::Done
        } else {
            Status::Fault
        };
        let is_one_text = self.count == 1 || self.json || format == Format::JSON;
        let texts = designs.iter().map(|design| self.text(design, format));
        match &self.output {
            Some(path) if is_one_text => {
                self.saver.write(path, texts.collect::<Result<String>>()?.as_bytes(), input)?
            }
            Some(path) => {
                for (number, text) in (1..).zip(texts) {
                    let path = numbered(path, number, self.count);
                    self.saver.write(&path, text?.as_bytes(), input)?;
                }
            }
            None => _ = print_verdict(&texts.collect::<Result<String>>()?, status)?,
        }
        self.tell(&designs);
        Ok(status)
    }

    /// Runs the search, with a progress bar if someone is watching.
    fn designs(&self, from: Option<&BoardArgs>) -> Result<Vec<design::Design>> {
        let like = self.words.written_on(match from {
            Some(from) => from.one_board()?,
            None => self.rules.overrides()?.apply(Board::builder(100)).build()?,
        })?;
        let request = DesignRequest {
            mean: self.mean.clone(),
            minutes: self.minutes.clone(),
            shorten: self.shorten,
            lengthen: self.lengthen,
            keep_jumps: from.is_some(),
            players: self.players,
            seconds_per_roll: self.seconds_per_roll,
            tolerance: self.tolerance,
            jump_count: self.jump_count,
            ladders: self.ladders,
            snakes: self.snakes,
            fewest_rolls: self.fewest_rolls,
            tail_cap: self.tail_cap,
            seed: self.seed,
        };
        let bar = Bar::new("");
        let show = |share: f64, message: String| {
            bar.show(share, &message);
            ControlFlow::Continue(())
        };
        Ok(match self.count {
            1 => vec![ladders::design::design(&like, &request, |progress| {
                let doing = match self.shorten.or(self.lengthen) {
                    Some(_) => format!("a mean of {:.2}", progress.best.mean()),
                    None => format!("off the target by {:.9}", progress.best.miss().abs()),
                };
                show(progress.share, doing)
            })?],
            count => ladders::design::designs(&like, &request, count, |done| {
                show(f64::from(done) / f64::from(count), format!("{done} of {count} boards"))
            })?,
        })
    }

    fn tell(&self, designs: &[design::Design]) {
        let mut stderr = anstream::stderr();
        for (number, design) in (1..).zip(designs) {
            let which = if self.count == 1 { String::new() } else { format!("board {number}: ") };
            for fault in design.faults() {
                _ = writeln!(stderr, "{BAD}missed:{BAD:#} {which}{fault}");
            }
        }
        match (designs.iter().find_map(design_advice), designs) {
            (Some(advice), _) => _ = writeln!(stderr, "{advice}"),
            // The changes are the answer, so whoever does not see the file is told them.
            (None, [design]) if self.from.is_some() && self.output.is_some() => {
                _ = writeln!(stderr, "{}", design_summary(design, 2).join("\n"));
            }
            (None, [design]) => design_summary(design, DECIMALS).iter().for_each(note),
            (None, _) => {}
        }
        if let Some(remark) = designs.iter().find_map(design_remark) {
            warn(remark);
        }
    }

    fn format(&self) -> Result<Format> {
        match self.output.as_deref().map(extension).as_deref() {
            Some("json") => Ok(Format::JSON),
            Some(other @ ("pdf" | "png" | "svg" | "csv")) => {
                Err(Failure::new(format!("design writes a board file, and not a .{other}"))
                    .with_help(
                        "use -o board.toml, which `ladders draw` and `ladders convert` read",
                    ))
            }
            Some("toml") => Ok(Format::TOML),
            // A TOML file holds one board, and a name such as /dev/stdout cannot be numbered.
            _ if self.count > 1 => Ok(Format::JSON),
            _ => Ok(Format::TOML),
        }
    }

    fn text(&self, best: &design::Design, format: Format) -> Result<String> {
        if self.json {
            return Ok(ladders::to_json(best) + "\n");
        }
        let file = format.write(std::slice::from_ref(best.board()))?;
        if format == Format::JSON {
            return Ok(file);
        }
        Ok(design_summary(best, DECIMALS)
            .iter()
            .map(|line| format!("# {line}\n"))
            .chain([file])
            .collect())
    }
}

/// `board.toml` as `board-07.toml`, with enough digits for the names to sort.
fn numbered(path: &Path, number: u32, count: u32) -> PathBuf {
    let digits = count.to_string().len();
    let mut name = path.file_stem().unwrap_or_default().to_owned();
    name.push(format!("-{number:0digits$}"));
    path.with_file_name(name).with_added_extension(path.extension().unwrap_or_default())
}
