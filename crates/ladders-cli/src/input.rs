//! The arguments that say which board, in which format, under which rules.

use std::fs::File;
use std::io::{self, IsTerminal, Read};
use std::iter;
use std::path::{Path, PathBuf};

use clap::Args;
use clap::builder::{PossibleValue, StringValueParser, TypedValueParser};
use ladders::learn::{Method, Mistake};
use ladders::{Account, Board, Boards, ErrorKind, Format, Judge, Overrides, Reader};

use crate::failure::{Failure, Result};
use crate::output::{note, tell};
use crate::question::prompt;

#[derive(Args)]
pub struct BoardArgs {
    /// A file, - for standard input (the default), or @classic, @classic-48 or @leela
    #[arg(value_name = "BOARD")]
    board: Option<PathBuf>,

    /// Read the input as this judge's, and play by its rules [default: recognise it]
    #[arg(long, value_parser = JUDGES, help_heading = "Input")]
    judge: Option<Judge>,

    /// Read the input in exactly this format, such as toml, json or list
    #[arg(long, value_parser = FORMATS, conflicts_with = "judge", hide_possible_values = true, help_heading = "Input")]
    format: Option<Format>,

    /// Take only this board of an input that holds several, counted from 1
    #[arg(long, value_name = "N", help_heading = "Input")]
    pub case: Option<u64>,

    /// Take this reading of an input that can be read in several ways, as the question numbers them
    #[arg(long, value_name = "N", help_heading = "Input")]
    pick: Option<usize>,

    #[command(flatten)]
    rules: RuleArgs,
}

// Flags that override the file or the judge. A doc comment would become the command's help.
#[derive(Args, Clone)]
#[command(next_help_heading = "Board and rules (these override the input)")]
pub struct RuleArgs {
    /// The last square
    #[arg(long, value_name = "SQUARE")]
    size: Option<String>,

    /// Where the token begins
    #[arg(long, value_name = "SQUARE")]
    start: Option<String>,

    /// Where the token must come to rest
    #[arg(long, value_name = "SQUARE")]
    goal: Option<String>,

    /// d6, 2d6, or faces with weights such as 1,2,3:2
    #[arg(long)]
    die: Option<String>,

    /// Whether landing on a jump's start must take it
    #[arg(long, value_name = "RULE", value_parser = ["forced", "optional"])]
    jumps: Option<String>,

    /// A jump that ends on another's start goes on
    #[arg(long, overrides_with = "no_chain")]
    chain: bool,

    /// At most one jump a roll
    #[arg(long)]
    no_chain: bool,

    /// What a roll past the last square does
    #[arg(long, value_name = "RULE", value_parser = ["stay", "win", "bounce"])]
    overshoot: Option<String>,

    /// The rolls that move a token off the start, such as 1,6, or `any`
    #[arg(long, value_name = "ROLLS")]
    enter: Option<String>,

    /// The rolls that give another go in the same turn, or `none`
    #[arg(long, value_name = "ROLLS")]
    again: Option<String>,

    /// Where the token goes on the third roll of --again in one turn, which moves nothing
    #[arg(long, value_name = "RULE", value_parser = ["none", "start", "undo", "stop"])]
    three_in_a_row: Option<String>,

    /// The squares that lose a turn, such as 13,50, or `none`
    #[arg(long, value_name = "SQUARES")]
    miss: Option<String>,

    /// Coming to rest on other tokens sends them to the start
    #[arg(long, overrides_with = "no_capture")]
    capture: bool,

    /// Tokens share squares
    #[arg(long)]
    no_capture: bool,
}

impl RuleArgs {
    pub fn overrides(&self) -> Result<Overrides> {
        let mut overrides = Overrides::new();
        for (name, value) in self.given() {
            overrides.set(name, &value)?;
        }
        Ok(overrides)
    }

    /// The words that give these flags again.
    pub fn flags(&self) -> Vec<String> {
        let words = |(name, value)| {
            let flag = crate::failure::flag(&ladders::Change::to(name, value));
            flag.splitn(2, ' ').map(str::to_owned).collect::<Vec<_>>()
        };
        self.given().into_iter().flat_map(words).collect()
    }

    fn given(&self) -> Vec<(&'static str, String)> {
        let chain = (self.chain || self.no_chain).then(|| self.chain.to_string());
        let capture = (self.capture || self.no_capture).then(|| self.capture.to_string());
        let all = [
            ("size", &self.size),
            ("start", &self.start),
            ("goal", &self.goal),
            ("die", &self.die),
            ("jumps", &self.jumps),
            ("chain", &chain),
            ("overshoot", &self.overshoot),
            ("enter", &self.enter),
            ("again", &self.again),
            ("three_in_a_row", &self.three_in_a_row),
            ("miss", &self.miss),
            ("capture", &capture),
        ];
        all.into_iter().filter_map(|(name, value)| Some((name, value.clone()?))).collect()
    }
}

// For the commands that draw or save a board.
#[derive(Args)]
#[command(next_help_heading = "Words on the picture")]
pub struct WordArgs {
    /// The board's title
    #[arg(long, value_name = "TEXT")]
    title: Option<String>,

    /// Words on a square, such as "7=Sing a song"; give it once for each square
    #[arg(long, value_name = "SQUARE=TEXT")]
    label: Vec<String>,

    /// Your own words for the English, such as "start=Los", or "rules=" for none. The names are
    /// start, goal, miss, heading, rules, route, fewest and heat
    #[arg(long, value_name = "NAME=TEXT")]
    word: Vec<String>,
}

impl WordArgs {
    pub fn written_on(&self, board: Board) -> Result<Board> {
        let mut words = Overrides::new();
        let titles = self.title.iter().map(|title| ("title", title));
        let labels = self.label.iter().map(|label| ("label", label));
        for (name, value) in titles.chain(labels).chain(self.word.iter().map(|it| ("word", it))) {
            words.set(name, value)?;
        }
        Ok(if words == Overrides::new() {
            board
        } else {
            words.apply(board.to_builder()).build()?
        })
    }
}

impl BoardArgs {
    /// For a board that a flag names.
    pub fn of(board: PathBuf, pick: Option<usize>, rules: RuleArgs) -> Self {
        Self { board: Some(board), judge: None, format: None, case: None, pick, rules }
    }

    /// The file that is read, if it is one.
    pub fn path(&self) -> Option<&Path> {
        self.board.as_deref().filter(|path| *path != Path::new("-") && self.built_in().is_none())
    }

    fn built_in(&self) -> Option<&str> {
        let path = self.board.as_deref()?;
        path.to_str().filter(|name| name.starts_with('@') && !path.exists())
    }

    pub fn reader(&self) -> Result<Reader> {
        self.reader_for(Board::clone)
    }

    /// For a command that shows only `output`, so that readings which agree on it need no question.
    pub fn reader_for<T: PartialEq>(
        &self,
        output: impl Fn(&Board) -> T + Send + Sync + 'static,
    ) -> Result<Reader> {
        let reader = Reader::new().overrides(self.rules.overrides()?);
        let reader = self.pick.into_iter().fold(reader, Reader::pick).ask(move |question| {
            if question.readings_agree_on(&output) { Some(1) } else { prompt(question) }
        });
        Ok(match (self.judge, self.format) {
            (Some(judge), _) => reader.judge(judge),
            (None, Some(format)) => reader.format(format),
            (None, None) => reader,
        })
    }

    pub fn open(&self) -> Result<Box<dyn Read + '_>> {
        if let Some(name) = self.built_in() {
            return Ok(Box::new(name.as_bytes()));
        }
        if let Some(path) = self.path() {
            return match File::open(path) {
                Ok(_) if path.is_dir() => {
                    Err(Failure::file("read", path, &io::ErrorKind::IsADirectory.into()))
                }
                Ok(file) => Ok(Box::new(file)),
                Err(cause) => {
                    Err(Failure::file("read", path, &cause).with_help(missing_file_help(path)))
                }
            };
        }
        if io::stdin().is_terminal() {
            let end = if cfg!(windows) { "Ctrl-Z and Enter" } else { "Ctrl-D" };
            note(format!(
                "paste a board, then press {end} on a new line; \
                 or press Ctrl-C and name a file or @classic"
            ));
        }
        // Not locked, since the answer to a question comes from it too.
        Ok(Box::new(io::stdin()))
    }

    /// Says how a board was found, or tells someone who is watching which format was recognised.
    pub fn announce(&self, format: Format, accounts: &[Account]) {
        // Scripts get this too, since a board that was found may have been misunderstood.
        for account in accounts {
            account.to_string().lines().for_each(tell);
        }
        if accounts.is_empty()
            && self.judge.is_none()
            && self.format.is_none()
            && format != Format::TOML
        {
            match format.judge() {
                Some(judge) => note(format!("read as {format} ({})", judge.title())),
                None => note(format!("read as {format}")),
            }
        }
    }

    /// The format, and every board of the input or the one that `--case` names.
    pub fn read(&self, reader: &Reader) -> Result<(Format, Chosen<'_>)> {
        let boards = self.every_board(reader)?;
        let format = boards.format();
        Ok(match self.case {
            Some(_) => (format, Box::new(iter::once(Ok(self.chosen_case(boards)?)))),
            None => (format, Box::new(boards)),
        })
    }

    pub fn boards(&self) -> Result<(Format, Chosen<'_>)> {
        self.read(&self.reader()?)
    }

    /// For commands that can show only one.
    pub fn one_board(&self) -> Result<Board> {
        self.one_board_from(&self.reader()?)
    }

    pub fn one_board_from(&self, reader: &Reader) -> Result<Board> {
        self.chosen_case(self.every_board(reader)?)
    }

    fn every_board(&self, reader: &Reader) -> Result<Boards<'_>> {
        let mut boards = reader.read(self.open()?)?;
        self.announce(boards.format(), &boards.take_accounts());
        Ok(boards)
    }

    fn chosen_case(&self, boards: Boards) -> Result<Board> {
        let (mut first, mut count) = (None, 0);
        for board in boards {
            count += 1;
            match (board, self.case) {
                (board, Some(case)) if case == count => return Ok(board?),
                (Err(breach), Some(_)) if breach.kind() == ErrorKind::BeyondJudge => {}
                (board, _) => first = first.or(Some(board?)),
            }
        }
        match first {
            Some(only) if count == 1 && self.case.is_none() => Ok(only),
            _ => Err(no_such_case(count)),
        }
    }
}

pub fn no_such_case(count: u64) -> Failure {
    let boards = if count == 1 { "board" } else { "boards" };
    Failure::new(format!("the input holds {count} {boards}"))
        .with_help(format!("choose one with --case 1 to --case {count}"))
}

type Chosen<'a> = Box<dyn Iterator<Item = ladders::Result<Board>> + 'a>;

/// Each board with the words that open its report: none, unless there are several.
pub fn with_headings(boards: Chosen) -> impl Iterator<Item = (String, ladders::Result<Board>)> {
    let mut boards = boards.zip(1u64..).peekable();
    iter::from_fn(move || {
        let (board, case) = boards.next()?;
        let heading = match case {
            1 if boards.peek().is_none() => String::new(),
            1 => "Board 1: ".to_owned(),
            _ => format!("\nBoard {case}: "),
        };
        Some((heading, board))
    })
}

fn missing_file_help(path: &Path) -> String {
    let name = path.to_string_lossy();
    if Board::BUILT_IN.contains(&&*name) {
        format!("for the built-in board, write @{name}")
    } else if name.contains('[') {
        "to give the board itself, pipe it in: echo '[[-1,-1],[-1,3]]' | ladders solve".to_owned()
    } else {
        "name a file, - for standard input, or a built-in board such as @classic".to_owned()
    }
}

pub const JUDGES: Named<Judge> = Named(Judge::ALL, Judge::name);
pub const FORMATS: Named<Format> = Named(Format::ALL, Format::name);
pub const METHODS: Named<Method> = Named(Method::ALL, Method::name);
pub const MISTAKES: Named<Mistake> = Named(Mistake::ALL, Mistake::name);

/// Parses a row of one of the library's tables, and lists its names in help and completions.
#[derive(Clone)]
pub struct Named<T: 'static>(pub &'static [T], pub fn(T) -> &'static str);

impl<T> TypedValueParser for Named<T>
where
    T: std::str::FromStr<Err = ladders::Error> + Copy + Send + Sync + 'static,
{
    type Value = T;

    fn parse_ref(
        &self,
        command: &clap::Command,
        argument: Option<&clap::Arg>,
        value: &std::ffi::OsStr,
    ) -> Result<T, clap::Error> {
        let parse = |name: String| {
            name.parse()
                .map_err(|error: ladders::Error| error.help().unwrap_or_default().to_owned())
        };
        StringValueParser::new().try_map(parse).parse_ref(command, argument, value)
    }

    fn possible_values(&self) -> Option<Box<dyn Iterator<Item = PossibleValue> + '_>> {
        Some(Box::new(self.0.iter().map(|&row| PossibleValue::new(self.1(row)))))
    }
}
