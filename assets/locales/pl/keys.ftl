keys-space = Spacja
keys-arrows = Strzałki
keys-comma = Przecinek
keys-full-stop = Kropka

keys-control-save-as = Zapisz pod inną nazwą
keys-control-previous-tab = Poprzednia karta
keys-control-move-far = Przesuń kursor o dziesięć komórek
keys-control-confirm = Naciśnij wybrany przycisk

gesture-zoom = Kółko, { $keyCommand } + przewijanie
gesture-pan = Środkowy przycisk, 2 palce
gesture-drag-selection = Przeciąganie w jego środku

scrolling = Przewijanie
scrolling-automatic = Automatycznie
    .tip = Kółko przybliża, a dwa palce na gładziku przesuwają widok
scrolling-zoom = Przybliża
    .tip = Przewijanie zawsze przybliża i oddala
scrolling-pan = Przesuwa
    .tip = Przewijanie przesuwa widok. Przytrzymaj { $keyCommand }, aby przybliżać
