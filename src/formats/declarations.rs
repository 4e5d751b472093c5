//! A file's statements of its rule and generation. Each takes far longer to read than its length suggests,
//! so a file gets only so many.

use crate::text::{UserMessage, msg};

const MOST: usize = 100;

#[derive(Default)]
pub struct Declarations(usize);

impl Declarations {
    /// Counts `text` as one more, and gives it back.
    pub fn admit<'a>(&mut self, text: &'a str) -> Result<&'a str, UserMessage> {
        self.0 += 1;
        if self.0 > MOST {
            Err(msg!("too-many-declarations", limit = MOST))
        } else {
            Ok(text)
        }
    }
}
