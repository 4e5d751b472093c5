keys-space = Space
keys-arrows = Arrows
keys-comma = Comma
keys-full-stop = Full stop

keys-control-save-as = Save under another name
keys-control-previous-tab = Previous tab
keys-control-move-far = Move the cell cursor by ten
keys-control-confirm = Press the chosen button

gesture-zoom = Wheel, pinch, { $keyCommand } + scroll
gesture-pan = Middle drag, two fingers
gesture-drag-selection = Drag inside it

scrolling = Scrolling
scrolling-automatic = Automatic
    .tip = A wheel zooms, and two fingers on a trackpad move the view
scrolling-zoom = Zoom
    .tip = Scrolling always zooms
scrolling-pan = Pan
    .tip = Scrolling moves the view. Hold { $keyCommand } to zoom
