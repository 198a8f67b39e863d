//! Leaves out the modules that a bundle does not need, and remembers that choice.

use super::choice::{Choice, Chosen};
use super::compiler::Compiler;
use super::ir;
use super::recipe::Recipe;
use super::rustc::Job;
use crate::bundle::prune::{Index, Selection};
use crate::bundle::Bundle;
use crate::error::{about, Result};
use crate::syntax::tree::Place;
use std::{env, fs, thread};

impl Compiler {
    /// Gives the smaller bundle, and the place of each function that it reaches.
    ///
    /// While rustc is asked, another processor would be idle. So `prepare` gets each bundle
    /// that is likely to be the answer, and first that of the problem's last check.
    pub(super) fn prune(
        &self,
        recipe: &Recipe,
        whole: &Bundle,
        links: &[String],
        prepare: &(dyn Fn(&Bundle) + Sync),
    ) -> Result<(Bundle, Vec<Place>)> {
        let Some(root) = whole.tree_with_library() else { return Ok((whole.clone(), Vec::new())) };
        let (index, file) = (Index::new(whole, &root), recipe.file());
        let mut flags = [&recipe.source_flags()[..], &ir::FLAGS].concat();
        flags.extend(links.iter().map(String::as_str));
        let job = Job::new(&file, whole, &flags);
        // The numbers of the parts are this build of the tool's.
        let tool = env::current_exe().ok();
        let (key, last_key) = ((&self.local, job, &tool), (&file, &tool));
        let written = |Chosen { kept, functions }: Chosen| {
            let places =
                functions.iter().filter_map(|line| whole.origins.get(line.wrapping_sub(1)));
            (index.write(&kept), places.copied().collect())
        };
        if let Some(text) = self.cache.recall(key) {
            return Ok(written(Chosen::decode(&text, &index)));
        }
        let chosen = thread::scope(|scope| {
            let mut prepared: Vec<String> = Vec::new();
            let mut on_candidate = |kept: &Selection| {
                let bundle = index.write(kept);
                if !prepared.contains(&bundle.text) {
                    prepared.push(bundle.text.clone());
                    scope.spawn(move || prepare(&bundle));
                }
            };
            if let Some(last) = self.cache.recall(last_key) {
                on_candidate(&index.select(&index.decode(&last), &Selection::new()));
            }
            let emit = |source: &str| self.emit_ir(Job { source, ..job });
            Choice { index: &index, file: &file, emit: &emit }.make(&mut on_candidate)
        })?;
        self.cache.remember(key, &chosen.encode(&index));
        // A compile error keeps everything, which tells nothing of the next edit.
        if chosen.kept != index.everything() {
            self.cache.remember(last_key, &index.encode(&chosen.kept));
        }
        Ok(written(chosen))
    }

    fn emit_ir(&self, job: Job) -> Result<String> {
        let folder = self.scratch.folder()?;
        let output = folder.join("ir");
        self.local.run(job, &folder, &output)?;
        let ir = fs::read_to_string(&output).map_err(about(&output));
        let _ = fs::remove_file(&output);
        ir
    }
}
