//! The collection: finding, keeping, and the page.

use std::fs;
use std::time::Duration;

use egui_phosphor::regular::SPARKLE;
use glidery::internals::*;

use crate::harness::{Game, empty_folders};

const BEEHIVE: &str = "xs6_696";
const BLOCK: &str = "xs4_33";
const LOAF: &str = "xs7_2596";
/// It becomes a beehive in two generations.
const ROW_OF_FOUR: &str = "4o!";
/// It becomes a block in one.
const CORNER: &str = "2o$o!";

fn open(game: &mut Game, rule: &str, body: &str) {
    let pattern = Pattern {
        rule: rule.parse().expect("the test's rule is valid"),
        ..Pattern::of(cells_of(body).expect("the test's cells are valid"))
    };
    game.act(TabAction::Open(Box::new(Board::of(pattern))));
}

/// A look waits for game time to pass, and then for its job.
fn await_finds(game: &mut Game) {
    for _ in 0..100_000 {
        game.wait(0.1, 20);
        if !game.get::<Collection>().is_busy() {
            return;
        }
        std::thread::sleep(Duration::from_millis(1));
    }
    panic!("the collection never came to rest");
}

fn run_to(game: &mut Game, generation: u32) {
    game.act(TimeAction::GoTo(generation.into()));
    game.settle();
    await_finds(game);
}

fn found(game: &Game) -> Vec<&str> {
    let finds = game.get::<Collection>().finds().iter();
    finds.map(|(key, _)| key.apgcode.as_str()).collect()
}

fn standing(game: &Game, code: &str) -> Standing {
    let finds = game.get::<Collection>().finds();
    finds.standing(&FindKey::in_life(code))
}

/// A hunt with a known seed, paused after a hundred soups or more.
fn hunt_briefly(game: &mut Game) -> SoupSource {
    let source =
        SoupSource::new(&Rule::default(), SoupSymmetry::default(), 1).expect("the hunt can start");
    game.change(|hunt: &mut Hunt| hunt.start(source.clone()));
    game.until(|game| game.get::<Hunt>().report().tally.soups >= 100);
    game.change(Hunt::pause);
    game.until(|game| !game.get::<Hunt>().is_busy());
    game.frame(Duration::ZERO);
    source
}

fn ask(game: &mut Game, action: CollectionAction) {
    game.act(Action::Collection(action));
}

/// Watches a find appear, and checks that the board stops with it in view and in its outline.
fn assert_can_be_watched(game: &mut Game, key: &FindKey) {
    let record = game.get::<Collection>().finds().get(key).cloned();
    let appearance = record.and_then(|record| record.appearance);
    let appearance = appearance.expect("the find has a place");
    ask(game, CollectionAction::Watch(key.clone()));
    for _ in 0..7 {
        game.settle();
        game.wait(1.0, 30);
    }
    game.settle();
    assert!(!game.grid().simulation().is_running());
    assert_eq!(game.generation(), appearance.generations);
    assert!(game.grid().view.visible().encloses(appearance.place));
    let cells = game.grid().cells().clipped(appearance.place);
    let orbit = Orbit::of_small(&cells, game.grid().pattern()).expect("it repeats");
    assert_eq!(orbit.apgcode(&LifeRule::default()), key.apgcode);
}

#[test]
fn only_what_the_player_has_run_to_and_did_not_place_is_found() {
    let mut game = Game::new("finds-run");
    open(&mut game, "B3/S23", "4o8b2o$12b2o!");
    game.await_analysis();
    await_finds(&mut game);
    assert!(found(&game).is_empty());

    run_to(&mut game, 10);
    assert_eq!(found(&game), [BEEHIVE]);
    assert_eq!(game.get::<Collection>().unseen(), 1);
    game.wait(8.0, 20);
    assert!(game.get::<Collection>().news().is_none());
}

#[test]
fn a_run_that_is_cleared_at_once_still_has_its_look() {
    let mut game = Game::new("finds-cleared");
    open(&mut game, "B3/S23", CORNER);
    game.act(TimeAction::Step);
    game.settle();
    game.act(Edit::Clear);
    await_finds(&mut game);
    assert_eq!(found(&game), [BLOCK]);
}

#[test]
fn each_rule_has_its_own_finds_and_history_counts_as_its_base() {
    let mut game = Game::new("finds-rules");
    for rule in ["B36/S23", "LifeHistory", "B3/S23:T20,20", "B3/S23/C3"] {
        open(&mut game, rule, CORNER);
        run_to(&mut game, 3);
    }
    let finds = game.get::<Collection>().finds().iter();
    let rules: Vec<&str> = finds.map(|(key, _)| key.rule.as_str()).collect();
    assert_eq!(rules, ["B3/S23", "B36/S23"]);
}

#[test]
fn a_find_can_be_watched_after_a_restart_and_replays_share_a_tab() {
    let folders = empty_folders("finds-watch");
    let mut game = Game::resume(&folders);
    open(&mut game, "B3/S23", "b2o$2o$bo!");
    run_to(&mut game, 1200);
    game.kill();

    let mut game = Game::resume(&folders);
    assert_eq!(found(&game).len(), 7);
    let tabs = game.documents().len();
    for code in ["xs6_356", "xq4_153"] {
        assert_can_be_watched(&mut game, &FindKey::in_life(code));
        assert_eq!(game.documents().len(), tabs + 1);
    }
}

#[test]
fn a_hunt_sights_all_that_it_finds_even_if_it_is_then_discarded() {
    let mut game = Game::new("finds-hunt");
    hunt_briefly(&mut game);
    let kinds = game.get::<Hunt>().report().rarest_first.len();
    game.change(Hunt::discard);
    await_finds(&mut game);
    assert_eq!(found(&game).len(), kinds);
    for code in found(&game) {
        assert_eq!(standing(&game, code), Standing::Sighted, "{code}");
    }
    assert!(!game.get::<Collection>().news().unwrap().is_complete);

    assert_can_be_watched(&mut game, &FindKey::in_life(LOAF));
    assert_eq!(standing(&game, LOAF), Standing::Complete);
    assert!(game.get::<Collection>().news().unwrap().is_complete);
}

#[test]
fn running_a_soup_of_the_hunt_completes_what_it_leaves_for_good() {
    let folders = empty_folders("finds-hunted-soup");
    let mut game = Game::resume(&folders);
    let source = hunt_briefly(&mut game);
    let tally = &game.get::<Hunt>().report().tally;
    let soup = source.pattern(tally.find(LOAF).unwrap().first_soup);
    game.act(TabAction::Open(Box::new(Board::of(soup))));
    await_finds(&mut game);
    assert_eq!(standing(&game, LOAF), Standing::Sighted);

    run_to(&mut game, 5000);
    assert_eq!(standing(&game, LOAF), Standing::Complete);
    drop(game);
    assert_eq!(standing(&Game::resume(&folders), LOAF), Standing::Complete);
}

#[test]
fn the_page_counts_a_sighting_only_once_it_has_been_seen_to_arise() {
    let mut game = Game::with_panels("finds-sighted", 1280, 800);
    hunt_briefly(&mut game);
    await_finds(&mut game);
    game.click_on("Collection");
    assert!(game.shows("0 of 100 found"));
    assert!(game.shows("Go and watch it"));
    assert!(!game.shows(SPARKLE));

    open(&mut game, "B3/S23", CORNER);
    run_to(&mut game, 3);
    game.redraw();
    game.click_on("Collection");
    assert!(game.shows("1 of 100 found"));
}

#[test]
fn two_windows_keep_each_others_finds() {
    let folders = empty_folders("finds-windows");
    let windows = [Game::resume(&folders), Game::resume(&folders)];
    for (mut game, body) in windows.into_iter().zip([CORNER, ROW_OF_FOUR]) {
        open(&mut game, "B3/S23", body);
        run_to(&mut game, 5);
        assert_eq!(found(&game).len(), 1);
    }
    assert_eq!(found(&Game::resume(&folders)), [BLOCK, BEEHIVE]);
}

#[test]
fn version_1_opens_whole_and_a_damaged_file_is_set_aside() {
    let sample = include_str!("samples/collection-1.json");
    let folders = empty_folders("finds-sample");
    let path = folders.data.join("collection.json");
    fs::write(&path, sample).unwrap();
    let mut game = Game::resume(&folders);
    assert_eq!(found(&game), [BEEHIVE, "xq4_153"]);
    assert_eq!(standing(&game, BEEHIVE), Standing::Complete);
    assert_eq!(game.get::<Collection>().unseen(), 1);
    assert_can_be_watched(&mut game, &FindKey::in_life(BEEHIVE));

    let glider = FindKey::new("B36/S23".parse().unwrap(), "xq4_153");
    let finds = game.get::<Collection>().finds();
    assert_eq!(finds.standing(&glider), Standing::Sighted);
    ask(&mut game, CollectionAction::Place(glider));
    assert_eq!(game.grid().pattern().rule.to_string(), "B36/S23");
    game.act(Edit::Stamp((0, 0)));
    assert_eq!(game.cells().len(), 5);
    drop(game);

    fs::write(&path, &sample[..100]).unwrap();
    let game = Game::resume(&folders);
    assert_eq!(game.notices(), ["set-aside-damaged"]);
    assert!(folders.data.join("collection.set-aside-1").exists());
}

#[test]
fn the_notice_leads_to_the_page_and_the_page_back_to_the_board() {
    let mut game = Game::with_panels("finds-page", 800, 600);
    open(&mut game, "B3/S23", ROW_OF_FOUR);
    run_to(&mut game, 5);
    game.redraw();
    game.click_on("Beehive");
    assert!(game.shows("1 of 100 found"));
    assert_eq!(game.get::<Collection>().unseen(), 0);

    game.click_on(SPARKLE);
    assert!(game.shows("A still life of 6 cells: it never changes."));
    game.click_on("Place it");
    assert!(game.shows("Search patterns"));
    let held = game.grid().tools.held.as_ref().unwrap();
    assert_eq!(held.cells.population(), 6);

    game.click_on("Collection");
    assert!(game.shows("Beehive"));
    assert!(!game.shows(SPARKLE));
}

#[test]
fn the_notice_waits_until_a_lesson_is_left() {
    let mut game = Game::new("finds-lesson");
    open(&mut game, "B3/S23", CORNER);
    game.act(TimeAction::Step);
    game.settle();
    game.act(LearnAction::Lesson(0));
    await_finds(&mut game);
    game.wait(10.0, 20);
    assert!(game.get::<Collection>().news().is_none());
    game.act(LearnAction::Leave);
    assert_eq!(game.get::<Collection>().news().unwrap().count, 1);
}

#[test]
fn an_empty_page_starts_a_soup_that_fills_it() {
    let mut game = Game::with_panels("finds-first", 800, 600);
    game.click_on("Collection");
    game.click_on("Run a random soup");
    assert!(game.grid().simulation().is_running());

    ask(&mut game, CollectionAction::RunSoup(1));
    assert_eq!(game.documents().len(), 1);
    run_to(&mut game, 2000);
    assert!(found(&game).contains(&BLOCK));
    assert_can_be_watched(&mut game, &FindKey::in_life(BLOCK));
}

#[test]
fn find_me_a_new_one_adds_only_the_commonest_missing_object_and_plays_it() {
    let mut game = Game::with_panels("finds-one", 800, 600);
    game.click_on("Collection");
    game.click_on("Find me a new one");
    for _ in 0..10_000 {
        if game.get::<Collection>().replay().is_some() {
            break;
        }
        game.redraw();
        std::thread::sleep(Duration::from_millis(1));
    }
    let collection = game.get::<Collection>();
    assert_eq!(collection.replay().unwrap().key.apgcode, BLOCK);
    let finds = collection.finds().iter();
    assert_eq!(finds.filter(|(_, record)| record.is_from_hunt).count(), 1);
    assert!(game.get::<Hunt>().results().is_none());
}

#[test]
fn find_me_a_new_one_takes_a_waiting_sighting_before_it_searches() {
    let mut game = Game::new("finds-waiting");
    hunt_briefly(&mut game);
    await_finds(&mut game);
    game.change(|collection: &mut Collection| {
        assert_eq!(collection.find_new(1), Some(FindKey::in_life(BLOCK)));
        assert_eq!(collection.soups_tried(), None);
    });
}

#[test]
fn a_search_keeps_the_game_awake_and_ends_away_from_the_page() {
    let mut game = Game::with_panels("finds-left", 800, 600);
    game.change(|collection: &mut Collection| {
        collection.find_new(1);
        assert!(collection.is_busy());
    });
    game.redraw();
    assert_eq!(game.get::<Collection>().soups_tried(), None);
    assert!(found(&game).is_empty());
}
