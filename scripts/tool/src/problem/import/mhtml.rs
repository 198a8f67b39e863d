//! Takes the page out of a browser's "single file" save.
//!
//! Such a file is a MIME message, and its first part is the page.

use super::ImportError;

/// `None` if `text` is no such message. Its line breaks must be `\n`.
pub fn page(text: &str) -> Option<Result<String, ImportError>> {
    let (head, body) = split_head(text)?;
    if !head.contains("multipart/related") {
        return None;
    }
    let boundary = head.split_once("boundary=")?.1.trim_start_matches('"');
    let boundary = boundary.split(['"', ';', '\n']).next()?.trim();
    let (head, page) = split_head(body.split(&format!("--{boundary}")).nth(1)?.trim_start())?;
    let head = head.to_lowercase();
    let encoding = head.lines().find_map(|line| line.strip_prefix("content-transfer-encoding:"));
    Some(match encoding.map_or("7bit", str::trim) {
        "7bit" | "8bit" | "binary" => Ok(page.into()),
        "quoted-printable" => {
            // Blanks that belong to the page are escaped at a line's end, so these are stray ones.
            let lines = Vec::from_iter(page.lines().map(|it| it.trim_end_matches([' ', '\t'])));
            Ok(unescape(&lines.join("\n").replace("=\n", ""), '=').replace("\r\n", "\n"))
        }
        other => Err(ImportError::UnknownEncoding(other.into())),
    })
}

/// Cuts at the first blank line.
fn split_head(text: &str) -> Option<(&str, &str)> {
    let head = text.split_inclusive('\n').take_while(|line| !line.trim().is_empty());
    let (head, rest) = text.split_at(head.map(str::len).sum());
    Some((head, rest.split_once('\n')?.1))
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
