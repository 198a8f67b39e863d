//! The library's output and input beside std's.

use crate::fixture::Fixture;

fn template_with(fixture: &Fixture, body: &str) {
    let template = fixture.read("scripts/templates/main.rs");
    let imports = &template[..template.find("fn main").unwrap()];
    fixture.problem("p", &format!("{imports}use std::io::*;\nfn main() {{\n{body}\n}}"));
}

#[test]
fn a_mix_is_refused_with_both_lines_though_no_sample_reaches_it() {
    let fixture = Fixture::new();
    fixture.sample("p/1", "1", "a");
    for (body, mend) in [
        (
            "println!(\"a\");\nif std::env::args().len() > 9 { writeln!(BufWriter::new(stdout()), \"b\").unwrap() }",
            "there too",
        ),
        (
            "println!(\"a\"); stdout().flush().unwrap();\nstdin().lines().next();",
            "`Scanner::stdin()`",
        ),
    ] {
        template_with(&fixture, body);
        for command in ["check", "bundle", "run p"] {
            let said = ["problems/p/src/main.rs:8 ", "problems/p/src/main.rs:9 ", mend];
            fixture.run(command).gives(1, &said);
        }
    }
    for body in [
        "type Out = shared::Printer; Out::stdout().println('a');",
        "println!(\"a\"); mod debug { pub fn show() { println!(\"b\") } }",
        "Scanner::stdin().read::<u8>(); println!(\"a\"); stdout().flush().unwrap(); drop(0);",
        "read_to_string(stdin()).unwrap(); println!(\"a\");",
        "use shared::Printer; std::println!(\"a\");",
        "println!(\"{}{}\", shared::Joined(&['a'], \",\"), shared::Text(b\"\"));",
    ] {
        template_with(&fixture, body);
        fixture.run("check").gives(0, &[]).lacks("buffer");
    }
}

/// This pins the names of std's functions, and of the library's.
#[test]
fn only_a_real_mix_is_refused() {
    let [by_macro, by_stdout, by_prompt] =
        ["std's macro", "stdout through std", "waits on"].map(Some);
    let fixture = Fixture::new();
    let wrapper = "macro_rules! say { () => { println!() } } mod m { pub fn f() { say!() } }";
    let ask = "fn ask() { println!(); stdout().flush(); }";
    for (items, main, is_interactive, fault) in [
        ("", "let mut o = stdout().lock(); print!(\"a\"); o.write(b\"b\");", false, by_stdout),
        ("", "println!(); let mut o: Box<dyn Write> = Box::new(stdout());", false, by_stdout),
        ("", "println!(); unsafe { File::from_raw_fd(1) };", false, by_stdout),
        ("", "println!(); unsafe { File::from_raw_fd(0) };", false, None),
        ("use std::io::stdout as out;", "writeln!(&out()); println!();", false, by_stdout),
        (wrapper, "say!(); if std::env::args().len() > 9 { m::f() }", false, by_macro),
        ("", "Printer::stdout().println(1); ::std::print!(\"a\");", false, by_macro),
        (ask, "loop { stdin().read_line(s); ask(); }", false, by_prompt),
        (ask, "stdin().lines().for_each(|_| ask());", false, by_prompt),
        ("", "println!(); stdin().lines().next();", true, by_prompt),
        ("", "println!(); stdin().lock().fill_buf();", true, by_prompt),
        ("", "stdout().flush(); stdin().read_line(s); println!();", false, None),
        ("", "let mut o = Printer::stdout(); o.print(1); stdin().bytes().next();", true, by_prompt),
        (
            "",
            "let mut o = Printer::stdout(); o.print(1); o.flush(); stdin().read_line(s);",
            true,
            None,
        ),
        ("", "Printer::stdout().print(1); stdin().read_line(s);", true, None),
        (ask, "ask(); Scanner::stdin().word();", true, None),
        (ask, "ask(); Scanner::new(stdin()).word();", true, None),
        (ask, "ask(); stdin().lock().read_to_string(s);", true, None),
        ("", "for line in stdin().lines() { println!(); }", false, None),
        (ask, "stdin().read_line(s); ask();", false, None),
        ("", "writeln!(stdout()); stdout().flush(); stdin().read_line(s);", true, None),
        ("", "let mut unused = Printer::stdout(); std::println!();", false, None),
        ("fn never() { writeln!(stdout()); }", "println!();", false, None),
    ] {
        let kind = if is_interactive { "//! Kind: interactive\n" } else { "" };
        let source = format!(
            "{kind}use shared::{{buffered::{{print, println}}, Printer, Scanner}};
            use std::{{fs::File, io::*, os::fd::FromRawFd}};
            {items} fn main() {{ let s = &mut String::new(); {main} }}"
        );
        println!("{main}");
        fixture.problem("p", &source);
        fixture.run("bundle").gives(fault.is_some().into(), &Vec::from_iter(fault));
    }
}

#[test]
fn a_mix_is_named_and_not_the_wrong_answer_that_it_causes() {
    let fixture = Fixture::new();
    fixture.sample("p/1", "1", "a\nb");
    template_with(&fixture, "println!(\"a\");\nstd::println!(\"b\");");
    fixture.run("check").gives(1, &["main.rs:8 prints to", "main.rs:9 prints with"]).lacks("WA ");
}

#[test]
fn a_failure_names_a_wrong_way_to_read() {
    let fixture = Fixture::new();
    fixture.sample("p/1", "1\n101111", "101111");
    for (body, said) in [
        (
            "print!(\"{}\", read_to_string(stdin()).unwrap());",
            ["main.rs:9 reads std's", "main.rs:8 reads ahead"],
        ),
        ("input.read_grid::<u8>(1, 6);", ["read_digit_grid", "read_vec::<Vec<u8>>"]),
    ] {
        template_with(
            &fixture,
            &format!("let mut input = Scanner::stdin(); input.read::<u8>();\n{body}"),
        );
        fixture.run("check").gives(1, &said);
    }
}

#[test]
fn a_plus_b_from_the_template_is_small() {
    let fixture = Fixture::new();
    fixture.write("a.html", include_str!("../page.html"));
    fixture.run("new a.html").gives(0, &[]);
    let main = "problems/boj-99999/src/main.rs";
    fixture.edit(main, "let n: usize", "let (a, b): (i64, i64)");
    fixture.edit(main, "\"{n}\"", "\"{}\", a + b");
    let bundle =
        fixture.run("bundle --stdout").gives(0, &[]).lacks("mod printer").lacks("mod word");
    assert!(bundle.stdout.len() <= 18 << 10, "{}", bundle.stdout.len());
}

#[test]
fn a_mix_with_the_users_library_is_refused_only_if_the_program_can_reach_it() {
    let fixture = Fixture::new();
    fixture.sample("p/1", "1", "a");
    fixture.edit("shared/src/lib.rs", "mod binary;", "mod binary;\npub mod mine;");
    let own = r#"use std::io::{stdout, BufWriter, Stdout, Write};
pub fn quiet() {}
pub fn outer() { inner() }
fn inner() { println!("b") }
pub struct Out(pub BufWriter<Stdout>);
impl Out { pub fn new() -> Out { Out(BufWriter::new(stdout())) } pub fn say(&mut self) { writeln!(self.0).unwrap() } }
#[macro_export] macro_rules! out { () => { std::io::BufWriter::new(std::io::stdout()) } }
#[macro_export] macro_rules! yes { () => { println!("a") } }
pub fn fast() { crate::buffered::println!("a") }
pub mod global { thread_local!(pub static OUT: std::io::Stdout = std::io::stdout()); }
"#;
    fixture.write("shared/src/mine.rs", own);
    let mixed =
        |code: &str| format!("println!(\"a\");\nif std::env::args().len() > 9 {{ {code}; }}");
    for (body, said) in [
        (mixed("shared::mine::outer()"), ["shared/src/mine.rs:4 ", "use crate::buffered"]),
        (mixed("shared::mine::Out::new().say()"), ["prints to stdout through std", "main.rs:8 "]),
        (mixed("shared::out!()"), ["main.rs:9 ", "main.rs:8 "]),
        (
            mixed("shared::mine::global::OUT.with(|it| writeln!(it.lock())).unwrap()"),
            ["main.rs:9 ", "main.rs:8 "],
        ),
        ("shared::mine::fast();\nstd::print!(\"\");".into(), ["mine.rs:9 ", "main.rs:9 "]),
    ] {
        template_with(&fixture, &body);
        // The second command finds the choice of modules in the cache.
        for command in ["check", "bundle"] {
            fixture.run(command).gives(1, &said);
        }
    }
    for body in [mixed("shared::mine::quiet()"), mixed("shared::mine::fast(); shared::yes!()")] {
        template_with(&fixture, &body);
        fixture.run("check").gives(0, &[]);
    }
}

/// A judge may kill a program for a system call that is not on its list.
#[test]
#[cfg(all(target_os = "linux", target_arch = "x86_64"))]
fn a_plus_b_asks_about_no_file() {
    use crate::fixture::Ran;
    use std::{os::unix::process::CommandExt, process::Command};
    let fixture = Fixture::new();
    fixture.write("input", "1");
    template_with(&fixture, "println!(\"{}\", Scanner::stdin().read::<u8>() + 1)");
    fixture.run("bundle").gives(0, &[]);
    let mut rustc = Command::new("rustc");
    Ran::of(rustc.args(["--edition=2021", "-O", "target/submit/p.rs"]).current_dir(&fixture.root))
        .gives(0, &[]);
    let mut program = Command::new(fixture.root.join("p"));
    program.stdin(std::fs::File::open(fixture.root.join("input")).unwrap());
    let (statx, kill) = (332, 0x8000_0000);
    // SAFETY: the closure makes only system calls.
    Ran::of(unsafe { program.pre_exec(move || crate::machine::filter(statx, kill)) })
        .gives(0, &["2\n"]);
}
