//! Checks one problem. The quick build speaks first, and the judge's build decides.

use super::session::{self, Problem, Session};
use crate::compile::{build, quick, Executable, Profile, Program, Recipe};
use crate::error::{CompileError, Error, Result};
use crate::judge::compare::Leniency;
use crate::judge::search::Search;
use crate::judge::{trial, Judge, Outcome};
use crate::problem::rules::Referee;
use crate::problem::samples::{Case, Samples};
use crate::report::cases::{self, CaseList};
use crate::report::screen::{self, doing, Work};
use crate::report::{errors, failure, notes, rejection};
use std::cell::OnceCell;

pub struct Check<'a> {
    session: &'a Session<'a>,
    problem: &'a Problem<'a>,
    cases: Vec<(String, Case)>,
    unreadable: Vec<(String, Error)>,
    /// The files among the samples that belong to no case.
    others: Vec<String>,
    /// Whether the user asked for these cases alone.
    is_part: bool,
    referee: OnceCell<Referee<Executable>>,
}

impl<'a> Check<'a> {
    pub fn new(
        session: &'a Session,
        problem: &'a Problem,
        samples: Samples,
        is_part: bool,
    ) -> Self {
        let mut cases = Vec::new();
        let mut unreadable = Vec::new();
        for sample in samples.cases {
            match sample.read(&session.compiler.inputs, !problem.rules.has_interactor()) {
                Ok(case) => cases.push((sample.name, case)),
                Err(error) => unreadable.push((sample.name, error)),
            }
        }
        cases.sort_by_key(|(_, case): &(String, Case)| !case.has_answer);
        let others = samples.others;
        let referee = OnceCell::new();
        Check { session, problem, cases, unreadable, others, is_part, referee }
    }

    /// Gives whether every case passed.
    pub fn run(&self) -> Result<bool> {
        // A debug build is another program, so only the judge's build can leave the file.
        if self.problem.recipe.profile == Profile::Debug {
            let has_passed = self.decide(&self.problem.recipe, &[])?;
            if !has_passed || self.is_part {
                return Ok(has_passed);
            }
            cases::now_without_debug();
        }
        let recipe = self.problem.recipe.with(Profile::Judge, false);
        let mut tried = Vec::new();
        doing(Work::Building);
        let has_failed =
            match quick::build(&self.session.compiler, &recipe, || doing(Work::Library)) {
                Ok(None) => false,
                Ok(Some(quick)) => {
                    let cases = self.answered().map(|(_, case)| case);
                    tried = trial::run(self.judge(&quick)?, cases);
                    self.report_trial(&recipe, &tried)?
                }
                Err(Error::Compile(rejection)) => self.report_rejection(&recipe, &rejection),
                Err(error) => return Err(error),
            };
        Ok(!has_failed && self.decide(&recipe, &tried)?)
    }

    /// Shows the quick build's CE, and gives whether it is the judge's build's too.
    fn report_rejection(&self, recipe: &Recipe, early: &CompileError) -> bool {
        rejection::show(early);
        screen::provisionally("CE");
        let place = |it: &CompileError| it.first_error().map(|(_, place)| place.to_string());
        let built = build::whole(&self.session.compiler, recipe);
        let agrees = matches!(built, Err(Error::Compile(last)) if place(&last) == place(early));
        screen::done();
        if !agrees {
            cases::overruled();
        }
        agrees
    }

    /// Shows what the quick build found, and gives whether that is a failure of the judge's
    /// build too.
    fn report_trial(&self, recipe: &Recipe, tried: &[Outcome]) -> Result<bool> {
        let clear = &tried[..tried.iter().take_while(|it| trial::is_clear(it)).count()];
        if clear.iter().all(Outcome::passed) {
            if !clear.is_empty() && self.unreadable.is_empty() {
                cases::provisional_pass(clear.len(), self.cases.len());
            }
            return Ok(false);
        }
        let mut list = self.list();
        for ((name, case), outcome) in self.cases.iter().zip(clear) {
            if list.judged(name, outcome, false) {
                failure::explain(case, outcome, None, &self.problem.rules, self.is_part);
            }
        }
        list.provisional();
        let Some((program, mut judge)) = self.confirm(recipe, clear)? else {
            cases::overruled();
            return Ok(false);
        };
        self.report_rest(&program, &mut judge, &mut list, tried)?;
        errors::report_problem_error(session::refuse_clash(&program, Some(&self.problem.rules)))?;
        self.fail(&list, &program);
        Ok(true)
    }

    /// The judge's build, if its first outcomes are these.
    fn confirm(&self, recipe: &Recipe, early: &[Outcome]) -> Result<Option<(Program, Judge)>> {
        let program = match build::to_confirm(&self.session.compiler, recipe) {
            Err(Error::Compile(_)) => return Ok(None),
            program => program?,
        };
        let mut judge = self.judge(&program.executable)?;
        for ((_, case), early) in self.cases.iter().zip(early) {
            if !judge.judge(case)?.agrees_with(early) {
                return Ok(None);
            }
        }
        Ok(Some((program, judge)))
    }

    /// Judges the file to paste. `tried` are the quick build's outcomes, as far as there are any.
    fn decide(&self, recipe: &Recipe, tried: &[Outcome]) -> Result<bool> {
        let program = self.session.build(recipe, Some(&self.problem.rules))?;
        let mut judge = self.judge(&program.executable)?;
        let mut list = self.list();
        let leniency = self.report_rest(&program, &mut judge, &mut list, tried)?;
        if !list.has_passed() {
            self.fail(&list, &program);
        } else if recipe.profile == Profile::Judge || self.is_part {
            self.pass(&list, recipe, &program)?;
            notes::reliance(self.problem.rules.site, leniency, judge.needs_deep_stack);
            self.note_overflow(&program, tried)?;
        }
        Ok(list.has_passed())
    }

    /// Judges and shows the cases that `list` lacks. Gives what their passes rely on.
    fn report_rest(
        &self,
        program: &Program,
        judge: &mut Judge,
        list: &mut CaseList,
        tried: &[Outcome],
    ) -> Result<Leniency> {
        let mut search = self.search(program)?;
        let mut leniency = Leniency::default();
        for (index, (name, case)) in self.cases.iter().enumerate().skip(list.judged_count()) {
            doing(Work::Running(name));
            let outcome = judge.judge(case)?;
            leniency.has_swap |= outcome.leniency.has_swap;
            leniency.has_extra_blanks |= outcome.leniency.has_extra_blanks;
            if list.judged(name, &outcome, true) {
                doing(Work::Overflow);
                let overflow = search.explain(case, &outcome, tried.get(index))?;
                let rules = &self.problem.rules;
                failure::explain(case, &outcome, overflow.as_ref(), rules, self.is_part);
            }
        }
        Ok(leniency)
    }

    fn fail(&self, list: &CaseList, program: &Program) {
        notes::warnings(&program.executable.warnings, false);
        notes::skipped(&self.others);
        notes::two_readers(program).iter().for_each(|note| notes::show(note));
        list.tally(None);
    }

    /// Leaves the file to paste.
    fn pass(&self, list: &CaseList, recipe: &Recipe, program: &Program) -> Result<()> {
        let Check { session, problem: Problem { paths, .. }, .. } = *self;
        notes::warnings(&program.executable.warnings, true);
        notes::skipped(&self.others);
        if self.is_part {
            list.tally(None);
            return paths.withdraw_unless(&program.bundle.text);
        }
        session.publish(paths, program)?;
        list.tally(Some(notes::submission(paths, recipe, program)));
        notes::on_submission(program).iter().for_each(|note| notes::show(note));
        session.copy(paths, program, screen::line)
    }

    fn note_overflow(&self, program: &Program, tried: &[Outcome]) -> Result<()> {
        doing(Work::Overflow);
        let mut search = self.search(program)?;
        for (index, (name, case)) in self.answered().enumerate() {
            if let Some(overflow) = search.find(case, tried.get(index))? {
                notes::overflow(name, &overflow);
                break;
            }
        }
        screen::done();
        Ok(())
    }

    /// The first cases. The others are large, and check only the limits.
    fn answered(&self) -> impl Iterator<Item = &(String, Case)> {
        self.cases.iter().filter(|(_, case)| case.has_answer || self.problem.rules.has_interactor())
    }

    /// It is built only once the solution has, whose CE comes first.
    fn referee(&self) -> Result<&Referee<Executable>> {
        if let Some(referee) = self.referee.get() {
            return Ok(referee);
        }
        let referee = self.session.referee(self.problem)?;
        if self.answered().count() == 0 && self.unreadable.is_empty() && !self.is_part {
            notes::skipped(&self.others);
            return Err(errors::no_samples(&self.problem.rules, self.problem.paths));
        }
        Ok(self.referee.get_or_init(|| referee))
    }

    fn judge(&self, program: &Executable) -> Result<Judge> {
        Judge::new(&self.session.compiler.scratch, &self.problem.rules, program, self.referee()?)
    }

    fn search<'b>(&'b self, program: &'b Program) -> Result<Search<'b>> {
        Ok(self.session.overflow_search(self.problem, program, self.referee()?))
    }

    fn list(&self) -> CaseList {
        let names = self.cases.iter().map(|(name, _)| name.as_str());
        CaseList::new(names, &self.unreadable, self.is_part)
    }
}
