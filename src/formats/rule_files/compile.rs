//! Turns a `.rule` file or its text into a table, and remembers the latest ones.

use std::collections::VecDeque;
use std::fs::File;
use std::io::Read as _;
use std::path::Path;
use std::sync::{Arc, Mutex, PoisonError};

use crate::formats::{ReadError, encoding, io_cause};
use crate::job_control::JobControl;
use crate::life::TableRule;
use crate::text::UserMessage;

/// How many compiled tables are remembered. A folder of patterns seldom uses more at a time.
const MAX_CACHED_TABLES: usize = 16;

pub fn read_table(path: &Path, control: &JobControl) -> Result<Arc<TableRule>, UserMessage> {
    let max_bytes = TableRule::MAX_BYTES;
    let mut bytes = Vec::new();
    // One byte past the limit is enough to show that the file is too large.
    File::open(path)
        .and_then(|file| file.take(max_bytes as u64 + 1).read_to_end(&mut bytes))
        .map_err(|error| io_cause(&error))?;
    if bytes.len() > max_bytes {
        return Err(ReadError::TooLarge { max_bytes }.into());
    }
    parse_rule_text(&encoding::decode(&bytes), control)
}

/// What came of compiling one text.
struct Compiled {
    text: String,
    outcome: Result<Arc<TableRule>, UserMessage>,
}

/// Like [`TableRule::parse`], but a text that was compiled lately is not compiled again.
pub fn parse_rule_text(text: &str, control: &JobControl) -> Result<Arc<TableRule>, UserMessage> {
    static CACHE: Mutex<VecDeque<Compiled>> = Mutex::new(VecDeque::new());
    let lock = || CACHE.lock().unwrap_or_else(PoisonError::into_inner);
    if let Some(known) = lock().iter().find(|known| known.text == text) {
        return known.outcome.clone();
    }
    let outcome = TableRule::parse(text, control).map(Arc::new);
    if !control.is_cancelled() && text.len() <= TableRule::MAX_BYTES {
        let mut cache = lock();
        cache.push_front(Compiled {
            text: text.to_owned(),
            outcome: outcome.clone(),
        });
        cache.truncate(MAX_CACHED_TABLES);
    }
    outcome
}

/// Whether `text` is a `.rule` file by itself, and not a pattern.
pub fn is_rule_text(text: &str) -> bool {
    TableRule::starts(text)
}
