//! Runs the cases of one check. Only one case is in memory at a time.

use super::session::{Problem, Session};
use crate::compile::{Executable, Submission};
use crate::error::{Error, Result};
use crate::judge::compare::Leniency;
use crate::judge::tracer::{Trace, Tracer};
use crate::judge::{Judge, Outcome, StackNeed, Verdict};
use crate::problem::rules::{Referee, Rules};
use crate::problem::samples::{Case, Sample, Samples};
use crate::report::case_list::{CaseList, Scope};
use crate::report::failure::Explanation;
use crate::report::screen::{doing, Work};
use crate::report::{errors, notes};
use std::cell::OnceCell;
use std::collections::HashSet;

pub struct Cases<'a> {
    session: &'a Session<'a>,
    pub problem: &'a Problem<'a>,
    pub samples: Samples,
    pub scope: Scope,
    referee: OnceCell<Referee<Executable>>,
}

/// The names of the cases that ran to their end with overflow checks, and had no overflow.
pub type WithoutOverflow = HashSet<String>;

pub struct Results {
    pub list: CaseList,
    /// What the passes rely on.
    pub leniency: Leniency,
    pub stack: StackNeed,
}

impl<'a> Cases<'a> {
    pub fn new(session: &'a Session, problem: &'a Problem, samples: Samples, scope: Scope) -> Self {
        Cases { session, problem, samples, scope, referee: OnceCell::new() }
    }

    /// Shows each verdict as it comes. The list keeps the explanation of the first failure.
    pub fn judge_all(
        &self,
        submission: &Submission,
        tracer: &mut Tracer,
        without_overflow: &WithoutOverflow,
    ) -> Result<Results> {
        let rules = &self.problem.rules;
        let mut judge = self.judge(&submission.executable)?;
        let mut list = CaseList::new(&self.samples.cases, self.scope);
        let mut leniency = Leniency::default();
        for sample in &self.samples.cases {
            doing(Work::Running(&sample.name));
            let case = match sample.read(rules) {
                Ok(case) => case,
                Err(error) => {
                    list.add_unreadable(&sample.name, &error);
                    continue;
                }
            };
            let outcome = judge.judge(&case)?;
            leniency = leniency.or(outcome.leniency);
            list.add(&sample.name, &outcome);
            if list.awaits_explanation() {
                doing(Work::Tracing);
                let trace = match without_overflow.contains(&sample.name) {
                    true => Trace { overflow: None, caller: tracer.caller(&case, &outcome)? },
                    false => tracer.trace(&case, &outcome)?,
                };
                list.explain(
                    self.explain(&case, &outcome, &trace).with_streams(&submission.streams),
                );
            }
            // Each later case would most likely take the whole limit too.
            if matches!(outcome.verdict, Verdict::TimeLimit) {
                break;
            }
        }
        Ok(Results { list, leniency, stack: judge.stack_need })
    }

    pub fn explain(&self, case: &Case, outcome: &Outcome, trace: &Trace) -> Explanation {
        Explanation::new(case, outcome, trace, &self.problem.rules, self.scope.detail())
    }

    /// The note on the first case that overflows. It is remembered until any file is saved, so a
    /// check with no edit runs no case twice.
    pub fn overflow_note(
        &self,
        submission: &Submission,
        tracer: &mut Tracer,
        without_overflow: &WithoutOverflow,
    ) -> Result<Option<String>> {
        let compiler = &self.session.compiler;
        let names = Vec::from_iter(self.with_answers().map(|sample| &sample.name));
        let key = ("overflow", &submission.executable.path, compiler.inputs.stamps(), names);
        if let Some(note) = compiler.cache.recall(&key) {
            return Ok(Some(note).filter(|note| !note.is_empty()));
        }
        let mut note = None;
        for sample in self.with_answers().filter(|it| !without_overflow.contains(&it.name)) {
            let Ok(case) = sample.read(&self.problem.rules) else { continue };
            if let Some(overflow) = tracer.overflow(&case)? {
                note = Some(notes::overflow(&sample.name, &overflow));
                break;
            }
        }
        compiler.cache.remember(&key, note.as_deref().unwrap_or_default());
        Ok(note)
    }

    /// The samples whose answer is judged, and not only their time and memory.
    pub fn with_answers(&self) -> impl Iterator<Item = &Sample> {
        let rules: &Rules = &self.problem.rules;
        self.samples.cases.iter().filter(|it| rules.has_interactor() || !it.checks_only_limits())
    }

    pub fn judge(&self, program: &Executable) -> Result<Judge> {
        Judge::new(&self.session.compiler.scratch, &self.problem.rules, program, self.referee()?)
    }

    /// The referee is built on first use, so that a CE of the solution comes before any error here.
    pub fn referee(&self) -> Result<&Referee<Executable>> {
        if let Some(referee) = self.referee.get() {
            return Ok(referee);
        }
        let referee = self.session.referee(self.problem)?;
        if self.scope == Scope::AllCases && self.with_answers().next().is_none() {
            return Err(self.no_samples());
        }
        Ok(self.referee.get_or_init(|| referee))
    }

    fn no_samples(&self) -> Error {
        notes::skipped(&self.samples.others);
        errors::no_samples(&self.problem.rules, self.problem.paths)
    }
}
