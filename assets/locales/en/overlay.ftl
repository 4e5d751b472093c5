draw-state = Draw: { $state }
control-state = Choose the state to draw, if the rule has several
help-conway = Conway's rules
help-other-rules = These four pictures are Conway's Life. Under any other rule, switch on Why ({ $keyLens }) and point at a cell.
lens-counting = Counting the neighbours…
lens-too-costly = Too many neighbours to mark every change. Point at a cell to see its future.
status-other-states = Other states
status-with-history = { $rule } with History
