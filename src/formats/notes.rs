//! Names, authors and comments, into and out of comment lines.

use super::lines::{strip_tag, trim_blanks};
use crate::life::Notes;

/// Comments past this many bytes are dropped.
const MAX_COMMENT_BYTES: usize = 1 << 20;
/// Golly takes what lies past its line buffer for a new line, and so for cells.
const MAX_LINE_BYTES: usize = 4000;
/// The most text that is written on one line, which leaves room for its prefix.
const MAX_TEXT_BYTES_PER_LINE: usize = MAX_LINE_BYTES - 100;

/// What each kind of note starts with in a format.
#[derive(Clone, Copy)]
pub struct NotePrefixes {
    pub name: &'static str,
    pub author: &'static str,
    pub comment: &'static str,
}

impl NotePrefixes {
    /// The prefixes of RLE and macrocell files.
    pub const TAGGED: Self = Self {
        name: "#N ",
        author: "#O ",
        comment: "#C ",
    };
}

impl Notes {
    /// Adds a line to the comments, without the space that set it off from its tag.
    pub(super) fn add_comment(&mut self, line: &str) {
        if self.comments.len() + line.len() >= MAX_COMMENT_BYTES {
            return;
        }
        if !self.comments.is_empty() {
            self.comments.push('\n');
        }
        let comment = line.strip_prefix(' ').unwrap_or(line);
        self.comments.push_str(comment);
    }

    /// Takes text for the name, or for a comment if there is a name already.
    pub(super) fn add_title(&mut self, line: &str) {
        if self.name.is_empty() && line.len() < MAX_LINE_BYTES {
            self.name = trim_blanks(line).to_owned();
        } else {
            self.add_comment(line);
        }
    }

    /// Takes text for the author, or for a comment if there is an author already.
    fn add_author(&mut self, line: &str) {
        if self.author.is_empty() && line.len() < MAX_LINE_BYTES {
            self.author = trim_blanks(line).to_owned();
        } else {
            self.add_comment(line);
        }
    }

    /// Takes what follows the `#` of a line in the manner of RLE: `N name`, `O author` or
    /// `C comment`.
    pub(super) fn add_tagged(&mut self, line: &str) {
        if let Some(name) = strip_word(line, "N") {
            self.add_title(name);
        } else if let Some(author) = strip_word(line, "O") {
            self.add_author(author);
        } else if let Some(comment) = strip_word(line, "C") {
            self.add_comment(comment);
        } else if let Some(description) = strip_word(line, "D") {
            self.add_comment(description);
        } else {
            self.add_comment(line);
        }
    }

    /// Takes a comment in the manner of plaintext: `Name: name`, `Author: author` or anything else.
    pub(super) fn add_labelled(&mut self, line: &str) {
        if self.name.is_empty()
            && let Some(name) = strip_tag(line, "Name:")
        {
            self.add_title(name);
        } else if self.author.is_empty()
            && let Some(author) = strip_tag(line, "Author:")
        {
            self.add_author(author);
        } else {
            self.add_comment(line);
        }
    }

    /// Writes the notes as lines that start with the given prefixes. No line break or control
    /// character of theirs gets through, so they cannot be read back as anything but notes.
    pub(super) fn write(&self, out: &mut String, prefixes: NotePrefixes) {
        let name = self.name.trim();
        if !name.is_empty() {
            write_note(out, name, prefixes.name, prefixes.comment);
        }
        let author = self.author.trim();
        if !author.is_empty() {
            write_note(out, author, prefixes.author, prefixes.comment);
        }
        let comments = self.comments.replace("\r\n", "\n");
        for line in comments.split_terminator(['\n', '\r']) {
            write_note(out, line, prefixes.comment, prefixes.comment);
        }
    }
}

/// What follows `tag`, if the tag is the whole of the line's first word.
fn strip_word<'a>(line: &'a str, tag: &str) -> Option<&'a str> {
    strip_tag(line, tag).filter(|rest| rest.is_empty() || rest.starts_with(char::is_whitespace))
}

/// Writes `text` on a line after `first_prefix`. What doesn't fit goes on further lines, each after
/// `overflow_prefix`.
fn write_note(out: &mut String, text: &str, first_prefix: &str, overflow_prefix: &str) {
    let printable = text.replace(is_unprintable, " ");
    let mut prefix = first_prefix;
    let mut unwritten = printable.as_str();
    loop {
        let end = unwritten.floor_char_boundary(MAX_TEXT_BYTES_PER_LINE);
        let line = format!("{prefix}{}", &unwritten[..end]);
        out.push_str(line.trim_end());
        out.push('\n');
        unwritten = &unwritten[end..];
        if unwritten.is_empty() {
            break;
        }
        prefix = overflow_prefix;
    }
}

/// Whether this is a control character other than a tab, or a line or paragraph separator.
fn is_unprintable(character: char) -> bool {
    let is_control = character.is_control() && character != '\t';
    is_control || matches!(character, '\u{2028}' | '\u{2029}')
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_second_name_and_an_unknown_tag_become_comments() {
        let mut notes = Notes::default();
        for line in ["N First", "N Second", "Note this", "O Someone"] {
            notes.add_tagged(line);
        }
        assert_eq!(notes.name, "First");
        assert_eq!(notes.author, "Someone");
        assert_eq!(notes.comments, "Second\nNote this");
    }

    #[test]
    fn every_written_line_has_a_prefix() {
        let notes = Notes {
            name: "two\nlines".into(),
            author: String::new(),
            comments: "one\r\n\rthree".into(),
        };
        let mut text = String::new();
        notes.write(&mut text, NotePrefixes::TAGGED);
        assert_eq!(text, "#N two lines\n#C one\n#C\n#C three\n");
    }
}
