//! The fonts: egui's own for text, a bold one for headings, the icons, and a system font for Chinese.

mod blank;
mod line_breaks;

use bevy::prelude::Resource;
use bevy_egui::egui::{self, FontData, FontDefinitions, FontFamily, FontId};
use egui_phosphor::Variant;

use self::line_breaks::glue_font;
pub use self::line_breaks::with_line_rules;
use crate::game::background::Background;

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
// The names that egui knows the fonts by.
const CHINESE_FONT_NAME: &str = "chinese";
const GLUE_FONT_NAME: &str = "glue";
const BOLD_FONT_NAME: &str = "bold";
const FILLED_ICONS_FONT_NAME: &str = "filled icons";
/// The OpenType weight of ordinary text, neither light nor bold.
const REGULAR_WEIGHT: u16 = 400;

/// The background search for a Chinese font, and its outcome.
#[derive(Resource, Default)]
pub struct Fonts {
    search: Option<Background<Option<FontData>>>,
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
            self.search = Some(Background::start(|_| find_chinese_font()));
            return;
        }
        let Some(found) = Background::take_result(&mut self.search) else {
            return;
        };
        // A font file that makes the search panic is as good as none.
        let found = found.unwrap_or_default();
        self.has_chinese = Some(found.is_some());
        if let Some(font) = found {
            install_chinese_font(egui_ctx, font);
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

fn install_chinese_font(egui_ctx: &egui::Context, font: FontData) {
    let mut definitions = built_in_fonts();
    definitions
        .font_data
        .insert(CHINESE_FONT_NAME.to_owned(), font.into());
    for fallbacks in definitions.families.values_mut() {
        add_fallback(fallbacks, CHINESE_FONT_NAME);
    }
    egui_ctx.set_fonts(definitions);
    egui_ctx.request_repaint();
}

fn find_chinese_font() -> Option<FontData> {
    let mut database = fontdb::Database::new();
    database.load_system_fonts();
    let face = CHINESE_FAMILIES
        .iter()
        .find_map(|family| plainest_face(&database, family))?;
    database.with_face_data(face, |bytes, index| FontData {
        index,
        ..FontData::from_owned(bytes.to_vec())
    })
}

/// The face of `family` that is nearest to regular weight, and proportional if there is a choice.
fn plainest_face(database: &fontdb::Database, family: &str) -> Option<fontdb::ID> {
    let face = database
        .faces()
        .filter(|face| is_in_family(face, family))
        .min_by_key(|face| (face.weight.0.abs_diff(REGULAR_WEIGHT), face.monospaced))?;
    Some(face.id)
}

fn is_in_family(face: &fontdb::FaceInfo, family: &str) -> bool {
    face.families
        .iter()
        .any(|(name, _)| name.starts_with(family))
}
