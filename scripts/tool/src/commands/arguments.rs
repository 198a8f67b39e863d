//! Splits a command line into options and operands.

use crate::error::{Error, Result};
use crate::report::help::{self, UsageError};
use std::ffi::OsString;
use std::str::FromStr;

pub struct Arguments {
    pub operands: Vec<String>,
    /// Each with its value, if it takes one.
    options: Vec<(String, Option<String>)>,
    help: &'static str,
}

impl Arguments {
    /// Each of `known` is `--flag`, or `--option=` if it takes a value.
    pub fn parse(words: &[OsString], known: &[&str], help: &'static str) -> Result<Arguments> {
        let mut parsed = Arguments { operands: Vec::new(), options: Vec::new(), help };
        let words: Option<Vec<&str>> = words.iter().map(|word| word.to_str()).collect();
        let mut words = words.ok_or_else(|| parsed.misuse(UsageError::NotUtf8))?.into_iter();
        while let Some(word) = words.next() {
            let (name, value) = word.split_once('=').map_or((word, None), |it| (it.0, Some(it.1)));
            if word == "--" {
                parsed.operands.extend(words.by_ref().map(String::from));
            } else if !word.starts_with('-') {
                parsed.operands.push(word.into());
            } else if known.contains(&name) && value.is_none() {
                parsed.options.push((name.into(), None));
            } else if known.contains(&format!("{name}=").as_str()) {
                let value = value.or_else(|| words.next());
                let value = value.ok_or_else(|| parsed.misuse(UsageError::NoValue(name)))?;
                parsed.options.push((name.into(), Some(value.into())));
            } else {
                return Err(parsed.misuse(UsageError::UnknownOption(word)));
            }
        }
        Ok(parsed)
    }

    pub fn misuse(&self, misuse: UsageError) -> Error {
        help::misuse(misuse, self.help)
    }

    pub fn has(&self, name: &str) -> bool {
        self.options.iter().any(|option| option.0 == name)
    }

    pub fn value(&self, name: &str) -> Option<&str> {
        self.options.iter().rfind(|option| option.0 == name)?.1.as_deref()
    }

    pub fn parsed<T: FromStr>(&self, name: &str) -> Result<Option<T>> {
        let Some(value) = self.value(name) else { return Ok(None) };
        value.parse().map(Some).map_err(|_| self.misuse(UsageError::BadValue(name, value)))
    }

    /// Fails if more than one of `names` is given.
    pub fn at_most_one_of(&self, names: &[&str]) -> Result<()> {
        match Vec::from_iter(names.iter().filter(|name| self.has(name)))[..] {
            [one, other, ..] => Err(self.misuse(UsageError::Together(one, other))),
            _ => Ok(()),
        }
    }

    /// The options, as words of a command line.
    pub fn option_words(&self) -> impl Iterator<Item = String> + '_ {
        self.options.iter().map(|(name, value)| match value {
            Some(value) => format!("{name}={value}"),
            None => name.clone(),
        })
    }
}
