//! A rule table inside a pattern file, so that the file still opens where the table isn't installed.
//!
//! RLE has the table's text below the closing `!`, which is Golly's own convention. Macrocell and
//! MCell files have no such place, so there each of its lines becomes a comment that Golly skips:
//!
//! ```text
//! #@ @RULE Example
//! #@ @TABLE
//! #@ the start of a very long line
//! #@+and the rest of it
//! ```

use std::borrow::Cow;

use memchr::memmem;

use super::lines::{Lines, is_blank, strip_tag};
use crate::life::{Rule, RuleKind};

/// The first word of a table's text.
const RULE_TAG: &str = "@RULE";
/// What each comment that holds a part of a table starts with.
const COMMENT_TAG: &str = "#@";
/// Follows the tag in a comment that starts one of the table's lines.
const NEW_LINE: char = ' ';
/// Follows the tag in a comment that continues the line before.
const CONTINUATION: char = '+';
/// The most of a table's line in one comment. Golly takes what lies past its line buffer for cells.
const MAX_COMMENT_BYTES: usize = 3900;

/// Whether `text` starts with a table's first word, in any letter case. A longer word, such as a
/// forum's `@ruleman`, is not that.
pub fn starts_table(text: &str) -> bool {
    strip_tag(text, RULE_TAG).is_some_and(|rest| rest.is_empty() || rest.starts_with(is_blank))
}

/// The text of the table that a pattern file holds, in either manner.
pub fn find(file_text: &str) -> Option<Cow<'_, str>> {
    if let Some(table) = from_table_start(file_text) {
        return Some(Cow::Borrowed(table));
    }
    let comments = from_each_line_with(COMMENT_TAG, file_text).next()?;
    let mut table = String::new();
    for line in Lines::new(comments) {
        // The end of the line is not trimmed, since a continuation may follow a space.
        let comment = line.raw.trim_start_matches(is_blank);
        let Some(part) = comment.strip_prefix(COMMENT_TAG) else {
            continue;
        };
        if let Some(rest) = part.strip_prefix(CONTINUATION) {
            table.push_str(rest);
            continue;
        }
        if !table.is_empty() {
            table.push('\n');
        }
        table.push_str(part.strip_prefix(NEW_LINE).unwrap_or(part));
    }
    table.push('\n');
    Some(Cow::Owned(table))
}

/// The name that a table's text gives itself, which is known without building the table.
pub fn declared_name(table_text: &str) -> Option<&str> {
    let first_line = Lines::new(from_table_start(table_text)?).next()?;
    first_line.text[RULE_TAG.len()..].split_whitespace().next()
}

/// Whether `line` holds a part of the table of `rule`, and so is no note.
pub fn is_table_comment(line: &str, rule: &Rule) -> bool {
    line.starts_with(COMMENT_TAG) && matches!(rule.kind, RuleKind::Table(_))
}

/// `text` from the first line of a table.
fn from_table_start(text: &str) -> Option<&str> {
    from_each_line_with("@", text).find(|rest| starts_table(rest))
}

/// `text` from each line that starts with `tag`, which may be indented.
fn from_each_line_with<'a>(tag: &'static str, text: &'a str) -> impl Iterator<Item = &'a str> {
    let is_indent = |character: char| is_blank(character) && !matches!(character, '\n' | '\r');
    memmem::find_iter(text.as_bytes(), tag)
        .filter(move |&index| {
            let before = text[..index].trim_end_matches(is_indent);
            before.is_empty() || before.ends_with(['\n', '\r'])
        })
        .map(move |index| &text[index..])
}

/// The text that a file needs for `rule`, if it is a table that isn't built in.
fn text_to_embed(rule: &Rule) -> Option<&str> {
    match &rule.kind {
        RuleKind::Table(table) if !table.is_built_in() => from_table_start(table.source()),
        _ => None,
    }
}

/// Appends the rule's table, if it needs one, to a whole RLE file.
pub fn write_as_text(out: &mut String, rule: &Rule) {
    for line in Lines::new(text_to_embed(rule).unwrap_or_default()) {
        out.push_str(line.raw);
        out.push('\n');
    }
}

/// Appends the rule's table, if it needs one, as comments.
pub fn write_as_comments(out: &mut String, rule: &Rule) {
    for line in Lines::new(text_to_embed(rule).unwrap_or_default()) {
        write_comment(out, line.raw);
    }
}

fn write_comment(out: &mut String, line: &str) {
    let mut marker = NEW_LINE;
    let mut unwritten = line;
    loop {
        let (part, rest) = unwritten.split_at(unwritten.floor_char_boundary(MAX_COMMENT_BYTES));
        out.push_str(&format!("{COMMENT_TAG}{marker}{part}\n"));
        if rest.is_empty() {
            break;
        }
        marker = CONTINUATION;
        unwritten = rest;
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::formats::{self, Format, Loaded};
    use crate::job_control::JobControl;

    fn open(text: &str) -> Loaded {
        formats::read(text.as_bytes(), &JobControl::default()).unwrap()
    }

    #[test]
    fn a_table_starts_at_the_start_of_a_line() {
        let file = "#C see @RULE Below\no!\r  @RULE Example\r@TABLE";
        let table = find(file).unwrap();
        assert_eq!(table, "@RULE Example\r@TABLE");
        assert_eq!(declared_name(&table), Some("Example"));
        assert_eq!(find("#C see @RULE Below\no!"), None);
    }

    #[test]
    fn a_long_line_is_split_between_comments_and_joined_again() {
        let table = format!("@RULE Example\n\n+{}\n", "ż ".repeat(5000));
        let mut file = String::from("[M2]\n");
        for line in table.lines() {
            write_comment(&mut file, line);
        }
        assert!(file.lines().all(|line| line.len() < 4000));
        assert_eq!(find(&file).unwrap(), table);
    }

    #[test]
    fn a_longer_word_starts_no_table_and_hides_no_pattern() {
        let post = open("@ruleman try this:\n[code]x = 3, y = 1, rule = B36/S23\n3o![/code]");
        assert_eq!(post.pattern.rule.to_string(), "B36/S23");
        let pair = open("x = 3, y = 1\n3o!\n@Rulers are nice\nx = 2, y = 2\n2o$2o!");
        assert_eq!(pair.all_patterns.unwrap().count(), 2);
    }

    #[test]
    fn a_table_whose_tag_is_in_small_letters_is_found_and_saved() {
        let table = "@rule Moss\n@TABLE\nn_states:3\nneighborhood:Moore\nsymmetries:none\n";
        let pattern = open(&format!("x = 1, y = 1, rule = Moss\nB!\n{table}")).pattern;
        let saved = formats::write(&pattern, Format::Rle).unwrap().text;
        assert!(saved.ends_with(table), "{saved}");
        assert_eq!(open(&saved).pattern.rule, pattern.rule);
    }
}
