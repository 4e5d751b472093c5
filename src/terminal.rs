//! The terminal that the program was started from: its standard error, and its signals.

use std::fmt::Display;
use std::io::{self, Write as _};
use std::sync::OnceLock;
use std::time::{Duration, Instant};

/// What a shell reports for a program that Ctrl+C ended.
pub const INTERRUPTED_STATUS: u8 = 130;
/// A second signal means that the user won't wait, unless it comes sooner than this. `timeout` and a
/// closing terminal each send two at once.
const SECOND_SIGNAL_AFTER: Duration = Duration::from_secs(1);

pub fn report_error(error: &impl Display) {
    report("error", error);
}

pub fn report_warning(warning: &impl Display) {
    report("warning", warning);
}

fn report(level: &str, text: &impl Display) {
    // `eprintln!` would panic if standard error is full or closed, and there is nobody else to tell.
    let _ = writeln!(io::stderr(), "{level}: {text}");
}

/// Calls `wind_up`, on another thread, when the user or the system asks the program to end. If they
/// ask again, it ends there and then.
pub fn on_interrupt(wind_up: impl Fn() + Send + 'static) {
    let first_signal = OnceLock::new();
    let handler = move || {
        if first_signal.get_or_init(Instant::now).elapsed() >= SECOND_SIGNAL_AFTER {
            std::process::exit(INTERRUPTED_STATUS.into());
        }
        wind_up();
    };
    // With no handler, a signal just ends the program.
    let _ = listen(handler);
}

#[cfg(unix)]
fn listen(handler: impl Fn() + Send + 'static) -> io::Result<()> {
    use std::sync::mpsc;

    use signal_hook::consts::{SIGHUP, SIGINT, SIGTERM};
    use signal_hook::iterator::Signals;

    // The thread comes first. Signals that were caught with nobody to hear them would be lost.
    let (sender, receiver) = mpsc::channel::<Signals>();
    std::thread::Builder::new()
        .stack_size(128 << 10)
        .spawn(move || {
            if let Ok(mut signals) = receiver.recv() {
                for _ in signals.forever() {
                    handler();
                }
            }
        })?;
    let mut wanted = vec![SIGINT, SIGTERM];
    if !is_under_nohup() {
        wanted.push(SIGHUP);
    }
    sender
        .send(Signals::new(wanted)?)
        .map_err(|_| io::ErrorKind::BrokenPipe.into())
}

/// Whether the program was told to outlive its terminal.
#[cfg(unix)]
fn is_under_nohup() -> bool {
    use std::io::IsTerminal as _;

    let status = std::fs::read_to_string("/proc/self/status").unwrap_or_default();
    let mask = status.lines().find_map(|line| line.strip_prefix("SigIgn:"));
    match mask.and_then(|mask| u64::from_str_radix(mask.trim(), 16).ok()) {
        Some(ignored) => ignored & (1 << (signal_hook::consts::SIGHUP - 1)) != 0,
        // Only Linux says so. Elsewhere, `nohup` always takes standard error off the terminal.
        None => !io::stderr().is_terminal(),
    }
}

#[cfg(windows)]
fn listen(handler: impl Fn() + Send + 'static) -> io::Result<()> {
    ctrlc::set_handler(handler).map_err(io::Error::other)
}
