//! Two-state rules on the 3x3 neighbourhood.
//!
//! A neighbourhood is nine bits in reading order: bit 0 is north-west, bit 4 the cell, bit 8 south-east.

mod hensel;
mod spelling;

use super::{Orientation, Topology};

/// The bit of the cell itself.
pub const CENTRE: usize = 1 << 4;
const ALL: usize = 511;

/// Well-known rules: the id of each one's name, and its spelling. The id is accepted as a spelling too.
pub const NAMED_RULES: [(&str, &str); 14] = [
    ("life", "B3/S23"),
    ("highlife", "B36/S23"),
    ("day-and-night", "B3678/S34678"),
    ("seeds", "B2/S"),
    ("life-without-death", "B3/S012345678"),
    ("maze", "B3/S12345"),
    ("coral", "B3/S45678"),
    ("replicator", "B1357/S1357"),
    ("diamoeba", "B35678/S5678"),
    ("morley", "B368/S245"),
    ("anneal", "B4678/S35678"),
    ("two-by-two", "B36/S125"),
    ("tlife", "B3/S2-i34q"),
    ("hex-life", "B2/S34H"),
];

/// Which neighbours count, and so how the rule is spelled.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Family {
    Moore,
    Hexagonal,
    VonNeumann,
    Wolfram(u8),
    Map,
}

impl Family {
    pub const fn neighbours(self) -> usize {
        match self {
            Self::Hexagonal => 0b110_101_011,
            Self::VonNeumann => 0b010_101_010,
            Self::Wolfram(_) => 0b000_000_111,
            Self::Moore | Self::Map => ALL ^ CENTRE,
        }
    }
}

/// The next state for each neighbourhood.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Table([u64; 8]);

impl Table {
    pub fn from_fn(lives: impl Fn(usize) -> bool) -> Self {
        Self(std::array::from_fn(|word| {
            (0..64)
                .map(|bit| u64::from(lives(word * 64 + bit)) << bit)
                .sum()
        }))
    }

    pub fn get(&self, neighbourhood: usize) -> bool {
        self.0[neighbourhood / 64] >> (neighbourhood % 64) & 1 == 1
    }

    /// The numbers of `neighbours` that give birth and survival, as bit sets, if nothing else matters.
    pub fn counts(&self, neighbours: usize) -> Option<[u16; 2]> {
        let place = |cells: usize| {
            (
                usize::from(cells & CENTRE != 0),
                (cells & neighbours).count_ones(),
            )
        };
        let mut counts = [0u16; 2];
        for (alive, count) in (0..=ALL).filter(|&cells| self.get(cells)).map(place) {
            counts[alive] |= 1 << count;
        }
        let agrees = |cells: usize| {
            let (alive, count) = place(cells);
            self.get(cells) == (counts[alive] >> count & 1 == 1)
        };
        (0..=ALL).all(agrees).then_some(counts)
    }
}

/// How cells change, and the board that they do it on.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Rule {
    table: Table,
    family: Family,
    pub topology: Topology,
}

impl Default for Rule {
    /// Conway's Life on the endless plane.
    fn default() -> Self {
        static LIFE: std::sync::LazyLock<Rule> =
            std::sync::LazyLock::new(|| Rule::totalistic(Family::Moore, [1 << 3, 1 << 2 | 1 << 3]));
        *LIFE
    }
}

impl Rule {
    fn totalistic(family: Family, counts: [u16; 2]) -> Self {
        let table = Table::from_fn(|cells| {
            counts[usize::from(cells & CENTRE != 0)] >> (cells & family.neighbours()).count_ones()
                & 1
                == 1
        });
        Self {
            table,
            family,
            topology: Topology::ENDLESS,
        }
    }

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

    /// The neighbour counts for birth and for survival, as bit sets, if the rule looks at nothing else.
    pub fn counts(&self) -> Option<[u16; 2]> {
        let by_count = matches!(
            self.family,
            Family::Moore | Family::Hexagonal | Family::VonNeumann
        );
        self.table
            .counts(self.family.neighbours())
            .filter(|_| by_count)
    }

    /// This rule's neighbourhood and edges with other [`counts`](Self::counts).
    pub fn with_counts(&self, counts: [u16; 2]) -> Self {
        let family = if self.counts().is_some() {
            self.family
        } else {
            Family::Moore
        };
        Self::totalistic(family, counts).on(self.topology)
    }

    /// Whether the empty background would flash on and off.
    pub fn strobes(&self) -> bool {
        self.table.get(0) && !self.table.get(ALL)
    }

    /// What happens to the *stored* cells. As in Golly, a generation whose endless background is
    /// alive is stored inverted, so empty space always stays empty.
    pub fn stored_table(&self, odd_generation: bool) -> Table {
        if !self.table.get(0) {
            return self.table;
        }
        let inverted_before = !self.strobes() || odd_generation;
        let inverted_after = !self.strobes() || !odd_generation;
        Table::from_fn(|cells| {
            self.table
                .get(if inverted_before { cells ^ ALL } else { cells })
                != inverted_after
        })
    }

    /// Whether a pattern turned or flipped this way behaves as before.
    pub fn is_symmetric_under(&self, orientation: Orientation) -> bool {
        (0..=ALL).all(|cells| {
            self.table.get(cells) == self.table.get(hensel::oriented(cells, orientation))
        })
    }
}
