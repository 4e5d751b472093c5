//! Turns a request about files or the clipboard into a job.

use std::path::PathBuf;

use bevy::prelude::MessageReader;

use super::{Done, FileParams, file_name};
use crate::catalog::open_source;
use crate::formats::{self, Format, cannot_open};
use crate::game::action::{Action, Edit, FileAction, Purpose};
use crate::game::library::unused_path;
use crate::game::storage::autosave;
use crate::job_control::JobControl;
use crate::life::{Notes, Pattern};
use crate::picture::{self, ExportRequest};
use crate::text::{grouped, msg};

pub(super) fn start_jobs(mut actions: MessageReader<Action>, mut params: FileParams) {
    for action in actions.read() {
        if let Action::File(action) = action {
            params.start(action.clone());
        }
    }
}

impl FileParams<'_, '_> {
    fn selection(&mut self) -> Option<Pattern> {
        let cells = self
            .tools
            .selected(&self.grid.pattern.cells)
            .filter(|cells| !cells.is_empty())
            .and_then(|cells| cells.placed_at((0, 0)));
        if cells.is_none() {
            self.notices.tell(msg!("nothing-selected"));
        }
        cells.map(|cells| Pattern {
            rule: self.grid.pattern.rule.on(Default::default()),
            ..Pattern::of(cells)
        })
    }

    fn start(&mut self, action: FileAction) {
        match action {
            FileAction::Ask(purpose) if self.settings.own_file_browser => {
                self.files.dialog.browsing = Some(purpose)
            }
            FileAction::Ask(purpose) => self
                .files
                .dialog
                .ask(purpose, purpose.suggested_name(&self.grid.pattern)),
            FileAction::Chosen(purpose, path) => self.use_path(purpose, path),
            FileAction::Save => match self.files.saved_path(&self.history).map(PathBuf::from) {
                Some(path) => self.use_path(Purpose::Save, path),
                None => self.start(FileAction::Ask(Purpose::Save)),
            },
            FileAction::Copy | FileAction::Cut => {
                let Some(pattern) = self.selection() else {
                    return;
                };
                let text = move || {
                    formats::write(&pattern, Format::Rle)
                        .or_else(|_| formats::write(&pattern, Format::Macrocell))
                };
                self.files.start(msg!("job-copying"), false, move |_| {
                    Ok(Done::Copied(text()?.text))
                });
                if matches!(action, FileAction::Cut) {
                    self.send(Edit::DeleteSelection);
                }
            }
            FileAction::Paste => {
                let text = self
                    .clipboard
                    .as_mut()
                    .and_then(|clipboard| clipboard.get_text())
                    .unwrap_or_else(|| self.files.clipboard.clone());
                let read = move |control: &JobControl| {
                    formats::read(text.as_bytes(), control)
                        .map_err(|cause| msg!("cannot-paste", cause = cause))
                };
                self.files.start(msg!("job-pasting"), true, move |control| {
                    read(control).map(Done::Picked)
                });
            }
            FileAction::KeepSelection(name) => {
                let Some(pattern) = self.selection() else {
                    return;
                };
                let folder = self.folders.my_patterns();
                self.files
                    .start(msg!("job-saving", name = name.clone()), false, move |_| {
                        let path = unused_path(&folder, &name);
                        formats::write_path(
                            &Pattern {
                                notes: Notes {
                                    name,
                                    ..Notes::default()
                                },
                                ..pattern
                            },
                            &path,
                        )
                        .map(|_| Done::Kept)
                    });
            }
            FileAction::Restore(path) => self.files.start(
                msg!("job-opening", name = file_name(&path)),
                true,
                move |_| {
                    let missing = || cannot_open(&path, msg!("io-not-found"));
                    Ok(Done::Restored(
                        autosave::load(&path)?.ok_or_else(missing)?.board.into(),
                    ))
                },
            ),
            FileAction::Cancel => self.files.jobs.retain(|job| !job.is_optional),
        }
    }

    pub(super) fn use_path(&mut self, purpose: Purpose, mut path: PathBuf) {
        // Adding an extension must not overwrite a file that the dialog didn't ask about.
        if let Some(extension) = purpose.extension().filter(|&extension| {
            path.extension().is_none() && !path.with_extension(extension).exists()
        }) {
            path.set_extension(extension);
        }
        let (name, pattern) = (file_name(&path), self.grid.pattern.clone());
        match purpose {
            Purpose::Open => {
                self.files
                    .start(msg!("job-opening", name = name), true, move |control| {
                        Ok(Done::Opened(open_source(&path, control)?, path))
                    })
            }
            Purpose::Hold => {
                self.files
                    .start(msg!("job-opening", name = name), true, move |control| {
                        formats::read_path(&path, control).map(Done::Picked)
                    })
            }
            Purpose::Save => {
                let (board, frozen) = (
                    self.history.timeline.identity,
                    self.grid.frozen.population(),
                );
                self.files
                    .start(msg!("job-saving", name = name), false, move |_| {
                        let mut warnings: Vec<_> = formats::write_path(&pattern, &path)?
                            .iter()
                            .map(formats::Warning::message)
                            .collect();
                        warnings.extend(
                            (frozen > 0)
                                .then(|| msg!("cells-outside-board", count = grouped(frozen))),
                        );
                        Ok(Done::Saved(path, board, warnings))
                    });
            }
            Purpose::Png | Purpose::Gif => {
                let cells = self
                    .tools
                    .selected(&pattern.cells)
                    .filter(|_| purpose == Purpose::Gif)
                    .unwrap_or_else(|| pattern.cells.clone());
                let area = self
                    .tools
                    .selection
                    .map(|area| area.grown(i64::from(purpose == Purpose::Gif) * 3))
                    .unwrap_or(self.view.visible());
                let (area, settings) = (
                    area.intersection(pattern.rule.topology.area()),
                    &self.settings,
                );
                let request = ExportRequest {
                    pattern: Pattern { cells, ..pattern },
                    area,
                    frames: None,
                    theme: settings.theme,
                    by_age: settings.by_age,
                    trails: settings.trails,
                };
                self.files
                    .start(msg!("job-exporting", name = name), true, move |control| {
                        picture::export(&request, &path, control).map(|()| Done::Exported(path))
                    });
            }
            Purpose::Folder => {
                // Settings are JSON, which can't hold a path that isn't Unicode.
                if !self.settings.folders.contains(&path) && path.to_str().is_some() {
                    self.settings.folders.push(path);
                }
                self.settings.show_palette = true;
            }
        }
    }
}
