//! Takes the page out of a browser's "single file" save.
//!
//! That is a MIME message. Its first part is the page, in quoted-printable.

/// `None` if `text` is no such message. Its line breaks must be `\n`.
pub fn page(text: &str) -> Option<String> {
    // Blanks that belong to the page are escaped at a line's end, so these are stray ones.
    let lines: Vec<&str> = text.lines().map(|line| line.trim_end_matches([' ', '\t'])).collect();
    let text = lines.join("\n");
    let (head, body) = text.split_once("\n\n")?;
    if !head.contains("multipart/related") {
        return None;
    }
    let boundary = head.split_once("boundary=")?.1.trim_start_matches('"');
    let boundary = boundary.split(['"', ';', '\n']).next()?;
    let part = body.split(&format!("--{boundary}")).nth(1)?;
    let page = part.split_once("\n\n")?.1.replace("=\n", "");
    Some(unescape(&page, '=').replace("\r\n", "\n"))
}

/// Turns `mark` and two hexadecimal digits into that byte. A link has `%` for its mark.
pub fn unescape(text: &str, mark: char) -> String {
    let mut parts = text.split(mark);
    let mut bytes: Vec<u8> = parts.next().unwrap_or_default().into();
    for part in parts {
        match part.get(..2).and_then(|digits| u8::from_str_radix(digits, 16).ok()) {
            Some(byte) => bytes.extend([&[byte], &part.as_bytes()[2..]].concat()),
            None => bytes.extend(format!("{mark}{part}").bytes()),
        }
    }
    String::from_utf8_lossy(&bytes).into_owned()
}
