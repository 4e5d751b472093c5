//! A file's statements of its rule and generation.

use num_bigint::BigUint;

use super::ReadError;
use crate::life::parse_generations;

/// The most declarations in a file. Each takes far longer to read than its length suggests, so a
/// file full of them could stall its reader.
pub const MAX_DECLARATIONS: usize = 100;

/// Counts the declarations that a reader has met.
#[derive(Default)]
pub struct Declarations {
    count: usize,
}

impl Declarations {
    /// Counts one more, and fails if that is too many. Call it before parsing the declaration.
    pub fn record(&mut self) -> Result<(), ReadError> {
        self.count += 1;
        if self.count > MAX_DECLARATIONS {
            return Err(ReadError::TooManyDeclarations);
        }
        Ok(())
    }
}

pub fn parse_generation(text: &str) -> Result<BigUint, ReadError> {
    parse_generations(text).map_err(ReadError::BadDeclaration)
}
