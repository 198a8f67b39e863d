//! Buffered standard output, for any number of threads.
//!
//! The first thread that prints has a buffer of its own, and fills it without a lock. All other
//! threads share a common one, under std's lock on stdout. Before they add to it, they send what
//! the first thread has printed. So it always holds the older output, and the order is
//! the one that the threads' own synchronisation gives.

pub mod buffer;
mod system;
pub mod writer;
