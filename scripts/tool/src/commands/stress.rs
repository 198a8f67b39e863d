//! `scripts/stress.sh`

use super::arguments::Arguments;
use super::arguments::OptionSpec::{self, Flag, WithValue};
use super::session::{Problem, Session};
use super::{keep, largest, operands};
use crate::compile::Origins;
use crate::error::{about, Helper, Result};
use crate::judge::compare::Leniency;
use crate::judge::search::Search;
use crate::judge::Judge;
use crate::problem::rules::Referee;
use crate::problem::workspace::Workspace;
use crate::problem::{files, text};
use crate::report::help::{UsageError, ValueKind};
use crate::report::screen::{doing, Work};
use crate::report::{errors, notes, stress as report};
use crate::stress::{self, Brute, Counterexample, Oracle, Tester};
use std::num::NonZeroUsize;
use std::os::unix::fs::PermissionsExt;
use std::path::Path;
use std::time::{Instant, SystemTime};

pub const OPTIONS: &[OptionSpec] = &[
    Flag("--largest"),
    WithValue("--brute"),
    WithValue("--cases"),
    WithValue("--seed"),
    Flag("--debug"),
    Flag("--no-save"),
];
const CASES: usize = 1000;
const LARGEST_CASES: usize = 5;

pub fn run(workspace: &Workspace, arguments: &Arguments) -> Result<bool> {
    let [name] = &arguments.operands[..] else {
        return Err(arguments.error(UsageError::Operands));
    };
    arguments.at_most_one_of(&["--largest", "--brute"])?;
    let paths = operands::one(workspace, name)?;
    let is_largest = arguments.has("--largest");
    let cases = arguments.parsed("--cases", ValueKind::Count)?.map(NonZeroUsize::get);
    let cases = cases.unwrap_or(if is_largest { LARGEST_CASES } else { CASES });
    let now = SystemTime::UNIX_EPOCH.elapsed().unwrap_or_default();
    let seed: u64 =
        arguments.parsed("--seed", ValueKind::Seed)?.unwrap_or(now.subsec_nanos().into());
    let brute = arguments.value("--brute").map(Path::new);
    let brute = brute.map(|file| file.canonicalize().map_err(about(file))).transpose()?;

    let session = Session::new(workspace, arguments)?;
    let test = workspace.root.join(&paths.folder).join(stress::TEST);
    let is_new = !test.exists();
    let template = workspace.template("stress.rs");
    let is_untouched = |it: &String| text::read(&test).is_ok_and(|test| test.trim() == it.trim());
    if is_new || template.as_ref().is_ok_and(is_untouched) {
        if is_new {
            // A problem that `new.sh` did not make may lack the harness.
            let entry = "[dev-dependencies.harness]\npath = \"../../scripts/harness\"";
            let manifest = workspace.root.join(&paths.folder).join("Cargo.toml");
            files::add_unless(&manifest, "harness", entry)?;
            files::create(&test, &template?)?;
        }
        let is_interactive = session.problem(&paths).is_ok_and(|it| it.rules.is_interactive());
        report::unfilled(&test, is_new, brute.is_none() && !is_interactive && !is_largest);
        return Ok(false);
    }
    let passed = session.open(&paths).and_then(|mut problem| {
        // No answer is compared, so no checker is built.
        if is_largest && !problem.rules.has_interactor() {
            problem.rules.referee = Referee::Comparison;
        }
        let program = session.build(&problem.recipe, Some(&problem.rules))?;
        paths.withdraw_unless(&program.bundle.text)?;
        let referee = session.referee(&problem)?;
        let oracle =
            session.helper(&problem, &paths.folder.join(stress::TEST), Helper::StressTest)?;
        let scratch = &session.compiler.scratch;
        let oracle = Oracle::start(oracle, &workspace.root.join(&paths.folder), scratch)?;
        let judge = Judge::new(scratch, &problem.rules, &program.executable, &referee)?;
        let mut tester = Tester::new(oracle, judge, seed, cases);
        tester.brute = brute.map(|file| start_brute(&session, &problem, &file)).transpose()?;
        let search = session.overflow_search(&problem, &program, &referee);
        let run = if is_largest { largest::run } else { compare };
        let passed = run(&session, &problem, tester, search)?;
        if let (false, Some(note)) = (passed, notes::two_readers(&program)) {
            notes::show(&note);
        }
        Ok(passed)
    });
    Ok(errors::report_problem_error(passed)? == Some(true))
}

/// Compares the answers on each input, and shrinks the first that fails.
fn compare(
    session: &Session,
    problem: &Problem,
    mut tester: Tester,
    mut search: Search,
) -> Result<bool> {
    let Some((seed, found)) = find_failure(&mut tester)? else {
        notes::reliance(problem.rules.site, Leniency::default(), tester.judge.needs_deep_stack);
        report::passed(&tester, &problem.rules.header);
        return Ok(true);
    };
    let is_certain = |it: &Counterexample| !(problem.rules.lacks_checker() && it.outcome.differs());
    if is_certain(&found) {
        problem.paths.withdraw()?;
    }
    let size = found.case.input.len();
    let show = |best: &Counterexample| doing(Work::Shrinking(best.case.input.len()));
    show(&found);
    let (found, fault) = if found.outcome.is_marginal() {
        (found, None)
    } else {
        stress::shrink(&mut tester, found, &is_certain, &show)
    };
    doing(Work::Overflow);
    let overflow = search.explain(&found.case, &found.outcome, None)?;
    report::failed(seed, &found, overflow.as_ref(), &problem.rules);
    report::shrunk(size, found.case.input.len(), fault);
    show_how_to_repeat(session.arguments, &problem.paths.name, seed);
    if is_certain(&found) {
        keep::failing(session, problem, &found.case, &found.outcome)?;
    } else {
        report::not_saved_as_undecided();
    }
    Ok(false)
}

/// After a failure at the edge of a limit, it looks on for one that fails every time.
fn find_failure(tester: &mut Tester) -> Result<Option<(u64, Counterexample)>> {
    let mut marginal = None;
    let mut deadline = None;
    for index in 0..tester.cases {
        if deadline.is_some_and(|deadline| Instant::now() > deadline) {
            break;
        }
        doing(Work::Case(index, tester.cases));
        let seed = tester.first_seed.wrapping_add(index as u64);
        match tester.try_seed(seed).map_err(|error| report::with_seed(seed, error))? {
            Some(failure) if failure.outcome.is_marginal() => {
                deadline.get_or_insert(Instant::now() + stress::BUDGET);
                marginal.get_or_insert((seed, failure));
            }
            Some(failure) => return Ok(Some((seed, failure))),
            None => {}
        }
    }
    Ok(marginal)
}

fn show_how_to_repeat(arguments: &Arguments, name: &str, seed: u64) {
    let seed = seed.to_string();
    let mut words = vec![name, "--seed", &seed, "--cases", "1"];
    if let Some(file) = arguments.value("--brute") {
        words.extend(["--brute", file]);
    }
    if arguments.has("--debug") {
        words.push("--debug");
    }
    report::again(&words);
}

fn start_brute(session: &Session, problem: &Problem, file: &Path) -> Result<Brute> {
    let is_executable =
        file.metadata().is_ok_and(|it| it.is_file() && it.permissions().mode() & 0o111 != 0);
    let (command, origins) = match file.extension().and_then(|it| it.to_str()) {
        Some("rs") => {
            let main = file.strip_prefix(&session.workspace.root).unwrap_or(file);
            let program = session.helper(problem, main, Helper::Brute)?;
            (vec![program.path], program.origins)
        }
        Some("py") => (vec!["python3".into(), file.into()], Origins::default()),
        _ if is_executable => (vec![file.into()], Origins::default()),
        _ => return Err(errors::not_a_program(file)),
    };
    Brute::start(command, origins, &session.compiler.scratch)
}
