//! Enough TOML for a manifest, and enough JSON for a request. One reader takes both.

use std::collections::BTreeMap;

/// Reading and dropping a value both recurse.
const MAX_DEPTH: usize = 32;

#[derive(Debug, PartialEq)]
pub enum Value {
    /// Also what is not there.
    Null,
    /// A number, a truth value or a date, as it is written.
    Bare(String),
    Text(String),
    List(Vec<Value>),
    Table(BTreeMap<String, Value>),
}

impl Value {
    /// The error is the number of the line that cannot be read.
    pub fn from_toml(text: &str) -> Result<Value, usize> {
        let mut reader = Reader { rest: text, syntax: Syntax::Toml };
        let document = reader.document();
        document.ok_or_else(|| text[..text.len() - reader.rest.len()].split('\n').count())
    }

    pub fn from_json(text: &str) -> Option<Value> {
        let mut reader = Reader { rest: text, syntax: Syntax::Json };
        reader.value(0).filter(|_| reader.rest.trim().is_empty())
    }

    pub fn at(&self, keys: &[&str]) -> &Value {
        keys.iter().fold(self, |value, &key| match value {
            Value::Table(fields) => fields.get(key).unwrap_or(&Value::Null),
            _ => &Value::Null,
        })
    }

    /// The text at `keys`, with or without quotes.
    pub fn get(&self, keys: &[&str]) -> Option<&str> {
        let (Value::Bare(text) | Value::Text(text)) = self.at(keys) else { return None };
        Some(text)
    }

    pub fn list(&self, keys: &[&str]) -> Option<&[Value]> {
        let Value::List(items) = self.at(keys) else { return None };
        Some(items)
    }

    /// The texts of the list at `keys`.
    pub fn texts(&self, keys: &[&str]) -> Vec<String> {
        let items = self.list(keys).unwrap_or_default().iter();
        items.filter_map(|item| item.get(&[])).map(String::from).collect()
    }

    /// The keys and the values of the table under `key`.
    pub fn fields(&self, key: &str) -> Vec<(&String, &Value)> {
        let Value::Table(fields) = self.at(&[key]) else { return Vec::new() };
        fields.iter().collect()
    }

    /// Makes the tables on the way to `keys`. Of a list of tables, the last is meant.
    fn place(&mut self, keys: &[String]) -> Option<&mut Value> {
        let Some((key, rest)) = keys.split_first() else { return Some(self) };
        if *self == Value::Null {
            *self = Value::Table(BTreeMap::new());
        }
        match self {
            Value::Table(fields) => fields.entry(key.clone()).or_insert(Value::Null).place(rest),
            Value::List(tables) => tables.last_mut()?.place(keys),
            _ => None,
        }
    }
}

#[derive(Clone, Copy, PartialEq)]
enum Syntax {
    Toml,
    Json,
}

struct Reader<'a> {
    rest: &'a str,
    syntax: Syntax,
}

impl Reader<'_> {
    /// Skips blanks and comments, and then `text` if it is next.
    fn eat(&mut self, text: &str) -> bool {
        self.rest = self.rest.trim_start();
        while self.syntax == Syntax::Toml && self.rest.starts_with('#') {
            self.rest = self.rest.trim_start_matches(|c| c != '\n').trim_start();
        }
        let rest = self.rest.strip_prefix(text);
        self.rest = rest.unwrap_or(self.rest);
        rest.is_some()
    }

    fn document(&mut self) -> Option<Value> {
        let mut root = Value::Null;
        let mut table = Vec::new();
        loop {
            if self.eat("[[") {
                table = self.keys("]]")?;
                match root.place(&table)? {
                    Value::List(tables) => tables.push(Value::Null),
                    place => *place = Value::List(vec![Value::Null]),
                }
            } else if self.eat("[") {
                table = self.keys("]")?;
            } else if self.rest.is_empty() {
                return Some(root);
            } else {
                self.field(root.place(&table)?, 0)?;
            }
            let after = self.rest.trim_start_matches([' ', '\t']);
            if !after.is_empty() && !after.starts_with(['\n', '\r', '#']) {
                return None;
            }
        }
    }

    /// Keys with dots between them, and the `end` after them. A failure leaves it where it was.
    fn keys(&mut self, end: &str) -> Option<Vec<String>> {
        let start = self.rest;
        let mut keys = vec![self.scalar("_-")?];
        while keys.len() < MAX_DEPTH && self.eat(".") {
            keys.push(self.scalar("_-")?);
        }
        if !self.eat(end) {
            self.rest = start;
            return None;
        }
        Some(keys)
    }

    fn field(&mut self, table: &mut Value, depth: usize) -> Option<()> {
        let keys = match self.syntax {
            Syntax::Toml => self.keys("=")?,
            Syntax::Json => vec![self.scalar("").filter(|_| self.eat(":"))?],
        };
        let place = table.place(&keys).filter(|place| **place == Value::Null)?;
        *place = self.value(depth + 1)?;
        Some(())
    }

    fn value(&mut self, depth: usize) -> Option<Value> {
        if depth >= MAX_DEPTH {
            None
        } else if self.eat("[") {
            let mut items = Vec::new();
            self.members("]", &mut |reader| reader.value(depth + 1).map(|it| items.push(it)))?;
            Some(Value::List(items))
        } else if self.eat("{") {
            let mut table = Value::Null;
            self.members("}", &mut |reader| reader.field(&mut table, depth))?;
            Some(table)
        } else if self.rest.starts_with(['"', '\'']) {
            self.scalar("").map(Value::Text)
        } else {
            self.bare_value()
        }
    }

    /// Reads members with commas between them, up to `end`. TOML allows a comma after the last.
    fn members(
        &mut self,
        end: &str,
        member: &mut dyn FnMut(&mut Self) -> Option<()>,
    ) -> Option<()> {
        let mut may_end = true;
        while !(may_end && self.eat(end)) {
            member(self)?;
            if !self.eat(",") {
                return self.eat(end).then_some(());
            }
            may_end = self.syntax == Syntax::Toml;
        }
        Some(())
    }

    fn bare_value(&mut self) -> Option<Value> {
        let word = self.word("_-+.:")?;
        let unsigned = word.trim_start_matches(['+', '-']);
        let is_numeric = unsigned.starts_with(|c: char| c.is_ascii_digit());
        let is_valid = match (self.syntax, word.as_str()) {
            (_, "true" | "false") => true,
            (Syntax::Json, "null") => return Some(Value::Null),
            (Syntax::Json, _) => is_numeric && word.parse::<f64>().is_ok(),
            (Syntax::Toml, _) => {
                let is_date_or_time = is_numeric && unsigned.contains(['-', ':']);
                let has_radix = ["0x", "0o", "0b"].iter().any(|it| word.starts_with(it));
                is_date_or_time || has_radix || word.replace('_', "").parse::<f64>().is_ok()
            }
        };
        // A space may stand between a date and its time.
        if word.len() == 10 && self.rest.starts_with(' ') && self.rest.get(3..4) == Some(":") {
            self.scalar("-+.:");
        }
        is_valid.then_some(Value::Bare(word))
    }

    /// A string or, in TOML, a `word`.
    fn scalar(&mut self, others: &str) -> Option<String> {
        if self.syntax == Syntax::Json {
            return self.eat("\"").then(|| self.string("\""))?;
        }
        match ["\"\"\"", "'''", "\"", "'"].into_iter().find(|quote| self.eat(quote)) {
            Some(quote) => self.string(quote),
            None => self.word(others),
        }
    }

    /// A run of letters, digits and `others`.
    fn word(&mut self, others: &str) -> Option<String> {
        let is_part = |c: char| c.is_ascii_alphanumeric() || others.contains(c);
        let bare = self.rest.split(|c| !is_part(c)).next().filter(|bare| !bare.is_empty())?;
        self.rest = &self.rest[bare.len()..];
        Some(bare.into())
    }

    /// What follows the opening `quote`.
    fn string(&mut self, quote: &str) -> Option<String> {
        let is_long = quote.len() == 3;
        let mut rest = self.rest.strip_prefix('\n').filter(|_| is_long).unwrap_or(self.rest);
        // An escape may be half of a character.
        let mut units: Vec<u16> = Vec::new();
        // Of four or five quotes in a row, the last three end the string.
        while !rest.starts_with(quote) || is_long && rest[1..].starts_with(quote) {
            let c = rest.chars().next().filter(|&c| is_long || c != '\n')?;
            rest = &rest[c.len_utf8()..];
            match c {
                '\\' if quote.starts_with('"') => rest = unescape(rest, &mut units)?,
                _ => units.extend(&*c.encode_utf16(&mut [0; 2])),
            }
        }
        self.rest = &rest[quote.len()..];
        String::from_utf16(&units).ok()
    }
}

/// Adds what the escape at the start of `rest` means to `units`, and gives what follows it.
fn unescape<'a>(rest: &'a str, units: &mut Vec<u16>) -> Option<&'a str> {
    let digits = match rest.chars().next()? {
        ' ' | '\t' | '\n' => return Some(rest.trim_start()),
        'x' => 2,
        'u' => 4,
        'U' => 8,
        c => {
            units.push(b"\x08\t\n\x0c\r\x1b\"\\/"["btnfre\"\\/".find(c)?].into());
            return Some(&rest[1..]);
        }
    };
    let code = u32::from_str_radix(rest.get(1..=digits)?, 16).ok()?;
    match char::from_u32(code) {
        Some(c) => units.extend(&*c.encode_utf16(&mut [0; 2])),
        None => units.push(code.try_into().ok()?),
    }
    Some(&rest[1 + digits..])
}

#[cfg(test)]
mod tests;
