//! Which cells are where on the screen.
//!
//! A float can't tell neighbouring cells apart far from the origin. So the centre of the view is
//! kept as a whole cell plus a fraction, and only distances from that cell are ever floats. This
//! makes the view as exact at the far end of the plane as at the origin.
//!
//! The pose and all offsets are in cell coordinates. The [`Lattice`] comes in only on the way to or
//! from pixels, so a rectangle of hexagons is a parallelogram on screen.

use bevy::math::DVec2;
use bevy::prelude::{Rect as ScreenRect, Resource, Vec2};
use num_bigint::BigUint;
use serde::{Deserialize, Serialize};

use crate::life::{Cell, LIMIT, Rect, Topology};
use crate::picture::Lattice;

// Every zoom is in logical pixels to a cell.

/// At this zoom the whole plane is under 100 pixels wide, so it fits any window.
const MIN_ZOOM: f64 = 1e-17;
/// At this zoom a window shows only a few cells.
const MAX_ZOOM: f64 = 128.0;
/// The zoom until the view has been fitted to something.
const DEFAULT_ZOOM: f64 = 16.0;
/// Fitting zooms in no further than this, so that a small pattern leaves room to play round it.
const MAX_FIT_ZOOM: f64 = 32.0;
/// Below this zoom, rounding to whole pixels could change the size of cells by over a tenth.
const MIN_ROUNDED_ZOOM: f64 = 5.0;

/// The logical pixels of the viewport's width and height that fitting leaves free, so that a
/// board's edges are in sight.
const FIT_PADDING: f64 = 20.0;
/// Fitting counts on at least this many logical pixels each way, so that a tiny window still gets a
/// positive zoom.
const MIN_FIT_ROOM: f64 = 16.0;
/// The share of the room that a fitted pattern takes. The rest is its margin.
const PATTERN_FIT_SHARE: f64 = 0.85;
/// Points more logical pixels than this from the middle of the view are brought nearer, to suit
/// `f32`.
const MAX_SCREEN_DISTANCE: f64 = 1e5;

/// Where the view is on the plane, and how close. It is stored in autosaves.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct CameraPose {
    /// The cell in the middle of the viewport.
    pub cell: Cell,
    /// How far across and down that cell the exact middle is, from 0 to 1.
    pub fraction: [f64; 2],
    /// Logical pixels to a cell.
    pub zoom: f64,
    /// What to keep in frame as the window changes, until the player moves the view.
    pub frame: Option<Frame>,
}

/// A part of the plane that the view is fitted to.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Frame {
    pub area: Rect,
    /// Whether the area fills the view, as a whole board does. A pattern gets a margin instead.
    pub fills: bool,
}

/// A spaceship that the view travels with.
#[derive(Clone, Debug, PartialEq)]
pub struct FollowTarget {
    /// Where the spaceship was at generation `since`.
    pub from: Cell,
    pub since: BigUint,
    /// Cells a generation, across and down.
    pub velocity: [f64; 2],
}

/// The mapping between cells and points of the window, and any movement that is under way.
#[derive(Resource, Clone, Debug, PartialEq)]
pub struct View {
    pub pose: CameraPose,
    /// The part of the window that shows the board, in logical pixels.
    pub viewport: ScreenRect,
    /// A zoom to glide to, and the point of the window that stays put meanwhile.
    pub glide: Option<(f64, Vec2)>,
    pub follow_target: Option<FollowTarget>,
    /// The document sets this from its rule.
    pub lattice: Lattice,
}

impl Default for View {
    /// Frames the glider gun that a new player sees, with room for its first gliders.
    fn default() -> Self {
        let frame = Frame {
            area: Rect::sized((-2, -6), 42, 32),
            fills: false,
        };
        let pose = CameraPose {
            cell: (0, 0),
            fraction: [0.0; 2],
            zoom: DEFAULT_ZOOM,
            frame: Some(frame),
        };
        Self {
            pose,
            // The panels set the real viewport once they are laid out.
            viewport: ScreenRect::new(0.0, 0.0, 800.0, 600.0),
            glide: None,
            follow_target: None,
            lattice: Lattice::Square,
        }
    }
}

impl View {
    /// The cell under a point of the window. Beyond the end of the plane, it is the nearest cell.
    pub fn cell_at(&self, point: Vec2) -> Cell {
        let pixels = (point - self.viewport.center()).as_dvec2();
        let offset = self.cells_from_pixels(pixels) + DVec2::from(self.pose.fraction);
        let whole_cells = self.lattice.cell_holding(offset.into());
        cell_at_offset(self.pose.cell, whole_cells.into())
    }

    /// The offset in cells from the middle of the view to the top-left corner of `cell`.
    pub fn offset_to(&self, cell: Cell) -> DVec2 {
        // Subtracting before converting keeps small distances between far-off cells exact.
        let across = i128::from(cell.0) - i128::from(self.pose.cell.0);
        let down = i128::from(cell.1) - i128::from(self.pose.cell.1);
        DVec2::new(across as f64, down as f64) - DVec2::from(self.pose.fraction)
    }

    /// The same offset as it is drawn, in cell widths. For squares there is no difference.
    pub fn picture_offset_to(&self, cell: Cell) -> DVec2 {
        let offset = self.offset_to(cell);
        self.lattice.picture_from_cells(offset.into()).into()
    }

    /// Where the top-left corner of `cell` is in the window. For a hexagon, that is the corner of
    /// the rhombus that it stands for. Points far outside the window are brought nearer.
    pub fn screen_from_cell(&self, cell: Cell) -> Vec2 {
        self.screen_from_offset(self.offset_to(cell))
    }

    /// Where the middle of `cell` is in the window. Points far outside it are brought nearer.
    pub fn screen_centre_of(&self, cell: Cell) -> Vec2 {
        self.screen_from_offset(self.offset_to(cell) + 0.5)
    }

    fn screen_from_offset(&self, cells: DVec2) -> Vec2 {
        let pixels = DVec2::from(self.lattice.picture_from_cells(cells.into())) * self.pose.zoom;
        let limit = DVec2::splat(MAX_SCREEN_DISTANCE);
        pixels.clamp(-limit, limit).as_vec2() + self.viewport.center()
    }

    /// A distance on screen, in columns and rows.
    fn cells_from_pixels(&self, pixels: DVec2) -> DVec2 {
        let cell_widths = pixels / self.pose.zoom;
        self.lattice.cells_from_picture(cell_widths.into()).into()
    }

    /// The box round the cells that are wholly or partly in the viewport. Rows of hexagons slant,
    /// so their box also holds some that are out of sight.
    pub fn visible(&self) -> Rect {
        // On either lattice, these two corners have the least and the greatest coordinates.
        let top_left = self.cell_at(self.viewport.min);
        let bottom_right = self.cell_at(self.viewport.max);
        let area = Rect::spanning(top_left, bottom_right);
        match self.lattice {
            Lattice::Square => area,
            // The tips of the hexagons in the next row or column may show.
            Lattice::Hexagonal => area.grown(1).intersection(Rect::PLANE).unwrap_or(area),
        }
    }

    /// Whether every cell of `area` is at least partly in the viewport.
    pub fn shows_all_of(&self, area: Rect) -> bool {
        match self.lattice {
            Lattice::Square => self.visible().encloses(area),
            // These two corners of the parallelogram are the furthest out in every direction.
            Lattice::Hexagonal => [(area.left, area.bottom), (area.right, area.top)]
                .into_iter()
                .all(|cell| self.viewport.contains(self.screen_centre_of(cell))),
        }
    }

    /// Moves the view right and down, so that the cells move the other way.
    pub fn move_by_pixels(&mut self, pixels: Vec2) {
        self.move_by_cells(self.cells_from_pixels(pixels.as_dvec2()));
    }

    pub fn move_by_cells(&mut self, cells: DVec2) {
        let offset = DVec2::from(self.pose.fraction) + cells;
        self.pose.cell = cell_at_offset(self.pose.cell, offset);
        self.pose.fraction = (offset - offset.floor()).into();
    }

    /// Stops any movement, and puts `cell` in the middle of the view.
    pub fn centre_on(&mut self, cell: Cell) {
        self.pose.cell = cell;
        self.pose.fraction = [0.5; 2];
        self.pose.frame = None;
        self.glide = None;
        self.follow_target = None;
    }

    /// Sets the zoom, and moves the view so that what is under `anchor` in the window stays there.
    pub fn zoom_about(&mut self, zoom: f64, anchor: Vec2) {
        let zoom = allowed_zoom(zoom);
        let pixels_to_anchor = (anchor - self.viewport.center()).as_dvec2();
        let cells_before = self.cells_from_pixels(pixels_to_anchor);
        self.pose.zoom = zoom;
        self.move_by_cells(cells_before - self.cells_from_pixels(pixels_to_anchor));
    }

    /// Stops any movement, and fits the view to `area` until the player moves it. See
    /// [`Frame::fills`].
    pub fn frame(&mut self, area: Rect, fills: bool) {
        self.pose.frame = Some(Frame { area, fills });
        self.glide = None;
        self.follow_target = None;
        self.refit();
    }

    /// The zoom at which all of `frame` is in the viewport.
    pub fn zoom_to_fit(&self, frame: Frame) -> f64 {
        let padded_size = self.viewport.size().as_dvec2() - FIT_PADDING;
        let room = padded_size.max(DVec2::splat(MIN_FIT_ROOM));
        let area_size = DVec2::from(
            self.lattice
                .size_of(frame.area.width(), frame.area.height()),
        );
        let filling_zoom = (room / area_size).min_element();
        if frame.fills {
            return allowed_zoom(filling_zoom);
        }
        let zoom = (filling_zoom * PATTERN_FIT_SHARE).min(MAX_FIT_ZOOM);
        allowed_zoom(whole_pixels(zoom))
    }

    /// Fits the view to its frame again, if it has one.
    pub fn refit(&mut self) {
        let Some(frame) = self.pose.frame else {
            return;
        };
        self.pose.cell = frame.area.centre();
        self.pose.fraction = [
            centre_fraction(frame.area.width()),
            centre_fraction(frame.area.height()),
        ];
        self.pose.zoom = self.zoom_to_fit(frame);
    }
}

/// The cell that the player knows as 0, 0. People count a finite board from its top left.
pub fn coordinate_origin(topology: Topology) -> Cell {
    if topology.is_finite() {
        topology.area().corner()
    } else {
        (0, 0)
    }
}

/// The nearest zoom that the view may have.
pub fn allowed_zoom(zoom: f64) -> f64 {
    zoom.clamp(MIN_ZOOM, MAX_ZOOM)
}

/// Rounds a zoom, because cells look sharpest when they are a whole number of pixels wide.
pub fn whole_pixels(zoom: f64) -> f64 {
    if zoom >= MIN_ROUNDED_ZOOM {
        zoom.round()
    } else {
        zoom
    }
}

/// The cell of the plane that is `offset` cells from the top-left corner of `origin`, or the
/// nearest to it.
fn cell_at_offset(origin: Cell, offset: DVec2) -> Cell {
    let x = origin.0.saturating_add(offset.x.floor() as i64);
    let y = origin.1.saturating_add(offset.y.floor() as i64);
    (x.clamp(-LIMIT, LIMIT - 1), y.clamp(-LIMIT, LIMIT - 1))
}

/// The middle of an even number of cells is at a cell's edge. That of an odd number is half way
/// through a cell.
fn centre_fraction(cell_count: u64) -> f64 {
    if cell_count.is_multiple_of(2) {
        0.0
    } else {
        0.5
    }
}

#[cfg(test)]
mod tests;
