//! The one interface to both engines: a pattern that can be advanced, by whichever is faster.

mod halt;
mod job;
mod machine;
mod options;
mod replay;
mod selector;
mod step_size;
mod stepping;
mod switching;

use std::time::{Duration, Instant};

use num_bigint::BigUint;

pub use self::halt::Halt;
use self::job::Job;
pub use self::options::{EngineChoice, Options};
use self::selector::EngineSelector;
use self::step_size::StepSizer;
use super::engine::{HashEngine, TileEngine};
use super::team::Helpers;
use super::{Cells, Pattern, Rule, RuleKind};
use crate::job_control::JobControl;

/// HashLife's first step is 2 to this power in generations, which is one full step of its smallest
/// node. Small steps go first, while the pattern is small and HashLife knows little.
const FIRST_EXPONENT: u32 = 4;
/// Between calls to [`Universe::advance`], HashLife's garbage is collected once it holds this many
/// bytes, so that a long game stays small.
const FIRST_COLLECTION_BYTES: usize = 64 << 20;

/// The engine that is running. Only one exists at a time.
enum Engine {
    Tiles(Box<dyn TileEngine>),
    HashLife(Box<dyn HashEngine>),
}

/// A pattern that is being run under its rule: its cells, its generation, and an engine to advance
/// them.
///
/// Make one with [`new`](Self::new), call [`advance`](Self::advance) as often as needed, and read
/// [`cells`](Self::cells) and [`generation`](Self::generation) in between. After an edit,
/// [`load`](Self::load) is better than a new universe, because it keeps the threads and what
/// HashLife has learnt.
///
/// No engine starts until the first advance. With [`EngineChoice::Auto`] on the endless plane, the
/// universe then times its work, and moves the cells between the tiles and HashLife when the other
/// looks faster. Which engine runs depends on timing, but the cells never do. Larger than Life has
/// only tiles, whatever the options say.
///
/// Cells in states that the rule doesn't have are dropped when a pattern is taken in.
pub struct Universe {
    options: Options,
    rule: Rule,
    generation: BigUint,
    /// The cells at this generation, if they were loaded or have been asked for. At least one of
    /// this and `engine` holds the cells.
    snapshot: Option<Cells>,
    engine: Option<Engine>,
    selector: EngineSelector,
    /// Threads that help either engine.
    helpers: Option<Helpers>,
    /// HashLife's steps are at most 2 to this power in generations.
    max_exponent: u32,
    step_sizer: StepSizer,
    /// The bytes that HashLife may hold between calls without being collected.
    collection_threshold: usize,
    /// When HashLife was last found to be over that threshold.
    last_over_threshold: Instant,
}

impl Universe {
    pub fn new(pattern: &Pattern, options: Options) -> Self {
        Self {
            options,
            rule: pattern.rule.clone(),
            generation: pattern.generation.clone(),
            snapshot: Some(cells_in_valid_states(pattern)),
            engine: None,
            selector: EngineSelector::default(),
            helpers: Helpers::among(options.threads),
            max_exponent: FIRST_EXPONENT,
            step_sizer: StepSizer::default(),
            collection_threshold: FIRST_COLLECTION_BYTES,
            last_over_threshold: Instant::now(),
        }
    }

    /// Replaces the pattern, unless `pattern` is what the universe holds already. HashLife keeps
    /// what it has learnt as long as the rule stays the same.
    pub fn load(&mut self, pattern: &Pattern) {
        if pattern.rule != self.rule {
            let helpers = self.helpers.take();
            *self = Self::new(pattern, self.options);
            self.helpers = helpers;
            return;
        }
        if self.already_holds(pattern) {
            return;
        }
        self.generation = pattern.generation.clone();
        let cells = cells_in_valid_states(pattern);
        self.snapshot = Some(cells.clone());
        self.max_exponent = FIRST_EXPONENT;
        self.step_sizer = StepSizer::default();
        self.selector = EngineSelector::default();

        // Only HashLife on the endless plane is worth keeping. Any other engine is started afresh.
        if let Some(Engine::HashLife(hashlife)) = &mut self.engine
            && pattern.rule.topology.is_endless()
            && hashlife.load(&cells).is_ok()
        {
            return;
        }
        self.engine = None;
    }

    /// Whether `pattern` has this generation and the very cells of the snapshot.
    fn already_holds(&self, pattern: &Pattern) -> bool {
        let Some(snapshot) = &self.snapshot else {
            return false;
        };
        pattern.generation == self.generation && snapshot.is_same(&pattern.cells)
    }

    pub fn generation(&self) -> &BigUint {
        &self.generation
    }

    /// The cells at the current generation. They are copied out of the engine once, and asking
    /// again costs nothing until the universe advances.
    pub fn cells(&mut self) -> Cells {
        if let Some(snapshot) = &self.snapshot {
            return snapshot.clone();
        }
        let cells = match &self.engine {
            Some(Engine::Tiles(tiles)) => tiles.cells(),
            Some(Engine::HashLife(hashlife)) => hashlife.cells(),
            None => Cells::default(),
        };
        self.snapshot = Some(cells.clone());
        cells
    }

    /// Advances by `generations`. Given a `pace`, it returns after about that long even if it isn't
    /// done, having advanced at least one generation.
    pub fn advance(
        &mut self,
        generations: &BigUint,
        control: &JobControl,
        pace: Option<Duration>,
    ) -> Result<(), Halt> {
        let mut job = Job::new(generations, control, pace);
        self.collect_if_over_threshold();
        while !job.is_finished() {
            if control.is_cancelled() {
                return Err(Halt::Cancelled);
            }
            match &self.engine {
                None => self.start_engine(&job)?,
                Some(Engine::Tiles(_)) => self.run_tiles(&mut job)?,
                Some(Engine::HashLife(_)) => self.run_hashlife(&mut job)?,
            }
            let has_advanced = job.generations_left != *generations;
            if job.is_past_deadline() && has_advanced {
                break;
            }
            if self.is_automatic() && !job.is_finished() && self.selector.seconds_left() <= 0.0 {
                self.end_interval(&job);
            }
        }
        Ok(())
    }

    /// Whether the rule can run on HashLife, which needs a cell to see only its nearest neighbours.
    fn has_hashlife(&self) -> bool {
        !matches!(self.rule.kind, RuleKind::Larger(_))
    }

    /// The options' choice of engine, as far as the rule allows one.
    fn engine_choice(&self) -> EngineChoice {
        if self.has_hashlife() {
            self.options.engine
        } else {
            EngineChoice::Tiles
        }
    }

    /// Whether the selector chooses the engine. A board with edges gives it nothing to choose,
    /// since HashLife steps one only a generation at a time.
    fn is_automatic(&self) -> bool {
        self.engine_choice() == EngineChoice::Auto && self.rule.topology.is_endless()
    }

    fn out_of_memory(&self) -> Halt {
        Halt::OutOfMemory {
            megabytes: self.options.memory >> 20,
        }
    }

    /// Lets tests change engine in mid-run or, if `engine` is the present choice, force a
    /// collection.
    #[cfg(feature = "internals")]
    pub fn disturb(&mut self, engine: EngineChoice, keep_results: bool) {
        if engine != self.options.engine {
            self.snapshot = Some(self.cells());
            self.engine = None;
            self.options.engine = engine;
            self.selector = EngineSelector::default();
        } else if let Some(Engine::HashLife(hashlife)) = &mut self.engine {
            hashlife
                .collect(keep_results)
                .expect("the tests leave room for a collection");
        }
    }
}

/// The pattern's cells, less any in a state that its rule doesn't have.
fn cells_in_valid_states(pattern: &Pattern) -> Cells {
    let cells = &pattern.cells;
    let state_count = pattern.rule.state_count();
    let is_valid = |state: u8| u16::from(state) < state_count;
    if !cells.has_states() || is_valid(cells.max_state()) {
        return cells.clone();
    }
    cells.map_states(|state| if is_valid(state) { state } else { 0 })
}
