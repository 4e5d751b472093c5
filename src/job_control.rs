//! Progress and cancellation for long work.

use std::sync::atomic::{AtomicBool, AtomicU32, Ordering::Relaxed};

use crate::text::{UserMessage, msg};

/// Shared between a long job and whoever waits for it. The job reports its progress here, and looks
/// here to see whether it has been cancelled.
#[derive(Debug, Default)]
pub struct JobControl {
    cancelled: AtomicBool,
    /// The bits of an `f32`, since there is no atomic float.
    fraction_bits: AtomicU32,
}

impl JobControl {
    /// Asks the job to stop. It does so when it next looks.
    pub fn cancel(&self) {
        self.cancelled.store(true, Relaxed);
    }

    pub fn is_cancelled(&self) -> bool {
        self.cancelled.load(Relaxed)
    }

    /// How much of the work is done, from 0 to 1.
    pub fn fraction(&self) -> f32 {
        f32::from_bits(self.fraction_bits.load(Relaxed))
    }

    pub fn set_fraction(&self, fraction: f64) {
        let bits = (fraction as f32).to_bits();
        self.fraction_bits.store(bits, Relaxed);
    }

    /// Reports progress, and fails if the work should stop.
    pub fn report_progress(&self, done: usize, total: usize) -> Result<(), UserMessage> {
        self.set_fraction(done as f64 / total.max(1) as f64);
        if self.is_cancelled() {
            return Err(msg!("cancelled"));
        }
        Ok(())
    }
}
