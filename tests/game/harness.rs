//! A game with no window, played through the same events that a window sends.

use std::path::PathBuf;
use std::time::{Duration, Instant};

use bevy::ecs::component::Mutable;
use bevy::input::ButtonState;
use bevy::input::keyboard::{Key, KeyboardInput};
use bevy::input::mouse::{MouseButtonInput, MouseScrollUnit, MouseWheel};
use bevy::input::touch::TouchPhase;
use bevy::prelude::*;
use bevy::time::TimeUpdateStrategy;
use bevy::window::{PrimaryWindow, WindowEvent, WindowFocused};
use glidery::internals::{
    Action, Cell, Document, Files, Folders, Grid, Launch, Library, Notices, Storage, TabAction,
    Tabs, set_up, task_pools,
};

use crate::layouts::RUSSIAN;

/// The real time after which a wait for background work fails. It is only there to end a hang.
const BACKGROUND_TIMEOUT: Duration = Duration::from_secs(120);
/// The real time between frames while waiting, which leaves the processor to the background work.
const POLL_INTERVAL: Duration = Duration::from_micros(300);

/// The real game on a manual clock. Game time passes only in the frames that a test runs.
pub struct Game {
    pub app: App,
    /// A stand-in for the window, which events must name.
    window: Entity,
}

/// Fresh folders for what the game stores. Tests run side by side, so each needs its own `name`.
pub fn empty_folders(name: &str) -> Folders {
    let root = PathBuf::from(env!("CARGO_TARGET_TMPDIR"))
        .join("game")
        .join(name);
    // This fails on the first run, when there is nothing to remove.
    let _ = std::fs::remove_dir_all(&root);
    std::fs::create_dir_all(root.join("autosave")).expect("the target folder is writable");
    Folders {
        config: root.clone(),
        data: root,
    }
}

/// Spawns what the real window's plugins would provide, and returns the window.
fn spawn_window_and_camera(world: &mut World) -> Entity {
    let window = world.spawn((Window::default(), PrimaryWindow)).id();
    world.spawn((
        Camera::default(),
        Transform::default(),
        Projection::Orthographic(OrthographicProjection::default_2d()),
    ));
    window
}

// Starting a game.
impl Game {
    /// A game on an empty, endless board. See [`empty_folders`] for `name`.
    pub fn new(name: &str) -> Self {
        let mut game = Self::launch(&Launch::default(), &empty_folders(name));
        game.act(TabAction::New(None));
        game
    }

    pub fn launch(launch: &Launch, folders: &Folders) -> Self {
        Self::launch_with(launch, folders, |_| {})
    }

    /// As [`launch`](Self::launch), but `extend` may add to the app before its first frame.
    pub fn launch_with(launch: &Launch, folders: &Folders, extend: impl FnOnce(&mut App)) -> Self {
        let mut app = App::new();
        app.add_plugins((MinimalPlugins.set(task_pools()), AssetPlugin::default()));
        app.init_asset::<Image>();
        app.add_message::<WindowEvent>();
        let window = spawn_window_and_camera(app.world_mut());
        set_up(&mut app, launch, folders);
        extend(&mut app);
        let mut game = Self { app, window };
        game.wait(0.05, 60);
        game
    }
}

// Ending a game, and coming back to it.
impl Game {
    pub fn resume(folders: &Folders) -> Self {
        Self::launch(&Launch::default(), folders)
    }

    /// Lets the autosave come round.
    pub fn await_autosave(&mut self) {
        for _ in 0..2 {
            self.wait(2.0, 20);
            self.until(|game| !game.get::<Storage>().is_saving());
        }
    }

    /// Lets the autosave come round, and then ends the game with no last save.
    pub fn kill(mut self) {
        self.await_autosave();
        self.change(Storage::abandon);
    }
}

// Reading and changing its state.
impl Game {
    pub fn get<T: Resource>(&self) -> &T {
        self.app.world().resource()
    }

    /// Changes a resource directly, and runs no frame.
    pub fn change<T: Resource<Mutability = Mutable>>(&mut self, change: impl FnOnce(&mut T)) {
        change(&mut self.app.world_mut().resource_mut());
    }

    /// The document on screen.
    pub fn grid(&self) -> &Document {
        self.get::<Grid>()
    }

    /// Every open document, from left to right.
    pub fn documents(&self) -> Vec<&Document> {
        self.get::<Tabs>().all(self.grid()).collect()
    }

    pub fn titles(&self) -> Vec<String> {
        self.documents()
            .iter()
            .map(|document| document.title().to_string())
            .collect()
    }

    /// The ids of the notices on screen.
    pub fn notices(&self) -> Vec<&str> {
        self.get::<Notices>()
            .0
            .iter()
            .map(|notice| notice.text.id.as_str())
            .collect()
    }

    /// The live cells, sorted.
    pub fn cells(&self) -> Vec<Cell> {
        self.grid().pattern().cells.to_vec()
    }

    pub fn generation(&self) -> u64 {
        let generation = &self.grid().pattern().generation;
        u64::try_from(generation).expect("a small generation")
    }

    /// Sends several actions, and runs the one frame that applies them all.
    pub fn act_together<const N: usize>(&mut self, actions: [Action; N]) {
        self.app.world_mut().write_message_batch(actions);
        self.frame(Duration::ZERO);
    }

    /// Sends an action, and runs the frame that applies it.
    pub fn act(&mut self, action: impl Into<Action>) {
        self.app.world_mut().write_message(action.into());
        self.frame(Duration::ZERO);
    }
}

// Letting time pass.
impl Game {
    /// Runs one frame that takes `length` of game time.
    pub fn frame(&mut self, length: Duration) {
        self.app
            .insert_resource(TimeUpdateStrategy::ManualDuration(length));
        self.app.update();
    }

    /// Runs one frame, and returns what was asked for in it.
    pub fn actions_of_next_frame(&mut self) -> Vec<Action> {
        let mut cursor = self.get::<Messages<Action>>().get_cursor_current();
        self.frame(Duration::ZERO);
        let actions = self.get::<Messages<Action>>();
        cursor.read(actions).cloned().collect()
    }

    /// Runs `seconds` of game time at a steady frame rate.
    pub fn wait(&mut self, seconds: f64, frames_a_second: u64) {
        let frame_count = (seconds * frames_a_second as f64).round() as u64;
        let frame_length = Duration::from_nanos(1_000_000_000u64.div_ceil(frames_a_second));
        for _ in 0..frame_count {
            self.frame(frame_length);
        }
    }

    /// Runs frames that take no game time until background work has made `is_done` true.
    pub fn until(&mut self, is_done: impl Fn(&Self) -> bool) {
        let deadline = Instant::now() + BACKGROUND_TIMEOUT;
        while !is_done(self) {
            assert!(Instant::now() < deadline, "background work never ended");
            std::thread::sleep(POLL_INTERVAL);
            self.frame(Duration::ZERO);
        }
    }

    /// Waits for the simulation, the files and the library to finish their background work.
    pub fn settle(&mut self) {
        self.until(|game| {
            !game.grid().simulation().has_worker()
                && !game.grid().is_advancing()
                && !game.get::<Files>().is_busy()
                && !game.get::<Library>().is_busy()
        });
        self.frame(Duration::ZERO);
    }

    /// Lets the analysis start and finish, and then lets the game react to it.
    pub fn await_analysis(&mut self) {
        self.frame(Duration::ZERO);
        self.until(|game| !game.grid().analysis().is_busy());
        self.wait(0.05, 60);
    }
}

// Single events. These run no frame, so several can arrive in one.
impl Game {
    pub fn send(&mut self, event: impl Into<WindowEvent>) {
        self.app.world_mut().write_message(event.into());
    }

    /// Moves the mouse to a point of the window.
    pub fn point_to(&mut self, position: Vec2) {
        self.send(CursorMoved {
            window: self.window,
            position,
            delta: None,
        });
    }

    /// Moves the mouse to the middle of a cell.
    pub fn point_at(&mut self, cell: Cell) {
        let middle = self.grid().view.screen_centre_of(cell);
        self.point_to(middle);
    }

    pub fn button(&mut self, button: MouseButton, state: ButtonState) {
        self.send(MouseButtonInput {
            button,
            state,
            window: self.window,
        });
    }

    pub fn scroll(&mut self, unit: MouseScrollUnit, amount: Vec2) {
        self.send(MouseWheel {
            unit,
            x: amount.x,
            y: amount.y,
            window: self.window,
            phase: TouchPhase::Moved,
        });
    }

    pub fn set_focus(&mut self, focused: bool) {
        self.send(WindowFocused {
            window: self.window,
            focused,
        });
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
}

// Whole gestures. Each happens within one frame, as with a fast hand, and runs that frame.
impl Game {
    pub fn drag(&mut self, button: MouseButton, path: &[Cell]) {
        self.point_at(path[0]);
        self.button(button, ButtonState::Pressed);
        for &cell in path {
            self.point_at(cell);
        }
        self.button(button, ButtonState::Released);
        self.frame(Duration::ZERO);
    }

    pub fn click(&mut self, cell: Cell) {
        self.drag(MouseButton::Left, &[cell]);
    }

    /// Presses the keys together, under a layout in which they go by position.
    pub fn press(&mut self, keys: &[KeyCode]) {
        self.tap_chord(&RUSSIAN, keys);
        self.frame(Duration::ZERO);
    }
}
