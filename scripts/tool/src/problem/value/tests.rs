use super::Value;

#[test]
fn every_spelling_of_a_key_gives_the_same_value() {
    for text in [
        "[a.b]\nc = [\"x\", 'y']",
        "[a] # note\nb.c = ['x', 'y']\n",
        "a = { d = [1, [2]], b = { \"c\" = [\"\"\"x\"\"\", 'y'] } }",
        "[z]\ns = \"[a.b] \\\" # c\"\n[ a . b ]\nc = [\n  \"x\", # first\n  \"y\",\n]",
    ] {
        assert_eq!(Value::from_toml(text).unwrap().texts(&["a", "b", "c"]), ["x", "y"], "{text}");
    }
}

#[test]
fn a_list_of_tables_is_the_same_in_each_form() {
    let json = Value::from_json(r#"{"a": [{"b": true}, {"b": "x", "c": {"d": -1.5e3}}]}"#);
    for text in [
        "[[a]]\nb = true # note\n[[a]]\nb = 'x'\n[a.c]\nd = -1.5e3",
        "a = [{ b = true }, { b = 'x', c.d = -1.5e3 }]",
    ] {
        assert_eq!(Value::from_toml(text).ok(), json, "{text}");
    }
    let json = json.unwrap();
    assert_eq!(json.list(&["a"]).unwrap()[1].get(&["c", "d"]), Some("-1.5e3"));
}

#[test]
fn strings_and_dates_read_as_the_standard_says() {
    for (text, value) in [
        ("d = 1979-05-27 07:32:00+09:00\na = 'x'", "x"),
        ("a = \"\"\"say \"x\"\"\"\"", "say \"x\""),
        ("a = '''x'''''", "x''"),
        ("a = \"\"\"\n2021\"\"\"", "2021"),
        ("a = \"\"\"20\\ \n  21\"\"\"", "2021"),
        (r#"a = "\u0032\t\U0000AC00\U0001F600\\""#, "2\t가😀\\"),
        (r"a = '\n'", r"\n"),
    ] {
        assert_eq!(Value::from_toml(text).unwrap().get(&["a"]), Some(value), "{text}");
    }
}

#[test]
fn an_error_gives_its_line() {
    let (deep, dotted) = (format!("a = {}", "[".repeat(100_000)), "a.".repeat(100_000) + "a = 1");
    for (text, line) in [
        ("[a", 1),
        ("a = 1\nb\n\nc = 2", 2),
        ("\n\na = \"x\nb = 1", 3),
        ("a = 1\na = 2", 2),
        ("a = 1\na.b = 2", 2),
        ("\nname = unquoted", 2),
        ("version = 0.1.0", 1),
        ("a = null", 1),
        ("a = 1 b = 2", 1),
        ("a = [1 2]", 1),
        ("a = { b = 1 c = 2 }", 1),
        (&deep, 1),
        (&dotted, 1),
    ] {
        assert_eq!(Value::from_toml(text).unwrap_err(), line);
    }
}

#[test]
fn what_is_not_json_is_refused() {
    assert!(Value::from_json(r#" {"a": [1, null, {}], "b": "", "c": []} "#).is_some());
    let deep = "[".repeat(100_000);
    for text in [
        r#"{"a":1 "b":2}"#,
        r#"{"a":1,}"#,
        r#"{"a"."b":1}"#,
        "{a:1}",
        "[1 2]",
        "[1,]",
        "['a']",
        "[yes]",
        "[# note\n1]",
        &deep,
    ] {
        assert_eq!(Value::from_json(text), None, "{text:.20}");
    }
}
