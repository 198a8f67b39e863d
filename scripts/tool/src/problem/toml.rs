//! Enough TOML for a Cargo manifest: every value, under its full dotted key.

#[derive(Debug, Default)]
pub struct Toml {
    /// An array gives one entry for each element. Other values keep their text.
    /// The tables of a `[[name]]` are `name.0`, `name.1` and so on.
    entries: Vec<(Vec<String>, String)>,
    arrays: Vec<Vec<String>>,
}

impl Toml {
    /// The error is the number of the line that cannot be read.
    pub fn parse(text: &str) -> Result<Toml, usize> {
        let (rest, toml) = (text, Toml::default());
        let mut parser = Parser { rest, toml };
        match parser.document() {
            Some(()) => Ok(parser.toml),
            None => Err(text[..text.len() - parser.rest.len()].split('\n').count()),
        }
    }

    /// The entries whose keys start with `prefix`, with the rest of each key.
    pub fn under(&self, prefix: &[&str]) -> Vec<(Vec<&str>, &str)> {
        let mut found = Vec::new();
        for (key, value) in &self.entries {
            let key: Vec<&str> = key.iter().map(String::as_str).collect();
            if key.starts_with(prefix) {
                found.push((key[prefix.len()..].to_vec(), value.as_str()));
            }
        }
        found
    }

    /// Whether there is an array at `key`, even an empty one.
    pub fn has(&self, key: &[&str]) -> bool {
        self.arrays.iter().any(|array| array == key)
    }

    pub fn get(&self, key: &[&str]) -> Option<&str> {
        let mut entries = self.under(key).into_iter();
        Some(entries.find(|(rest, _)| rest.is_empty())?.1)
    }
}

struct Parser<'a> {
    rest: &'a str,
    toml: Toml,
}

impl Parser<'_> {
    fn skip_blanks(&mut self) {
        self.rest = self.rest.trim_start();
        while self.rest.starts_with('#') {
            self.rest = self.rest.trim_start_matches(|c| c != '\n').trim_start();
        }
    }

    fn eat(&mut self, text: &str) -> bool {
        self.skip_blanks();
        let rest = self.rest.strip_prefix(text);
        self.rest = rest.unwrap_or(self.rest);
        rest.is_some()
    }

    fn document(&mut self) -> Option<()> {
        let mut table = Vec::new();
        loop {
            if let Some((_, close)) =
                [("[[", "]]"), ("[", "]")].into_iter().find(|(open, _)| self.eat(open))
            {
                table = self.key(&[])?;
                if !self.eat(close) {
                    return None;
                }
                if close == "]]" {
                    let index = self.toml.arrays.iter().filter(|&key| *key == table).count();
                    self.toml.arrays.push(table.clone());
                    table.push(index.to_string());
                }
            } else if self.rest.is_empty() {
                return Some(());
            } else {
                self.pair(&table)?;
            }
        }
    }

    fn key(&mut self, table: &[String]) -> Option<Vec<String>> {
        let mut key = table.to_vec();
        key.push(self.scalar("_-")?);
        while self.eat(".") {
            key.push(self.scalar("_-")?);
        }
        Some(key)
    }

    fn pair(&mut self, table: &[String]) -> Option<()> {
        let start = self.rest;
        match self.key(table) {
            Some(key) if self.eat("=") => self.value(&key, 0),
            _ => {
                self.rest = start;
                None
            }
        }
    }

    fn value(&mut self, key: &[String], depth: usize) -> Option<()> {
        if key.len() + depth >= 64 {
            return None;
        }
        if self.eat("[") {
            self.toml.arrays.push(key.to_vec());
            while !self.eat("]") {
                self.value(key, depth + 1)?;
                self.eat(",");
            }
        } else if self.eat("{") {
            while !self.eat("}") {
                self.pair(key)?;
                self.eat(",");
            }
        } else {
            let value = self.scalar("_-+.:")?;
            // A space may stand between a date and its time.
            if value.len() == 10 && self.rest.starts_with(' ') && self.rest.get(3..4) == Some(":") {
                self.scalar("-+.:");
            }
            self.toml.entries.push((key.to_vec(), value));
        }
        Some(())
    }

    /// A string, or a bare run of letters, digits and `others`.
    fn scalar(&mut self, others: &str) -> Option<String> {
        let Some(quote) = ["\"\"\"", "'''", "\"", "'"].into_iter().find(|quote| self.eat(quote))
        else {
            let rest = self
                .rest
                .trim_start_matches(|c: char| c.is_ascii_alphanumeric() || others.contains(c));
            let bare = &self.rest[..self.rest.len() - rest.len()];
            self.rest = rest;
            return (!bare.is_empty()).then(|| bare.to_string());
        };
        let is_long = quote.len() == 3;
        let mut rest = self.rest;
        if is_long {
            rest = rest.strip_prefix('\n').unwrap_or(rest);
        }
        let mut text = String::new();
        // Of four or five quotes in a row, the last three end the string.
        while !rest.starts_with(quote) || is_long && rest[1..].starts_with(quote) {
            let c = rest.chars().next().filter(|&c| is_long || c != '\n')?;
            rest = &rest[c.len_utf8()..];
            match c {
                '\\' if quote.starts_with('"') => rest = unescape(rest, &mut text)?,
                _ => text.push(c),
            }
        }
        self.rest = &rest[quote.len()..];
        Some(text)
    }
}

/// Adds what the escape at the start of `rest` means to `text`, and gives what follows it.
fn unescape<'a>(rest: &'a str, text: &mut String) -> Option<&'a str> {
    let digits = match rest.chars().next()? {
        ' ' | '\t' | '\n' => return Some(rest.trim_start()),
        'x' => 2,
        'u' => 4,
        'U' => 8,
        c => {
            text.push(char::from(b"\x08\t\n\x0c\r\x1b\"\\"["btnfre\"\\".find(c)?]));
            return Some(&rest[1..]);
        }
    };
    text.push(char::from_u32(u32::from_str_radix(rest.get(1..=digits)?, 16).ok()?)?);
    Some(&rest[1 + digits..])
}

#[cfg(test)]
mod tests {
    use super::Toml;

    #[test]
    fn every_spelling_of_a_key_gives_the_same_value() {
        for text in [
            "[a.b]\nc = \"x\"",
            "[a] # note\nb.c = 'x'\n",
            "a = { d = [1, [2]], b = { \"c\" = \"\"\"x\"\"\" } }",
            "[z]\ns = \"[a.b] \\\" # c\"\n[ a . b ]\nc = [\n  \"x\", # first\n  \"y\",\n]",
        ] {
            assert_eq!(Toml::parse(text).unwrap().get(&["a", "b", "c"]), Some("x"), "{text}");
        }
    }

    #[test]
    fn strings_and_dates_read_as_the_standard_says() {
        for (text, value) in [
            ("d = 1979-05-27 07:32:00+09:00\na = 'x'", "x"),
            ("a = \"\"\"say \"x\"\"\"\"", "say \"x\""),
            ("a = '''x'''''", "x''"),
            ("a = \"\"\"\n2021\"\"\"", "2021"),
            ("a = \"\"\"20\\ \n  21\"\"\"", "2021"),
            (r#"a = "\u0032\t\U0000AC00\\""#, "2\t가\\"),
            (r"a = '\n'", r"\n"),
        ] {
            assert_eq!(Toml::parse(text).unwrap().get(&["a"]), Some(value), "{text}");
        }
    }

    #[test]
    fn an_error_gives_its_line() {
        let deep = format!("a = {}", "[".repeat(100_000));
        for (text, line) in
            [("[a", 1), ("a = 1\nb\n\nc = 2", 2), ("\n\na = \"x\nb = 1", 3), (&deep, 1)]
        {
            assert_eq!(Toml::parse(text).unwrap_err(), line);
        }
    }
}
