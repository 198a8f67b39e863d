//! A terminal for the tool to run on.
#![cfg(target_os = "linux")]

use std::ffi::{c_char, c_int, CStr};
use std::fs::File;
use std::io::Read;
use std::os::fd::AsRawFd;
use std::process::{Child, Command};

extern "C" {
    fn unlockpt(master: c_int) -> c_int;
    fn ptsname_r(master: c_int, name: *mut c_char, len: usize) -> c_int;
}

/// The keyboard's end of a new terminal, and the program's.
pub fn terminal() -> (File, File) {
    let open = |path: &str| File::options().read(true).write(true).open(path).unwrap();
    let (master, mut name) = (open("/dev/ptmx"), [0u8; 64]);
    let descriptor = master.as_raw_fd();
    // SAFETY: the descriptor is open, and `name` has the length given.
    assert!(unsafe {
        unlockpt(descriptor) == 0 && ptsname_r(descriptor, name.as_mut_ptr().cast(), 64) == 0
    });
    (master, open(CStr::from_bytes_until_nul(&name).unwrap().to_str().unwrap()))
}

/// Starts `command` with both of its outputs on a terminal, and gives the screen's end.
pub fn start(mut command: Command) -> (Child, File) {
    let (screen, program) = terminal();
    command.env("TERM", "xterm").env("NO_COLOR", "1");
    (command.stdout(program.try_clone().unwrap()).stderr(program).spawn().unwrap(), screen)
}

/// All that is shown up to `text`.
#[track_caller]
pub fn read_until(screen: &mut File, text: &str) -> String {
    let (mut shown, mut byte) = (Vec::new(), [0]);
    while !shown.ends_with(text.as_bytes()) {
        let is_open = screen.read_exact(&mut byte).is_ok();
        assert!(is_open, "no {text:?} in:\n{}", String::from_utf8_lossy(&shown));
        shown.extend(byte);
    }
    String::from_utf8(shown).unwrap()
}
