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
//!
//! Under History, the period is that of the live cells, and the trail and the marks need not share
//! it. They are given time to settle, and the loop is kept only if they then repeat in the picture.

use std::ops::ControlFlow;

use super::canvas::Canvas;
use super::export::encoding_failed;
use super::indexed::IndexedImage;
use super::trails::HISTORY_LENGTH;
use super::{ExportRequest, RecentFrames};
use crate::analysis::{Budget, Fate, find_fate};
use crate::job_control::JobControl;
use crate::life::{Cell, Cells, Options, Pattern, Rect, Universe, history};
use crate::text::UserMessage;

/// The most frames in a GIF.
pub const MAX_FRAMES: u32 = 2000;
/// The frames in a GIF of a pattern that doesn't loop.
const DEFAULT_FRAMES: u32 = 100;
/// Generations to run before a loop is recorded: as many as ages and trails look back.
const WARM_UP: u64 = HISTORY_LENGTH as u64;

/// The most generations to search for a period. A fate is confirmed only after several.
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

/// Under History, a spaceship first travels this many times its own size, to lay its trail across
/// the picture. A picture of hexagons shows up to twice the width of what it frames.
const TRAIL_LENGTH_IN_SIDES: u64 = 2;
/// It travels this many cells more, for the picture's margins.
const TRAIL_MARGIN: u64 = 16;

/// How long a frame shows, in hundredths of a second.
const FRAME_DELAY: u16 = 8;
/// The same for a short loop, which would flicker at the usual rate.
const SHORT_LOOP_FRAME_DELAY: u16 = 25;
/// Browsers slow a GIF down if its delay is any shorter.
const MIN_FRAME_DELAY: u16 = 2;
/// The most frames in a loop that counts as short.
const MAX_SHORT_LOOP_FRAMES: u64 = 8;

pub fn encode_gif(request: &ExportRequest, control: &JobControl) -> Result<Vec<u8>, UserMessage> {
    let (film, canvas) = Film::plan(request, control)?;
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
            return Ok(ControlFlow::Continue(()));
        }
        let frames_done = time - film.lead_in;
        control.report_progress(frames_done as usize, film.frames as usize)?;
        let image = IndexedImage::of(&canvas.draw(&cells, &recent));
        let palette = image.palette.into_flattened();
        let mut frame = gif::Frame::from_palette_pixels(width, height, image.pixels, palette, None);
        frame.delay = film.frame_delay();
        encoder.write_frame(&frame).map_err(encoding_failed)?;
        Ok(ControlFlow::Continue(()))
    })?;
    encoder.into_inner().map_err(encoding_failed)
}

/// Which generations a GIF shows. A "time" is a number of generations from the request's pattern.
pub(super) struct Film<'a> {
    request: &'a ExportRequest,
    pub frames: u64,
    /// Whether the last frame leads into the first.
    pub loops: bool,
    /// The time of the first frame.
    pub lead_in: u64,
    /// How far the picture travels over all the frames, to follow a spaceship.
    shift: Cell,
    /// Whether the pattern grows, and so sends a stream out of the picture.
    has_stream: bool,
    /// The cells to frame if the request gives no area.
    pub subject_bounds: Option<Rect>,
}

impl<'a> Film<'a> {
    /// Chooses the generations to show, and the canvas that frames them.
    pub fn plan(
        request: &'a ExportRequest,
        control: &JobControl,
    ) -> Result<(Self, Canvas), UserMessage> {
        if request.options.frames.is_none()
            && let Some(mut film) = Self::of_one_period(request, control)
        {
            film.subject_bounds = film.measure_subject(control)?;
            let canvas = Canvas::new(request, film.subject_bounds);
            if !request.pattern.rule.has_history() || film.loops_within(canvas.area, control)? {
                return Ok((film, canvas));
            }
        }
        let frames = request.options.frames.unwrap_or(DEFAULT_FRAMES);
        let mut film = Self {
            request,
            frames: u64::from(frames.clamp(1, MAX_FRAMES)),
            loops: false,
            lead_in: 0,
            shift: (0, 0),
            has_stream: false,
            subject_bounds: None,
        };
        film.subject_bounds = film.measure_subject(control)?;
        let canvas = Canvas::new(request, film.subject_bounds);
        Ok((film, canvas))
    }

    /// A film that loops, if the pattern has a short enough period from its first generation.
    fn of_one_period(request: &'a ExportRequest, control: &JobControl) -> Option<Self> {
        let start = &without_idle_marks(&request.pattern);
        let verdict = find_fate(start, &Budget::new(generations_to_search(start), control));
        let period = verdict.fate.period()?;
        if period > u64::from(MAX_FRAMES) || verdict.at.generation != start.generation {
            return None;
        }

        let has_stream = matches!(verdict.fate, Fate::Growing { .. });
        let shift = match verdict.fate {
            Fate::Spaceship { shift, .. } => shift,
            _ => (0, 0),
        };
        let fill_time = if has_stream {
            time_to_fill(request)
        } else if request.pattern.rule.has_history() {
            period * periods_to_lay_trail(request, shift)
        } else {
            0
        };
        Some(Self {
            request,
            frames: period,
            loops: true,
            // After whole periods, the first frame shows the phase that was asked for.
            lead_in: (fill_time + WARM_UP).next_multiple_of(period),
            shift,
            has_stream,
            subject_bounds: None,
        })
    }

    /// Whether the last frame leads into the first, in every state of every cell of `area`.
    fn loops_within(&self, area: Rect, control: &JobControl) -> Result<bool, UserMessage> {
        let mut universe = Universe::new(&self.request.pattern, Options::default());
        let first = self.cells_at(self.lead_in, &mut universe, control)?;
        let after_last = self.cells_at(self.lead_in + self.frames, &mut universe, control)?;
        Ok(first.clipped(area) == after_last.clipped(area))
    }

    pub fn frame_delay(&self) -> u16 {
        if let Some(rate) = self.request.options.frame_rate {
            (100 / u16::from(rate.max(1))).max(MIN_FRAME_DELAY)
        } else if self.frames <= MAX_SHORT_LOOP_FRAMES {
            SHORT_LOOP_FRAME_DELAY
        } else {
            FRAME_DELAY
        }
    }

    /// The box round all that the film shows, or for a gun, the gun and the start of its stream.
    fn measure_subject(&self, control: &JobControl) -> Result<Option<Rect>, UserMessage> {
        let pattern = &self.request.pattern;
        // The trail of a spaceship that is followed has no end, so only the ship is framed.
        let has_endless_trail = self.shift != (0, 0) && pattern.rule.has_history();
        let bounds_of = |cells: &Cells| {
            if has_endless_trail {
                pattern.rule.live_cells(cells).bounds()
            } else {
                cells.bounds()
            }
        };
        let mut bounds = bounds_of(&pattern.cells);
        if self.has_stream {
            return Ok(bounds.map(with_stream_margin));
        }
        if self.request.area.is_none() {
            self.play(control, |_, cells| {
                bounds = union(bounds, bounds_of(&cells));
                Ok(ControlFlow::Continue(()))
            })?;
        }
        Ok(bounds)
    }

    /// Calls `visit` with the time and the cells of each generation of the warm-up and the frames.
    pub fn play(
        &self,
        control: &JobControl,
        mut visit: impl FnMut(u64, Cells) -> Result<ControlFlow<()>, UserMessage>,
    ) -> Result<(), UserMessage> {
        let mut universe = Universe::new(&self.request.pattern, Options::default());
        let warm_up_start = self.lead_in.saturating_sub(WARM_UP);
        for time in warm_up_start..self.lead_in + self.frames {
            let cells = self.cells_at(time, &mut universe, control)?;
            if visit(time, cells)?.is_break() {
                break;
            }
        }
        Ok(())
    }

    /// Advances `universe` to `time`, and returns its cells where the picture shows them.
    fn cells_at(
        &self,
        time: u64,
        universe: &mut Universe,
        control: &JobControl,
    ) -> Result<Cells, UserMessage> {
        let step = &self.request.pattern.generation + time - universe.generation();
        if let Err(halt) = universe.advance(&step, control, None) {
            return Err(halt.message(universe.generation()));
        }
        // The universe has reported its one step as the whole job.
        control.report_progress(time as usize, (self.lead_in + self.frames) as usize)?;
        let (dx, dy) = self.travel_at(time);
        Ok(universe.cells().translated((-dx, -dy)).unwrap_or_default())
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

/// `pattern` without History, if its live cells then do just the same.
fn without_idle_marks(pattern: &Pattern) -> Pattern {
    let mut plain = pattern.clone();
    if pattern.rule.has_history()
        && pattern.cells.max_state() < history::WALL
        && let Some(plain_rule) = pattern.rule.with_history(false)
    {
        plain.cells = pattern.rule.live_cells(&pattern.cells);
        plain.rule = plain_rule;
    }
    plain
}

/// The periods in which a pattern that moves by `shift` in each lays its trail across the picture.
fn periods_to_lay_trail(request: &ExportRequest, shift: Cell) -> u64 {
    let cells_a_period = shift.0.unsigned_abs().max(shift.1.unsigned_abs());
    if cells_a_period == 0 {
        return 1;
    }
    let distance = side_to_fill(request) * TRAIL_LENGTH_IN_SIDES + TRAIL_MARGIN;
    distance.div_ceil(cells_a_period)
}

fn generations_to_search(pattern: &Pattern) -> u64 {
    let leaves = pattern.cells.leaf_count().max(1);
    (MAX_SEARCH_WORK / leaves).min(MAX_SEARCH_GENERATIONS)
}

/// The generations that a gun's stream takes to fill the picture.
fn time_to_fill(request: &ExportRequest) -> u64 {
    side_to_fill(request) * FILL_GENERATIONS_PER_CELL
}

/// The picture's longer side in cells, as far as it is known before the film is planned.
fn side_to_fill(request: &ExportRequest) -> u64 {
    match request.area.or(request.pattern.cells.bounds()) {
        Some(area) => area.longer_side().min(MAX_FILL_SIDE),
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

#[cfg(test)]
mod tests {
    use super::*;
    use crate::life::LIMIT;
    use crate::picture::Theme;

    /// It travels towards the south-east.
    const GLIDER: [Cell; 5] = [(1, 0), (2, 1), (0, 2), (1, 2), (2, 2)];

    fn request(rule: &str, cells: Cells) -> ExportRequest {
        let mut pattern = Pattern::of(cells);
        pattern.rule = rule.parse().unwrap();
        ExportRequest {
            pattern,
            area: None,
            options: Default::default(),
            theme: Theme::Dark,
            by_age: true,
            trails: true,
        }
    }

    #[test]
    fn a_blinker_under_history_loops_once_its_marks_have_settled() {
        let blinker = Cells::from_iter([(0, 0), (1, 0), (2, 0)]).painted(5);
        let request = request("LifeHistory", blinker);
        let (film, _) = Film::plan(&request, &JobControl::default()).unwrap();
        assert_eq!(film.frames, 2);
    }

    #[test]
    fn a_glider_under_history_loops_with_its_trail_leaving_the_picture() {
        let request = request("LifeHistory", Cells::from_iter(GLIDER));
        let (film, canvas) = Film::plan(&request, &JobControl::default()).unwrap();
        assert_eq!(film.frames, 4);
        assert!(canvas.area.longer_side() < 10);
    }

    #[test]
    fn a_mark_that_drifts_through_the_picture_is_not_looped() {
        // The picture reaches so far ahead that the mark is still in it after the lead-in.
        let mark = Cells::from_states([((5000, 4990), 4)]);
        let mut request = request("LifeHistory", Cells::from_iter(GLIDER).union(&mark));
        request.area = Some(Rect::sized((0, 0), 6000, 6000));
        let (film, _) = Film::plan(&request, &JobControl::default()).unwrap();
        assert_eq!(film.frames, u64::from(DEFAULT_FRAMES));
    }

    #[test]
    fn a_halt_names_the_generation_of_the_pattern() {
        let near_the_end = Cells::from_iter(GLIDER).translated((LIMIT - 6, 0)).unwrap();
        let mut request = request("B3/S23", near_the_end);
        request.pattern.generation = 700u32.into();
        request.options.frames = Some(50);
        let control = JobControl::default();

        let mut universe = Universe::new(&request.pattern, Options::default());
        let halt = loop {
            if let Err(halt) = universe.advance(&1u32.into(), &control, None) {
                break halt;
            }
        };
        let expected = halt.message(universe.generation());
        assert_eq!(encode_gif(&request, &control).unwrap_err(), expected);
    }
}
