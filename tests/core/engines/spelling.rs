//! The ways to write a rule, and a number of generations.

use glidery::internals::*;

use super::random_rule;
use crate::support::random;

/// The rule's own spelling, or the message that refuses it.
fn respelled(text: &str) -> Result<String, String> {
    match text.parse::<Rule>() {
        Ok(rule) => Ok(rule.to_string()),
        Err(error) => Err(error.to_string()),
    }
}

#[test]
fn life_in_every_spelling() {
    let spellings = [
        "B3/S23", "b3s23", "S23/B3", "s23b3", "B3/23", "23/3", "B33/S32", "Life", "conway",
        "B3 / S23", "B3/S23:",
    ];
    for text in spellings {
        assert_eq!(respelled(text).unwrap(), "B3/S23", "{text}");
    }
}

#[test]
fn other_rules_get_their_canonical_spelling() {
    let cases = [
        ("B2", "B2/S"),
        ("/2", "B2/S"),
        ("B/S", "B/S"),
        ("b2-A_s12", "B2-a/S12"),
        ("34/2h", "B2/S34H"),
        ("23/3:t8", "B3/S23:T8,8"),
    ];
    for (text, canonical) in cases {
        assert_eq!(respelled(text).unwrap(), canonical);
    }
}

#[test]
fn a_refused_rule_is_quoted_in_the_message() {
    let refused = [
        "345/2/4",
        "B2/S/C3",
        "g4b2s345",
        "R5,C0,M1,S34..58,B34..45,NM",
        "WireWorld",
        "B9/S",
        "B2o/S2m34H",
        "B1a/S",
        "é",
    ];
    for text in refused {
        assert!(respelled(text).unwrap_err().contains(text), "{text}");
    }
}

#[test]
fn impossible_edges_are_refused() {
    for text in ["B3/S23:S7,7", "B3/S23:T8+1,8+1", "B3/S23:K0,5", "B3/S23:Q5"] {
        assert!(respelled(text).is_err(), "{text}");
    }
}

#[test]
fn a_rules_own_spelling_means_the_same_rule() {
    for seed in 0..200 {
        let rule = random_rule(&mut random(seed));
        assert_eq!(rule.to_string().parse(), Ok(rule));
    }
}

#[test]
fn generations_in_every_spelling() {
    for text in ["1500000", "1,500,000", "1 500 000", "1.5e6", "15E5"] {
        assert_eq!(parse_generations(text), Ok(1_500_000u32.into()));
    }
}

#[test]
fn malformed_or_huge_generations_are_refused() {
    for text in ["1,5e6", "1,5", "-1", "1.25e1", "2^9999", ""] {
        assert!(parse_generations(text).is_err(), "{text:?}");
    }
}
