//! PNG pictures and looping GIFs.

use std::path::Path;

use num_bigint::BigUint;
use rustc_hash::FxHashMap;

use super::{RecentFrames, Rgb, Shading, Theme, mix};
use crate::analysis::{Budget, Fate, find_fate};
use crate::formats::{cannot_save, write_atomically};
use crate::job_control::JobControl;
use crate::life::{Cells, Options, Pattern, Rect, Universe};
use crate::text::{UserMessage, msg};

pub const MAX_FRAMES: u32 = 2000;
const FRAMES_WITHOUT_PERIOD: u32 = 100;
/// Pictures aim for this many pixels on their longer side, and never pass the second number.
const WANTED_SIDE: u64 = 800;
const MAX_SIDE: u64 = 2048;
const LARGEST_CELL: u64 = 24;
/// Generations to run before a loop is recorded, so that ages and trails loop as well.
const WARM_UP: u64 = 12;

pub struct ExportRequest {
    pub pattern: Pattern,
    /// `None` frames the pattern.
    pub area: Option<Rect>,
    /// `None` is one period, where there is one.
    pub frames: Option<u32>,
    pub theme: Theme,
    pub by_age: bool,
    pub trails: bool,
}

/// Writes a PNG or a GIF, as the extension says.
pub fn export(
    request: &ExportRequest,
    path: &Path,
    control: &JobControl,
) -> Result<(), UserMessage> {
    let bytes = match path
        .extension()
        .map(|extension| extension.to_ascii_lowercase())
    {
        Some(extension) if extension == "png" => png(request),
        Some(extension) if extension == "gif" => gif(request, control),
        _ => Err(msg!("picture-extension")),
    };
    control.report_progress(1, 1)?;
    write_atomically(path, &bytes.map_err(|cause| cannot_save(path, cause))?)
}

fn encoding_failed(error: impl std::error::Error) -> UserMessage {
    msg!("verbatim", text = error.to_string())
}

fn png(request: &ExportRequest) -> Result<Vec<u8>, UserMessage> {
    let camera = Camera::new(request, request.pattern.cells.bounds());
    let mut recent = RecentFrames::default();
    recent.restart(request.pattern.cells.clone());
    let mut bytes = Vec::new();
    let mut encoder = png::Encoder::new(&mut bytes, camera.width as u32, camera.height as u32);
    encoder.set_color(png::ColorType::Rgb);
    let pixels = camera.draw(&request.pattern.cells, &recent);
    encoder
        .write_header()
        .and_then(|mut writer| writer.write_image_data(pixels.as_flattened()))
        .map_err(encoding_failed)?;
    Ok(bytes)
}

fn gif(request: &ExportRequest, control: &JobControl) -> Result<Vec<u8>, UserMessage> {
    let start = &request.pattern;
    let patience = (20_000_000 / start.cells.leaf_count().max(1)).min(12_000);
    let verdict = request
        .frames
        .is_none()
        .then(|| find_fate(start, &Budget::new(patience, control)));
    let looping = verdict.as_ref().and_then(|verdict| {
        let period = verdict
            .fate
            .period()
            .filter(|&period| period <= MAX_FRAMES.into())?;
        (verdict.at.generation == start.generation).then_some((verdict.fate, period))
    });
    let frames = looping.map_or(
        request.frames.unwrap_or(FRAMES_WITHOUT_PERIOD).into(),
        |(_, period)| period,
    );
    // A gun loops once its stream has filled the picture.
    let settling = match looping {
        Some((Fate::Growing { .. }, _)) => request
            .area
            .or(start.cells.bounds())
            .map_or(0, |area| area.longer_side().min(2000) * 8),
        _ => 0,
    };
    let lead = looping.map_or(0, |(_, period)| {
        (settling + WARM_UP).next_multiple_of(period)
    });
    let film = |each: &mut dyn FnMut(u64, Cells) -> Result<(), UserMessage>| {
        let mut universe = Universe::new(start, Options::default());
        let first = lead.saturating_sub(WARM_UP);
        for time in first..lead + frames {
            let step = &start.generation + time - universe.generation();
            universe
                .advance(&step, control, None)
                .map_err(|halt| halt.message(&BigUint::from(time)))?;
            // Follow a spaceship by whole cells, so that the last frame leads into the first.
            let back = |distance: i64| -(distance * time as i64).div_euclid(frames as i64);
            let offset = if let Some((Fate::Spaceship { shift, .. }, _)) = looping {
                (back(shift.0), back(shift.1))
            } else {
                (0, 0)
            };
            each(
                time,
                universe.cells().translated(offset).unwrap_or_default(),
            )?;
        }
        Ok::<(), UserMessage>(())
    };
    let mut bounds = start.cells.bounds();
    if settling > 0 {
        bounds = bounds.map(|bounds| bounds.grown(bounds.longer_side() as i64 / 3));
    } else if request.area.is_none() {
        film(&mut |_, cells| {
            bounds = bounds.into_iter().chain(cells.bounds()).reduce(Rect::union);
            Ok(())
        })?;
    }
    let camera = Camera::new(request, bounds);
    let (width, height) = (camera.width as u16, camera.height as u16);
    let mut encoder = gif::Encoder::new(Vec::new(), width, height, &[]).map_err(encoding_failed)?;
    encoder
        .set_repeat(gif::Repeat::Infinite)
        .map_err(encoding_failed)?;
    let mut recent = RecentFrames::default();
    film(&mut |time, cells| {
        recent.push(cells.clone());
        let Some(frame) = time.checked_sub(lead) else {
            return Ok(());
        };
        control.report_progress(frame as usize, frames as usize)?;
        let (palette, indices) = indexed(&camera.draw(&cells, &recent));
        let mut frame =
            gif::Frame::from_palette_pixels(width, height, indices, palette.into_flattened(), None);
        frame.delay = if frames <= 8 { 25 } else { 8 };
        encoder.write_frame(&frame).map_err(encoding_failed)
    })?;
    encoder.into_inner().map_err(encoding_failed)
}

/// A picture has few colours. Any past the 256th take the nearest earlier one.
fn indexed(pixels: &[Rgb]) -> (Vec<Rgb>, Vec<u8>) {
    let (mut palette, mut known) = (Vec::new(), FxHashMap::default());
    let mut index_of = |colour: Rgb| {
        if palette.len() < 256 {
            palette.push(colour);
        }
        let distance = |at: &usize| {
            (0..3)
                .map(|channel| u32::from(palette[*at][channel].abs_diff(colour[channel])))
                .sum::<u32>()
        };
        (0..palette.len()).min_by_key(distance).unwrap_or(0) as u8
    };
    let indices = pixels
        .iter()
        .map(|&colour| *known.entry(colour).or_insert_with(|| index_of(colour)))
        .collect();
    (palette, indices)
}

/// A cell is `side` pixels wide, or else a pixel is 2^`shift` cells wide.
struct Camera {
    area: Rect,
    side: usize,
    shift: u32,
    width: usize,
    height: usize,
    shading: Shading,
}

impl Camera {
    fn new(request: &ExportRequest, bounds: Option<Rect>) -> Self {
        let board = request.pattern.rule.topology;
        let framed = bounds
            .unwrap_or(Rect::sized((0, 0), 1, 1))
            .grown(2)
            .intersection(Rect::PLANE)
            .unwrap_or(Rect::PLANE);
        let area = request.area.unwrap_or(if board.is_finite() {
            board.area()
        } else {
            framed
        });
        let shift = area
            .longer_side()
            .div_ceil(MAX_SIDE)
            .next_power_of_two()
            .ilog2();
        let side = (WANTED_SIDE / area.longer_side()).clamp(1, LARGEST_CELL) as usize;
        let pixels = |cells: u64| cells.div_ceil(1 << shift) as usize * side;
        let shading = Shading {
            colours: request.theme.colours(),
            by_age: request.by_age,
            trails: request.trails,
            averaged: false,
        };
        Self {
            area,
            side,
            shift,
            width: pixels(area.width()),
            height: pixels(area.height()),
            shading,
        }
    }

    fn draw(&self, cells: &Cells, recent: &RecentFrames) -> Vec<Rgb> {
        let (colours, side) = (self.shading.colours, self.side);
        if self.shift > 0 {
            let shares = cells.density(self.area.corner(), self.shift, self.width, self.height);
            return shares
                .into_iter()
                .map(|share| colours.by_density(share))
                .collect();
        }
        let (histories, table) = (recent.histories(self.area), self.shading.table());
        // Four steps of smoothing keep a GIF within its 256 colours.
        let mask: Vec<f32> = (0..side * side)
            .map(|at| (colours.coverage(at % side, at / side, side) * 4.0).round() / 4.0)
            .collect();
        let pixel = |x: usize, y: usize| {
            if side >= 5 && (x.is_multiple_of(side) || y.is_multiple_of(side)) {
                return colours.lines;
            }
            let history = histories[y / side * (self.width / side) + x / side];
            mix(
                colours.ground,
                table[usize::from(history)],
                mask[y % side * side + x % side],
            )
        };
        (0..self.height)
            .flat_map(|y| (0..self.width).map(move |x| pixel(x, y)))
            .collect()
    }
}
