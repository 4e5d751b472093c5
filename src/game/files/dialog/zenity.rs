//! The file dialog of a Linux desktop that has no portal. rfd would fall back to zenity too, but
//! without a title.

use std::env;
use std::io;
use std::path::{Path, PathBuf};
use std::process::Command;

use super::Question;
use super::filters::{ANY_EXTENSION, Filter};
use crate::game::action::Purpose;

/// Under a data folder. It tells the session's bus how to start the portal.
const PORTAL_SERVICE: &str = "dbus-1/services/org.freedesktop.portal.Desktop.service";

/// Whether there is surely no portal to ask.
pub fn is_the_only_choice() -> bool {
    cfg!(target_os = "linux") && !(has_session_bus() && is_portal_installed())
}

fn has_session_bus() -> bool {
    let has_socket = |folder| PathBuf::from(folder).join("bus").exists();
    env::var_os("DBUS_SESSION_BUS_ADDRESS").is_some()
        || env::var_os("XDG_RUNTIME_DIR").is_some_and(has_socket)
}

fn is_portal_installed() -> bool {
    // A sandbox hides the host's files, and always has a portal.
    let is_sandboxed = Path::new("/.flatpak-info").exists() || env::var_os("SNAP").is_some();
    let listed = env::var_os("XDG_DATA_DIRS").unwrap_or_default();
    let usual = ["/usr/local/share", "/usr/share"].map(PathBuf::from);
    let mut folders = env::split_paths(&listed).chain(usual);
    is_sandboxed || folders.any(|folder| folder.join(PORTAL_SERVICE).exists())
}

pub fn command(question: &Question, title: &str, filters: &[Filter]) -> Command {
    let mut command = Command::new("zenity");
    command.args(["--file-selection", "--title", title]);
    if question.purpose == Purpose::Folder {
        command.arg("--directory");
    }
    if question.extension.is_some() {
        command.args(["--save", "--confirm-overwrite"]);
    }
    // With no name this ends in a slash, which is how zenity is told to look inside the folder.
    let folder = question.folder.clone().or_else(|| env::current_dir().ok());
    let start = folder.unwrap_or_default().join(&question.suggested_name);
    command.arg("--filename").arg(start);
    for filter in filters {
        command.arg("--file-filter").arg(filter_argument(filter));
    }
    command
}

fn filter_argument(filter: &Filter) -> String {
    let mut argument = format!("{} |", filter.name);
    for extension in &filter.extensions {
        argument.push_str(" *");
        if extension != ANY_EXTENSION {
            argument.push('.');
            argument.push_str(extension);
        }
    }
    argument
}

/// Waits for the dialog to close. An error means that there is no zenity.
pub fn run(mut command: Command) -> io::Result<Option<PathBuf>> {
    let output = command.output()?;
    let line = output.stdout.strip_suffix(b"\n").unwrap_or_default();
    let has_chosen = output.status.success() && !line.is_empty();
    Ok(has_chosen.then(|| path_of(line)))
}

#[cfg(unix)]
fn path_of(bytes: &[u8]) -> PathBuf {
    use std::os::unix::ffi::OsStrExt as _;

    std::ffi::OsStr::from_bytes(bytes).into()
}

#[cfg(not(unix))]
fn path_of(bytes: &[u8]) -> PathBuf {
    String::from_utf8_lossy(bytes).into_owned().into()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_filter_is_a_name_and_its_wildcards() {
        let argument = |extensions: &[&str]| {
            filter_argument(&Filter {
                name: "Układy".to_owned(),
                extensions: extensions.iter().map(ToString::to_string).collect(),
            })
        };
        assert_eq!(argument(&["rle", "RLE"]), "Układy | *.rle *.RLE");
        assert_eq!(argument(&[ANY_EXTENSION]), "Układy | *");
    }
}
