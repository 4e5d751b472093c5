//! Chooses the language that the panels are shown in.

use std::sync::LazyLock;

use super::fonts::Fonts;
use super::state::PanelState;
use crate::game::settings::Settings;
use crate::text::{Language, msg};

/// Picks each frame's language, and warns once if there is no font for the one that is wanted.
#[derive(Default)]
pub struct LanguageChooser {
    has_warned: bool,
}

impl LanguageChooser {
    /// The command line's language comes first, then the settings', then the system's. English
    /// stands in for Chinese until a font is found.
    pub fn choose(
        &mut self,
        settings: &Settings,
        fonts: &Fonts,
        state: &mut PanelState,
    ) -> Language {
        let chosen = state.panels.language.or(settings.language);
        let wanted = chosen.unwrap_or_else(system_language);
        let needs_chinese_font = wanted == Language::Zh;

        let is_font_missing = needs_chinese_font && fonts.has_chinese == Some(false);
        if is_font_missing && !self.has_warned {
            state.notices.warn(msg!("no-chinese-font"));
        }
        self.has_warned = is_font_missing;

        if needs_chinese_font && fonts.has_chinese != Some(true) {
            Language::En
        } else {
            wanted
        }
    }
}

/// The first of the system's preferred languages that the game speaks, or else the default.
pub fn system_language() -> Language {
    static SYSTEM_LANGUAGE: LazyLock<Language> = LazyLock::new(|| {
        sys_locale::get_locales()
            .find_map(|locale| language_of_locale(&locale))
            .unwrap_or_default()
    });
    *SYSTEM_LANGUAGE
}

fn language_of_locale(locale: &str) -> Option<Language> {
    let code = locale.split(['-', '_']).next()?;
    Language::ALL
        .into_iter()
        .find(|language| language.code() == code)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_locale_is_matched_by_its_first_part() {
        assert_eq!(language_of_locale("ru"), Some(Language::Ru));
        assert_eq!(language_of_locale("pl_PL"), Some(Language::Pl));
        assert_eq!(language_of_locale("zh-Hans-CN"), Some(Language::Zh));
        assert_eq!(language_of_locale("de-DE"), None);
    }
}
