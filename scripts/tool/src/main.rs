//! The tool behind `scripts/*.sh`. `scripts/README.md` has a map of its modules.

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

use std::env;
use std::ffi::OsString;
use std::process::ExitCode;

fn main() -> ExitCode {
    let arguments: Vec<OsString> = env::args_os().skip(1).collect();
    let result = match &arguments[..] {
        [first, rest @ ..] if first == judge::supervisor::ARGUMENT => {
            judge::supervisor::serve(rest);
            Ok(true)
        }
        [root, command, rest @ ..] => commands::run(root, command, rest),
        _ => Err(error::Error::Setup("start this tool through one of scripts/*.sh".into())),
    };
    match result {
        Ok(passed) => ExitCode::from(u8::from(!passed)),
        Err(error) => {
            report::error(&error);
            ExitCode::from(2)
        }
    }
}
