//! The pieces that a scene is built from. The files are part of the program, so a part that makes
//! no sense is a bug, and panics.

use serde::Deserialize;

use super::{Lettering, cells_after};
use crate::catalog::by_id;
use crate::formats;
use crate::job_control::JobControl;
use crate::life::{Cell, Cells, Orientation, Rect, Rule, Topology, soup};

/// One piece and its copies. It has exactly one of `stamp`, `cells` and `soup`.
#[derive(Debug, Default, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub(super) struct Part {
    /// A palette id.
    stamp: Option<String>,
    /// An RLE body, in the states of the scene's rule.
    #[serde(rename = "cells")]
    body: Option<String>,
    soup: Option<Soup>,
    /// The top-left corner of the piece's box.
    at: Cell,
    /// The generations that a stamp is run before it is oriented.
    phase: u64,
    /// An index into [`Orientation::all`].
    orientation: usize,
    /// Paints the whole piece in this state.
    state: Option<u8>,
    /// The piece is copied to each pixel of this text.
    text: Option<String>,
    /// From one pixel of the text to the next, in cells across and down.
    pitch: Cell,
    /// Each `[count, dx, dy]` makes a row of all the copies so far.
    repeat: Vec<[i64; 3]>,
}

#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
struct Soup {
    /// `[width, height]`.
    size: [i64; 2],
    percent: u8,
    seed: u64,
}

impl Part {
    /// The cells of every copy, with their states. A `message` takes the place of its own text.
    pub(super) fn cells(&self, rule: &Rule, message: Option<&Lettering>) -> Vec<(Cell, u8)> {
        let piece = self.piece(rule).to_state_vec();
        let mut cells = Vec::new();
        for (dx, dy) in self.offsets(message) {
            for &((x, y), state) in &piece {
                cells.push(((x + dx, y + dy), self.state.unwrap_or(state)));
            }
        }
        cells
    }

    /// The first copy, in its place.
    fn piece(&self, rule: &Rule) -> Cells {
        let shape = match (&self.stamp, &self.body, &self.soup) {
            (Some(id), None, None) => stamp_in_phase(id, self.phase),
            (None, Some(body), None) => read_body(body, rule),
            (None, None, Some(seeded)) => {
                let [width, height] = seeded.size;
                let area = Rect::sized(self.at, width, height);
                return soup(area, seeded.percent, seeded.seed);
            }
            _ => panic!("a part needs one of stamp, cells and soup: {self:?}"),
        };
        let orientation = Orientation::all().nth(self.orientation);
        let oriented = shape.oriented(orientation.expect("there are eight orientations"));
        let placed = oriented.placed_at(self.at);
        placed.expect("a part has cells, and is near the origin")
    }

    /// How far each copy is from the first.
    fn offsets(&self, message: Option<&Lettering>) -> Vec<Cell> {
        let mut offsets = match (&self.text, message) {
            (None, _) => vec![(0, 0)],
            (Some(_), Some(message)) => message.spaced(self.pitch),
            (Some(text), None) => Lettering::of(text).spaced(self.pitch),
        };
        for &[count, dx, dy] in &self.repeat {
            for (x, y) in std::mem::take(&mut offsets) {
                offsets.extend((0..count).map(|copy| (x + copy * dx, y + copy * dy)));
            }
        }
        offsets
    }
}

fn stamp_in_phase(id: &str, phase: u64) -> Cells {
    let entry = by_id(id).expect("a scene's stamps are in the palette");
    cells_after(entry.pattern(), phase, &JobControl::default())
        .expect("a few generations are far from every limit")
}

fn read_body(body: &str, rule: &Rule) -> Cells {
    // The rule says which states there are. Its edges would cut the piece before it is placed.
    let endless_rule = rule.on(Topology::ENDLESS);
    let file = format!("x = 0, y = 0, rule = {endless_rule}\n{body}");
    let loaded = formats::read(file.as_bytes(), &JobControl::default());
    loaded.expect("a scene's cells are valid").pattern.cells
}
