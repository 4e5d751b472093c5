//! Reads an MCell file, in which every line starts with a tag.

use super::{GENERATIONS_GAME, LARGER_GAME, LIFE_GAME, NO_BOARD, centred_start};
use crate::formats::declarations::Declarations;
use crate::formats::line_kinds::is_runs;
use crate::formats::lines::{Line, Lines, has_tag, is_separator, strip_tag, trim_blanks};
use crate::formats::plaintext::{has_live_cell, is_row};
use crate::formats::rule_reader::RuleReader;
use crate::formats::run_reader::RunReader;
use crate::formats::states::States;
use crate::formats::{Loaded, ReadError, Warning};
use crate::job_control::JobControl;
use crate::life::{Cells, Pattern, Rule, RuleKind, Topology};
use crate::text::quoted;

/// The only game that needs no `#RULE` line.
const DEFAULT_GAME: &str = LIFE_GAME;
const KNOWN_GAMES: [&str; 3] = [LIFE_GAME, GENERATIONS_GAME, LARGER_GAME];
/// MCell colours the cells of a two-state rule by their age, so each of its letters is alive.
const TWO_STATES: States = States::MCell { count: 2 };

pub fn read(text: &str, rules: &mut RuleReader, control: &JobControl) -> Result<Loaded, ReadError> {
    let mut reader = Reader::new();
    let mut lines = Lines::new(text);
    while let Some(line) = lines.next_non_empty(control)? {
        reader
            .read_line(line, rules)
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
    /// The board that had been given when the cells began.
    board_of_cells: Option<BoardLine<'a>>,
    wraps: bool,
    has_rule: bool,
    has_cells: bool,
    diversities: Diversities,
    /// The first line of cells that was not read.
    first_ignored: Option<&'a str>,
}

/// A `#BOARD` line. It is parsed last, since `#WRAP` and the rule may follow it.
#[derive(Clone, Copy)]
struct BoardLine<'a> {
    number: usize,
    /// Such as `100x80`.
    size: &'a str,
}

/// What the `#DIV` lines ask for: noise, a black hole, a supernova or a stream of cells, each of which
/// changes the board as it runs. None is carried out.
#[derive(Default)]
struct Diversities {
    has_active: bool,
    /// The `#SYSTEM` line switches them all on or off.
    are_switched_off: bool,
}

impl Diversities {
    /// Reads settings such as `#NOISE,act=1,cycl=1`.
    fn read(&mut self, settings: &str) {
        let mut fields = settings.split(is_separator);
        let is_active = fields.any(|field| field.eq_ignore_ascii_case("act=1"));
        if has_tag(settings, "#SYSTEM") {
            self.are_switched_off = !is_active;
        } else {
            self.has_active |= is_active;
        }
    }

    fn would_change_cells(&self) -> bool {
        self.has_active && !self.are_switched_off
    }
}

impl<'a> Reader<'a> {
    fn new() -> Self {
        Self {
            pattern: Pattern::default(),
            runs: RunReader::new(TWO_STATES),
            declarations: Declarations::default(),
            game: DEFAULT_GAME,
            board: None,
            board_of_cells: None,
            wraps: false,
            has_rule: false,
            has_cells: false,
            diversities: Diversities::default(),
            first_ignored: None,
        }
    }

    fn read_line(&mut self, line: Line<'a>, rules: &mut RuleReader) -> Result<(), ReadError> {
        if let Some(game) = field_value(line.text, "#GAME") {
            self.game = game;
        } else if let Some(rule) = field_value(line.text, "#GOLLY") {
            self.declarations.record()?;
            if self.has_rule {
                // The first rule counts, as in Golly. Reading this one has it reported, if it differs.
                rules.read(rule)?;
            } else {
                self.set_rule(rule, rules)?;
            }
        } else if let Some(rule) = field_value(line.text, "#RULE") {
            self.read_game_rule(rule, rules)?;
        } else if let Some(size) = field_value(line.text, "#BOARD") {
            let number = line.number;
            self.board = Some(BoardLine { number, size });
        } else if let Some(flag) = field_value(line.text, "#WRAP") {
            self.wraps = flag != "0";
        } else if let Some(settings) = field_value(line.text, "#DIV") {
            self.diversities.read(settings);
        } else if let Some(comment) = description(line.text) {
            self.pattern.notes.add_comment(comment);
        } else if let Some(runs) = field_value(line.text, "#L") {
            self.read_cells(runs)?;
        } else if is_untagged_cells(line.text) {
            self.first_ignored.get_or_insert(line.text);
        }
        Ok(())
    }

    /// Reads a rule in the spelling of the file's game, unless the file has given a rule already.
    fn read_game_rule(&mut self, rule: &str, rules: &mut RuleReader) -> Result<(), ReadError> {
        let game = self.game;
        let is_known = KNOWN_GAMES
            .iter()
            .any(|known| game.eq_ignore_ascii_case(known));
        if self.has_rule {
            // Reading a second rule has it reported, if it differs.
            if is_known && rule.contains(['/', ',']) {
                self.declarations.record()?;
                if rule.parse::<Rule>().is_ok() {
                    rules.read(rule)?;
                }
            }
            return Ok(());
        }
        if !is_known {
            return Err(ReadError::UnsupportedRule {
                rule: quoted(&format!("{game} {rule}")),
            });
        }
        self.set_rule(rule, rules)
    }

    fn set_rule(&mut self, text: &str, rules: &mut RuleReader) -> Result<(), ReadError> {
        let (rule, states) = rules.read(text)?;
        if !self.has_cells {
            let states = match rule.kind {
                RuleKind::Life(_) | RuleKind::History(_) if states != States::Two => states,
                _ => States::MCell {
                    count: rule.state_count(),
                },
            };
            self.runs = RunReader::new(states);
        }
        self.pattern.rule = rule;
        self.has_rule = true;
        Ok(())
    }

    fn read_cells(&mut self, runs: &'a str) -> Result<(), ReadError> {
        if self.runs.is_closed() {
            if runs.contains(char::is_alphabetic) {
                self.first_ignored.get_or_insert(runs);
            }
            return Ok(());
        }
        if !self.has_rule && !self.game.eq_ignore_ascii_case(DEFAULT_GAME) {
            return Err(ReadError::UnsupportedRule {
                rule: quoted(self.game),
            });
        }
        if !self.has_cells {
            self.board_of_cells = self.board;
        }
        self.runs.read_line(runs)?;
        self.has_cells = true;
        Ok(())
    }

    fn finish(self) -> Result<Loaded, ReadError> {
        let (cells, mut warnings) = self.runs.finish()?;
        warnings.extend(self.first_ignored.map(Warning::cells_ignored));
        if self.diversities.would_change_cells() {
            warnings.push(Warning::DiversitiesIgnored);
        }
        let mut pattern = self.pattern;
        pattern.cells = cells;
        match (self.board_of_cells, self.board) {
            (Some(first), Some(last)) if last.size == NO_BOARD && first.size != NO_BOARD => {
                pattern.cells = moved_to_corner(&pattern.cells, first.size)
                    .map_err(|error| error.at_line(first.number))?;
            }
            (_, Some(board)) => {
                let at_board = |error: ReadError| error.at_line(board.number);
                let topology = parse_board(board.size, self.wraps).map_err(at_board)?;
                pattern.rule = pattern.rule.on(topology);
                let fits = pattern.rule.check_board();
                fits.map_err(|cause| at_board(ReadError::BadDeclaration(cause)))?;
                pattern.cells = centred_on_board(pattern.cells, topology)?;
            }
            (_, None) => {}
        }
        Ok(Loaded::new(pattern, warnings))
    }
}

/// Whether a line with no tag holds cells, as the rest of a wrapped `#L` line does.
fn is_untagged_cells(line: &str) -> bool {
    let is_picture_row = is_row(line) && has_live_cell(line);
    let is_short_runs = line.contains('A') && line.chars().all(|mark| ".A".contains(mark));
    is_runs(line) || is_picture_row || is_short_runs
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

/// Moves cells that were drawn from the origin to the corner of a board of this size.
fn moved_to_corner(cells: &Cells, size: &str) -> Result<Cells, ReadError> {
    let half_of = |side: &str| Some((trim_blanks(side).parse::<u64>().ok()? / 2) as i64);
    let sides = size.split_once(['x', 'X']);
    let corner = sides.and_then(|(width, height)| Some((-half_of(width)?, -half_of(height)?)));
    let corner = corner.ok_or_else(|| ReadError::BadPosition { text: quoted(size) })?;
    cells.translated(corner).ok_or(ReadError::OutOfRange)
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::formats::ReadOptions;

    fn open(text: &str) -> Result<Loaded, ReadError> {
        let control = JobControl::default();
        let mut rules = RuleReader::new(&ReadOptions::default(), &control);
        read(text, &mut rules, &control)
    }

    #[test]
    fn cells_are_centred_on_a_board_that_may_wrap() {
        let text = "#MCell 4.20\n#BOARD 10x8\n#WRAP 1\n#L 3A";
        let pattern = open(text).unwrap().pattern;
        assert_eq!(pattern.rule.topology, Topology::torus(10, 8));
        assert_eq!(pattern.cells.to_vec(), [(-1, 0), (0, 0), (1, 0)]);
    }

    #[test]
    fn b_is_a_prefix_and_a_state_that_the_rule_lacks_is_alive() {
        let loaded = open("#MCell\n#GAME Generations\n#RULE 2/3/80\n#L BaAbXjA").unwrap();
        let states = [0, 1, 2, 3].map(|x| loaded.pattern.cells.state_at((x, 0)));
        assert_eq!(states, [2, 25, 72, 1]);
        assert_eq!(loaded.warnings, [Warning::UnknownStatesMadeAlive]);
    }

    #[test]
    fn a_board_that_is_taken_back_only_places_the_cells() {
        let text = "#MCell\n#GOLLY B3/S23:P20,20\n#BOARD 10x2\n#L 2$.A\n#BOARD 0x0";
        let pattern = open(text).unwrap().pattern;
        assert_eq!(pattern.rule.topology, Topology::walled(20, 20));
        assert_eq!(pattern.cells.to_vec(), [(-4, 1)]);
    }

    #[test]
    fn diversities_are_reported_only_if_they_would_run() {
        let warnings = |system: u8, noise: u8| {
            let lines = format!("#DIV #SYSTEM,act={system}\n#DIV #NOISE,act={noise},cycl=1");
            open(&format!("#MCell\n{lines}\n#L 3A")).unwrap().warnings
        };
        assert_eq!(warnings(1, 1), [Warning::DiversitiesIgnored]);
        assert!(warnings(0, 1).is_empty());
        assert!(warnings(1, 0).is_empty());
    }
}
