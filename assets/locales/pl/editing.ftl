## Drawing

edit-shape = Kształt
edit-freehand = Odręcznie
edit-line = Linia
    .tip = Przeciągnij od jednego końca do drugiego
edit-rectangle = Prostokąt
    .tip = Przeciągnij od rogu do rogu. { $keyCommand } wypełnia
edit-ellipse = Elipsa
    .tip = Przeciągnij od rogu do rogu. { $keyCommand } wypełnia
edit-filled = Wypełnienie
    .tip = { $keyCommand } podczas przeciągania działa odwrotnie
edit-shape-too-large = Kształt jest za duży. Limit komórek na bok: { $limit }.
edit-hint-shape-keys = { $keyMove } przesuwają · { $keyClick } zaczyna i kończy kształt · { $keyCancel } anuluje

## Symmetry

edit-symmetry = Symetria
edit-no-symmetry = Brak
edit-left-right = Lewo-prawo
edit-up-down = Góra-dół
edit-both-mirrors = Oba lustra
edit-diagonal = Przekątna
edit-half-turn = Pół obrotu
edit-pinwheel = Wiatraczek
    .tip = Cztery obroty, a na sześciokątach sześć
edit-kaleidoscope = Kalejdoskop
    .tip = Wszystkie obroty i wszystkie lustra
edit-move-centre = Przenieś środek
edit-hint-centre = Kliknij tam, gdzie ma być środek · { $keyCancel } anuluje
edit-hint-centre-keys = { $keyClick } stawia środek w tej komórce · { $keyShiftClick } w jej rogu · { $keyCancel } anuluje

## What is held or selected

edit-phase = Faza { $phase }
edit-next-phase = Następna faza
edit-previous-phase = Poprzednia faza
edit-no-earlier-phase = Nie znaleziono wcześniejszej fazy: tu układ się zaczyna.
edit-no-later-phase = To ostatnia faza. Potem układ wymiera.
edit-slow-step = Trwa liczenie… { $keyCancel } anuluje
edit-paste-mode = Kładzenie układu
edit-paste-add = Dodaje
    .tip = Układ dołącza do komórek pod nim
edit-paste-replace = Zastępuje
    .tip = Układ najpierw czyści swój prostokąt
edit-paste-toggle = Przełącza
    .tip = Gdzie układ trafi na komórkę, obie znikają
edit-drop = Odłóż
edit-deselect = Odznacz
edit-advance = Posuń
    .tip = Jedno pokolenie naprzód tylko dla zaznaczenia

## A classroom that is too small

edit-needs-room = Ten układ potrzebuje więcej miejsca. Zmieści się na { $side } × { $side }.
edit-enlarge = Powiększ planszę
edit-too-large-for-any-classroom = Ten układ jest większy, niż może być ta plansza.
edit-go-endless = Zrób planszę bez końca
edit-enlarge-first = To się nie zmieści. Najpierw powiększ planszę.

## Finding the way

edit-zoom = Skala { $ratio }
    .tip = Piksele do komórek
edit-go-to-position = Idź do miejsca…
edit-position-help = W prawo, potem w dół, np. 120, -45
edit-position-outside = To jest poza planszą.
edit-step-by = Krok o…
edit-stride-help = Ile pokoleń? Potem { $keyStepMany } idzie o tyle samo naprzód, a { $keyBackMany } wstecz.
edit-stride-range = Podaj liczbę od 1 do { $limit }.
edit-timeline-edit = Zmiana w pokoleniu { $generation }

## Help

edit-control-phase = Poprzednia i następna faza trzymanego układu
edit-control-paste-mode = Trzymany układ dodaje, zastępuje lub przełącza
edit-control-fit = Znajdź miejsce dla trzymanego układu
edit-control-shapes = Linia, prostokąt, elipsa; wypełnienie
edit-control-symmetry = Następna symetria; przenieś jej środek
edit-control-stride = Wiele pokoleń naprzód, tyle samo wstecz
edit-control-position = Idź do miejsca
edit-control-pages = Piaskownica, lekcje, łamigłówki, galeria, kolekcja
edit-control-hint = Następna podpowiedź w łamigłówce
