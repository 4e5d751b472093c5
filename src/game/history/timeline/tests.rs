//! Tests of thinning, and of edits on a timeline.

use super::super::charge::Ledger;
use super::*;

fn board_at(generation: u128) -> Board {
    let mut board = Board::default();
    board.pattern.generation = generation.into();
    board
}

/// A timeline that has run to `end` with an edit wherever `is_edit` says, at 100 bytes a board.
fn run(end: u128, budget: usize, is_edit: impl Fn(u128) -> bool) -> Timeline {
    let ledger = Ledger::default();
    let mut timeline = Timeline::new(&board_at(0), ledger.charge(100));
    for now in 1..=end {
        if is_edit(now) {
            timeline.edit(
                &board_at(now),
                Origin::EditedWhileRunning,
                ledger.charge(100),
            );
        } else {
            timeline.record(&board_at(now), ledger.charge(100));
        }
        timeline.thin(now, budget);
    }
    let boards = timeline.checkpoints.len() + timeline.earlier_set_ups.len();
    assert_eq!(ledger.bytes(), boards * 100);
    timeline
}

#[test]
fn checkpoints_are_dense_near_the_present_and_cover_the_past() {
    let timeline = run(10_000, usize::MAX, |_| false);
    assert_eq!(timeline.checkpoints.len(), MAX_CHECKPOINTS);
    assert_eq!(timeline.start(), 0);
    for target in 0..=10_000 {
        let replayed = target - timeline.nearest(target).offset;
        let distance = 10_000 - target;
        assert!(
            replayed <= distance / 10,
            "{replayed} to replay for {target}"
        );
    }
}

#[test]
fn a_tight_budget_keeps_the_edits_and_the_present() {
    let timeline = run(1000, 400, |now| now == 300 || now == 600);
    let offsets: Vec<_> = timeline
        .checkpoints
        .iter()
        .map(|point| point.offset)
        .collect();
    assert_eq!(offsets, [0, 300, 600, 1000]);
}

#[test]
fn the_checkpoint_before_the_present_outlasts_the_others() {
    for end in [10, 100, 1000, 1001] {
        let timeline = run(end, 400, |_| false);
        assert_eq!(timeline.nearest(end - 1).offset, end - 1);
    }
}

#[test]
fn prepared_generations_outlast_a_run_of_huge_steps() {
    let ledger = Ledger::default();
    let mut timeline = Timeline::new(&board_at(0), ledger.charge(100));
    let now: GenerationOffset = 1000 << 30;
    let prepared = now - PREPARED_GENERATIONS..now;
    let steps = (1..=1000u128).map(|step| step << 30);
    for offset in steps.chain(prepared.clone().rev()) {
        timeline.record(&board_at(offset), ledger.charge(100));
        timeline.thin(now, 2000);
    }
    for offset in prepared {
        assert_eq!(timeline.nearest(offset).offset, offset);
    }
}

#[test]
fn too_many_edits_move_the_start_on() {
    let timeline = run(1000, usize::MAX, |_| true);
    assert_eq!(timeline.start(), 1000 - 255);
    assert_eq!(timeline.offset_at(&744u32.into()), None);
    assert_eq!(timeline.offset_at(&745u32.into()), Some(745));
    assert_eq!(timeline.edits().next().unwrap().offset, 0);
}

#[test]
fn running_from_before_an_edit_voids_it() {
    let mut timeline = run(100, usize::MAX, |now| now == 60);
    timeline.forget_edits_after(10);
    assert_eq!(timeline.end, 59);
    assert_eq!(timeline.last_edit(100).offset, 0);
    assert_eq!(timeline.samples.points().last().unwrap()[0], 59.0);
}
