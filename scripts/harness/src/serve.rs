//! Answers the requests of `scripts/stress.sh` on stdin, which is a socket.
//!
//! A message is a tag, a length and that many bytes; every number takes 8
//! bytes, the lowest first. A panic replies `!` with its message.
//!
//! | Request | Replies |
//! |---|---|
//! | `g`: 0, a seed, then draws to replay | `=`: the input, then `=`: its draws |
//! | `g`: another `Mode`, then a seed | `=`: the input, then `=`: a byte if it has a size |
//! | `r`: an input | `=`: the reference's output |

use crate::random::{Mode, Random};
use std::fs::File;
use std::io::{self, BufWriter, Read, Write};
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
    let numbers: Vec<u64> = body.chunks_exact(8).map(number).collect();
    let mut random = Random::replay(numbers[1], numbers[2..].to_vec());
    random.mode = [Mode::Small, Mode::Top, Mode::Bottom, Mode::Uniform][numbers[0] as usize];
    send(b'=', generate(&mut random).as_bytes())?;
    if random.mode != Mode::Small {
        return send(b'=', if random.has_size { &[1] } else { &[] });
    }
    let draws = random.draws().iter().flat_map(|draw| draw.to_le_bytes());
    send(b'=', &draws.collect::<Vec<u8>>())
}

fn send(tag: u8, body: &[u8]) -> io::Result<()> {
    let socket = File::from(io::stdin().as_fd().try_clone_to_owned()?);
    let mut socket = BufWriter::new(socket);
    socket.write_all(&[tag])?;
    socket.write_all(&(body.len() as u64).to_le_bytes())?;
    socket.write_all(body)?;
    socket.flush()
}
