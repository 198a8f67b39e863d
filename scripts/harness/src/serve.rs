//! Answers the requests of `scripts/stress.sh` on stdin, which is a socket.
//!
//! A message is a tag, a length and that many bytes; every number takes 8
//! bytes, the lowest first. A panic replies `!` with its message.
//!
//! | Request | Replies |
//! |---|---|
//! | `g`: a seed, then draws to replay | `=`: the input, then `=`: its draws |
//! | `r`: an input | `=`: the reference's output |

use crate::Random;
use std::fs::File;
use std::io::{self, Read, Write};
use std::os::fd::AsFd;
use std::{panic, thread};

type Generator = fn(&mut Random) -> String;
type Reference = fn(&str) -> String;

pub fn serve(generate: Generator, reference: Reference) {
    panic::set_hook(Box::new(|panic| drop(send(b'!', panic.to_string().as_bytes()))));
    // A plain reference is often deeply recursive.
    let thread = thread::Builder::new().stack_size(1 << 30);
    let thread = thread.spawn(move || while answer(generate, reference).is_ok() {});
    let _ = thread.expect("cannot start a thread").join();
}

fn answer(generate: Generator, reference: Reference) -> io::Result<()> {
    let mut head = [0; 9];
    io::stdin().read_exact(&mut head)?;
    let [tag, len @ ..] = head;
    let mut body = vec![0; u64::from_le_bytes(len) as usize];
    io::stdin().read_exact(&mut body)?;
    if tag == b'r' {
        return send(b'=', reference(&String::from_utf8_lossy(&body)).as_bytes());
    }
    let number = |bytes: &[u8]| u64::from_le_bytes(bytes.try_into().expect("8 bytes"));
    let draws: Vec<u64> = body[8..].chunks_exact(8).map(number).collect();
    let mut random = Random::replay(number(&body[..8]), draws);
    send(b'=', generate(&mut random).as_bytes())?;
    let draws = random.draws().iter().flat_map(|draw| draw.to_le_bytes());
    send(b'=', &draws.collect::<Vec<u8>>())
}

fn send(tag: u8, body: &[u8]) -> io::Result<()> {
    let mut socket = File::from(io::stdin().as_fd().try_clone_to_owned()?);
    socket.write_all(&[&[tag], &(body.len() as u64).to_le_bytes()[..], body].concat())
}
