//! Takes a forum post, a chat message or a piece of a web page down to its plain lines.
//!
//! `tags` removes the markup from each line. This module then puts each header at the start of a
//! line, and whole. The edges of a code box are kept as lines of their own, since they tell where a
//! pattern starts and ends.
//!
//! A text counts as a post only if it has markup outside its comments and its rule table. An
//! ordinary file is therefore never changed, whatever its comments quote. A file that has come on
//! one line first goes through `one_line`, and one with numbered lines through `line_numbers`.

mod line_numbers;
mod one_line;
mod tags;

use super::MAX_POST_BYTES;
use super::embedded_rule::starts_table;
use super::line_kinds::{has_row_end, is_prose, is_run_word, is_runs, is_script};
use super::lines::{Line, Lines, has_tag, is_blank, is_separator, range_in, trim_blanks};
use super::plaintext::is_comment;
use super::rle::{is_header, starts_with_size};
use tags::TagStripper;

/// The line that stands for the start of a code box. It is all blanks, so readers pass over it.
pub const CODE_START: &str = "\u{2060}\u{c}";
/// The same for its end.
pub const CODE_END: &str = "\u{2060}\u{b}";

/// The most patterns that are picked out of one line. Each costs a search of the rest of it.
const MAX_PATTERNS_PER_LINE: usize = 200;
/// How far below a header its body is looked for, past comments and empty lines.
const MAX_LINES_TO_BODY: usize = 50;
/// What may open a quotation, or a string in a program.
const OPENING_QUOTES: [char; 4] = ['"', '\'', '“', '‘'];

/// A text without its markup.
#[derive(Debug)]
pub struct Post {
    pub text: String,
    /// For each line of `text`, the number of the line that it came from.
    pub source_lines: Vec<usize>,
}

/// A line of the plain text.
struct Piece {
    source_line: usize,
    text: String,
}

/// `None` if `text` has no markup.
pub fn strip(text: &str) -> Option<Post> {
    if text.len() > MAX_POST_BYTES {
        return None;
    }
    if let Some(plain) = line_numbers::remove(text) {
        return strip_lines(&plain).or_else(|| {
            let source_lines = Lines::new(&plain).map(|line| line.number).collect();
            Some(Post {
                text: plain,
                source_lines,
            })
        });
    }
    let Some((source_line, unfolded)) = one_line::unfold(text) else {
        return strip_lines(text);
    };
    let text = match strip_lines(&unfolded) {
        Some(post) => post.text,
        None => unfolded,
    };
    let source_lines = vec![source_line; Lines::new(&text).count()];
    Some(Post { text, source_lines })
}

fn strip_lines(text: &str) -> Option<Post> {
    let mut above_table = Lines::new(text).take_while(|line| !starts_table(line.text));
    if !above_table.any(may_have_markup) {
        return None;
    }

    let mut stripper = TagStripper::default();
    let mut pieces = Vec::new();
    for line in Lines::new(text) {
        for text in stripper.plain_lines(line.raw) {
            let source_line = line.number;
            pieces.push(Piece { source_line, text });
        }
    }
    let pieces = join_cut_headers(separate_patterns(&pieces));
    let plain_lines = pieces.iter().map(|piece| piece.text.as_str());
    if plain_lines.eq(Lines::new(text).map(|line| line.raw)) {
        return None;
    }

    let mut post = Post {
        text: String::with_capacity(text.len()),
        source_lines: Vec::with_capacity(pieces.len()),
    };
    for piece in pieces {
        post.text.push_str(&piece.text);
        post.text.push('\n');
        post.source_lines.push(piece.source_line);
    }
    Some(post)
}

fn may_have_markup(line: Line) -> bool {
    // Nearly every line of a large file is let through by this one pass.
    // It doesn't stop early, so that it can be done with vector instructions.
    let is_plain =
        |byte: u8| byte.is_ascii_alphanumeric() | matches!(byte, b'$' | b'.' | b'*' | b'-' | b' ');
    let has_plain_bytes = line
        .text
        .bytes()
        .fold(true, |all, byte| all & is_plain(byte));
    let is_plain_line = has_plain_bytes && !has_tag(line.text, "Select all");
    if is_comment(line.text) || is_plain_line {
        return false;
    }
    TagStripper::default().plain_lines(line.raw) != [line.raw]
        || is_cut_header(line.text)
        || find_inner_header(line.text).is_some()
        || find_inner_runs(line.text).is_some()
}

/// Whether a header may have been wrapped in the middle of a field.
fn is_cut_header(line: &str) -> bool {
    let before_sign = trim_blanks(line.strip_suffix('=').unwrap_or(line));
    let last_word = before_sign.rsplit(is_separator).next();
    is_header(line) && (line.ends_with('/') || matches!(last_word, Some("y" | "rule")))
}

fn join_cut_headers(pieces: Vec<Piece>) -> Vec<Piece> {
    let mut joined: Vec<Piece> = Vec::with_capacity(pieces.len());
    for piece in pieces {
        let rest = trim_blanks(&piece.text);
        if let Some(above) = joined.last_mut()
            && is_rest_of_header(trim_blanks(&above.text), rest)
        {
            above.text.push(' ');
            above.text.push_str(rest);
        } else {
            joined.push(piece);
        }
    }
    joined
}

/// A whole rule may end in a slash, so that needs more evidence than an `=` does.
fn is_rest_of_header(header: &str, rest: &str) -> bool {
    /// Headers are far shorter, and this bounds the work on a text of nothing but cut ones.
    const MAX_HEADER_BYTES: usize = 1000;
    if header.len() > MAX_HEADER_BYTES || !is_cut_header(header) {
        false
    } else if header.ends_with('=') {
        !rest.is_empty() && !is_comment(rest) && !has_row_end(rest) && !is_runs(rest)
    } else if header.ends_with('/') {
        has_tag(rest, "S") && !has_row_end(rest)
    } else {
        rest.starts_with('=')
    }
}

/// Breaks the lines in which a pattern starts after something else.
fn separate_patterns(pieces: &[Piece]) -> Vec<Piece> {
    let mut separated = Vec::with_capacity(pieces.len());
    for (index, piece) in pieces.iter().enumerate() {
        let mut push = |text: &str| {
            separated.push(Piece {
                source_line: piece.source_line,
                text: text.to_owned(),
            });
        };
        let mut rest = piece.text.as_str();
        for _ in 0..MAX_PATTERNS_PER_LINE {
            let Some(start) = find_inner_pattern(rest, &pieces[index + 1..]) else {
                break;
            };
            push(&rest[..start]);
            rest = &rest[start..];
        }
        push(rest);
    }
    separated
}

fn find_inner_pattern(line: &str, below: &[Piece]) -> Option<usize> {
    if is_comment(trim_blanks(line)) {
        return None;
    }
    // Prose may speak of "the cell at x = 3, y = 5", but then no body follows.
    let has_body = |&start: &usize| {
        let last_word = trim_blanks(line).rsplit(is_blank).next();
        line[start..].split(is_blank).any(is_closed_runs)
            || last_word.is_some_and(|word| word.contains('$'))
            || starts_with_body(below)
            || trim_blanks(line).ends_with("rule =")
    };
    let header = find_inner_header(line).filter(has_body);
    header.or_else(|| find_inner_runs(line))
}

fn is_closed_runs(word: &str) -> bool {
    word.contains('!') && is_runs(word)
}

fn starts_with_body(pieces: &[Piece]) -> bool {
    let lines = pieces.iter().map(|piece| trim_blanks(&piece.text));
    lines
        .take(MAX_LINES_TO_BODY)
        .find(|line| !line.is_empty() && !line.starts_with('#'))
        .is_some_and(is_runs)
}

/// Where a header starts, if other text stands before it on its line.
fn find_inner_header(line: &str) -> Option<usize> {
    let indent = line.len() - line.trim_start_matches(is_blank).len();
    let mut starts = line.match_indices(['x', 'X']).map(|(index, _)| index);
    let start = starts.find(|&index| index > indent && starts_with_size(&line[index..]))?;
    let before = trim_blanks(&line[..start]);
    let is_later_field = is_header(before) && !has_row_end(before);
    (!is_later_field).then_some(start)
}

/// Where runs with no header start, in a sentence such as "try bo$2bo$3o! here", or in quotes.
fn find_inner_runs(line: &str) -> Option<usize> {
    let trimmed = trim_blanks(line);
    if !line.contains('$') || is_header(trimmed) || is_script(trimmed) {
        return None;
    }
    let ends_word =
        |mark: char| is_blank(mark) || matches!(mark, '(' | ':') || OPENING_QUOTES.contains(&mark);
    let runs = line
        .split(ends_word)
        .find(|word| word.contains('$') && word.contains('!') && is_run_word(word))?;
    let start = range_in(line, runs).start;
    let before = trim_blanks(&line[..start]);
    let after = trim_blanks(&line[start + runs.len()..]);
    let is_among_words = is_prose(before) || (!before.contains('$') && is_prose(after));
    let is_quoted = before.ends_with(OPENING_QUOTES) && !before.contains('$');
    (is_quoted || (is_among_words && !before.is_empty())).then_some(start)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn an_ordinary_file_is_left_alone_whatever_it_quotes() {
        let files = [
            "#C [code] &amp; <b>x = 1, y = 1</b>\nx = 3, y = 1, rule = B3/S23\n3o!",
            "[M2] (golly)\n*$\n4 1 0 0 0",
            "See the cell at x = 3, y = 5 here.\nrule = 23/, x = 1, y = 1\no!",
            "x = 1, y = 1, rule = T\nA!\n@RULE T\n> a <b>quote</b>",
        ];
        for file in files {
            assert!(strip(file).is_none(), "{file}");
        }
    }

    #[test]
    fn each_line_knows_where_it_came_from() {
        let post = strip("Look: x = 3, y = 1, rule =\nB36/S23\n3o!").unwrap();
        assert_eq!(post.text, "Look: \nx = 3, y = 1, rule = B36/S23\n3o!\n");
        assert_eq!(post.source_lines, [1, 1, 3]);
    }
}
