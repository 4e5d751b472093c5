//! Asking the player for a file: by the system's dialog, or failing that by the game's own browser.

use std::path::PathBuf;
use std::time::{Duration, Instant};

use bevy::tasks::futures::check_ready;
use bevy::tasks::{IoTaskPool, Task};

use crate::game::action::Purpose;
use crate::game::library::file_stem;
use crate::life::Pattern;

/// Nobody closes a dialog sooner, so it was never shown.
const DIALOG_SEEN_AFTER: Duration = Duration::from_millis(700);

#[derive(Default)]
pub struct Dialog {
    pub has_native: bool,
    /// The game's own browser is open.
    pub browsing: Option<Purpose>,
    native: Option<(Purpose, Instant, Task<Option<PathBuf>>)>,
}

impl Dialog {
    pub fn is_waiting(&self) -> bool {
        self.native.is_some()
    }

    /// What the system's dialog has just chosen.
    pub fn answer(&mut self) -> Option<(Purpose, PathBuf)> {
        let chosen = check_ready(&mut self.native.as_mut()?.2)?;
        let (purpose, began, _) = self.native.take()?;
        if chosen.is_none() && began.elapsed() < DIALOG_SEEN_AFTER {
            (self.browsing, self.has_native) = (Some(purpose), false);
        }
        Some((purpose, chosen?))
    }

    pub fn ask(&mut self, purpose: Purpose, name: String) {
        if !self.has_native {
            self.browsing = Some(purpose);
        } else if self.native.is_none() {
            let dialog = rfd::AsyncFileDialog::new();
            let task = IoTaskPool::get().spawn(async move {
                let chosen = match purpose {
                    Purpose::Open | Purpose::Hold => dialog.pick_file().await,
                    Purpose::Folder => dialog.pick_folder().await,
                    Purpose::Save | Purpose::Png | Purpose::Gif => {
                        dialog.set_file_name(name).save_file().await
                    }
                };
                chosen.map(|handle| handle.path().to_owned())
            });
            self.native = Some((purpose, Instant::now(), task));
        }
    }
}

impl Purpose {
    /// For files that are written.
    pub fn extension(self) -> Option<&'static str> {
        match self {
            Self::Save => Some("rle"),
            Self::Png => Some("png"),
            Self::Gif => Some("gif"),
            Self::Open | Self::Hold | Self::Folder => None,
        }
    }

    pub fn suggested_name(self, pattern: &Pattern) -> String {
        let is_huge = self == Self::Save && pattern.cells.leaf_count() > 200_000;
        self.extension()
            .map(|extension| {
                format!(
                    "{}.{}",
                    file_stem(&pattern.notes.name),
                    if is_huge { "mc" } else { extension }
                )
            })
            .unwrap_or_default()
    }
}
