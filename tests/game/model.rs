//! Seeded random play beside a model of what the game promises.
//!
//! The model keeps whole copies of boards in plain lists. It says what each undo and redo must give,
//! which tabs must be open, and which drawings must be on disk.

use std::fs;

use glidery::internals::*;
use rand::seq::IndexedRandom as _;
use rand::{RngExt as _, SeedableRng as _};

use crate::harness::{Game, empty_folders};
use crate::monkey::{Random, random_figure, random_preset, random_rule};

/// Changes that merge into one undo step while they follow each other.
#[derive(Clone, Copy, PartialEq)]
enum Merging {
    Stroke,
    Travel,
    Resize,
}

#[derive(Clone)]
struct State {
    board: Board,
    /// The board after the player's last edit in each generation, unless that was empty.
    drawings: Vec<Board>,
}

impl State {
    /// Takes out the drawings in later generations, which an edit or a run discards.
    fn take_later_drawings(&mut self) -> Vec<Board> {
        let now = &self.board.pattern.generation;
        self.drawings
            .extract_if(.., |drawing| drawing.pattern.generation > *now)
            .collect()
    }
}

struct ModelTab {
    id: DocumentId,
    present: State,
    undo: Vec<State>,
    redo: Vec<State>,
    merging: Option<Merging>,
}

impl ModelTab {
    fn of(document: &Document, drawings: Vec<Board>) -> Self {
        let present = State {
            board: document.board().clone(),
            drawings,
        };
        Self {
            id: document.id(),
            present,
            undo: Vec::new(),
            redo: Vec::new(),
            merging: None,
        }
    }

    fn begin_change(&mut self, merging: Option<Merging>) {
        if merging.is_none() || merging != self.merging {
            self.undo.push(self.present.clone());
            self.redo.clear();
        }
        self.merging = merging;
    }
}

struct Player {
    game: Game,
    random: Random,
    tabs: Vec<ModelTab>,
    shown: usize,
    /// The last tab to be closed, and where it was.
    closed: Option<(usize, ModelTab)>,
    /// Drawings that were closed, cleared or replaced.
    put_away: Vec<Board>,
    undos_compared: usize,
}

impl Player {
    fn tab(&mut self) -> &mut ModelTab {
        &mut self.tabs[self.shown]
    }

    fn act(&mut self, action: impl Into<Action>) -> Board {
        self.game.act(action);
        self.game.settle();
        self.game.grid().board().clone()
    }

    fn random_cell(&mut self) -> Cell {
        (
            self.random.random_range(-6..6),
            self.random.random_range(-6..6),
        )
    }

    fn edit(&mut self, edit: Edit, merging: Option<Merging>) {
        let board = self.act(edit);
        let tab = &mut self.tabs[self.shown];
        if board == tab.present.board {
            return;
        }
        tab.begin_change(merging);
        let state = &mut tab.present;
        self.put_away.extend(state.take_later_drawings());
        state
            .drawings
            .retain(|drawing| drawing.pattern.generation != board.pattern.generation);
        if !board.is_empty() {
            state.drawings.push(board.clone());
        }
        state.board = board;
    }

    fn draw_stroke(&mut self) {
        self.tab().merging = None;
        let state = self.random.random_range(1..4);
        self.act(ToolAction::SetPaintState(state));
        let at = self.random_cell();
        self.edit(Edit::BeginStroke { at, alive: None }, Some(Merging::Stroke));
        for _ in 0..self.random.random_range(0..3) {
            let to = self.random_cell();
            self.edit(Edit::ExtendStroke(to), Some(Merging::Stroke));
        }
    }

    fn draw_shape(&mut self) {
        self.act(DrawOption::NextSymmetry);
        let from = self.random_cell();
        let to = self.random_cell();
        let figure = random_figure(&mut self.random, from, to);
        self.edit(Edit::DrawShape(figure), None);
    }

    fn edit_selection(&mut self) {
        let area = Rect::spanning(self.random_cell(), self.random_cell());
        self.act(ToolAction::Select(Some(area)));
        let edits = [
            Edit::InvertSelection,
            Edit::AdvanceSelection,
            Edit::DeleteSelection,
            Edit::MoveSelection((1, -2)),
            Edit::Orient(Orientation::CLOCKWISE),
        ];
        let edit = edits
            .choose(&mut self.random)
            .expect("there are edits")
            .clone();
        self.edit(edit, None);
        self.act(ToolAction::Select(None));
    }

    fn replace_board(&mut self, edit: Edit) {
        let board = self.act(edit);
        self.tab().begin_change(None);
        let old = std::mem::replace(
            &mut self.tab().present,
            State {
                board,
                drawings: Vec::new(),
            },
        );
        self.put_away.extend(old.drawings);
    }

    fn travel(&mut self) {
        let generation = self.random.random_range(0..100u32);
        let board = self.act(TimeAction::GoTo(generation.into()));
        let tab = self.tab();
        if board != tab.present.board {
            tab.begin_change(Some(Merging::Travel));
            tab.present.board = board;
        }
    }

    fn run(&mut self) {
        let tab = self.tab();
        tab.begin_change(None);
        let discarded = tab.present.take_later_drawings();
        self.put_away.extend(discarded);
        self.game.act(TimeAction::ToggleRun);
        self.game.wait(0.5, 10);
        self.tab().present.board = self.act(TimeAction::Stop);
    }

    fn retrace(&mut self, action: Action) {
        let is_undo = matches!(action, Action::Undo);
        self.act(action);
        let tab = &mut self.tabs[self.shown];
        let (from, to) = if is_undo {
            (&mut tab.undo, &mut tab.redo)
        } else {
            (&mut tab.redo, &mut tab.undo)
        };
        if let Some(state) = from.pop() {
            to.push(std::mem::replace(&mut tab.present, state));
            tab.merging = None;
            self.undos_compared += 1;
        }
    }

    fn add_tab(&mut self) {
        let preset = random_preset(&mut self.random);
        self.act(TabAction::Add);
        // The tab is untouched, so this takes its place.
        self.act(TabAction::New(preset));
        self.shown = self.tabs.len();
        self.tabs.push(ModelTab::of(self.game.grid(), Vec::new()));
    }

    fn duplicate_tab(&mut self) {
        self.act(TabAction::Duplicate);
        let original = self.tab().present.clone();
        assert_eq!(*self.game.grid().board(), original.board);
        self.shown += 1;
        self.tabs.insert(
            self.shown,
            ModelTab::of(self.game.grid(), original.drawings),
        );
    }

    fn switch_tab(&mut self) {
        self.shown = self.random.random_range(0..self.tabs.len());
        let id = self.tab().id;
        self.act(TabAction::Show(id));
    }

    fn close_tab(&mut self) {
        if self.tabs.len() < 3 {
            return;
        }
        let position = self.random.random_range(0..self.tabs.len());
        let tab = self.tabs.remove(position);
        let is_blank =
            self.game.documents()[position].is_untouched() && tab.present.board.is_empty();
        self.act(TabAction::Close(tab.id));
        let shown = self.game.grid().id();
        self.shown = self
            .tabs
            .iter()
            .position(|tab| tab.id == shown)
            .expect("an open tab is on screen");
        self.put_away.extend(tab.present.drawings.clone());
        if !is_blank {
            self.closed = Some((position, tab));
        }
    }

    fn reopen_tab(&mut self) {
        if let Some((position, tab)) = self.closed.take() {
            self.act(TabAction::Reopen);
            self.shown = position.min(self.tabs.len());
            self.tabs.insert(self.shown, tab);
        }
    }

    /// Ends the game by quitting or by a kill, looks at the disk, and starts the game again.
    fn restart(mut self) -> Self {
        let folders = self.game.get::<Folders>().clone();
        if self.random.random() {
            self.game.kill();
        } else {
            drop(self.game);
        }
        let on_disk = boards_on_disk(&folders);
        let open_drawings = self.tabs.iter().flat_map(|tab| &tab.present.drawings);
        for drawing in self.put_away.iter().chain(open_drawings) {
            assert!(on_disk.contains(drawing), "this has vanished: {drawing:?}");
        }
        self.game = small_game(&folders);
        for (tab, document) in self.tabs.iter_mut().zip(self.game.documents()) {
            assert_eq!(*document.board(), tab.present.board);
            *tab = ModelTab::of(document, std::mem::take(&mut tab.present.drawings));
        }
        self.closed = None;
        self
    }

    fn take_turn(&mut self) {
        match self.random.random_range(0..30) {
            0..=4 => self.draw_stroke(),
            5 | 6 => self.draw_shape(),
            7 | 8 => self.edit_selection(),
            9 => self.replace_board(Edit::Clear),
            10 => {
                let seed = self.random.random();
                self.replace_board(Edit::Random { percent: 5, seed });
            }
            11 => {
                let rule = random_rule(&mut self.random);
                self.edit(Edit::SetRule(rule), None);
            }
            12 => {
                let side = self.random.random_range(10..30);
                self.edit(Edit::ResizeClassroom(side), Some(Merging::Resize));
            }
            13 | 14 => self.travel(),
            15 => self.run(),
            16..=20 => self.retrace(Action::Undo),
            21 | 22 => self.retrace(Action::Redo),
            23 => self.add_tab(),
            24 => self.duplicate_tab(),
            25 => self.switch_tab(),
            26 => self.reopen_tab(),
            _ => self.close_tab(),
        }
    }

    fn check(&self) {
        let documents = self.game.documents();
        assert_eq!(documents.len(), self.tabs.len());
        assert_eq!(self.game.grid().id(), self.tabs[self.shown].id);
        for (document, tab) in documents.iter().zip(&self.tabs) {
            assert_eq!(document.id(), tab.id);
            assert_eq!(*document.board(), tab.present.board);
            assert_eq!(document.history().can_undo(), !tab.undo.is_empty());
            assert_eq!(document.history().can_redo(), !tab.redo.is_empty());
        }
    }

    /// Takes every tab back to its start, comparing each step on the way.
    fn undo_everything(&mut self) {
        for _ in 0..self.tabs.len() {
            self.shown = (self.shown + 1) % self.tabs.len();
            self.act(TabAction::Next);
            let steps = self.tab().undo.len();
            for action in [Action::Undo, Action::Redo] {
                for _ in 0..steps {
                    self.retrace(action.clone());
                    self.check();
                }
            }
        }
    }
}

/// Every moment of every autosave and earlier board.
fn boards_on_disk(folders: &Folders) -> Vec<Board> {
    let mut boards = Vec::new();
    for folder in [folders.autosaves(), folders.earlier_boards()] {
        for entry in fs::read_dir(folder).into_iter().flatten().flatten() {
            if entry
                .path()
                .extension()
                .is_some_and(|extension| extension == "json")
            {
                let record = load_earlier_board(&entry.path()).expect("the game wrote it");
                boards.extend(
                    record
                        .edits
                        .into_iter()
                        .chain([record.present])
                        .map(|moment| moment.board),
                );
            }
        }
    }
    boards
}

/// A small view has few sprites, which keeps frames quick.
fn small_game(folders: &Folders) -> Game {
    Game::launch_with(&Launch::default(), folders, |app| {
        app.world_mut().resource_mut::<Grid>().view.viewport =
            bevy::prelude::Rect::new(0.0, 0.0, 60.0, 40.0);
    })
}

#[test]
fn random_play_agrees_with_the_model_and_loses_no_drawing() {
    for seed in 0..3 {
        let mut game = small_game(&empty_folders("model"));
        game.act(TabAction::New(None));
        let mut player = Player {
            tabs: vec![ModelTab::of(game.grid(), Vec::new())],
            game,
            random: Random::seed_from_u64(seed),
            shown: 0,
            closed: None,
            put_away: Vec::new(),
            undos_compared: 0,
        };
        for _ in 0..8 {
            for _ in 0..150 {
                player.take_turn();
                player.check();
            }
            player.undo_everything();
            player = player.restart();
            player.check();
        }
        assert!(player.undos_compared > 200, "{}", player.undos_compared);
        assert!(player.put_away.len() > 30, "{}", player.put_away.len());
    }
}
