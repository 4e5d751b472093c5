//! The fonts: egui's own for text, a bold one for headings, the icons, and a system font for Chinese.

mod blank;
mod chinese;
mod line_breaks;

use bevy::prelude::Resource;
use bevy_egui::egui::{self, FontData, FontDefinitions, FontFamily, FontId};
use egui_phosphor::Variant;

use self::chinese::{ChineseFonts, system_chinese_fonts};
use self::line_breaks::glue_font;
pub use self::line_breaks::with_line_rules;
use crate::game::background::Background;

// The names that egui knows the fonts by.
const CHINESE_FONT_NAME: &str = "chinese";
const BOLD_CHINESE_FONT_NAME: &str = "bold chinese";
const GLUE_FONT_NAME: &str = "glue";
const BOLD_FONT_NAME: &str = "bold";
const FILLED_ICONS_FONT_NAME: &str = "filled icons";

/// The background search for a Chinese font, and its outcome.
#[derive(Resource, Default)]
pub struct Fonts {
    search: Option<Background<Option<ChineseFonts>>>,
    has_built_in_fonts: bool,
    /// `None` until the search ends.
    pub has_chinese: Option<bool>,
}

impl Fonts {
    pub fn is_busy(&self) -> bool {
        self.search.is_some()
    }

    /// Whether the built-in fonts can be used. The first call installs them, for the next frame.
    pub fn make_ready(&mut self, egui_ctx: &egui::Context) -> bool {
        if self.has_built_in_fonts {
            return true;
        }
        self.has_built_in_fonts = true;
        egui_ctx.set_fonts(built_in_fonts());
        egui_ctx.request_repaint();
        false
    }

    /// Starts the search, or installs the font that it has found. Call this in each frame.
    ///
    /// The font also serves file names and comments, so it is sought whatever the language.
    pub fn update(&mut self, egui_ctx: &egui::Context) {
        if self.has_chinese.is_none() && self.search.is_none() {
            self.search = Some(Background::start(|_| system_chinese_fonts()));
            return;
        }
        let Some(found) = Background::take_result(&mut self.search) else {
            return;
        };
        // A font file that makes the search panic is as good as none.
        let found = found.unwrap_or_default();
        self.has_chinese = Some(found.is_some());
        if let Some(chinese) = found {
            egui_ctx.set_fonts(all_fonts(chinese));
            egui_ctx.request_repaint();
        }
    }
}

/// The font of headings. Icons in it are filled.
pub fn bold(size: f32) -> FontId {
    FontId::new(size, FontFamily::Name(BOLD_FONT_NAME.into()))
}

fn built_in_fonts() -> FontDefinitions {
    let mut definitions = FontDefinitions::default();
    let mut bold_family = vec![BOLD_FONT_NAME.to_owned(), FILLED_ICONS_FONT_NAME.to_owned()];
    bold_family.extend_from_slice(&definitions.families[&FontFamily::Proportional]);
    let bold_font = FontData::from_static(notosans::BOLD_TTF);
    let filled_icons = FontData::from_static(Variant::Fill.font_bytes());

    let fonts = &mut definitions.font_data;
    fonts.insert(BOLD_FONT_NAME.to_owned(), bold_font.into());
    fonts.insert(FILLED_ICONS_FONT_NAME.to_owned(), filled_icons.into());
    let family = FontFamily::Name(BOLD_FONT_NAME.into());
    definitions.families.insert(family, bold_family);
    egui_phosphor::add_to_fonts(&mut definitions, Variant::Regular);

    let fonts = &mut definitions.font_data;
    fonts.insert(GLUE_FONT_NAME.to_owned(), glue_font().into());
    for family in definitions.families.values_mut() {
        add_fallback(family, GLUE_FONT_NAME);
    }
    definitions
}

/// A family ends with an icon font that has its own heavy "！" and "？", so this goes before that.
fn add_fallback(family: &mut Vec<String>, name: &str) {
    let last_index = family.len() - 1;
    family.insert(last_index, name.to_owned());
}

fn all_fonts(chinese: ChineseFonts) -> FontDefinitions {
    let mut definitions = built_in_fonts();
    let fonts = &mut definitions.font_data;
    fonts.insert(CHINESE_FONT_NAME.to_owned(), chinese.regular.into());
    fonts.insert(BOLD_CHINESE_FONT_NAME.to_owned(), chinese.bold.into());

    let bold_family = FontFamily::Name(BOLD_FONT_NAME.into());
    for (family, names) in &mut definitions.families {
        let name = if *family == bold_family {
            BOLD_CHINESE_FONT_NAME
        } else {
            CHINESE_FONT_NAME
        };
        add_fallback(names, name);
    }
    definitions
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_headings_get_the_bold_chinese_and_it_comes_after_the_glue() {
        let definitions = all_fonts(ChineseFonts {
            regular: FontData::from_static(b"regular"),
            bold: FontData::from_static(b"bold"),
        });
        let font_after_glue = |family: FontFamily| {
            let names = &definitions.families[&family];
            let glue = names.iter().position(|name| name == GLUE_FONT_NAME);
            let name = &names[glue.unwrap() + 1];
            definitions.font_data[name].font.to_vec()
        };
        assert_eq!(font_after_glue(FontFamily::Proportional), b"regular");
        assert_eq!(font_after_glue(FontFamily::Monospace), b"regular");
        assert_eq!(font_after_glue(bold(14.0).family), b"bold");
    }
}
