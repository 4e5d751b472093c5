//! Time: a `FixedUpdate` system applies the rules, at a timestep that the speed slider sets.
//!
//! Up to 60 generations a second, a tick is a generation. Above that, ticks stay at 60 a second and each
//! advances more. Small steps are done on the spot, within a budget for each frame; the rest go to a
//! [`Worker`], which is never owed more than half a second's worth.

mod worker;

use std::time::Duration;

use bevy::prelude::*;

use self::worker::{MAX_PER_PICTURE, SharedUniverse, Worker};
use super::background::Background;
use super::frame::FrameSystems;
use super::grid::{Board, Grid};
use super::history::{GenerationOffset, History};
use super::notices::Notices;
use crate::job_control::JobControl;
use crate::life::{EngineChoice, Halt, Options, Pattern, Universe};

pub const SPEEDS: std::ops::RangeInclusive<f64> = 0.5..=1e9;
pub const DEFAULT_SPEED: f64 = 15.0;
const MAX_TICKS_A_SECOND: f64 = 60.0;
/// The work that a frame may do on the spot, in visits to a 32x32 square: about two milliseconds.
const FRAME_BUDGET: u64 = 5000;
/// A pattern can outgrow its estimate in more generations than this.
const MAX_ON_THE_SPOT: u128 = 64;

pub fn plugin(app: &mut App) {
    app.init_resource::<Simulation>()
        .add_systems(Startup, |mut time: ResMut<Time<Virtual>>| {
            time.set_max_delta(Duration::from_secs(1))
        })
        .add_systems(
            FixedUpdate,
            apply_rules.run_if(|simulation: Res<Simulation>| simulation.is_running),
        )
        .add_systems(
            Update,
            (
                collect_pictures.before(FrameSystems::Apply),
                (set_timestep, measure_rate).in_set(FrameSystems::React),
            ),
        );
}

#[derive(Resource)]
pub struct Simulation {
    pub is_running: bool,
    /// Generations a second. Infinity is flat out.
    pub speed: f64,
    /// The speed reached lately.
    pub rate: Option<f64>,
    /// Where a jump set out from, and where it is going.
    pub jump: Option<(GenerationOffset, GenerationOffset)>,
    /// Generations earned by ticks and not yet done.
    owed: f64,
    budget: u64,
    /// Set when the time that has gathered towards the next tick no longer counts.
    restarts_clock: bool,
    inline: Option<Universe>,
    background: SharedUniverse,
    worker: Option<Worker>,
    /// Seconds and generations since the rate was last worked out.
    tally: (f64, f64),
}

impl Default for Simulation {
    fn default() -> Self {
        Self {
            is_running: false,
            speed: DEFAULT_SPEED,
            rate: None,
            jump: None,
            owed: 0.0,
            budget: FRAME_BUDGET,
            restarts_clock: true,
            inline: None,
            background: SharedUniverse::default(),
            worker: None,
            tally: (0.0, 0.0),
        }
    }
}

impl Simulation {
    pub fn set_running(&mut self, running: bool) {
        self.abandon_work();
        (self.is_running, self.restarts_clock) = (running, true);
    }

    pub fn set_speed(&mut self, speed: f64) {
        self.speed = if speed > *SPEEDS.end() {
            f64::INFINITY
        } else {
            speed.max(*SPEEDS.start())
        };
        (self.rate, self.tally) = (None, (0.0, 0.0));
        if self.is_running {
            self.abandon_work();
        }
    }

    /// Takes effect at once: the grid stays at the generation on screen, whatever the worker is doing.
    pub fn abandon_work(&mut self) {
        (self.worker, self.jump, self.owed) = (None, None, 0.0);
    }

    /// Whether the task pool is advancing the board.
    pub fn is_working_hard(&self) -> bool {
        self.worker.is_some()
    }

    /// Takes the grid to `target`, replaying from the nearest checkpoint.
    pub fn go_to(
        &mut self,
        target: GenerationOffset,
        grid: &mut Grid,
        history: &mut History,
    ) -> Result<(), Halt> {
        self.set_running(false);
        let (now, nearest) = (
            history.timeline.offset_of(grid),
            history.timeline.last_up_to(target, |_| true),
        );
        let (from, mut board) = if (nearest.offset..=target).contains(&now) {
            (now, grid.board.clone())
        } else {
            (nearest.offset, nearest.board.clone())
        };
        grid.jumps += u64::from(target != now + 1);
        // The notes belong to the board as a whole, not to a moment of its run.
        board.pattern.notes.clone_from(&grid.pattern.notes);
        let Some(outcome) = self.advance_on_the_spot(&mut board.pattern, target - from) else {
            self.worker = Some(Worker::start(
                &self.background,
                &board.pattern,
                target - from,
                true,
            ));
            self.jump = Some((from, target));
            return Ok(());
        };
        grid.board = board;
        history.evolved(grid);
        outcome
    }

    /// `None` if that is too much for this frame.
    fn advance_on_the_spot(
        &mut self,
        pattern: &mut Pattern,
        generations: u128,
    ) -> Option<Result<(), Halt>> {
        if generations == 0 {
            return Some(Ok(()));
        }
        let visits = (pattern.cells.leaf_count().saturating_add(4))
            .saturating_mul(generations.min(1 << 20).div_ceil(8) as u64 + 1);
        self.budget = self
            .budget
            .checked_sub(visits)
            .filter(|_| generations <= MAX_ON_THE_SPOT)?;
        let options = Options {
            engine: EngineChoice::Tiles,
            threads: 1,
            ..Options::default()
        };
        let universe = self
            .inline
            .get_or_insert_with(|| Universe::new(pattern, options));
        universe.load(pattern);
        let outcome = universe.advance(&generations.into(), &JobControl::default(), None);
        (pattern.cells, pattern.generation) = (universe.cells(), universe.generation().clone());
        Some(outcome)
    }

    fn halt(&mut self, halt: Halt, grid: &Grid, notices: &mut Notices) {
        self.set_running(false);
        notices.warn(halt.message(&grid.pattern.generation));
    }
}

fn apply_rules(
    mut simulation: ResMut<Simulation>,
    mut grid: ResMut<Grid>,
    mut history: ResMut<History>,
    mut notices: ResMut<Notices>,
) {
    let simulation = &mut *simulation;
    let per_tick = (simulation.speed / MAX_TICKS_A_SECOND).clamp(1.0, MAX_PER_PICTURE as f64);
    simulation.owed += per_tick;
    let due = simulation.owed as u128;
    simulation.owed -= due as f64;
    if let Some(worker) = &simulation.worker {
        let most = (simulation.speed / 2.0).clamp(1.0, per_tick * MAX_TICKS_A_SECOND / 2.0) as u128;
        let mut mailbox = worker.mailbox();
        mailbox.owed = (mailbox.owed + due).min(most);
        return;
    }
    match simulation.advance_on_the_spot(&mut grid.pattern, due) {
        None => {
            simulation.worker = Some(Worker::start(
                &simulation.background,
                &grid.pattern,
                due,
                false,
            ))
        }
        Some(outcome) => {
            simulation.tally.1 += due as f64;
            history.evolved(&grid);
            outcome.unwrap_or_else(|halt| simulation.halt(halt, &grid, &mut notices));
        }
    }
}

fn collect_pictures(
    mut simulation: ResMut<Simulation>,
    mut grid: ResMut<Grid>,
    mut history: ResMut<History>,
    mut notices: ResMut<Notices>,
) {
    let simulation = &mut *simulation;
    simulation.budget = FRAME_BUDGET;
    let Some(worker) = &mut simulation.worker else {
        return;
    };
    let outcome = Background::result(&mut worker.task);
    let (pictures, owed) = Some(worker.mailbox())
        .map(|mut mail| (std::mem::take(&mut mail.pictures), mail.owed))
        .unwrap_or_default();
    let before = history.timeline.offset_of(&grid);
    for (cells, generation) in pictures {
        let Some(offset) = history.timeline.offset_at(&generation) else {
            continue;
        };
        // A jump may have crossed an edit to the rule or the edges.
        let from = &history.timeline.last_up_to(offset, |_| true).board;
        let board = Board {
            pattern: Pattern {
                cells,
                generation,
                rule: from.pattern.rule,
                notes: grid.pattern.notes.clone(),
            },
            ..from.clone()
        };
        history.evolved(&board);
        // On the way back, the pictures before the target would only flash by.
        if simulation
            .jump
            .is_none_or(|(_, target)| offset == target || (before < offset && offset < target))
        {
            grid.board = board;
        }
    }
    simulation.tally.1 += history.timeline.offset_of(&grid).saturating_sub(before) as f64;
    match outcome {
        None => {}
        Some(Err(halt)) => simulation.halt(halt, &grid, &mut notices),
        Some(Ok(())) => {
            simulation.jump = None;
            // Ticks may have come between the worker's last look and now.
            simulation.worker = (owed > 0)
                .then(|| Worker::start(&simulation.background, &grid.pattern, owed, false));
        }
    }
}

fn set_timestep(mut simulation: ResMut<Simulation>, mut fixed: ResMut<Time<Fixed>>) {
    let timestep = Duration::from_secs_f64(1.0 / simulation.speed.min(MAX_TICKS_A_SECOND));
    let restarts = std::mem::take(&mut simulation.restarts_clock);
    if restarts || timestep != fixed.timestep() {
        // Time gathered towards a slow tick must not come out as a burst of fast ones.
        let excess =
            fixed
                .overstep()
                .saturating_sub(if restarts { Duration::ZERO } else { timestep });
        fixed.discard_overstep(excess);
        fixed.set_timestep(timestep);
    }
}

fn measure_rate(mut simulation: ResMut<Simulation>, time: Res<Time<Real>>) {
    let (seconds, generations) = (
        simulation.tally.0 + time.delta_secs_f64(),
        simulation.tally.1,
    );
    (simulation.rate, simulation.tally) = match () {
        () if !simulation.is_running => (None, (0.0, 0.0)),
        () if seconds >= (10.0 / simulation.speed).max(1.0) => {
            (Some(generations / seconds), (0.0, 0.0))
        }
        () => (simulation.rate, (seconds, generations)),
    };
}
