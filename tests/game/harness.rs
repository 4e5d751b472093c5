//! A game with no window, played through the same events that a window sends.

use std::path::PathBuf;
use std::time::{Duration, Instant};

use bevy::input::ButtonState;
use bevy::input::keyboard::{Key, KeyboardInput};
use bevy::input::mouse::MouseButtonInput;
use bevy::prelude::*;
use bevy::time::TimeUpdateStrategy;
use bevy::window::{PrimaryWindow, WindowEvent};
use glidery::internals::{
    Action, Cell, Files, Folders, Grid, Launch, Library, LiveAnalysis, Simulation, View, set_up,
    task_pools,
};

pub struct Game {
    pub app: App,
    window: Entity,
}

pub fn empty_folders(name: &str) -> Folders {
    let root = PathBuf::from(env!("CARGO_TARGET_TMPDIR"))
        .join("game")
        .join(name);
    let _ = std::fs::remove_dir_all(&root);
    std::fs::create_dir_all(root.join("autosave")).expect("the target folder is writable");
    Folders {
        config: root.clone(),
        data: root,
    }
}

impl Game {
    pub fn launch(launch: &Launch, folders: &Folders) -> Self {
        Self::launch_with(launch, folders, |_| {})
    }

    pub fn launch_with(launch: &Launch, folders: &Folders, extend: impl FnOnce(&mut App)) -> Self {
        let mut app = App::new();
        app.add_plugins((MinimalPlugins.set(task_pools()), AssetPlugin::default()))
            .init_asset::<Image>()
            .add_message::<WindowEvent>();
        let window = app
            .world_mut()
            .spawn((Window::default(), PrimaryWindow))
            .id();
        app.world_mut().spawn((
            Camera::default(),
            Transform::default(),
            Projection::Orthographic(OrthographicProjection::default_2d()),
        ));
        set_up(&mut app, launch, folders);
        extend(&mut app);
        let mut game = Self { app, window };
        game.wait(0.05, 60);
        game
    }

    /// On an empty, endless board.
    pub fn new(name: &str) -> Self {
        let mut game = Self::launch(&Launch::default(), &empty_folders(name));
        game.act(glidery::internals::Edit::New(None));
        game
    }

    pub fn get<T: Resource>(&self) -> &T {
        self.app.world().resource()
    }

    pub fn change<T: Resource<Mutability = bevy::ecs::component::Mutable>>(
        &mut self,
        change: impl FnOnce(&mut T),
    ) {
        change(&mut self.app.world_mut().resource_mut());
    }

    pub fn cells(&self) -> Vec<Cell> {
        self.get::<Grid>().pattern.cells.to_vec()
    }

    pub fn generation(&self) -> u64 {
        (&self.get::<Grid>().pattern.generation)
            .try_into()
            .expect("a small generation")
    }

    pub fn frame(&mut self, length: Duration) {
        self.app
            .insert_resource(TimeUpdateStrategy::ManualDuration(length))
            .update();
    }

    pub fn wait(&mut self, seconds: f64, frames_a_second: u64) {
        for _ in 0..(seconds * frames_a_second as f64).round() as u64 {
            self.frame(Duration::from_nanos(
                1_000_000_000u64.div_ceil(frames_a_second),
            ));
        }
    }

    /// Runs frames that take no game time until background work has made `is_done` true.
    pub fn until(&mut self, is_done: impl Fn(&Self) -> bool) {
        let give_up = Instant::now() + Duration::from_secs(120);
        while !is_done(self) {
            assert!(Instant::now() < give_up, "background work never ended");
            std::thread::sleep(Duration::from_micros(300));
            self.frame(Duration::ZERO);
        }
    }

    pub fn settle(&mut self) {
        self.until(|game| {
            !game.get::<Simulation>().is_working_hard()
                && !game.get::<Files>().is_busy()
                && !game.get::<Library>().is_busy()
        });
        self.frame(Duration::ZERO);
    }

    pub fn await_analysis(&mut self) {
        self.frame(Duration::ZERO);
        self.until(|game| !game.get::<LiveAnalysis>().is_busy());
        self.wait(0.05, 60);
    }

    pub fn act(&mut self, action: impl Into<Action>) {
        self.app.world_mut().write_message(action.into());
        self.frame(Duration::ZERO);
    }

    pub fn send(&mut self, event: impl Into<WindowEvent>) {
        self.app.world_mut().write_message(event.into());
    }

    pub fn point_to(&mut self, position: Vec2) {
        self.send(CursorMoved {
            window: self.window,
            position,
            delta: None,
        });
    }

    pub fn point_at(&mut self, cell: Cell) {
        let view = self.get::<View>();
        self.point_to(view.screen_from_cell(cell) + view.pose.zoom as f32 / 2.0);
    }

    pub fn button(&mut self, button: MouseButton, state: ButtonState) {
        self.send(MouseButtonInput {
            button,
            state,
            window: self.window,
        });
    }

    /// All within one frame, as a fast hand would.
    pub fn drag(&mut self, button: MouseButton, path: &[Cell]) {
        self.point_at(path[0]);
        self.button(button, ButtonState::Pressed);
        path.iter().for_each(|&cell| self.point_at(cell));
        self.button(button, ButtonState::Released);
        self.frame(Duration::ZERO);
    }

    pub fn click(&mut self, cell: Cell) {
        self.drag(MouseButton::Left, &[cell]);
    }

    pub fn key(&mut self, key_code: KeyCode, logical_key: Key, state: ButtonState) {
        self.send(KeyboardInput {
            key_code,
            logical_key,
            state,
            text: None,
            repeat: false,
            window: self.window,
        });
    }

    /// Presses the keys together, under a layout that has other letters on them.
    pub fn press(&mut self, keys: &[KeyCode]) {
        for state in [ButtonState::Pressed, ButtonState::Released] {
            keys.iter()
                .for_each(|&key| self.key(key, Key::Character("ж".into()), state));
        }
        self.frame(Duration::ZERO);
    }
}
