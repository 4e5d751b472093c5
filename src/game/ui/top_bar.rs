//! The bar along the top: the logo, the five places of the game, the menus and Help.

use bevy_egui::egui::{
    Align, Button, Color32, Layout, MenuBar, Rect, RichText, Sense, Stroke, StrokeKind, Ui, Vec2,
    vec2,
};
use egui_phosphor::regular as icons;

use super::buttons::{PILL, button_font, button_width, coloured, with_icon};
use super::context::UiContext;
use super::fonts::bold;
use super::game_state::GameState;
use super::hues::Hue;
use super::menus::{MENU_IDS, folded_menus_ui, menus_ui};
use super::pages::{Page, paint_unseen_dot};
use super::state::{PanelState, Panels};
use super::style::{primary_colour, text_on_primary_colour};
use crate::game::action::{Action, LearnAction};
use crate::game::document::Exercise;
use crate::game::input::Shortcut;

/// One of the places that the bar leads to.
struct Place {
    page: Page,
    /// The message that labels it.
    id: &'static str,
    icon: &'static str,
    shortcut: Shortcut,
    hue: Hue,
}

const PLACES: [Place; 5] = [
    Place {
        page: Page::Board,
        id: "sandbox",
        icon: icons::SHAPES,
        shortcut: Shortcut::Sandbox,
        hue: Hue::Teal,
    },
    Place {
        page: Page::Lessons,
        id: "lessons",
        icon: icons::GRADUATION_CAP,
        shortcut: Shortcut::Lessons,
        hue: Hue::Blue,
    },
    Place {
        page: Page::Puzzles,
        id: "puzzles",
        icon: icons::PUZZLE_PIECE,
        shortcut: Shortcut::Puzzles,
        hue: Hue::Amber,
    },
    Place {
        page: Page::Gallery,
        id: "page-gallery",
        icon: icons::IMAGES,
        shortcut: Shortcut::Gallery,
        hue: Hue::Pink,
    },
    Place {
        page: Page::Collection,
        id: "page-collection",
        icon: icons::BUTTERFLY,
        shortcut: Shortcut::Collection,
        hue: Hue::Violet,
    },
];

// All in points.
const BAR_HEIGHT: f32 = 32.0;
const ROOMY_PADDING: f32 = 12.0;
const TIGHT_PADDING: f32 = 5.0;
const HELP_WIDTH: f32 = 34.0;
const GAME_NAME_WIDTH: f32 = 84.0;
const LOGO_SIZE: Vec2 = vec2(26.0, 20.0);
/// From one cell of the logo to the next.
const LOGO_PITCH: f32 = 7.0;
const LOGO_CELL_SIZE: Vec2 = Vec2::splat(6.0);
/// The logo is a glider. These are the columns and rows of its cells, one for each place's colour.
const LOGO_CELLS: [Vec2; 5] = [
    vec2(1.0, 0.0),
    vec2(2.0, 1.0),
    vec2(2.0, 2.0),
    vec2(1.0, 2.0),
    vec2(0.0, 2.0),
];

/// How much the bar gives up to fit the window. Each gives up more than the one before.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Fit {
    Roomy,
    /// No name beside the logo, and less padding.
    Tight,
    /// The menus fold into one.
    OneMenu,
    /// The places have no labels.
    IconsOnly,
}

impl Place {
    fn colour(&self, ui: &Ui) -> Color32 {
        self.hue.colour(ui.visuals().dark_mode)
    }
}

pub fn top_bar_ui(ui: &mut Ui, ctx: &mut UiContext, game: &GameState, state: &mut PanelState) {
    ui.spacing_mut().interact_size.y = BAR_HEIGHT;
    MenuBar::new().ui(ui, |ui| {
        ui.spacing_mut().item_spacing.x = 2.0;
        let fit = choose_fit(ui, ctx);
        logo_ui(ui, fit);
        for place in &PLACES {
            place_ui(ui, ctx, game, &mut state.panels, place, fit);
            if place.page == Page::Collection {
                paint_unseen_dot(ui, &state.collection);
            }
        }

        // The menus are drawn from the left, so that Tab goes through them in their order.
        ui.spacing_mut().button_padding.x = TIGHT_PADDING + 2.0;
        if fit >= Fit::Tight {
            ui.spacing_mut().button_padding.x = TIGHT_PADDING;
        }
        let menus_width = menus_width(ui, ctx, fit);
        ui.add_space((ui.available_width() - menus_width - HELP_WIDTH).max(0.0));
        if fit >= Fit::OneMenu {
            folded_menus_ui(ui, ctx, game, state);
        } else {
            menus_ui(ui, ctx, game, state);
        }
        ui.with_layout(Layout::right_to_left(Align::Center), |ui| {
            if ctx
                .bare_icon_button(ui, "help", icons::QUESTION, Shortcut::Help)
                .clicked()
            {
                ctx.send(Action::ToggleHelp);
            }
        });
    });
}

/// Also sets the padding that the fit has.
fn choose_fit(ui: &mut Ui, ctx: &UiContext) -> Fit {
    for fit in [Fit::Roomy, Fit::Tight, Fit::OneMenu] {
        let mut width = LOGO_SIZE.x + HELP_WIDTH;
        if fit == Fit::Roomy {
            width += GAME_NAME_WIDTH;
            ui.spacing_mut().button_padding.x = ROOMY_PADDING;
        } else {
            ui.spacing_mut().button_padding.x = TIGHT_PADDING;
        }
        for place in &PLACES {
            width += button_width(ui, place.icon, &ctx.word(place.id));
        }
        if width + menus_width(ui, ctx, fit) <= ui.available_width() {
            return fit;
        }
    }
    ui.spacing_mut().button_padding.x = ROOMY_PADDING;
    Fit::IconsOnly
}

fn menus_width(ui: &Ui, ctx: &UiContext, fit: Fit) -> f32 {
    if fit >= Fit::OneMenu {
        return button_width(ui, icons::LIST, "");
    }
    let widths = MENU_IDS.map(|id| button_width(ui, "", &ctx.word(id)));
    widths.iter().sum()
}

fn logo_ui(ui: &mut Ui, fit: Fit) {
    let (area, _) = ui.allocate_exact_size(LOGO_SIZE, Sense::hover());
    for (cell, place) in LOGO_CELLS.into_iter().zip(&PLACES) {
        let square = Rect::from_min_size(area.min + cell * LOGO_PITCH, LOGO_CELL_SIZE);
        ui.painter().rect_filled(square, 1.5, place.colour(ui));
    }
    if fit == Fit::Roomy {
        let ink = primary_colour(ui.visuals().dark_mode);
        ui.label(RichText::new("Glidery").font(bold(18.0)).color(ink));
        ui.add_space(16.0);
    }
}

fn place_ui(
    ui: &mut Ui,
    ctx: &mut UiContext,
    game: &GameState,
    panels: &mut Panels,
    place: &Place,
    fit: Fit,
) {
    let has_label = fit < Fit::IconsOnly;
    let is_current = current_place(game, panels) == place.page;
    let response = ctx.shrinkable(place.id, place.shortcut, has_label, |label| {
        let mut text = with_icon(place.icon, label, button_font(ui));
        let button = if is_current {
            let ink = text_on_primary_colour(ui.visuals().dark_mode);
            Button::new(coloured(text, ink)).fill(place.colour(ui))
        } else {
            text.sections[0].format.color = place.colour(ui);
            Button::new(text)
        };
        ui.add(button.corner_radius(PILL))
    });
    if response.has_focus() {
        // The usual thin outline can't be seen on the filled button.
        let ring = Stroke::new(2.0, ui.visuals().text_color());
        ui.painter()
            .rect_stroke(response.rect, PILL, ring, StrokeKind::Outside);
    }
    if response.clicked() || ctx.is_pressed(place.shortcut) {
        go_to(ctx, panels, place.page);
    }
    if response.clicked() && place.page == Page::Board {
        // The board needs Space and Enter.
        response.surrender_focus();
    }
}

/// A lesson, a puzzle or a scene on the board counts as being in the place that it came from.
fn current_place(game: &GameState, panels: &Panels) -> Page {
    if panels.page != Page::Board {
        return panels.page;
    }
    match game.grid.exercise() {
        Some(Exercise::Lesson(_)) => Page::Lessons,
        Some(Exercise::Puzzle(_)) => Page::Puzzles,
        None if game.grid.is_watched_scene() => Page::Gallery,
        None => Page::Board,
    }
}

fn go_to(ctx: &mut UiContext, panels: &mut Panels, page: Page) {
    panels.page = page;
    if page == Page::Board {
        ctx.send(LearnAction::Leave);
    }
}
