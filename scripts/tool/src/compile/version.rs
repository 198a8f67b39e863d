//! Versions and editions of Rust.

/// The 73 of `1.73` or `rustc 1.73.0`.
pub fn minor(version: &str) -> Option<u32> {
    version.split('.').nth(1)?.parse().ok()
}

/// The first release that has `edition`.
pub fn first_with(edition: &str) -> u32 {
    match edition {
        "2015" => 0,
        "2018" => 31,
        "2021" => 56,
        _ => 85,
    }
}
