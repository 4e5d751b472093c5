//! The panel of Find a fit: the search's progress, the filters, and a row for each outcome.
//!
//! All that is above the rows keeps its height as results come, so that they never move the rows.

mod row;
mod row_list;

use bevy::math::{Rect as ScreenRect, Vec2};
use bevy_egui::egui::{
    Align, Button, ComboBox, Id, Key, Label, Layout, ProgressBar, RichText, ScrollArea,
    TextWrapMode, Ui,
};
use egui_phosphor::regular as icons;

use self::row::row_ui;
use self::row_list::RowList;
use super::context::UiContext;
use super::game_state::GameState;
use super::widgets::is_anything_focused;
use crate::analysis::{Fit, FitFilter, objects_left};
use crate::catalog::object_label;
use crate::game::building::{FitAction, FitSearch};
use crate::game::document::DocumentId;
use crate::game::input::Shortcut;
use crate::game::view::View;
use crate::life::Rule;
use crate::text::msg;

const PROGRESS_HEIGHT: f32 = 4.0;
/// The logical pixels that are kept between the searched region and the panel.
const REGION_MARGIN: f32 = 24.0;

/// What the panel remembers from one frame to the next.
#[derive(Default)]
pub struct FitPanel {
    /// The document whose search is on screen.
    open_for: Option<DocumentId>,
    filter: FitFilter,
    list: RowList,
    was_searching: bool,
    /// The row that had the keyboard's focus in the last frame.
    focused_row: Option<Id>,
    /// Whether the focus has moved since the mouse did, so that its row is the one to show.
    follows_focus: bool,
}

impl FitPanel {
    /// Draws nothing unless the document has a search.
    pub fn ui(&mut self, ui: &mut Ui, ctx: &mut UiContext, game: &GameState) {
        let Some(search) = game.grid.fit_search() else {
            return;
        };
        // The game leaves Esc to whatever has the focus, and egui has dropped the focus by now.
        if self.focused_row.is_some() && ui.input(|input| input.key_pressed(Key::Escape)) {
            ctx.send(FitAction::Close);
        }
        heading_ui(ui, ctx);
        progress_ui(ui, ctx, search);
        self.filters_ui(ui, ctx, search, &game.grid.pattern().rule);
        ui.separator();

        self.list.refresh(&search.fits, &self.filter);
        if self.list.rows.is_empty() && !search.is_busy() {
            nothing_found_ui(ui, ctx, game, search);
        }
        // Whoever searched by keyboard goes on by keyboard.
        let has_just_ended = self.was_searching && !search.is_busy();
        let is_by_keyboard = game.grid.tools.cursor == Some(search.centre);
        let takes_focus = has_just_ended && is_by_keyboard && !is_anything_focused(ui);
        self.was_searching = search.is_busy();
        ScrollArea::vertical()
            .id_salt((search.centre, search.radius, format!("{:?}", self.filter)))
            .auto_shrink(false)
            .show(ui, |ui| self.rows_ui(ui, ctx, game, takes_focus));
    }

    /// Call in every frame, before the view is given `viewport`. When the panel comes or goes, the
    /// cells stay where they are in the window, unless the panel would hide the searched region.
    pub fn hold_board_still(&mut self, view: &mut View, viewport: ScreenRect, game: &GameState) {
        let search = game.grid.fit_search();
        let id = game.grid.id();
        let has_opened = search.is_some() && self.open_for != Some(id);
        // The strips beside the panel may take a frame more to find their height.
        let is_involved = search.is_some() || self.open_for == Some(id);
        if search.is_some() {
            self.open_for = Some(id);
        } else {
            *self = Self::default();
        }
        if !is_involved || viewport == view.viewport {
            return;
        }
        view.pose.frame = None;
        view.move_by_pixels(viewport.center() - view.viewport.center());
        view.viewport = viewport;
        if has_opened && let Some(search) = search {
            let region = search.region();
            let right = view.screen_centre_of((region.right, search.centre.1)).x;
            let hidden = right + REGION_MARGIN - viewport.max.x;
            let off_centre = view.screen_centre_of(search.centre).x - viewport.center().x;
            view.move_by_pixels(Vec2::X * hidden.min(off_centre).max(0.0));
        }
    }

    fn filters_ui(&mut self, ui: &mut Ui, ctx: &mut UiContext, search: &FitSearch, rule: &Rule) {
        let can_match = |filter: &FitFilter| filter.can_match(search.detail, rule.topology);
        // It may have been chosen for the search of another tab.
        if !can_match(&self.filter) {
            self.filter = FitFilter::All;
        }
        let chips = [
            (FitFilter::All, ctx.word("fits-all")),
            (FitFilter::NothingLeft, ctx.word("fits-nothing-left")),
            (FitFilter::StreamStopped, ctx.word("fits-stream-stopped")),
            (FitFilter::ShipSent, ctx.word("fits-ship-sent")),
        ];
        ui.horizontal_wrapped(|ui| {
            for (filter, label) in chips.into_iter().filter(|chip| can_match(&chip.0)) {
                let chip = Button::selectable(self.filter == filter, RichText::new(label).small())
                    .frame_when_inactive(true)
                    .wrap_mode(TextWrapMode::Extend);
                if ui.add(chip).clicked() {
                    self.filter = filter;
                }
            }
        });
        ui.horizontal(|ui| {
            ui.with_layout(Layout::right_to_left(Align::Center), |ui| {
                ui.add_enabled_ui(search.wider_radius().is_some(), |ui| {
                    let wider = ctx.icon_button(ui, "fits-wider", icons::ARROWS_OUT, None);
                    if wider.clicked() {
                        ctx.send(FitAction::Widen);
                    }
                });
                if can_match(&FitFilter::Object(String::new())) {
                    ui.with_layout(Layout::left_to_right(Align::Center), |ui| {
                        self.object_filter_ui(ui, ctx, search, rule);
                    });
                }
            });
        });
    }

    /// A list of the objects that any fit leaves.
    fn object_filter_ui(&mut self, ui: &mut Ui, ctx: &UiContext, search: &FitSearch, rule: &Rule) {
        let chosen = match &self.filter {
            FitFilter::Object(apgcode) => {
                RichText::new(ctx.say(&object_label(apgcode, rule))).color(ctx.primary_colour())
            }
            _ => RichText::new(ctx.word("fits-object")),
        };
        let leaves_object = |fit: &Fit| !fit.outcome.effect.tallies().is_empty();
        ui.add_enabled_ui(search.fits.iter().any(leaves_object), |ui| {
            let list = ComboBox::from_id_salt("fits-object")
                .selected_text(chosen)
                .width(ui.available_width())
                .truncate();
            list.show_ui(ui, |ui| {
                for apgcode in objects_left(&search.fits) {
                    let label = ctx.say(&object_label(&apgcode, rule));
                    let filter = FitFilter::Object(apgcode);
                    if ui.selectable_label(self.filter == filter, label).clicked() {
                        self.filter = filter;
                        // A list closes itself after a click, but not after Enter.
                        ui.close();
                    }
                }
            });
        });
    }

    fn rows_ui(&mut self, ui: &mut Ui, ctx: &mut UiContext, game: &GameState, takes_focus: bool) {
        ui.spacing_mut().item_spacing.y = 0.0;
        if ui.input(|input| input.pointer.delta().length() > 0.0) {
            self.follows_focus = false;
        }
        let last_focused_row = self.focused_row.take();
        let mut hovered = None;
        let mut focused = None;
        for (index, row) in self.list.rows.iter_mut().enumerate() {
            let response = row_ui(ui, ctx, row, &game.grid.pattern().rule);
            if takes_focus && index == 0 {
                response.request_focus();
            }
            if response.clicked() {
                ctx.send(FitAction::Place(Box::new(row.fit.clone())));
            }
            if response.contains_pointer() {
                hovered = Some(index);
            }
            if response.has_focus() {
                focused = Some(index);
                self.focused_row = Some(response.id);
                if self.focused_row != last_focused_row {
                    self.follows_focus = true;
                    response.scroll_to_me(None);
                }
            }
        }
        self.list.pin_up_to(hovered.max(focused));

        let index = if self.follows_focus {
            focused.or(hovered)
        } else {
            hovered.or(focused)
        };
        let chosen = index.map(|index| &self.list.rows[index].fit);
        let shown = game.grid.shown_fit();
        if chosen.map(|fit| &fit.cells) != shown.map(|fit| &fit.cells) {
            ctx.send(FitAction::Show(chosen.cloned().map(Box::new)));
        }
    }
}

fn heading_ui(ui: &mut Ui, ctx: &mut UiContext) {
    ui.horizontal(|ui| {
        ui.heading(ctx.word("fits-find"));
        ui.with_layout(Layout::right_to_left(Align::Center), |ui| {
            let close = ctx.bare_icon_button(ui, "fits-close", icons::X, Shortcut::Cancel);
            if close.clicked() {
                ctx.send(FitAction::Close);
            }
        });
    });
}

fn progress_ui(ui: &mut Ui, ctx: &UiContext, search: &FitSearch) {
    let count = search.fits.len();
    let (status, fill) = if search.is_busy() {
        let status = msg!("fits-searching", count = count);
        (status, ctx.primary_colour())
    } else {
        let status = msg!("fits-found", count = count);
        (status, ui.visuals().faint_bg_color)
    };
    ui.add(Label::new(RichText::new(ctx.say(&status)).weak()).truncate());
    let bar = ProgressBar::new(search.progress().unwrap_or(1.0))
        .desired_height(PROGRESS_HEIGHT)
        .fill(fill);
    ui.add(bar);
}

/// Says why the list is empty, and what to try.
fn nothing_found_ui(ui: &mut Ui, ctx: &UiContext, game: &GameState, search: &FitSearch) {
    let advice = if game.grid.cells().is_empty() {
        ctx.word("fits-empty-board")
    } else if search.fits.is_empty() {
        ctx.word("fits-none")
    } else {
        ctx.word("fits-none-of-kind")
    };
    ui.weak(advice);
}
