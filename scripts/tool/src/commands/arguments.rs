//! Splits a command line into options and operands.

use crate::error::{Error, Result};
use crate::report::help::{self, UsageError, ValueKind};
use std::ffi::OsString;
use std::str::FromStr;

/// An option that a command takes.
#[derive(Clone, Copy)]
pub enum OptionSpec {
    Flag(&'static str),
    WithValue(&'static str),
}

/// An option on the command line.
struct GivenOption {
    name: &'static str,
    value: Option<String>,
}

pub struct Arguments {
    pub operands: Vec<String>,
    options: Vec<GivenOption>,
    help: &'static str,
}

impl OptionSpec {
    fn name(self) -> &'static str {
        match self {
            OptionSpec::Flag(name) | OptionSpec::WithValue(name) => name,
        }
    }
}

impl Arguments {
    pub fn parse(words: &[OsString], specs: &[OptionSpec], help: &'static str) -> Result<Self> {
        let mut parsed = Arguments { operands: Vec::new(), options: Vec::new(), help };
        let words: Option<Vec<&str>> = words.iter().map(|word| word.to_str()).collect();
        let mut words = words.ok_or_else(|| parsed.error(UsageError::NotUtf8))?.into_iter();
        while let Some(word) = words.next() {
            if word == "--" {
                parsed.operands.extend(words.by_ref().map(String::from));
            } else if word.starts_with('-') {
                let option = parsed.option(word, &mut words, specs)?;
                parsed.options.push(option);
            } else {
                parsed.operands.push(word.into());
            }
        }
        Ok(parsed)
    }

    /// Reads `word` as an option. Its value follows an `=`, or is the next of the `later` words.
    fn option<'a>(
        &self,
        word: &'a str,
        later: &mut impl Iterator<Item = &'a str>,
        specs: &[OptionSpec],
    ) -> Result<GivenOption> {
        let (name, joined) = word.split_once('=').map_or((word, None), |(a, b)| (a, Some(b)));
        match specs.iter().find(|spec| spec.name() == name) {
            _ if self.has(name) => Err(self.error(UsageError::Twice(name))),
            Some(OptionSpec::Flag(name)) if joined.is_none() => {
                Ok(GivenOption { name, value: None })
            }
            Some(OptionSpec::WithValue(name)) => match joined.or_else(|| later.next()) {
                Some(value) => Ok(GivenOption { name, value: Some(value.into()) }),
                None => Err(self.error(UsageError::NoValue(name))),
            },
            _ => Err(self.error(UsageError::UnknownOption(word))),
        }
    }

    pub fn error(&self, error: UsageError) -> Error {
        help::usage_error(error, self.help)
    }

    pub fn has(&self, name: &str) -> bool {
        self.options.iter().any(|option| option.name == name)
    }

    pub fn value(&self, name: &str) -> Option<&str> {
        self.options.iter().find(|option| option.name == name)?.value.as_deref()
    }

    /// `wanted` is what an error says that the option takes.
    pub fn parsed<T: FromStr>(&self, option: &str, wanted: ValueKind) -> Result<Option<T>> {
        let Some(value) = self.value(option) else { return Ok(None) };
        let bad_value = |_| self.error(UsageError::BadValue { option, value, wanted });
        value.parse().map(Some).map_err(bad_value)
    }

    /// Fails if more than one of `names` is given.
    pub fn at_most_one_of(&self, names: &[&str]) -> Result<()> {
        match Vec::from_iter(names.iter().filter(|name| self.has(name)))[..] {
            [one, other, ..] => Err(self.error(UsageError::Together(one, other))),
            _ => Ok(()),
        }
    }

    /// The options, as words of a command line.
    pub fn option_words(&self) -> impl Iterator<Item = String> + '_ {
        self.options.iter().map(|GivenOption { name, value }| match value {
            Some(value) => format!("{name}={value}"),
            None => name.to_string(),
        })
    }
}
