//! Whatever a file states is either used or reported.

use glidery::internals::*;

use super::{GLIDER, live_cells, refusal};
use crate::support::*;

const HIGHLIFE: &str = "B36/S23";

fn warnings(text: &str) -> Vec<Warning> {
    match open(text) {
        Ok(loaded) => loaded.warnings,
        Err(error) => panic!("{text:?}: {error}"),
    }
}

#[test]
fn a_header_keeps_its_rule_whatever_surrounds_or_damages_it() {
    let headers = [
        "[code]x = 3, y = 3, rule = B36/S23",
        "```x = 3, y = 3, rule = B36/S23",
        "Here it is: x = 3, y = 3, rule = B36/S23",
        "Code: Select allx = 3, y = 3, rule = B36/S23",
        "x = 3, y = rule = B36/S23",
        "x = 3, y = 3rule = B36/S23",
        "x = ?, y = ?, rule = B36/S23",
        "= 3, y = 3, rule = B36/S23",
        "x = 3, y = 3 or so, rule = B36/S23",
        "x = 3, y = 3, rule B36/S23",
        "x = 3, y = 3, rule: HighLife",
        "x = 3, y = 3, B36/S23",
        "x = 3, y = 3, rule =\nB36/S23",
        "x = 3, y =\n3, rule = B36/S23",
        "x = 3, y = 3, rule = B36/\nS23",
        "x = 3, y = 3, rule = HighLife (B36/S23)",
        "x = 3, y = 3, rule = B36/S23\nThe pattern is this one:",
        "x&nbsp;=&nbsp;3, y = 3, rule = B36&#47;S23<br>",
    ];
    for header in headers {
        let loaded = open(format!("{header}\nbo$2bo$3o!")).expect(header);
        assert_eq!(loaded.pattern.rule.to_string(), HIGHLIFE, "{header}");
        assert_eq!(loaded.pattern.cells.to_vec(), GLIDER, "{header}");
        assert_eq!(loaded.warnings, [], "{header}");
    }
}

#[test]
fn a_rule_that_is_not_used_is_reported() {
    let files = [
        "#r B36/S23\nx = 3, y = 1, rule = B3/S23\n3o!",
        "x = 3, y = 1, rule = B36/S23, rule = B3/S23\n3o!",
        "x = 3, y = 1, rule = B3/S23 or B36/S23\n3o!",
        "x = 3, y = 1, rule = B3/S23\n3o!\n#r B36/S23",
        "x = 3, y = 1, rule = B3/S23\n3o!\nrule = B36/S23",
        "x = 3, y = 1, ruel = B36/S23\n3o!",
        "#C x = 3, y = 1, rule = B36/S23\n3o!",
        "This one needs B36/S23.\n3o!",
        "3o!\nrule = B36/S23",
        "!Rule: B36/S23\nOOO",
        "rule = B36/S23\n.O\nOO",
        "OO\nOO\n\nRun it in B36/S23 please",
        "#Life 1.05\n#R B36/S23\n#N\n***",
        "[M2]\n#R B36/S23\n#R B3/S23\n***$",
        "#MCell\n#RULE 23/3\n#RULE B36/S23\n#L 3A",
        "#MCell\n#RULE 23/3\n#GOLLY B36/S23\n#L 3A",
        "#MCell\n#GOLLY B3/S23\n#GOLLY B36/S23\n#L 3A",
        "xp2_7 found in B36/S23",
        r#"{"name":"glider","rule":"B36/S23","rle":"bo$2bo$3o!"}"#,
        "Try **B36/S23** on\nbo$2bo$3o!",
        "规则B36/S23。\nbo$2bo$3o!",
    ];
    for file in files {
        assert_eq!(
            warnings(file),
            [Warning::RuleIgnored(HIGHLIFE.into())],
            "{file}"
        );
        assert!(parsed(file).rule.is_life(), "{file}");
    }
}

#[test]
fn a_rule_that_the_prose_calls_by_name_is_reported() {
    let named = warnings("Not for Life, but for HighLife:\n\nbo$2bo$3o!");
    assert_eq!(named, [Warning::RuleIgnored("HighLife".into())]);
    assert_eq!(warnings("Seeds from XLife:\n\nbo$2bo$3o!"), []);
}

#[test]
fn talk_of_other_rules_and_patterns_is_no_cause_for_a_warning() {
    let files = [
        "#C Also works in B36/S23.\nx = 3, y = 1, rule = B3/S23\n3o!",
        "#C simulated rule: B35/S236\n#C x = 1, y = 1\n#C o$o!\nx = 3, y = 1, rule = B3/S23\n3o!",
        "#C Rule: B3/S23\nx = 3, y = 1, rule = LifeHistory:T9,9\n3A!",
        "#r 23/3\nx = 3, y = 1, rule = B3/S23\n3o!",
        "** The hook **\n.*\n**\nX marks the spot",
        ".O\nOO\n\nO.O what a find",
        "! Works from B3/S23 to B38/S238, as a rule\nOOO",
        "x = 3, y = 1\n3o! 2 of them\nThe cell at x = 1, y = 0 stays.\n***\n1 2\n$5\nBoo!",
        "x = 3, y = 1\n3o!\n#C [[ ZOOM 8 LABEL 0 0 8 \"PASTE here\" ]]",
    ];
    for file in files {
        assert_eq!(warnings(file), [], "{file}");
        assert_eq!(live_cells(file).len(), 3, "{file}");
    }
}

#[test]
fn cells_outside_the_pattern_are_reported() {
    let cases = [
        ("x = 3, y = 1\n3o!$2o!", "$2o!"),
        ("x = 3, y = 1\n3o!\n\n2o3b2o", "2o3b2o"),
        ("!\nOOO\nand then this row\n.O.", ".O."),
        (".O.  <- head\n..O\nOO.", ".O.  <- head"),
        (".O.\r\nO.O\r\nOOO (gen 0)\r\n", "OOO (gen 0)"),
        (".*.\n*.*\n*** the tail", "*** the tail"),
        ("A glider\n_O_\n__O\nOOO", "__O"),
        (".O.\nO.O\n\u{41e}\u{41e}\u{41e}", "\u{41e}\u{41e}\u{41e}"),
        ("#Life 1.06\n0 0\n1 0\n2 0\nand later\n5 5", "5 5"),
        ("[M2]\n***$\nand the rest\n4 1 0 0 1", "4 1 0 0 1"),
        ("#MCell\n#L 3A!\n#L $2A", "$2A"),
        ("#MCell\n#L 3A\n$2A", "$2A"),
        ("xp2_7\n0ca4", "0ca4"),
    ];
    for (file, cells) in cases {
        assert_eq!(
            warnings(file),
            [Warning::CellsIgnored(cells.into())],
            "{file}"
        );
        assert_eq!(live_cells(file).len(), 3, "{file}");
    }
}

#[test]
fn rows_that_a_chat_has_run_together_are_reported() {
    let lost_signs = warnings("x = 3, y = 3\nbo2bo3o!");
    assert_eq!(lost_signs, [Warning::RowsRunTogether]);
    for wrong_size in ["x = 9, y = 9", "x = 1, y = 1", "x = 0, y = 9"] {
        let file = format!("{wrong_size}\nbo$2bo$3o!");
        assert_eq!(warnings(&file), [], "{file}");
    }
}

#[test]
fn a_line_that_was_dropped_from_a_paste_is_reported() {
    let lines = ["x = 4, y = 6", "4o$o$", "2bo2$bo$", "o2bo!"];
    assert_eq!(warnings(&lines.join("\n")), []);
    for (dropped, found) in [(1, 4), (2, 3)] {
        let mut kept = lines.to_vec();
        kept.remove(dropped);
        let expected = Warning::RowsMissing { found, stated: 6 };
        assert_eq!(warnings(&kept.join("\n")), [expected], "{kept:?}");
    }
    assert_eq!(live_cells("x = 3, y = 9\nbo$2bo$3o!"), GLIDER);
}

#[test]
fn a_blank_margin_is_not_taken_for_lost_rows() {
    let files = [
        "x = 7, y = 8\n2$3bo$4bo$2b3o!",
        "x = 3, y = 8\n2$bo$2bo$3o!",
        "x = 20, y = 20, rule = B3/S23:T20,20\nbo$2bo$3o!",
        "x = 3, y = 4\nbo$2bo$3o$!",
        "x = 3, y = 5\nbob$2bo$3o$3b$3b!",
        "x = 3, y = 3\n!",
    ];
    for file in files {
        assert_eq!(warnings(file), [], "{file}");
    }
}

#[test]
fn dots_that_stand_for_omitted_cells_are_reported() {
    let files = [
        "x = 3, y = 3\nbo$...$3o!",
        "x = 3, y = 3\nbo$…$3o!",
        "x = 3, y = 3 bo$...$3o!",
        "x = 3, y = 9\n3o$\n...\no!",
        "x = 5, y = 9, rule = WireWorld\n2.A$...3C!",
        "bo$3o...",
    ];
    for file in files {
        assert_eq!(warnings(file), [Warning::CellsOmitted], "{file}");
        assert_eq!(live_cells(file).len(), 4, "{file}");
    }
}

#[test]
fn dots_that_are_dead_cells_or_prose_are_no_cause_for_a_warning() {
    let files = [
        "x = 4, y = 3, rule = b3/s23\n.o$...o$3o!",
        "x = 3, y = 3\n...$.o.$...!",
        "x = 5, y = 1, rule = WireWorld\nA...B!",
        "Wait...\nx = 3, y = 3\nbo$2bo\n#C and ... then\n$3o! so…\nwell ...",
    ];
    for file in files {
        assert_eq!(warnings(file), [], "{file}");
    }
}

#[test]
fn every_mark_and_colour_is_a_live_cell() {
    assert_eq!(live_cells("x = 3, y = 3\nbz$2bx$y2z!"), GLIDER);
    assert_eq!(
        live_cells("#MCell\n#GAME Life\n#RULE 23/3\n#L .B$..A$CBO"),
        GLIDER
    );
}

#[test]
fn a_bare_picture_may_be_in_the_marks_of_other_programs() {
    let pictures = [
        ".#.\n..#\n###\n",
        "```\n.#.\n..#\n###\n```",
        "010\n001\n111",
        "0, 1, 0\r\n0, 0, 1\r\n1, 1, 1",
        "!Name: Glider\n.0.\n..0\n000",
        "_O\n__O\nOOO",
        "-X-\n--X\nXXX",
        "○●○\n○○●\n●●●",
        "\tx\t\n\t\tx\nx\tx\tx",
    ];
    for picture in pictures {
        assert_eq!(live_cells(picture), GLIDER, "{picture}");
        assert_eq!(warnings(picture), [], "{picture}");
    }
}

#[test]
fn a_zero_in_a_picture_is_not_skipped() {
    assert!(refusal(".O.\n..0\nOOO").starts_with("line 2: \"0\""));
    assert!(refusal(".O.\n..O\nO0O").starts_with("line 3: \"0\""));
    assert_eq!(live_cells("!\n.\n10.O"), [(10, 1)]);
}

#[test]
fn a_first_line_of_cells_is_never_a_title() {
    let expected = [(0, 0), (0, 1), (1, 0), (5, 0)];
    assert_eq!(live_cells("2X3.X\nX"), expected);
    assert_eq!(live_cells("!Name: Counted\n2X3.X\nX"), expected);
    assert_eq!(live_cells("2O3.O\nO"), expected);
    assert_eq!(live_cells("!\nbo$2bo$3o!"), GLIDER);
    assert!(refusal("O.Q.O\nOO\nOO").starts_with("line 1:"));
}

#[test]
fn the_blocks_of_xlife_are_drawn_where_they_are_included() {
    let file = "#B hook\n#P\n**\n*\n#E\n#B pair\n#I :hook\n#I :hook 10 0 1\n#E\n\
                #I :pair 0 20\n#I :hook 0 -20 0 -1\n#R 5 5\n1 1";
    let mut expected: Vec<Cell> = [
        [(0, 20), (1, 20), (0, 21)],
        [(10, 20), (10, 21), (9, 20)],
        [(0, -20), (1, -20), (0, -21)],
    ]
    .concat();
    expected.push((6, 6));
    expected.sort_unstable();
    assert_eq!(live_cells(file), expected);
    assert_eq!(warnings(file), []);
}

#[test]
fn an_include_that_cannot_be_drawn_is_reported() {
    let block = "#B dot\n#P\n*\n#E\n";
    for line in ["#I gun.l 5 5", "#I :missing", "#I :dot 0 0 0 1 30"] {
        let expected = [Warning::IncludeIgnored(line.into())];
        assert_eq!(warnings(&format!("{block}{line}")), expected);
    }
    assert_eq!(warnings(block), [Warning::CellsIgnored("#B dot".into())]);
    let endless = "#B a\n#P\n*\n#I :a 1 0\n#I :a 0 1\n#E\n#I :a";
    assert!(matches!(
        warnings(endless)[..],
        [Warning::IncludeIgnored(_)]
    ));
}

#[test]
fn a_plain_paste_of_a_viewer_script_adds_its_cells_once() {
    let file =
        "x = 1, y = 1\no!\n#C [[ RLE pair 2o! PASTE pair 5 -1 ]]\n[[ PASTE o$o! 9 0 ZOOM 4 ]]";
    let loaded = open(file).unwrap();
    let expected = [(0, 0), (5, -1), (6, -1), (9, 0), (9, 1)];
    assert_eq!(loaded.pattern.cells.to_vec(), expected);
    assert_eq!(loaded.warnings, []);

    let saved = write(&after(&loaded.pattern, 1), Format::Rle).unwrap().text;
    assert_eq!(live_cells(&saved), []);
    assert_eq!(warnings(&saved), []);
}

#[test]
fn any_other_paste_is_reported() {
    let scripts = [
        "PASTET 30 PASTE 2o! 5 5",
        "PASTEMODE XOR PASTE 2o! 5 5",
        "PASTE 2o! 5 5 RCW",
        "RLE pair 2o! 1 1 PASTE pair 5 5",
        "RLE pair 2o! PASTE pair[4] 5 5",
        "RANDOMIZE",
    ];
    for script in scripts {
        let file = format!("x = 1, y = 1\no!\n#C [[ {script} ]]");
        assert_eq!(warnings(&file), [Warning::ScriptNotRun], "{script}");
        assert_eq!(live_cells(&file), [(0, 0)], "{script}");
    }
}

#[test]
fn a_timeline_opens_at_the_generation_of_its_first_frame() {
    let file = "[M2]\n#G 18\n#FRAMES 2 10 2^3\n*$\n#FRAME 0 1\n.*$\n#FRAME 1 2";
    let loaded = open(file).unwrap();
    assert_eq!(loaded.pattern.generation.to_string(), "10");
    assert_eq!(loaded.warnings, [Warning::FramesIgnored { count: 1 }]);
}
