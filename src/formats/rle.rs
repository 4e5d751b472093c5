//! Run-length encoding, with Golly's `#CXRLE` line for position and generation.

use std::fmt::Write as _;

use super::canvas::for_each_run;
use super::declarations::Declarations;
use super::decode::{Line, Lines, after, is_blank, trimmed};
use super::runs::{Runs, States, is_runs};
use super::{Loaded, MAX_BYTES, Written, at_line, life10x};
use crate::job_control::JobControl;
use crate::life::{Cell, Pattern, Rect, Topology, parse_generations};
use crate::text::{UserMessage, msg, quoted};

const LINE_WIDTH: usize = 70;
/// Real headers have three or four, and each may take a search to the end of a very long line.
const MAX_HEADER_FIELDS: usize = 12;

pub fn is_header(line: &str) -> bool {
    let is_field =
        |name: &str| after(line, name).is_some_and(|rest| trimmed(rest).starts_with('='));
    let value = line.split_once('=').map_or("", |(_, value)| trimmed(value));
    is_field("rule")
        || ((is_field("x") || is_field("y"))
            && value.starts_with(|c: char| c.is_ascii_digit() || c == '-'))
}

/// What the lines above the body say.
#[derive(Default)]
struct Head {
    pattern: Pattern,
    states: States,
    size: Cell,
    position: Option<Cell>,
    declarations: Declarations,
}

pub fn read(text: &str, control: &JobControl) -> Result<Loaded, UserMessage> {
    let mut head = Head::default();
    let mut lines = Lines::new(text);
    let mut awaits_header = lines
        .clone()
        .filter(|line| !line.text.is_empty())
        .take(20_000)
        .any(|line| is_header(line.text));
    let mut runs: Option<Runs> = None;
    let mut stray_line = None;
    let mut closed = false;
    while let Some(Line { number, text, .. }) = lines.next_filled(control)? {
        let failed = |cause: UserMessage| at_line(number, cause);
        if let Some(comment) = text.strip_prefix('#') {
            head.read_comment(comment, runs.is_none()).map_err(failed)?;
        } else if runs.is_none() && is_header(text) {
            awaits_header = false;
            if let Some(body) = head.read_header(text).map_err(failed)? {
                closed = runs
                    .insert(Runs::new(head.states))
                    .feed(body)
                    .map_err(failed)?
                    .is_some();
            }
        } else if runs.is_none() && (awaits_header || (head.size == (0, 0) && is_title(text))) {
            head.pattern.notes.add_title(text.trim_start_matches('!'));
        } else {
            let runs = runs.get_or_insert_with(|| Runs::new(head.states));
            closed = runs.feed(text).map_err(failed)?.is_some();
            stray_line = stray_line.or(runs.stray.map(|stray| (number, stray)));
        }
        if closed {
            break;
        }
    }
    let mut runs = runs.unwrap_or_default();
    if !closed {
        if let Some((line, stray)) = stray_line {
            return Err(at_line(
                line,
                msg!("stray-character", text = quoted(&stray.to_string())),
            ));
        }
        let rows = runs.y.saturating_add(i64::from(runs.x > 0));
        if runs.count > 0 || rows < head.size.1 {
            return Err(at_line(lines.number, msg!("cut-short")));
        }
        runs.warnings
            .extend((head.size.1 > 0).then(|| msg!("no-closing-mark")));
    }
    // People write their comments below the pattern too. A second pattern there is ignored.
    for line in lines
        .take(20_000)
        .take_while(|line| !is_header(line.text))
        .filter(|line| !line.text.is_empty())
    {
        match line.text.strip_prefix('#') {
            Some(comment) => head.pattern.notes.add_tagged(comment),
            None => head.pattern.notes.add_comment(line.text),
        }
    }
    let (cells, warnings) = runs.finish()?;
    let corner = head
        .position
        .unwrap_or_else(|| default_corner(head.size, head.pattern.rule.topology));
    let cells = cells
        .translated(corner)
        .ok_or_else(|| msg!("out-of-range"))?;
    Ok(Loaded {
        pattern: Pattern {
            cells,
            ..head.pattern
        },
        warnings,
    })
}

fn is_title(line: &str) -> bool {
    !is_runs(line)
        && line
            .chars()
            .take(300)
            .any(|c| c.is_alphabetic() && !"boBOAxy".contains(c))
        && !line.contains('$')
}

/// Where Golly puts a body that has no position: centred on a bounded board if its size is known and fits.
fn default_corner((width, height): Cell, board: Topology) -> Cell {
    let fits = |size: i64, side: i64| size > 0 && (side == 0 || size <= side);
    match () {
        () if board.is_endless() => (0, 0),
        () if fits(width, board.width) && fits(height, board.height) => {
            (-(width / 2), -(height / 2))
        }
        () => (-(board.width / 2), -(board.height / 2)),
    }
}

impl Head {
    fn set_rule(&mut self, text: &str) -> Result<(), UserMessage> {
        (self.states, self.pattern.rule) = States::with_rule(self.declarations.admit(text)?)?;
        Ok(())
    }

    fn read_comment(&mut self, comment: &str, above_body: bool) -> Result<(), UserMessage> {
        let is_corner = |tag: &str| {
            after(comment, tag).is_some_and(|rest| life10x::coordinates(rest).is_some())
        };
        if let Some(fields) = after(comment, "CXRLE").filter(|_| above_body) {
            self.declarations.admit(fields)?;
            return self.read_extension(fields);
        }
        match after(comment, "r ").filter(|_| above_body) {
            _ if is_corner("P") || is_corner("R") => {}
            Some(rule)
                if comment.starts_with('r')
                    || self
                        .declarations
                        .admit(rule)
                        .and_then(States::with_rule)
                        .is_ok() =>
            {
                self.set_rule(rule)?
            }
            _ => self.pattern.notes.add_tagged(comment),
        }
        Ok(())
    }

    fn read_extension(&mut self, fields: &str) -> Result<(), UserMessage> {
        let compact = fields
            .chars()
            .take(4000)
            .filter(|&c| !is_blank(c))
            .collect::<String>()
            .to_ascii_lowercase();
        let value = |key: &str| {
            compact
                .split_once(key)
                .and_then(|(_, rest)| rest.split(|c: char| c.is_ascii_alphabetic()).next())
        };
        if let Some(position) = value("pos=") {
            self.position = Some(
                life10x::coordinates(position)
                    .ok_or_else(|| msg!("bad-position", text = quoted(position)))?,
            );
        }
        if let Some(generation) = value("gen=") {
            self.pattern.generation = parse_generations(generation)?;
        }
        Ok(())
    }

    /// Returns the body if it follows on the same line, as it does when a web page has joined the lines.
    fn read_header<'a>(&mut self, mut rest: &'a str) -> Result<Option<&'a str>, UserMessage> {
        for _ in 0..MAX_HEADER_FIELDS {
            let Some((key, after_key)) = rest.split_once('=') else {
                break;
            };
            let key = key.trim_matches(|c: char| is_blank(c) || c == ',' || c == ';');
            let value = trimmed(after_key);
            let is_rule = after(key, "rule").is_some();
            // Commas belong to some rules, so a rule ends where the next field or the body begins.
            let end = if is_rule {
                let field = value
                    .find('=')
                    .filter(|_| !value.starts_with("MAP"))
                    .and_then(|at| value[..at].rfind(','));
                let body = || {
                    value
                        .find(is_blank)
                        .filter(|&at| value[at..].contains(['$', '!']))
                };
                field.or_else(body)
            } else {
                value.find(|c: char| is_blank(c) || c == ',' || c == ';')
            };
            let (value, more) = value.split_at(end.unwrap_or(value.len()));
            rest = more;
            // The size is only a hint.
            let size = value.parse().unwrap_or(0);
            match key {
                "x" | "X" => self.size.0 = size,
                "y" | "Y" => self.size.1 = size,
                _ if is_rule && !value.is_empty() => {
                    let whole = value.trim_end_matches([',', ';']);
                    let first_word = whole.split(is_blank).next().unwrap_or_default();
                    // `B3/S23 (Life)` is Life, but `B3/S23 :T9,9 x` must not lose its edges in silence.
                    let has_remark = trimmed(&whole[first_word.len()..])
                        .starts_with(|c: char| c.is_alphabetic() || "(#".contains(c));
                    self.set_rule(whole).or_else(|error| {
                        if has_remark {
                            self.set_rule(first_word).or(Err(error))
                        } else {
                            Err(error)
                        }
                    })?;
                }
                _ => {}
            }
        }
        Ok(Some(rest).filter(|rest| rest.contains(['$', '!'])))
    }
}

/// `None` if it would be too large.
pub fn write(pattern: &Pattern) -> Option<Written> {
    let bounds = pattern.cells.bounds();
    let (left, top) = bounds.map_or((0, 0), Rect::corner);
    // The reader builds the body from the origin, so it must fit in one half of the plane.
    Rect::PLANE
        .contains(bounds.map_or((0, 0), |bounds| (bounds.right - left, bounds.bottom - top)))
        .then_some(())?;
    let mut text = format!("#CXRLE Pos={left},{top}");
    if pattern.generation.bits() > 0 {
        write!(text, " Gen={}", pattern.generation).ok()?;
    }
    text.push('\n');
    pattern.notes.write(&mut text, ["#N ", "#O ", "#C "]);
    let (width, height) = bounds.map_or((0, 0), |bounds| (bounds.width(), bounds.height()));
    writeln!(text, "x = {width}, y = {height}, rule = {}", pattern.rule).ok()?;
    let mut line_start = text.len();
    let mut put = |count: i64, symbol: char| {
        if count > 0 {
            let digits = if count == 1 {
                0
            } else {
                count.ilog10() as usize + 1
            };
            if text.len() - line_start + digits >= LINE_WIDTH {
                text.push('\n');
                line_start = text.len();
            }
            match count {
                1 => {}
                2..=9 => text.push(char::from(b'0' + count as u8)),
                _ => write!(text, "{count}").ok()?,
            }
            text.push(symbol);
        }
        (text.len() <= MAX_BYTES).then_some(())
    };
    let mut cursor = (left, top);
    for_each_run(&pattern.cells, |(x, y), length| {
        put(y - cursor.1, '$')?;
        put(x - if y == cursor.1 { cursor.0 } else { left }, 'b')?;
        cursor = (x + length, y);
        put(length, 'o')
    })?;
    put(1, '!')?;
    text.push('\n');
    Some(Written {
        text,
        warnings: Vec::new(),
    })
}
