//! Reads and writes the three notations of Larger than Life.
//!
//! | Notation | Example | The middle cell |
//! | --- | --- | --- |
//! | MCell's | `R5,C0,M1,S34..58,B34..45,NM` | counts if `M1` |
//! | Evans's | `5,34,45,34,58` | counts |
//! | HROT | `R3,C2,S0,7-12,27,B8,12,20-27,N2` | doesn't count |
//!
//! Golly 3 has no HROT and only the neighbourhoods `M`, `N` and `C`, so a rule within those limits
//! is written in MCell's notation, however it was spelled.

use std::fmt;

use super::neighbourhood::{Neighbourhood, Shape};
use super::sums::{Sums, parse_number};
use super::{Definition, LargerRule, MAX_RANGE};
use crate::life::rule::error::RuleError;

/// Whether a spelling is meant as Larger than Life, be it valid or not.
pub fn is_larger_notation(spelling: &str) -> bool {
    let is_digit = |c: char| c.is_ascii_digit();
    let comma_count = spelling.matches(',').count();
    match spelling.strip_prefix(['R', 'r']) {
        Some(rest) => rest.starts_with(is_digit) && comma_count > 0,
        // A single comma is more likely a mistyped slash.
        None => spelling.starts_with(is_digit) && comma_count > 1,
    }
}

impl LargerRule {
    /// Reads a spelling that has no whitespace and no edges.
    pub(in crate::life::rule) fn parse(spelling: &str) -> Result<Self, RuleError> {
        let text = spelling.to_ascii_uppercase();
        let definition = if text.starts_with('R') {
            parse_lettered(&text)?
        } else {
            parse_evans(&text)?
        };
        Self::new(definition)
    }
}

/// Reads five numbers: the range, then the ends of birth, then the ends of survival.
fn parse_evans(text: &str) -> Result<Definition, RuleError> {
    let mut numbers = Vec::new();
    for digits in text.split(',') {
        numbers.push(parse_number(digits)?);
    }
    let [range, birth_from, birth_to, survival_from, survival_to] = numbers[..] else {
        return Err(RuleError::MalformedLarger);
    };
    check_range(range)?;
    Ok(Definition {
        range,
        states: 2,
        neighbourhood: Neighbourhood::Named(Shape::Moore),
        adds_middle: true,
        birth: Sums::new(vec![(birth_from, birth_to)])?,
        survival: Sums::new(vec![(survival_from, survival_to)])?,
    })
}

/// Reads MCell's notation or HROT, in upper case. The lists have commas of their own, so the parts
/// are cut off from the end by their letters.
fn parse_lettered(text: &str) -> Result<Definition, RuleError> {
    let (rest, neighbourhood) = text.split_once(",N").unwrap_or((text, "M"));
    let (rest, birth) = rest.split_once(",B").ok_or(RuleError::MalformedLarger)?;
    let (rest, survival) = rest.split_once(",S").ok_or(RuleError::MalformedLarger)?;
    let (rest, middle) = rest.split_once(",M").unwrap_or((rest, "0"));
    let (rest, states) = rest.split_once(",C").ok_or(RuleError::MalformedLarger)?;
    let range = rest.strip_prefix('R').ok_or(RuleError::MalformedLarger)?;

    let range = parse_number(range)?;
    check_range(range)?;
    // `C0` and `C1` mean two states too.
    let states = parse_number(states)?.max(2);
    let neighbourhood = Neighbourhood::parse(neighbourhood, range)?;
    let adds_middle = match middle {
        "0" => false,
        // Weights already say what the middle counts for.
        "1" => !matches!(neighbourhood, Neighbourhood::Weighted(_)),
        _ => return Err(RuleError::MalformedLarger),
    };
    let birth = Sums::parse(birth)?;
    let survival = Sums::parse(survival)?;
    // Only MCell's notation has `M1`, and it has no lists.
    let has_lists = birth.as_interval().is_none() || survival.as_interval().is_none();
    if adds_middle && has_lists {
        return Err(RuleError::MalformedLarger);
    }
    Ok(Definition {
        range,
        states: u16::try_from(states).map_err(|_| RuleError::StateCount)?,
        neighbourhood,
        adds_middle,
        birth,
        survival,
    })
}

fn check_range(range: i32) -> Result<(), RuleError> {
    if (1..=MAX_RANGE).contains(&range) {
        Ok(())
    } else {
        Err(RuleError::Range)
    }
}

impl fmt::Display for LargerRule {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Definition {
            range,
            states,
            neighbourhood,
            adds_middle,
            birth,
            survival,
        } = &self.definition;
        // Golly writes two states as `C0`.
        let states = if *states == 2 { 0 } else { *states };
        write!(f, "R{range},C{states},")?;

        let is_in_golly_3 = matches!(
            neighbourhood,
            Neighbourhood::Named(Shape::Moore | Shape::VonNeumann | Shape::Circular)
        );
        if (is_in_golly_3 || *adds_middle)
            && let Some((survival_from, survival_to)) = survival.as_interval()
            && let Some((birth_from, birth_to)) = birth.as_interval()
        {
            write!(f, "M{},", u8::from(*adds_middle))?;
            write!(f, "S{survival_from}..{survival_to},")?;
            return write!(f, "B{birth_from}..{birth_to},N{neighbourhood}");
        }

        write!(f, "S{survival},B{birth}")?;
        if *neighbourhood != Neighbourhood::Named(Shape::Moore) {
            write!(f, ",N{neighbourhood}")?;
        }
        Ok(())
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::life::rule::error::Unsupported;

    #[test]
    fn a_rule_is_written_in_the_oldest_notation_that_suits_it() {
        let cases = [
            ("5,34,45,34,58", "R5,C0,M1,S34..58,B34..45,NM"),
            ("r5,c2,m1,s34..58,b34..45", "R5,C0,M1,S34..58,B34..45,NM"),
            ("R2,C1,S6-11,B9,10,11", "R2,C0,M0,S6..11,B9..11,NM"),
            ("R2,C3,S3-6,B4,NN", "R2,C3,M0,S3..6,B4..4,NN"),
            ("R2,C0,M1,S3..5,B4..5,N+", "R2,C0,M1,S3..5,B4..5,N+"),
            ("R2,C0,M0,S3..5,B4..5,N+", "R2,C0,S3-5,B4-5,N+"),
            ("R2,C2,S4,6-9,B5,NM", "R2,C0,S4,6-9,B5"),
            ("R2,C2,S,B,NB", "R2,C0,S,B,NB"),
            ("R1,C0,S2,B3,N@dbh", "R1,C0,S2,B3,N@DBH"),
            (
                "R1,C0,M1,S2..2,B3..3,NW121202121",
                "R1,C0,S2,B3,NW121202121",
            ),
        ];
        for (spelling, canonical) in cases {
            let rule = LargerRule::parse(spelling).unwrap();
            assert_eq!(rule.to_string(), canonical);
            assert_eq!(LargerRule::parse(canonical), Ok(rule));
        }
    }

    #[test]
    fn each_refusal_has_its_reason() {
        let cases = [
            ("R2,C0,B3", RuleError::MalformedLarger),
            ("R2,C0,M2,S2..3,B3..3", RuleError::MalformedLarger),
            ("R2,C0,M1,S2,4,B3", RuleError::MalformedLarger),
            ("R2,C0,S-1..3,B3", RuleError::MalformedLarger),
            ("5,34,45,34", RuleError::MalformedLarger),
            ("R0,C0,S2,B3", RuleError::Range),
            ("501,3,3,3,4", RuleError::Range),
            ("R2,C257,S2,B3", RuleError::StateCount),
            ("R2,C3,S2,B0", RuleError::BirthOnZero),
            ("R2,C0,S3-2,B3", RuleError::BackwardInterval),
            ("R1,C0,S2-9,B3", RuleError::SumTooHigh { limit: 8 }),
            ("R2,C0,S2,B3,NQ", RuleError::UnknownNeighbourhood),
            ("R2,C0,S2,B3,N@FF", RuleError::CustomLength { expected: 6 }),
            ("R1,C0,S2,B3,NW11", RuleError::WeightedLength { cells: 9 }),
        ];
        for (spelling, error) in cases {
            assert_eq!(LargerRule::parse(spelling), Err(error), "{spelling}");
        }
    }

    #[test]
    fn the_neighbourhoods_that_only_golly_has_are_refused_by_name() {
        let cases = [
            ("A", Unsupported::Asterisk),
            ("3", Unsupported::Tripod),
            ("L", Unsupported::Triangular),
            ("@FFL", Unsupported::Triangular),
            ("G", Unsupported::Gaussian),
            ("W111101111,01", Unsupported::StateWeights),
        ];
        for (neighbourhood, feature) in cases {
            let result = LargerRule::parse(&format!("R1,C2,S2,B3,N{neighbourhood}"));
            assert_eq!(result, Err(RuleError::Unsupported(feature)));
        }
    }
}
