//! No file makes a reader panic, and whatever opens can be saved and opened again.
//! The first byte picks a format's opening, so that every reader gets its share.

#![no_main]

use glidery::internals::{Format, JobControl, read, write};

const OPENINGS: [&str; 8] = [
    "",
    "x = 3, y = 3",
    "#CXRLE ",
    "!\n.O\n",
    "#Life 1.06\n",
    "[M2]\n",
    "#MCell\n#L A\n",
    "xq4_",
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
    let Ok(loaded) = read(&file, &JobControl::default()) else {
        return;
    };
    let pattern = loaded.pattern;
    for format in [Format::Macrocell, Format::Rle]
        .into_iter()
        .filter(|_| pattern.cells.leaf_count() < 1000)
    {
        if let Ok(written) = write(&pattern, format) {
            let again = read(written.text.as_bytes(), &JobControl::default())
                .expect("what was written opens")
                .pattern;
            assert_eq!(
                (&again.cells, again.rule, &again.generation),
                (&pattern.cells, pattern.rule, &pattern.generation)
            );
        }
    }
});
