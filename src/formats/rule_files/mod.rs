//! Finds `.rule` files by the names of their rules.

mod compile;
mod folders;
mod install;

use std::collections::BTreeSet;
use std::path::{Path, PathBuf};
use std::sync::Arc;

pub use compile::{is_rule_text, parse_rule_text};
pub use folders::{golly_collection, player_rules_folder};
pub use install::install_rule;

use super::cannot_open;
use crate::job_control::JobControl;
use crate::life::{Rule, RuleKind, TableRule, Topology, built_in_table, is_table_name};
use crate::text::{UserMessage, msg, quoted};
use compile::read_table;
use folders::{golly_folders, paths_in};

const EXTENSION: &str = "rule";
/// Golly runs these with code of its own, and has no table for them.
const VON_NEUMANN_RULES: [&str; 3] = ["JvN29", "Nobili32", "Hutton32"];

/// The places in which to look for a rule table.
#[derive(Clone, Debug, Default)]
pub struct RuleSearch {
    /// Searched in order for `NAME.rule`.
    pub folders: Vec<PathBuf>,
    /// The player's own rules folder, where a missing rule should be put.
    pub install_folder: Option<PathBuf>,
    /// Tables that are already at hand, such as one from inside a pattern's file. Searched first.
    pub given: Vec<Arc<TableRule>>,
}

impl RuleSearch {
    /// Searches those two folders, and then the folders of any installed Golly.
    pub fn standard(player_folder: Option<PathBuf>, extra: Option<PathBuf>) -> Self {
        let mut folders = Vec::new();
        folders.extend(player_folder.clone());
        folders.extend(extra);
        folders.extend(golly_folders());
        Self {
            folders,
            install_folder: player_folder,
            given: Vec::new(),
        }
    }

    /// The same search, with the folder of `pattern_file` before the others.
    pub fn beside(&self, pattern_file: &Path) -> Self {
        let parent = pattern_file
            .parent()
            .filter(|parent| !parent.as_os_str().is_empty());
        let mut search = self.clone();
        search
            .folders
            .insert(0, parent.unwrap_or(Path::new(".")).to_owned());
        search
    }

    /// The same search, with `table` before everything else.
    pub fn with_table(&self, table: Arc<TableRule>) -> Self {
        let mut search = self.clone();
        search.given.insert(0, table);
        search
    }

    /// Reads a rule in any spelling, or the name of a table, with or without a board after it.
    ///
    /// A table that is found wins over an alias and over a built-in table, but not over a notation.
    pub fn parse(&self, text: &str, control: &JobControl) -> Result<Rule, UserMessage> {
        let parsed = text.parse::<Rule>();
        if parsed.is_ok() && !Rule::is_spelled_by_name(text) {
            return parsed;
        }
        let (name, suffix) = text.split_once(':').unwrap_or((text, ""));
        let name = name.trim();
        if VON_NEUMANN_RULES
            .iter()
            .any(|known| known.eq_ignore_ascii_case(name))
        {
            return Err(msg!("table-only-in-golly", rule = quoted(name)));
        }
        if let Some(table) = self.find(name, control)? {
            let topology = Topology::parse(&suffix.replace(char::is_whitespace, ""))?;
            return Ok(Rule {
                kind: RuleKind::Table(table),
                topology,
            });
        }
        // If the name alone is a rule, then any fault is in the board.
        let is_missing =
            name.parse::<Rule>().is_err() && is_table_name(name) && TableRule::is_valid_name(name);
        if is_missing {
            return Err(self.missing(name));
        }
        parsed
    }

    /// The names of the `.rule` files in the folders, each once, in alphabetical order.
    pub fn installed_names(&self) -> Vec<String> {
        let files = self.folders.iter().flat_map(|folder| rule_files_in(folder));
        let unique: BTreeSet<String> = files.map(|file| file.name).collect();
        let mut names = Vec::from_iter(unique);
        names.sort_by_cached_key(|name| name.to_lowercase());
        names
    }

    fn find(
        &self,
        name: &str,
        control: &JobControl,
    ) -> Result<Option<Arc<TableRule>>, UserMessage> {
        if !TableRule::is_valid_name(name) {
            return Ok(None);
        }
        let exact = self.given.iter().find(|table| table.name() == name);
        let given = exact.or_else(|| {
            self.given
                .iter()
                .find(|table| is_same_name(table.name(), name))
        });
        if let Some(table) = given {
            return Ok(Some(Arc::clone(table)));
        }
        self.find_file(name)
            .map(|file| file.load(control))
            .transpose()
    }

    /// The first file with exactly this name, or else the first that differs only in case.
    fn find_file(&self, name: &str) -> Option<RuleFile> {
        let mut paths = self
            .folders
            .iter()
            .map(|folder| folder.join(file_name(name)));
        if let Some(path) = paths.find(|path| path.is_file()) {
            return Some(RuleFile {
                name: name.to_owned(),
                path,
            });
        }
        let mut files = self.folders.iter().flat_map(|folder| rule_files_in(folder));
        files.find(|file| is_same_name(&file.name, name))
    }

    fn missing(&self, name: &str) -> UserMessage {
        let file = file_name(name);
        match &self.install_folder {
            Some(folder) => {
                let folder = folder.display().to_string();
                msg!("table-missing", rule = name, file = file, folder = folder)
            }
            None => msg!("table-missing-no-folder", rule = name, file = file),
        }
    }
}

/// A file that should hold the rule `name`.
#[derive(PartialEq, Eq, PartialOrd, Ord)]
struct RuleFile {
    name: String,
    path: PathBuf,
}

impl RuleFile {
    fn load(&self, control: &JobControl) -> Result<Arc<TableRule>, UserMessage> {
        let table = match read_table(&self.path, control) {
            Ok(table) => table,
            Err(_) if control.is_cancelled() => return Err(msg!("cancelled")),
            Err(cause) => return Err(cannot_open(&self.path, cause)),
        };
        // Having Golly installed shouldn't change a built-in rule's colours or untranslate it.
        if let Some(built_in) = built_in_table(table.name())
            && built_in == table
            && golly_folders()
                .iter()
                .any(|folder| self.path.starts_with(folder))
        {
            return Ok(built_in);
        }
        // Patterns know a rule by its file's name, even if the file was renamed and not edited.
        if !is_same_name(table.name(), &self.name)
            && let Some(renamed) = table.renamed(&self.name)
        {
            return Ok(Arc::new(renamed));
        }
        Ok(table)
    }
}

fn file_name(name: &str) -> String {
    format!("{name}.{EXTENSION}")
}

fn is_same_name(first: &str, second: &str) -> bool {
    first.to_lowercase() == second.to_lowercase()
}

/// The `.rule` files of one folder, sorted so that a search gives the same answer each time.
fn rule_files_in(folder: &Path) -> Vec<RuleFile> {
    let mut files: Vec<RuleFile> = paths_in(folder)
        .into_iter()
        .filter_map(as_rule_file)
        .collect();
    files.sort();
    files
}

fn as_rule_file(path: PathBuf) -> Option<RuleFile> {
    let name = path.file_stem()?.to_str()?.to_owned();
    let is_rule_file = path.extension()?.eq_ignore_ascii_case(EXTENSION)
        && TableRule::is_valid_name(&name)
        && path.is_file();
    is_rule_file.then_some(RuleFile { name, path })
}

#[cfg(test)]
mod tests {
    use std::{env, fs};

    use super::*;

    /// A folder that is removed when the test ends.
    struct Scratch(PathBuf);

    impl Scratch {
        fn new(test: &str) -> Self {
            let name = format!("glidery-rules-{test}-{}", std::process::id());
            Self(env::temp_dir().join(name))
        }

        fn search(&self, folder: &str) -> RuleSearch {
            RuleSearch {
                folders: vec![self.0.join(folder)],
                ..RuleSearch::default()
            }
        }
    }

    impl Drop for Scratch {
        fn drop(&mut self) {
            let _ = fs::remove_dir_all(&self.0);
        }
    }

    fn table(name: &str, state_count: u16) -> TableRule {
        let text = format!(
            "@RULE {name}\n@TABLE\nn_states:{state_count}\nneighborhood:Moore\nsymmetries:none\n"
        );
        TableRule::parse(&text, &JobControl::default()).unwrap()
    }

    fn parse(search: &RuleSearch, text: &str) -> Result<Rule, UserMessage> {
        search.parse(text, &JobControl::default())
    }

    #[test]
    fn a_table_is_found_by_name_and_never_by_path() {
        let scratch = Scratch::new("find");
        let folder = scratch.0.join("rules");
        install_rule(&table("Moss", 5), &folder).unwrap();
        install_rule(&table("WireWorld", 6), &folder).unwrap();
        let search = scratch.search("rules");
        assert_eq!(search.installed_names(), ["Moss", "WireWorld"]);
        assert_eq!(
            parse(&search, "moss:T80,60").unwrap().to_string(),
            "Moss:T80,60"
        );
        assert_eq!(parse(&search, "WireWorld").unwrap().state_count(), 6);
        let given = search.with_table(Arc::new(table("Moss", 7)));
        assert_eq!(parse(&given, "Moss").unwrap().state_count(), 7);

        assert!(parse(&search, "../rules/Moss").is_err());
        assert!(parse(&scratch.search(""), "rules/Moss").is_err());
        let missing = parse(&search, "Lichen:T8,8").unwrap_err();
        assert!(missing.to_string().contains("Lichen.rule"));
        assert_eq!(
            parse(&search, "JvN29").unwrap_err().id,
            "table-only-in-golly"
        );
    }

    #[test]
    fn installing_keeps_a_different_file_of_the_same_name() {
        let scratch = Scratch::new("install");
        for state_count in [3, 3, 4, 5] {
            install_rule(&table("Moss", state_count), &scratch.0).unwrap();
        }
        assert_eq!(paths_in(&scratch.0).len(), 3);
        for (file, state_count) in [
            ("Moss.rule.1.bak", 3),
            ("Moss.rule.2.bak", 4),
            ("Moss.rule", 5),
        ] {
            let text = fs::read_to_string(scratch.0.join(file)).unwrap();
            assert_eq!(text, table("Moss", state_count).source());
        }
    }
}
