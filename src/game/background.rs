//! Work that is too long for a frame.

use std::panic::{AssertUnwindSafe, catch_unwind};
use std::sync::Arc;

use bevy::tasks::futures::check_ready;
use bevy::tasks::{AsyncComputeTaskPool, Task};

use crate::job_control::JobControl;
use crate::text::{UserMessage, msg, quoted};

/// A job met a bug. Jobs work on copies, so the game can report it and carry on.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("a background job panicked: {0}")]
pub struct JobPanicked(String);

impl From<JobPanicked> for UserMessage {
    fn from(JobPanicked(detail): JobPanicked) -> Self {
        msg!("job-panicked", detail = quoted(&detail))
    }
}

/// Does `work`, and turns a panic into an error.
pub fn catch_panic<T>(work: impl FnOnce() -> T) -> Result<T, JobPanicked> {
    catch_unwind(AssertUnwindSafe(work)).map_err(|payload| {
        let detail = match payload.downcast_ref::<String>() {
            Some(text) => text.as_str(),
            None => payload.downcast_ref::<&str>().copied().unwrap_or_default(),
        };
        JobPanicked(detail.to_owned())
    })
}

/// A job on the task pool. Dropping it cancels the job.
pub struct Background<T> {
    pub control: Arc<JobControl>,
    task: Task<Result<T, JobPanicked>>,
}

impl<T: Send + 'static> Background<T> {
    pub fn start(work: impl FnOnce(&JobControl) -> T + Send + 'static) -> Self {
        let control = Arc::new(JobControl::default());
        let shared = Arc::clone(&control);
        let task = AsyncComputeTaskPool::get().spawn(async move { catch_panic(|| work(&shared)) });
        Self { control, task }
    }

    /// The result, if the job has ended. Do not ask again once it has answered.
    pub fn result(&mut self) -> Option<Result<T, JobPanicked>> {
        check_ready(&mut self.task)
    }

    /// If the job in `slot` has ended, empties the slot and returns the result.
    pub fn take_result(slot: &mut Option<Self>) -> Option<Result<T, JobPanicked>> {
        let result = slot.as_mut()?.result()?;
        *slot = None;
        Some(result)
    }

    /// Blocks until the job ends.
    pub fn wait(mut self) -> Result<T, JobPanicked> {
        bevy::tasks::block_on(&mut self.task)
    }
}

impl<T> Drop for Background<T> {
    fn drop(&mut self) {
        self.control.cancel();
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::game::start_task_pools;

    #[test]
    fn a_panic_comes_back_as_an_error_and_the_pool_lives_on() {
        start_task_pools();
        // More jobs than the pool has threads, in case each panic cost it one.
        for number in 0..30 {
            let job = Background::<()>::start(move |_| panic!("bug {number}"));
            assert_eq!(job.wait(), Err(JobPanicked(format!("bug {number}"))));
        }
        assert_eq!(Background::start(|_| 7).wait(), Ok(7));
    }
}
