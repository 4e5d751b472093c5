//! Sets a line of text in the pixel font of `assets/pixel-font.toml`.

use std::collections::BTreeMap;
use std::sync::LazyLock;

use serde::Deserialize;

use crate::life::Cell;

/// Text is cut to this many characters, which take about half a minute to fly past.
pub const MAX_MESSAGE_CHARS: usize = 40;
/// The rows of a glyph, apart from its marks.
const GLYPH_HEIGHT: i64 = 7;
/// The empty pixels between one glyph and the next.
const LETTER_GAP: i64 = 1;

/// A line of text as pixels.
#[derive(Debug, Default)]
pub struct Lettering {
    /// (0, 0) is the top left of the first glyph. Accents lie above that.
    pub pixels: Vec<Cell>,
    /// The characters that the font lacks, each once. They are left out.
    pub missing: Vec<char>,
}

#[derive(Clone)]
struct Glyph {
    width: i64,
    pixels: Vec<Cell>,
}

/// The contents of `pixel-font.toml`. A key lists all the characters that share a glyph.
#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct FontFile {
    glyphs: BTreeMap<String, String>,
    marked: BTreeMap<String, MarkedGlyph>,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct MarkedGlyph {
    base: char,
    #[serde(default)]
    above: String,
    #[serde(default)]
    below: String,
}

impl Lettering {
    /// Sets the first [`MAX_MESSAGE_CHARS`] of `text`, in capitals.
    pub fn of(text: &str) -> Self {
        let mut lettering = Self::default();
        let mut left = 0;
        for typed in text.trim().chars().take(MAX_MESSAGE_CHARS) {
            let character = if typed.is_whitespace() { ' ' } else { typed };
            for capital in character.to_uppercase() {
                if let Some(glyph) = font().get(&capital) {
                    let pixels = glyph.pixels.iter().map(|&(x, y)| (left + x, y));
                    lettering.pixels.extend(pixels);
                    left += glyph.width + LETTER_GAP;
                } else if !lettering.missing.contains(&typed) {
                    lettering.missing.push(typed);
                }
            }
        }
        lettering
    }

    /// Where the pixels are when they lie `pitch` cells apart.
    pub fn spaced(&self, pitch: Cell) -> Vec<Cell> {
        let pixels = self.pixels.iter();
        pixels.map(|&(x, y)| (x * pitch.0, y * pitch.1)).collect()
    }

    /// Every character that has a glyph.
    #[cfg(feature = "internals")]
    pub fn alphabet() -> Vec<char> {
        font().keys().copied().collect()
    }
}

fn font() -> &'static BTreeMap<char, Glyph> {
    static FONT: LazyLock<BTreeMap<char, Glyph>> = LazyLock::new(read_font);
    &FONT
}

fn read_font() -> BTreeMap<char, Glyph> {
    let text = include_str!("../../../assets/pixel-font.toml");
    let file: FontFile = toml::from_str(text).expect("the font is valid");
    let mut font = BTreeMap::new();
    for (characters, rows) in &file.glyphs {
        let glyph = Glyph {
            width: rows.split_whitespace().map(str::len).max().unwrap_or(0) as i64,
            pixels: pixels_of(rows, 0),
        };
        for character in characters.chars() {
            font.insert(character, glyph.clone());
        }
    }
    for (characters, marked) in &file.marked {
        let mut glyph: Glyph = font[&marked.base].clone();
        let rows_above = marked.above.split_whitespace().count() as i64;
        glyph.pixels.extend(pixels_of(&marked.above, -rows_above));
        glyph.pixels.extend(pixels_of(&marked.below, GLYPH_HEIGHT));
        for character in characters.chars() {
            font.insert(character, glyph.clone());
        }
    }
    font
}

/// The pixels of `rows`, which are parted by spaces and begin at row `top`.
fn pixels_of(rows: &str, top: i64) -> Vec<Cell> {
    let mut pixels = Vec::new();
    for (y, row) in (top..).zip(rows.split_whitespace()) {
        pixels.extend(row.match_indices('#').map(|(x, _)| (x as i64, y)));
    }
    pixels
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn glyphs_follow_one_another_with_a_gap() {
        let expected = [(0, 6), (2, 3), (3, 3), (4, 3), (9, 6)];
        assert_eq!(Lettering::of(".- .").pixels, expected);
    }

    #[test]
    fn a_small_letter_is_a_capital_and_its_mark_lies_above() {
        let mut expected = Lettering::of("Z").pixels;
        expected.push((2, -2));
        assert_eq!(Lettering::of("ż").pixels, expected);
    }

    #[test]
    fn a_missing_character_is_named_once_and_takes_no_room() {
        let lettering = Lettering::of("a好b好λ");
        assert_eq!(lettering.missing, ['好', 'λ']);
        assert_eq!(lettering.pixels, Lettering::of("AB").pixels);
    }

    #[test]
    fn long_text_is_cut() {
        let dots = Lettering::of(&".".repeat(1000));
        assert_eq!(dots.pixels.len(), MAX_MESSAGE_CHARS);
    }
}
