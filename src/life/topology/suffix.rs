//! A topology as text: the part of a rule after the colon, such as `T80,60`.
//!
//! A letter gives the kind of edges, and the width and height follow. A star after a length twists
//! the edges of that length, and a signed number shifts them. With one length, the board is square.

use std::fmt;

use super::{Edges, Topology};
use crate::text::{UserMessage, grouped, msg, quoted};

impl Topology {
    /// Reads what follows the colon of a rule. Empty text is the endless plane.
    pub fn parse(suffix: &str) -> Result<Self, UserMessage> {
        let malformed = || msg!("bad-edges", text = quoted(suffix));
        let mut characters = suffix.chars();
        let Some(kind) = characters.next() else {
            return Ok(Self::ENDLESS);
        };
        let sides = Sides::parse(characters.as_str()).ok_or_else(malformed)?;
        let width = sides.horizontal.length;
        let height = sides.vertical.length;
        if width.max(height) > Self::MAX_SIDE {
            return Err(msg!("board-too-large", limit = grouped(Self::MAX_SIDE)));
        }
        let edges = sides.edges(kind).ok_or_else(malformed)?;
        if width == 0 && height == 0 {
            return Ok(Self::ENDLESS);
        }
        Ok(Self {
            width,
            height,
            edges,
        })
    }
}

/// One side of a suffix: `8`, `8*`, `8+2` or `8*+1`.
#[derive(Clone, Copy)]
struct Side {
    length: i64,
    is_twisted: bool,
    shift: i64,
}

impl Side {
    fn parse(text: &str) -> Option<Self> {
        let digit_count = text.bytes().take_while(u8::is_ascii_digit).count();
        let (digits, modifiers) = text.split_at(digit_count);
        let length = digits.parse().ok()?;
        let is_twisted = modifiers.starts_with('*');
        let shift_text = modifiers.strip_prefix('*').unwrap_or(modifiers);
        let shift = if shift_text.is_empty() {
            0
        } else {
            shift_text.parse().ok()?
        };
        Some(Self {
            length,
            is_twisted,
            shift,
        })
    }
}

/// What follows the letter of a suffix.
struct Sides {
    /// The top and bottom edges, whose length is the width.
    horizontal: Side,
    /// The left and right edges, whose length is the height.
    vertical: Side,
    /// Whether the text has a single side, which then gives both lengths.
    is_single: bool,
}

impl Sides {
    fn parse(text: &str) -> Option<Self> {
        if let Some((first, second)) = text.split_once(',') {
            return Some(Self {
                horizontal: Side::parse(first)?,
                vertical: Side::parse(second)?,
                is_single: false,
            });
        }
        let horizontal = Side::parse(text)?;
        let vertical = Side {
            length: horizontal.length,
            is_twisted: false,
            shift: 0,
        };
        Some(Self {
            horizontal,
            vertical,
            is_single: true,
        })
    }

    fn is_finite(&self) -> bool {
        self.horizontal.length != 0 && self.vertical.length != 0
    }

    fn is_twisted(&self) -> bool {
        self.horizontal.is_twisted || self.vertical.is_twisted
    }

    /// Whether there is neither a twist nor a shift.
    fn is_plain(&self) -> bool {
        !self.is_twisted() && self.horizontal.shift == 0 && self.vertical.shift == 0
    }

    /// The edges that the letter `kind` stands for, if it can have these sides.
    fn edges(&self, kind: char) -> Option<Edges> {
        match kind.to_ascii_uppercase() {
            'P' if self.is_plain() => Some(Edges::Walls),
            'T' if self.is_plain() => Some(Edges::PLAIN_TORUS),
            'T' if self.is_finite() => self.shifted_torus(),
            'K' if self.is_finite() => self.klein_bottle(),
            'C' if self.is_finite() && self.is_plain() => Some(Edges::CrossSurface),
            'S' if self.is_finite() && self.is_plain() && self.is_single => Some(Edges::Sphere),
            _ => None,
        }
    }

    /// A torus has no twist, and at most one pair of its edges is shifted.
    fn shifted_torus(&self) -> Option<Edges> {
        let are_both_shifted = self.horizontal.shift != 0 && self.vertical.shift != 0;
        if self.is_twisted() || are_both_shifted {
            return None;
        }
        Some(Edges::Torus {
            shift_x: self.horizontal.shift % self.horizontal.length,
            shift_y: self.vertical.shift % self.vertical.length,
        })
    }

    /// A Klein bottle has one twisted pair of edges, which is the vertical pair if neither has a
    /// star. Only that pair may be shifted.
    fn klein_bottle(&self) -> Option<Edges> {
        let mirrors_x = self.horizontal.is_twisted;
        let (twisted, straight) = if mirrors_x {
            (self.horizontal, self.vertical)
        } else {
            (self.vertical, self.horizontal)
        };
        if straight.is_twisted || straight.shift != 0 {
            return None;
        }
        // As in Golly: only an even side can be shifted, and any shift counts as 1.
        let is_shifted = twisted.length % 2 == 0 && twisted.shift % twisted.length != 0;
        Some(Edges::Klein {
            mirrors_x,
            shift: i64::from(is_shifted),
        })
    }
}

/// Writes the suffix with its colon, or nothing for the endless plane.
impl fmt::Display for Topology {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        if self.is_endless() {
            return Ok(());
        }
        let width = self.width;
        let height = self.height;
        match self.edges {
            Edges::Walls => write!(f, ":P{width},{height}"),
            Edges::Torus { shift_x, shift_y } => {
                let shift_x = spell_shift(shift_x);
                let shift_y = spell_shift(shift_y);
                write!(f, ":T{width}{shift_x},{height}{shift_y}")
            }
            Edges::Klein { mirrors_x, shift } => {
                let shift = spell_shift(shift);
                if mirrors_x {
                    write!(f, ":K{width}*{shift},{height}")
                } else {
                    write!(f, ":K{width},{height}*{shift}")
                }
            }
            Edges::CrossSurface => write!(f, ":C{width},{height}"),
            Edges::Sphere => write!(f, ":S{width}"),
        }
    }
}

/// A shift with its sign, or nothing for no shift.
fn spell_shift(shift: i64) -> String {
    if shift == 0 {
        String::new()
    } else {
        format!("{shift:+}")
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_suffix_is_written_in_one_canonical_way() {
        let cases = [
            ("t8", ":T8,8"),
            ("T0,0", ""),
            ("T8+11,6", ":T8+3,6"),
            ("K8,6", ":K8,6*"),
            ("K8*+3,6", ":K8*+1,6"),
            ("K7*+3,6", ":K7*,6"),
        ];
        for (suffix, canonical) in cases {
            assert_eq!(Topology::parse(suffix).unwrap().to_string(), canonical);
        }
    }

    #[test]
    fn sides_that_do_not_suit_the_edges_are_refused() {
        for suffix in [
            "P8*,6", "T8+1,6+1", "T0+1,6", "K8*,6*", "K8*,6+1", "C0,6", "S8,8", "X8",
        ] {
            assert!(Topology::parse(suffix).is_err(), "{suffix}");
        }
    }
}
