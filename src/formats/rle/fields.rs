//! Recognises an RLE header line, and takes it apart into fields, however it is damaged.

use crate::formats::line_kinds::{has_row_end, is_run_word};
use crate::formats::lines::{has_tag, is_blank, is_separator, strip_tag, trim_blanks};

/// How much of a line is searched for the word `rule`.
const MAX_BYTES_TO_RULE: usize = 200;

/// Whether a line is a header such as `x = 3, y = 3`, with its fields in any order. One with a rule
/// counts however its size is damaged, as by a selection that missed the first letters.
pub fn is_header(line: &str) -> bool {
    let is_of_size = |character: char| {
        character.is_ascii_digit() || is_separator(character) || "xyXY=:?-".contains(character)
    };
    if first_field_value(line.trim_start_matches(is_of_size), "rule").is_some() {
        return true;
    }
    let size = first_field_value(line, "x").or_else(|| first_field_value(line, "y"));
    size.is_some_and(|size| size.starts_with(is_of_number))
}

/// Whether `text` starts as a whole header does, with `x = 3, y =`.
pub fn starts_with_size(text: &str) -> bool {
    let Some(width) = first_field_value(text, "x") else {
        return false;
    };
    let after_width = width.trim_start_matches(is_of_number);
    width.starts_with(is_of_number)
        && first_field_value(after_width.trim_start_matches(is_separator), "y").is_some()
}

/// Whether a header line has a field for the rule.
pub fn names_rule(line: &str) -> bool {
    find_rule_word(line).is_some()
}

fn find_rule_word(text: &str) -> Option<usize> {
    let start = &text[..text.floor_char_boundary(MAX_BYTES_TO_RULE)];
    start.to_ascii_lowercase().find("rule")
}

fn is_of_number(character: char) -> bool {
    character.is_ascii_digit() || character == '-'
}

/// What follows `key =`, if the line starts with that.
fn first_field_value<'a>(line: &'a str, key: &str) -> Option<&'a str> {
    let after_key = strip_tag(line, key)?.trim_start_matches(is_blank);
    Some(after_key.strip_prefix('=')?.trim_start_matches(is_blank))
}

/// One `key = value` of a header line.
pub struct Field<'a> {
    pub key: &'a str,
    pub value: &'a str,
    /// The rest of the line.
    pub rest: &'a str,
}

/// Whether the rest of a header's line is the body, or the start of it.
pub fn starts_body(text: &str) -> bool {
    has_row_end(text) || is_run_word(trim_blanks(text))
}

pub fn split_field(text: &str) -> Option<Field<'_>> {
    let (before_equals, after_equals) = text.split_once('=')?;
    if has_row_end(before_equals) {
        return None;
    }
    // What is left of a damaged field may stand before the key.
    let key_start = find_rule_word(before_equals).unwrap_or(0);
    let key = before_equals[key_start..].trim_matches(is_separator);
    let after_equals = trim_blanks(after_equals);
    let value_end = if has_tag(key, "rule") {
        find_rule_end(after_equals)
    } else {
        // The value, or the comma after it, may be missing.
        let word = after_equals.split(is_separator).next().unwrap_or_default();
        find_rule_word(word).or(Some(word.len()))
    };
    let (value, rest) = after_equals.split_at(value_end.unwrap_or(after_equals.len()));
    Some(Field { key, value, rest })
}

/// Commas belong to some rules, so a rule ends where the next field or the body begins. `None` if
/// neither follows it.
fn find_rule_end(text: &str) -> Option<usize> {
    // A MAP rule is in base 64, so an `=` in it is padding and not a field.
    if !text.starts_with("MAP")
        && let Some(equals) = text.find('=')
        && let Some(comma) = text[..equals].rfind(',')
    {
        return Some(comma);
    }
    let blank = text.find(is_blank)?;
    if starts_body(&text[blank..]) {
        Some(blank)
    } else {
        None
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_header_needs_a_size_or_a_rule() {
        assert!(is_header("X=3"));
        assert!(is_header("rule = Life"));
        assert!(!is_header("x = the unknown"));
        assert!(!is_header("xy = 3"));
    }
}
