made-numbered = { $level }, no. { $number }
made-daily = Puzzle of the day, { $date }
made-preparing = { $label }
    .task = Making a puzzle…

made-level-easy = Easy
    .about = One piece and a small space.

made-level-medium = Medium
    .about = Aim well and make the right thing.

made-level-hard = Hard
    .about = Two jobs at once, or perfect timing.

made-mend-still = Mend it: { $name }
    .task = This still life has a gap. Put one cell back so that nothing changes at all.
    .hint = Every live cell needs two or three neighbours. Which have too few?
    .hint2 = Run it for one step and see where it crumbles. The gap is right there.
    .won = In a still life, every cell holds its neighbours in place.

made-mend-oscillator = Mend it: { $name }
    .task = This oscillator has lost { $count } cells. Put them back so that it repeats from the very start.
    .hint = Many oscillators are symmetric. Look for a part with no twin.
    .hint2 = Press Step once and compare with the picture. Wherever they differ, a hole is close by.
    .won = One missing cell is enough to break a whole rhythm.

made-mend-ship = Mend it: { $name }
    .task = This spaceship has lost { $count } cells. Put them back so that it flies at once.
    .hint = The picture shows the whole ship one step later.
    .hint2 = Press Step once and compare with the picture. Wherever they differ, a hole is close by.
    .won = A spaceship rebuilds itself as it goes, but only from a perfect start.

made-feed-glider = Snack time
    .task = Place the eater so that it swallows the glider and is left alone and unharmed.
    .hint = Run it first, and see where the glider crosses the outline.
    .hint2 = Turn the eater's hook towards the glider, with its tail pointing away, right in the path.
    .won = An eater is back in shape a few generations after each bite.

made-feed-ship = A bigger meal
    .task = Place the eater so that it swallows the spaceship and is left alone and unharmed.
    .hint = An eater can bite this ship too, but not head on.
    .hint2 = Put the eater beside the ship's path, so that only the tip of its hook reaches in.
    .won = The same seven cells that eat a glider can eat a much larger ship.

made-feed-two = Table for two
    .task = Give each ship an eater. Only the two eaters may be left.
    .hint = Solve one side at a time.
    .hint2 = The glider flies straight into the hook. The larger ship only grazes its tip.
    .won = Each kind of ship needs its own kind of bite.

made-sweep = Clean sweep
    .task = Send in a glider so that it destroys what is there and nothing is left.
    .hint = Turn the glider until its arrow points at the target.
    .hint2 = Only the lane matters, since the target waits. Sliding along the arrow changes nothing, so move across it.
    .won = The lane decides everything: one cell aside, and it is another crash.

made-sweep-two = Spring cleaning
    .task = Destroy both objects with two gliders. Nothing may be left.
    .hint = Each area has a target of its own. Clear one first.
    .hint2 = Aim each glider at its target, then shift it sideways until that side is clean.
    .won = Crashes that stay apart can be solved apart.

made-two-jobs = Two jobs
    .task = Eat the glider, and destroy the other object with a glider of your own. Only the eater may be left.
    .hint = The eater belongs in the area that the glider flies through.
    .hint2 = Face the eater's hook towards the glider. Then aim your own glider, and shift it sideways until nothing is left.
    .won = A glider can be a danger or a tool.

made-head-off = Head it off
    .task = Stop the glider with one of your own, so that both vanish.
    .hint = Turn your glider so that the two paths cross.
    .hint2 = Both must reach the crossing together. If one is late, move yours along its path.
    .won = Two gliders can cancel out without a trace.

made-guard = Bodyguard: { $name }
    .task = A glider is about to strike. Shoot it down, so that only what is in the safe box is left, unharmed.
    .hint = Come at the glider from the side.
    .hint2 = Both must reach the crossing together. If sparks are left, move yours by one cell.
    .won = A clean crash is the safest, since it leaves nothing to spread.

made-synthesise = Made to order: { $name }
    .task = Add a glider, so that the crash leaves just what the picture shows.
    .hint = First make them meet. Then look at what each small change leaves.
    .hint2 = Follow both lanes to where they meet. If they cross, start about as far from there as the other glider. If they are head-on, keep them close together.
    .won = Gliders are a building material: the right crash makes the right thing.

made-time-crash = Perfect timing: { $name }
    .task = Add a glider, so that the crash leaves just what the picture shows. You may change its phase.
    .hint = A step of phase makes your glider arrive one generation sooner or later.
    .hint2 = The lane decides where they touch, and the phase when. Four phases make one cell along the lane, so use them for the last bit of timing.
    .won = One generation can be the difference between two crashes.

made-bank-shot = Bank shot
    .task = Place the boat so that the glider bounces off it into the target.
    .hint = Follow the diagonal back from the target to where it crosses the glider's path.
    .hint2 = Put the boat at that crossing, just beside the path, with its square corner pointing at the target.
    .won = A boat can turn a glider once, and is used up doing it.

made-aim-at-snark = Round the corner
    .task = Send a glider into the Snark, so that it comes out and reaches the target.
    .hint = The Snark takes gliders on one lane only.
    .hint2 = Aim at the gap by the lone block in its middle, then shift sideways a cell at a time.
    .won = The Snark turns a glider through a right angle, and is ready for the next.

made-place-snark = Signal box
    .task = Place the Snark so that it turns the glider into the target.
    .hint = The glider must fly in through a gap, and hit the lone block in the middle.
    .hint2 = Put that block where the glider's path crosses the target's diagonal. A mirrored Snark turns the other way.
    .won = With reflectors, a glider can be sent anywhere.
