//! Reads `@COLORS` and `@NAMES`. As in Golly, a line that makes no sense here is skipped.

use super::sections::{Section, leading_number, trim_blanks, words};

/// The most lines of colours that are read. A rule needs 256 at most.
const MAX_COLOUR_LINES: usize = 10_000;

type Colour = [u8; 3];

/// The colour of each state that has one. A line gives a state and its colour, or the two ends of
/// a gradient over all the states but 0. A later line overrides an earlier one.
pub fn colours(section: Section<'_>, state_count: usize) -> Vec<Option<Colour>> {
    let mut colours = vec![None; state_count];
    for line in section.lines().take(MAX_COLOUR_LINES) {
        let numbers: Vec<usize> = words(line.text, &[','])
            .map_while(leading_number)
            .take(6)
            .collect();
        if numbers.len() == 6 {
            paint_gradient(
                &mut colours[1..],
                colour(&numbers[..3]),
                colour(&numbers[3..]),
            );
        } else if numbers.len() >= 4 && numbers[0] < state_count {
            colours[numbers[0]] = Some(colour(&numbers[1..]));
        }
    }
    colours
}

fn colour(numbers: &[usize]) -> Colour {
    std::array::from_fn(|channel| u8::try_from(numbers[channel]).unwrap_or(u8::MAX))
}

fn paint_gradient(colours: &mut [Option<Colour>], first: Colour, last: Colour) {
    let steps = (colours.len() - 1).max(1);
    for (step, colour) in colours.iter_mut().enumerate() {
        *colour = Some(std::array::from_fn(|channel| {
            let from_first = usize::from(first[channel]) * (steps - step);
            let from_last = usize::from(last[channel]) * step;
            ((from_first + from_last + steps / 2) / steps) as u8
        }));
    }
}

/// The name of each state that has one. A line gives a state and then its name.
pub fn state_names(section: Section<'_>, state_count: usize) -> Vec<Option<String>> {
    let mut names = vec![None; state_count];
    for line in section.lines() {
        let Some(state) = leading_number(line.text) else {
            continue;
        };
        let after_state = line
            .text
            .trim_start_matches(|digit: char| digit.is_ascii_digit());
        let name = trim_blanks(after_state.trim_start_matches([':', ',']));
        if state < state_count && !name.is_empty() {
            names[state] = Some(name.to_owned());
        }
    }
    names
}
