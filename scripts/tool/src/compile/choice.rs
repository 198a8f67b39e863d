//! Asks rustc which of the library's modules a bundle needs.
//!
//! The whole bundle is the reference. A candidate has the modules whose functions
//! that reaches and those that are named, and counts only if it is the same program.

use super::ir::Ir;
use crate::bundle::prune::{Index, Selection};
use crate::bundle::Bundle;
use crate::error::{Error, Result};
use std::thread;

pub struct Choice<'a> {
    pub index: Index<'a>,
    /// The name by which rustc knows the bundle.
    pub file: &'a str,
    /// Compiles text to IR.
    pub emit: &'a (dyn Fn(&str) -> Result<String> + Sync),
    /// Gets a likely result while it is being proved, to start on it.
    pub expect: &'a (dyn Fn(&Bundle) + Sync),
}

impl Choice<'_> {
    /// Most edits need the `last` choice again, so work on that starts at once. The
    /// result does not depend on it.
    pub fn make(&self, last: Option<Selection>) -> Result<Selection> {
        let (index, emit, expect) = (&self.index, self.emit, self.expect);
        let none = Selection::new();
        if index.select(&none, &none) == index.everything() {
            return Ok(index.everything());
        }
        thread::scope(|scope| {
            let start = |kept: Selection| {
                let (bundle, text) = (index.write(&kept), index.write_in_place(&kept));
                scope.spawn(move || expect(&bundle));
                (kept, scope.spawn(move || program_of(emit(&text))))
            };
            let early = last.map(|last| start(index.select(&last, &none)));
            let (whole, broken, reference) = self.reference()?;
            let Some(reference) = reference else { return Ok(whole) };
            let (reference, mut wanted) = (Ir::new(&reference), Selection::new());
            for (line, path) in reference.functions(self.file) {
                wanted.insert(index.module_at(&path));
                wanted.extend(index.parts_at(line, None));
            }
            let candidate = index.select(&wanted, &broken);
            let (candidate, proof) =
                early.filter(|it| it.0 == candidate).unwrap_or_else(|| start(candidate));
            let program = Some(reference.program());
            if proof.join().expect("it does not panic")? == program {
                return Ok(candidate);
            }
            let is_same =
                |kept: &Selection| Ok(program_of(emit(&index.write_in_place(kept)))? == program);
            self.grow(wanted, whole, &broken, &is_same)
        })
    }

    /// The most parts that compile together, the ones that do not, and the IR if there is any.
    /// A module that nothing names may want another crate or edition.
    fn reference(&self) -> Result<(Selection, Selection, Option<String>)> {
        let (index, mut broken) = (&self.index, Selection::new());
        let (named, mut whole) = (index.required(&broken, &broken), index.everything());
        loop {
            let errors = match (self.emit)(&index.write_in_place(&whole)) {
                Err(Error::Compile(errors)) => errors,
                result => return Ok((whole, broken, Some(result?))),
            };
            broken.extend(self.blamed(&errors).difference(&named));
            let rest = index.without(&broken, &index.required(&named, &broken));
            if rest == whole {
                return Ok((whole, broken, None));
            }
            whole = rest;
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

/// `None` for what does not compile.
fn program_of(ir: Result<String>) -> Result<Option<String>> {
    match ir {
        Err(Error::Compile(_)) => Ok(None),
        ir => Ok(Some(Ir::new(&ir?).program())),
    }
}
