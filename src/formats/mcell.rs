//! Mirek's Cellebration files with two states.
//!
//! Every line starts with a tag. The cells are runs, as in RLE, on the lines tagged `#L`.

use super::declarations::{Declarations, parse_rule};
use super::lines::{Line, Lines, strip_tag, trim_blanks};
use super::run_reader::RunReader;
use super::states::States;
use super::{Loaded, ReadError};
use crate::job_control::JobControl;
use crate::life::{Cells, Pattern, Topology};
use crate::text::quoted;

/// MCell calls a family of rules a game. This is the only one that needs no `#RULE` line.
const DEFAULT_GAME: &str = "Life";
/// The games whose spelling of a rule the rule parser knows, if only to refuse it by name.
const KNOWN_GAMES: [&str; 3] = ["Life", "Generations", "Larger than Life"];

pub fn read(text: &str, control: &JobControl) -> Result<Loaded, ReadError> {
    let mut reader = Reader::new();
    let mut lines = Lines::new(text);
    while let Some(line) = lines.next_non_empty(control)? {
        reader
            .read_line(line)
            .map_err(|error| error.at_line(line.number))?;
    }
    if !reader.has_cells || reader.runs.has_pending_count() {
        return Err(ReadError::CutShort.at_line(lines.last_number()));
    }
    reader.finish()
}

/// What has been read of a file so far.
struct Reader<'a> {
    /// Everything but the cells and the board.
    pattern: Pattern,
    runs: RunReader,
    declarations: Declarations,
    game: &'a str,
    board: Option<BoardLine<'a>>,
    wraps: bool,
    has_rule: bool,
    has_cells: bool,
}

/// A `#BOARD` line. It is parsed last, since `#WRAP` and the rule may follow it.
struct BoardLine<'a> {
    number: usize,
    /// Such as `100x80`.
    size: &'a str,
}

impl<'a> Reader<'a> {
    fn new() -> Self {
        Self {
            pattern: Pattern::default(),
            runs: RunReader::new(States::Two),
            declarations: Declarations::default(),
            game: DEFAULT_GAME,
            board: None,
            wraps: false,
            has_rule: false,
            has_cells: false,
        }
    }

    fn read_line(&mut self, line: Line<'a>) -> Result<(), ReadError> {
        if let Some(game) = field_value(line.text, "#GAME") {
            self.game = game;
        } else if let Some(rule) = field_value(line.text, "#GOLLY") {
            self.declarations.record()?;
            self.pattern.rule = parse_rule(rule)?;
            self.has_rule = true;
        } else if let Some(rule) = field_value(line.text, "#RULE") {
            self.read_game_rule(rule)?;
        } else if let Some(size) = field_value(line.text, "#BOARD") {
            let number = line.number;
            self.board = Some(BoardLine { number, size });
        } else if let Some(flag) = field_value(line.text, "#WRAP") {
            self.wraps = flag != "0";
        } else if let Some(comment) = description(line.text) {
            self.pattern.notes.add_comment(comment);
        } else if let Some(runs) = field_value(line.text, "#L") {
            self.read_cells(runs)?;
        }
        Ok(())
    }

    /// Reads a rule in the spelling of the file's game, unless the file has given a rule already.
    fn read_game_rule(&mut self, rule: &str) -> Result<(), ReadError> {
        if self.has_rule {
            return Ok(());
        }
        let game = self.game;
        let is_known = KNOWN_GAMES
            .iter()
            .any(|known| game.eq_ignore_ascii_case(known));
        if !is_known {
            return Err(ReadError::UnsupportedRule {
                rule: quoted(&format!("{game} {rule}")),
            });
        }
        self.pattern.rule = parse_rule(rule)?;
        self.has_rule = true;
        Ok(())
    }

    fn read_cells(&mut self, runs: &str) -> Result<(), ReadError> {
        if !self.has_rule && !self.game.eq_ignore_ascii_case(DEFAULT_GAME) {
            return Err(ReadError::UnsupportedRule {
                rule: quoted(self.game),
            });
        }
        self.runs.read_line(runs)?;
        self.has_cells = true;
        Ok(())
    }

    fn finish(self) -> Result<Loaded, ReadError> {
        let (cells, warnings) = self.runs.finish()?;
        let mut pattern = self.pattern;
        pattern.cells = cells;
        if let Some(board) = self.board {
            let topology =
                parse_board(board.size, self.wraps).map_err(|error| error.at_line(board.number))?;
            pattern.rule.topology = topology;
            pattern.cells = centred_on_board(pattern.cells, topology)?;
        }
        Ok(Loaded { pattern, warnings })
    }
}

fn field_value<'a>(line: &'a str, tag: &str) -> Option<&'a str> {
    strip_tag(line, tag).map(trim_blanks)
}

/// The text of a `#D` line. A longer tag that starts with the same letter is not one.
fn description(line: &str) -> Option<&str> {
    strip_tag(line, "#D").filter(|rest| rest.is_empty() || rest.starts_with(' '))
}

/// Reads a size such as `100x80`, by respelling it as Golly's `T100,80` or `P100,80`.
fn parse_board(size: &str, wraps: bool) -> Result<Topology, ReadError> {
    let shape = if wraps { 'T' } else { 'P' };
    let sides = size.replace(['x', 'X'], ",").replace(' ', "");
    Topology::parse(&format!("{shape}{sides}")).map_err(ReadError::BadDeclaration)
}

/// Moves cells that were drawn from the origin to the middle of the board.
fn centred_on_board(cells: Cells, board: Topology) -> Result<Cells, ReadError> {
    let Some(bounds) = cells.bounds() else {
        return Ok(cells);
    };
    let left = centred_start(board.width, bounds.width());
    let top = centred_start(board.height, bounds.height());
    cells.translated((left, top)).ok_or(ReadError::OutOfRange)
}

/// Where a pattern starts along one axis, if it is centred. An odd spare cell goes before it.
fn centred_start(board_side: i64, pattern_side: u64) -> i64 {
    let margin = (board_side - pattern_side as i64 + 1) / 2;
    let board_start = -(board_side / 2);
    board_start + margin
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn cells_are_centred_on_a_board_that_may_wrap() {
        let text = "#MCell 4.20\n#BOARD 10x8\n#WRAP 1\n#L 3A";
        let pattern = read(text, &JobControl::default()).unwrap().pattern;
        assert_eq!(pattern.rule.topology, Topology::torus(10, 8));
        assert_eq!(pattern.cells.to_vec(), [(-1, 0), (0, 0), (1, 0)]);
    }
}
