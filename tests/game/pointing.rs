//! Picking out the parts of a machine.

use glidery::internals::*;

use crate::harness::Game;

/// Puts the palette's pattern `id` on the board, with the corner of its box at `corner`.
fn place(game: &mut Game, id: &str, corner: Cell) -> Cells {
    let entry = by_id(id).expect("a palette id");
    let cells = entry.pattern().cells.placed_at(corner).expect("it fits");
    for cell in cells.to_vec() {
        game.click(cell);
    }
    cells
}

#[test]
fn an_eater_is_selected_all_through_its_meal() {
    let mut game = Game::new("pointing-eater");
    place(&mut game, "glider", (-6, -6));
    let eater = place(&mut game, "eater-1", (0, 0));
    for generation in 0..16u32 {
        game.act(TimeAction::GoTo(generation.into()));
        game.settle();
        game.act(ToolAction::SelectObject((2, 2)));
        let gone = eater.without(&game.grid().pattern().cells);
        let expected = eater.without(&gone).to_vec();
        let selected = game.grid().selected_cells().map(|cells| cells.to_vec());
        assert_eq!(selected, Some(expected), "at generation {generation}");
    }
}
