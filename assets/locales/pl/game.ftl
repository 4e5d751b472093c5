# Model-translated.

## Transport

run = Start
    .tip = Uruchom lub zatrzymaj czas
start = Start
    .tip = Uruchom lub zatrzymaj czas
stop = Stop
    .tip = Uruchom lub zatrzymaj czas
step = Krok
    .tip = Jedno pokolenie naprzód
back = Wstecz
    .tip = Jedno pokolenie wstecz
reset = Reset
    .tip = Wróć do początku tego przebiegu
clear = Wyczyść
    .tip = Zatrzymaj i opróżnij planszę
random = Losuj
    .tip = Wypełnij planszę lub zaznaczenie losowymi komórkami
fit = Całość
    .tip = Pokaż cały układ
help = Pomoc
    .tip = Zasady i sterowanie
quit = Wyjdź
    .tip = Zamknij grę. Plansza zostanie zachowana na następny raz
speed = Tempo
    .tip = Pokolenia na sekundę
rate = { $rate } pok./s
flat-out = maks.
timeline = Przeciągnij do dowolnej chwili tego przebiegu
board-side = Rozmiar
board-size = { $width } × { $height }

## Status line

status-generation = Pokolenie { $generation }
status-population = Populacja { $population }
status-reached = osiąga { $rate }
status-edges = { $edges }, { $size }
fate-working = Sprawdzam, co dalej…
first-hint = Naciśnij { $button }! Klikaj, aby rysować, albo wybierz układ po lewej.
offer-lessons = Pierwszy raz? Przejdź krótką lekcję
dismiss = Zamknij
hint-held = Klik kładzie · { $keyTurn } obraca · { $keyFlipX } i { $keyFlipY } odbijają · { $keyCancel } odkłada
hint-cursor = { $keyMove } przesuwają · { $keyClick } rysuje lub kładzie · { $keyExtend } zaznaczają · { $keyCancel } kończy
off-screen = Komórki są tam. Kliknij, aby do nich przejść

## Menus

menu-file = Plik
menu-edit = Edycja
menu-board = Plansza
menu-view = Widok
menu-language = Język
new = Nowa plansza
new-endless = Nieskończona płaszczyzna
preset-classroom = Klasa
preset-dots = Czerwone kropki
preset-torus = Torus
open = Otwórz…
recent-files = Ostatnie pliki
earlier-boards = Wcześniejsze plansze
earlier-boards-item = Wcześniejsze plansze…
earlier-boards-about = Tu trafia to, co narysujesz, a potem zamkniesz, wyczyścisz lub zastąpisz. Kliknij, aby otworzyć.
earlier-boards-none = Na razie nic tu nie ma.
time-today = Dziś, { $time }
time-yesterday = Wczoraj, { $time }
untitled = Bez nazwy
numbered = { $name } { $number }
new-tab = Nowa karta
    .tip = Nowa, pusta plansza
duplicate-tab = Powiel kartę
close-tab = Zamknij kartę
    .tip = Zamknij tę planszę
reopen-tab = Przywróć zamkniętą kartę
tab-unsaved = Ma zmiany niezapisane w pliku
save = Zapisz
own-file-browser = Wbudowany wybór plików
save-as = Zapisz jako…
export-png = Eksportuj obraz (PNG)…
export-gif = Eksportuj animację (GIF)…
add-folder = Dodaj folder…
    .tip = Pokaż pliki z folderu na liście układów
undo = Cofnij
redo = Ponów
cut = Wytnij
copy = Kopiuj
paste = Wklej
select-all = Zaznacz wszystko
delete = Usuń
turn = Obróć
flip-x = Odbij w poziomie
flip-y = Odbij w pionie
invert = Odwróć stany
keep = Dodaj do Moich układów…
follow-object = Śledź obiekt
    .tip = Podróżuj razem z zaznaczonym obiektem
rule-and-edges = Reguła i brzegi…
go-to = Idź do pokolenia…
about-pattern = Nazwa i komentarze…
stop-when-done = Zatrzymaj, gdy wymrze, zastygnie lub się powtórzy
click-only-adds = Lewy przycisk tylko dodaje komórki
theme = Motyw
theme-dark = Ciemny
theme-light = Jasny
theme-contrast = Wysoki kontrast
theme-classroom = Klasa
theme-dots = Czerwone kropki
theme-torus = Czarno na białym
by-age = Koloruj według wieku
trails = Zanikające ślady
grid-lines = Siatka
calm = Tryb spokojny
    .tip = Łagodzi migotanie przy dużym tempie i migających regułach
interface-scale = Rozmiar interfejsu
palette = Układy
language-system = Jak w systemie
no-chinese-font = Chiński wymaga chińskiej czcionki, a żadnej nie zainstalowano. Zostaje angielski.

## Tools

tool-draw = Rysuj
    .tip = Kliknij lub przeciągnij, aby rysować. Prawy przycisk wymazuje
tool-select = Zaznacz
    .tip = Kliknij obiekt lub przeciągnij ramkę
tool-hand = Przesuń
    .tip = Przeciągaj widok
lens = Czemu
    .tip = Oznacz komórki, które zaraz się urodzą lub umrą
follow = Śledź
    .tip = Trzymaj układ w polu widzenia
census = Spis
    .tip = Policz obiekty na planszy
graph = Wykres
    .tip = Populacja w czasie. Kliknij krzywą, aby tam przejść

## Palette

search = Szukaj układów
search-nothing = Nie ma układu o takiej nazwie.
kind-all = Wszystkie rodzaje
kind-favourites = Wypróbuj
kind-still-life = Martwe natury
kind-oscillator = Oscylatory
kind-spaceship = Statki
kind-gun = Działa
kind-methuselah = Matuzalemy
kind-growth = Wzrost bez końca
kind-other = Pożeracze i reflektory
my-patterns = Moje układy
remove-folder = Usuń ten folder z listy. Jego pliki zostaną
folder-empty = Nie ma tu plików z układami.
file-tile-hint = Kliknij, aby umieścić. Prawy przycisk otwiera plik z jego własną regułą.
fact-period = Okres { $period }
fact-speed = Prędkość { $speed }
fact-lifespan = Uspokaja się w pokoleniu { $generation }
fact-found = Odkrycie: { $who }

## Explanations

why = { $count ->
    [one] { $count } sąsiad: { $reason }
    [few] { $count } sąsiadów: { $reason }
   *[many] { $count } sąsiadów: { $reason }
}
why-born = rodzi się
why-empty = pozostaje pusta
why-survives = przeżywa
why-lonely = umiera z samotności
why-crowded = umiera z tłoku
why-dies = umiera, bo ta reguła nie pozwala wtedy przeżyć
why-arranged = { $reason } (przy takim ułożeniu)
object-still = { $name }, martwa natura
object-periodic = { $name }, okres { $period }
object-moving = { $name }, okres { $period }, leci na { $heading }
census-empty = Nie ma jeszcze obiektów.
census-counting = Liczenie…
census-changing = Komórki, które wciąż się zmieniają: { $count }

## Windows

random-density = Gęstość
random-seed = Ziarno
random-new = Nowa zupa
random-again = Użyj tego ziarna
rule-title = Reguła i brzegi
rule-birth = Rodzi się przy
rule-survival = Przeżywa przy
rule-text = Reguła
apply = Zastosuj
edges = Brzegi
edges-endless = Bez końca
edges-walls = Ściany
edges-torus = Torus
edges-size = Szerokość i wysokość
edges-frozen = Komórki czekające poza planszą: { $count }
rule-name-life = Gra w życie Conwaya
rule-name-highlife = HighLife
rule-name-day-and-night = Dzień i noc
rule-name-seeds = Nasiona
rule-name-life-without-death = Życie bez śmierci
rule-name-maze = Labirynt
rule-name-coral = Koral
rule-name-replicator = Replikator
rule-name-diamoeba = Diameba
rule-name-morley = Morley
rule-name-anneal = Wyżarzanie
rule-name-two-by-two = 2x2
rule-name-tlife = tlife
rule-name-hex-life = Życie na sześciokątach
go = Idź
cancel = Anuluj
going-to = Przechodzenie do pokolenia { $generation }
outside-timeline = To pokolenie jest poza zasięgiem. Historia tej planszy zaczyna się od pokolenia { $first }.
notes-name = Nazwa
notes-author = Autor
notes-comments = Komentarze
browser-up = W górę
browser-choose = Wybierz
browser-replace = Zastąp plik
browser-formats = Końcówka nazwy wybiera format: .rle, .cells, .lif, .mc lub .mcl, a .gz pakuje plik.

## Notices

job-opening = Otwieranie: { $name }
job-saving = Zapisywanie: { $name }
job-exporting = Rysowanie: { $name }
job-copying = Kopiowanie
job-pasting = Wklejanie
saved = Zapisano { $name }.
copied = Skopiowano jako tekst. Można go wkleić tutaj lub w innym programie.
kept-in-palette = Dodano do Moich układów na liście.
cannot-paste = Nie udało się wkleić ze schowka: { $cause }
nothing-selected = Najpierw zaznacz żywe komórki: przeciągnij z klawiszem Shift.
other-rule = Ten układ powstał dla reguły { $rule } i tutaj może zachowywać się inaczej.
selection-too-large = Zaznaczenie jest za duże, by je wypełnić. Limit komórek: { $limit }.
does-not-fit = To nie zmieści się na planszy.
too-large-to-turn = Naraz można obrócić lub odbić najwyżej { $limit } sześciokątów.
unsuitable-board = Nie zmieniono: { $cause }
nothing-to-undo = Na tej planszy nie ma czego cofnąć.
nothing-to-redo = Nie ma czego ponowić.
history-ran-out = Dalej cofnąć się nie da: najstarsze kroki zapomniano, aby oszczędzić pamięć.
nothing-to-reopen = Nie zamknięto żadnej karty. Starsze rysunki są w menu Plik, Wcześniejsze plansze.
kept-in-earlier-boards = Zamknięto. Rysunek jest w menu Plik, Wcześniejsze plansze.
tab-is-gone = Nic nie zapisano, bo ta plansza została zamknięta.
halt-too-large = Zatrzymano w pokoleniu { $generation }: dalej plansza byłaby za duża, aby ją zapisać.
edit-too-large = Plansza stałaby się za duża, aby ją zapisać.
job-panicked = Błąd w Glidery przerwał jedno z zadań. Twoje plansze są bezpieczne. Przyczyna: { $detail }
set-aside-damaged = Jeden z plików gry był uszkodzony. Odłożono go jako { $path }.
set-aside-unreadable = Nie udało się odczytać jednego z plików gry: { $cause } Odłożono go jako { $path }.
set-aside-newer = Jeden z plików gry pochodzi z nowszej wersji Glidery. Odłożono go jako { $path }.

## Lessons and puzzles

lesson-progress = Etap { $step } z { $steps }
next-lesson = Następna lekcja
restart-step = Zacznij ten krok od nowa
lesson-strays = Usuń przekreślone komórki prawym przyciskiem.
leave = Wróć do mojej planszy
retry = Jeszcze raz
hint = Podpowiedź
puzzle-won = Rozwiązane!
puzzle-best = Twój rekord – { $score }
puzzle-given-cells = Komórki należące do łamigłówki muszą zostać.
puzzle-outside-area = Nie wychodź poza obrysowany obszar.
puzzle-over-budget = Nie masz już komórek. Kliknij jedną ze swoich, aby ją zabrać.
puzzle-overlap = To nachodziłoby na inne komórki.
not-while-learning = To nie jest dostępne w lekcji ani w łamigłówce.

## Help

help-intro = Każda komórka ma ośmiu sąsiadów. W każdym pokoleniu wszystkie komórki zmieniają się naraz.
help-birth = Na pustym polu z 3 żywymi sąsiadami rodzi się komórka.
help-survival = Żywa komórka z 2 lub 3 przeżywa.
help-lonely = Gdy ma ich mniej, umiera z samotności.
help-crowded = Gdy ma ich więcej, umiera z tłoku.
help-controls = Sterowanie
mouse-left = Klik, przeciąganie
mouse-right = Prawy klik, przeciąganie
mouse-shift = Shift + przeciąganie, klik
control-draw = Przełącz komórkę lub maluj
control-erase = Wymaż lub odłóż trzymany układ
control-zoom = Oddal, przybliż
control-pan = Przesuń widok
control-select = Zaznacz prostokąt lub obiekt
control-move = Przesuń zaznaczenie
control-tools = Narzędzia: Rysuj, Zaznacz, Przesuń
control-run = Start lub stop
control-step = Pokolenie naprzód, pokolenie wstecz
control-speed = Szybciej, wolniej
control-fit = Pokaż cały układ; wróć do początku przebiegu
control-turn = Obróć i odbij trzymany układ lub zaznaczenie; odłóż
control-undo = Cofnij, ponów
control-clipboard = Zaznacz wszystko, kopiuj, wytnij, wklej; usuń
control-files = Otwórz, zapisz, wyjdź; pomoc
control-tabs = Nowa karta, zamknij, powiel
control-next-tab = Następna karta; przywróć zamkniętą
control-lens = Lupa „Czemu”
control-cursor = Włącz lub wyłącz kursor komórki; rysuj lub kładź pod nim
control-focus = Przechodź między przyciskami; wróć na planszę
