//! What an export will look like, for showing before it is saved.
//!
//! A preview keeps each frame's cells and not its pixels, so even the longest is small. Frames are
//! drawn when they are wanted, at the smallest size.

use std::ops::ControlFlow;

use super::animation::Film;
use super::canvas::Canvas;
use super::options::PictureSize;
use super::trails::HISTORY_LENGTH;
use super::{ExportRequest, RecentFrames, Rgb};
use crate::job_control::JobControl;
use crate::life::Cells;
use crate::text::UserMessage;

/// The most occupied 32x32 squares that a preview keeps in all. It ends early rather than keep more.
const MAX_KEPT_LEAVES: u64 = 500_000;

pub struct Preview {
    /// The width and height that the file will have, in pixels.
    pub file_size: [usize; 2],
    /// How many frames the file will have.
    pub frame_count: u64,
    pub frame_seconds: f64,
    /// Whether the last frame leads into the first.
    pub loops: bool,
    canvas: Canvas,
    /// The frames, after `warm_up` more that give the first its ages and trails.
    boards: Vec<Cells>,
    warm_up: usize,
}

impl Preview {
    pub fn of_picture(request: &ExportRequest) -> Self {
        let cells = &request.pattern.cells;
        let canvas = Canvas::new(request, cells.bounds());
        Self {
            file_size: [canvas.width, canvas.height],
            frame_count: 1,
            frame_seconds: 0.0,
            loops: false,
            canvas: Canvas::new(&at_smallest_size(request), cells.bounds()),
            boards: vec![cells.clone()],
            warm_up: 0,
        }
    }

    pub fn of_animation(
        request: &ExportRequest,
        control: &JobControl,
    ) -> Result<Self, UserMessage> {
        let (film, full_canvas) = Film::plan(request, control)?;
        let canvas = Canvas::new(&at_smallest_size(request), film.subject_bounds);
        let mut boards = Vec::new();
        let mut warm_up = 0;
        let mut kept_leaves = 0;
        film.play(control, |time, cells| {
            let is_warm_up = time < film.lead_in;
            let has_a_frame = boards.len() > warm_up;
            if kept_leaves > MAX_KEPT_LEAVES && has_a_frame {
                return Ok(ControlFlow::Break(()));
            }
            let shown = cells.clipped(canvas.area);
            kept_leaves += shown.leaf_count();
            boards.push(shown);
            if is_warm_up {
                warm_up += 1;
            }
            Ok(ControlFlow::Continue(()))
        })?;
        Ok(Self {
            file_size: [full_canvas.width, full_canvas.height],
            frame_count: film.frames,
            frame_seconds: f64::from(film.frame_delay()) / 100.0,
            loops: film.loops,
            canvas,
            boards,
            warm_up,
        })
    }

    /// The frame that shows `seconds` after the preview began.
    pub fn frame_at(&self, seconds: f64) -> usize {
        let kept = self.boards.len() - self.warm_up;
        if kept == 1 {
            return 0;
        }
        (seconds / self.frame_seconds) as usize % kept
    }

    /// The width and height of what [`draw`](Self::draw) gives.
    pub fn size(&self) -> [usize; 2] {
        [self.canvas.width, self.canvas.height]
    }

    /// The pixels of a frame, row by row.
    pub fn draw(&self, frame: usize) -> Vec<Rgb> {
        let index = self.warm_up + frame;
        let mut recent = RecentFrames::default();
        for board in &self.boards[index.saturating_sub(HISTORY_LENGTH)..=index] {
            recent.push(board.clone());
        }
        self.canvas.draw(&self.boards[index], &recent)
    }
}

fn at_smallest_size(request: &ExportRequest) -> ExportRequest {
    let mut small = request.clone();
    small.options.size = PictureSize::Small;
    small
}
