use crate::fixture::Fixture;

#[test]
fn two_files_become_the_next_pair() {
    let fixture = Fixture::bare();
    fixture.problem("p", "");
    fixture.write("samples/p/9.ans", "kept");
    fixture.write("a", "\u{feff}  1\r\n2");
    fixture.write("b", " *\n");
    fixture.run("sample p a missing").gives(2, &["missing"]);
    fixture.run("sample p").gives(2, &["nothing was saved", "at a terminal"]);
    assert!(!fixture.has("samples/p/10.in"));
    fixture.run("sample p a b").gives(0, &["samples/p/10.in"]);
    assert_eq!(
        [fixture.read("samples/p/10.in"), fixture.read("samples/p/10.out")],
        ["  1\n2\n", " *\n"]
    );
}

const BLOCK: &str = "입/출력 예시\r\n:\r\n공백\r\n예시 1\r\n입력\r\n1\u{a0}2\r\n출력\r\n3\r\n예시 2\r\n입력\r\n4\r\n출력\r\n5\r\n⋇ 입출력";

#[test]
fn goorms_block_is_taken_from_a_pipe_whole_or_not_at_all() {
    let fixture = Fixture::bare();
    fixture.problem("p", "");
    let pipe = |text: &str| {
        fixture.write("block", text);
        let file = std::fs::File::open(fixture.root.join("block")).unwrap();
        crate::fixture::Ran::of(fixture.command(&["sample", "p"]).stdin(file))
    };
    pipe(&BLOCK.replace("출력\r\n5", "5")).gives(2, &["example 2 must be"]);
    assert!(!fixture.has("samples"));
    pipe(BLOCK).gives(0, &["saved 2 new samples"]);
    pipe(BLOCK).gives(0, &["saved 0 new samples"]);
    pipe(&BLOCK.replace('⋇', "page")).gives(0, &["the last output is:\n      5\n      page"]);
    assert_eq!([fixture.read("samples/p/1.in"), fixture.read("samples/p/2.out")], ["1 2\n", "5\n"]);
}

#[cfg(target_os = "linux")]
mod at_a_terminal {
    use crate::fixture::{Fixture, Ran};
    use crate::terminal::terminal;
    use std::io::{Read, Write};
    use std::process::{Command, Stdio};

    /// Types `keys` once the prompt shows. The terminal must then be as it was.
    fn paste(fixture: &Fixture, keys: &str) -> Ran {
        let (mut keyboard, program) = terminal();
        let settings =
            || Ran::of(Command::new("stty").arg("-g").stdin(program.try_clone().unwrap())).stdout;
        let (before, mut command) = (settings(), fixture.command(&["sample", "p"]));
        command.stdin(program.try_clone().unwrap()).stdout(Stdio::piped()).stderr(Stdio::piped());
        let mut tool = command.spawn().unwrap();
        tool.stdout.as_mut().unwrap().read_exact(&mut [0]).unwrap();
        let ran = std::thread::scope(|scope| {
            scope.spawn(|| keyboard.write_all(keys.as_bytes()).unwrap());
            Ran::from(tool.wait_with_output().unwrap())
        });
        assert_eq!(settings(), before);
        ran
    }

    #[test]
    fn a_paste_is_saved_whole_or_not_at_all() {
        let fixture = Fixture::bare();
        fixture.problem("p", "");
        paste(&fixture, "1\n\x04\x04").gives(2, &["nothing was saved"]);
        paste(&fixture, "1\n\x042\n\x03").gives(2, &["nothing was saved"]);
        assert!(!fixture.has("samples/p"));

        let long = "12 가 ".repeat(30_000);
        for (number, keys, input, output) in [
            (1, "  가\n\n2\x04 *\n\x04".into(), "  가\n\n2\n".into(), " *\n"),
            (2, format!("{long}\r\x041\r\n2나\x7f\r\x7f\x04"), format!("{long}\n"), "1\n2\n"),
        ] {
            paste(&fixture, &keys).gives(0, &["saved"]);
            assert!(fixture.read(&format!("samples/p/{number}.in")) == input);
            assert_eq!(fixture.read(&format!("samples/p/{number}.out")), output);
        }
    }

    #[test]
    fn goorms_block_takes_one_paste() {
        let fixture = Fixture::bare();
        fixture.problem("p", "");
        paste(&fixture, &format!("{}\x04", super::BLOCK)).gives(0, &["saved 2 new samples"]);
    }

    #[test]
    fn slow_work_is_named() {
        let fixture = Fixture::bare();
        fixture.problem(
            "p",
            "fn main() { std::thread::sleep(std::time::Duration::from_millis(1200)) }",
        );
        fixture.sample("p/1", "x", "");
        let (mut screen, program) = terminal();
        Ran::of(fixture.command(&["check"]).env("TERM", "xterm").stderr(program)).gives(0, &[]);
        let mut shown = Vec::new();
        let _ = screen.read_to_end(&mut shown);
        assert!(
            String::from_utf8_lossy(&shown).contains("running 1 ...")
                && shown.ends_with(b"\r\x1b[K")
        );
    }

    #[test]
    fn run_reads_the_keyboard() {
        let fixture = Fixture::bare();
        fixture.problem("p", r#"fn main() { print!("{:?}", std::io::stdin().lines().next()) }"#);
        let (mut keyboard, program) = terminal();
        keyboard.write_all(b"typed\n").unwrap();
        Ran::of(fixture.command(&["run", "p"]).stdin(program)).gives(0, &["typed"]);
    }

    #[test]
    fn colour_is_used_unless_it_is_refused() {
        let fixture = Fixture::bare();
        fixture.problem("p", "fn main() {}");
        fixture.sample("p/1", "x", "");
        for (no_color, is_coloured) in [("", true), ("1", false)] {
            let (mut screen, program) = terminal();
            let environment = [("NO_COLOR", no_color), ("TERM", "xterm")];
            Ran::of(fixture.command(&["check"]).envs(environment).stdout(program)).gives(0, &[]);
            let mut shown = Vec::new();
            // The end of a terminal's output is an error.
            let _ = screen.read_to_end(&mut shown);
            assert_eq!((shown.contains(&0x1b), shown.is_empty()), (is_coloured, false));
        }
    }
}
