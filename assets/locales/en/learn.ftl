## Lessons

lesson-rules = The rules
    .step1 = Every square is a cell, alive or dead. Click the three outlined cells to bring them to life.
    .step2 = A cell's neighbours are the eight cells around it. With fewer than two live neighbours, it dies of loneliness. Crosses mark the cells about to die. Press Step (N).
    .step3 = Gone! But a live cell with two or three neighbours stays, and an empty cell with exactly three is born. A plus shows where. Press Step.
    .step4 = A new cell! One rule is left: a cell with more than three neighbours dies of crowding. Point at the middle of the new shape, then press Step.
    .step5 = The middle died and four corners were born, all at once. Each such step is called a generation. Press Back (B) to see the one before.
    .done = Those are all the rules: a cell stays with two or three neighbours, is born with exactly three, and otherwise is dead. Everything in Life grows from that.

lesson-still-lifes = Still lifes
    .step1 = Some patterns never change. Click the four outlined cells to draw the best known one, the block.
    .step2 = Each of its cells has three neighbours, and no empty cell has three. Press Run (Space) and watch closely.
    .step3 = Nothing happened! A pattern like that is a still life. Here is half of another, the beehive. Click the outlined cells to finish it.
    .step4 = That is a beehive. Now one without outlines: add a cell to the three new ones so that no cross and no plus is left.
    .done = In a still life nobody dies and nobody is born. You will find blocks and beehives wherever a busy board has calmed down.

lesson-oscillators = Oscillators
    .step1 = Some patterns change and then change back. Click the three outlined cells to draw a blinker.
    .step2 = Its ends are about to die, and two cells will be born beside the middle. Press Step (N) twice.
    .step3 = It is back after two generations, so we say its period is 2. Now a big one: click Pulsar in the list on the left, then click the empty board.
    .step4 = Press Run (Space). How many different shapes does the pulsar go through?
    .step5 = Three shapes: period 3. Now make an oscillator yourself. Draw a second block that touches this one only at a corner.
    .done = An oscillator repeats in place for ever, and its period is the length of one round. The status line at the bottom counts it for you.

lesson-spaceships = Spaceships
    .step1 = Some patterns travel. Click the five outlined cells to draw a glider.
    .step2 = Press Step (N) four times and watch the glider wriggle into the new outline.
    .step3 = The same shape, one cell down and one to the right! No cell moved: some died and others were born. Press Run (Space) and let it fly.
    .step4 = It would fly for ever. Now click Lightweight spaceship in the list on the left, then click the empty board. R turns it before you place it.
    .step5 = Press Run. This ship flies straight, two cells every four generations, where the glider manages only one.
    .done = A spaceship is a pattern that repeats in a new place. The glider is the smallest, and it often flies out of a muddle all by itself.

lesson-endings = How patterns end
    .step1 = What will become of this slanting line? Make a guess, then press Run (Space).
    .step2 = It died out. That is one ending. Next come four cells in a row: guess again and press Run.
    .step3 = A beehive! Standing still is a second ending. Now try four cells in the shape of a T. Press Run.
    .step4 = Four blinkers, repeating for ever: a third ending. The next seven cells are called Diehard. Press Run and see how long they hold on.
    .step5 = Nothing is left after 130 generations. Last comes the R-pentomino, just five cells. Run it until it calms down, and look out for escaping gliders.
    .done = Five cells took 1,103 generations to settle and sent out six gliders. Patterns can die out, stand still, repeat or fly away; the status line tells you which.

lesson-guns = Guns and endless growth
    .step1 = Can a pattern grow for ever? In 1970 Bill Gosper's team found one that does. Click Gosper glider gun in the list on the left, then click the board.
    .step2 = Press Run (Space) and watch the middle of the gun.
    .step3 = A new glider every 30 generations, without end! Let's catch them. Click the seven outlined cells below the fresh gun to build an eater.
    .step4 = Press Run. The eater swallows each glider and mends itself in time for the next.
    .step5 = With every glider eaten, the growing stops. But a gun is not the only way to grow. Run these ten cells and watch for the trail they leave.
    .done = A gun stays put and fires ships; a puffer travels and leaves a trail. Both grow for ever, by the same rules as the little blinker.

## Puzzles

puzzle-finish-block = The missing corner
    .task = Add one cell so that the shape stays just as it is.
    .hint = Four cells in a square keep each other alive.

puzzle-make-blinker = Blink!
    .task = Add one cell to make a blinker, a shape that flips back and forth.
    .hint = A blinker is perfectly straight.

puzzle-mend-loaf = The nibbled loaf
    .task = Someone has taken a bite. Put one cell back so that nothing changes at all.
    .hint = A loaf is a closed ring, and each of its cells touches two others. Where is the gap?

puzzle-vanishing-act = Vanishing act
    .task = Add one cell so that the blinker disappears and leaves nothing behind.
    .hint = A cell that touches it side to side makes it grow. Try a lighter touch.

puzzle-finish-glider = Ready for take-off
    .task = Add one cell to make a glider that flies away at once.
    .hint = A glider fits in a square three cells wide. Stay inside it and close a gap.

puzzle-traffic-light = Traffic light
    .task = Add one cell to turn this blinker into four blinkers.
    .hint = The four blinkers will stand evenly around a centre. Start with a shape whose left and right match.

puzzle-wake-toad = Wake the toad
    .task = Add two cells to the block to make an oscillator that is back as you drew it after two generations.
    .hint = A toad is two rows of three, but they don't quite line up.

puzzle-stop-glider = Stop the glider
    .task = Use up to three cells to stop the glider. Nothing may fly away.
    .hint = Lonely cells die before the glider arrives. Put something that lasts in its way.

puzzle-fifteen = Count to fifteen
    .task = Make the row longer, so that it turns into an oscillator with period 15.
    .hint = Leave no gaps. Only one length works, and it is an even number.

puzzle-break-block = Block breaker
    .task = Place one glider so that it destroys the block and nothing is left.
    .hint = Press R until the glider will fly up and to the left. If the crash leaves a mess, move it by one cell.

puzzle-mend-spaceship = Shipyard
    .task = This spaceship has lost two cells. Put them back so that it flies at once.
    .hint = Compare it with the lightweight spaceship in the pattern list. Its long side has no gaps.

puzzle-feed-eater = Feeding time
    .task = Place the eater so that it swallows the glider and is left unharmed and alone.
    .hint = The eater's mouth is its hook, not its tail. Turn the hook to face the glider, right in its path.

puzzle-long-life = A long life
    .task = With five cells, make a pattern that takes at least 500 generations to settle. The longer, the better!
    .hint = Join the cells side to side in a lopsided shape, three wide and three high. One such shape lasts over a thousand generations.

puzzle-two-gliders = Two gliders, one beehive
    .task = One glider is on its way. Add a second, so that their crash leaves one beehive and nothing else.
    .hint = Send yours up and to the right, to meet the other at a right angle. Start it a little further to the right than the other.

puzzle-plug-gun = Plug the gun
    .task = Place an eater so that no glider escapes and the gun keeps working.
    .hint = Run the gun first and see where the gliders pass. Put the eater's hook on that line, facing the gun.

puzzle-repair-gun = Repair the gun
    .task = Two cells have fallen out of this glider gun. Put them back so that it fires for ever.
    .hint = There are two moving parts between the blocks. In each, the top half should mirror the bottom half.

puzzle-queen-bee = The queen bee
    .task = The queen bee flies to and fro until she crashes into her own beehives. Place two blocks to keep her going, with period 30.
    .hint = Watch where she leaves her first two beehives. A block just beyond a beehive's tip can eat it.

puzzle-two-birds = Two birds, one stone
    .task = With one glider of your own, get rid of both the glider and the block. Nothing may be left.
    .hint = Fly against the other glider, but only graze it. The right touch leaves one glider, on a new path that leads to the block.
