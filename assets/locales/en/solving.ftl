## The map

campaign-solved = Solved: { $solved } of { $total }
campaign-start = Start here
campaign-next = Up next
campaign-improve = Go for three stars
campaign-play = Play
campaign-complete = Every star is yours!
    .caption = Well done
    .task = There are always more: try a hard one that is made just for you.
campaign-daily = Puzzle of the day
    .about = New every day, and the same for everyone.
campaign-wins = Solved: { $wins }
campaign-endless-wins = Endless · solved: { $wins }

## The panel

solving-map = Map
    .tip = Back to all the puzzles
solving-place = No. { $number } · { $chapter }
solving-goal = Goal
solving-goal-example = Goal, for example
solving-goal-turned = Goal, another way round
solving-goal-later = Goal, a moment later
solving-goal-survivors = Goal: only this is left
solving-goal-empty = Nothing left
solving-run-first = Run your answer first. No peeking!
solving-left = { $left } of { $total } left
    .tip = Take this piece
solving-inputs = In
    .tip = Show the board with these inputs
solving-output = Out
solving-par = For three stars: { $score }
solving-hint = Hint { $number } of { $total }
solving-hint-cost = The next hint shows the exact place, and costs the third star.
solving-tried = Tried: { $miss }
solving-lens = See what each cell will do next
solving-rule-highlife = HighLife: a cell is born with 3 or 6 neighbours, and lives on with 2 or 3.
solving-rule-seeds = Seeds: a cell is born with exactly 2 neighbours, and dies in the next generation.
solving-rule-brians-brain = A live cell starts dying, and then is gone. An empty one comes alive beside exactly 2 live ones.
solving-rule-wireworld = A head becomes a tail, and a tail copper. Copper becomes a head beside 1 or 2 heads.
solving-skip = Skip
    .tip = Try another puzzle. This one will wait

## What to do next

solving-do-choose = Choose a piece above.
solving-do-draw = Click a square inside the dashed line.
solving-do-place = Click inside the dashed line to place it. { $keyTurn } turns it.
solving-do-more = Place more, or press Run to try it.
solving-do-run = Press Run to try it. A click moves what you placed.
solving-do-watch = Let's see what happens…
solving-do-wait = Speeding up to see how it ends…
solving-do-resume = Press Run to go on, or Reset to change something.
solving-do-change = Go back to the start and change something.
solving-do-nudge = { $keyMove } nudge your last piece. Then Run again.
solving-do-go-on = You did it! Ready for another?

## How a run ended

solving-perfect = Perfect!
solving-new-best = New best
solving-on-par = Right on par: { $score }.
solving-against-par = Yours: { $score }. Par: { $par }.
solving-next = Next
solving-improve = Improve
    .tip = Back to the start, with your pieces where they were
solving-replay = Replay
solving-guided = The outline showed the way, so two stars at most. Solve it without hints for the third.
solving-afresh = Start over
    .tip = Clear the board and put the hints away
solving-missed = Not quite
solving-close = Hide this card
