//! Gives a problem its name, from a number, a link or a name.

use super::{mhtml, Description, ImportError};

/// The workspace's other crates, the crates and folders of Rust and cargo, the
/// keywords, and the names that Windows cannot give a file.
const RESERVED: &str =
    "shared tool harness bench stress std core alloc test proc_macro build deps \
    examples incremental abstract as async await become box break const continue crate do dyn \
    else enum extern false final fn for gen if impl in let loop macro match mod move mut override \
    priv pub ref return self static struct super trait true try type typeof unsafe unsized use \
    virtual where while yield con prn aux nul";
/// Parts of a link that tell no two problems apart.
const FILLERS: &str = "problem problems problemset contest contests task tasks index php html";
/// Parts of a query that choose a language or a look, and no problem.
const PREFERENCES: [&str; 6] = ["locale=", "lang=", "language=", "hl=", "mobile=", "utm_"];
/// In `luogu.com.cn`, `com` is not the judge's name.
const SECTORS: [&str; 6] = ["ac", "co", "com", "edu", "net", "org"];

pub fn identify(wanted: &str) -> Result<Description, ImportError> {
    let number = wanted.strip_prefix("boj-").unwrap_or(wanted);
    let problem = match of_known_link(wanted).or_else(|| boj(number)) {
        Some(problem) => problem,
        None if wanted.contains("://") => return Err(ImportError::UnknownLink),
        None => Description { name: wanted.to_ascii_lowercase(), ..Description::default() },
    };
    if !is_safe(&problem.name) {
        return Err(ImportError::UnsafeName);
    }
    if RESERVED.split(' ').any(|word| word == problem.name.replace('-', "_")) {
        return Err(ImportError::ReservedName(problem.name));
    }
    Ok(problem)
}

pub(super) fn boj(number: &str) -> Option<Description> {
    if !is_number(number) {
        return None;
    }
    let number = number.trim_start_matches('0');
    Some(linked(format!("boj-{number}"), format!("https://www.acmicpc.net/problem/{number}")))
}

/// Whether the name alone tells which problem it is.
pub(super) fn is_numbered(name: &str) -> bool {
    name.starts_with("boj-")
}

/// The judge's name and the words of the link, as in `codeforces-1900-a`.
pub(super) fn of_any_link(link: &str) -> Description {
    if let Some(problem) = of_known_link(link) {
        return problem;
    }
    let link = without_preferences(link);
    let address = link.split_once("://").map_or(&*link, |it| it.1);
    let address = mhtml::unescape(address, '%').to_ascii_lowercase();
    let (host, path) = address.split_once('/').unwrap_or((&address, ""));
    let is_judge = |label: &&str| {
        label.starts_with(|c: char| c.is_ascii_lowercase()) && !SECTORS.contains(label)
    };
    let judge = host.rsplit('.').skip(1).find(is_judge).unwrap_or("judge");
    let text = format!("{judge}/{path}");
    let mut words: Vec<&str> = text.split(|c: char| !c.is_ascii_alphanumeric()).collect();
    words.retain(|word| !word.is_empty() && !FILLERS.split(' ').any(|filler| filler == *word));
    words.dedup();
    let name = words.join("-");
    let name = if is_numbered(&name) { format!("x-{name}") } else { name };
    let is_fit = words.len() > 1 && name.len() <= 55;
    linked(if is_fit { name } else { marked(&name, &address) }, link)
}

fn without_preferences(link: &str) -> String {
    let Some((page, query)) = link.split_once('?') else { return link.into() };
    let mut parts: Vec<&str> = query.split('&').collect();
    parts.retain(|part| !PREFERENCES.iter().any(|start| part.starts_with(start)));
    if parts.is_empty() {
        return page.into();
    }
    format!("{page}?{}", parts.join("&"))
}

/// `name`, which is ASCII, with a mark that depends on `text` and is the same in every release.
pub(super) fn marked(name: &str, text: &str) -> String {
    let fnv = text
        .bytes()
        .fold(0x811c_9dc5u32, |hash, byte| (hash ^ u32::from(byte)).wrapping_mul(0x0100_0193));
    format!("{}-{fnv:08x}", name[..name.len().min(55)].trim_end_matches('-'))
}

fn of_known_link(link: &str) -> Option<Description> {
    let address = link.split(['?', '#']).next()?;
    let address = address.trim_start_matches("https://").trim_start_matches("http://");
    let parts: Vec<&str> =
        address.trim_start_matches("www.").trim_end_matches('/').split('/').collect();
    let name = match parts[..] {
        ["acmicpc.net", "problem", number]
        | ["acmicpc.net", "problem", "status", number, ..]
        | ["acmicpc.net", "submit", number, ..]
        | ["boj.kr" | "icpc.me", number] => return boj(number),
        ["acmicpc.net", "contest", "problem", contest, index]
            if is_number(contest) && is_number(index) =>
        {
            format!("boj-contest-{contest}-{index}")
        }
        [host, "exam", number, ref rest @ ..]
            if host.ends_with(".goorm.io") && is_number(number) =>
        {
            let quiz = match rest {
                [.., "quiz", quiz] if is_number(quiz) && *quiz != "1" => format!("-quiz-{quiz}"),
                _ => String::new(),
            };
            // A Korean title is of no use in a crate's name.
            let title = rest.first().map(|title| format!("goorm-{}{quiz}", title.to_lowercase()));
            title.filter(|name| is_safe(name)).unwrap_or(format!("goorm-{number}{quiz}"))
        }
        _ => return None,
    };
    Some(linked(name, format!("https://{address}")))
}

fn linked(name: String, link: String) -> Description {
    Description { name, link: Some(link), ..Description::default() }
}

fn is_number(text: &str) -> bool {
    text.len() < 20 && text.bytes().all(|byte| byte.is_ascii_digit()) && text.contains(|c| c != '0')
}

pub(super) fn is_safe(name: &str) -> bool {
    let is_allowed = |byte: u8| matches!(byte, b'a'..=b'z' | b'0'..=b'9' | b'-' | b'_');
    name.len() <= 64
        && name.starts_with(|c: char| c.is_ascii_lowercase())
        && name.bytes().all(is_allowed)
}
