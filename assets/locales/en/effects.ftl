## What a placement does

effect-touches-nothing = Touches nothing
effect-both-vanish = Both vanish
effect-stream-goes-on = Vanishes with what it hits, but the stream goes on
effect-piece-vanishes = It vanishes, and the rest is unharmed
effect-piece-survives = It survives, and what it meets vanishes
effect-stops-stream = Stops the stream, and repeats every { $period }
effect-stops-one-stream = Stops one stream, but another goes on
effect-sends-stream = Sends a stream { $heading }
effect-breaks-gun = Breaks the gun
effect-breaks-board = Breaks part of the board
effect-leaves = Leaves { $objects }
effect-also-leaves = { $effect }, leaving { $objects }
effect-still = Everything comes to rest
effect-dies-out = Everything vanishes
effect-settles = Settles down, and ships fly off
effect-keeps-growing = Keeps growing

## Lists of what it leaves

effect-list = { $first }, { $next }
effect-list-end = { $first } and { $last }
effect-heading = { $objects } heading { $heading }
effect-other-objects = { $count ->
    [one] { $count } other object
   *[other] { $count } other objects
}
effect-still-lifes = { $count ->
    [one] a still life of { $cells } { $cells ->
        [one] cell
       *[other] cells
    }
   *[other] { $count } still lifes of { $cells } { $cells ->
        [one] cell
       *[other] cells
    }
}
effect-oscillators = { $count ->
    [one] a period-{ $period } oscillator
   *[other] { $count } period-{ $period } oscillators
}
effect-spaceships = { $count ->
    [one] a spaceship ({ $speed })
   *[other] { $count } spaceships ({ $speed })
}

## The palette's objects in a list. A language can give any of them, by its id, a form of its own.

effect-one-named = { $id ->
    [block] a block
    [beehive] a beehive
    [loaf] a loaf
    [boat] a boat
    [tub] a tub
    [pond] a pond
    [ship] a ship
    [snake] a snake
    [hat] a hat
    [mango] a mango
    [barge] a barge
    [long-boat] a long boat
    [long-ship] a long ship
    [long-barge] a long barge
    [aircraft-carrier] an aircraft carrier
    [canoe] a canoe
    [paperclip] a paperclip
    [integral-sign] an integral sign
    [shillelagh] a shillelagh
    [bi-pond] a bi-pond
    [spiral] a spiral
    [blinker] a blinker
    [toad] a toad
    [beacon] a beacon
    [pulsar] a pulsar
    [pentadecathlon] a pentadecathlon
    [clock] a clock
    [figure-eight] a figure eight
    [tumbler] a tumbler
    [queen-bee-shuttle] a queen bee shuttle
    [twin-bees-shuttle] a twin bees shuttle
    [spark-coil] a spark coil
    [bipole] a bipole
    [glider] a glider
    [copperhead] a copperhead
    [loafer] a loafer
    [weekender] a weekender
    [boat-tie] a boat-tie
    [ship-tie] a ship-tie
    [half-bakery] a half-bakery
    [big-s] a big S
    [eater-1] an eater
    [lwss] a lightweight spaceship
    [mwss] a middleweight spaceship
    [hwss] a heavyweight spaceship
   *[other] a pattern called { $name }
}
effect-many-named = { $id ->
    [block] { $count } blocks
    [beehive] { $count } beehives
    [loaf] { $count } loaves
    [boat] { $count } boats
    [tub] { $count } tubs
    [pond] { $count } ponds
    [ship] { $count } ships
    [snake] { $count } snakes
    [hat] { $count } hats
    [mango] { $count } mangoes
    [barge] { $count } barges
    [long-boat] { $count } long boats
    [long-ship] { $count } long ships
    [long-barge] { $count } long barges
    [aircraft-carrier] { $count } aircraft carriers
    [canoe] { $count } canoes
    [paperclip] { $count } paperclips
    [integral-sign] { $count } integral signs
    [shillelagh] { $count } shillelaghs
    [bi-pond] { $count } bi-ponds
    [spiral] { $count } spirals
    [blinker] { $count } blinkers
    [toad] { $count } toads
    [beacon] { $count } beacons
    [pulsar] { $count } pulsars
    [pentadecathlon] { $count } pentadecathlons
    [clock] { $count } clocks
    [figure-eight] { $count } figure eights
    [tumbler] { $count } tumblers
    [queen-bee-shuttle] { $count } queen bee shuttles
    [twin-bees-shuttle] { $count } twin bees shuttles
    [spark-coil] { $count } spark coils
    [bipole] { $count } bipoles
    [glider] { $count } gliders
    [copperhead] { $count } copperheads
    [loafer] { $count } loafers
    [weekender] { $count } weekenders
    [boat-tie] { $count } boat-ties
    [ship-tie] { $count } ship-ties
    [half-bakery] { $count } half-bakeries
    [big-s] { $count } big S shapes
    [eater-1] { $count } eaters
    [lwss] { $count } lightweight spaceships
    [mwss] { $count } middleweight spaceships
    [hwss] { $count } heavyweight spaceships
   *[other] { $count } patterns called { $name }
}

## Objects that have no name

effect-label-still-life = { $cells ->
    [one] Still life of { $cells } cell
   *[other] Still life of { $cells } cells
}
effect-label-spaceship = Period-{ $period } spaceship
