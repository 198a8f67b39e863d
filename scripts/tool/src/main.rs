//! The tool behind `scripts/*.sh`. Its `README.md` has a map of its modules.

mod bundle;
mod commands;
mod compile;
mod error;
mod judge;
mod os;
mod problem;
mod report;
mod scratch;
mod stress;
mod syntax;

use crate::report::Status;
use std::env;
use std::ffi::OsString;
use std::process::ExitCode;

fn main() -> ExitCode {
    let arguments: Vec<OsString> = env::args_os().skip(1).collect();
    if arguments.first().is_some_and(|first| first == judge::supervisor::ARGUMENT) {
        judge::supervisor::serve(&arguments[1..]);
        return ExitCode::SUCCESS;
    }
    match commands::run(&arguments) {
        Ok(Status::Passed) => ExitCode::SUCCESS,
        Ok(Status::Failed) => ExitCode::from(1),
        Err(error) => {
            report::errors::fatal(&error);
            ExitCode::from(2)
        }
    }
}
