//! The one table of keys. The handler, the tooltips, the menus, the hints and Help all read it.

use self::Shortcut::*;
use self::Symbol::*;

/// Something that a key can do.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Shortcut {
    Run,
    Step,
    Back,
    StepMany,
    BackMany,
    Reset,
    Faster,
    Slower,
    ZoomIn,
    ZoomOut,
    Fit,
    GoToPosition,
    /// Moves the cell cursor, or else a puzzle's last piece, or else the view.
    Move,
    MoveFar,
    ExtendSelection,
    MoveSelection,
    ToggleCursor,
    ClickAtCursor,
    /// Selects the object at the cell cursor, or puts the symmetry's centre on its corner.
    ShiftClickAtCursor,
    DrawTool,
    SelectTool,
    HandTool,
    NextBrush,
    ToggleFill,
    NextSymmetry,
    MoveCentre,
    /// Chooses the state to draw, or a puzzle's piece, counted from 1.
    Choose(u8),
    Turn,
    FlipX,
    FlipY,
    PreviousPhase,
    NextPhase,
    NextPasteMode,
    FindFit,
    AdvanceSelection,
    DeleteSelection,
    Cancel,
    SelectAll,
    CopySelection,
    CutSelection,
    Paste,
    Undo,
    Redo,
    Open,
    Save,
    SaveAs,
    NewTab,
    CloseTab,
    DuplicateTab,
    ReopenTab,
    NextTab,
    PreviousTab,
    Sandbox,
    Lessons,
    Puzzles,
    Gallery,
    Collection,
    Search,
    Hint,
    Lens,
    Help,
    Quit,
    /// Presses the button that has the focus.
    Confirm,
    NextWidget,
}

/// What is printed on a key.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Symbol {
    /// A small Latin letter, a digit or a sign.
    Char(char),
    Function(u8),
    /// Any of the four.
    Arrow,
    Space,
    Enter,
    Escape,
    Tab,
    Delete,
    Backspace,
    PageUp,
    PageDown,
}

/// A key, with the modifiers that are held.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Chord {
    pub symbol: Symbol,
    /// Ctrl, or also Cmd on a Mac.
    pub command: bool,
    pub alt: bool,
    pub shift: bool,
}

/// Where a shortcut works.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Reach {
    /// Even on a page, and in a text field.
    Everywhere,
    /// While the board is on screen, even in a text field.
    BoardAndFields,
    Board,
    /// egui handles it. It is in the table to be named.
    Widgets,
}

/// Of a shortcut's several chords, the first is the one that is shown. Signs are bound without
/// Shift, since which of them need it depends on the layout.
pub const BINDINGS: &[(Shortcut, Chord)] = &[
    (Run, plain(Space)),
    (Run, plain(Enter)),
    (Step, plain(Char('n'))),
    (Back, plain(Char('b'))),
    (StepMany, shift(Char('n'))),
    (BackMany, shift(Char('b'))),
    (Reset, command(Char('r'))),
    (Faster, plain(Char('+'))),
    (Faster, plain(Char('='))),
    (Slower, plain(Char('-'))),
    (ZoomIn, plain(Char(']'))),
    (ZoomOut, plain(Char('['))),
    (Fit, plain(Char('f'))),
    (GoToPosition, command(Char('g'))),
    (Move, plain(Arrow)),
    (MoveFar, command(Arrow)),
    (ExtendSelection, shift(Arrow)),
    (MoveSelection, alt(Arrow)),
    (ToggleCursor, plain(Char('k'))),
    (ClickAtCursor, plain(Char('d'))),
    (ShiftClickAtCursor, shift(Char('d'))),
    (DrawTool, plain(Function(2))),
    (SelectTool, plain(Function(4))),
    (HandTool, plain(Function(5))),
    (NextBrush, plain(Function(3))),
    (ToggleFill, shift(Function(3))),
    (NextSymmetry, plain(Char('m'))),
    (MoveCentre, shift(Char('m'))),
    (Choose(1), plain(Char('1'))),
    (Choose(2), plain(Char('2'))),
    (Choose(3), plain(Char('3'))),
    (Choose(4), plain(Char('4'))),
    (Choose(5), plain(Char('5'))),
    (Choose(6), plain(Char('6'))),
    (Choose(7), plain(Char('7'))),
    (Choose(8), plain(Char('8'))),
    (Choose(9), plain(Char('9'))),
    (Turn, plain(Char('r'))),
    (FlipX, plain(Char('x'))),
    (FlipY, plain(Char('y'))),
    (PreviousPhase, plain(Char(','))),
    (NextPhase, plain(Char('.'))),
    (NextPasteMode, plain(Char('v'))),
    (FindFit, plain(Char('g'))),
    (AdvanceSelection, plain(Char('a'))),
    (DeleteSelection, plain(Delete)),
    (DeleteSelection, plain(Backspace)),
    (Cancel, plain(Escape)),
    (SelectAll, command(Char('a'))),
    (CopySelection, command(Char('c'))),
    (CutSelection, command(Char('x'))),
    (Paste, command(Char('v'))),
    (Undo, command(Char('z'))),
    (Redo, command(Char('y'))),
    (Redo, command_shift(Char('z'))),
    (Open, command(Char('o'))),
    (Save, command(Char('s'))),
    (SaveAs, command_shift(Char('s'))),
    (NewTab, command(Char('t'))),
    (CloseTab, command(Char('w'))),
    (DuplicateTab, command(Char('d'))),
    (ReopenTab, command_shift(Char('t'))),
    (NextTab, command(Tab)),
    (NextTab, command(PageDown)),
    (PreviousTab, command_shift(Tab)),
    (PreviousTab, command(PageUp)),
    (Sandbox, command(Char('1'))),
    (Lessons, command(Char('2'))),
    (Puzzles, command(Char('3'))),
    (Gallery, command(Char('4'))),
    (Collection, command(Char('5'))),
    (Search, plain(Char('/'))),
    (Hint, plain(Char('h'))),
    (Lens, plain(Char('l'))),
    (Help, plain(Function(1))),
    (Quit, command(Char('q'))),
    (Confirm, plain(Enter)),
    (NextWidget, plain(Tab)),
];

const fn plain(symbol: Symbol) -> Chord {
    Chord {
        symbol,
        command: false,
        alt: false,
        shift: false,
    }
}

const fn shift(symbol: Symbol) -> Chord {
    Chord {
        shift: true,
        ..plain(symbol)
    }
}

const fn alt(symbol: Symbol) -> Chord {
    Chord {
        alt: true,
        ..plain(symbol)
    }
}

const fn command(symbol: Symbol) -> Chord {
    Chord {
        command: true,
        ..plain(symbol)
    }
}

const fn command_shift(symbol: Symbol) -> Chord {
    Chord {
        shift: true,
        ..command(symbol)
    }
}

impl Shortcut {
    /// What a chord does. Shift is ignored where it has no meaning of its own, so that it may be
    /// held to type a sign, or for a drag.
    pub fn of(chord: Chord) -> Option<Self> {
        let unshifted = Chord {
            shift: false,
            ..chord
        };
        Self::of_exactly(chord).or_else(|| Self::of_exactly(unshifted))
    }

    fn of_exactly(chord: Chord) -> Option<Self> {
        BINDINGS
            .iter()
            .find(|(shortcut, bound)| *bound == chord && shortcut.reach() != Reach::Widgets)
            .map(|&(shortcut, _)| shortcut)
    }

    /// The chord to show for it.
    pub fn chord(self) -> Option<Chord> {
        BINDINGS
            .iter()
            .find(|(shortcut, _)| *shortcut == self)
            .map(|&(_, chord)| chord)
    }

    pub fn reach(self) -> Reach {
        match self {
            Help | Sandbox | Lessons | Puzzles | Gallery | Collection => Reach::Everywhere,
            Open | Quit => Reach::Everywhere,
            // Not `CloseTab`, since in a text field its chord deletes a word.
            Save | SaveAs | NewTab | DuplicateTab | ReopenTab | NextTab | PreviousTab => {
                Reach::BoardAndFields
            }
            Confirm | NextWidget => Reach::Widgets,
            _ => Reach::Board,
        }
    }

    pub fn repeats_while_held(self) -> bool {
        let moves = matches!(self, Move | MoveFar | ExtendSelection | MoveSelection);
        let steps = matches!(self, Step | Back | StepMany | BackMany | Undo | Redo);
        let steps_part = matches!(self, PreviousPhase | NextPhase | AdvanceSelection);
        let scales = matches!(self, Faster | Slower | ZoomIn | ZoomOut);
        moves || steps || steps_part || scales
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn no_two_bindings_clash() {
        let is_for_widgets = |shortcut: Shortcut| shortcut.reach() == Reach::Widgets;
        for (index, &(first, chord)) in BINDINGS.iter().enumerate() {
            for &(second, other_chord) in &BINDINGS[index + 1..] {
                let share_handler = is_for_widgets(first) == is_for_widgets(second);
                let clash = share_handler && chord == other_chord;
                assert!(!clash, "{first:?} and {second:?} share {chord:?}");
            }
        }
    }

    #[test]
    fn only_a_letter_or_a_named_key_is_bound_with_shift() {
        for (shortcut, chord) in BINDINGS {
            let is_sign = matches!(chord.symbol, Char(sign) if !sign.is_ascii_lowercase());
            assert!(!(is_sign && chord.shift), "{shortcut:?}");
        }
    }

    #[test]
    fn shift_counts_only_where_it_has_a_meaning() {
        assert_eq!(Shortcut::of(shift(Char('n'))), Some(StepMany));
        assert_eq!(Shortcut::of(shift(Char('r'))), Some(Turn));
        assert_eq!(Shortcut::of(alt(Char('r'))), None);
    }
}
