//! Seeded random input of every kind, at any speed, with no pause for background work.

use std::time::Duration;

use bevy::input::ButtonState;
use bevy::prelude::{KeyCode, MouseButton, Vec2};
use glidery::internals::*;
use rand::rngs::Xoshiro256PlusPlus;
use rand::seq::IndexedRandom as _;
use rand::{RngExt as _, SeedableRng as _};

use crate::harness::{Game, empty_folders};

pub type Random = Xoshiro256PlusPlus;

pub fn random_rule(random: &mut Random) -> Rule {
    let rules = [
        "B3/S23",
        "B36/S23:T30,20",
        "B0/S:P9,9",
        "B3/S2-i34q:K20*,9",
        "B3/S23:S12",
        "B2/S34H:T0,8",
        "B3/S23:P1,1",
        "LifeHistory",
        "/2/3:T30,20",
        "345/2/9H:K20*,9",
        "WireWorld",
        "Langtons-Ant:S12",
        "R2,C4,M1,S4..9,B5..7,NM:P30,30",
    ];
    rules
        .choose(random)
        .expect("there are rules")
        .parse()
        .expect("a valid rule")
}

pub fn random_preset(random: &mut Random) -> Option<Preset> {
    Preset::ALL.get(random.random_range(0..5)).copied()
}

pub fn random_figure(random: &mut Random, from: Cell, to: Cell) -> Figure {
    Figure {
        brush: *Brush::ALL.choose(random).expect("there are brushes"),
        from,
        to,
        is_filled: random.random(),
        erases: random.random(),
    }
}

fn random_action(random: &mut Random) -> Action {
    let far = *[3, 1000, LIMIT - 1]
        .choose(random)
        .expect("there are distances");
    let mut random_cell = || {
        (
            random.random_range(-far..far),
            random.random_range(-far..far),
        )
    };
    let cell = random_cell();
    let other_cell = random_cell();
    match random.random_range(0..31) {
        0 => Edit::Clear.into(),
        1 => Edit::Random {
            percent: 30,
            seed: random.random(),
        }
        .into(),
        2 => Edit::SetRule(random_rule(random)).into(),
        3 => TabAction::New(random_preset(random)).into(),
        4 => Edit::ResizeClassroom(random.random_range(0..60)).into(),
        5 => Edit::InvertSelection.into(),
        6 => Edit::MoveSelection(cell).into(),
        7 => Edit::Stamp(cell).into(),
        8 => ToolAction::Select(Some(Rect::spanning(cell, other_cell))).into(),
        9 => ToolAction::SelectObject(cell).into(),
        10 | 11 => ToolAction::Pick(entries().choose(random).expect("there are patterns")).into(),
        12 => TimeAction::GoTo(random.random_range(0..2000u32).into()).into(),
        13 => TimeAction::SetSpeed(10f64.powf(random.random_range(-1.0..10.0))).into(),
        14 => ViewAction::Zoom(10f64.powf(random.random_range(-9.0..9.0)), None).into(),
        15 => ViewAction::FollowSelection.into(),
        16 => LearnAction::Lesson(random.random_range(0..20)).into(),
        17 => LearnAction::Puzzle(random.random_range(0..80)).into(),
        18..=20 => LearnAction::Leave.into(),
        21 => Action::Undo,
        22 => Action::Redo,
        23 => TabAction::Next.into(),
        24..=26 => TabAction::CloseShown.into(),
        27 => TabAction::Reopen.into(),
        28 => ToolAction::SetPaintState(random.random_range(0..8)).into(),
        29 => {
            Edit::ChooseFeatured(featured_rules().choose(random).expect("there are rules")).into()
        }
        _ => match random.random_range(0..5) {
            0 => Edit::DrawShape(random_figure(random, cell, other_cell)).into(),
            1 => Edit::EnlargeClassroom.into(),
            2 => TimeAction::StepBy(random.random_range(1..40)).into(),
            3 => ViewAction::GoTo(cell).into(),
            _ => ViewAction::Fit.into(),
        },
    }
}

fn press_random_keys(game: &mut Game, random: &mut Random) {
    use KeyCode::*;
    let keys = [
        Space, KeyN, KeyB, KeyF, KeyR, KeyX, KeyY, KeyK, KeyD, KeyA, KeyC, KeyV, KeyZ, Delete,
        Escape, F2, F3, F4, F5, KeyM, Comma, Period, ArrowUp, ArrowLeft, Minus, Tab,
    ];
    // F9 does nothing, and so stands for no modifier.
    let modifiers = [ShiftLeft, ControlLeft, AltLeft, F9, F9, F9];
    let modifier = *modifiers.choose(random).expect("there are modifiers");
    game.press(&[modifier, *keys.choose(random).expect("there are keys")]);
}

fn use_random_button(game: &mut Game, random: &mut Random) {
    let buttons = [
        MouseButton::Left,
        MouseButton::Left,
        MouseButton::Right,
        MouseButton::Middle,
    ];
    let state = if random.random() {
        ButtonState::Pressed
    } else {
        ButtonState::Released
    };
    game.button(*buttons.choose(random).expect("there are buttons"), state);
}

#[test]
fn random_input_never_panics_stays_in_budget_and_can_all_be_undone() {
    let mut game = Game::resume(&empty_folders("monkey"));
    game.change(|grid: &mut Grid| {
        grid.view.viewport = bevy::prelude::Rect::new(0.0, 0.0, 240.0, 160.0)
    });
    let random = &mut Random::seed_from_u64(1);
    for _ in 0..20_000 {
        match random.random_range(0..10) {
            0..=2 => game.act(random_action(random)),
            3..=5 => press_random_keys(&mut game, random),
            6 | 7 => game.point_to(Vec2::new(
                random.random_range(-9.0..250.0),
                random.random_range(-9.0..170.0),
            )),
            8 => use_random_button(&mut game, random),
            _ => game.frame(Duration::from_millis(random.random_range(0..200))),
        }
        let history_bytes: usize = game
            .documents()
            .iter()
            .map(|document| document.history().bytes())
            .sum();
        assert!(history_bytes <= HISTORY_BUDGET);
        // The game survives a panic in a job, but it is a bug all the same.
        assert!(!game.notices().contains(&"job-panicked"));
        assert!(!game.notices().contains(&"cannot-save"));
    }
    game.act(FileAction::Cancel);
    for _ in 0..game.documents().len() {
        game.act(TabAction::Next);
        game.act(TimeAction::Stop);
        let end = game.grid().board().clone();
        let mut steps = 0;
        while game.grid().history().can_undo() {
            game.act(Action::Undo);
            steps += 1;
        }
        for _ in 0..steps {
            game.act(Action::Redo);
        }
        assert_eq!(*game.grid().board(), end);
    }
}
