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
fn star_wars_in_every_spelling() {
    let spellings = [
        "345/2/4",
        "345_2_4",
        "B2/S345/4",
        "S345/B2/4",
        "B2/S345/C4",
        "b2/s345/g4",
        "g4b2s345",
        "Star Wars",
    ];
    for text in spellings {
        assert_eq!(respelled(text).unwrap(), "345/2/4", "{text}");
    }
}

#[test]
fn rules_with_more_states_are_written_as_golly_reads_them() {
    let cases = [
        ("B2/S/C3", "/2/3"),
        ("B2/S12/C4H", "12/2/4H"),
        ("B2/S12H/C4", "12/2/4H"),
        ("g3b2os2m34h", "2m34/2o/3H"),
        ("B2-a/S1e/256:K8*,6", "1e/2-a/256:K8*,6"),
        ("b13/s012/3v:S9", "012/13/3V:S9"),
        ("5,34,45,34,58:T64,48", "R5,C0,M1,S34..58,B34..45,NM:T64,48"),
        ("R2, C2, S4,6-9, B5,7-8, N2", "R2,C0,S4,6-9,B5,7-8,N2"),
        ("b3s23history", "LifeHistory"),
        ("LifeSuper:T8", "LifeHistory:T8,8"),
        ("B2o/S2m34HHistory", "B2o/S2m34HHistory"),
        ("W30Super", "W30History"),
        ("wire world:P9", "WireWorld:P9,9"),
    ];
    for (text, canonical) in cases {
        assert_eq!(respelled(text).unwrap(), canonical);
        assert_eq!(canonical.parse::<Rule>(), text.parse::<Rule>());
    }
}

#[test]
fn a_map_rule_takes_a_number_of_states_or_history() {
    let map = respelled("MAPAAD//w").unwrap();
    for suffix in ["/5", "History"] {
        let canonical = format!("{map}{suffix}");
        assert_eq!(
            respelled(&format!("MAPAAD//w=={suffix}")).unwrap(),
            canonical
        );
        assert_eq!(respelled(&canonical).unwrap(), canonical);
    }
}

#[test]
fn every_alias_means_its_spelling_however_it_is_typed() {
    assert!(RULE_ALIASES.len() >= 60);
    for &(name, spelling) in RULE_ALIASES {
        let typed = [
            name.to_owned(),
            name.to_uppercase().replace([' ', '\''], ""),
            name.to_lowercase().replace(' ', "_").replace('&', "and"),
            name.replace('\'', "’"),
        ];
        for text in typed {
            assert_eq!(respelled(&text).unwrap(), spelling, "{text}");
        }
    }
}

#[test]
fn an_alias_takes_history_and_edges() {
    assert_eq!(
        respelled("Dry Life History:T8").unwrap(),
        "B37/S23History:T8,8"
    );
    assert_eq!(respelled("brians-brain:P8,6").unwrap(), "/2/3:P8,6");
}

#[test]
fn larger_than_life_needs_walls_or_a_plain_torus_of_twice_its_range() {
    for edges in ["", ":T10", ":P10,300"] {
        assert!(respelled(&format!("Bugs{edges}")).is_ok(), "{edges}");
    }
    for edges in [
        ":T9,10",
        ":P10,9",
        ":T0,50",
        ":T50+1,50",
        ":K50",
        ":C50",
        ":S50",
    ] {
        assert!(respelled(&format!("Bugs{edges}")).is_err(), "{edges}");
    }
}

#[test]
fn a_refused_rule_is_quoted_in_the_message() {
    let refused = [
        "345/2/257",
        "B02/S/C3",
        "345/2/4History",
        "R501,C0,M1,S34..58,B34..45,NM",
        "R2,C0,S2,B3,NG",
        "NoSuchRule",
        "B9/S",
        "B2a/S2m34H",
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
