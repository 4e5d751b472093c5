//! Asking the player for a file: by the system's dialog, or failing that by the game's own browser.

mod filters;
mod names;
mod native;
mod zenity;

use std::path::{Path, PathBuf};
use std::time::{Duration, Instant};

use winit::window::Window;

use crate::game::action::{FileAction, Purpose};
use crate::game::background::Background;
use crate::game::document::{Document, DocumentId};
use crate::game::settings::Settings;
use crate::text::{Language, UserMessage, msg};

/// Nobody closes a dialog sooner, so one that ends within this time was never shown.
const DIALOG_SEEN_AFTER: Duration = Duration::from_millis(700);

/// What the player is being asked for, and for which document.
#[derive(Clone, PartialEq, Eq)]
pub struct Question {
    pub purpose: Purpose,
    pub document: DocumentId,
    /// For a name that is given without one. `None` unless a file is to be written.
    pub extension: Option<&'static str>,
    /// Empty unless a file is to be written.
    pub suggested_name: String,
    /// Where to begin.
    pub folder: Option<PathBuf>,
    /// The suggested name is one that the player chose and that is taken. All that is left to ask is
    /// whether to replace that file.
    pub is_about_replacing: bool,
}

impl Question {
    fn new(purpose: Purpose, document: &Document, last_folder: Option<&Path>) -> Self {
        let own_folder = document.path().and_then(Path::parent);
        let folders = match purpose {
            Purpose::Save => [own_folder, last_folder],
            _ => [last_folder, own_folder],
        };
        let folder = folders.into_iter().flatten().find(|folder| folder.is_dir());
        Self {
            purpose,
            document: document.id(),
            extension: purpose.extension(document),
            suggested_name: names::suggested_name(purpose, document),
            folder: folder.map(Path::to_owned),
            is_about_replacing: false,
        }
    }
}

struct NativeDialog {
    question: Question,
    opened: Instant,
    answer: Background<Option<PathBuf>>,
}

#[derive(Default)]
pub struct Dialog {
    /// Whether the system may have a dialog. Only trying one shows that it has none.
    pub has_native: bool,
    /// What the game's own browser is open for.
    pub browsing: Option<Question>,
    /// What the system's dialog is about to be opened for.
    wanted: Option<Question>,
    native: Option<NativeDialog>,
}

impl Dialog {
    pub fn is_waiting(&self) -> bool {
        self.wanted.is_some() || self.native.is_some()
    }

    pub fn ask(&mut self, purpose: Purpose, document: &Document, settings: &Settings) {
        let question = Question::new(purpose, document, settings.last_folder.as_deref());
        if settings.own_file_browser || !self.has_native {
            self.browsing = Some(question);
        } else if !self.is_waiting() {
            self.wanted = Some(question);
        }
    }

    /// Opens the game's own browser on `path`, with its button offering to replace that file.
    pub(super) fn ask_about_replacing(
        &mut self,
        purpose: Purpose,
        document: &Document,
        path: &Path,
    ) {
        self.browsing = Some(Question {
            suggested_name: super::file_name(path),
            folder: path.parent().map(Path::to_owned),
            is_about_replacing: true,
            ..Question::new(purpose, document, None)
        });
    }

    /// Opens the system's dialog, if one has been asked for. Some systems let only the main thread
    /// name a `parent`.
    pub fn open_native(&mut self, language: Language, parent: &Window) {
        if let Some(question) = self.wanted.take() {
            self.native = Some(NativeDialog {
                answer: native::open(&question, language, parent),
                opened: Instant::now(),
                question,
            });
        }
    }

    /// What the system's dialog has just chosen. An error says that the game's own browser has taken
    /// the place of a dialog that never appeared.
    pub fn take_native_answer(&mut self) -> Option<Result<FileAction, UserMessage>> {
        let answer = self.native.as_mut()?.answer.result()?;
        let NativeDialog {
            question, opened, ..
        } = self.native.take()?;
        match answer {
            Ok(Some(path)) => {
                let answer = FileAction::Answer(question.document, question.purpose, path);
                Some(Ok(answer))
            }
            Ok(None) if opened.elapsed() >= DIALOG_SEEN_AFTER => None,
            // A dialog that panics is as good as one that never appeared.
            Ok(None) | Err(_) => {
                self.has_native = false;
                self.browsing = Some(question);
                Some(Err(msg!("no-file-dialog")))
            }
        }
    }
}

impl Purpose {
    /// The message that names the command, and so its dialog.
    pub fn title_id(self) -> &'static str {
        match self {
            Self::Open | Self::Hold => "open",
            Self::Save => "save-as",
            Self::Png => "export-png",
            Self::Gif => "export-gif",
            Self::Folder => "add-folder",
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::game::board::Board;
    use crate::life::{Cells, Pattern};

    /// What comes of a system's dialog that closes with no answer, `age` after it was opened.
    fn close_after(age: Duration) -> (Dialog, Option<Result<FileAction, UserMessage>>) {
        crate::game::start_task_pools();
        let document = Document::opened(Board::of(Pattern::of(Cells::default())));
        let mut dialog = Dialog {
            has_native: true,
            ..Dialog::default()
        };
        let answer = Background::start(|_| None);
        dialog.native = Some(NativeDialog {
            question: Question::new(Purpose::Open, &document, None),
            opened: Instant::now(),
            answer,
        });
        let mut outcome = None;
        while let Some(native) = &mut dialog.native {
            native.opened = Instant::now() - age;
            outcome = dialog.take_native_answer();
            std::thread::yield_now();
        }
        (dialog, outcome)
    }

    #[test]
    fn the_player_is_told_of_a_dialog_that_never_appeared() {
        let (dialog, outcome) = close_after(Duration::ZERO);
        assert_eq!(outcome.unwrap().unwrap_err().id, "no-file-dialog");
        assert!(dialog.browsing.is_some());
        assert!(!dialog.has_native);
    }

    #[test]
    fn nothing_follows_a_dialog_that_was_cancelled() {
        let (dialog, outcome) = close_after(DIALOG_SEEN_AFTER);
        assert!(outcome.is_none());
        assert!(dialog.browsing.is_none());
        assert!(dialog.has_native);
    }
}
