//! The kinds of generated puzzle.
//!
//! Each is laid out one way round, with its glider flying down and to the right, and is turned at
//! random afterwards. A template may return a draft that doesn't work, since the judge weeds those out.

mod mending;
mod reflecting;

use std::collections::BTreeMap;

use self::mending::{mend_giant, mend_mover, mend_still_life};
use self::reflecting::{aim_at_snark, bank_shot, place_snark};
use super::Level;
use super::dice::Dice;
use super::layout::Layout;
use crate::analysis::{Budget, Census, find_fate};
use crate::catalog::puzzles::Chapter;
use crate::catalog::puzzles::piece::{placed, shape_of};
use crate::catalog::puzzles::run::Run;
use crate::catalog::{Entry, Goal, by_apgcode, by_id};
use crate::job_control::JobControl;
use crate::life::{Cell, Cells, Pattern, Rule};
use crate::text::{UserMessage, msg};

/// By how many cells an area is wider than its piece.
const TIGHT: i64 = 2;
const ROOMY: i64 = 3;
/// A crash must be over within this many generations of the start.
const CRASH_GENERATIONS: u64 = 128;
/// How many lanes are tried for a glider that is to destroy something.
const MAX_SHOTS: usize = 40;
/// Two gliders set out this many cells, diagonally, from where they meet.
const APPROACH: i64 = 8;
const EATER_APGCODE: &str = "xs7_178c";

const DEBRIS: &[&str] = &["block", "beehive", "loaf", "boat", "tub", "pond", "blinker"];
const TREASURES: &[&str] = &["beehive", "loaf", "pond", "ship", "mango", "hat"];
/// The orientations of a glider that crosses the given one's path, each with its heading.
const CROSSING: [(u8, Cell); 2] = [(1, (-1, 1)), (3, (1, -1))];
/// The same, with the glider that meets it head on.
const ONCOMING: [(u8, Cell); 3] = [CROSSING[0], CROSSING[1], (2, (-1, -1))];

/// A puzzle that has yet to be proved.
pub(super) struct Draft {
    pub chapter: Chapter,
    /// The title, whose attributes are the other texts.
    pub words: UserMessage,
    pub layout: Layout,
    /// Without its boxes, which are in the layout.
    pub goal: Goal,
    pub has_phases: bool,
    /// For a goal whose own picture would be the answer.
    pub disguise: Option<Disguise>,
}

/// How the goal's picture differs from the answer.
pub(super) enum Disguise {
    Turned,
    NextPhase,
}

impl Draft {
    fn new(chapter: Chapter, words: UserMessage, layout: Layout, goal: Goal) -> Self {
        Self {
            chapter,
            words,
            layout,
            goal,
            has_phases: false,
            disguise: None,
        }
    }
}

pub(super) type Template = fn(&mut Dice) -> Option<Draft>;

pub(super) fn templates_for(level: Level) -> Vec<Template> {
    match level {
        Level::Easy => vec![head_off, mend_still_life, sweep, feed_glider],
        Level::Medium => vec![
            aim_at_snark,
            synthesise,
            mend_mover,
            feed_ship,
            guard,
            bank_shot,
        ],
        Level::Hard => vec![
            place_snark,
            feed_two,
            mend_giant,
            time_crash,
            two_jobs,
            sweep_two,
        ],
    }
}

fn feed_glider(dice: &mut Dice) -> Option<Draft> {
    let layout = glider_and_eater(TIGHT, dice)?;
    let goal = leaves("still", EATER_APGCODE, 1);
    Some(Draft::new(
        Chapter::Eaters,
        msg!("made-feed-glider"),
        layout,
        goal,
    ))
}

fn feed_ship(dice: &mut Dice) -> Option<Draft> {
    let layout = ship_and_eater(ROOMY, dice)?;
    let goal = leaves("still", EATER_APGCODE, 1);
    Some(Draft::new(
        Chapter::Eaters,
        msg!("made-feed-ship"),
        layout,
        goal,
    ))
}

fn feed_two(dice: &mut Dice) -> Option<Draft> {
    let ship = ship_and_eater(TIGHT, dice)?.turned(dice.orientation());
    let layout = glider_and_eater(TIGHT, dice)?.beside(ship)?;
    let goal = leaves("still", EATER_APGCODE, 2);
    Some(Draft::new(
        Chapter::Eaters,
        msg!("made-feed-two"),
        layout,
        goal,
    ))
}

fn glider_and_eater(slack: i64, dice: &mut Dice) -> Option<Layout> {
    let eater = by_id("eater-1")?;
    let distance = dice.between(8, 13);
    let piece = stamped(eater, 0, (distance, distance));
    Layout::with_piece(
        in_any_phase(by_id("glider")?, dice),
        eater,
        piece,
        slack,
        dice,
    )
}

fn ship_and_eater(slack: i64, dice: &mut Dice) -> Option<Layout> {
    let eater = by_id("eater-1")?;
    // Each ship flies to the left, two cells in a period, and has its own row for the eater.
    let (id, top) = dice.pick(&[("lwss", -3), ("mwss", -2)]);
    let piece = stamped(eater, 2, (-13 - 2 * dice.between(0, 3), top));
    Layout::with_piece(in_any_phase(by_id(id)?, dice), eater, piece, slack, dice)
}

fn sweep(dice: &mut Dice) -> Option<Draft> {
    let layout = debris_and_glider(dice)?;
    let goal = ends_as("extinct");
    Some(Draft::new(
        Chapter::Collisions,
        msg!("made-sweep"),
        layout,
        goal,
    ))
}

fn sweep_two(dice: &mut Dice) -> Option<Draft> {
    let second = debris_and_glider(dice)?.turned(dice.orientation());
    let layout = debris_and_glider(dice)?.beside(second)?;
    let goal = ends_as("extinct");
    Some(Draft::new(
        Chapter::Collisions,
        msg!("made-sweep-two"),
        layout,
        goal,
    ))
}

fn two_jobs(dice: &mut Dice) -> Option<Draft> {
    let debris = debris_and_glider(dice)?.turned(dice.orientation());
    let layout = glider_and_eater(TIGHT, dice)?.beside(debris)?;
    let goal = leaves("still", EATER_APGCODE, 1);
    Some(Draft::new(
        Chapter::Eaters,
        msg!("made-two-jobs"),
        layout,
        goal,
    ))
}

/// A small object, and a glider that destroys it.
fn debris_and_glider(dice: &mut Dice) -> Option<Layout> {
    let glider = by_id("glider")?;
    let entry = by_id(dice.pick(DEBRIS))?;
    for _ in 0..MAX_SHOTS {
        let debris = placed(&entry.pattern().cells.oriented(dice.orientation()), (0, 0));
        let back = -dice.between(8, 11);
        let piece = stamped(glider, 0, (back + dice.between(-6, 6), back));
        if advanced(&debris.union(&piece), CRASH_GENERATIONS).is_empty() {
            return Layout::with_piece(debris, glider, piece, TIGHT, dice);
        }
    }
    None
}

fn head_off(dice: &mut Dice) -> Option<Draft> {
    let layout = two_gliders(&ONCOMING, TIGHT, dice)?;
    let goal = ends_as("extinct");
    Some(Draft::new(
        Chapter::Collisions,
        msg!("made-head-off"),
        layout,
        goal,
    ))
}

/// A glider must be shot down before it reaches a still life.
fn guard(dice: &mut Dice) -> Option<Draft> {
    let mut layout = two_gliders(&CROSSING, ROOMY, dice)?;
    let distance = 2 * APPROACH + dice.between(1, 3);
    let treasure = stamped(by_id(dice.pick(TREASURES))?, 0, (distance, distance));
    let (entry, goal) = lone_object(&treasure)?;
    layout.board = layout.board.union(&treasure);
    layout.unharmed.push(treasure.bounds()?.grown(1));
    let words = msg!("made-guard", name = entry.name());
    Some(Draft::new(Chapter::Collisions, words, layout, goal))
}

fn synthesise(dice: &mut Dice) -> Option<Draft> {
    let layout = two_gliders(&ONCOMING, ROOMY, dice)?;
    let (entry, goal) = lone_object(&layout.board.union(&layout.solution[0].1))?;
    let words = msg!("made-synthesise", name = entry.name());
    Some(Draft::new(Chapter::Collisions, words, layout, goal))
}

/// A rarer object than a block, from a glider whose phase the player has to choose too.
fn time_crash(dice: &mut Dice) -> Option<Draft> {
    let mut layout = two_gliders(&ONCOMING, TIGHT, dice)?;
    let (_, piece) = &mut layout.solution[0];
    *piece = placed(&advanced(piece, 1), piece.bounds()?.corner());
    let (entry, goal) = lone_object(&layout.board.union(&layout.solution[0].1))?;
    if entry.id == "block" {
        return None;
    }
    let words = msg!("made-time-crash", name = entry.name());
    Some(Draft {
        has_phases: true,
        ..Draft::new(Chapter::Collisions, words, layout, goal)
    })
}

/// A given glider, and the player's on one of the `courses`, roughly aimed at it.
fn two_gliders(courses: &[(u8, Cell)], slack: i64, dice: &mut Dice) -> Option<Layout> {
    let glider = by_id("glider")?;
    let (orientation, (dx, dy)) = dice.pick(courses);
    let left = APPROACH * (1 - dx) + dice.between(-3, 3);
    let top = APPROACH * (1 - dy) + dice.between(-3, 3);
    let piece = stamped(glider, orientation, (left, top));
    Layout::with_piece(in_any_phase(glider, dice), glider, piece, slack, dice)
}

fn ends_as(fate: &str) -> Goal {
    Goal {
        fate: vec![fate.to_owned()],
        ..Goal::default()
    }
}

fn leaves(fate: &str, apgcode: &str, count: usize) -> Goal {
    Goal {
        census: Some(BTreeMap::from([(apgcode.to_owned(), count)])),
        ..ends_as(fate)
    }
}

/// If `cells` soon end as one named object that stays put, that object and the goal of leaving it.
fn lone_object(cells: &Cells) -> Option<(&'static Entry, Goal)> {
    let control = JobControl::default();
    let budget = Budget::new(CRASH_GENERATIONS, &control);
    let verdict = find_fate(&Pattern::of(cells.clone()), &budget);
    let fate = verdict.fate.kind();
    if !matches!(fate, "still" | "oscillator") {
        return None;
    }
    let census = Census::after(&verdict, &budget).ok()?;
    match census.rows.as_slice() {
        [row] if row.objects.len() == 1 => {
            let entry = by_apgcode(&row.apgcode, &Rule::default())?;
            Some((entry, leaves(fate, &row.apgcode, 1)))
        }
        _ => None,
    }
}

fn stamped(entry: &Entry, orientation: u8, corner: Cell) -> Cells {
    placed(&shape_of(entry, 0, orientation, &Rule::default()), corner)
}

/// A ship that set out from the origin less than a period ago.
fn in_any_phase(ship: &Entry, dice: &mut Dice) -> Cells {
    let period = ship.period.unwrap_or(1) as usize;
    advanced(&stamped(ship, 0, (0, 0)), dice.below(period) as u64)
}

fn advanced(cells: &Cells, generations: u64) -> Cells {
    Run::new(&Pattern::of(cells.clone())).cells_at(generations)
}
