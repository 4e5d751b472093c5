//! The folder of earlier boards: drawings that were closed, cleared or replaced. Each is written once.

use std::fs;
use std::path::Path;

use super::Folders;
use super::board_file::{self, Listing};
use crate::formats::cannot_open;
use crate::game::document::BoardRecord;
use crate::text::{UserMessage, msg};

/// The oldest are deleted beyond either limit. An ordinary drawing takes about a kilobyte, so it is
/// the count that matters unless giant patterns have been edited.
const MAX_BOARDS: usize = 2000;
const MAX_BYTES: u64 = 4 << 30;

/// Newest first.
pub fn list_earlier_boards(folders: &Folders) -> Vec<Listing> {
    board_file::list(&folders.earlier_boards())
}

pub fn load_earlier_board(path: &Path) -> Result<BoardRecord, UserMessage> {
    board_file::load(path)?.ok_or_else(|| cannot_open(path, msg!("io-not-found")))
}

pub fn add(folders: &Folders, drawing: &BoardRecord) -> Result<(), UserMessage> {
    board_file::save(&board_file::fresh_path(&folders.earlier_boards()), drawing)?;
    for surplus in beyond_limits(list_earlier_boards(folders), MAX_BOARDS, MAX_BYTES) {
        // One that can't be deleted only takes up room.
        let _ = fs::remove_file(surplus.path);
    }
    Ok(())
}

/// Which of `newest_first` must go. A large board that doesn't fit takes no older, smaller one with it.
fn beyond_limits(newest_first: Vec<Listing>, max_boards: usize, max_bytes: u64) -> Vec<Listing> {
    let mut surplus = Vec::new();
    let mut kept_boards = 0;
    let mut kept_bytes = 0;
    for listing in newest_first {
        if kept_boards < max_boards && kept_bytes + listing.bytes <= max_bytes {
            kept_boards += 1;
            kept_bytes += listing.bytes;
        } else {
            surplus.push(listing);
        }
    }
    surplus
}

#[cfg(test)]
mod tests {
    use super::*;

    fn deleted(sizes: &[u64], max_boards: usize, max_bytes: u64) -> Vec<u64> {
        let listing = |&bytes: &u64| Listing {
            path: "board.json".into(),
            modified: std::time::UNIX_EPOCH,
            bytes,
        };
        let surplus = beyond_limits(sizes.iter().map(listing).collect(), max_boards, max_bytes);
        surplus.iter().map(|listing| listing.bytes).collect()
    }

    #[test]
    fn giants_make_room_before_small_drawings_do() {
        assert_eq!(deleted(&[600, 500, 1, 2], 10, 1000), [500]);
        assert_eq!(deleted(&[1, 2, 3, 4], 2, 1000), [3, 4]);
    }
}
