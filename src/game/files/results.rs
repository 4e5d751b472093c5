//! Brings the result of a job to the game.

use std::path::Path;

use bevy::prelude::ResMut;

use super::{Done, FileParams, Files, file_name};
use crate::analysis::Orbit;
use crate::formats::Loaded;
use crate::game::action::{Edit, ToolAction};
use crate::game::grid::Board;
use crate::game::library::Library;
use crate::game::storage::Storage;
use crate::game::tools::Held;
use crate::text::msg;

const MAX_RECENT: usize = 10;

impl FileParams<'_, '_> {
    fn note_recent(&mut self, path: &Path) {
        if let Some(path) = std::path::absolute(path)
            .ok()
            .filter(|path| path.is_file() && path.to_str().is_some())
        {
            self.settings.recent_files.retain(|recent| *recent != path);
            self.settings.recent_files.insert(0, path);
            self.settings.recent_files.truncate(MAX_RECENT);
        }
    }

    fn finish(&mut self, done: Done, library: &mut Library) {
        match done {
            Done::Opened(mut loaded, path) => {
                self.notices
                    .0
                    .retain(|notice| notice.text.id != "cannot-open");
                if loaded.pattern.notes.name.is_empty() && path.is_file() {
                    loaded.pattern.notes.name = file_name(&path);
                }
                self.note_recent(&path);
                loaded
                    .warnings
                    .into_iter()
                    .for_each(|warning| self.notices.warn(warning.message()));
                let mut board = Board {
                    preset: self.files.launch_preset.take(),
                    ..Board::of(loaded.pattern)
                };
                if let Some(preset) = board.preset {
                    board.reshape(preset.pattern().rule.topology);
                }
                self.send(Edit::Load(Box::new(board)));
            }
            Done::Restored(board) => self.send(Edit::Load(board)),
            Done::Picked(Loaded { pattern, warnings }) => {
                warnings
                    .into_iter()
                    .for_each(|warning| self.notices.warn(warning.message()));
                let rule = pattern.rule.on(self.grid.topology());
                if rule != self.grid.pattern.rule
                    && self.grid.pattern.cells.is_empty()
                    && !rule.is_life()
                {
                    self.send(Edit::SetRule(rule));
                } else if rule != self.grid.pattern.rule {
                    self.notices
                        .tell(msg!("other-rule", rule = pattern.rule.to_string()));
                }
                let heading = Orbit::of_small(&pattern.cells, &pattern)
                    .filter(Orbit::moves)
                    .map(|orbit| orbit.shift);
                self.send(ToolAction::Hold(Held::new(&pattern.cells, heading)));
            }
            Done::Saved(path, board, warnings) => {
                self.note_recent(&path);
                self.notices.tell(msg!("saved", name = file_name(&path)));
                warnings
                    .into_iter()
                    .for_each(|warning| self.notices.warn(warning));
                self.files.saved_as = Some((path, board));
            }
            Done::Kept => {
                library.rescan();
                self.notices.tell(msg!("kept-in-palette"));
            }
            Done::Exported(path) => self.notices.tell(msg!("saved", name = file_name(&path))),
            Done::Copied(text) => {
                self.clipboard
                    .iter_mut()
                    .for_each(|clipboard| clipboard.set_text(&text));
                self.files.clipboard = text;
                self.notices.tell(msg!("copied"));
            }
        }
    }
}

pub(super) fn finish_jobs(
    mut params: FileParams,
    mut library: ResMut<Library>,
    mut storage: ResMut<Storage>,
) {
    if let Some((purpose, path)) = params.files.dialog.answer() {
        params.use_path(purpose, path);
    }
    let mut results = Vec::new();
    params.files.jobs.retain_mut(|job| {
        job.task
            .result()
            .map(|result| results.push(result))
            .is_none()
    });
    for result in results {
        storage.is_untouched |= std::mem::take(&mut params.files.is_launching);
        match result {
            Ok(done) => params.finish(done, &mut library),
            Err(problem) => {
                params.files.launch_preset = None;
                params.notices.warn(problem);
            }
        }
    }
}

/// Lets saves that are under way finish before the process ends.
pub(super) fn finish_saves(mut files: ResMut<Files>) {
    for job in files.jobs.drain(..).filter(|job| !job.is_optional) {
        if let Err(problem) = job.task.wait() {
            crate::terminal::report_error(&problem);
        }
    }
}
