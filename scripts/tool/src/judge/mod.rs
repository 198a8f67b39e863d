//! Runs a program on a case, and gives the verdict.

mod case;
mod checker;
pub mod compare;
mod conversation;
pub mod crash;
mod interactor;
pub mod live;
mod messages;
pub mod run;
pub mod supervisor;
mod tolerance;
pub mod tracer;
mod verdict;

pub use self::case::{Judge, StackNeed, USUAL_STACK};
pub use self::conversation::{Ending, Speaker, Turn};
pub use self::verdict::{Outcome, Verdict, WrongAnswerCause, TIME_MARGIN};
