//! What only the playground asks.
//!
//! A request is a JSON object with one key, and its [`Answer`] has the same key. The page's
//! TypeScript is generated from these types.
//!
//! The page loads the library in two parts, so that it opens quickly: one answers each
//! [`FirstRequest`], and the other, which is fetched when it is needed, each [`LaterRequest`].

mod board;
mod catalogue;
mod check;
mod design;
mod fields;
mod language;
mod lesson;
mod odds;
mod picture;
mod problem;
mod read;

use ladders::to_json;
use ladders_check::Reply;
use serde::{Deserialize, Serialize};
use wasm_bindgen::JsValue;

use self::board::{PageBoard, Settings};
use self::picture::Overlay;
pub use self::problem::Problem;

type Result<T> = std::result::Result<T, Problem>;

#[derive(Debug, Deserialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[serde(rename_all = "snake_case")]
pub enum FirstRequest {
    Catalogue {},
    /// The board in its usual spelling, or why it is not one.
    Validate {
        board: PageBoard,
    },
    Change {
        board: PageBoard,
        settings: Settings,
    },
    View {
        board: PageBoard,
        overlay: Overlay,
    },
    /// What the picture prints beside the title and the labels.
    Wording {
        board: PageBoard,
    },
    Trace {
        board: PageBoard,
        solver: String,
    },
    /// A small board on which a mistake fails.
    Example {
        mistake: String,
    },
    Mean {
        board: PageBoard,
    },
}

#[derive(Debug, Deserialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[serde(rename_all = "snake_case")]
pub enum LaterRequest {
    /// Reads the input. Beside a board's own, the settings may be `judge`, `format`, `case` and
    /// `pick`. Those of the `present` board stay where the input is only jumps.
    Read {
        present: PageBoard,
        settings: Settings,
    },
    /// A view whose emoji are drawn.
    FullView {
        board: PageBoard,
        overlay: Overlay,
    },
    Download(picture::Download),
    Odds {
        board: PageBoard,
        table: odds::Table,
    },
    Design(design::Wishes),
    /// Puts a solution on trial.
    Check {
        code: String,
        seed: u64,
    },
    /// Goes on with it, once its jobs have been run in `seconds`.
    Resume {
        replies: Vec<Reply>,
        seconds: f64,
    },
}

#[derive(Debug, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[serde(rename_all = "snake_case")]
pub enum Answer {
    Catalogue(catalogue::Catalogue),
    Validate(PageBoard),
    Change(PageBoard),
    Read(read::Reading),
    View(picture::View),
    FullView(picture::View),
    Wording(Vec<picture::Wording>),
    /// A file, which crosses as bytes.
    #[serde(skip)]
    Download(Vec<u8>),
    Trace(Box<lesson::DrawnTrace>),
    Example(lesson::Example),
    Mean(odds::Mean),
    Odds(odds::Chances),
    Design(design::Designed),
    Check(check::Stage),
    Resume(check::Stage),
}

pub fn answer_first(request: &str) -> Result<Answer> {
    use FirstRequest as Request;
    Ok(match serde_json::from_str(request).map_err(Problem::plain)? {
        Request::Catalogue {} => Answer::Catalogue(catalogue::Catalogue::new()?),
        Request::Validate { board } => Answer::Validate((&board.build()?).into()),
        Request::Change { board, settings } => Answer::Change(board.changed(settings)?),
        Request::View { board, overlay } => {
            Answer::View(picture::View::sketched(&board.build()?, overlay)?)
        }
        Request::Wording { board } => Answer::Wording(picture::Wording::all(&board.build()?)),
        Request::Trace { board, solver } => {
            Answer::Trace(Box::new(lesson::DrawnTrace::new(&board.build()?, &solver)?))
        }
        Request::Example { mistake } => Answer::Example(lesson::Example::new(&mistake)?),
        Request::Mean { board } => Answer::Mean(odds::Mean::new(&board.build()?)?),
    })
}

/// Answers one worker's later requests.
#[derive(Default)]
pub struct Later {
    trial: Option<check::Trial>,
}

impl Later {
    /// `input` is what [`LaterRequest::Read`] reads. Long work tells `progress` its share, up to 1.
    pub fn answer(&mut self, request: &str, input: &[u8], progress: fn(f64)) -> Result<Answer> {
        use LaterRequest as Request;
        Ok(match serde_json::from_str(request).map_err(Problem::plain)? {
            Request::Read { settings, present } => {
                Answer::Read(read::read(input, settings, present)?)
            }
            Request::FullView { board, overlay } => {
                Answer::FullView(picture::View::with_emoji(&board.build()?, overlay)?)
            }
            Request::Download(download) => Answer::Download(download.bytes()?),
            Request::Odds { board, table } => {
                Answer::Odds(odds::Chances::new(&board.build()?, table)?)
            }
            Request::Design(wishes) => Answer::Design(wishes.design(progress)?),
            Request::Check { code, seed } => {
                Answer::Check(self.advance(check::Trial::new(&code, seed)?)?)
            }
            Request::Resume { replies, seconds } => {
                let mut trial =
                    self.trial.take().ok_or_else(|| Problem::plain("no check is under way"))?;
                trial.answer(replies, seconds);
                Answer::Resume(self.advance(trial)?)
            }
        })
    }

    fn advance(&mut self, mut trial: check::Trial) -> Result<check::Stage> {
        let stage = trial.advance()?;
        self.trial = matches!(stage, check::Stage::Running { .. }).then_some(trial);
        Ok(stage)
    }
}

/// A file as bytes, and any other answer as JSON. A problem is thrown as JSON.
pub fn to_javascript(answer: Result<Answer>) -> std::result::Result<JsValue, String> {
    match answer {
        Ok(Answer::Download(bytes)) => Ok(bytes.into()),
        Ok(answer) => Ok(to_json(&answer).into()),
        Err(problem) => Err(to_json(&problem)),
    }
}
