//! `scripts/stress.sh --largest`

use super::keep;
use super::session::{Problem, Session};
use crate::error::Result;
use crate::judge::compare::Leniency;
use crate::judge::overflow::Overflow;
use crate::judge::search::Search;
use crate::judge::Verdict;
use crate::problem::samples::Case;
use crate::report::screen::{doing, Work};
use crate::report::stress::{self as report, KeptInput};
use crate::report::{failure, notes};
use crate::stress::{self, Tester, Values};

pub fn run(
    session: &Session,
    problem: &Problem,
    mut tester: Tester,
    search: Search,
) -> Result<bool> {
    let cases = tester.cases;
    let mut search = Search { is_heavy: true, ..search };
    let mut slowest = Case::default();
    let mut has_overflow = false;
    for index in 0..cases {
        doing(Work::Case(index, cases));
        let values = [Values::Top, Values::Bottom, Values::Random][index.min(2)];
        let seed = tester.first_seed.wrapping_add(index as u64);
        let before = tester.peaks.time;
        let Some((case, outcome)) = tester.try_largest(values, seed).map_err(report::with_sizes)?
        else {
            let folder = session.workspace.root.join(&problem.paths.folder);
            return Err(report::no_size(&folder.join(stress::TEST)));
        };
        report::largest_case(values, seed, &outcome);
        // A run that is past a limit would only be so again.
        let is_past_limit = matches!(outcome.verdict, Verdict::TimeLimit | Verdict::MemoryLimit);
        let mut overflow: Option<Overflow> = None;
        if !has_overflow && !is_past_limit {
            doing(Work::Overflow);
            overflow = search.find(&case, None)?;
        }
        if let Some(overflow) = &overflow {
            has_overflow = true;
            report::overflowed(overflow);
        }
        if !outcome.passed() {
            problem.paths.withdraw()?;
            failure::explain_briefly(&outcome);
            report::used(tester.peaks, &problem.rules.header);
            keep::failing(session, problem, &case, &outcome)?;
            return Ok(false);
        }
        if overflow.is_some() {
            keep::aside(session, problem, KeptInput::Overflowing, &case)?;
        }
        if index == 0 || tester.peaks.time > before {
            slowest = case;
        }
    }
    report::used(tester.peaks, &problem.rules.header);
    keep::aside(session, problem, KeptInput::Slowest, &slowest)?;
    notes::reliance(problem.rules.site, Leniency::default(), tester.judge.needs_deep_stack);
    report::largest_passed(cases, has_overflow);
    Ok(true)
}
