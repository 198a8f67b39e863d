//! Everything that the tool says.

pub mod case_list;
pub mod cases;
pub mod clipboard;
pub mod compile_error;
mod difference;
pub mod errors;
mod excerpt;
pub mod failure;
pub mod help;
pub mod hints;
pub mod import;
pub mod notes;
pub mod preview;
pub mod sample;
pub mod screen;
pub mod stress;
pub mod words;

/// How the work on a problem, or a whole command, has ended.
#[derive(Clone, Copy, PartialEq)]
pub enum Status {
    Passed,
    Failed,
}

impl Status {
    pub fn of(outcome: &crate::judge::Outcome) -> Status {
        match outcome.passed() {
            true => Status::Passed,
            false => Status::Failed,
        }
    }
}
