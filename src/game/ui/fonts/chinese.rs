//! Finds a Chinese font on the system, in one weight for text and another for headings.

use std::ops::RangeInclusive;
use std::sync::LazyLock;

use bevy_egui::egui::FontData;
use fontdb::{Database, FaceInfo, Source, Stretch, Style, Weight};
use skrifa::{FontRef, MetadataProvider as _, Tag};

/// How the names begin of fonts for Simplified Chinese, best first, on Linux, Windows and macOS.
/// Where a family has a version for each region, the mainland's comes before the others.
const FAMILIES: [&str; 22] = [
    "Noto Sans CJK SC",
    "Noto Sans SC",
    "Source Han Sans SC",
    "Source Han Sans CN",
    "Microsoft YaHei",
    "Hiragino Sans GB",
    "Heiti SC",
    "PingFang SC",
    "WenQuanYi",
    "Droid Sans Fallback",
    "Sarasa UI SC",
    "Sarasa Gothic SC",
    "SimHei",
    "Noto Sans CJK",
    "Source Han Sans",
    "Sarasa",
    "SimSun",
    "Noto Serif CJK SC",
    "Noto Serif SC",
    "Noto Serif CJK",
    "AR PL",
    "Arial Unicode",
];
/// Simplified characters, which a font for Traditional Chinese or Japanese may lack.
const SAMPLE: &str = "细运规则";
/// The kinds of outline that egui can draw. Some fonts have only bitmaps, or Apple's own kind.
const OUTLINE_TABLES: [Tag; 3] = [Tag::new(b"glyf"), Tag::new(b"CFF "), Tag::new(b"CFF2")];
const WEIGHT_AXIS: &[u8; 4] = b"wght";

/// Two weights of one family. They are the same if it has only one.
#[derive(Clone)]
pub struct ChineseFonts {
    pub regular: FontData,
    pub bold: FontData,
}

/// Searches the system's fonts, which is slow the first time.
pub fn system_chinese_fonts() -> Option<ChineseFonts> {
    static FONTS: LazyLock<Option<ChineseFonts>> = LazyLock::new(|| {
        let mut database = Database::new();
        database.load_system_fonts();
        best_fonts(&database)
    });
    FONTS.clone()
}

fn best_fonts(database: &Database) -> Option<ChineseFonts> {
    FAMILIES
        .iter()
        .find_map(|prefix| fonts_named(database, prefix))
}

fn fonts_named(database: &Database, prefix: &str) -> Option<ChineseFonts> {
    let mut faces: Vec<Face> = database
        .faces()
        .filter_map(|info| Face::read(database, info, prefix))
        .collect();
    let family = nearest(&faces, Weight::NORMAL)?.family;
    faces.retain(|face| face.family == family);
    let regular = nearest(&faces, Weight::NORMAL)?;
    let bold = nearest(&faces, Weight::BOLD)?;

    let regular_bytes = load_for_good(database, regular.info)?;
    let bold_bytes = if share_a_file(regular.info, bold.info) {
        regular_bytes
    } else {
        load_for_good(database, bold.info)?
    };
    Some(ChineseFonts {
        regular: regular.font_data(regular_bytes, Weight::NORMAL),
        bold: bold.font_data(bold_bytes, Weight::BOLD),
    })
}

/// The plainest face that is near to `weight`.
fn nearest<'a, 'b>(faces: &'a [Face<'b>], weight: Weight) -> Option<&'a Face<'b>> {
    faces.iter().min_by_key(|face| {
        let offered = face.weight_near(weight);
        (
            face.info.style != Style::Normal,
            face.info.stretch != Stretch::Normal,
            offered.abs_diff(weight.0),
            face.info.monospaced,
            // Words such as "Mono" and "UI" mark a variant.
            face.family.len(),
            // The Latin beside it is light.
            offered,
        )
    })
}

/// egui copies the bytes of each font that owns them, and a Chinese font has tens of megabytes.
fn load_for_good(database: &Database, info: &FaceInfo) -> Option<&'static [u8]> {
    let bytes = database.with_face_data(info.id, |bytes, _| bytes.to_vec())?;
    Some(bytes.leak())
}

fn share_a_file(first: &FaceInfo, second: &FaceInfo) -> bool {
    match (&first.source, &second.source) {
        (Source::File(first_path), Source::File(second_path)) => first_path == second_path,
        _ => first.id == second.id,
    }
}

/// A face in which egui can draw Simplified Chinese.
struct Face<'a> {
    info: &'a FaceInfo,
    family: &'a str,
    /// The weights of a variable font. Its listed weight is only its default, often the thinnest.
    weight_axis: Option<RangeInclusive<u16>>,
}

impl<'a> Face<'a> {
    /// `None` if the face is of no use, or no name of its family begins with `prefix`.
    fn read(database: &Database, info: &'a FaceInfo, prefix: &str) -> Option<Self> {
        let mut names = info.families.iter().map(|(name, _)| name.as_str());
        let family = names.find(|name| name.starts_with(prefix))?;
        let face = database.with_face_data(info.id, |bytes, index| {
            let font = FontRef::from_index(bytes, index).ok()?;
            can_draw_chinese(&font).then(|| Self {
                info,
                family,
                weight_axis: weight_axis(&font),
            })
        });
        face.flatten()
    }

    fn weight_near(&self, wanted: Weight) -> u16 {
        match &self.weight_axis {
            // Unlike `clamp`, this puts up with a broken font's reversed range.
            Some(axis) => wanted.0.max(*axis.start()).min(*axis.end()),
            None => self.info.weight.0,
        }
    }

    fn font_data(&self, bytes: &'static [u8], weight: Weight) -> FontData {
        let mut font = FontData::from_static(bytes);
        font.index = self.info.index;
        if self.weight_axis.is_some() {
            let offered = f32::from(self.weight_near(weight));
            font.tweak.coords.push(WEIGHT_AXIS, offered);
        }
        font
    }
}

fn can_draw_chinese(font: &FontRef) -> bool {
    let has_outlines = OUTLINE_TABLES
        .iter()
        .any(|&tag| font.table_data(tag).is_some());
    let glyphs = font.charmap();
    has_outlines && SAMPLE.chars().all(|sample| glyphs.map(sample).is_some())
}

fn weight_axis(font: &FontRef) -> Option<RangeInclusive<u16>> {
    let axis = font.axes().get_by_tag(Tag::new(WEIGHT_AXIS))?;
    Some(axis.min_value() as u16..=axis.max_value() as u16)
}

#[cfg(test)]
mod tests {
    use std::sync::Arc;

    use super::super::blank::{Table, blank_tables, font_file};
    use super::*;

    fn drawable(characters: &str) -> Vec<Table> {
        let mut tables = blank_tables(characters);
        tables.push((*b"glyf", vec![0, 0]));
        tables
    }

    /// Its weight goes from 100, the default, to `heaviest`.
    fn variable(heaviest: u16) -> Vec<Table> {
        // One axis of 20 bytes at byte 16, and no named instances.
        let mut fvar = vec![1, 0, 16, 2, 1, 20, 0, 8];
        fvar.extend([*b"wg", *b"ht"].map(u16::from_be_bytes));
        fvar.extend([100, 0, 100, 0, heaviest, 0, 0, 256]);
        let mut tables = drawable(SAMPLE);
        tables.push((*b"fvar", fvar));
        tables
    }

    fn face(family: &str, weight: u16, tables: Vec<Table>) -> FaceInfo {
        FaceInfo {
            id: fontdb::ID::dummy(),
            source: Source::Binary(Arc::new(font_file(tables))),
            index: 0,
            families: vec![(family.to_owned(), fontdb::Language::English_UnitedStates)],
            post_script_name: String::new(),
            style: Style::Normal,
            weight: Weight(weight),
            stretch: Stretch::Normal,
            monospaced: false,
        }
    }

    /// A static face that [`marks_of`] can tell from the others.
    fn marked(mark: u16, family: &str, weight: u16) -> FaceInfo {
        let mut tables = drawable(SAMPLE);
        tables.push((*b"mark", vec![0, mark]));
        face(family, weight, tables)
    }

    /// The fonts for text and for headings, on a system with these faces.
    fn chosen(faces: Vec<FaceInfo>) -> Option<[FontData; 2]> {
        let mut database = Database::new();
        for info in faces {
            database.push_face_info(info);
        }
        best_fonts(&database).map(|fonts| [fonts.regular, fonts.bold])
    }

    fn marks_of(faces: Vec<FaceInfo>) -> [u8; 2] {
        chosen(faces).unwrap().map(|data| {
            let font = FontRef::new(&data.font).unwrap();
            font.table_data(Tag::new(b"mark")).unwrap().as_bytes()[3]
        })
    }

    fn axis_settings_of(faces: Vec<FaceInfo>) -> [(Tag, f32); 2] {
        let fonts = chosen(faces).unwrap();
        fonts.map(|font| font.tweak.coords.as_ref()[0])
    }

    #[test]
    fn a_variable_font_is_set_to_regular_and_bold_as_far_as_it_goes() {
        let tag = Tag::new(b"wght");
        let whole = vec![
            marked(1, "Noto Sans SC", 300),
            face("Noto Sans SC", 100, variable(900)),
        ];
        assert_eq!(axis_settings_of(whole), [(tag, 400.0), (tag, 700.0)]);
        let short = vec![face("Noto Sans SC Thin", 100, variable(500))];
        assert_eq!(axis_settings_of(short), [(tag, 400.0), (tag, 500.0)]);
    }

    #[test]
    fn a_static_family_gives_its_plain_regular_and_bold() {
        let mut italic = marked(1, "Microsoft YaHei", 400);
        italic.style = Style::Italic;
        let faces = vec![
            italic,
            marked(2, "SimSun", 400),
            marked(3, "Microsoft YaHei", 290),
            marked(4, "Microsoft YaHei UI", 400),
            marked(5, "Microsoft YaHei UI", 700),
            marked(6, "Microsoft YaHei", 400),
            marked(7, "Microsoft YaHei", 700),
        ];
        assert_eq!(marks_of(faces), [6, 7]);
    }

    #[test]
    fn missing_weights_are_made_up_for_by_the_nearest() {
        let two = vec![marked(1, "Heiti SC", 500), marked(2, "Heiti SC", 300)];
        assert_eq!(marks_of(two), [2, 1]);
        assert_eq!(marks_of(vec![marked(1, "SimHei", 400)]), [1, 1]);
    }

    #[test]
    fn the_mainland_version_comes_before_the_japanese() {
        let faces = vec![
            marked(1, "Source Han Sans", 400),
            marked(2, "Source Han Sans SC", 400),
        ];
        assert_eq!(marks_of(faces), [2, 2]);
    }

    #[test]
    fn a_font_that_would_show_gaps_is_passed_over() {
        let mut faces = vec![
            face("PingFang SC", 400, blank_tables(SAMPLE)),
            face("AR PL Mingti2L Big5", 400, drawable("細運規則")),
        ];
        assert!(chosen(faces.clone()).is_none());
        faces.push(marked(1, "Arial Unicode MS", 400));
        assert_eq!(marks_of(faces), [1, 1]);
    }
}
