//! The colour of each state of a rule, in each theme.

use super::lightness::{contrast, luminance, with_contrast};
use super::theme::rgb;
use super::{Rgb, Theme, mix};
use crate::life::{Rule, RuleKind, TableRule};

/// A table's colour with less contrast than this against the ground is made lighter or darker. It
/// is low enough to leave most colours alone.
const MIN_TABLE_CONTRAST: f32 = 1.8;
/// In the high-contrast theme, a table's colours are spread from this contrast against the ground.
const MIN_SPREAD_CONTRAST: f32 = 4.0;
/// They are spread up to this one, which stops short of white so as to leave a hue.
const MAX_SPREAD_CONTRAST: f32 = 18.0;

/// The hue of state 1 in a table that gives no colours, in turns from red. It is a teal.
const FIRST_HUE: f32 = 0.47;
/// The golden angle, in turns. However many hues are taken at this step, they are well spread.
const HUE_STEP: f32 = 0.381_966;
/// The weakest and the strongest channel of those hues. Successive states take them in turn, so
/// that two whose hues come close still differ.
const HUE_TONES: [(f32, f32); 3] = [(60.0, 225.0), (110.0, 250.0), (30.0, 185.0)];

/// The colours of a rule's states.
#[derive(Clone, Debug, PartialEq)]
pub struct StatePalette {
    /// By state. The first is the ground.
    colours: Vec<Rgb>,
    is_history: bool,
}

impl StatePalette {
    pub fn new(rule: &Rule, theme: Theme) -> Self {
        let state_count = usize::from(rule.state_count());
        let mut colours = vec![theme.colours().ground];
        match &rule.kind {
            _ if state_count == 2 => colours.push(theme.colours().cell()),
            RuleKind::Table(table) => colours.extend(table_colours(table, theme)),
            RuleKind::History(_) => {
                colours.push(theme.colours().cell());
                colours.extend(history_colours(theme));
            }
            RuleKind::Life(_) | RuleKind::Generations { .. } | RuleKind::Larger(_) => {
                colours.extend(Glow::of(theme).colours(state_count - 2));
            }
        }
        Self {
            colours,
            is_history: rule.has_history(),
        }
    }

    /// State 0 has the ground's colour. One that the rule lacks has that of its last state.
    #[inline]
    pub fn colour(&self, state: u8) -> Rgb {
        self.colours[usize::from(state).min(self.colours.len() - 1)]
    }

    pub fn is_two_state(&self) -> bool {
        self.colours.len() == 2
    }

    /// Whether these are History's states, of which the odd ones are alive.
    pub fn is_history(&self) -> bool {
        self.is_history
    }
}

/// The colours of a rule whose cells die slowly.
struct Glow {
    alive: Rgb,
    /// What a dying cell passes through. Each has less contrast with the ground than the last, and
    /// is near it in hue, so that the mixes between them stay vivid.
    stops: [Rgb; 5],
}

impl Glow {
    fn of(theme: Theme) -> Self {
        let (alive, stops) = match theme {
            Theme::Dark => (0xe6fff7, [0x4fdcd0, 0x38a0f8, 0x6366f1, 0x8034b8, 0x50205c]),
            Theme::Light => (0x172554, [0x6d28d9, 0xb92fb0, 0xf0527c, 0xfb9a4b, 0xf8d48c]),
            Theme::Contrast => (0xffffff, [0xffb000, 0xff7a1a, 0xe8384f, 0xa82c94, 0x5632a8]),
            Theme::Classroom => (0xffffff, [0x0b1240, 0x14286e, 0x1a4694, 0x1f6280, 0x3f756e]),
            Theme::Dots => (0xc80c0c, [0xf0581e, 0xf5821f, 0xf0ac28, 0xc2cf62, 0xb0e0cc]),
            Theme::Torus => (0x000000, [0x27408f, 0x2468b4, 0x2e9ab8, 0x66c2a8, 0xbfe2ac]),
        };
        Self {
            alive: rgb(alive),
            stops: stops.map(rgb),
        }
    }

    /// The colours from state 1 on. Each dying state takes the middle of its share of the stops, so
    /// that a single one is neither nearly alive nor nearly gone.
    fn colours(&self, dying_states: usize) -> Vec<Rgb> {
        let mut colours = vec![self.alive];
        for index in 0..dying_states {
            let share = (index as f32 + 0.5) / dying_states as f32;
            let position = share * (self.stops.len() - 1) as f32;
            let stop = position as usize;
            colours.push(mix(
                self.stops[stop],
                self.stops[stop + 1],
                position.fract(),
            ));
        }
        colours
    }
}

/// History's states from 2 on: the trail, a marked live cell, a marked dead one, a cell alive from
/// the start, and a wall.
fn history_colours(theme: Theme) -> [Rgb; 5] {
    let colours = match theme {
        Theme::Dark => [0x252d5c, 0xfff3b0, 0xa8324e, 0xf5b8ff, 0x6f788c],
        Theme::Contrast => [0x003a5c, 0xf0d030, 0xb02818, 0x56b4e9, 0x808080],
        Theme::Classroom => [0x68728a, 0xffee70, 0xb03a48, 0xb8f8ff, 0x303030],
        Theme::Light | Theme::Dots | Theme::Torus => {
            [0xc9def2, 0x86198f, 0xf5a0b8, 0x1e40af, 0x858b98]
        }
    };
    colours.map(rgb)
}

/// A table's colours from state 1 on. Its author chose them for one ground, which may not be ours.
fn table_colours(table: &TableRule, theme: Theme) -> Vec<Rgb> {
    let last_state = (table.state_count() - 1) as u8;
    let wanted = (1..=last_state).map(|state| table.colour(state).unwrap_or_else(|| hue_of(state)));
    let ground = theme.colours().ground;
    if theme == Theme::Contrast {
        spread_in_lightness(wanted.collect(), ground)
    } else {
        wanted.map(|colour| visible_on(ground, colour)).collect()
    }
}

fn visible_on(ground: Rgb, colour: Rgb) -> Rgb {
    if contrast(colour, ground) >= MIN_TABLE_CONTRAST {
        colour
    } else {
        with_contrast(colour, ground, MIN_TABLE_CONTRAST)
    }
}

/// Keeps the colours' hues and their order of lightness, but makes the steps between them equal.
fn spread_in_lightness(colours: Vec<Rgb>, ground: Rgb) -> Vec<Rgb> {
    let order = |a: &Rgb, b: &Rgb| luminance(*b).total_cmp(&luminance(*a)).then(a.cmp(b));
    let mut lightest_first = colours.clone();
    lightest_first.sort_by(order);
    lightest_first.dedup();
    let steps = (lightest_first.len() - 1).max(1) as f32;
    let range = MIN_SPREAD_CONTRAST / MAX_SPREAD_CONTRAST;
    let spread = |colour: Rgb| {
        let rank = lightest_first.partition_point(|other| order(other, &colour).is_lt());
        let ratio = MAX_SPREAD_CONTRAST * range.powf(rank as f32 / steps);
        with_contrast(colour, ground, ratio)
    };
    colours.into_iter().map(spread).collect()
}

/// A colour for a state, from 1 up, that its table gives none.
fn hue_of(state: u8) -> Rgb {
    let index = state - 1;
    let hue = FIRST_HUE + f32::from(index) * HUE_STEP;
    let (weakest, strongest) = HUE_TONES[usize::from(index) % HUE_TONES.len()];
    std::array::from_fn(|channel| {
        // A channel is full within a sixth of a turn of its own hue, and gone beyond a third.
        let turns_away = hue - channel as f32 / 3.0;
        let distance = (turns_away - turns_away.round()).abs();
        let strength = (2.0 - 6.0 * distance).clamp(0.0, 1.0);
        (weakest + (strongest - weakest) * strength).round() as u8
    })
}

#[cfg(test)]
mod tests {
    use super::*;

    fn palette(rule: &str, theme: Theme) -> StatePalette {
        StatePalette::new(&rule.parse().unwrap(), theme)
    }

    #[test]
    fn two_states_have_the_colours_of_the_theme() {
        for theme in Theme::ALL {
            let palette = palette("B3/S23", theme);
            assert!(palette.is_two_state());
            assert_eq!(palette.colour(0), theme.colours().ground);
            assert_eq!(palette.colour(1), theme.colours().cell());
        }
    }

    #[test]
    fn no_state_vanishes_against_the_ground() {
        let rules = [
            "/2/3",
            "23/34/256",
            "LifeHistory",
            "WireWorld",
            "Langtons-Ant",
        ];
        for theme in Theme::ALL {
            for rule in rules {
                let colours = palette(rule, theme).colours;
                assert_eq!(colours[0], theme.colours().ground);
                for &colour in &colours[1..] {
                    assert!(contrast(colour, colours[0]) > 1.3, "{rule} in {theme:?}");
                }
            }
        }
    }

    #[test]
    fn a_glow_starts_apart_from_live_cells_and_fades() {
        for theme in Theme::ALL {
            let colours = palette("23/34/10", theme).colours;
            assert!(contrast(colours[1], colours[2]) > 1.5, "{theme:?}");
            for pair in colours[2..].windows(2) {
                let earlier = contrast(pair[0], colours[0]);
                assert!(contrast(pair[1], colours[0]) < earlier, "{theme:?}");
            }
        }
    }

    #[test]
    fn live_cells_stand_out_from_the_trail_of_history() {
        for theme in Theme::ALL {
            let colours = palette("LifeHistory", theme).colours;
            for alive in [1, 3, 5] {
                assert!(contrast(colours[alive], colours[2]) > 2.0, "{theme:?}");
            }
        }
    }

    #[test]
    fn the_high_contrast_theme_tells_states_apart_by_lightness() {
        for rule in ["345/2/4", "LifeHistory", "WireWorld", "Immigration"] {
            let colours = palette(rule, Theme::Contrast).colours;
            for (index, &colour) in colours.iter().enumerate() {
                for &other in &colours[..index] {
                    assert!(contrast(colour, other) > 1.45, "state {index} of {rule}");
                }
            }
        }
    }

    #[test]
    fn only_a_colour_that_would_vanish_is_changed() {
        let pale_blue = [130, 226, 255];
        assert_eq!(visible_on([0; 3], pale_blue), pale_blue);
        for theme in Theme::ALL {
            let ground = theme.colours().ground;
            for colour in [pale_blue, ground, [0; 3], [255; 3], [0, 0, 128]] {
                assert!(contrast(visible_on(ground, colour), ground) > 1.79);
            }
        }
    }

    #[test]
    fn states_without_colours_get_distinct_hues() {
        for state in 1..=12 {
            for other in 1..state {
                let channels = hue_of(state).into_iter().zip(hue_of(other));
                let difference = channels.map(|(a, b)| a.abs_diff(b)).max().unwrap();
                assert!(difference > 30, "states {other} and {state}");
            }
        }
    }
}
