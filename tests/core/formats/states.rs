//! Files with more than two states, and the tables that travel with them.

use glidery::internals::*;
use rand::RngExt as _;

use super::{CYCLE_RULE, refusal};
use crate::support::*;

const FORMATS_WITH_STATES: [Format; 3] = [Format::Rle, Format::Macrocell, Format::MCell];

fn open_with_marks(text: &str) -> Loaded {
    let options = ReadOptions {
        keep_marks: true,
        ..ReadOptions::default()
    };
    read_with(text.as_bytes(), &options, &JobControl::default()).unwrap()
}

#[test]
fn each_format_numbers_and_places_states_as_golly_does() {
    let files = [
        "#CXRLE Pos=-2,1\nx = 5, y = 2, rule = 2/3/200:P10,10\n2.pAqXA$wF!",
        "#MCell\n#GAME Generations\n#RULE 2/3/200\n#BOARD 10x10\n#L 2$2.aAbXA$hF",
        "[M2]\n#R 2/3/200:P10,10\n1 0 0 198 0\n2 0 1 0 0\n3 0 2 0 0\n\
         1 25 72 0 0\n1 1 0 0 0\n2 4 5 0 0\n3 6 0 0 0\n4 0 0 3 7",
    ];
    let expected = [((-2, 2), 198), ((0, 1), 25), ((1, 1), 72), ((2, 1), 1)];
    for file in files {
        assert_eq!(parsed(file).cells.to_state_vec(), expected, "{file}");
    }
}

#[test]
fn marks_are_kept_only_when_asked_for() {
    let files = [
        "#CXRLE Pos=-1,0\nx = 2, y = 2, rule = LifeSuper\nCF$IH!",
        "[M2]\n#R LifeSuper\n1 3 6 9 8",
    ];
    for file in files {
        let plain = open(file).unwrap();
        assert_eq!(plain.pattern.rule, Rule::default());
        assert_eq!(plain.pattern.cells.state_counts(), [(1, 2)]);
        assert!(plain.warnings.contains(&Warning::MarksDropped));

        let marked = open_with_marks(file);
        let area = Rect::sized((-1, 0), 2, 2);
        assert_eq!(marked.pattern.rule.to_string(), "LifeHistory");
        assert_eq!(marked.pattern.cells.states_in(area), [3, 6, 1, 2]);
        assert_eq!(marked.warnings, [Warning::SuperStatesReduced]);
    }
}

/// Noise in every state of `rule`, somewhere within 50 cells of the origin.
fn random_pattern(rule: &str, seed: u64) -> Pattern {
    let rule: Rule = rule.parse().unwrap();
    let random = &mut random(seed);
    let corner = (random.random_range(-50..10), random.random_range(-50..10));
    let area = Rect::sized(corner, random.random_range(1..40), 40);
    let max_state = (rule.state_count() - 1) as u8;
    let states = area
        .cells()
        .map(|cell| (cell, random.random_range(0..=max_state)));
    Pattern {
        cells: Cells::from_states(states),
        rule,
        ..Pattern::default()
    }
}

#[test]
fn states_that_are_written_read_back() {
    let rules = [
        "/2/3",
        "345/2/256:T100,101",
        "23/3/30:P101,100",
        "B3/S23:K100*,100",
        "B2-a/S12:T0,100",
        "B36/S23History:P100,100",
        "R5,C0,M1,S34..58,B34..45,NM:T100,100",
        "R2,C9,M0,S3..5,B3..4,NN",
        "WireWorld",
    ];
    for (seed, rule) in (0..54).zip(rules.iter().cycle()) {
        let pattern = random_pattern(rule, seed);
        for format in FORMATS_WITH_STATES {
            let written = write(&pattern, format).unwrap();
            let mut read_back = open_with_marks(&written.text).pattern;
            if written.warnings == [Warning::LosesPosition] {
                let corner = pattern.cells.bounds().unwrap().corner();
                read_back.cells = read_back.cells.placed_at(corner).unwrap();
            }
            assert_eq!(read_back, pattern, "seed {seed}, {format:?}");
        }
    }
}

#[test]
fn an_empty_board_keeps_its_rule_and_edges() {
    for rule in ["/2/3", "/2/3:T10,8", "/2/3:C10,8"] {
        let pattern = Pattern {
            rule: rule.parse().unwrap(),
            ..Pattern::default()
        };
        for format in FORMATS_WITH_STATES {
            assert_eq!(parsed(&write(&pattern, format).unwrap().text), pattern);
        }
    }
}

#[test]
fn a_macrocell_with_states_stays_a_tree() {
    let pattern = Pattern {
        cells: Cells::filled(Rect::sized((-7, 3), 1 << 40, 1 << 40)).painted(3),
        rule: "WireWorld".parse().unwrap(),
        ..Pattern::default()
    };
    let text = write(&pattern, Format::Macrocell).unwrap().text;
    assert!(text.len() < 20_000);
    assert_eq!(parsed(&text).cells.state_counts(), [(3, 1 << 80)]);
}

#[test]
fn two_state_formats_refuse_states() {
    let pattern = parsed("x = 2, y = 1, rule = /2/3\nAB!");
    for format in [Format::Plaintext, Format::Life106] {
        let error = write(&pattern, format).err().unwrap();
        assert_eq!(error.id, "cannot-hold-states");
    }
}

#[test]
fn a_table_travels_in_the_files_that_use_it() {
    let loaded = open(format!("x = 2, y = 1, rule = Cycle\nAB!\n{CYCLE_RULE}")).unwrap();
    assert_eq!(loaded.brought_rules[0].name(), "Cycle");
    assert_eq!(loaded.pattern.notes, Notes::default());
    for format in FORMATS_WITH_STATES {
        let again = open(write(&loaded.pattern, format).unwrap().text).unwrap();
        assert_eq!(again.pattern, loaded.pattern, "{format:?}");
        assert_eq!(again.brought_rules, loaded.brought_rules, "{format:?}");
    }
}

#[test]
fn a_table_that_the_pattern_does_not_use_is_only_a_comment() {
    let loaded = open("x = 1, y = 1, rule = B3/S23\no!\n@RULE Broken").unwrap();
    assert_eq!(loaded.pattern.notes.comments, "@RULE Broken");
    assert!(loaded.brought_rules.is_empty());
}

#[test]
fn a_rule_by_itself_is_an_empty_board() {
    let loaded = open(CYCLE_RULE).unwrap();
    assert!(loaded.pattern.cells.is_empty());
    assert_eq!(loaded.pattern.rule.to_string(), "Cycle");
    assert_eq!(loaded.brought_rules.len(), 1);
}

#[test]
fn a_rule_beside_the_file_is_found_but_not_brought() {
    let folder = scratch("rule-beside");
    let path = folder.join("pair.rle");
    std::fs::write(folder.join("Cycle.rule"), CYCLE_RULE).unwrap();
    std::fs::write(&path, "x = 2, y = 1, rule = Cycle\nAB!").unwrap();
    let loaded = read_path(&path, &JobControl::default()).unwrap();
    assert_eq!(loaded.pattern.rule.state_count(), 3);
    assert!(loaded.brought_rules.is_empty());
}

#[test]
fn refusals_name_the_cause() {
    let refusals = [
        ("x = 1, y = 1, rule = /2/3\nC!", "state 3"),
        ("x = 1, y = 1, rule = /2/256\nyP!", "state 256"),
        ("x = 1, y = 1, rule = /2/3\n99999999999B!", "limit of"),
        ("[M2]\n#R /2/9\n1 0 8 0 0\n#R /2/3", "state 8"),
        ("[M2]\n#R /2/3\n1 0 2 0 0\n1 0 1 0 0", "cut short"),
        ("#MCell\n#GAME Cyclic CA\n#RULE R1/T3/C3/NM", "Cyclic CA"),
        (
            "x = 1, y = 1, rule = Bad\nA!\n@RULE Bad\n@TABLE\nnonsense",
            "in the table of the rule Bad",
        ),
    ];
    for (file, cause) in refusals {
        let error = refusal(file);
        assert!(error.contains(cause), "{file:?} gave {error}");
    }
}

#[test]
fn a_remark_that_is_also_an_alias_is_not_the_rule() {
    for remark in ["Snake", "Move", "23/3/3"] {
        assert!(
            parsed(&format!("#R {remark}\n3o!")).rule.is_life(),
            "{remark}"
        );
    }
    assert_eq!(parsed("#R HighLife\n3o!").rule.to_string(), "B36/S23");
}

#[test]
fn a_file_whose_table_has_icons_is_not_rewritten_unasked() {
    let file = format!("x = 1, y = 1, rule = Cycle\nA!\n{CYCLE_RULE}");
    let path = std::path::Path::new("cycle.rle");
    assert!(open(&file).unwrap().can_be_rewritten_at(path));
    let with_icons = format!("{file}\n@ICONS\ncircles\n");
    assert!(!open(with_icons).unwrap().can_be_rewritten_at(path));
}
