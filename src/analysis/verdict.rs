//! How a pattern ends, as a value and in words.

use num_bigint::BigUint;

use super::gun::GunTiming;
use super::motion::{heading, speed};
use super::orbit::{Orbit, endless_kernel};
use super::shape::normalised;
use crate::life::{Cell, Pattern};
use crate::text::{UserMessage, grouped, msg};

/// A whole board gets an apgcode only if its population times its period is at most this, since
/// every phase is listed and then encoded in every orientation.
const MAX_CODED_CELLS: u128 = 2_000_000;
/// Nor may it be longer than this many cells a side, since a code spells out the empty space too.
const MAX_CODED_SIDE: u64 = 10_000;

/// What a board does in the end.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Fate {
    /// No cell is left.
    Extinct,
    /// Nothing changes any more.
    Still,
    /// The whole board repeats in place.
    Oscillator { period: u64 },
    /// The whole board repeats, moved by `shift` in each period.
    Spaceship { period: u64, shift: Cell },
    /// Debris, and ships that leave for good.
    Settled { ships: usize, all_gliders: bool },
    /// A gun, a puffer, a wickstretcher, a breeder or a spacefiller.
    Growing { period: u64 },
    /// A limit was reached first.
    Unknown,
}

impl Fate {
    /// The fate of a board that repeats as a whole.
    pub(super) fn repeating(period: u64, shift: Cell) -> Self {
        if shift != (0, 0) {
            Self::Spaceship { period, shift }
        } else if period == 1 {
            Self::Still
        } else {
            Self::Oscillator { period }
        }
    }

    /// Its name in JSON output and in the goals of lessons and puzzles.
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

/// How fast a growing pattern gains cells, in the periods that count from its verdict's generation.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Growth {
    /// Each period adds `gain` cells. If they are the ships of a `gun`, it may have a shorter period.
    Linear { gain: u64, gun: Option<GunTiming> },
    /// Each period adds `acceleration` cells more than the one before.
    Quadratic { acceleration: u64 },
}

/// A pattern's fate, and the moment at which it begins.
#[derive(Clone, Debug)]
pub struct Verdict {
    pub fate: Fate,
    /// The pattern at the first generation where the fate holds. If the fate is unknown, this is
    /// where the search ended. Under History without walls it is the live cells alone, under the
    /// base rule.
    pub at: Pattern,
    /// How fast it grows, if the fate is that it does.
    pub growth: Option<Growth>,
    /// No object of the final state is known to have a longer period.
    pub(super) longest_period: u64,
}

impl Verdict {
    /// How the board repeats, if it grows by being a gun.
    pub fn gun(&self) -> Option<GunTiming> {
        match self.growth? {
            Growth::Linear { gun, .. } => gun,
            Growth::Quadratic { .. } => None,
        }
    }

    /// The code of the whole board, if it repeats as an object on the endless plane would. Only
    /// two-state rules on the 3x3 neighbourhood have codes.
    pub fn apgcode(&self) -> Option<String> {
        let rule = self.at.rule.as_life()?;
        if matches!(self.fate, Fate::Growing { .. }) {
            return None;
        }
        let period = self.fate.period()?;
        let cells = &self.at.cells;
        if cells.population() * u128::from(period) > MAX_CODED_CELLS {
            return None;
        }
        if cells.bounds()?.longer_side() > MAX_CODED_SIDE {
            return None;
        }

        let shape = normalised(&cells.to_vec());
        let kernel = endless_kernel(rule);
        let orbit = Orbit::find(&shape, &kernel, self.at.is_odd(), period)?;
        // On a torus a glider repeats in place, and is then not what its code would say.
        let is_spaceship = matches!(self.fate, Fate::Spaceship { .. });
        if orbit.period() != period || orbit.moves() != is_spaceship {
            return None;
        }
        Some(orbit.apgcode(&rule))
    }

    /// In plain words, for someone whose board began at generation `start` and is at `now`.
    pub fn message(&self, start: &BigUint, now: &BigUint) -> UserMessage {
        let onset = Onset::new(&self.at.generation, start, now);
        let generation = grouped(&self.at.generation);
        match self.fate {
            Fate::Unknown => msg!("fate-unknown"),
            Fate::Growing { period } => match self.growth {
                Some(Growth::Quadratic { .. }) => msg!("fate-quadratic", period = grouped(period)),
                _ => {
                    let period = self.gun().map_or(period, |gun| gun.period);
                    msg!("fate-growing", period = grouped(period))
                }
            },
            Fate::Extinct => match onset {
                Onset::AtStart => msg!("fate-empty"),
                Onset::Reached => msg!("fate-died", generation = generation),
                Onset::Ahead => msg!("fate-extinct", generation = generation),
            },
            Fate::Settled { ships, all_gliders } => {
                self.settled_message(escaping_message(ships, all_gliders), onset)
            }
            Fate::Still if onset == Onset::Ahead => {
                msg!("fate-stills", generation = grouped(&self.at.generation))
            }
            Fate::Still => self.dated(msg!("fate-still"), onset),
            Fate::Oscillator { period } => {
                let fate = msg!("fate-oscillator", period = grouped(period));
                self.dated(fate, onset)
            }
            Fate::Spaceship { period, shift } => {
                let fate = msg!(
                    "fate-spaceship",
                    speed = speed(shift, period),
                    heading = heading(shift)
                );
                self.dated(fate, onset)
            }
        }
    }

    fn settled_message(&self, escaping: UserMessage, onset: Onset) -> UserMessage {
        let generation = grouped(&self.at.generation);
        match onset {
            Onset::AtStart => msg!("fate-settled-already", escaping = escaping),
            Onset::Reached => msg!("fate-settled", generation = generation, escaping = escaping),
            Onset::Ahead => msg!("fate-settles", generation = generation, escaping = escaping),
        }
    }

    /// Adds the generation from which `fate` holds, unless it has held from the start.
    fn dated(&self, fate: UserMessage, onset: Onset) -> UserMessage {
        if onset == Onset::AtStart {
            return fate;
        }
        let generation = grouped(&self.at.generation);
        msg!("fate-from", fate = fate, generation = generation)
    }
}

/// When a fate begins, as the player sees it. This chooses the tense of its message.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Onset {
    AtStart,
    Reached,
    Ahead,
}

impl Onset {
    fn new(fate_begins: &BigUint, start: &BigUint, now: &BigUint) -> Self {
        if fate_begins == start {
            Self::AtStart
        } else if now >= fate_begins {
            Self::Reached
        } else {
            Self::Ahead
        }
    }
}

fn escaping_message(ships: usize, all_gliders: bool) -> UserMessage {
    if all_gliders {
        msg!("escaping-gliders", count = ships)
    } else {
        msg!("escaping-ships", count = ships)
    }
}
