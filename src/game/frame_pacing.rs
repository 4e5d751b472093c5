//! Lets the window sleep whenever nothing is moving.

use std::time::{Duration, Instant};

use bevy::prelude::*;
use bevy::time::{TimeSystems, TimeUpdateStrategy};
use bevy::window::{RequestRedraw, WindowEvent};
use bevy::winit::{UpdateMode, WinitSettings};

use super::action::Action;
use super::collection::Collection;
use super::earlier_boards::EarlierBoards;
use super::files::Files;
use super::grid::Grid;
use super::hunt::Hunt;
use super::library::Library;
use super::notices::Notices;
use super::render::CellMotion;
use super::storage::{SaveSystems, Storage};
use super::ui::Fonts;

/// After any input, frames keep coming for this long, which lets tooltips appear and panels settle.
const LINGER: Duration = Duration::from_millis(900);
/// Between frames while the player waits for a result: soon enough to seem at once.
const JOB_POLL: Duration = Duration::from_millis(60);
/// Between frames while only a timer is running, which nobody watches closely.
const TIMER_POLL: Duration = Duration::from_millis(400);
/// Between frames when there is nothing to do. Any input wakes the window at once.
const IDLE_POLL: Duration = Duration::from_secs(60);

pub fn plugin(app: &mut App) {
    app.add_systems(First, read_clock.before(TimeSystems))
        .add_systems(Last, choose_pace.after(SaveSystems));
}

/// Bevy dates a frame by the end of an earlier one's rendering, so a sleep would be counted a frame
/// or two after waking: as a button held too long to be a click, or as a burst of generations.
fn read_clock(mut strategy: ResMut<TimeUpdateStrategy>) {
    *strategy = TimeUpdateStrategy::ManualInstant(Instant::now());
}

/// Why the game might need another frame.
#[derive(Clone, Copy, Default)]
struct Demand {
    /// The board or the view is moving.
    is_animating: bool,
    /// The board is running, but has something new to show only this often.
    run_gap: Option<Duration>,
    /// A job will have something to show.
    awaits_result: bool,
    /// An autosave is due, or a notice will expire.
    has_timer: bool,
    since_input: Option<Duration>,
}

impl Demand {
    /// How long the window may sleep. `None` if it must not.
    fn sleep(self) -> Option<Duration> {
        let is_lingering = self.since_input.is_some_and(|elapsed| elapsed < LINGER);
        if self.is_animating {
            None
        } else if let Some(gap) = self.run_gap {
            // Other jobs rest during such a run, so their results are not worth waking for.
            Some(if is_lingering { gap.min(JOB_POLL) } else { gap })
        } else if self.awaits_result || is_lingering {
            Some(JOB_POLL)
        } else if self.has_timer {
            Some(TIMER_POLL)
        } else {
            Some(IDLE_POLL)
        }
    }
}

fn choose_pace(
    mut winit: ResMut<WinitSettings>,
    mut redraw: MessageWriter<RequestRedraw>,
    mut actions: MessageReader<Action>,
    mut events: MessageReader<WindowEvent>,
    mut last_input: Local<Option<Instant>>,
    grid: Res<Grid>,
    files: Res<Files>,
    library: Res<Library>,
    hunt: Res<Hunt>,
    earlier_boards: Res<EarlierBoards>,
    fonts: Res<Fonts>,
    cell_motion: CellMotion,
    storage: Res<Storage>,
    collection: Res<Collection>,
    notices: Res<Notices>,
) {
    let has_actions = actions.read().count() > 0;
    let has_events = events.read().count() > 0;
    if has_actions {
        redraw.write(RequestRedraw);
    }
    if has_actions || has_events {
        *last_input = Some(Instant::now());
    }
    let simulation = grid.simulation();
    let run_gap = simulation.frame_gap();
    let is_board_moving =
        simulation.is_running() || simulation.has_worker() || cell_motion.is_moving();
    let demand = Demand {
        is_animating: (is_board_moving && run_gap.is_none()) || grid.view.glide.is_some(),
        run_gap,
        awaits_result: grid.analysis().is_busy()
            || simulation.is_preparing()
            || grid
                .lesson_state()
                .is_some_and(|lesson| lesson.begins_in.is_some())
            || grid.is_advancing()
            || grid.is_building_busy()
            || grid.puzzle_state().is_some_and(|puzzle| puzzle.is_busy())
            || files.is_busy()
            || library.is_busy()
            || collection.is_busy()
            || hunt.is_busy()
            || earlier_boards.is_busy()
            || fonts.is_busy(),
        has_timer: storage.is_busy()
            || collection.news().is_some()
            || notices.0.iter().any(|notice| notice.expires.is_some()),
        since_input: last_input.map(|moment| moment.elapsed()),
    };
    let mode = match demand.sleep() {
        Some(wait) => UpdateMode::reactive_low_power(wait),
        None => UpdateMode::Continuous,
    };
    *winit = WinitSettings {
        focused_mode: mode,
        unfocused_mode: mode,
    };
}

#[cfg(test)]
mod tests {
    use super::*;

    fn after_input(milliseconds: u64) -> Demand {
        Demand {
            since_input: Some(Duration::from_millis(milliseconds)),
            ..Demand::default()
        }
    }

    #[test]
    fn an_idle_game_sleeps_once_tooltips_have_had_their_time() {
        assert_eq!(Demand::default().sleep(), Some(IDLE_POLL));
        assert_eq!(after_input(899).sleep(), Some(JOB_POLL));
        assert_eq!(after_input(900).sleep(), Some(IDLE_POLL));
    }

    #[test]
    fn the_most_pressing_demand_sets_the_pace() {
        let timer = Demand {
            has_timer: true,
            ..after_input(5000)
        };
        let result = Demand {
            awaits_result: true,
            ..timer
        };
        let animation = Demand {
            is_animating: true,
            ..result
        };
        assert_eq!(timer.sleep(), Some(TIMER_POLL));
        assert_eq!(result.sleep(), Some(JOB_POLL));
        assert_eq!(animation.sleep(), None);
    }

    #[test]
    fn a_run_with_rare_snapshots_has_rare_frames_until_the_player_stirs() {
        let gap = Duration::from_millis(200);
        let run = Demand {
            run_gap: Some(gap),
            awaits_result: true,
            ..after_input(5000)
        };
        let stirred = Demand {
            since_input: Some(Duration::ZERO),
            ..run
        };
        let zooming = Demand {
            is_animating: true,
            ..run
        };
        assert_eq!(run.sleep(), Some(gap));
        assert_eq!(stirred.sleep(), Some(JOB_POLL));
        assert_eq!(zooming.sleep(), None);
    }

    #[test]
    fn a_timer_does_not_cut_the_linger_short() {
        let demand = Demand {
            has_timer: true,
            ..after_input(100)
        };
        assert_eq!(demand.sleep(), Some(JOB_POLL));
    }
}
