//! Leaves out the modules that a bundle does not need, and remembers that choice.

use super::choice::Choice;
use super::compiler::Compiler;
use super::recipe::Recipe;
use super::rustc::Job;
use super::streams::StreamUses;
use crate::bundle::prune::{Index, Selection};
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
        return Ok((whole.clone(), StreamUses::default()));
    };
    let cache = &compiler.cache;
    let index = Index::new(whole, &root);
    let file = recipe.file();
    let flags = recipe.source_flags();
    // The numbers of the parts are this build of the tool's.
    let tool = env::current_exe().ok();
    let key = (&compiler.local, Job::new(&file, whole, &flags), &tool);
    let last_key = (&file, &tool);
    if let Some((kept, lines)) = cache.recall(key).as_ref().and_then(|it| it.split_once('\n')) {
        let lines: Vec<usize> = lines.split(' ').flat_map(str::parse).collect();
        return Ok((index.write(&index.decode(kept)), StreamUses::new(&lines, whole)));
    }
    let (kept, lines) = thread::scope(|scope| {
        let mut prepared: Vec<String> = Vec::new();
        let mut on_candidate = |kept: &Selection| {
            let bundle = index.write(kept);
            if !prepared.contains(&bundle.text) {
                prepared.push(bundle.text.clone());
                scope.spawn(move || prepare(&bundle));
            }
        };
        if let Some(last) = cache.recall(last_key) {
            on_candidate(&index.select(&index.decode(&last), &Selection::new()));
        }
        let emit = |source: &str| compiler.ir(recipe, whole, source);
        Choice { index: &index, file: &file, emit: &emit }.make(&mut on_candidate)
    })?;
    let numbers: String = lines.iter().map(|line| format!("{line} ")).collect();
    cache.remember(key, &format!("{}\n{numbers}", index.encode(&kept)));
    // A compile error keeps everything, which tells nothing of the next edit.
    if kept != index.everything() {
        cache.remember(last_key, &index.encode(&kept));
    }
    Ok((index.write(&kept), StreamUses::new(&lines, whole)))
}
