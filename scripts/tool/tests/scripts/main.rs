//! Runs the scripts end to end, each test in a workspace of its own.
#![cfg(unix)]

mod bundle;
mod cache;
mod check;
mod clipboard;
mod comparing;
mod compiler;
mod cost;
mod debug;
mod editor;
mod fixture;
mod format;
mod hints;
mod interactive;
mod largest;
mod launch;
mod machine;
mod new;
mod printing;
mod quick;
mod reason;
mod sample;
mod stages;
mod stress;
mod submission;
mod terminal;
mod upgrade;
mod verdicts;
mod watch;
mod workspace;
