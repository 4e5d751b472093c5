//! Zip archives, in which people share a pattern together with its rules, or a whole collection.
//!
//! Only pattern and rule files are ever unpacked, and they are told by their extensions. Scripts,
//! links and everything else stay in the archive.

mod contents;
mod unpack;

use std::sync::Arc;

pub use contents::{MAX_ENTRIES, MAX_RULES, is_archive};
pub use unpack::unpack_archive;

use super::embedded_rule::declared_name;
use super::rule_reader::{RuleReader, parse_brought_table};
use super::{Loaded, ReadError, ReadOptions, Warning, encoding, gzip, parse_rule_text, read_text};
use crate::job_control::JobControl;
use crate::text::quoted;
use contents::{Archive, Entry};

/// How many patterns are tried. Each failure may have cost the building of a table.
const MAX_TRIED_PATTERNS: usize = 8;

/// Opens the archive's first pattern that can be read. With no patterns, it is an empty board under its first rule.
pub fn read(
    bytes: &[u8],
    options: &ReadOptions,
    control: &JobControl,
) -> Result<Loaded, ReadError> {
    let mut archive = Archive::open(bytes)?;
    let rule_texts = archive.rule_texts(control)?;
    let patterns = archive.patterns();
    let Some((first, others)) = patterns.split_first() else {
        return read_rules_alone(&rule_texts, options, control);
    };

    let mut read_entry = |entry: &Entry| {
        let packed = archive.unpack(entry, control)?;
        let in_entry = |cause: ReadError| ReadError::InEntry {
            name: quoted(&entry.name),
            cause: Box::new(cause),
        };
        let unpacked = gzip::unpack(&packed, control).map_err(in_entry)?;
        read_text(&encoding::decode(&unpacked), &rule_texts, options, control).map_err(in_entry)
    };
    let mut loaded = read_entry(first).or_else(|first_error| {
        let mut fallbacks = others.iter().take(MAX_TRIED_PATTERNS - 1);
        fallbacks
            .find_map(|entry| read_entry(entry).ok())
            .ok_or(first_error)
    })?;
    // An archive's patterns are chosen among as files, once it is unpacked.
    loaded.all_patterns = None;
    add_remaining_rules(&mut loaded, &rule_texts, control)?;
    if !others.is_empty() {
        let count = others.len();
        loaded.warnings.push(Warning::MorePatterns { count });
    }
    Ok(loaded)
}

/// There is at least one rule, since an archive with neither rules nor patterns doesn't open.
fn read_rules_alone(
    rule_texts: &[String],
    options: &ReadOptions,
    control: &JobControl,
) -> Result<Loaded, ReadError> {
    let mut loaded = Loaded {
        is_rule_alone: true,
        ..Loaded::default()
    };
    add_remaining_rules(&mut loaded, rule_texts, control)?;
    let first = match loaded.brought_rules.first() {
        Some(table) => Arc::clone(table),
        // All of them were skipped, so this fails and says what is wrong with the first.
        None => parse_brought_table(&rule_texts[0], control)?,
    };
    loaded.pattern.rule = RuleReader::new(options, control).rule_named_after(&first)?;
    Ok(loaded)
}

/// Builds the tables that the pattern didn't need. A bad one doesn't keep the pattern from opening.
fn add_remaining_rules(
    loaded: &mut Loaded,
    rule_texts: &[String],
    control: &JobControl,
) -> Result<(), ReadError> {
    for text in rule_texts {
        let name = declared_name(text).unwrap_or_default();
        let mut brought = loaded.brought_rules.iter();
        if brought.any(|table| table.name().eq_ignore_ascii_case(name)) {
            continue;
        }
        match parse_rule_text(text, control) {
            Ok(table) => loaded.brought_rules.push(table),
            Err(_) if control.is_cancelled() => return Err(ReadError::Cancelled),
            Err(_) => loaded.warnings.push(Warning::RuleSkipped(name.to_owned())),
        }
    }
    Ok(())
}
