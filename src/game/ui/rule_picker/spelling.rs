//! The field in which a rule is typed, by its spelling or by its name.

use bevy_egui::egui::{Button, TextEdit, Ui, vec2};

use super::names::{spelling_of_featured, suggestions};
use super::places::{Row, slot_at};
use crate::formats::RuleSearch;
use crate::game::background::Background;
use crate::game::ui::buttons::button_width;
use crate::game::ui::context::UiContext;
use crate::game::ui::game_state::GameState;
use crate::game::ui::widgets::is_submitted;
use crate::job_control::JobControl;
use crate::life::{Rule, RuleKind};
use crate::text::UserMessage;

/// The points across of the Apply button, which is enough for every language.
const APPLY_WIDTH: f32 = 100.0;
/// The points between the field and that button.
const APPLY_GAP: f32 = 6.0;

/// The rule as typed so far, and the search for what it means.
pub struct SpellingField {
    text: String,
    /// Names that match the text.
    suggestions: Vec<String>,
    /// The names of the rule files. They are looked for when the player first types.
    installed: Option<Vec<String>>,
    listing: Option<Background<Vec<String>>>,
    /// The text may name a rule file, which can take a while to read.
    reading: Option<Background<Result<Rule, UserMessage>>>,
}

impl SpellingField {
    pub fn new(rule: &Rule) -> Self {
        Self {
            text: rule.to_string(),
            suggestions: Vec::new(),
            installed: None,
            listing: None,
            reading: None,
        }
    }

    pub fn is_reading(&self) -> bool {
        self.reading.is_some()
    }

    pub fn is_busy(&self) -> bool {
        self.is_reading() || self.listing.is_some()
    }

    pub fn has_suggestions(&self) -> bool {
        !self.suggestions.is_empty()
    }

    /// What the text that was applied means, once that is known.
    pub fn take_answer(&mut self) -> Option<Result<Rule, UserMessage>> {
        let answer = Background::take_result(&mut self.reading)?;
        Some(answer.unwrap_or_else(|panic| Err(panic.into())))
    }

    /// Returns whether the player has changed the text or applied it.
    pub fn ui(&mut self, ui: &mut Ui, ctx: &UiContext, game: &GameState, row: Row) -> bool {
        row.caption_ui(ui, ctx.word("rule-text"));
        let field_width = row.control.width() - APPLY_WIDTH - APPLY_GAP;
        let text_edit = TextEdit::singleline(&mut self.text)
            .desired_width(f32::INFINITY)
            .margin(vec2(6.0, 4.0));
        let field = slot_at(ui, "spelling", row.part(0.0, field_width)).add(text_edit);
        let apply_area = row.part(field_width + APPLY_GAP, APPLY_WIDTH);
        let apply = ctx.button(&mut slot_at(ui, "apply", apply_area), "apply", None);

        let has_new_names = self.receive_names();
        if field.changed() {
            self.reading = None;
            self.list_files_once(game);
        }
        if field.changed() || has_new_names {
            let (name, _) = split_at_edges(&self.text);
            let installed = self.installed.as_deref().unwrap_or_default();
            self.suggestions = suggestions(name, installed, ctx.language);
        }
        let is_applied = apply.clicked() || is_submitted(&field);
        if is_applied {
            self.start_reading(game);
        }
        field.changed() || is_applied
    }

    /// A button for each matching name, as far as there is room. A click applies that name.
    pub fn suggestions_ui(&mut self, ui: &mut Ui, game: &GameState) {
        let mut chosen = None;
        for (index, name) in self.suggestions.iter().enumerate() {
            if index > 0 && button_width(ui, "", name) > ui.available_width() {
                break;
            }
            if ui.add(Button::new(name.as_str()).truncate()).clicked() {
                chosen = Some(name.clone());
            }
        }
        if let Some(name) = chosen {
            let (_, edges) = split_at_edges(&self.text);
            self.text = format!("{name}{edges}");
            self.start_reading(game);
        }
    }

    fn list_files_once(&mut self, game: &GameState) {
        if self.installed.is_none() && self.listing.is_none() {
            let search = game.folders.rule_search();
            self.listing = Some(Background::start(move |_| search.installed_names()));
        }
    }

    /// Returns whether the names of the rule files have just arrived.
    fn receive_names(&mut self) -> bool {
        let Some(names) = Background::take_result(&mut self.listing) else {
            return false;
        };
        self.installed = Some(names.unwrap_or_default());
        true
    }

    fn start_reading(&mut self, game: &GameState) {
        let search = game.folders.rule_search();
        let board_rule = game.grid.pattern().rule.clone();
        let text = self.text.clone();
        let job = Background::start(move |control| {
            // Files come first, so that Apply takes up the changes to one. The board's own table
            // may have come inside its pattern, though, and be in no folder.
            match (read_rule(&search, &text, control), board_rule.kind) {
                (Err(_), RuleKind::Table(table)) if !has_file_for(&search, table.name()) => {
                    read_rule(&search.with_table(table), &text, control)
                }
                (outcome, _) => outcome,
            }
        });
        self.reading = Some(job);
    }
}

fn has_file_for(search: &RuleSearch, rule_name: &str) -> bool {
    let names = search.installed_names();
    names
        .iter()
        .any(|name| name.eq_ignore_ascii_case(rule_name))
}

/// Reads a rule as a file would have it, or else as the name on one of the gallery's cards.
fn read_rule(search: &RuleSearch, text: &str, control: &JobControl) -> Result<Rule, UserMessage> {
    let problem = match search.parse(text, control) {
        Ok(rule) => return Ok(rule),
        Err(problem) => problem,
    };
    let (name, edges) = split_at_edges(text);
    match spelling_of_featured(name) {
        // With a name that the parser knows, the problem lies in the edges or in a rule file.
        Some(spelling) if name.parse::<Rule>().is_err() => {
            search.parse(&format!("{spelling}{edges}"), control)
        }
        _ => Err(problem),
    }
}

/// The text before the colon, and the rest with its colon.
fn split_at_edges(text: &str) -> (&str, &str) {
    text.split_at(text.find(':').unwrap_or(text.len()))
}
