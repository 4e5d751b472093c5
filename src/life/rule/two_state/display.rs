//! Writes a rule in its one canonical spelling.

use std::fmt;

use super::{ALL_NEIGHBOURS, CENTRE, Family, LifeRule, Table, hensel, map};

impl fmt::Display for LifeRule {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self.family {
            Family::Moore => write!(f, "{}", spell_conditions(self))?,
            Family::Hexagonal => write!(f, "{}H", spell_conditions(self))?,
            Family::VonNeumann => write!(f, "{}V", spell_conditions(self))?,
            Family::Wolfram(number) => write!(f, "W{number}")?,
            Family::Map => write!(f, "MAP{}", map::encode(&self.table))?,
        }
        write!(f, "{}", self.topology)
    }
}

/// The conditions for birth and survival, such as `B3/S2-i34q`.
fn spell_conditions(rule: &LifeRule) -> String {
    if let Some([birth, survival]) = rule.counts() {
        return format!("B{}/S{}", spell_counts(birth), spell_counts(survival));
    }
    let birth = spell_with_letters(&rule.table, 0);
    let survival = spell_with_letters(&rule.table, CENTRE);
    format!("B{birth}/S{survival}")
}

/// The digits of a bit set of counts.
fn spell_counts(counts: u16) -> String {
    let mut text = String::new();
    for (count, digit) in ('0'..='8').enumerate() {
        if (counts >> count) & 1 == 1 {
            text.push(digit);
        }
    }
    text
}

/// The condition for birth if `centre` is 0, or for survival if it is [`CENTRE`].
fn spell_with_letters(table: &Table, centre: usize) -> String {
    let mut text = String::new();
    // No neighbours and all eight have one arrangement each, and so no letters.
    if table.get(centre) {
        text.push('0');
    }
    for count in 1..=7 {
        text.push_str(&spell_term(table, centre, count));
    }
    if table.get(centre | ALL_NEIGHBOURS) {
        text.push('8');
    }
    text
}

/// The arrangements of `count` neighbours in which the cell lives, spelled as briefly as possible.
fn spell_term(table: &Table, centre: usize, count: u32) -> String {
    let mut included = String::new();
    let mut excluded = String::new();
    for (letter, neighbours) in hensel::arrangements(count) {
        if table.get(centre | neighbours) {
            included.push(letter);
        } else {
            excluded.push(letter);
        }
    }
    if included.is_empty() {
        return String::new();
    }
    if excluded.is_empty() {
        return count.to_string();
    }
    let positive = format!("{count}{included}");
    let negative = format!("{count}-{excluded}");
    if positive.len() <= negative.len() {
        positive
    } else {
        negative
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn canonical(spelling: &str) -> String {
        spelling.parse::<LifeRule>().unwrap().to_string()
    }

    #[test]
    fn the_shorter_list_of_letters_is_written() {
        assert_eq!(canonical("B2ceikn/S08"), "B2-a/S08");
        assert_eq!(canonical("B2-eikn/S3"), "B2ac/S3");
    }

    #[test]
    fn a_count_with_all_its_letters_is_written_bare() {
        assert_eq!(canonical("B1ce2a/S"), "B12a/S");
    }
}
