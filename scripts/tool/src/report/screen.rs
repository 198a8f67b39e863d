//! Writes to the terminal, or to whatever stands in for it.

use super::excerpt::first_lines;
use super::Status;
use std::io::{self, ErrorKind, IsTerminal, Write};
use std::sync::{Mutex, MutexGuard, Once};
use std::time::{Duration, Instant};
use std::{env, process, thread};

/// How long the screen may stand still before it says what is going on.
const PATIENCE: Duration = Duration::from_millis(700);
const ERASE_LINE: &str = "\r\x1b[K";
const ERASE_LINE_ABOVE: &str = "\x1b[A\x1b[K";
const NO_WRAP: &str = "\x1b[?7l";
const WRAP: &str = "\x1b[?7h";

#[derive(Clone, Copy)]
pub(super) enum Colour {
    Bold = 1,
    Red = 31,
    Green = 32,
    Yellow = 33,
}

impl Colour {
    pub fn of(status: Status) -> Colour {
        match status {
            Status::Passed => Colour::Green,
            Status::Failed => Colour::Red,
        }
    }
}

/// What the tool is busy with.
pub enum Work<'a> {
    Building,
    Library,
    Referee,
    Running(&'a str),
    Overflow,
    Tracing,
    Case { index: usize, cases: usize },
    Shrinking { bytes: usize },
}

/// The lines at the bottom of a terminal, which the next output erases.
struct Progress {
    preview: Option<ShownPreview>,
    work: String,
    /// When the work began, with nothing printed since.
    since: Option<Instant>,
    is_shown: bool,
}

/// What the quick build found.
struct ShownPreview {
    /// These lines stand above the line of the verdict and the work.
    lines: Vec<String>,
    verdict: String,
}

fn progress() -> MutexGuard<'static, Progress> {
    static PROGRESS: Mutex<Progress> =
        Mutex::new(Progress { preview: None, work: String::new(), since: None, is_shown: false });
    PROGRESS.lock().expect("nothing panics under this lock")
}

/// On a terminal, names the work once it has taken a while. The next output erases that.
pub fn doing(work: Work) {
    static WATCH: Once = Once::new();
    if !is_live(&io::stderr()) {
        return;
    }
    WATCH.call_once(|| drop(thread::spawn(show_progress)));
    let mut progress = progress();
    progress.since.get_or_insert_with(Instant::now);
    progress.work = match work {
        Work::Building => "building".into(),
        Work::Library => "building the library, once".into(),
        Work::Referee => "building its other programs".into(),
        Work::Running(case) => format!("running {:.16}", case.escape_debug().to_string()),
        Work::Overflow => "looking for an overflow".into(),
        Work::Tracing => "looking for the cause".into(),
        Work::Case { index, cases } => format!("case {} of {cases}", index + 1),
        Work::Shrinking { bytes } => format!("shrinking the input: {bytes} bytes"),
    };
}

fn show_progress() {
    loop {
        thread::sleep(PATIENCE / 7);
        let mut progress = progress();
        if progress.since.is_some_and(|since| since.elapsed() > PATIENCE) {
            progress.show();
        }
    }
}

impl Progress {
    /// Long lines are cut and not wrapped, so that it is known how many rows to erase.
    fn show(&mut self) {
        let mut text = format!("{NO_WRAP}{ERASE_LINE}");
        let mut verdict = String::new();
        if let Some(preview) = &self.preview {
            if !self.is_shown {
                // The bar keeps an editor from taking these lines for errors.
                text.extend(preview.lines.iter().map(|line| format!("  │ {line}\n")));
            }
            verdict = format!("not final: {:.30} on a quick build; ", preview.verdict);
        }
        text += &format!("  {verdict}{} ...{WRAP}", self.work);
        let _ = io::stderr().write_all(text.as_bytes());
        self.is_shown = true;
    }

    /// Gives the preview that was shown.
    fn erase(&mut self) -> Option<ShownPreview> {
        self.since = None;
        let preview = self.preview.take();
        if std::mem::take(&mut self.is_shown) {
            let rows = preview.as_ref().map_or(0, |preview| preview.lines.len());
            let text = format!("{ERASE_LINE}{}", ERASE_LINE_ABOVE.repeat(rows));
            let _ = io::stderr().write_all(text.as_bytes());
        }
        preview
    }
}

/// On a terminal, shows what the quick build found until the next output.
pub(super) fn show_preview(lines: Vec<String>, verdict: &str) {
    done();
    doing(Work::Building);
    if is_live(&io::stderr()) {
        let mut progress = progress();
        progress.preview = Some(ShownPreview { lines, verdict: verdict.into() });
        progress.show();
    }
}

/// Lets `print` write its lines, and keeps the preview of a failure below them.
pub(super) fn above_preview(print: impl FnOnce()) {
    let preview = progress().erase();
    print();
    if let Some(preview) = preview.filter(|preview| !preview.lines.is_empty()) {
        let mut progress = progress();
        progress.preview = Some(preview);
        progress.show();
    }
}

/// Erases the lines that say what is going on.
pub fn done() {
    progress().erase();
}

pub fn erase_line() {
    if is_live(&io::stderr()) {
        let _ = write!(io::stderr(), "{ERASE_LINE}");
    }
}

/// On a terminal, removes all that it shows and has scrolled away.
pub(super) fn clear() {
    if is_live(&io::stdout()) {
        raw("\x1b[H\x1b[2J\x1b[3J");
    }
}

fn is_live(stream: &impl IsTerminal) -> bool {
    stream.is_terminal() && env::var_os("TERM").map_or(true, |term| term != "dumb")
}

pub(super) fn paint(colour: Colour, text: &str) -> String {
    let is_refused = env::var_os("NO_COLOR").is_some_and(|value| !value.is_empty());
    if is_refused || !is_live(&io::stdout()) {
        return text.to_string();
    }
    format!("\x1b[{}m{text}\x1b[0m", colour as u8)
}

/// Writes to stdout. A failed write ends the tool, quietly if the reader left.
pub fn raw(text: impl AsRef<[u8]>) {
    done();
    let mut stdout = io::stdout();
    match stdout.write_all(text.as_ref()).and_then(|()| stdout.flush()) {
        Ok(()) => {}
        Err(error) if error.kind() == ErrorKind::BrokenPipe => process::exit(141),
        Err(error) => {
            complain(&format!("cannot write the output: {error}"));
            process::exit(2)
        }
    }
}

pub fn line(text: &str) {
    raw(format!("{text}\n"));
}

/// A message on stderr, cut to a screenful.
pub fn complain(message: &str) {
    done();
    let _ = writeln!(io::stderr(), "{}", first_lines(message, 40).join("\n"));
}

pub(super) fn indented(lines: Vec<String>) {
    for text in lines {
        line(format!("      {text}").trim_end());
    }
}

pub(super) fn conclusion(status: Status, text: &str) {
    line(&paint(Colour::of(status), text));
}
