//! Writes an MCell file.

use super::{GENERATIONS_GAME, LARGER_GAME, LIFE_GAME, NO_BOARD, centred_start};
use crate::formats::notes::NotePrefixes;
use crate::formats::run_writer::{Dialect, fits_from, write_runs};
use crate::formats::{Warning, WriteError, Written, embedded_rule};
use crate::life::{Cell, Pattern, Rect, Rule, RuleKind, Topology};

/// The format has only comments.
const NOTE_PREFIXES: NotePrefixes = NotePrefixes {
    name: "#D ",
    author: "#D ",
    comment: "#D ",
};

/// How a file says where its cells are.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Layout {
    /// With no board, so that they are drawn from the origin.
    Endless,
    /// On one of MCell's own boards, which centres them.
    Centred,
    /// From the corner of a board that is then taken back. The rule's spelling has the edges.
    Placed,
}

pub fn write(pattern: &Pattern) -> Result<Written, WriteError> {
    let board = pattern.rule.topology;
    let bounds = pattern.cells.bounds();
    let layout = choose_layout(board, bounds);
    let exact_origin = layout.origin(board, bounds.unwrap_or(Rect::of_cell((0, 0))));
    // Runs only go rightwards and downwards, so cells that lie before the origin have to move.
    let origin = match bounds {
        Some(bounds) if !starts_from(exact_origin, bounds) => bounds.corner(),
        _ => exact_origin,
    };
    if bounds.is_some_and(|bounds| !fits_from(origin, bounds)) {
        return Err(WriteError::TooLargeForFormat);
    }

    let mut text = String::from("#MCell 4.20\n");
    text.push_str(&rule_lines(&pattern.rule, layout));
    text.push_str(&board_lines(board, layout, origin));
    pattern.notes.write(&mut text, NOTE_PREFIXES);
    embedded_rule::write_as_comments(&mut text, &pattern.rule);
    write_runs(&mut text, &pattern.cells, origin, Dialect::MCell)?;
    if layout == Layout::Placed {
        text.push_str(&format!("#BOARD {NO_BOARD}\n"));
    }

    let mut warnings = Vec::new();
    if origin != exact_origin {
        warnings.push(Warning::LosesPosition);
    }
    if pattern.generation.bits() > 0 {
        warnings.push(Warning::LosesGeneration);
    }
    Ok(Written { text, warnings })
}

/// Prefers what MCell itself reads, unless moving the cells would change what becomes of them.
fn choose_layout(board: Topology, bounds: Option<Rect>) -> Layout {
    if board.is_endless() {
        return Layout::Endless;
    }
    let is_torus = board == Topology::torus(board.width, board.height);
    let keeps_position =
        bounds.is_none_or(|bounds| starts_from(Layout::Centred.origin(board, bounds), bounds));
    if board.is_finite() && (is_torus || (board.has_walls() && keeps_position)) {
        Layout::Centred
    } else {
        Layout::Placed
    }
}

impl Layout {
    /// Where a reader will put the start of the first row, for cells of this size.
    fn origin(self, board: Topology, bounds: Rect) -> Cell {
        match self {
            Self::Endless => (0, 0),
            Self::Centred => (
                centred_start(board.width, bounds.width()),
                centred_start(board.height, bounds.height()),
            ),
            // A board's corner is always above and to the left of the origin.
            Self::Placed => (bounds.left.min(-1), bounds.top.min(-1)),
        }
    }
}

fn starts_from((left, top): Cell, bounds: Rect) -> bool {
    left <= bounds.left && top <= bounds.top
}

fn rule_lines(rule: &Rule, layout: Layout) -> String {
    if layout == Layout::Placed {
        return format!("#GOLLY {rule}\n");
    }
    let spelling = rule.on(Topology::ENDLESS).to_string();
    match rule.kind {
        RuleKind::Life(_) => match survival_first(&spelling) {
            Some(respelled) => format!("#GAME {LIFE_GAME}\n#RULE {respelled}\n"),
            None => format!("#GOLLY {spelling}\n"),
        },
        RuleKind::Generations { .. } => format!("#GAME {GENERATIONS_GAME}\n#RULE {spelling}\n"),
        // Golly gives this game the smallest possible board if the file names none.
        RuleKind::Larger(_) if layout == Layout::Centred => {
            format!("#GAME {LARGER_GAME}\n#RULE {spelling}\n")
        }
        _ => format!("#GOLLY {spelling}\n"),
    }
}

/// `B3/S23` as MCell spells it, `23/3`. `None` for a rule that is more than counts.
fn survival_first(spelling: &str) -> Option<String> {
    let (birth, survival) = spelling.strip_prefix('B')?.split_once("/S")?;
    let mut counts = birth.chars().chain(survival.chars());
    let is_plain = counts.all(|count| count.is_ascii_digit());
    is_plain.then(|| format!("{survival}/{birth}"))
}

fn board_lines(board: Topology, layout: Layout, (left, top): Cell) -> String {
    match layout {
        Layout::Endless => String::new(),
        Layout::Centred => {
            let wrap = u8::from(!board.has_walls());
            format!("#BOARD {}x{}\n#WRAP {wrap}\n", board.width, board.height)
        }
        Layout::Placed => {
            let width = 2 * left.unsigned_abs();
            let height = 2 * top.unsigned_abs();
            format!("#BOARD {width}x{height}\n")
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::life::Cells;

    fn written(rule: &str, (x, y): Cell) -> Written {
        let pattern = Pattern {
            rule: rule.parse().unwrap(),
            ..Pattern::of(Cells::from_states([((x, y), 1), ((x + 1, y + 1), 25)]))
        };
        write(&pattern).unwrap()
    }

    #[test]
    fn cells_may_move_to_the_middle_of_a_torus() {
        let file = written("2/3/30:T10,8", (-5, -4));
        let head = "#MCell 4.20\n#GAME Generations\n#RULE 2/3/30\n#BOARD 10x8\n#WRAP 1\n";
        assert_eq!(file.text, format!("{head}#L A$.aA\n"));
        assert_eq!(file.warnings, [Warning::LosesPosition]);
    }

    #[test]
    fn cells_stay_beside_their_wall() {
        let file = written("2/3/30:P10,8", (-5, 1));
        let expected = "#MCell 4.20\n#GOLLY 2/3/30:P10,8\n#BOARD 10x2\n#L 2$A$.aA\n#BOARD 0x0\n";
        assert_eq!(file.text, expected);
        assert!(file.warnings.is_empty());
    }
}
