//! The work that file actions come down to, and which of it must wait for which.

use std::path::{Path, PathBuf};
use std::sync::Arc;

use super::chooser::{Intent, Offer};
use super::file_name;
use super::reading::{Arrival, Extras};
use crate::catalog::{Preset, open_source};
use crate::formats::{self, Format, Loaded, Warning, cannot_open};
use crate::game::board::Board;
use crate::game::document::{BoardRecord, DocumentId, FileLink, FileStamp, SavePoint};
use crate::game::library::unused_path;
use crate::game::notices::Topic;
use crate::game::storage::{Folders, load_earlier_board};
use crate::job_control::JobControl;
use crate::life::Pattern;
use crate::picture::{self, ExportRequest};
use crate::text::{UserMessage, grouped, msg};

#[derive(Clone)]
pub enum Task {
    /// Opens a file, a palette id or an apgcode, perhaps on a classic board.
    Open {
        source: PathBuf,
        preset: Option<Preset>,
        folders: Folders,
    },
    /// Opens one of the earlier boards.
    Restore(PathBuf),
    /// Reads a file, to hold it like a palette pattern.
    Hold {
        path: PathBuf,
        folders: Folders,
    },
    /// Holds or opens one of several patterns.
    Choose {
        offer: Arc<Offer>,
        index: usize,
        folders: Folders,
    },
    Save {
        path: PathBuf,
        board: Box<Board>,
        point: SavePoint,
    },
    /// Saves to My patterns, under the pattern's name.
    Keep {
        folder: PathBuf,
        pattern: Box<Pattern>,
    },
    Export {
        path: PathBuf,
        request: Box<ExportRequest>,
    },
    Copy(Box<Pattern>),
    /// The text is filled in when the task starts.
    Paste {
        text: String,
        folders: Folders,
    },
}

/// What a task has produced.
pub enum Done {
    Opened {
        board: Box<Board>,
        /// `None` if the source wasn't a file.
        file: Option<FileLink>,
        warnings: Vec<Warning>,
        extras: Extras,
    },
    Restored(Box<BoardRecord>),
    Picked(Box<Arrival>),
    /// The text holds several patterns, and the player is to pick one.
    Offered(Arc<Offer>),
    Chosen {
        offer: Arc<Offer>,
        index: usize,
        /// What that pattern would have given by itself.
        done: Box<Done>,
    },
    Saved {
        path: PathBuf,
        stamp: Option<FileStamp>,
        point: SavePoint,
        warnings: Vec<UserMessage>,
    },
    Kept,
    Exported(PathBuf),
    Copied(String),
}

/// What a task works on. Tasks on different things can't clash.
#[derive(PartialEq)]
enum Subject {
    PatternFiles,
    PictureFiles,
    Clipboard,
}

impl Task {
    pub fn label(&self) -> UserMessage {
        match self {
            Self::Open { source: path, .. } | Self::Hold { path, .. } => {
                msg!("job-opening", name = file_name(path))
            }
            Self::Restore(_) => msg!("job-opening", name = msg!("earlier-boards")),
            Self::Choose { offer, .. } => match offer.source_name() {
                Some(name) => msg!("job-opening", name = name),
                None => msg!("job-pasting"),
            },
            Self::Save { path, .. } => msg!("job-saving", name = file_name(path)),
            Self::Keep { pattern, .. } => msg!("job-saving", name = pattern.notes.name.clone()),
            Self::Export { path, .. } => msg!("job-exporting", name = file_name(path)),
            Self::Copy(_) => msg!("job-copying"),
            Self::Paste { .. } => msg!("job-pasting"),
        }
    }

    /// Whether the player's work would be lost if it were cancelled.
    pub fn must_finish(&self) -> bool {
        matches!(self, Self::Save { .. } | Self::Keep { .. } | Self::Copy(_))
    }

    pub fn is_opening(&self) -> bool {
        matches!(self, Self::Open { .. } | Self::Restore(_))
    }

    /// What a failure of this task is about, when `asker` asked for it.
    pub fn topic(&self, asker: DocumentId) -> Topic {
        match self {
            Self::Open { .. } | Self::Restore(_) => Topic::Opening,
            Self::Hold { .. } | Self::Choose { .. } => Topic::Picking,
            Self::Save { .. } => Topic::Saving(asker),
            Self::Keep { .. } => Topic::Keeping,
            Self::Export { .. } => Topic::Exporting,
            Self::Copy(_) => Topic::Copying,
            Self::Paste { .. } => Topic::Pasting,
        }
    }

    fn subject(&self) -> Subject {
        match self {
            Self::Export { .. } => Subject::PictureFiles,
            Self::Copy(_) | Self::Paste { .. } => Subject::Clipboard,
            Self::Open { .. }
            | Self::Restore(_)
            | Self::Hold { .. }
            | Self::Choose { .. }
            | Self::Save { .. }
            | Self::Keep { .. } => Subject::PatternFiles,
        }
    }

    /// Whether it may start only once `earlier` has ended.
    ///
    /// Paths aren't compared, since one file can have many. A save doesn't wait for a file that is
    /// being read, which could take for ever if that is a pipe, and doesn't disturb the reader either,
    /// since it replaces the file whole.
    pub fn waits_for(&self, earlier: &Self) -> bool {
        let is_save_after_read =
            self.subject() == Subject::PatternFiles && self.must_finish() && !earlier.must_finish();
        self.subject() == earlier.subject() && !is_save_after_read
    }

    pub fn run(self, control: &JobControl) -> Result<Done, UserMessage> {
        match self {
            Self::Open {
                source,
                preset,
                folders,
            } => open(&source, preset, &folders, control),
            Self::Restore(path) => Ok(Done::Restored(Box::new(load_earlier_board(&path)?))),
            Self::Hold { path, folders } => {
                let loaded = formats::read_path_with(&path, &folders.read_options(), control)?;
                pick(loaded, Some(path), &folders, control)
            }
            Self::Choose {
                offer,
                index,
                folders,
            } => {
                let done = Box::new(choose(&offer, index, &folders, control)?);
                Ok(Done::Chosen { offer, index, done })
            }
            Self::Save { path, board, point } => {
                let warnings = formats::write_path(&board.pattern, &path)?;
                let mut warnings: Vec<_> = warnings.iter().map(Warning::message).collect();
                if !board.frozen.is_empty() {
                    warnings.push(msg!(
                        "cells-outside-board",
                        count = grouped(board.frozen.population())
                    ));
                }
                Ok(Done::Saved {
                    stamp: FileStamp::of(&path),
                    path,
                    point,
                    warnings,
                })
            }
            Self::Keep { folder, pattern } => {
                let extension = formats::usual_extension(&pattern.cells);
                let path = unused_path(&folder, &pattern.notes.name, extension);
                formats::write_path(&pattern, &path)?;
                Ok(Done::Kept)
            }
            Self::Export { path, request } => {
                picture::export(&request, &path, control)?;
                Ok(Done::Exported(path))
            }
            Self::Copy(pattern) => {
                let written = formats::write(&pattern, Format::Rle)
                    .or_else(|_| formats::write(&pattern, Format::Macrocell))?;
                Ok(Done::Copied(written.text))
            }
            Self::Paste { text, folders } => {
                let loaded = formats::read_with(text.as_bytes(), &folders.read_options(), control)
                    .map_err(|cause| msg!("cannot-paste", cause = cause))?;
                pick(loaded, None, &folders, control)
            }
        }
    }
}

/// Takes a pattern in hand, or offers several. `path` is `None` for the clipboard.
fn pick(
    mut loaded: Loaded,
    path: Option<PathBuf>,
    folders: &Folders,
    control: &JobControl,
) -> Result<Done, UserMessage> {
    if let Some(all_patterns) = loaded.all_patterns.take() {
        let offer = Offer::of(all_patterns, path, Intent::Hold, control)?;
        return Ok(Done::Offered(Arc::new(offer)));
    }
    let arrival = Arrival::of(loaded, path.as_deref(), folders);
    Ok(Done::Picked(Box::new(arrival)))
}

fn open(
    source: &Path,
    preset: Option<Preset>,
    folders: &Folders,
    control: &JobControl,
) -> Result<Done, UserMessage> {
    // Taken first, so that a write during the reading counts as a change.
    let stamp = FileStamp::of(source);
    let mut loaded = open_source(source, &folders.read_options(), control)?;
    if let Some(all_patterns) = loaded.all_patterns.take() {
        let path = Some(source.to_owned());
        let offer = Offer::of(all_patterns, path, Intent::Open(preset), control)?;
        return Ok(Done::Offered(Arc::new(offer)));
    }
    let mut arrival = Arrival::of(loaded, Some(source), folders);
    let is_complete = arrival.loaded.can_be_rewritten_at(source);
    arrival.unpack_the_rest(source, folders, control);
    let path = std::path::absolute(source)
        .ok()
        .filter(|path| path.is_file());
    let file = path.map(|path| FileLink {
        is_rewritable: preset.is_none() && is_complete,
        path,
        stamp,
        opened_generation: Some(arrival.loaded.pattern.generation.to_string()),
    });
    opened(arrival, preset, file).map_err(|cause| cannot_open(source, cause))
}

/// A pattern that is one of several has no file of its own, so Save can't write it over the others.
fn choose(
    offer: &Offer,
    index: usize,
    folders: &Folders,
    control: &JobControl,
) -> Result<Done, UserMessage> {
    let loaded = offer.read(index, control)?;
    let arrival = Arrival::of(loaded, offer.path.as_deref(), folders);
    match offer.intent {
        Intent::Hold => Ok(Done::Picked(Box::new(arrival))),
        Intent::Open(preset) => opened(arrival, preset, None).map_err(|cause| offer.failure(cause)),
    }
}

/// Fails if the pattern's rule doesn't suit the classic board.
fn opened(
    arrival: Arrival,
    preset: Option<Preset>,
    file: Option<FileLink>,
) -> Result<Done, UserMessage> {
    let Arrival { loaded, extras } = arrival;
    let mut board = Board {
        preset,
        ..Board::of(loaded.pattern)
    };
    if let Some(preset) = preset {
        board.reshape(preset.pattern().rule.topology);
        board.pattern.rule.check_board()?;
    }
    Ok(Done::Opened {
        board: Box::new(board),
        file,
        warnings: loaded.warnings,
        extras,
    })
}
