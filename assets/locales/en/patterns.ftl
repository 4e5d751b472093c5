pattern-block = Block
    .about = Four cells in a square, each with exactly three neighbours. No still life turns up more often.
    .aka = square

pattern-beehive = Beehive
    .about = Six cells shaped like one room of a honeycomb. The bees never come out.
    .aka = hive

pattern-loaf = Loaf
    .about = A seven-cell loaf of bread that never goes stale.
    .aka = bread

pattern-boat = Boat
    .about = The only still life with five cells. This boat never leaves the harbour.

pattern-tub = Tub
    .about = Four cells around an empty middle. Add one cell in a corner and you have a boat.

pattern-pond = Pond
    .about = Eight cells make the bank of a pond without a single ripple.

pattern-ship = Ship
    .about = A boat with one more cell. Despite its name, it goes nowhere.

pattern-snake = Snake
    .about = A six-cell snake, fast asleep with a bend in its back.

pattern-hat = Hat
    .about = A nine-cell hat that no wind can blow away.

pattern-mango = Mango
    .about = A slanted fruit of eight cells. If you wait long enough, the acorn grows one.

pattern-barge = Barge
    .about = A tub stretched along the diagonal, six cells in all.

pattern-long-boat = Long boat
    .about = A boat with two extra cells, so there is room for more rowers.

pattern-long-ship = Long ship
    .about = A ship stretched by two cells. Keep stretching it and it still stays still.

pattern-long-barge = Long barge
    .about = The tub's big cousin: two slanting rows of four cells, side by side.

pattern-aircraft-carrier = Aircraft carrier
    .about = Its two halves never touch, yet each needs the other to stay still.
    .aka = carrier

pattern-canoe = Canoe
    .about = A thin boat of eight cells with both ends curled up.

pattern-boat-tie = Boat-tie
    .about = Two boats meet nose to nose and make a bow tie.
    .aka = bow tie

pattern-ship-tie = Ship-tie
    .about = Two ships moored tip to tip, twelve cells in all.

pattern-paperclip = Paperclip
    .about = Fourteen cells bent like wire. Turn it upside down and it looks the same.

pattern-big-s = Big S
    .about = A plump letter S, written with fourteen cells.

pattern-integral-sign = Integral sign
    .about = Nine cells draw the long, curly S that mathematicians use for adding things up.
    .aka = integral

pattern-shillelagh = Shillelagh
    .about = Eight cells named after a knobbly Irish walking stick.

pattern-half-bakery = Half-bakery
    .about = Two loaves stuck together. A whole bakery has four.
    .aka = bi-loaf

pattern-bi-pond = Bi-pond
    .about = Two ponds with touching banks make a figure like an 8.

pattern-moose-antlers = Moose antlers
    .about = Fifteen cells spread out left and right. Only the moose is missing.

pattern-spiral = Spiral
    .about = Its four arms look ready to spin, but they never do.

pattern-blinker = Blinker
    .about = Three cells lie down, stand up, lie down again. No oscillator is smaller.

pattern-toad = Toad
    .about = It puffs itself up and shrinks back, like a toad about to croak.

pattern-beacon = Beacon
    .about = Two blocks meet at a corner, and the two middle cells flash like a lighthouse.

pattern-pulsar = Pulsar
    .about = A big, beating star that repeats itself every three generations.

pattern-pentadecathlon = Pentadecathlon
    .about = It stretches through fifteen shapes, then starts over. Ten cells in a row turn into one.
    .aka = ten cell row

pattern-clock = Clock
    .about = Tick, tock: six cells rock back and forth for ever.

pattern-koks-galaxy = Kok's galaxy
    .about = Four starry arms swirl out and back every eight generations.
    .aka = galaxy

pattern-figure-eight = Figure eight
    .about = It looks like an 8, and it takes eight generations to come round again.
    .aka = figure-8

pattern-tumbler = Tumbler
    .about = This acrobat turns upside down in seven generations, and back again in seven more.

pattern-queen-bee-shuttle = Queen bee shuttle
    .about = The queen flies to and fro, leaving beehives that her two helpers tidy away.
    .aka = queen bee

pattern-twin-bees-shuttle = Twin bees shuttle
    .about = Two bees fly side by side, there and back in 46 generations.
    .aka = twin bees

pattern-octagon-2 = Octagon 2
    .about = An eight-sided ring that breathes in and out every five generations.
    .aka = octagon II

pattern-pinwheel = Pinwheel
    .about = The little sail in the middle makes a quarter turn every generation.

pattern-star = Star
    .about = Twinkle, twinkle: this star repeats itself every three generations.

pattern-cross = Cross
    .about = A hollow plus sign that throbs to a count of three.

pattern-phoenix = Phoenix
    .about = Every one of its cells dies in every generation, yet the phoenix lives on.
    .aka = phoenix 1

pattern-fumarole = Fumarole
    .about = A tiny volcano that lets out a puff every five generations.
    .aka = volcano

pattern-mold = Mold
    .about = Something fuzzy is growing on this loaf! It repeats every four generations.
    .aka = mould

pattern-jam = Jam
    .about = A loaf with a wobbly dollop beside it, repeating every three generations.

pattern-caterer = Caterer
    .about = This twelve-cell waiter serves up a crumb every three generations.

pattern-spark-coil = Spark coil
    .about = A spark crackles on and off in the gap between two coils.

pattern-bipole = Bipole
    .about = A very short barber's pole: its stripe flickers between two fixed ends.
    .aka = barberpole

pattern-unix = Unix
    .about = Two blocks nibble at the shape between them, and it grows back every six generations.

pattern-burloaferimeter = Burloaferimeter
    .about = A little machine with a very long name. Its insides repeat every seven generations.

pattern-worker-bee = Worker bee
    .about = Always busy between four eaters, it finishes its round every nine generations.

pattern-dinner-table = Dinner table
    .about = Four eaters pass one dish round the table. It comes back every twelve generations.

pattern-achims-p16 = Achim's p16
    .about = A kaleidoscope that shows sixteen pictures, then starts again.

pattern-gabriels-p138 = Gabriel's p138
    .about = A firework show that lasts 138 generations and then plays again.

pattern-glider = Glider
    .about = The smallest traveller: five cells that wriggle one step diagonally every four generations.

pattern-lwss = Lightweight spaceship
    .about = It flies in a straight line, two cells every four generations.
    .aka = LWSS

pattern-mwss = Middleweight spaceship
    .about = One cell longer than the lightweight spaceship, and just as fast.
    .aka = MWSS

pattern-hwss = Heavyweight spaceship
    .about = The biggest of three sisters. Make it any longer and it cannot fly alone.
    .aka = HWSS

pattern-copperhead = Copperhead
    .about = This snake creeps one cell in ten generations. Nobody spotted it until 2016.

pattern-loafer = Loafer
    .about = In no hurry at all, it pushes a loaf along, one cell every seven generations.

pattern-weekender = Weekender
    .about = It travels two cells in seven generations, just as a weekend is two days in seven.

pattern-spider = Spider
    .about = A wide, leggy creature that scuttles one cell every five generations.

pattern-dart = Dart
    .about = Pointed end first, it flies one cell every three generations.

pattern-turtle = Turtle
    .about = Not so slow for a turtle: it paddles one cell every three generations.

pattern-crab = Crab
    .about = It sidles along the diagonal, exactly as fast as a glider.
    .aka = quarter

pattern-canada-goose = Canada goose
    .about = Its head is a glider, and the rest of the bird follows behind.
    .aka = goose

pattern-lobster = Lobster
    .about = It crawls diagonally, taking seven generations for every step.

pattern-dragon = Dragon
    .about = A long, flickering beast that glides one cell every six generations.

pattern-sir-robin = Sir Robin
    .about = It moves like a chess knight: two cells up and one across, every six generations.
    .aka = knightship

pattern-gosper-glider-gun = Gosper glider gun
    .about = A new glider every 30 generations! It was the first proof that a pattern can grow for ever.
    .aka = glider gun

pattern-simkin-glider-gun = Simkin glider gun
    .about = A flurry of cells runs laps between the blocks and launches a glider every 120 generations.

pattern-new-gun = New gun
    .about = Two pairs of twin bees work together to make a glider every 46 generations.
    .aka = p46 gun, twin bees gun

pattern-double-barrelled-gun = Double-barrelled gun
    .about = Why stop at one? It sends out two gliders at once, every 46 generations.
    .aka = bi-gun, double-barreled gun

pattern-b-52-bomber = B-52 bomber
    .about = A glider leaves every 52 generations, first on one side and then on the other.

pattern-r-pentomino = R-pentomino
    .about = Just five cells, yet they storm for 1,103 generations and throw out six gliders.
    .aka = F-pentomino

pattern-acorn = Acorn
    .about = Plant these seven cells and in 5,206 generations they grow into an oak of 633 cells.

pattern-diehard = Diehard
    .about = It fights on for 130 generations, then vanishes without a trace.
    .aka = die hard

pattern-small-exploder = Small exploder
    .about = Pop! After sixteen generations, four beehives are all that is left.
    .aka = honey farm

pattern-rabbits = Rabbits
    .about = Nine cells breed like rabbits and take 17,331 generations to calm down.

pattern-thunderbird = Thunderbird
    .about = Six cells spread two matching wings and flap them for 243 generations.

pattern-pi-heptomino = Pi-heptomino
    .about = Seven cells shaped like the Greek letter pi bloom for 173 generations.
    .aka = pi

pattern-b-heptomino = B-heptomino
    .about = It charges ahead, then ends up as three blocks, a ship and two gliders.

pattern-herschel = Herschel
    .about = Seven restless cells that carry messages in Life's machines. Left alone, they fire two gliders.

pattern-century = Century
    .about = It lives to just over a hundred, leaving three blocks and a blinker at generation 103.

pattern-switch-engine = Switch engine
    .about = This little engine chugs off diagonally, until its own smoke catches up and wrecks it.

pattern-lidka = Lidka
    .about = Thirteen cells that keep going for 29,055 generations. Turn up the speed!

pattern-puffer-train = Puffer train
    .about = Two spaceships escort an engine that leaves a huge, endless cloud of smoke.
    .aka = puffer 2

pattern-space-rake = Space rake
    .about = A glider gun that flies! It drops a new glider every twenty generations.
    .aka = rake

pattern-spacefiller = Spacefiller
    .about = It spreads in all four directions and paints the whole world in zebra stripes.
    .aka = Max

pattern-ten-cell-growth = Ten-cell growth
    .about = Only ten cells, and they never stop building a zigzag trail of blocks.
    .aka = infinite growth

pattern-five-by-five-growth = Five-by-five growth
    .about = It fits in a square five cells wide, yet it lays blocks for ever.
    .aka = infinite growth, 5x5

pattern-one-line-growth = One-line growth
    .about = A single row of cells hatches two engines, and both lay blocks for ever.
    .aka = infinite growth

pattern-pufferfish = Pufferfish
    .about = It swims straight on, leaving pairs of blocks behind like bubbles.

pattern-blinker-puffer = Blinker puffer
    .about = It hangs up a string of fairy lights: one more blinker every eight generations.
    .aka = blinker puffer 1

pattern-first-puffer = First puffer
    .about = The first traveller ever found that leaves a trail. It makes the same mess every 128 generations.
    .aka = puffer 1

pattern-block-laying-switch-engine = Block-laying switch engine
    .about = A tireless bricklayer that puts down eight blocks every 288 generations.

pattern-time-bomb = Time bomb
    .about = Wait for it: these seventeen cells become an engine that makes gliders for ever.
    .aka = glider-producing switch engine

pattern-eater-1 = Eater 1
    .about = Aim a glider at it just right: it swallows the glider and heals itself.
    .aka = fishhook, eater

pattern-eater-2 = Eater 2
    .about = An eater with a wide mouth: it catches gliders on four neighbouring paths.

pattern-eater-5 = Eater 5
    .about = A two-piece team that can gobble gliders coming from two different directions.
    .aka = tub-with-tail eater, TWIT

pattern-snark = Snark
    .about = A mirror for gliders: hit the right spot and the glider bounces off at a right angle.
    .aka = reflector

pattern-buckaroo = Buckaroo
    .about = A queen bee that kicks a glider round a corner, if it arrives right on time.
    .aka = reflector

pattern-boojum-reflector = Boojum reflector
    .about = A well-aimed glider stirs up a storm inside, then flies back the way it came.

pattern-rectifier = Rectifier
    .about = It gives a glider a U-turn and is ready for another after 106 generations.
    .aka = reflector
