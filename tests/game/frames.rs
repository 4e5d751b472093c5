//! What must be ready in which frame, for the panels not to flicker or lose input.

use std::time::Duration;

use bevy::camera::CameraUpdateSystems;
use bevy::input::ButtonState;
use bevy::input::mouse::MouseButtonInput;
use bevy::prelude::*;
use bevy::window::{PrimaryWindow, WindowEvent};
use bevy_egui::EguiManagedTextures;
use bevy_egui::egui::{ColorImage, TextureId, TextureOptions};

use crate::harness::Game;
use crate::screen::set_screen_size;

#[test]
fn the_renderer_hears_of_a_texture_in_the_frame_that_first_draws_with_it() {
    let mut game = Game::with_panels("new-texture", 1280, 800);
    let image = ColorImage::from_rgb([1, 1], &[0, 0, 0]);
    let context = game.context();
    let texture = context.load_texture("new", image, TextureOptions::LINEAR);
    let mut cursor = game
        .get::<Messages<AssetEvent<Image>>>()
        .get_cursor_current();
    game.frame(Duration::ZERO);

    let mut textures = game.get::<EguiManagedTextures>().0.iter();
    let (_, managed) = textures
        .find(|((_, number), _)| TextureId::Managed(*number) == texture.id())
        .unwrap();
    let mut events = cursor.read(game.get::<Messages<AssetEvent<Image>>>());
    assert!(events.any(|event| event.is_added(managed.handle.id())));
}

#[test]
fn the_panels_fill_the_window_in_the_frame_that_resizes_it() {
    fn resize(world: &mut World) {
        set_screen_size(world, UVec2::new(1000, 700));
    }
    let mut game = Game::with_panels("resize", 1280, 800);
    game.app
        .add_systems(PostUpdate, resize.in_set(CameraUpdateSystems));
    game.frame(Duration::ZERO);
    assert_eq!(game.context().viewport_rect().width(), 1000.0);
}

/// How many cells a click adds to the first board, if it comes before the first frame.
fn cells_added_by_early_click(position: Vec2) -> usize {
    const GUN_CELLS: usize = 36;
    let game = Game::with_panels_and("early-click", UVec2::new(1280, 800), |world| {
        let mut windows = world.query_filtered::<Entity, With<PrimaryWindow>>();
        let window = windows.single(world).expect("the harness made it");
        world.write_message(WindowEvent::CursorMoved(CursorMoved {
            window,
            position,
            delta: None,
        }));
        for state in [ButtonState::Pressed, ButtonState::Released] {
            world.write_message(WindowEvent::MouseButtonInput(MouseButtonInput {
                button: MouseButton::Left,
                state,
                window,
            }));
        }
    });
    game.cells().len() - GUN_CELLS
}

#[test]
fn a_click_before_the_first_layout_lands_on_what_will_be_under_it() {
    let on_board = Vec2::new(1150.0, 500.0);
    let on_palette_edge = Vec2::new(2.0, 500.0);
    assert_eq!(cells_added_by_early_click(on_board), 1);
    assert_eq!(cells_added_by_early_click(on_palette_edge), 0);
}
