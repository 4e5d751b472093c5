//! Reads a rule in any of its spellings.
//!
//! | Spelling | Examples |
//! | --- | --- |
//! | Birth and survival | `B3/S23`, `b3s23`, `S23/B3`, `23/3`, `B3/S2-i34q` |
//! | The same on fewer neighbours | `B2/S34H`, `B13/S012V` |
//! | A Generations rule of two states | `23/3/2` |
//! | A name | `HighLife`, `Day & Night` |
//! | One-dimensional | `W30` |
//! | A whole table | `MAP` and its code |
//!
//! Any of them may be followed by a colon and a [`Topology`]. Kinds of rule that Glidery can't run
//! are recognised too, so that the refusal can say why.

use std::str::FromStr;

use rustc_hash::FxHashSet;

use super::{CENTRE, Family, LifeRule, NAMED_RULES, Table, hensel, map};
use crate::life::Topology;
use crate::text::{UserMessage, msg, quoted};

/// The longest spelling that is read, in bytes. No rule needs a tenth of this.
const MAX_SPELLING_BYTES: usize = 4000;

/// The most different terms in one condition. Each takes a pass over the table, so this bounds the
/// work that a spelling can ask for.
const MAX_TERMS: usize = 200;

/// Why the part of a spelling before the colon was refused.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum RuleError {
    Malformed,
    /// A Generations rule, whose cells have more than two states.
    Generations,
    /// A Larger than Life rule, which looks beyond the nearest neighbours.
    LargerThanLife,
    /// Probably the name of a rule table.
    UnknownName,
}

impl RuleError {
    fn into_message(self, spelling: &str) -> UserMessage {
        let rule = quoted(spelling);
        match self {
            Self::Malformed => msg!("bad-rule", rule = rule),
            Self::Generations => msg!("rule-generations", rule = rule),
            Self::LargerThanLife => msg!("rule-larger-than-life", rule = rule),
            Self::UnknownName => msg!("rule-table", rule = rule),
        }
    }
}

impl FromStr for LifeRule {
    type Err = UserMessage;

    fn from_str(text: &str) -> Result<Self, UserMessage> {
        if text.len() > MAX_SPELLING_BYTES {
            return Err(RuleError::Malformed.into_message(text));
        }
        let compact: String = text.chars().filter(|c| !c.is_whitespace()).collect();
        let (body, suffix) = compact.split_once(':').unwrap_or((&compact, ""));
        let rule = parse_body(body).map_err(|error| error.into_message(text.trim()))?;
        let topology = Topology::parse(suffix)?;
        Ok(rule.on(topology))
    }
}

/// Reads a spelling that has no whitespace and no topology.
fn parse_body(body: &str) -> Result<LifeRule, RuleError> {
    // Base 64 is the only part of a spelling in which case matters.
    if let Some(code) = body.strip_prefix("MAP") {
        let table = map::decode(code).ok_or(RuleError::Malformed)?;
        return Ok(LifeRule::from_table(table, Family::Map));
    }
    let text = body.to_ascii_lowercase();

    let name = normalise_name(&text);
    if matches!(name.as_str(), "conway" | "conwayslife" | "conwaylife") {
        return Ok(LifeRule::default());
    }
    for (id, spelling) in NAMED_RULES {
        if normalise_name(id) == name {
            return parse_body(spelling);
        }
    }

    if let Some(digits) = text.strip_prefix('w')
        && let Ok(number) = digits.parse::<u8>()
    {
        return wolfram_rule(number);
    }
    if starts_with_letter_and_digit(&text, 'r') && text.contains(',') {
        return Err(RuleError::LargerThanLife);
    }
    parse_birth_and_survival(&text)
}

/// Drops the punctuation in which the ways of writing a name differ.
fn normalise_name(name: &str) -> String {
    name.replace(['-', '_', '\''], "").replace('&', "and")
}

fn starts_with_letter_and_digit(text: &str, letter: char) -> bool {
    text.strip_prefix(letter).is_some_and(starts_with_digit)
}

fn starts_with_digit(text: &str) -> bool {
    text.starts_with(|c: char| c.is_ascii_digit())
}

/// A one-dimensional rule: each row is drawn below the last, and live cells stay.
fn wolfram_rule(number: u8) -> Result<LifeRule, RuleError> {
    // An odd rule gives birth below three dead cells, which would fill the plane.
    if !number.is_multiple_of(2) {
        return Err(RuleError::Malformed);
    }
    let table = Table::from_fn(|neighbourhood| {
        let is_alive = neighbourhood & CENTRE != 0;
        let north_west = neighbourhood & 1;
        let north = (neighbourhood >> 1) & 1;
        let north_east = (neighbourhood >> 2) & 1;
        // The three cells above, read as a binary number, choose a bit of the rule's number.
        let bit = (north_west << 2) | (north << 1) | north_east;
        is_alive || (number >> bit) & 1 == 1
    });
    Ok(LifeRule::from_table(table, Family::Wolfram(number)))
}

/// Reads lower-case text such as `b3/s23`, `b2/s34h` or `23/3/2`.
fn parse_birth_and_survival(text: &str) -> Result<LifeRule, RuleError> {
    let (conditions, family) = split_family_suffix(text);

    // A third part is the number of states of a Generations rule.
    if let Some((first_two_parts, states)) = conditions.rsplit_once('/')
        && first_two_parts.contains('/')
    {
        return match states.trim_start_matches(['c', 'g']).parse::<u32>() {
            Ok(2) => parse_conditions(first_two_parts, family).ok_or(RuleError::Malformed),
            Ok(_) => Err(RuleError::Generations),
            Err(_) => Err(RuleError::Malformed),
        };
    }
    // The number of states may also come first, as in `g4b2s345`.
    if starts_with_letter_and_digit(text, 'g') && text.contains('b') {
        return Err(RuleError::Generations);
    }

    match parse_conditions(conditions, family) {
        Some(rule) => Ok(rule),
        None if looks_like_conditions(text) => Err(RuleError::Malformed),
        None => Err(RuleError::UnknownName),
    }
}

/// Takes off the last letter if it names a neighbourhood.
fn split_family_suffix(text: &str) -> (&str, Family) {
    if let Some(conditions) = text.strip_suffix('h') {
        return (conditions, Family::Hexagonal);
    }
    if let Some(conditions) = text.strip_suffix('v') {
        return (conditions, Family::VonNeumann);
    }
    (text, Family::Moore)
}

/// Whether text that is no rule seems meant as birth and survival, and not as a name. Empty text
/// counts as such.
fn looks_like_conditions(text: &str) -> bool {
    text.contains('/')
        || starts_with_letter_and_digit(text, 'b')
        || starts_with_letter_and_digit(text, 's')
        || text.bytes().all(|byte| byte.is_ascii_digit())
}

/// Reads the conditions for birth and for survival, in either order.
fn parse_conditions(text: &str, family: Family) -> Option<LifeRule> {
    let (first, second) = split_conditions(text)?;
    // With no letters, survival comes first.
    let is_birth_first = first.starts_with('b') || second.starts_with('s');
    let birth_text = if is_birth_first { first } else { second };
    let survival_text = if is_birth_first { second } else { first };

    let birth = parse_condition(birth_text, 'b', family)?;
    let survival = parse_condition(survival_text, 's', family)?;
    let table = Table::from_fn(|neighbourhood| {
        let neighbours = neighbourhood & family.neighbours();
        if neighbourhood & CENTRE == 0 {
            birth[neighbours]
        } else {
            survival[neighbours]
        }
    });
    Some(LifeRule::from_table(table, family))
}

/// Cuts the text at its separator or, in a spelling such as `b3s23`, before the second letter.
fn split_conditions(text: &str) -> Option<(&str, &str)> {
    if let Some(conditions) = text.split_once(['/', '_']) {
        return Some(conditions);
    }
    let after_first_letter = text.strip_prefix(['b', 's'])?;
    match after_first_letter.find(['b', 's']) {
        Some(index) => Some(text.split_at(index + 1)),
        None => Some((text, "")),
    }
}

/// Which arrangements of neighbours a condition such as `2-a34q` accepts. It may start with
/// `prefix`.
fn parse_condition(text: &str, prefix: char, family: Family) -> Option<[bool; 512]> {
    let mut remaining = text.strip_prefix(prefix).unwrap_or(text);
    let mut accepted = [false; 512];
    let mut seen_terms = FxHashSet::default();
    while !remaining.is_empty() {
        let (term_text, rest) = split_first_term(remaining)?;
        remaining = rest;

        let is_new = seen_terms.insert(term_text);
        if !is_new {
            continue;
        }
        if seen_terms.len() > MAX_TERMS {
            return None;
        }
        let term = Term::parse(term_text, family)?;
        for (neighbours, is_accepted) in accepted.iter_mut().enumerate() {
            *is_accepted |= term.accepts(neighbours);
        }
    }
    Some(accepted)
}

/// Cuts the text before its second digit. Returns `None` unless it starts with a digit.
fn split_first_term(text: &str) -> Option<(&str, &str)> {
    let after_digit = text.strip_prefix(|c: char| c.is_ascii_digit())?;
    match after_digit.find(|c: char| c.is_ascii_digit()) {
        Some(index) => Some(text.split_at(index + 1)),
        None => Some((text, "")),
    }
}

/// A number of neighbours and its Hensel letters: `3`, `4qz` or `2-a`.
struct Term<'a> {
    count: u32,
    /// With no letters, the term accepts every arrangement.
    letters: &'a str,
    /// Whether the letters are the arrangements to leave out.
    is_negated: bool,
}

impl<'a> Term<'a> {
    fn parse(text: &'a str, family: Family) -> Option<Self> {
        let (digit, suffix) = text.split_at_checked(1)?;
        let count: u32 = digit.parse().ok()?;
        if count > family.neighbours().count_ones() {
            return None;
        }

        let is_negated = suffix.starts_with('-');
        let letters = suffix.strip_prefix('-').unwrap_or(suffix);
        if is_negated && letters.is_empty() {
            return None;
        }
        if letters.len() > hensel::LETTER_COUNT {
            return None;
        }
        for letter in letters.chars() {
            let is_known = hensel::arrangements(count).any(|(known, _)| known == letter);
            if family != Family::Moore || !is_known {
                return None;
            }
        }
        Some(Self {
            count,
            letters,
            is_negated,
        })
    }

    /// Whether the term covers this arrangement, which must not include the centre.
    fn accepts(&self, neighbours: usize) -> bool {
        if neighbours & CENTRE != 0 || neighbours.count_ones() != self.count {
            return false;
        }
        if self.letters.is_empty() {
            return true;
        }
        let letter = hensel::letter(neighbours);
        let is_listed = letter.is_some_and(|letter| self.letters.contains(letter));
        is_listed != self.is_negated
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn life_has_many_spellings() {
        for spelling in [
            "b3s23",
            "S23/B3",
            "23/3",
            "B3_S23",
            "23/3/2",
            "Conway'sLife",
        ] {
            assert_eq!(parse_body(spelling), Ok(LifeRule::default()), "{spelling}");
        }
    }

    #[test]
    fn each_refusal_has_its_reason() {
        let cases = [
            ("", RuleError::Malformed),
            ("B9/S", RuleError::Malformed),
            ("B2-/S", RuleError::Malformed),
            ("B2z/S", RuleError::Malformed),
            ("B2a/S3H", RuleError::Malformed),
            ("W31", RuleError::Malformed),
            ("345/2/4", RuleError::Generations),
            ("g4b2s345", RuleError::Generations),
            ("R5,C0,M1,S34..58,B34..45", RuleError::LargerThanLife),
            ("WireWorld", RuleError::UnknownName),
        ];
        for (spelling, error) in cases {
            assert_eq!(parse_body(spelling), Err(error), "{spelling}");
        }
    }

    #[test]
    fn a_wolfram_rule_reads_the_row_above_from_the_left() {
        // Rule 16 gives birth only below live, dead, dead.
        let table = parse_body("W16").unwrap().table;
        assert!(table.get(0b001));
        assert!(!table.get(0b100));
    }
}
