//! A board with all that belongs to it.
//!
//! Everything here is plain Rust: systems only pass actions and time to a [`Document`]. Its board is
//! private, and [`change`](Document::change) is the only method that writes to it.

mod advance;
mod building;
mod change;
mod classroom;
mod drawing;
mod editing;
mod exercise;
mod fate;
mod file_link;
mod lesson;
mod look;
mod playback;
mod puzzle;
mod record;
mod refusal;
mod rewind;
mod rule_change;
mod scene;
mod selection;
mod steering;

use std::sync::Arc;
use std::sync::atomic::{AtomicU64, Ordering::Relaxed};

use self::advance::Advance;
use self::editing::Stroke;
pub use self::exercise::{Exercise, StoredExercise};
use self::file_link::Version;
pub use self::file_link::{FileLink, FileStamp, SavePoint, default_title};
pub use self::lesson::LessonState;
pub use self::look::Look;
pub use self::puzzle::{FailedTrial, Outcome, PuzzleSource, PuzzleState, Win};
pub use self::record::{BoardRecord, DocumentState, Drawing, Moment};
pub use self::refusal::Refusal;
use self::scene::SceneLink;
use super::board::Board;
use super::building::Building;
use super::history::{Checkpoint, GenerationOffset, History};
use super::live_analysis::LiveAnalysis;
use super::simulation::{DEFAULT_SPEED, Simulation};
use super::tools::Tools;
use super::view::View;
use crate::catalog::{self, Preset};
use crate::formats::SizeGuard;
use crate::life::{Cells, Pattern, Topology};
use crate::picture::Lattice;
use crate::text::UserMessage;

/// Tells one document from every other for as long as the game runs.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct DocumentId(u64);

/// What a tab holds: a board, with its history, file, view, speed and look. A lesson or a puzzle is a
/// document too.
pub struct Document {
    id: DocumentId,
    board: Board,
    history: History,
    simulation: Simulation,
    analysis: LiveAnalysis,
    building: Building,
    pub view: View,
    pub tools: Tools,
    pub look: Look,
    exercise: Option<Exercise>,
    scene: Option<SceneLink>,
    stroke: Option<Stroke>,
    advance: Option<Advance>,
    size_guard: SizeGuard,
    file: Option<FileLink>,
    /// The timeline that the file belongs to. After Clear or Random the board is another, with no file.
    file_timeline: u64,
    /// What was last opened or saved, and so needs no saving.
    saved: Option<Version>,
    /// Tells it from the other boards with no name.
    pub number: u32,
    is_untouched: bool,
    /// The timeline whose first cells were the game's own: the welcome, or a featured rule's start.
    start_timeline: Option<u64>,
    /// Counts the changes to the board. The autosave is up to date when it has this one.
    revision: u64,
    /// Counts the times that the board was replaced by one that didn't evolve from it.
    jumps: u64,
    /// Drawings on their way to Earlier boards, and the versions that have gone there.
    drawings_to_keep: Vec<Drawing>,
    kept: Vec<Version>,
    /// What the player should be told about the last edit, though it was made.
    remark: Option<UserMessage>,
}

impl Document {
    /// A board from a file or the palette, fitted to the view.
    pub fn opened(board: Board) -> Self {
        static NEXT_ID: AtomicU64 = AtomicU64::new(0);
        let history = History::new(&board);
        let mut document = Self {
            id: DocumentId(NEXT_ID.fetch_add(1, Relaxed)),
            analysis: LiveAnalysis::new(history.timeline.last_edit(0)),
            history,
            simulation: Simulation::default(),
            building: Building::default(),
            view: View::default(),
            tools: Tools::default(),
            look: Look::default(),
            exercise: None,
            scene: None,
            stroke: None,
            advance: None,
            size_guard: SizeGuard::trusting(&board.pattern.cells),
            file: None,
            file_timeline: 0,
            saved: None,
            number: 1,
            is_untouched: false,
            start_timeline: None,
            revision: 0,
            jumps: 0,
            drawings_to_keep: Vec::new(),
            kept: Vec::new(),
            remark: None,
            board,
        };
        document.view.lattice = Lattice::of(&document.board.pattern.rule);
        document.look.adopt(document.board.preset);
        document
            .simulation
            .set_speed(document.board.preset.map_or(DEFAULT_SPEED, Preset::speed));
        document.saved = Some(document.version());
        document.fit_view();
        document
    }

    /// An empty plane, or a classic board as it begins.
    pub fn blank(preset: Option<Preset>) -> Self {
        let pattern = preset.map(Preset::pattern).unwrap_or_default();
        let board = Board {
            preset,
            ..Board::of(pattern)
        };
        Self {
            is_untouched: true,
            ..Self::opened(board)
        }
    }

    /// What a new player sees.
    pub fn welcome() -> Self {
        let gun = catalog::by_id("gosper-glider-gun").expect("the palette has the gun");
        let board = Board::of(Pattern::of(gun.pattern().cells.clone()));
        let document = Self::opened(board);
        Self {
            is_untouched: true,
            start_timeline: Some(document.history.timeline.identity),
            view: View::default(),
            ..document
        }
    }

    pub fn id(&self) -> DocumentId {
        self.id
    }

    pub fn board(&self) -> &Board {
        &self.board
    }

    pub fn pattern(&self) -> &Pattern {
        &self.board.pattern
    }

    pub fn cells(&self) -> &Cells {
        &self.board.pattern.cells
    }

    pub fn topology(&self) -> Topology {
        self.board.topology()
    }

    pub fn history(&self) -> &History {
        &self.history
    }

    /// For the budget that all documents share. Trimming a history never changes a board.
    pub(super) fn history_mut(&mut self) -> &mut History {
        &mut self.history
    }

    pub fn simulation(&self) -> &Simulation {
        &self.simulation
    }

    pub fn analysis(&self) -> &LiveAnalysis {
        &self.analysis
    }

    /// Whether it is a new board that the player has neither changed nor run.
    pub fn is_untouched(&self) -> bool {
        self.is_untouched
    }

    /// Whether the player has neither edited nor saved it. What can be redone may be their work.
    pub fn is_only_watched(&self) -> bool {
        !self.history.timeline.is_drawn && !self.history.can_redo() && self.file().is_none()
    }

    pub fn take_remark(&mut self) -> Option<UserMessage> {
        self.remark.take()
    }

    pub fn revision(&self) -> u64 {
        self.revision
    }

    pub fn jumps(&self) -> u64 {
        self.jumps
    }

    /// Where the board is on its timeline.
    pub fn offset(&self) -> GenerationOffset {
        self.history.timeline.offset_of(&self.board)
    }

    /// The edit from which the present board follows.
    pub fn last_edit(&self) -> &Arc<Checkpoint> {
        self.history.timeline.last_edit(self.offset())
    }

    /// Takes the place of `hidden` on screen, which stops all of its work.
    pub(super) fn take_screen_from(&mut self, hidden: &mut Self) {
        self.simulation.take_over_from(&mut hidden.simulation);
        hidden.analysis.suspend();
        hidden.building = Building::default();
        hidden.stroke = None;
        hidden.advance = None;
        hidden.tools.sketch = None;
        hidden.tools.drag_offset = None;
        self.tools.pointer = hidden.tools.pointer.take();
        self.view.viewport = hidden.view.viewport;
        self.view.refit();
        // Whoever plays by keyboard keeps a cursor.
        let has_cursor = hidden.tools.cursor.is_some();
        let place = self.tools.cursor.or(self.work_cell());
        self.tools.cursor = has_cursor.then(|| place.unwrap_or(self.view.pose.cell));
    }

    /// Lets tests reach the limit on a board's size without filling the memory.
    #[cfg(feature = "internals")]
    pub fn set_size_guard(&mut self, guard: SizeGuard) {
        self.size_guard = guard;
    }

    /// Lets a benchmark measure the game without the search for a fate.
    #[cfg(feature = "internals")]
    pub fn abandon_fate(&mut self) {
        self.analysis.abandon_fate();
    }
}
