//! Runs some cells apart from the board: the held pattern through its phases, or the selection.
//!
//! A held pattern remembers only the phase that it was picked up in. The next phase is one step
//! from the present one, and if that is the first again, moved or not, the first takes its place.
//! So a spaceship goes round its cycle without drifting off. A gun's first phase comes again with a
//! ship beside it, which is dropped. An earlier phase is run afresh from the first, and the phase
//! before the first is found by running once round the cycle.

use std::time::{Duration, Instant};

use super::action::PhaseStep;
use super::simulation::visits_to_advance;
use super::tools::Held;
use crate::analysis::is_back_twice;
use crate::job_control::JobControl;
use crate::life::{Cells, EngineChoice, Halt, Options, Pattern, Universe};

/// The work that one key press may do within its frame, in visits to a 32x32 square.
const MAX_INLINE_VISITS: u64 = 20_000;
/// Work within a frame is estimated this many steps at a time, since a pattern may grow.
const STEPS_PER_ESTIMATE: u64 = 16;
/// In bytes. The board's own engine may be using its whole cap meanwhile.
const MAX_MEMORY: usize = 1 << 30;
/// Going back from the first phase looks for a cycle of up to this many phases.
const MAX_CYCLE: u64 = 4_096;
/// It gives up after this long, since a huge pattern could take minutes over as many.
const CYCLE_SEARCH_TIME: Duration = Duration::from_secs(3);

/// How far a held pattern has been stepped.
#[derive(Clone, Debug, Default)]
pub struct Phases {
    number: u64,
    /// The cells as they were picked up. `None` while those are the held cells.
    first: Option<Box<Cells>>,
}

/// Cells after some steps.
pub struct Phase {
    pub number: u64,
    pub cells: Cells,
}

/// Why there is no phase to go to.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Setback {
    TooLongForFrame,
    Halted(Halt),
    /// The pattern is in its first phase, and was not seen to come back to it.
    NoEarlierPhase,
    DiesOut,
}

impl Held {
    /// How many steps it is from how it was picked up.
    pub fn phase(&self) -> u64 {
        self.phases.number
    }

    pub fn first_phase(&self) -> &Cells {
        self.phases.first.as_deref().unwrap_or(&self.cells)
    }

    /// Puts it in `phase`, which follows from its first.
    pub fn set_phase(&mut self, phase: Phase) {
        self.phases = Phases {
            number: phase.number,
            first: (phase.number > 0).then(|| Box::new(self.first_phase().clone())),
        };
        self.cells = phase.cells;
    }

    /// The phase next to the present one.
    pub fn find_phase(&self, step: PhaseStep, stepper: &mut Stepper) -> Result<Phase, Setback> {
        let first = self.first_phase();
        match (step, self.phase()) {
            (PhaseStep::Next, number) => {
                let cells = stepper.advance(&self.cells, 1)?;
                if cells.is_empty() {
                    return Err(Setback::DiesOut);
                }
                if closes_cycle(first, &self.cells, &cells, number + 1, stepper)? {
                    let cells = first.clone();
                    return Ok(Phase { number: 0, cells });
                }
                let number = number + 1;
                Ok(Phase { number, cells })
            }
            (PhaseStep::Previous, 0) => last_phase(first, stepper),
            (PhaseStep::Previous, present) => {
                let number = present - 1;
                let cells = stepper.advance(first, number)?;
                Ok(Phase { number, cells })
            }
        }
    }
}

/// The phase that leads back to `first`.
fn last_phase(first: &Cells, stepper: &mut Stepper) -> Result<Phase, Setback> {
    let deadline = Instant::now() + CYCLE_SEARCH_TIME;
    let mut cells = first.clone();
    for number in 0..MAX_CYCLE {
        let next = stepper.advance(&cells, 1)?;
        if closes_cycle(first, &cells, &next, number + 1, stepper)? {
            return Ok(Phase { number, cells });
        }
        if next.is_empty() || Instant::now() > deadline {
            break;
        }
        cells = next;
    }
    Err(Setback::NoEarlierPhase)
}

/// Whether the step from `last` to `next`, which is `steps` from `first`, comes round to `first`.
fn closes_cycle(
    first: &Cells,
    last: &Cells,
    next: &Cells,
    steps: u64,
    stepper: &mut Stepper,
) -> Result<bool, Setback> {
    if first.shift_to(next).is_some() {
        return Ok(true);
    }
    // Cells that never went away, as under a rule without death, have not come back.
    if !first.is_within(next) || first.is_within(last) {
        return Ok(false);
    }
    let lap_later = stepper.advance(next, steps)?;
    Ok(is_back_twice(first, next, &lap_later) && lap_later.population() > next.population())
}

/// Advances cells by steps. A step is one generation, or two under a rule whose background flashes,
/// so that the cells still belong on the board that they came from.
pub struct Stepper<'a> {
    /// The rule, with the cells and the generation that were last reached.
    pattern: Pattern,
    universe: Universe,
    control: &'a JobControl,
    /// `None` in the background, where there is no limit.
    visits_left: Option<u64>,
}

impl<'a> Stepper<'a> {
    /// Runs cells under the rule of `setting`, and refuses work that is too long for a frame.
    pub fn inline(setting: &Pattern, control: &'a JobControl) -> Self {
        let options = Options {
            engine: EngineChoice::Tiles,
            threads: 1,
            ..Options::default()
        };
        Self {
            visits_left: Some(MAX_INLINE_VISITS),
            ..Self::new(setting, options, control)
        }
    }

    pub fn in_background(setting: &Pattern, control: &'a JobControl) -> Self {
        Self::new(setting, Options::default(), control)
    }

    fn new(setting: &Pattern, mut options: Options, control: &'a JobControl) -> Self {
        options.memory = options.memory.min(MAX_MEMORY);
        Self {
            pattern: setting.clone(),
            universe: Universe::new(setting, options),
            control,
            visits_left: None,
        }
    }

    pub fn advance(&mut self, cells: &Cells, steps: u64) -> Result<Cells, Setback> {
        let stride: u64 = if self.pattern.rule.strobes() { 2 } else { 1 };
        self.pattern.cells = cells.clone();
        let mut steps_left = steps;
        while steps_left > 0 {
            let mut batch = steps_left;
            if let Some(visits_left) = &mut self.visits_left {
                batch = batch.min(STEPS_PER_ESTIMATE);
                *visits_left = visits_to_advance(&self.pattern, u128::from(batch * stride))
                    .and_then(|visits| visits_left.checked_sub(visits))
                    .ok_or(Setback::TooLongForFrame)?;
            }
            self.universe.load(&self.pattern);
            self.universe
                .advance(&(batch * stride).into(), self.control, None)
                .map_err(Setback::Halted)?;
            self.pattern.cells = self.universe.cells();
            self.pattern.generation = self.universe.generation().clone();
            steps_left -= batch;
        }
        Ok(self.pattern.cells.clone())
    }
}
