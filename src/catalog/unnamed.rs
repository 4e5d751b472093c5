//! Names and describes a pattern from its facts, when it has no well-known name.

use super::{Entry, Kind};
use crate::analysis::speed;
use crate::text::{UserMessage, msg};

/// The shared message that fits `entry`, or the attribute of that message that `suffix` names.
pub fn message(entry: &Entry, suffix: &str) -> UserMessage {
    let mut message = shared_message(entry);
    message.id.push_str(suffix);
    message
}

fn shared_message(entry: &Entry) -> UserMessage {
    let Some(period) = entry.period else {
        let count = entry.pattern().cells.population() as u64;
        return msg!("unnamed-seed", count = count);
    };
    if let Some(shift) = entry.shift() {
        let speed = speed(shift, period);
        return match (speed.as_str(), period) {
            ("c", 1) => msg!("unnamed-photon"),
            ("c", _) => msg!("unnamed-light-ship", period = period),
            (speed, _) => msg!("unnamed-spaceship", speed = speed),
        };
    }
    match entry.kind {
        Kind::Gun => msg!("unnamed-gun", period = period),
        Kind::Growth => msg!("unnamed-grower", period = period),
        _ => msg!("unnamed-oscillator", period = period),
    }
}
