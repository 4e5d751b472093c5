//! The small windows that ask for a position to go to, or a number of generations to step by.

use bevy::prelude::{MessageReader, ResMut};

use super::state::Panels;
use crate::game::action::{Action, Prompt, TimeAction, ViewAction};
use crate::game::document::Document;
use crate::game::view::coordinate_origin;
use crate::life::{Cell, parse_generations};
use crate::text::{UserMessage, grouped, msg};

pub fn open_prompt(mut actions: MessageReader<Action>, mut panels: ResMut<Panels>) {
    for action in actions.read() {
        if let Action::Ask(prompt) = action {
            panels.prompt = Some((*prompt, String::new()));
        }
    }
}

/// The ids of the messages of a prompt's window.
pub struct Wording {
    pub title: &'static str,
    pub button: &'static str,
    /// Shown under the field, while there is nothing wrong with its text.
    pub help: &'static str,
}

pub fn wording_of(prompt: Prompt) -> Wording {
    match prompt {
        Prompt::Position => Wording {
            title: "edit-go-to-position",
            button: "go",
            help: "edit-position-help",
        },
        Prompt::Stride => Wording {
            title: "edit-step-by",
            button: "step",
            help: "edit-stride-help",
        },
    }
}

/// What the answer `text` asks for, or what is wrong with it.
pub fn read_answer(prompt: Prompt, text: &str, grid: &Document) -> Result<Action, UserMessage> {
    match prompt {
        Prompt::Position => {
            let (x, y) = parse_position(text).ok_or_else(|| msg!("edit-position-help"))?;
            let (origin_x, origin_y) = coordinate_origin(grid.topology());
            let cell = (x.saturating_add(origin_x), y.saturating_add(origin_y));
            if !grid.topology().area().contains(cell) {
                return Err(msg!("edit-position-outside"));
            }
            Ok(ViewAction::GoTo(cell).into())
        }
        Prompt::Stride => match u64::try_from(parse_generations(text)?) {
            Ok(0) | Err(_) => Err(msg!("edit-stride-range", limit = grouped(u64::MAX))),
            Ok(generations) => Ok(TimeAction::StepBy(generations).into()),
        },
    }
}

/// Reads two numbers, such as `120, -45` or `(1e6 2^20)`.
fn parse_position(text: &str) -> Option<Cell> {
    let is_separator = |sign: char| sign.is_whitespace() || ",;()，；（）".contains(sign);
    let mut numbers = text.split(is_separator).filter(|part| !part.is_empty());
    let x = parse_coordinate(numbers.next()?)?;
    let y = parse_coordinate(numbers.next()?)?;
    numbers.next().is_none().then_some((x, y))
}

/// A number too large for any board becomes the largest that there is.
fn parse_coordinate(text: &str) -> Option<i64> {
    let (sign, digits) = match text.strip_prefix(['-', '−']) {
        Some(digits) => (-1, digits),
        None => (1, text),
    };
    let size = i64::try_from(parse_generations(digits).ok()?).unwrap_or(i64::MAX);
    Some(sign * size)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_position_is_exactly_two_whole_numbers() {
        assert_eq!(parse_position("120, -45"), Some((120, -45)));
        assert_eq!(parse_position("(-1e6 2^10)"), Some((-1_000_000, 1024)));
        assert_eq!(parse_position("3，4"), Some((3, 4)));
        for text in ["", "7", "1,000, 5", "1.5 2", "x y", "- 3"] {
            assert_eq!(parse_position(text), None, "{text}");
        }
    }
}
