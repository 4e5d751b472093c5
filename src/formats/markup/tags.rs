//! Removes BBCode, HTML, Markdown and a forum's own labels from a line.

use super::{CODE_END, CODE_START};
use crate::formats::lines::{is_blank, strip_tag, trim_blanks};
use crate::formats::plaintext::is_row;

/// The longest tag, with its attributes.
const MAX_TAG_BYTES: usize = 300;
/// The longest entity, such as `&equals;`.
const MAX_ENTITY_BYTES: usize = 10;

/// The tags that hold code.
const CODE_TAGS: [&str; 5] = ["code", "pre", "textarea", "tt", "nowiki"];
/// The tags that start a new line.
const LINE_TAGS: [&str; 12] = [
    "quote",
    "spoiler",
    "blockquote",
    "br",
    "p",
    "div",
    "li",
    "td",
    "dd",
    "h1",
    "h2",
    "h3",
];
/// The tags that only change how text looks.
const STYLE_TAGS: [&str; 13] = [
    "a", "b", "i", "u", "em", "strong", "span", "url", "size", "color", "font", "html", "body",
];

const ENTITIES: [(&str, char); 10] = [
    ("nbsp", ' '),
    ("amp", '&'),
    ("lt", '<'),
    ("gt", '>'),
    ("quot", '"'),
    ("apos", '\''),
    ("dollar", '$'),
    ("excl", '!'),
    ("equals", '='),
    ("num", '#'),
];

/// What forums write above a code box. It is copied along with the code.
const BOX_LABELS: [&str; 3] = ["Code:", "Select all", "Show in Viewer"];
/// What Markdown puts a backslash before, of the characters that patterns use.
const ESCAPED: [char; 7] = ['$', '!', '*', '#', '.', '_', '-'];
const FENCES: [&str; 2] = ["```", "~~~"];

/// Strips the lines of one text, in order.
#[derive(Default)]
pub struct TagStripper {
    is_in_fence: bool,
    /// The finished lines that have come of the present one.
    lines: Vec<String>,
    unfinished: String,
}

impl TagStripper {
    /// The plain lines that `line` comes to. There is at least one.
    pub fn plain_lines(&mut self, line: &str) -> Vec<String> {
        let mut rest = without_quote_marks(line);
        if let Some(code) = strip_box_labels(rest) {
            self.add_edge(CODE_START);
            rest = code;
        }
        // Elsewhere, code within a sentence is not a pattern, and the sentence is better kept whole.
        let may_have_inline_pattern = rest.contains(['$', '=', '_']);
        while let Some(character) = rest.chars().next() {
            rest = if let Some(after) = self.read_markup(rest, character) {
                after
            } else if character == '`' && may_have_inline_pattern {
                self.end_line();
                &rest[1..]
            } else {
                self.unfinished.push(character);
                &rest[character.len_utf8()..]
            };
        }
        if self.lines.is_empty() {
            return vec![std::mem::take(&mut self.unfinished)];
        }
        self.end_line();
        std::mem::take(&mut self.lines)
    }

    /// Reads the markup that `text` starts with, if it does, and returns the rest.
    fn read_markup<'a>(&mut self, text: &'a str, first: char) -> Option<&'a str> {
        match first {
            '[' => self.read_tag(text, ']'),
            '<' => self.read_tag(text, '>'),
            '`' | '~' => self.read_fence(text, first),
            '\\' => text
                .strip_prefix(first)
                .filter(|rest| rest.starts_with(ESCAPED)),
            '&' => {
                let (name, rest) = split_enclosed(text, ';', MAX_ENTITY_BYTES)?;
                match character_of_entity(name)? {
                    '\n' => self.end_line(),
                    '\r' => {}
                    character => self.unfinished.push(character),
                }
                Some(rest)
            }
            _ => None,
        }
    }

    fn read_tag<'a>(&mut self, text: &'a str, closer: char) -> Option<&'a str> {
        let (tag, rest) = split_enclosed(text, closer, MAX_TAG_BYTES)?;
        let mut words = tag.trim_start_matches('/').split([' ', '=', ':', '/']);
        let name = words.next()?.to_ascii_lowercase();
        if CODE_TAGS.contains(&name.as_str()) {
            let is_closing = tag.starts_with('/');
            self.add_edge(if is_closing { CODE_END } else { CODE_START });
        } else if LINE_TAGS.contains(&name.as_str()) {
            self.end_line();
        } else if !STYLE_TAGS.contains(&name.as_str()) {
            return None;
        }
        Some(rest)
    }

    fn read_fence<'a>(&mut self, text: &'a str, mark: char) -> Option<&'a str> {
        // A longer row of tildes underlines a heading.
        if !FENCES.iter().any(|fence| text.starts_with(fence)) || text.starts_with("~~~~") {
            return None;
        }
        if mark == '~' && !self.unfinished.chars().rev().all(is_blank) {
            return None;
        }
        self.is_in_fence = !self.is_in_fence;
        let rest = text.trim_start_matches(mark);
        if !self.is_in_fence {
            self.add_edge(CODE_END);
            return Some(rest);
        }
        self.add_edge(CODE_START);
        let mut letters = trim_blanks(rest).chars();
        let is_language_name = letters.all(|letter| letter.is_ascii_alphabetic()) && !is_row(rest);
        Some(if is_language_name { "" } else { rest })
    }

    fn end_line(&mut self) {
        let line = std::mem::take(&mut self.unfinished);
        if !trim_blanks(&line).is_empty() {
            self.lines.push(line);
        }
    }

    fn add_edge(&mut self, edge: &str) {
        self.end_line();
        self.lines.push(edge.to_owned());
    }
}

/// A line without the `>` marks of mail and Markdown, each with one space after it.
fn without_quote_marks(mut line: &str) -> &str {
    loop {
        let unindented = line.trim_start_matches(is_blank);
        let after_mark = unindented.strip_prefix('>');
        let Some(quoted) = after_mark.or_else(|| unindented.strip_prefix("&gt;")) else {
            return line;
        };
        line = quoted.strip_prefix(' ').unwrap_or(quoted);
    }
}

/// What follows the labels that `line` starts with, if it starts with any.
fn strip_box_labels(line: &str) -> Option<&str> {
    let mut code = None;
    loop {
        let unread = code.unwrap_or(line);
        let text = unread.trim_start_matches(|mark: char| is_blank(mark) || "/|[]".contains(mark));
        match BOX_LABELS.iter().find_map(|label| strip_tag(text, label)) {
            Some(rest) => code = Some(rest.strip_prefix(']').unwrap_or(rest)),
            None => return code,
        }
    }
}

/// What lies between the first character of `text`, which is ASCII, and `closer`; and the rest.
fn split_enclosed(text: &str, closer: char, max_bytes: usize) -> Option<(&str, &str)> {
    let end = text[..text.floor_char_boundary(max_bytes)].find(closer)?;
    Some((&text[1..end], &text[end + 1..]))
}

fn character_of_entity(name: &str) -> Option<char> {
    let Some(number) = name.strip_prefix('#') else {
        let (_, character) = ENTITIES.iter().find(|(known, _)| *known == name)?;
        return Some(*character);
    };
    let code = match strip_tag(number, "x") {
        Some(digits) => u32::from_str_radix(digits, 16),
        None => number.parse(),
    };
    char::from_u32(code.ok()?)
}

#[cfg(test)]
mod tests {
    use super::*;

    fn plain(line: &str) -> Vec<String> {
        TagStripper::default().plain_lines(line)
    }

    #[test]
    fn a_code_box_keeps_its_edges() {
        let expected = ["See ", CODE_START, "3o!", CODE_END];
        assert_eq!(plain("See [CODE=rle]3o![/code]"), expected);
        assert_eq!(plain("> > See ```3o!```"), expected);
        assert_eq!(plain("<p>See <pre class=\"a\">3o&#33;</pre>"), expected);
        assert_eq!(plain("Code: Select all3o!"), [CODE_START, "3o!"]);
    }

    #[test]
    fn what_only_resembles_markup_stays() {
        for line in [
            "[M2] (golly)",
            "[[ ZOOM 4 ]]",
            "a < b & c; d > e",
            "  O O",
            "",
        ] {
            assert_eq!(plain(line), [line]);
        }
    }
}
