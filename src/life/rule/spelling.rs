//! Reads a rule in any of its spellings, and writes it in the one that Golly reads.
//!
//! A spelling is the name of a rule, one of the notations of `two_state` or of `larger`, or the
//! name of a built-in table. `History` or `Super` may follow a two-state rule, and a colon with a
//! [`Topology`] may follow anything. Whitespace is ignored.

use std::fmt;
use std::str::FromStr;
use std::sync::Arc;

use super::error::RuleError;
use super::larger::is_larger_notation;
use super::{LargerRule, LifeRule, MAX_STATES, Rule, RuleKind, names, two_state};
use crate::life::{Topology, built_in_table};
use crate::text::UserMessage;

/// The longest spelling that is read, in bytes. A custom neighbourhood of range 500 just fits.
const MAX_SPELLING_BYTES: usize = 260_000;

/// The same outside Larger than Life, where no rule needs a tenth of this.
const MAX_SHORT_SPELLING_BYTES: usize = 4000;

/// The longest name of a rule file, in bytes. With `.rule`, it is what file systems allow.
const MAX_TABLE_NAME_BYTES: usize = 250;

/// Text that starts with `MAP` and has this many bytes is taken for a code, since few words are so
/// long.
const MIN_MAP_BYTES: usize = 20;

/// What the part of a spelling before the colon stands for.
struct Meaning {
    kind: RuleKind,
    /// Whether it was found by a name that a rule file may have too.
    is_by_name: bool,
}

impl FromStr for Rule {
    type Err = UserMessage;

    fn from_str(text: &str) -> Result<Self, UserMessage> {
        if text.len() > MAX_SPELLING_BYTES {
            return Err(RuleError::Malformed.into_message(text));
        }
        let (body, edges) = split_edges(text);
        let meaning = parse_body(&body).map_err(|error| error.into_message(text.trim()))?;
        let rule = Self {
            kind: meaning.kind,
            topology: Topology::parse(&edges)?,
        };
        rule.check_board()?;
        Ok(rule)
    }
}

impl FromStr for LifeRule {
    type Err = UserMessage;

    fn from_str(text: &str) -> Result<Self, UserMessage> {
        let rule: Rule = text.parse()?;
        rule.as_life()
            .ok_or_else(|| RuleError::NotTwoState.into_message(text.trim()))
    }
}

impl Rule {
    /// Whether `text` is a rule only as an alias or as a built-in table, so that a rule file of
    /// that name should come first. The names in [`NAMED_RULES`](super::NAMED_RULES) don't count.
    pub fn is_spelled_by_name(text: &str) -> bool {
        if text.len() > MAX_SHORT_SPELLING_BYTES {
            return false;
        }
        let (body, _) = split_edges(text);
        parse_body(&body).is_ok_and(|meaning| meaning.is_by_name)
    }
}

/// Whether `text`, edges aside, looks like the name of a rule file and not like a mistyped
/// notation. A path never does.
pub fn is_table_name(text: &str) -> bool {
    let (name, _) = split_edges(text);
    let is_name_character = |c: char| c.is_alphanumeric() || "-_+.'&()".contains(c);
    name.len() <= MAX_TABLE_NAME_BYTES
        && name.starts_with(char::is_alphanumeric)
        && name.contains(char::is_alphabetic)
        && name.chars().all(is_name_character)
        && !starts_like_notation(&name)
}

/// Whether `text` starts as `b3s23`, `s23b3`, `g4b2s345`, `W30` or a `MAP` rule does.
fn starts_like_notation(text: &str) -> bool {
    if text.starts_with("MAP") {
        return text.len() >= MIN_MAP_BYTES;
    }
    text.to_ascii_lowercase()
        .strip_prefix(['b', 's', 'g', 'w'])
        .is_some_and(|rest| rest.starts_with(|c: char| c.is_ascii_digit()))
}

/// The text before the colon and the text after it, both without whitespace.
fn split_edges(text: &str) -> (String, String) {
    let (body, edges) = text.split_once(':').unwrap_or((text, ""));
    let compact = |part: &str| part.replace(char::is_whitespace, "");
    (compact(body), compact(edges))
}

/// Reads a spelling that has no whitespace and no edges.
fn parse_body(body: &str) -> Result<Meaning, RuleError> {
    // The whole is tried first, since a MAP code can end in any word.
    let error = match parse_without_history(body) {
        Ok(meaning) => return Ok(meaning),
        Err(error) => error,
    };
    if let Some(base) = strip_history(body)
        && let Ok(meaning) = parse_without_history(base)
    {
        return Ok(Meaning {
            kind: RuleKind::History(meaning.kind.history_base()?),
            is_by_name: meaning.is_by_name,
        });
    }
    if error == RuleError::Malformed && is_table_name(body) {
        return Err(RuleError::UnknownName);
    }
    Err(error)
}

/// What comes before a final `History` or `Super`. Super's first seven states are History's.
fn strip_history(body: &str) -> Option<&str> {
    let lower_case = body.to_ascii_lowercase();
    let base = lower_case
        .strip_suffix("history")
        .or_else(|| lower_case.strip_suffix("super"))?;
    Some(&body[..base.len()])
}

fn parse_without_history(body: &str) -> Result<Meaning, RuleError> {
    if body.len() > MAX_SHORT_SPELLING_BYTES && !is_larger_notation(body) {
        return Err(RuleError::Malformed);
    }
    let reserved = names::reserved_spelling(body);
    match parse_notation(reserved.unwrap_or(body)) {
        Ok(kind) => Ok(Meaning {
            kind,
            is_by_name: false,
        }),
        Err(RuleError::Malformed) => Ok(Meaning {
            kind: parse_name(body)?,
            is_by_name: true,
        }),
        Err(error) => Err(error),
    }
}

/// Reads an alias, or the name of a built-in table.
fn parse_name(name: &str) -> Result<RuleKind, RuleError> {
    if let Some(spelling) = names::alias_spelling(name) {
        return parse_notation(spelling);
    }
    // The name of a rule is never a path.
    if name.contains(['/', '\\']) {
        return Err(RuleError::Malformed);
    }
    let table = built_in_table(name).ok_or(RuleError::Malformed)?;
    Ok(RuleKind::Table(table))
}

fn parse_notation(text: &str) -> Result<RuleKind, RuleError> {
    if is_larger_notation(text) {
        return Ok(RuleKind::Larger(Arc::new(LargerRule::parse(text)?)));
    }
    let (base, states) = two_state::parse_notation(text).ok_or(RuleError::Malformed)?;
    match u16::try_from(states) {
        Ok(2) => Ok(RuleKind::Life(base)),
        Ok(3..=MAX_STATES) if base.has_b0() => Err(RuleError::BirthOnZero),
        Ok(states @ 3..=MAX_STATES) => Ok(RuleKind::Generations { base, states }),
        _ => Err(RuleError::StateCount),
    }
}

impl fmt::Display for Rule {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match &self.kind {
            RuleKind::Life(rule) => write!(f, "{rule}")?,
            RuleKind::Generations { base, states } => {
                f.write_str(&base.spell_with_states(*states))?;
            }
            // This is the only History rule that Golly 3 has, and only under this name.
            RuleKind::History(base) if *base == LifeRule::default() => {
                f.write_str("LifeHistory")?
            }
            RuleKind::History(base) => write!(f, "{base}History")?,
            RuleKind::Larger(rule) => write!(f, "{rule}")?,
            RuleKind::Table(table) => f.write_str(table.name())?,
        }
        write!(f, "{}", self.topology)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn each_refusal_has_its_reason() {
        let cases = [
            ("", RuleError::Malformed),
            ("B9/S", RuleError::Malformed),
            ("W31", RuleError::Malformed),
            ("B9/SHistory", RuleError::Malformed),
            ("../Bugs", RuleError::Malformed),
            ("../WireWorld", RuleError::Malformed),
            ("345/2/1", RuleError::StateCount),
            ("345/2/257", RuleError::StateCount),
            ("345/02/4", RuleError::BirthOnZero),
            ("B03/S23History", RuleError::BirthOnZero),
            ("345/2/4History", RuleError::HistoryBase),
            ("BugsSuper", RuleError::HistoryBase),
            ("R5,C0", RuleError::MalformedLarger),
            ("Byl-Loop", RuleError::UnknownName),
            ("History", RuleError::UnknownName),
        ];
        for (spelling, error) in cases {
            assert_eq!(parse_body(spelling).err(), Some(error), "{spelling}");
        }
    }

    #[test]
    fn only_aliases_and_built_in_tables_give_way_to_a_rule_file() {
        for text in ["StarWars", "2x2:T8", "DryLifeHistory", "WireWorld"] {
            assert!(Rule::is_spelled_by_name(text), "{text}");
        }
        for text in ["Life", "conway", "LifeHistory", "345/2/4", "Byl-Loop"] {
            assert!(!Rule::is_spelled_by_name(text), "{text}");
        }
    }

    #[test]
    fn a_table_name_is_neither_a_notation_nor_a_path() {
        for text in [
            "Byl-Loop",
            "Turmite_1202:T80,60",
            "My Rule",
            "MAPLE",
            "3state",
        ] {
            assert!(is_table_name(text), "{text}");
        }
        for text in [
            "", "b9s", "B9/S", "239", "W31", "R5,C0", "..", "a/b", "a\\b",
        ] {
            assert!(!is_table_name(text), "{text}");
        }
    }
}
