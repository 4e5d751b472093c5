//! The names of the files that the game writes for the player.

use std::path::{Path, PathBuf};

use crate::formats::{Format, usual_extension};
use crate::game::action::Purpose;
use crate::game::document::Document;
use crate::game::files::file_name;
use crate::game::library::{file_stem, without_extension};

impl Purpose {
    /// The extension to offer. `None` unless a file is to be written.
    pub fn extension(self, document: &Document) -> Option<&'static str> {
        match self {
            Self::Save => Some(usual_extension(document.cells())),
            Self::Png => Some("png"),
            Self::Gif => Some("gif"),
            Self::Open | Self::Hold | Self::Folder => None,
        }
    }

    /// Adds `extension` to a name that doesn't say what to write. What follows the dot in `gun v1.2`
    /// is part of the name.
    pub fn complete(self, path: &Path, extension: &str) -> PathBuf {
        if self.can_write(path) {
            return path.to_owned();
        }
        if path.extension().is_some_and(|ending| ending.is_empty()) {
            // The name ends with its dot already.
            return path.with_extension(extension);
        }
        path.with_added_extension(extension)
    }

    fn can_write(self, path: &Path) -> bool {
        if self == Self::Save {
            return Format::of_path(path).is_ok();
        }
        let ending = path.extension().unwrap_or_default();
        ending.eq_ignore_ascii_case("png") || ending.eq_ignore_ascii_case("gif")
    }
}

pub fn suggested_name(purpose: Purpose, document: &Document) -> String {
    let Some(extension) = purpose.extension(document) else {
        return String::new();
    };
    let stem = match document.path() {
        Some(path) => without_extension(&file_name(path)),
        None => file_stem(&document.pattern().notes.name),
    };
    format!("{stem}.{extension}")
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_name_gets_an_extension_unless_it_has_one_that_can_be_written() {
        for (purpose, extension, typed, written) in [
            (Purpose::Save, "rle", "gun", "gun.rle"),
            (Purpose::Save, "rle", "gun.", "gun.rle"),
            (Purpose::Save, "rle", "gun v1.2", "gun v1.2.rle"),
            (Purpose::Save, "mc", "gun.png", "gun.png.mc"),
            (Purpose::Save, "rle", "gun.CELLS", "gun.CELLS"),
            (Purpose::Save, "rle", "gun.mc.gz", "gun.mc.gz"),
            (Purpose::Png, "png", "gun v1.2", "gun v1.2.png"),
            (Purpose::Png, "png", "gun.PNG", "gun.PNG"),
            (Purpose::Gif, "gif", "gun.rle", "gun.rle.gif"),
        ] {
            let completed = purpose.complete(Path::new(typed), extension);
            assert_eq!(completed, Path::new(written));
        }
    }
}
