//! Drawing shapes, and drawing with a symmetry.

use super::{Document, Refusal};
use crate::catalog::random_fill;
use crate::game::action::DrawOption;
use crate::game::drawing::{Centre, Figure, PlacedSymmetry, Sketch, Symmetry};
use crate::game::history::Streak;
use crate::game::tools::{Landing, SpecialDrag, Tool};
use crate::life::{Cell, Cells, Rect};

impl Document {
    pub(super) fn set_draw_option(&mut self, option: DrawOption) {
        // A puzzle's pieces are placed one at a time, and as they are.
        if self.current_puzzle().is_some() {
            return;
        }
        match option {
            DrawOption::Brush(brush) => {
                self.tools.brush = brush;
                self.tools.choose(Tool::Draw);
            }
            DrawOption::NextBrush => {
                self.set_draw_option(DrawOption::Brush(self.tools.brush.next()));
            }
            DrawOption::ToggleFill => self.tools.fills_shapes = !self.tools.fills_shapes,
            DrawOption::Symmetry(symmetry) => self.set_symmetry(symmetry),
            DrawOption::NextSymmetry => self.set_symmetry(self.tools.symmetry.next()),
            DrawOption::PickUpCentre if self.tools.symmetry == Symmetry::None => {}
            DrawOption::PickUpCentre => {
                self.tools.choose(Tool::Draw);
                self.tools.is_placing_centre = true;
            }
            DrawOption::Centre(centre) => {
                self.tools.symmetry_centre = Some(centre);
                self.tools.is_placing_centre = false;
            }
            DrawOption::PasteMode(mode) => self.tools.paste_mode = mode,
            DrawOption::NextPasteMode => self.tools.paste_mode = self.tools.paste_mode.next(),
        }
        // The shape that is being dragged may look different now.
        let figure = self.tools.sketch.as_ref().map(Sketch::figure);
        self.tools.sketch = figure.map(Sketch::new);
    }

    /// A symmetry that is switched on is about the middle of the selection, or else where it was if
    /// that is in sight, or else the middle of the board or of the view.
    fn set_symmetry(&mut self, symmetry: Symmetry) {
        let was_off = self.tools.symmetry == Symmetry::None;
        self.tools.symmetry = symmetry;
        self.tools.is_placing_centre = false;
        if !was_off {
            return;
        }
        let visible = self.view.visible();
        let board = self.topology().area();
        let kept = self
            .tools
            .symmetry_centre
            .filter(|centre| visible.contains(centre.cell));
        let shows_middle = self.topology().is_finite() && visible.contains(board.centre());
        let of_view = (!shows_middle).then(|| Centre::of(Rect::of_cell(self.view.pose.cell)));
        self.tools.symmetry_centre = self.tools.selection.map(Centre::of).or(kept).or(of_view);
    }

    /// The symmetry that drawing has. While its centre is being moved, it follows the pointer.
    pub fn symmetry(&self) -> PlacedSymmetry<'_> {
        let board = self.topology().area();
        let pointed = match (self.tools.cursor, self.tools.pointer) {
            _ if !self.tools.is_placing_centre => None,
            (Some(cell), _) => Some(Centre::of(Rect::of_cell(cell))),
            (None, pointer) => pointer.map(|point| Centre::nearest(point, &self.view)),
        };
        let centre = pointed
            .or(self.tools.symmetry_centre)
            .filter(|centre| board.contains(centre.cell))
            .unwrap_or(Centre::of(board));
        PlacedSymmetry::new(self.tools.symmetry, centre, &self.board.pattern.rule)
    }

    /// The other cells of the board that drawing on `cell` would also paint.
    pub fn pointer_images(&self, cell: Cell) -> Vec<Cell> {
        let board = self.topology().area();
        let mut images: Vec<Cell> = self.symmetry().images_of(cell).flatten().collect();
        images.retain(|&image| image != cell && board.contains(image));
        images.sort_unstable();
        images.dedup();
        images
    }

    /// What the left button would do, with nothing held, in the place of the tool's usual work.
    pub fn special_drag(&self) -> Option<SpecialDrag> {
        self.tools.special_drag(self.pointed_cell()?, &self.view)
    }

    /// `ink` with its symmetric images, as far as they are on the board.
    fn with_images(&self, ink: &Cells) -> Result<Cells, Refusal> {
        let board = self.topology().area();
        let repeated = self.symmetry().repeat(&ink.clipped(board));
        Ok(repeated.ok_or_else(|| self.unrepeatable())?.clipped(board))
    }

    /// Why a symmetry could not repeat some cells.
    fn unrepeatable(&self) -> Refusal {
        if self.board.pattern.rule.is_hexagonal() {
            Refusal::TooLargeToTurn
        } else {
            Refusal::DoesNotFit
        }
    }

    /// Sets `ink` and its images to `state`, where 0 erases.
    pub(super) fn apply_ink(
        &mut self,
        ink: &Cells,
        state: u8,
        streak: Option<Streak>,
    ) -> Result<(), Refusal> {
        // The ink has its state before it is repeated, so that a mirrored ant faces the other way.
        let painted = match state {
            0 => self.cells().without(&self.with_images(ink)?),
            _ => self.cells().union(&self.with_images(&ink.painted(state))?),
        };
        self.set_cells(painted, streak)
    }

    pub(super) fn draw_figure(&mut self, figure: Figure) -> Result<(), Refusal> {
        let ink = figure
            .cells(self.view.lattice)
            .ok_or(Refusal::ShapeTooLarge)?;
        let state = if figure.erases {
            0
        } else {
            self.tools.paint_state
        };
        self.tools.select(None);
        self.apply_ink(&ink, state, None)
    }

    /// The cells of the shape that is being dragged. Those that it would erase count as lost.
    pub fn shape_preview(&self) -> Option<Landing> {
        let sketch = self.tools.sketch.as_ref()?;
        let cells = sketch.preview(|figure| {
            let ink = figure.cells(self.view.lattice).unwrap_or_default();
            self.with_images(&ink.painted(self.tools.paint_state))
                .unwrap_or_default()
        });
        let mut landing = Landing {
            fits: cells.clone(),
            lost: Cells::default(),
        };
        if sketch.figure().erases {
            std::mem::swap(&mut landing.fits, &mut landing.lost);
        }
        Some(landing)
    }

    /// A soup for `area`, with the chosen symmetry about its middle. Drawing goes on about that too.
    pub(super) fn make_soup(
        &mut self,
        area: Rect,
        percent: u8,
        seed: u64,
    ) -> Result<Cells, Refusal> {
        let rule = &self.board.pattern.rule;
        let centre = Centre::of(area);
        let soup = PlacedSymmetry::new(self.tools.symmetry, centre, rule)
            .symmetric_soup(&random_fill(rule, area, percent, seed), area)
            .ok_or_else(|| self.unrepeatable())?;
        if self.tools.symmetry != Symmetry::None {
            self.tools.symmetry_centre = Some(centre);
        }
        Ok(soup)
    }
}
