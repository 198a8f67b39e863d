//! Gives the verdict on a conversation with a problem's interactor.

use super::conversation::{Conversation, Ending, Speaker};
use super::run::Run;
use super::verdict::{Outcome, Verdict, WrongAnswerCause};
use crate::error::{Helper, HelperError, Result};
use crate::os::Limits;
use crate::problem::header::MB;

/// How much each side may say.
pub const TALK_LIMIT: u64 = 64 * MB;

/// Whoever failed first is to blame.
pub fn weigh(talk: Conversation, limits: Limits) -> Result<Outcome> {
    let Conversation { ending, runs: [mut run, Run { status, stderr: said, .. }], turns } = talk;
    let own_fault = match ending {
        Ending::Flood(Speaker::Interactor) => Some(HelperError::Flooded(TALK_LIMIT)),
        Ending::Failed(Speaker::Interactor) if status.code().is_none() => {
            Some(HelperError::Crashed(status))
        }
        Ending::Silence if run.status.success() => Some(HelperError::NeverEnds),
        _ => None,
    };
    if let Some(how) = own_fault {
        return Err(Helper::Interactor.failed(how, said, ""));
    }
    run.overdue |= matches!(ending, Ending::Silence | Ending::Overslept | Ending::Unread);
    let printed = if ending == Ending::Flood(Speaker::Solution) { u64::MAX } else { 0 };
    let mut outcome = Outcome::of(run, limits, printed);
    if ending == Ending::Failed(Speaker::Interactor) {
        outcome.verdict = Verdict::WrongAnswer(WrongAnswerCause::Rejected);
    }
    // Only the `Scanner` of stdin fails with status 1; any other panics.
    outcome.is_malformed = status.code() == Some(1) && said.contains("input line ");
    Ok(Outcome { message: said, turns: Some(turns), ending: Some(ending), ..outcome })
}
