# The top bar and the page of lessons.

sandbox = Sandbox
    .tip = Your own boards, to draw and build on
lessons = Lessons
    .tip = Learn the Game of Life by playing it, a minute or two at a time.
puzzles = Puzzles
    .tip = Place a few pieces, press Run, and earn stars
page-gallery = Gallery
    .tip = Scenes to watch, each one click from running
page-collection = Collection
    .tip = The objects that have turned up on your boards
lesson-is-done = Done
lesson-is-next = Start here
lesson-finished = Lesson done!
guess-extinct = It dies out
guess-still = It stands still
guess-oscillator = It repeats
guess-settled = Something flies off
guess-right = You guessed it!
guess-wrong = Surprise!
lesson-about-rules = Why cells are born, live and die.
lesson-about-still-lifes = Shapes that never change.
lesson-about-oscillators = Shapes that blink and pulse for ever.
lesson-about-spaceships = Shapes that travel, though no cell moves.
lesson-about-endings = Guess what will happen, then find out.
lesson-about-guns = Machines that make gliders, and how to stop them.
