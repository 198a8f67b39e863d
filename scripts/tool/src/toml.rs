//! Enough TOML for a Cargo manifest: every value, under its full dotted key.

#[derive(Debug, Default)]
pub struct Toml {
    /// An array gives one entry for each element. Other values keep their text.
    entries: Vec<(Vec<String>, String)>,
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
                self.eat(close).then_some(())?;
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
        let Some(key) = self.key(table).filter(|_| self.eat("=")) else {
            self.rest = start;
            return None;
        };
        self.value(&key, 0)
    }

    fn value(&mut self, key: &[String], depth: usize) -> Option<()> {
        (key.len() + depth < 64).then_some(())?;
        if self.eat("[") {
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
        let (mut text, mut chars) = (String::new(), self.rest.chars());
        while !chars.as_str().starts_with(quote) {
            text.push(match chars.next()? {
                '\n' if quote.len() == 1 => return None,
                '\\' if quote.starts_with('"') => chars.next()?,
                c => c,
            });
        }
        self.rest = &chars.as_str()[quote.len()..];
        Some(text)
    }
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
            "[z]\ns = \"[a.b] \\\" # c\"\n[[ a . b ]]\nc = [\n  \"x\", # first\n  \"y\",\n]",
        ] {
            assert_eq!(Toml::parse(text).unwrap().get(&["a", "b", "c"]), Some("x"), "{text}");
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
