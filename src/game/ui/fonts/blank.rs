//! Builds an OpenType font whose characters are invisible and have no width.

/// A table's tag, and its contents as 16-bit words. The number of words must be even.
pub type Table = ([u8; 4], Vec<u16>);

/// Glyph 0 stands for a missing character, and this is the only other.
const BLANK_GLYPH: u16 = 1;
const GLYPH_COUNT: u16 = 2;
const UNITS_PER_EM: u16 = 1000;
const HEAD_MAGIC: u32 = 0x5f0f_3cf5;
// The sizes of the fixed tables, in words.
const HEAD_WORDS: usize = 28;
const HHEA_WORDS: usize = 18;
// The sizes of the parts that offsets and lengths count, in bytes.
const FILE_HEADER_BYTES: usize = 12;
const TABLE_RECORD_BYTES: usize = 16;
const CMAP_HEADER_BYTES: usize = 16;
const CMAP_GROUP_BYTES: usize = 12;

/// The fewest tables with which text in these characters can be laid out.
pub fn blank_tables(characters: &str) -> Vec<Table> {
    // The version, revision and checksum come before the magic number, and the flags after it.
    let mut head = vec![1, 0, 0, 0, 0, 0];
    head.extend(words_of(HEAD_MAGIC));
    head.extend([0, UNITS_PER_EM]);
    head.resize(HEAD_WORDS, 0);

    let mut hhea = vec![0; HHEA_WORDS];
    hhea[0] = 1;
    hhea[HHEA_WORDS - 1] = GLYPH_COUNT;

    vec![
        (*b"cmap", character_map(characters)),
        (*b"head", head),
        (*b"hhea", hhea),
        // Each glyph's advance and side bearing.
        (*b"hmtx", vec![0; 2 * usize::from(GLYPH_COUNT)]),
        // Version 0.5, which has only the count.
        (*b"maxp", vec![0, 0x5000, GLYPH_COUNT, 0]),
    ]
}

fn character_map(characters: &str) -> Vec<u16> {
    let mut codes: Vec<u32> = characters.chars().map(u32::from).collect();
    codes.sort_unstable();
    // One subtable, for all of Unicode (platform 3, encoding 10), at byte 12 and in format 12.
    let mut table = vec![0, 1, 3, 10, 0, 12, 12, 0];
    let length = CMAP_HEADER_BYTES + CMAP_GROUP_BYTES * codes.len();
    let language = 0;
    table.extend(words_of(length as u32));
    table.extend(words_of(language));
    table.extend(words_of(codes.len() as u32));
    for code in codes {
        // A group is its first and last character, and the first one's glyph.
        table.extend(words_of(code));
        table.extend(words_of(code));
        table.extend(words_of(u32::from(BLANK_GLYPH)));
    }
    table
}

/// The bytes of a font. Checksums and search hints stay at zero, since egui reads neither.
pub fn font_file(mut tables: Vec<Table>) -> Vec<u8> {
    tables.sort();
    let mut words = vec![1, 0, tables.len() as u16, 0, 0, 0];
    let mut offset = FILE_HEADER_BYTES + TABLE_RECORD_BYTES * tables.len();
    for (tag, contents) in &tables {
        let checksum = 0;
        let length = 2 * contents.len();
        words.extend(words_of(u32::from_be_bytes(*tag)));
        words.extend(words_of(checksum));
        words.extend(words_of(offset as u32));
        words.extend(words_of(length as u32));
        offset += length;
    }
    for (_, contents) in tables {
        words.extend(contents);
    }
    words.into_iter().flat_map(u16::to_be_bytes).collect()
}

fn words_of(number: u32) -> [u16; 2] {
    [(number >> 16) as u16, number as u16]
}
