//! Templates in which one of the palette's patterns has lost some cells.

use super::{Chapter, Dice, Disguise, Draft, Layout, ends_as};
use crate::catalog::{Goal, Kind, by_id};
use crate::life::Cells;
use crate::text::msg;

/// None looks the same every way round, or its picture would be the answer.
#[rustfmt::skip]
const STILL_LIFES: &[&str] = &[
    "loaf", "aircraft-carrier", "hat", "mango", "long-boat", "long-ship", "long-barge", "canoe",
    "boat-tie", "ship-tie", "paperclip", "big-s", "integral-sign", "shillelagh", "half-bakery",
    "bi-pond", "moose-antlers", "spiral",
];
#[rustfmt::skip]
const SMALL_MOVERS: &[&str] = &[
    "octagon-2", "fumarole", "mold", "jam", "tumbler", "figure-eight", "spark-coil", "mwss", "hwss",
];
#[rustfmt::skip]
const LARGE_MOVERS: &[&str] = &[
    "pulsar", "koks-galaxy", "cross", "star", "pinwheel", "copperhead", "loafer", "unix",
];

pub(super) fn mend_still_life(dice: &mut Dice) -> Option<Draft> {
    mend(STILL_LIFES, 1, dice)
}

pub(super) fn mend_mover(dice: &mut Dice) -> Option<Draft> {
    mend(SMALL_MOVERS, 2, dice)
}

pub(super) fn mend_giant(dice: &mut Dice) -> Option<Draft> {
    mend(LARGE_MOVERS, 3, dice)
}

fn mend(ids: &[&str], holes: usize, dice: &mut Dice) -> Option<Draft> {
    let entry = by_id(dice.pick(ids))?;
    let whole = &entry.pattern().cells;
    let mut cells = whole.to_vec();
    let mut layout = Layout::default();
    for _ in 0..holes {
        let hole = cells.remove(dice.below(cells.len()));
        layout.solution.push((None, Cells::from_iter([hole])));
    }
    layout.board = cells.into_iter().collect();
    layout.areas.push(whole.bounds()?.grown(1));

    let (fate, id, disguise) = match entry.kind {
        Kind::StillLife => ("still", "made-mend-still", Disguise::Turned),
        Kind::Spaceship => ("spaceship", "made-mend-ship", Disguise::NextPhase),
        _ => ("oscillator", "made-mend-oscillator", Disguise::NextPhase),
    };
    let goal = Goal {
        period: entry.period,
        by: Some(0),
        ..ends_as(fate)
    };
    let words = msg!(id, name = entry.name(), count = holes);
    Some(Draft {
        disguise: Some(disguise),
        ..Draft::new(Chapter::Still, words, layout, goal)
    })
}
