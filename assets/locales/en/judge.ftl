judge-box-area = Build here
judge-box-target = Target
judge-box-unharmed = Keep safe
judge-box-quiet = Keep out
judge-box-output-on = Output: target
judge-box-output-off = Output: keep out
judge-cell = Cell
judge-hint-band = Turn a piece as in this picture, and put its middle in the shaded band.
judge-hint-band-cell = One cell goes in the shaded band.
judge-hint-outline = The outline on the board shows where one piece goes.
judge-census-hidden = The census opens once you have run your answer.
judge-cells = { $count ->
    [one] { $count } cell
   *[other] { $count } cells
}
judge-pieces = { $count ->
    [one] { $count } piece
   *[other] { $count } pieces
}
judge-score = { $count ->
    [one] { $pieces }, { $count } generation
   *[other] { $pieces }, { $count } generations
}
judge-star-fewer = { $count ->
    [one] For the next star, use just { $count } piece.
   *[other] For the next star, use at most { $count } pieces.
}
judge-star-sooner = For the next star, be done by generation { $count }.
judge-star-longer = For the next star, last until generation { $count }.
judge-nothing-placed = Nothing was placed. Put something inside the outline first.
judge-gliders-escaped = { $count ->
    [one] A glider escaped.
   *[other] { $count } gliders escaped.
}
judge-ships-escaped = { $count ->
    [one] A ship escaped.
   *[other] { $count } ships escaped.
}
judge-blocks-left = { $count ->
    [one] A block was left.
   *[other] { $count } blocks were left.
}
judge-beehives-left = { $count ->
    [one] A beehive was left.
   *[other] { $count } beehives were left.
}
judge-blinkers-left = { $count ->
    [one] A blinker was left.
   *[other] { $count } blinkers were left.
}
judge-objects-left = { $count ->
    [one] A stray object was left.
   *[other] { $count } stray objects were left.
}
judge-left-named = Left over: { $name }.
judge-missing-named = Missing at the end: { $name }.
judge-missing = Something is missing at the end.
judge-both = { $first } { $second }
judge-vanished = Everything vanished.
judge-keeps-growing = It keeps growing for ever.
judge-never-settles = It just won't settle down.
judge-stands-still = It came to a standstill.
judge-wrong-period = Its period is { $period }; it must be { $needed }.
judge-wrong-rhythm = It repeats, but not in the way that the goal shows.
judge-piece-wrecked = { $count ->
    [one] Your piece was wrecked.
   *[other] { $count } of your pieces were wrecked.
}
judge-machine-wrecked = The machine that was here was wrecked.
judge-glider-lost = A glider was lost.
judge-wrong-ending = That is a different ending. { $ending }.
judge-lost-shape = It lost its shape. It must be right just as you draw it.
judge-cells-changed = { $count ->
    [one] One cell changed. Nothing may change at all.
   *[other] { $count } cells changed. Nothing may change at all.
}
judge-too-late = Too slow: it must be over by generation { $generation }.
judge-died-early = It died at generation { $generation }; it must last { $needed }.
judge-settled-early = It settled at generation { $generation }; it must last { $needed }.
judge-harmed-named = The { $name } was harmed.
judge-harmed = What you had to keep safe was harmed.
judge-disturbed = Something got into the keep-out zone.
judge-no-ship = The ship never reached the target.
judge-no-signal = Nothing reached the target.
judge-case-fired = With { $inputs }, the output fired, but it should have stayed quiet.
judge-case-silent = With { $inputs }, the output should have fired, but it didn't.
judge-in-case = With { $inputs }: { $miss }
