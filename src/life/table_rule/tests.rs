//! Tables against a plain reading of their lines, and the built-in rules against their definitions.

use rand::rngs::Xoshiro256PlusPlus;
use rand::{Rng as _, SeedableRng as _};

use super::*;

const VON_NEUMANN: &str =
    "@RULE Test\n@TABLE\nn_states:4\nneighborhood:vonNeumann\nsymmetries:rotate4\n";
/// Each cell takes the state of the one north of it.
const FALLING_TREE: &str = "@RULE Test\n@TREE\nnum_states=2\nnum_neighbors=4\nnum_nodes=9\n\
    1 0 0\n1 1 1\n2 0 0\n2 1 1\n3 2 2\n3 3 3\n4 4 4\n4 5 5\n5 6 7\n";

fn parse(text: &str) -> TableRule {
    TableRule::parse(text, &JobControl::default()).unwrap()
}

fn refusal(text: &str) -> String {
    TableRule::parse(text, &JobControl::default())
        .unwrap_err()
        .to_string()
}

fn below(random: &mut Xoshiro256PlusPlus, limit: usize) -> usize {
    (random.next_u64() % limit as u64) as usize
}

fn random_square(random: &mut Xoshiro256PlusPlus, state_count: usize) -> [u8; 9] {
    std::array::from_fn(|_| below(random, state_count) as u8)
}

/// The same table, searched and not compiled.
fn searched(text: &str) -> DecisionTree {
    let Behaviour::Table(section) = Sections::find(text).unwrap().behaviour else {
        panic!("not a table");
    };
    DecisionTree::searching(&Table::parse(section, &JobControl::default()).unwrap())
}

/// Whether the `states` can be paired off with `sets` that hold them. A set is a mask of states.
fn fits_in_any_order(states: &[u8], sets: &[usize]) -> bool {
    let Some((&state, rest)) = states.split_first() else {
        return true;
    };
    (0..sets.len()).any(|used| {
        let is_new = !sets[..used].contains(&sets[used]);
        is_new
            && holds(sets[used], state)
            && fits_in_any_order(rest, &[&sets[..used], &sets[used + 1..]].concat())
    })
}

fn holds(set: usize, state: u8) -> bool {
    (set >> state) & 1 == 1
}

/// Whether the neighbours fit the sets under the symmetry of that name.
fn fits(states: &[u8], sets: &[usize], symmetry: &str) -> bool {
    let count = states.len();
    let turns = match symmetry {
        "permute" => return fits_in_any_order(states, sets),
        "reflect" => 2,
        _ => symmetry
            .chars()
            .find_map(|digit| digit.to_digit(10))
            .unwrap_or(1) as usize,
    };
    (0..count).step_by(count / turns).any(|shift| {
        let turned = (0..count).all(|at| holds(sets[at], states[(shift + at) % count]));
        let mirrored = (0..count).all(|at| holds(sets[at], states[(shift + count - at) % count]));
        turned || (mirrored && symmetry.contains("reflect"))
    })
}

/// Checks a random table of three states. `ring` is the neighbours, clockwise.
fn check_random_table(neighbourhood: &str, ring: &[usize], symmetry: &str, seed: u64) {
    let mut random = Xoshiro256PlusPlus::seed_from_u64(seed);
    let mut text = format!(
        "@RULE Test\n@TABLE\nn_states:3\nneighborhood:{neighbourhood}\nsymmetries:{symmetry}\n"
    );
    // The first line keeps empty space empty.
    let mut lines = vec![(vec![1; ring.len() + 1], 0)];
    for _ in 0..12 {
        let sets: Vec<usize> = (0..=ring.len())
            .map(|_| (1 + below(&mut random, 9)).min(7))
            .collect();
        lines.push((sets, below(&mut random, 3) as u8));
    }
    for (sets, output) in &lines {
        let mut transition = String::new();
        for (index, &set) in sets.iter().enumerate() {
            let states: Vec<u8> = (0..3).filter(|&state| holds(set, state)).collect();
            let list = format!("{states:?}").replace('[', "{").replace(']', "}");
            text += &format!("var v{index}={list}\n");
            transition += &format!("v{index},");
        }
        text += &format!("{transition}{output}\n");
    }
    let compiled = parse(&text);
    let search = searched(&text);
    for _ in 0..1000 {
        let cells = random_square(&mut random, 3);
        let neighbours: Vec<u8> = ring.iter().map(|&cell| cells[cell]).collect();
        let expected = lines
            .iter()
            .find(|(sets, _)| holds(sets[0], cells[4]) && fits(&neighbours, &sets[1..], symmetry))
            .map_or(cells[4], |line| line.1);
        assert_eq!(
            compiled.tree().next_state(&cells),
            expected,
            "{cells:?}\n{text}"
        );
        assert_eq!(search.next_state(&cells), expected, "{cells:?}\n{text}");
    }
}

#[test]
fn every_symmetry_matches_a_plain_reading_of_the_table() {
    let cases: [(&str, &[usize], &str); 4] = [
        (
            "Moore",
            &[1, 2, 5, 8, 7, 6, 3, 0],
            "none rotate4 rotate8 rotate4reflect rotate8reflect reflect_horizontal permute",
        ),
        (
            "vonNeumann",
            &[1, 5, 7, 3],
            "none rotate4 rotate4reflect reflect_horizontal permute",
        ),
        (
            "hexagonal",
            &[1, 5, 8, 7, 3, 0],
            "none rotate2 rotate3 rotate6 rotate6reflect permute",
        ),
        ("oneDimensional", &[3, 5], "none reflect permute"),
    ];
    for (neighbourhood, ring, symmetries) in cases {
        for (symmetry, seed) in symmetries.split(' ').zip(1..) {
            check_random_table(neighbourhood, ring, symmetry, seed);
        }
    }
}

#[test]
fn a_bound_variable_has_one_value_and_its_first_listed_state_wins() {
    let rule = parse(&format!(
        "{VON_NEUMANN}var a={{3,1,2}}\n1,a,0,a,0,0\n0,a,0,0,0,a\n"
    ));
    let next = |middle, north, east, south| {
        rule.tree()
            .next_state(&[0, north, 0, 0, middle, east, 0, south, 0])
    };
    assert_eq!(next(1, 2, 0, 2), 0);
    assert_eq!(next(1, 2, 0, 3), 1);
    assert_eq!(next(0, 0, 2, 0), 2);

    let rule = parse(&format!(
        "{VON_NEUMANN}var a={{3,1,2}}\nvar b=a\n0,a,0,b,0,a\n"
    ));
    let next = |north, south| rule.tree().next_state(&[0, north, 0, 0, 0, 0, 0, south, 0]);
    assert_eq!([next(1, 3), next(3, 2), next(2, 1)], [3, 3, 1]);
}

#[test]
fn a_file_reads_the_same_however_it_was_saved() {
    let plain = parse(&format!("{VON_NEUMANN}0,1,2,0,0,3\n"));
    let untidy = "\u{feff}# A note\n\n @RULE\tTest \nProse.\n@OTHER\n1 2 3\n@TABLE # here\nsymmetries: rotate4\n\
        Neighborhood : vonneumann\nn_states:\u{a0}4\n012003 # no commas\n@ICONS\nXPM\n@TABLE\nnonsense";
    for line_end in ["\n", "\r\n", "\r"] {
        let rule = parse(&untidy.replace('\n', line_end));
        assert_eq!(rule, plain);
        assert!(rule.source().starts_with("@RULE\tTest\n"));
        assert!(!rule.source().contains("XPM"));
        assert_eq!(parse(rule.source()).source(), rule.source());
    }
    assert_eq!(
        parse(&format!("{VON_NEUMANN}var a{{1}}\n0 a\t2, 0 ,0,3\n")),
        plain
    );
    assert_ne!(parse(&format!("{VON_NEUMANN}0,1,2,0,0,2\n")), plain);
}

#[test]
fn a_tree_equals_a_table_that_behaves_alike() {
    let table = "@RULE Test\n@TABLE\nn_states:2\nneighborhood:vonNeumann\nsymmetries:none\n\
        var a={0,1}\nvar b=a\nvar c=a\nvar d=a\nvar e=a\n";
    let tree = parse(FALLING_TREE);
    assert_eq!(tree.tree().next_state(&[0, 1, 0, 0, 0, 0, 0, 0, 0]), 1);
    assert_eq!(tree.tree().next_state(&[1, 0, 1, 1, 1, 1, 1, 1, 1]), 0);
    assert_eq!(tree, parse(&format!("{table}a,b,c,d,e,b")));
    assert_ne!(tree, parse(&format!("{table}a,b,c,d,e,c")));
}

#[test]
fn a_bad_file_gets_its_cause_and_line() {
    let table = |line: &str| format!("{VON_NEUMANN}var a={{1,2}}\n{line}\n");
    let cases = [
        (table("0,1,0,0,1"), "line 7: it has 5 entries"),
        (table("0,q,0,0,0,1"), "line 7: \"q\" is neither"),
        (table("0,4,0,0,0,1"), "line 7: there is no state 4"),
        (table("0,1,0,0,0,a"), "line 7: the result \"a\""),
        (table("var b={}"), "line 7: a variable needs"),
        (table("n_states:3"), "line 7: n_states can't change"),
        (
            table("symmetries:rotate8"),
            "line 7: symmetries can't be \"rotate8\"",
        ),
        (table("0,0,0,0,0,1"), "it makes empty space"),
        (
            VON_NEUMANN.replace(":4", ":257"),
            "line 3: n_states can't be",
        ),
        (
            VON_NEUMANN.replace("Test", "../Test"),
            "line 1: \"../Test\" can't be",
        ),
        (
            "@RULE Test\n@TABLE\n010001".to_owned(),
            "line 3: n_states must be given",
        ),
        ("@RULE Test\n@COLORS\n".to_owned(), "it has no @TABLE"),
        ("x = 1, y = 1".to_owned(), "it must start with @RULE"),
        (
            FALLING_TREE.replace("5 6 7", "5 6 5"),
            "line 14: node 5 is not",
        ),
        (
            FALLING_TREE.replace("5 6 7", "4 4 5"),
            "line 14: the last node",
        ),
        (FALLING_TREE.replace("5 6 7", ""), "line 13: num_nodes is 9"),
        (
            FALLING_TREE.replace("1 1 1", "1 1 2"),
            "line 7: there is no state 2",
        ),
    ];
    for (text, start) in cases {
        let message = refusal(&text);
        assert!(message.starts_with(start), "{message}");
    }
}

/// The start of a table of 256 states, with variables `a` to `i` that hold them all.
fn wide_table(symmetry: &str) -> String {
    let mut text =
        format!("@RULE Wide\n@TABLE\nn_states:256\nneighborhood:Moore\nsymmetries:{symmetry}\n");
    let states: Vec<String> = (0..256).map(|state| state.to_string()).collect();
    for name in 'a'..='i' {
        text += &format!("var {name}={{{}}}\n", states.join(","));
    }
    text
}

#[test]
fn a_table_that_would_explode_is_refused() {
    let bound = wide_table("none") + "1,a,a,b,b,c,c,d,d,2\n";
    assert!(refusal(&bound).starts_with("line 15: the table is too large"));
    let permuted = wide_table("permute") + "1,a,a,b,b,c,d,e,f,a\n";
    assert!(refusal(&permuted).starts_with("the table is too large"));
}

#[test]
fn a_short_table_with_a_huge_diagram_still_runs() {
    let lines = "1,a,b,c,d,a,f,g,h,2\n1,a,b,c,d,e,b,g,h,3\n1,a,b,c,d,e,f,c,h,255\n";
    let rule = parse(&(wide_table("none") + lines));
    assert_eq!(
        rule.tree().next_state(&[9, 8, 7, 200, 1, 200, 6, 5, 4]),
        255
    );
    assert_eq!(rule.tree().next_state(&[9, 8, 7, 200, 1, 201, 6, 5, 4]), 1);
}

#[test]
fn reading_can_be_cancelled() {
    let control = JobControl::default();
    control.cancel();
    assert_eq!(
        TableRule::parse(VON_NEUMANN, &control),
        Err(msg!("cancelled"))
    );
}

#[test]
fn colours_and_names_are_read() {
    let looks = "@COLORS\n0 0 255 255 0 0 blue to red\n3 1 2 3 (odd)\n9 1 1 1\n@NAMES\n2 live wire\n7 none\n";
    let rule = parse(&format!("{VON_NEUMANN}{looks}"));
    let colours = [0, 1, 2, 3, 9].map(|state| rule.colour(state));
    assert_eq!(
        colours,
        [
            None,
            Some([0, 0, 255]),
            Some([128, 0, 128]),
            Some([1, 2, 3]),
            None
        ]
    );
    assert_eq!(rule.state_message(2).unwrap().to_string(), "live wire");
    assert_eq!([rule.state_name(1), rule.state_name(7)], [None, None]);
}

#[test]
fn a_row_steps_as_its_cells_do() {
    let mut random = Xoshiro256PlusPlus::seed_from_u64(1);
    for name in ["WireWorld", "Langtons-Ant", "Immigration"] {
        let rule = built_in_table(name).unwrap();
        let state_count = usize::from(rule.state_count());
        for tree in [rule.tree().clone(), searched(rule.source())] {
            for case in 0..400 {
                let width = case % 40;
                let rarity = 1 + case / 40 * 3;
                let mut rows = [(); 3].map(|()| vec![0; width + 2]);
                for cell in rows.iter_mut().flatten() {
                    if below(&mut random, rarity) == 0 {
                        *cell = below(&mut random, state_count) as u8;
                    }
                }
                let mut out = vec![99; width];
                tree.step_row(&rows[0], &rows[1], &rows[2], &mut out);
                for (x, &state) in out.iter().enumerate() {
                    let cells = std::array::from_fn(|cell| rows[cell / 3][x + cell % 3]);
                    assert_eq!(state, rule.tree().next_state(&cells), "{name} {cells:?}");
                }
            }
        }
    }
}

fn neighbours_in(cells: &[u8; 9], state: u8) -> usize {
    (0..9)
        .filter(|&cell| cell != 4 && cells[cell] == state)
        .count()
}

fn wireworld(cells: &[u8; 9]) -> u8 {
    match (cells[4], neighbours_in(cells, 1)) {
        (0, _) => 0,
        (1, _) => 2,
        (3, 1 | 2) => 1,
        _ => 3,
    }
}

fn immigration(cells: &[u8; 9]) -> u8 {
    let red = neighbours_in(cells, 1);
    match (cells[4], red + neighbours_in(cells, 2)) {
        (0, 3) if red >= 2 => 1,
        (0, 3) => 2,
        (state, 2 | 3) => state,
        _ => 0,
    }
}

fn langtons_ant(cells: &[u8; 9]) -> u8 {
    let heading_after_turn = |state: u8| match state {
        2..=5 => Some((state - 2 + 1) % 4),
        6..=9 => Some((state - 6 + 3) % 4),
        _ => None,
    };
    // An ant that heads north comes from the south, and so on clockwise.
    let arriving: Vec<u8> = (0..4)
        .filter(|&heading: &u8| {
            heading_after_turn(cells[[7, 3, 1, 5][usize::from(heading)]]) == Some(heading)
        })
        .collect();
    let paint = u8::from((1..=5).contains(&cells[4]));
    match arriving[..] {
        [heading] => 2 + 4 * paint + heading,
        _ => paint,
    }
}

fn check_built_in(name: &str, definition: fn(&[u8; 9]) -> u8) {
    let rule = built_in_table(name).unwrap();
    assert!(rule.is_built_in());
    let mut random = Xoshiro256PlusPlus::seed_from_u64(2);
    for _ in 0..50_000 {
        let cells = random_square(&mut random, usize::from(rule.state_count()));
        assert_eq!(
            rule.tree().next_state(&cells),
            definition(&cells),
            "{name} {cells:?}"
        );
    }
    for state in 0..rule.state_count() as u8 {
        let translated = rule.state_message(state).unwrap().to_string();
        assert_eq!(rule.state_name(state), Some(translated.as_str()));
        assert!(rule.colour(state).is_some());
    }
}

#[test]
fn the_built_in_tables_follow_their_definitions() {
    check_built_in("wire world", wireworld);
    check_built_in("IMMIGRATION", immigration);
    check_built_in("Langton's Ant", langtons_ant);
}

#[test]
fn a_name_is_never_a_path() {
    for name in [
        "", ".", "..", "../a", "a/b", "a\\b", "C:a", "a\0", "a\nb", "a b",
    ] {
        assert!(!TableRule::is_valid_name(name), "{name:?}");
    }
    assert!(TableRule::is_valid_name("Worm-1042015_v1.2"));
    assert!(is_device_name("com1.x") && !is_device_name("Comet"));
}
