//! Runs a command on a terminal, and notes when it shows a word.

use crate::Result;
use std::ffi::{c_char, c_int, CStr};
use std::fs::File;
use std::io::Read;
use std::os::fd::AsRawFd;
use std::process::Command;
use std::time::Instant;

extern "C" {
    fn grantpt(screen: c_int) -> c_int;
    fn unlockpt(screen: c_int) -> c_int;
    fn ptsname(screen: c_int) -> *const c_char;
}

/// In seconds.
#[derive(Clone, Copy)]
pub struct Times {
    pub first_word: f64,
    pub end: f64,
}

/// The screen's end of a new terminal, and the program's.
fn open() -> Result<(File, File)> {
    let open = |path: &str| File::options().read(true).write(true).open(path);
    let screen = open("/dev/ptmx")?;
    let descriptor = screen.as_raw_fd();
    // SAFETY: the descriptor is open, and no other thread calls `ptsname`.
    let name = unsafe {
        let is_ready = grantpt(descriptor) == 0 && unlockpt(descriptor) == 0;
        let name = ptsname(descriptor).as_ref().filter(|_| is_ready);
        CStr::from_ptr(name.ok_or("cannot open a terminal")?)
    };
    Ok((screen, open(name.to_str()?)?))
}

/// The seconds until `command` showed `word`, and until it ended well.
pub fn time(mut command: Command, word: &str) -> Result<Times> {
    let (mut screen, program) = open()?;
    command.env("TERM", "xterm").env("NO_COLOR", "1").stdout(program.try_clone()?).stderr(program);
    let started = Instant::now();
    let mut child = command.spawn()?;
    // It holds the program's end open.
    drop(command);
    let mut shown = String::new();
    let mut chunk = [0; 4096];
    let mut first = None;
    // The end of a terminal's output may be an error.
    while let Ok(len @ 1..) = screen.read(&mut chunk) {
        shown += &String::from_utf8_lossy(&chunk[..len]);
        if first.is_none() && shown.contains(word) {
            first = Some(started.elapsed());
        }
    }
    match (child.wait()?.success(), first) {
        (true, Some(first)) => {
            Ok(Times { first_word: first.as_secs_f64(), end: started.elapsed().as_secs_f64() })
        }
        _ => Err(format!("a command failed, or never showed `{word}`\n{shown}").into()),
    }
}
