use crate::fixture::Fixture;

#[test]
fn two_files_become_the_next_pair() {
    let fixture = Fixture::bare();
    fixture.problem("p", "");
    fixture.write("samples/p/9.ans", "kept");
    fixture.write("a", "\u{feff}  1\r\n2");
    fixture.write("b", " *\n");
    fixture.run("sample p a missing").gives(2, &["missing"]);
    fixture.run("sample p").gives(2, &["needs a terminal"]);
    assert!(!fixture.has("samples/p/10.in"));
    fixture.run("sample p a b").gives(0, &["samples/p/10.in"]);
    assert_eq!(
        [fixture.read("samples/p/10.in"), fixture.read("samples/p/10.out")],
        ["  1\n2\n", " *\n"]
    );
}

#[cfg(target_os = "linux")]
mod at_a_terminal {
    use crate::fixture::{Fixture, Ran};
    use std::ffi::{c_char, c_int, CStr};
    use std::fs::File;
    use std::io::{BufRead, BufReader, Read, Write};
    use std::os::fd::AsRawFd;
    use std::process::Stdio;

    extern "C" {
        fn unlockpt(master: c_int) -> c_int;
        fn ptsname_r(master: c_int, name: *mut c_char, len: usize) -> c_int;
    }

    /// The keyboard's end of a new terminal, and the program's.
    fn terminal() -> (File, File) {
        let open = |path: &str| File::options().read(true).write(true).open(path).unwrap();
        let (master, mut name) = (open("/dev/ptmx"), [0u8; 64]);
        let descriptor = master.as_raw_fd();
        // SAFETY: the descriptor is open, and `name` has the length given.
        assert!(unsafe {
            unlockpt(descriptor) == 0 && ptsname_r(descriptor, name.as_mut_ptr().cast(), 64) == 0
        });
        (master, open(CStr::from_bytes_until_nul(&name).unwrap().to_str().unwrap()))
    }

    fn paste(fixture: &Fixture, keys: &str) -> Ran {
        let (mut keyboard, program) = terminal();
        keyboard.write_all(keys.as_bytes()).unwrap();
        Ran::of(fixture.command(&["sample", "p"]).stdin(program))
    }

    #[test]
    fn a_paste_is_saved_whole_or_not_at_all() {
        let fixture = Fixture::bare();
        fixture.problem("p", "");
        paste(&fixture, "1\n\x04\x04").gives(2, &["nothing was saved"]);
        paste(&fixture, &format!("{}\n\x04", "1".repeat(5000))).gives(2, &["too long"]);

        let (mut keyboard, program) = terminal();
        keyboard.write_all(b"1\n\x042\n").unwrap();
        let mut tool = fixture
            .command(&["sample", "p"])
            .stdin(program)
            .stdout(Stdio::piped())
            .spawn()
            .unwrap();
        let mut prompts = BufReader::new(tool.stdout.take().unwrap()).lines();
        assert!(prompts.any(|line| line.unwrap().contains("output")));
        tool.kill().unwrap();
        tool.wait().unwrap();
        assert!(!fixture.has("samples/p"));

        paste(&fixture, "  가\n\n2\x04 *\n\x04").gives(0, &["saved"]);
        assert_eq!(
            [fixture.read("samples/p/1.in"), fixture.read("samples/p/1.out")],
            ["  가\n\n2\n", " *\n"]
        );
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
