# The game's window. A message's .tip is its tooltip. Keep button labels short: they share one row at 800 pixels.

## Transport

run = Run
    .tip = Start or stop time
start = Start
    .tip = Start or stop time
stop = Stop
    .tip = Start or stop time
step = Step
    .tip = One generation on
back = Back
    .tip = One generation back
reset = Reset
    .tip = Back to where this run began
clear = Clear
    .tip = Stop, and empty the board
random = Random
    .tip = Fill the board, or the selection, with random cells
fit = Fit
    .tip = Bring the whole pattern into view
help = Help
    .tip = The rules and the controls
quit = Quit
    .tip = Close the game. Your boards are kept for next time
speed = Speed
    .tip = Generations a second
rate = { $rate } gen/s
flat-out = flat out
timeline = Drag to any moment of this run
board-side = Size
board-size = { $width } × { $height }

## Status line

status-generation = Generation { $generation }
status-population = Population { $population }
status-reached = reaching { $rate }
status-edges = { $edges }, { $size }
fate-working = Looking ahead…
first-hint = Press { $button }! Click to draw, or pick a pattern on the left.
offer-lessons = New to Life? Take a short lesson
dismiss = Dismiss
hint-held = Click to place · { $keyTurn } turns · { $keyFlipX } and { $keyFlipY } flip · { $keyCancel } drops
hint-cursor = { $keyMove } move · { $keyClick } draws or places · { $keyExtend } select · { $keyCancel } leaves
off-screen = The cells are over there. Click to go to them

## Menus

menu-file = File
menu-edit = Edit
menu-board = Board
menu-view = View
menu-language = Language
new = New
new-endless = Endless plane
preset-classroom = Classroom
preset-dots = Red dots
preset-torus = Torus
open = Open…
recent-files = Recent files
earlier-boards = Earlier boards
earlier-boards-item = Earlier boards…
earlier-boards-about = What you drew and then closed, cleared or replaced is kept here. Click one to open it.
earlier-boards-none = Nothing yet.
time-today = Today, { $time }
time-yesterday = Yesterday, { $time }
untitled = Untitled
numbered = { $name } { $number }
new-tab = New tab
    .tip = A new, empty board
duplicate-tab = Duplicate tab
close-tab = Close tab
    .tip = Close this board
reopen-tab = Reopen closed tab
tab-unsaved = Has changes that are not saved to a file
save = Save
own-file-browser = Built-in file browser
save-as = Save as…
export-png = Export a picture (PNG)…
export-gif = Export an animation (GIF)…
add-folder = Add a folder…
    .tip = Show a folder's pattern files in the palette
undo = Undo
redo = Redo
cut = Cut
copy = Copy
paste = Paste
select-all = Select all
delete = Delete
turn = Turn
flip-x = Flip left-right
flip-y = Flip up-down
invert = Invert
keep = Add to My patterns…
follow-object = Follow it
    .tip = Travel along with the selected object
rule-and-edges = Rule and edges…
go-to = Go to generation…
about-pattern = Name and comments…
stop-when-done = Stop once dead, still or repeating
click-only-adds = Left click only adds cells
theme = Theme
theme-dark = Dark
theme-light = Light
theme-contrast = High contrast
theme-classroom = Classroom
theme-dots = Red dots
theme-torus = Black on white
by-age = Colour cells by age
trails = Fading trails
grid-lines = Grid lines
calm = Calm mode
    .tip = Damps flicker at speed and under flashing rules
interface-scale = Interface size
palette = Patterns
language-system = As the system
no-chinese-font = Chinese needs a Chinese font, and none is installed. Staying in English.

## Tools

tool-draw = Draw
    .tip = Click or drag to draw. The right button erases
tool-select = Select
    .tip = Click an object, or drag a box
tool-hand = Move
    .tip = Drag the view
lens = Why
    .tip = Mark the cells that are about to be born and to die
follow = Follow
    .tip = Keep the pattern in view
census = Census
    .tip = Count the objects on the board
graph = Graph
    .tip = The population over time. Click the curve to go there

## Palette

search = Search patterns
search-nothing = No pattern has that name.
kind-all = All kinds
kind-favourites = Try these
kind-still-life = Still lifes
kind-oscillator = Oscillators
kind-spaceship = Spaceships
kind-gun = Guns
kind-methuselah = Methuselahs
kind-growth = Endless growth
kind-other = Eaters and reflectors
my-patterns = My patterns
remove-folder = Take this folder out of the palette. Its files stay
folder-empty = No pattern files here.
file-tile-hint = Click to place it. Right click to open it, with its own rule.
fact-period = Period { $period }
fact-speed = Speed { $speed }
fact-lifespan = Settles at generation { $generation }
fact-found = Found by { $who }

## Explanations

why = { $count ->
    [one] { $count } neighbour: { $reason }
   *[other] { $count } neighbours: { $reason }
}
why-born = is born
why-empty = stays empty
why-survives = survives
why-lonely = dies of loneliness
why-crowded = dies of crowding
why-dies = dies, as this rule has no survival there
why-arranged = { $reason }, in this arrangement
object-still = { $name }, still life
object-periodic = { $name }, period { $period }
object-moving = { $name }, period { $period }, heading { $heading }
census-empty = No objects yet.
census-counting = Counting…
census-changing = Cells still changing: { $count }

## Windows

random-density = Density
random-seed = Seed
random-new = New soup
random-again = Use this seed
rule-title = Rule and edges
rule-birth = Born with
rule-survival = Survives with
rule-text = Rule
apply = Apply
edges = Edges
edges-endless = Endless
edges-walls = Walls
edges-torus = Torus
edges-size = Width and height
edges-frozen = Cells waiting outside the board: { $count }
rule-name-life = Conway's Life
rule-name-highlife = HighLife
rule-name-day-and-night = Day & Night
rule-name-seeds = Seeds
rule-name-life-without-death = Life without Death
rule-name-maze = Maze
rule-name-coral = Coral
rule-name-replicator = Replicator
rule-name-diamoeba = Diamoeba
rule-name-morley = Morley
rule-name-anneal = Anneal
rule-name-two-by-two = 2x2
rule-name-tlife = tlife
rule-name-hex-life = Hexagonal Life
go = Go
cancel = Cancel
going-to = Going to generation { $generation }
outside-timeline = That generation is out of reach. This board's history begins at { $first }.
notes-name = Name
notes-author = Author
notes-comments = Comments
browser-up = Up
browser-choose = Choose
browser-replace = Replace the file
browser-formats = The ending picks the format: .rle, .cells, .lif, .mc or .mcl, and .gz to pack it.

## Notices

job-opening = Opening { $name }
job-saving = Saving { $name }
job-exporting = Drawing { $name }
job-copying = Copying
job-pasting = Pasting
saved = Saved { $name }.
copied = Copied as text, ready to paste here or in other programs.
kept-in-palette = Added to My patterns, in the palette.
cannot-paste = Couldn't paste the clipboard: { $cause }
nothing-selected = Select some live cells first: Shift and drag.
other-rule = This pattern was made for the rule { $rule }, and may behave differently here.
selection-too-large = The selection is too large to fill. The limit is { $limit } cells.
does-not-fit = That wouldn't fit on the board.
too-large-to-turn = Up to { $limit } hexagons can be turned or flipped at once.
unsuitable-board = Not changed: { $cause }
nothing-to-undo = There is nothing to undo on this board.
nothing-to-redo = There is nothing to redo.
history-ran-out = Undo can't go further back: the oldest steps were forgotten to save memory.
nothing-to-reopen = No tab has been closed. Older drawings are under File, Earlier boards.
kept-in-earlier-boards = Closed. Your drawing is kept under File, Earlier boards.
tab-is-gone = Nothing was written, because that board has been closed.
halt-too-large = Stopped at generation { $generation }: any further, and the board would be too large to save.
edit-too-large = That would make the board too large to save.
job-panicked = Some work was stopped by a bug in Glidery. Your boards are safe. The cause: { $detail }
set-aside-damaged = A file that the game keeps was damaged. It is set aside as { $path }.
set-aside-unreadable = A file that the game keeps could not be read: { $cause } It is set aside as { $path }.
set-aside-newer = A file that the game keeps is from a newer Glidery. It is set aside as { $path }.

## Lessons and puzzles

lesson-progress = Step { $step } of { $steps }
next-lesson = Next lesson
restart-step = Start this step again
lesson-strays = Right click the cells with a cross to remove them.
leave = Back to my board
retry = Try again
hint = Hint
puzzle-won = Solved!
puzzle-best = Your best: { $score }
puzzle-given-cells = The puzzle's own cells have to stay.
puzzle-outside-area = Keep inside the outlined area.
puzzle-over-budget = You have used all your cells. Click one to take it back.
puzzle-overlap = That would overlap other cells.
not-while-learning = That isn't available in a lesson or a puzzle.

## Help

help-intro = Each cell has eight neighbours. In every generation, all cells change at once.
help-birth = An empty cell with 3 live neighbours is born.
help-survival = A live cell with 2 or 3 survives.
help-lonely = With fewer, it dies of loneliness.
help-crowded = With more, it dies of crowding.
help-controls = Controls
mouse-left = Click, drag
mouse-right = Right click, drag
mouse-shift = Shift + drag, click
control-draw = Toggle a cell, or paint
control-erase = Erase, or drop the held pattern
control-zoom = Zoom
control-pan = Move the view
control-select = Select a box, or an object
control-move = Move the selection
control-tools = Draw, select and move tools
control-run = Run or stop
control-step = One generation on, one back
control-speed = Faster, slower
control-fit = Fit the pattern; back to the start of the run
control-turn = Turn and flip what is held or selected; drop it
control-undo = Undo, redo
control-clipboard = Select all, copy, cut, paste; delete
control-files = Open, save, quit; help
control-tabs = New tab, close it, duplicate it
control-next-tab = Next tab; reopen the last closed
control-lens = The Why lens
control-cursor = Cell cursor on or off; draw or place at it
control-focus = Move between buttons; back to the board
