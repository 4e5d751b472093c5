//! The file of the player's collection.

use std::collections::HashMap;
use std::sync::Arc;

use serde::{Deserialize, Serialize};

use super::board_file::is_on_plane;
use super::{Folders, versioned};
use crate::game::collection::{Appearance, FindKey, FindRecord, Finds};
use crate::text::UserMessage;

const VERSION: u64 = 1;

#[derive(Default, Serialize, Deserialize)]
struct StoredCollection {
    /// Each as RLE. Several finds may come from one.
    boards: Vec<String>,
    finds: Vec<StoredFind>,
}

#[derive(Serialize, Deserialize)]
struct StoredFind {
    rule: String,
    apgcode: String,
    found_at: i64,
    is_from_hunt: bool,
    /// An index of `boards`.
    board: Option<usize>,
    appearance: Option<Appearance>,
    is_complete: bool,
    is_seen: bool,
}

impl StoredCollection {
    fn of(finds: &Finds) -> Self {
        let mut stored = Self::default();
        let mut indices: HashMap<&str, usize> = HashMap::new();
        for (key, record) in finds.iter() {
            let board = record.board.as_deref().map(|text| {
                *indices.entry(text).or_insert_with(|| {
                    stored.boards.push(text.to_owned());
                    stored.boards.len() - 1
                })
            });
            stored.finds.push(StoredFind {
                rule: key.rule.clone(),
                apgcode: key.apgcode.clone(),
                found_at: record.found_at,
                is_from_hunt: record.is_from_hunt,
                board,
                appearance: record.appearance,
                is_complete: record.is_complete,
                is_seen: record.is_seen,
            });
        }
        stored
    }

    /// A find whose board or place makes no sense is kept without it.
    fn into_finds(self) -> Finds {
        let boards: Vec<Arc<str>> = self.boards.into_iter().map(Arc::from).collect();
        let mut finds = Finds::default();
        for stored in self.finds {
            let key = FindKey {
                rule: stored.rule,
                apgcode: stored.apgcode,
            };
            let record = FindRecord {
                found_at: stored.found_at,
                is_from_hunt: stored.is_from_hunt,
                board: stored.board.and_then(|index| boards.get(index)).cloned(),
                appearance: stored.appearance.filter(|at| is_on_plane(at.place)),
                is_complete: stored.is_complete,
                is_seen: stored.is_seen,
            };
            finds.add(key, record);
        }
        finds
    }
}

pub fn load(folders: &Folders) -> Result<Option<Finds>, UserMessage> {
    let stored: Option<StoredCollection> = versioned::load(&folders.collection())?;
    Ok(stored.map(StoredCollection::into_finds))
}

/// Adds to what is on disk, which another window may have written since this one began. A kind that
/// is there already was found earlier, and keeps its date and its board.
pub fn save(folders: &Folders, finds: &Finds) -> Result<(), UserMessage> {
    let on_disk = load(folders);
    let mut merged = match &on_disk {
        Ok(Some(earlier)) => earlier.clone(),
        Ok(None) | Err(_) => Finds::default(),
    };
    merged.merge(finds);
    let stored = StoredCollection::of(&merged);
    versioned::save(&folders.collection(), VERSION, &stored)?;
    // The player is still told of a damaged file that was set aside.
    on_disk?;
    Ok(())
}
