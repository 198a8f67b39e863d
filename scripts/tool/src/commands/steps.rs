//! The steps of one check. Every verdict that stays on the screen is from the judge's build.

use super::cases::{Cases, Results};
use super::preview::{self, Preview};
use super::session::{Problem, Session};
use crate::compile::{Profile, Recipe, Submission};
use crate::error::Result;
use crate::judge::tracer::Tracer;
use crate::problem::samples::Samples;
use crate::report::case_list::{CaseList, Scope};
use crate::report::screen::{self, doing, Work};
use crate::report::{cases, notes, Status};

pub struct Check<'a> {
    session: &'a Session<'a>,
    problem: &'a Problem<'a>,
    cases: Cases<'a>,
}

impl<'a> Check<'a> {
    pub fn new(session: &'a Session, problem: &'a Problem, samples: Samples, scope: Scope) -> Self {
        Check { session, problem, cases: Cases::new(session, problem, samples, scope) }
    }

    pub fn run(&self) -> Result<Status> {
        if self.problem.recipe.profile == Profile::Debug {
            let status = self.run_build(&self.problem.recipe, Preview::default())?;
            if status == Status::Failed || self.cases.scope == Scope::NamedCases {
                return Ok(status);
            }
            cases::now_without_debug();
        }
        let recipe = self.problem.recipe.with_profile(Profile::Judge);
        let preview = preview::show(self.session, &recipe, &self.cases)?;
        self.run_build(&recipe, preview)
    }

    /// Builds the file to paste, runs each case on it once, and reports.
    fn run_build(&self, recipe: &Recipe, mut preview: Preview) -> Result<Status> {
        let Check { session, problem, cases } = self;
        let submission = session.build(recipe, Some(&problem.rules))?;
        let mut tracer = session.tracer(problem, &submission, cases.referee()?);
        preview.lend_to(&mut tracer);
        let results = cases.judge_all(&submission, &mut tracer, &preview.without_overflow)?;

        if results.list.status() == Status::Failed {
            self.show_notes(&submission, &results.list);
            results.list.show_failure();
            return Ok(Status::Failed);
        }
        // A debug build is another program, so only the judge's build can leave the file.
        if recipe.profile == Profile::Debug && cases.scope == Scope::AllCases {
            return Ok(Status::Passed);
        }
        self.show_notes(&submission, &results.list);
        self.leave_file(recipe, &submission, &results.list)?;
        let copied = session.copy(problem.paths, &submission, screen::line);
        self.show_doubts(&submission, &results, &mut tracer, &preview)?;
        copied.map(|()| Status::Passed)
    }

    fn show_notes(&self, submission: &Submission, list: &CaseList) {
        notes::warnings(&submission.executable.warnings, list.status());
        notes::skipped(&self.cases.samples.others);
    }

    /// A pass of some cases leaves no file, but it lets an earlier one stay if that is the same.
    fn leave_file(&self, recipe: &Recipe, submission: &Submission, list: &CaseList) -> Result<()> {
        let paths = self.problem.paths;
        if self.cases.scope == Scope::NamedCases {
            list.show_pass(None);
            return paths.withdraw_unless(&submission.bundle.text);
        }
        self.session.publish(paths, submission)?;
        list.show_pass(Some(notes::submission(paths, recipe, submission)));
        notes::on_submission(submission).iter().for_each(|note| notes::show(note));
        Ok(())
    }

    /// Says why the judge may yet fail what has passed here.
    fn show_doubts(
        &self,
        submission: &Submission,
        results: &Results,
        tracer: &mut Tracer,
        preview: &Preview,
    ) -> Result<()> {
        if let Some(case) = &preview.failed_case {
            notes::may_be_random(case);
        }
        notes::reliance(self.problem.rules.site, results.leniency, results.stack);
        doing(Work::Overflow);
        if let Some(note) =
            self.cases.overflow_note(submission, tracer, &preview.without_overflow)?
        {
            notes::show(&note);
        }
        screen::done();
        Ok(())
    }
}
