//! Finds a rule that a file states or mentions, but that its pattern was not given.
//!
//! Comments often speak of other rules. So if a file gives its rule in the format's own way, only a
//! second such statement counts against it, or a line that is nothing but one, such as
//! `Rule: B36/S23`. If the file gives no rule, any mention may be the one that its author meant.

use super::Warning;
use super::declarations::MAX_DECLARATIONS;
use super::embedded_rule::starts_table;
use super::lines::{Lines, is_separator, leading_lines, strip_tag, trim_blanks};
use crate::life::{Pattern, Rule, RuleKind};

/// How much of a line is searched. It has room for a MAP rule and the words before it.
const MAX_LINE_BYTES: usize = 500;
/// What may stand round a rule in a sentence.
const PUNCTUATION: [char; 10] = ['.', ',', ';', ':', '!', '?', '(', ')', '"', '\''];
/// What parts a rule from the next word even with no blank, in data and in emphasis.
const ENCLOSURES: &str = "\"'`()[]{}<>=*|";
/// These name the game or its forum more often than the rule, so they confirm nothing.
const PLAIN_LIFE_WORDS: [&str; 2] = ["Life", "ConwayLife"];

/// How surely some words mean to give the pattern's rule.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Force {
    /// A notation somewhere in a sentence.
    Passing,
    /// The word "rule", and then a rule.
    Named,
    /// The same with a sign between, where what follows is meant as a rule even if it is unknown.
    Assigned,
    /// A line that says nothing else.
    Stated,
}

/// `stated` is each rule that the file gave in its format's own way, with its spelling. `prose` is
/// any text round the pattern that is not in its notes.
pub fn find(pattern: &Pattern, stated: &[(String, Rule)], prose: &[&str]) -> Option<Warning> {
    let used = &pattern.rule;
    if let Some((spelling, _)) = stated.iter().find(|(_, rule)| differs(rule, used)) {
        return Some(Warning::rule_ignored(spelling));
    }

    let notes = &pattern.notes;
    let in_notes = Lines::new(&notes.name).chain(Lines::new(&notes.comments));
    let in_prose = prose
        .iter()
        .flat_map(|&text| leading_lines(text).take_while(|line| !starts_table(line.text)));
    let lines = in_notes.chain(in_prose);
    let mentions = lines
        .flat_map(|line| mentions_in(line.text))
        .filter(|&(_, force)| stated.is_empty() || force == Force::Stated);

    let mut passing = None;
    let mut is_confirmed = false;
    for (spelling, force) in mentions.take(MAX_DECLARATIONS) {
        match spelling.parse::<Rule>() {
            Ok(rule) if !differs(&rule, used) => is_confirmed = true,
            Ok(_) if force == Force::Passing => passing = passing.or(Some(spelling)),
            Ok(_) => return Some(Warning::rule_ignored(spelling)),
            Err(_) if stated.is_empty() && matches!(force, Force::Assigned | Force::Stated) => {
                return Some(Warning::rule_ignored(spelling));
            }
            Err(_) => {}
        }
    }
    passing.filter(|_| !is_confirmed).map(Warning::rule_ignored)
}

/// A rule that is given without edges or marks agrees with the same rule that has them.
fn differs(stated: &Rule, used: &Rule) -> bool {
    let has_other_edges = !stated.topology.is_endless() && stated.topology != used.topology;
    has_other_edges || kind_without_marks(stated) != kind_without_marks(used)
}

fn kind_without_marks(rule: &Rule) -> RuleKind {
    match rule.kind.clone() {
        RuleKind::History(base) => RuleKind::Life(base),
        other => other,
    }
}

fn mentions_in(line: &str) -> Vec<(&str, Force)> {
    let line = &line[..line.floor_char_boundary(MAX_LINE_BYTES)];
    let mut mentions = Vec::new();
    mentions.extend(after_rule_word(line).or_else(|| after_rule_letter(line)));
    mentions.extend(notations_in(line).map(|word| (word, Force::Passing)));
    mentions.extend(names_in(line).map(|word| (word, Force::Passing)));
    mentions
}

/// The words of `text` that are shaped like `HighLife`. Other rules' names, such as Seeds and Maze,
/// are also everyday words.
fn names_in(text: &str) -> impl Iterator<Item = &str> {
    words_in(text).filter(|word| word.ends_with("Life") && !PLAIN_LIFE_WORDS.contains(word))
}

fn words_in(text: &str) -> impl Iterator<Item = &str> {
    // Rules are spelt in ASCII, and Chinese puts no blank round one.
    let ends_word =
        |mark: char| is_separator(mark) || !mark.is_ascii() || ENCLOSURES.contains(mark);
    text.split(ends_word)
        .map(|word| word.trim_matches(PUNCTUATION))
}

/// The words of `text` that are shaped like `B36/S23` or `b36s23`.
pub fn notations_in(text: &str) -> impl Iterator<Item = &str> {
    words_in(text).filter(|word| {
        let is_counts = |rest: &str| rest.starts_with(|first: char| first.is_ascii_digit());
        strip_tag(word, "B").is_some_and(is_counts) && word.contains(['S', 's'])
    })
}

/// What follows the word in `rule = B36/S23`, `Rule: HighLife` or `in the rule 23/36`.
fn after_rule_word(line: &str) -> Option<(&str, Force)> {
    const WORD: &str = "rule";
    let start = line.to_ascii_lowercase().find(WORD)?;
    let after_word = trim_blanks(&line[start + WORD.len()..]);
    let has_sign = after_word.starts_with(['=', ':']);
    let value = trim_blanks(after_word.trim_start_matches(['=', ':']));
    let first_word = value.split_whitespace().next()?.trim_matches(PUNCTUATION);
    let is_alone = value.split_whitespace().count() == 1;
    let is_notation = first_word.contains('/');
    let force = if start == 0 && is_alone && (has_sign || is_notation) {
        Force::Stated
    } else if after_word.starts_with('=') {
        Force::Assigned
    } else if is_notation {
        Force::Named
    } else if has_sign {
        // A name may have several words, as Day & Night has.
        return Some((value.trim_matches(PUNCTUATION), Force::Named));
    } else {
        return None;
    };
    let is_word = is_notation || first_word.contains(char::is_alphabetic);
    is_word.then_some((first_word, force))
}

/// What follows an `#r` or `#R` that was kept as a comment, for its place or its spelling.
fn after_rule_letter(line: &str) -> Option<(&str, Force)> {
    let after_letter = strip_tag(line, "r")?;
    let value = trim_blanks(after_letter);
    if value.is_empty() || value.contains(char::is_whitespace) {
        return None;
    }
    let starts_as_notation = value.starts_with(|first: char| "bBsS0123456789".contains(first));
    if starts_as_notation && value.contains('/') {
        Some((value, Force::Stated))
    } else if after_letter.starts_with(' ') && value.starts_with(char::is_alphabetic) {
        Some((value, Force::Named))
    } else {
        None
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_mention_is_weighed_by_the_words_round_it() {
        assert_eq!(mentions_in("Rule: Foo"), [("Foo", Force::Stated)]);
        assert_eq!(mentions_in("r 23/36"), [("23/36", Force::Stated)]);
        assert_eq!(mentions_in("use rule=Foo."), [("Foo", Force::Assigned)]);
        assert_eq!(mentions_in("the rule 23/36"), [("23/36", Force::Named)]);
        assert_eq!(mentions_in("in (b36s23)"), [("b36s23", Force::Passing)]);
        for line in ["a ruler", "Rule 22 is nice", "R/W head", "c/4 on 1/2/2003"] {
            assert!(mentions_in(line).is_empty(), "{line}");
        }
    }
}
