//! Takes the requests of a browser's extension on the loopback interface.
//!
//! Any web page can post to a local port, but it cannot choose its `Origin`.

use super::{companion, Description};
use std::io::{self, BufRead, BufReader, Read, Write};
use std::net::{TcpListener, TcpStream};
use std::sync::mpsc::{self, Receiver};
use std::thread;
use std::time::{Duration, Instant};

const PATIENCE: Duration = Duration::from_secs(2);
const LONGEST_HEAD: u64 = 16 << 10;
const LONGEST_BODY: u64 = 8 << 20;
const ORIGINS: [&str; 2] = ["chrome-extension://", "moz-extension://"];

/// An HTTP status, and the reason.
pub type Refusal = (u16, String);

/// Gives each problem or refusal as it comes. A request has its own thread, so none holds up
/// another.
pub fn listen(listener: TcpListener) -> Receiver<Result<Description, Refusal>> {
    let (sender, receiver) = mpsc::channel();
    thread::spawn(move || {
        for stream in listener.incoming().flatten() {
            let sender = sender.clone();
            let _ = thread::Builder::new().spawn(move || drop(sender.send(answer(&stream))));
        }
    });
    receiver
}

fn answer(mut stream: &TcpStream) -> Result<Description, Refusal> {
    let problem = read(Hurried { stream, deadline: Instant::now() + PATIENCE });
    let status = problem.as_ref().map_or_else(|refusal| refusal.0, |_| 200);
    let reply = format!("HTTP/1.1 {status} \r\nContent-Length: 0\r\nConnection: close\r\n\r\n");
    let _ = stream.write_all(reply.as_bytes());
    problem
}

/// A stream with one deadline for all of its reads.
struct Hurried<'a> {
    stream: &'a TcpStream,
    deadline: Instant,
}

impl Read for Hurried<'_> {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        // A timeout of zero is an error too.
        self.stream
            .set_read_timeout(Some(self.deadline.saturating_duration_since(Instant::now())))?;
        self.stream.read(buffer)
    }
}

pub(super) fn read(stream: impl Read) -> Result<Description, Refusal> {
    let stalled = |_| (408, format!("it did not arrive as text within {} s", PATIENCE.as_secs()));
    let require = |holds: bool, status: u16, reason: &str| {
        holds.then_some(()).ok_or((status, reason.to_string()))
    };
    let (mut stream, mut head) = (BufReader::new(stream).take(LONGEST_HEAD), String::new());
    while !head.ends_with("\r\n\r\n") {
        require(stream.read_line(&mut head).map_err(stalled)? > 0, 400, "it is not HTTP")?;
    }
    let head = head.to_ascii_lowercase();
    let field =
        |name: &str| head.lines().find_map(|line| line.strip_prefix(name)).map_or("", str::trim);
    require(head.starts_with("post "), 405, "it is no POST")?;
    let is_local = matches!(field("host:").split(':').next(), Some("localhost" | "127.0.0.1"));
    let is_extension = ORIGINS.iter().any(|origin| field("origin:").starts_with(origin));
    require(is_local && is_extension, 403, "it is not from a browser's extension")?;
    require(
        field("content-type:").split(';').next() == Some("application/json"),
        415,
        "it is not JSON",
    )?;
    let len: u64 =
        field("content-length:").parse().map_err(|_| (411, "it has no length".to_string()))?;
    require(len <= LONGEST_BODY, 413, &format!("it is over {} MB", LONGEST_BODY >> 20))?;
    stream.set_limit(len);
    let body = io::read_to_string(stream).map_err(stalled)?;
    require(body.len() as u64 == len, 400, "it is cut short")?;
    companion::read(&body).map_err(|reason| (400, reason))
}
