//! An error in a window of the system's, for when the game can't open its own. No script is ever left
//! waiting for somebody to close one.

use crate::text::{Language, UserMessage};

const TITLE: &str = "Glidery";

/// The box belongs to another program, and stays after this one has ended.
#[cfg(not(any(windows, target_os = "macos")))]
pub fn show(problem: &UserMessage, language: Language) {
    use std::process::{Command, Stdio};

    let is_set = |name: &str| std::env::var_os(name).is_some_and(|value| !value.is_empty());
    if !is_set("DISPLAY") && !is_set("WAYLAND_DISPLAY") {
        return;
    }
    let text = sentence_per_line(&language.say(problem));
    // xmessage has only Latin letters.
    let english = sentence_per_line(&problem.to_string());
    let programs: [(&str, &[&str]); 4] = [
        (
            "zenity",
            &[
                "--error",
                "--no-markup",
                "--width=420",
                "--title",
                TITLE,
                "--text",
                &text,
            ],
        ),
        ("kdialog", &["--title", TITLE, "--error", &text]),
        ("notify-send", &["--urgency=critical", TITLE, &text]),
        ("xmessage", &["-center", "-title", TITLE, &english]),
    ];
    for (program, arguments) in programs {
        let mut command = Command::new(program);
        // Whoever reads this program's output would wait for anything else that holds it open.
        command
            .args(arguments)
            .stdin(Stdio::null())
            .stdout(Stdio::null())
            .stderr(Stdio::null());
        if command.spawn().is_ok() {
            return;
        }
    }
}

/// zenity 3 and xmessage make their box as wide as its longest line, whatever width is asked for.
#[cfg(not(any(windows, target_os = "macos")))]
fn sentence_per_line(text: &str) -> String {
    let broken = text.replace(". ", ".\n").replace('。', "。\n");
    broken.trim_end().to_owned()
}

/// This waits for the player, so it is only for one who started the game from its icon.
#[cfg(any(windows, target_os = "macos"))]
pub fn show(problem: &UserMessage, language: Language) {
    if is_started_from_icon() {
        rfd::MessageDialog::new()
            .set_level(rfd::MessageLevel::Error)
            .set_title(TITLE)
            .set_description(language.say(problem))
            .show();
    }
}

/// A shell or a script would have given the program somewhere to write its errors.
#[cfg(windows)]
fn is_started_from_icon() -> bool {
    use std::os::windows::io::AsRawHandle as _;

    std::io::stderr().as_raw_handle().is_null()
}

#[cfg(target_os = "macos")]
fn is_started_from_icon() -> bool {
    /// The process that starts programs for the Finder and the Dock.
    const LAUNCHD: u32 = 1;
    std::os::unix::process::parent_id() == LAUNCHD
}
