//! The real panels with no window. What they paint is read back as labels, which can be clicked.

use bevy::camera::RenderTargetInfo;
use bevy::input::keyboard::Key;
use bevy::input::{ButtonState, InputPlugin};
use bevy::prelude::*;
use bevy::window::{ExitCondition, WindowPlugin};
use bevy_egui::egui::epaint::RectShape;
use bevy_egui::egui::{self, Shape};
use bevy_egui::{EguiContext, EguiFullOutput, EguiPostUpdateSet};
use glidery::internals::{Fonts, Launch, panels_plugin};

use crate::harness::{Game, empty_folders};

/// A piece of text that the panels painted.
#[derive(Clone, Debug)]
pub struct Label {
    pub text: String,
    /// The box round the whole text.
    pub area: egui::Rect,
    /// Whatever lies outside this box is cut off.
    pub clip: egui::Rect,
}

/// The labels of the last frame, in the order that they were painted.
#[derive(Resource, Default)]
pub struct Painted(pub Vec<Label>);

/// The boxes of the last frame, in the order that they were painted.
#[derive(Resource, Default)]
pub struct PaintedBoxes(pub Vec<RectShape>);

fn read_boxes(output: Single<&EguiFullOutput>, mut boxes: ResMut<PaintedBoxes>) {
    boxes.0.clear();
    for clipped in output.0.iter().flat_map(|output| &output.shapes) {
        if let Shape::Rect(shape) = &clipped.shape {
            boxes.0.push(shape.clone());
        }
    }
}

fn read_labels(output: Single<&EguiFullOutput>, mut painted: ResMut<Painted>) {
    painted.0.clear();
    let Some(output) = &output.0 else {
        return;
    };
    for clipped in &output.shapes {
        collect_labels(&clipped.shape, clipped.clip_rect, &mut painted.0);
    }
}

/// Adds each text in `shape` that is at least partly visible.
fn collect_labels(shape: &Shape, clip: egui::Rect, labels: &mut Vec<Label>) {
    match shape {
        Shape::Vec(children) => {
            for child in children {
                collect_labels(child, clip, labels);
            }
        }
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

/// Adds the panels, the plugins that they need, and the systems that read what they paint.
fn add_panels(app: &mut App) {
    let window_plugin = WindowPlugin {
        // The harness has spawned its own.
        primary_window: None,
        exit_condition: ExitCondition::DontExit,
        ..default()
    };
    app.add_plugins((InputPlugin, window_plugin));
    app.init_asset::<Shader>();
    app.add_plugins(panels_plugin);
    app.init_resource::<Painted>();
    app.init_resource::<PaintedBoxes>();
    app.add_systems(
        PostUpdate,
        (read_labels, read_boxes)
            .after(EguiPostUpdateSet::EndPass)
            .before(EguiPostUpdateSet::ProcessOutput),
    );
}

/// egui takes the screen's size from the camera, which has no renderer here to tell it.
pub fn set_screen_size(world: &mut World, size: UVec2) {
    let mut cameras = world.query::<&mut Camera>();
    let mut camera = cameras.single_mut(world).expect("the harness made it");
    camera.computed.target_info = Some(RenderTargetInfo {
        physical_size: size,
        scale_factor: 1.0,
    });
}

impl Game {
    /// A game with its panels, as at a first launch, in English.
    pub fn with_panels(name: &str, width: u32, height: u32) -> Self {
        Self::with_panels_and(name, UVec2::new(width, height), |_| {})
    }

    /// As [`with_panels`](Self::with_panels), but `prepare` is called before the first frame.
    pub fn with_panels_and(name: &str, size: UVec2, prepare: impl FnOnce(&mut World)) -> Self {
        let folders = empty_folders(name);
        let settings = r#"{"version": 1, "language": "en"}"#;
        std::fs::write(folders.config.join("settings.json"), settings)
            .expect("the harness made it");
        let mut game = Self::launch_with(&Launch::default(), &folders, |app| {
            add_panels(app);
            set_screen_size(app.world_mut(), size);
            prepare(app.world_mut());
        });
        // The search for the system's fonts runs in the background.
        game.until(|game| game.get::<Fonts>().has_chinese.is_some());
        game.redraw();
        game
    }

    pub fn context(&mut self) -> egui::Context {
        let world = self.app.world_mut();
        let mut contexts = world.query::<&mut EguiContext>();
        let mut context = contexts.single_mut(world).expect("the harness made it");
        context.get_mut().clone()
    }

    /// Runs enough frames for queued input to be read and for windows to find their size.
    pub fn redraw(&mut self) {
        self.wait(0.2, 60);
    }

    /// Whether a label has exactly this text.
    pub fn shows(&self, text: &str) -> bool {
        let labels = &self.get::<Painted>().0;
        labels.iter().any(|label| label.text == text)
    }

    /// Where the topmost label with this text is. It may also be either part of a button
    /// that has an icon and a word.
    pub fn place_of(&self, text: &str) -> egui::Rect {
        let labels = &self.get::<Painted>().0;
        let after_a_sign = format!("  {text}");
        for label in labels.iter().rev() {
            let is_its_sign = label.text.starts_with(&format!("{text}  "));
            if label.text == text || label.text.ends_with(&after_a_sign) || is_its_sign {
                return label.area;
            }
        }
        let texts: Vec<&String> = labels.iter().map(|label| &label.text).collect();
        panic!("{text:?} is not among {texts:?}");
    }

    /// The topmost filled box at a point.
    pub fn box_at(&self, point: egui::Pos2) -> RectShape {
        let boxes = &self.get::<PaintedBoxes>().0;
        let is_there = |shape: &&RectShape| shape.fill.a() > 0 && shape.rect.contains(point);
        boxes.iter().rfind(is_there).expect("a box").clone()
    }

    /// Sends the events of a left click, but runs no frame.
    pub fn tap(&mut self, point: egui::Pos2) {
        self.point_to(Vec2::new(point.x, point.y));
        self.button(MouseButton::Left, ButtonState::Pressed);
        self.button(MouseButton::Left, ButtonState::Released);
    }

    /// Clicks on a label, and lets the panels react.
    pub fn click_on(&mut self, text: &str) {
        let point = self.place_of(text).center();
        self.tap(point);
        self.redraw();
    }

    /// Sends the events of a key going down and up, but runs no frame.
    pub fn tap_key(&mut self, code: KeyCode, legend: Key) {
        self.key(code, legend.clone(), ButtonState::Pressed);
        self.key(code, legend, ButtonState::Released);
    }
}
