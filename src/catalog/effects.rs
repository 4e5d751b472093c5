//! Puts what a placement does into words, with the palette's names for what it leaves.

use super::names::{by_apgcode, known_name};
use crate::analysis::{Effect, Leftovers, Tally, heading, speed};
use crate::life::Rule;
use crate::text::{UserMessage, grouped, msg};

/// The most parts of a list, so that it can be read at a glance. The last may sum up the rest.
const MAX_LISTED: usize = 3;

/// Such as "Both vanish" or "Leaves a beehive and a glider heading north-east".
pub fn effect_message(effect: &Effect, rule: &Rule) -> UserMessage {
    match effect {
        Effect::TouchesNothing => msg!("effect-touches-nothing"),
        Effect::BothVanish => msg!("effect-both-vanish"),
        Effect::BothVanishButStream => msg!("effect-stream-goes-on"),
        Effect::PieceVanishes => msg!("effect-piece-vanishes"),
        Effect::PieceSurvives => msg!("effect-piece-survives"),
        Effect::StopsStream { period, leftovers } => {
            let stops = msg!("effect-stops-stream", period = grouped(period));
            with_leftovers(stops, leftovers, rule)
        }
        Effect::StopsOneStream { leftovers } => {
            with_leftovers(msg!("effect-stops-one-stream"), leftovers, rule)
        }
        Effect::SendsStream { shift, leftovers } => {
            let sends = msg!("effect-sends-stream", heading = heading(*shift));
            with_leftovers(sends, leftovers, rule)
        }
        Effect::BreaksBoard { leftovers } => {
            with_leftovers(msg!("effect-breaks-board"), leftovers, rule)
        }
        Effect::Leaves {
            leftovers,
            breaks_gun: true,
        } => with_leftovers(msg!("effect-breaks-gun"), leftovers, rule),
        Effect::Leaves { leftovers, .. } => match listed(&leftovers.tallies, rule) {
            Some(objects) => msg!("effect-leaves", objects = objects),
            None => msg!("effect-dies-out"),
        },
        Effect::Repeats { period: 1 } => msg!("effect-still"),
        Effect::Repeats { period } => msg!("fate-oscillator", period = grouped(period)),
        Effect::Moves { period, shift } => msg!(
            "fate-spaceship",
            speed = speed(*shift, *period),
            heading = heading(*shift)
        ),
        Effect::DiesOut => msg!("effect-dies-out"),
        Effect::Settles => msg!("effect-settles"),
        Effect::KeepsGrowing => msg!("effect-keeps-growing"),
        Effect::Changing => msg!("fate-unknown"),
    }
}

/// An object's name, or else what its apgcode tells of it.
pub fn object_label(apgcode: &str, rule: &Rule) -> UserMessage {
    if let Some(name) = known_name(apgcode, rule) {
        return name;
    }
    match Sort::of(apgcode) {
        Sort::StillLife { cells } => msg!("effect-label-still-life", cells = cells),
        Sort::Oscillator { period } => msg!("unnamed-oscillator", period = period),
        Sort::Spaceship { period } => msg!("effect-label-spaceship", period = period),
    }
}

/// What the prefix of an apgcode says, as in `xs4`, `xp2` or `xq4`.
enum Sort {
    StillLife { cells: u64 },
    Oscillator { period: u64 },
    Spaceship { period: u64 },
}

impl Sort {
    fn of(apgcode: &str) -> Self {
        let prefix = apgcode.split('_').next().unwrap_or_default();
        let digits = prefix.trim_start_matches(char::is_alphabetic);
        let number: u64 = digits.parse().unwrap_or_default();
        if prefix.starts_with("xp") {
            Self::Oscillator { period: number }
        } else if prefix.starts_with("xq") {
            Self::Spaceship { period: number }
        } else {
            Self::StillLife { cells: number }
        }
    }
}

fn with_leftovers(effect: UserMessage, leftovers: &Leftovers, rule: &Rule) -> UserMessage {
    match listed(&leftovers.tallies, rule) {
        Some(objects) => msg!("effect-also-leaves", effect = effect, objects = objects),
        None => effect,
    }
}

/// Such as "2 blocks, a boat and 5 other objects", unless there is nothing to list.
fn listed(tallies: &[Tally], rule: &Rule) -> Option<UserMessage> {
    let named_count = if tallies.len() > MAX_LISTED {
        MAX_LISTED - 1
    } else {
        tallies.len()
    };
    let (named, others) = tallies.split_at(named_count);
    let mut parts: Vec<UserMessage> = named.iter().map(|tally| counted(tally, rule)).collect();
    if !others.is_empty() {
        let count: usize = others.iter().map(|tally| tally.count).sum();
        parts.push(msg!("effect-other-objects", count = count));
    }

    let last = parts.pop()?;
    let leading = parts
        .into_iter()
        .reduce(|first, next| msg!("effect-list", first = first, next = next));
    Some(match leading {
        Some(first) => msg!("effect-list-end", first = first, last = last),
        None => last,
    })
}

/// Such as "a beehive" or "2 gliders heading north-east".
fn counted(tally: &Tally, rule: &Rule) -> UserMessage {
    let id = by_apgcode(&tally.apgcode, rule).map_or("", |entry| entry.id.as_str());
    let objects = match known_name(&tally.apgcode, rule) {
        Some(name) => {
            let message = if tally.count == 1 {
                msg!("effect-one-named")
            } else {
                msg!("effect-many-named", count = tally.count)
            };
            message.with("id", id).with("name", name)
        }
        None => described(tally),
    };
    if !tally.moves() {
        return objects;
    }
    let direction = heading(tally.shift);
    msg!("effect-heading", objects = objects, heading = direction)
}

fn described(tally: &Tally) -> UserMessage {
    let count = tally.count;
    match Sort::of(&tally.apgcode) {
        Sort::StillLife { cells } => msg!("effect-still-lifes", count = count, cells = cells),
        Sort::Oscillator { period } => msg!("effect-oscillators", count = count, period = period),
        Sort::Spaceship { period } => {
            let speed = speed(tally.shift, period);
            msg!("effect-spaceships", count = count, speed = speed)
        }
    }
}
