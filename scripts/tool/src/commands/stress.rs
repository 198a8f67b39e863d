//! `scripts/stress.sh`

use super::session::{Built, Session};
use super::{Arguments, Command};
use crate::compile::Recipe;
use crate::error::{about, shown, Error, Result};
use crate::problem::samples::{self, Samples};
use crate::problem::text;
use crate::problem::workspace::{Paths, Workspace};
use crate::report;
use crate::scratch::Scratch;
use crate::stress::{self, Brute, Failure, Oracle, Tester};
use std::fs::{self, File};
use std::io::Write;
use std::num::NonZeroUsize;
use std::os::unix::fs::PermissionsExt;
use std::path::Path;
use std::time::{Instant, SystemTime};

pub const COMMAND: Command = Command {
    name: "stress",
    help: "\
usage: scripts/stress.sh PROBLEM [--brute FILE] [--cases N] [--seed S] [--debug] [--no-save]

Judges the bundle on the random inputs of problems/NAME/tests/stress.rs, or writes
a template of that file. A failing input is shrunk and saved to samples/NAME.

  --brute FILE  take the answers from this .rs, .py or executable, not from `reference`
  --cases N     how many inputs to try (1000)
  --seed S      the first input's seed (from the clock); the next has S + 1
  --debug       compile with overflow checks and debug assertions
  --no-save     show a failing input without saving it
",
    options: &["--brute=", "--cases=", "--seed=", "--debug", "--no-save"],
    run,
};

fn run(workspace: &Workspace, arguments: &Arguments) -> Result<bool> {
    if arguments.operands.len() != 1 {
        return Err(COMMAND.misuse("give one problem"));
    }
    let paths = workspace.select(&arguments.operands)?.remove(0);
    let cases = arguments.parsed("--cases", "a number from 1")?.map_or(1000, NonZeroUsize::get);
    let now = SystemTime::UNIX_EPOCH.elapsed().unwrap_or_default();
    let first_seed: u64 =
        arguments.parsed("--seed", "a number from 0")?.unwrap_or(now.subsec_nanos().into());
    let brute = arguments.value("--brute").map(Path::new);
    let brute = brute.map(|file| file.canonicalize().map_err(about(file))).transpose()?;

    let test = workspace.root.join(&paths.folder).join(stress::TEST);
    if !test.exists() {
        write_template(&test, &workspace.template("stress.rs")?)?;
        report::stress::wrote_template(&test, brute.is_some());
        return Ok(false);
    }
    let scratch = Scratch::new(&workspace.root)?;
    let session = Session::new(workspace, &scratch, arguments)?;
    let passed = session.with(&paths, |built| {
        let mut tester = Tester {
            oracle: start_oracle(&session, &paths, built)?,
            brute: brute.map(|file| start_brute(&session, built, &file)).transpose()?,
            judge: session.judge(built)?,
        };
        let started = Instant::now();
        for index in 0..cases {
            let seed = first_seed.wrapping_add(index as u64);
            report::stress::trying(index, cases);
            let tried = tester.try_seed(seed).map_err(|error| match error {
                Error::Problem(fault) => Error::Problem(format!("seed {seed}: {fault}")),
                other => other,
            });
            if let Some(failure) = tried? {
                paths.withdraw()?;
                let size = failure.case.input.len();
                let (failure, fault) =
                    stress::shrink(&mut tester, failure, &report::stress::shrinking);
                report::stress::failed(seed, &failure);
                if failure.outcome.is_wrong_answer() {
                    session.look_for_overflow(built, &failure.case)?;
                }
                let seed = seed.to_string();
                let mut again = vec![&paths.name, "--seed", &seed, "--cases", "1"];
                again.extend(
                    arguments.value("--brute").into_iter().flat_map(|file| ["--brute", file]),
                );
                again.extend(arguments.has("--debug").then_some("--debug"));
                report::stress::shrunk([size, failure.case.input.len()], fault, &again);
                return if arguments.has("--no-save") {
                    Ok(None)
                } else {
                    save(&paths, &failure).map(|()| None)
                };
            }
        }
        report::stress::passed(cases, first_seed, started.elapsed());
        report::notes::leans_on(tester.judge.needs_deep_stack, false);
        Ok(Some(()))
    });
    Ok(passed?.is_some())
}

/// Also lists the harness, which a problem that `new.sh` did not make may lack.
fn write_template(test: &Path, template: &str) -> Result<()> {
    let manifest = test.with_file_name("../Cargo.toml");
    fs::create_dir_all(test.with_file_name("")).map_err(about(test))?;
    if !text::read(&manifest)?.contains("harness") {
        let entry = "\n[dev-dependencies.harness]\npath = \"../../scripts/harness\"\n";
        let file = File::options().append(true).open(&manifest);
        file.and_then(|mut file| file.write_all(entry.as_bytes())).map_err(about(&manifest))?;
    }
    fs::write(test, template).map_err(about(test))
}

fn start_oracle(session: &Session, paths: &Paths, built: &Built) -> Result<Oracle> {
    let (folder, main) =
        (session.workspace.root.join(&paths.folder), paths.folder.join(stress::TEST));
    let mut packages = built.recipe.packages.clone();
    packages.solution.variables.insert(stress::MANIFEST_DIR.into(), folder.display().to_string());
    // An overflow in the reference must not pass for the right answer.
    let recipe = Recipe {
        debug: true,
        harness: true,
        ..session.compiler.recipe(&packages, &main, "stress")
    };
    let program =
        session.compiler.build(&recipe).map_err(|error| error.building("the stress test"))?;
    Oracle::start(program, &folder, session.scratch)
}

fn start_brute(session: &Session, built: &Built, file: &Path) -> Result<Brute> {
    let is_executable =
        file.metadata().is_ok_and(|it| it.is_file() && it.permissions().mode() & 0o111 != 0);
    let (command, origins) = match file.extension().and_then(|it| it.to_str()) {
        Some("rs") => {
            let main = file.strip_prefix(&session.workspace.root).unwrap_or(file);
            let recipe = Recipe {
                debug: true,
                ..session.compiler.recipe(built.recipe.packages, main, "brute")
            };
            let program = session
                .compiler
                .build(&recipe)
                .map_err(|error| error.building("the brute force"))?;
            (vec![program.binary], Some(program.origins))
        }
        Some("py") => (vec!["python3".into(), file.into()], None),
        _ if is_executable => (vec![file.into()], None),
        _ => {
            return Err(COMMAND
                .misuse(&format!("{} is no .rs or .py file, and not executable", shown(file))))
        }
    };
    Brute::start(command, origins, session.scratch)
}

fn save(paths: &Paths, Failure { case, .. }: &Failure) -> Result<()> {
    match Samples::list(paths)?.inputs().find(|(_, input)| *input == case.input) {
        Some((name, _)) => report::stress::already_saved(name),
        None => report::import::saved(&samples::add(paths, "stress-", case)?),
    }
    Ok(())
}
