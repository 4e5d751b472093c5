## Choosing among several patterns

chooser-title = Choose a pattern
chooser-in-file = { $count ->
    [one] { $name } has { $count } pattern.
   *[other] { $name } has { $count } patterns.
}
chooser-in-paste = { $count ->
    [one] The pasted text has { $count } pattern.
   *[other] The pasted text has { $count } patterns.
}
chooser-to-hold = Pick one to place on the board.
chooser-to-open = Pick one to open.
chooser-left-out = That is too much to show here. Left out: { $count }.
chooser-nameless = Pattern { $number }
chooser-unreadable = Can't be read: { $cause }
chooser-position = Pattern { $number } of { $count }
chooser-another = Choose another

## A pattern in hand

board-takes-rule = The board was empty, so it took the pattern's rule: { $rule }.
other-edges = This pattern was made for a board with other edges, and may behave differently here.
