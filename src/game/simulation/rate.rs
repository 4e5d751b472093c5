//! Measures the speed that a run really reaches.

/// In seconds. A figure that changed more often couldn't be read.
const MIN_WINDOW: f64 = 1.0;
/// A slow run is measured over this many generations, or one more or less would swing the figure.
const MIN_GENERATIONS: f64 = 10.0;

#[derive(Default)]
pub struct RateMeter {
    /// Generations a second in the last whole window.
    pub latest: Option<f64>,
    seconds: f64,
    generations: f64,
}

impl RateMeter {
    pub fn count(&mut self, generations: f64) {
        self.generations += generations;
    }

    /// `speed` is what the player asked for.
    pub fn pass_time(&mut self, seconds: f64, speed: f64) {
        self.seconds += seconds;
        let window = (MIN_GENERATIONS / speed).max(MIN_WINDOW);
        if self.seconds >= window {
            *self = Self {
                latest: Some(self.generations / self.seconds),
                ..Self::default()
            };
        }
    }
}
