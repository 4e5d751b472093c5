//! Two-state rules on the 3x3 neighbourhood.
//!
//! A neighbourhood is a number of nine bits, one for each cell in reading order:
//!
//! ```text
//!   0 1 2      NW  N  NE
//!   3 4 5       W cell E
//!   6 7 8      SW  S  SE
//! ```
//!
//! However a rule is spelled, it becomes a table of the next state for all 512 neighbourhoods.
//!
//! # Rules with B0
//!
//! The engines rely on empty space staying empty. A rule with B0 breaks that: a cell with no live
//! neighbours is born, so the whole endless background comes alive. As in Golly, a generation whose
//! background is alive is therefore stored inverted, and the engines run a table that inverts its
//! input and its output to match. There are two cases, by what a full neighbourhood does next:
//!
//! ```text
//!                            generation   0      1      2      3
//!   it dies (B0 without S8)  background   dead   alive  dead   alive
//!                            inverted     no     yes    no     yes
//!
//!   it lives (B0 with S8)    background   alive  alive  alive  alive
//!                            inverted     yes    yes    yes    yes
//! ```
//!
//! A rule of the first kind strobes, and needs one table for even generations and another for odd
//! ones. Under the second kind the background is taken to be alive from the start.

mod display;
mod hensel;
mod hexagonal;
mod map;
mod parse;
mod table;

use std::sync::LazyLock;

pub use parse::parse_notation;
pub use table::Table;

use crate::life::{Orientation, Topology};

/// The bit of the cell itself.
pub const CENTRE: usize = 1 << 4;
/// The neighbourhood with no live cell.
const ALL_DEAD: usize = 0;
/// The neighbourhood with nine live cells, which is also the highest in number.
const ALL_ALIVE: usize = 0b111_111_111;
/// The bits of the eight cells round the centre.
const ALL_NEIGHBOURS: usize = ALL_ALIVE ^ CENTRE;

/// Which neighbours count, and so how the rule is spelled.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Family {
    /// All eight neighbours, as in `B3/S23`.
    Moore,
    /// All but the north-east and the south-west, as in `B2/S34H`.
    Hexagonal,
    /// The four neighbours that share a side, as in `B13/S012V`.
    VonNeumann,
    /// The three cells above, under the one-dimensional rule of this number, as in `W30`.
    Wolfram(u8),
    /// Any table at all, spelled out in base 64 after `MAP`.
    Map,
}

impl Family {
    /// The bits of the neighbours that count.
    pub const fn neighbours(self) -> usize {
        match self {
            Self::Hexagonal => 0b110_101_011,
            Self::VonNeumann => 0b010_101_010,
            Self::Wolfram(_) => 0b000_000_111,
            Self::Moore | Self::Map => ALL_NEIGHBOURS,
        }
    }

    /// The letter for the way that `neighbours` are arranged, if there is one.
    fn letter(self, neighbours: usize) -> Option<char> {
        match self {
            Self::Moore => hensel::letter(neighbours),
            Self::Hexagonal => hexagonal::letter(neighbours),
            Self::VonNeumann | Self::Wolfram(_) | Self::Map => None,
        }
    }

    /// The letters of `count` neighbours, each with one of its arrangements. A count that has a
    /// single arrangement has no letters.
    fn arrangements(self, count: u32) -> Vec<(char, usize)> {
        match self {
            Self::Moore => hensel::arrangements(count).collect(),
            Self::Hexagonal => hexagonal::arrangements(count),
            Self::VonNeumann | Self::Wolfram(_) | Self::Map => Vec::new(),
        }
    }
}

/// How cells of two states change by their 3x3 neighbourhood, and the board that they do it on.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct LifeRule {
    table: Table,
    family: Family,
    pub topology: Topology,
}

impl Default for LifeRule {
    /// Conway's Life on the endless plane.
    fn default() -> Self {
        static LIFE: LazyLock<LifeRule> = LazyLock::new(|| {
            let birth = 1 << 3;
            let survival = (1 << 2) | (1 << 3);
            LifeRule::from_counts([birth, survival], Family::Moore)
        });
        *LIFE
    }
}

impl LifeRule {
    /// A rule on the endless plane.
    fn from_table(table: Table, family: Family) -> Self {
        Self {
            table,
            family,
            topology: Topology::ENDLESS,
        }
    }

    fn from_counts(counts: [u16; 2], family: Family) -> Self {
        Self::from_table(Table::from_counts(counts, family.neighbours()), family)
    }

    /// The same rule on another board.
    pub fn on(self, topology: Topology) -> Self {
        Self { topology, ..self }
    }

    /// Whether the cells follow Conway's rules, whatever the edges.
    pub fn is_life(&self) -> bool {
        self.table == Self::default().table
    }

    pub fn family(&self) -> Family {
        self.family
    }

    /// The neighbour counts for birth and for survival, as bit sets, if the rule looks at nothing
    /// else.
    pub fn counts(&self) -> Option<[u16; 2]> {
        match self.family {
            Family::Moore | Family::Hexagonal | Family::VonNeumann => {
                self.table.counts(self.family.neighbours())
            }
            Family::Wolfram(_) | Family::Map => None,
        }
    }

    /// This rule's neighbourhood and edges with other [`counts`](Self::counts). A rule that has no
    /// counts gets the Moore neighbourhood.
    pub fn with_counts(&self, counts: [u16; 2]) -> Self {
        let family = if self.counts().is_some() {
            self.family
        } else {
            Family::Moore
        };
        Self::from_counts(counts, family).on(self.topology)
    }

    /// Whether a cell with no live neighbours is born.
    pub fn has_b0(&self) -> bool {
        self.table.get(ALL_DEAD)
    }

    /// Whether the empty background would flash on and off.
    pub fn strobes(&self) -> bool {
        self.has_b0() && !self.table.get(ALL_ALIVE)
    }

    /// What happens to the *stored* cells in the step from an even or an odd generation. Under this
    /// table empty space always stays empty, even if the rule has B0.
    pub fn stored_table(&self, odd_generation: bool) -> Table {
        if !self.has_b0() {
            return self.table;
        }
        if !self.strobes() {
            return self.table.with_inverted_input().with_inverted_output();
        }
        if odd_generation {
            self.table.with_inverted_input()
        } else {
            self.table.with_inverted_output()
        }
    }

    /// Whether a pattern turned or flipped this way behaves as before.
    pub fn is_symmetric_under(&self, orientation: Orientation) -> bool {
        (0..=ALL_ALIVE).all(|neighbourhood| {
            let oriented = hensel::oriented(neighbourhood, orientation);
            self.table.get(neighbourhood) == self.table.get(oriented)
        })
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn rule(spelling: &str) -> LifeRule {
        spelling.parse().unwrap()
    }

    #[test]
    fn a_strobing_rule_is_stored_as_two_rules_without_b0() {
        let strobing = rule("B03/S23");
        assert!(strobing.strobes());
        assert_eq!(
            strobing.stored_table(false),
            rule("B1245678/S0145678").table
        );
        assert_eq!(strobing.stored_table(true), rule("B56/S58").table);
    }

    #[test]
    fn life_with_live_and_dead_swapped_is_stored_as_life() {
        let inverse = rule("B0123478/S01234678");
        assert!(!inverse.strobes());
        assert_eq!(inverse.stored_table(false), LifeRule::default().table);
        assert_eq!(inverse.stored_table(true), LifeRule::default().table);
    }

    #[test]
    fn a_hexagonal_rule_with_letters_has_no_counts() {
        // The kernel chooses its circuit by the counts of the table.
        let table = rule("B2o/S2m34H").stored_table(false);
        for family in [Family::Moore, Family::Hexagonal, Family::VonNeumann] {
            assert_eq!(table.counts(family.neighbours()), None);
        }
    }

    #[test]
    fn a_hexagonal_rule_is_not_mirror_symmetric() {
        assert!(rule("B3/S23").is_symmetric_under(Orientation::MIRROR_X));
        assert!(!rule("B2/S34H").is_symmetric_under(Orientation::MIRROR_X));
    }
}
