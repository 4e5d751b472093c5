use bevy::prelude::KeyCode;
use glidery::internals::*;

use crate::harness::Game;
use crate::playing::stamp;

fn step_of(game: &Game) -> usize {
    let Some(Activity::Lesson(state)) = &game.get::<Learn>().activity else {
        panic!("no lesson")
    };
    state.step
}

#[test]
fn each_lesson_advances_only_by_doing_and_gives_the_board_back() {
    let mut game = Game::new("lessons");
    stamp(&mut game, "pulsar", (0, 0));
    let own = game.get::<Grid>().board.clone();
    for (index, lesson) in lessons().iter().enumerate() {
        game.act(LearnAction::Lesson(index));
        for (number, step) in lesson.steps.iter().enumerate() {
            game.wait(2.0, 20);
            game.await_analysis();
            assert_eq!(step_of(&game), number, "{} moved on by itself", lesson.id);
            let cells = game.get::<Grid>().pattern.cells.clone();
            let wanted = step.solution.clone().unwrap_or(if step.until.drawn {
                cells.union(&step.marks)
            } else {
                cells.clone()
            });
            wanted
                .toggled(&cells)
                .to_vec()
                .into_iter()
                .for_each(|at| game.act(Edit::BeginStroke { at, alive: None }));
            step.until
                .stamped
                .iter()
                .for_each(|id| stamp(&mut game, id, (0, 0)));
            game.act(TimeAction::GoTo(
                (game.generation() + step.until.generations).into(),
            ));
            game.settle();
            if step.until.rewound {
                game.press(&[KeyCode::KeyB]);
                game.settle();
            }
            game.await_analysis();
            assert_eq!(step_of(&game), number + 1, "{}", lesson.id);
        }
        assert!(game.get::<Progress>().lessons.contains(&lesson.id));
    }
    game.act(LearnAction::Leave);
    assert_eq!(game.get::<Grid>().board, own);
    game.act(Action::Undo);
    assert_eq!(game.cells(), []);
}

#[test]
fn a_puzzle_keeps_its_limits_and_judges_the_answer() {
    let mut game = Game::new("puzzle");
    game.act(Edit::New(Some(Preset::Torus)));
    let puzzle = &puzzles()[0];
    game.act(LearnAction::Puzzle(0));
    let [solution, near_miss] =
        [&puzzle.solution[0], &puzzle.near_miss[0]].map(|piece| (piece[0], piece[1]));
    let outcome = |game: &mut Game| {
        game.act(TimeAction::GoTo(200u8.into()));
        game.settle();
        game.await_analysis();
        let Some(Activity::Puzzle { outcome, .. }) = game.get::<Learn>().activity else {
            panic!("no puzzle")
        };
        game.act(TimeAction::Reset);
        outcome
    };
    for at in [puzzle.board.to_vec()[0], (50, 50), near_miss, solution] {
        game.act(Edit::BeginStroke { at, alive: None });
    }
    assert_eq!(
        game.get::<Grid>().pattern.cells,
        puzzle.board.union(&Cells::from_iter([near_miss]))
    );
    assert_eq!(outcome(&mut game), Some(Outcome::Failed));
    game.click(near_miss);
    game.click(solution);
    let score = Score {
        pieces: 1,
        generations: 0,
    };
    assert_eq!(
        (
            outcome(&mut game),
            game.get::<Progress>().best_scores[&puzzle.id]
        ),
        (Some(Outcome::Won(score)), score)
    );
}

#[test]
fn a_spoilt_step_says_why_and_can_be_started_again() {
    let mut game = Game::with_panels("spoilt-step", 800, 600);
    game.act(LearnAction::Lesson(0));
    let start = game.cells();
    game.act(Edit::BeginStroke {
        at: (7, 7),
        alive: None,
    });
    game.redraw();
    assert!(game.shows(&UserMessage::new("lesson-strays").to_string()));
    game.click_on("Start this step again");
    assert_eq!((game.cells(), step_of(&game)), (start, 0));
}
