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
    /// A picture of cells usually has few colours, so they are taken as they come. With many states
    /// there can be too many, and those that are left out take the nearest that is kept.
    pub fn of(colours: &[Rgb]) -> Self {
        let mut distinct = Vec::new();
        let mut numbers: FxHashMap<Rgb, usize> = FxHashMap::default();
        let mut numbered_pixels = Vec::with_capacity(colours.len());
        for &colour in colours {
            let number = *numbers.entry(colour).or_insert_with(|| {
                distinct.push(UsedColour::new(colour));
                distinct.len() - 1
            });
            distinct[number].pixel_count += 1;
            numbered_pixels.push(number as u32);
        }

        if distinct.len() <= MAX_COLOURS {
            return Self {
                palette: distinct.iter().map(|used| used.colour).collect(),
                pixels: numbered_pixels.iter().map(|&number| number as u8).collect(),
            };
        }
        let palette = choose_palette(&mut distinct);
        let index_of = |&number: &u32| distinct[number as usize].index;
        let pixels = numbered_pixels.iter().map(index_of).collect();
        Self { palette, pixels }
    }
}

/// One of a picture's colours, and the nearest to it in the palette so far.
struct UsedColour {
    colour: Rgb,
    pixel_count: u64,
    index: u8,
    /// The distance to the palette's colour at `index`.
    error: u32,
}

impl UsedColour {
    fn new(colour: Rgb) -> Self {
        Self {
            colour,
            pixel_count: 0,
            index: 0,
            error: u32::MAX,
        }
    }
}

/// Fills a palette by adding, each time, the colour whose pixels are furthest off in total. The
/// first is therefore the commonest, so the ground is the same in every frame.
fn choose_palette(colours: &mut [UsedColour]) -> Vec<Rgb> {
    let total_error = |used: &&UsedColour| used.pixel_count * u64::from(used.error);
    let mut palette = Vec::with_capacity(MAX_COLOURS);
    while palette.len() < MAX_COLOURS
        && let Some(worst) = colours.iter().max_by_key(total_error)
    {
        let added = worst.colour;
        for used in colours.iter_mut() {
            let error = distance(used.colour, added);
            if error < used.error {
                used.error = error;
                used.index = palette.len() as u8;
            }
        }
        palette.push(added);
    }
    palette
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
    fn too_many_colours_all_stay_close_and_the_commonest_is_exact() {
        let mut colours: Vec<Rgb> = (0..=255).map(|red| [red, 0, 0]).collect();
        colours.extend((0..=255).map(|blue| [0, 200, blue]));
        colours.extend([[7, 7, 7]; 10]);
        let image = IndexedImage::of(&colours);
        assert_eq!(image.palette.len(), 256);
        assert_eq!(image.palette[0], [7, 7, 7]);
        for (&index, colour) in image.pixels.iter().zip(colours) {
            assert!(distance(image.palette[usize::from(index)], colour) <= 3);
        }
    }
}
