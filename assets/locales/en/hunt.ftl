## Setting up a hunt

hunt = Soup hunt
    .tip = Run thousands of random boards, and see what rare things they leave
hunt-about = A soup is a square of random cells. The hunt runs thousands of them to the end and keeps the rare things they leave.
hunt-close = Close and pause the hunt
hunt-rule = This board's rule
hunt-symmetry = Symmetry
hunt-no-symmetry = No symmetry
hunt-half-turn = Half turn
hunt-quarter-turn = Quarter turn
hunt-mirror = Mirror
hunt-diagonal = Diagonal
hunt-two-mirrors = Two mirrors
hunt-two-diagonals = Two diagonals
hunt-kaleidoscope = Kaleidoscope
hunt-start = Start
hunt-start-in-life = Hunt in endless Life
    .tip = Use Conway's rule on the endless plane instead

## A hunt under way

hunt-pause = Pause
hunt-resume = Go on
hunt-new = New
    .tip = Clear this list and set up another hunt
hunt-soups = Soups: { $count }
hunt-rate = { $rate } a second
hunt-paused = Paused
hunt-unsettled = Never settled: { $count }
    .tip = Soups that kept growing or changing. What they left is not counted
hunt-settings = { $rule } · { $symmetry }
hunt-codes = Symmetry { $symmetry }, seed { $seed }

## Its finds

hunt-rarest = Rarest
hunt-longest = Longest-lived
    .tip = The soups that took longest to settle
hunt-nothing-yet = Nothing found yet.
hunt-one-in = 1 in { $soups } soups
hunt-most-soups = In most soups
hunt-lifespan = { $count ->
        [one] { $shown } generation
       *[other] { $shown } generations
    }
hunt-soup-number = Soup { $number }
hunt-open-find = Click to open the first soup that left one. Run it to collect what it leaves.
hunt-open-soup = Click to open this soup.
hunt-soup-of = Soup: { $name }
hunt-soup-origin = Soup { $number } of the hunt with symmetry { $symmetry } and seed { $seed }.

## Problems

hunt-two-states-only = Soups can be hunted only under two-state rules on the nearest neighbours.
hunt-endless-only = Soups run on the endless plane, so the rule must have no edges.
hunt-bad-count = Write the number of soups as 1000, 1e6 or 2^20, below 2^64.
hunt-bad-symmetry = The symmetries are { $names }.
hunt-unlisted = There are too many kinds to list. Objects left out: { $count }
hunt-interrupted = Interrupted. Soups searched: { $count }
