## Drawing

edit-shape = Shape
edit-freehand = Freehand
edit-line = Line
    .tip = Drag from one end to the other
edit-rectangle = Rectangle
    .tip = Drag from corner to corner. { $keyCommand } fills it
edit-ellipse = Ellipse
    .tip = Drag from corner to corner. { $keyCommand } fills it
edit-filled = Filled
    .tip = { $keyCommand } does the opposite while you drag
edit-shape-too-large = A shape can be up to { $limit } cells across.
edit-hint-shape-keys = { $keyMove } move · { $keyClick } starts and ends the shape · { $keyCancel } cancels

## Symmetry

edit-symmetry = Symmetry
edit-no-symmetry = None
edit-left-right = Left-right
edit-up-down = Up-down
edit-both-mirrors = Both mirrors
edit-diagonal = Diagonal
edit-half-turn = Half turn
edit-pinwheel = Pinwheel
    .tip = Four turns, or six among hexagons
edit-kaleidoscope = Kaleidoscope
    .tip = Every turn and every mirror
edit-move-centre = Move the centre
edit-hint-centre = Click where the centre should be · { $keyCancel } cancels
edit-hint-centre-keys = { $keyClick } puts the centre in this cell · { $keyShiftClick } at its corner · { $keyCancel } cancels

## What is held or selected

edit-phase = Phase { $phase }
edit-next-phase = Next phase
edit-previous-phase = Previous phase
edit-no-earlier-phase = No earlier phase was found: this is where the pattern begins.
edit-no-later-phase = This is its last phase. Next it dies out.
edit-slow-step = Working it out… { $keyCancel } cancels
edit-paste-mode = Placing a pattern
edit-paste-add = Adds
    .tip = The pattern joins the cells under it
edit-paste-replace = Replaces
    .tip = The pattern clears its box first
edit-paste-toggle = Toggles
    .tip = Where the pattern meets a cell, both go
edit-drop = Put it away
edit-deselect = Deselect
edit-advance = Advance
    .tip = One generation on for the selection alone

## A classroom that is too small

edit-needs-room = This pattern needs more room. It would fit on { $side } × { $side }.
edit-enlarge = Enlarge the board
edit-too-large-for-any-classroom = This pattern is larger than this board can grow.
edit-go-endless = Make the board endless
edit-enlarge-first = That wouldn't fit. Enlarge the board first.

## Finding the way

edit-zoom = Zoom { $ratio }
    .tip = Pixels to cells
edit-go-to-position = Go to position…
edit-position-help = Across, then down, such as 120, -45
edit-position-outside = That is outside the board.
edit-step-by = Step by…
edit-stride-help = How many generations? Afterwards, { $keyStepMany } goes as far again, and { $keyBackMany } as far back.
edit-stride-range = Give a number from 1 to { $limit }.
edit-timeline-edit = Edited at generation { $generation }

## Help

edit-control-phase = Previous and next phase of what is held
edit-control-paste-mode = What is held adds, replaces or toggles
edit-control-fit = Find a fit for what is held
edit-control-shapes = Line, rectangle, ellipse; fill them
edit-control-symmetry = Next symmetry; move its centre
edit-control-stride = Many generations on, as many back
edit-control-position = Go to a position
edit-control-pages = Sandbox, lessons, puzzles, gallery, collection
edit-control-hint = Next hint in a puzzle
