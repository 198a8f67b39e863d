//! Asks rustc which of the library's modules a bundle needs.
//!
//! The whole bundle is the reference. A candidate has the modules whose functions the reference
//! reaches, and all that those need. It counts only if rustc makes the same program of both.
//! `bundle::prune` explains the terms.

use super::ir::Ir;
use super::streams::StreamUses;
use crate::bundle::prune::missing::{self, Split};
use crate::bundle::prune::{hollow, places, selection, write, Index, Position, Selection};
use crate::error::{Error, Result};

/// Each try adds modules. Errors that hide others can take a few.
const MOST_TRIES: usize = 12;

/// The parts to keep, and how the program uses its streams.
pub struct Choice {
    pub kept: Selection,
    pub streams: StreamUses<usize>,
}

pub struct Chooser<'a> {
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
    /// The parts that do not compile. A part that nothing needs may want another crate or edition.
    broken: Selection,
    /// The parts that have a function that is reached.
    reached: Selection,
    streams: StreamUses<usize>,
    /// The IR, as it is compared. `None` if the bundle does not compile, or its IR cannot be read.
    program: Option<String>,
}

impl Chooser<'_> {
    /// `on_candidate` gets each selection before that is compared with the whole bundle.
    pub fn choose(&self, on_candidate: &mut dyn FnMut(&Selection)) -> Result<Choice> {
        let index = self.index;
        let mut solid = hollow::likely_reached(index, &Selection::new());
        let mut reference = self.reference(&solid)?;
        while !reference.reached.is_subset(&solid) {
            solid.extend(&reference.reached);
            solid = hollow::likely_reached(index, &solid);
            reference = self.reference(&solid)?;
        }
        let Reference { whole, broken, reached: mut wanted, streams, program } = reference;
        let Some(program) = program else { return Ok(Choice { kept: whole, streams }) };
        for _ in 0..MOST_TRIES {
            let candidate = selection::required_with_imports(index, &wanted, &broken);
            on_candidate(&candidate);
            let left_out = whole.difference(&candidate).copied().collect();
            let split = Split { kept: &candidate, left_out: &left_out };
            let missing = match (self.emit)(&write::in_place(index, &candidate, &candidate)) {
                Ok(ir) if Ir::new(&ir).program == program => {
                    return Ok(Choice { kept: candidate, streams })
                }
                Ok(_) => missing::named_in_solution(index, split),
                Err(Error::Compile(error)) => missing::named_in_errors(index, &error.stderr, split),
                Err(error) => return Err(error),
            };
            if missing.is_empty() {
                break;
            }
            wanted.extend(missing);
        }
        // An empty function may have hidden an error.
        Ok(Choice { kept: self.reference(&index.all_parts())?.whole, streams })
    }

    /// Only the functions of the `solid` modules keep their bodies.
    fn reference(&self, solid: &Selection) -> Result<Reference> {
        let index = self.index;
        let mut broken = Selection::new();
        let mut whole = index.all_parts();
        loop {
            let errors = match (self.emit)(&write::in_place(index, &whole, solid)) {
                Ok(ir) => return Ok(self.read_ir(&ir, whole, broken)),
                Err(Error::Compile(error)) => error.stderr,
                Err(error) => return Err(error),
            };
            let needed = selection::required(index, &Selection::new(), &Selection::new());
            broken.extend(self.parts_with_errors(&errors).difference(&needed));
            let mut rest = selection::sound_parts(index, &broken);
            rest.extend(selection::required(index, &needed, &broken));
            if rest == whole {
                return Ok(Reference { whole, broken, ..Reference::default() });
            }
            whole = rest;
        }
    }

    fn read_ir(&self, ir: &str, whole: Selection, broken: Selection) -> Reference {
        let ir = Ir::new(ir);
        let mut reached = Selection::new();
        for function in ir.functions(self.file) {
            reached.insert(places::module_at(self.index, &function.path));
            reached.insert(places::part_of_line(self.index, function.line));
        }
        let streams = StreamUses::find(&ir, self.file, self.index.bundle);
        // Any two texts that are not understood would compare equal.
        let program = (ir.has_main() && !reached.is_empty()).then_some(ir.program);
        Reference { whole, broken, reached, streams, program }
    }

    /// `errors` has lines such as `a.rs:1:2: error: …`.
    fn parts_with_errors(&self, errors: &str) -> Selection {
        let place = |line: &str| {
            let (place, _) = line.strip_prefix(self.file)?.split_once(": error")?;
            let (line, column) = place.strip_prefix(':')?.split_once(':')?;
            let position = Position { line: line.parse().ok()?, column: column.parse().ok()? };
            Some(places::parts_at(self.index, position))
        };
        errors.lines().filter_map(place).flatten().collect()
    }
}
