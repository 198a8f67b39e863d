//! Leaves out the library's modules that the solution does not reach.
//!
//! Dropping single items can change a program that still compiles, so a module
//! stays or goes whole. Only its imports and macros go alone, since they would
//! hold on to other modules. Names are matched, not resolved: a name that could
//! mean a module keeps it, and so does an `impl` that could apply.

mod effects;
mod impls;
mod mention;
mod rules;
mod survey;

use self::mention::Fact;
use self::survey::{Part, Survey};
use super::tree::{self, Text, Tree};
use super::{import, item};
use std::collections::{HashMap, HashSet};

pub fn prune(
    library: &mut Vec<Tree>,
    solution: &[Tree],
    own_macros: &HashSet<Text>,
    is_2015: bool,
) {
    let survey = Survey::new(library, solution, own_macros, is_2015);
    let kept = reach(&survey, solution);
    let children = survey.children;
    remove_unreached(library, 0, &children, &kept);
}

/// Follows the rules from the solution's words until nothing new is reached.
fn reach(survey: &Survey, solution: &[Tree]) -> HashSet<Fact> {
    let rules = rules::all(survey);
    let mut pending = vec![Fact::Kept(Part::Module(0))];
    mention::in_solution(survey, solution, &mut pending);
    let mut waiting: HashMap<Fact, Vec<(usize, usize)>> = HashMap::new();
    let mut unmet: Vec<Vec<usize>> = Vec::new();
    for (index, rule) in rules.iter().enumerate() {
        unmet.push((0..rule.needs.len()).collect());
        pending.extend(rule.needs.is_empty().then_some(rule.gives));
        for (need, choices) in rule.needs.iter().enumerate() {
            for &fact in choices {
                waiting.entry(fact).or_default().push((index, need));
            }
        }
    }
    let mut known = HashSet::new();
    while let Some(fact) = pending.pop() {
        if !known.insert(fact) {
            continue;
        }
        if let Fact::Kept(part) = fact {
            mention::in_part(survey, part, &mut pending);
        }
        for (rule, need) in waiting.remove(&fact).unwrap_or_default() {
            unmet[rule].retain(|&other| other != need);
            pending.extend(unmet[rule].is_empty().then_some(rules[rule].gives));
        }
    }
    known
}

fn remove_unreached(
    trees: &mut Vec<Tree>,
    module: usize,
    children: &HashMap<(usize, usize), usize>,
    known: &HashSet<Fact>,
) {
    let is_kept = |part: Part| known.contains(&Fact::Kept(part));
    for (index, item) in item::items(trees).into_iter().enumerate().rev() {
        if let Some(&child) = children.get(&(module, index)) {
            if is_kept(Part::Module(child)) {
                remove_unreached(&mut trees[item.last()].inner, child, children, known);
            } else {
                tree::remove(trees, item.range);
            }
        } else if item.keyword == "use" {
            let mut leaves = (0..).map(|leaf| is_kept(Part::Import(module, index, leaf)));
            import::retain(trees, &item, &mut |_| leaves.next() == Some(true));
        } else if item.keyword == "macro_rules" && !is_kept(Part::Macro(module, index)) {
            tree::remove(trees, item.range);
        }
    }
}
