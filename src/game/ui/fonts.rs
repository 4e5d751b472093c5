//! Chooses the language, and finds a system font for Chinese, which egui's own fonts lack.

use bevy::prelude::*;
use bevy_egui::egui::{self, FontData, FontDefinitions};

use crate::game::background::Background;
use crate::text::Language;

/// Fonts known to cover Simplified Chinese, best first, on Linux, Windows and macOS.
const CHINESE_FAMILIES: [&str; 15] = [
    "Noto Sans CJK SC",
    "Noto Sans SC",
    "Source Han Sans",
    "Microsoft YaHei",
    "Hiragino Sans GB",
    "Heiti SC",
    "PingFang SC",
    "WenQuanYi",
    "Droid Sans Fallback",
    "Sarasa",
    "SimHei",
    "SimSun",
    "Noto Serif CJK",
    "AR PL",
    "Arial Unicode",
];

#[derive(Resource, Default)]
pub struct Fonts {
    search: Option<Background<Option<FontData>>>,
    /// `None` until the search ends.
    pub has_chinese: Option<bool>,
}

impl Fonts {
    pub fn is_busy(&self) -> bool {
        self.search.is_some()
    }

    /// Call each frame. The font also serves file names and comments, so it is sought in any language.
    pub fn update(&mut self, egui_ctx: &egui::Context) {
        if self.has_chinese.is_none() && self.search.is_none() {
            self.search = Some(Background::start(|_| find_chinese_font()));
        } else if let Some(found) = Background::take_result(&mut self.search) {
            self.has_chinese = Some(found.is_some());
            if let Some(font) = found {
                let mut fonts = FontDefinitions::default();
                fonts.font_data.insert("chinese".to_owned(), font.into());
                // Ahead of the last, an icon font that has its own heavy "！" and "？".
                fonts
                    .families
                    .values_mut()
                    .for_each(|names| names.insert(names.len() - 1, "chinese".to_owned()));
                egui_ctx.set_fonts(fonts);
                egui_ctx.request_repaint();
            }
        }
    }
}

fn find_chinese_font() -> Option<FontData> {
    let mut fonts = fontdb::Database::new();
    fonts.load_system_fonts();
    let face = CHINESE_FAMILIES.iter().find_map(|wanted| {
        let faces = fonts.faces().filter(|face| {
            face.families
                .iter()
                .any(|(name, _)| name.starts_with(wanted))
        });
        faces.min_by_key(|face| (face.weight.0.abs_diff(400), face.monospaced))
    })?;
    fonts.with_face_data(face.id, |bytes, index| FontData {
        index,
        ..FontData::from_owned(bytes.to_vec())
    })
}

pub fn system_language() -> Language {
    static FOUND: std::sync::LazyLock<Language> = std::sync::LazyLock::new(|| {
        let spoken = |locale: String| {
            Language::ALL
                .into_iter()
                .find(|language| locale.split(['-', '_']).next() == Some(language.code()))
        };
        sys_locale::get_locales()
            .find_map(spoken)
            .unwrap_or_default()
    });
    *FOUND
}
