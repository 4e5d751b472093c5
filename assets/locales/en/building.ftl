## Foresight

foresight = Foresight
    .tip = Say what a pattern would do before you place it
foresight-looking = Looking…
foresight-running = Stop to see ahead
foresight-too-hard = Too much to foresee
foresight-after = { $count ->
    [one] after { $count } generation
   *[other] after { $count } generations
}

## Find a fit

fits-find = Find a fit
    .tip = Try every position, turn and phase near the pointer, and list what happens
fits-close = Close the search
fits-wider = Wider
    .tip = Search twice as far
fits-needs-pattern = Pick up a pattern first, and point at where it should go.
fits-searching = Searching… { $count } so far
fits-found = { $count ->
    [0] No outcomes
    [one] { $count } outcome
   *[other] { $count } outcomes, cleanest first
}
fits-all = All
fits-nothing-left = Nothing left
fits-stream-stopped = Stream stopped
fits-ship-sent = Ship sent elsewhere
fits-object = Leaves…
fits-after = { $count ->
    [0] at once
    [one] after { $count } generation
   *[other] after { $count } generations
}
fits-none = Nothing comes of it here. Search wider, or point closer to something and press { $keyFindFit }.
fits-none-of-kind = No outcome of this kind here. Search wider, or choose All.
fits-empty-board = There is nothing to meet yet. Put something on the board first.
