//! Exporting pictures and animations from the game.

use glidery::internals::*;

use crate::harness::Game;

#[test]
fn a_failed_export_is_no_longer_complained_of_once_one_succeeds() {
    let mut game = Game::new("export-again");
    let folder = game.get::<Folders>().config.clone();
    game.act(FileAction::Chosen(Purpose::Png, folder.join("gun.bmp")));
    game.settle();
    assert_eq!(game.notices().len(), 1);

    game.act(FileAction::Chosen(Purpose::Png, folder.join("gun.png")));
    game.settle();
    assert_eq!(game.notices(), ["saved"]);
}
