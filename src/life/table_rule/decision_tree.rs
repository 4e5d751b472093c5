//! What the engines call to step cells under a rule table.

use super::TableError;
use super::compile::compile;
use super::diagram::Diagram;
use super::matcher::Matcher;
use super::neighbourhood::MIDDLE;
use super::stages::{LANES, Stages};
use super::table::Table;
use crate::job_control::JobControl;

/// The work that compiling may take for each transition that would otherwise be searched: the
/// longer the search, the more a diagram is worth.
const WORK_PER_TRANSITION: u64 = 1000;
/// Any table may take this much, which is some tens of milliseconds. All but one of those that come
/// with Golly need less.
const MIN_WORK: u64 = 4_000_000;
/// No table may take more than this, which is under a second and a few hundred megabytes.
const MAX_WORK: u64 = 40_000_000;
/// The most transitions that are searched for each cell. Their masks take up to 75 MB.
const MAX_SEARCHED_TRANSITIONS: u64 = 1 << 18;

/// Eight cells of a row, and the neighbour at each end.
const WINDOW: usize = LANES + 2;

/// Gives a cell's next state under a rule table. An empty cell with empty neighbours stays empty.
///
/// Every state that is passed in must be one of the rule's.
#[derive(Clone)]
pub struct DecisionTree {
    form: Form,
    /// False only if an empty cell stays empty whatever its neighbours are.
    has_births: bool,
    fingerprint: u128,
}

#[derive(Clone)]
enum Form {
    Stages(Stages),
    /// For a table whose diagram would be too large.
    Search(Matcher),
}

impl DecisionTree {
    pub(super) fn of_diagram(diagram: &Diagram) -> Self {
        Self {
            form: Form::Stages(Stages::new(diagram)),
            has_births: diagram.has_births(),
            fingerprint: diagram.fingerprint(),
        }
    }

    pub(super) fn of_table(table: &Table, control: &JobControl) -> Result<Self, TableError> {
        let length = Matcher::length_for(table);
        let max_work = (length * WORK_PER_TRANSITION).clamp(MIN_WORK, MAX_WORK);
        match compile(table, max_work as usize, control) {
            Ok(diagram) => Ok(Self::of_diagram(&diagram)),
            Err(TableError::TooComplex) if length <= MAX_SEARCHED_TRANSITIONS => {
                Ok(Self::searching(table))
            }
            Err(error) => Err(error),
        }
    }

    pub(super) fn searching(table: &Table) -> Self {
        let matcher = Matcher::new(table);
        Self {
            has_births: true,
            fingerprint: matcher.fingerprint(),
            form: Form::Search(matcher),
        }
    }

    /// Equal for trees that behave alike. Tables that are searched must also be in the same order.
    pub(super) fn fingerprint(&self) -> u128 {
        self.fingerprint
    }

    /// The next state of the middle of a 3x3 square, which is given in reading order.
    #[inline(always)]
    pub fn next_state(&self, cells: &[u8; 9]) -> u8 {
        match &self.form {
            Form::Stages(stages) => stages.next_state(cells),
            Form::Search(matcher) => matcher.next_state(cells),
        }
    }

    /// Steps all of `row` but its two ends. The three inputs are `out.len() + 2` long.
    ///
    /// Cells are stepped eight at a time, so a multiple of eight wastes least.
    #[inline(always)]
    pub fn step_row(&self, above: &[u8], row: &[u8], below: &[u8], out: &mut [u8]) {
        let width = out.len();
        if width < LANES {
            self.step_short_row(above, row, below, out);
            return;
        }
        for group in 0..width.div_ceil(LANES) {
            // The last group overlaps the one before, so as to end with the row.
            let x = (group * LANES).min(width - LANES);
            let states = self.step_window(
                &above[x..x + WINDOW],
                &row[x..x + WINDOW],
                &below[x..x + WINDOW],
            );
            out[x..x + LANES].copy_from_slice(&states);
        }
    }

    // Inlined, the lengths are constants for a HashLife leaf, and the copies are single moves.
    #[inline(always)]
    fn step_short_row(&self, above: &[u8], row: &[u8], below: &[u8], out: &mut [u8]) {
        let width = out.len();
        let shifted = |cells: &[u8]| {
            let mut bytes = [0; size_of::<u128>()];
            bytes[..width + 2].copy_from_slice(&cells[..width + 2]);
            let window = u128::from_le_bytes(bytes);
            [window as u64, (window >> 8) as u64, (window >> 16) as u64]
        };
        let words = bytemuck::must_cast([shifted(above), shifted(row), shifted(below)]);
        let states = self.step_words(words);
        out.copy_from_slice(&states[..width]);
    }

    /// Steps eight cells. Each input is [`WINDOW`] long.
    #[inline(always)]
    fn step_window(&self, above: &[u8], row: &[u8], below: &[u8]) -> [u8; LANES] {
        let words = [
            word_at(above, 0),
            word_at(above, 1),
            word_at(above, 2),
            word_at(row, 0),
            word_at(row, 1),
            word_at(row, 2),
            word_at(below, 0),
            word_at(below, 1),
            word_at(below, 2),
        ];
        self.step_words(words)
    }

    /// Steps eight neighbourhoods. Each word holds one cell of them all, the first in its low byte.
    #[inline(always)]
    fn step_words(&self, words: [u64; 9]) -> [u8; LANES] {
        let occupied = if self.has_births {
            // The left and right words of a row cover its whole window.
            words[0] | words[2] | words[3] | words[5] | words[6] | words[8]
        } else {
            words[MIDDLE]
        };
        if occupied == 0 {
            return [0; LANES];
        }
        match &self.form {
            Form::Stages(stages) => stages.next_states(&words),
            Form::Search(matcher) => matcher.next_states(words),
        }
    }
}

/// The eight cells from `start` on, the first in the low byte.
#[inline(always)]
fn word_at(cells: &[u8], start: usize) -> u64 {
    let mut bytes = [0; LANES];
    bytes.copy_from_slice(&cells[start..start + LANES]);
    u64::from_le_bytes(bytes)
}
