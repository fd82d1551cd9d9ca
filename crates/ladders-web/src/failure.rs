//! An error on its way to the page.

use serde_json::json;
use wasm_bindgen::JsValue;

/// Thrown as JSON text, with the `message` and `help` that the command line would print.
#[derive(Debug, serde::Serialize)]
pub struct Failure {
    message: String,
    help: Option<String>,
}

impl Failure {
    pub(crate) fn new(message: impl ToString) -> Self {
        Self { message: message.to_string(), help: None }
    }

    pub(crate) fn with_help(self, help: impl ToString) -> Self {
        Self { help: Some(help.to_string()), ..self }
    }
}

impl From<ladders::Error> for Failure {
    fn from(error: ladders::Error) -> Self {
        Self { message: error.to_string(), help: error.help().map(str::to_owned) }
    }
}

impl From<serde_json::Error> for Failure {
    fn from(error: serde_json::Error) -> Self {
        Self::new(error)
    }
}

impl From<Failure> for JsValue {
    fn from(failure: Failure) -> Self {
        json!(failure).to_string().into()
    }
}
