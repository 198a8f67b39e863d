//! Follows the calls in a program's IR: what leads to a function, and what can come after what.

use super::ir::{self, Ir};
use std::collections::{HashMap, HashSet};

/// Functions and globals, by their names in the IR.
pub type Symbols<'a> = HashSet<&'a str>;

pub struct CallGraph<'a> {
    ir: &'a Ir<'a>,
    /// To name a function counts as a call, as in the table of a `dyn Write`.
    callers: HashMap<&'a str, Vec<&'a str>>,
}

impl<'a> CallGraph<'a> {
    pub fn new(ir: &'a Ir<'a>) -> CallGraph<'a> {
        let mut callers: HashMap<&str, Vec<&str>> = HashMap::new();
        for &caller in &ir.reached {
            for callee in ir::symbols(ir.definitions[caller]) {
                callers.entry(callee).or_default().push(caller);
            }
        }
        CallGraph { ir, callers }
    }

    /// The functions whose paths are `wanted`, and all that leads to them but through `stops`.
    pub fn leading_to(&self, wanted: fn(&str) -> bool, stops: &Symbols) -> Symbols<'a> {
        let ends = self.ir.paths.iter().filter(|(_, path)| wanted(path));
        let mut found = Symbols::new();
        let mut pending = Vec::from_iter(ends.map(|&(symbol, _)| symbol));
        while let Some(symbol) = pending.pop() {
            if found.insert(symbol) {
                let callers = self.callers.get(symbol).into_iter().flatten();
                pending.extend(callers.filter(|caller| !stops.contains(*caller)));
            }
        }
        found
    }

    /// The first line at which one of `callers` calls one of `callees`, with `text` in the call.
    pub fn first_line(&self, callers: &Symbols, callees: &Symbols, text: &str) -> Option<usize> {
        let direct = callees.iter().filter_map(|callee| self.callers.get(callee)).flatten();
        let mut lines: Vec<usize> = Vec::new();
        for caller in Symbols::from_iter(direct.copied()).intersection(callers) {
            let mut rest = self.ir.definitions[caller];
            for step in rest.split_inclusive('\n') {
                if calls(step, callees) && step.contains(text) {
                    lines.extend(self.ir.line(rest));
                }
                rest = &rest[step.len()..];
            }
        }
        lines.into_iter().filter(|&line| line > 0).min()
    }

    /// Whether a call of `then` can come after one of `first`, with none of `between` on the way.
    pub fn can_follow(&self, first: &Symbols, then: &Symbols, between: &Symbols) -> bool {
        let mut bodies = first.intersection(then).filter_map(|it| self.ir.definitions.get(it));
        bodies.any(|body| can_follow_within(body, first, then, between))
    }
}

fn calls(step: &str, callees: &Symbols) -> bool {
    ir::symbols(step).any(|symbol| callees.contains(symbol))
}

fn can_follow_within(body: &str, first: &Symbols, then: &Symbols, between: &Symbols) -> bool {
    let steps: Vec<&str> = body.lines().skip(1).collect();
    // A block starts with a line such as `bb3:`, and an empty line ends it.
    let label = |at: usize| Some((ir::tokens(steps[at]).next()?.strip_suffix(':')?, at));
    let blocks: HashMap<&str, usize> = (0..steps.len()).filter_map(label).collect();
    let after = |at: usize| {
        let jumps = ir::tokens(steps[at]).filter_map(|token| blocks.get(token.strip_prefix('%')?));
        let is_jump = steps[at].contains("label %");
        let next = steps.get(at + 1).filter(|step| !step.is_empty()).map(|_| at + 1);
        jumps.copied().filter(move |_| is_jump).chain(next)
    };
    let is_start = |&at: &usize| calls(steps[at], first) && !calls(steps[at], between);
    let mut pending: Vec<usize> = (0..steps.len()).filter(is_start).flat_map(after).collect();
    let mut seen: HashSet<usize> = HashSet::new();
    while let Some(at) = pending.pop() {
        if seen.insert(at) && !calls(steps[at], between) {
            if calls(steps[at], then) {
                return true;
            }
            pending.extend(after(at));
        }
    }
    false
}
