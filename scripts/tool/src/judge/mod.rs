//! Runs a program on a case, and gives the verdict.

mod case;
mod checker;
pub mod compare;
mod conversation;
mod interactor;
pub mod live;
pub mod overflow;
pub mod run;
pub mod search;
pub mod supervisor;
mod tolerance;
pub mod trial;
mod verdict;

pub use self::case::{Judge, USUAL_STACK};
pub use self::conversation::{Ending, Speaker};
pub use self::verdict::{Outcome, Verdict, WrongAnswerCause, TIME_MARGIN};
