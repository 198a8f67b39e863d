//! Times shell commands by the clock, in turn.

use crate::replica::Replica;
use crate::Result;

pub struct Step {
    pub title: &'static str,
    /// It runs first, and is not timed.
    prepare: String,
    run: String,
}

impl Step {
    pub fn new(title: &'static str, prepare: &str, run: &str) -> Step {
        Step { title, prepare: prepare.into(), run: run.into() }
    }
}

/// The least seconds that each step took.
pub fn best_times(copy: &Replica, steps: &[Step], rounds: usize) -> Result<Vec<f64>> {
    let mut best = vec![f64::INFINITY; steps.len()];
    for _ in 0..rounds {
        for (best, step) in best.iter_mut().zip(steps) {
            copy.shell(&step.prepare, &[])?;
            *best = best.min(copy.shell(&step.run, &[])?);
        }
    }
    Ok(best)
}
