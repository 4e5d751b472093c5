//! A decision diagram as one flat array, which is walked several cells at a time.
//!
//! A walk's time goes on loads that each wait for the one before. So neighbouring levels are merged
//! into *stages*. The states of a stage's cells, taken as the digits of a number, make one code,
//! and a node has an entry for every code. That entry is where the next stage's node starts in the
//! array or, in the last stage, the next state. WireWorld takes three loads and not nine, and a
//! rule with at most 256 neighbourhoods becomes a plain look-up table.
//!
//! A code always fits a byte. Eight cells' states therefore sit side by side in a `u64`, and one
//! multiplication extends all eight codes with no carry between them. The eight walks don't depend
//! on each other, so the processor overlaps their loads.

use super::diagram::Diagram;

/// How many cells are stepped together: the bytes of a `u64`.
pub const LANES: usize = 8;
/// How many values a byte has.
const MAX_CODES: usize = 256;
/// Levels are merged only while the array has at most this many entries. It then fits a core's
/// second-level cache, and takes under a millisecond to fill.
const MAX_MERGED_ENTRIES: usize = 1 << 17;

/// See the module's description.
#[derive(Clone)]
pub struct Stages {
    state_count: u64,
    /// See [`Diagram::cells`].
    cells: &'static [usize],
    /// The last stage may have fewer.
    cells_per_stage: usize,
    root: u32,
    entries: Vec<u32>,
}

/// Where one stage's nodes are in the array.
#[derive(Clone, Copy)]
struct Span {
    start: usize,
    entries_per_node: usize,
}

impl Span {
    fn start_of(self, node: usize) -> u32 {
        (self.start + node * self.entries_per_node) as u32
    }
}

impl Stages {
    pub fn new(diagram: &Diagram) -> Self {
        let state_count = diagram.state_count;
        let cells_per_stage = best_cells_per_stage(diagram);
        let spans = spans(diagram, cells_per_stage);
        let mut entries: Vec<u32> = Vec::new();
        for (stage, levels) in diagram.levels.chunks(cells_per_stage).enumerate() {
            let mut reached = levels[0].clone();
            for level in &levels[1..] {
                let mut below = Vec::with_capacity(reached.len() * state_count);
                for node in reached {
                    below.extend_from_slice(&level[node as usize * state_count..][..state_count]);
                }
                reached = below;
            }
            match spans.get(stage + 1) {
                Some(next) => {
                    entries.extend(reached.iter().map(|&node| next.start_of(node as usize)))
                }
                None => entries.append(&mut reached),
            }
        }
        Self {
            state_count: state_count as u64,
            cells: diagram.cells,
            cells_per_stage,
            root: spans[0].start_of(diagram.root()),
            entries,
        }
    }

    #[inline(always)]
    pub fn next_state(&self, cells: &[u8; 9]) -> u8 {
        let mut entry = self.root;
        for stage in self.cells.chunks(self.cells_per_stage) {
            let mut code = 0_u64;
            for &cell in stage {
                code = code * self.state_count + u64::from(cells[cell]);
            }
            entry = self.entries[entry as usize + code as usize];
        }
        entry as u8
    }

    /// Steps eight neighbourhoods. Each word holds one cell of them all, the first in its low byte.
    #[inline(always)]
    pub fn next_states(&self, words: &[u64; 9]) -> [u8; LANES] {
        let entries = self.entries.as_slice();
        let mut walks = [self.root as usize; LANES];
        for stage in self.cells.chunks(self.cells_per_stage) {
            let mut codes = 0_u64;
            for &cell in stage {
                codes = codes * self.state_count + words[cell];
            }
            for (walk, code) in walks.iter_mut().zip(codes.to_le_bytes()) {
                *walk = entries[*walk + usize::from(code)] as usize;
            }
        }
        std::array::from_fn(|lane| walks[lane] as u8)
    }
}

/// The size of stage that gives the fewest stages within the limits, and then the smallest array.
fn best_cells_per_stage(diagram: &Diagram) -> usize {
    let cell_count = diagram.cells.len();
    let most = MAX_CODES.ilog(diagram.state_count) as usize;
    (2..=most)
        .filter(|&size| entry_count(diagram, size) <= MAX_MERGED_ENTRIES)
        .min_by_key(|&size| (cell_count.div_ceil(size), entry_count(diagram, size)))
        .unwrap_or(1)
}

fn spans(diagram: &Diagram, cells_per_stage: usize) -> Vec<Span> {
    let mut spans = Vec::new();
    let mut start = 0;
    for (stage, cells) in diagram.cells.chunks(cells_per_stage).enumerate() {
        let entries_per_node = diagram.state_count.pow(cells.len() as u32);
        spans.push(Span {
            start,
            entries_per_node,
        });
        start += diagram.node_count(stage * cells_per_stage) * entries_per_node;
    }
    spans
}

fn entry_count(diagram: &Diagram, cells_per_stage: usize) -> usize {
    let spans = spans(diagram, cells_per_stage);
    let stages = spans.iter().enumerate();
    stages
        .map(|(stage, span)| diagram.node_count(stage * cells_per_stage) * span.entries_per_node)
        .sum()
}
