//! The files of settings and of progress.

use serde::Deserialize;

use super::{Folders, versioned};
use crate::game::document::Look;
use crate::game::settings::{Progress, Settings};
use crate::picture::Theme;
use crate::text::{Language, UserMessage};

const SETTINGS_VERSION: u64 = 2;
const PROGRESS_VERSION: u64 = 1;

#[derive(Default)]
pub struct LoadedSettings {
    pub settings: Settings,
    /// From a file of version 1, which held the look of its one board.
    pub look: Option<Look>,
}

/// The fields of version 1 that have moved or changed their meaning.
#[derive(Default, Deserialize)]
#[serde(default)]
struct Version1 {
    /// The theme on screen, which may have been a classic board's.
    theme: Theme,
    /// The theme that the player chose.
    own_theme: Theme,
    click_only_adds: bool,
    lens: bool,
    follow: bool,
}

pub fn load_settings(folders: &Folders) -> Result<Option<LoadedSettings>, UserMessage> {
    versioned::load_with(&folders.settings(), SETTINGS_VERSION, |version, json| {
        let mut settings: Settings = serde_json::from_slice(json).ok()?;
        if version > 1 {
            return Some(LoadedSettings {
                settings,
                look: None,
            });
        }
        let old: Version1 = serde_json::from_slice(json).ok()?;
        settings.theme = old.own_theme;
        let look = Look {
            theme: (old.theme != old.own_theme).then_some(old.theme),
            click_only_adds: old.click_only_adds,
            lens: old.lens,
            follow: old.follow,
            tinkering: false,
        };
        Some(LoadedSettings {
            settings,
            look: Some(look),
        })
    })
}

/// The language in the settings. Unlike loading them, this never sets a damaged file aside.
pub fn stored_language(folders: &Folders) -> Option<Language> {
    let json = std::fs::read(folders.settings()).ok()?;
    serde_json::from_slice::<Settings>(&json).ok()?.language
}

pub fn save_settings(folders: &Folders, settings: &Settings) -> Result<(), UserMessage> {
    versioned::save(&folders.settings(), SETTINGS_VERSION, settings)
}

pub fn load_progress(folders: &Folders) -> Result<Option<Progress>, UserMessage> {
    versioned::load(&folders.progress())
}

/// Adds to what is on disk, which another window may have written since this one began.
pub fn save_progress(folders: &Folders, progress: &Progress) -> Result<(), UserMessage> {
    let mut merged = progress.clone();
    let on_disk = load_progress(folders);
    if let Ok(Some(other)) = &on_disk {
        merged.merge(other.clone());
    }
    versioned::save(&folders.progress(), PROGRESS_VERSION, &merged)?;
    // The player is still told of a damaged file that was set aside.
    on_disk?;
    Ok(())
}
