//! Steps the held pattern or the selection while the rest of the board stands still.
//!
//! A small one is stepped at once. A large one goes to a job, whose answer is used only if the same
//! thing is still in hand when it comes.

use super::{Document, Refusal};
use crate::game::action::PhaseStep;
use crate::game::background::Background;
use crate::game::phases::{Phase, Setback, Stepper};
use crate::game::tools::Held;
use crate::job_control::JobControl;
use crate::life::{Cells, Pattern, Rect, Rule, Topology};

/// What is being stepped.
#[derive(Clone)]
enum Subject {
    Held {
        held: Held,
        step: PhaseStep,
    },
    Selection {
        cells: Cells,
        area: Rect,
        /// Of the board that the cells are from.
        revision: u64,
    },
}

impl Subject {
    fn advance(&self, stepper: &mut Stepper) -> Result<Phase, Setback> {
        match self {
            Self::Held { held, step } => held.find_phase(*step, stepper),
            Self::Selection { cells, .. } => {
                let cells = stepper.advance(cells, 1)?;
                Ok(Phase { number: 1, cells })
            }
        }
    }
}

/// A step that was too long for a frame.
pub(super) struct Advance {
    subject: Box<Subject>,
    /// The board's rule when it began.
    rule: Rule,
    job: Background<Result<Phase, Setback>>,
}

impl Document {
    pub(super) fn step_phase(&mut self, step: PhaseStep) -> Result<(), Refusal> {
        let Some(held) = self.tools.held.clone() else {
            return Ok(());
        };
        if !self.may_step_phase() {
            return Err(Refusal::NotInExercise);
        }
        let mut rule = self.board.pattern.rule.on(Topology::ENDLESS);
        // The trail that History leaves would keep a plain pattern from ever repeating.
        if rule.has_history() && !held.first_phase().has_states() {
            rule = rule.with_history(false).unwrap_or(rule);
        }
        self.begin_advance(Subject::Held { held, step }, rule)
    }

    pub(super) fn advance_selection(&mut self) -> Result<(), Refusal> {
        let (Some(area), Some(cells)) = (self.tools.selection, self.selected_cells()) else {
            return Ok(());
        };
        let subject = Subject::Selection {
            cells,
            area,
            revision: self.revision,
        };
        self.begin_advance(subject, self.board.pattern.rule.clone())
    }

    fn begin_advance(&mut self, subject: Subject, rule: Rule) -> Result<(), Refusal> {
        self.drop_outdated_advance();
        // A key that is held down must not pile up work.
        if self.advance.is_some() {
            return Ok(());
        }
        let setting = Pattern {
            rule,
            generation: self.board.pattern.generation.clone(),
            ..Pattern::default()
        };
        let control = JobControl::default();
        let outcome = subject.advance(&mut Stepper::inline(&setting, &control));
        if !matches!(outcome, Err(Setback::TooLongForFrame)) {
            return self.end_advance(&subject, outcome);
        }
        if matches!(subject, Subject::Selection { .. }) {
            // A running board would leave the answer behind.
            self.simulation.set_running(false);
        }
        self.advance = Some(Advance {
            subject: Box::new(subject.clone()),
            rule: self.board.pattern.rule.clone(),
            job: Background::start(move |control| {
                subject.advance(&mut Stepper::in_background(&setting, control))
            }),
        });
        Ok(())
    }

    /// Whether a job is stepping the held pattern or the selection.
    pub fn is_advancing(&self) -> bool {
        self.advance.is_some()
    }

    /// Takes in that job's answer, if it has come. Call once a frame.
    pub fn collect_advance(&mut self) -> Result<(), Refusal> {
        self.drop_outdated_advance();
        let Some(mut advance) = self.advance.take() else {
            return Ok(());
        };
        match advance.job.result() {
            Some(Ok(outcome)) => self.end_advance(&advance.subject, outcome),
            Some(Err(panicked)) => Err(self.stopped_by(panicked.into())),
            None => {
                self.advance = Some(advance);
                Ok(())
            }
        }
    }

    fn drop_outdated_advance(&mut self) {
        let Some(advance) = &self.advance else {
            return;
        };
        let is_in_hand = match &*advance.subject {
            Subject::Held { held, .. } => {
                let now = self.tools.held.as_ref();
                now.is_some_and(|now| now.cells.is_same(&held.cells))
            }
            Subject::Selection { area, revision, .. } => {
                self.tools.selection == Some(*area) && self.revision == *revision
            }
        };
        if !is_in_hand || advance.rule != self.board.pattern.rule {
            self.advance = None;
        }
    }

    fn end_advance(
        &mut self,
        subject: &Subject,
        outcome: Result<Phase, Setback>,
    ) -> Result<(), Refusal> {
        let phase = outcome.map_err(|setback| match setback {
            Setback::Halted(halt) => self.stopped_by(halt.into()),
            Setback::DiesOut => Refusal::NoLaterPhase,
            Setback::NoEarlierPhase | Setback::TooLongForFrame => Refusal::NoEarlierPhase,
        })?;
        let Subject::Selection { cells, area, .. } = subject else {
            if let Some(held) = &mut self.tools.held {
                held.set_phase(phase);
            }
            return Ok(());
        };
        // A box that was tight stays tight. One with room to spare only ever grows.
        let new_area = match phase.cells.bounds() {
            bounds if cells.bounds() == Some(*area) => bounds,
            Some(bounds) => Some(bounds.union(*area)),
            None => Some(*area),
        };
        self.replace_selected(cells, phase.cells, new_area)
    }
}
