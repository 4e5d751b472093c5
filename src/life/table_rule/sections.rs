//! Splits a `.rule` file into its sections, and those into lines and words.

use std::borrow::Cow;

use super::{TableError, TableRule};
use crate::text::quoted;

/// The parts of a file that matter. Of several sections with one name, the first counts.
pub struct Sections<'a> {
    pub name: &'a str,
    pub behaviour: Behaviour<'a>,
    pub colours: Section<'a>,
    pub names: Section<'a>,
    /// See [`TableRule::source`].
    pub source: String,
}

/// The section that says how cells change: whichever of the two kinds comes first.
#[derive(Clone, Copy)]
pub enum Behaviour<'a> {
    Table(Section<'a>),
    Tree(Section<'a>),
}

/// The lines from one that starts with `@` to the next such. The default is a missing section.
#[derive(Clone, Copy, Default)]
pub struct Section<'a> {
    /// The number of the `@` line, counted from 1.
    pub header_line: usize,
    header: &'a str,
    body: &'a str,
}

/// A line without its comment, and without blanks at either end.
#[derive(Clone, Copy)]
pub struct Line<'a> {
    /// Counted from 1.
    pub number: usize,
    pub text: &'a str,
}

impl<'a> Sections<'a> {
    /// `text` has been through [`with_plain_line_ends`].
    pub fn find(text: &'a str) -> Result<Self, TableError> {
        if !starts_with_rule(text) {
            return Err(TableError::NoHeader);
        }
        let (preamble, rest) = split_at_header(text);
        let mut sections = split_sections(rest, preamble.lines().count() + 1);
        let first = sections.next().ok_or(TableError::NoHeader)?;
        let name = rule_name(first.header).map_err(|error| error.at_line(first.header_line))?;

        // Golly wants the `@RULE` line first, so comments from above it go below it.
        let mut source = String::new();
        for part in [first.header, preamble, first.body] {
            push_lines(&mut source, part);
        }
        let mut behaviour = None;
        let mut colours = None;
        let mut names = None;
        for section in sections {
            match without_comment(section.header)
                .to_ascii_uppercase()
                .as_str()
            {
                "@TABLE" => behaviour = behaviour.or(Some(Behaviour::Table(section))),
                "@TREE" => behaviour = behaviour.or(Some(Behaviour::Tree(section))),
                "@COLORS" => colours = colours.or(Some(section)),
                "@NAMES" => names = names.or(Some(section)),
                "@ICONS" => continue,
                _ => {}
            }
            push_lines(&mut source, section.header);
            push_lines(&mut source, section.body);
        }
        Ok(Self {
            name,
            behaviour: behaviour.ok_or(TableError::NoBehaviour)?,
            colours: colours.unwrap_or_default(),
            names: names.unwrap_or_default(),
            source,
        })
    }
}

impl<'a> Section<'a> {
    /// The lines below the header that have more than blanks and a comment.
    pub fn lines(self) -> impl Iterator<Item = Line<'a>> {
        self.body
            .lines()
            .zip(self.header_line + 1..)
            .map(|(text, number)| Line {
                number,
                text: without_comment(text),
            })
            .filter(|line| !line.text.is_empty())
    }
}

/// The sections of `text`, which starts with a header on line `first_line` of the file.
fn split_sections(text: &str, first_line: usize) -> impl Iterator<Item = Section<'_>> {
    let mut rest = text;
    let mut header_line = first_line;
    std::iter::from_fn(move || {
        if rest.is_empty() {
            return None;
        }
        let (header, below) = rest.split_once('\n').unwrap_or((rest, ""));
        let (body, after) = split_at_header(below);
        let section = Section {
            header_line,
            header: trim_blanks(header),
            body,
        };
        header_line += 1 + body.lines().count();
        rest = after;
        Some(section)
    })
}

/// Splits `text` before its first line that starts with `@`, or at its end.
fn split_at_header(text: &str) -> (&str, &str) {
    let length = text
        .split_inclusive('\n')
        .take_while(|line| !line.trim_start_matches(is_blank).starts_with('@'))
        .map(str::len)
        .sum();
    text.split_at(length)
}

fn rule_name(header: &str) -> Result<&str, TableError> {
    let name = words(without_comment(header), &[])
        .nth(1)
        .ok_or(TableError::NoHeader)?;
    if !TableRule::is_valid_name(name) {
        return Err(TableError::BadName { name: quoted(name) });
    }
    Ok(name)
}

fn push_lines(source: &mut String, lines: &str) {
    source.push_str(lines);
    if !source.ends_with('\n') {
        source.push('\n');
    }
}

/// See [`TableRule::starts`].
pub fn starts_with_rule(text: &str) -> bool {
    text.split(['\n', '\r'])
        .find_map(|line| words(without_comment(line), &[]).next())
        .is_some_and(|word| word.eq_ignore_ascii_case("@RULE"))
}

/// `text` with the line ends of Windows and of old Macs changed to `\n`.
pub fn with_plain_line_ends(text: &str) -> Cow<'_, str> {
    if text.contains('\r') {
        Cow::Owned(text.replace("\r\n", "\n").replace('\r', "\n"))
    } else {
        Cow::Borrowed(text)
    }
}

/// Whether this is a space of any kind, including a byte-order mark and the invisible ones that
/// come with text copied from a web page.
pub fn is_blank(character: char) -> bool {
    character.is_whitespace()
        || matches!(character, '\u{200b}'..='\u{200f}' | '\u{2060}' | '\u{feff}')
}

pub fn trim_blanks(text: &str) -> &str {
    text.trim_matches(is_blank)
}

fn without_comment(line: &str) -> &str {
    trim_blanks(line.split_once('#').map_or(line, |(before, _)| before))
}

/// The words of `text`, between any number of blanks and `separators`.
pub fn words<'a>(text: &'a str, separators: &'static [char]) -> impl Iterator<Item = &'a str> {
    text.split(move |character: char| is_blank(character) || separators.contains(&character))
        .filter(|word| !word.is_empty())
}

/// The number that `word` starts with, or the largest if it is larger. Golly ignores whatever
/// follows the digits, so there are files that have something there.
pub fn leading_number(word: &str) -> Option<usize> {
    let digit_count = word.bytes().take_while(u8::is_ascii_digit).count();
    if digit_count == 0 {
        return None;
    }
    Some(word[..digit_count].parse().unwrap_or(usize::MAX))
}

/// Reads the value of the `setting` that gives the number of states.
pub fn state_count(setting: &'static str, text: &str) -> Result<usize, TableError> {
    leading_number(text)
        .filter(|count| (2..=256).contains(count))
        .ok_or_else(|| TableError::BadSetting {
            setting,
            text: quoted(text),
            allowed: "2–256".to_owned(),
        })
}
