//! Reads the notations for birth and survival on the 3x3 neighbourhood.
//!
//! | Notation | Examples |
//! | --- | --- |
//! | Birth and survival | `B3/S23`, `b3s23`, `S23/B3`, `23/3`, `B3/S2-i34q` |
//! | The same on fewer neighbours | `B2/S34H`, `B2o/S2m34H`, `B13/S012V` |
//! | The same with a number of states | `345/2/4`, `12/2/4H`, `B2/S345/C4`, `g4b2s345` |
//! | One-dimensional | `W30` |
//! | A whole table | `MAP` and its code, perhaps with `/4` for a number of states |

use rustc_hash::FxHashSet;

use super::map::{self, HexagonalRows};
use super::{CENTRE, Family, LifeRule, Table, hensel};

/// The most different terms in one condition. Each takes a pass over the table, so this bounds the
/// work that a spelling can ask for.
const MAX_TERMS: usize = 200;

/// Reads a spelling that has no whitespace and no edges. Returns its birth and survival, and its
/// number of states, which is 2 if it has none and is not checked.
pub fn parse_notation(spelling: &str) -> Option<(LifeRule, u32)> {
    // Base 64 is the only part of a spelling in which case matters.
    if let Some(rest) = spelling.strip_prefix("MAP") {
        return parse_map(rest);
    }
    let text = spelling.to_ascii_lowercase().replace('_', "/");
    if let Some(digits) = text.strip_prefix('w') {
        let number = digits.parse().ok()?;
        return Some((wolfram_rule(number)?, 2));
    }
    parse_birth_and_survival(&text)
}

/// Reads what follows `MAP`. A slash is also a digit of base 64, so only the length of the code
/// tells whether a number of states follows it.
fn parse_map(text: &str) -> Option<(LifeRule, u32)> {
    if let Some(table) = map::decode(text, HexagonalRows::BottomFirst) {
        return Some((LifeRule::from_table(table, Family::Map), 2));
    }
    let (code, states) = text.rsplit_once('/')?;
    let table = map::decode(code, HexagonalRows::TopFirst)?;
    let rule = LifeRule::from_table(table, Family::Map);
    Some((rule, parse_state_count(states)?))
}

/// A one-dimensional rule: each row is drawn below the last, and live cells stay.
fn wolfram_rule(number: u8) -> Option<LifeRule> {
    // An odd rule gives birth below three dead cells, which would fill the plane.
    if !number.is_multiple_of(2) {
        return None;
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
    Some(LifeRule::from_table(table, Family::Wolfram(number)))
}

/// Reads lower-case text such as `b3/s23`, `b2/s34h` or `345/2/4`.
fn parse_birth_and_survival(text: &str) -> Option<(LifeRule, u32)> {
    let (text, last_family) = split_family_suffix(text);
    let (conditions, states) = split_state_count(text)?;
    // The neighbourhood may also come before the number of states, as in `b2/s34h/3`.
    let (conditions, family) = if last_family == Family::Moore {
        split_family_suffix(conditions)
    } else {
        (conditions, last_family)
    };
    Some((parse_conditions(conditions, family)?, states))
}

/// Takes off the number of states, which comes first in `g4b2s345` and third in `345/2/4`.
fn split_state_count(text: &str) -> Option<(&str, u32)> {
    if let Some(rest) = text.strip_prefix('g') {
        let digit_count = rest.bytes().take_while(u8::is_ascii_digit).count();
        let (states, conditions) = rest.split_at(digit_count);
        let conditions = conditions.strip_prefix('/').unwrap_or(conditions);
        return Some((conditions, states.parse().ok()?));
    }
    if let Some((conditions, states)) = text.rsplit_once('/')
        && conditions.contains('/')
    {
        return Some((conditions, parse_state_count(states)?));
    }
    Some((text, 2))
}

/// Reads `4`, `C4` or `G4`.
fn parse_state_count(text: &str) -> Option<u32> {
    text.trim_start_matches(['c', 'g', 'C', 'G']).parse().ok()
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
    if let Some(conditions) = text.split_once('/') {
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

/// A number of neighbours and the letters of their arrangements: `3`, `4qz`, `2-a` or `2o`.
struct Term<'a> {
    family: Family,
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
        let arrangements = family.arrangements(count);
        for letter in letters.chars() {
            if !arrangements.iter().any(|&(known, _)| known == letter) {
                return None;
            }
        }
        Some(Self {
            family,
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
        let letter = self.family.letter(neighbours);
        let is_listed = letter.is_some_and(|letter| self.letters.contains(letter));
        is_listed != self.is_negated
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn life_has_many_spellings() {
        for spelling in ["b3s23", "S23/B3", "23/3", "B3_S23", "23/3/2", "g2b3s23"] {
            let life = (LifeRule::default(), 2);
            assert_eq!(parse_notation(spelling), Some(life), "{spelling}");
        }
    }

    #[test]
    fn a_count_or_letter_that_the_neighbourhood_lacks_is_refused() {
        for spelling in [
            "", "B9/S", "B2-/S", "B2z/S", "B2a/S3H", "B1o/SH", "B2o/S", "B2o/SV", "B7/SH", "W31",
        ] {
            assert_eq!(parse_notation(spelling), None, "{spelling}");
        }
    }

    #[test]
    fn a_slash_in_a_map_code_is_not_taken_for_a_number_of_states() {
        let states = |spelling: &str| parse_notation(spelling).unwrap().1;
        assert_eq!(states("MAPAAAA/3"), 2);
        assert_eq!(states("MAPAAAA/3/3"), 3);
        assert_eq!(states("MAPAAD//w==/25"), 25);
    }

    #[test]
    fn a_wolfram_rule_reads_the_row_above_from_the_left() {
        // Rule 16 gives birth only below live, dead, dead.
        let table = wolfram_rule(16).unwrap().table;
        assert!(table.get(0b001));
        assert!(!table.get(0b100));
    }
}
