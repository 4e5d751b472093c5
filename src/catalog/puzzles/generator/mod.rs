//! Makes a puzzle from a recipe.
//!
//! A [template](templates) sketches a draft at random, together with pieces that may solve it. Nothing
//! that it says is trusted: the judge must find that those pieces win, and that each is needed. Then
//! each piece in turn is tried in every other place in its area, while the rest stay. That survey
//! throws out a draft that is won by too many placements or by too few, and it leaves the best answer
//! that it saw as the par. A draft that fails is followed by another from the same dice.
//!
//! Every limit counts generations or drafts and never time, so a recipe gives one puzzle everywhere.

mod dice;
mod layout;
mod recipe;
mod templates;

use self::dice::Dice;
pub use self::recipe::{Day, Level, Recipe};
use self::templates::{Disguise, Draft, templates_for};
use super::run::Run;
use super::{Piece, PieceKind, Puzzle};
use crate::analysis::Budget;
use crate::catalog::Entry;
use crate::catalog::goal::Delivery;
use crate::job_control::JobControl;
use crate::life::Rect;
use crate::text::msg;

/// How many drafts a template gets before the next takes over. Most that fail cost one short run.
const DRAFTS_PER_TEMPLATE: usize = 400;
/// How long a draft's fate is sought, in generations. A longer answer is no fun to wait for.
const SURVEY_GENERATIONS: u64 = 224;
/// The same for a board that must be right as drawn: more than any period that is mended.
const AS_DRAWN_GENERATIONS: u64 = 20;
/// With fewer placements than this for each that wins, a puzzle takes no thought.
const MIN_PLACEMENTS_PER_WIN: usize = 4;
/// With more than this, it is a needle in a haystack.
const MAX_PLACEMENTS_PER_WIN: usize = 200;
/// In generations a second. A glider's journey takes a few seconds at this.
const SPEED: f64 = 24.0;
/// Cells of room round a crash, for its sparks.
const STAGE_MARGIN: i64 = 2;

impl Recipe {
    /// The puzzle, proved solvable. `None` if `control` is cancelled.
    pub fn generate(self, control: &JobControl) -> Option<Puzzle> {
        let templates = templates_for(self.level());
        // Consecutive puzzles take the templates in turn, so that no two in a row are alike.
        let first = (self.serial() % templates.len() as u64) as usize;
        let mut dice = Dice::new(self.dice_seed());
        for template in templates.iter().cycle().skip(first).take(templates.len()) {
            for _ in 0..DRAFTS_PER_TEMPLATE {
                let puzzle = template(&mut dice)
                    .map(|draft| self.puzzle_of(draft, &mut dice))
                    .and_then(|puzzle| proved(puzzle, control));
                if control.is_cancelled() {
                    return None;
                }
                if puzzle.is_some() {
                    return puzzle;
                }
            }
        }
        None
    }

    /// What to show until the puzzle has been made.
    pub fn stand_in(self) -> Puzzle {
        Puzzle::blank(self.id(), msg!("made-preparing", label = self.label()))
    }

    fn puzzle_of(self, draft: Draft, dice: &mut Dice) -> Puzzle {
        let layout = draft.layout.turned(dice.orientation());
        let mut puzzle = Puzzle::blank(self.id(), draft.words);
        puzzle.chapter = draft.chapter;
        puzzle.speed = Some(SPEED);
        puzzle.board = layout.board;
        puzzle.areas = layout.areas;
        puzzle.goal = draft.goal;
        puzzle.goal.unharmed = layout.unharmed;
        for target in layout.targets {
            puzzle.goal.deliver.push(Delivery {
                target,
                ship: Some("glider".to_owned()),
                state: None,
            });
        }
        match draft.disguise {
            Some(Disguise::Turned) => puzzle.is_picture_turned = true,
            Some(Disguise::NextPhase) => puzzle.show = Some(1),
            None => {}
        }
        for (stamp, cells) in layout.solution {
            let kind = add_to_stock(&mut puzzle, stamp, draft.has_phases);
            puzzle.solution.push(Piece { kind, cells });
        }
        puzzle
    }
}

/// Gives the player one more piece, and returns the index of its kind.
fn add_to_stock(puzzle: &mut Puzzle, stamp: Option<&'static Entry>, has_phases: bool) -> usize {
    let id_of = |stamp: Option<&'static Entry>| stamp.map(|entry| &entry.id);
    let mut kinds = puzzle.kinds.iter();
    if let Some(index) = kinds.position(|kind| id_of(kind.stamp) == id_of(stamp)) {
        puzzle.kinds[index].count += 1;
        return index;
    }
    puzzle.kinds.push(match stamp {
        Some(entry) => PieceKind::of_stamp(entry, 1, has_phases, &puzzle.rule),
        None => PieceKind::of_cells(1, 1, &puzzle.rule),
    });
    puzzle.kinds.len() - 1
}

/// `puzzle` with its par, if its solution wins and it is worth playing.
fn proved(mut puzzle: Puzzle, control: &JobControl) -> Option<Puzzle> {
    let generations = match puzzle.goal.by {
        Some(0) => AS_DRAWN_GENERATIONS,
        _ => SURVEY_GENERATIONS,
    };
    let budget = Budget::new(generations, control);
    puzzle.par = puzzle.score_within(&puzzle.solution, &budget)?;
    let added = Piece::cells_of(&puzzle.solution);
    let is_legal = added.without(&puzzle.board) == added && puzzle.pieces_in(&added, &[]).is_some();
    if !is_legal || puzzle.score_within(&[], &budget).is_some() {
        return None;
    }
    for index in 0..puzzle.solution.len() {
        if !survey_piece(&mut puzzle, index, &budget) {
            return None;
        }
    }
    puzzle.stage = stage_of(&puzzle);
    Some(puzzle)
}

/// Tries one piece of the solution everywhere in its area, and keeps the best place for it. Returns
/// whether the piece is needed and the share of places that win is fair.
fn survey_piece(puzzle: &mut Puzzle, index: usize, budget: &Budget) -> bool {
    let mut others = puzzle.solution.clone();
    let piece = others.remove(index);
    if puzzle.score_within(&others, budget).is_some() {
        return false;
    }
    let Some(area) = puzzle.area_of(&piece.cells) else {
        return false;
    };
    let placements = puzzle.placements(piece.kind, area, &others);
    let placement_count = placements.len();
    let mut wins = 0;
    let mut answer = puzzle.solution.clone();
    for placement in placements {
        answer[index] = placement;
        let Some(score) = puzzle.score_within(&answer, budget) else {
            continue;
        };
        wins += 1;
        if score.generations < puzzle.par.generations {
            puzzle.par = score;
            puzzle.solution = answer.clone();
        }
    }
    let fair_counts = wins * MIN_PLACEMENTS_PER_WIN..=wins * MAX_PLACEMENTS_PER_WIN;
    fair_counts.contains(&placement_count)
}

/// A box round all that the solution does, so that a crash doesn't happen off screen.
fn stage_of(puzzle: &Puzzle) -> Option<Rect> {
    let mut run = Run::new(&puzzle.start(&puzzle.solution, 0));
    let moments = (1..=puzzle.par.generations).filter_map(|time| run.cells_at(time).bounds());
    Some(moments.reduce(Rect::union)?.grown(STAGE_MARGIN))
}
