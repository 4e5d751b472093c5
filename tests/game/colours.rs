//! What the sprites and the texture show under rules with many states, and under hexagonal ones.

use bevy::prelude::*;
use glidery::internals::{
    Board, Cell, CellSprites, Cells, Lattice, LookAction, Pattern, Rect as CellRect, Rgb, Settings,
    StatePalette, TabAction, Theme, TimeAction, ViewAction,
};

use crate::harness::Game;

fn game_with(name: &str, rule: &str, cells: Cells) -> Game {
    let mut pattern = Pattern::of(cells);
    pattern.rule = rule.parse().expect("a valid rule");
    let mut game = Game::new(name);
    game.act(TabAction::Open(Box::new(Board::of(pattern))));
    game.act(ViewAction::Fit);
    game.wait(0.1, 60);
    game
}

fn palette(game: &Game, theme: Theme) -> StatePalette {
    StatePalette::new(&game.grid().pattern().rule, theme)
}

fn sprite_of(game: &Game, cell: Cell) -> EntityRef<'_> {
    let sprite = game.get::<CellSprites>().sprite_of(cell);
    game.app.world().entity(sprite.expect("it is in view"))
}

/// The colour of a cell's sprite, unless that is hidden.
fn shown_colour(game: &Game, cell: Cell) -> Option<Rgb> {
    let sprite = sprite_of(game, cell);
    if sprite.get::<Visibility>() == Some(&Visibility::Hidden) {
        return None;
    }
    let colour = sprite.get::<Sprite>().expect("it is a sprite").color;
    Some(colour.to_srgba().to_u8_array_no_alpha())
}

/// Whether the zoomed-out texture, which is the largest image, has a texel of this colour.
fn texture_has(game: &Game, [red, green, blue]: Rgb) -> bool {
    let images = game.get::<Assets<Image>>().iter();
    let all_bytes = images.filter_map(|(_, image)| image.data.as_ref());
    let bytes = all_bytes.max_by_key(|bytes| bytes.len());
    let mut texels = bytes.expect("there is a texture").chunks(4);
    texels.any(|texel| texel == [red, green, blue, 255])
}

#[test]
fn a_dying_cell_passes_through_its_colours_and_leaves_no_trail() {
    let mut game = game_with("glow", "345/2/4", Cells::from_iter([(0, 0)]));
    let palette = palette(&game, Theme::Dark);
    for state in 1..=3 {
        assert_eq!(shown_colour(&game, (0, 0)), Some(palette.colour(state)));
        game.act(TimeAction::Step);
        game.settle();
    }
    game.wait(0.3, 60);
    assert_eq!(shown_colour(&game, (0, 0)), None);
}

#[test]
fn states_are_recoloured_with_the_theme() {
    let cells = Cells::from_states([((1, 0), 1), ((2, 0), 2), ((3, 0), 3)]);
    let mut game = game_with("state-themes", "WireWorld", cells);
    for theme in Theme::ALL {
        game.act(LookAction::SetTheme(theme));
        for state in 1..=3 {
            let expected = palette(&game, theme).colour(state);
            assert_eq!(shown_colour(&game, (i64::from(state), 0)), Some(expected));
        }
    }
}

#[test]
fn calm_mode_steadies_a_blinker_under_history() {
    let blinker = Cells::from_iter([(-1, 0), (0, 0), (1, 0)]);
    let mut game = game_with("calm-states", "LifeHistory", blinker);
    game.change(|settings: &mut Settings| {
        settings.calm = true;
        settings.stop_when_done = false;
    });
    game.act(TimeAction::SetSpeed(20.0));
    game.act(TimeAction::ToggleRun);
    game.wait(2.0, 20);

    let palette = palette(&game, Theme::Dark);
    for _ in 0..4 {
        game.wait(0.05, 20);
        let colour = shown_colour(&game, (1, 0)).unwrap();
        assert_ne!(colour, palette.colour(1));
        assert_ne!(colour, palette.colour(2));
    }
}

#[test]
fn the_far_view_shows_a_live_cell_in_a_wide_trail() {
    for side in [400, 5_000, 1 << 20] {
        let trail = Cells::filled(CellRect::sized((0, 0), side, side)).painted(2);
        let cells = trail.union(&Cells::from_iter([(side / 2, side / 2)]));
        let game = game_with("far-states", "LifeHistory", cells);
        assert_eq!(game.get::<CellSprites>().sprite_of((0, 0)), None);
        let palette = palette(&game, Theme::Dark);
        assert!(texture_has(&game, palette.colour(1)), "{side}");
        assert!(texture_has(&game, palette.colour(2)), "{side}");
    }
}

#[test]
fn the_sprites_of_a_hexagonal_rule_surround_each_other_evenly() {
    let game = game_with("hexagons", "B2/S34H", Cells::from_iter([(0, 0)]));
    assert_eq!(game.grid().view.lattice, Lattice::Hexagonal);
    let place_of = |cell: Cell| {
        let sprite = sprite_of(&game, cell);
        sprite.get::<Transform>().unwrap().translation
    };
    for neighbour in [(-1, -1), (0, -1), (-1, 0), (1, 0), (0, 1), (1, 1)] {
        let distance = place_of(neighbour).distance(place_of((0, 0)));
        assert!((distance - 1.0).abs() < 1e-4, "{neighbour:?}");
    }
}

fn scale_of(game: &Game, cell: Cell) -> f32 {
    let transform = sprite_of(game, cell).get::<Transform>();
    transform.expect("it is a sprite").scale.x
}

fn blinker_game(name: &str) -> Game {
    game_with(name, "B3/S23", Cells::from_iter([(-1, 0), (0, 0), (1, 0)]))
}

#[test]
fn a_birth_grows_and_a_placed_cell_lands_and_both_end_at_full_size() {
    let mut game = blinker_game("easing");
    game.act(TimeAction::Step);
    assert!(scale_of(&game, (0, 1)) < 1.0);
    assert_eq!(scale_of(&game, (0, 0)), 1.0);
    game.wait(0.3, 60);
    assert_eq!(scale_of(&game, (0, 1)), 1.0);

    game.click((3, 3));
    assert!(scale_of(&game, (3, 3)) > 1.0);
    // The view moves on, so that another sprite shows the cell.
    game.act(ViewAction::Pan(Vec2::new(100.0, 0.0)));
    game.wait(0.3, 60);
    for cell in CellRect::sized((-3, -3), 9, 9).cells() {
        assert_eq!(scale_of(&game, cell), 1.0, "{cell:?}");
    }
}

#[test]
fn calm_mode_has_no_easing() {
    let mut game = blinker_game("calm-easing");
    game.change(|settings: &mut Settings| settings.calm = true);
    game.act(TimeAction::Step);
    assert_eq!(scale_of(&game, (0, 1)), 1.0);
}

#[test]
fn trails_fade_out_once_the_run_stops() {
    let mut game = blinker_game("trails-fade");
    game.act(TimeAction::ToggleRun);
    game.wait(1.0, 60);
    game.act(TimeAction::Stop);
    let is_upright = game.grid().cells().contains((0, 1));
    let dead_tip = if is_upright { (1, 0) } else { (0, 1) };
    assert!(shown_colour(&game, dead_tip).is_some());

    game.wait(1.0, 60);
    assert_eq!(shown_colour(&game, dead_tip), None);
}
