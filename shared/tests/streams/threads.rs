//! The order between threads, where their own synchronisation leaves only one right order.

use crate::output_of;
use harness::Random;
use shared::{buffered, Print, Printer};
use std::sync::{mpsc, Arc, Barrier};
use std::{fmt, thread};

/// Which of four threads prints what, in turn. Some texts make a buffer grow, and some fill it.
fn turns() -> Vec<(usize, String)> {
    let mut random = Random::new(1);
    let turn = |number: usize| {
        let padding = random.pick(&[0, 0, 0, 3, 9, 14, 40, 2000]);
        let padding = if number % 500 == 499 { 700_000 } else { padding };
        (random.up_to(3) as usize, format!("{number}{},", "x".repeat(padding)))
    };
    (0..2000).map(turn).collect()
}

/// The threads are still alive at the exit, so no end of a thread sends anything.
#[test]
fn threads_print_in_the_order_of_their_turns() {
    let actual = output_of(|| {
        let (done, was_done) = mpsc::channel();
        let threads = [0; 4].map(|_| {
            let (sender, texts) = mpsc::channel::<String>();
            let done = done.clone();
            thread::spawn(move || {
                let mut output = Printer::stdout();
                for text in texts {
                    match text.len() % 2 {
                        0 => buffered::print!("{text}"),
                        _ => output.print(text),
                    }
                    done.send(()).unwrap();
                }
            });
            sender
        });
        for (thread, text) in turns() {
            threads[thread].send(text).unwrap();
            was_done.recv().unwrap();
        }
        std::process::exit(0)
    });
    assert!(actual == String::from_iter(turns().into_iter().map(|(_, text)| text)));
}

/// Makes a call of its own while it is printed, and then lets another thread print a line.
struct Interrupted;

fn interrupt() {
    thread::spawn(|| buffered::println!("other")).join().unwrap();
}

impl Print for Interrupted {
    fn print_to(&self, output: &mut Printer) {
        output.print((12, 'L'));
        interrupt();
    }
}

impl fmt::Display for Interrupted {
    fn fmt(&self, _: &mut fmt::Formatter) -> fmt::Result {
        Printer::print(&mut std::mem::ManuallyDrop::new(Printer::stdout()), 12);
        buffered::print!(" L");
        interrupt();
        Ok(())
    }
}

#[test]
fn a_nested_call_does_not_end_the_line() {
    let actual = output_of(|| {
        let print = || {
            Printer::stdout().println(Interrupted);
            Printer::stdout().println_all([Interrupted], " ");
            buffered::println!("{}", Interrupted);
        };
        print();
        thread::spawn(print).join().unwrap();
    });
    assert_eq!(actual, "other\n12 L\n".repeat(6));
}

#[test]
fn a_call_that_panics_has_ended() {
    let actual = output_of(|| {
        std::panic::set_hook(Box::new(|_| ()));
        let mut output = Printer::stdout();
        let values = (1..).map(|n| if n < 3 { n } else { panic!() });
        let print = std::panic::AssertUnwindSafe(|| output.println_all(values, " "));
        assert!(std::panic::catch_unwind(print).is_err());
        output.println(3);
        interrupt();
    });
    assert_eq!(actual, "1 23\nother\n");
}

#[test]
fn a_nested_call_keeps_its_place_while_its_thread_ends() {
    struct Nested;
    impl fmt::Display for Nested {
        fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
            f.write_str("b")?;
            buffered::print!("c");
            f.write_str("d")
        }
    }
    impl Drop for Nested {
        fn drop(&mut self) {
            buffered::println!("a{}e", self);
        }
    }
    thread_local!(static NESTED: Nested = const { Nested });
    let actual = output_of(|| {
        for _ in 0..2 {
            thread::spawn(|| NESTED.with(|_| buffered::print!("-"))).join().unwrap();
        }
    });
    assert_eq!(actual, "-abcde\n-abcde\n");
}

#[test]
fn thousands_of_live_threads_print_on_small_stacks() {
    const THREADS: usize = 2000;
    let actual = output_of(|| {
        let barrier = Arc::new(Barrier::new(THREADS));
        let start = |n: usize| {
            let barrier = barrier.clone();
            let print = move || {
                buffered::println!("{n}");
                barrier.wait();
            };
            thread::Builder::new().stack_size(64 << 10).spawn(print).unwrap()
        };
        Vec::from_iter((0..THREADS).map(start)).into_iter().for_each(|it| it.join().unwrap());
    });
    let mut numbers = Vec::from_iter(actual.lines().map(|line| line.parse::<usize>().unwrap()));
    numbers.sort();
    assert!(numbers.into_iter().eq(0..THREADS));
}
