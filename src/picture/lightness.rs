//! Measures and changes how light a colour is, by the definitions of the WCAG guidelines.

use std::sync::LazyLock;

use super::{Rgb, mix};

/// The light that a screen reflects, which the contrast ratio adds to both colours.
const FLARE: f32 = 0.05;
/// Halving the range of a mix this often finds it to within one step of a channel.
const SEARCH_STEPS: u32 = 9;

/// The light given by each value of an sRGB channel, from 0 to 1.
static CHANNEL_LIGHT: LazyLock<[f32; 256]> = LazyLock::new(|| {
    std::array::from_fn(|value| {
        let share = value as f32 / 255.0;
        if share <= 0.04045 {
            share / 12.92
        } else {
            ((share + 0.055) / 1.055).powf(2.4)
        }
    })
});

/// From 0 for black to 1 for white.
pub fn luminance(colour: Rgb) -> f32 {
    let [red, green, blue] = colour.map(|value| CHANNEL_LIGHT[usize::from(value)]);
    0.2126 * red + 0.7152 * green + 0.0722 * blue
}

/// From 1 for colours that are equally light to 21 for black and white.
pub fn contrast(a: Rgb, b: Rgb) -> f32 {
    let a = luminance(a) + FLARE;
    let b = luminance(b) + FLARE;
    a.max(b) / a.min(b)
}

/// `colour` with black or white mixed in until it has this contrast `ratio` with `ground`. It ends
/// lighter than a dark ground, and darker than a light one.
pub fn with_contrast(colour: Rgb, ground: Rgb, ratio: f32) -> Rgb {
    let is_ground_dark = contrast(ground, [255; 3]) > contrast(ground, [0; 3]);
    let factor = if is_ground_dark { ratio } else { 1.0 / ratio };
    with_luminance(colour, (luminance(ground) + FLARE) * factor - FLARE)
}

/// `colour` with just enough black or white mixed in to reach the `target`.
fn with_luminance(colour: Rgb, target: f32) -> Rgb {
    let is_too_dark = luminance(colour) < target;
    let extreme = if is_too_dark { [255; 3] } else { [0; 3] };
    let mut too_little = 0.0;
    let mut enough = 1.0;
    for _ in 0..SEARCH_STEPS {
        let share = (too_little + enough) / 2.0;
        if (luminance(mix(colour, extreme, share)) < target) == is_too_dark {
            too_little = share;
        } else {
            enough = share;
        }
    }
    mix(colour, extreme, enough)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn contrast_has_the_published_values() {
        assert!((contrast([0; 3], [255; 3]) - 21.0).abs() < 0.01);
        assert!((contrast([255; 3], [0x76; 3]) - 4.54).abs() < 0.01);
    }

    #[test]
    fn a_colour_keeps_its_hue_as_it_gains_contrast() {
        let [red, green, blue] = with_contrast([255, 255, 0], [255; 3], 3.0);
        assert_eq!(red, green);
        assert_eq!(blue, 0);
        assert!((contrast([red, green, blue], [255; 3]) - 3.0).abs() < 0.1);
    }
}
