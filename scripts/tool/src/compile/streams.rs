//! Finds where a program uses one stream both through the library and through std.
//!
//! The library holds output back and reads input ahead, and std knows of neither. A run shows
//! that only if a sample reaches both places, so this goes by the calls that rustc emits.

use super::calls::{CallGraph, Symbols};
use super::ir::Ir;
use crate::bundle::Bundle;
use crate::problem::rules::Rules;
use crate::syntax::tree::Place;

/// The modules that do the buffering, and so may use std's streams.
const BUFFERING: [&str; 4] =
    ["shared/src/buffered", "shared/src/output", "shared/src/printer", "shared/src/scanner"];

const STDOUT: &str = "std::io::stdio::Stdout";

/// Where a program first uses each stream in each way. `At` is a place, or a line of the bundle.
#[derive(Default)]
pub struct StreamUses<At = Place> {
    /// A print to the library's buffer.
    print: Option<At>,
    /// A call of `Scanner::stdin()`.
    scanner: Option<At>,
    std_macro: Option<At>,
    std_write: Option<At>,
    std_read: Option<At>,
    /// A read from std's stdin that may wait while output is in the library's buffer.
    late_read: Option<At>,
    /// A late read that may also come after a flush of std's stdout.
    prompted_read: Option<At>,
}

/// Two uses that do not work together.
pub struct Clash {
    pub kind: ClashKind,
    /// The use through the library, and the use through std.
    pub ours: Place,
    pub theirs: Place,
}

/// A `Scanner` reads ahead, so std's stdin lacks what it has read.
pub struct TwoReaders {
    pub scanner: Place,
    pub std_read: Place,
}

pub enum ClashKind {
    /// std's `print!` or `println!` overtakes buffered output.
    Macro,
    /// What is written to std's `stdout()` overtakes buffered output.
    Stdout,
    /// The program waits on std's stdin while its prompt is in the buffer.
    Prompt,
}

/// Whether `path` is a method of `owner` or of its lock, whose name starts with `method`.
fn is_method(path: &str, owner: &str, method: &str) -> bool {
    let (on, name) = path.rsplit_once("::").unwrap_or_default();
    // A generic argument or a trait is not the type that it is a method of.
    let on = on.trim_start_matches('<').split(['<', ' ']).next().unwrap_or_default();
    on.contains(owner) && name.starts_with(method)
}

fn is_read(path: &str) -> bool {
    ["read", "fill_buf"].iter().any(|name| is_method(path, "std::io::stdio::Stdin", name))
}

/// Reading to the end waits for no answer.
fn is_waiting_read(path: &str) -> bool {
    is_read(path) && !path.contains("::read_to_")
}

/// Only code that adds bytes to the library's buffer can need more room in it.
fn is_buffered_print(path: &str) -> bool {
    path.ends_with("::output::Writer::make_room")
}

impl StreamUses<usize> {
    /// `file` is the name of `bundle` in `ir`.
    pub fn find(ir: &Ir, file: &str, bundle: &Bundle) -> Self {
        // The functions of the bundle: those of the `BUFFERING` modules, and all others.
        let mut buffering = Symbols::new();
        let mut users = Symbols::new();
        for function in ir.functions(file) {
            let origin = bundle.origins.get(function.line.wrapping_sub(1));
            let module = origin.map(|place| place.file.with_extension("")).unwrap_or_default();
            let is_buffering = BUFFERING.iter().any(|name| module.starts_with(name));
            if is_buffering { &mut buffering } else { &mut users }.insert(function.name);
        }
        let bundled = &buffering | &users;
        let none = Symbols::new();
        let calls = CallGraph::new(ir);
        // The first line at which a user's function leads to `wanted`, by no way through `stops`.
        let first_use = |wanted: fn(&str) -> bool, stops: &Symbols| {
            calls.first_line(&users, &calls.leading_to(wanted, stops), "")
        };
        let raw_stdout = || {
            let opens = calls.leading_to(|path| path.ends_with("::from_raw_fd"), &bundled);
            calls.first_line(&users, &opens, "(i32 1)")
        };

        let prints = calls.leading_to(is_buffered_print, &none);
        let sends = calls.leading_to(|path| is_method(path, "printer::Printer", "flush"), &none);
        let waits = calls.leading_to(is_waiting_read, &buffering);
        let std_flushes = calls.leading_to(|path| is_method(path, STDOUT, "flush"), &buffering);
        let wait_after = |first: &Symbols| {
            first_use(is_waiting_read, &bundled).filter(|_| calls.can_follow(first, &waits, &sends))
        };
        let late_read = wait_after(&prints);
        StreamUses {
            print: first_use(is_buffered_print, &users),
            scanner: first_use(|path| is_method(path, "scanner::Scanner", "stdin"), &users),
            std_macro: first_use(|path| path == "std::io::stdio::_print", &bundled),
            std_write: first_use(|path| is_method(path, STDOUT, "write"), &bundled)
                .or_else(raw_stdout),
            std_read: first_use(is_read, &bundled),
            late_read,
            prompted_read: late_read.and(wait_after(&std_flushes)),
        }
    }

    /// As the cache keeps it: a word for each field, with `-` for none.
    pub fn encode(&self) -> String {
        let mut words: Vec<String> = Vec::new();
        self.map(|line| {
            words.push(line.map_or("-".into(), |line| line.to_string()));
            line
        });
        words.join(" ")
    }

    pub fn decode(text: &str) -> Self {
        let mut words = text.split(' ');
        Self::default().map(|_| words.next()?.parse().ok())
    }

    pub fn in_files(&self, bundle: &Bundle) -> StreamUses {
        self.map(|line| bundle.origins.get(line?.checked_sub(1)?).copied())
    }

    /// Converts the fields, always in the same order.
    fn map<At>(&self, mut convert: impl FnMut(Option<usize>) -> Option<At>) -> StreamUses<At> {
        StreamUses {
            print: convert(self.print),
            scanner: convert(self.scanner),
            std_macro: convert(self.std_macro),
            std_write: convert(self.std_write),
            std_read: convert(self.std_read),
            late_read: convert(self.late_read),
            prompted_read: convert(self.prompted_read),
        }
    }
}

impl StreamUses {
    /// A flush before a read shows that a solution is interactive, also if its header does not.
    pub fn clash(&self, rules: Option<&Rules>) -> Option<Clash> {
        let is_interactive = rules.is_some_and(Rules::is_interactive);
        let wait = if is_interactive { self.late_read } else { self.prompted_read };
        let (kind, theirs) = match (self.std_write, self.std_macro) {
            (Some(place), _) => (ClashKind::Stdout, place),
            (_, Some(place)) => (ClashKind::Macro, place),
            _ => (ClashKind::Prompt, wait?),
        };
        Some(Clash { kind, ours: self.print?, theirs })
    }

    pub fn two_readers(&self) -> Option<TwoReaders> {
        Some(TwoReaders { scanner: self.scanner?, std_read: self.std_read? })
    }
}
