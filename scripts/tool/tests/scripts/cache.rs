//! The cache saves time, and never changes a result.

use crate::fixture::{wait_until, Fixture};
use std::fs::{self, File};

#[test]
fn no_edit_is_hidden_by_the_cache() {
    let fixture = Fixture::bare();
    let main = r#"fn main() { println!("1{}{}{}{}", shared::N, include_str!("n"), cfg!(odd) as u8, [0].into_iter().fold(0, |_, n| size_of_val(&n))) } use std::mem::size_of_val;"#;
    fixture.problem("p", main);
    fixture.write("shared/src/lib.rs", "pub const N: u8 = 1;");
    fixture.write("problems/p/src/n", "1");
    fixture.script("rustc", "echo >>\"$(dirname \"$0\")/calls\"; exec rustc \"$@\"");
    let expect = |options: &str, output: &str| {
        fixture.sample("p/1", "x", output);
        fixture.run(&format!("check --rustc ./rustc{options}")).gives(0, &[]);
    };
    expect("", "11104");
    expect("", "11104");
    assert_eq!(fixture.read("calls").len(), 5, "two versions, the library and two builds");
    fixture.edit("problems/p/src/main.rs", "\"1{}", "\"2{}");
    expect("", "21104");
    fixture.edit("shared/src/lib.rs", "1", "2");
    expect("", "22104");
    fixture.write("problems/p/src/n", "2");
    expect("", "22204");
    fixture.script("rustc", "exec rustc --cfg odd \"$@\"");
    expect("", "22214");
    expect(" --edition 2018", "22218");
}

/// A compiler that adds a byte to the file `calls` for each compile.
fn count_compiles(fixture: &Fixture) {
    fixture.script(
        "rustc",
        "[ \"$1\" = -vV ] || echo >>\"$(dirname \"$0\")/calls\"; exec rustc \"$@\"",
    );
    fixture.write("calls", "");
}

/// Entries that are newer than all others. They take no room on the disk.
fn fill(fixture: &Fixture) {
    for number in 0..20 {
        let path = format!("target/built/junk-{number}/program");
        fixture.write(&path, "");
        File::create(fixture.root.join(&path)).unwrap().set_len(64 << 20).unwrap();
        let saved = |path: &str| fixture.root.join(path).metadata().unwrap().modified().unwrap();
        wait_until("the file system's clock moves on", || {
            fixture.write("clock", "x");
            saved("clock") > saved(&path)
        });
    }
    let _ = fs::remove_file(fixture.root.join("target/built.swept"));
}

#[test]
fn the_oldest_builds_go_but_none_that_the_command_needs() {
    let fixture = Fixture::bare();
    count_compiles(&fixture);
    for name in ["b", "c"] {
        fixture.problem(name, &format!("fn main() {{}} // {name}"));
        fixture.sample(&format!("{name}/1"), "x", "");
    }
    fixture.run("check --rustc ./rustc").gives(0, &[]);
    let compiles = fixture.read("calls").len();
    fill(&fixture);
    // This one is built first, while the others are the oldest in a cache that is too large.
    fixture.problem("a", "fn main() {}");
    fixture.sample("a/1", "x", "");
    for _ in 0..2 {
        fixture.run("check --rustc ./rustc").gives(0, &["3 of 3 problems"]);
        assert_eq!(fixture.read("calls").len(), compiles / 2 * 3);
    }
    assert!(fixture.has("target/built/junk-13") && !fixture.has("target/built/junk-12"));
}

#[test]
fn a_damaged_entry_is_built_again() {
    let fixture = Fixture::new();
    fixture.problem("p", "fn main() { shared::Printer::stdout().println(1) }");
    fixture.write("problems/p/checker.rs", "fn main() { std::process::exit(1) }");
    fixture.sample("p/1", "x", "1");
    let damages: [fn(&mut Vec<u8>); 2] =
        [Vec::clear, |bytes| bytes.iter_mut().skip(3).for_each(|it| *it = 0)];
    for damage in damages {
        fixture.run("check").gives(1, &["the checker rejects it"]);
        let bundle = fixture.run("bundle p --stdout").gives(0, &[]).stdout;
        for entry in fs::read_dir(fixture.root.join("target/built")).unwrap().flatten() {
            for file in
                fs::read_dir(entry.path()).unwrap().flatten().filter(|it| it.file_name() != "seal")
            {
                let mut bytes = fs::read(file.path()).unwrap();
                damage(&mut bytes);
                fs::write(file.path(), bytes).unwrap();
            }
        }
        fixture.run("check").gives(1, &["the checker rejects it"]);
        assert_eq!(fixture.run("bundle p --stdout").gives(0, &[]).stdout, bundle);
    }
}

/// macOS scans each new inode before it runs, and finds debug information beside the program.
#[test]
fn a_program_runs_where_it_was_built() {
    let fixture = Fixture::bare();
    let main = r#"fn main() {
        use std::os::unix::fs::MetadataExt;
        let path = std::env::current_exe().unwrap();
        println!("{} {}", path.metadata().unwrap().ino(), path.with_extension("dSYM").is_dir());
    }"#;
    fixture.problem("p", main);
    let with_folder = r#"for word; do [ "$last" != -o ] || mkdir "$word.dSYM"; last=$word; done"#;
    let real = crate::compiler::real("rustc");
    fixture.script("bin/rustc", &format!("{with_folder}; exec {real} \"$@\""));
    let [first, second] =
        [0; 2].map(|_| fixture.run_with_bin("run p").gives(0, &[" true\n"]).stdout);
    assert_eq!(first, second);
}
