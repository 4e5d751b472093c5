use glidery::internals::*;

use crate::support::*;

/// How far to run an answer before calling it still changing.
const PATIENCE: u64 = 40_000;

#[test]
fn every_palette_entry_is_what_it_says() {
    let index: toml::Table = include_str!("../../assets/patterns/index.toml")
        .parse()
        .unwrap();
    assert!(entries().len() >= 80);
    for (entry, facts) in entries().iter().zip(index["pattern"].as_array().unwrap()) {
        let (pattern, id) = (entry.pattern(), &entry.id);
        let number = |name: &str| {
            facts
                .get(name)
                .map(|value| value.as_integer().unwrap() as u64)
        };
        let population = |time: u64| after(pattern, time).cells.population() as u64;
        let (found, generation) = fate(pattern);
        match (entry.kind, entry.period) {
            (Kind::Methuselah, _) => {
                assert_eq!(
                    (Some(generation), Some(population(generation))),
                    (entry.lifespan, number("final_population")),
                    "{id}"
                );
                assert_ne!(found, Fate::Unknown);
            }
            (Kind::Gun | Kind::Growth, None) => assert_eq!(found.kind(), "growing", "{id}"),
            (Kind::Gun | Kind::Growth, Some(period)) => {
                assert_eq!(found, Fate::Growing { period }, "{id}");
                let from = number("gain_from").unwrap();
                assert_eq!(
                    population(from + 3 * period) - population(from),
                    3 * number("gain").unwrap(),
                    "{id}"
                );
            }
            (kind, period) => {
                let expected = cells_after_period(entry);
                let least =
                    (1..=period.unwrap()).find(|&time| after(pattern, time).cells == expected);
                assert_eq!(
                    (least, found.period(), generation),
                    (period, period, 0),
                    "{id}"
                );
                assert_eq!(kind == Kind::Spaceship, found.kind() == "spaceship", "{id}");
            }
        }
        if let Some(pair) = facts.get("population_at") {
            assert_eq!(
                population(pair[0].as_integer().unwrap() as u64) as i64,
                pair[1].as_integer().unwrap(),
                "{id}"
            );
        }
    }
}

fn cells_after_period(entry: &Entry) -> Cells {
    entry
        .pattern()
        .cells
        .translated(entry.shift().unwrap_or((0, 0)))
        .unwrap()
}

#[test]
fn the_classic_boards_give_their_known_values() {
    let torus = Preset::Torus.pattern();
    assert_eq!(
        (1..=10)
            .map(|time| after(&torus, time).cells.population())
            .collect::<Vec<_>>(),
        [9, 12, 14, 17, 18, 24, 23, 27, 19, 16]
    );
    assert_eq!(after(&torus, 977).cells.population(), 4);
    let dots = Preset::Dots.pattern();
    assert_eq!(
        (fate(&dots), after(&dots, 16).cells.population()),
        ((Fate::Still, 16), 24)
    );
    let classroom = Pattern {
        cells: named("glider").cells.translated((-5, -5)).unwrap(),
        ..Preset::Classroom.pattern()
    };
    assert_eq!(
        (fate(&classroom), after(&classroom, 31).cells.population()),
        ((Fate::Still, 31), 4)
    );
    for (id, population) in [
        ("ten-cell-growth", 1183),
        ("five-by-five-growth", 1225),
        ("one-line-growth", 2476),
    ] {
        assert_eq!(after(&named(id), 10_000).cells.population(), population);
    }
}

fn meets(goal: &Goal, cells: Cells) -> bool {
    let verdict = find_fate(
        &Pattern::of(cells),
        &Budget::new(PATIENCE, &JobControl::default()),
    );
    goal.is_met(&verdict, (&verdict.at.generation).try_into().unwrap())
}

#[test]
fn each_puzzle_has_a_solution_and_is_not_won_by_nothing_or_a_near_miss() {
    assert!(puzzles().len() >= 15);
    for puzzle in puzzles() {
        let answer = |pieces: &[Vec<i64>]| {
            let mut board = puzzle.board.clone();
            for piece in pieces {
                let mut cells = puzzle
                    .stamp()
                    .map_or([(0, 0)].into_iter().collect(), |entry| {
                        entry.pattern().cells.clone()
                    });
                let turns = piece.get(2).copied().unwrap_or(0);
                if turns >= 4 {
                    cells = cells.oriented(Orientation::MIRROR_X);
                }
                cells = (0..turns % 4)
                    .fold(cells, |cells, _| cells.oriented(Orientation::CLOCKWISE))
                    .placed_at((piece[0], piece[1]))
                    .unwrap();
                assert!(
                    puzzle.area().encloses(cells.bounds().unwrap()),
                    "{}",
                    puzzle.id
                );
                board = board.union(&cells);
            }
            assert!(
                puzzle.pieces_in(&board) == pieces.len() && pieces.len() <= puzzle.budget,
                "{}",
                puzzle.id
            );
            meets(&puzzle.goal, board)
        };
        assert_eq!(
            [
                answer(&puzzle.solution),
                answer(&[]),
                answer(&puzzle.near_miss)
            ],
            [true, false, false],
            "{}",
            puzzle.id
        );
    }
}

#[test]
fn each_lesson_goal_can_be_met() {
    assert_eq!(lessons().len(), 6);
    for step in lessons().iter().flat_map(|lesson| &lesson.steps) {
        assert!(
            step.until
                .goal
                .as_ref()
                .is_none_or(|goal| meets(goal, step.solution.clone().unwrap()))
        );
        assert!(
            step.until
                .stamped
                .as_ref()
                .is_none_or(|id| by_id(id).is_some())
        );
    }
}
