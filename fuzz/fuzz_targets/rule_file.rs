//! No text makes the reader of `.rule` files panic. A rule that it accepts can be stepped, and its
//! source means the same rule.

#![no_main]

use glidery::internals::{JobControl, TableRule};

/// The first byte picks one of these, so that most inputs get past the header.
const OPENINGS: [&str; 7] = [
    "",
    "@RULE A\n@TABLE\n",
    "@RULE A\n@TABLE\nn_states:3\nneighborhood:Moore\nsymmetries:permute\nvar a={0,1,2}\n",
    "@RULE A\n@TABLE\nn_states:10\nneighborhood:vonNeumann\nsymmetries:rotate4reflect\n",
    "@RULE A\n@TABLE\nn_states:256\nneighborhood:oneDimensional\nsymmetries:reflect\n",
    "@RULE A\n@TABLE\nn_states:4\nneighborhood:hexagonal\nsymmetries:rotate6\n",
    "@RULE A\n@TREE\nnum_states=2\nnum_neighbors=4\nnum_nodes=5\n1 0 1\n2 0 0\n",
];

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    let Some((&choice, rest)) = bytes.split_first() else {
        return;
    };
    let opening = OPENINGS[usize::from(choice) % OPENINGS.len()];
    let text = format!("{opening}{}", String::from_utf8_lossy(rest));
    let control = JobControl::default();
    let Ok(rule) = TableRule::parse(&text, &control) else {
        return;
    };
    let again = TableRule::parse(rule.source(), &control).expect("a rule's source opens");
    assert_eq!(again, rule);

    let to_state = |&byte: &u8| (u16::from(byte) % rule.state_count()) as u8;
    let states: Vec<u8> = bytes.iter().cycle().take(39).map(to_state).collect();
    let rows: Vec<&[u8]> = states.chunks(13).collect();
    let mut out = [0; 11];
    rule.tree().step_row(rows[0], rows[1], rows[2], &mut out);
    for (x, &state) in out.iter().enumerate() {
        let cells = std::array::from_fn(|cell| rows[cell / 3][x + cell % 3]);
        assert_eq!(state, rule.tree().next_state(&cells));
        assert!(u16::from(state) < rule.state_count());
    }
});
