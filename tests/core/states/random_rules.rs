//! Random rules of each family, on random boards, and soups for them.

use std::sync::Arc;

use glidery::internals::*;
use rand::RngExt as _;
use rand::seq::IndexedRandom as _;

use super::naive::{Counting, Definition};
use crate::support::*;

/// Every neighbourhood of Larger than Life. The last two are followed by digits.
pub const NEIGHBOURHOODS: [char; 13] = [
    'M', 'N', 'C', '2', 'B', 'D', '+', 'X', '*', '#', 'H', '@', 'W',
];

/// A rule, and the definition that its engines must agree with.
pub struct Case {
    pub rule: Rule,
    pub definition: Definition,
}

impl Case {
    pub fn of_rule(rule: Rule) -> Self {
        Self {
            rule,
            definition: Definition::OfRule,
        }
    }
}

/// A soup in which half of the occupied cells are in state 1, and the rest in any.
pub fn soup_of_states(random: &mut Random, area: Rect, rule: &Rule) -> Cells {
    let last_state = (rule.state_count() - 1) as u8;
    let density: f64 = random.random_range(0.2..0.7);
    let mut occupied = Vec::new();
    for cell in area.cells() {
        if !random.random_bool(density) {
            continue;
        }
        let any_state = random.random_range(1..=last_state);
        let state = if random.random_bool(0.5) {
            1
        } else {
            any_state
        };
        occupied.push((cell, state));
    }
    Cells::from_states(occupied).clipped(rule.topology.area())
}

/// A rule that counts neighbours, in the parts that it is spelled with.
struct Base {
    birth: String,
    survival: String,
    letter: &'static str,
}

impl Base {
    fn random(random: &mut Random) -> Self {
        let choices = [("", 8), ("", 8), ("H", 6), ("V", 4)];
        let (letter, max_count) = *choices.choose(random).unwrap();
        Self {
            birth: random_digits(random, max_count, 0.35).replace('0', ""),
            survival: random_digits(random, max_count, 0.4),
            letter,
        }
    }

    fn counting(&self) -> Counting {
        let is_neighbour = |&(x, y): &Cell| match self.letter {
            "H" => x + y != 0,
            "V" => x.abs() + y.abs() == 1,
            _ => (x, y) != (0, 0),
        };
        let counts = |digits: &str| -> Vec<usize> {
            let bytes = digits.bytes();
            bytes.map(|digit| usize::from(digit - b'0')).collect()
        };
        let square = Rect::sized((-1, -1), 3, 3);
        Counting {
            neighbours: square.cells().filter(is_neighbour).collect(),
            birth: counts(&self.birth),
            survival: counts(&self.survival),
        }
    }
}

pub fn generations(random: &mut Random) -> Case {
    // These lie on either side of each change in the number of planes.
    let choices = [3, 3, 4, 5, 6, 9, 10, 17, 18, 33, 34, 65, 66, 129, 130, 256];
    let states: u16 = *choices.choose(random).unwrap();
    let base = Base::random(random);
    let edges = random_edges(random);
    let spelling = format!(
        "{}/{}/{states}{}{edges}",
        base.survival, base.birth, base.letter
    );
    Case {
        rule: spelling.parse().unwrap(),
        definition: Definition::Generations {
            base: base.counting(),
            states,
        },
    }
}

pub fn history(random: &mut Random) -> Case {
    let base = Base::random(random);
    let edges = random_edges(random);
    let spelling = format!(
        "B{}/S{}{}History{edges}",
        base.birth, base.survival, base.letter
    );
    Case {
        rule: spelling.parse().unwrap(),
        definition: Definition::History(base.counting()),
    }
}

/// Generations or History on a base that cares where the neighbours are.
pub fn with_letters(random: &mut Random) -> Case {
    let birth = format!("2-a3ijn{}", ["", "4e", "58"].choose(random).unwrap());
    let survival = format!("{}2-i34qwz5e", ["", "0", "1c"].choose(random).unwrap());
    let edges = random_edges(random);
    let spelling = if random.random_bool(0.5) {
        format!("{survival}/{birth}/{}{edges}", random.random_range(3..9))
    } else {
        format!("B{birth}/S{survival}History{edges}")
    };
    Case::of_rule(spelling.parse().unwrap())
}

/// Larger than Life with this `range`, and one of the [`NEIGHBOURHOODS`].
pub fn larger(random: &mut Random, range: u32, letter: char) -> Case {
    let neighbourhood = neighbourhood(random, range, letter);
    let probe: Rule = format!("R{range},C2,S1,B1,N{neighbourhood}")
        .parse()
        .unwrap();
    let RuleKind::Larger(shape) = &probe.kind else {
        panic!("{probe} should be Larger than Life");
    };
    // A soup of a few hundred cells has no higher sums, however large the range.
    let max_sum = (*shape.sum_range().end()).min(300);

    let states = *[2, 2, 2, 3, 5, 256].choose(random).unwrap();
    let has_b0 = states == 2 && random.random_bool(0.3);
    let survival = random_sums(random, 0, max_sum);
    let birth = random_sums(random, 1, max_sum);
    let zero = if has_b0 { "0," } else { "" };
    let spelling = format!("R{range},C{states},S{survival},B{zero}{birth},N{neighbourhood}");
    let rule: Rule = spelling.parse().unwrap();
    Case::of_rule(rule.on(board_for_range(random, i64::from(range))))
}

/// What follows the `N` of a rule.
fn neighbourhood(random: &mut Random, range: u32, letter: char) -> String {
    let cell_count = (2 * range + 1).pow(2);
    let digit_count = match letter {
        '@' => (cell_count - 1) / 4,
        'W' => cell_count,
        _ => return letter.to_string(),
    };
    // The first digit makes sure that some sum is above zero.
    let mut text = format!("{letter}7");
    for _ in 1..digit_count {
        // As weights, the last two are negative.
        text.push(*['0', '1', '1', '2', '5', '9', 'a'].choose(random).unwrap());
    }
    text
}

/// A list such as `2-3,7-7`, with about half of the sums from `min` to `max`, and at least one.
fn random_sums(random: &mut Random, min: i32, max: i32) -> String {
    let longest = (max / 8).max(1);
    let mut intervals = Vec::new();
    let mut first = (min + random.random_range(0..=longest)).min(max);
    while first <= max {
        let last = (first + random.random_range(0..=longest)).min(max);
        intervals.push(format!("{first}-{last}"));
        first = last + 2 + random.random_range(0..=longest);
    }
    intervals.join(",")
}

fn board_for_range(random: &mut Random, range: i64) -> Topology {
    // The least side, and some round the powers of two that tiles are likely to have.
    let sides = [2 * range, 2 * range + 1, 2 * range + 9, 31, 64, 65, 97];
    let width = (*sides.choose(random).unwrap()).max(2 * range);
    let height = (*sides.choose(random).unwrap()).max(2 * range);
    let boards = [
        Topology::ENDLESS,
        Topology::walled(width, height),
        Topology::torus(width, height),
    ];
    *boards.choose(random).unwrap()
}

/// The rule of `table`, on a board with any kind of edges.
pub fn on_random_board(random: &mut Random, table: Arc<TableRule>) -> Case {
    let edges = random_edges(random);
    Case::of_rule(Rule {
        kind: RuleKind::Table(table),
        topology: Topology::parse(edges.trim_start_matches(':')).unwrap(),
    })
}

pub fn table(random: &mut Random) -> Case {
    let text = table_text(random);
    match TableRule::parse(&text, &JobControl::default()) {
        Ok(table) => on_random_board(random, Arc::new(table)),
        Err(error) => panic!("{text}: {error}"),
    }
}

fn table_text(random: &mut Random) -> String {
    let shapes: [(&str, usize, &[&str]); 4] = [
        (
            "Moore",
            9,
            &["none", "rotate4", "rotate8reflect", "permute"],
        ),
        ("vonNeumann", 5, &["none", "rotate4reflect", "permute"]),
        ("hexagonal", 7, &["none", "rotate3", "rotate6reflect"]),
        ("oneDimensional", 3, &["none", "reflect"]),
    ];
    let (neighbourhood, input_count, symmetries) = *shapes.choose(random).unwrap();
    let symmetry = symmetries.choose(random).unwrap();
    let states: u8 = random.random_range(2..=4);
    let mut text = format!("@RULE Random\n@TABLE\nn_states:{states}\n");
    text.push_str(&format!("neighborhood:{neighbourhood}\n"));
    text.push_str(&format!("symmetries:{symmetry}\n"));

    // Each input has a variable of its own, which stands for any state.
    let all_states: Vec<String> = (0..states).map(|state| state.to_string()).collect();
    for input in 0..input_count {
        text.push_str(&format!("var any{input}={{{}}}\n", all_states.join(",")));
    }
    for _ in 0..12 {
        // One input is never empty, so that nothing is born in empty space.
        let occupied_input = random.random_range(0..input_count);
        for input in 0..input_count {
            let field = if input == occupied_input {
                random.random_range(1..states).to_string()
            } else if random.random_bool(0.3) {
                random.random_range(0..states).to_string()
            } else {
                format!("any{input}")
            };
            text.push_str(&field);
            text.push(',');
        }
        text.push_str(&format!("{}\n", random.random_range(0..states)));
    }
    text
}
