//! The tool behind `scripts/*.sh`. `scripts/README.md` has a map of its modules.

mod arguments;
mod build;
mod bundle;
mod clipboard;
mod commands;
mod compare;
mod compile;
mod header;
mod judge;
mod manifest;
mod origin;
mod report;
mod run;
mod samples;
mod scratch;
mod stress;
mod text;
mod toml;
mod workspace;

use std::env;
use std::ffi::OsString;
use std::process::ExitCode;

fn main() -> ExitCode {
    let arguments: Vec<OsString> = env::args_os().skip(1).collect();
    let result = match &arguments[..] {
        [first, rest @ ..] if first == run::supervisor::ARGUMENT => {
            // The tool reads the reason where it expected a reply.
            if let Err(error) = run::supervisor::serve(rest) {
                report::line(&error.to_string());
            }
            Ok(true)
        }
        [root, command, rest @ ..] => commands::run(root, command, rest),
        _ => Err("start this tool through one of scripts/*.sh".into()),
    };
    match result {
        Ok(passed) => ExitCode::from(u8::from(!passed)),
        Err(message) => {
            report::complain(&format!("error: {message}"));
            ExitCode::from(2)
        }
    }
}
