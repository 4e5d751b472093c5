//! Reads the body of RLE and MCell files: runs, each an optional count and a symbol.
//!
//! `b` or `.` is a dead cell, `o` or `*` a live one, `$` the end of a row and `!` the end of the
//! pattern. Files with more states use `A` to `X` for states 1 to 24, and put one of `p` to `y`
//! before the capital for each further 24. MCell has `a` to `j` for those prefixes. A letter from `p`
//! to `z` with no capital is a live cell that its author has marked.
//!
//! `short_runs` is a fast path for the commonest runs. The general path is here.

mod short_runs;

use std::str::Chars;

use super::canvas::Canvas;
use super::line_kinds::is_run_word;
use super::lines::is_blank;
use super::state_canvas::StateCanvas;
use super::states::States;
use super::{ReadError, Warning};
use crate::life::Cells;

/// The longest run. It is the greatest distance between two cells of the plane.
const MAX_COUNT: u64 = i64::MAX as u64;
/// How many states the capitals `A` to `X` name.
pub const STATES_PER_PREFIX: u8 = 24;
/// The prefix of states 25 to 48 in RLE.
pub const FIRST_RLE_PREFIX: u8 = b'p';
/// The same in MCell.
pub const FIRST_MCELL_PREFIX: u8 = b'a';

/// Draws the runs of a body, a line at a time, with the body's corner at the origin.
#[derive(Default)]
pub struct RunReader {
    states: States,
    canvas: Canvas,
    /// Takes the place of `canvas` if the states are kept.
    state_canvas: Option<StateCanvas>,
    /// Where the next run starts.
    x: i64,
    y: i64,
    /// The count that is waiting for its symbol, which may be on the next line. 0 if there is none.
    pending_count: u64,
    first_stray: Option<char>,
    is_closed: bool,
    warnings: Vec<Warning>,
}

impl RunReader {
    pub fn new(states: States) -> Self {
        Self {
            states,
            state_canvas: states.are_kept().then(StateCanvas::default),
            ..Self::default()
        }
    }

    /// Whether the closing `!` has been read.
    pub fn is_closed(&self) -> bool {
        self.is_closed
    }

    /// Whether a count is still waiting for its symbol.
    pub fn has_pending_count(&self) -> bool {
        self.pending_count > 0
    }

    /// The first character that meant nothing.
    pub fn first_stray(&self) -> Option<char> {
        self.first_stray
    }

    /// How many rows have been read, counting one that is only begun.
    pub fn row_count(&self) -> i64 {
        if self.x > 0 {
            self.y.saturating_add(1)
        } else {
            self.y
        }
    }

    /// The row that is being read, counted from 0.
    pub fn current_row(&self) -> i64 {
        self.y
    }

    pub fn add_warning(&mut self, warning: Warning) {
        self.warnings.push(warning);
    }

    /// Reads one line, as far as its end or a closing `!`.
    pub fn read_line(&mut self, mut line: &str) -> Result<(), ReadError> {
        if self.state_canvas.is_some() {
            return self.read_line_of_states(line);
        }
        loop {
            let bytes_read = self.read_short_runs(line.as_bytes())?;
            let mut characters = line[bytes_read..].chars();
            let Some(symbol) = characters.next() else {
                return Ok(());
            };
            if symbol == '!' {
                self.close(characters.as_str());
                return Ok(());
            }
            self.read_symbol(symbol, &mut characters)?;
            line = characters.as_str();
        }
    }

    fn read_line_of_states(&mut self, line: &str) -> Result<(), ReadError> {
        let is_mcell = matches!(self.states, States::MCell { .. });
        let mut characters = line.chars();
        while let Some(symbol) = characters.next() {
            match symbol {
                '!' => {
                    self.close(characters.as_str());
                    break;
                }
                'a'..='j' if is_mcell && characters.as_str().starts_with(is_state_capital) => {
                    let state = read_prefixed_state(symbol, FIRST_MCELL_PREFIX, &mut characters);
                    self.draw_run(state)?;
                }
                _ => self.read_symbol(symbol, &mut characters)?,
            }
        }
        Ok(())
    }

    /// `rest` is what follows the closing `!` on its line.
    fn close(&mut self, rest: &str) {
        self.is_closed = true;
        let before_script = rest.split("[[").next().unwrap_or_default();
        if let Some(runs) = before_script.split(is_blank).find(|word| is_run_word(word)) {
            self.warnings.push(Warning::cells_ignored(runs));
        } else if rest.contains("PASTE ") {
            self.warnings.push(Warning::ScriptNotRun);
        }
    }

    /// The general path. Takes a second character from `following` if the symbol has two.
    #[inline(always)]
    fn read_symbol(&mut self, symbol: char, following: &mut Chars) -> Result<(), ReadError> {
        match symbol {
            '0'..='9' => self.read_digit(symbol)?,
            '$' => {
                let rows = self.take_count();
                self.x = 0;
                self.y = self.y.saturating_add_unsigned(rows);
            }
            'b' | '.' => self.draw_run(0)?,
            'o' | '*' | 'z' => self.draw_run(1)?,
            // With only two states, these can only be `b` and `o` in capitals.
            'B' if self.states == States::Two => self.draw_run(0)?,
            'O' if self.states == States::Two => self.draw_run(1)?,
            'A'..='X' => self.draw_run(state_of_capital(symbol))?,
            'p'..='y' => self.draw_run(read_prefixed_state(symbol, FIRST_RLE_PREFIX, following))?,
            blank if is_blank(blank) => {}
            stray => {
                if self.first_stray.is_none() {
                    self.first_stray = Some(stray);
                }
                self.pending_count = 0;
            }
        }
        Ok(())
    }

    #[inline(always)]
    fn read_digit(&mut self, digit: char) -> Result<(), ReadError> {
        let value = u64::from(digit) - u64::from('0');
        let count = self.pending_count.saturating_mul(10).saturating_add(value);
        if count > MAX_COUNT {
            return Err(ReadError::CountTooLarge);
        }
        self.pending_count = count;
        Ok(())
    }

    /// Uses up the pending count. A symbol with no count stands for one.
    fn take_count(&mut self) -> u64 {
        std::mem::take(&mut self.pending_count).max(1)
    }

    fn draw_run(&mut self, number: u64) -> Result<(), ReadError> {
        let length = self.take_count();
        let state = self.states.state_of(number, &mut self.warnings)?;
        if state != 0 {
            match &mut self.state_canvas {
                Some(canvas) => canvas.add_run((self.x, self.y), length, state)?,
                None => self.canvas.add_run((self.x, self.y), length)?,
            }
        }
        self.x = self.x.saturating_add_unsigned(length);
        Ok(())
    }

    /// The cells, with the body's corner at the origin, and the warnings.
    pub fn finish(mut self) -> Result<(Cells, Vec<Warning>), ReadError> {
        if let Some(stray) = self.first_stray {
            self.warnings.push(Warning::StrayIgnored(stray));
        }
        let cells = match self.state_canvas {
            Some(canvas) => canvas.finish()?,
            None => self.canvas.finish()?,
        };
        Ok((cells, self.warnings))
    }
}

#[inline(always)]
fn is_state_capital(character: char) -> bool {
    matches!(character, 'A'..='X')
}

/// `A` is state 1, and so on to `X`.
#[inline(always)]
fn state_of_capital(capital: char) -> u64 {
    u64::from(capital) - u64::from('A') + 1
}

/// Reads the capital that follows a `prefix`, so that the first prefix and `A` are state 25. With no
/// capital after it, the letter is a live cell.
#[inline(always)]
fn read_prefixed_state(prefix: char, first_prefix: u8, following: &mut Chars) -> u64 {
    let Some(capital @ 'A'..='X') = following.clone().next() else {
        return 1;
    };
    following.next();
    let prefix_number = u64::from(prefix) - u64::from(first_prefix) + 1;
    prefix_number * u64::from(STATES_PER_PREFIX) + state_of_capital(capital)
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::life::Cell;

    fn live_cells(states: States, lines: &[&str]) -> Vec<Cell> {
        let mut reader = RunReader::new(states);
        for line in lines {
            reader.read_line(line).unwrap();
        }
        let (cells, _) = reader.finish().unwrap();
        cells.to_vec()
    }

    #[test]
    fn short_runs_carry_on_past_a_full_word() {
        // The live run starts at bit 55, so it ends at the word's very last bit.
        let cells = live_cells(States::Two, &["9b9b9b9b9b9bb9obo"]);
        let expected: Vec<Cell> = (55..64).chain([65]).map(|x| (x, 0)).collect();
        assert_eq!(cells, expected);
    }

    #[test]
    fn a_count_may_be_split_between_lines() {
        assert_eq!(live_cells(States::Two, &["1", "2", "bo"]), [(12, 0)]);
    }

    #[test]
    fn a_prefix_letter_alone_is_a_live_cell() {
        assert_eq!(live_cells(States::Annotated, &["xbpA"]), [(0, 0), (2, 0)]);
    }

    #[test]
    fn a_prefix_adds_24_to_the_state() {
        let mut reader = RunReader::new(States::Annotated);
        assert_eq!(reader.read_line("qA"), Err(ReadError::BadState(49)));
    }
}
