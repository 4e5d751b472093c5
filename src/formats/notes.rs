//! Names, authors and comments, into and out of comment lines.

use super::decode::{after, trimmed};
use crate::life::Notes;

/// Comments past this many bytes are dropped.
const MAX_COMMENT_BYTES: usize = 1 << 20;
/// Golly takes what lies past its line buffer for a new line, and so for cells.
const LONGEST_LINE: usize = 4000;

impl Notes {
    pub(super) fn add_comment(&mut self, line: &str) {
        if self.comments.len() + line.len() < MAX_COMMENT_BYTES {
            if !self.comments.is_empty() {
                self.comments.push('\n');
            }
            self.comments
                .push_str(line.strip_prefix(' ').unwrap_or(line));
        }
    }

    /// Takes text for the name, or for a comment if there is a name already.
    pub(super) fn add_title(&mut self, line: &str) {
        if self.name.is_empty() && line.len() < LONGEST_LINE {
            self.name = trimmed(line).to_owned()
        } else {
            self.add_comment(line)
        }
    }

    fn add_author(&mut self, line: &str) {
        if self.author.is_empty() && line.len() < LONGEST_LINE {
            self.author = trimmed(line).to_owned()
        } else {
            self.add_comment(line)
        }
    }

    /// Takes what follows the `#` of a line in the manner of RLE: `N name`, `O author` or `C comment`.
    pub(super) fn add_tagged(&mut self, line: &str) {
        let tagged = |tag: &str| {
            after(line, tag).filter(|rest| rest.is_empty() || rest.starts_with(char::is_whitespace))
        };
        if let Some(name) = tagged("N") {
            self.add_title(name);
        } else if let Some(author) = tagged("O") {
            self.add_author(author);
        } else {
            self.add_comment(tagged("C").or_else(|| tagged("D")).unwrap_or(line));
        }
    }

    /// Takes a comment in the manner of plaintext: `Name: name`, `Author: author` or anything else.
    pub(super) fn add_labelled(&mut self, line: &str) {
        if let Some(name) = after(line, "Name:").filter(|_| self.name.is_empty()) {
            self.add_title(name);
        } else if let Some(author) = after(line, "Author:").filter(|_| self.author.is_empty()) {
            self.add_author(author);
        } else {
            self.add_comment(line);
        }
    }

    /// Writes the notes as lines that start with the given prefixes. No line break or control character
    /// of theirs gets through, so they cannot be read back as anything but notes.
    pub(super) fn write(&self, out: &mut String, [name, author, comment]: [&str; 3]) {
        let mut write_line = |first_prefix: &str, text: &str| {
            let mut prefix = first_prefix;
            let plain = text.replace(
                |c: char| (c.is_control() && c != '\t') || matches!(c, '\u{2028}' | '\u{2029}'),
                " ",
            );
            let mut rest = plain.as_str();
            loop {
                let (line, more) = rest.split_at(rest.floor_char_boundary(LONGEST_LINE - 100));
                out.push_str(format!("{prefix}{line}").trim_end());
                out.push('\n');
                if more.is_empty() {
                    break;
                }
                (prefix, rest) = (comment, more);
            }
        };
        for (prefix, text) in [(name, &self.name), (author, &self.author)] {
            if !text.trim().is_empty() {
                write_line(prefix, text.trim());
            }
        }
        for line in self
            .comments
            .replace("\r\n", "\n")
            .split_terminator(['\n', '\r'])
        {
            write_line(comment, line);
        }
    }
}
