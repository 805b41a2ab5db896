//! Limits what a thread may do, with Linux's Landlock. The processes that it starts inherit that.

use std::path::PathBuf;

use landlock::{
    ABI, Access, AccessFs, AccessNet, Ruleset, RulesetAttr, RulesetCreatedAttr, RulesetError,
    RulesetStatus, Scope, path_beneath_rules,
};

/// An older kernel enforces as much of it as it can.
const NEWEST_TESTED: ABI = ABI::V10;

/// A folder stands for everything in it. A path that does not exist is ignored.
pub struct Allowed {
    /// These may also be executed.
    pub read: Vec<PathBuf>,
    /// Only the names in these may be read.
    pub list: Vec<PathBuf>,
    pub write: Vec<PathBuf>,
}

/// For the rest of its life, the calling thread can use no other file and no TCP, and can signal
/// only its own processes. Returns false, and changes nothing, if the kernel has no Landlock.
pub fn confine_this_thread(allowed: &Allowed) -> Result<bool, RulesetError> {
    // With one of these, a solution could lead the grader to another file, or keep it waiting.
    let special = AccessFs::MakeSym | AccessFs::MakeFifo | AccessFs::MakeChar | AccessFs::MakeBlock;
    let ordinary = AccessFs::from_all(NEWEST_TESTED) & !special;
    let status = Ruleset::default()
        .handle_access(AccessFs::from_all(NEWEST_TESTED))?
        .handle_access(AccessNet::from_all(NEWEST_TESTED))?
        .scope(Scope::from_all(NEWEST_TESTED))?
        .create()?
        .add_rules(path_beneath_rules(&allowed.read, AccessFs::from_read(NEWEST_TESTED)))?
        .add_rules(path_beneath_rules(&allowed.list, AccessFs::ReadDir))?
        .add_rules(path_beneath_rules(&allowed.write, ordinary))?
        .restrict_self()?;
    Ok(status.ruleset != RulesetStatus::NotEnforced)
}
