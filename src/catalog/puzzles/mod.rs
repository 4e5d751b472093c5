//! Puzzles: given cells, a stock of pieces, and a goal. See `docs/lessons-and-puzzles.md`.
//!
//! A puzzle comes from a [file](mod@file) or from the [generator]. An answer is a list of [pieces](piece). The
//! [judge] runs it, and if it fails, [miss] finds the words and the places that show why.

mod chapter;
mod clue;
mod file;
mod gate;
mod generator;
mod judge;
mod miss;
mod piece;
mod run;
mod score;
mod watch;
mod wreck;

use std::sync::{Arc, LazyLock, OnceLock};

pub use self::chapter::Chapter;
pub use self::clue::Clue;
pub use self::generator::{Day, Level, Recipe};
pub use self::judge::Judgement;
pub use self::miss::Miss;
use self::piece::placed;
pub use self::piece::{Piece, PieceKind};
use self::run::Run;
pub use self::score::{MAX_STARS, Score};
use super::goal::{Delivery, Goal};
use crate::life::{Cells, Orientation, Pattern, Rect, Rule};
use crate::text::{UserMessage, msg};

/// A board to which the player adds a few pieces so that it meets a goal.
#[derive(Debug)]
pub struct Puzzle {
    /// Comes from the file's name, or from the recipe.
    pub id: String,
    pub chapter: Chapter,
    pub rule: Rule,
    /// The given cells, which the player cannot change.
    pub board: Cells,
    /// Each piece lies wholly inside one of these.
    pub areas: Vec<Rect>,
    pub kinds: Vec<PieceKind>,
    pub goal: Goal,
    /// The inputs of a gate. Other puzzles have none, and count as having the one case 0.
    pub cases: Vec<Case>,
    /// In generations a second.
    pub speed: Option<f64>,
    /// An answer that wins.
    pub solution: Vec<Piece>,
    /// The score of the solution.
    pub par: Score,
    /// An answer that fails, for the tests.
    #[cfg(feature = "internals")]
    pub near_miss: Vec<Piece>,
    /// The title. The other texts are its attributes, and have its variables.
    words: UserMessage,
    /// Where the action is, if that may be outside the given cells and the boxes.
    stage: Option<Rect>,
    /// The generation of the solution that is the goal's picture.
    show: Option<u64>,
    /// Whether that picture is put another way round, so that it can't just be copied.
    pub is_picture_turned: bool,
    picture: OnceLock<Cells>,
}

/// One set of inputs to a gate, and what it must then do.
#[derive(Debug)]
pub struct Case {
    /// The inputs' digits, with spaces between them.
    pub label: String,
    /// Laid over the given cells.
    pub cells: Cells,
    deliver: Vec<Delivery>,
    quiet: Vec<Rect>,
}

impl Case {
    /// Whether the output must be 1.
    pub fn fires(&self) -> bool {
        !self.deliver.is_empty()
    }
}

/// What a box on a puzzle's board is for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum BoxKind {
    Area,
    Target,
    Unharmed,
    Quiet,
}

impl BoxKind {
    pub fn label(self) -> UserMessage {
        match self {
            Self::Area => msg!("judge-box-area"),
            Self::Target => msg!("judge-box-target"),
            Self::Unharmed => msg!("judge-box-unharmed"),
            Self::Quiet => msg!("judge-box-quiet"),
        }
    }
}

/// Every puzzle of the campaign, in the order that they are offered.
pub fn puzzles() -> &'static [Arc<Puzzle>] {
    static PUZZLES: LazyLock<Vec<Arc<Puzzle>>> = LazyLock::new(file::read_campaign);
    &PUZZLES
}

impl Puzzle {
    /// A puzzle with nothing in it.
    fn blank(id: String, words: UserMessage) -> Self {
        Self {
            id,
            chapter: Chapter::Still,
            rule: Rule::default(),
            board: Cells::default(),
            areas: Vec::new(),
            kinds: Vec::new(),
            goal: Goal::default(),
            cases: Vec::new(),
            speed: None,
            solution: Vec::new(),
            par: Score {
                pieces: 0,
                generations: 0,
            },
            #[cfg(feature = "internals")]
            near_miss: Vec::new(),
            words,
            stage: None,
            show: None,
            is_picture_turned: false,
            picture: OnceLock::new(),
        }
    }

    pub fn title(&self) -> UserMessage {
        self.words.clone()
    }

    pub fn task(&self) -> UserMessage {
        self.attribute(".task")
    }

    /// A nudge, the method, and then the words that go with a [`Clue`] and with an outlined piece.
    pub fn hints(&self) -> Vec<UserMessage> {
        let band = if self.is_of_single_cells() {
            msg!("judge-hint-band-cell")
        } else {
            msg!("judge-hint-band")
        };
        vec![
            self.attribute(".hint"),
            self.attribute(".hint2"),
            band,
            msg!("judge-hint-outline"),
        ]
    }

    /// What the player has discovered by winning.
    pub fn moral(&self) -> UserMessage {
        self.attribute(".won")
    }

    fn attribute(&self, suffix: &str) -> UserMessage {
        let mut message = self.words.clone();
        message.id.push_str(suffix);
        message
    }

    /// How many times an answer is run.
    pub fn case_count(&self) -> usize {
        self.cases.len().max(1)
    }

    /// The board of a case before any piece is placed.
    pub fn given(&self, case: usize) -> Cells {
        match self.cases.get(case) {
            Some(case) => self.board.union(&case.cells),
            None => self.board.clone(),
        }
    }

    /// The cells that are given in any case, which no piece may cover.
    pub fn reserved(&self) -> Cells {
        let cases = self.cases.iter();
        cases.fold(self.board.clone(), |all, case| all.union(&case.cells))
    }

    /// Generation 0 of an answer.
    pub fn start(&self, pieces: &[Piece], case: usize) -> Pattern {
        self.pattern_of(Piece::cells_of(pieces).union(&self.given(case)))
    }

    fn pattern_of(&self, cells: Cells) -> Pattern {
        Pattern {
            rule: self.rule.clone(),
            ..Pattern::of(cells)
        }
    }

    fn deliveries(&self, case: usize) -> impl Iterator<Item = &Delivery> {
        let own = self.cases.get(case).map(|case| &case.deliver);
        self.goal.deliver.iter().chain(own.into_iter().flatten())
    }

    fn quiet_boxes(&self, case: usize) -> Vec<Rect> {
        let mut boxes = self.goal.quiet.clone();
        if let Some(case) = self.cases.get(case) {
            boxes.extend(&case.quiet);
        }
        boxes
    }

    /// The boxes to draw while a case is on the board.
    pub fn boxes(&self, case: usize) -> Vec<(BoxKind, Rect)> {
        let mut boxes = Vec::new();
        for &area in &self.areas {
            boxes.push((BoxKind::Area, area));
        }
        for &area in &self.goal.unharmed {
            boxes.push((BoxKind::Unharmed, area));
        }
        for area in self.quiet_boxes(case) {
            boxes.push((BoxKind::Quiet, area));
        }
        for delivery in self.deliveries(case) {
            boxes.push((BoxKind::Target, delivery.target));
        }
        boxes
    }

    /// The part of the plane that the player needs to see.
    pub fn frame(&self) -> Rect {
        let boxes = (0..self.case_count()).flat_map(|case| self.boxes(case));
        boxes
            .map(|(_, area)| area)
            .chain(self.reserved().bounds())
            .chain(self.stage)
            .reduce(Rect::union)
            .unwrap_or(Rect::of_cell((0, 0)))
    }

    /// What the solution comes to. It is empty if the goal is to leave nothing.
    pub fn goal_picture(&self) -> &Cells {
        self.picture.get_or_init(|| {
            let case = self.firing_case();
            let has_delivery = self.deliveries(case).next().is_some();
            let decided_at = match self.goal.until {
                Some(until) if !has_delivery => until,
                _ => self.par.generations,
            };
            let start = self.start(&self.solution, case);
            let cells = Run::new(&start).cells_at(self.show.unwrap_or(decided_at));
            if self.is_picture_turned {
                another_way_round(&cells)
            } else {
                cells
            }
        })
    }

    /// Whether the goal's picture is of a later generation than the one that wins.
    pub fn is_picture_later(&self) -> bool {
        self.show.is_some_and(|show| show > self.par.generations)
    }
}

/// Turns `cells`, or flips them if a turn would leave their shape as it is.
fn another_way_round(cells: &Cells) -> Cells {
    let turned = cells.oriented(Orientation::CLOCKWISE);
    if placed(&turned, (0, 0)) == placed(cells, (0, 0)) {
        cells.oriented(Orientation::MIRROR_X)
    } else {
        turned
    }
}
