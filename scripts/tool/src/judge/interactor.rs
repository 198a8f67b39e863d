//! Gives the verdict on a conversation with a problem's interactor.

use super::conversation::{Conversation, Ending, Speaker};
use super::crash::BAD_INPUT;
use super::verdict::{Outcome, Verdict, WrongAnswerCause};
use crate::error::{Helper, HelperError, Result};
use crate::os::Limits;
use crate::problem::header::MB;

/// How much each side may say.
pub const TALK_LIMIT: u64 = 64 * MB;

/// Whoever failed first is to blame.
pub fn verdict(conversation: Conversation, limits: Limits) -> Result<Outcome> {
    let Conversation { ending, mut solution, interactor, turns } = conversation;
    let interactors_error = match ending {
        Ending::Flood(Speaker::Interactor) => Some(HelperError::Flooded(TALK_LIMIT)),
        Ending::Failed(Speaker::Interactor) if interactor.status.code().is_none() => {
            Some(HelperError::Crashed(interactor.status))
        }
        Ending::Silence if solution.status.success() => Some(HelperError::NeverEnds),
        _ => None,
    };
    if let Some(error) = interactors_error {
        return Err(Helper::Interactor.failed(error, interactor.stderr, ""));
    }
    solution.is_overdue |= matches!(ending, Ending::Silence | Ending::Overslept | Ending::Unread);
    if ending == Ending::Flood(Speaker::Solution) {
        solution.printed = u64::MAX;
    }
    let mut outcome = Outcome::of(solution, limits);
    if ending == Ending::Failed(Speaker::Interactor) {
        outcome.verdict = Verdict::WrongAnswer(WrongAnswerCause::Rejected);
    }
    // Only the `Scanner` of stdin fails with status 1; any other panics.
    let is_malformed = interactor.status.code() == Some(1) && interactor.stderr.contains(BAD_INPUT);
    let message = interactor.stderr;
    Ok(Outcome { message, is_malformed, turns: Some(turns), ending: Some(ending), ..outcome })
}
