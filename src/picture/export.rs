//! Saves a pattern as a PNG picture or a looping GIF.

use std::path::Path;

use super::animation::encode_gif;
use super::canvas::Canvas;
use super::{ExportOptions, RecentFrames, Theme};
use crate::formats::{cannot_save, write_atomically};
use crate::job_control::JobControl;
use crate::life::{Pattern, Rect};
use crate::text::{UserMessage, msg};

/// What to draw, and how.
#[derive(Clone)]
pub struct ExportRequest {
    pub pattern: Pattern,
    /// The cells to show. `None` frames the pattern.
    pub area: Option<Rect>,
    pub options: ExportOptions,
    pub theme: Theme,
    /// Whether live cells are coloured by their age. This and `trails` need a two-state rule.
    pub by_age: bool,
    /// Whether cells that have just died leave a trail.
    pub trails: bool,
}

/// Writes a PNG or a GIF, as the extension of `path` says.
pub fn export(
    request: &ExportRequest,
    path: &Path,
    control: &JobControl,
) -> Result<(), UserMessage> {
    let extension = path.extension().unwrap_or_default();
    let encoded = if extension.eq_ignore_ascii_case("png") {
        encode_png(request)
    } else if extension.eq_ignore_ascii_case("gif") {
        encode_gif(request, control)
    } else {
        Err(msg!("picture-extension"))
    };
    // This comes first so that a cancelled export is reported as that, and not as a failure to
    // save.
    control.report_progress(1, 1)?;
    let bytes = encoded.map_err(|cause| cannot_save(path, cause))?;
    write_atomically(path, &bytes)
}

/// An encoder's own error, which has no translation.
pub(super) fn encoding_failed(error: impl std::error::Error) -> UserMessage {
    msg!("verbatim", text = error.to_string())
}

fn encode_png(request: &ExportRequest) -> Result<Vec<u8>, UserMessage> {
    let cells = &request.pattern.cells;
    let canvas = Canvas::new(request, cells.bounds());
    let mut recent = RecentFrames::default();
    recent.restart(cells.clone());
    let pixels = canvas.draw(cells, &recent);

    let mut bytes = Vec::new();
    let mut encoder = png::Encoder::new(&mut bytes, canvas.width as u32, canvas.height as u32);
    encoder.set_color(png::ColorType::Rgb);
    let mut writer = encoder.write_header().map_err(encoding_failed)?;
    writer
        .write_image_data(pixels.as_flattened())
        .map_err(encoding_failed)?;
    writer.finish().map_err(encoding_failed)?;
    Ok(bytes)
}
