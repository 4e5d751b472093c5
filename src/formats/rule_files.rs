//! Finds `.rule` files by the names of their rules, and installs them.

use std::collections::{BTreeSet, VecDeque};
use std::env;
use std::fs::{self, File};
use std::io::{self, ErrorKind, Read as _};
use std::path::{Path, PathBuf};
use std::sync::{Arc, Mutex, PoisonError};

use etcetera::BaseStrategy as _;

use super::{ReadError, cannot_open, cannot_save, encoding, io_cause, write_atomically};
use crate::job_control::JobControl;
use crate::life::{Rule, RuleKind, TableRule, Topology, built_in_table, is_table_name};
use crate::text::{UserMessage, msg, quoted};

const EXTENSION: &str = "rule";
/// Golly runs these with code of its own, and has no table for them.
const VON_NEUMANN_RULES: [&str; 3] = ["JvN29", "Nobili32", "Hutton32"];
/// How many compiled tables are remembered. A folder of patterns seldom uses more at a time.
const MAX_CACHED_TABLES: usize = 16;
/// The most older versions that are kept of one installed rule. After that, installing fails.
const MAX_BACKUPS: usize = 10_000;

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

/// The paths of what is in `folder`. There are none if it is missing or can't be read.
fn paths_in(folder: &Path) -> Vec<PathBuf> {
    let entries = fs::read_dir(folder).into_iter().flatten();
    entries.flatten().map(|entry| entry.path()).collect()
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

fn read_table(path: &Path, control: &JobControl) -> Result<Arc<TableRule>, UserMessage> {
    let max_bytes = TableRule::MAX_BYTES;
    let mut bytes = Vec::new();
    // One byte past the limit is enough to show that the file is too large.
    File::open(path)
        .and_then(|file| file.take(max_bytes as u64 + 1).read_to_end(&mut bytes))
        .map_err(|error| io_cause(&error))?;
    if bytes.len() > max_bytes {
        return Err(ReadError::TooLarge { max_bytes }.into());
    }
    parse_rule_text(&encoding::decode(&bytes), control)
}

/// What came of compiling one text.
struct Compiled {
    text: String,
    outcome: Result<Arc<TableRule>, UserMessage>,
}

/// Like [`TableRule::parse`], but a text that was compiled lately is not compiled again.
pub fn parse_rule_text(text: &str, control: &JobControl) -> Result<Arc<TableRule>, UserMessage> {
    static CACHE: Mutex<VecDeque<Compiled>> = Mutex::new(VecDeque::new());
    let lock = || CACHE.lock().unwrap_or_else(PoisonError::into_inner);
    if let Some(known) = lock().iter().find(|known| known.text == text) {
        return known.outcome.clone();
    }
    let outcome = TableRule::parse(text, control).map(Arc::new);
    if !control.is_cancelled() && text.len() <= TableRule::MAX_BYTES {
        let mut cache = lock();
        cache.push_front(Compiled {
            text: text.to_owned(),
            outcome: outcome.clone(),
        });
        cache.truncate(MAX_CACHED_TABLES);
    }
    outcome
}

/// Whether `text` is a `.rule` file by itself, and not a pattern.
pub fn is_rule_text(text: &str) -> bool {
    TableRule::starts(text)
}

/// Saves `table` in `folder` as `NAME.rule`, and returns that path. A different file of that name
/// is kept beside it, as `NAME.rule.1.bak` or with the next free number.
pub fn install_rule(table: &TableRule, folder: &Path) -> Result<PathBuf, UserMessage> {
    // A table's name is checked when the table is made, so this stays inside the folder.
    let path = folder.join(file_name(table.name()));
    let is_installed = path.is_file()
        && read_table(&path, &JobControl::default())
            .is_ok_and(|old| old.source() == table.source());
    if is_installed {
        return Ok(path);
    }
    let backup = fs::create_dir_all(folder)
        .and_then(|()| move_aside(&path))
        .map_err(|error| cannot_save(&path, io_cause(&error)))?;
    if let Err(error) = write_atomically(&path, table.source().as_bytes()) {
        if let Some(backup) = backup {
            // If this fails too, the old file is still safe under its other name.
            let _ = fs::rename(backup, &path);
        }
        return Err(error);
    }
    Ok(path)
}

/// Renames the file or link at `path`, if there is one, and returns its new path.
fn move_aside(path: &Path) -> io::Result<Option<PathBuf>> {
    match path.symlink_metadata() {
        Ok(existing) if existing.is_dir() => return Err(ErrorKind::IsADirectory.into()),
        Ok(_) => {}
        Err(error) if error.kind() == ErrorKind::NotFound => return Ok(None),
        Err(error) => return Err(error),
    }
    let backup = (1..=MAX_BACKUPS)
        .map(|number| path.with_extension(format!("{EXTENSION}.{number}.bak")))
        .find(|backup| backup.symlink_metadata().is_err())
        .ok_or(ErrorKind::AlreadyExists)?;
    fs::rename(path, &backup)?;
    Ok(Some(backup))
}

/// Where the player's own rules are installed. `None` if there is no home folder.
pub fn player_rules_folder() -> Option<PathBuf> {
    Some(data_folder()?.join("glidery").join("rules"))
}

fn data_folder() -> Option<PathBuf> {
    let folders = etcetera::base_strategy::choose_native_strategy().ok()?;
    Some(folders.data_dir())
}

/// The rules folders of installed Gollys: the user's own, and then those that came with Golly.
fn golly_folders() -> Vec<PathBuf> {
    let folders = golly_roots().into_iter().map(|root| root.join("Rules"));
    folders.filter(|folder| folder.is_dir()).collect()
}

/// The folder of patterns that came with an installed Golly. It is told from a folder of the user's
/// own by its section on Life.
pub fn golly_collection() -> Option<PathBuf> {
    let mut folders = golly_roots().into_iter().map(|root| root.join("Patterns"));
    folders.find(|folder| folder.join("Life").is_dir())
}

/// The places where Golly may keep its files, whether or not they exist.
fn golly_roots() -> Vec<PathBuf> {
    let home = env::home_dir();
    let mut roots: Vec<PathBuf> = Vec::new();
    if cfg!(windows) {
        roots.extend(data_folder().map(|data| data.join("Golly")));
        let program_folders = ["ProgramFiles", "ProgramFiles(x86)"].map(env::var_os);
        for programs in program_folders.iter().flatten() {
            roots.extend(gollys_in(Path::new(programs)));
        }
    } else if cfg!(target_os = "macos") {
        roots.extend(data_folder().map(|data| data.join("Golly")));
        if let Some(home) = home {
            roots.extend(gollys_in(&home.join("Applications")));
        }
        roots.extend(gollys_in(Path::new("/Applications")));
    } else {
        roots.extend(home.map(|home| home.join(".golly")));
        roots.extend(["/usr/local/share/golly", "/usr/share/golly"].map(PathBuf::from));
    }
    roots
}

/// On Windows and macOS, Golly is unpacked into a folder such as `golly-4.3-mac`. These are the
/// ones in `programs`, with the latest version first.
fn gollys_in(programs: &Path) -> Vec<PathBuf> {
    let mut gollys = paths_in(programs);
    gollys.retain(|path| {
        let name = path.file_name().unwrap_or_default().to_string_lossy();
        name.to_lowercase().starts_with("golly")
    });
    gollys.sort_by(|first, second| second.cmp(first));
    gollys
}

#[cfg(test)]
mod tests {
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
