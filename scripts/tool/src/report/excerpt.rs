//! Makes any text safe for a terminal, and cuts it to size.

const LINE_WIDTH: usize = 240;

/// Escapes every character that would not show as itself.
pub fn visible(text: &str) -> String {
    let escaped = |c: char| match c {
        '\\' | '\'' | '"' => c.to_string(),
        _ => c.escape_debug().to_string(),
    };
    text.chars().map(escaped).collect()
}

/// Hangul, the other East Asian scripts and emoji take two columns.
fn columns(c: char) -> usize {
    match c {
        '\u{1100}'..='\u{115f}' | '\u{2e80}'..='\u{d7a3}' => 2,
        '\u{ff01}'..='\u{ff60}' | '\u{1f300}'.. => 2,
        _ => 1,
    }
}

pub fn width(text: &str) -> usize {
    text.chars().map(columns).sum()
}

pub fn padded(text: &str, to: usize) -> String {
    format!("{text}{}", " ".repeat(to.saturating_sub(width(text))))
}

/// About `room` columns of `line` from the byte `from`, with `…` where it was cut.
pub fn window(line: &[u8], from: usize, room: usize) -> String {
    let is_inside_a_character = |at: usize| line.get(at).is_some_and(|byte| byte & 0xc0 == 0x80);
    let from = from.min(line.len());
    let from =
        (from.saturating_sub(3)..=from).rfind(|&at| !is_inside_a_character(at)).unwrap_or(from);
    let end = line.len().min(from + 4 * (room + 1));
    let mut shown = String::from(if from > 0 { "…" } else { "" });
    let mut used = 0;
    for c in visible(&String::from_utf8_lossy(&line[from..end])).chars() {
        used += columns(c);
        if used > room {
            shown.push('…');
            break;
        }
        shown.push(c);
    }
    shown
}

fn fitted(line: &str) -> String {
    window(line.as_bytes(), 0, LINE_WIDTH)
}

pub fn first_lines(text: &str, most: usize) -> Vec<String> {
    let mut lines: Vec<String> = text.trim_end().lines().take(most).map(fitted).collect();
    let cut = text.trim_end().lines().count() - lines.len();
    if cut > 0 {
        lines.push(format!("… ({cut} more lines cut)"));
    }
    lines
}

/// The last lines, and of a long one its end.
pub fn last_lines(text: &str, most: usize) -> Vec<String> {
    let end =
        |line: &str| window(line.as_bytes(), line.len().saturating_sub(LINE_WIDTH), LINE_WIDTH);
    let mut rest = text.trim().lines().rev();
    let mut lines: Vec<String> = rest.by_ref().take(most).map(end).collect();
    lines.extend(rest.next().map(|_| "… (earlier lines cut)".to_string()));
    lines.reverse();
    lines
}
