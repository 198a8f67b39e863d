use super::{ClashKind::*, Streams};
use crate::syntax::{parse::parse, tree::leak};

fn streams(items: &str, main: &str) -> Streams {
    let imports = "use shared::{buffered::{print, println}, Printer, Scanner}; use std::io::*;";
    let source = format!("{imports} {items} fn main() {{ {main} }}");
    Streams::of(&parse("p".as_ref(), leak(source)).ok().unwrap())
}

#[test]
fn only_a_real_mix_is_a_clash() {
    for (items, main, is_interactive, kind) in [
        ("", "println!(); writeln!(BufWriter::new(stdout()));", false, Some(Stdout)),
        ("", "let o = stdout(); let mut o = o.lock(); print!(); o.write(b);", false, Some(Stdout)),
        ("", "println!(); f(unsafe { File::from_raw_fd(1) });", false, Some(Stdout)),
        ("", "println!(); f(unsafe { File::from_raw_fd(0) });", false, None),
        ("use std::io::stdout as out;", "f(out()); println!();", false, Some(Stdout)),
        ("fn f() { g(std::io::stdout()) }", "if never { f() } println!();", false, Some(Stdout)),
        ("", "println!(); std::println!();", false, Some(Macro)),
        ("mod m { pub fn f() { println!() } }", "println!(); m::f();", false, Some(Macro)),
        ("", "Printer::stdout().println(1); ::std::print!();", false, Some(Macro)),
        ("", "println!(); stdout().flush(); stdin().read_line(s);", false, Some(Prompt)),
        (
            "",
            "let i = stdin(); loop { i.read_line(s); println!(); stdout().flush(); }",
            false,
            Some(Prompt),
        ),
        ("", "println!(); stdin().lines();", true, Some(Prompt)),
        (
            "",
            "let mut o = Printer::stdout(); o.print(1); stdout().flush(); stdin().lines();",
            true,
            Some(Prompt),
        ),
        ("", "let mut o = Printer::stdout(); o.print(1); o.flush(); stdin().lines();", true, None),
        ("", "println!(); stdout().flush(); Scanner::stdin().read();", true, None),
        ("", "println!(); Scanner::new(stdin()).read();", true, None),
        ("", "let mut o = stdout().lock(); println!(); o.flush().unwrap(); f();", true, None),
        ("", "stdin().lock().read_to_string(s); println!(); stdout().flush(); f();", true, None),
        ("", "let s = read_to_string(stdin()).unwrap(); println!();", true, None),
        ("", "for line in stdin().lines() { println!(); }", false, None),
        ("", "stdin().read_line(s); print!(); stdout().flush().unwrap();", false, None),
        ("", "writeln!(stdout()); stdout().flush(); stdin().lines();", true, None),
        ("", "let mut unused = Printer::stdout(); std::println!();", false, None),
        ("fn never() { f(stdout()) }", "println!();", false, None),
        ("", "macro_rules! println { () => { f(stdout()) } } println!();", false, None),
    ] {
        let clash = streams(items, main).clash(is_interactive);
        assert_eq!(clash.map(|it| it.kind), kind, "{items} {main}");
    }
}
