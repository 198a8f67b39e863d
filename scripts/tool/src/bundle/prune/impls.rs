//! When an `impl` can matter: once its trait and its type are both kept.

use super::mention::Fact;
use super::rules::{self, Need};
use super::survey::{Part, Survey};
use crate::bundle::lexer::Kind;
use crate::bundle::tree::{Text, Tree, Trees};

pub const TYPE_KEYWORDS: [&str; 4] = ["struct", "enum", "union", "trait"];
const PRELUDE: &str = "Box Option Result String Vec AsMut AsRef Clone Copy Default \
    DoubleEndedIterator Drop Eq ExactSizeIterator Extend From FromIterator Into IntoIterator \
    Iterator Ord PartialEq PartialOrd Send Sync ToOwned ToString TryFrom TryInto Unpin";

/// What is known where an `impl` stands.
pub struct Site<'a> {
    /// The module's own types and traits.
    pub local: &'a [Text],
    /// In a macro, the words that its metavariables could stand for.
    pub arguments: Option<&'a [Text]>,
    pub has_std_glob: bool,
}

/// `trees` follow the keyword. Gives `None` if the trait or the type is the
/// module's own, and so unusable unless the module is kept anyway.
pub fn needs(survey: &Survey, site: &Site, trees: &[Tree]) -> Option<Vec<Need>> {
    let (body, header) = trees.split_last()?;
    let (generics, paths) = split_header(header);
    let mut needs: Vec<Need> = Vec::new();
    for path in &paths {
        let Some(&name) = path.last().filter(|name| !generics.contains(name)) else {
            continue;
        };
        if site.local.contains(&path.concat().as_str()) {
            return None;
        }
        let may_be_another = site.has_std_glob
            || path.ends_with(&["$", name])
            || path.iter().any(|word| survey.is_std(word) || survey.from_std.contains(word))
            || is_alias(survey, name)
            || PRELUDE.split(' ').any(|word| word == name);
        needs.extend(homes(survey, name).filter(|_| !may_be_another));
    }
    if needs.is_empty() {
        // By the orphan rule, some word of the header is the library's.
        let words = [&header.words(), site.arguments.unwrap_or_default()].concat();
        let all_homes: Need =
            words.iter().filter_map(|word| homes(survey, word)).flatten().collect();
        let is_untraceable = |word: &Text| {
            let may_be_made =
                site.arguments.is_none() && survey.passed_to_macros.contains_key(word);
            is_alias(survey, word)
                || may_be_made
                    && homes(survey, word).is_none()
                    && word.starts_with(char::is_uppercase)
        };
        if !all_homes.is_empty() && !words.iter().any(is_untraceable) {
            needs.push(all_homes);
        }
    }
    // With no trait, it also needs one of its members to be named.
    if let Some(names) = rules::members(body).filter(|_| paths.len() == 1) {
        needs.push(names.into_iter().map(Fact::Member).collect());
    }
    Some(needs)
}

fn is_alias(survey: &Survey, name: Text) -> bool {
    let is_type = survey.defining(name).any(|(.., item)| item.keyword == "type");
    is_type || survey.renamed.contains(name)
}

/// The modules that may define the type or trait `name`, if one surely does.
fn homes(survey: &Survey, name: Text) -> Option<Need> {
    let definitions = survey.defining(name);
    let types = definitions.filter(|(.., item)| TYPE_KEYWORDS.contains(&item.keyword));
    let mut homes: Vec<usize> = types.map(|(module, ..)| module).collect();
    homes.first()?;
    homes.extend(survey.passed_to_macros.get(name).into_iter().flatten());
    Some(homes.into_iter().map(|id| Fact::Kept(Part::Module(id))).collect())
}

/// The parameters of an `impl`, and the paths of its trait and its type without
/// their arguments, references or `dyn`.
fn split_header(header: &[Tree]) -> (Vec<Text>, Vec<Vec<Text>>) {
    let (mut generics, mut paths, mut path) = (Vec::new(), Vec::new(), Vec::new());
    let (mut depth, mut in_generics) = (0, header.at(0) == "<");
    for (index, tree) in header.iter().enumerate() {
        match tree.text {
            "<" => depth += 1,
            ">" => {
                depth -= 1;
                in_generics &= depth > 0;
            }
            _ if in_generics && depth == 1 && matches!(header.before(index), "<" | ",") => {
                generics.push(tree.text)
            }
            _ if depth > 0 || tree.kind == Kind::Lifetime => {}
            "where" => break,
            "for" => paths.push(std::mem::take(&mut path)),
            "&" | "mut" | "dyn" => {}
            text => path.push(text),
        }
    }
    paths.push(path);
    (generics, paths)
}
