//! Runs the scripts end to end, each test in a workspace of its own.
#![cfg(unix)]

mod bundle;
mod check;
mod clipboard;
mod compiler;
mod debug;
mod fixture;
mod format;
mod interactive;
mod launch;
mod machine;
mod new;
mod sample;
mod stages;
mod stress;
mod verdicts;
