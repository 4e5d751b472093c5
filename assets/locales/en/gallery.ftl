rule-group-two-state = Two states
rule-group-hexagonal = Hexagons
rule-group-generations = Generations: cells that fade
rule-group-larger = Larger than Life: a wider reach
rule-group-table = Rule tables

rule-name-callahan = Callahan's Hexagons
rule-name-brians-brain = Brian's Brain
rule-name-star-wars = Star Wars
rule-name-fireworks = Fireworks
rule-name-faders = Faders
rule-name-spirals = Spirals
rule-name-bloomerang = Bloomerang
rule-name-prairie-on-fire = Prairie on Fire
rule-name-sticks = Sticks
rule-name-frogs = Frogs
rule-name-bugs = Bugs
rule-name-majority = Majority
rule-name-waffle = Waffle
rule-name-globe = Globe
rule-name-wireworld = WireWorld
rule-name-langtons-ant = Langton's Ant
rule-name-immigration = Immigration

rule-about-life = The original: gliders and guns out of chaos
rule-about-highlife = Like Life, but one small shape copies itself
rule-about-day-and-night = Light and dark play by the very same rules
rule-about-seeds = Every cell dies at once, yet the sparks spread
rule-about-life-without-death = Nothing dies: ink spreads and puts out ladders
rule-about-maze = A speck grows into an endless labyrinth
rule-about-coral = A porous reef that grows slowly outwards
rule-about-replicator = Whatever you draw turns into eight copies
rule-about-diamoeba = Solid diamonds with restless, furry edges
rule-about-morley = Chaos clears, leaving oscillators and slow ships
rule-about-anneal = Noise melts into smooth islands
rule-about-two-by-two = Shapes made of 2x2 blocks stay made of them
rule-about-tlife = A small twist on Life, in which the T flies
rule-about-hex-life = Six neighbours, and a field of tiny spinners
rule-about-callahan = Where neighbours sit matters, and gliders fly
rule-about-brians-brain = Cells fire, rest and fire again, like neurons
rule-about-star-wars = Fleets race between fortresses that shoot
rule-about-fireworks = Each burst fades and leaves sparks for the next
rule-about-faders = Comets branch and drag long, fading tails
rule-about-spirals = Broken waves curl up into spirals
rule-about-bloomerang = Soft petals open, curl back and bloom again
rule-about-prairie-on-fire = Flames wander, split and leave embers behind
rule-about-sticks = Straight beams grow while sparks run along them
rule-about-frogs = Little frogs hop out of a bubbling pond
rule-about-bugs = Soft, hollow creatures swim, merge and divide
rule-about-majority = Every cell joins the majority, and coasts go smooth
rule-about-waffle = A drop of batter spreads into a lattice
rule-about-globe = A round world swells, its continents churning
rule-about-wireworld = Electrons run along copper: build a computer
rule-about-langtons-ant = Ten thousand steps of chaos, then a highway
rule-about-immigration = Life in two colours, which compete for the board

unnamed-oscillator = Period-{ $period } oscillator
    .about = It stays where it is and goes through the same shapes again and again.

unnamed-spaceship = { $speed } spaceship
    .about = It rebuilds itself a little further on, and so travels for ever.

unnamed-photon = Photon
    .about = It moves one cell in every generation without changing its shape.

unnamed-light-ship = Period-{ $period } photon
    .about = It moves one cell in every generation, and its tail flickers as it goes.

unnamed-gun = Period-{ $period } gun
    .about = It stays where it is and fires spaceships for ever.

unnamed-grower = Period-{ $period } builder
    .about = It travels on for ever and leaves an ever longer trail.

unnamed-seed = { $count }-cell seed
    .about = A symmetric seed. It keeps its symmetry as it grows, like a kaleidoscope.

pattern-highlife-replicator = Replicator
    .about = After 12 generations there are two of it. Copies that meet cancel out.

pattern-highlife-bomber = Bomber
    .about = A replicator that a blinker has tamed into a spaceship.

pattern-replicator-heart = Heart
    .about = After eight generations there are eight hearts.

pattern-replicator-face = Face
    .about = Every eighth generation, the noise clears into a crowd of faces.

pattern-bugs-bosco = Bosco
    .about = A bug that swims off, turns round and comes home again.

pattern-majority-ice-cube = Ice cube
    .about = Its corners go first. Then the round drop shrinks to nothing.

pattern-majority-dumbbell = Dumbbell
    .about = Its bar thickens while its ends wear away, until nothing is left.

pattern-wireworld-clock = Clock
    .about = An electron circles a loop and sends another down the wire on every lap.

pattern-wireworld-diodes = Diodes
    .about = The upper diode lets electrons through. The lower one faces the other way and stops them.

pattern-wireworld-xor-gate = XOR gate
    .about = An electron from either clock gets through, but two that arrive together cancel out.

pattern-wireworld-small-tree = Small clock tree
    .about = Each electron splits in two at every fork.

pattern-wireworld-tree = Clock tree
    .about = One clock drives 256 wires. Real chips spread their clock signal in this shape.

pattern-langtons-ant-ant = Ant
    .about = It wanders for about 10,000 steps, and then builds a straight highway for ever.

pattern-langtons-ant-quartet = Four ants
    .about = Together they weave a rosette that looks the same after a quarter turn.
