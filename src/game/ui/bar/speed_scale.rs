//! Converts between a speed, in generations a second, and a position on the speed slider.
//!
//! Speeds span nine powers of ten, but players spend most of their time at those slow enough to
//! watch. One logarithmic scale would squeeze these into the first third of the slider, so there
//! are two, end to end. The very end of the slider is flat out, which is an infinite speed.
//!
//! ```text
//! position  0                     0.55                0.97    1
//!           |------ watchable ------|------- fast ------|-----|
//! speed    0.5                     240                 1e9   flat out
//! ```
//!
//! A classic board is small and is for watching single generations, so its scales meet further on.

use crate::game::simulation::SPEEDS;

const MIN_SPEED: f64 = *SPEEDS.start();
const MAX_SPEED: f64 = *SPEEDS.end();
/// The smallest difference in speed that the readout shows, in generations a second.
const MIN_SPEED_STEP: f64 = 0.1;

/// Where the fast scale ends.
const TOP_SPEED_POSITION: f64 = 0.97;
/// Past the fast scale, the handle snaps to the nearer of the top speed and flat out.
const FLAT_OUT_THRESHOLD: f64 = (TOP_SPEED_POSITION + 1.0) / 2.0;

/// The whole slider, given by the point at which its two scales meet.
#[derive(Clone, Copy)]
pub struct SpeedScale {
    meeting_position: f64,
    /// In generations a second.
    meeting_speed: f64,
}

/// A stretch of the slider along which equal distances multiply the speed by equal factors.
struct LogScale {
    start_position: f64,
    end_position: f64,
    min_speed: f64,
    max_speed: f64,
}

impl LogScale {
    fn length(&self) -> f64 {
        self.end_position - self.start_position
    }

    fn speed_ratio(&self) -> f64 {
        self.max_speed / self.min_speed
    }

    fn position_of(&self, speed: f64) -> f64 {
        let share = (speed / self.min_speed).log(self.speed_ratio());
        self.start_position + self.length() * share
    }

    fn speed_at(&self, position: f64) -> f64 {
        let share = (position - self.start_position) / self.length();
        self.min_speed * self.speed_ratio().powf(share.min(1.0))
    }
}

impl SpeedScale {
    pub const USUAL: Self = Self {
        meeting_position: 0.55,
        meeting_speed: 240.0,
    };
    pub const CLASSIC: Self = Self {
        meeting_position: 0.85,
        meeting_speed: 30.0,
    };

    fn watchable(self) -> LogScale {
        LogScale {
            start_position: 0.0,
            end_position: self.meeting_position,
            min_speed: MIN_SPEED,
            max_speed: self.meeting_speed,
        }
    }

    fn fast(self) -> LogScale {
        LogScale {
            start_position: self.meeting_position,
            end_position: TOP_SPEED_POSITION,
            min_speed: self.meeting_speed,
            max_speed: MAX_SPEED,
        }
    }

    /// Where the handle is at `speed`, from 0 to 1.
    pub fn position_of(self, speed: f64) -> f64 {
        let scale = if speed > self.meeting_speed {
            self.fast()
        } else {
            self.watchable()
        };
        scale.position_of(speed).min(1.0)
    }

    /// The speed that the player means by putting the handle at `position`.
    pub fn speed_at(self, position: f64) -> f64 {
        if position > FLAT_OUT_THRESHOLD {
            return f64::INFINITY;
        }
        let scale = if position > self.meeting_position {
            self.fast()
        } else {
            self.watchable()
        };
        round_to_two_figures(scale.speed_at(position)).min(MAX_SPEED)
    }
}

/// Two figures are all that a hand can choose.
fn round_to_two_figures(speed: f64) -> f64 {
    let second_figure = 10f64.powf(speed.log10().floor() - 1.0);
    let step = second_figure.max(MIN_SPEED_STEP);
    (speed / step).round() * step
}

#[cfg(test)]
mod tests {
    use super::*;

    fn position_of(speed: f64) -> f64 {
        SpeedScale::USUAL.position_of(speed)
    }

    fn speed_at(position: f64) -> f64 {
        SpeedScale::USUAL.speed_at(position)
    }

    #[test]
    fn a_classic_board_gives_over_half_of_the_slider_to_speeds_that_can_be_counted() {
        assert!(SpeedScale::CLASSIC.position_of(8.0) > 0.55);
        assert_eq!(SpeedScale::CLASSIC.speed_at(1.0), f64::INFINITY);
    }

    #[track_caller]
    fn assert_close(actual: f64, expected: f64) {
        let tolerance = 1e-9 * expected.max(1.0);
        assert!(
            (actual - expected).abs() <= tolerance,
            "{actual} is not {expected}"
        );
    }

    #[test]
    fn the_scales_meet_at_their_ends() {
        for (speed, position) in [(0.5, 0.0), (240.0, 0.55), (1e9, 0.97)] {
            assert_close(position_of(speed), position);
            assert_close(speed_at(position), speed);
        }
    }

    #[test]
    fn the_middle_of_a_scale_is_its_geometric_mean_to_two_figures() {
        // The square root of 0.5 × 240 is 10.95, and that of 240 × 1e9 is 489,898.
        assert_close(speed_at(0.275), 11.0);
        assert_close(speed_at(0.76), 490_000.0);
    }

    #[test]
    fn slow_speeds_are_whole_tenths() {
        assert_close(round_to_two_figures(0.74), 0.7);
    }

    #[test]
    fn only_the_very_end_is_flat_out() {
        assert_close(speed_at(0.98), 1e9);
        assert_eq!(speed_at(0.99), f64::INFINITY);
        assert_eq!(position_of(f64::INFINITY), 1.0);
    }

    #[test]
    fn a_round_speed_comes_back_from_its_position() {
        for speed in [0.7, 1.0, 15.0, 60.0, 250.0, 3600.0, 2.5e7] {
            assert_close(speed_at(position_of(speed)), speed);
        }
    }
}
