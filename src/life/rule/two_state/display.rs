//! Writes a rule in its one canonical spelling.

use std::fmt;

use super::{CENTRE, Family, LifeRule, map};

impl fmt::Display for LifeRule {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self.family {
            Family::Wolfram(number) => write!(f, "W{number}")?,
            Family::Map => write!(f, "MAP{}", map::encode(&self.table))?,
            Family::Moore | Family::Hexagonal | Family::VonNeumann => {
                let [birth, survival] = spell_conditions(self);
                write!(f, "B{birth}/S{survival}{}", suffix(self.family))?;
            }
        }
        write!(f, "{}", self.topology)
    }
}

impl LifeRule {
    /// The Generations rule with this birth and survival, without its edges: `345/2/4`.
    pub(in crate::life::rule) fn spell_with_states(&self, states: u16) -> String {
        match self.family {
            Family::Wolfram(_) | Family::Map => format!("MAP{}/{states}", map::encode(&self.table)),
            Family::Moore | Family::Hexagonal | Family::VonNeumann => {
                let [birth, survival] = spell_conditions(self);
                format!("{survival}/{birth}/{states}{}", suffix(self.family))
            }
        }
    }
}

/// The last letter of a rule, which names its neighbourhood.
fn suffix(family: Family) -> &'static str {
    match family {
        Family::Hexagonal => "H",
        Family::VonNeumann => "V",
        Family::Moore | Family::Wolfram(_) | Family::Map => "",
    }
}

/// The conditions for birth and for survival, such as `3` and `2-i34q`.
fn spell_conditions(rule: &LifeRule) -> [String; 2] {
    match rule.counts() {
        Some(counts) => counts.map(spell_counts),
        None => [0, CENTRE].map(|centre| spell_with_letters(rule, centre)),
    }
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
fn spell_with_letters(rule: &LifeRule, centre: usize) -> String {
    let mut text = String::new();
    for count in 0..=rule.family.neighbours().count_ones() {
        text.push_str(&spell_term(rule, centre, count));
    }
    text
}

/// The arrangements of `count` neighbours in which the cell lives, spelled as briefly as possible.
fn spell_term(rule: &LifeRule, centre: usize, count: u32) -> String {
    let lives = |neighbours: usize| rule.table.get(centre | neighbours);
    let mut included = String::new();
    let mut excluded = String::new();
    for (letter, neighbours) in rule.family.arrangements(count) {
        if lives(neighbours) {
            included.push(letter);
        } else {
            excluded.push(letter);
        }
    }
    // If the arrangement makes no difference, any one of them speaks for all.
    if included.is_empty() || excluded.is_empty() {
        if lives(first_neighbours(rule.family, count)) {
            return count.to_string();
        }
        return String::new();
    }
    let positive = format!("{count}{included}");
    let negative = format!("{count}-{excluded}");
    // On a tie, the custom is a minus for hexagonal letters and none for Hensel's.
    let is_positive = if rule.family == Family::Hexagonal {
        positive.len() < negative.len()
    } else {
        positive.len() <= negative.len()
    };
    if is_positive { positive } else { negative }
}

/// The bits of a family's first `count` neighbours in reading order.
fn first_neighbours(family: Family, count: u32) -> usize {
    (0..9)
        .map(|cell| 1usize << cell)
        .filter(|&bit| family.neighbours() & bit != 0)
        .take(count as usize)
        .sum()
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
    fn a_hexagonal_count_is_written_with_one_letter_at_most() {
        assert_eq!(canonical("b2os2m34h"), "B2o/S2m34H");
        assert_eq!(canonical("B2om56/S013-m4opmH"), "B2-p56/S013-m4H");
    }

    #[test]
    fn a_count_with_all_its_letters_is_written_bare() {
        assert_eq!(canonical("B1ce2a/S"), "B12a/S");
    }
}
