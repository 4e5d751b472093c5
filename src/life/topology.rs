//! The shape of the board, and what lies over its edges: Golly's `:P :T :K :C :S` suffixes.

use std::fmt;

use super::{Cell, LIMIT, Rect};
use crate::text::{UserMessage, grouped, msg, quoted};

/// A side of 0 is endless. The board's top-left cell is (-⌊width/2⌋, -⌊height/2⌋).
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Topology {
    pub width: i64,
    pub height: i64,
    edges: Edges,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
enum Edges {
    #[default]
    Walls,
    /// Crossing the bottom adds `shift.0` to the column; crossing the right adds `shift.1` to the row.
    Torus {
        shift: Cell,
    },
    /// Crossing the top or bottom mirrors the column if `mirrors_x`; otherwise the sides mirror the row.
    Klein {
        mirrors_x: bool,
        shift: i64,
    },
    CrossSurface,
    Sphere,
}

impl Topology {
    pub const MAX_SIDE: i64 = 2_000_000_000;
    pub const ENDLESS: Self = Self {
        width: 0,
        height: 0,
        edges: Edges::Walls,
    };

    pub const fn walled(width: i64, height: i64) -> Self {
        Self {
            width,
            height,
            edges: Edges::Walls,
        }
    }

    pub const fn torus(width: i64, height: i64) -> Self {
        Self {
            width,
            height,
            edges: Edges::Torus { shift: (0, 0) },
        }
    }

    pub fn is_endless(self) -> bool {
        self.width == 0 && self.height == 0
    }

    /// Whether all four sides have an edge.
    pub fn is_finite(self) -> bool {
        self.width != 0 && self.height != 0
    }

    pub fn has_walls(self) -> bool {
        self.edges == Edges::Walls
    }

    pub fn area(self) -> Rect {
        let span = |side: i64| {
            if side == 0 {
                (-LIMIT, LIMIT - 1)
            } else {
                (-(side / 2), side - side / 2 - 1)
            }
        };
        let ((left, right), (top, bottom)) = (span(self.width), span(self.height));
        Rect {
            left,
            top,
            right,
            bottom,
        }
    }

    /// Whether the board can be unfolded into the plane, so that a copy of the cells over an edge
    /// evolves as the original does for more than one generation.
    pub fn unfolds(self, rule_is_mirror_symmetric: bool) -> bool {
        match self.edges {
            Edges::Walls | Edges::Torus { .. } => true,
            Edges::Klein { .. } => rule_is_mirror_symmetric,
            Edges::CrossSurface | Edges::Sphere => false,
        }
    }

    /// The board's cell that is seen at `cell`, which may lie over an edge. `None` beyond a wall.
    pub fn wrap(self, cell: Cell) -> Option<Cell> {
        let area = self.area();
        if area.contains(cell) {
            return Some(cell);
        }
        let (width, height) = (i128::from(area.width()), i128::from(area.height()));
        let x = i128::from(cell.0) - i128::from(area.left);
        let y = i128::from(cell.1) - i128::from(area.top);
        let (across, down) = (x.div_euclid(width), y.div_euclid(height));
        if (self.width == 0 && across != 0) || (self.height == 0 && down != 0) {
            return None;
        }
        let (x, y) = match self.edges {
            Edges::Walls => return None,
            Edges::Torus { shift } => (
                x + down * i128::from(shift.0),
                y + across * i128::from(shift.1),
            ),
            Edges::Klein {
                mirrors_x: true,
                shift,
            } if down % 2 != 0 => (-1 - x - i128::from(shift), y),
            Edges::Klein {
                mirrors_x: false,
                shift,
            } if across % 2 != 0 => (x, -1 - y - i128::from(shift)),
            Edges::Klein { .. } => (x, y),
            Edges::CrossSurface | Edges::Sphere if across != 0 && down != 0 => {
                (x.clamp(0, width - 1), y.clamp(0, height - 1))
            }
            Edges::CrossSurface if down != 0 => (-1 - x, y),
            Edges::CrossSurface => (x, -1 - y),
            Edges::Sphere if down != 0 => (-1 - y, x),
            Edges::Sphere => (y, -1 - x),
        };
        Some((
            area.left + x.rem_euclid(width) as i64,
            area.top + y.rem_euclid(height) as i64,
        ))
    }

    /// Reads what follows the colon of a rule.
    pub fn parse(suffix: &str) -> Result<Self, UserMessage> {
        let malformed = || msg!("bad-edges", text = quoted(suffix));
        let mut characters = suffix.chars();
        let Some(kind) = characters.next() else {
            return Ok(Self::ENDLESS);
        };
        let sides = characters.as_str();
        let (first, second) = sides
            .split_once(',')
            .map_or((sides, None), |(a, b)| (a, Some(b)));
        let across = Side::parse(first).ok_or_else(malformed)?;
        let down = match second {
            Some(text) => Side::parse(text).ok_or_else(malformed)?,
            None => Side {
                length: across.length,
                twisted: false,
                shift: 0,
            },
        };
        let (width, height) = (across.length, down.length);
        if width.max(height) > Self::MAX_SIDE {
            return Err(msg!("board-too-large", limit = grouped(Self::MAX_SIDE)));
        }
        let finite = width != 0 && height != 0;
        let twisted = across.twisted || down.twisted;
        let shifted = across.shift != 0 || down.shift != 0;
        let edges = match kind.to_ascii_uppercase() {
            'P' if !twisted && !shifted => Edges::Walls,
            'T' if !twisted && !shifted => Edges::Torus { shift: (0, 0) },
            'T' if !twisted && finite && (across.shift == 0 || down.shift == 0) => Edges::Torus {
                shift: (across.shift % width, down.shift % height),
            },
            'K' if finite && !(across.twisted && down.twisted) => {
                let (mirrored, plain) = if across.twisted {
                    (across, down)
                } else {
                    (down, across)
                };
                if plain.shift != 0 {
                    return Err(malformed());
                }
                // As in Golly: only an even side can be shifted, and any shift counts as 1.
                let shift =
                    i64::from(mirrored.shift % mirrored.length != 0 && mirrored.length % 2 == 0);
                Edges::Klein {
                    mirrors_x: across.twisted,
                    shift,
                }
            }
            'C' if finite && !twisted && !shifted => Edges::CrossSurface,
            'S' if finite && !twisted && !shifted && second.is_none() => Edges::Sphere,
            _ => return Err(malformed()),
        };
        Ok(if width == 0 && height == 0 {
            Self::ENDLESS
        } else {
            Self {
                width,
                height,
                edges,
            }
        })
    }
}

/// One side of a suffix: `8`, `8*`, `8+2` or `8*+1`.
#[derive(Clone, Copy)]
struct Side {
    length: i64,
    twisted: bool,
    shift: i64,
}

impl Side {
    fn parse(text: &str) -> Option<Self> {
        let (length, rest) = text.split_at(
            text.find(|c: char| !c.is_ascii_digit())
                .unwrap_or(text.len()),
        );
        let shift = rest.strip_prefix('*').unwrap_or(rest);
        Some(Self {
            length: length.parse().ok()?,
            twisted: shift.len() < rest.len(),
            shift: if shift.is_empty() {
                0
            } else {
                shift.parse().ok()?
            },
        })
    }
}

/// The suffix with its colon; nothing for the endless plane.
impl fmt::Display for Topology {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Self {
            width,
            height,
            edges,
        } = *self;
        let signed = |shift: i64| {
            if shift == 0 {
                String::new()
            } else {
                format!("{shift:+}")
            }
        };
        match edges {
            _ if self.is_endless() => Ok(()),
            Edges::Walls => write!(f, ":P{width},{height}"),
            Edges::Torus { shift } => write!(
                f,
                ":T{width}{},{height}{}",
                signed(shift.0),
                signed(shift.1)
            ),
            Edges::Klein {
                mirrors_x: true,
                shift,
            } => write!(f, ":K{width}*{},{height}", signed(shift)),
            Edges::Klein {
                mirrors_x: false,
                shift,
            } => write!(f, ":K{width},{height}*{}", signed(shift)),
            Edges::CrossSurface => write!(f, ":C{width},{height}"),
            Edges::Sphere => write!(f, ":S{width}"),
        }
    }
}
