//! Reading and writing pattern files: what is tolerated, what is refused, and what survives a save.

mod archives;
mod misreads;
mod posts;
mod states;

use std::io::Write as _;

use glidery::internals::*;
use rand::RngExt as _;

use crate::support::*;

const GLIDER: [Cell; 5] = [(0, 2), (1, 0), (1, 2), (2, 1), (2, 2)];

/// A table under which a lone cell swaps between states 1 and 2.
pub const CYCLE_RULE: &str = "\
@RULE Cycle
@TABLE
n_states:3
neighborhood:vonNeumann
symmetries:none
1,0,0,0,0,2
2,0,0,0,0,1
";

const WRITABLE_FORMATS: [Format; 4] = [
    Format::Rle,
    Format::Macrocell,
    Format::Life106,
    Format::Plaintext,
];

fn gzipped(bytes: &[u8]) -> Vec<u8> {
    let mut encoder = flate2::write::GzEncoder::new(Vec::new(), flate2::Compression::fast());
    encoder.write_all(bytes).unwrap();
    encoder.finish().unwrap()
}

fn utf16(text: &str) -> Vec<u8> {
    text.encode_utf16().flat_map(u16::to_le_bytes).collect()
}

fn live_cells(text: &str) -> Vec<Cell> {
    parsed(text).cells.to_vec()
}

/// The English message that a file is refused with.
fn refusal(bytes: impl AsRef<[u8]>) -> String {
    open(bytes).unwrap_err().to_string()
}

/// The same file in each encoding, packing and kind of line ending.
fn variants_of(file: &str) -> Vec<Vec<u8>> {
    let mut variants = vec![
        utf16(&format!("\u{feff}{file}")),
        gzipped(file.as_bytes()),
        format!("\u{feff}\n{file}").into_bytes(),
        utf16(file),
    ];
    for ending in ["\n", "\r\n", "\r", "  \n"] {
        variants.push(file.replace('\n', ending).into_bytes());
    }
    variants
}

#[test]
fn a_glider_as_people_really_have_it() {
    let files = [
        "#N Glider\nx = 3, y = 3, rule = B3/S23\nbo$2bo$3o!\n",
        "My glider\n\nX = 3, Y = 3, Rule = b3/s23\nBO$2BO$3O!\nthanks for looking",
        "x=0,y=0\nbo$2b\no$3\no!",
        "x\u{a0}=\u{a0}3,\u{a0}y = 3\n\u{200b}bo$2bo$ 3o!",
        "x = 3, y = 3, rule = B3/S23 bo$2bo$3o!",
        "x = 3, y = 3, rule = LifeHistory\nBA$2.C$AEA2D!",
        ".A$2.A$3A!",
        "A title\nbo$2bo$3o!",
        "!Name: Glider\n.O\n..O\nOOO\n",
        "!\n.*.\n..*\n***",
        " o\n  o\nooo\n",
        "#Life 1.05\n#D note\n#N\n#P 0 0\n.*\n..*\n***\n",
        "#life 1.06\n1 0\n2\t1\n0 2\n+1 2\n2 2\n",
        "1 0\n2 1\n0 2\n1 2\n2 2",
        "#MCell 4.20\n#GAME Life\n#RULE 23/3\n#L .A$..A$3A\n",
        "[M2] (x)\n#R B3/S23\n$$$$$$$.*$\n..*$***$\n4 0 1 0 2\n",
        "xq4_456",
    ];
    for file in files {
        for variant in variants_of(file) {
            let loaded = open(&variant).unwrap_or_else(|error| panic!("{file:?}: {error}"));
            let shown = String::from_utf8_lossy(&variant);
            assert_eq!(loaded.pattern.cells.to_vec(), GLIDER, "{shown:?}");
        }
    }
}

#[test]
fn comments_may_be_in_an_older_encoding() {
    let loaded = open(b"#O Andr\xe9 G\xf6del\no!").unwrap();
    assert_eq!(loaded.pattern.notes.author, "André Gödel");
}

/// Each of these is a fault that another program has had.
mod faults_of_other_programs {
    use glidery::internals::Fate;

    use super::live_cells;
    use crate::support::{after, fate, parsed};

    #[test]
    fn a_count_of_rows_may_have_two_digits() {
        let cells = live_cells("x = 2, y = 14\n2o$2o11$2o$2o!");
        assert_eq!(cells[2..4], [(0, 12), (0, 13)]);
    }

    #[test]
    fn dead_cells_may_be_spelt_out_to_the_end_of_a_row() {
        assert_eq!(
            live_cells("x=5, y=4, rule=B3/S23\nb3ob$5b$5b$2o3b!"),
            [(0, 3), (1, 0), (1, 3), (2, 0), (3, 0)]
        );
    }

    #[test]
    fn a_body_with_no_header_may_start_with_a_count() {
        assert_eq!(live_cells("2b3o$bo!"), [(1, 1), (2, 0), (3, 0), (4, 0)]);
    }

    #[test]
    fn coordinates_may_be_negative() {
        assert_eq!(live_cells("#Life 1.06\n7 -3\n-4 5"), [(-4, 5), (7, -3)]);
    }

    #[test]
    fn a_very_long_line_is_read_whole() {
        let row = "2o2b".repeat(751);
        let wide = parsed(&format!("x = 3002, y = 2\n{row}${row}!"));
        assert_eq!(wide.cells.population(), 3004);
        assert_eq!(fate(&wide).0, Fate::Still);
    }

    #[test]
    fn a_rule_may_have_no_survivals() {
        let seeds = parsed("x = 2, y = 1, rule = B2/S\n2o!");
        assert_eq!(after(&seeds, 1).cells.population(), 4);
    }

    #[test]
    fn a_rule_may_have_births_with_no_neighbours() {
        let pattern = parsed("x = 1, y = 1, rule = /0\no!");
        let populations =
            [0, 1, 2].map(|generation| after(&pattern, generation).cells.population());
        assert_eq!(populations, [1, 9, 1]);
    }

    #[test]
    fn a_glider_flies_on_into_negative_coordinates() {
        let glider = after(&parsed("3o$o$bo!"), 4000);
        assert_eq!(glider.cells.bounds().unwrap().corner(), (-1000, -1000));
    }

    #[test]
    fn a_blinker_may_lie_across_the_seam_of_a_torus() {
        let blinker = parsed("#CXRLE Pos=-4,0\nx = 8, y = 1, rule = B3/S23:T8,8\n2o5bo!");
        let cells = after(&blinker, 1).cells.to_vec();
        assert_eq!(cells, [(-4, -1), (-4, 0), (-4, 1)]);
    }
}

#[test]
fn refusals_name_the_cause() {
    let refusals = [
        ("shopping list\neggs", "line 1: \"shopping list\" is not"),
        ("", "empty"),
        ("x = 3, y = 3\nbo$2b", "line 2: the file is cut short"),
        ("x = 3, y = 3, rule = NoSuchRule\nA!", "NoSuchRule"),
        ("x = 3, y = 3\n\nC!", "line 3: there is a cell in state 3"),
        (
            "x = 1, y = 1\n99999999999o!",
            "limit of 1,000,000,000 cells",
        ),
        (
            "x = 1, y = 1\n99999999999999999999999o!",
            "count is too large",
        ),
        (
            "#CXRLE Pos=4611686018427387903,0\nx = 2, y = 1\n2o!",
            "outside the plane",
        ),
        ("#Life 1.06\n1 2\n3", "line 3"),
        ("[M2]\n4 0 0 0 2", "node 2 is used before"),
        ("[M2]\n*$\n5 1 0 0 0", "of level 3"),
        ("[M2]\n*$\n.*$", "cut short"),
        ("xs4_3", "not a whole apgcode"),
    ];
    for (file, cause) in refusals {
        let error = open(file).expect_err(file).to_string();
        assert!(error.contains(cause), "{file:?} gave {error}");
    }
}

#[test]
fn gzip_data_that_is_cut_short_is_refused() {
    let packed = gzipped(b"bo$2bo$3o!");
    assert!(refusal(&packed[..20]).contains("gzip"));
}

#[test]
fn gzip_data_that_unpacks_past_the_limit_is_refused() {
    let packed = gzipped(&vec![b' '; MAX_BYTES + 1]);
    assert!(refusal(packed).contains("unpacks to more"));
}

#[test]
fn doubtful_files_open_with_a_warning() {
    let cases = [
        (
            "x = 2, y = 1, rule = LifeHistory\nAF!",
            Warning::WallState,
            "state-six",
        ),
        (
            "#CXRLE Pos=3,0\nx = 2, y = 1, rule = B3/S23:P8,8\n2o!",
            Warning::CellsOutsideBoard { count: 1 },
            "cells-outside-board",
        ),
        (
            "x = 2, y = 1\n2o",
            Warning::NoClosingMark,
            "no-closing-mark",
        ),
    ];
    for (file, warning, message_id) in cases {
        let loaded = open(file).unwrap();
        assert_eq!(loaded.warnings[0], warning);
        assert_eq!(loaded.warnings[0].message().id, message_id);
    }
}

/// A soup with awkward notes and a huge generation. By turns, it lies on a small torus under an
/// unusual rule, far from the origin, or almost anywhere on the plane.
fn random_pattern(seed: u64) -> Pattern {
    let random = &mut random(seed);
    let (spread, rule): (i64, &str) = match seed % 3 {
        0 => (30, "B36/S2-i3:T400,300+1"),
        1 => (1 << 20, "B3/S23"),
        _ => (1 << 61, "B3/S23"),
    };
    let left = random.random_range(-spread..spread);
    let top = random.random_range(-spread..spread);
    let width = random.random_range(1..150);
    let height = random.random_range(1..50);
    let density = random.random_range(0..=100);
    Pattern {
        cells: soup(Rect::sized((left, top), width, height), density, seed),
        rule: rule.parse().unwrap(),
        generation: parse_generations("3^50").unwrap(),
        notes: Notes {
            name: "Łódź".into(),
            author: "作者".into(),
            comments: "one\n\n#N two\nx = 1, y = 1\n3o!".into(),
        },
    }
}

/// The pattern without the things that the warnings say were lost.
fn without_losses(pattern: &Pattern, warnings: &[Warning]) -> Pattern {
    let mut kept = pattern.clone();
    for warning in warnings {
        match warning {
            Warning::LosesPosition => kept.cells = kept.cells.placed_at((0, 0)).unwrap(),
            Warning::LosesGeneration => kept.generation = 0u8.into(),
            Warning::LosesRule | Warning::LosesEdges => kept.rule = Rule::default(),
            other => panic!("{other:?} is not a warning about writing"),
        }
    }
    kept
}

#[test]
fn what_is_written_reads_back() {
    for seed in 0..120 {
        let pattern = random_pattern(seed);
        for format in WRITABLE_FORMATS {
            let written = write(&pattern, format).unwrap();
            let expected = without_losses(&pattern, &written.warnings);
            assert_eq!(parsed(&written.text), expected, "seed {seed}, {format:?}");
        }
    }
}

#[test]
fn line_breaks_in_notes_never_become_cells() {
    let text = format!(
        "a\n3o!\r.O\r\n5 5\u{2028}#R B2/S\n#P 9 9\0{}",
        "o".repeat(30_000)
    );
    let pattern = Pattern {
        notes: Notes {
            name: text.clone(),
            author: text.clone(),
            comments: text,
        },
        ..named("glider")
    };
    for format in WRITABLE_FORMATS.into_iter().chain([Format::MCell]) {
        let written = write(&pattern, format).unwrap().text;
        assert!(written.lines().all(|line| line.len() < 4000));
        let read_back = parsed(&written);
        assert_eq!(read_back.cells, pattern.cells);
        assert_eq!(read_back.rule, pattern.rule);
    }
}

#[test]
fn a_failed_save_leaves_the_old_file() {
    let path = scratch("failed-save").join("kept.rle");
    write_path(&named("glider"), &path).unwrap();

    let huge = Pattern::of(Cells::filled(Rect::sized((0, 0), 1 << 30, 1 << 30)));
    let error = write_path(&huge, &path).unwrap_err();
    assert!(error.to_string().contains("macrocell"));

    let mut permissions = path.metadata().unwrap().permissions();
    permissions.set_readonly(true);
    std::fs::set_permissions(&path, permissions).unwrap();
    let error = write_path(&named("block"), &path).unwrap_err();
    assert!(error.to_string().contains("read-only"));

    let kept = read_path(&path, &JobControl::default()).unwrap();
    assert_eq!(kept.pattern.cells.to_vec(), GLIDER);
}

#[test]
fn a_file_cannot_stall_its_reader_by_restating_its_rule() {
    let cases = [
        ("x = 1, y = 1", "rule = B3/S23"),
        ("x = 1, y = 1", "#CXRLE Gen=5"),
        ("[M2]", "#R B3/S23"),
        ("[M2]", "#G 2^500"),
        ("#Life 1.05", "#R 23/3"),
        ("#MCell", "#GOLLY 23/3"),
    ];
    for (header, declaration) in cases {
        let declarations = format!("{declaration}\n").repeat(500);
        assert_eq!(
            refusal(format!("{header}\n{declarations}")),
            "line 102: it states its rule or generation more than 100 times.",
            "{declaration}"
        );
    }
}

#[test]
fn a_very_long_rule_is_refused() {
    let rule = format!("B{}/S23", "3".repeat(5000));
    let error = rule.parse::<Rule>().unwrap_err();
    assert_eq!(error.id, "bad-rule");
}
