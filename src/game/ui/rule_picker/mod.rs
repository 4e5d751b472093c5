//! Choosing the rule and the board's edges: a gallery of rules, and controls below it.
//!
//! Every part has a place that depends only on the size of the screen, so that nothing moves under
//! the pointer. A control that doesn't apply to the rule is disabled, and says why.

mod card;
mod counts;
mod edges;
mod gallery;
mod names;
mod places;
mod preview;
mod spelling;
mod states;

use bevy_egui::egui::{Label, Rect, RichText, Sense, Ui, Vec2, vec2};

use self::counts::counts_ui;
use self::edges::EdgeFields;
use self::gallery::{Gallery, GalleryLayout};
pub use self::names::rule_name;
use self::places::{Places, line_at};
use self::spelling::SpellingField;
use self::states::{StateCountField, history_ui};
use super::context::UiContext;
use super::game_state::GameState;
use crate::game::action::Edit;
use crate::game::document::{Document, DocumentId};
use crate::life::Rule;
use crate::text::{UserMessage, grouped, msg};

/// The share of the screen's height that the contents take, which leaves room for the title bar.
const HEIGHT_SHARE: f32 = 0.8;
/// The least points of height for the gallery. On a screen with fewer, the whole dialog scrolls.
const MIN_GALLERY_HEIGHT: f32 = 200.0;
/// The points between the gallery and the controls.
const CONTROLS_GAP: f32 = 10.0;

/// The contents of the rule's window. Each change is sent to the board at once.
pub struct RulePicker {
    /// The document that the fields were last filled from.
    document: DocumentId,
    /// Its rule at that time.
    rule: Rule,
    gallery: Gallery,
    spelling: SpellingField,
    state_count: StateCountField,
    edges: EdgeFields,
    /// Why the last change was refused.
    problem: Option<UserMessage>,
}

impl RulePicker {
    pub fn new(document: &Document) -> Self {
        let rule = document.pattern().rule.clone();
        Self {
            document: document.id(),
            gallery: Gallery::default(),
            spelling: SpellingField::new(&rule),
            state_count: StateCountField::new(&rule),
            edges: EdgeFields::new(rule.topology),
            problem: None,
            rule,
        }
    }

    /// The points across that the contents need, on a screen of this size.
    pub fn width(screen: Vec2) -> f32 {
        GalleryLayout::for_screen(screen).width()
    }

    /// Returns whether a show has begun on the board, which the dialog should make way for.
    pub fn ui(&mut self, ui: &mut Ui, ctx: &mut UiContext, game: &GameState) -> bool {
        if game.grid.id() != self.document || game.grid.pattern().rule != self.rule {
            self.document = game.grid.id();
            self.rule = game.grid.pattern().rule.clone();
            self.fill_fields();
        }

        let screen = ui.ctx().viewport_rect().size();
        let (gallery_area, controls_area) = allocate_areas(ui, screen);
        let layout = GalleryLayout::for_screen(screen);
        let chosen = self.gallery.ui(ui, ctx, gallery_area, layout, &self.rule);
        let divider = ui.visuals().window_stroke;
        ui.painter()
            .hline(gallery_area.x_range(), gallery_area.bottom(), divider);
        self.controls_ui(ui, ctx, game, &Places::within(controls_area));

        let Some(featured) = chosen else {
            return false;
        };
        self.fill_fields();
        ctx.send(Edit::ChooseFeatured(featured));
        game.grid.takes_featured_start()
    }

    /// Makes the fields show the board's rule, whatever was typed into them.
    fn fill_fields(&mut self) {
        self.spelling = SpellingField::new(&self.rule);
        self.state_count = StateCountField::new(&self.rule);
        self.edges.fill(self.rule.topology);
        self.problem = None;
    }

    fn controls_ui(&mut self, ui: &mut Ui, ctx: &mut UiContext, game: &GameState, places: &Places) {
        if self.spelling.ui(ui, ctx, game, places.spelling) {
            self.problem = None;
        }
        self.message_ui(ui, ctx, game, places.message);

        let rule = &self.rule;
        let changes = [
            counts_ui(ui, ctx, places, rule),
            self.state_count.ui(ui, ctx, places.state_count, rule),
            history_ui(ui, ctx, places.history, rule),
            self.edges.ui(ui, ctx, places, rule),
        ];
        if let Some(changed) = changes.into_iter().flatten().next() {
            self.change_to(ctx, changed);
        }
        match self.spelling.take_answer() {
            Some(Ok(typed)) => self.change_to(ctx, typed),
            Some(Err(problem)) => self.problem = Some(problem),
            None => {}
        }
        if self.spelling.is_busy() {
            ui.ctx().request_repaint();
        }
    }

    fn change_to(&mut self, ctx: &mut UiContext, rule: Rule) {
        match rule.check_board() {
            Ok(()) if rule.is_identical_to(&self.rule) => self.fill_fields(),
            Ok(()) => ctx.send(Edit::SetRule(rule)),
            Err(problem) => {
                self.fill_fields();
                self.problem = Some(problem);
            }
        }
    }

    /// The line under the typed rule, which shows whatever is most pressing. A text that is too
    /// long for it is cut short, and egui then gives the whole as a tooltip.
    fn message_ui(&mut self, ui: &mut Ui, ctx: &UiContext, game: &GameState, area: Rect) {
        let mut line = line_at(ui, "message", area);
        let frozen = &game.grid.board().frozen;
        let text = if let Some(problem) = &self.problem {
            RichText::new(ctx.say(problem)).color(ctx.accent_colour())
        } else if self.spelling.is_reading() {
            RichText::new(ctx.word("rule-reading")).weak()
        } else if self.spelling.has_suggestions() {
            self.spelling.suggestions_ui(&mut line, game);
            return;
        } else if frozen.is_empty() {
            RichText::new(ctx.word("rule-text-hint")).weak()
        } else {
            let note = msg!("edges-frozen", count = grouped(frozen.population()));
            RichText::new(ctx.say(&note)).weak()
        };
        line.add(Label::new(text).truncate());
    }
}

/// Takes the dialog's whole room at once, and returns the gallery's part and the controls'.
fn allocate_areas(ui: &mut Ui, screen: Vec2) -> (Rect, Rect) {
    let width = ui.available_width();
    let below_gallery = CONTROLS_GAP + Places::height(width);
    let gallery_height = (screen.y * HEIGHT_SHARE - below_gallery).max(MIN_GALLERY_HEIGHT);
    let size = vec2(width, gallery_height + below_gallery);
    let (area, _) = ui.allocate_exact_size(size.floor(), Sense::hover());

    let divider = area.bottom() - below_gallery;
    let controls = area.with_min_y(divider + CONTROLS_GAP);
    (area.with_max_y(divider), controls)
}
