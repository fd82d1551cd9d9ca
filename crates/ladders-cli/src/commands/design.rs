//! Not built yet.

use crate::failure::{Failure, Result, Status};

/// Not built yet
#[derive(clap::Args)]
pub struct Design {}

impl Design {
    pub fn run(self) -> Result<Status> {
        Err(Failure::new("this command is not built yet"))
    }
}
