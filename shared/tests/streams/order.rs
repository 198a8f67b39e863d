//! Output is whole and in order, however it is printed.

use crate::output_of;
use shared::{buffered, with_stack, Joined, Print, Printer, Text};
use std::io::Write;
use std::sync::mpsc;
use std::thread;
use std::time::Duration;

#[test]
fn sequences_bytes_and_the_macros_print_in_order() {
    let actual = output_of(|| {
        use buffered::{print, println};
        let (mut output, t) = (Printer::stdout(), 7);
        let (values, array) = (vec![1, -2], [0.5f32; 40]);
        output.println((&values, &values[1..], ['a', 'b']));
        println!("Case #{t}: {:>2}", array.len());
        output.println(Joined(&[values.clone(), values], ","));
        print!("{}", '가');
        output.print((Text(b"word"), Joined(1..4, "")));
        println!();
        (0..20).for_each(|len| output.print(&"abcdefghijklmnopqrst"[..len]));
        output.print(array);
    });
    let starts = String::from_iter((0..20).map(|len| &"abcdefghijklmnopqrst"[..len]));
    let array = ["0.5"; 40].join(" ");
    assert_eq!(actual, format!("1 -2 -2 a b\nCase #7: 40\n1 -2,1 -2\n가word 123\n{starts}{array}"));
}

#[test]
fn a_large_stack_lends_its_caller_a_value_and_keeps_the_order() {
    fn depth(n: u64) -> u64 {
        std::hint::black_box(if n == 0 { 0 } else { depth(n - 1) + 1 })
    }
    let actual = output_of(|| {
        let mut seen = vec![1];
        buffered::print!("a");
        let deep = with_stack(512 << 20, || {
            buffered::print!("b");
            seen.push(2);
            depth(2_000_000)
        });
        thread::scope(|scope| drop(scope.spawn(|| buffered::print!("c"))));
        buffered::print!("{deep}{seen:?}");
    });
    assert_eq!(actual, "abc2000000[1, 2]");
    assert!(std::panic::catch_unwind(|| with_stack(1 << 20, || panic!("inside"))).is_err());
}

#[test]
fn a_flush_under_the_lock_on_stdout_does_not_wait_for_a_new_printer() {
    let actual = output_of(|| {
        let mut output = Printer::stdout();
        output.println(1);
        let lock = std::io::stdout().lock();
        let other = thread::spawn(|| Printer::stdout().println(2));
        thread::sleep(Duration::from_millis(100));
        output.flush();
        drop(lock);
        other.join().unwrap();
    });
    assert_eq!(actual, "1\n2\n");
}

#[test]
#[cfg(target_os = "linux")]
fn many_threads_need_no_more_memory() {
    let actual = output_of(|| {
        (0..3000).for_each(|n| thread::spawn(move || Printer::stdout().println(n)).join().unwrap());
        print!("{}", std::fs::read_to_string("/proc/self/status").unwrap());
    });
    assert!(actual.lines().take(3000).eq((0..3000).map(|n| n.to_string())));
    let peak = actual.split("VmHWM:").nth(1).unwrap().split_whitespace().next().unwrap();
    assert!(peak.parse::<u32>().unwrap() < 20_000, "{peak} kB");
}

#[test]
fn text_and_sequences_keep_their_order_across_printers() {
    let actual = output_of(|| {
        let (mut one, mut other) = (Printer::stdout(), Printer::stdout());
        one.println((1, '가', "b", String::from("c"), 1e-7));
        other.println_all(1..=3, ", ");
        one.println_all(Vec::<u8>::new(), " ");
        write!(other, "{:>5}", true).unwrap();
        one.print("긴".repeat(100_000));
    });
    assert!(actual == format!("1 가 b c 0.0000001\n1, 2, 3\n\n true{}", "긴".repeat(100_000)));
}

#[test]
fn lines_of_several_threads_are_whole() {
    const LINES: usize = 60_000;
    // Every thousandth line is long, so that some cross the end of a buffer.
    fn filling(n: usize) -> String {
        "x".repeat(if n % 1000 == 0 { 100_000 } else { 1 + n % 7 })
    }
    let actual = output_of(|| {
        let print = |id: usize| {
            let mut output = Printer::stdout();
            for n in 0..LINES {
                match n % 3 {
                    0 => buffered::println!("{} {} {}", id, n, filling(n)),
                    1 => output.println((id, n, filling(n))),
                    _ => writeln!(output, "{} {} {}", id, n, filling(n)).unwrap(),
                }
            }
        };
        thread::scope(|scope| (0..3).for_each(|id| drop(scope.spawn(move || print(id)))));
    });
    let mut next = [0; 3];
    for line in actual.lines() {
        let id = usize::from(line.as_bytes()[0] - b'0');
        assert!(line == format!("{id} {} {}", next[id], filling(next[id])), "{line:.80}");
        next[id] += 1;
    }
    assert_eq!(next, [LINES; 3]);
}

#[test]
fn threads_that_take_turns_print_in_turn() {
    let actual = output_of(|| {
        let (mut senders, receivers): (Vec<_>, Vec<_>) = (0..3).map(|_| mpsc::channel()).unzip();
        senders[0].send(0).unwrap();
        senders.rotate_left(1);
        thread::scope(|scope| {
            for (receiver, sender) in receivers.into_iter().zip(senders) {
                scope.spawn(move || {
                    let mut output = Printer::stdout();
                    for n in receiver.iter().take(100) {
                        output.print(n);
                        buffered::print!(" ");
                        let _ = sender.send(n + 1);
                    }
                });
            }
        });
    });
    assert_eq!(actual, String::from_iter((0..300).map(|n| format!("{n} "))));
}

#[test]
fn a_value_may_print_while_it_is_printed() {
    struct Loud;
    impl Print for Loud {
        fn print_to(&self, _: &mut Printer) {
            buffered::print!("b");
        }
    }
    let actual = output_of(|| {
        let print = || Printer::stdout().println(('a', Loud, 'c'));
        print();
        thread::spawn(print).join().unwrap();
    });
    assert_eq!(actual, "a b c\na b c\n");
}

#[test]
fn a_thread_may_print_while_it_ends() {
    struct Farewell;
    impl Drop for Farewell {
        fn drop(&mut self) {
            buffered::print!("b");
        }
    }
    thread_local!(static FAREWELLS: [Farewell; 1] = const { [Farewell] });
    let actual = output_of(|| {
        let print = || FAREWELLS.with(|_| buffered::print!("a"));
        thread::spawn(print).join().unwrap();
        buffered::print!("c");
    });
    assert_eq!(actual, "abc");
}

#[test]
fn output_is_sent_before_each_read_that_may_wait_for_it() {
    /// Gives tokens up to the end of the room or one byte less, and then reports the next read.
    struct Source(Option<(usize, u8)>);
    impl std::io::Read for Source {
        fn read(&mut self, room: &mut [u8]) -> std::io::Result<usize> {
            let Some((spare, last)) = self.0.take() else {
                println!("read");
                return Ok(0);
            };
            let len = room.len() - spare;
            room.fill(b' ');
            (room[0], room[len - 1]) = (b'1', last);
            Ok(len)
        }
    }
    let actual = output_of(|| {
        for end in [(0, b'\n'), (0, b'\r'), (0, b' '), (1, b'2'), (0, b'2')] {
            let mut input = shared::Scanner::new(Source(Some(end)));
            buffered::println!("{}", input.read::<u8>());
            input.try_read::<u8>();
        }
    });
    assert_eq!(actual, "1\nread\n".repeat(4) + "read\n1\n");
}
