## The collection

tier-common = Common
tier-uncommon = Uncommon
tier-rare = Rare
tier-very-rare = Very rare
tier-legendary = Legendary
rarity-one-in = 1 in { $soups } soups
rarity-share = { $percent }% of soups
rarity-unmeasured = Too rare to measure
finds-how = Run a soup of random cells. Every new shape that forms by itself, and lasts, is kept here.
finds-run-soup = Run a random soup
    .tip = Watch random cells settle, and see what they leave
finds-find-new = Find me a new one
    .tip = Watch a shape appear that you don't have yet
finds-searching = Soups tried: { $soups }
finds-score = { $found } of { $total } found
finds-score-all = All { $total } found! Beyond them, there is no end
finds-score-sighted = { $sighted } more sighted in hunts. Pick one and watch it appear to make it yours.
finds-of = { $found } of { $total }
finds-sighted = { $sighted } sighted
finds-complete = All found
finds-beyond = Beyond the hundred
finds-under-rule = In { $rule }
finds-show-more = Show more
finds-likeliest = Next?
finds-go-watch = Go and watch it
finds-missing = Not found yet
finds-only-sighted = Only sighted so far. Watch it appear to make it yours.
finds-rank = { $tier } · { $rarity } · no. { $rank }
finds-is-still = A still life of { $cells } cells: it never changes.
finds-is-oscillator = An oscillator of period { $period }.
finds-is-ship = A spaceship of speed { $speed } and period { $period }.
finds-from-run = Found on { $date }, on a board of yours.
finds-from-hunt = Sighted on { $date }, in a soup hunt.
finds-appears = Generations before it appeared: { $generation }.
finds-no-board = There was no room to keep its board.
finds-watch = Watch it appear
    .tip = Replay the board that it came from
finds-place = Place it
    .tip = Take it to the board
finds-copy-code = Copy code
finds-close = Close
finds-watch-here = Watch here
finds-news = { $count ->
    [1] New find
   *[other] { $count } new finds
}
finds-news-sighted = { $count ->
    [1] Sighted
   *[other] { $count } sighted
}
