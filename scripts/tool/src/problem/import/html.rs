//! Cuts HTML into tags and text, in one pass.

pub enum Token<'a> {
    /// A tag's name, and the text of its attributes.
    Open(&'a str, &'a str),
    Close(&'a str),
    Text(&'a str),
}

pub fn tokens(mut rest: &str) -> impl Iterator<Item = Token<'_>> {
    std::iter::from_fn(move || loop {
        let starts_tag =
            |text: &str| text.starts_with(|c: char| c.is_ascii_alphabetic() || "/!".contains(c));
        let len = rest.match_indices('<').map(|it| it.0).find(|&at| starts_tag(&rest[at + 1..]));
        let (text, tag) = rest.split_at(len.unwrap_or(rest.len()));
        if !text.is_empty() {
            rest = tag;
            return Some(Token::Text(text));
        }
        if let Some(comment) = tag.strip_prefix("<!--") {
            rest = comment.split_once("-->")?.1;
            continue;
        }
        let (inside, after) = tag.strip_prefix('<')?.split_at(tag_len(&tag[1..])?);
        rest = &after[1..];
        let (name, attributes) = inside.split_once(char::is_whitespace).unwrap_or((inside, ""));
        if matches!(name, "script" | "style" | "textarea") {
            rest = &rest[rest.find(&format!("</{name}"))?..];
        }
        return Some(name.strip_prefix('/').map_or(Token::Open(name, attributes), Token::Close));
    })
}

/// Up to the `>` that is in no quoted value.
fn tag_len(text: &str) -> Option<usize> {
    let mut quote = None;
    let mut last = b' ';
    text.bytes().position(|byte| {
        match quote {
            None if last == b'=' && b"\"'".contains(&byte) => quote = Some(byte),
            Some(open) if open == byte => quote = None,
            _ => {}
        }
        last = byte;
        quote.is_none() && byte == b'>'
    })
}

pub fn attribute<'a>(mut attributes: &'a str, wanted: &str) -> Option<&'a str> {
    loop {
        let (names, rest) = attributes.split_once('=')?;
        let (value, after) = match rest.chars().next()? {
            quote @ ('"' | '\'') => rest[1..].split_once(quote)?,
            _ => rest.split_once(char::is_whitespace).unwrap_or((rest, "")),
        };
        if names.split_whitespace().next_back() == Some(wanted) {
            return Some(value);
        }
        attributes = after;
    }
}

/// The error is an entity that no browser writes when it saves a page.
pub fn unescape(text: &str) -> Result<String, String> {
    let mut parts = text.split('&');
    let mut plain = String::from(parts.next().unwrap_or_default());
    for part in parts {
        let is_name = |name: &str| {
            name.len() > 1 && name.bytes().all(|it| it.is_ascii_alphanumeric() || it == b'#')
        };
        match part.split_once(';').filter(|entity| is_name(entity.0)) {
            Some((name, rest)) => {
                plain.push(entity(name).ok_or_else(|| format!("&{name:.20};"))?);
                plain += rest;
            }
            None => plain.extend(["&", part]),
        }
    }
    Ok(plain)
}

fn entity(name: &str) -> Option<char> {
    const NAMED: [(&str, char); 6] =
        [("lt", '<'), ("gt", '>'), ("amp", '&'), ("quot", '"'), ("apos", '\''), ("nbsp", '\u{a0}')];
    match name.strip_prefix('#') {
        None => NAMED.iter().find(|named| named.0 == name).map(|named| named.1),
        Some(number) => char::from_u32(match number.strip_prefix(['x', 'X']) {
            Some(hex) => u32::from_str_radix(hex, 16).ok()?,
            None => number.parse().ok()?,
        }),
    }
}
