//! Keeps the lanes of some cells up to date.

use std::time::Duration;

use crate::analysis::{Budget, Lane, find_lanes};
use crate::game::background::{Background, JobPanicked};
use crate::game::history::GenerationOffset;
use crate::life::Pattern;

/// Guns and ships take far less. Only chaos uses it up, and that has no lanes worth waiting for.
const TIME_LIMIT: Duration = Duration::from_secs(1);

/// Cells whose lanes are wanted.
pub struct LaneSubject {
    pub pattern: Pattern,
    /// The serial number of the edit that the cells have evolved from, and their place on the
    /// timeline. A held pattern has neither.
    pub moment: Option<(u64, GenerationOffset)>,
}

impl LaneSubject {
    fn is_same(&self, other: &Self) -> bool {
        let (own, others) = (&self.pattern, &other.pattern);
        let has_same_parity = !own.rule.strobes() || own.is_odd() == others.is_odd();
        has_same_parity && own.rule.is_identical_to(&others.rule) && own.cells == others.cells
    }

    /// How many generations after `earlier` this is, if it is later in the same run.
    fn generations_since(&self, earlier: &Self) -> Option<GenerationOffset> {
        let (edit, offset) = self.moment?;
        let (earlier_edit, earlier_offset) = earlier.moment?;
        (edit == earlier_edit && offset > earlier_offset).then(|| offset - earlier_offset)
    }
}

#[derive(Default)]
pub struct LaneWatch {
    pub lanes: Vec<Lane>,
    asked: Option<LaneSubject>,
    job: Option<Background<Vec<Lane>>>,
}

impl LaneWatch {
    pub fn is_busy(&self) -> bool {
        self.job.is_some()
    }

    /// Collects the lanes and starts to find new ones. A lane outlasts the generation in which it
    /// was found, so during a run it stays until it is replaced, and new ones are sought only every
    /// `interval` generations.
    pub fn update(
        &mut self,
        subject: Option<LaneSubject>,
        interval: GenerationOffset,
    ) -> Result<(), JobPanicked> {
        let Some(subject) = subject else {
            *self = Self::default();
            return Ok(());
        };
        if let Some(result) = Background::take_result(&mut self.job) {
            self.lanes = result?;
        }
        if let Some(asked) = &self.asked {
            if subject.is_same(asked) {
                return Ok(());
            }
            match subject.generations_since(asked) {
                Some(generations) if generations < interval || self.job.is_some() => return Ok(()),
                Some(_) => {}
                None => self.lanes.clear(),
            }
        }
        let pattern = subject.pattern.clone();
        self.asked = Some(subject);
        self.job = Some(Background::start(move |control| {
            let budget = Budget::new(0, control).within(TIME_LIMIT);
            find_lanes(&pattern, &budget)
        }));
        Ok(())
    }
}
