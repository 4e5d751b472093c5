//! Keeps Chinese punctuation on the same line as the character that it belongs to.
//!
//! egui 0.36 may break a line in three places, and ignores Unicode's word joiner:
//!
//! - after a space;
//! - after a Chinese character, unless the next is on a list that lacks `，！？：；）”` and others;
//! - before a Chinese character, unless the last is ASCII punctuation, which `（` and `“` are not.
//!
//! So punctuation is tied on with [`GLUE`], which has a font of its own that makes it invisible.

use bevy_egui::egui::FontData;

use super::blank::{blank_tables, font_file};
use crate::text::{Language, NO_BREAK_SPACE};

/// egui breaks a line neither before this nor after it.
///
/// It starts with a small kana that is on egui's list and that only Ainu uses, and ends with ASCII
/// punctuation. The Kaithi number sign between them makes one grapheme with the full stop. A
/// grapheme takes the font of its first character, so only this full stop is invisible.
const GLUE: &str = "\u{31ff}\u{110bd}.";
/// No line may begin with these.
const CLOSING_MARKS: &str = "，。、；：！？）］｝》〉」』】”’…—·/";
/// No line may end with these.
const OPENING_MARKS: &str = "（［｛《〈「『【“‘";

/// It must come after the fonts for Latin and before the one for Chinese, which may have the kana.
pub(super) fn glue_font() -> FontData {
    FontData::from_owned(font_file(blank_tables(GLUE)))
}

/// `text` as egui needs it to break its lines by the rules of `language`.
///
/// The result is only for showing in a panel. In any other font, it has stray characters.
pub fn with_line_rules(language: Language, text: String) -> String {
    if language != Language::Zh {
        return text;
    }
    let mut tied = String::with_capacity(text.len());
    let mut characters = text.chars().peekable();
    while let Some(character) = characters.next() {
        let next = characters.peek().copied();
        let is_before_closing = next.is_some_and(|next| CLOSING_MARKS.contains(next));
        let shown = if character == ' ' && is_before_closing {
            NO_BREAK_SPACE
        } else {
            character
        };
        if needs_glue(&tied, shown) {
            tied.push_str(GLUE);
        }
        tied.push(shown);
    }
    tied
}

fn needs_glue(before: &str, next: char) -> bool {
    if is_ideograph(next) {
        return before.ends_with(|last: char| OPENING_MARKS.contains(last));
    }
    let must_follow = next == NO_BREAK_SPACE || CLOSING_MARKS.contains(next);
    must_follow && before.ends_with(is_ideograph)
}

fn is_ideograph(character: char) -> bool {
    matches!(character, '\u{3400}'..='\u{4dbf}' | '\u{4e00}'..='\u{9fff}')
}

#[cfg(test)]
mod tests {
    use std::fs;
    use std::sync::Arc;

    use bevy_egui::egui::epaint::text::{Fonts, TextOptions};
    use bevy_egui::egui::{Color32, FontId, Galley};

    use super::super::{bold, built_in_fonts};
    use super::*;
    use crate::text::msg;

    /// Chinese is drawn as boxes in these, but its lines break as they do in any font.
    fn fonts_without_chinese() -> Fonts {
        Fonts::new(TextOptions::default(), built_in_fonts())
    }

    fn lay_out(fonts: &mut Fonts, text: &str, font: FontId, width: f32) -> Arc<Galley> {
        let mut view = fonts.with_pixels_per_point(1.0);
        view.layout(text.to_owned(), font, Color32::WHITE, width)
    }

    /// Every message and attribute, with a number for each variable.
    fn chinese_texts() -> Vec<String> {
        let mut texts = Vec::new();
        for file in fs::read_dir("assets/locales/zh").unwrap() {
            let source = fs::read_to_string(file.unwrap().path()).unwrap();
            let mut message_id = "";
            for (name, _) in source.lines().filter_map(|line| line.split_once(" =")) {
                let id = if name.starts_with(' ') {
                    format!("{message_id}{}", name.trim())
                } else {
                    message_id = name;
                    name.to_owned()
                };
                let text = Language::Zh.lookup(&msg!(id));
                texts.extend(text.map(|text| with_numbers(&text)));
            }
        }
        texts
    }

    /// Fluent writes a missing variable as `{$name}`.
    fn with_numbers(text: &str) -> String {
        let parts = text.split(['{', '}']);
        parts
            .map(|part| if part.starts_with('$') { "12" } else { part })
            .collect()
    }

    /// The lines on either side of each break that parts punctuation from its character.
    fn bad_breaks(galley: &Galley) -> Vec<[String; 2]> {
        let is_unseen = |character: char| character.is_whitespace() || GLUE.contains(character);
        let mut found = Vec::new();
        for rows in galley.rows.windows(2) {
            let above = rows[0].text();
            let below = rows[1].text();
            let ending = above.trim_end_matches(is_unseen);
            let beginning = below.trim_start_matches(is_unseen);
            let is_bad = ending.ends_with(['（', '“', '《'])
                || beginning.starts_with(['，', '。', '、', '；', '：', '！', '？'])
                || beginning.starts_with(['）', '”', '》', '…', '—', '·']);
            if is_bad && !rows[0].ends_with_newline {
                found.push([above, below]);
            }
        }
        found
    }

    /// `step` is the points between one width and the next.
    fn bad_breaks_at_many_widths(texts: &[String], step: usize) -> Vec<[String; 2]> {
        let mut fonts = fonts_without_chinese();
        let mut found = Vec::new();
        for width in (200..360_u16).step_by(step) {
            // This empties the cache of layouts.
            fonts.begin_pass(TextOptions::default());
            for text in texts {
                let font = FontId::proportional(14.0);
                let galley = lay_out(&mut fonts, text, font, f32::from(width));
                found.extend(bad_breaks(&galley));
            }
        }
        found
    }

    #[test]
    fn no_line_of_any_message_begins_with_punctuation_or_ends_with_an_opening_mark() {
        let mut texts = Vec::new();
        for text in chinese_texts() {
            texts.push(with_line_rules(Language::Zh, text));
        }
        assert!(texts.len() > 1000);
        let found = bad_breaks_at_many_widths(&texts, 10);
        assert!(found.is_empty(), "{found:?}");
    }

    /// If this fails, egui has learnt the rules and the glue can go.
    #[test]
    fn egui_alone_breaks_the_rules() {
        for phrase in ["细胞，", "细（胞）", "细胞 · "] {
            let text = phrase.repeat(30);
            let tied = with_line_rules(Language::Zh, text.clone());
            assert!(
                !bad_breaks_at_many_widths(&[text], 1).is_empty(),
                "{phrase}"
            );
            assert!(bad_breaks_at_many_widths(&[tied], 1).is_empty(), "{phrase}");
        }
    }

    #[test]
    fn the_glue_is_invisible_in_every_family() {
        let mut fonts = fonts_without_chinese();
        let text = "按（运行），1.5";
        let tied = with_line_rules(Language::Zh, text.to_owned());
        assert_eq!(tied.matches(GLUE).count(), 2);
        for font in [
            FontId::proportional(14.0),
            FontId::monospace(14.0),
            bold(14.0),
        ] {
            let plain = lay_out(&mut fonts, text, font.clone(), f32::INFINITY);
            let glued = lay_out(&mut fonts, &tied, font, f32::INFINITY);
            assert_eq!(glued.size(), plain.size());
            assert_eq!(glued.num_vertices, plain.num_vertices);
        }
    }
}
