//! What the numbered states of a file mean under its rule.

use super::{ReadError, Warning};
use crate::life::history;

/// The highest state of History.
const MAX_HISTORY_STATE: u64 = 6;
/// The highest state of Super, whose first states are History's.
const MAX_SUPER_STATE: u64 = 25;

/// The states that a file's cells may be in.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum States {
    /// Dead and alive.
    #[default]
    Two,
    /// Those of History and Super, read as two: odd states are alive.
    Annotated,
    /// Those of History and Super, read as History's.
    Marked,
    /// Every state below `count`.
    Many { count: u16 },
    /// The same in an MCell file, where a higher state is no error but stands for state 1.
    MCell { count: u16 },
}

impl States {
    /// Whether a cell may be left in a state above 1.
    pub fn are_kept(self) -> bool {
        !matches!(self, Self::Two | Self::Annotated)
    }

    /// The state that a file's `number` stands for. Warns once of each kind of change.
    #[inline]
    pub fn state_of(self, number: u64, warnings: &mut Vec<Warning>) -> Result<u8, ReadError> {
        if number <= 1 {
            return Ok(number as u8);
        }
        let is_odd = number % 2 == 1;
        match self {
            Self::Annotated if number <= MAX_SUPER_STATE => {
                if number == u64::from(history::WALL) {
                    warn_once(warnings, Warning::WallState);
                }
                warn_once(warnings, Warning::MarksDropped);
                Ok(u8::from(is_odd))
            }
            Self::Marked if number <= MAX_HISTORY_STATE => Ok(number as u8),
            Self::Marked if number <= MAX_SUPER_STATE => {
                warn_once(warnings, Warning::SuperStatesReduced);
                // A dead one becomes "was once alive", so that a label can still be seen.
                Ok(if is_odd { 1 } else { 2 })
            }
            Self::Many { count } | Self::MCell { count } if number < u64::from(count) => {
                Ok(number as u8)
            }
            Self::MCell { .. } => {
                warn_once(warnings, Warning::UnknownStatesMadeAlive);
                Ok(1)
            }
            _ => Err(ReadError::BadState(number)),
        }
    }
}

fn warn_once(warnings: &mut Vec<Warning>, warning: Warning) {
    if !warnings.contains(&warning) {
        warnings.push(warning);
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn walls_are_dead_and_are_reported_once() {
        let mut warnings = Vec::new();
        assert_eq!(States::Annotated.state_of(6, &mut warnings), Ok(0));
        assert_eq!(States::Annotated.state_of(6, &mut warnings), Ok(0));
        assert_eq!(warnings, [Warning::WallState, Warning::MarksDropped]);
    }

    #[test]
    fn the_states_of_super_keep_whether_they_are_alive() {
        let mut warnings = Vec::new();
        let states = [6, 7, 8, 25, 26].map(|number| States::Marked.state_of(number, &mut warnings));
        let too_high = Err(ReadError::BadState(26));
        assert_eq!(states, [Ok(6), Ok(1), Ok(2), Ok(1), too_high]);
        assert_eq!(warnings, [Warning::SuperStatesReduced]);
    }
}
