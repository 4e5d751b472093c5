//! What a board's edges do to cells that are put down across them.

use rustc_hash::FxHashMap;

use crate::life::{Cell, Cells, Topology};

/// The most cells that are wrapped round a board's edges. Wrapping goes cell by cell, so a larger
/// overhang is cut off instead.
const MAX_WRAPPED_CELLS: u128 = 300_000;

/// Where cells end up when they are put on a board.
pub struct Landing {
    /// The cells on the board, including those that wrapped round an edge.
    pub fits: Cells,
    /// The cells that fall off the board.
    pub lost: Cells,
}

impl Landing {
    /// Moves `cells` by `offset` and puts them on a board of this `topology`. If the move takes any
    /// cell off the plane, nothing lands.
    pub fn of(cells: &Cells, offset: Cell, topology: Topology) -> Self {
        let moved = cells.translated(offset).unwrap_or_default();
        let inside = moved.clipped(topology.area());
        let overhang = if inside.is_same(&moved) {
            Cells::default()
        } else {
            moved.without(&inside)
        };

        if !wraps_patterns(topology) || overhang.population() > MAX_WRAPPED_CELLS {
            return Self {
                fits: inside,
                lost: overhang,
            };
        }
        // A pattern that is wider than the board lands on itself, and the last cell there wins.
        let wrapped: FxHashMap<Cell, u8> = overhang
            .to_state_vec()
            .into_iter()
            .filter_map(|(cell, state)| Some((topology.wrap(cell)?, state)))
            .collect();
        Self {
            fits: Cells::from_states(wrapped).union(&inside),
            lost: Cells::default(),
        }
    }
}

/// Whether a pattern that hangs over an edge comes in at another. It does on a torus or a Klein
/// bottle, which unfold into the plane, but not on a cross-surface or a sphere.
fn wraps_patterns(topology: Topology) -> bool {
    // Only the board's shape matters here, so the rule is taken to be one that lets it unfold.
    let rule_is_mirror_symmetric = true;
    !topology.has_walls() && topology.unfolds(rule_is_mirror_symmetric)
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::life::Rect;

    /// Lands a row of three cells with its middle at (4, 0), which is in the last column of a board
    /// that is 10 cells wide.
    fn land_row(topology: Topology) -> Landing {
        let row = Cells::from_iter([(-1, 0), (0, 0), (1, 0)]);
        Landing::of(&row, (4, 0), topology)
    }

    #[test]
    fn everything_lands_on_the_endless_plane() {
        let landing = land_row(Topology::ENDLESS);
        assert_eq!(landing.fits.to_vec(), [(3, 0), (4, 0), (5, 0)]);
        assert!(landing.lost.is_empty());
    }

    #[test]
    fn cells_beyond_a_wall_are_lost() {
        let landing = land_row(Topology::walled(10, 10));
        assert_eq!(landing.fits.to_vec(), [(3, 0), (4, 0)]);
        assert_eq!(landing.lost.to_vec(), [(5, 0)]);
    }

    #[test]
    fn cells_wrap_round_a_torus() {
        let landing = land_row(Topology::torus(10, 10));
        assert_eq!(landing.fits.to_vec(), [(-5, 0), (3, 0), (4, 0)]);
        assert!(landing.lost.is_empty());
    }

    #[test]
    fn cells_are_mirrored_over_the_twisted_edge_of_a_klein_bottle() {
        let landing = land_row(Topology::parse("K10,10*").unwrap());
        assert_eq!(landing.fits.to_vec(), [(-5, -1), (3, 0), (4, 0)]);
        assert!(landing.lost.is_empty());
    }

    #[test]
    fn cells_do_not_wrap_round_a_sphere() {
        let landing = land_row(Topology::parse("S10").unwrap());
        assert_eq!(landing.fits.to_vec(), [(3, 0), (4, 0)]);
        assert_eq!(landing.lost.to_vec(), [(5, 0)]);
    }

    #[test]
    fn a_huge_overhang_is_cut_off_even_on_a_torus() {
        let square = Cells::filled(Rect::sized((0, 0), 600, 600));
        let landing = Landing::of(&square, (0, 0), Topology::torus(10, 10));
        assert_eq!(landing.fits.population(), 25);
        assert_eq!(landing.lost.population(), 359_975);
    }
}
