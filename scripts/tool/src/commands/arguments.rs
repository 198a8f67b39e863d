//! Splits a command line into options and operands.

use std::str::FromStr;

#[derive(Default)]
pub struct Arguments {
    pub operands: Vec<String>,
    options: Vec<(String, String)>,
}

impl Arguments {
    /// Each of `known` is `--flag`, or `--option=` if it takes a value.
    pub fn parse(words: Vec<String>, known: &[&str]) -> Result<Arguments, String> {
        let mut parsed = Arguments::default();
        let mut words = words.into_iter();
        while let Some(word) = words.next() {
            let name = word.split('=').next().unwrap_or_default().to_string();
            if word == "--" {
                parsed.operands.extend(words.by_ref());
            } else if !word.starts_with('-') {
                parsed.operands.push(word);
            } else if known.contains(&word.as_str()) && word == name {
                parsed.options.push((name, String::new()));
            } else if known.contains(&format!("{name}=").as_str()) {
                let value = word.get(name.len() + 1..).map(String::from).or_else(|| words.next());
                let value = value.ok_or(format!("{name} needs a value"))?;
                parsed.options.push((name, value));
            } else {
                return Err(format!("unknown option {word}"));
            }
        }
        Ok(parsed)
    }

    pub fn has(&self, name: &str) -> bool {
        self.value(name).is_some()
    }

    pub fn value(&self, name: &str) -> Option<&str> {
        let option = self.options.iter().rfind(|option| option.0 == name);
        option.map(|option| option.1.as_str())
    }

    /// `wanted` says what the value must be.
    pub fn parsed<T: FromStr>(&self, name: &str, wanted: &str) -> Result<Option<T>, String> {
        let parse = |value: &str| {
            value.parse().map_err(|_| format!("{name} takes {wanted}, not `{value}`"))
        };
        self.value(name).map(parse).transpose()
    }
}
