//! Keeps the histories of all documents within one budget.

use super::History;

/// In bytes. Little beside what the engines may use, and room for tens of thousands of clicks.
pub const HISTORY_BUDGET: usize = 256 << 20;

/// Trims the histories until they take `budget` bytes at most.
///
/// The first to go are the checkpoints of runs that nobody is looking at, which can be replayed. After
/// that the largest history gives way, so that work on a giant pattern doesn't cost a small drawing in
/// another tab its undo.
pub fn fit_in_budget(shown: &mut History, hidden: Vec<&mut History>, budget: usize) {
    let hidden_bytes: usize = hidden.iter().map(|history| history.bytes()).sum();
    if shown.bytes() + hidden_bytes <= budget {
        return;
    }
    let mut histories = vec![shown];
    for history in hidden {
        history.timeline.drop_replayable();
        histories.push(history);
    }
    while histories
        .iter()
        .map(|history| history.bytes())
        .sum::<usize>()
        > budget
    {
        histories.sort_by_key(|history| history.bytes());
        let Some(largest) = histories.last_mut() else {
            return;
        };
        if !largest.give_up_memory() {
            // What it has left is kept whatever it costs, and the others aren't made to pay for it.
            histories.pop();
        }
    }
}

impl History {
    /// Drops whatever will be missed least. Returns false if only one step each way is left: the
    /// last thing done can always be undone.
    fn give_up_memory(&mut self) -> bool {
        for step in self.undo.iter_mut().chain(&mut self.redo) {
            if step.timeline.drop_replayable() {
                return true;
            }
        }
        if self.undo.len() > 1 {
            self.forget_oldest_step();
            return true;
        }
        if self.redo.len() > 1 {
            self.redo.pop_front();
            return true;
        }
        false
    }
}

#[cfg(test)]
mod tests {
    use super::super::{Direction, Origin};
    use super::*;
    use crate::game::board::Board;
    use crate::life::{Cells, Pattern, Rect, soup};

    /// A board and its history, changed as a document would change them.
    struct Subject {
        board: Board,
        history: History,
    }

    fn soup_board(side: i64, seed: u64) -> Board {
        Board::of(Pattern::of(soup(Rect::sized((0, 0), side, side), 50, seed)))
    }

    impl Subject {
        fn new(board: Board) -> Self {
            Self {
                history: History::new(&board),
                board,
            }
        }

        fn click(&mut self, cell: (i64, i64)) {
            let mut new = self.board.clone();
            new.pattern.cells = new.pattern.cells.toggled(&Cells::from_iter([cell]));
            self.history.remember(&self.board, None);
            self.history.edited(&self.board, &new, Origin::SetUp);
            self.board = new;
        }

        fn replace(&mut self, new: Board) {
            self.history.remember(&self.board, None);
            self.history.restarted(&self.board, &new);
            self.board = new;
        }

        fn undo(&mut self) -> bool {
            let Some(board) = self.history.retrace(&self.board, Direction::Undo) else {
                return false;
            };
            self.board = board;
            true
        }
    }

    #[test]
    fn a_click_is_charged_for_its_own_nodes_and_not_for_the_whole_tree() {
        let mut subject = Subject::new(soup_board(2048, 1));
        let whole_tree = subject.board.bytes();
        let mut boards = Vec::new();
        for click in 0..1000 {
            boards.push(subject.board.clone());
            subject.click((click * 2, click));
            fit_in_budget(&mut subject.history, Vec::new(), whole_tree * 4);
        }
        while let Some(expected) = boards.pop() {
            assert!(subject.undo());
            assert!(subject.board.pattern.cells.is_same(&expected.pattern.cells));
        }
        assert!(!subject.undo());
        assert!(!subject.history.has_forgotten());
    }

    #[test]
    fn over_budget_the_oldest_steps_go_and_the_rest_stay_in_order() {
        let mut subject = Subject::new(soup_board(512, 0));
        let budget = subject.board.bytes() * 7 / 2;
        for seed in 1..=10 {
            subject.replace(soup_board(512, seed));
            fit_in_budget(&mut subject.history, Vec::new(), budget);
            assert!(subject.history.bytes() <= budget);
        }
        for seed in [9, 8, 7] {
            assert!(subject.undo());
            assert_eq!(subject.board, soup_board(512, seed));
        }
        assert!(!subject.undo());
        assert!(subject.history.has_forgotten());
    }

    #[test]
    fn a_giant_keeps_its_last_step_and_costs_a_drawing_nothing() {
        let mut drawing = Subject::new(Board::default());
        for x in 0..10 {
            drawing.click((x, 0));
        }
        let mut giant = Subject::new(soup_board(1024, 0));
        let budget = giant.board.bytes() / 2;
        giant.replace(soup_board(1024, 1));
        giant.replace(Board::default());
        fit_in_budget(&mut giant.history, vec![&mut drawing.history], budget);
        assert!(giant.undo());
        assert_eq!(giant.board, soup_board(1024, 1));
        assert!(!giant.undo());
        for _ in 0..10 {
            assert!(drawing.undo());
        }
    }

    #[test]
    fn dropping_a_history_s_steps_empties_its_ledger() {
        let mut subject = Subject::new(soup_board(256, 0));
        subject.click((1, 1));
        subject.replace(Board::default());
        subject.undo();
        assert!(subject.history.bytes() > 0);
        subject.history.undo.clear();
        subject.history.redo.clear();
        assert_eq!(subject.history.bytes(), 0);
    }
}
