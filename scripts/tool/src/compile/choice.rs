//! Asks rustc which of the library's modules a bundle needs.
//!
//! The whole bundle is the reference. A candidate has the modules whose functions
//! that reaches and those that are named, and counts only if it is the same program.

use super::ir::Ir;
use super::streams;
use crate::bundle::prune::{Index, Selection};
use crate::error::{Error, Result};

/// Each try adds modules. Errors that hide others can take a few.
const MOST_TRIES: usize = 12;

pub struct Choice<'a> {
    pub index: &'a Index<'a>,
    /// The name by which rustc knows the bundle.
    pub file: &'a str,
    /// Compiles text to IR.
    pub emit: &'a dyn Fn(&str) -> Result<String>,
}

/// What rustc says of the whole bundle.
#[derive(Default)]
struct Reference {
    /// The most parts that compile together.
    whole: Selection,
    /// The parts that do not. One that nothing names may want another crate or edition.
    broken: Selection,
    /// The parts that have a function that is reached.
    reached: Selection,
    stream_lines: Vec<usize>,
    /// `None` if it does not compile, or its IR cannot be read.
    program: Option<String>,
}

impl Choice<'_> {
    /// Gives the parts to keep, and what `streams::lines` says of the program. `on_candidate` gets
    /// each selection before it is compared.
    pub fn make(
        &self,
        on_candidate: &mut dyn FnMut(&Selection),
    ) -> Result<(Selection, Vec<usize>)> {
        let index = self.index;
        let mut solid = index.related(&Selection::new());
        let mut reference = self.reference(&solid)?;
        while !reference.reached.is_subset(&solid) {
            solid.extend(&reference.reached);
            solid = index.related(&solid);
            reference = self.reference(&solid)?;
        }
        let Reference { whole, broken, reached: mut wanted, stream_lines, program } = reference;
        let Some(program) = program else { return Ok((whole, stream_lines)) };
        for _ in 0..MOST_TRIES {
            let candidate = index.select(&wanted, &broken);
            on_candidate(&candidate);
            let others = whole.difference(&candidate).copied().collect();
            let missing = match (self.emit)(&index.write_in_place(&candidate, &candidate)) {
                Ok(ir) if Ir::new(&ir).program == program => return Ok((candidate, stream_lines)),
                Ok(_) => index.named_in_solution(&candidate, &others),
                Err(Error::Compile(it)) => index.named_in_errors(&it.said, &candidate, &others),
                Err(error) => return Err(error),
            };
            if missing.is_empty() {
                break;
            }
            wanted.extend(missing);
        }
        // An empty function may have hidden an error.
        Ok((self.reference(&index.everything())?.whole, stream_lines))
    }

    /// Only the functions of the `solid` modules keep their bodies.
    fn reference(&self, solid: &Selection) -> Result<Reference> {
        let index = self.index;
        let mut broken = Selection::new();
        let mut whole = index.everything();
        loop {
            let errors = match (self.emit)(&index.write_in_place(&whole, solid)) {
                Ok(ir) => return Ok(self.read(&ir, whole, broken)),
                Err(Error::Compile(rejection)) => rejection.said,
                Err(error) => return Err(error),
            };
            let named = index.required(&Selection::new(), &Selection::new());
            broken.extend(self.blamed(&errors).difference(&named));
            let rest = index.without(&broken, &index.required(&named, &broken));
            if rest == whole {
                return Ok(Reference { whole, broken, ..Reference::default() });
            }
            whole = rest;
        }
    }

    fn read(&self, ir: &str, whole: Selection, broken: Selection) -> Reference {
        let ir = Ir::new(ir);
        let mut reached = Selection::new();
        for function in ir.functions(self.file) {
            reached.insert(self.index.module_at(&function.path));
            reached.insert(self.index.part_of_line(function.line));
        }
        let stream_lines = streams::lines(&ir, self.file, self.index.bundle);
        // Any two texts that are not understood would compare equal.
        let program = (ir.has_main() && !reached.is_empty()).then_some(ir.program);
        Reference { whole, broken, reached, stream_lines, program }
    }

    /// The parts that have an error, from lines such as `a.rs:1:2: error: …`.
    fn blamed(&self, errors: &str) -> Selection {
        let place = |line: &str| {
            let (place, _) = line.strip_prefix(self.file)?.split_once(": error")?;
            let (line, column) = place.strip_prefix(':')?.split_once(':')?;
            Some(self.index.parts_at(line.parse().ok()?, column.parse().ok()?))
        };
        errors.lines().filter_map(place).flatten().collect()
    }
}
