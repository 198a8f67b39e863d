//! Turns a generator and a reference solution into a stress test.
//!
//! `scripts/stress.sh` builds this one file with bare rustc, builds the test as a
//! program that answers its requests, and does the judging and the shrinking.

use std::fmt::Debug;
use std::ops::RangeInclusive;
use std::path::Path;
use std::process::Command;

/// Declares the stress test, given `fn generate(&mut Random) -> String` and
/// `fn reference(&str) -> String`. Attributes before them go on the `#[test]`.
#[macro_export]
macro_rules! stress {
    ($(#[$attribute:meta])* $generate:path, $reference:path $(,)?) => {
        #[test]
        $(#[$attribute])*
        fn the_bundle_agrees_with_the_reference() {
            $crate::quick_batch(env!("CARGO_MANIFEST_DIR"));
        }

        #[allow(dead_code)]
        fn main() {
            $crate::serve($generate, $reference);
        }
    };
}

/// The source of a generator's choices. It records each as a number, a draw,
/// that is 0 for the simplest choice, so that an input can be replayed and shrunk.
pub struct Random {
    state: u64,
    /// The draws so far, and then those that are left to replay.
    draws: Vec<u64>,
    used: usize,
}

impl Random {
    pub fn new(seed: u64) -> Random {
        let (state, draws, used) = (seed, Vec::new(), 0);
        Random { state, draws, used }
    }

    /// An integer in `range`. Its two ends and values near 0 come more often than
    /// the rest, and it shrinks towards 0.
    ///
    /// # Panics
    /// If the range is empty or holds more than 2^64 values.
    #[track_caller]
    pub fn range<T>(&mut self, range: RangeInclusive<T>) -> T
    where
        T: Copy + Debug + TryInto<i128> + TryFrom<i128>,
    {
        let ends = (*range.start())
            .try_into()
            .ok()
            .zip((*range.end()).try_into().ok());
        let last =
            ends.and_then(|(low, high): (i128, i128)| u64::try_from(high.checked_sub(low)?).ok());
        let (Some((low, high)), Some(last)) = (ends, last) else {
            panic!("cannot draw from {range:?}");
        };
        // Draws count up from the value nearest 0, and then down from it.
        let origin = 0.clamp(low, high);
        let above = (high - origin) as u64;
        let draw = self.draw(last, |random| match random.up_to(15) {
            0 if low < origin => last,
            0 => 0,
            1 => above,
            2..=9 => {
                let is_below = low < origin && (above == 0 || random.up_to(1) == 0);
                let (first, most) = if is_below {
                    (above + 1, last - above - 1)
                } else {
                    (0, above)
                };
                let dropped_bits = random.up_to(most.max(1).ilog2().into());
                first + random.up_to(most >> dropped_bits)
            }
            _ => random.up_to(last),
        });
        let value = if draw <= above {
            origin + i128::from(draw)
        } else {
            high - i128::from(draw)
        };
        T::try_from(value).unwrap_or(*range.start())
    }

    /// One of `choices`, all equally likely. It shrinks towards the first.
    ///
    /// # Panics
    /// If there is none.
    #[track_caller]
    pub fn pick<T: Clone>(&mut self, choices: &[T]) -> T {
        let last = choices.len().checked_sub(1).expect("nothing to pick from") as u64;
        choices[self.draw(last, |random| random.up_to(last)) as usize].clone()
    }

    /// True once in `times`, on average. It shrinks to false.
    pub fn one_in(&mut self, times: u64) -> bool {
        self.draw(1, |random| {
            u64::from(random.up_to(times.saturating_sub(1)) == 0)
        }) == 1
    }

    /// A replayed draw is cut down to `last`, so that any draws give a legal input.
    fn draw(&mut self, last: u64, fresh: impl FnOnce(&mut Random) -> u64) -> u64 {
        if self.used == self.draws.len() {
            let draw = fresh(self);
            self.draws.push(draw);
        }
        let draw = &mut self.draws[self.used];
        self.used += 1;
        *draw = last.min(*draw);
        *draw
    }

    /// SplitMix64, scaled to `0..=last`.
    fn up_to(&mut self, last: u64) -> u64 {
        self.state = self.state.wrapping_add(0x9e37_79b9_7f4a_7c15);
        let mut bits = self.state;
        bits = (bits ^ (bits >> 30)).wrapping_mul(0xbf58_476d_1ce4_e5b9);
        bits = (bits ^ (bits >> 27)).wrapping_mul(0x94d0_49bb_1331_11eb);
        ((u128::from(bits ^ (bits >> 31)) * (u128::from(last) + 1)) >> 64) as u64
    }
}

#[doc(hidden)]
pub fn quick_batch(problem: &str) {
    let mut stress = Command::new("sh");
    stress.arg(Path::new(problem).join("../../scripts/stress.sh"));
    stress.args([problem, "--cases", "200", "--seed", "1", "--no-save"]);
    let output = stress.output().expect("cannot run sh");
    let said = [output.stdout, output.stderr].concat();
    assert!(
        output.status.success(),
        "\n{}",
        String::from_utf8_lossy(&said)
    );
}

/// Answers requests on stdin, which is a socket. A message is a tag, a length and
/// that many bytes; every number takes 8 bytes, the lowest first.
///
/// | Request | Replies |
/// |---|---|
/// | `g`: a seed, then draws to replay | `=`: the input, then `=`: its draws |
/// | `r`: an input | `=`: the reference's output |
///
/// A panic replies `!` with its message.
#[cfg(unix)]
#[doc(hidden)]
pub fn serve(generate: fn(&mut Random) -> String, reference: fn(&str) -> String) {
    use std::fs::File;
    use std::io::{self, Read, Write};
    use std::os::fd::AsFd;

    fn send(tag: u8, body: &[u8]) -> io::Result<()> {
        let mut socket = File::from(io::stdin().as_fd().try_clone_to_owned()?);
        socket.write_all(&[&[tag], &(body.len() as u64).to_le_bytes()[..], body].concat())
    }
    let answer_all = move || -> io::Result<()> {
        loop {
            let mut head = [0; 9];
            io::stdin().read_exact(&mut head)?;
            let [tag, len @ ..] = head;
            let mut body = vec![0; u64::from_le_bytes(len) as usize];
            io::stdin().read_exact(&mut body)?;
            if tag == b'r' {
                send(b'=', reference(&String::from_utf8_lossy(&body)).as_bytes())?;
                continue;
            }
            let number = |bytes: &[u8]| u64::from_le_bytes(bytes.try_into().expect("8 bytes"));
            let mut random = Random::new(number(&body[..8]));
            random.draws = body[8..].chunks_exact(8).map(number).collect();
            send(b'=', generate(&mut random).as_bytes())?;
            let draws = random.draws[..random.used]
                .iter()
                .flat_map(|draw| draw.to_le_bytes());
            send(b'=', &draws.collect::<Vec<u8>>())?;
        }
    };
    std::panic::set_hook(Box::new(|panic| {
        drop(send(b'!', panic.to_string().as_bytes()))
    }));
    // A plain reference is often deeply recursive.
    let thread = std::thread::Builder::new()
        .stack_size(1 << 30)
        .spawn(answer_all);
    let _ = thread.expect("cannot start a thread").join();
}

#[cfg(not(unix))]
#[doc(hidden)]
pub fn serve(_: fn(&mut Random) -> String, _: fn(&str) -> String) {
    panic!("on Windows, stress tests need WSL");
}
