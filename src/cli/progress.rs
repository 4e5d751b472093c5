//! The progress bar, which shows once work has taken a while and standard error is a terminal.

use std::io::{self, IsTerminal as _};
use std::sync::mpsc::{self, Receiver, RecvTimeoutError};
use std::time::Duration;

use indicatif::{ProgressBar, ProgressStyle};

use crate::job_control::JobControl;

/// Between updates, and before the first, so that quick work shows no bar.
const UPDATE_INTERVAL: Duration = Duration::from_millis(200);
/// More than a terminal has columns.
const BAR_STEPS: u64 = 1000;

/// Does `work` that nothing will cancel.
pub fn with_progress<T>(work: impl FnOnce(&JobControl) -> T) -> T {
    let control = JobControl::default();
    showing_progress(&control, || work(&control))
}

/// Does `work`, which reports its progress to `control`.
pub fn showing_progress<T>(control: &JobControl, work: impl FnOnce() -> T) -> T {
    if !io::stderr().is_terminal() {
        return work();
    }
    let (working, finished) = mpsc::channel();
    std::thread::scope(|scope| {
        scope.spawn(move || draw_until(&finished, control));
        let result = work();
        drop(working);
        result
    })
}

/// Draws the bar until the other end of `finished` is dropped.
fn draw_until(finished: &Receiver<()>, control: &JobControl) {
    let style = ProgressStyle::with_template("{wide_bar} {percent:>3}% {elapsed}")
        .expect("the template is valid");
    let bar = ProgressBar::new(BAR_STEPS).with_style(style);
    while finished.recv_timeout(UPDATE_INTERVAL) == Err(RecvTimeoutError::Timeout) {
        bar.set_position((control.fraction() * BAR_STEPS as f32) as u64);
        bar.tick();
    }
    bar.finish_and_clear();
}
