//! The library's public API. It is small because every item here must keep working in all later
//! versions.

use std::fmt;

use crate::formats::{self, Format, ReadOptions, RuleSearch};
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
    /// The board as of the last advance. Queries read this, so that they need no `&mut self`.
    pattern: Pattern,
    universe: Universe,
    warnings: Vec<String>,
}

impl Life {
    /// Reads a pattern in any format that Glidery opens.
    ///
    /// A rule table is looked for in the bytes themselves, in the player's rules folder and in an
    /// installed Golly's. A History or Super pattern is read as its live cells alone.
    ///
    /// ```
    /// let error = glidery::Life::from_bytes(b"shopping list").err().unwrap();
    /// assert!(error.to_string().starts_with("line 1:"));
    /// ```
    pub fn from_bytes(bytes: &[u8]) -> Result<Self, Error> {
        let options = ReadOptions {
            keep_marks: false,
            rules: RuleSearch::standard(formats::player_rules_folder(), None),
        };
        let loaded = formats::read_with(bytes, &options, &JobControl::default()).map_err(Error)?;
        let pattern = loaded.pattern;
        let universe = Universe::new(&pattern, Options::default());
        let warnings = loaded.warnings.iter().map(ToString::to_string).collect();
        Ok(Self {
            pattern,
            universe,
            warnings,
        })
    }

    /// What was doubtful or left out in reading the pattern, each as a sentence in English: further
    /// patterns in the text, say, or a rule that only a comment names.
    ///
    /// ```
    /// let life = glidery::Life::from_bytes(b"xs4_33\nxp2_7\nxq4_153")?;
    /// assert_eq!(life.population(), 4);
    /// assert!(life.warnings()[0].contains("2 more patterns"));
    /// # Ok::<(), glidery::Error>(())
    /// ```
    pub fn warnings(&self) -> &[String] {
        &self.warnings
    }

    /// Advances by `generations`. If memory or the plane runs out, the pattern stays at the last
    /// generation that it reached.
    pub fn advance(&mut self, generations: u64) -> Result<(), Error> {
        let control = JobControl::default();
        let outcome = self.universe.advance(&generations.into(), &control, None);
        self.pattern.cells = self.universe.cells();
        let generation = self.universe.generation();
        self.pattern.generation.clone_from(generation);
        outcome.map_err(|halt| Error(halt.message(generation)))
    }

    /// The number of live cells. With more than two states, every cell not in state 0 counts.
    pub fn population(&self) -> u128 {
        self.pattern.cells.population()
    }

    /// Whether the cell is alive, which means in any state but 0. `y` runs downwards.
    pub fn is_alive(&self, x: i64, y: i64) -> bool {
        self.pattern.cells.contains((x, y))
    }

    /// The pattern as RLE, with its rule, position and generation. Fails if it has too many cells
    /// to list.
    ///
    /// ```
    /// let mut blinker = glidery::Life::from_bytes(b"3o!")?;
    /// blinker.advance(1)?;
    /// assert!(blinker.is_alive(1, -1));
    /// assert!(blinker.to_rle()?.ends_with("o$o$o!\n"));
    /// # Ok::<(), glidery::Error>(())
    /// ```
    pub fn to_rle(&self) -> Result<String, Error> {
        let written = formats::write(&self.pattern, Format::Rle).map_err(Error)?;
        Ok(written.text)
    }
}
