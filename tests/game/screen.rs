//! The real panels with no window: what they paint is read back as labels, which can be clicked.

use bevy::camera::RenderTargetInfo;
use bevy::input::keyboard::Key;
use bevy::input::{ButtonState, InputPlugin};
use bevy::prelude::*;
use bevy::window::{ExitCondition, WindowPlugin};
use bevy_egui::egui::{self, Shape};
use bevy_egui::{EguiContext, EguiFullOutput, EguiPostUpdateSet};
use glidery::internals::{Fonts, Launch, panels_plugin};

use crate::harness::{Game, empty_folders};

#[derive(Clone, Debug)]
pub struct Label {
    pub text: String,
    pub area: egui::Rect,
    pub clip: egui::Rect,
}

#[derive(Resource, Default)]
pub struct Painted(pub Vec<Label>);

fn read_labels(output: Single<&EguiFullOutput>, mut painted: ResMut<Painted>) {
    fn collect(shape: &Shape, clip: egui::Rect, labels: &mut Vec<Label>) {
        match shape {
            Shape::Vec(shapes) => shapes.iter().for_each(|shape| collect(shape, clip, labels)),
            Shape::Text(text) if clip.intersects(text.visual_bounding_rect()) => {
                labels.push(Label {
                    text: text.galley.text().to_owned(),
                    area: text.visual_bounding_rect(),
                    clip,
                });
            }
            _ => {}
        }
    }
    painted.0.clear();
    for clipped in output.0.iter().flat_map(|output| &output.shapes) {
        collect(&clipped.shape, clipped.clip_rect, &mut painted.0);
    }
}

impl Game {
    /// As at a first launch, in English.
    pub fn with_panels(name: &str, width: u32, height: u32) -> Self {
        let folders = empty_folders(name);
        std::fs::write(
            folders.config.join("settings.json"),
            r#"{"version": 1, "language": "en"}"#,
        )
        .expect("the harness made it");
        let mut game = Self::launch_with(&Launch::default(), &folders, |app| {
            let windows = WindowPlugin {
                primary_window: None,
                exit_condition: ExitCondition::DontExit,
                ..default()
            };
            app.add_plugins((InputPlugin, windows))
                .init_asset::<Shader>()
                .add_plugins(panels_plugin);
            app.init_resource::<Painted>().add_systems(
                PostUpdate,
                read_labels
                    .after(EguiPostUpdateSet::EndPass)
                    .before(EguiPostUpdateSet::ProcessOutput),
            );
            let world = app.world_mut();
            world
                .query::<&mut Camera>()
                .single_mut(world)
                .expect("the harness made it")
                .computed
                .target_info = Some(RenderTargetInfo {
                physical_size: UVec2::new(width, height),
                scale_factor: 1.0,
            });
        });
        game.until(|game| game.get::<Fonts>().has_chinese.is_some());
        game.redraw();
        game
    }

    pub fn context(&mut self) -> egui::Context {
        let world = self.app.world_mut();
        world
            .query::<&mut EguiContext>()
            .single_mut(world)
            .expect("the harness made it")
            .get_mut()
            .clone()
    }

    /// Enough frames for queued input to be read and for windows to find their size.
    pub fn redraw(&mut self) {
        self.wait(0.2, 60);
    }

    pub fn shows(&self, text: &str) -> bool {
        self.get::<Painted>()
            .0
            .iter()
            .any(|label| label.text == text)
    }

    /// The topmost label that ends with `text`, since a button may have a sign before its word.
    pub fn place_of(&self, text: &str) -> egui::Rect {
        let labels = &self.get::<Painted>().0;
        let found = labels
            .iter()
            .rev()
            .find(|label| label.text == text || label.text.ends_with(&format!("  {text}")));
        found
            .unwrap_or_else(|| {
                panic!(
                    "{text:?} is not among {:?}",
                    labels.iter().map(|label| &label.text)
                )
            })
            .area
    }

    /// Sends the events, but runs no frame.
    pub fn tap(&mut self, point: egui::Pos2) {
        self.point_to(Vec2::new(point.x, point.y));
        self.button(MouseButton::Left, ButtonState::Pressed);
        self.button(MouseButton::Left, ButtonState::Released);
    }

    pub fn click_on(&mut self, text: &str) {
        self.tap(self.place_of(text).center());
        self.redraw();
    }

    /// Sends the events, but runs no frame.
    pub fn tap_key(&mut self, code: KeyCode, legend: Key) {
        self.key(code, legend.clone(), ButtonState::Pressed);
        self.key(code, legend, ButtonState::Released);
    }
}
