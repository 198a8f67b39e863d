//! A problem as its judge describes it, wherever that came from.

use crate::problem::header::{Header, ProblemKind};
use crate::problem::samples::Case;

#[derive(Default)]
pub struct Description {
    /// The problem's name, as the module `name` has made or approved it.
    pub name: String,
    pub title: Option<String>,
    pub link: Option<String>,
    pub header: Header,
    pub remarks: Vec<Remark>,
    pub samples: Vec<Case>,
    /// Whether its source may have dropped the blanks at line ends.
    pub is_trimmed: bool,
}

/// What a user should know once, and no command acts on.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Remark {
    PartialScore,
    NamedFiles,
    UnreadTolerance,
    /// A language that the judge does not take.
    Barred(&'static str),
}

/// Why some text is not taken for a problem.
#[derive(Debug, PartialEq)]
pub enum ImportError {
    UnknownLink,
    UnsafeName,
    ReservedName(String),
    NoPage,
    WebArchive,
    NotUtf8,
    UnknownEncoding(String),
    CutShort,
    BadLimit(String),
    HalfSample { number: usize },
    UnknownEntity(String),
    NotHttp,
    NotPost,
    NotFromExtension,
    NotJson,
    NoLength,
    TooLarge,
    TooSlow,
    BadField(&'static str),
    NoExamples,
    BadExample { number: usize },
    EarlyEnd { number: usize },
}

impl Description {
    /// Whether its samples only illustrate it, and are no cases.
    pub fn has_transcripts(&self) -> bool {
        self.header.kinds.iter().any(|&kind| kind != ProblemKind::SpecialJudge)
    }

    /// In quotes and on one line, a title is neither code nor a limit.
    pub fn quoted_title(&self) -> String {
        // This leaves out what rustc refuses in a comment: a lone CR, and changes of direction.
        let shows = |c: char| "\"'\\".contains(c) || c.escape_debug().len() == 1;
        let title = self.title.as_ref().unwrap_or(&self.name).chars().take(200);
        let title: String = title.map(|c| if shows(c) { c } else { ' ' }).collect();
        format!("\"{}\"", Vec::from_iter(title.split_whitespace()).join(" "))
    }

    /// The comment at the top of its solution.
    pub fn comment(&self) -> String {
        let mut lines = vec![self.quoted_title()];
        if let Some(link) = self.link.as_ref().filter(|link| is_plain(link)) {
            lines.push(format!("<{link}>"));
        }
        lines.push(String::new());
        lines.extend(self.header.lines());
        if self.header.time.is_none() || self.header.memory.is_none() {
            lines.push("Paste the judge's limits here.".into());
        }
        let lines = lines.iter().map(|line| format!("//! {line}").trim_end().to_string());
        Vec::from_iter(lines).join("\n")
    }
}

fn is_plain(link: &str) -> bool {
    let is_odd = |c: char| c.is_whitespace() || "<>\0".contains(c) || c.escape_debug().len() > 2;
    link.starts_with("http") && link.len() < 500 && !link.contains(is_odd)
}
