//! Buffered standard output, for any number of threads.
//!
//! Each thread fills a buffer of its own, with no lock. One thread at a time has the turn. To
//! take it, a thread first sends what the others have printed. So the order is the one that the
//! threads' own synchronisation gives. No code of the user's ever runs under the lock.

pub mod buffer;
pub mod queue;
mod system;
pub mod writer;
