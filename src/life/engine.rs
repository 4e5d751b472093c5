//! What a [`Universe`](super::Universe) asks of an engine, whatever its rule.
//!
//! There are two kinds of engine, and each family of rules brings its own of either. A universe
//! calls one for whole rounds and steps, so the dynamic call costs nothing that can be measured.

use num_bigint::BigUint;
use rayon::ThreadPool;

use super::Cells;
use super::hashlife::{AllocError, StepError};
use super::tiles::{OutOfTiles, RunOutcome};

/// An engine that cuts the board into tiles, and computes every cell of those that are changing.
///
/// It advances in *rounds*, each of which takes all the tiles forward by the same number of
/// generations, its *stride*. The cells can be read between any two rounds.
pub trait TileEngine: Send + Sync {
    /// Advances by up to `generations`. It returns early if `should_stop` after some round, near
    /// the end of the plane, and on finding a period, which the next call then uses.
    fn run(
        &mut self,
        generations: &BigUint,
        helpers: Option<&ThreadPool>,
        should_stop: &dyn Fn() -> bool,
    ) -> RunOutcome;

    /// Advances by `stride` generations, which is at most [`Self::longest_stride`]. The work is
    /// shared with any `helpers`.
    fn round(&mut self, stride: u32, helpers: Option<&ThreadPool>) -> Result<(), OutOfTiles>;

    /// The most generations that one round can advance.
    fn longest_stride(&self) -> u32;

    /// Whether cells are so near the end of the plane that another round might carry them over it.
    fn is_near_limit(&self) -> bool;

    /// Whether the next round has enough work to share between threads.
    fn is_worth_sharing(&self) -> bool;

    /// How many cells the tiles cover, whether awake or asleep.
    fn area(&self) -> usize;

    /// The share of the tiles' cells that are alive.
    fn density(&self) -> f64;

    fn cells(&self) -> Cells;
}

/// An engine that stores equal squares once, and remembers their futures.
///
/// Every change is all or nothing: after an error, the pattern is as it was before.
pub trait HashEngine: Send + Sync {
    /// Replaces the pattern, keeping all that is known about squares if there is room for it.
    fn load(&mut self, cells: &Cells) -> Result<(), AllocError>;

    fn cells(&self) -> Cells;

    /// Whether fewer than `limit` squares of 32x32 cells are occupied, repeats included. Counting
    /// stops at the limit, so this is quick however large the pattern is.
    fn has_fewer_leaves_than(&self, limit: u64) -> bool;

    /// The memory that counts against the engine's cap.
    fn bytes(&self) -> usize;

    /// Frees the nodes that the pattern doesn't need. With `keep_results`, what is known about the
    /// future of its squares is kept too.
    fn collect(&mut self, keep_results: bool) -> Result<(), AllocError>;

    /// Advances 2^`exponent` generations on the endless plane, from an odd generation if `odd`.
    fn step(
        &mut self,
        exponent: u32,
        odd: bool,
        should_stop: &dyn Fn() -> bool,
    ) -> Result<(), StepError>;

    /// Advances one generation on a board with edges, from an odd generation if `odd`.
    fn step_bounded(&mut self, odd: bool, should_stop: &dyn Fn() -> bool) -> Result<(), StepError>;
}
