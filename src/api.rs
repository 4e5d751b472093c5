//! The library's public face. It is small because every item here is kept for good.

use std::fmt;

use crate::formats::{self, Format};
use crate::job_control::JobControl;
use crate::life::{Options, Pattern, Universe};
use crate::text::UserMessage;

/// Why something could not be done. Displays as a sentence in English.
#[derive(Debug)]
pub struct Error(UserMessage);

impl fmt::Display for Error {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.fmt(f)
    }
}

impl std::error::Error for Error {}

/// A pattern that can be run.
///
/// ```
/// let mut life = glidery::Life::from_bytes(b"x = 3, y = 3\nb2o$2o$bo!")?;
/// life.advance(1103)?;
/// assert_eq!(life.population(), 116);
/// # Ok::<(), glidery::Error>(())
/// ```
pub struct Life {
    pattern: Pattern,
    universe: Universe,
}

impl Life {
    /// Reads a pattern in any format that Glidery opens.
    ///
    /// ```
    /// let error = glidery::Life::from_bytes(b"shopping list").err().unwrap();
    /// assert!(error.to_string().starts_with("line 1:"));
    /// ```
    pub fn from_bytes(bytes: &[u8]) -> Result<Self, Error> {
        let pattern = formats::read(bytes, &JobControl::default())
            .map_err(Error)?
            .pattern;
        Ok(Self {
            universe: Universe::new(&pattern, Options::default()),
            pattern,
        })
    }

    /// Advances by `generations`. If memory or the plane runs out, the pattern stays at the last
    /// generation that it reached.
    pub fn advance(&mut self, generations: u64) -> Result<(), Error> {
        let outcome = self
            .universe
            .advance(&generations.into(), &JobControl::default(), None);
        self.pattern.cells = self.universe.cells();
        self.pattern
            .generation
            .clone_from(self.universe.generation());
        outcome.map_err(|halt| Error(halt.message(&self.pattern.generation)))
    }

    /// The number of live cells.
    pub fn population(&self) -> u128 {
        self.pattern.cells.population()
    }

    /// Whether the cell is alive. `y` runs downwards.
    pub fn is_alive(&self, x: i64, y: i64) -> bool {
        self.pattern.cells.contains((x, y))
    }

    /// The pattern as RLE, with its rule, position and generation. Fails if it has too many cells to list.
    ///
    /// ```
    /// let mut blinker = glidery::Life::from_bytes(b"3o!")?;
    /// blinker.advance(1)?;
    /// assert!(blinker.is_alive(1, -1));
    /// assert!(blinker.to_rle()?.ends_with("o$o$o!\n"));
    /// # Ok::<(), glidery::Error>(())
    /// ```
    pub fn to_rle(&self) -> Result<String, Error> {
        formats::write(&self.pattern, Format::Rle)
            .map(|written| written.text)
            .map_err(Error)
    }
}
