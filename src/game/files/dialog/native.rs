//! The system's file dialog.

use std::path::PathBuf;

use rfd::AsyncFileDialog;
use winit::window::Window;

use super::filters::{Filter, filters};
use super::{Question, zenity};
use crate::game::action::Purpose;
use crate::game::background::Background;
use crate::text::{Language, msg};

/// Shows the dialog. The job ends when it closes, with what was chosen.
pub fn open(
    question: &Question,
    language: Language,
    parent: &Window,
) -> Background<Option<PathBuf>> {
    let command = language.say(&msg!(question.purpose.title_id()));
    let title = command.trim_end_matches('…');
    let filters = filters(question.purpose, question.extension, language);
    let zenity = zenity::is_the_only_choice().then(|| zenity::command(question, title, &filters));
    let dialog = build(question, title, &filters).set_parent(parent);
    let purpose = question.purpose;
    Background::start(move |_| {
        if let Some(command) = zenity
            && let Ok(chosen) = zenity::run(command)
        {
            return chosen;
        }
        bevy::tasks::block_on(show(dialog, purpose))
    })
}

fn build(question: &Question, title: &str, filters: &[Filter]) -> AsyncFileDialog {
    let mut dialog = AsyncFileDialog::new().set_title(title);
    if let Some(folder) = &question.folder {
        dialog = dialog.set_directory(folder);
    }
    if question.extension.is_some() {
        dialog = dialog.set_file_name(&question.suggested_name);
    }
    // A Mac has no list to choose from. It would refuse every other name, even that of a pattern.
    if !cfg!(target_os = "macos") {
        for filter in filters {
            dialog = dialog.add_filter(&filter.name, &filter.extensions);
        }
    }
    dialog
}

async fn show(dialog: AsyncFileDialog, purpose: Purpose) -> Option<PathBuf> {
    let chosen = match purpose {
        Purpose::Open | Purpose::Hold => dialog.pick_file().await,
        Purpose::Folder => dialog.pick_folder().await,
        Purpose::Save | Purpose::Png | Purpose::Gif => dialog.save_file().await,
    };
    chosen.map(|handle| handle.path().to_owned())
}
