//! What a placement does, as a value.

use std::cmp::Reverse;

use crate::life::{Cell, Cells};

/// What a placement does, when, and where.
#[derive(Clone, Debug)]
pub struct Prospect {
    pub effect: Effect,
    /// The generations from the board's own until the effect is reached.
    pub after: u64,
    /// What is new at that time, or the whole board if the effect is that of the whole board.
    pub cells: Cells,
    /// Where the piece first meets the board's future, if that is known.
    pub contact: Option<Cell>,
}

impl Prospect {
    /// An effect with no time or place.
    pub(in crate::analysis) fn of(effect: Effect) -> Self {
        Self {
            effect,
            after: 0,
            cells: Cells::default(),
            contact: None,
        }
    }
}

/// How a board with a piece ends, compared with how the two would end apart. It says nothing of
/// position, so placements that do the same have equal effects.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub enum Effect {
    /// The piece and the board each go on as they would have alone.
    TouchesNothing,
    /// The piece is gone, and so is what it met. Nothing new is left.
    BothVanish,
    /// The same on a board with a gun, whose stream goes on.
    BothVanishButStream,
    /// The piece is gone, and the board goes on as it would have.
    PieceVanishes,
    /// The piece is as it would be alone, and something of the board is gone.
    PieceSurvives,
    /// The guns go on working, but every stream ends. What stays in place repeats with `period`.
    StopsStream { period: u64, leftovers: Leftovers },
    /// A stream ends while its gun goes on working, but another stream still flows.
    StopsOneStream { leftovers: Leftovers },
    /// There is a new stream, whose ships move by `shift` in each of their periods.
    SendsStream { shift: Cell, leftovers: Leftovers },
    /// Something on the board is destroyed as a stream starts or ends, or an oscillator with a
    /// period above 2 is.
    BreaksBoard { leftovers: Leftovers },
    /// There are new objects, or a gun no longer works.
    Leaves {
        leftovers: Leftovers,
        breaks_gun: bool,
    },
    /// The whole board repeats in place. With period 1 it is still.
    Repeats { period: u64 },
    /// The whole board repeats, moved by `shift` in each period.
    Moves { period: u64, shift: Cell },
    /// No cell of the whole board is left.
    DiesOut,
    /// The whole board becomes debris and ships that leave for good.
    Settles,
    /// The whole board grows for ever.
    KeepsGrowing,
    /// A limit was reached first.
    Changing,
}

impl Effect {
    /// The new objects and ships.
    pub fn tallies(&self) -> &[Tally] {
        match self {
            Self::StopsStream { leftovers, .. }
            | Self::StopsOneStream { leftovers }
            | Self::SendsStream { leftovers, .. }
            | Self::BreaksBoard { leftovers }
            | Self::Leaves { leftovers, .. } => &leftovers.tallies,
            _ => &[],
        }
    }

    /// Whether something goes, and nothing is left in its place.
    pub fn is_clean(&self) -> bool {
        match self {
            Self::BothVanish
            | Self::BothVanishButStream
            | Self::PieceVanishes
            | Self::PieceSurvives
            | Self::DiesOut => true,
            Self::StopsStream { leftovers, .. } => leftovers.tallies.is_empty(),
            _ => false,
        }
    }
}

/// The objects that would not be there without the reaction.
#[derive(Clone, Debug, Default, PartialEq, Eq, Hash)]
pub struct Leftovers {
    /// The commonest first, and of equally common ones the ships last.
    pub tallies: Vec<Tally>,
}

impl Leftovers {
    /// Counts one more object.
    pub(super) fn add(&mut self, apgcode: &str, period: u64, shift: Cell) {
        let is_same = |tally: &Tally| tally.apgcode == apgcode && tally.shift == shift;
        match self.tallies.iter().position(is_same) {
            Some(index) => self.tallies[index].count += 1,
            None => self.tallies.push(Tally {
                apgcode: apgcode.to_owned(),
                count: 1,
                period,
                shift,
            }),
        }
    }

    /// Puts the tallies in an order that doesn't depend on where the objects lie.
    pub(super) fn sort(&mut self) {
        self.tallies.sort_by_cached_key(|tally| {
            let apgcode = tally.apgcode.clone();
            (Reverse(tally.count), tally.moves(), apgcode, tally.shift)
        });
    }
}

/// The objects of one kind. Ships have a tally for each heading.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Tally {
    pub apgcode: String,
    pub count: usize,
    pub period: u64,
    /// How far each moves in a period.
    pub shift: Cell,
}

impl Tally {
    pub fn moves(&self) -> bool {
        self.shift != (0, 0)
    }
}
