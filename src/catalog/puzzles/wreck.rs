//! Tells what broke in a machine that was to run for ever.
//!
//! The wreckage has a period and a census like any other board, but neither means anything to the
//! player. So the parts are looked for first. A part is whole if all its cells come round again.

use super::run::Run;
use super::{Miss, Piece, Puzzle};
use crate::analysis::Fate;
use crate::life::{Cells, Pattern};
use crate::text::msg;

/// In generations. No part of a puzzle takes longer to come round, or to recover from a glider.
const CYCLE: u64 = 60;
/// By this generation, the ships of an unfinished machine have left it.
const SHIPS_GONE: u64 = 400;

/// `None` if the puzzle is not about such a machine, or if nothing is broken at `shown_at`.
pub(super) fn explain_wreck(
    puzzle: &Puzzle,
    pieces: &[Piece],
    start: &Pattern,
    fate: Fate,
    shown_at: u64,
) -> Option<Miss> {
    let is_machine = puzzle.goal.period.is_some()
        && puzzle.goal.by.is_none()
        && puzzle.kinds.iter().all(|kind| kind.is_machine());
    if !is_machine || fate == Fate::Unknown {
        return None;
    }
    let ending = cycle_from(start, shown_at);
    let is_whole = |part: &Cells| ending.iter().any(|cells| part.without(cells).is_empty());
    let mut faults = Vec::new();
    let mut places = Vec::new();

    let wrecked = pieces.iter().filter(|piece| !is_whole(&piece.cells));
    places.extend(wrecked.filter_map(|piece| piece.cells.bounds()));
    if !places.is_empty() {
        faults.push(msg!("judge-piece-wrecked", count = places.len()));
    }
    let machine = given_machine(puzzle);
    if !is_whole(&machine) {
        faults.push(msg!("judge-machine-wrecked"));
        places.extend(machine.bounds());
    }
    let had_ships = machine != puzzle.board;
    let stays_put = matches!(fate, Fate::Extinct | Fate::Still | Fate::Oscillator { .. });
    if had_ships && stays_put {
        faults.push(msg!("judge-glider-lost"));
    }
    let message = faults
        .into_iter()
        .reduce(|first, second| msg!("judge-both", first = first, second = second))?;
    Some(Miss::at(message, places))
}

fn cycle_from(start: &Pattern, first: u64) -> Vec<Cells> {
    let mut run = Run::new(start);
    let generations = first..first + CYCLE;
    generations.map(|time| run.cells_at(time)).collect()
}

/// The given cells without their ships. A machine that breaks when left alone is taken whole.
fn given_machine(puzzle: &Puzzle) -> Cells {
    let board = &puzzle.board;
    let later = cycle_from(&puzzle.start(&[], 0), SHIPS_GONE);
    let gone = later.iter().map(|cells| board.without(cells));
    match gone.min_by_key(Cells::population) {
        Some(ships) if 2 * ships.population() < board.population() => board.without(&ships),
        _ => board.clone(),
    }
}
