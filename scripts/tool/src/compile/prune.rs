//! Leaves out the modules that a bundle does not need, and remembers that choice.

use super::choice::{Choice, Chooser};
use super::compiler::Compiler;
use super::recipe::Recipe;
use super::rustc::Job;
use super::streams::StreamUses;
use crate::bundle::prune::{selection, write, Index, Selection};
use crate::bundle::Bundle;
use crate::error::Result;
use crate::syntax::{parse::parse, tree::leak};
use std::path::Path;
use std::{env, thread};

/// Gives the smaller bundle, and how it uses stdin and stdout.
///
/// While rustc is asked, another processor would be idle. So `prepare` gets each bundle that is
/// likely to be the answer, and first that of the problem's last check.
pub fn prune(
    compiler: &Compiler,
    recipe: &Recipe,
    whole: &Bundle,
    prepare: &(dyn Fn(&Bundle) + Sync),
) -> Result<(Bundle, StreamUses)> {
    let tree = whole.has_library.then(|| parse(Path::new(""), leak(whole.text.clone())));
    let Some(Ok(root)) = tree else {
        return Ok((whole.clone(), StreamUses::<usize>::default().in_files(whole)));
    };
    let index = Index::new(whole, &root);
    let cache = &compiler.cache;
    let file = recipe.file();
    let flags = recipe.source_flags();
    // Another build of the tool may number the parts in another way.
    let tool = env::current_exe().ok();
    let bundle_key = (&compiler.local, Job::new(&file, whole, &flags), &tool);
    let problem_key = (&file, &tool);
    let finish = |choice: Choice| {
        Ok((write::to_paste(&index, &choice.kept), choice.streams.in_files(whole)))
    };
    if let Some(choice) = cache.recall(bundle_key).and_then(|text| decode(&index, &text)) {
        return finish(choice);
    }
    let choice = thread::scope(|scope| {
        let mut prepared: Vec<String> = Vec::new();
        let mut on_candidate = |kept: &Selection| {
            let bundle = write::to_paste(&index, kept);
            if !prepared.contains(&bundle.text) {
                prepared.push(bundle.text.clone());
                scope.spawn(move || prepare(&bundle));
            }
        };
        if let Some(last) = cache.recall(problem_key) {
            let last = selection::decode(&index, &last);
            on_candidate(&selection::required_with_imports(&index, &last, &Selection::new()));
        }
        let emit = |source: &str| compiler.ir(recipe, whole, source);
        Chooser { index: &index, file: &file, emit: &emit }.choose(&mut on_candidate)
    })?;
    cache.remember(bundle_key, &encode(&index, &choice));
    // A compile error keeps everything, which tells nothing of the next edit.
    if choice.kept != index.all_parts() {
        cache.remember(problem_key, &selection::encode(&index, &choice.kept));
    }
    finish(choice)
}

/// As the cache keeps a choice: a line for each of its fields.
fn encode(index: &Index, choice: &Choice) -> String {
    format!("{}\n{}", selection::encode(index, &choice.kept), choice.streams.encode())
}

fn decode(index: &Index, text: &str) -> Option<Choice> {
    let (kept, streams) = text.split_once('\n')?;
    Some(Choice { kept: selection::decode(index, kept), streams: StreamUses::decode(streams) })
}
