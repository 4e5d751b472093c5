//! Mirek's Cellebration files.
//!
//! ```text
//! #MCell 4.20
//! #GAME Generations    the family of rules
//! #RULE /2/3           the rule in that family's spelling, or `#GOLLY` and any rule of Golly's
//! #BOARD 100x80
//! #WRAP 1              whether the board is a torus
//! #D A comment
//! #L 2A$2B             runs, as in RLE, but with `a` to `j` as the prefixes of higher states
//! ```
//!
//! The format has no position. Golly draws the runs from the corner of the board, or from the origin
//! if there is no board, and then moves them by as much as would centre their bounds. Each `#BOARD`
//! line moves the corner, but only the last one counts as the board. A `#BOARD 0x0` below the cells
//! therefore leaves them where they were drawn, which is how a position is written when it matters.

mod reader;
mod writer;

pub use reader::read;
pub use writer::write;

// MCell calls a family of rules a game. These are the ones whose spellings the rule parser knows.
const LIFE_GAME: &str = "Life";
const GENERATIONS_GAME: &str = "Generations";
const LARGER_GAME: &str = "Larger than Life";

/// The size that takes back an earlier `#BOARD`.
const NO_BOARD: &str = "0x0";

/// Where a pattern starts along one axis, if it is centred. An odd spare cell goes before it.
fn centred_start(board_side: i64, pattern_side: u64) -> i64 {
    let margin = (board_side - pattern_side as i64 + 1) / 2;
    let board_start = -(board_side / 2);
    board_start + margin
}
