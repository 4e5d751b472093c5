//! The window that shows an export before it is saved, with its length, speed and size.

use bevy_egui::egui::{
    ColorImage, DragValue, Grid, Id, Image, Rect, Sense, Spinner, TextureHandle, TextureOptions,
    Ui, Vec2, vec2,
};
use egui_phosphor::regular as icons;

use super::animation::{PLAY_SECONDS, keeps_playing};
use super::context::UiContext;
use super::game_state::GameState;
use super::widgets::group_ui;
use crate::game::action::{FileAction, Purpose};
use crate::game::background::Background;
use crate::game::document::DocumentId;
use crate::game::files::export_request;
use crate::life::Rect as CellRect;
use crate::picture::{ExportOptions, ExportRequest, MAX_FRAMES, PictureSize, Preview, Theme};
use crate::text::{UserMessage, msg};

/// In points.
const PREVIEW_HEIGHT: f32 = 230.0;
/// Frames a second. Each is a whole number of a GIF's hundredths.
const FRAME_RATES: [u8; 5] = [2, 5, 10, 25, 50];
const SIZES: [(PictureSize, &str); 3] = [
    (PictureSize::Small, "export-small"),
    (PictureSize::Medium, "export-medium"),
    (PictureSize::Large, "export-large"),
];

/// All that a preview depends on.
#[derive(PartialEq)]
struct Subject {
    document: DocumentId,
    revision: u64,
    area: Option<CellRect>,
    options: ExportOptions,
    theme: Theme,
}

pub struct ExportDialog {
    /// A picture or an animation.
    purpose: Purpose,
    subject: Option<Subject>,
    job: Option<Background<Result<Preview, UserMessage>>>,
    /// The last one that was made, which stays until the next is ready.
    preview: Option<Result<Preview, UserMessage>>,
    /// Counts the previews, so that each new one plays.
    previews_made: u64,
    /// The frame on screen, and its number.
    texture: Option<(usize, TextureHandle)>,
}

impl ExportDialog {
    pub fn new(purpose: Purpose) -> Self {
        Self {
            purpose,
            subject: None,
            job: None,
            preview: None,
            previews_made: 0,
            texture: None,
        }
    }

    pub fn title(&self, ctx: &UiContext) -> String {
        if self.purpose == Purpose::Gif {
            ctx.title("export-gif")
        } else {
            ctx.title("export-png")
        }
    }

    /// Returns whether the player has gone on to choose a file.
    pub fn ui(&mut self, ui: &mut Ui, ctx: &mut UiContext, game: &GameState) -> bool {
        self.update_preview(ctx, game);
        self.preview_ui(ui, ctx);
        if game.grid.tools.selection.is_some() {
            ui.weak(ctx.word("export-of-selection"));
        } else {
            ui.weak(ctx.word("export-of-view"));
        }
        Grid::new("export").spacing([12.0, 6.0]).show(ui, |ui| {
            if self.purpose == Purpose::Gif {
                self.length_ui(ui, ctx);
                speed_ui(ui, ctx);
            }
            size_ui(ui, ctx);
        });

        ui.add_space(4.0);
        let row = ui.horizontal_wrapped(|ui| {
            let save = ctx.primary_button(ui, "export-save", icons::DOWNLOAD_SIMPLE, None);
            if let Some(Ok(preview)) = &self.preview {
                ui.weak(ctx.say(&summary(ctx, preview, self.purpose)));
            }
            save.clicked()
        });
        if row.inner {
            ctx.send(FileAction::Ask(self.purpose));
        }
        row.inner
    }

    fn update_preview(&mut self, ctx: &UiContext, game: &GameState) {
        if let Some(result) = Background::take_result(&mut self.job) {
            self.preview = Some(result.unwrap_or_else(|panicked| Err(panicked.into())));
            self.previews_made += 1;
            self.texture = None;
        }
        let request = export_request(game.grid, self.purpose, &ctx.settings);
        let subject = Subject {
            document: game.grid.id(),
            revision: game.grid.revision(),
            area: request.area,
            options: request.options,
            theme: request.theme,
        };
        // A running board would cancel every job before it ended.
        let must_wait = self.job.is_some() && game.grid.simulation().is_running();
        if self.subject.as_ref() != Some(&subject) && !must_wait {
            self.subject = Some(subject);
            self.job = Some(start_preview(request, self.purpose));
        }
    }

    fn preview_ui(&mut self, ui: &mut Ui, ctx: &UiContext) {
        let size = vec2(ui.available_width(), PREVIEW_HEIGHT);
        let (frame, response) = ui.allocate_exact_size(size, Sense::hover());
        ui.painter()
            .rect_filled(frame, 8.0, ui.visuals().extreme_bg_color);
        match &self.preview {
            Some(Ok(preview)) => {
                // In calm mode it plays only while it is pointed at.
                let may_play =
                    preview.frame_count > 1 && (!ctx.settings.calm || response.hovered());
                // It rests once it has all been seen, and plays again when it is pointed at.
                let length = preview.frame_count as f32 * preview.frame_seconds as f32;
                let clock = Id::new(("export preview", self.previews_made, response.hovered()));
                let mut number = 0;
                if may_play && keeps_playing(ui.ctx(), clock, length.max(PLAY_SECONDS)) {
                    number = preview.frame_at(ui.input(|input| input.time));
                }
                let texture = texture_of(ui, &mut self.texture, preview, number);
                let scale = (frame.shrink(6.0).size() / texture.size_vec2()).min_elem();
                let picture = Rect::from_center_size(frame.center(), texture.size_vec2() * scale);
                Image::new(&texture).paint_at(ui, picture);
            }
            Some(Err(problem)) => {
                ui.colored_label(ctx.accent_colour(), ctx.say(problem));
            }
            None => {}
        }
        if self.job.is_some() {
            let corner = Rect::from_min_size(frame.min + Vec2::splat(10.0), Vec2::splat(20.0));
            Spinner::new().paint_at(ui, corner);
            ui.ctx().request_repaint();
        }
    }

    fn length_ui(&self, ui: &mut Ui, ctx: &mut UiContext) {
        let shown_frames = match &self.preview {
            Some(Ok(preview)) => preview.frame_count as u32,
            _ => 1,
        };
        let chosen = ctx.settings.export.frames;
        ui.label(ctx.word("export-length"));
        group_ui(ui, |ui| {
            if ctx
                .choice_button(ui, "export-one-loop", "", None, chosen.is_none())
                .clicked()
            {
                ctx.settings.export.frames = None;
            }
            if ctx
                .choice_button(ui, "export-generations", "", None, chosen.is_some())
                .clicked()
            {
                ctx.settings.export.frames = Some(shown_frames);
            }
            let mut frames = chosen.unwrap_or(shown_frames);
            if ui
                .add(DragValue::new(&mut frames).range(1..=MAX_FRAMES))
                .changed()
            {
                ctx.settings.export.frames = Some(frames);
            }
        });
        ui.end_row();
    }
}

fn start_preview(
    request: ExportRequest,
    purpose: Purpose,
) -> Background<Result<Preview, UserMessage>> {
    Background::start(move |control| {
        if purpose == Purpose::Gif {
            Preview::of_animation(&request, control)
        } else {
            Ok(Preview::of_picture(&request))
        }
    })
}

/// Frame `number` of `preview`, which is drawn only if it is not the one in `shown`.
fn texture_of(
    ui: &Ui,
    shown: &mut Option<(usize, TextureHandle)>,
    preview: &Preview,
    number: usize,
) -> TextureHandle {
    if let Some((shown_number, texture)) = shown
        && *shown_number == number
    {
        return texture.clone();
    }
    let image = ColorImage::from_rgb(preview.size(), preview.draw(number).as_flattened());
    let texture = ui
        .ctx()
        .load_texture("export", image, TextureOptions::LINEAR);
    *shown = Some((number, texture.clone()));
    texture
}

fn speed_ui(ui: &mut Ui, ctx: &mut UiContext) {
    ui.label(ctx.word("export-speed"));
    let automatic = ctx.word("export-automatic");
    let chosen = &mut ctx.settings.export.frame_rate;
    group_ui(ui, |ui| {
        ui.selectable_value(chosen, None, automatic);
        for rate in FRAME_RATES {
            ui.selectable_value(chosen, Some(rate), rate.to_string());
        }
    });
    ui.end_row();
}

fn size_ui(ui: &mut Ui, ctx: &mut UiContext) {
    ui.label(ctx.word("export-size"));
    group_ui(ui, |ui| {
        for (size, id) in SIZES {
            let label = ctx.word(id);
            ui.selectable_value(&mut ctx.settings.export.size, size, label);
        }
    });
    ui.end_row();
}

fn summary(ctx: &UiContext, preview: &Preview, purpose: Purpose) -> UserMessage {
    let [width, height] = preview.file_size;
    let pixels = msg!("export-pixels", width = width, height = height);
    if purpose != Purpose::Gif {
        return pixels;
    }
    let seconds = ctx.rough_number(preview.frame_count as f64 * preview.frame_seconds);
    if preview.loops {
        msg!("export-seamless", pixels = pixels, seconds = seconds)
    } else {
        msg!("export-seconds", pixels = pixels, seconds = seconds)
    }
}
