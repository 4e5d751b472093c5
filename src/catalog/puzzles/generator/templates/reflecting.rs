//! Templates in which a glider must be turned into a target.

use super::{Chapter, Dice, Draft, Layout, ROOMY, advanced, stamped};
use crate::catalog::{Goal, by_id};
use crate::life::Cells;
use crate::text::{UserMessage, msg};

/// The Snark is long and thin, so even this leaves it a dozen places in each orientation.
const SNARK_SLACK: i64 = 1;
/// Generations for a glider to move one cell diagonally.
const GLIDER_PERIOD: i64 = 4;
/// Cells of room round a glider in its target.
const TARGET_MARGIN: i64 = 2;
/// A delivery may come this many generations later than the draft's own.
const DELIVERY_GRACE: u64 = 40;

/// A boat turns a glider once, and is used up.
pub(super) fn bank_shot(dice: &mut Dice) -> Option<Draft> {
    let boat = by_id("boat")?;
    let (orientation, corner) = dice.pick(&[(1, (6, 8)), (3, (9, 8))]);
    let piece = stamped(boat, orientation, corner);
    let (glider, delay) = distant_glider(dice)?;
    let layout = Layout::with_piece(glider, boat, piece, ROOMY, dice)?;
    let arrival = delay + dice.between(84, 100);
    delivery(msg!("made-bank-shot"), layout, &Cells::default(), arrival)
}

pub(super) fn aim_at_snark(dice: &mut Dice) -> Option<Draft> {
    let snark = snark_on_lane()?;
    let (piece, delay) = distant_glider(dice)?;
    let layout = Layout::with_piece(snark.clone(), by_id("glider")?, piece, ROOMY, dice)?;
    let arrival = delay + dice.between(124, 148);
    delivery(msg!("made-aim-at-snark"), layout, &snark, arrival)
}

pub(super) fn place_snark(dice: &mut Dice) -> Option<Draft> {
    let snark = snark_on_lane()?;
    let (glider, delay) = distant_glider(dice)?;
    let layout = Layout::with_piece(glider, by_id("snark")?, snark.clone(), SNARK_SLACK, dice)?;
    let arrival = delay + dice.between(140, 156);
    delivery(msg!("made-place-snark"), layout, &snark, arrival)
}

/// The Snark where it reflects a glider that passes through the origin.
fn snark_on_lane() -> Option<Cells> {
    Some(stamped(by_id("snark")?, 2, (5, 8)))
}

/// A glider on its way to the origin, and the generations that it will take to get there.
fn distant_glider(dice: &mut Dice) -> Option<(Cells, i64)> {
    let back = dice.between(2, 6);
    let glider = stamped(by_id("glider")?, 0, (-back, -back));
    Some((glider, back * GLIDER_PERIOD))
}

/// Puts the target where the glider is at generation `arrival`, when all else is the `reflector`.
fn delivery(
    words: UserMessage,
    mut layout: Layout,
    reflector: &Cells,
    arrival: i64,
) -> Option<Draft> {
    let arrival = arrival.unsigned_abs();
    let start = layout.board.union(&layout.solution[0].1);
    let glider = advanced(&start, arrival).without(reflector);
    layout.targets.push(glider.bounds()?.grown(TARGET_MARGIN));
    let goal = Goal {
        until: Some(arrival + DELIVERY_GRACE),
        ..Goal::default()
    };
    Some(Draft::new(Chapter::Eaters, words, layout, goal))
}
