//! The population over time, for the graph.

use std::sync::Arc;

/// About one for each pixel of a wide graph.
const MAX_SAMPLES: usize = 1024;

/// Pairs of a generation offset and a population, in order and evenly thinned.
#[derive(Clone)]
pub struct Samples {
    points: Arc<Vec<[f64; 2]>>,
    /// The least number of generations between two samples.
    gap: f64,
}

impl Default for Samples {
    fn default() -> Self {
        Self {
            points: Arc::default(),
            gap: 1.0,
        }
    }
}

impl Samples {
    pub fn points(&self) -> &[[f64; 2]] {
        &self.points
    }

    /// Adds a sample, unless there is one near `offset` already.
    pub fn add(&mut self, offset: f64, population: f64) {
        let index = self.points.partition_point(|point| point[0] < offset);
        let mut neighbours = self.points[index.saturating_sub(1)..].iter().take(2);
        if neighbours.any(|point| (point[0] - offset).abs() < self.gap) {
            return;
        }
        let points = Arc::make_mut(&mut self.points);
        points.insert(index, [offset, population]);
        if points.len() > MAX_SAMPLES {
            // Keep about half, so that thinning is rare.
            let span = points[MAX_SAMPLES][0] - points[0][0];
            self.gap = span * 2.0 / MAX_SAMPLES as f64;
            points.dedup_by(|later, kept| later[0] - kept[0] < self.gap);
        }
    }

    /// Forgets the samples at `offset` and after.
    pub fn truncate(&mut self, offset: f64) {
        Arc::make_mut(&mut self.points).retain(|point| point[0] < offset);
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_long_run_keeps_an_even_spread() {
        let mut samples = Samples::default();
        for offset in 0..100_000 {
            samples.add(f64::from(offset), 5.0);
        }
        let points = samples.points();
        assert!((MAX_SAMPLES / 4..=MAX_SAMPLES).contains(&points.len()));
        assert_eq!(points[0], [0.0, 5.0]);
        assert!(
            points
                .windows(2)
                .all(|pair| pair[1][0] - pair[0][0] < 500.0)
        );
    }
}
