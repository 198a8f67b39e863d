//! Checks one problem: first on the quick build, and then on the file to paste.

use super::session::{self, Problem, Session};
use crate::compile::{Executable, Profile, Program, Recipe};
use crate::error::Result;
use crate::judge::compare::Leniency;
use crate::judge::search::Search;
use crate::judge::{trial, Outcome, Verdict};
use crate::problem::rules::Referee;
use crate::problem::samples::{Case, Samples};
use crate::report::cases::{self, CaseList};
use crate::report::screen::{self, doing, Work};
use crate::report::{clipboard, errors, failure, notes};

pub struct Check<'a> {
    session: &'a Session<'a>,
    problem: &'a Problem<'a>,
    cases: Vec<(String, Result<Case>)>,
    /// The files among the samples that belong to no case.
    others: Vec<String>,
    /// Whether the user asked for these cases alone.
    is_part: bool,
}

/// A pass of every case on one build.
struct Pass {
    list: CaseList,
    leniency: Leniency,
    needs_deep_stack: bool,
}

impl<'a> Check<'a> {
    pub fn new(
        session: &'a Session,
        problem: &'a Problem,
        samples: Samples,
        is_part: bool,
    ) -> Self {
        let needs_output = !problem.rules.has_interactor();
        let cases =
            samples.cases.iter().map(|it| (it.name.clone(), it.read(needs_output))).collect();
        Check { session, problem, cases, others: samples.others, is_part }
    }

    /// Gives whether every case passed.
    pub fn run(&self) -> Result<bool> {
        let Check { session, problem, .. } = *self;
        let (compiler, recipe) = (&session.compiler, problem.recipe.with(Profile::Judge, false));
        if problem.recipe.profile == Profile::Debug {
            return self.run_with_debug(&recipe);
        }
        // All that the quick build adds to a pass is a note on overflow, which is kept.
        let stamp = compiler.library_stamp();
        let key =
            (problem.solution.source(), &stamp, self.readable(), &recipe.rustc, &recipe.edition);
        let known_note = compiler.cache.recall(&key);
        doing(Work::Building);
        let quick = match known_note {
            None => compiler.quick(&recipe, &problem.solution, &stamp, &|| doing(Work::Library))?,
            Some(_) => None,
        };
        let mut built = None;
        if quick.is_none() {
            let also = known_note.is_none().then_some(Profile::Quick);
            built = Some(compiler.build_with(&recipe, also)?);
        }
        let referee = self.referee()?;
        let mut tried = Vec::new();
        if let Some(quick) = &quick {
            tried = trial::run(session.judge(problem, quick, &referee)?, &self.readable());
            if self.is_clear_failure(&tried) {
                self.show_trial(&tried, quick);
                return Ok(false);
            }
        }
        let program = built.map_or_else(|| session.build(&recipe), Ok)?;
        let mut search = session.overflow_search(problem, &referee);
        let Some(pass) = self.judge(&program, &referee, Some(&mut search), &tried)? else {
            return Ok(false);
        };
        self.finish(&recipe, &program, pass)?;
        let note = match known_note {
            Some(note) => note,
            None => {
                let note = self.overflow_note(&mut search, &tried)?;
                compiler.cache.remember(&key, &note);
                note
            }
        };
        screen::done();
        if !note.is_empty() {
            notes::show(&note);
        }
        Ok(true)
    }

    /// A debug build is another program, so only the judge's build can leave the file.
    fn run_with_debug(&self, recipe: &Recipe) -> Result<bool> {
        let mut program = self.session.build(&self.problem.recipe)?;
        let referee = self.referee()?;
        let mut pass = self.judge(&program, &referee, None, &[])?;
        if pass.is_some() && !self.is_part {
            cases::now_without_debug();
            program = self.session.build(recipe)?;
            pass = self.judge(&program, &referee, None, &[])?;
        }
        let Some(pass) = pass else { return Ok(false) };
        self.finish(recipe, &program, pass)?;
        Ok(true)
    }

    fn readable(&self) -> Vec<&Case> {
        self.cases.iter().flat_map(|(_, case)| case).collect()
    }

    fn referee(&self) -> Result<Referee<Executable>> {
        let referee = self.session.referee(self.problem)?;
        if self.cases.is_empty() {
            self.show_skipped();
            return Err(errors::no_samples(&self.problem.rules, self.problem.paths));
        }
        Ok(referee)
    }

    /// Whether every verdict is the one that the judge's build would get, and the check fails.
    fn is_clear_failure(&self, tried: &[Outcome]) -> bool {
        let has_failure = tried.len() < self.cases.len() || tried.iter().any(|it| !it.passed());
        let is_whole = tried.len() == self.readable().len();
        has_failure
            && is_whole
            && tried.iter().all(trial::is_clear)
            && self.problem.solution.is_steady()
    }

    fn show_trial(&self, tried: &[Outcome], quick: &Executable) {
        let (mut list, mut outcomes) = (self.list(), tried.iter());
        for (name, case) in &self.cases {
            match case {
                Ok(case) => {
                    let outcome = outcomes.next().expect("each case was tried");
                    if list.judged(name, outcome, false) {
                        failure::explain(case, outcome, None, &self.problem.suspects, self.is_part);
                    }
                }
                Err(error) => list.unreadable(error),
            }
        }
        self.show_failure(&list, quick);
    }

    /// Reports each case. `tried` are the quick build's outcomes, as far as there are any.
    fn judge(
        &self,
        program: &Program,
        referee: &Referee<Executable>,
        mut search: Option<&mut Search>,
        tried: &[Outcome],
    ) -> Result<Option<Pass>> {
        session::refuse_clash(&program.streams(&self.problem.solution), Some(&self.problem.rules))?;
        let mut judge = self.session.judge(self.problem, &program.executable, referee)?;
        let (mut list, mut leniency, mut tried) = (self.list(), Leniency::default(), tried.iter());
        for (name, case) in &self.cases {
            let case = match case {
                Ok(case) => case,
                Err(error) => {
                    list.unreadable(error);
                    continue;
                }
            };
            doing(Work::Running(name));
            let (outcome, tried) = (judge.judge(case)?, tried.next());
            leniency.has_swap |= outcome.leniency.has_swap;
            leniency.has_extra_blanks |= outcome.leniency.has_extra_blanks;
            if !list.judged(name, &outcome, true) {
                continue;
            }
            let mut overflow = None;
            let may_be_overflow =
                matches!(outcome.verdict, Verdict::WrongAnswer(_) | Verdict::RuntimeError);
            if let (Some(search), true) = (&mut search, may_be_overflow) {
                doing(Work::Overflow);
                overflow = search.find(case, tried)?;
            }
            failure::explain(
                case,
                &outcome,
                overflow.as_ref(),
                &self.problem.suspects,
                self.is_part,
            );
        }
        if !list.has_passed() {
            self.show_failure(&list, &program.executable);
            return Ok(None);
        }
        Ok(Some(Pass { list, leniency, needs_deep_stack: judge.needs_deep_stack }))
    }

    /// Leaves the file to paste, and says what the pass relies on.
    fn finish(&self, recipe: &Recipe, program: &Program, pass: Pass) -> Result<()> {
        let Check { session, problem: Problem { paths, rules, .. }, .. } = *self;
        notes::warnings(&program.executable.warnings, true);
        self.show_skipped();
        if self.is_part {
            paths.withdraw_unless(&program.bundle.text)?;
            pass.list.tally(None);
        } else {
            session.publish(paths, recipe, program)?;
            pass.list.tally(Some(notes::submission(paths, recipe, program)));
            notes::on_submission(recipe, program).iter().for_each(|note| notes::show(note));
        }
        notes::reliance(rules.site, pass.leniency, pass.needs_deep_stack);
        if session.arguments.has("--copy") {
            let folder = session.compiler.scratch.folder()?;
            screen::line(&clipboard::copy(&program.bundle.text, &paths.submission, &folder)?);
        }
        Ok(())
    }

    /// Empty if no case overflows.
    fn overflow_note(&self, search: &mut Search, tried: &[Outcome]) -> Result<String> {
        doing(Work::Overflow);
        for (index, ((name, _), case)) in self.cases.iter().zip(self.readable()).enumerate() {
            if let Some(overflow) = search.find(case, tried.get(index))? {
                return Ok(notes::overflow(name, &overflow));
            }
        }
        Ok(String::new())
    }

    fn list(&self) -> CaseList {
        CaseList::new(self.cases.iter().map(|(name, _)| name.as_str()), self.is_part)
    }

    fn show_failure(&self, list: &CaseList, program: &Executable) {
        notes::warnings(&program.warnings, false);
        self.show_skipped();
        list.tally(None);
    }

    fn show_skipped(&self) {
        notes::skipped(&self.session.workspace.root, &self.problem.rules, &self.others);
    }
}
