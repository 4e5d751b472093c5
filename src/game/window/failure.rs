//! Tells the player why there is no game, even if they have no terminal to read it in.

use std::panic::{self, PanicHookInfo};
use std::sync::OnceLock;
use std::sync::atomic::{AtomicBool, Ordering::Relaxed};

use bevy::diagnostic::FrameCount;
use bevy::prelude::*;

use super::message_box;
use crate::game::storage::{Folders, stored_language};
use crate::game::ui::system_language;
use crate::terminal;
use crate::text::{Language, UserMessage, msg};

/// By then the window has been opened and drawn in.
const STARTUP_FRAMES: u32 = 5;

/// Until this is set, a panic in Bevy or below it is its report of a missing display or adapter.
static HAS_STARTED: AtomicBool = AtomicBool::new(false);
/// The language that the command line asked for.
static LAUNCH_LANGUAGE: OnceLock<Language> = OnceLock::new();

pub fn plugin(app: &mut App) {
    app.add_systems(Last, note_start);
}

fn note_start(frames: Res<FrameCount>) {
    if frames.0 >= STARTUP_FRAMES {
        HAS_STARTED.store(true, Relaxed);
    }
}

/// Turns the panic that means "no display" or "no graphics" into a sentence that says so.
pub fn explain_startup_panics(language: Option<Language>) {
    if let Some(language) = language {
        LAUNCH_LANGUAGE.get_or_init(|| language);
    }
    let default_hook = panic::take_hook();
    panic::set_hook(Box::new(move |panic| match startup_problem(panic) {
        Some(problem) => exit(&problem),
        None => default_hook(panic),
    }));
}

/// Reports a problem that keeps the game from starting, and ends the program.
pub fn exit(problem: &UserMessage) -> ! {
    terminal::report_error(problem);
    show(problem);
    std::process::exit(1);
}

/// Puts the problem on the screen, in the player's language.
pub fn show(problem: &UserMessage) {
    let language = LAUNCH_LANGUAGE
        .get()
        .copied()
        .or_else(|| stored_language(&Folders::of_platform()))
        .unwrap_or_else(system_language);
    message_box::show(problem, language);
}

fn startup_problem(panic: &PanicHookInfo) -> Option<UserMessage> {
    if HAS_STARTED.load(Relaxed) {
        return None;
    }
    let detail = panic.payload_as_str().unwrap_or_default();
    problem_of(panic.location()?.file(), detail)
}

/// What is meant by a panic in the source file `file`.
fn problem_of(file: &str, detail: &str) -> Option<UserMessage> {
    let is_in = |crates: &[&str]| crates.iter().any(|name| file.contains(name));
    if is_in(&["winit", "xkbcommon", "x11", "wayland"]) {
        Some(match library_named_in(detail) {
            Some(name) => msg!("library-missing", name = name),
            // Only on Linux and its like can there be no display to make an event loop for.
            None if detail.contains("event loop") && !cfg!(any(windows, target_os = "macos")) => {
                msg!("no-display")
            }
            None => msg!("window-failed", detail = detail),
        })
    } else if is_in(&["bevy_render", "wgpu"]) {
        Some(msg!("graphics-failed", detail = detail))
    } else {
        None
    }
}

fn library_named_in(text: &str) -> Option<&str> {
    let is_in_name = |character: char| character.is_alphanumeric() || "-_.".contains(character);
    text.split(|character| !is_in_name(character))
        .find(|word| word.starts_with("lib") && word.contains(".so"))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_missing_library_is_named() {
        for (detail, name) in [
            (
                "Library libxkbcommon-x11.so could not be loaded.",
                "libxkbcommon-x11.so",
            ),
            (
                "OpenError { detail: \"libXi.so.6: cannot open it\" }",
                "libXi.so.6",
            ),
        ] {
            let problem = problem_of("bevy_winit/src/lib.rs", detail);
            assert_eq!(problem, Some(msg!("library-missing", name = name)));
        }
    }

    #[cfg(target_os = "linux")]
    #[test]
    fn no_event_loop_means_no_display() {
        let problem = problem_of(
            "bevy_winit/src/lib.rs",
            "Failed to build event loop: Os(..)",
        );
        assert_eq!(problem, Some(msg!("no-display")));
    }

    #[test]
    fn a_panic_is_blamed_on_what_it_came_from() {
        let id = |file| problem_of(file, "it failed").map(|problem| problem.id);
        assert_eq!(id("bevy_winit/src/lib.rs").unwrap(), "window-failed");
        assert_eq!(id("wgpu/src/lib.rs").unwrap(), "graphics-failed");
        assert_eq!(id("src/game/mod.rs"), None);
    }
}
