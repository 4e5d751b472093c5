//! Exporting pictures and animations from the game.

use glidery::internals::*;

use crate::harness::Game;

#[test]
fn a_failed_export_is_no_longer_complained_of_once_one_succeeds() {
    let mut game = Game::new("export-again");
    let folder = game.get::<Folders>().config.clone();
    game.act(FileAction::Chosen(
        Purpose::Png,
        folder.join("missing/gun.png"),
    ));
    game.settle();
    assert_eq!(game.notices().len(), 1);

    game.act(FileAction::Chosen(Purpose::Png, folder.join("gun.png")));
    game.settle();
    assert_eq!(game.notices(), ["saved"]);
}

#[test]
fn an_animation_has_the_length_speed_and_size_that_its_preview_gave() {
    let mut game = Game::with_panels("export-options", 1280, 800);
    game.act(ToolAction::SelectAll);
    game.click_on("File");
    game.click_on("Export an animation (GIF)…");
    game.click_on("25");
    game.click_on("Small");
    // The gun is 36 by 9 and gets 3 cells of margin, and its period is 30.
    let summary = "378 × 135 pixels, 1.2 s, loops without a jump";
    game.until(|game| game.shows(summary));

    let path = game.get::<Folders>().config.join("gun.gif");
    game.act(FileAction::Chosen(Purpose::Gif, path.clone()));
    game.settle();
    let mut gif = gif::Decoder::new(std::fs::File::open(path).unwrap()).unwrap();
    assert_eq!((gif.width(), gif.height()), (378, 135));
    let mut delays = Vec::new();
    while let Some(frame) = gif.read_next_frame().unwrap() {
        delays.push(frame.delay);
    }
    assert_eq!(delays, [4; 30]);
}

#[test]
fn an_open_preview_does_not_follow_the_player_into_a_puzzle() {
    let mut game = Game::with_panels("export-puzzle", 1280, 800);
    game.click_on("File");
    game.click_on("Export an animation (GIF)…");
    assert!(game.shows("Small"));
    game.act(LearnAction::Puzzle(0));
    game.redraw();
    assert!(!game.shows("Small"));
}
