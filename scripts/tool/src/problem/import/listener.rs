//! Takes the requests of a browser's extension on the loopback interface.
//!
//! Any web page can post to a local port, but it cannot choose its `Origin`.

use super::{companion, Description, ImportError};
use std::io::{self, BufRead, BufReader, Read, Write};
use std::net::{TcpListener, TcpStream};
use std::sync::mpsc::{self, Receiver};
use std::thread;
use std::time::Duration;

pub const PATIENCE: Duration = Duration::from_secs(2);
const LONGEST_HEAD: u64 = 16 << 10;
pub const LONGEST_BODY: u64 = 8 << 20;
const ORIGINS: [&str; 2] = ["chrome-extension://", "moz-extension://"];

/// Gives each problem or error as it comes. A request has its own thread, so none holds up
/// another.
pub fn listen(listener: TcpListener) -> Receiver<Result<Description, ImportError>> {
    let (sender, receiver) = mpsc::channel();
    thread::spawn(move || {
        for stream in listener.incoming().flatten() {
            let sender = sender.clone();
            let _ = thread::Builder::new().spawn(move || drop(sender.send(answer(&stream))));
        }
    });
    receiver
}

fn answer(mut stream: &TcpStream) -> Result<Description, ImportError> {
    let _ = stream.set_read_timeout(Some(PATIENCE));
    let problem = read(stream);
    let status = problem.as_ref().map_or_else(status, |_| 200);
    let reply = format!("HTTP/1.1 {status} \r\nContent-Length: 0\r\nConnection: close\r\n\r\n");
    let _ = stream.write_all(reply.as_bytes());
    problem
}

fn status(error: &ImportError) -> u16 {
    match error {
        ImportError::NotFromExtension => 403,
        ImportError::NotPost => 405,
        ImportError::TooSlow => 408,
        _ => 400,
    }
}

pub(super) fn read(stream: impl Read) -> Result<Description, ImportError> {
    let mut stream = BufReader::new(stream).take(LONGEST_HEAD);
    let mut head = String::new();
    while !head.ends_with("\r\n\r\n") {
        if stream.read_line(&mut head).map_err(|_| ImportError::TooSlow)? == 0 {
            return Err(ImportError::NotHttp);
        }
    }
    let len = body_len(&head.to_ascii_lowercase())?;
    stream.set_limit(len);
    let body = io::read_to_string(stream).map_err(|_| ImportError::TooSlow)?;
    if body.len() as u64 != len {
        return Err(ImportError::CutShort);
    }
    companion::read(&body)
}

/// Fails unless `head` is that of the extension's request.
fn body_len(head: &str) -> Result<u64, ImportError> {
    let field =
        |name: &str| head.lines().find_map(|line| line.strip_prefix(name)).map_or("", str::trim);
    let is_local = matches!(field("host:").split(':').next(), Some("localhost" | "127.0.0.1"));
    let is_extension = ORIGINS.iter().any(|origin| field("origin:").starts_with(origin));
    if !head.starts_with("post ") {
        return Err(ImportError::NotPost);
    }
    if !is_local || !is_extension {
        return Err(ImportError::NotFromExtension);
    }
    if field("content-type:").split(';').next() != Some("application/json") {
        return Err(ImportError::NotJson);
    }
    match field("content-length:").parse() {
        Ok(len) if len <= LONGEST_BODY => Ok(len),
        Ok(_) => Err(ImportError::TooLarge),
        Err(_) => Err(ImportError::NoLength),
    }
}
