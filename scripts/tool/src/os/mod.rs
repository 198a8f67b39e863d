//! The system calls that std lacks, for 64-bit Linux and macOS.

mod activity;
mod limits;
mod process;
mod streams;

pub use self::activity::activity;
pub use self::limits::{confine, tether, Limits};
pub use self::process::*;
pub use self::streams::{close_on_exec, pass_on, pipe_pair, poll_for, Readiness};

use std::ffi::c_int;
use std::io;

const _: () = assert!(usize::BITS == 64, "the tool needs a 64-bit system");
const IS_LINUX: bool = cfg!(target_os = "linux");

fn checked(result: c_int) -> io::Result<c_int> {
    if result < 0 {
        return Err(io::Error::last_os_error());
    }
    Ok(result)
}
