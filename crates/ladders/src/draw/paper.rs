//! What a picture is printed on.

use serde::Deserialize;

use crate::words::named_variants;
use crate::{Error, Result};

/// The paper that a PDF or a PNG is laid out for.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize)]
#[serde(try_from = "String")]
#[non_exhaustive]
pub enum Paper {
    /// 210 by 297 mm.
    A4,
    /// 8.5 by 11 inches.
    Letter,
    /// 297 by 420 mm.
    A3,
    /// 420 by 594 mm.
    A2,
    /// One large board over several sheets of A4 or Letter, with marks to join them.
    Poster,
}

named_variants!(Paper, "paper", A4: "a4", Letter: "letter", A3: "a3", A2: "a2", Poster: "poster");

impl TryFrom<String> for Paper {
    type Error = String;

    /// The message is all that serde keeps of an error.
    fn try_from(name: String) -> Result<Self, String> {
        name.parse()
            .map_err(|error: Error| format!("{error}: {}", error.help().unwrap_or_default()))
    }
}
