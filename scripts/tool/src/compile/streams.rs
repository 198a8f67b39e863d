//! Finds where a program uses one stream both through the library and through std.
//!
//! The library holds output back and reads input ahead, and std knows of neither. A run shows
//! that only if a sample reaches both places, so this goes by the calls that rustc emits.

use super::calls::{Calls, Symbols};
use super::ir::Ir;
use crate::bundle::Bundle;
use crate::syntax::tree::Place;

/// The modules that do the buffering, and so may use std's streams.
const BUFFERING: [&str; 4] =
    ["shared/src/buffered", "shared/src/output", "shared/src/printer", "shared/src/scanner"];

/// The first place of each use.
#[derive(Default)]
pub struct StreamUses {
    print: Option<Place>,
    scanner: Option<Place>,
    std_macro: Option<Place>,
    std_write: Option<Place>,
    std_read: Option<Place>,
    /// A read from std's stdin that may wait while output is in the buffer.
    late_read: Option<Place>,
    /// The same, if it may come after a flush of std's stdout.
    prompted_read: Option<Place>,
}

/// Two uses that do not work together. The library's comes first.
pub struct Clash {
    pub kind: ClashKind,
    pub places: [Place; 2],
}

pub enum ClashKind {
    /// std's `print!` or `println!` overtakes buffered output.
    Macro,
    /// So does what is written to std's `stdout()`.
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

/// For each field of `StreamUses`, its line in `bundle`, or 0. `file` is the bundle's name in `ir`.
pub fn lines(ir: &Ir, file: &str, bundle: &Bundle) -> Vec<usize> {
    let mut buffering: Symbols = Symbols::default();
    let mut users: Symbols = Symbols::default();
    let none: Symbols = Symbols::default();
    for function in ir.functions(file) {
        let origin = bundle.origins.get(function.line.wrapping_sub(1));
        let module = origin.map(|it| it.file.with_extension("")).unwrap_or_default();
        let is_buffering = BUFFERING.iter().any(|it| module.starts_with(it));
        if is_buffering { &mut buffering } else { &mut users }.insert(function.name);
    }
    let calls = Calls::new(ir);
    let all = &buffering | &users;
    let line = |wanted: fn(&str) -> bool, stops: &Symbols, text: &str| {
        calls.first_line(&users, &calls.leading_to(wanted, stops), text)
    };
    let is_print = |path: &str| path.ends_with("::output::Writer::make_room");
    let is_wait = |path: &str| is_read(path) && !path.contains("::read_to_");
    let is_write = |path: &str| is_method(path, "std::io::stdio::Stdout", "write");
    let is_flush = |path: &str| is_method(path, "std::io::stdio::Stdout", "flush");
    let waits = calls.leading_to(is_wait, &buffering);
    let sends = calls.leading_to(|path| is_method(path, "printer::Printer", "flush"), &none);
    let wait_after = |first: Symbols| {
        line(is_wait, &all, "").filter(|_| calls.can_follow(&first, &waits, &sends))
    };
    let late_read = wait_after(calls.leading_to(is_print, &none));
    let lines = [
        line(is_print, &users, ""),
        line(|path| is_method(path, "scanner::Scanner", "stdin"), &users, ""),
        line(|path| path == "std::io::stdio::_print", &all, ""),
        line(is_write, &all, "").or(line(|path| path.ends_with("::from_raw_fd"), &all, "(i32 1)")),
        line(is_read, &all, ""),
        late_read,
        late_read.and(wait_after(calls.leading_to(is_flush, &buffering))),
    ];
    lines.map(Option::unwrap_or_default).into()
}

impl StreamUses {
    /// `lines` are as that function gives them.
    pub fn new(lines: &[usize], bundle: &Bundle) -> StreamUses {
        let place = |index: usize| bundle.origins.get(lines.get(index)?.checked_sub(1)?).copied();
        let [print, scanner, std_macro, std_write, std_read, late_read, prompted_read] =
            std::array::from_fn(place);
        StreamUses { print, scanner, std_macro, std_write, std_read, late_read, prompted_read }
    }

    /// A flush before a read shows that a solution is interactive, also if its header does not.
    pub fn clash(&self, is_interactive: bool) -> Option<Clash> {
        let wait = if is_interactive { self.late_read } else { self.prompted_read };
        let (kind, theirs) = match (self.std_write, self.std_macro) {
            (Some(place), _) => (ClashKind::Stdout, place),
            (_, Some(place)) => (ClashKind::Macro, place),
            _ => (ClashKind::Prompt, wait?),
        };
        Some(Clash { kind, places: [self.print?, theirs] })
    }

    /// `Scanner::stdin()` and a read from std's `stdin()`, if the program has both.
    pub fn two_readers(&self) -> Option<[Place; 2]> {
        Some([self.scanner?, self.std_read?])
    }
}
