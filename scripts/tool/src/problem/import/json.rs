//! Enough JSON to read a request.

const MAX_DEPTH: usize = 32;

#[derive(Debug, PartialEq)]
pub enum Json {
    Null,
    Bool(bool),
    Number(f64),
    Text(String),
    List(Vec<Json>),
    Object(Vec<(String, Json)>),
}

impl Json {
    pub fn parse(mut text: &str) -> Option<Json> {
        let json = value(&mut text, 0)?;
        text.trim().is_empty().then_some(json)
    }

    /// `Null` for a field that is not there.
    pub fn get(&self, name: &str) -> &Json {
        let Json::Object(fields) = self else { return &Json::Null };
        fields.iter().find(|field| field.0 == name).map_or(&Json::Null, |field| &field.1)
    }
}

fn eat(rest: &mut &str, word: &str) -> bool {
    *rest = rest.trim_start();
    let Some(after) = rest.strip_prefix(word) else { return false };
    *rest = after;
    true
}

fn value(rest: &mut &str, depth: usize) -> Option<Json> {
    if depth >= MAX_DEPTH {
        return None;
    }
    if eat(rest, "[") {
        return sequence(rest, "]", |rest| value(rest, depth + 1)).map(Json::List);
    } else if eat(rest, "{") {
        let field = |rest: &mut &str| {
            let key = string(rest)?;
            if !eat(rest, ":") {
                return None;
            }
            Some((key, value(rest, depth + 1)?))
        };
        return sequence(rest, "}", field).map(Json::Object);
    } else if rest.starts_with('"') {
        return string(rest).map(Json::Text);
    }
    let (word, after) = rest.split_at(rest.find([',', ']', '}']).unwrap_or(rest.len()));
    *rest = after;
    match word.trim_end() {
        "null" => Some(Json::Null),
        word => word.parse().map(Json::Bool).ok().or_else(|| word.parse().map(Json::Number).ok()),
    }
}

fn sequence<T>(
    rest: &mut &str,
    end: &str,
    read: impl Fn(&mut &str) -> Option<T>,
) -> Option<Vec<T>> {
    let mut all = Vec::new();
    while !eat(rest, end) {
        if !all.is_empty() && !eat(rest, ",") {
            return None;
        }
        all.push(read(rest)?);
    }
    Some(all)
}

fn string(rest: &mut &str) -> Option<String> {
    if !eat(rest, "\"") {
        return None;
    }
    // An escape may be half of a character.
    let (mut units, mut chars): (Vec<u16>, _) = (Vec::new(), rest.chars());
    loop {
        match chars.next()? {
            '"' => break,
            '\\' => units.push(match chars.next()? {
                'u' => (0..4)
                    .try_fold(0, |unit, _| Some(unit << 4 | chars.next()?.to_digit(16)? as u16))?,
                c => b"\"\\/\x08\x0c\n\r\t"["\"\\/bfnrt".find(c)?].into(),
            }),
            c => units.extend(&*c.encode_utf16(&mut [0; 2])),
        }
    }
    *rest = chars.as_str();
    String::from_utf16(&units).ok()
}
