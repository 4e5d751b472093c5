use std::io::Write as _;

use glidery::internals::*;
use rand::RngExt as _;

use crate::support::*;

const GLIDER: [Cell; 5] = [(0, 2), (1, 0), (1, 2), (2, 1), (2, 2)];

fn gzipped(bytes: &[u8]) -> Vec<u8> {
    let mut packer = flate2::write::GzEncoder::new(Vec::new(), flate2::Compression::fast());
    packer.write_all(bytes).unwrap();
    packer.finish().unwrap()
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
        let utf16 = |mark: &str| {
            format!("{mark}{file}")
                .encode_utf16()
                .flat_map(u16::to_le_bytes)
                .collect::<Vec<_>>()
        };
        let mut variants = vec![
            utf16("\u{feff}"),
            gzipped(file.as_bytes()),
            format!("\u{feff}\n{file}").into_bytes(),
            utf16(""),
        ];
        variants.extend(
            ["\n", "\r\n", "\r", "  \n"].map(|ending| file.replace('\n', ending).into_bytes()),
        );
        for variant in variants {
            let cells = open(&variant)
                .unwrap_or_else(|error| panic!("{file:?}: {error}"))
                .pattern
                .cells;
            assert_eq!(
                cells.to_vec(),
                GLIDER,
                "{:?}",
                String::from_utf8_lossy(&variant)
            );
        }
    }
    assert_eq!(
        open(b"#O Andr\xe9 G\xf6del\no!")
            .unwrap()
            .pattern
            .notes
            .author,
        "André Gödel"
    );
}

#[test]
fn faults_that_other_programs_have_had() {
    let cells = |text: &str| parsed(text).cells.to_vec();
    assert_eq!(
        cells("x = 2, y = 14\n2o$2o11$2o$2o!")[2..4],
        [(0, 12), (0, 13)]
    );
    assert_eq!(
        cells("x=5, y=4, rule=B3/S23\nb3ob$5b$5b$2o3b!"),
        [(0, 3), (1, 0), (1, 3), (2, 0), (3, 0)]
    );
    assert_eq!(cells("2b3o$bo!"), [(1, 1), (2, 0), (3, 0), (4, 0)]);
    assert_eq!(cells("#Life 1.06\n7 -3\n-4 5"), [(-4, 5), (7, -3)]);
    let wide = parsed(&format!("x = 3002, y = 2\n{0}${0}!", "2o2b".repeat(751)));
    assert_eq!(
        (wide.cells.population(), fate(&wide).0),
        (3004, Fate::Still)
    );
    assert_eq!(
        after(&parsed("x = 2, y = 1, rule = B2/S\n2o!"), 1)
            .cells
            .population(),
        4
    );
    assert_eq!(
        [0, 1, 2].map(|time| after(&parsed("x = 1, y = 1, rule = /0\no!"), time)
            .cells
            .population()),
        [1, 9, 1]
    );
    assert_eq!(
        after(&parsed("3o$o$bo!"), 4000)
            .cells
            .bounds()
            .unwrap()
            .corner(),
        (-1000, -1000)
    );
    let seam = parsed("#CXRLE Pos=-4,0\nx = 8, y = 1, rule = B3/S23:T8,8\n2o5bo!");
    assert_eq!(after(&seam, 1).cells.to_vec(), [(-4, -1), (-4, 0), (-4, 1)]);
}

#[test]
fn refusals_name_the_cause() {
    let refusals = [
        ("shopping list\neggs", "line 1: \"shopping list\" is not"),
        ("", "empty"),
        ("x = 3, y = 3\nbo$2b", "line 2: the file is cut short"),
        ("x = 3, y = 3, rule = WireWorld\nA!", "WireWorld"),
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
    assert!(
        open(&gzipped(b"bo$2bo$3o!")[..20])
            .unwrap_err()
            .to_string()
            .contains("gzip")
    );
    assert!(
        open(gzipped(&vec![b' '; MAX_BYTES + 1]))
            .unwrap_err()
            .to_string()
            .contains("unpacks to more")
    );
}

#[test]
fn doubtful_files_open_with_a_warning() {
    let warning = |text: &str| open(text).unwrap().warnings[0].id.clone();
    assert_eq!(
        warning("x = 2, y = 1, rule = LifeHistory\nAF!"),
        "state-six"
    );
    assert_eq!(
        warning("#CXRLE Pos=3,0\nx = 2, y = 1, rule = B3/S23:P8,8\n2o!"),
        "cells-outside-board"
    );
    assert_eq!(warning("x = 2, y = 1\n2o"), "no-closing-mark");
}

#[test]
fn what_is_written_reads_back() {
    for seed in 0..120 {
        let random = &mut random(seed);
        let spread = [30, 1 << 20, 1 << 61][seed as usize % 3];
        let corner = (
            random.random_range(-spread..spread),
            random.random_range(-spread..spread),
        );
        let area = Rect::sized(
            corner,
            random.random_range(1..150),
            random.random_range(1..50),
        );
        let rule = if spread == 30 {
            "B36/S2-i3:T400,300+1"
        } else {
            "B3/S23"
        }
        .parse()
        .unwrap();
        let notes = Notes {
            name: "Łódź".into(),
            author: "作者".into(),
            comments: "one\n\n#N two\nx = 1, y = 1\n3o!".into(),
        };
        let generation = parse_generations("3^50").unwrap();
        let pattern = Pattern {
            cells: soup(area, random.random_range(0..=100), seed),
            rule,
            generation,
            notes,
        };
        for format in [
            Format::Rle,
            Format::Macrocell,
            Format::Life106,
            Format::Plaintext,
        ] {
            let written = write(&pattern, format).unwrap();
            let mut expected = pattern.clone();
            for warning in &written.warnings {
                match warning.id.as_str() {
                    "loses-position" => expected.cells = expected.cells.placed_at((0, 0)).unwrap(),
                    "loses-generation" => expected.generation = 0u8.into(),
                    _ => expected.rule = Rule::default(),
                }
            }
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
    for format in [
        Format::Rle,
        Format::Macrocell,
        Format::Life106,
        Format::Plaintext,
    ] {
        let written = write(&pattern, format).unwrap().text;
        assert!(written.lines().all(|line| line.len() < 4000));
        assert_eq!(
            (parsed(&written).cells, parsed(&written).rule),
            (pattern.cells.clone(), pattern.rule)
        );
    }
}

#[test]
fn a_failed_save_leaves_the_old_file() {
    let path = scratch("failed-save").join("kept.rle");
    write_path(&named("glider"), &path).unwrap();
    let huge = Pattern::of(Cells::filled(Rect::sized((0, 0), 1 << 30, 1 << 30)));
    assert!(
        write_path(&huge, &path)
            .unwrap_err()
            .to_string()
            .contains("macrocell")
    );
    let mut permissions = path.metadata().unwrap().permissions();
    permissions.set_readonly(true);
    std::fs::set_permissions(&path, permissions).unwrap();
    assert!(
        write_path(&named("block"), &path)
            .unwrap_err()
            .to_string()
            .contains("read-only")
    );
    assert_eq!(
        read_path(&path, &JobControl::default())
            .unwrap()
            .pattern
            .cells
            .to_vec(),
        GLIDER
    );
}

#[test]
fn a_file_cannot_stall_its_reader_by_restating_its_rule() {
    for (head, line) in [
        ("x = 1, y = 1", "rule = B3/S23"),
        ("x = 1, y = 1", "#CXRLE Gen=5"),
        ("[M2]", "#R B3/S23"),
        ("[M2]", "#G 2^500"),
        ("#Life 1.05", "#R 23/3"),
        ("#MCell", "#GOLLY 23/3"),
    ] {
        let error = open(format!("{head}\n{}", format!("{line}\n").repeat(500)))
            .unwrap_err()
            .to_string();
        assert_eq!(
            error, "line 102: it states its rule or generation more than 100 times.",
            "{line}"
        );
    }
    assert_eq!(
        format!("B{}/S23", "3".repeat(5000))
            .parse::<Rule>()
            .unwrap_err()
            .id,
        "bad-rule"
    );
}
