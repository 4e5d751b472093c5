//! The pieces of an answer: their kinds, where they may go, and how to tell them apart on a board.

use super::Puzzle;
use super::run::Run;
use crate::analysis::small_velocity;
use crate::catalog::{Entry, Kind};
use crate::life::{Cell, Cells, Orientation, Pattern, Rect, Rule, RuleKind, Topology};
use crate::text::{UserMessage, msg};

/// The files number orientations by their clockwise quarter turns, from 0, and then again from this
/// number for a piece that is first mirrored.
const FIRST_MIRRORED: u8 = 4;
const ORIENTATION_COUNT: u8 = 8;

/// What the player has some of to place.
#[derive(Debug)]
pub struct PieceKind {
    /// `None` for single cells.
    pub stamp: Option<&'static Entry>,
    /// The state of a single cell.
    pub state: u8,
    pub count: usize,
    /// Whether the player may step it through its phases.
    pub phases: bool,
    name: UserMessage,
    /// Every way that it may look, with its corner at the origin. The first is as it is drawn.
    shapes: Vec<Cells>,
}

/// A piece on the board.
#[derive(Clone, Debug, PartialEq)]
pub struct Piece {
    /// An index of the puzzle's kinds.
    pub kind: usize,
    pub cells: Cells,
}

impl Piece {
    pub fn cells_of(pieces: &[Self]) -> Cells {
        let pieces = pieces.iter();
        pieces.fold(Cells::default(), |all, piece| all.union(&piece.cells))
    }

    /// The cell to click to put it where it is.
    pub fn middle(&self) -> Cell {
        self.cells.bounds().map_or((0, 0), |bounds| {
            let x = bounds.left + (bounds.width() / 2) as i64;
            let y = bounds.top + (bounds.height() / 2) as i64;
            (x, y)
        })
    }
}

impl PieceKind {
    pub(super) fn of_stamp(entry: &'static Entry, count: usize, phases: bool, rule: &Rule) -> Self {
        Self {
            stamp: Some(entry),
            state: 1,
            count,
            phases,
            name: entry.name(),
            shapes: shapes_of(entry, phases, rule),
        }
    }

    pub(super) fn of_cells(state: u8, count: usize, rule: &Rule) -> Self {
        let name = match rule.kind {
            RuleKind::Table(_) => rule.state_name(state),
            _ if state > 1 => rule.state_name(state),
            _ => msg!("judge-cell"),
        };
        Self {
            stamp: None,
            state,
            count,
            phases: false,
            name,
            shapes: vec![Cells::from_states([((0, 0), state)])],
        }
    }

    pub fn name(&self) -> UserMessage {
        self.name.clone()
    }

    /// Its picture.
    pub fn cells(&self) -> Cells {
        self.shapes[0].clone()
    }

    /// Whether turning it or stepping its phase can make any difference.
    pub fn can_turn(&self) -> bool {
        self.shapes.len() > 1
    }

    pub fn is_ship(&self) -> bool {
        self.stamp
            .is_some_and(|entry| entry.kind == Kind::Spaceship)
    }

    /// Whether it is meant to stay where it is put, like an eater or a gun.
    pub fn is_machine(&self) -> bool {
        self.stamp.is_some() && !self.is_ship()
    }
}

/// `cells` with the top left of their box at `corner`.
pub(super) fn placed(cells: &Cells, corner: Cell) -> Cells {
    cells.placed_at(corner).unwrap_or_default()
}

/// A palette pattern after `phase` generations, in one of the numbered orientations, with its
/// corner at the origin.
pub(super) fn shape_of(entry: &Entry, phase: u64, orientation: u8, rule: &Rule) -> Cells {
    oriented(&phase_of(entry, phase, rule), orientation, rule)
}

/// The distinct shapes of a palette pattern in every orientation, and perhaps in every phase.
pub(super) fn shapes_of(entry: &Entry, has_phases: bool, rule: &Rule) -> Vec<Cells> {
    let phase_count = entry.period.filter(|_| has_phases).unwrap_or(1);
    let mut shapes = Vec::new();
    for phase in 0..phase_count {
        let cells = phase_of(entry, phase, rule);
        for orientation in 0..ORIENTATION_COUNT {
            let shape = oriented(&cells, orientation, rule);
            if !shapes.contains(&shape) {
                shapes.push(shape);
            }
        }
    }
    shapes
}

fn phase_of(entry: &Entry, phase: u64, rule: &Rule) -> Cells {
    let alone = Pattern {
        rule: rule.on(Topology::ENDLESS),
        ..Pattern::of(entry.pattern().cells.clone())
    };
    Run::new(&alone).cells_at(phase)
}

fn oriented(cells: &Cells, orientation: u8, rule: &Rule) -> Cells {
    let mut turns = vec![Orientation::CLOCKWISE; usize::from(orientation % FIRST_MIRRORED)];
    if orientation >= FIRST_MIRRORED {
        turns.insert(0, Orientation::MIRROR_X);
    }
    let mut shape = cells.clone();
    for turn in turns {
        shape = shape.oriented(turn);
        if let RuleKind::Table(table) = &rule.kind {
            shape = shape.map_states(|state| table.turned_state(state, turn));
        }
    }
    placed(&shape, (0, 0))
}

impl Puzzle {
    pub fn is_of_single_cells(&self) -> bool {
        self.kinds.iter().all(|kind| kind.stamp.is_none())
    }

    /// How far a ship flies in a period. `None` for any other piece.
    pub fn heading_of(&self, piece: &Piece) -> Option<Cell> {
        if !self.kinds[piece.kind].is_ship() {
            return None;
        }
        let (shift, _) = small_velocity(&piece.cells, &self.pattern_of(Cells::default()))?;
        Some(shift)
    }

    /// What `cells` become in so many generations, with nothing else on the board.
    pub fn evolved(&self, cells: &Cells, generations: u64) -> Cells {
        Run::new(&self.pattern_of(cells.clone())).cells_at(generations)
    }

    /// Those of `cells` that lie where pieces may go.
    pub fn within_areas(&self, cells: &Cells) -> Cells {
        let parts = self.areas.iter().map(|&area| cells.clipped(area));
        parts.fold(Cells::default(), |all, part| all.union(&part))
    }

    /// The area that holds all of `cells`.
    pub fn area_of(&self, cells: &Cells) -> Option<Rect> {
        let bounds = cells.bounds()?;
        let mut areas = self.areas.iter().copied();
        areas.find(|area| area.encloses(bounds))
    }

    /// How many more pieces of a kind may be added to `pieces`.
    pub fn pieces_left(&self, pieces: &[Piece], kind: usize) -> usize {
        let used = pieces.iter().filter(|piece| piece.kind == kind).count();
        let stock = self.kinds.get(kind).map_or(0, |kind| kind.count);
        stock.saturating_sub(used)
    }

    /// Every piece of a kind that would fit in `area` beside `others`.
    pub fn placements(&self, kind: usize, area: Rect, others: &[Piece]) -> Vec<Piece> {
        let taken = self.reserved().union(&Piece::cells_of(others));
        let mut placements = Vec::new();
        for shape in &self.kinds[kind].shapes {
            for corner in area.cells() {
                let cells = placed(shape, corner);
                let is_inside = cells.bounds().is_some_and(|bounds| area.encloses(bounds));
                if is_inside && cells.without(&taken) == cells {
                    placements.push(Piece { kind, cells });
                }
            }
        }
        placements
    }

    /// Divides the cells that the player has `added` into legal pieces, if that can be done.
    ///
    /// A board holds only cells, so this is what lets undo and the autosave bring back an answer.
    /// Those of the `known` pieces that are still whole keep their kind and their order if they can.
    pub fn pieces_in(&self, added: &Cells, known: &[Piece]) -> Option<Vec<Piece>> {
        let mut kept = known.to_vec();
        kept.retain(|piece| is_part_of(&piece.cells, added));
        for mut pieces in [kept, Vec::new()] {
            let rest = added.without(&Piece::cells_of(&pieces));
            if self.cover(&rest, &mut pieces) {
                return Some(pieces);
            }
        }
        None
    }

    /// Adds pieces that make up exactly `rest`, and returns whether it could. The first cell of
    /// `rest` must be the first cell of some piece, so only those few pieces are tried.
    fn cover(&self, rest: &Cells, pieces: &mut Vec<Piece>) -> bool {
        let Some(first) = first_cell(rest) else {
            return true;
        };
        let mut kinds: Vec<usize> = (0..self.kinds.len()).collect();
        kinds.retain(|&kind| self.pieces_left(pieces, kind) > 0);
        // A stamp is tried before the single cells that could spell it out.
        kinds.sort_by_key(|&kind| self.kinds[kind].stamp.is_none());
        for kind in kinds {
            for shape in &self.kinds[kind].shapes {
                let Some(cells) = anchored(shape, first) else {
                    continue;
                };
                if !is_part_of(&cells, rest) || self.area_of(&cells).is_none() {
                    continue;
                }
                let remainder = rest.without(&cells);
                pieces.push(Piece { kind, cells });
                if self.cover(&remainder, pieces) {
                    return true;
                }
                pieces.pop();
            }
        }
        false
    }
}

fn first_cell(cells: &Cells) -> Option<Cell> {
    cells.to_vec().into_iter().min()
}

/// `shape`, moved so that its first cell is `cell`.
fn anchored(shape: &Cells, cell: Cell) -> Option<Cells> {
    let (x, y) = first_cell(shape)?;
    shape.translated((cell.0 - x, cell.1 - y))
}

/// Whether `whole` has every cell of `part`, in the same state.
fn is_part_of(part: &Cells, whole: &Cells) -> bool {
    whole.union(part) == *whole
}
