//! Looping GIFs, with one frame a generation.
//!
//! A GIF loops smoothly if its last frame leads into its first. So a pattern that has a period from
//! its first generation is filmed for exactly one period, with three refinements:
//!
//! - A spaceship is followed, so that it ends the period where it began.
//! - A gun first runs until its stream has filled the picture.
//! - A few generations are run before the first frame, so that ages and trails loop as well.
//!
//! ```text
//! time 0                                  lead_in                  lead_in + frames
//!      |---- skipped ----|---- warm-up ----|-------- recorded --------|
//! ```

use num_bigint::BigUint;

use super::canvas::Canvas;
use super::export::encoding_failed;
use super::indexed::IndexedImage;
use super::trails::HISTORY_LENGTH;
use super::{ExportRequest, RecentFrames};
use crate::analysis::{Budget, Fate, find_fate};
use crate::job_control::JobControl;
use crate::life::{Cell, Cells, Options, Pattern, Rect, Universe};
use crate::text::UserMessage;

/// The most frames in a GIF.
pub const MAX_FRAMES: u32 = 2000;
/// The frames in a GIF of a pattern that doesn't loop.
const DEFAULT_FRAMES: u32 = 100;
/// Generations to run before a loop is recorded: as many as ages and trails look back.
const WARM_UP: u64 = HISTORY_LENGTH as u64;

/// The most generations to search for a period. Growth is confirmed only after six periods.
const MAX_SEARCH_GENERATIONS: u64 = 6 * MAX_FRAMES as u64;
/// The most work to spend on that search, as generations times occupied 32x32 squares, so that a
/// large pattern is searched for less long.
const MAX_SEARCH_WORK: u64 = 20_000_000;

/// Generations that a gun runs first, for each cell of the picture's side. A glider needs four.
const FILL_GENERATIONS_PER_CELL: u64 = 8;
/// A longer side than this, in cells, adds no more to that wait.
const MAX_FILL_SIDE: u64 = 2000;
/// A gun gets a margin of its own size divided by this, in which its stream shows.
const STREAM_MARGIN_DIVISOR: i64 = 3;

/// How long a frame shows, in hundredths of a second.
const FRAME_DELAY: u16 = 8;
/// The same for a short loop, which would flicker at the usual rate.
const SHORT_LOOP_FRAME_DELAY: u16 = 25;
/// The most frames in a loop that counts as short.
const MAX_SHORT_LOOP_FRAMES: u64 = 8;

pub fn encode_gif(request: &ExportRequest, control: &JobControl) -> Result<Vec<u8>, UserMessage> {
    let film = Film::plan(request, control);
    let canvas = Canvas::new(request, film.subject_bounds(control)?);
    let width = canvas.width as u16;
    let height = canvas.height as u16;
    let mut encoder = gif::Encoder::new(Vec::new(), width, height, &[]).map_err(encoding_failed)?;
    encoder
        .set_repeat(gif::Repeat::Infinite)
        .map_err(encoding_failed)?;

    let mut recent = RecentFrames::default();
    film.play(control, |time, cells| {
        recent.push(cells.clone());
        if time < film.lead_in {
            return Ok(());
        }
        let frames_done = time - film.lead_in;
        control.report_progress(frames_done as usize, film.frames as usize)?;
        let image = IndexedImage::of(&canvas.draw(&cells, &recent));
        let palette = image.palette.into_flattened();
        let mut frame = gif::Frame::from_palette_pixels(width, height, image.pixels, palette, None);
        frame.delay = film.frame_delay();
        encoder.write_frame(&frame).map_err(encoding_failed)
    })?;
    encoder.into_inner().map_err(encoding_failed)
}

/// Which generations a GIF shows. A "time" is a number of generations from the request's pattern.
struct Film<'a> {
    request: &'a ExportRequest,
    frames: u64,
    /// The time of the first frame.
    lead_in: u64,
    /// How far the picture travels over all the frames, to follow a spaceship.
    shift: Cell,
    /// Whether the pattern grows, and so sends a stream out of the picture.
    has_stream: bool,
}

impl<'a> Film<'a> {
    fn plan(request: &'a ExportRequest, control: &JobControl) -> Self {
        if request.frames.is_none()
            && let Some(film) = Self::of_one_period(request, control)
        {
            return film;
        }
        Self {
            request,
            frames: u64::from(request.frames.unwrap_or(DEFAULT_FRAMES)),
            lead_in: 0,
            shift: (0, 0),
            has_stream: false,
        }
    }

    /// A film that loops, if the pattern has a short enough period from its first generation.
    fn of_one_period(request: &'a ExportRequest, control: &JobControl) -> Option<Self> {
        let start = &request.pattern;
        let verdict = find_fate(start, &Budget::new(generations_to_search(start), control));
        let period = verdict.fate.period()?;
        if period > u64::from(MAX_FRAMES) || verdict.at.generation != start.generation {
            return None;
        }

        let has_stream = matches!(verdict.fate, Fate::Growing { .. });
        let fill_time = if has_stream { time_to_fill(request) } else { 0 };
        let shift = match verdict.fate {
            Fate::Spaceship { shift, .. } => shift,
            _ => (0, 0),
        };
        Some(Self {
            request,
            frames: period,
            // After whole periods, the first frame shows the phase that was asked for.
            lead_in: (fill_time + WARM_UP).next_multiple_of(period),
            shift,
            has_stream,
        })
    }

    fn frame_delay(&self) -> u16 {
        if self.frames <= MAX_SHORT_LOOP_FRAMES {
            SHORT_LOOP_FRAME_DELAY
        } else {
            FRAME_DELAY
        }
    }

    /// The cells to frame if the request gives no area: all that the film shows, or for a gun, the
    /// gun and the start of its stream.
    fn subject_bounds(&self, control: &JobControl) -> Result<Option<Rect>, UserMessage> {
        let mut bounds = self.request.pattern.cells.bounds();
        if self.has_stream {
            return Ok(bounds.map(with_stream_margin));
        }
        if self.request.area.is_none() {
            self.play(control, |_, cells| {
                bounds = union(bounds, cells.bounds());
                Ok(())
            })?;
        }
        Ok(bounds)
    }

    /// Calls `visit` with the time and the cells of each generation of the warm-up and the frames.
    fn play(
        &self,
        control: &JobControl,
        mut visit: impl FnMut(u64, Cells) -> Result<(), UserMessage>,
    ) -> Result<(), UserMessage> {
        let start = &self.request.pattern;
        let mut universe = Universe::new(start, Options::default());
        let warm_up_start = self.lead_in.saturating_sub(WARM_UP);
        for time in warm_up_start..self.lead_in + self.frames {
            let step = &start.generation + time - universe.generation();
            universe
                .advance(&step, control, None)
                .map_err(|halt| halt.message(&BigUint::from(time)))?;
            let (dx, dy) = self.travel_at(time);
            let cells = universe.cells().translated((-dx, -dy));
            visit(time, cells.unwrap_or_default())?;
        }
        Ok(())
    }

    /// How far the picture has followed a spaceship by `time`. It moves by whole cells, so that the
    /// last frame leads into the first.
    fn travel_at(&self, time: u64) -> Cell {
        let time = time as i64;
        let frames = self.frames as i64;
        let dx = (self.shift.0 * time).div_euclid(frames);
        let dy = (self.shift.1 * time).div_euclid(frames);
        (dx, dy)
    }
}

fn generations_to_search(pattern: &Pattern) -> u64 {
    let leaves = pattern.cells.leaf_count().max(1);
    (MAX_SEARCH_WORK / leaves).min(MAX_SEARCH_GENERATIONS)
}

/// The generations that a gun's stream takes to fill the picture.
fn time_to_fill(request: &ExportRequest) -> u64 {
    match request.area.or(request.pattern.cells.bounds()) {
        Some(area) => area.longer_side().min(MAX_FILL_SIDE) * FILL_GENERATIONS_PER_CELL,
        None => 0,
    }
}

fn with_stream_margin(gun: Rect) -> Rect {
    gun.grown(gun.longer_side() as i64 / STREAM_MARGIN_DIVISOR)
}

/// The box round two boxes, either of which may be missing.
fn union(a: Option<Rect>, b: Option<Rect>) -> Option<Rect> {
    match (a, b) {
        (Some(a), Some(b)) => Some(a.union(b)),
        _ => a.or(b),
    }
}
