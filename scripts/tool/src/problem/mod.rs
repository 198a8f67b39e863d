//! A problem's files: its manifests, its rules and its samples. `import` makes them.

pub mod files;
pub mod header;
pub mod import;
pub mod inputs;
pub mod lookup;
pub mod manifest;
pub mod naming;
pub mod rules;
pub mod samples;
pub mod text;
mod value;
pub mod workspace;
