# The window that previews an export.

export-of-view = This is the whole view. Select a part of the board to export only that.
export-of-selection = This is the selection.
export-length = Length
export-one-loop = One period
    .tip = Loops without a jump, if the pattern repeats. Otherwise 100 generations
export-generations = Generations:
export-speed = Speed, gen/s
export-automatic = Auto
export-size = Size
export-small = Small
export-medium = Medium
export-large = Large
export-save = Save…
export-pixels = { $width } × { $height } pixels
export-seconds = { $pixels }, { $seconds } s
export-seamless = { $pixels }, { $seconds } s, loops without a jump
