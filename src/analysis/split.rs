//! Splits a repeating group into the smallest parts that would each do the same alone.

use rustc_hash::{FxHashMap, FxHashSet};

use super::orbit::{Orbit, Shape};
use super::survey::UnionFind;
use crate::life::{Cell, Rect, Rule};

/// A place where cells of several pieces are neighbours of one cell that stays dead.
struct Meeting {
    odd: bool,
    /// Each neighbour's bit in the neighbourhood, and its number.
    neighbours: Vec<(usize, usize)>,
}

fn around(cell: Cell) -> impl Iterator<Item = (usize, Cell)> {
    Rect::of_cell(cell).grown(1).cells().enumerate()
}

/// The parts, as cells of the first phase.
pub fn split(orbit: &Orbit, rule: &Rule, odd: bool) -> Vec<Shape> {
    // Number every live cell of every phase, the first phase first.
    let mut numbers = 0..;
    let numbered: Vec<FxHashMap<Cell, usize>> = orbit
        .phases
        .iter()
        .map(|phase| phase.iter().copied().zip(&mut numbers).collect())
        .collect();
    let mut pieces = UnionFind::new(numbered.iter().map(FxHashMap::len).sum());
    let mut meetings = Vec::new();
    let seen = rule.family().neighbours() | crate::life::CENTRE;
    for (time, now) in numbered.iter().enumerate() {
        let (next, (dx, dy)) = numbered
            .get(time + 1)
            .map_or((&numbered[0], orbit.shift), |next| (next, (0, 0)));
        let places: FxHashSet<Cell> = orbit.phases[time]
            .iter()
            .flat_map(|&cell| around(cell).map(|(_, near)| near))
            .collect();
        for place in places {
            let neighbours: Vec<(usize, usize)> = around(place)
                .filter(|(bit, _)| seen >> bit & 1 == 1)
                .filter_map(|(bit, near)| Some((bit, *now.get(&near)?)))
                .collect();
            // A live cell belongs with the cells that touch it, and with those that it came from.
            match next
                .get(&(place.0 - dx, place.1 - dy))
                .or_else(|| now.get(&place))
            {
                Some(&cell) => neighbours
                    .iter()
                    .for_each(|&(_, parent)| pieces.join(cell, parent)),
                None if neighbours.len() > 1 => meetings.push(Meeting {
                    odd: odd ^ (time % 2 == 1),
                    neighbours,
                }),
                None => {}
            }
        }
    }
    // A piece that would give birth alone needs a neighbour to crowd that cell. Forced choices go first.
    let tables = [rule.stored_table(false), rule.stored_table(true)];
    loop {
        let mut best: Option<(usize, usize, usize)> = None;
        for meeting in &meetings {
            let mut shares: Vec<(usize, usize)> = Vec::new();
            for &(bit, cell) in &meeting.neighbours {
                let piece = pieces.root(cell);
                match shares.iter_mut().find(|(other, _)| *other == piece) {
                    Some((_, bits)) => *bits |= 1 << bit,
                    None => shares.push((piece, 1 << bit)),
                }
            }
            let Some(&(needy, _)) = shares
                .iter()
                .find(|&&(_, bits)| tables[usize::from(meeting.odd)].get(bits))
            else {
                continue;
            };
            let Some(&(helper, _)) = shares.iter().find(|&&(piece, _)| piece != needy) else {
                continue;
            };
            if shares.len() == 2 {
                pieces.join(needy, helper);
            }
            best = best
                .into_iter()
                .chain([(shares.len(), needy, helper)])
                .min();
        }
        let Some((_, needy, helper)) = best else {
            return pieces.sets(orbit.phases[0].iter().copied());
        };
        pieces.join(needy, helper);
    }
}
