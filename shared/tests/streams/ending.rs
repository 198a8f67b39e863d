//! Output is sent before the program waits or ends.

use crate::{finish, output_of, start, PLAINLY};
use shared::{buffered, Print, Printer, Scanner};
use std::io::{BufRead, Read, Write};
use std::sync::mpsc;
use std::{process, thread};

#[test]
fn output_survives_exit_even_from_another_thread() {
    let ended = finish(start(PLAINLY, || {
        let mut output = Printer::stdout();
        output.println(1);
        let _ = thread::spawn(|| {
            let mut output = Printer::stdout();
            output.print(2);
            process::exit(7)
        })
        .join();
    }));
    assert_eq!(ended, (7, "1\n2".into(), "".into()));
}

#[test]
fn a_failed_write_is_no_success_even_at_exit() {
    let no_room =
        r#"file=$(mktemp); exec >"$file"; rm "$file"; trap '' XFSZ; ulimit -f 1; exec "$0" "$@""#;
    let (status, _, stderr) = finish(start(no_room, || {
        let mut output = Printer::stdout();
        output.print("x".repeat(5000));
        process::exit(0)
    }));
    assert_eq!(status, 1);
    assert!(stderr.starts_with("cannot write the output"), "{}", stderr);
}

#[test]
fn a_closed_pipe_ends_the_program_quietly() {
    let (child, stdout) = start(PLAINLY, || Printer::stdout().println_all(0..10_000_000, " "));
    drop(stdout);
    assert_eq!(finish((child, &b""[..])), (141, "".into(), "".into()));
}

#[test]
fn a_token_is_answered_without_waiting_for_more_and_bad_input_is_one_line() {
    let (mut child, mut stdout) = start(PLAINLY, || {
        let (mut input, mut output) = (Scanner::stdin(), Printer::stdout());
        loop {
            output.println(input.read::<i32>() + 1);
        }
    });
    for (question, answer) in &[("1\n", "2\n"), ("41\r\n", "42\n")] {
        child.stdin.as_ref().unwrap().write_all(question.as_bytes()).unwrap();
        let mut line = String::new();
        stdout.read_line(&mut line).unwrap();
        assert_eq!(line, *answer);
    }
    child.stdin.take().unwrap().write_all(b"12x").unwrap();
    let message = "input line 3: expected i32, found \"12x\"\n";
    assert_eq!(finish((child, stdout)), (1, "".into(), message.into()));
}

#[test]
fn a_second_scanner_of_stdin_is_refused() {
    let (status, _, stderr) = finish(start(PLAINLY, || drop((Scanner::stdin(), Scanner::stdin()))));
    assert!(status != 0 && stderr.contains("stdin already has a Scanner"), "{}", stderr);
}

#[test]
fn output_survives_an_exit_by_a_thread_that_never_printed() {
    let ended = finish(start(PLAINLY, || {
        buffered::print!("kept");
        let _ = thread::spawn(|| process::exit(7)).join();
    }));
    assert_eq!(ended, (7, "kept".into(), "".into()));
}

/// Takes the place of C's function. With `NO_HOOKS` it forgets the hook, as `exit` does on Windows.
#[cfg(all(target_os = "linux", target_env = "gnu"))]
#[no_mangle]
extern "C" fn atexit(hook: extern "C" fn()) -> i32 {
    extern "C" {
        fn __cxa_atexit(hook: extern "C" fn(), argument: usize, library: usize) -> i32;
    }
    if std::env::var_os("NO_HOOKS").is_some() {
        return 0;
    }
    // SAFETY: this is what glibc's own `atexit` does.
    unsafe { __cxa_atexit(hook, 0, 0) }
}

#[test]
#[cfg(all(target_os = "linux", target_env = "gnu"))]
fn output_survives_exit_with_no_hooks() {
    let ended = finish(start(r#"NO_HOOKS=1 exec "$0" "$@""#, || {
        let mut output = Printer::stdout();
        output.println(1);
        buffered::print!("2");
        process::exit(0)
    }));
    assert_eq!(ended, (0, "1\n2".into(), "".into()));
}

#[test]
#[cfg(all(target_os = "linux", target_env = "gnu"))]
fn output_survives_exit_on_a_deep_stack_with_no_hooks() {
    let ended = finish(start(r#"NO_HOOKS=1 exec "$0" "$@""#, || {
        buffered::print!("kept");
        shared::with_stack(1 << 20, || process::exit(0))
    }));
    assert_eq!(ended, (0, "kept".into(), "".into()));
}

#[test]
fn a_prompt_is_sent_before_another_source_is_read_though_stdin_is_a_file() {
    /// Ends the program as a signal does, which loses what is not sent yet.
    struct Fatal;
    impl Read for Fatal {
        fn read(&mut self, _: &mut [u8]) -> std::io::Result<usize> {
            process::abort()
        }
    }
    let (mut child, mut stdout) = start(r#"ulimit -c 0; exec "$0" "$@" <"$0""#, || {
        buffered::println!("? 1");
        Scanner::new(Fatal).read::<u8>();
    });
    let mut text = String::new();
    stdout.read_to_string(&mut text).unwrap();
    assert_eq!((text.as_str(), child.wait().unwrap().code()), ("? 1\n", None));
}

#[test]
fn a_flush_sends_what_print_to_has_printed() {
    let (mut child, mut stdout) = start(r#"ulimit -c 0; exec "$0" "$@""#, || {
        let mut output = Printer::stdout();
        "? 1\n".print_to(&mut output);
        output.flush();
        process::abort()
    });
    let mut text = String::new();
    stdout.read_to_string(&mut text).unwrap();
    assert_eq!((text.as_str(), child.wait().unwrap().code()), ("? 1\n", None));
}

/// `end` comes in place of the fourth value, on the first thread to print or on another.
fn cut_short(end: fn() -> i32, is_first: bool) {
    let print =
        move || Printer::stdout().println_all((1..).map(|n| if n < 4 { n } else { end() }), " ");
    buffered::print!("a ");
    if is_first {
        let _ = std::panic::catch_unwind(print);
    } else {
        let _ = thread::spawn(print).join();
    }
}

macro_rules! cuts {
    ($($test:ident: $end:expr, $is_first:expr;)*) => {$(
        #[test]
        fn $test() {
            assert_eq!(finish(start(PLAINLY, || cut_short(|| $end, $is_first))).1, "a 1 2 3");
        }
    )*};
}

cuts! {
    an_exit_within_a_call_loses_nothing: process::exit(0), true;
    an_exit_within_another_threads_call_loses_nothing: process::exit(0), false;
    a_panic_within_a_call_loses_nothing: panic!(), true;
    a_panic_within_another_threads_call_loses_nothing: panic!(), false;
    bad_input_within_a_call_loses_nothing: Scanner::stdin().read(), true;
    bad_input_within_another_threads_call_loses_nothing: Scanner::stdin().read(), false;
}

#[test]
fn a_thread_that_waits_within_a_call_holds_up_neither_printing_nor_exit() {
    let (status, stdout, _) = finish(start(PLAINLY, || {
        let (sender, receiver) = mpsc::sync_channel(0);
        buffered::println!("a");
        thread::spawn(|| Printer::stdout().println_all(receiver.into_iter().flatten(), " "));
        for value in [Some(1), Some(2), None] {
            sender.send(value).unwrap();
        }
        buffered::println!("b");
        process::exit(7)
    }));
    assert_eq!(status, 7);
    assert_eq!((stdout.contains("1 2"), stdout.replace("1 2", "")), (true, "a\nb\n".into()));
}

#[test]
fn a_stack_that_is_refused_is_done_without() {
    let actual = output_of(|| {
        let here = thread::current().id();
        buffered::print!("{}", shared::with_stack(1 << 60, || thread::current().id() == here));
    });
    assert_eq!(actual, "true");
}

/// The library's hook has sent the unfinished call, and then an earlier hook prints.
#[test]
#[cfg(all(target_os = "linux", target_env = "gnu"))]
fn a_later_exit_hook_may_print_while_a_call_is_unfinished() {
    struct Exit;
    impl std::fmt::Display for Exit {
        fn fmt(&self, _: &mut std::fmt::Formatter) -> std::fmt::Result {
            std::thread::spawn(|| process::exit(0)).join().unwrap()
        }
    }
    extern "C" fn last_words() {
        Printer::stdout().print("b");
    }
    let actual = output_of(|| {
        atexit(last_words);
        buffered::print!("a{Exit}");
    });
    assert_eq!(actual, "ab");
}
