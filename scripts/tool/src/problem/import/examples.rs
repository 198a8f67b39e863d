//! Reads the block of examples that a goorm page gives when it is copied.
//!
//! After a legend, each example is `예시 N`, `입력`, some lines, `출력` and some lines.
//! A line that starts with `⋇` ends the block.

use super::ImportError;
use crate::problem::samples::Case;

pub fn read(text: &str) -> Result<Vec<Case>, ImportError> {
    let lines: Vec<&str> = text.lines().collect();
    let mut starts: Vec<usize> =
        (0..lines.len()).filter(|&at| number(lines[at]).is_some()).collect();
    let first = *starts.first().ok_or(ImportError::NoExamples)?;
    let last_line = (first..lines.len()).find(|&at| lines[at].trim().starts_with(['⋇', '※']));
    let end = last_line.unwrap_or(lines.len());
    let before = starts.partition_point(|&start| start < end);
    if starts.drain(before..).any(|start| number(lines[start]) == Some(before + 1)) {
        return Err(ImportError::EarlyEnd { number: before + 1 });
    }
    starts.push(end);
    let mut cases = Vec::new();
    for (range, wanted) in starts.windows(2).zip(1..) {
        let case = example(&lines[range[0] + 1..range[1]]);
        match case {
            Some(case) if number(lines[range[0]]) == Some(wanted) => cases.push(case),
            _ => return Err(ImportError::BadExample { number: wanted }),
        }
    }
    Ok(cases)
}

/// The N of a line `예시 N`.
fn number(line: &str) -> Option<usize> {
    line.trim().strip_prefix("예시")?.trim().parse().ok()
}

/// `None` also where a second `출력` leaves it open which lines are the input.
fn example(lines: &[&str]) -> Option<Case> {
    let start = lines.iter().position(|line| !line.trim().is_empty())?;
    let sides: Vec<&[&str]> = lines[start + 1..].split(|line| line.trim() == "출력").collect();
    let ("입력", [input, output]) = (lines[start].trim(), &sides[..]) else { return None };
    let [input, output] = [input, output].map(|side| side.join("\n"));
    if output.trim().is_empty() {
        return None;
    }
    Some(Case::new(input.trim_end_matches('\n'), output.trim_end_matches('\n')))
}
