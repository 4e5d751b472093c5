# What the engines, the file formats and the analysis say, in the game and on the command line.

verbatim = { $text }
cancelled = Cancelled.

## Rules and runs

bad-rule = "{ $rule }" is not a rule. Write the counts for birth and survival, such as B3/S23.
bad-edges = ":{ $text }" doesn't describe a board. Try :T80,60 for a torus or :P80,60 for walls.
board-too-large = A side of a board can be { $limit } cells at most.
bad-generations = "{ $text }" is not a number of generations. Try 1000, 1e9 or 2^40.
too-many-generations = The number of generations must be below 2^{ $bits }.
halt-memory = Stopped at generation { $generation }: the next one needs more than the { $megabytes } MB of memory that the engine may use.
halt-range = Stopped at generation { $generation }: cells would leave the plane, which ends at ±2^62.
unknown-simd-level = GLIDERY_SIMD is "{ $name }", but must be avx512, avx2, sse4.2, sse2 or baseline.
interrupted = Interrupted at generation { $generation }.
interrupted-saved = Interrupted at generation { $generation }, which is saved in { $path }.

## Files

cannot-open = Couldn't open { $path }: { $cause }
cannot-save = Couldn't save { $path }, so it is left as it was: { $cause }
at-line = line { $line }: { $cause }
io-not-found = there is no such file or folder.
io-denied = it is read-only, or you don't have permission.
io-full = the disk is full.
io-folder = it is a folder.
file-empty = it is empty.
file-too-large = it is larger than the limit of { $megabytes } MB.
unpacks-too-large = it unpacks to more than the limit of { $megabytes } MB.
bad-gzip = its gzip data is damaged or cut short.
zip-archive = it is a zip archive. Unpack it, and open a pattern from inside.
not-a-pattern = "{ $text }" is not part of a pattern in any format that Glidery reads.
cut-short = the file is cut short: it ends before its pattern does.
stray-character = "{ $text }" has no meaning in this format.
count-too-large = a count is too large.
bad-state = there is a cell in state { $state }, which this rule doesn't have.
bad-position = "{ $text }" is not a position.
bad-coordinates = "{ $text }" is neither two coordinates nor a row of cells.
bad-node = "{ $text }" is not a macrocell node. Is the file cut short?
node-not-defined = node { $node } is used before it is defined.
node-wrong-level = node { $node } is of level { $found }, where level { $wanted } is needed.
bad-apgcode = "{ $text }" is not a whole apgcode of a still life, oscillator or spaceship.
out-of-range = cells lie outside the plane, which ends at ±2^62.
too-many-cells = it has more than the limit of { $limit } cells.
too-many-nodes = its cells are spread over more than the limit of { $limit } tree nodes.
too-many-declarations = it states its rule or generation more than { $limit } times.
too-large-for-format = the pattern is too large for this format. Use macrocell (.mc).
too-large-to-save = the pattern is larger than any file that Glidery could open again.

## Warnings

cells-outside-board = Cells outside the board were left out: { $count }.
moved-onto-board = The pattern was moved to the middle of the board, to fit on it.
state-six = The file has LifeHistory's state 6, a wall. It is read as dead cells, so the pattern may behave differently.
marks-dropped = The file's marks and history were dropped. Only its live cells are kept.
stray-ignored = The file has characters that mean nothing, such as "{ $text }". They were skipped.
no-closing-mark = The file has no closing "!". Its last row may be cut short.
loses-position = This format doesn't keep the position.
loses-generation = This format doesn't keep the generation.
loses-rule = This format doesn't keep the rule.
loses-edges = This format doesn't keep the board's edges.

## Pictures

picture-extension = the name must end in .png or .gif.

## Fates

fate-extinct = Dies out at generation { $generation }
fate-died = Died out at generation { $generation }
fate-empty = Empty
fate-still = Still
fate-stills = Comes to rest at generation { $generation }
fate-oscillator = Repeats every { $period }
fate-spaceship = A spaceship, { $speed } to the { $heading }
fate-from = { $fate }, from generation { $generation }
fate-settles = Settles at { $generation } with { $escaping } escaping
fate-settled = Settled at { $generation } with { $escaping } escaping
fate-settled-already = Settled, with { $escaping } escaping
fate-growing = Growing for ever, period { $period }
fate-unknown = Still changing
escaping-gliders = { $count ->
    [one] { $count } glider
   *[other] { $count } gliders
}
escaping-ships = { $count ->
    [one] { $count } spaceship
   *[other] { $count } spaceships
}
heading-north = north
heading-north-east = north-east
heading-east = east
heading-south-east = south-east
heading-south = south
heading-south-west = south-west
heading-west = west
heading-north-west = north-west

## Census

census-restless = Cells that are still changing, and so not counted: { $count }
census-too-large = There are too many cells to count: more than { $limit }.
census-too-slow = This board is too busy to count just now.
