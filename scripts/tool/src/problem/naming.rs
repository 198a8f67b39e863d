//! The ways in which test data is named.

#[derive(Clone, Copy, PartialEq)]
pub enum Side {
    Input,
    Output,
}

/// The name of an input, and those of its output. `*` is any text, and `@` a
/// number with any letters after it. Letter case does not matter.
const FILES: [(&str, &str); 6] = [
    ("*.in", "*.out *.ans"),
    ("*.in.txt", "*.out.txt *.ans.txt"),
    ("*.in.@", "*.out.@ *.ans.@"),
    ("*input*.txt", "*output*.txt"),
    ("in@.txt", "out@.txt ans@.txt"),
    ("@", "@.a"),
];
/// A folder of inputs, and one of outputs. In these, any name will do.
const FOLDERS: [[&str; 2]; 3] = [["in", "out"], ["input", "output"], ["inputs", "outputs"]];
/// What editors and systems leave behind.
const LEFTOVERS: &str =
    ".* *~ #*# *.swp *.bak *.orig *:Zone.Identifier Thumbs.db desktop.ini __MACOSX";

/// What the files of one case have in common: their folder, their naming and its open parts.
pub type Key = (String, Option<usize>, Vec<String>);

pub struct SampleFile {
    pub key: Key,
    pub side: Side,
    /// That of the case.
    pub name: String,
    /// The path of its other side.
    pub partner: String,
    /// Whether it is part of a case even with no other side. `input.txt` may be for scratch.
    pub is_sure: bool,
}

pub fn is_leftover(name: &str) -> bool {
    let is_one_of = |patterns: &str| patterns.split(' ').any(|it| matches(it, name).is_some());
    // macOS keeps the attributes of `1.in` in `._1.in`, and Emacs its lock in `.#1.in`.
    is_one_of("._* .#*") || is_one_of(LEFTOVERS) && !is_one_of("*.in *.out *.ans")
}

/// `path` is from the folder of samples.
pub fn read(path: &str) -> Option<SampleFile> {
    let mut parts: Vec<&str> = path.split('/').collect();
    let file = parts.pop()?;
    let mut by_folder = None;
    let mut common = String::new();
    let mut other = String::new();
    for part in parts {
        let side_in = |pair: &[&'static str; 2]| {
            let side = pair.iter().position(|name| name.eq_ignore_ascii_case(part))?;
            Some(([Side::Input, Side::Output][side], pair[1 - side]))
        };
        let found = FOLDERS.iter().find_map(side_in);
        if let Some((side, partner)) = found {
            by_folder = Some(side);
            other += &format!("{partner}/");
        } else {
            common += &format!("{part}/");
            other += &format!("{part}/");
        }
    }
    let by_file = FILES.iter().enumerate().find_map(|(row, &(input, outputs))| {
        let as_input = matches(input, file).map(|open| (Side::Input, open));
        let as_output =
            || outputs.split(' ').find_map(|it| Some((Side::Output, matches(it, file)?)));
        let (side, open) = as_input.or_else(as_output)?;
        Some((row, side, open))
    });
    let Some((row, side, open)) = by_file else {
        let name = format!("{common}{file}");
        let key = (common, None, vec![file.into()]);
        return Some(SampleFile {
            key,
            side: by_folder?,
            name,
            partner: other + file,
            is_sure: true,
        });
    };
    let input = FILES[row].0;
    let output = FILES[row].1.split(' ').next()?;
    // Only in a naming such as `in/1` and `out/1` does the folder say more than the file.
    let side = if input == "@" { by_folder.unwrap_or(side) } else { side };
    Some(SampleFile {
        side,
        name: format!("{common}{}", if row == 0 { open.concat() } else { fill(input, &open) }),
        partner: other + &fill(if side == Side::Input { output } else { input }, &open),
        is_sure: row < 2 || file.contains(|c: char| c.is_ascii_digit()),
        key: (common, Some(row), open),
    })
}

/// The text of each `*` and `@`, if `name` fits `pattern`.
fn matches(pattern: &str, name: &str) -> Option<Vec<String>> {
    let (fixed, open) = pattern.split_at(pattern.find(['*', '@']).unwrap_or(pattern.len()));
    if !name.get(..fixed.len())?.eq_ignore_ascii_case(fixed) {
        return None;
    }
    let rest = &name[fixed.len()..];
    if open.is_empty() {
        return rest.is_empty().then(Vec::new);
    }
    let is_number =
        |text: &str| text.starts_with(|c: char| c.is_ascii_digit()) && !text.contains('.');
    for len in (0..=rest.len()).filter(|&len| rest.is_char_boundary(len)) {
        let (part, after) = rest.split_at(len);
        if open.starts_with('*') || is_number(part) {
            if let Some(later) = matches(&open[1..], after) {
                return Some([vec![part.to_string()], later].concat());
            }
        }
    }
    None
}

fn fill(pattern: &str, open: &[String]) -> String {
    let open = open.iter().map(String::as_str).chain([""]);
    pattern.split(['*', '@']).zip(open).flat_map(|(fixed, open)| [fixed, open]).collect()
}
