//! Makes a failing input smaller by editing the draws that generated it.
//!
//! The generator turns any list of draws into a legal input, so no edit can
//! leave the problem's bounds. Fewer draws are smaller, and then lower ones.

use super::oracle::Generated;
use super::tester::{Counterexample, Tester};
use crate::compile::cache::hash;
use crate::error::Error;
use std::collections::HashSet;
use std::time::{Duration, Instant};

pub const BUDGET: Duration = Duration::from_secs(15);
/// How many of the first draws are tried as sizes.
const SIZES: usize = 8;
/// How many fresh inputs are tried at each smaller size.
const REDRAWS: u64 = 40;

pub struct Shrunk {
    pub smallest: Counterexample,
    /// The error that ended the search early.
    pub error: Option<Error>,
}

/// A counterexample that `is_certain` never gives way to one that is not.
pub fn shrink(
    tester: &mut Tester,
    best: Counterexample,
    is_certain: &dyn Fn(&Counterexample) -> bool,
    show: &dyn Fn(&Counterexample),
) -> Shrunk {
    let tried = HashSet::new();
    let deadline = Instant::now() + BUDGET;
    let mut search = Shrinker { tester, best, is_certain, show, tried, deadline };
    let error = match search.run() {
        Err(Stop::Failed(error)) => Some(error),
        Ok(()) | Err(Stop::OutOfTime) => None,
    };
    Shrunk { smallest: search.best, error }
}

/// Why a search ends early.
enum Stop {
    OutOfTime,
    Failed(Error),
}

struct Shrinker<'a> {
    tester: &'a mut Tester,
    best: Counterexample,
    is_certain: &'a dyn Fn(&Counterexample) -> bool,
    show: &'a dyn Fn(&Counterexample),
    /// Hashes of the inputs that were judged.
    tried: HashSet<String>,
    deadline: Instant,
}

impl Shrinker<'_> {
    fn run(&mut self) -> Result<(), Stop> {
        // A slow brute force allows few tries, so the cheapest gain comes first.
        (0..SIZES).try_for_each(|index| self.lower_size(index, 0))?;
        loop {
            let before = self.best.draws.clone();
            for index in 0..SIZES {
                self.lower_size(index, REDRAWS)?;
                self.drop_elements(index)?;
            }
            self.zero_blocks()?;
            for index in 0..self.best.draws.len() {
                self.lower(index)?;
            }
            if self.best.draws == before {
                return Ok(());
            }
        }
    }

    /// The input from `draws`, continued from `seed` if they run out.
    fn generate(&mut self, draws: &[u64], seed: u64) -> Result<Generated, Stop> {
        if Instant::now() > self.deadline {
            return Err(Stop::OutOfTime);
        }
        self.tester.oracle.generate(draws, seed).map_err(Stop::Failed)
    }

    /// Whether these draws give a smaller failure, which is then the best.
    fn improves(&mut self, draws: &[u64], seed: u64) -> Result<bool, Stop> {
        let new = self.generate(draws, seed)?;
        let is_smaller = (new.draws.len(), &new.draws) < (self.best.draws.len(), &self.best.draws);
        if !is_smaller || !self.tried.insert(hash(&new.input)) {
            return Ok(false);
        }
        let Some(failure) = self.tester.try_input(new).map_err(Stop::Failed)? else {
            return Ok(false);
        };
        if failure.outcome.is_marginal()
            || (self.is_certain)(&self.best) && !(self.is_certain)(&failure)
        {
            return Ok(false);
        }
        (self.show)(&failure);
        self.best = failure;
        Ok(true)
    }

    fn with(&self, index: usize, value: u64) -> Vec<u64> {
        let mut draws = self.best.draws.clone();
        draws[index] = value;
        draws
    }

    /// How many draws fewer the input takes when the one at `index` is 1 lower.
    fn element_len(&mut self, index: usize) -> Result<usize, Stop> {
        let Some(&value @ 1..) = self.best.draws.get(index) else {
            return Ok(0);
        };
        let smaller = self.generate(&self.with(index, value - 1), 0)?;
        Ok(self.best.draws.len().saturating_sub(smaller.draws.len()))
    }

    /// A smaller size gives the later draws other roles, which tends to lose the
    /// failure. So each size, from the least, also gets fresh draws after it.
    fn lower_size(&mut self, index: usize, redraws: u64) -> Result<(), Stop> {
        if self.element_len(index)? == 0 {
            return Ok(());
        }
        let mut size = 0;
        while size < self.best.draws[index] {
            let draws = self.with(index, size);
            let started = Instant::now();
            for seed in (0..=redraws).take_while(|_| started.elapsed() < BUDGET / 30) {
                if self.improves(if seed == 0 { &draws } else { &draws[..=index] }, seed)? {
                    return Ok(());
                }
            }
            size += 1 + size / 16;
        }
        Ok(())
    }

    /// Takes the draw at `index` for a count, and removes runs of elements with it.
    fn drop_elements(&mut self, index: usize) -> Result<(), Stop> {
        let len = self.element_len(index)?;
        let mut count = if len > 0 { self.best.draws[index].div_ceil(2) } else { 0 };
        while count > 0 {
            let span = len * count as usize;
            // Counted from the end, since other draws may lie before the first element.
            let mut end = self.best.draws.len();
            while end > index + span && self.best.draws[index] >= count {
                let mut draws = self.with(index, self.best.draws[index] - count);
                draws.drain(end - span..end);
                self.improves(&draws, 0)?;
                end = (end - span).min(self.best.draws.len());
            }
            count /= 2;
        }
        Ok(())
    }

    fn zero_blocks(&mut self) -> Result<(), Stop> {
        let mut len = self.best.draws.len() / 2;
        while len > 1 {
            let mut start = 0;
            while start < self.best.draws.len() {
                let mut draws = self.best.draws.clone();
                draws.iter_mut().skip(start).take(len).for_each(|draw| *draw = 0);
                if draws != self.best.draws {
                    self.improves(&draws, 0)?;
                }
                start += len;
            }
            len /= 2;
        }
        Ok(())
    }

    /// Tries 0, and then bisects.
    fn lower(&mut self, index: usize) -> Result<(), Stop> {
        let mut low = 0;
        while let Some(&value) = self.best.draws.get(index).filter(|&&value| value > low) {
            let middle = if low == 0 { 0 } else { low + (value - low) / 2 };
            if !self.improves(&self.with(index, middle), 0)? {
                low = middle + 1;
            }
        }
        Ok(())
    }
}
