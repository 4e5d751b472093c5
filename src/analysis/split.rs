//! Splits a repeating group into the smallest parts that would each do the same alone.
//!
//! Objects can lie close enough to form one group and still not affect each other. These two blocks
//! are both next to the cells marked `*`, but those stay dead with or without either block:
//!
//! ```text
//! oo*oo
//! oo*oo
//! ```
//!
//! Every live cell of every phase starts as a piece of its own. Pieces are then joined for two
//! reasons:
//!
//! 1. A live cell belongs with the live cells next to it, and with those that it came from.
//! 2. A piece may be next to a dead cell that would be born if the piece were alone, and that stays
//!    dead only because another piece crowds it. The first piece then needs the second.
//!
//! Where several pieces crowd the same cell there is a choice of which to join, and a careless one
//! makes the parts larger than they need be. So the forced joins go first, and the rest are made
//! one at a time, for as long as any piece is still in need.

use rustc_hash::{FxHashMap, FxHashSet};

use super::orbit::Orbit;
use super::shape::Shape;
use super::union_find::UnionFind;
use crate::life::{CENTRE, Cell, LifeRule, Rect};

/// The live cells of one phase, each with an id that is unique across all phases.
type CellIds = FxHashMap<Cell, usize>;

/// A live cell in the 3x3 neighbourhood of some place.
struct Neighbour {
    id: usize,
    /// Its bit in the neighbourhood.
    mask: usize,
}

/// A dead cell that stays dead and has several live neighbours, perhaps of different pieces.
struct Meeting {
    /// Whether this happens in an odd generation.
    is_odd: bool,
    neighbours: Vec<Neighbour>,
}

/// The part of a meeting's neighbourhood that one piece provides.
struct Share {
    piece: usize,
    neighbourhood: usize,
}

/// A piece that would give birth alone, and another that helps to prevent it. The least dependency
/// is the one with the fewest pieces to choose from.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
struct Dependency {
    pieces_at_meeting: usize,
    dependent: usize,
    helper: usize,
}

/// The parts, as cells of the first phase. `is_odd` is the parity of that phase's generation.
pub fn split(orbit: &Orbit, rule: &LifeRule, is_odd: bool) -> Vec<Shape> {
    let ids = number_cells(orbit);
    let cell_count = orbit.phases.iter().map(Vec::len).sum();
    let mut pieces = UnionFind::new(cell_count);
    let meetings = join_live_cells(&mut pieces, orbit, &ids, rule, is_odd);
    join_dependent_pieces(&mut pieces, &meetings, rule);
    pieces.into_sets(orbit.phases[0].iter().copied())
}

/// Numbers the cells of every phase in order, so that the first phase has the ids from 0.
fn number_cells(orbit: &Orbit) -> Vec<CellIds> {
    let mut ids: Vec<CellIds> = Vec::new();
    let mut first_id = 0;
    for phase in &orbit.phases {
        ids.push(phase.iter().copied().zip(first_id..).collect());
        first_id += phase.len();
    }
    ids
}

/// Joins each live cell to its live neighbours and its parents. Returns the meetings on the way.
fn join_live_cells(
    pieces: &mut UnionFind,
    orbit: &Orbit,
    ids: &[CellIds],
    rule: &LifeRule,
    starts_odd: bool,
) -> Vec<Meeting> {
    let rule_mask = rule.family().neighbours() | CENTRE;
    let mut meetings = Vec::new();
    for (time, present) in ids.iter().enumerate() {
        // After the last phase comes the first again, moved by the orbit's shift.
        let next_time = (time + 1) % ids.len();
        let next = &ids[next_time];
        let (dx, dy) = if next_time == 0 { orbit.shift } else { (0, 0) };

        let places: FxHashSet<Cell> = orbit.phases[time]
            .iter()
            .flat_map(|&cell| neighbourhood_of(cell))
            .collect();
        for place in places {
            let neighbours = live_neighbours(place, present, rule_mask);
            let place_in_next = (place.0 - dx, place.1 - dy);
            let occupant = next.get(&place_in_next).or_else(|| present.get(&place));
            if let Some(&id) = occupant {
                for neighbour in &neighbours {
                    pieces.join(id, neighbour.id);
                }
            } else if neighbours.len() > 1 {
                let is_odd = starts_odd ^ (time % 2 == 1);
                meetings.push(Meeting { is_odd, neighbours });
            }
        }
    }
    meetings
}

/// The 3x3 square round `cell`, in the order of a neighbourhood's bits.
#[inline(always)]
fn neighbourhood_of(cell: Cell) -> impl Iterator<Item = Cell> {
    Rect::of_cell(cell).grown(1).cells()
}

/// The live cells round `place`, and at it, among those that `rule_mask` says the rule looks at.
#[inline(always)]
fn live_neighbours(place: Cell, ids: &CellIds, rule_mask: usize) -> Vec<Neighbour> {
    let mut neighbours = Vec::new();
    for (bit, cell) in neighbourhood_of(place).enumerate() {
        let mask: usize = 1 << bit;
        if rule_mask & mask != 0
            && let Some(&id) = ids.get(&cell)
        {
            neighbours.push(Neighbour { id, mask });
        }
    }
    neighbours
}

/// Joins pieces until none depends on another to prevent a birth.
fn join_dependent_pieces(pieces: &mut UnionFind, meetings: &[Meeting], rule: &LifeRule) {
    let even_table = rule.stored_table(false);
    let odd_table = rule.stored_table(true);
    loop {
        let mut least: Option<Dependency> = None;
        for meeting in meetings {
            let table = if meeting.is_odd {
                &odd_table
            } else {
                &even_table
            };
            let gives_birth = |neighbourhood: usize| table.get(neighbourhood);
            let Some(dependency) = meeting.dependency(pieces, gives_birth) else {
                continue;
            };
            // With only one other piece there, the choice is forced.
            if dependency.pieces_at_meeting == 2 {
                pieces.join(dependency.dependent, dependency.helper);
            }
            if least.is_none_or(|least| dependency < least) {
                least = Some(dependency);
            }
        }
        let Some(dependency) = least else {
            return;
        };
        pieces.join(dependency.dependent, dependency.helper);
    }
}

impl Meeting {
    /// The first piece here that would give birth alone, with the first other piece as its helper.
    fn dependency(
        &self,
        pieces: &mut UnionFind,
        gives_birth: impl Fn(usize) -> bool,
    ) -> Option<Dependency> {
        let shares = self.shares(pieces);
        let dependent = shares
            .iter()
            .find(|share| gives_birth(share.neighbourhood))?;
        let helper = shares.iter().find(|share| share.piece != dependent.piece)?;
        Some(Dependency {
            pieces_at_meeting: shares.len(),
            dependent: dependent.piece,
            helper: helper.piece,
        })
    }

    /// The neighbourhood, divided between the pieces as they stand.
    fn shares(&self, pieces: &mut UnionFind) -> Vec<Share> {
        let mut shares: Vec<Share> = Vec::new();
        for neighbour in &self.neighbours {
            let piece = pieces.root(neighbour.id);
            match shares.iter_mut().find(|share| share.piece == piece) {
                Some(share) => share.neighbourhood |= neighbour.mask,
                None => shares.push(Share {
                    piece,
                    neighbourhood: neighbour.mask,
                }),
            }
        }
        shares
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::formats::cells_of;

    /// The populations of the parts of a still life, which is given as an RLE body.
    fn part_sizes(body: &str) -> Vec<usize> {
        let orbit = Orbit {
            phases: vec![cells_of(body).unwrap().to_vec()],
            shift: (0, 0),
        };
        let parts = split(&orbit, &LifeRule::default(), false);
        parts.iter().map(Vec::len).collect()
    }

    #[test]
    fn two_blocks_side_by_side_are_two_parts() {
        assert_eq!(part_sizes("2ob2o$2ob2o!"), [4, 4]);
    }

    #[test]
    fn a_table_needs_the_block_that_keeps_it_stable() {
        assert_eq!(part_sizes("2o$2o2$4o$o2bo!"), [10]);
    }
}
