//! Grows a set of parts until it holds all that it needs.

use super::index::Index;
use super::part::{PartId, Selection};
use super::{names, unseen};

/// The parts that a bundle must have if it has the `wanted` ones: what the solution or those
/// need, and what unseen code may use.
pub fn required(index: &Index, wanted: &Selection, broken: &Selection) -> Selection {
    grow(index, wanted, |kept| unseen::modules_in_doubt(index, kept, broken))
}

/// The required parts, and each import that still resolves among those. The import of a trait is
/// used without being named.
pub fn required_with_imports(index: &Index, wanted: &Selection, broken: &Selection) -> Selection {
    let mut kept = required(index, wanted, broken);
    let is_sound_import = |id: PartId| index.parts[id].is_import() && !broken.contains(&id);
    for import in (0..index.parts.len()).filter(|&id| is_sound_import(id)) {
        if kept.contains(&index.parts[import].parent) && !names::may_dangle(index, import) {
            let is_new_import = |id: PartId| is_sound_import(id) && !kept.contains(&id);
            let needed = follow_needs(index, vec![import], is_new_import);
            if needed.iter().all(|&id| kept.contains(&id) || is_sound_import(id)) {
                kept.extend(needed);
            }
        }
    }
    kept
}

/// Every part that is not `broken`, and needs no broken part.
pub fn sound_parts(index: &Index, broken: &Selection) -> Selection {
    let is_sound = |&id: &PartId| follow_needs(index, vec![id], |_| true).is_disjoint(broken);
    index.all_parts().into_iter().filter(is_sound).collect()
}

/// Starts with the solution and the `wanted` parts. It adds what those need, and what `more` gives
/// for the result, until `more` gives nothing.
pub(super) fn grow(
    index: &Index,
    wanted: &Selection,
    more: impl Fn(&Selection) -> Vec<PartId>,
) -> Selection {
    let mut start: Vec<PartId> = (0..=index.library).chain(wanted.iter().copied()).collect();
    loop {
        let kept = follow_needs(index, start, |_| true);
        start = more(&kept);
        if start.is_empty() {
            return kept;
        }
        start.extend(kept);
    }
}

/// The `pending` parts and all that they need. Only the needs of the parts that `is_followed`
/// accepts are added.
fn follow_needs(
    index: &Index,
    mut pending: Vec<PartId>,
    is_followed: impl Fn(PartId) -> bool,
) -> Selection {
    let mut found = Selection::new();
    while let Some(id) = pending.pop() {
        if found.insert(id) && is_followed(id) {
            pending.extend(names::needs(index, id));
        }
    }
    found
}

/// As the cache keeps a selection. The library's parts are counted from the end, so they keep
/// their numbers when the solution changes.
pub fn encode(index: &Index, kept: &Selection) -> String {
    kept.range(index.library..).map(|id| format!("{} ", index.parts.len() - id)).collect()
}

pub fn decode(index: &Index, numbers: &str) -> Selection {
    let part = |number: &str| index.parts.len().checked_sub(number.parse().ok()?);
    (0..index.library).chain(numbers.split(' ').filter_map(part)).collect()
}
