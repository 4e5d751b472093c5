//! Work that is too long for a frame.

use std::sync::Arc;

use bevy::tasks::futures::check_ready;
use bevy::tasks::{AsyncComputeTaskPool, Task};

use crate::job_control::JobControl;

/// Runs on the task pool, and is cancelled when dropped.
pub struct Background<T> {
    pub control: Arc<JobControl>,
    task: Task<T>,
}

impl<T: Send + 'static> Background<T> {
    pub fn start(work: impl FnOnce(&JobControl) -> T + Send + 'static) -> Self {
        let control = Arc::new(JobControl::default());
        let shared = Arc::clone(&control);
        Self {
            control,
            task: AsyncComputeTaskPool::get().spawn(async move { work(&shared) }),
        }
    }

    /// Do not ask again once it has answered.
    pub fn result(&mut self) -> Option<T> {
        check_ready(&mut self.task)
    }

    /// If the work in `slot` is done, empties the slot and returns the result.
    pub fn take_result(slot: &mut Option<Self>) -> Option<T> {
        slot.as_mut()?.result().inspect(|_| *slot = None)
    }

    pub fn wait(mut self) -> T {
        bevy::tasks::block_on(&mut self.task)
    }
}

impl<T> Drop for Background<T> {
    fn drop(&mut self) {
        self.control.cancel();
    }
}
