//! `scripts/stress.sh --largest`

use super::keep;
use super::session::{Problem, Session};
use crate::error::Result;
use crate::judge::compare::Leniency;
use crate::judge::crash::Overflow;
use crate::judge::tracer::Tracer;
use crate::judge::Verdict;
use crate::problem::samples::Case;
use crate::report::failure::Explanation;
use crate::report::screen::{doing, Work};
use crate::report::stress::{self as report, KeptInput};
use crate::report::{notes, Status};
use crate::stress::{self, Tester, Values};

pub fn run(
    session: &Session,
    problem: &Problem,
    mut tester: Tester,
    mut tracer: Tracer,
) -> Result<Status> {
    tracer.is_heavy = true;
    let cases = tester.cases;
    let mut slowest = Case::default();
    let mut first_overflow: Option<Overflow> = None;
    for index in 0..cases {
        doing(Work::Case { index, cases });
        let values = [Values::Top, Values::Bottom, Values::Random][index.min(2)];
        let seed = tester.first_seed.wrapping_add(index as u64);
        let longest_time = tester.peaks.time;
        let Some((case, outcome)) = tester.try_largest(values, seed).map_err(report::with_sizes)?
        else {
            let folder = session.workspace.root.join(&problem.paths.folder);
            return Err(report::no_size(&folder.join(stress::TEST)));
        };
        report::largest_case(values, seed, &outcome);
        // A run that is past a limit would only be so again.
        let is_past_limit = matches!(outcome.verdict, Verdict::TimeLimit | Verdict::MemoryLimit);
        let mut overflow: Option<Overflow> = None;
        if first_overflow.is_none() && !is_past_limit {
            doing(Work::Overflow);
            overflow = tracer.overflow(&case)?;
        }
        if let Some(overflow) = &overflow {
            report::overflowed(overflow, &outcome);
        }
        if !outcome.passed() {
            problem.paths.withdraw()?;
            doing(Work::Tracing);
            Explanation::of_run(&outcome, tracer.caller(&case, &outcome)?.as_ref()).show();
            report::used(tester.peaks, &problem.rules.header);
            keep::failing(session, problem, &case, &outcome)?;
            return Ok(Status::Failed);
        }
        if overflow.is_some() {
            keep::aside(session, problem, KeptInput::Overflowing, &case)?;
            first_overflow = overflow;
        }
        if index == 0 || tester.peaks.time > longest_time {
            slowest = case;
        }
    }
    report::used(tester.peaks, &problem.rules.header);
    keep::aside(session, problem, KeptInput::Slowest, &slowest)?;
    notes::reliance(problem.rules.site, Leniency::default(), tester.judge.stack_need);
    report::largest_passed(cases, first_overflow.as_ref());
    Ok(Status::Passed)
}
