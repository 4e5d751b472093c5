//! What must be ready in which frame, for the panels not to flicker or lose input.

use std::time::Duration;

use bevy::camera::CameraUpdateSystems;
use bevy::prelude::*;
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
