//! `scripts/stress.sh`

use super::arguments::Arguments;
use super::arguments::OptionSpec::{self, Flag, WithValue};
use super::session::{Problem, Session};
use super::{keep, largest, operands};
use crate::compile::Origins;
use crate::error::{about, Helper, Result};
use crate::judge::compare::Leniency;
use crate::judge::tracer::Tracer;
use crate::judge::Judge;
use crate::problem::rules::Referee;
use crate::problem::workspace::{Paths, Workspace};
use crate::problem::{files, text};
use crate::report::help::{UsageError, ValueKind};
use crate::report::screen::{doing, Work};
use crate::report::stress::{self as report, Needed, TestFile};
use crate::report::Status;
use crate::report::{errors, notes};
use crate::stress::{self, Brute, Counterexample, Oracle, Shrunk, Tester};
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

pub fn run(workspace: &Workspace, arguments: &Arguments) -> Result<Status> {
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
    if let Some(file) = write_template(workspace, &paths, &test)? {
        let is_interactive = session.problem(&paths).is_ok_and(|it| it.rules.is_interactive());
        let needed = match brute.is_some() || is_interactive || is_largest {
            true => Needed::Generator,
            false => Needed::GeneratorAndReference,
        };
        report::unfilled(&test, file, needed);
        return Ok(Status::Failed);
    }
    let status = session.open(&paths).and_then(|mut problem| {
        // No answer is compared, so no checker is built.
        if is_largest && !problem.rules.has_interactor() {
            problem.rules.referee = Referee::Comparison;
        }
        let submission = session.build(&problem.recipe, Some(&problem.rules))?;
        paths.withdraw_unless(&submission.bundle.text)?;
        let referee = session.referee(&problem)?;
        let test =
            session.helper(&problem, &paths.folder.join(stress::TEST), Helper::StressTest)?;
        let scratch = &session.compiler.scratch;
        let oracle = Oracle::start(test, &workspace.root.join(&paths.folder), scratch)?;
        let judge = Judge::new(scratch, &problem.rules, &submission.executable, &referee)?;
        let mut tester = Tester::new(oracle, judge, seed, cases);
        tester.brute = brute.map(|file| start_brute(&session, &problem, &file)).transpose()?;
        let tracer = session.tracer(&problem, &submission, &referee);
        let run = if is_largest { largest::run } else { compare };
        let status = run(&session, &problem, tester, tracer)?;
        if let (Status::Failed, Some(note)) = (status, notes::two_readers(&submission.streams)) {
            notes::show(&note);
        }
        Ok(status)
    });
    errors::report_problem_error(status)
}

/// Writes the template to `test` if that is missing. Gives `None` once the user has changed it.
fn write_template(workspace: &Workspace, paths: &Paths, test: &Path) -> Result<Option<TestFile>> {
    let template = workspace.template("stress.rs");
    if test.exists() {
        let is_same =
            |template: String| text::read(test).is_ok_and(|it| it.trim() == template.trim());
        return Ok(template.is_ok_and(is_same).then_some(TestFile::Untouched));
    }
    // A problem that `new.sh` did not make may lack the harness.
    let entry = "[dev-dependencies.harness]\npath = \"../../scripts/harness\"";
    files::add_unless(&workspace.root.join(&paths.folder).join("Cargo.toml"), "harness", entry)?;
    files::create(test, &template?)?;
    Ok(Some(TestFile::Written))
}

/// Compares the answers on each input, and shrinks the first that fails.
fn compare(
    session: &Session,
    problem: &Problem,
    mut tester: Tester,
    mut tracer: Tracer,
) -> Result<Status> {
    let Some((seed, found)) = find_failure(&mut tester)? else {
        notes::reliance(problem.rules.site, Leniency::default(), tester.judge.stack_need);
        report::passed(&tester, &problem.rules.header);
        return Ok(Status::Passed);
    };
    let is_certain = |it: &Counterexample| !(problem.rules.lacks_checker() && it.outcome.differs());
    if is_certain(&found) {
        problem.paths.withdraw()?;
    }
    let size = found.case.input.len();
    let show = |best: &Counterexample| doing(Work::Shrinking { bytes: best.case.input.len() });
    show(&found);
    let Shrunk { smallest: found, error } = if found.outcome.is_marginal() {
        Shrunk { smallest: found, error: None }
    } else {
        stress::shrink(&mut tester, found, &is_certain, &show)
    };
    doing(Work::Tracing);
    let trace = tracer.trace(&found.case, &found.outcome)?;
    report::failed(seed, &found, &trace, &problem.rules);
    report::shrunk(size, found.case.input.len(), error);
    show_how_to_repeat(session.arguments, &problem.paths.name, seed);
    if is_certain(&found) {
        keep::failing(session, problem, &found.case, &found.outcome)?;
    } else {
        report::not_saved_as_undecided();
    }
    Ok(Status::Failed)
}

/// After a failure at the edge of a limit, it looks on for one that fails every time.
fn find_failure(tester: &mut Tester) -> Result<Option<(u64, Counterexample)>> {
    let mut marginal = None;
    let mut deadline = None;
    for index in 0..tester.cases {
        if deadline.is_some_and(|deadline| Instant::now() > deadline) {
            break;
        }
        doing(Work::Case { index, cases: tester.cases });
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
