//! What a solution's name and text say of its judge.

use ladders::Judge;

use crate::scripts::{C_COMMENTS, JAVASCRIPT_STRINGS, PYTHON_COMMENTS, PYTHON_STRINGS};
use crate::tokens::Tokens;

/// The languages whose text can be read closely enough to edit it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Language {
    Python,
    JavaScript,
    C,
    Cpp,
    Java,
}

impl Language {
    pub(crate) fn is_script(self) -> bool {
        matches!(self, Self::Python | Self::JavaScript)
    }

    pub(crate) fn is_native(self) -> bool {
        matches!(self, Self::C | Self::Cpp)
    }

    pub(crate) fn tokens(self, text: &str) -> Tokens {
        match self {
            Self::Python => Tokens::new(text, PYTHON_COMMENTS, PYTHON_STRINGS),
            _ => Tokens::new(text, C_COMMENTS, JAVASCRIPT_STRINGS),
        }
    }
}

/// What is known of a solution before it is run.
#[derive(Clone, Debug, Default)]
pub struct Submission {
    /// Its file's name, after that of the folder that it is in.
    pub name: String,
    /// As it is run, and as its file has it. Earlier attempts may be blanked in the first.
    pub text: String,
    pub saved: String,
    /// With one, the caller must run jobs that have a `source` or candidates.
    pub language: Option<Language>,
    /// The text without comments or strings, if the caller can tell them apart.
    pub code: String,
    /// Whether it has a way in and reads an input, as a whole program does.
    pub reads_input: bool,
}

/// The stronger first.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Clue {
    Told,
    Function,
    FileName,
    Text,
    Answers,
}

impl Submission {
    /// Source text that can only be called.
    pub fn of_function(text: &str) -> Self {
        Self {
            text: text.to_owned(),
            saved: text.to_owned(),
            code: text.to_owned(),
            ..Self::default()
        }
    }

    /// An edit of `text`, with what was blanked put back.
    pub(crate) fn as_saved(&self, edited: &str) -> String {
        let mut pairs = self.text.bytes().zip(self.saved.bytes());
        let end = pairs.rposition(|(run, saved)| run != saved).map_or(0, |last| last + 1);
        match self.saved.get(..end).zip(edited.strip_prefix(&self.text[..end])) {
            Some((start, rest)) => [start, rest].concat(),
            None => edited.to_owned(),
        }
    }

    /// Whether it could be checked by itself, and so is more than a part of another.
    pub fn is_solution(&self) -> bool {
        let forms = Judge::ALL.iter().flat_map(|judge| judge.spec().forms);
        let mut functions = forms.filter_map(|form| form.function);
        self.reads_input || functions.any(|function| self.spelling(function.name).is_some())
    }

    pub(super) fn words(&self) -> impl Iterator<Item = &str> {
        self.code.split(|c: char| !c.is_alphanumeric() && c != '_').filter(|word| !word.is_empty())
    }

    /// Names also come in snake case, and with a capital.
    pub(crate) fn spelling(&self, name: &str) -> Option<&str> {
        let is_called = |word: &&str| {
            let after =
                &self.code[word.as_ptr() as usize - self.code.as_ptr() as usize + word.len()..];
            after.trim_start().starts_with(['(', '=', ':', '<']) || after.is_empty()
        };
        let alike = self.words().filter(|word| word.replace('_', "").eq_ignore_ascii_case(name));
        alike
            .filter(is_called)
            .min_by_key(|&word| (word != name, word.starts_with(char::is_uppercase)))
    }

    pub(crate) fn clue_to(&self, judge: Judge) -> Clue {
        let names = || {
            [judge.name()]
                .into_iter()
                .chain(judge.spec().aliases.iter().chain(judge.spec().clues).copied())
        };
        let mentions = |text: &str| {
            let text = text.to_lowercase();
            // A short name or a number could be part of anything.
            let stands_alone = |at: usize, name: &str| {
                let is_alike = |c: char| {
                    c.is_ascii_alphanumeric()
                        && c.is_ascii_digit() == name.starts_with(|c: char| c.is_ascii_digit())
                };
                name.len() > 5
                    || !text[..at].ends_with(is_alike)
                        && !text[at + name.len()..].starts_with(is_alike)
            };
            names().any(|name| text.match_indices(name).any(|(at, _)| stands_alone(at, name)))
        };
        let functions = || judge.spec().forms.iter().filter_map(|form| form.function);
        match () {
            () if mentions(&self.name) => Clue::FileName,
            () if mentions(&self.text)
                || functions().any(|function| self.spelling(function.name).is_some()) =>
            {
                Clue::Text
            }
            () => Clue::Answers,
        }
    }
}
