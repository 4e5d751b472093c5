//! Where each system keeps the player's rules, and the files of an installed Golly.

use std::env;
use std::fs;
use std::path::{Path, PathBuf};

use etcetera::BaseStrategy as _;

/// Where the player's own rules are installed. `None` if there is no home folder.
pub fn player_rules_folder() -> Option<PathBuf> {
    Some(data_folder()?.join("glidery").join("rules"))
}

fn data_folder() -> Option<PathBuf> {
    let folders = etcetera::base_strategy::choose_native_strategy().ok()?;
    Some(folders.data_dir())
}

/// The rules folders of installed Gollys: the user's own, and then those that came with Golly.
pub fn golly_folders() -> Vec<PathBuf> {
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

/// The paths of what is in `folder`. There are none if it is missing or can't be read.
pub fn paths_in(folder: &Path) -> Vec<PathBuf> {
    let entries = fs::read_dir(folder).into_iter().flatten();
    entries.flatten().map(|entry| entry.path()).collect()
}
