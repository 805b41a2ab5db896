//! Why a computation gave no result.

use std::collections::TryReserveError;

#[derive(Debug, PartialEq, Eq)]
pub enum Error {
    /// The [`Watch`](crate::support::watch::Watch) asked the work to stop.
    Stopped,
    OutOfMemory,
    TooLarge {
        what: &'static str,
        limit: u64,
    },
    /// A search for a ladder to order did all the work that it may.
    SearchLimit,
    TooFewPuzzles {
        available: u64,
    },
}

pub type Result<T> = std::result::Result<T, Error>;

impl From<TryReserveError> for Error {
    fn from(_: TryReserveError) -> Self {
        Self::OutOfMemory
    }
}

pub fn check_limit(what: &'static str, value: u64, limit: u64) -> Result<()> {
    if value > limit {
        return Err(Error::TooLarge { what, limit });
    }
    Ok(())
}
