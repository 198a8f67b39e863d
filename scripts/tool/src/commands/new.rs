//! `scripts/new.sh`

use super::{Arguments, Command};
use crate::error::{about, shown, Result};
use crate::problem::workspace::Workspace;
use crate::report;
use std::path::Path;
use std::{fs, io, process};

pub const COMMAND: Command = Command {
    name: "new",
    help: "\
usage: scripts/new.sh NAME | NUMBER | URL

Makes problems/NAME from a template, and an empty samples/NAME. It never overwrites.

  scripts/new.sh 1000                                     makes boj-1000
  scripts/new.sh https://www.acmicpc.net/problem/1000     makes boj-1000
  scripts/new.sh https://level.goorm.io/exam/1/a-b/quiz/1 makes goorm-a-b
  scripts/new.sh my-problem                               makes my-problem
",
    options: &[],
    run,
};

/// The workspace's other crates, the crates and folders of Rust and cargo, the
/// keywords, and the names that Windows cannot give a file.
const RESERVED: &str =
    "shared tool harness bench stress std core alloc test proc_macro build deps \
    examples incremental abstract as async await become box break const continue crate do dyn \
    else enum extern false final fn for gen if impl in let loop macro match mod move mut override \
    priv pub ref return self static struct super trait true try type typeof unsafe unsized use \
    virtual where while yield con prn aux nul";

fn run(workspace: &Workspace, arguments: &Arguments) -> Result<bool> {
    let [wanted] = &arguments.operands[..] else {
        return Err(COMMAND.misuse("give one name, number or URL"));
    };
    let (name, link) = identify(wanted.trim())?;
    let same_crate =
        |other: &&String| other.replace('_', "-").eq_ignore_ascii_case(&name.replace('_', "-"));
    if let Some(other) = workspace.names()?.iter().find(same_crate) {
        return Err(format!("problems/{other} already exists").into());
    }
    let problem = workspace.paths(&name);
    let folder = workspace.root.join(&problem.folder);
    // A half-made folder under `problems` would break every cargo command.
    let draft = workspace.root.join(format!(".new-{}", process::id()));
    let templates = [workspace.template("manifest.toml")?, workspace.template("main.rs")?];
    let made = fill(&draft, templates, &name, link).and_then(|()| fs::rename(&draft, &folder));
    let _ = fs::remove_dir_all(&draft);
    made.map_err(about(&folder))?;
    fs::create_dir_all(&problem.samples).map_err(about(&problem.samples))?;

    let mut cargo = process::Command::new("cargo");
    cargo.args(["update", "--workspace", "--offline"]).current_dir(&workspace.root);
    if !cargo.output().is_ok_and(|output| output.status.success()) {
        report::complain("warning: Cargo.lock is not updated; `cargo check` tells why");
    }
    report::line(&format!("made {}", shown(&folder.join("src/main.rs"))));
    report::line(&format!("next: scripts/sample.sh {name}, then scripts/check.sh {name} --copy"));
    Ok(true)
}

fn fill(
    folder: &Path,
    [manifest, main]: [String; 2],
    name: &str,
    link: Option<String>,
) -> io::Result<()> {
    let title = link.map_or(name.to_string(), |link| format!("{name}\n//! <{link}>"));
    fs::create_dir_all(folder.join("src"))?;
    fs::write(folder.join("Cargo.toml"), manifest.replace("NAME", name))?;
    fs::write(folder.join("src/main.rs"), main.replace("TITLE", &title))
}

/// The problem's name, and its link if that is known.
fn identify(wanted: &str) -> Result<(String, Option<String>), String> {
    let is_number =
        |text: &str| text.bytes().all(|byte| byte.is_ascii_digit()) && text.contains(|c| c != '0');
    let address = wanted.split(['?', '#']).next().unwrap_or_default();
    let address = address.trim_start_matches("https://").trim_start_matches("http://");
    let parts: Vec<&str> =
        address.trim_start_matches("www.").trim_end_matches('/').split('/').collect();
    let boj = |number: &str| {
        let number = number.trim_start_matches('0');
        (format!("boj-{number}"), Some(format!("https://www.acmicpc.net/problem/{number}")))
    };
    let (name, link) = match parts[..] {
        ["acmicpc.net", "problem" | "submit", number] | ["boj.kr", number] if is_number(number) => {
            boj(number)
        }
        [host, "exam", number, ref rest @ ..]
            if host.ends_with(".goorm.io") && is_number(number) =>
        {
            // A Korean title is of no use in a crate's name.
            let title = rest.first().map(|title| format!("goorm-{}", title.to_lowercase()));
            let name = title.filter(|name| is_safe(name)).unwrap_or(format!("goorm-{number}"));
            let is_plain = !address
                .contains(|c: char| c.is_control() || c.is_whitespace() || "<>".contains(c));
            (name, is_plain.then(|| format!("https://{address}")))
        }
        _ if wanted.contains("://") => {
            return Err(format!("`{wanted}` is no BOJ or goorm problem: give a name instead"))
        }
        _ => match wanted.strip_prefix("boj-").unwrap_or(wanted) {
            number if is_number(number) => boj(number),
            _ => (wanted.to_string(), None),
        },
    };
    if !is_safe(&name) {
        return Err(format!(
            "`{name}` is not a safe crate name: use at most 64 of a-z, 0-9, - and _, and start with a letter"
        ));
    }
    if RESERVED.split(' ').any(|word| word == name.replace('-', "_")) {
        return Err(format!("`{name}` is reserved: try a prefix, as in my-{name}"));
    }
    Ok((name, link))
}

fn is_safe(name: &str) -> bool {
    let is_allowed = |byte: u8| matches!(byte, b'a'..=b'z' | b'0'..=b'9' | b'-' | b'_');
    name.len() <= 64
        && name.starts_with(|c: char| c.is_ascii_lowercase())
        && name.bytes().all(is_allowed)
}

#[cfg(test)]
mod tests {
    use super::identify;

    #[test]
    fn numbers_and_links_become_names() {
        for (wanted, name) in [
            ("1000", "boj-1000"),
            ("boj-1000", "boj-1000"),
            ("https://www.acmicpc.net/problem/1000/?a=b#c", "boj-1000"),
            ("boj.kr/1000", "boj-1000"),
            ("https://level.goorm.io/exam/195692/GameJam/quiz/1", "goorm-gamejam"),
            ("https://level.goorm.io/exam/43218/%EC%8A%A4%ED%83%9D/quiz/1", "goorm-43218"),
            ("https://level.goorm.io/exam/43218/스택/quiz/1", "goorm-43218"),
            ("two_sum-2", "two_sum-2"),
        ] {
            assert_eq!(identify(wanted).unwrap().0, name);
        }
    }

    #[test]
    fn a_link_cannot_break_out_of_its_comment() {
        let (_, link) = identify("https://level.goorm.io/exam/1/a/quiz\nfn main() {}").unwrap();
        assert_eq!(link, None);
    }

    #[test]
    fn unsafe_names_are_refused() {
        let long = "a".repeat(65);
        for wanted in [
            "",
            "0",
            "../x",
            "a b",
            "a/b",
            "1a",
            "A",
            "문제",
            "a\"",
            "shared",
            "test",
            "fn",
            &long,
            "https://example.com/1",
        ] {
            assert!(identify(wanted).is_err(), "{wanted}");
        }
    }
}
