//! Patterns as they come from forums and chats: in markup, and several to a text.

use std::path::Path;
use std::process::Command;

use glidery::internals::{Choices, JobControl, Warning};

use super::{CYCLE_RULE, GLIDER, refusal};
use crate::support::{open, scratch};

fn choices(text: &str) -> Choices {
    let all_patterns = open(text).unwrap().all_patterns.expect(text);
    all_patterns.read_all(&JobControl::default()).unwrap()
}

/// The name, population and rule of each pattern.
fn summary(text: &str) -> Vec<String> {
    let mut lines = Vec::new();
    for choice in choices(text).listed {
        let loaded = choice.loaded.unwrap();
        assert_eq!(loaded.warnings, [], "{}", choice.name);
        let (population, rule) = (loaded.pattern.cells.population(), loaded.pattern.rule);
        lines.push(format!("{}|{population}|{rule}", choice.name));
    }
    lines
}

#[test]
fn markup_round_one_pattern_is_passed_over() {
    let posts = [
        "[quote=\"someone\"]Look:[code]x = 3, y = 3\nbo$2bo$3o![/code]Nice![/quote]",
        "> > x = 3, y = 3\n> > bo$2b\n> > o$3o!",
        "Look:\n```rle\nx = 3, y = 3\nbo$2bo$3o!\n```\nThanks",
        "```\n.O\n..O\nOOO\n```\nThanks",
        "<pre>!Name: Glider<br>.O<br>..O<br>OOO</pre>",
        "&gt; x = 3, y = 3<br/>bo&#36;2bo&#x24;3o&excl;",
        "x = 3, y = 3\nbo\\$2bo\\$3o\\!",
        "Code: Select all\n#Life 1.06\n1 0\n2 1\n0 2\n1 2\n2 2\nLast edited yesterday",
        "Try `bo$2bo$3o!` some time",
        "Try bo$2bo$3o! some time",
        "\"bo$2bo$3o!\"",
        "lt.pattern('bo$2bo$3o!')",
    ];
    for post in posts {
        let loaded = open(post).expect(post);
        assert_eq!(loaded.pattern.cells.to_vec(), GLIDER, "{post}");
        assert_eq!(loaded.warnings, [], "{post}");
        assert!(!loaded.can_be_rewritten_at(Path::new("post.rle")), "{post}");
    }
}

#[test]
fn a_file_may_come_on_one_line() {
    let lines = [
        "#N Glider #C From x = 1, y = 0 #C on x = 3, y = 3, rule = B36/S23 bo$2b o$3o!",
        "#N Glider #O Me x = 3, y = 3, rule = B36/S23 bo$2bo$3o! #C [[ ZOOM 4 ]]",
        r"#N Glider\r\nx = 3, y = 3, rule = B36/S23\r\nbo$2bo$3o!\r\n",
        r#"glider = "x = 3, y = 3, rule = B36/S23\nbo$2bo$3o!""#,
    ];
    for line in lines {
        let loaded = open(line).expect(line);
        assert_eq!(loaded.pattern.cells.to_vec(), GLIDER, "{line}");
        assert_eq!(loaded.pattern.rule.to_string(), "B36/S23", "{line}");
        assert_eq!(loaded.warnings, [], "{line}");
    }
    let pair = "#N A x = 3, y = 1 3o! #N B x = 2, y = 2 2o$2o!";
    assert_eq!(summary(pair), ["A|3|B3/S23", "B|4|B3/S23"]);
    assert!(refusal(r"x = 1, y = 1\nC!").starts_with("line 1:"));
}

#[test]
fn a_code_viewers_line_numbers_are_not_counts() {
    let texts = [
        "1 #N Glider\n2 x = 3, y = 3\n3 bo$2bo$3o!",
        "     1\tx = 3, y = 3\n     2\t\n     3\tbo$2bo$\n     4\t3o!\n",
        "1: bo$2bo$\n\n2: 3o!",
        "1 | .O.\n2 | ..O\n3 | OOO",
        "1 #Life 1.06\n2 1 0\n3 2 1\n4 0 2\n5 1 2\n6 2 2",
    ];
    for text in texts {
        let loaded = open(text).expect(text);
        assert_eq!(loaded.pattern.cells.to_vec(), GLIDER, "{text}");
        assert_eq!(loaded.warnings, [], "{text}");
    }
    assert!(refusal("1 x = 1, y = 1\n\n2 C!").starts_with("line 3:"));
}

#[test]
fn a_pattern_is_read_whole_beyond_where_the_search_for_others_ends() {
    let many_lines = format!("x = 1, y = 4000100\no{}o!", "$\n".repeat(4_000_099));
    let cells = open(&many_lines).unwrap().pattern.cells;
    assert_eq!(cells.to_vec(), [(0, 0), (0, 4_000_099)]);

    let comment = format!("#C {}\n", "word ".repeat(200));
    let long_notes = format!("{}x = 3, y = 3\nbo$2bo$3o!", comment.repeat(9000));
    assert_eq!(open(&long_notes).unwrap().pattern.cells.to_vec(), GLIDER);
}

#[test]
fn each_pattern_of_a_post_has_its_own_name_and_rule() {
    let post = "Hello all.\nA blinker:\nCode: Select all\nx = 3, y = 1, rule = B36/S23\n3o!\n\
                Not its name\n[code]#N Dot\nx = 1, y = 1, rule = B2/S\no![/code]\n\
                A picture\n```\nOO\nOO\n```\nxq4_153\nAnd a tree\n[M2]\n#R B38/S23\n**$\nBye now";
    let expected = [
        "A blinker|3|B36/S23",
        "Dot|1|B2/S",
        "A picture|4|B3/S23",
        "xq4_153|5|B3/S23",
        "And a tree|2|B38/S23",
    ];
    assert_eq!(summary(post), expected);
    let first = open(post).unwrap();
    assert_eq!(first.pattern.notes.name, "A blinker");
    assert_eq!(first.warnings, [Warning::MoreInText { count: 4 }]);
}

#[test]
fn files_that_were_joined_come_apart_again() {
    let texts = [
        "x = 3, y = 1\n3o!\nx = 2, y = 2\n2o$2o!",
        "x = 3, y = 1\n3o!x = 2, y = 2\n2o$2o!",
        "x = 3, y = 1 3o! x = 2, y = 2 2o$2o!",
        "3o!\n2o$2o!",
        "xp2_7\nxs4_33",
        "xp2_7, xs4_33",
        "xp2_7\nblock: xs4_33",
        "Found today\n- xp2_7\n- xs4_33",
        "1. xp2_7 (the blinker)\n2. xs4_33",
        "!Name: One\nOOO\n!Name: Two\nOO\nOO",
        "OOO\n\nand then\n\nOO\nOO",
        "#Life 1.06\n0 0\n1 0\n2 0\n#Life 1.05\n**\n**",
        "[M2]\n***$\n[M2]\n**$**$",
        "#MCell\n#L 3A\n#MCell\n#L 2A$2A",
    ];
    for text in texts {
        let listed = choices(text).listed.into_iter();
        let populations: Vec<u128> = listed
            .map(|choice| choice.loaded.unwrap().pattern.cells.population())
            .collect();
        assert_eq!(populations, [3, 4], "{text}");
        let first = open(text).unwrap();
        assert_eq!(first.pattern.cells.population(), 3, "{text}");
        assert_eq!(first.warnings, [Warning::MoreInText { count: 1 }], "{text}");
    }
}

#[test]
fn a_pattern_with_a_header_is_opened_before_its_caption() {
    let loaded = open("xp2_7\nx = 3, y = 1, rule = B36/S23\n3o!").unwrap();
    assert_eq!(loaded.pattern.rule.to_string(), "B36/S23");
}

#[test]
fn a_labelled_code_beside_a_pattern_is_no_second_pattern() {
    for text in ["apgcode: xp2_7\nx = 3, y = 1\n3o!", "xp2_7\n#C Not: xs4_33"] {
        assert_eq!(open(text).unwrap().warnings, [], "{text}");
    }
}

#[test]
fn a_bad_pattern_does_not_lose_the_others() {
    let post = "First: [code]x = 1, y = 1\nC![/code]\n[code]x = 2, y = 1\n2o![/code]\n\
                x = 9, y = 9, rule = B3/S23";
    let loaded = open(post).unwrap();
    assert_eq!(loaded.pattern.cells.population(), 2);
    assert!(matches!(
        loaded.warnings[0],
        Warning::PatternSkipped { number: 1, .. }
    ));

    let listed = choices(post).listed;
    let cause = |index: usize| listed[index].loaded.as_ref().unwrap_err().to_string();
    assert!(cause(0).starts_with("line 2: there is a cell in state 3"));
    assert!(cause(2).starts_with("line 5: the file is cut short"));
    assert!(refusal("xs4_3\nxs4_1").starts_with("line 1:"));
}

#[test]
fn a_table_in_a_post_serves_the_patterns_above_and_below_it() {
    let pattern = "[code]x = 2, y = 1, rule = Cycle\nAB![/code]\n";
    let post = format!("{pattern}The rule:\n[code]{CYCLE_RULE}[/code]\nAgain\n{pattern}");
    assert_eq!(summary(&post), ["|2|Cycle", "Again|2|Cycle"]);
    for choice in choices(&post).listed {
        let loaded = choice.loaded.unwrap();
        assert_eq!(loaded.brought_rules[0].name(), "Cycle");
        assert!(!loaded.can_be_rewritten_at(Path::new("post.rle")));
    }
    let rule_alone = open(format!("My rule:\n[code]{CYCLE_RULE}[/code]\nHave fun"));
    assert!(rule_alone.unwrap().is_rule_alone);
}

#[test]
fn a_long_list_is_cut_and_can_be_cancelled() {
    let list = format!("{}xp2_7", "xs4_33\n".repeat(249));
    let all = choices(&list);
    assert_eq!((all.listed.len(), all.left_out), (200, 50));

    let all_patterns = open(&list).unwrap().all_patterns.unwrap();
    let control = JobControl::default();
    let last = all_patterns.read(249, &control).unwrap();
    assert_eq!(last.pattern.cells.population(), 3);
    control.cancel();
    assert!(all_patterns.read_all(&control).is_err());
}

#[test]
fn the_command_line_warns_of_more_patterns_and_can_choose_one() {
    let path = scratch("several-patterns").join("list.txt");
    std::fs::write(&path, "xs4_33\nxq4_153\nxp2_7\n").unwrap();
    let run = |flags: &[&str]| {
        let mut command = Command::new(env!("CARGO_BIN_EXE_glidery"));
        command.args(["run", "--gens", "0", "--json"]).arg(&path);
        let output = command.args(flags).output().unwrap();
        [output.stdout, output.stderr].map(|bytes| String::from_utf8(bytes).unwrap())
    };
    let [first, warning] = run(&[]);
    assert!(first.contains("\"4\""));
    assert!(warning.contains("2 more patterns"));
    let [second, warning] = run(&["--pattern", "2"]);
    assert!(second.contains("\"5\""));
    assert_eq!(warning, "");
    let [_, error] = run(&["--pattern", "4"]);
    assert!(error.contains("The last is number 3"));
}
