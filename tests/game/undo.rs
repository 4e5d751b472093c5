//! Undo stays on its own board, and says when it has run out.

use glidery::internals::*;

use crate::harness::{Game, empty_folders};

#[test]
fn undo_after_opening_a_file_at_launch_keeps_the_file() {
    let launch = Launch {
        source: Some("pulsar".into()),
        ..Launch::default()
    };
    let mut game = Game::launch(&launch, &empty_folders("undo-launch"));
    game.settle();
    game.act(Action::Undo);
    assert_eq!(game.cells().len(), 48);
    assert_eq!(game.notices(), ["nothing-to-undo"]);
}

#[test]
fn a_thousand_clicks_on_a_large_pattern_undo_one_by_one() {
    // Charged whole, a thousand copies of this would be three times the budget.
    let start = soup(Rect::sized((0, 0), 2048, 2048), 50, 1);
    let mut game = Game::new("undo-large");
    game.act(TabAction::Open(Box::new(Board::of(Pattern::of(start)))));
    game.change(|grid: &mut Grid| grid.view.frame(Rect::sized((0, 0), 8, 8), true));
    let mut earlier = Vec::new();
    for click in 0..1000 {
        earlier.push(game.grid().cells().clone());
        game.act(Edit::BeginStroke {
            at: (click * 2, click),
            alive: None,
        });
    }
    assert!(game.grid().history().bytes() < 4 << 20);
    while let Some(expected) = earlier.pop() {
        game.act(Action::Undo);
        assert_eq!(*game.grid().cells(), expected);
    }
}

#[test]
fn history_that_has_run_out_says_so_and_stays_where_it_is() {
    let mut document = Document::blank(None);
    for x in 0..10_005 {
        document
            .edit(Edit::BeginStroke {
                at: (x, 0),
                alive: None,
            })
            .unwrap();
    }
    for _ in 0..10_000 {
        document.retrace(Direction::Undo).unwrap();
    }
    assert_eq!(
        document.retrace(Direction::Undo),
        Err(Refusal::HistoryRanOut)
    );
    assert_eq!(document.cells().population(), 5);
}
