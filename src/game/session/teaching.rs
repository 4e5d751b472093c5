//! Plays lessons and puzzles on the real board.

use std::time::Duration;

use bevy::prelude::{Real, Res, ResMut, Time};

use super::Session;
use crate::analysis::Verdict;
use crate::catalog::{Goal, Score, lessons, puzzles};
use crate::game::action::{Edit, LearnAction};
use crate::game::grid::{Board, Grid};
use crate::game::history::History;
use crate::game::learn::{Activity, LessonState, Outcome, OwnGame, objection};
use crate::game::live_analysis::LiveAnalysis;
use crate::game::settings::Progress;
use crate::game::simulation::DEFAULT_SPEED;
use crate::game::tools::{Held, Landing, Tool};
use crate::life::{Cells, Pattern, Rect};
use crate::text::msg;

const PAUSE_BETWEEN_STEPS: Duration = Duration::from_millis(1500);
/// The player watches an answer play out, but no longer than this many generations.
const LONGEST_WAIT: u64 = 60;

impl Session<'_, '_> {
    pub(super) fn teach(&mut self, action: LearnAction) {
        match action {
            LearnAction::Lesson(index) if index < lessons().len() => {
                self.enter(
                    Activity::Lesson(LessonState {
                        index,
                        ..LessonState::default()
                    }),
                    Cells::default(),
                );
                self.begin_step();
            }
            LearnAction::Puzzle(index) if index < puzzles().len() => {
                let puzzle = &puzzles()[index];
                self.enter(
                    Activity::Puzzle {
                        index,
                        outcome: None,
                    },
                    puzzle.board.clone(),
                );
                self.tools.held = puzzle.stamp().map(Held::from_palette);
                self.show(
                    puzzle
                        .board
                        .bounds()
                        .map_or(puzzle.area(), |bounds| bounds.union(puzzle.area())),
                );
            }
            LearnAction::RestartStep => {
                let Some(state) = self.learn.lesson() else {
                    return;
                };
                let cells = state.start.0.clone();
                state.start.1 = 0;
                self.set_out(cells);
            }
            _ => {
                let Some(own) = self.learn.own.take() else {
                    return;
                };
                self.simulation.set_running(false);
                self.adopt_preset(own.board.preset);
                self.replace(own.board);
                self.simulation.set_speed(own.speed);
                (*self.history, self.view.pose, self.settings.lens) =
                    (own.history, own.pose, own.lens);
                (self.learn.activity, self.tools.held) = (None, None);
            }
        }
    }

    fn enter(&mut self, activity: Activity, cells: Cells) {
        let board = Board::of(Pattern::of(cells));
        let history = std::mem::replace(&mut *self.history, History::new(&board));
        let own = OwnGame {
            board: self.grid.board.clone(),
            history,
            pose: self.view.pose,
            speed: self.simulation.speed,
            lens: self.settings.lens,
        };
        self.learn.own.get_or_insert(own);
        self.learn.activity = Some(activity);
        self.simulation.set_running(false);
        self.simulation.set_speed(DEFAULT_SPEED);
        self.adopt_preset(None);
        self.replace(board);
        (self.tools.tool, self.tools.held, self.settings.has_played) = (Tool::Draw, None, true);
        (self.settings.lens, self.settings.follow, *self.stroke) = (false, false, None);
    }

    fn show(&mut self, area: Rect) {
        self.view.frame(area.grown(3), false);
    }

    fn set_out(&mut self, cells: Cells) {
        self.simulation.set_running(false);
        self.replace(Board::of(Pattern::of(cells)));
        *self.history = History::new(&self.grid);
        self.tools.held = None;
    }

    fn begin_step(&mut self) {
        let Some(step) = self.learn.lesson().and_then(|state| state.current_step()) else {
            return;
        };
        if let Some(cells) = &step.board {
            self.set_out(cells.clone());
            self.show(
                cells
                    .union(&step.marks)
                    .bounds()
                    .unwrap_or(Rect::sized((-28, -16), 56, 32)),
            );
        }
        if let Some(speed) = step.speed {
            self.simulation.set_speed(speed);
        }
        self.settings.lens = step.lens;
        self.settings.show_palette |= step.until.stamped.is_some();
        let start = (
            self.grid.pattern.cells.clone(),
            self.history.timeline.offset_of(&self.grid),
        );
        if let Some(state) = self.learn.lesson() {
            *state = LessonState {
                index: state.index,
                step: state.step,
                start,
                ..LessonState::default()
            };
        }
    }

    /// Deals with an edit as the lesson or puzzle requires. Returns whether nothing more should be done.
    pub(super) fn intercept(&mut self, edit: &Edit) -> bool {
        if matches!(edit, Edit::SetRule(_)) {
            self.notices.tell(msg!("not-while-learning"));
            return true;
        }
        let held = self.tools.held.clone();
        let held_id = held
            .as_ref()
            .and_then(|held| held.entry)
            .map(|entry| &entry.id);
        if let (Some(state), Edit::Stamp(_)) = (self.learn.lesson(), edit) {
            state.has_stamped |= state
                .current_step()
                .is_some_and(|step| step.until.stamped.as_ref() == held_id);
        }
        let Some(puzzle) = self.learn.puzzle() else {
            return false;
        };
        if matches!(edit, Edit::ExtendStroke(_)) {
            return self.history.timeline.offset_of(&self.grid) > 0;
        }
        // Answers are made at generation 0, so touching the board is an instant retry.
        let was_running = self.history.timeline.offset_of(&self.grid) > 0;
        self.go_to(0);
        let cells = self.grid.pattern.cells.clone();
        match (edit, puzzle.stamp()) {
            (Edit::BeginStroke { .. }, None) => return was_running,
            (Edit::Stamp(at), Some(stamp)) if held_id == Some(&stamp.id) => {
                let piece = held
                    .map(|held| Landing::of(&held.cells, *at, self.grid.topology()).fits)
                    .unwrap_or_default();
                // With the budget spent, a new piece starts the answer again.
                let kept = if puzzle.pieces_in(&cells) >= puzzle.budget {
                    puzzle.board.clone()
                } else {
                    cells
                };
                if piece.without(&kept) != piece {
                    self.notices.tell(msg!("puzzle-overlap"));
                } else if self.is_allowed(&kept.union(&piece)) {
                    self.change_cells(kept.union(&piece));
                    self.tools
                        .held
                        .take_if(|_| puzzle.pieces_in(&self.grid.pattern.cells) >= puzzle.budget);
                }
            }
            (Edit::BeginStroke { .. } | Edit::Stamp(_), Some(stamp)) => {
                if puzzle.pieces_in(&cells) >= puzzle.budget {
                    self.change_cells(puzzle.board.clone());
                }
                self.tools.held = Some(Held::from_palette(stamp));
            }
            (Edit::Clear, stamp) => {
                self.change_cells(puzzle.board.clone());
                self.tools.held = stamp.map(Held::from_palette);
            }
            _ => self.notices.tell(msg!("not-while-learning")),
        }
        true
    }

    /// Whether the board may become `answer`. If not, says why.
    pub(super) fn is_allowed(&mut self, answer: &Cells) -> bool {
        let objection = self
            .learn
            .puzzle()
            .and_then(|puzzle| objection(puzzle, answer));
        objection
            .map(|objection| self.notices.tell(objection))
            .is_none()
    }
}

/// Generations from the board's present to its fate, or 0 if that has come.
fn still_to_go(verdict: &Verdict, grid: &Grid) -> u64 {
    let (end, now) = (&verdict.at.generation, &grid.pattern.generation);
    if end > now {
        (end - now).try_into().unwrap_or(u64::MAX)
    } else {
        0
    }
}

pub(super) fn advance_lesson(
    mut session: Session,
    analysis: Res<LiveAnalysis>,
    mut progress: ResMut<Progress>,
    time: Res<Time<Real>>,
) {
    let Some(Activity::Lesson(state)) = &mut session.learn.activity else {
        return;
    };
    let Some(step) = state.current_step() else {
        return;
    };
    if let Some(wait) = state.begins_in {
        state.begins_in = wait.checked_sub(time.delta());
        if state.begins_in.is_none() {
            session.begin_step();
        }
        return;
    }
    let (grid, until) = (&*session.grid, &step.until);
    let now = session.history.timeline.offset_of(grid);
    // After Clear or Reset, the count starts again.
    state.start.1 = state.start.1.min(now);
    let meets = |goal: &Goal| {
        analysis
            .verdict_on(grid, &session.history)
            .is_some_and(|verdict| goal.is_met(verdict, still_to_go(verdict, grid)))
    };
    let is_done = state
        .drawing()
        .is_none_or(|wanted| grid.pattern.cells == wanted)
        && now - state.start.1 >= until.generations.into()
        && (until.stamped.is_none() || state.has_stamped)
        && (!until.rewound || state.has_rewound)
        && until.goal.as_ref().is_none_or(meets);
    if is_done {
        state.step += 1;
        match state.current_step() {
            Some(next) if next.board.is_some() => state.begins_in = Some(PAUSE_BETWEEN_STEPS),
            Some(_) => session.begin_step(),
            None => {
                progress.lessons.insert(state.lesson().id.clone());
            }
        }
    }
}

pub(super) fn judge_puzzle(
    mut session: Session,
    analysis: Res<LiveAnalysis>,
    mut progress: ResMut<Progress>,
) {
    let Some(Activity::Puzzle { index, outcome }) = &mut session.learn.activity else {
        return;
    };
    let (puzzle, grid, history) = (&puzzles()[*index], &*session.grid, &*session.history);
    let now = history.timeline.offset_of(grid);
    if now == 0 {
        *outcome = None;
    } else if let Some(verdict) = analysis
        .verdict_on(grid, history)
        .filter(|_| outcome.is_none())
    {
        let generations = u64::try_from(&verdict.at.generation).unwrap_or(u64::MAX);
        if now >= generations.min(LONGEST_WAIT).into() {
            let score = Score {
                pieces: puzzle.pieces_in(&history.last_edit(grid).board.pattern.cells),
                generations,
            };
            let is_won = puzzle.goal.is_met(verdict, generations);
            if is_won {
                progress.record(&puzzle.id, score);
            }
            *outcome = Some(if is_won {
                Outcome::Won(score)
            } else {
                Outcome::Failed
            });
        }
    }
}
