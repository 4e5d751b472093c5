//! The names of rules: what to call one, and which to offer for what has been typed.

use std::collections::HashSet;

use crate::catalog::{featured, featured_rules};
use crate::game::ui::context::UiContext;
use crate::life::{RULE_ALIASES, Rule, Topology};
use crate::text::{Language, msg};

/// A spelling can be far longer than any line, so as a name it is cut to this many characters.
const MAX_SPELLING_LENGTH: usize = 60;
/// More names than this would not fit on their line.
const MAX_SUGGESTIONS: usize = 8;

/// What to call a rule, whatever its edges: a name if it has one, or else its spelling.
pub fn rule_name(ctx: &UiContext, rule: &Rule) -> String {
    let plain = rule.with_history(false).unwrap_or_else(|| rule.clone());
    let name = match featured(&plain) {
        Some(featured) => ctx.say(&featured.name()),
        None => alias_or_spelling(&plain),
    };
    if rule.has_history() {
        ctx.say(&msg!("rule-with-history", name = name))
    } else {
        name
    }
}

fn alias_or_spelling(rule: &Rule) -> String {
    let spelling = rule.on(Topology::ENDLESS).to_string();
    match RULE_ALIASES.iter().find(|(_, known)| *known == spelling) {
        Some(&(alias, _)) => alias.to_owned(),
        None => spelling.chars().take(MAX_SPELLING_LENGTH).collect(),
    }
}

/// The names that begin with `typed`, and then those that only contain it. They are taken from the
/// `installed` rule files, the gallery and the aliases, in that order.
pub fn suggestions(typed: &str, installed: &[String], language: Language) -> Vec<String> {
    let wanted = search_key(typed);
    if wanted.is_empty() {
        return Vec::new();
    }
    let mut names = installed.to_vec();
    for featured in featured_rules() {
        names.push(language.say(&featured.name()));
    }
    for &(alias, _) in RULE_ALIASES {
        names.push(alias.to_owned());
    }

    let mut seen = HashSet::new();
    names.retain(|name| {
        let key = search_key(name);
        key.contains(&wanted) && seen.insert(key)
    });
    names.sort_by_key(|name| !search_key(name).starts_with(&wanted));
    names.truncate(MAX_SUGGESTIONS);
    names
}

/// The spelling of the gallery's rule that has this name, in any language.
pub fn spelling_of_featured(name: &str) -> Option<String> {
    let wanted = search_key(name);
    let named = featured_rules().iter().find(|featured| {
        let mut names = Language::ALL.into_iter();
        names.any(|language| search_key(&language.say(&featured.name())) == wanted)
    })?;
    Some(named.rule().to_string())
}

/// A name without the case, spacing and punctuation in which the ways of writing it differ.
fn search_key(name: &str) -> String {
    let is_ignored = |c: char| c.is_whitespace() || "-_'\u{2019}".contains(c);
    name.to_lowercase()
        .replace(is_ignored, "")
        .replace('&', "and")
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn names_that_begin_with_the_text_come_first_and_each_comes_once() {
        let installed = ["Hotwire".to_owned(), "WireWorld".to_owned()];
        let names = suggestions("wire", &installed, Language::En);
        assert_eq!(names, ["WireWorld", "Hotwire"]);
    }

    #[test]
    fn a_rule_is_known_by_its_translated_name() {
        assert_eq!(suggestions("мозг", &[], Language::Ru), ["Мозг Брайана"]);
        assert_eq!(spelling_of_featured("мозг брайана").unwrap(), "/2/3");
    }
}
