//! The library's errors as Python's.

use ladders::{Change, Reading};
use pyo3::prelude::*;

mod python {
    pyo3::import_exception!(ladders._error, Error);
}

pub type Result<T> = std::result::Result<T, Error>;

/// Lets `?` raise the errors of both the library and Python.
pub struct Error(PyErr);

impl Error {
    pub fn invalid(cause: String) -> Self {
        Self(python::Error::new_err((cause,)))
    }
}

impl From<ladders::Error> for Error {
    fn from(error: ladders::Error) -> Self {
        let (cause, line) = (error.message().to_owned(), error.line());
        let squares: Vec<u64> = error.squares().iter().map(|square| square.number()).collect();
        let help = error.help_worded(keyword);
        let readings: Vec<String> = error.readings().iter().map(worded).collect();
        let kind = serde_json::json!(error.kind()).as_str().map(str::to_owned);
        Self(python::Error::new_err((cause, help, kind, line, squares, readings)))
    }
}

impl From<PyErr> for Error {
    fn from(error: PyErr) -> Self {
        Self(error)
    }
}

impl From<Error> for PyErr {
    fn from(error: Error) -> Self {
        error.0
    }
}

fn worded(reading: &Reading) -> String {
    reading
        .changes
        .iter()
        .map(|change| keyword(change) + ", ")
        .chain([reading.to_string()])
        .collect()
}

/// A change as it is typed in Python.
fn keyword(change: &Change) -> String {
    let name = match change.setting {
        "jumps" => "jump_rule",
        "from" => "from_",
        name => name,
    };
    match (name, change.value.as_deref()) {
        ("command", Some(command)) => format!("the command `ladders {command}`"),
        ("form", Some(form)) => format!("the command `ladders check FILE --form {form}`"),
        ("case", _) => "`ladders.read_all`".to_owned(),
        (_, None) => format!("`{name}=`"),
        (_, Some("true")) => format!("`{name}=True`"),
        (_, Some("false")) => format!("`{name}=False`"),
        ("miss", Some("none")) => format!("`{name}=[]`"),
        (_, Some(number)) if number.parse::<u64>().is_ok() => format!("`{name}={number}`"),
        (_, Some(words)) => format!("`{name}={words:?}`"),
    }
}
