//! The context that every panel is drawn with, and the words that it gives them.
//!
//! Text is named by the id of a Fluent message. The attribute `.tip` of a message is its tooltip.

use bevy_egui::egui::{Color32, Response, RichText, Ui};

use super::fonts::with_line_rules;
use super::key_names::MISSING_KEY_VARIABLE;
use super::paint::colour;
use super::spotlight::Spotlight;
use super::style;
use super::widgets::{menu_row_ui, square_checkbox_ui};
use crate::game::action::Action;
use crate::game::input::Shortcut;
use crate::game::settings::Settings;
use crate::picture::{Colours, Theme};
use crate::text::{Language, UserMessage, msg};

/// Smaller numbers are shown with a decimal place. This is the first that would round to "10.0".
const MIN_WHOLE_NUMBER: f64 = 9.95;
/// Numbers from here up are too long to read at a glance, so they are shown with an exponent.
const MIN_SCIENTIFIC_NUMBER: f64 = 1e7;

/// Picks one switch out of the settings.
pub type SettingField = fn(&mut Settings) -> &mut bool;

/// What the panels share for one frame: the language and colours to draw in, and what the player
/// has asked for so far.
pub struct UiContext {
    pub language: Language,
    /// The theme on screen, which may be the board's own and not the one in the settings.
    pub theme: Theme,
    pub colours: Colours,
    /// A copy for the panels to change. It replaces the game's settings when they are all drawn.
    pub settings: Settings,
    pub actions: Vec<Action>,
    /// The shortcuts that were pressed in this frame.
    pub pressed: Vec<Shortcut>,
    /// Where the control is that a lesson wants to point at, once it has been drawn.
    pub spotlight: Spotlight,
}

impl UiContext {
    /// Asks the game to do something in the next frame.
    pub fn send(&mut self, action: impl Into<Action>) {
        self.actions.push(action.into());
    }

    pub fn is_pressed(&self, shortcut: Shortcut) -> bool {
        self.pressed.contains(&shortcut)
    }

    /// The colour of the Run button and of whatever is switched on.
    pub fn primary_colour(&self) -> Color32 {
        style::primary_colour(self.colours.is_dark)
    }

    /// The theme's colour for things that should catch the eye, such as problems.
    pub fn accent_colour(&self) -> Color32 {
        colour(self.colours.accent)
    }

    /// A message in the player's language, for showing in a panel and for nothing else.
    pub fn say(&self, message: &UserMessage) -> String {
        let mut text = self.language.say(message);
        // Few messages name a key, so the keys' names are only worked out for those that do.
        if text.contains(MISSING_KEY_VARIABLE) {
            text = self.language.say(&self.with_key_variables(message));
        }
        with_line_rules(self.language, text)
    }

    /// The same for a message that may not exist.
    pub fn lookup(&self, message: &UserMessage) -> Option<String> {
        self.language.lookup(message)?;
        Some(self.say(message))
    }

    /// A message that has no arguments, in the player's language.
    pub fn word(&self, id: &str) -> String {
        self.say(&msg!(id))
    }

    /// A label without its ellipsis, as the title of a dialog or a tooltip.
    pub fn title(&self, id: &str) -> String {
        self.word(id).trim_end_matches('…').to_owned()
    }

    /// A number in a few characters: `15`, `0.5`, `2,400` or `3.1e9`.
    pub fn rough_number(&self, value: f64) -> String {
        if value < MIN_WHOLE_NUMBER {
            format!("{value:.1}").trim_end_matches(".0").to_owned()
        } else if value < MIN_SCIENTIFIC_NUMBER {
            self.language.number(value.round())
        } else {
            format!("{value:.1e}").replace(".0e", "e")
        }
    }

    /// Gives a widget the tooltip of message `id`, followed by its shortcut if it has one.
    pub fn with_tooltip(
        &self,
        response: Response,
        id: &str,
        shortcut: impl Into<Option<Shortcut>>,
    ) -> Response {
        let shortcut: Option<Shortcut> = shortcut.into();
        self.with_shortcuts_in_tooltip(response, id, shortcut.as_slice())
    }

    /// The same for a widget that several shortcuts work.
    pub fn with_shortcuts_in_tooltip(
        &self,
        response: Response,
        id: &str,
        shortcuts: &[Shortcut],
    ) -> Response {
        let tip = self.lookup(&msg!(format!("{id}.tip")));
        if tip.is_none() && shortcuts.is_empty() {
            return response;
        }
        response.on_hover_ui(|ui| tooltip_ui(ui, tip, &self.key_list(shortcuts)))
    }

    /// A button with the label and tooltip of message `id`.
    pub fn button(&self, ui: &mut Ui, id: &str, shortcut: impl Into<Option<Shortcut>>) -> Response {
        let response = ui.button(self.word(id));
        self.with_tooltip(response, id, shortcut)
    }

    /// A line of a menu, with its shortcut on the right.
    pub fn item(&self, ui: &mut Ui, id: &str, shortcut: impl Into<Option<Shortcut>>) -> Response {
        menu_row_ui(ui, self.word(id), &self.keys(shortcut))
    }

    /// A box that is ticked while its setting is on.
    pub fn checkbox(&mut self, ui: &mut Ui, id: &str, setting: SettingField) {
        let label = self.word(id);
        let response = square_checkbox_ui(ui, setting(&mut self.settings), label);
        self.with_tooltip(response, id, None);
    }
}

fn tooltip_ui(ui: &mut Ui, tip: Option<String>, keys: &str) {
    ui.horizontal_wrapped(|ui| {
        if let Some(tip) = tip {
            ui.label(tip);
        }
        if !keys.is_empty() {
            ui.label(RichText::new(format!(" {keys} ")).code());
        }
    });
}

#[cfg(test)]
impl UiContext {
    pub fn for_test(language: Language) -> Self {
        Self {
            language,
            theme: Theme::Dark,
            colours: Theme::Dark.colours(),
            settings: Settings::default(),
            actions: Vec::new(),
            pressed: Vec::new(),
            spotlight: Spotlight::default(),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn rough_numbers_take_a_few_characters_at_any_size() {
        let ctx = UiContext::for_test(Language::En);
        assert_eq!(ctx.rough_number(0.5), "0.5");
        assert_eq!(ctx.rough_number(3.0), "3");
        assert_eq!(ctx.rough_number(9.96), "10");
        assert_eq!(ctx.rough_number(2400.4), "2,400");
        assert_eq!(ctx.rough_number(1e7), "1e7");
        assert_eq!(ctx.rough_number(3.12e9), "3.1e9");
    }
}
