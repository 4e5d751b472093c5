//! The body of RLE and MCell files: counts and symbols.

use super::canvas::Canvas;
use super::decode::is_blank;
use crate::life::{Cells, Rule};
use crate::text::{UserMessage, msg, quoted};

/// Whether a line is RLE runs, and not a word that happens to be spelt with their letters.
pub fn is_runs(line: &str) -> bool {
    let start = &line[..line.floor_char_boundary(300)];
    let body = start.split_inclusive('!').next().unwrap_or_default();
    let has = |wanted: &str| body.contains(|c| wanted.contains(c));
    let symbols = if has("$") {
        "boBO.A$!xyCDEF*"
    } else {
        "boBO.A$!"
    };
    body.chars()
        .all(|c| c.is_ascii_digit() || is_blank(c) || symbols.contains(c))
        && has("oOA$")
        && has("0123456789$!")
}

/// What the capital letters in a body mean.
#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub enum States {
    #[default]
    Two,
    /// LifeHistory and LifeSuper, where odd states are alive.
    Annotated,
}

impl States {
    /// Reads a rule that may end in `History` or `Super`.
    pub fn with_rule(text: &str) -> Result<(Self, Rule), UserMessage> {
        let (name, edges) = text.split_at(text.find(':').unwrap_or(text.len()));
        let lower = name.trim_end().to_ascii_lowercase();
        let plain = lower
            .strip_suffix("history")
            .or_else(|| lower.strip_suffix("super"));
        match plain.filter(|plain| plain.parse::<Rule>().is_ok()) {
            Some(plain) => Ok((Self::Annotated, format!("{plain}{edges}").parse()?)),
            None => Ok((Self::Two, text.parse()?)),
        }
    }

    /// Whether `state` is alive. Adds a warning on first meeting the wall state.
    pub fn is_alive(
        self,
        state: u64,
        warnings: &mut Vec<UserMessage>,
    ) -> Result<bool, UserMessage> {
        if state > if self == Self::Two { 1 } else { 25 } {
            return Err(msg!("bad-state", state = state));
        }
        if state == 6 && !warnings.iter().any(|warning| warning.id == "state-six") {
            warnings.push(msg!("state-six"));
        }
        Ok(state % 2 == 1)
    }
}

const DEAD: u8 = 1;
const ALIVE: u8 = 2;
const DIGIT: u8 = 3;
const NOT_SHORT: u16 = u16::MAX;

/// The low half of each says what kind of byte it is, and the high half holds a digit's value.
const MEANINGS: [u8; 256] = {
    let mut meanings = [0; 256];
    (meanings[b'b' as usize], meanings[b'o' as usize]) = (DEAD, ALIVE);
    let mut digit = 1;
    while digit <= 9 {
        meanings[(b'0' + digit) as usize] = digit << 4 | DIGIT;
        digit += 1;
    }
    meanings
};

#[derive(Clone, Copy)]
struct ShortRun {
    cells: u16,
    length: u16,
}

/// By the count that is waiting, and the kind of byte that follows it.
const SHORT_RUNS: [[ShortRun; 16]; 16] = {
    let mut runs = [[ShortRun {
        cells: 0,
        length: NOT_SHORT,
    }; 16]; 16];
    runs[0][DIGIT as usize].length = 0;
    let mut count = 0;
    while count <= 9 {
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

#[derive(Default)]
pub struct Runs {
    pub states: States,
    pub warnings: Vec<UserMessage>,
    /// The first character that meant nothing.
    pub stray: Option<char>,
    /// Whether a count is still waiting for its symbol.
    pub count: u64,
    pub x: i64,
    pub y: i64,
    canvas: Canvas,
}

impl Runs {
    pub fn new(states: States) -> Self {
        Self {
            states,
            ..Self::default()
        }
    }

    /// Reads one line. If it holds the closing `!`, returns what follows that.
    pub fn feed<'a>(&mut self, mut line: &'a str) -> Result<Option<&'a str>, UserMessage> {
        loop {
            line = &line[self.feed_short_runs(line.as_bytes())?..];
            let mut characters = line.chars();
            let Some(symbol) = characters.next() else {
                return Ok(None);
            };
            let letter = |capital: char| u64::from(capital) - u64::from('A') + 1;
            match symbol {
                '0'..='9' => {
                    let count = self
                        .count
                        .checked_mul(10)
                        .and_then(|count| count.checked_add(u64::from(symbol) - u64::from('0')));
                    self.count = count
                        .filter(|&count| count <= i64::MAX as u64)
                        .ok_or_else(|| msg!("count-too-large"))?;
                }
                '!' => return Ok(Some(characters.as_str())),
                '$' => (self.x, self.y) = (0, self.y.saturating_add_unsigned(self.take_count())),
                'b' | '.' => self.run(0)?,
                'o' | '*' => self.run(1)?,
                'B' | 'O' if self.states == States::Two => self.run(u64::from(symbol == 'O'))?,
                'A'..='X' => self.run(letter(symbol))?,
                'p'..='y' => match characters.clone().next() {
                    Some(capital @ 'A'..='X') => {
                        characters.next();
                        self.run((u64::from(symbol) - u64::from('o')) * 24 + letter(capital))?;
                    }
                    _ => self.run(1)?,
                },
                blank if is_blank(blank) => {}
                stray => {
                    self.stray.get_or_insert(stray);
                    self.count = 0;
                }
            }
            line = characters.as_str();
        }
    }

    /// Reads `b` and `o` with counts of one digit, and returns how many bytes that was. Nearly all of a
    /// large file is these, in an order that no branch predictor can guess, so it avoids branches.
    fn feed_short_runs(&mut self, bytes: &[u8]) -> Result<usize, UserMessage> {
        let (mut bits, mut filled, mut count, mut used) = (0u64, 0u64, self.count as usize, 0);
        if self.count > 9 {
            return Ok(0);
        }
        for &byte in bytes {
            let meaning = usize::from(MEANINGS[usize::from(byte)]);
            let ShortRun { cells, length } = SHORT_RUNS[count % 16][meaning % 16];
            if length == NOT_SHORT {
                break;
            }
            bits |= u64::from(cells) << filled;
            (filled, count, used) = (filled + u64::from(length), meaning >> 4, used + 1);
            if filled > 64 - 9 {
                self.put(std::mem::take(&mut bits), std::mem::take(&mut filled))?;
            }
        }
        self.count = count as u64;
        self.put(bits, filled)?;
        Ok(used)
    }

    fn put(&mut self, bits: u64, length: u64) -> Result<(), UserMessage> {
        self.canvas.add_bits((self.x, self.y), bits)?;
        self.x = self.x.saturating_add_unsigned(length);
        Ok(())
    }

    fn take_count(&mut self) -> u64 {
        std::mem::take(&mut self.count).max(1)
    }

    fn run(&mut self, state: u64) -> Result<(), UserMessage> {
        let length = self.take_count();
        if self.states.is_alive(state, &mut self.warnings)? {
            self.canvas.add_run((self.x, self.y), length)?;
        }
        self.x = self.x.saturating_add_unsigned(length);
        Ok(())
    }

    /// The cells, with the body's corner at the origin, and the warnings.
    pub fn finish(mut self) -> Result<(Cells, Vec<UserMessage>), UserMessage> {
        self.warnings.extend(
            self.stray
                .map(|stray| msg!("stray-ignored", text = quoted(&stray.to_string()))),
        );
        Ok((self.canvas.finish()?, self.warnings))
    }
}
