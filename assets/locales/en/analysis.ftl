## The census, where it doesn't apply

census-two-states-only = The census is only for two-state rules on the nearest neighbours.
census-walls = The census can't count objects on a board with History's walls.

## Why a cell changes, under rules with more states or a wider range

why-decays = begins to die, as this rule has no survival there
why-decays-lonely = begins to die of loneliness
why-decays-crowded = begins to die of crowding
why-dying = { $count ->
    [one] Is dying, and can't be born until it is empty, in { $count } generation
   *[other] Is dying, and can't be born until it is empty, in { $count } generations
}
why-wall = A wall: never changes, and kills the live cells beside it
why-beside-wall = can't live beside a wall
why-in-range = { $sum } alive in range: { $reason }
why-in-range-with-itself = { $sum } alive in range, counting itself: { $reason }
why-weighted = Weighted sum { $sum }: { $reason }
why-birth-needs = { $reason } (birth needs { $sums })
why-survival-needs = { $reason } (survival needs { $sums })
why-state-stays = { $state }: stays as it is
why-state-changes = { $state }: becomes { $next }

## Fates and objects in plain words

fate-quadratic = Growing faster and faster (quadratically), period { $period }
thing-cells = { $count ->
    [one] { $count } cell
   *[other] { $count } cells
}
thing-still = Still life, { $cells }
thing-oscillator = Oscillator, period { $period }, { $cells }
thing-ship = { $speed } spaceship, period { $period }, { $cells }
thing-gun = Gun, period { $period }
thing-heading = { $name }, heading { $heading }
thing-part = { $name }, part of a machine with period { $period }
thing-fires = Fires for ever, with period { $period }
thing-code = Catagolue code: { $code }
