//! The campaign's files, the judge and the generator.

use std::collections::BTreeSet;

use glidery::internals::*;
use rayon::prelude::*;

use crate::support::*;

/// A survey follows each placement for this many generations more than twice par.
const SURVEY_MARGIN: u64 = 400;
/// Enough for each template of a level to come round several times.
const SEEDS_PER_LEVEL: u32 = 24;

fn puzzle(id: &str) -> &'static Puzzle {
    puzzles().iter().find(|puzzle| puzzle.id == id).unwrap()
}

fn judged(puzzle: &Puzzle, pieces: &[Piece]) -> Judgement {
    puzzle.judge(pieces, &JobControl::default())
}

/// The first case that `pieces` get wrong: the generation where that shows, and the miss.
fn first_miss(puzzle: &Puzzle, pieces: &[Piece]) -> (u64, Miss) {
    let mut cases = judged(puzzle, pieces).cases.into_iter();
    let miss = cases.find_map(|case| Some((case.shown_at, case.miss?)));
    miss.unwrap_or_else(|| panic!("{} was won", puzzle.id))
}

fn single_cells(cells: &[Cell]) -> Vec<Piece> {
    let piece = |&cell: &Cell| Piece {
        kind: 0,
        cells: Cells::from_iter([cell]),
    };
    cells.iter().map(piece).collect()
}

fn all_placements(puzzle: &Puzzle) -> Vec<Piece> {
    let areas = puzzle.areas.iter();
    areas
        .flat_map(|&area| puzzle.placements(0, area, &[]))
        .collect()
}

fn assert_legal(puzzle: &Puzzle, pieces: &[Piece]) {
    let id = &puzzle.id;
    for (index, piece) in pieces.iter().enumerate() {
        let earlier = &pieces[..index];
        assert!(puzzle.pieces_left(earlier, piece.kind) > 0, "{id}");
        let area = puzzle.area_of(&piece.cells).expect(id);
        let placements = puzzle.placements(piece.kind, area, earlier);
        assert!(placements.contains(piece), "{id}: {piece:?}");
    }
    let read_back = puzzle.pieces_in(&Piece::cells_of(pieces), &[]).expect(id);
    assert_eq!(read_back.len(), pieces.len(), "{id}");
}

fn assert_worded(message: &UserMessage) {
    for language in Language::ALL {
        let text = language.lookup(message).expect(&message.id);
        // Fluent writes a variable that it wasn't given in braces. The panels give those of keys.
        assert!(!text.replace("{$key", "").contains('{'), "{text}");
    }
}

/// What must hold of every puzzle, whether written or generated.
fn assert_sound(puzzle: &Puzzle) {
    let id = &puzzle.id;
    assert_legal(puzzle, &puzzle.solution);
    let score = judged(puzzle, &puzzle.solution).score;
    assert_eq!(score, Some(puzzle.par), "{id}");
    assert_eq!(puzzle.stars(puzzle.par), 3, "{id}");
    assert_eq!(first_miss(puzzle, &[]).1.message.id, "judge-nothing-placed");

    for (index, piece) in puzzle.solution.iter().enumerate() {
        let clue = puzzle.clue(&puzzle.solution[..index]).expect(id);
        assert!(
            puzzle.solution.iter().any(|right| clue.allows(right)),
            "{id}"
        );
        assert!(index > 0 || clue.allows(piece), "{id}");
    }

    let is_blank = puzzle.goal_picture().is_empty();
    if puzzle.goal.fate == ["extinct"] {
        assert!(is_blank, "{id}");
    } else if !puzzle.goal.fate.iter().any(|kind| kind == "extinct") {
        assert!(!is_blank, "{id}");
    }

    let texts = [puzzle.title(), puzzle.task(), puzzle.moral()];
    texts.iter().chain(&puzzle.hints()).for_each(assert_worded);
}

/// Tries a puzzle's only piece everywhere.
fn assert_fair(puzzle: &Puzzle) {
    let stock: usize = puzzle.kinds.iter().map(|kind| kind.count).sum();
    if stock > 1 {
        return;
    }
    let placements = all_placements(puzzle);
    let is_win = |piece: &&Piece| {
        let control = JobControl::default();
        let budget = Budget::new(2 * puzzle.par.generations + SURVEY_MARGIN, &control);
        let answer = std::slice::from_ref(*piece);
        puzzle.score_within(answer, &budget).is_some()
    };
    let wins = placements.par_iter().filter(is_win).count();
    let count = placements.len();
    let id = &puzzle.id;
    assert!(wins > 0 && wins * 3 <= count, "{id}: {wins} of {count}");
}

/// A shape that must be right as drawn can't just be copied from the goal's picture.
fn assert_answer_is_not_pictured(puzzle: &Puzzle) {
    if puzzle.goal.by == Some(0) {
        let answer = puzzle.start(&puzzle.solution, 0).cells.placed_at((0, 0));
        let picture = puzzle.goal_picture().placed_at((0, 0));
        assert_ne!(picture, answer, "{}", puzzle.id);
    }
}

#[test]
fn only_the_first_two_puzzles_picture_their_answers() {
    for puzzle in &puzzles()[2..] {
        assert_answer_is_not_pictured(puzzle);
    }
}

#[test]
fn the_campaign_goes_through_its_chapters_in_order() {
    assert!(puzzles().len() >= 48);
    assert!(puzzles().is_sorted_by_key(|puzzle| puzzle.chapter));
    let ids: BTreeSet<&String> = puzzles().iter().map(|puzzle| &puzzle.id).collect();
    assert_eq!(ids.len(), puzzles().len());
    for chapter in Chapter::ALL {
        assert!(chapter.puzzles().count() >= 5, "{chapter:?}");
        assert_worded(&chapter.title());
        assert_worded(&chapter.about());
    }
}

#[test]
fn each_puzzle_is_won_at_par_by_its_solution_and_lost_by_placing_nothing() {
    puzzles().par_iter().for_each(|puzzle| assert_sound(puzzle));
}

#[test]
fn each_near_miss_is_legal_and_is_told_what_went_wrong() {
    puzzles().par_iter().for_each(|puzzle| {
        assert_legal(puzzle, &puzzle.near_miss);
        let (_, miss) = first_miss(puzzle, &puzzle.near_miss);
        assert_worded(&miss.message);
    });
}

#[test]
fn a_single_piece_wins_in_at_most_a_third_of_its_places() {
    puzzles().par_iter().for_each(|puzzle| assert_fair(puzzle));
}

#[test]
fn the_middle_of_copycats_area_wins_no_way_round() {
    let puzzle = puzzle("copycat");
    let middle = Rect::of_cell(puzzle.areas[0].centre()).grown(3);
    for piece in puzzle.placements(0, middle, &[]) {
        assert_eq!(judged(puzzle, &[piece]).score, None);
    }
}

#[test]
fn either_mirror_image_earns_the_doughnuts_third_star() {
    let puzzle = puzzle("doughnut");
    let corner = Rect::sized(puzzle.areas[0].corner(), 3, 3);
    let placements = puzzle.placements(0, corner, &[]).into_iter();
    let scores = placements.filter_map(|piece| judged(puzzle, &[piece]).score);
    let stars: Vec<u8> = scores.map(|score| puzzle.stars(score)).collect();
    assert_eq!(stars, [3, 3]);
}

#[test]
fn a_miss_names_what_is_left_and_points_at_it() {
    // Four cells in a row become a beehive, and a T becomes four blinkers.
    let puzzle = puzzle("vanishing-act");
    for (cell, words, count) in [
        ((3, 0), "A beehive was left.", 1),
        ((1, 1), "4 blinkers were left.", 4),
    ] {
        let pieces = single_cells(&[cell]);
        let (shown_at, miss) = first_miss(puzzle, &pieces);
        assert_eq!(miss.message.to_string(), words);
        assert_eq!(miss.places.len(), count);
        let mut left = after(&puzzle.start(&pieces, 0), shown_at).cells;
        for place in miss.places {
            left = left.without(&Cells::filled(place));
        }
        assert!(left.is_empty());
    }
}

#[test]
fn an_escape_is_shown_once_the_glider_has_flown_past() {
    let puzzle = puzzle("stop-glider");
    let pieces = single_cells(&[puzzle.areas[0].corner()]);
    let (shown_at, miss) = first_miss(puzzle, &pieces);
    assert_eq!(miss.message.to_string(), "A glider escaped.");
    let glider = after(&puzzle.start(&[], 0), shown_at).cells;
    assert_eq!(miss.places, [glider.bounds().unwrap()]);
    assert!(!puzzle.frame().encloses(miss.places[0]));
}

#[test]
fn a_shape_that_must_stay_is_shown_where_it_changes() {
    let puzzle = puzzle("finish-block");
    // The lonely cell dies, and the missing corner is born.
    let (shown_at, miss) = first_miss(puzzle, &single_cells(&[(3, 3)]));
    assert_eq!(shown_at, 1);
    assert_eq!(miss.places, [(1, 1), (3, 3)].map(Rect::of_cell));
}

#[test]
fn a_short_life_is_told_how_long_it_had_to_last() {
    let slant = single_cells(&[(0, 0), (1, 1), (2, 2)]);
    let (shown_at, miss) = first_miss(puzzle("long-life"), &slant);
    assert_eq!(shown_at, 2);
    let words = "It died at generation 2; it must last 500.";
    assert_eq!(miss.message.to_string(), words);
}

#[test]
fn harm_and_a_missed_target_are_told_apart() {
    let mut ids = BTreeSet::new();
    for id in ["interceptor", "special-delivery"] {
        let puzzle = puzzle(id);
        for piece in all_placements(puzzle).into_iter().step_by(37) {
            let cases = judged(puzzle, &[piece]).cases;
            ids.extend(
                cases
                    .into_iter()
                    .filter_map(|case| Some(case.miss?.message.id)),
            );
        }
    }
    assert!(ids.contains("judge-harmed-named"), "{ids:?}");
    assert!(ids.contains("judge-no-ship"), "{ids:?}");
}

#[test]
fn a_clue_leaves_a_few_lanes_of_one_heading() {
    let puzzle = puzzle("interceptor");
    let clue = puzzle.clue(&[]).unwrap();
    assert_eq!(clue.heading, Some((1, -1)));
    let lanes: BTreeSet<i64> = clue.band.iter().map(|(x, y)| x + y).collect();
    assert_eq!(lanes.len(), 3);
    let placements = all_placements(puzzle);
    let left = placements.iter().filter(|piece| clue.allows(piece)).count();
    assert!(left > 1 && left * 20 < placements.len(), "{left}");
}

#[test]
fn a_broken_machine_is_told_what_broke_and_no_period() {
    let puzzle = puzzle("ping-pong");
    let mut words = BTreeSet::new();
    for piece in all_placements(puzzle) {
        let cases = judged(puzzle, &[piece]).cases.into_iter();
        words.extend(cases.filter_map(|case| Some(case.miss?.message.to_string())));
    }
    assert!(
        words.contains("Your piece was wrecked. A glider was lost."),
        "{words:?}"
    );
    assert!(
        words.iter().all(|text| !text.contains("period")),
        "{words:?}"
    );
}

#[test]
fn a_piece_that_meets_nothing_is_wide() {
    let puzzle = puzzle("stop-glider");
    let lonely = single_cells(&[puzzle.areas[0].corner()]);
    assert!(first_miss(puzzle, &lonely).1.is_wide);
    let blinker = self::puzzle("vanishing-act");
    assert!(!first_miss(blinker, &single_cells(&[(3, 0)])).1.is_wide);
}

#[test]
fn a_gates_inputs_add_up_to_each_of_its_cases() {
    for puzzle in puzzles() {
        for (index, case) in puzzle.cases.iter().enumerate() {
            let mut cells = Cells::default();
            for input in puzzle.inputs(index).iter().filter(|input| input.is_on) {
                cells = cells.union(input.cells);
            }
            assert_eq!(cells, case.cells, "{}: {}", puzzle.id, case.label);
        }
    }
}

#[test]
fn a_delivery_is_shown_before_its_ship_leaves_the_view() {
    for id in ["sharp-turn", "parting-ways"] {
        let puzzle = puzzle(id);
        let result = judged(puzzle, &puzzle.solution).cases.remove(0);
        let target = puzzle.goal.deliver[0].target;
        assert_eq!(result.hits, [(target, puzzle.par.generations)]);
        let start = puzzle.start(&puzzle.solution, 0);
        let moved = after(&start, result.shown_at).cells.without(&start.cells);
        assert!(result.shown_at < puzzle.goal.until.unwrap(), "{id}");
        let in_view = moved.clipped(puzzle.frame().grown(2));
        assert!(in_view.clipped(target.grown(12)).population() >= 5, "{id}");
    }
}

#[test]
fn objects_can_be_required_or_banned_among_others() {
    let cells = named("block").cells;
    let cells = cells.union(&named("blinker").cells.translated((10, 0)).unwrap());
    let control = JobControl::default();
    let verdict = find_fate(&Pattern::of(cells), &Budget::new(100, &control));
    for (text, is_met) in [
        ("contains = { xs4_33 = 1 }", true),
        ("contains = { xs4_33 = 2 }", false),
        ("without = ['xq4_153']", true),
        ("without = ['xp2_7']", false),
        ("census = { xs4_33 = 1 }", false),
        ("census = { xs4_33 = 1, xp2_7 = 1 }", true),
    ] {
        let goal: Goal = toml::from_str(text).unwrap();
        assert_eq!(goal.is_met(&verdict, 0), is_met, "{text}");
    }
}

#[test]
fn stars_are_earned_against_par() {
    let score = |pieces: usize, generations: u64| Score {
        pieces,
        generations,
    };
    let row = puzzle("fifteen");
    let Score {
        pieces,
        generations,
    } = row.par;
    assert_eq!(row.stars(score(pieces + 1, 0)), 1);
    assert_eq!(row.stars(score(pieces, generations + 1)), 2);
    assert_eq!(row.stars(score(pieces - 1, generations)), 3);
    assert_eq!(row.next_star(row.par), None);
    // A leaner but slower answer doesn't take a star away.
    let leaner = score(pieces - 1, generations + 1);
    assert_eq!(row.better(leaner, row.par), row.par);

    // It must last 500, and par is 1,103.
    let lasting = puzzle("long-life");
    let stars = [801, 802, 1102, 1103].map(|lifespan| lasting.stars(score(5, lifespan)));
    assert_eq!(stars, [1, 2, 2, 3]);
}

fn generated(recipe: Recipe) -> Puzzle {
    recipe.generate(&JobControl::default()).unwrap()
}

#[test]
fn generated_puzzles_are_sound_fair_and_varied() {
    for level in Level::ALL {
        let seeds = (1..=SEEDS_PER_LEVEL).into_par_iter();
        let made: Vec<Puzzle> = seeds
            .map(|seed| generated(Recipe::Seeded { level, seed }))
            .collect();
        made.par_iter().for_each(|puzzle| {
            assert_sound(puzzle);
            assert_fair(puzzle);
            assert_answer_is_not_pictured(puzzle);
        });
        // A template that never worked would be replaced by the next, which would then come twice.
        for pair in made.windows(2) {
            assert_ne!(pair[0].title().id, pair[1].title().id, "{}", pair[0].id);
        }
        let describe = |puzzle: &Puzzle| format!("{:?} {:?}", puzzle.board, puzzle.areas);
        let distinct: BTreeSet<String> = made.iter().map(describe).collect();
        assert!(distinct.len() + 2 >= made.len(), "{level:?}");
        assert_worded(&level.name());
        assert_worded(&level.about());
    }
}

#[test]
fn each_date_has_its_own_puzzle_and_always_the_same() {
    let on = |day: i8| {
        let puzzle = generated(Recipe::Daily(Day {
            year: 2028,
            month: 2,
            day,
        }));
        (puzzle.board, puzzle.areas, puzzle.solution, puzzle.par)
    };
    assert_eq!(on(29), on(29));
    assert_ne!(on(28), on(29));
}

#[test]
fn a_cancelled_generator_gives_nothing() {
    let control = JobControl::default();
    control.cancel();
    let recipe = Recipe::Seeded {
        level: Level::Hard,
        seed: 1,
    };
    assert!(recipe.generate(&control).is_none());
}
