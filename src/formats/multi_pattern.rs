//! Reads the patterns of a text, of which a forum post or a list may have many.

use std::fmt;
use std::ops::Range;
use std::sync::Arc;

use super::archive::is_archive;
use super::blocks::{self, Block, Layout};
use super::detect::{self, InputFormat};
use super::embedded_rule::declared_name;
use super::line_kinds::is_script;
use super::lines::{Lines, leading_lines, trim_blanks};
use super::plaintext::is_comment;
use super::rule_reader::RuleReader;
use super::{Loaded, ReadError, ReadOptions, Warning, markup, other_marks, read_as, unused_rule};
use crate::job_control::JobControl;
use crate::life::Notes;
use crate::text::{UserMessage, grouped, msg};

/// The most patterns that are offered to choose from.
const MAX_LISTED: usize = 200;
/// The list also ends once its patterns hold this much memory.
const MAX_LISTED_BYTES: usize = 256 << 20;
/// The search for a pattern that can be read ends after this many that have a fault in their cells
/// or their table, since each may have taken as long as a large file does.
const MAX_FAULTY_PATTERNS: usize = 8;
/// The longest name in the list.
const MAX_NAME_CHARS: usize = 80;

/// A text that holds two or more patterns.
#[derive(Clone)]
pub struct MultiPatternText {
    text: Arc<str>,
    contents: Arc<Contents>,
}

/// The patterns of a [`MultiPatternText`], in order.
#[derive(Debug)]
pub struct Choices {
    pub listed: Vec<Choice>,
    /// How many more there are past the limits on the list.
    pub left_out: usize,
}

/// One pattern of a [`MultiPatternText`], or why it can't be read.
#[derive(Debug)]
pub struct Choice {
    /// Empty if neither its comments nor the prose above it give one.
    pub name: String,
    pub loaded: Result<Loaded, UserMessage>,
}

impl fmt::Debug for MultiPatternText {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "Text of {} patterns", self.count())
    }
}

impl MultiPatternText {
    /// How many patterns there are, readable or not.
    pub fn count(&self) -> usize {
        self.contents.layout.blocks.len()
    }

    /// Reads one pattern, counted from 0.
    pub fn read(&self, index: usize, control: &JobControl) -> Result<Loaded, UserMessage> {
        if index >= self.count() {
            return Err(no_such_pattern(self.count()));
        }
        let mut loaded = self.contents.read_block(&self.text, index, control)?;
        loaded.clip_to_board();
        Ok(loaded)
    }

    /// Reads as many as may be listed. Fails only if the job is cancelled.
    pub fn read_all(&self, control: &JobControl) -> Result<Choices, UserMessage> {
        let blocks = &self.contents.layout.blocks;
        let mut listed = Vec::new();
        let mut bytes = 0usize;
        for (index, block) in blocks.iter().enumerate().take(MAX_LISTED) {
            if bytes > MAX_LISTED_BYTES {
                break;
            }
            let loaded = self.read(index, control);
            control.report_progress(index + 1, blocks.len().min(MAX_LISTED))?;
            if let Ok(loaded) = &loaded {
                bytes = bytes.saturating_add(loaded.pattern.cells.heap_bytes());
                let tables = loaded.brought_rules.iter();
                bytes = bytes.saturating_add(tables.map(|table| table.source().len()).sum());
            }
            let name = name_of(&self.text, block);
            listed.push(Choice { name, loaded });
        }
        let left_out = blocks.len() - listed.len();
        Ok(Choices { listed, left_out })
    }
}

/// The refusal of a pattern's number, in a text that has only `count`.
pub fn no_such_pattern(count: usize) -> UserMessage {
    msg!("no-such-pattern-number", count = grouped(count))
}

/// All that is needed, besides the text, to read any of its patterns.
struct Contents {
    layout: Layout,
    /// For a post, the line that each line of the text without markup came from.
    source_lines: Option<Vec<usize>>,
    /// The text's own tables, and then those of its archive.
    rule_texts: Vec<String>,
    options: ReadOptions,
}

/// Reads the first pattern of a text. `archive_rules` are the texts of the rule files that came in
/// one archive with it.
pub fn read_text(
    text: &str,
    archive_rules: &[String],
    options: &ReadOptions,
    control: &JobControl,
) -> Result<Loaded, ReadError> {
    if is_archive(text.as_bytes()) {
        return Err(ReadError::NestedArchive);
    }
    let (plain_text, source_lines) = markup::strip(text)
        .map(|post| (post.text, post.source_lines))
        .unzip();
    let text = plain_text.as_deref().unwrap_or(text);
    let picture = other_marks::redraw(text);
    let text = picture.as_deref().unwrap_or(text);
    let layout = blocks::split(text, source_lines.is_some(), control)?;
    let own_rules = layout.tables.iter().map(|table| &text[table.clone()]);
    let all_rules = own_rules.chain(archive_rules.iter().map(String::as_str));
    let rule_texts = all_rules.map(str::to_owned).collect();
    let contents = Contents {
        layout,
        source_lines,
        rule_texts,
        options: options.clone(),
    };
    match contents.layout.blocks.len() {
        0 => contents.read_without_blocks(text, control),
        1 => contents.read_block(text, 0, control),
        count => {
            let mut loaded = contents.read_first(text, control)?;
            loaded
                .warnings
                .push(Warning::MoreInText { count: count - 1 });
            loaded.all_patterns = Some(MultiPatternText {
                text: text.into(),
                contents: Arc::new(contents),
            });
            Ok(loaded)
        }
    }
}

impl Contents {
    /// Reads a rule by itself or an empty picture, or else finds out what is wrong with the text.
    fn read_without_blocks(&self, text: &str, control: &JobControl) -> Result<Loaded, ReadError> {
        let range = match self.layout.tables.first() {
            Some(table) if self.source_lines.is_some() => table.clone(),
            _ => 0..text.len(),
        };
        let part = &text[range.clone()];
        let mut rules = RuleReader::new(&self.options, control).for_file(part, &self.rule_texts);
        let mut loaded = detect::format_of(part)
            .and_then(|format| read_as(format, part, &mut rules, control))
            .map_err(|error| self.placed(error, text, range.start))?;
        let warning = unused_rule::find(&loaded.pattern, rules.stated(), &[]);
        loaded.warnings.extend(warning);
        self.finish(&mut loaded, rules, text, &range);
        Ok(loaded)
    }

    /// Reads the first pattern that can be read. Those with a header come first, since a code or a
    /// sketch above one is usually only its caption.
    fn read_first(&self, text: &str, control: &JobControl) -> Result<Loaded, ReadError> {
        let blocks = &self.layout.blocks;
        let mut order: Vec<usize> = (0..blocks.len().min(MAX_LISTED)).collect();
        order.sort_by_key(|&index| !blocks[index].has_header);
        let first_error = match self.read_block(text, order[0], control) {
            Ok(loaded) => return Ok(loaded),
            Err(error) => error,
        };
        let mut faults = 0;
        for &index in &order[1..] {
            match self.read_block(text, index, control) {
                Ok(mut loaded) => {
                    loaded.warnings.push(Warning::PatternSkipped {
                        number: order[0] + 1,
                        cause: first_error.message(),
                    });
                    return Ok(loaded);
                }
                Err(error) => faults += usize::from(!is_about_rule(&error)),
            }
            if faults >= MAX_FAULTY_PATTERNS || control.is_cancelled() {
                break;
            }
        }
        Err(first_error)
    }

    fn read_block(
        &self,
        text: &str,
        index: usize,
        control: &JobControl,
    ) -> Result<Loaded, ReadError> {
        let block = &self.layout.blocks[index];
        let up_to_notes = &text[block.range.start..block.cells_end];
        let mut rules =
            RuleReader::new(&self.options, control).for_file(up_to_notes, &self.rule_texts);
        let mut loaded = read_as(
            block.format,
            &text[block.range.clone()],
            &mut rules,
            control,
        )
        .map_err(|error| self.placed(error, text, block.range.start))?;

        if let Some(leftover) = &block.leftover {
            let line = trim_blanks(&text[leftover.clone()]);
            loaded.warnings.push(Warning::cells_ignored(line));
        }
        let is_last = index + 1 == self.layout.blocks.len();
        let below = if is_last {
            &text[block.range.end..]
        } else {
            ""
        };
        let prose = [&text[block.lead_in.clone()], below];
        let warning = unused_rule::find(&loaded.pattern, rules.stated(), &prose);
        let warning = warning.or_else(|| self.unused_table(&rules));
        loaded.warnings.extend(warning);

        if loaded.pattern.notes.name.is_empty() && block.range.start > 0 {
            loaded.pattern.notes.name = name_of(text, block);
        }
        self.finish(&mut loaded, rules, text, &block.range);
        Ok(loaded)
    }

    /// A table beside a lone pattern that names no rule was surely meant for it.
    fn unused_table(&self, rules: &RuleReader) -> Option<Warning> {
        let has_table = !self.layout.tables.is_empty();
        if !has_table || self.layout.blocks.len() > 1 || !rules.stated().is_empty() {
            return None;
        }
        declared_name(&self.rule_texts[0]).map(Warning::rule_ignored)
    }

    /// Adds what is known of the rule and its tables, and says what saving over the file would lose.
    fn finish(&self, loaded: &mut Loaded, rules: RuleReader, text: &str, range: &Range<usize>) {
        loaded.is_rule_assumed = rules.stated().is_empty();
        loaded.brought_rules = rules.into_brought();
        let had_icons = !loaded.brought_rules.is_empty() && text.contains("@ICONS");
        let is_excerpt = self.source_lines.is_some() || range.len() < text.len();
        loaded.is_partial = had_icons || is_excerpt;
    }

    /// Counts the line of an error from the top of the whole text, and not from `start`.
    fn placed(&self, error: ReadError, text: &str, start: usize) -> ReadError {
        let ReadError::AtLine { line, cause } = error else {
            return error;
        };
        let above = &text[..start];
        let is_within_line = !above.is_empty() && !above.ends_with(['\n', '\r']);
        let line = line + Lines::new(above).count() - usize::from(is_within_line);
        let source_lines = self.source_lines.as_deref().unwrap_or_default();
        let source_line = source_lines.get(line.saturating_sub(1));
        let line = source_line.copied().unwrap_or(line);
        ReadError::AtLine { line, cause }
    }
}

/// Whether a pattern was refused for its rule, which is found out before any cell is read.
fn is_about_rule(error: &ReadError) -> bool {
    match error {
        ReadError::AtLine { cause, .. } => is_about_rule(cause),
        other => matches!(other, ReadError::BadDeclaration(_)),
    }
}

/// The name in a block's own comments, or else the last line of prose above it.
fn name_of(text: &str, block: &Block) -> String {
    let own_text = &text[block.lead_in.end..block.range.end];
    let mut notes = Notes::default();
    for line in leading_lines(own_text) {
        if block.format == InputFormat::Apgcode {
            notes.add_title(line.text);
        } else if let Some(comment) = line.text.strip_prefix("#D ") {
            notes.add_labelled(comment);
        } else if let Some(comment) = line.text.strip_prefix('#') {
            notes.add_tagged(comment);
        } else if let Some(comment) = line.text.strip_prefix('!') {
            notes.add_labelled(comment);
        }
        if !notes.name.is_empty() {
            return shortened(&notes.name);
        }
    }
    let is_caption =
        |line: &&str| line.contains(char::is_alphabetic) && !is_comment(line) && !is_script(line);
    let above = text[block.lead_in.clone()].rsplit(['\n', '\r']);
    let caption = above.map(trim_blanks).find(is_caption);
    shortened(
        caption
            .unwrap_or_default()
            .trim_end_matches([':', '：', ' ']),
    )
}

fn shortened(name: &str) -> String {
    let mut short: String = name.chars().take(MAX_NAME_CHARS).collect();
    if short.len() < name.len() {
        short.pop();
        short.push('…');
    }
    short.replace(char::is_control, " ")
}
