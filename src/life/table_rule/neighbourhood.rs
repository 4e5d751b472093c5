//! The neighbourhoods that a table can have, and the symmetries of each.

use super::TableError;
use crate::text::quoted;

/// The index of the cell itself among the nine of a 3x3 square, in reading order.
pub const MIDDLE: usize = 4;

/// The cells that a rule table looks at.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum TableNeighbourhood {
    /// All eight neighbours.
    Moore,
    /// North, east, south and west.
    VonNeumann,
    /// All but north-east and south-west.
    Hexagonal,
    /// West and east.
    OneDimensional,
}

/// The other arrangements of its neighbours that a transition stands for.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Symmetry {
    /// This many equal turns, and perhaps their mirror images.
    Turns { count: usize, is_mirrored: bool },
    /// Every order.
    Permute,
}

const fn rotated(count: usize) -> Symmetry {
    Symmetry::Turns {
        count,
        is_mirrored: false,
    }
}

const fn mirrored(count: usize) -> Symmetry {
    Symmetry::Turns {
        count,
        is_mirrored: true,
    }
}

const NEIGHBOURHOODS: &[(&str, TableNeighbourhood)] = &[
    ("Moore", TableNeighbourhood::Moore),
    ("vonNeumann", TableNeighbourhood::VonNeumann),
    ("hexagonal", TableNeighbourhood::Hexagonal),
    ("oneDimensional", TableNeighbourhood::OneDimensional),
];

const MOORE_SYMMETRIES: &[(&str, Symmetry)] = &[
    ("none", rotated(1)),
    ("rotate4", rotated(4)),
    ("rotate8", rotated(8)),
    ("rotate4reflect", mirrored(4)),
    ("rotate8reflect", mirrored(8)),
    ("reflect_horizontal", mirrored(1)),
    ("permute", Symmetry::Permute),
];

const VON_NEUMANN_SYMMETRIES: &[(&str, Symmetry)] = &[
    ("none", rotated(1)),
    ("rotate4", rotated(4)),
    ("rotate4reflect", mirrored(4)),
    ("reflect_horizontal", mirrored(1)),
    ("permute", Symmetry::Permute),
];

const HEXAGONAL_SYMMETRIES: &[(&str, Symmetry)] = &[
    ("none", rotated(1)),
    ("rotate2", rotated(2)),
    ("rotate3", rotated(3)),
    ("rotate6", rotated(6)),
    ("rotate6reflect", mirrored(6)),
    ("permute", Symmetry::Permute),
];

const ONE_DIMENSIONAL_SYMMETRIES: &[(&str, Symmetry)] = &[
    ("none", rotated(1)),
    // Swapping two neighbours is a half turn.
    ("reflect", rotated(2)),
    ("permute", Symmetry::Permute),
];

impl TableNeighbourhood {
    pub(super) fn parse(text: &str) -> Result<Self, TableError> {
        choose("neighborhood", NEIGHBOURHOODS, text)
    }

    pub(super) fn parse_symmetry(self, text: &str) -> Result<Symmetry, TableError> {
        let symmetries = match self {
            Self::Moore => MOORE_SYMMETRIES,
            Self::VonNeumann => VON_NEUMANN_SYMMETRIES,
            Self::Hexagonal => HEXAGONAL_SYMMETRIES,
            Self::OneDimensional => ONE_DIMENSIONAL_SYMMETRIES,
        };
        choose("symmetries", symmetries, text)
    }

    /// The cells in the order of a transition's entries: the middle, then clockwise round it. Each
    /// is an index into a 3x3 square in reading order.
    pub(super) fn cells(self) -> &'static [usize] {
        match self {
            Self::Moore => &[MIDDLE, 1, 2, 5, 8, 7, 6, 3, 0],
            Self::VonNeumann => &[MIDDLE, 1, 5, 7, 3],
            Self::Hexagonal => &[MIDDLE, 1, 5, 8, 7, 3, 0],
            Self::OneDimensional => &[MIDDLE, 3, 5],
        }
    }
}

/// The one of `choices` that `text` names, in any letter case.
fn choose<T: Copy>(
    setting: &'static str,
    choices: &[(&str, T)],
    text: &str,
) -> Result<T, TableError> {
    let chosen = choices
        .iter()
        .find(|(name, _)| name.eq_ignore_ascii_case(text));
    chosen.map(|&(_, choice)| choice).ok_or_else(|| {
        let names: Vec<&str> = choices.iter().map(|&(name, _)| name).collect();
        TableError::BadSetting {
            setting,
            text: quoted(text),
            allowed: names.join(", "),
        }
    })
}
