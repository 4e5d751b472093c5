## Files with more than two states

cannot-hold-states = this format has only live and dead cells, and the pattern has more states. Use .rle, .mc or .mcl.
unknown-pattern-extension = the name must end in .rle, .cells, .lif, .mc or .mcl, with .gz after it if you like.
mcell-game = Glidery doesn't have the MCell rule { $rule }. It reads the games Life, Generations and Larger than Life, and rules named on a #GOLLY line.
in-brought-table = in the table of the rule { $name }: { $cause }
super-states-reduced = The file has Super's states above 6. They are read as alive if odd, and as once alive if even.
unknown-states-made-alive = The file has states that its rule doesn't have. They are read as state 1.
states-dropped-by-rule = The new rule doesn't have all of the pattern's states, so some cells were changed or left out.
states-dropped-by-board = This board's rule doesn't have all of the pattern's states, so some cells were changed or left out. An empty tab takes the pattern whole.
history-needs-marks = Without --marks, a History rule runs with two states.

## Zip archives

in-archive-entry = in { $name }: { $cause }
bad-zip = the zip archive is damaged, needs a password, or is compressed in an unusual way.
too-many-entries = the zip archive has more than { $files } files, or more than { $rules } rules.
only-scripts = the zip archive holds only scripts, and Glidery doesn't run those.
nothing-in-archive = the zip archive holds no pattern or rule file.
more-patterns = One of the archive's patterns was opened. Other patterns in it: { $count }.
archive-rule-skipped = The archive's rule "{ $name }" could not be read, and was skipped.
archive-in-palette = The archive's patterns are now in the palette, under { $name }.
rules-installed = Added to your rules: { $names }.
