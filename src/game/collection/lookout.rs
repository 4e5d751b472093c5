//! Decides when the board and the hunt are looked at. There is one job at a time.

use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering::Relaxed};
use std::time::Duration;

use super::finds::Finds;
use super::gather::{Gathered, Gatherer, RunCopy};
use crate::analysis::SoupSource;
use crate::game::background::{Background, JobPanicked};
use crate::game::document::{Document, DocumentId};
use crate::game::hunt::{Hunt, HuntReport};
use crate::life::{Pattern, RuleKind};

/// Between looks at a running board. An object that lasts is still there next time.
const RUNNING_INTERVAL: Duration = Duration::from_secs(2);
/// Before a look at a board that has stopped, so that a row of single steps costs few looks.
const STOPPED_DELAY: Duration = Duration::from_millis(400);

/// What a job hands back.
enum Harvest {
    Run {
        found: Gathered,
        next_window: usize,
    },
    Hunt {
        found: Gathered,
        report: Arc<HuntReport>,
    },
}

#[derive(Default)]
pub struct Lookout {
    /// The board as it was last noted: its document, its revision and whether it was running.
    noted: Option<(DocumentId, u64, bool)>,
    /// The run that is waiting for a look, and how long it has waited.
    waiting: Option<RunCopy>,
    waited: Duration,
    /// Where the last look at a large board got to.
    next_window: usize,
    hunt_revision: u64,
    /// A report that may have more to give. It is held, since the player may discard the hunt.
    backlog: Option<(SoupSource, Arc<HuntReport>)>,
    job: Option<Background<Harvest>>,
    give_way: Arc<AtomicBool>,
}

impl Lookout {
    pub fn is_busy(&self) -> bool {
        self.waiting.is_some() || self.backlog.is_some() || self.job.is_some()
    }

    /// What the job found, if it has ended.
    pub fn collect(&mut self) -> Result<Gathered, JobPanicked> {
        let Some(result) = Background::take_result(&mut self.job) else {
            return Ok(Vec::new());
        };
        // The same report would only meet the same bug again.
        match result.inspect_err(|_| self.backlog = None)? {
            Harvest::Run { found, next_window } => {
                self.next_window = next_window;
                Ok(found)
            }
            Harvest::Hunt { found, report } => {
                if found.is_empty() {
                    // A later report may have come meanwhile.
                    self.backlog.take_if(|(_, held)| Arc::ptr_eq(held, &report));
                }
                Ok(found)
            }
        }
    }

    /// Notes what has changed, and starts a job if one is due.
    pub fn update(&mut self, grid: &Document, hunt: &Hunt, finds: &Arc<Finds>, elapsed: Duration) {
        self.give_way.store(grid.simulation().has_worker(), Relaxed);
        if self.waiting.is_some() {
            self.waited += elapsed;
        }
        if self.job.is_none() {
            self.start_due_look(finds);
        }
        self.note_board(grid);
        self.note_hunt(hunt);
        if self.job.is_none() {
            self.start_on_backlog(finds);
        }
    }

    fn note_board(&mut self, grid: &Document) {
        let is_running = grid.simulation().is_running();
        let present = Some((grid.id(), grid.revision(), is_running));
        if self.noted == present {
            return;
        }
        let edit = grid.last_edit();
        if let Some(earlier) = &mut self.waiting
            && earlier.edit != edit.serial
        {
            // That run is over, and has its last look before this one has a first.
            earlier.is_running = false;
            return;
        }
        self.noted = present;
        let kind = &grid.pattern().rule.kind;
        let has_census = matches!(kind, RuleKind::Life(_) | RuleKind::History(_));
        if has_census && grid.offset() > edit.offset {
            self.waiting = Some(RunCopy {
                edit: edit.serial,
                start: without_notes(&edit.board.pattern),
                now: without_notes(grid.pattern()),
                is_running,
            });
        }
    }

    fn note_hunt(&mut self, hunt: &Hunt) {
        let Some((source, _)) = hunt.results() else {
            return;
        };
        // A report has all that its hunt's earlier ones had, but another hunt must wait its turn.
        let is_other_hunt = |(held, _): &(SoupSource, Arc<HuntReport>)| held != source;
        let must_wait = self.backlog.as_ref().is_some_and(is_other_hunt);
        if self.hunt_revision != hunt.revision() && !must_wait {
            self.hunt_revision = hunt.revision();
            self.backlog = Some((source.clone(), Arc::clone(hunt.report())));
        }
    }

    fn start_due_look(&mut self, finds: &Arc<Finds>) {
        let waited = self.waited;
        let is_due = |run: &mut RunCopy| {
            if run.is_running {
                waited >= RUNNING_INTERVAL
            } else {
                waited >= STOPPED_DELAY
            }
        };
        let Some(run) = self.waiting.take_if(is_due) else {
            return;
        };
        self.waited = Duration::ZERO;
        let gatherer = self.gatherer(finds);
        let mut next_window = self.next_window;
        self.job = Some(Background::start(move |control| {
            let found = gatherer.look_at(&run, &mut next_window, control);
            Harvest::Run { found, next_window }
        }));
    }

    fn start_on_backlog(&mut self, finds: &Arc<Finds>) {
        let Some((source, report)) = self.backlog.clone() else {
            return;
        };
        let gatherer = self.gatherer(finds);
        self.job = Some(Background::start(move |control| {
            let found = gatherer.take_from_hunt(&source, &report.tally, control);
            Harvest::Hunt { found, report }
        }));
    }

    fn gatherer(&self, finds: &Arc<Finds>) -> Gatherer {
        Gatherer {
            finds: Arc::clone(finds),
            give_way: Arc::clone(&self.give_way),
        }
    }
}

/// A copy is made in each frame of a run, and only the notes would be costly to copy.
fn without_notes(pattern: &Pattern) -> Pattern {
    Pattern {
        rule: pattern.rule.clone(),
        generation: pattern.generation.clone(),
        ..Pattern::of(pattern.cells.clone())
    }
}
