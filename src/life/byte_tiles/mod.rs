//! The engine for Larger than Life and for rule tables: square tiles with a byte for each cell.
//!
//! A *round* advances one generation. Each tile keeps two generations, and a round writes the new
//! one over the older. If nothing within range of a cell differs from two generations ago, the cell
//! will again become what it became then, which is the very byte that is about to be overwritten.
//! So each tile notes the rectangle in which a round *changed* those bytes, and the next round
//! computes only that rectangle grown by the range:
//!
//! ```text
//! +-----------------------+
//! | window: what is read  |
//! |   +---------------+   |
//! |   | awake         |   |
//! |   |   +-------+   |   |
//! |   |   |changed|   |   |
//! ```
//!
//! Empty space, still lifes and oscillators of period 2 therefore cost nothing, and a lone
//! spaceship costs about its own area. Generations two apart have the same parity, so this holds
//! under a strobing rule too.
//!
//! | Module | Job |
//! | --- | --- |
//! | `layout` | Where the tiles are, and what each sees round it, over any edge |
//! | `grid`, `convert` | The tiles' cells, and which of them are awake |
//! | `round`, `sharing` | A generation, on one thread or several |
//! | `motion` | Skipping the periods of a spaceship or an oscillator |
//! | `stepper`, `window`, `larger` | New cells from old, for one rectangle |

mod convert;
mod grid;
mod larger;
mod layout;
mod motion;
mod round;
mod sharing;
mod stepper;
#[cfg(test)]
mod tests;
mod window;

use std::sync::Mutex;

use num_bigint::BigUint;
use num_traits::ToPrimitive as _;

use self::grid::Grid;
use self::layout::Layout;
use self::motion::MotionFinder;
use self::round::Job;
use self::sharing::Workers;
use self::stepper::Stepper;
use super::engine::TileEngine;
use super::team::Helpers;
use super::tiles::{CycleFinder, OutOfTiles, RunOutcome};
use super::{Cells, Options, Rule};

/// The buffers of the helper threads may take one part in this many of the memory cap. At the
/// longest ranges they are tens of megabytes each, so a low cap means fewer threads.
const HELPER_MEMORY_DIVISOR: usize = 8;

/// A pattern as tiles of bytes, of which only the parts that are changing are stepped.
struct ByteTiles {
    stepper: Stepper,
    grid: Grid,
    /// One for each awake tile while a round is under way, and empty between rounds.
    jobs: Vec<Mutex<Job>>,
    workers: Workers,
    /// Whether the cells are at an odd generation.
    odd: bool,
    /// Whether the tiles' older generation is real, which it is once a round has ended.
    has_history: bool,
    /// For a finite board.
    cycle: CycleFinder,
    /// For the endless plane.
    motion_finder: MotionFinder,
}

/// An engine for `cells`, which must lie on the rule's board and are at an odd generation if `odd`.
/// It fails if they don't fit in the memory cap, or once `should_stop` says so.
///
/// # Panics
///
/// If `rule` is neither Larger than Life nor a table.
pub fn new_byte_tiles(
    cells: &Cells,
    rule: &Rule,
    odd: bool,
    options: &Options,
    should_stop: &dyn Fn() -> bool,
) -> Result<Box<dyn TileEngine>, OutOfTiles> {
    let stepper = Stepper::new(rule, options, should_stop)?;
    let scratch_bytes = stepper.scratch_bytes();
    let affordable_helpers = options.memory / HELPER_MEMORY_DIVISOR / scratch_bytes;
    let max_threads = options.threads.clamp(1, affordable_helpers + 1);
    let fixed_bytes = stepper.heap_bytes() + max_threads * scratch_bytes;
    let tile_memory = options.memory.checked_sub(fixed_bytes).ok_or(OutOfTiles)?;

    let layout = Layout::new(rule.topology, stepper.tile_side(), rule.range());
    let mut grid = Grid::new(layout, rule.state_count(), tile_memory);
    grid.load(cells, should_stop)?;
    Ok(Box::new(ByteTiles {
        stepper,
        grid,
        jobs: Vec::new(),
        workers: Workers::new(max_threads),
        odd,
        has_history: false,
        cycle: CycleFinder::default(),
        motion_finder: MotionFinder::default(),
    }))
}

impl ByteTiles {
    /// An even number of generations after which the cells are known to be the same again.
    fn period(&self) -> Option<u64> {
        if self.grid.is_asleep() {
            return Some(2);
        }
        self.cycle.period()
    }

    /// Whether the cells are known to come again, perhaps in another place.
    fn is_repeating(&self) -> bool {
        self.period().is_some() || self.motion_finder.motion.is_some()
    }
}

impl TileEngine for ByteTiles {
    /// It may stop in the middle of a long round, perhaps having advanced nothing. The next call
    /// carries on from there.
    fn run(
        &mut self,
        generations: &BigUint,
        helpers: Option<&Helpers>,
        should_stop: &dyn Fn() -> bool,
    ) -> RunOutcome {
        let was_repeating = self.is_repeating();
        let skipped = match self.period() {
            Some(period) => generations - generations % period,
            None => self.skip_motion(generations).unwrap_or_default(),
        };
        let wanted = (generations - &skipped).to_u64().unwrap_or(u64::MAX);

        let mut done = 0u64;
        let mut result = Ok(());
        while done < wanted && !self.grid.is_near_limit {
            result = self.begin_round();
            if result.is_err() || !self.complete_round(helpers, should_stop) {
                break;
            }
            done += 1;
            let has_found_period = !was_repeating && self.is_repeating();
            if has_found_period || should_stop() {
                break;
            }
        }
        RunOutcome {
            generations: skipped + done,
            result,
        }
    }

    fn round(&mut self, stride: u32, helpers: Option<&Helpers>) -> Result<(), OutOfTiles> {
        debug_assert_eq!(stride, self.longest_stride());
        self.begin_round()?;
        self.complete_round(helpers, &|| false);
        Ok(())
    }

    fn longest_stride(&self) -> u32 {
        1
    }

    fn is_near_limit(&self) -> bool {
        self.grid.is_near_limit
    }

    fn area(&self) -> usize {
        self.grid.area()
    }

    fn density(&self) -> f64 {
        self.grid.density()
    }

    fn cells(&self) -> Cells {
        self.grid.cells()
    }
}
