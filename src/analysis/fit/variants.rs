//! The distinct forms of a piece: each of its phases, in each orientation that the rule allows.

use crate::analysis::budget::{Budget, GaveUp};
use crate::analysis::gun::is_back_twice;
use crate::analysis::orbit::{MAX_SMALL_PERIOD, is_possible_period};
use crate::analysis::run::Run;
use crate::analysis::trial::Snapshot;
use crate::analysis::two_state::TwoState;
use crate::life::{Cells, Orientation, Pattern, Rule, RuleKind, Topology};

/// A piece with more cells than this is tried only as it is held.
pub const MAX_VARIED_CELLS: u128 = 5000;
/// A turned piece must behave as before for this many generations, which is a glider's period.
const TRIAL_GENERATIONS: u64 = 4;
/// With the four symmetries that hexagons share with squares, this many turns by a sixth give all
/// twelve of theirs.
const HEXAGONAL_TURNS: u32 = 3;

/// The forms of `piece` under the rule of `board`, with their corners at the origin. The first is
/// the piece as it is.
pub fn variants(piece: &Cells, board: &Pattern, budget: &Budget) -> Vec<Cells> {
    let Some(piece) = piece.placed_at((0, 0)) else {
        return Vec::new();
    };
    if piece.population() > MAX_VARIED_CELLS {
        return vec![piece];
    }
    let alone = alone(&piece, board);
    let mut phases = vec![piece];
    phases.extend(later_phases(&alone, budget).unwrap_or_default());

    let mut variants: Vec<Cells> = Vec::new();
    for turn in Turn::all(&alone.rule) {
        if !turn.is_allowed(&alone, budget) {
            continue;
        }
        for phase in &phases {
            if let Some(variant) = turn.apply(phase, &alone.rule).placed_at((0, 0))
                && !variants.contains(&variant)
            {
                variants.push(variant);
            }
        }
    }
    variants
}

/// `piece` by itself on the endless plane. With History's trails a ship would never repeat, so only
/// the live cells are taken.
fn alone(piece: &Cells, board: &Pattern) -> Pattern {
    let (cells, rule) = match TwoState::of(piece, &board.rule) {
        Ok(live) => (live.cells, Rule::from(live.rule)),
        Err(_) => (piece.clone(), board.rule.clone()),
    };
    Pattern {
        rule: rule.on(Topology::ENDLESS),
        generation: board.generation.clone(),
        ..Pattern::of(cells)
    }
}

/// The other phases of a piece that repeats, or of a gun, which comes again with more beside it.
fn later_phases(piece: &Pattern, budget: &Budget) -> Result<Vec<Cells>, GaveUp> {
    let strobes = piece.rule.strobes();
    let mut run = Run::new(piece, &Snapshot::first(piece.cells.clone()), budget)?;
    let mut frames = vec![piece.cells.clone()];
    let mut period = None;
    for time in 1..=2 * MAX_SMALL_PERIOD {
        let cells = run.advance_to(time)?.cells;
        if cells.is_empty() || cells.population() > MAX_VARIED_CELLS {
            break;
        }
        let repeats = piece.cells.shift_to(&cells).is_some();
        if repeats && is_possible_period(time, strobes) {
            period = Some(frames.len());
            break;
        }
        frames.push(cells);
    }
    let period = period.or_else(|| gun_period(&frames)).unwrap_or(1);
    // Under a strobing rule, only phases of the board's parity can be put on it.
    let step = if strobes { 2 } else { 1 };
    Ok(frames
        .into_iter()
        .take(period)
        .step_by(step)
        .skip(1)
        .collect())
}

/// The least time after which all the cells are there again, twice over.
fn gun_period(frames: &[Cells]) -> Option<usize> {
    let is_period = |&time: &usize| is_back_twice(&frames[0], &frames[time], &frames[2 * time]);
    (1..frames.len().div_ceil(2)).find(is_period)
}

/// A symmetry of the square, and then on hexagons some turns by a sixth.
#[derive(Clone, Copy, Default, PartialEq)]
struct Turn {
    orientation: Orientation,
    sixths: u32,
}

impl Turn {
    /// Starting with the one that changes nothing.
    fn all(rule: &Rule) -> Vec<Self> {
        let turns = if rule.is_hexagonal() {
            HEXAGONAL_TURNS
        } else {
            1
        };
        let with_sixths = |sixths| {
            Orientation::all().map(move |orientation| Self {
                orientation,
                sixths,
            })
        };
        (0..turns).flat_map(with_sixths).collect()
    }

    fn apply(self, cells: &Cells, rule: &Rule) -> Cells {
        let mut turned = cells.oriented(self.orientation);
        if let RuleKind::Table(table) = &rule.kind {
            turned = turned.map_states(|state| table.turned_state(state, self.orientation));
        }
        for _ in 0..self.sixths {
            let states = turned.to_state_vec().into_iter();
            turned = Cells::from_states(states.map(|((x, y), state)| ((x - y, x), state)));
        }
        turned
    }

    /// Whether `piece` behaves as before when it is turned. Tables and wide neighbourhoods don't
    /// state their symmetries, so the piece is tried.
    fn is_allowed(self, piece: &Pattern, budget: &Budget) -> bool {
        let rule = &piece.rule;
        if self == Self::default() {
            return true;
        }
        if let Some(base) = rule.base()
            && !base.is_symmetric_under(self.orientation)
        {
            return false;
        }
        let later = |cells: &Cells| -> Result<Cells, GaveUp> {
            let mut run = Run::new(piece, &Snapshot::first(cells.clone()), budget)?;
            Ok(run.advance_to(TRIAL_GENERATIONS)?.cells)
        };
        let turned_afterwards = later(&piece.cells).map(|cells| self.apply(&cells, rule));
        let turned_first = later(&self.apply(&piece.cells, rule));
        turned_first.is_ok() && turned_first == turned_afterwards
    }
}
