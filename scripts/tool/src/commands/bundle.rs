//! `scripts/bundle.sh`

use super::arguments::Arguments;
use super::arguments::OptionSpec::{self, Flag, WithValue};
use super::operands;
use super::session::Session;
use crate::compile::{Fidelity, Recipe, Submission};
use crate::error::Result;
use crate::problem::workspace::{Paths, Workspace};
use crate::report::Status;
use crate::report::{errors, notes, screen};

pub const OPTIONS: &[OptionSpec] =
    &[Flag("--stdout"), Flag("--copy"), WithValue("--edition"), WithValue("--rustc")];

pub fn run(workspace: &Workspace, arguments: &Arguments) -> Result<Status> {
    let problems = operands::all(workspace, arguments)?;
    let session = Session::new(workspace, arguments)?;
    let mut status = Status::Passed;
    for paths in &problems {
        session.reset();
        paths.withdraw()?;
        let Some((recipe, submission)) = errors::report_build_error(paths, write(&session, paths))?
        else {
            status = Status::Failed;
            continue;
        };
        let mut tell: fn(&str) = screen::line;
        if arguments.has("--stdout") {
            screen::raw(&submission.bundle.text);
            tell = screen::complain;
        } else {
            screen::line(&notes::submission(paths, &recipe, &submission));
        }
        if recipe.fidelity == Fidelity::StandIn && problems.len() == 1 {
            screen::complain(&notes::built_with(&recipe));
        }
        let notes = notes::edition(&recipe).into_iter();
        notes.chain(notes::on_submission(&submission)).for_each(|it| screen::complain(&it));
        session.copy(paths, &submission, tell)?;
    }
    Ok(status)
}

fn write(session: &Session, paths: &Paths) -> Result<(Recipe, Submission)> {
    let recipe = session.recipe(paths)?;
    // Only judging needs the rules, so an error in them does not stop this.
    let rules = session.rules(paths, &recipe).ok();
    let submission = session.build(&recipe, rules.as_ref())?;
    session.publish(paths, &submission)?;
    Ok((recipe, submission))
}
