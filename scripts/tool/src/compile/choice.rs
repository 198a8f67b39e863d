//! Asks rustc which of the library's modules a bundle needs.
//!
//! The whole bundle is the reference. A candidate has the modules whose functions
//! that reaches and those that are named, and counts only if it is the same program.

use super::ir::Ir;
use crate::bundle::prune::{Index, Selection};
use crate::error::{Error, Result};

pub struct Choice<'a> {
    pub index: Index<'a>,
    /// The name by which rustc knows the bundle.
    pub file: &'a str,
    /// Compiles text to IR.
    pub emit: &'a dyn Fn(&str) -> Result<String>,
}

impl Choice<'_> {
    /// `expect` gets the likely result while it is being proved, to start on it.
    pub fn make(&self, expect: &mut dyn FnMut(&Selection)) -> Result<Selection> {
        let (index, mut broken) = (&self.index, Selection::new());
        let named = index.required(&Selection::new(), &broken);
        let mut whole = index.everything();
        if index.select(&named, &broken) == whole {
            return Ok(whole);
        }
        // A module that nothing names need not compile here: it may want another crate or edition.
        let reference = loop {
            let errors = match (self.emit)(&index.write_in_place(&whole)) {
                Err(Error::Compile(errors)) => errors,
                result => break result?,
            };
            broken.extend(self.blamed(&errors).difference(&named));
            let rest = index.without(&broken, &index.required(&named, &broken));
            if rest == whole {
                return Ok(whole);
            }
            whole = rest;
        };
        let reference = Ir::new(&reference);
        let mut wanted = Selection::new();
        for (line, path) in reference.functions(self.file) {
            wanted.insert(index.module_at(&path));
            wanted.extend(index.parts_at(line, None));
        }
        let program = reference.program();
        let is_same = |kept: &Selection| match (self.emit)(&index.write_in_place(kept)) {
            Ok(candidate) => Ok(Ir::new(&candidate).program() == program),
            Err(Error::Compile(_)) => Ok(false),
            Err(other) => Err(other),
        };
        let candidate = index.select(&wanted, &broken);
        expect(&candidate);
        match is_same(&candidate)? {
            true => Ok(candidate),
            false => self.grow(wanted, whole, &broken, &is_same),
        }
    }

    /// Finds by bisection the modules that are needed though they have no reached
    /// function, as with an `impl` that only meets a bound.
    fn grow(
        &self,
        mut wanted: Selection,
        whole: Selection,
        broken: &Selection,
        is_same: &dyn Fn(&Selection) -> Result<bool>,
    ) -> Result<Selection> {
        let index = &self.index;
        let with = |wanted: &Selection, more: &[usize]| {
            index.select(&wanted.iter().chain(more).copied().collect(), broken)
        };
        let first = with(&wanted, &[]);
        let mut others: Vec<usize> = whole.difference(&first).copied().collect();
        // Each comes after all that it names, so that none is taken for their sake.
        others.sort_by_cached_key(|&id| index.named_by(id, |_| true).len());
        // With all of `others` it is the same program, and with none it is not.
        while !others.is_empty() {
            let (mut low, mut high) = (0, others.len());
            while high - low > 1 {
                let middle = (low + high) / 2;
                match is_same(&with(&wanted, &others[..middle]))? {
                    true => high = middle,
                    false => low = middle,
                }
            }
            wanted.insert(others[low]);
            let candidate = with(&wanted, &[]);
            if is_same(&candidate)? {
                return Ok(candidate);
            }
            others.truncate(low);
            others.retain(|id| !candidate.contains(id));
        }
        Ok(whole)
    }

    /// The parts that have an error, from lines such as `a.rs:1:2: error: …`.
    fn blamed(&self, errors: &str) -> Selection {
        let place = |line: &str| {
            let (place, _) = line.strip_prefix(self.file)?.split_once(": error")?;
            let (line, column) = place.strip_prefix(':')?.split_once(':')?;
            Some(self.index.parts_at(line.parse().ok()?, column.parse().ok()))
        };
        errors.lines().filter_map(place).flatten().collect()
    }
}
