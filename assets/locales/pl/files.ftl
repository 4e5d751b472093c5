## Files with more than two states

cannot-hold-states = ten format zna tylko żywe i martwe komórki, a układ ma więcej stanów. Użyj .rle, .mc lub .mcl.
unknown-pattern-extension = nazwa musi kończyć się na .rle, .cells, .lif, .mc lub .mcl; można dodać po tym .gz.
mcell-game = Glidery nie zna reguły MCell { $rule }. Czyta rodziny Life, Generations i Larger than Life oraz reguły podane w wierszu #GOLLY.
in-brought-table = w tabeli reguły { $name }: { $cause }
super-states-reduced = Plik zawiera stany Super powyżej 6. Nieparzyste wczytano jako żywe, a parzyste jako kiedyś żywe.
unknown-states-made-alive = Plik zawiera stany, których jego reguła nie ma. Wczytano je jako stan 1.
states-dropped-by-rule = Nowa reguła nie ma wszystkich stanów układu, więc część komórek zmieniono lub pominięto.
states-dropped-by-board = Reguła tej planszy nie ma wszystkich stanów układu, więc część komórek zmieniono lub pominięto. Pusta karta przyjmie układ w całości.
history-needs-marks = Bez --marks reguła History działa z dwoma stanami.

## Zip archives

in-archive-entry = w pliku { $name }: { $cause }
bad-zip = archiwum zip jest uszkodzone, wymaga hasła albo używa nietypowej kompresji.
too-many-entries = archiwum zip ma ponad { $files } plików lub ponad { $rules } reguł.
only-scripts = archiwum zip zawiera tylko skrypty, a Glidery ich nie uruchamia.
nothing-in-archive = archiwum zip nie zawiera pliku z układem ani z regułą.
more-patterns = Otwarto jeden z układów z archiwum. Pozostałe układy w archiwum: { $count }.
archive-rule-skipped = Nie udało się wczytać reguły „{ $name }” z archiwum, więc ją pominięto.
archive-in-palette = Układy z archiwum są teraz na liście, w dziale { $name }.
rules-installed = Dodano do twoich reguł: { $names }.
