//! Plays a puzzle on the real board.
//!
//! The board at generation 0 is the only record of the answer. Its pieces, and the case that is on
//! show, are read back from those cells after each change, so undo, redo and the autosave need know
//! nothing of puzzles. [`answer`] keeps the player's edits within the rules, [`attempt`] decides when
//! the judge's result is revealed, and [`showing`] steers the run and the view to suit. [`handling`] moves
//! pieces that are already placed, and [`help`] has the hints and the tries so far.

mod answer;
mod attempt;
mod handling;
mod help;
mod hurry;
mod showing;

use std::collections::BTreeMap;
use std::sync::Arc;

pub(super) use self::answer::check_answer;
use self::answer::read_answer;
use self::attempt::Attempt;
pub use self::attempt::{Outcome, Win};
use self::handling::Grab;
pub use self::help::FailedTrial;
use self::hurry::Hurry;
use super::change::Cause;
use super::{Document, Exercise, StoredExercise};
use crate::catalog::{Piece, Puzzle, Recipe, Score, puzzles};
use crate::game::action::LearnAction;
use crate::game::background::{Background, JobPanicked};
use crate::game::board::Board;
use crate::game::live_analysis::LiveAnalysis;
use crate::game::simulation::DEFAULT_SPEED;
use crate::game::tools::Held;
use crate::life::{Cells, Rect};

/// Names a puzzle.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum PuzzleSource {
    Campaign(usize),
    Generated(Recipe),
}

impl PuzzleSource {
    /// The action that opens it.
    pub fn action(self) -> LearnAction {
        match self {
            Self::Campaign(index) => LearnAction::Puzzle(index),
            Self::Generated(recipe) => LearnAction::Generated(recipe),
        }
    }

    fn from_id(id: &str) -> Option<Self> {
        match puzzles().iter().position(|puzzle| puzzle.id == id) {
            Some(index) => Some(Self::Campaign(index)),
            None => Recipe::from_id(id).map(Self::Generated),
        }
    }
}

/// A puzzle in play.
pub struct PuzzleState {
    source: PuzzleSource,
    /// An empty stand-in while it is being prepared.
    puzzle: Arc<Puzzle>,
    /// What is still to be generated. The job starts only once the puzzle is on screen.
    to_prepare: Option<Recipe>,
    generator: Option<Background<Option<Puzzle>>>,
    /// The answer, in the order that it was placed.
    pieces: Vec<Piece>,
    case: usize,
    /// The serial of the edit that the answer and the case were read from.
    edit_read: Option<u64>,
    attempt: Attempt,
    hurry: Hurry,
    /// How each kind of stamp was last turned, once it has been in hand.
    hands: BTreeMap<usize, Held>,
    grab: Option<Grab>,
    trials: Vec<FailedTrial>,
    hints_shown: usize,
    /// Whether it has been won with the last hint on show, after which Clear puts the hints away.
    has_guided_win: bool,
    /// The best win since it was opened. Generated puzzles have no other record of their scores.
    best: Option<Score>,
    /// Whether the view has moved out to show a run, and so must come back for the next.
    is_view_widened: bool,
}

impl PuzzleState {
    fn new(source: PuzzleSource) -> Option<Self> {
        let (puzzle, to_prepare) = match source {
            PuzzleSource::Campaign(index) => (Arc::clone(puzzles().get(index)?), None),
            PuzzleSource::Generated(recipe) => (Arc::new(recipe.stand_in()), Some(recipe)),
        };
        Some(Self {
            source,
            case: puzzle.firing_case(),
            puzzle,
            to_prepare,
            generator: None,
            pieces: Vec::new(),
            edit_read: None,
            attempt: Attempt::default(),
            hurry: Hurry::default(),
            hands: BTreeMap::new(),
            grab: None,
            trials: Vec::new(),
            hints_shown: 0,
            has_guided_win: false,
            best: None,
            is_view_widened: false,
        })
    }

    pub fn source(&self) -> PuzzleSource {
        self.source
    }

    pub fn puzzle(&self) -> &Puzzle {
        &self.puzzle
    }

    /// Whether a generated puzzle is still being made.
    pub fn is_preparing(&self) -> bool {
        self.to_prepare.is_some()
    }

    /// Whether a job will have something to show.
    pub fn is_busy(&self) -> bool {
        self.is_preparing() || self.attempt.is_busy()
    }

    pub fn pieces_left(&self, kind: usize) -> usize {
        self.puzzle.pieces_left(&self.pieces, kind)
    }

    pub fn pieces_placed(&self) -> usize {
        self.pieces.len()
    }

    /// The player's pieces, as they are at generation 0.
    pub fn placed_cells(&self) -> Cells {
        Piece::cells_of(&self.pieces)
    }

    /// The case that is on the board.
    pub fn case(&self) -> usize {
        self.case
    }

    /// Whether a case went right, once it has been watched with this answer.
    pub fn case_result(&self, case: usize) -> Option<bool> {
        self.attempt.case_result(case)
    }

    /// Whether the run has delivered what this target is waiting for.
    pub fn is_hit(&self, target: Rect) -> bool {
        self.attempt.is_hit(target)
    }

    /// What the autosave needs besides the board.
    pub(super) fn stored(&self) -> StoredExercise {
        StoredExercise::Puzzle {
            id: self.puzzle.id.clone(),
            hints_shown: self.hints_shown,
        }
    }

    /// `None` until the run has reached the generation that shows it.
    pub fn outcome(&self) -> Option<&Outcome> {
        self.attempt.outcome()
    }

    /// Whether the run has been sped up to reach its outcome.
    pub fn is_hurrying(&self) -> bool {
        self.hurry.is_on()
    }
}

impl Document {
    /// `None` if there is no such puzzle.
    pub fn puzzle(source: PuzzleSource) -> Option<Self> {
        let state = PuzzleState::new(source)?;
        let mut document = Self::opened(Board::of(state.puzzle.start(&[], state.case)));
        document.exercise = Some(Exercise::Puzzle(Box::new(state)));
        document.present_puzzle();
        Some(document)
    }

    /// Makes a restored board the puzzle that it was, if this version has that.
    pub(super) fn resume_puzzle(&mut self, id: &str, hints_shown: usize) {
        let Some(mut state) = PuzzleSource::from_id(id).and_then(PuzzleState::new) else {
            return;
        };
        state.hints_shown = hints_shown.min(state.puzzle.hints().len());
        let is_ready = !state.is_preparing();
        self.exercise = Some(Exercise::Puzzle(Box::new(state)));
        if is_ready {
            self.adopt_board();
        }
    }

    pub fn puzzle_state(&self) -> Option<&PuzzleState> {
        match &self.exercise {
            Some(Exercise::Puzzle(state)) => Some(state.as_ref()),
            _ => None,
        }
    }

    fn puzzle_state_mut(&mut self) -> Option<&mut PuzzleState> {
        match &mut self.exercise {
            Some(Exercise::Puzzle(state)) => Some(state.as_mut()),
            _ => None,
        }
    }

    pub fn current_puzzle(&self) -> Option<&Puzzle> {
        self.puzzle_state().map(PuzzleState::puzzle)
    }

    /// The puzzle, in a form that can be kept while the document changes.
    fn shared_puzzle(&self) -> Option<Arc<Puzzle>> {
        self.puzzle_state().map(|state| Arc::clone(&state.puzzle))
    }

    /// Whether to keep quiet about what the board is and will become.
    pub fn hides_answers(&self) -> bool {
        self.puzzle_state()
            .is_some_and(|state| state.outcome().is_none())
    }

    /// Forgets the analysis if it would give an answer away, and returns whether it did. The given
    /// cells alone are no secret, so the player may still point at them.
    pub fn withhold_analysis(&mut self) -> bool {
        let has_pieces = self
            .puzzle_state()
            .is_some_and(|state| state.pieces_placed() > 0);
        let is_withheld = has_pieces && self.hides_answers();
        if is_withheld {
            self.analysis = LiveAnalysis::new(self.last_edit());
        }
        is_withheld
    }

    /// Goes to generation 0 of a case, with the same answer. It is no step to undo.
    pub fn show_case(&mut self, case: usize) {
        self.sync_answer();
        let Some(state) = self.puzzle_state() else {
            return;
        };
        if case >= state.puzzle.cases.len() {
            return;
        }
        let board = Board::of(state.puzzle.start(&state.pieces, case));
        self.history.restarted(&self.board, &board);
        self.history.end_streak();
        self.change(board, Cause::Retrace);
        if let Some(state) = self.puzzle_state_mut() {
            state.case = case;
        }
        self.sync_answer();
    }

    /// Starts the generator, or takes its puzzle. If it gives none, the board becomes an ordinary one.
    fn prepare_puzzle(&mut self) -> Result<(), JobPanicked> {
        let Some(state) = self.puzzle_state_mut() else {
            return Ok(());
        };
        let Some(recipe) = state.to_prepare else {
            return Ok(());
        };
        if state.generator.is_none() {
            state.generator = Some(Background::start(move |control| recipe.generate(control)));
        }
        match Background::take_result(&mut state.generator) {
            None => {}
            Some(Ok(Some(puzzle))) => {
                state.puzzle = Arc::new(puzzle);
                state.to_prepare = None;
                self.adopt_board();
            }
            Some(failure) => {
                self.exercise = None;
                failure?;
            }
        }
        Ok(())
    }

    /// Keeps the board if it is a legal answer, as after a restart, and otherwise sets the puzzle out.
    fn adopt_board(&mut self) {
        let Some(puzzle) = self.shared_puzzle() else {
            return;
        };
        let start = &self.last_edit().board.pattern;
        let is_answer = start.rule == puzzle.rule
            && start.generation.bits() == 0
            && check_answer(&puzzle, &start.cells).is_ok();
        if is_answer {
            // The game may have ended while the run was being hurried.
            let speed = self.simulation.speed().min(speed_of(&puzzle));
            self.simulation.set_speed(speed);
            self.sync_answer();
            self.take_next_kind();
        } else {
            let board = Board::of(puzzle.start(&[], puzzle.firing_case()));
            self.change(board, Cause::Script);
            self.present_puzzle();
        }
    }

    /// Sets the speed, the view and the hand for a puzzle that has just been set out.
    fn present_puzzle(&mut self) {
        if let Some(puzzle) = self.shared_puzzle() {
            self.simulation.set_speed(speed_of(&puzzle));
        }
        self.sync_answer();
        self.take_next_kind();
        self.frame_puzzle();
    }

    /// Reads the answer and the case from generation 0, if that has changed.
    fn sync_answer(&mut self) {
        let start = Arc::clone(self.last_edit());
        let Some(state) = self.puzzle_state_mut() else {
            return;
        };
        if state.is_preparing() || state.edit_read == Some(start.serial) {
            return;
        }
        state.edit_read = Some(start.serial);
        let cells = &start.board.pattern.cells;
        // Every edit was checked when it was made, so this can't fail.
        let (pieces, case) =
            read_answer(&state.puzzle, cells, &state.pieces, state.case).unwrap_or_default();
        if pieces == state.pieces {
            state.attempt.rewind();
        } else {
            state.attempt = Attempt::default();
        }
        state.pieces = pieces;
        state.case = case;
    }
}

/// In generations a second.
fn speed_of(puzzle: &Puzzle) -> f64 {
    puzzle.speed.unwrap_or(DEFAULT_SPEED)
}
