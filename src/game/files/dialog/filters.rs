//! The kinds of file that the system's dialog offers to list.

use crate::formats::Format;
use crate::game::action::Purpose;
use crate::text::{Language, UserMessage, msg};

/// Any format can be written gzipped.
const GZIP_EXTENSION: &str = "gz";
/// Those of what can only be opened.
const OTHER_EXTENSIONS: [&str; 2] = ["zip", "rule"];
/// Stands for every file, with or without an extension.
pub const ANY_EXTENSION: &str = "*";

pub struct Filter {
    pub name: String,
    pub extensions: Vec<String>,
}

/// The first is the one that a dialog begins with. `usual` is the extension to offer for writing.
pub fn filters(purpose: Purpose, usual: Option<&str>, language: Language) -> Vec<Filter> {
    let (name, mut extensions): (UserMessage, Vec<&str>) = match purpose {
        Purpose::Open | Purpose::Hold => (
            msg!("file-kind-readable"),
            [pattern_extensions(), OTHER_EXTENSIONS.to_vec()].concat(),
        ),
        Purpose::Save => (msg!("file-kind-patterns"), pattern_extensions()),
        Purpose::Png => (msg!("file-kind-png"), vec!["png"]),
        Purpose::Gif => (msg!("file-kind-gif"), vec!["gif"]),
        Purpose::Folder => return Vec::new(),
    };
    // Windows adds the first extension to a name that has none.
    extensions.sort_by_key(|&extension| Some(extension) != usual);
    let wanted = Filter {
        name: language.say(&name),
        extensions: extensions.into_iter().flat_map(spellings).collect(),
    };
    let all = Filter {
        name: language.say(&msg!("file-kind-all")),
        extensions: vec![ANY_EXTENSION.to_owned()],
    };
    vec![wanted, all]
}

/// Those of the formats that can be written.
fn pattern_extensions() -> Vec<&'static str> {
    let plain = Format::EXTENSIONS.map(|(extension, _)| extension);
    plain.into_iter().chain([GZIP_EXTENSION]).collect()
}

/// Old collections are in capitals, and only Windows' dialog ignores the difference.
fn spellings(extension: &str) -> Vec<String> {
    let mut spellings = vec![extension.to_owned()];
    if !cfg!(windows) {
        spellings.push(extension.to_ascii_uppercase());
    }
    spellings
}

#[cfg(test)]
mod tests {
    use std::path::PathBuf;

    use super::*;
    use crate::game::library::{looks_like_pattern, looks_like_rule};

    #[test]
    fn open_lists_what_can_be_read_and_then_everything() {
        let filters = filters(Purpose::Open, None, Language::Pl);
        for extension in &filters[0].extensions {
            let path = PathBuf::from(format!("gun.rle.{extension}"));
            assert!(
                looks_like_pattern(&path) || looks_like_rule(&path),
                "{path:?}"
            );
        }
        let has_capitals = filters[0].extensions.iter().any(|ending| ending == "LIF");
        assert_eq!(has_capitals, !cfg!(windows));
        assert_eq!(filters[1].name, "Wszystkie pliki");
        assert_eq!(filters[1].extensions, ["*"]);
    }

    #[test]
    fn the_extension_on_offer_comes_first() {
        let filters = filters(Purpose::Save, Some("mc"), Language::En);
        assert_eq!(filters[0].extensions[0], "mc");
    }
}
