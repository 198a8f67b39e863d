//! Reads the panic of a build with overflow checks. The judge's build only wraps.

pub struct Overflow {
    /// `None` if it is in std, and there is no backtrace.
    pub place: Option<String>,
    /// Such as `attempt to add with overflow`.
    pub message: String,
}

impl Overflow {
    pub fn in_stderr(stderr: &str) -> Option<Overflow> {
        let is_message = |at: &usize| {
            stderr[*at..].lines().next().is_some_and(|it| it.contains("with overflow"))
        };
        let start = stderr.match_indices("attempt to ").map(|it| it.0).find(is_message)?;
        let message = stderr[start..].split(['\n', '\'']).next()?.to_string();
        let panic = &stderr[stderr[..start].rfind("panicked at").unwrap_or(start)..];
        let ends = panic.lines().filter_map(|line| line.split(' ').next_back());
        let is_own = |end: &&str| {
            end.contains(".rs:") && !end.starts_with('/') && !end.starts_with("library/")
        };
        let place = ends.map(|end| end.trim_end_matches(':').trim_start_matches("./")).find(is_own);
        Some(Overflow { place: place.map(String::from), message })
    }
}
