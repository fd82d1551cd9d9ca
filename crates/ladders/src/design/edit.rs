//! The difference between two boards' jumps, in as few changes as there can be.

use std::fmt;

use serde::Serialize;

use crate::Jump;

/// A jump that is added, removed, or moved. One that is moved stays a snake or a ladder.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(into = "EditJson")]
pub enum Edit {
    /// A new jump.
    Add(Jump),
    /// A jump that goes.
    Remove(Jump),
    /// A jump as it was, and as it is.
    Move(Jump, Jump),
}

impl Edit {
    /// Both lists must be sorted.
    pub(super) fn between(before: &[Jump], after: &[Jump]) -> Vec<Self> {
        let only_in = |one: &[Jump], other: &[Jump]| -> Vec<Jump> {
            one.iter().copied().filter(|jump| other.binary_search(jump).is_err()).collect()
        };
        let (mut gone, mut edits) = (only_in(before, after), Vec::new());
        let mut come = only_in(after, before);
        // Those that keep an end are paired first, since that is the easier change to make.
        for must_share in [true, false] {
            gone.retain(|&old| {
                let pairs = |&new: &Jump| {
                    new.is_ladder() == old.is_ladder() && (!must_share || shares_an_end(old, new))
                };
                let partner = come.iter().position(pairs).map(|index| come.remove(index));
                edits.extend(partner.map(|new| Self::Move(old, new)));
                partner.is_none()
            });
        }
        edits.extend(gone.into_iter().map(Self::Remove).chain(come.into_iter().map(Self::Add)));
        edits
    }

    /// The jump as it was.
    pub fn before(self) -> Option<Jump> {
        match self {
            Self::Add(_) => None,
            Self::Remove(old) | Self::Move(old, _) => Some(old),
        }
    }

    /// The jump as it is.
    pub fn after(self) -> Option<Jump> {
        match self {
            Self::Remove(_) => None,
            Self::Add(new) | Self::Move(_, new) => Some(new),
        }
    }
}

pub(super) fn shares_an_end(one: Jump, other: Jump) -> bool {
    one.from == other.from || one.to == other.to
}

impl fmt::Display for Edit {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let named = |jump: Jump| format!("{} from {} to {}", jump.noun(), jump.from, jump.to);
        match *self {
            Self::Add(new) => write!(f, "add a {}", named(new)),
            Self::Remove(old) => write!(f, "remove the {}", named(old)),
            Self::Move(old, new) => {
                write!(f, "move the {} so that it ", named(old))?;
                match (old.from == new.from, old.to == new.to) {
                    (true, _) => write!(f, "ends on {}", new.to),
                    (_, true) => write!(f, "starts on {}", new.from),
                    _ => write!(f, "goes from {} to {}", new.from, new.to),
                }
            }
        }
    }
}

#[derive(Serialize)]
struct EditJson {
    before: Option<Jump>,
    after: Option<Jump>,
    text: String,
}

impl From<Edit> for EditJson {
    fn from(edit: Edit) -> Self {
        Self { before: edit.before(), after: edit.after(), text: edit.to_string() }
    }
}
