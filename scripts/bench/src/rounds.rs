//! Times shell commands by the clock, in turn.

use crate::replica::Replica;
use crate::terminal::{self, Times};
use crate::Result;

pub struct Step {
    pub title: &'static str,
    /// It runs first, and is not timed.
    prepare: String,
    run: String,
    /// The first word of its verdict. If there is one, it runs on a terminal.
    pub word: Option<&'static str>,
}

impl Step {
    pub fn new(title: &'static str, prepare: &str, run: &str) -> Step {
        Step { title, prepare: prepare.into(), run: run.into(), word: None }
    }

    pub fn saying(self, word: &'static str) -> Step {
        Step { word: Some(word), ..self }
    }
}

/// The least times that each step took.
pub fn best_times(copy: &Replica, steps: &[Step], rounds: usize) -> Result<Vec<Times>> {
    let mut best = vec![Times { first_word: f64::INFINITY, end: f64::INFINITY }; steps.len()];
    for _ in 0..rounds {
        for (best, step) in best.iter_mut().zip(steps) {
            copy.shell(&step.prepare, &[])?;
            let Times { first_word, end } = match step.word {
                Some(word) => terminal::time(copy.command(&step.run), word)?,
                None => copy.shell(&step.run, &[]).map(|end| Times { first_word: end, end })?,
            };
            *best = Times { first_word: best.first_word.min(first_word), end: best.end.min(end) };
        }
    }
    Ok(best)
}
