//! The fast path through a body's runs.
//!
//! Nearly all of a large file is short runs: `b` and `o` with no count or a count of one digit.
//! They come in an order that no branch predictor can guess, so a fast path reads them without
//! branching on which is which. It looks each byte up in `MEANINGS`, and then looks up the byte's
//! kind and the pending count in `SHORT_RUNS`. That gives some cells to append to a 64-bit word,
//! which goes to the canvas when it is nearly full. A digit is a run of no cells that leaves a
//! count pending, so every byte takes the same steps:
//!
//! ```text
//! byte   pending count   appended   the word, lowest bit first
//!  o           0            1       1
//!  2           0                    1
//!  b           2            00      100
//!  3           0                    100
//!  o           3            111     100111
//! ```
//!
//! Any other byte, or a count's second digit, stops the fast path. The general path then reads one
//! symbol, and hands back. A file whose states are kept takes the general path throughout.

use super::RunReader;
use crate::formats::ReadError;

// The kinds of byte that the fast path reads. Every other byte is of kind 0.
const DEAD: u8 = 1;
const ALIVE: u8 = 2;
const DIGIT: u8 = 3;

/// The largest count that the fast path reads, and so the most cells that one byte appends.
const MAX_SHORT_COUNT: u64 = 9;

/// What each byte means to the fast path. The low four bits are its kind, and the high four are
/// the count that it leaves pending: a digit's value, or else 0.
const MEANINGS: [u8; 256] = {
    let mut meanings = [0; 256];
    meanings[b'b' as usize] = DEAD;
    meanings[b'o' as usize] = ALIVE;
    let mut digit = 1;
    while digit <= 9 {
        meanings[(b'0' + digit) as usize] = (digit << 4) | DIGIT;
        digit += 1;
    }
    meanings
};

/// The cells that one byte appends in the fast path.
#[derive(Clone, Copy)]
struct ShortRun {
    /// A bit for each live cell, with the leftmost lowest.
    cells: u16,
    /// How many cells, live or dead, or else `NOT_SHORT`.
    length: u16,
}

/// The length that marks a byte which the fast path must leave to the general one.
const NOT_SHORT: u16 = u16::MAX;

/// Indexed by the pending count, and then by the kind of the byte that follows it. Both sides are
/// 16 long, so that an index taken modulo 16 needs no bounds check.
const SHORT_RUNS: [[ShortRun; 16]; 16] = {
    let not_short = ShortRun {
        cells: 0,
        length: NOT_SHORT,
    };
    let mut runs = [[not_short; 16]; 16];
    // A digit is short only if it is the first of its count.
    runs[0][DIGIT as usize].length = 0;
    let mut count = 0;
    while count <= MAX_SHORT_COUNT as usize {
        let length = if count == 0 { 1 } else { count as u16 };
        runs[count][DEAD as usize] = ShortRun { cells: 0, length };
        runs[count][ALIVE as usize] = ShortRun {
            cells: (1 << length) - 1,
            length,
        };
        count += 1;
    }
    runs
};

impl RunReader {
    /// Reads the short runs that `bytes` starts with, and returns how many bytes that was.
    pub(super) fn read_short_runs(&mut self, bytes: &[u8]) -> Result<usize, ReadError> {
        if self.pending_count > MAX_SHORT_COUNT {
            return Ok(0);
        }
        let mut word = 0u64;
        let mut word_length = 0u64;
        let mut count = self.pending_count as usize;
        let mut bytes_read = 0;
        for &byte in bytes {
            let meaning = usize::from(MEANINGS[usize::from(byte)]);
            let ShortRun { cells, length } = SHORT_RUNS[count % 16][meaning % 16];
            if length == NOT_SHORT {
                break;
            }
            word |= u64::from(cells) << word_length;
            word_length += u64::from(length);
            count = meaning >> 4;
            bytes_read += 1;
            // Draw the word as soon as the next run might not fit in it.
            if word_length > 64 - MAX_SHORT_COUNT {
                self.draw_word(word, word_length)?;
                word = 0;
                word_length = 0;
            }
        }
        self.pending_count = count as u64;
        self.draw_word(word, word_length)?;
        Ok(bytes_read)
    }

    fn draw_word(&mut self, word: u64, length: u64) -> Result<(), ReadError> {
        self.canvas.add_bits((self.x, self.y), word)?;
        self.x = self.x.saturating_add_unsigned(length);
        Ok(())
    }
}
