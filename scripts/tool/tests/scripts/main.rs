//! Runs the scripts end to end, each test in a workspace of its own.
#![cfg(unix)]

mod bundle;
mod check;
mod clipboard;
mod fixture;
mod launch;
mod new;
mod sample;
mod solutions;
mod stress;
mod verdicts;
