//! The ways in which test data is named.

#[derive(Clone, Copy, PartialEq)]
pub enum Side {
    Input,
    Output,
}

/// The names of a case's files. `*` is any text, and `@` a number with any letters after it.
/// Letter case does not matter.
#[derive(PartialEq, Eq, Hash)]
struct Naming {
    input: &'static str,
    outputs: &'static [&'static str],
}

const USUAL: Naming = Naming { input: "*.in", outputs: &["*.out", "*.ans"] };
const NUMBER_ALONE: Naming = Naming { input: "@", outputs: &["@.a"] };
const NAMINGS: [&Naming; 6] = [
    &USUAL,
    &Naming { input: "*.in.txt", outputs: &["*.out.txt", "*.ans.txt"] },
    &Naming { input: "*.in.@", outputs: &["*.out.@", "*.ans.@"] },
    &Naming { input: "*input*.txt", outputs: &["*output*.txt"] },
    &Naming { input: "in@.txt", outputs: &["out@.txt", "ans@.txt"] },
    &NUMBER_ALONE,
];
/// A folder of inputs, and one of outputs. In these, any name will do.
const FOLDERS: [(&str, &str); 3] = [("in", "out"), ("input", "output"), ("inputs", "outputs")];
/// What editors and systems leave behind.
const LEFTOVERS: &str =
    ".* *~ #*# *.swp *.bak *.orig *:Zone.Identifier Thumbs.db desktop.ini __MACOSX";

/// What the files of one case have in common.
#[derive(PartialEq, Eq, Hash)]
pub struct CaseKey {
    /// Without the parts that are in `FOLDERS`.
    folder: String,
    naming: Option<&'static Naming>,
    /// The text of each `*` and `@`. With no naming, the file's name.
    wildcards: Vec<String>,
}

pub struct SampleFile {
    pub key: CaseKey,
    pub side: Side,
    /// The name of the case.
    pub name: String,
    /// The path of the case's other side.
    pub partner: String,
    /// Whether the file is part of a case even with no other side. `input.txt` may be for scratch.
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
    let mut side_by_folder: Option<Side> = None;
    let mut folder = String::new();
    let mut partner_folder = String::new();
    for part in parts {
        if let Some((side, partner)) = side_of_folder(part) {
            side_by_folder = Some(side);
            partner_folder += &format!("{partner}/");
        } else {
            folder += &format!("{part}/");
            partner_folder += &format!("{part}/");
        }
    }
    let by_file = NAMINGS.into_iter().find_map(|naming| {
        let as_input =
            matches(naming.input, file).map(|wildcards| (naming, Side::Input, wildcards));
        let as_output = |output: &&str| Some((naming, Side::Output, matches(output, file)?));
        as_input.or_else(|| naming.outputs.iter().find_map(as_output))
    });
    let Some((naming, side, wildcards)) = by_file else {
        return Some(SampleFile {
            side: side_by_folder?,
            name: format!("{folder}{file}"),
            partner: partner_folder + file,
            is_sure: true,
            key: CaseKey { folder, naming: None, wildcards: vec![file.into()] },
        });
    };
    // Only in a naming such as `in/1` and `out/1` does the folder say more than the file.
    let side = if *naming == NUMBER_ALONE { side_by_folder.unwrap_or(side) } else { side };
    let name = if *naming == USUAL { wildcards.concat() } else { fill(naming.input, &wildcards) };
    let partner = if side == Side::Input { naming.outputs[0] } else { naming.input };
    Some(SampleFile {
        side,
        name: format!("{folder}{name}"),
        partner: partner_folder + &fill(partner, &wildcards),
        is_sure: naming.input.starts_with("*.in") || file.contains(|c: char| c.is_ascii_digit()),
        key: CaseKey { folder, naming: Some(naming), wildcards },
    })
}

/// The side whose files a folder of this name holds, and the name of the other side's folder.
fn side_of_folder(name: &str) -> Option<(Side, &'static str)> {
    FOLDERS.into_iter().find_map(|(inputs, outputs)| match name.to_ascii_lowercase() {
        name if name == inputs => Some((Side::Input, outputs)),
        name if name == outputs => Some((Side::Output, inputs)),
        _ => None,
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
