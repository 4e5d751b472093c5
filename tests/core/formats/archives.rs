//! Zip archives: what opens, what is refused, and what unpacking may write.

use std::fs;
use std::io::{Cursor, Write as _};
use std::path::Path;

use glidery::internals::*;
use zip::ZipWriter;
use zip::write::SimpleFileOptions;

use super::{CYCLE_RULE, refusal};
use crate::support::*;

const PAIR: &str = "x = 2, y = 1, rule = Cycle\nAB!";

fn writer_with(files: &[(&str, &str)]) -> ZipWriter<Cursor<Vec<u8>>> {
    let mut writer = ZipWriter::new(Cursor::new(Vec::new()));
    for (name, text) in files {
        writer
            .start_file(name, SimpleFileOptions::default())
            .unwrap();
        writer.write_all(text.as_bytes()).unwrap();
    }
    writer
}

fn zipped(files: &[(&str, &str)]) -> Vec<u8> {
    writer_with(files).finish().unwrap().into_inner()
}

fn names_in(folder: &Path) -> Vec<String> {
    let entries = fs::read_dir(folder).unwrap();
    let mut names: Vec<String> = entries
        .map(|entry| entry.unwrap().file_name().into_string().unwrap())
        .collect();
    names.sort();
    names
}

#[test]
fn the_first_pattern_opens_with_the_rules_of_its_archive() {
    let loaded = open(zipped(&[
        ("README.txt", "Read me"),
        ("__MACOSX/._pair.rle", "attributes"),
        ("demos/pair.rle", PAIR),
        ("demos/blinker.rle", "3o!"),
        ("Cycle.rule", CYCLE_RULE),
        ("Broken.rule", "@RULE Broken\n@TABLE\nnonsense"),
    ]))
    .unwrap();
    assert_eq!(loaded.pattern.cells.state_counts(), [(1, 1), (2, 1)]);
    assert_eq!(loaded.brought_rules.len(), 1);
    let skipped = Warning::RuleSkipped("Broken".to_owned());
    assert_eq!(
        loaded.warnings,
        [skipped, Warning::MorePatterns { count: 1 }]
    );
}

#[test]
fn an_archive_of_rules_is_an_empty_board() {
    let other = CYCLE_RULE.replace("Cycle", "Other");
    let files = [("Cycle.rule", CYCLE_RULE), ("Other.rule", other.as_str())];
    let loaded = open(zipped(&files)).unwrap();
    assert!(loaded.pattern.cells.is_empty());
    assert_eq!(loaded.pattern.rule.to_string(), "Cycle");
    assert_eq!(loaded.brought_rules.len(), 2);
}

#[test]
fn refusals_name_the_cause() {
    let whole = zipped(&[("blinker.rle", "3o!")]);
    let refusals = [
        (zipped(&[("make.lua", "print(1)")]), "only scripts"),
        (zipped(&[]), "no pattern or rule"),
        (zipped(&[("a/list.rle", "eggs")]), "in list.rle: line 1"),
        (zipped(&[("inner.rle", "PK\x03\x04")]), "Unpack it"),
        (whole[..whole.len() / 2].to_vec(), "damaged"),
    ];
    for (archive, cause) in refusals {
        let error = refusal(archive);
        assert!(error.contains(cause), "{error}");
    }
}

#[test]
fn the_limit_on_size_holds_for_all_entries_together() {
    let over_half = " ".repeat(MAX_BYTES / 2 + 1);
    let files = [
        ("A.rule", over_half.as_str()),
        ("a.rle", over_half.as_str()),
    ];
    assert!(refusal(zipped(&files)).contains("unpacks to more"));
}

#[test]
fn the_number_of_entries_is_limited() {
    let names: Vec<String> = (0..=10_000).map(|index| format!("{index}.rle")).collect();
    let files: Vec<(&str, &str)> = names.iter().map(|name| (name.as_str(), "")).collect();
    assert!(refusal(zipped(&files)).contains("more than 10,000 files"));
}

#[test]
fn unpacking_writes_only_patterns_and_rules_and_only_into_its_folder() {
    let root = scratch("unpacking");
    let absolute = root.join("absolute.rle").display().to_string();
    let mut writer = writer_with(&[
        ("rules/Cycle.rule", CYCLE_RULE),
        ("one/pair.rle", PAIR),
        ("two/pair.rle", PAIR),
        ("../up.rle", PAIR),
        (absolute.as_str(), PAIR),
        ("make.lua", "print(1)"),
    ]);
    let options = SimpleFileOptions::default();
    writer
        .add_symlink("link.rle", "../all.zip", options)
        .unwrap();
    let archive = root.join("all.zip");
    fs::write(&archive, writer.finish().unwrap().into_inner()).unwrap();

    let folder = root.join("all");
    let control = JobControl::default();
    // The second time finds the files of the first.
    for _ in 0..2 {
        assert_eq!(unpack_archive(&archive, &folder, &control), Ok(4));
    }
    assert_eq!(names_in(&root), ["all", "all.zip"]);
    let expected = [
        "Cycle.rule",
        "absolute.rle",
        "pair 2.rle",
        "pair.rle",
        "up.rle",
    ];
    assert_eq!(names_in(&folder), expected);
    assert!(read_path(&folder.join("pair 2.rle"), &control).is_ok());
}

#[test]
fn a_pattern_that_cannot_be_read_does_not_hide_the_others() {
    let bad = ("a.rle", "x = 1, y = 1, rule = Missing\nA!");
    let loaded = open(zipped(&[bad, ("b.rle", "3o!")])).unwrap();
    assert_eq!(loaded.pattern.cells.population(), 3);
    assert!(
        refusal(zipped(&[bad, ("b.rle", "x = 1, y = 1, rule = Lost\nA!")])).contains("Missing")
    );
}
