//! The cells that a script for LifeViewer adds to a pattern.
//!
//! A script is the words between `[[` and `]]` in a file's comments. Most of it only sets the view,
//! but `RLE name runs` names some cells, and `PASTE name x y` adds them at that offset from the
//! body's corner. Pastes that are turned, evolved, timed or in another mode are not carried out.
//!
//! A paste that has been carried out is taken out of the comments. Otherwise its cells would be added
//! again each time that the pattern was saved and opened.

use std::ops::Range;

use crate::formats::Warning;
use crate::formats::lines::range_in;
use crate::formats::run_reader::RunReader;
use crate::formats::states::States;
use crate::life::{Cells, Pattern};

/// The most pastes, and the most names, that are carried out.
const MAX_COMMANDS: usize = 1000;
/// The most cells that a script may add.
const MAX_PASTED_CELLS: u128 = 1_000_000;
/// The words that turn or flip what the command before them names.
const TRANSFORMS: [&str; 7] = [
    "FLIP",
    "FLIPX",
    "FLIPY",
    "SWAPXY",
    "SWAPXYFLIP",
    "RCW",
    "RCCW",
];

/// Adds the script's cells to `pattern`, or else adds none and returns a warning. `is_as_posted` is
/// whether the body still has the place and generation that the script was written for.
pub fn apply(pattern: &mut Pattern, states: States, is_as_posted: bool) -> Option<Warning> {
    let comments = &pattern.notes.comments;
    let words = script_words(comments);
    if !words
        .iter()
        .any(|&word| matches!(word, "PASTE" | "RANDOMIZE"))
    {
        return None;
    }
    let pastes = is_as_posted.then(|| read_pastes(comments, &words, states));
    let Some(pastes) = pastes.flatten() else {
        return Some(Warning::ScriptNotRun);
    };
    pattern.cells = pattern.cells.union(&pastes.cells);
    for command in pastes.commands.into_iter().rev() {
        pattern.notes.comments.replace_range(command, "");
    }
    None
}

/// The words of all the scripts in `comments`, without their quoted text.
fn script_words(comments: &str) -> Vec<&str> {
    let mut words = Vec::new();
    for opened in comments.split("[[").skip(1) {
        let script = opened.split("]]").next().unwrap_or_default();
        let unquoted = script.split('"').step_by(2);
        words.extend(unquoted.flat_map(str::split_whitespace));
    }
    words
}

#[derive(Default)]
struct Pastes {
    cells: Cells,
    /// Where each word of each `PASTE` is in the comments, in order.
    commands: Vec<Range<usize>>,
}

/// `None` if the script does anything to the cells that is not a plain paste.
fn read_pastes(comments: &str, words: &[&str], states: States) -> Option<Pastes> {
    let mut named: Vec<(&str, &str)> = Vec::new();
    let mut pastes = Pastes::default();
    let mut paste_count = 0;
    let mut population = 0;
    let mut unread = words;
    while !unread.is_empty() {
        unread = match *unread {
            ["RLE", name, runs, ref rest @ ..] if !has_more_arguments(rest) => {
                named.push((name, runs));
                rest
            }
            ["PASTE", source, ref arguments @ ..] => {
                let definition = named.iter().rev().find(|(name, _)| *name == source);
                let cells = cells_of_runs(definition.map_or(source, |&(_, runs)| runs), states)?;
                population += cells.population();
                if population > MAX_PASTED_CELLS {
                    return None;
                }
                let (offset, rest) = split_offset(arguments)?;
                pastes.cells = pastes.cells.union(&cells.translated(offset)?);
                let own_words = &unread[..unread.len() - rest.len()];
                let places = own_words.iter().map(|word| range_in(comments, word));
                pastes.commands.extend(places);
                paste_count += 1;
                rest
            }
            ["PASTET", "0", ref rest @ ..] if !has_more_arguments(rest) => rest,
            ["PASTEMODE", "OR", ref rest @ ..] => rest,
            [
                "RLE" | "PASTE" | "PASTET" | "PASTEMODE" | "PASTEDELTA" | "RANDOMIZE",
                ..,
            ] => {
                return None;
            }
            _ => &unread[1..],
        };
        if paste_count > MAX_COMMANDS || named.len() > MAX_COMMANDS {
            return None;
        }
    }
    Some(pastes)
}

/// The offset that `arguments` start with, if any, and the words after it. `None` if a transform follows.
fn split_offset<'a, 'b>(arguments: &'a [&'b str]) -> Option<((i64, i64), &'a [&'b str])> {
    if !has_more_arguments(arguments) {
        return Some(((0, 0), arguments));
    }
    let [x, y, rest @ ..] = arguments else {
        return None;
    };
    let offset = (x.parse().ok()?, y.parse().ok()?);
    (!has_more_arguments(rest)).then_some((offset, rest))
}

/// Commands are in capitals, so anything else belongs to the command before.
fn has_more_arguments(words: &[&str]) -> bool {
    words.first().is_some_and(|word| {
        TRANSFORMS.contains(word) || !word.starts_with(|first: char| first.is_ascii_uppercase())
    })
}

/// `None` unless `runs` is a whole body of live and dead cells, and nothing else.
fn cells_of_runs(runs: &str, states: States) -> Option<Cells> {
    let mut reader = RunReader::new(states);
    reader.read_line(runs).ok()?;
    let (cells, warnings) = reader.finish().ok()?;
    let is_plain = runs.ends_with('!') && warnings.is_empty() && !cells.has_states();
    is_plain.then_some(cells)
}
