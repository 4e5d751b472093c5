//! The progress bar, which shows once work has taken a while and standard error is a terminal.

use std::io::{self, IsTerminal as _};
use std::sync::Arc;
use std::sync::mpsc::{self, Receiver, RecvTimeoutError};
use std::time::Duration;

use indicatif::{ProgressBar, ProgressStyle};

use crate::job_control::JobControl;
use crate::terminal;
use crate::text::Language;

/// Between updates, and before the first, so that quick work shows no bar.
const UPDATE_INTERVAL: Duration = Duration::from_millis(200);
/// More than a terminal has columns.
const BAR_STEPS: u64 = 1000;

/// A control that Ctrl+C cancels. A command makes one, after it has read its source: until then
/// there is nothing to wind up, and the signal just ends the program.
pub fn interruptible_control() -> Arc<JobControl> {
    let control = Arc::new(JobControl::default());
    let interrupted = Arc::clone(&control);
    terminal::on_interrupt(move || interrupted.cancel());
    control
}

/// Does `work`, which reports its progress to `control`.
pub fn showing_progress<T>(control: &JobControl, work: impl FnOnce() -> T) -> T {
    showing_bar(control, None, work)
}

/// The same, with a count of how many of `total` generations are done. On a giant, that moves long
/// before the bar does.
pub fn showing_generations<T>(control: &JobControl, total: u64, work: impl FnOnce() -> T) -> T {
    showing_bar(control, Some(total), work)
}

fn showing_bar<T>(control: &JobControl, generations: Option<u64>, work: impl FnOnce() -> T) -> T {
    // The control may have served an earlier stage of the command.
    control.set_fraction(0.0);
    if !io::stderr().is_terminal() {
        return work();
    }
    let (working, finished) = mpsc::channel();
    std::thread::scope(|scope| {
        scope.spawn(move || draw_until(&finished, control, generations));
        let result = work();
        drop(working);
        result
    })
}

/// Draws the bar until the other end of `finished` is dropped.
fn draw_until(finished: &Receiver<()>, control: &JobControl, generations: Option<u64>) {
    let style = ProgressStyle::with_template("{wide_bar} {percent:>3}% {elapsed}{msg}")
        .expect("the template is valid");
    let bar = ProgressBar::new(BAR_STEPS).with_style(style);
    while finished.recv_timeout(UPDATE_INTERVAL) == Err(RecvTimeoutError::Timeout) {
        if let Some(total) = generations {
            let done = (f64::from(control.fraction()) * total as f64).round() as u64;
            bar.set_message(format!(", {} generations", Language::En.number(done)));
        }
        bar.set_position((control.fraction() * BAR_STEPS as f32) as u64);
        bar.tick();
    }
    bar.finish_and_clear();
}
