//! An object rebuilt from its apgcode, to be shown or placed.

use std::sync::Arc;

use super::wording::object_name;
use crate::analysis::Orbit;
use crate::formats::{self, apgcode};
use crate::job_control::JobControl;
use crate::life::{Cells, Kernel, LifeRule, Rule};
use crate::text::UserMessage;

/// In generations. No census finds a longer period, so a code that claims one is not tried.
const MAX_PERIOD: u64 = 8192;

/// A still life, oscillator or spaceship on its own.
pub struct Specimen {
    /// Its first phase is one that it has on an even generation.
    pub orbit: Orbit,
    pub rule: Rule,
    pub name: UserMessage,
}

impl Specimen {
    /// `None` unless `code` is exactly the code of an object under `rule`.
    pub fn of(code: &str, rule: LifeRule) -> Option<Self> {
        if !apgcode::is_code(code) {
            return None;
        }
        let period = stated_period(code).filter(|&period| period <= MAX_PERIOD)?;
        let loaded = formats::read(code.as_bytes(), &JobControl::default()).ok()?;
        let shape = loaded.pattern.cells.to_vec();
        let kernel = Arc::new(Kernel::new(rule));
        let orbit_from = |is_odd: bool| {
            let orbit = Orbit::find(&shape, &kernel, is_odd, period)?;
            (orbit.apgcode(&rule) == code).then_some(orbit)
        };
        // Under a strobing rule, the code may spell a phase of an odd generation.
        let orbit = match orbit_from(false) {
            Some(orbit) => orbit,
            None => Orbit::find(orbit_from(true)?.phases.get(1)?, &kernel, false, period)?,
        };
        let rule = Rule::from(rule);
        let name = object_name(code, &orbit, &rule);
        Some(Self { orbit, rule, name })
    }

    /// Its cells in phase number `phase`, which may be of any lap.
    pub fn cells(&self, phase: usize) -> Cells {
        let phases = &self.orbit.phases;
        phases[phase % phases.len()].iter().copied().collect()
    }
}

fn stated_period(code: &str) -> Option<u64> {
    let (prefix, _) = code.split_once('_')?;
    match prefix.split_at_checked(2)? {
        ("xs", _) => Some(1),
        ("xp" | "xq", period) => period.parse().ok(),
        _ => None,
    }
}
