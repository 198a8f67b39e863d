//! Gives the verdict on a conversation with a problem's interactor.

use super::conversation::{converse, Ending, Listener, Speaker, Talk};
use super::run::{helper_limits, Launch};
use super::verdict::{Objection, Outcome, Verdict};
use crate::compile::Origins;
use crate::error::{Failing, Helper, Result};
use crate::os::Limits;
use crate::problem::header::MB;

/// How much each side may say.
pub const TALK_LIMIT: u64 = 64 * MB;

pub struct Interactor {
    pub launch: Launch,
    pub origins: Origins,
}

impl Interactor {
    pub fn talk(&self, solution: &Launch, limits: Limits, listener: Listener) -> Result<Talk> {
        converse([solution, &self.launch], [limits, helper_limits(TALK_LIMIT)], listener)
    }

    /// Whoever failed first is to blame. `origins` are the solution's.
    pub fn weigh(&self, talk: Talk, limits: Limits, origins: &Origins) -> Result<Outcome> {
        let Talk { ending, runs: [mut run, interactor], turns } = talk;
        let said = self.origins.trace(&interactor.stderr);
        let own_fault = match ending {
            Ending::Flood(Speaker::Interactor) => Some(Failing::Flooded(TALK_LIMIT)),
            Ending::Failed(Speaker::Interactor) if interactor.status.code().is_none() => {
                Some(Failing::Crashed(interactor.status))
            }
            Ending::Silence if run.status.success() => Some(Failing::NeverEnds),
            _ => None,
        };
        if let Some(how) = own_fault {
            return Err(Helper::Interactor.failed(how, said, ""));
        }
        run.overdue |= matches!(ending, Ending::Silence | Ending::Overslept | Ending::Unread);
        let printed = if ending == Ending::Flood(Speaker::Solution) { u64::MAX } else { 0 };
        let stderr = origins.trace(&run.stderr);
        let mut outcome = Outcome::of(run, limits, printed, stderr);
        if ending == Ending::Failed(Speaker::Interactor) {
            outcome.verdict = Verdict::WrongAnswer(Objection::Rejected);
        }
        // Only the `Scanner` of stdin fails with status 1; any other panics.
        outcome.is_malformed = interactor.status.code() == Some(1) && said.contains("input line ");
        outcome.message = said;
        Ok(Outcome { turns: Some(turns.into()), ending: Some(ending), ..outcome })
    }
}
