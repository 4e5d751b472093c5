//! Reads the campaign's files. The fields are explained in `docs/lessons-and-puzzles.md`.

use std::sync::Arc;

use include_dir::{Dir, include_dir};
use serde::Deserialize;

use super::piece::{placed, shape_of};
use super::{Case, Chapter, Piece, PieceKind, Puzzle, Score};
use crate::catalog::asset_files::numbered_files;
use crate::catalog::goal::{Delivery, Goal, rects, written_rect};
use crate::catalog::{Entry, by_id};
use crate::formats;
use crate::job_control::JobControl;
use crate::life::{Cells, Rect, Rule, Topology};
use crate::text::msg;

static FILES: Dir = include_dir!("$CARGO_MANIFEST_DIR/assets/puzzles");

/// A piece as `[x, y, orientation, kind, phase]`. Zeros at the end may be left out.
type WrittenPiece = Vec<i64>;

#[derive(Deserialize)]
struct PuzzleFile {
    chapter: Chapter,
    rule: Option<String>,
    board: String,
    area: Option<[i64; 4]>,
    #[serde(default, deserialize_with = "rects")]
    areas: Vec<Rect>,
    speed: Option<f64>,
    /// With `stamp`, the short way to write one kind of piece.
    budget: Option<usize>,
    stamp: Option<String>,
    #[serde(default)]
    pieces: Vec<WrittenKind>,
    solution: Vec<WrittenPiece>,
    #[cfg(feature = "internals")]
    near_miss: Vec<WrittenPiece>,
    par: Score,
    show: Option<u64>,
    #[serde(default)]
    turned: bool,
    goal: Goal,
    #[serde(default, rename = "case")]
    cases: Vec<WrittenCase>,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct WrittenKind {
    stamp: Option<String>,
    state: Option<u8>,
    count: usize,
    #[serde(default)]
    phases: bool,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct WrittenCase {
    label: String,
    cells: String,
    #[serde(default)]
    deliver: Vec<Delivery>,
    #[serde(default, deserialize_with = "rects")]
    quiet: Vec<Rect>,
}

/// The files are part of the program, so one that is malformed is a bug, and panics.
pub(super) fn read_campaign() -> Vec<Arc<Puzzle>> {
    let mut puzzles = Vec::new();
    for file in numbered_files::<PuzzleFile>(&FILES) {
        match file.contents.into_puzzle(&file.id) {
            Ok(puzzle) => puzzles.push(Arc::new(puzzle)),
            Err(problem) => panic!("{}: {problem}", file.id),
        }
    }
    puzzles
}

impl PuzzleFile {
    fn into_puzzle(mut self, id: &str) -> Result<Puzzle, String> {
        let mut puzzle = Puzzle::blank(id.to_owned(), msg!(format!("puzzle-{id}")));
        if let Some(spelling) = &self.rule {
            let rule = spelling.parse::<Rule>();
            puzzle.rule = rule.map_err(|problem| problem.to_string())?;
        }
        puzzle.chapter = self.chapter;
        puzzle.board = cells_of(&self.board, &puzzle.rule)?;
        puzzle.areas = self.areas;
        puzzle.areas.extend(self.area.map(written_rect));
        puzzle.speed = self.speed;
        puzzle.par = self.par;
        puzzle.show = self.show;
        puzzle.is_picture_turned = self.turned;
        puzzle.goal = self.goal;

        if let Some(count) = self.budget {
            self.pieces.push(WrittenKind {
                stamp: self.stamp,
                state: None,
                count,
                phases: false,
            });
        }
        for kind in &self.pieces {
            puzzle.kinds.push(kind_of(kind, &puzzle.rule)?);
        }
        for case in self.cases {
            puzzle.cases.push(Case {
                label: case.label,
                cells: cells_of(&case.cells, &puzzle.rule)?,
                deliver: case.deliver,
                quiet: case.quiet,
            });
        }
        puzzle.solution = answer_of(&self.solution, &puzzle)?;
        #[cfg(feature = "internals")]
        {
            puzzle.near_miss = answer_of(&self.near_miss, &puzzle)?;
        }
        check_goal(&puzzle)?;
        Ok(puzzle)
    }
}

/// The cells of an RLE body, whose letters may be any of the rule's states.
fn cells_of(body: &str, rule: &Rule) -> Result<Cells, String> {
    let loaded = if rule.state_count() > 2 {
        // A board with edges would move the cells to its middle.
        let endless = rule.on(Topology::ENDLESS);
        let text = format!("x = 0, y = 0, rule = {endless}\n{body}");
        let file = formats::read(text.as_bytes(), &JobControl::default());
        file.map(|loaded| loaded.pattern.cells)
    } else {
        formats::cells_of(body)
    };
    loaded.map_err(|problem| problem.to_string())
}

fn entry_of(id: &str) -> Result<&'static Entry, String> {
    by_id(id).ok_or_else(|| format!("the palette has no {id:?}"))
}

fn kind_of(written: &WrittenKind, rule: &Rule) -> Result<PieceKind, String> {
    Ok(match &written.stamp {
        Some(id) => PieceKind::of_stamp(entry_of(id)?, written.count, written.phases, rule),
        None => PieceKind::of_cells(written.state.unwrap_or(1), written.count, rule),
    })
}

fn answer_of(written: &[WrittenPiece], puzzle: &Puzzle) -> Result<Vec<Piece>, String> {
    let mut pieces = Vec::new();
    for numbers in written {
        let [x, y, orientation, kind, phase]: [i64; 5] =
            std::array::from_fn(|index| numbers.get(index).copied().unwrap_or(0));
        let Some(stock) = puzzle.kinds.get(kind as usize) else {
            return Err(format!("{numbers:?} is of no kind of piece"));
        };
        let shape = match stock.stamp {
            Some(entry) => shape_of(entry, phase as u64, orientation as u8, &puzzle.rule),
            None => stock.cells(),
        };
        pieces.push(Piece {
            kind: kind as usize,
            cells: placed(&shape, (x, y)),
        });
    }
    Ok(pieces)
}

/// Refuses a goal with a condition that the judge would never look at.
fn check_goal(puzzle: &Puzzle) -> Result<(), String> {
    let goal = &puzzle.goal;
    let is_about_fate = !goal.fate.is_empty()
        || goal.period.or(goal.by).or(goal.after).is_some()
        || goal.census.is_some()
        || !goal.contains.is_empty()
        || !goal.without.is_empty();
    if goal.until.is_some() && is_about_fate {
        return Err("`until` seeks no fate".to_owned());
    }
    for case in 0..puzzle.case_count() {
        let has_watched_box =
            puzzle.deliveries(case).next().is_some() || !puzzle.quiet_boxes(case).is_empty();
        if has_watched_box && goal.until.is_none() {
            return Err("`deliver` and `quiet` need `until`".to_owned());
        }
        for delivery in puzzle.deliveries(case) {
            if delivery.ship.is_some() == delivery.state.is_some() {
                return Err("a delivery has either `ship` or `state`".to_owned());
            }
            if let Some(id) = &delivery.ship {
                entry_of(id)?;
            }
        }
    }
    Ok(())
}

#[cfg(test)]
mod tests {
    use super::*;

    /// Two inputs that are joined by the player's wire, and an output beyond them.
    const OR_GATE: &str = r#"
        chapter = "worlds"
        rule = "WireWorld"
        board = "3C$4.3C$3C!"
        areas = [[3, 0, 1, 3]]
        pieces = [{ state = 3, count = 3 }]
        solution = [[3, 0], [3, 2]]
        near_miss = [[3, 0]]
        par = { pieces = 2, generations = 5 }
        [goal]
        until = 12
        [[case]]
        label = "0 0"
        cells = "!"
        quiet = [[6, 1, 1, 1]]
        [[case]]
        label = "1 0"
        cells = "BA!"
        deliver = [{ target = [6, 1, 1, 1], state = 1 }]
        [[case]]
        label = "0 1"
        cells = "2$BA!"
        deliver = [{ target = [6, 1, 1, 1], state = 1 }]
    "#;

    fn read(text: &str) -> Result<Puzzle, String> {
        let file: PuzzleFile = toml::from_str(text).unwrap();
        file.into_puzzle("test")
    }

    fn misses(puzzle: &Puzzle, pieces: &[Piece]) -> Vec<Option<String>> {
        let judgement = puzzle.judge(pieces, &JobControl::default());
        let cases = judgement.cases.into_iter();
        cases
            .map(|case| case.miss.map(|miss| miss.message.to_string()))
            .collect()
    }

    #[test]
    fn a_gate_is_judged_on_each_of_its_cases() {
        let gate = read(OR_GATE).unwrap();
        assert_eq!(gate.given(1).state_at((1, 0)), 1);
        let judgement = gate.judge(&gate.solution, &JobControl::default());
        assert_eq!(judgement.score, Some(gate.par));

        let silent = "With A = 0, B = 1, the output should have fired, but it didn't.";
        let expected = [None, None, Some(silent.to_owned())];
        assert_eq!(misses(&gate, &gate.solution[..1]), expected);
    }

    #[test]
    fn a_quiet_box_is_breached_by_its_first_change() {
        let text = OR_GATE.replace(r#"cells = "!""#, r#"cells = "BA!""#);
        let gate = read(&text).unwrap();
        let judgement = gate.judge(&gate.solution, &JobControl::default());
        assert_eq!(judgement.score, None);
        assert_eq!(judgement.cases[0].shown_at, 5);
        let miss = judgement.cases[0].miss.as_ref().unwrap();
        assert_eq!(miss.message.id, "judge-case-fired");
        assert_eq!(miss.places, [Rect::of_cell((6, 1))]);
    }

    #[test]
    fn a_goal_that_would_be_partly_ignored_is_refused() {
        assert!(read(&OR_GATE.replace("until = 12", "")).is_err());
        assert!(read(&OR_GATE.replace("until = 12", "until = 12\nby = 3")).is_err());
        assert!(read(&OR_GATE.replace(", state = 1", "")).is_err());
    }
}
