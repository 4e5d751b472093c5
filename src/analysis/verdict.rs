//! How a pattern ends, as a value and in words.

use std::sync::Arc;

use num_bigint::BigUint;

use super::Orbit;
use super::orbit::normalised;
use super::survey::gcd;
use crate::life::{Cell, Kernel, Pattern, Topology};
use crate::text::{UserMessage, grouped, msg};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Fate {
    Extinct,
    Still,
    Oscillator {
        period: u64,
    },
    Spaceship {
        period: u64,
        shift: Cell,
    },
    /// Debris, and ships that leave for good.
    Settled {
        ships: usize,
        all_gliders: bool,
    },
    Growing {
        period: u64,
    },
    Unknown,
}

impl Fate {
    pub fn kind(self) -> &'static str {
        match self {
            Self::Extinct => "extinct",
            Self::Still => "still",
            Self::Oscillator { .. } => "oscillator",
            Self::Spaceship { .. } => "spaceship",
            Self::Settled { .. } => "settled",
            Self::Growing { .. } => "growing",
            Self::Unknown => "unknown",
        }
    }

    pub fn period(self) -> Option<u64> {
        match self {
            Self::Still => Some(1),
            Self::Oscillator { period }
            | Self::Spaceship { period, .. }
            | Self::Growing { period } => Some(period),
            Self::Extinct | Self::Settled { .. } | Self::Unknown => None,
        }
    }
}

#[derive(Clone, Debug)]
pub struct Verdict {
    pub fate: Fate,
    /// The pattern at the first generation where the fate holds; if that is unknown, where the search ended.
    pub at: Pattern,
    /// No object of the final state is known to have a longer period.
    pub(super) longest_period: u64,
}

impl Verdict {
    /// The code of the whole board, if it repeats as an object on the endless plane would.
    pub fn apgcode(&self) -> Option<String> {
        let period = self
            .fate
            .period()
            .filter(|_| !matches!(self.fate, Fate::Growing { .. }))?;
        (self.at.cells.population() * u128::from(period) <= 2_000_000
            && self.at.cells.bounds()?.longer_side() <= 10_000)
            .then_some(())?;
        let kernel = Arc::new(Kernel::new(self.at.rule.on(Topology::ENDLESS)));
        let orbit = Orbit::find(
            &normalised(&self.at.cells.to_vec()).1,
            &kernel,
            self.at.is_odd(),
            period,
        )?;
        // On a torus a glider repeats in place, and is then not what its code would say.
        let is_same = orbit.period() == period
            && orbit.moves() == matches!(self.fate, Fate::Spaceship { .. });
        is_same.then(|| orbit.apgcode(&self.at.rule))
    }

    /// In plain words, for someone whose board began at generation `start` and is at `now`.
    pub fn message(&self, start: &BigUint, now: &BigUint) -> UserMessage {
        let (generation, has_come) = (grouped(&self.at.generation), *now >= self.at.generation);
        let from_the_start = self.at.generation == *start;
        let lasting = match self.fate {
            Fate::Unknown => return msg!("fate-unknown"),
            Fate::Growing { period } => return msg!("fate-growing", period = grouped(period)),
            Fate::Extinct if from_the_start => return msg!("fate-empty"),
            Fate::Extinct => {
                return msg!(
                    if has_come {
                        "fate-died"
                    } else {
                        "fate-extinct"
                    },
                    generation = generation
                );
            }
            Fate::Settled { ships, all_gliders } => {
                let escaping = msg!(
                    if all_gliders {
                        "escaping-gliders"
                    } else {
                        "escaping-ships"
                    },
                    count = ships
                );
                if from_the_start {
                    return msg!("fate-settled-already", escaping = escaping);
                }
                return msg!(
                    if has_come {
                        "fate-settled"
                    } else {
                        "fate-settles"
                    },
                    generation = generation,
                    escaping = escaping
                );
            }
            Fate::Still => msg!("fate-still"),
            Fate::Oscillator { period } => msg!("fate-oscillator", period = grouped(period)),
            Fate::Spaceship { period, shift } => {
                msg!(
                    "fate-spaceship",
                    speed = speed(shift, period),
                    heading = heading(shift)
                )
            }
        };
        if from_the_start {
            lasting
        } else {
            msg!("fate-from", fate = lasting, generation = generation)
        }
    }
}

/// `c/4`, `2c/5`, or `(2,1)c/6` for a ship that goes neither straight nor diagonally.
pub fn speed((dx, dy): Cell, period: u64) -> String {
    let (far, near) = (
        dx.unsigned_abs().max(dy.unsigned_abs()),
        dx.unsigned_abs().min(dy.unsigned_abs()),
    );
    let common = gcd(gcd(far, near), period);
    let (far, near, period) = (far / common, near / common, period / common);
    let distance = match (far, near) {
        (1, _) => String::new(),
        _ if near == 0 || near == far => far.to_string(),
        _ => format!("({far},{near})"),
    };
    if period == 1 {
        format!("{distance}c")
    } else {
        format!("{distance}c/{period}")
    }
}

pub fn heading((dx, dy): Cell) -> UserMessage {
    let vertical = ["-north", "", "-south"][(dy.signum() + 1) as usize];
    let horizontal = ["-west", "", "-east"][(dx.signum() + 1) as usize];
    msg!(format!("heading{vertical}{horizontal}"))
}
