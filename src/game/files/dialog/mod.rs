//! Asking the player for a file: by the system's dialog, or failing that by the game's own browser.

use std::panic::AssertUnwindSafe;
use std::path::{Path, PathBuf};
use std::time::{Duration, Instant};

use bevy::tasks::futures::check_ready;
use bevy::tasks::futures_lite::FutureExt as _;
use bevy::tasks::{IoTaskPool, Task};

use super::file_name;
use crate::formats::usual_extension;
use crate::game::action::Purpose;
use crate::game::document::{Document, DocumentId};
use crate::game::library::file_stem;

/// Nobody closes a dialog sooner, so one that ends within this time was never shown.
const DIALOG_SEEN_AFTER: Duration = Duration::from_millis(700);

/// What the player is being asked for, and for which document.
#[derive(Clone)]
pub struct Question {
    pub purpose: Purpose,
    pub document: DocumentId,
    /// Empty unless a file is to be written.
    pub suggested_name: String,
    /// Where the document's own file is.
    pub folder: Option<PathBuf>,
}

struct NativeDialog {
    question: Question,
    opened: Instant,
    answer: Task<Option<PathBuf>>,
}

#[derive(Default)]
pub struct Dialog {
    /// Whether the system may have a dialog. Only trying one shows that it has none.
    pub has_native: bool,
    /// What the game's own browser is open for.
    pub browsing: Option<Question>,
    native: Option<NativeDialog>,
}

impl Dialog {
    pub fn is_waiting(&self) -> bool {
        self.native.is_some()
    }

    pub fn ask(&mut self, purpose: Purpose, document: &Document, prefers_browser: bool) {
        let question = Question {
            purpose,
            document: document.id(),
            suggested_name: suggested_name(purpose, document),
            folder: document.path().and_then(Path::parent).map(Path::to_owned),
        };
        if prefers_browser || !self.has_native {
            self.browsing = Some(question);
        } else if self.native.is_none() {
            self.native = Some(NativeDialog::open(question));
        }
    }

    /// What the system's dialog has just chosen.
    pub(super) fn take_native_answer(&mut self) -> Option<(Question, PathBuf)> {
        let chosen = check_ready(&mut self.native.as_mut()?.answer)?;
        let NativeDialog {
            question, opened, ..
        } = self.native.take()?;
        if let Some(path) = chosen {
            return Some((question, path));
        }
        if opened.elapsed() < DIALOG_SEEN_AFTER {
            self.has_native = false;
            self.browsing = Some(question);
        }
        None
    }
}

impl NativeDialog {
    fn open(question: Question) -> Self {
        let mut dialog = rfd::AsyncFileDialog::new();
        if let Some(folder) = &question.folder {
            dialog = dialog.set_directory(folder);
        }
        let purpose = question.purpose;
        let name = question.suggested_name.clone();
        let show = async move {
            let chosen = match purpose {
                Purpose::Open | Purpose::Hold => dialog.pick_file().await,
                Purpose::Folder => dialog.pick_folder().await,
                Purpose::Save | Purpose::Png | Purpose::Gif => {
                    dialog.set_file_name(name).save_file().await
                }
            };
            chosen.map(|handle| handle.path().to_owned())
        };
        // A dialog that panics is as good as one that never appeared.
        let answer = IoTaskPool::get().spawn(async {
            AssertUnwindSafe(show)
                .catch_unwind()
                .await
                .unwrap_or_default()
        });
        Self {
            question,
            opened: Instant::now(),
            answer,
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
}

fn suggested_name(purpose: Purpose, document: &Document) -> String {
    let extension = match purpose {
        Purpose::Save => Some(usual_extension(document.cells())),
        _ => purpose.extension(),
    };
    let Some(extension) = extension else {
        return String::new();
    };
    let name = document
        .path()
        .map_or_else(|| document.pattern().notes.name.clone(), file_name);
    format!("{}.{extension}", file_stem(&name))
}
