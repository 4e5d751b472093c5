## Lessons

lesson-rules = The rules
    .step1 = Every square is a cell, alive or dead. Click the three outlined cells to bring them to life.
    .step2 = A cell's neighbours are the eight cells around it. With fewer than two live neighbours, it dies of loneliness. Crosses mark the cells about to die. Press Step ({ $keyStep }).
    .step3 = Gone! But a live cell with two or three neighbours stays, and an empty cell with exactly three is born. A plus shows where. Press Step.
    .step4 = A new cell! One rule is left: a cell with more than three neighbours dies of crowding. Point at the middle of the new shape, then press Step.
    .step5 = The middle died and four corners were born, all at once. Each such step is called a generation. Press Back ({ $keyBack }) to see the one before.
    .done = Those are all the rules: a cell stays with two or three neighbours, is born with exactly three, and otherwise is dead. Everything in Life grows from that.

lesson-still-lifes = Still lifes
    .step1 = Some patterns never change. Click the four outlined cells to draw the best known one, the block.
    .step2 = Each of its cells has three neighbours, and no empty cell has three. Press Run ({ $keyRun }) and watch closely.
    .step3 = Nothing happened! A pattern like that is a still life. Here is half of another, the beehive. Click the outlined cells to finish it.
    .step4 = That is a beehive. Now one without outlines: add a cell to the three new ones so that no cross and no plus is left.
    .done = In a still life nobody dies and nobody is born. You will find blocks and beehives wherever a busy board has calmed down.

lesson-oscillators = Oscillators
    .step1 = Some patterns change and then change back. Click the three outlined cells to draw a blinker.
    .step2 = Its ends are about to die, and two cells will be born beside the middle. Press Step ({ $keyStep }) twice.
    .step3 = It is back after two generations, so we say its period is 2. Now a big one: click Pulsar in the list on the left, then click the empty board.
    .step4 = Press Run ({ $keyRun }). How many different shapes does the pulsar go through?
    .step5 = Three shapes: period 3. Now make an oscillator yourself. Draw a second block that touches this one only at a corner.
    .done = An oscillator repeats in place for ever, and its period is the length of one round. The status line at the bottom counts it for you.

lesson-spaceships = Spaceships
    .step1 = Some patterns travel. Click the five outlined cells to draw a glider.
    .step2 = Press Step ({ $keyStep }) four times and watch the glider wriggle into the new outline.
    .step3 = The same shape, one cell down and one to the right! No cell moved: some died and others were born. Press Run ({ $keyRun }) and let it fly.
    .step4 = It would fly for ever. Now click Lightweight spaceship in the list on the left, then click the empty board. { $keyTurn } turns it before you place it.
    .step5 = Press Run. This ship flies straight, two cells every four generations, where the glider manages only one.
    .done = A spaceship is a pattern that repeats in a new place. The glider is the smallest, and it often flies out of a muddle all by itself.

lesson-endings = How patterns end
    .step1 = What will become of this slanting line? Make a guess, then press Run ({ $keyRun }).
    .step2 = It died out. That is one ending. Next come four cells in a row: guess again and press Run.
    .step3 = A beehive! Standing still is a second ending. Now try four cells in the shape of a T. Press Run.
    .step4 = Four blinkers, repeating for ever: a third ending. The next seven cells are called Diehard. Press Run and see how long they hold on.
    .step5 = Nothing is left after 130 generations. Last comes the R-pentomino, just five cells. Run it until it calms down, and look out for escaping gliders.
    .done = Five cells took 1,103 generations to settle and sent out six gliders. Patterns can die out, stand still, repeat or fly away; the status line tells you which.

lesson-guns = Guns and endless growth
    .step1 = Can a pattern grow for ever? In 1970 Bill Gosper's team found one that does. Click Gosper glider gun in the list on the left, then click the board.
    .step2 = Press Run ({ $keyRun }) and watch the middle of the gun.
    .step3 = A new glider every 30 generations, without end! Let's catch them. Click the seven outlined cells below the fresh gun to build an eater.
    .step4 = Press Run. The eater swallows each glider and mends itself in time for the next.
    .step5 = With every glider eaten, the growing stops. But a gun is not the only way to grow. Run these ten cells and watch for the trail they leave.
    .done = A gun stays put and fires ships; a puffer travels and leaves a trail. Both grow for ever, by the same rules as the little blinker.

## Puzzles: still

chapter-still = Still and stirring
    .about = Finish shapes that stand still, and shapes that beat like a heart.

puzzle-finish-block = The missing corner
    .task = Add one cell so that the shape stays just as it is.
    .hint = Four cells in a square keep each other alive.
    .hint2 = Click the empty corner of the square, at the bottom right.
    .won = That is a block: each cell has three neighbours, so it lasts for ever.

puzzle-make-blinker = Blink!
    .task = Add one cell to make a blinker, a shape that flips back and forth.
    .hint = A blinker is perfectly straight.
    .hint2 = Make a row of three.
    .won = It seems to spin, but nothing moves: two cells die and two are born.

puzzle-mend-loaf = The nibbled loaf
    .task = Someone has taken a bite. Put one cell back so that nothing changes at all.
    .hint = A loaf is a closed ring, and each of its cells touches two others. Where is the gap?
    .hint2 = The bite is on the right side, in the third row of the loaf.
    .won = Shapes that never change are called still lifes, like paintings of bread and fruit.

puzzle-lighthouse = Lighthouse
    .task = Place a second block so that the two of them flash on and off.
    .hint = The blocks must touch, but as little as they can.
    .hint2 = Let them meet at one corner only.
    .won = That is a beacon: the two middle cells die of crowding, then are born again.

puzzle-traffic-light = Traffic light
    .task = Add one cell to turn this blinker into four blinkers.
    .hint = The four blinkers will stand evenly around a centre. Start with a shape whose left and right match.
    .hint2 = Make a T: put the cell just above or below the middle.
    .won = Four cells became twelve, and this traffic light turns up in almost every busy board.

puzzle-mend-pulsar = Heart surgery
    .task = The pulsar has lost three cells. Put them back so that it beats again.
    .hint = Its four quarters should be mirror images, and the top left one is whole.
    .hint2 = Every bar should be three cells long. Find the three with a hole in them.
    .won = The pulsar beats once in three generations, and no other shape with that period turns up as often.

puzzle-wake-toad = Wake the toad
    .task = Add two cells to the block to make an oscillator that is back as you drew it after two generations.
    .hint = A toad is two rows of three, but they don't quite line up.
    .hint2 = Make the top row longer to the right, and the bottom row longer to the left.
    .won = The toad puffs up and flattens again, with six cells all the time.

puzzle-fifteen = Count to fifteen
    .task = Make the row longer, so that it turns into an oscillator with period 15.
    .hint = Leave no gaps. Only one length works, and it is an even number.
    .hint2 = The whole row should be ten cells long.
    .won = Ten in a row become the pentadecathlon, which you will meet again as a tennis player.

puzzle-long-life = A long life
    .task = With five cells, make a pattern that takes at least 500 generations to settle. The longer, the better!
    .hint = Join the cells side to side in a lopsided shape, three wide and three high. One such shape lasts over a thousand generations.
    .hint2 = Start with a column of three. Add one cell left of its middle, and one right of its top.
    .won = The R-pentomino storms for 1,103 generations, and the first glider ever seen flew out of it.

## Puzzles: ships

chapter-ships = Ships
    .about = Build things that fly, aim them, and get them there on time.

puzzle-finish-glider = Ready for take-off
    .task = Add one cell to make a glider that flies away at once.
    .hint = A glider fits in a square three cells wide. Stay inside it and close a gap.
    .hint2 = Fill the hole in the bottom row.
    .won = The glider is the smallest spaceship: every four generations it is one cell further on.

puzzle-special-delivery = Special delivery
    .task = Place a glider so that it flies into the target.
    .hint = Gliders fly along diagonals. Press { $keyTurn } to turn yours.
    .hint2 = Turn it to fly up and to the right. The nearer it starts, the sooner it arrives.
    .won = A glider never leaves its diagonal, which is called its lane.

puzzle-mind-the-gap = Mind the gap
    .task = Send a glider through the gap to the target, without touching the wall.
    .hint = Work backwards: follow a diagonal from the target through the middle of the gap.
    .hint2 = Start low and fly up and to the right.
    .won = A glider needs more room than it seems to: shapes can disturb each other across an empty cell.

puzzle-mend-spaceship = Shipyard
    .task = This spaceship has lost two cells. Put them back so that it flies at once.
    .hint = Its bottom row should be a line of four, with no gaps.
    .hint2 = Fill the hole in the bottom row. The other cell goes in the last column, one row up.
    .won = The lightweight spaceship flies straight, at the top speed of any ship in Life.

puzzle-rook-and-bishop = Rook and bishop
    .task = Send the spaceship to the upper target and the glider to the lower one. Leave the blocks unharmed.
    .hint = One flies straight and one flies diagonally. Each needs a gap of its own.
    .hint2 = Aim the spaceship to the right, through the upper gap. The glider starts just below it and flies down through the lower gap.
    .won = The spaceship crosses two columns while the glider crosses one.

puzzle-crossroads = Crossroads
    .task = Get a glider into each target. Their paths cross, so don't let them crash!
    .hint = If both are equally far from the crossing, they get there together.
    .hint2 = Start one as far forward as you can, and the other about five cells further back.
    .won = Distance is time: each cell further back makes a glider four generations later.

puzzle-rush-hour = Rush hour
    .task = Get a glider across the busy road to the target.
    .hint = Run it once and watch where the gap in the traffic goes.
    .hint2 = Fly down and to the left. Don't start at the kerb: go back along your diagonal, so that the gap has time to arrive.
    .won = Sliding a glider along its lane changes when it arrives, but not where.

puzzle-wingman = Wingman
    .task = This spark can't fly with only one escort. Add a second, so that they all fly off together.
    .hint = The finished ship is the same above and below.
    .hint2 = Press { $keyFlipY } to flip your ship upside down. Put it right under the first one, with three empty rows between them.
    .won = That is the Schick engine: two ships tow a spark that could never fly alone.

puzzle-stop-glider = Stop the glider
    .task = Use up to three cells to stop the glider. Nothing may fly away.
    .hint = Lonely cells die before the glider arrives. Put something that lasts in its way.
    .hint2 = Three cells in an L turn into a block. Put them on the glider's diagonal.
    .won = Three cells grew into a barrier all by themselves, just in time.

## Puzzles: collisions

chapter-collisions = Collisions
    .about = A crash can wreck things, or build them. It all depends on the aim.

puzzle-head-on = Head-on
    .task = Place a glider so that the two crash and nothing is left.
    .hint = Follow the other glider's diagonal, and fly the opposite way.
    .hint2 = Turn yours to fly up and to the left, on the same diagonal. If there is wreckage, move it by one cell.
    .won = Two gliders can wipe each other out, and later you will build a computer's logic on that.

puzzle-break-block = Block breaker
    .task = Place one glider so that it destroys the block and nothing is left.
    .hint = Follow a diagonal from the block to your area. A direct hit is best.
    .hint2 = Press { $keyTurn } until the glider will fly up and to the left. If the crash leaves a mess, move it by one cell.
    .won = A glider can clean up from far away, and it leaves no litter.

puzzle-vanishing-act = Vanishing act
    .task = Add one cell so that the blinker disappears and leaves nothing behind.
    .hint = A cell that touches it side to side makes it grow. Try a lighter touch.
    .hint2 = Touch one end of the blinker with a corner only.
    .won = One cell more, and five generations later there are none at all.

puzzle-honey-farm = Honey farm
    .task = Hit the block with a glider so that four beehives grow, and nothing else.
    .hint = A direct hit wipes out both. A glancing blow can build something.
    .hint2 = Fly up and to the right, and aim about four cells to one side of the block.
    .won = Nine cells went in and 24 came out: these four beehives are known as the honey farm.

puzzle-interceptor = Interceptor
    .task = A glider is heading for the pulsar! Shoot it down, so that only the pulsar is left.
    .hint = Aim for where the glider will be, not where it is now.
    .hint2 = Fly up and to the right, starting in almost the same column as the other glider. If there is wreckage, move by one cell.
    .won = Both gliders move right at the same speed, so if they start in one column, they must meet.

puzzle-twin-stars = Twin stars
    .task = Four gliders can build two pulsars. Three are ready: add the fourth.
    .hint = The right half should be a mirror image of the left half.
    .hint2 = Turn with { $keyTurn } and flip with { $keyFlipX } until yours mirrors the lower left glider. Put it in the same rows, two columns further out than the one above.
    .won = Life keeps symmetry: what starts as a mirror image stays one for ever.

puzzle-two-gliders = Two gliders, one beehive
    .task = One glider is on its way. Add a second, so that their crash leaves one beehive and nothing else.
    .hint = A head-on crash is not the only kind. Try meeting it from the side.
    .hint2 = Send yours up and to the right, to meet the other at a right angle. Start it a little further to the right than the other.
    .won = Building with gliders is called synthesis, and even guns can be made that way.

puzzle-clear-the-track = Clear the track
    .task = Two things block the glider's way to the target. Shoot them down before it gets there.
    .hint = Use one glider for each obstacle, and make sure that they leave no wreckage.
    .hint2 = From the left, fly up and to the right into the block. From the right, fly down and to the left into the beehive.
    .won = Still lifes wait patiently, so your shots needed good aim but no exact timing.

puzzle-two-birds = Two birds, one stone
    .task = With one glider of your own, get rid of both the glider and the block. Nothing may be left.
    .hint = You can't fly straight at the block. But a crash between two gliders can leave a glider.
    .hint2 = Fly against the other glider, but only graze it. The right touch leaves one glider, on a new path that leads to the block.
    .won = That trick is called a kickback: two gliders go in, and one comes out on a new lane.

## Puzzles: eaters

chapter-eaters = Eaters and mirrors
    .about = Catch gliders, turn them round corners and send them in circles.

puzzle-feed-eater = Feeding time
    .task = Place the eater so that it swallows the glider and is left unharmed and alone.
    .hint = The eater's mouth is its hook, not its tail. Turn the hook to face the glider, right in its path.
    .hint2 = Keep the eater as it first appears, and put its top left corner on the glider's diagonal.
    .won = The eater heals in four generations, ready for the next meal.

puzzle-bodyguard = Bodyguards
    .task = Four gliders are after the pulsar. Place two eaters so that only they and the pulsar are left.
    .hint = The gliders come in pairs, and each pair shares a lane.
    .hint2 = Put a hook in each lane, facing the gliders. For the right side, turn the eater once with { $keyTurn }.
    .won = One eater guards a whole lane, however many gliders come down it.

puzzle-sharp-turn = Sharp turn
    .task = A boat can turn a glider, as the pair on the right shows. Use yours to turn the left glider into the target.
    .hint = Run it and watch the pair on the right. Then copy it.
    .hint2 = The boat's square corner points the way that the glider will leave. Put it just below the glider's lane.
    .won = A boat turns one glider and is used up, so it is called a one-time turner.

puzzle-parting-ways = A parting of ways
    .task = Turn the first glider into the target, and stop the second before it reaches the keep-out zone.
    .hint = The boat is gone once it has done its job. Where does the second glider go then?
    .hint2 = Put the boat near the start of your area, with its square corner up and to the right. Put the eater further down the lane.
    .won = The same lane sent two gliders to two different ends, because the first one changed the track.

puzzle-detour = Detour
    .task = Use boats to steer the glider round the wall and into the target.
    .hint = One turn at a time: place the first boat, run it, and see where the glider goes.
    .hint2 = Point the first boat's square corner up and to the right, and the second's down and to the right.
    .won = A left turn and a right turn move a glider to a new lane, flying the same way as before.

puzzle-looking-glass = Through the looking-glass
    .task = This is a snark, a mirror for gliders. Bounce a glider off it into the target.
    .hint = Fly in between the two hooks. Only one lane works.
    .hint2 = Aim up and to the left, from the top left corner of your area.
    .won = Unlike a boat, the snark mends itself; Mike Playle found it in 2013.

puzzle-ping-pong = Ping-pong
    .task = One player is ready. Place the other, so that they hit the glider to and fro for ever.
    .hint = Watch the first player hit the glider with its tip. The second must do the same from the other side.
    .hint2 = Lay it flat, four rows higher than the first. Then try it further left or right.
    .won = A rally takes 60 generations, exactly four beats of each pentadecathlon.

puzzle-periscope = Periscope
    .task = Add a second snark, so that the glider bounces twice and reaches the target.
    .hint = See how the glider enters the first snark, between the hooks. It must enter yours in the same way.
    .hint2 = Press { $keyFlipY } once to flip the snark upside down, and place it near the top right of your area.
    .won = Turn a mirror and it still bends gliders to the same side; flip it and it bends them to the other.

puzzle-roundabout = Roundabout
    .task = Place the fourth snark, so that the four gliders go round and round for ever.
    .hint = The finished loop looks the same after every quarter turn.
    .hint2 = Press { $keyTurn } twice. Yours is the top snark turned halfway round, and it belongs right opposite.
    .won = A loop is a memory: it keeps its gliders for ever, at 232 generations a lap.

## Puzzles: logic

chapter-logic = Guns and logic
    .about = Tame the glider gun, then build the parts of a computer.

puzzle-plug-gun = Plug the gun
    .task = Place an eater so that no glider escapes and the gun keeps working.
    .hint = Run the gun first and see where the gliders pass. Put the eater's hook on that line, facing the gun.
    .hint2 = Keep the eater as it first appears, and try the top left of your area.
    .won = With its gliders eaten, the gun is just a big oscillator with period 30.

puzzle-repair-gun = Repair the gun
    .task = Two cells have fallen out of this glider gun. Put them back so that it fires for ever.
    .hint = There are two moving parts between the blocks. In each, the top half should mirror the bottom half.
    .hint2 = One cell is missing at the lower left of the round part, and one near the top of the other.
    .won = This gun won Bill Gosper's team 50 dollars in 1970, for proving that a pattern can grow for ever.

puzzle-queen-bee = The queen bee
    .task = The queen bee flies to and fro until she crashes into her own beehives. Place two blocks to keep her going, with period 30.
    .hint = Watch where she leaves her first two beehives. A block just beyond a beehive's tip can eat it.
    .hint2 = Put both blocks level with her middle. Leave two empty columns on the right of her, and eight on the left.
    .won = Look at the gun again: it is two queen bees bumping into each other between two blocks.

puzzle-gun-duel = High noon
    .task = Place a second gun so that every glider is shot down, and both guns keep firing.
    .hint = Two gliders that meet head-on can both vanish. So can two streams.
    .hint2 = Press { $keyTurn } twice, so that your gun fires up and to the left. Slide it until both streams share a lane.
    .won = Both guns fire every 30 generations, so if the first two gliders vanish, all the others do too.

puzzle-not-gate = Contrary
    .task = The input glider may come (1) or not (0). Yours must reach the target only when it does not come.
    .hint = Aim at the target, and let the input glider get in your way.
    .hint2 = Fly up and to the right. Start in almost the same column as the input, so that the two meet.
    .won = That is a NOT gate: 1 becomes 0, and 0 becomes 1.

puzzle-nor-gate = Neither
    .task = Now there are two inputs. Your glider must reach the target only when neither of them comes.
    .hint = Your one glider must be able to crash into either input.
    .hint2 = Fly up and to the right, from a column halfway between the two inputs.
    .won = That is a NOR gate, and a whole computer can be built from this one kind.

puzzle-and-gate = It takes two
    .task = The upper input flies to the target. Let it get there only when the lower input comes too.
    .hint = Your glider should shoot down the upper input, unless something stops yours first.
    .hint2 = Fly up and to the right from the lower input's column, across both lanes.
    .won = That is an AND gate: one input clears the way for the other.

puzzle-or-gate = Anyone will do
    .task = Get a glider to the target when either input comes, or both. With no input, nothing may arrive.
    .hint = You can already build "neither" and "not". What is "not neither"?
    .hint2 = From the left, cross both inputs' lanes. From the right, fly up and left to the target, and meet your first glider on the way.
    .won = That is an OR gate, made by feeding one gate's answer into another.

puzzle-xor-gate = One or the other
    .task = Use two boats to get a glider to the target when just one input comes. With both or none, nothing may arrive.
    .hint = When both come, they already destroy each other. Watch where each one goes alone.
    .hint2 = Put a boat on each lane after the crossing, with its square corner pointing towards the target.
    .won = That is an XOR gate, and together with an AND gate it can add two binary digits.

## Puzzles: worlds

chapter-worlds = Other worlds
    .about = New rules, new creatures, and circuits that really work.

puzzle-doughnut = Doughnut world
    .task = Here, what leaves by one edge comes back at the opposite one. Get a glider to the target, and be quick!
    .hint = The way across the board is too long. Is there a short cut?
    .hint2 = Fly away from the target, up and to the left.
    .won = Join both pairs of edges and you get a doughnut, where all four corners are neighbours.

puzzle-copycat = Copycat
    .task = In HighLife, this shape makes copies of itself. Place it so that its copies reach both targets.
    .hint = Run it and watch which way the copies spread.
    .hint2 = They spread both ways along one diagonal. Start halfway between the targets, and press { $keyTurn } if it is the wrong diagonal.
    .won = HighLife adds just one rule to Life: six neighbours also make a birth.

puzzle-weeds = Weeds
    .task = In Seeds, every cell dies at once, and two neighbours make a birth. Add cells to make a ship that flies left, with nothing in the keep-out zone.
    .hint = The pair sprouts on both sides. A third neighbour stops a birth.
    .hint2 = Add two cells on the right, each touching one end of the pair by a corner.
    .won = No cell here lives for more than one generation, yet the ship flies on for ever.

puzzle-brainwave = Brainwave
    .task = In Brian's Brain, a cell fires, then fades. Build a ship like the one below and send it to the target, with nothing in the keep-out zone.
    .hint = Run it and watch the ship. Which cells are at its front?
    .hint2 = Make a square: two live cells on the right, and two dying cells on the left.
    .won = Nothing can be born in a dying cell, so the ship can only go forwards, like a signal in a nerve.

puzzle-live-wire = Live wire
    .task = In WireWorld, electrons run along copper. Join the two wires so that the electron reaches the target.
    .hint = Keep the wire thin. Cells that touch by a corner are joined too.
    .hint2 = Four cells along a diagonal are enough.
    .won = An electron is a head with a tail, and the tail keeps it from running backwards.

puzzle-tick-tock = Tick-tock
    .task = Add copper to make a clock that sends an electron down the wire every 10 generations.
    .hint = An electron moves one cell in each generation. How could it come back to where it began?
    .hint2 = Make a thin ring of ten cells, counting the three at the start of the wire. Go round the corners diagonally.
    .won = The length of the ring sets the beat, and every computer has a clock to keep it in step.

puzzle-one-way = One-way street
    .task = Fill the gap so that an electron gets through from the left, but not from the right.
    .hint = Copper fires beside one or two electron heads. Three at once are too many.
    .hint2 = Fill the whole left column, and only the top and bottom of the right one.
    .won = That is a diode: going the wrong way, the electron splits into three and jams itself.

puzzle-either-wire = No backchat
    .task = Join both inputs to the output. An electron from either must reach the target, and never run back up the other input.
    .hint = As in the diode, three heads side by side block the way. Put them where the other input joins.
    .hint2 = Make a plus sign of five cells, with its top and bottom touching the ends of the inputs.
    .won = That is an OR gate in five cells of copper.

puzzle-odd-one-out = Three's a crowd
    .task = The last gate! One electron alone must reach the target, but two together must not.
    .hint = Let one electron make two heads beside the output wire, and two electrons make three.
    .hint2 = Put a column of three just before the output wire. Join its top to one input and its bottom to the other.
    .won = That is XOR again, and with gates like these people have built a whole WireWorld computer that lists prime numbers.
