use std::time::Duration;

use bevy::input::ButtonState;
use bevy::prelude::{KeyCode, MouseButton, Vec2};
use glidery::internals::*;
use rand::rngs::Xoshiro256PlusPlus;
use rand::seq::IndexedRandom as _;
use rand::{RngExt as _, SeedableRng as _};

use crate::harness::Game;

fn random_action(random: &mut Xoshiro256PlusPlus) -> Action {
    let rules = [
        "B3/S23",
        "B36/S23:T30,20",
        "B0/S:P9,9",
        "B3/S2-i34q:K20*,9",
        "B3/S23:S12",
        "B2/S34H:T0,8",
        "B3/S23:P1,1",
    ];
    let far = *[3, 1000, LIMIT - 1]
        .choose(random)
        .expect("there are distances");
    let mut cell = || {
        (
            random.random_range(-far..far),
            random.random_range(-far..far),
        )
    };
    let (a, b) = (cell(), cell());
    match random.random_range(0..24) {
        0 => Edit::Clear.into(),
        1 => Edit::Random {
            percent: 30,
            seed: random.random(),
        }
        .into(),
        2 => Edit::SetRule(
            rules[random.random_range(0..rules.len())]
                .parse()
                .expect("a valid rule"),
        )
        .into(),
        3 => Edit::New(Preset::ALL.get(random.random_range(0..5)).copied()).into(),
        4 => Edit::ResizeClassroom(random.random_range(0..60)).into(),
        5 => Edit::InvertSelection.into(),
        6 => Edit::MoveSelection(a).into(),
        7 => Edit::Stamp(a).into(),
        8 => ToolAction::Select(Some(Rect::spanning(a, b))).into(),
        9 => ToolAction::SelectObject(a).into(),
        10 | 11 => ToolAction::Pick(&entries()[random.random_range(0..entries().len())]).into(),
        12 => TimeAction::GoTo(random.random_range(0..2000u32).into()).into(),
        13 => TimeAction::SetSpeed(10f64.powf(random.random_range(-1.0..10.0))).into(),
        14 => ViewAction::Zoom(10f64.powf(random.random_range(-9.0..9.0)), None).into(),
        15 => ViewAction::FollowSelection.into(),
        16 => LearnAction::Lesson(random.random_range(0..20)).into(),
        17 => LearnAction::Puzzle(random.random_range(0..40)).into(),
        18..=20 => LearnAction::Leave.into(),
        21 => Action::Undo,
        22 => Action::Redo,
        _ => ViewAction::Fit.into(),
    }
}

#[test]
fn random_play_never_panics_stays_in_budget_and_can_all_be_undone() {
    use KeyCode::*;
    let keys = [
        Space, KeyN, KeyB, KeyF, KeyR, KeyX, KeyY, KeyK, KeyD, KeyA, KeyC, KeyV, KeyZ, Delete,
        Escape, F2, F4, F5, ArrowUp, ArrowLeft, Minus,
    ];
    let mut game = Game::launch(&Launch::default(), &crate::harness::empty_folders("monkey"));
    game.change(|view: &mut View| view.viewport = bevy::prelude::Rect::new(0.0, 0.0, 240.0, 160.0));
    let start = game.get::<Grid>().board.clone();
    let random = &mut Xoshiro256PlusPlus::seed_from_u64(1);
    for _ in 0..30_000 {
        match random.random_range(0..10) {
            0..=2 => game.act(random_action(random)),
            3..=5 => game.press(&[
                *[ShiftLeft, ControlLeft, AltLeft, F9, F9, F9]
                    .choose(random)
                    .unwrap(),
                *keys.choose(random).unwrap(),
            ]),
            6 | 7 => game.point_to(Vec2::new(
                random.random_range(-9.0..250.0),
                random.random_range(-9.0..170.0),
            )),
            8 => {
                let button = *[
                    MouseButton::Left,
                    MouseButton::Left,
                    MouseButton::Right,
                    MouseButton::Middle,
                ]
                .choose(random)
                .unwrap();
                game.button(
                    button,
                    if random.random() {
                        ButtonState::Pressed
                    } else {
                        ButtonState::Released
                    },
                );
            }
            _ => game.frame(Duration::from_millis(random.random_range(0..200))),
        }
        assert!(game.get::<History>().bytes() <= 256 << 20);
    }
    game.act(FileAction::Cancel);
    game.act(LearnAction::Leave);
    while game.get::<History>().can_undo() {
        game.act(Action::Undo);
    }
    assert_eq!(game.get::<Grid>().board, start);
}
