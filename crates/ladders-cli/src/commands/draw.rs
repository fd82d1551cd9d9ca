//! Not built yet.

use crate::failure::{Failure, Result, Status};

/// Not built yet
#[derive(clap::Args)]
pub struct Draw {}

impl Draw {
    pub fn run(self) -> Result<Status> {
        Err(Failure::new("this command is not built yet"))
    }
}
