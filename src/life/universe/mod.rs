//! The one face of the engines: a pattern that can be advanced, by whichever engine is faster.

mod options;
mod selector;
mod switching;

use std::sync::Arc;
use std::time::{Duration, Instant};

use num_bigint::BigUint;
use num_traits::{ToPrimitive as _, Zero as _};
use rayon::{ThreadPool, ThreadPoolBuilder};

pub use self::options::{EngineChoice, Halt, Options};
use self::selector::EngineSelector;
use super::hashlife::{Failure, HashLife};
use super::{Cells, Kernel, Pattern, Tiles};
use crate::job_control::JobControl;

/// HashLife's first step is 2 to this power, which is one full step of its smallest node.
const FIRST_EXPONENT: u32 = 4;
/// Between calls HashLife is collected once it holds this much, so that a long game stays small.
const FIRST_COLLECTION: usize = 64 << 20;

enum Engine {
    Tiles(Box<Tiles>),
    HashLife(Box<HashLife>),
}

/// One call to [`Universe::advance`].
struct Job<'a> {
    left: BigUint,
    total: f64,
    control: &'a JobControl,
    deadline: Option<Instant>,
    /// How long a single step may take, if someone is waiting for pictures.
    pace: Option<Duration>,
}

impl Job<'_> {
    fn generations_left(&self) -> f64 {
        self.left.to_f64().unwrap_or(f64::MAX)
    }

    fn is_due(&self, now: Instant) -> bool {
        self.deadline.is_some_and(|deadline| now >= deadline)
    }
}

pub struct Universe {
    options: Options,
    kernel: Arc<Kernel>,
    generation: BigUint,
    /// At least one of these two holds the cells.
    snapshot: Option<Cells>,
    engine: Option<Engine>,
    selector: EngineSelector,
    pool: Option<ThreadPool>,
    /// HashLife's steps are at most 2 to this power.
    exponent_cap: u32,
    collect_at: usize,
    last_collection: Instant,
}

impl Universe {
    pub fn new(pattern: &Pattern, options: Options) -> Self {
        Self {
            options,
            kernel: Arc::new(Kernel::with_simd(pattern.rule, options.simd)),
            generation: pattern.generation.clone(),
            snapshot: Some(pattern.cells.clone()),
            engine: None,
            selector: EngineSelector::default(),
            pool: None,
            exponent_cap: FIRST_EXPONENT,
            collect_at: FIRST_COLLECTION,
            last_collection: Instant::now(),
        }
    }

    /// Takes up `pattern`, unless it is what the universe holds already. HashLife keeps what it has
    /// learnt as long as the rule stays the same.
    pub fn load(&mut self, pattern: &Pattern) {
        if pattern.rule != self.kernel.rule {
            *self = Self {
                pool: self.pool.take(),
                ..Self::new(pattern, self.options)
            };
        } else if pattern.generation != self.generation
            || !self
                .snapshot
                .as_ref()
                .is_some_and(|cells| cells.is_same(&pattern.cells))
        {
            self.generation = pattern.generation.clone();
            self.snapshot = Some(pattern.cells.clone());
            self.exponent_cap = FIRST_EXPONENT;
            self.selector = EngineSelector::default();
            let is_kept = match &mut self.engine {
                Some(Engine::HashLife(engine)) => {
                    pattern.rule.topology.is_endless() && engine.load(&pattern.cells).is_ok()
                }
                _ => false,
            };
            if !is_kept {
                self.engine = None;
            }
        }
    }

    pub fn generation(&self) -> &BigUint {
        &self.generation
    }

    pub fn cells(&mut self) -> Cells {
        let export = || match &self.engine {
            Some(Engine::Tiles(tiles)) => tiles.cells(),
            Some(Engine::HashLife(engine)) => engine.cells(),
            None => Cells::default(),
        };
        self.snapshot.get_or_insert_with(export).clone()
    }

    /// Advances by `generations`. Given a `pace`, it returns after about that long, having advanced at
    /// least one generation.
    pub fn advance(
        &mut self,
        generations: &BigUint,
        control: &JobControl,
        pace: Option<Duration>,
    ) -> Result<(), Halt> {
        let deadline = pace.map(|pace| Instant::now() + pace);
        let total = generations.to_f64().unwrap_or(f64::MAX);
        let mut job = Job {
            left: generations.clone(),
            total,
            control,
            deadline,
            pace,
        };
        self.collect_if_bloated()?;
        while !job.left.is_zero() {
            if control.is_cancelled() {
                return Err(Halt::Cancelled);
            }
            match &self.engine {
                None => self.start_engine(&job)?,
                Some(Engine::Tiles(_)) => self.run_tiles(&mut job)?,
                Some(Engine::HashLife(_)) => self.run_hashlife(&mut job)?,
            }
            if job.is_due(Instant::now()) && job.left != *generations {
                break;
            }
            if self.is_automatic() && !job.left.is_zero() && self.selector.time_left() <= 0.0 {
                self.review(&job);
            }
        }
        Ok(())
    }

    fn is_automatic(&self) -> bool {
        self.options.engine == EngineChoice::Auto && self.kernel.rule.topology.is_endless()
    }

    fn out_of_memory(&self) -> Halt {
        Halt::OutOfMemory {
            megabytes: self.options.memory >> 20,
        }
    }

    fn advanced(&mut self, job: &mut Job, generations: &BigUint, since: Instant) {
        if !generations.is_zero() {
            self.snapshot = None;
        }
        self.generation += generations;
        job.left -= generations;
        job.control
            .set_fraction(1.0 - job.generations_left() / job.total);
        self.selector.record(
            since.elapsed().as_secs_f64(),
            generations.to_f64().unwrap_or(f64::MAX),
        );
    }

    fn run_tiles(&mut self, job: &mut Job) -> Result<(), Halt> {
        let began = Instant::now();
        let slice = if self.is_automatic() {
            self.selector.time_left().clamp(0.0, 0.05)
        } else {
            0.05
        };
        let until = job
            .deadline
            .into_iter()
            .fold(began + Duration::from_secs_f64(slice), Instant::min);
        let Some(Engine::Tiles(tiles)) = &mut self.engine else {
            return Ok(());
        };
        if tiles.is_near_limit() {
            // Only HashLife can take a step back from the end of the plane.
            return self.switch_to_hashlife();
        }
        let shares = self.options.threads > 1 && tiles.is_worth_sharing();
        if shares && self.pool.is_none() {
            self.pool = ThreadPoolBuilder::new()
                .num_threads(self.options.threads - 1)
                .build()
                .ok();
        }
        let should_stop = || job.control.is_cancelled() || Instant::now() >= until;
        let (done, outcome) = tiles.run(&job.left, self.pool.as_ref(), &should_stop);
        self.advanced(job, &done, began);
        match outcome {
            Ok(()) => Ok(()),
            Err(_) if self.is_automatic() => {
                self.selector.engine_changed();
                self.switch_to_hashlife()
            }
            Err(_) => Err(self.out_of_memory()),
        }
    }

    /// Takes one step. Small steps go first, while the pattern is small and HashLife knows little.
    fn run_hashlife(&mut self, job: &mut Job) -> Result<(), Halt> {
        let began = Instant::now();
        let rule = self.kernel.rule;
        let odd = rule.strobes() && self.generation.bit(0);
        // A strobing rule is only the same rule again every second generation.
        let paired = if rule.strobes() {
            &job.left >> 1u8 << 1u8
        } else {
            job.left.clone()
        };
        let exponent = match paired.trailing_zeros() {
            Some(zeros) if !odd && rule.topology.is_endless() => {
                (zeros as u32).min(self.exponent_cap)
            }
            _ => 0,
        };
        let allowed = self.selector.time_for_step(f64::from(exponent).exp2());
        let trial_end = allowed.map(|seconds| began + Duration::from_secs_f64(seconds));
        let overdue = job
            .pace
            .filter(|_| exponent > 0)
            .map(|pace| began + pace * 8);
        let give_up = trial_end.into_iter().chain(overdue).min();
        let should_stop =
            || job.control.is_cancelled() || give_up.is_some_and(|moment| Instant::now() >= moment);
        let Some(Engine::HashLife(engine)) = &mut self.engine else {
            return Ok(());
        };
        let step = |engine: &mut HashLife| match rule.topology.is_endless() {
            true => engine.step(exponent, odd, &should_stop),
            false => engine.step_bounded(odd, &should_stop),
        };
        let mut outcome = step(engine);
        if outcome == Err(Failure::OutOfMemory) {
            let memory = self.options.memory;
            let freed = engine.collect(true).is_ok()
                && (exponent > 0 && engine.bytes() < memory / 3 || engine.collect(false).is_ok());
            if freed && exponent == 0 {
                outcome = step(engine);
            }
        }
        let took = began.elapsed();
        let generations = BigUint::from(u8::from(outcome.is_ok())) << exponent;
        self.advanced(job, &generations, began);
        match outcome {
            Ok(()) => {
                if job.pace.is_some_and(|pace| took > pace * 2) {
                    self.exponent_cap = exponent.saturating_sub(1);
                } else if exponent == self.exponent_cap && job.pace.is_none_or(|pace| took < pace) {
                    self.exponent_cap += 1;
                }
            }
            Err(Failure::OutOfMemory) if exponent == 0 => return Err(self.out_of_memory()),
            Err(Failure::OutOfRange) if exponent == 0 => return Err(Halt::OutOfRange),
            Err(_) => self.exponent_cap = exponent.saturating_sub(1),
        }
        Ok(())
    }

    /// Collects between calls, unless the last collection was so recent that the pattern must need the room.
    fn collect_if_bloated(&mut self) -> Result<(), Halt> {
        let Some(Engine::HashLife(engine)) = &mut self.engine else {
            return Ok(());
        };
        if engine.bytes() > self.collect_at {
            if self.last_collection.elapsed() < Duration::from_secs(3) {
                self.collect_at = engine.bytes() * 2;
            } else if engine.collect(true).is_ok() {
                self.collect_at = self.collect_at.max(engine.bytes() * 3);
            } else {
                return Err(self.out_of_memory());
            }
            self.last_collection = Instant::now();
        }
        Ok(())
    }

    /// Lets tests change engine in mid-run, and force a collection.
    #[cfg(feature = "internals")]
    pub fn disturb(&mut self, engine: EngineChoice, keep_results: bool) {
        if engine != self.options.engine {
            self.cells();
            (self.engine, self.options.engine, self.selector) =
                (None, engine, EngineSelector::default());
        } else if let Some(Engine::HashLife(engine)) = &mut self.engine {
            engine
                .collect(keep_results)
                .expect("a collection needs no more memory than it frees");
        }
    }
}
