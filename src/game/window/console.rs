//! The console that Windows opens for a double-click.
//!
//! Glidery is built as a console program, since cmd and PowerShell wait for no other kind. Its manifest
//! asks for no console to be opened for it, but only Windows 11 from 24H2 on heeds that.

use std::io::{self, IsTerminal as _};

use win32console::console::{HandleType, WinConsole};
use win32console::structs::handle::Handle;

/// Closes the console, unless it is shared with a shell or the output is being captured.
pub fn close_if_unshared() {
    if !io::stderr().is_terminal() || !is_alone_in_console() {
        return;
    }
    let streams = [
        (HandleType::Input, io::stdin().is_terminal()),
        (HandleType::Output, io::stdout().is_terminal()),
        (HandleType::Error, true),
    ];
    if WinConsole::free_console().is_err() {
        return;
    }
    for (stream, was_console) in streams {
        if was_console {
            // Its handle has been closed, and a file may get the same number. Should this fail, there
            // is nowhere left to say so.
            let _ = WinConsole::set_std_handle(stream, Handle::new(std::ptr::null_mut()));
        }
    }
}

fn is_alone_in_console() -> bool {
    let mut processes = WinConsole::get_process_list().unwrap_or_default();
    // The list is padded with zeros.
    processes.retain(|&id| id != 0);
    processes == [std::process::id()]
}
