//! Where the game keeps its files.

use std::path::PathBuf;

use bevy::prelude::Resource;
use etcetera::BaseStrategy as _;

use crate::formats::{ReadOptions, RuleSearch};

#[derive(Resource, Clone)]
pub struct Folders {
    pub config: PathBuf,
    pub data: PathBuf,
}

impl Folders {
    pub fn of_platform() -> Self {
        let Ok(base) = etcetera::base_strategy::choose_native_strategy() else {
            // With no home folder, what is kept lasts at least until the machine restarts.
            let folder = std::env::temp_dir().join("glidery");
            return Self {
                config: folder.clone(),
                data: folder,
            };
        };
        // On a Mac the native place for settings is meant for property lists only.
        let config = if cfg!(target_os = "macos") {
            base.data_dir()
        } else {
            base.config_dir()
        };
        Self {
            config: config.join("glidery"),
            data: base.data_dir().join("glidery"),
        }
    }

    pub(super) fn settings(&self) -> PathBuf {
        self.config.join("settings.json")
    }

    pub(super) fn progress(&self) -> PathBuf {
        self.data.join("progress.json")
    }

    pub(super) fn collection(&self) -> PathBuf {
        self.data.join("collection.json")
    }

    /// The open tabs.
    pub fn autosaves(&self) -> PathBuf {
        self.data.join("autosave")
    }

    pub fn earlier_boards(&self) -> PathBuf {
        self.data.join("earlier")
    }

    pub fn my_patterns(&self) -> PathBuf {
        self.data.join("patterns")
    }

    /// The player's own rule tables.
    pub fn rules(&self) -> PathBuf {
        self.data.join("rules")
    }

    /// The patterns of the zip archives that have been opened.
    pub fn archives(&self) -> PathBuf {
        self.data.join("archives")
    }

    pub fn rule_search(&self) -> RuleSearch {
        RuleSearch::standard(Some(self.rules()), None)
    }

    /// How the game reads the player's files.
    pub fn read_options(&self) -> ReadOptions {
        ReadOptions {
            keep_marks: true,
            rules: self.rule_search(),
        }
    }
}
