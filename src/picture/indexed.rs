//! Turns pixels into indices into a palette, as a GIF stores them.

use rustc_hash::FxHashMap;

use super::Rgb;

/// The most colours that a GIF's palette can hold.
const MAX_COLOURS: usize = 256;

/// A picture whose pixels are indices into its palette.
pub struct IndexedImage {
    pub palette: Vec<Rgb>,
    pub pixels: Vec<u8>,
}

impl IndexedImage {
    /// A picture of cells has few colours, so they are taken as they come. Any that come after the
    /// palette is full take the nearest earlier one.
    pub fn of(colours: &[Rgb]) -> Self {
        let mut palette = Vec::new();
        let mut indices: FxHashMap<Rgb, u8> = FxHashMap::default();
        let mut pixels = Vec::with_capacity(colours.len());
        for &colour in colours {
            let index = indices
                .entry(colour)
                .or_insert_with(|| add_colour(&mut palette, colour));
            pixels.push(*index);
        }
        Self { palette, pixels }
    }
}

/// Adds a new colour if there is room, and returns the index to draw it with.
fn add_colour(palette: &mut Vec<Rgb>, colour: Rgb) -> u8 {
    if palette.len() < MAX_COLOURS {
        palette.push(colour);
        return (palette.len() - 1) as u8;
    }
    let nearest = (0..palette.len()).min_by_key(|&index| distance(palette[index], colour));
    nearest.unwrap_or(0) as u8
}

/// The sum of the differences in red, green and blue.
fn distance(a: Rgb, b: Rgb) -> u32 {
    a.into_iter()
        .zip(b)
        .map(|(a, b)| u32::from(a.abs_diff(b)))
        .sum()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn colours_are_numbered_as_they_first_appear() {
        let image = IndexedImage::of(&[[9, 9, 9], [1, 2, 3], [9, 9, 9]]);
        assert_eq!(image.palette, [[9, 9, 9], [1, 2, 3]]);
        assert_eq!(image.pixels, [0, 1, 0]);
    }

    #[test]
    fn a_colour_beyond_a_full_palette_takes_the_nearest() {
        let mut colours: Vec<Rgb> = (0..=255).map(|grey| [grey; 3]).collect();
        colours.push([100, 101, 100]);
        let image = IndexedImage::of(&colours);
        assert_eq!(image.palette.len(), 256);
        assert_eq!(image.pixels[256], 100);
    }
}
