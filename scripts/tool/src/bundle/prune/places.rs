//! Finds the parts that rustc means by a path, a line or a position.

use super::index::Index;
use super::part::{Part, PartId, Position, ROOT};

/// The module at `path` from the crate's root, or the last module on the way there.
pub fn module_at(index: &Index, path: &[&str]) -> PartId {
    let mut module = ROOT;
    for name in path {
        let definitions = index.module(module).definitions.get(name).into_iter().flatten();
        // Two modules may have one name, under opposite conditions. Then only the line tells.
        match Vec::from_iter(definitions.filter(|found| found.is_module))[..] {
            [only] => module = only.part,
            _ => break,
        }
    }
    module
}

/// The innermost part at `position`. If that is an import, all imports of its `use`.
pub fn parts_at(index: &Index, position: Position) -> Vec<PartId> {
    let holds_position = |&id: &PartId| index.parts[id].span.contains(&position);
    let innermost = (0..index.parts.len()).rfind(holds_position).unwrap_or(ROOT);
    let span = &index.parts[innermost].span;
    (0..=innermost).rev().take_while(|&id| index.parts[id].span == *span).collect()
}

/// The innermost module or macro that has all the code on `line`.
pub fn part_of_line(index: &Index, line: usize) -> PartId {
    let is_on_line = |part: &Part| (part.span.start.line..=part.span.end.line).contains(&line);
    let mut innermost = ROOT;
    loop {
        let is_child_on_line = |&id: &PartId| {
            let part = &index.parts[id];
            part.parent == innermost && !part.is_import() && is_on_line(part)
        };
        match Vec::from_iter((innermost + 1..index.parts.len()).filter(is_child_on_line))[..] {
            [only] => innermost = only,
            _ => return innermost,
        }
    }
}
