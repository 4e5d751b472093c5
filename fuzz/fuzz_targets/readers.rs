//! No file makes a reader panic, and whatever opens can be saved and opened again.
//! The first byte picks a format's opening, so that every reader gets its share, and whether to
//! keep marks.

#![no_main]

use glidery::internals::{Format, JobControl, ReadOptions, read_with, write};

const OPENINGS: [&str; 20] = [
    "",
    "x = 3, y = 3",
    "#CXRLE ",
    "!\n.O\n",
    "#Life 1.06\n",
    "[M2]\n",
    "#MCell\n#L A\n",
    "xq4_",
    "x = 3, y = 3, rule = 23/3/200\n",
    "x = 3, y = 3, rule = LifeSuper\n",
    "[M2]\n#R 23/3/200\n1 1 2 0 199\n",
    "[M2]\n#R LifeSuper\n",
    "#MCell\n#GAME Generations\n#RULE 2/3/80\n#L aA\n",
    "#MCell\n#GAME Larger than Life\n#RULE R2,C3,M1,S3..5,B3..4,NM\n",
    "rule = T\nA!\n@RULE T\n@TABLE\nn_states:3\nneighborhood:vonNeumann\nsymmetries:none\n",
    "PK\x03\x04",
    "> [code]x = 1, y = 1\no![/code]\n```",
    "xs4_33\nOO\nOO\n",
    "#B a\n#P\n*\n#E\n#I :a ",
    "o!\n[[ RLE a 2o! PASTE a ",
];

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    let Some((&choice, rest)) = bytes.split_first() else {
        return;
    };
    let file = [
        OPENINGS[usize::from(choice) % OPENINGS.len()].as_bytes(),
        rest,
    ]
    .concat();
    let options = ReadOptions {
        keep_marks: choice >= 128,
        ..ReadOptions::default()
    };
    let Ok(loaded) = read_with(&file, &options, &JobControl::default()) else {
        return;
    };
    if let Some(all_patterns) = &loaded.all_patterns {
        let choices = all_patterns
            .read_all(&JobControl::default())
            .expect("it is not cancelled");
        assert!(choices.listed.iter().any(|choice| choice.loaded.is_ok()));
    }
    let pattern = loaded.pattern;
    for format in [Format::Macrocell, Format::Rle, Format::MCell]
        .into_iter()
        .filter(|_| pattern.cells.leaf_count() < 1000)
    {
        if let Ok(written) = write(&pattern, format) {
            let again = read_with(written.text.as_bytes(), &options, &JobControl::default())
                .expect("what was written opens")
                .pattern;
            assert_eq!(again.rule, pattern.rule);
            assert_eq!(again.cells.state_counts(), pattern.cells.state_counts());
            if written.warnings.is_empty() {
                assert_eq!(again.cells, pattern.cells);
                assert_eq!(again.generation, pattern.generation);
            }
        }
    }
});
