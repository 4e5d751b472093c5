## The map

campaign-solved = Rozwiązane: { $solved } z { $total }
campaign-start = Zacznij tutaj
campaign-next = Twoja następna
campaign-improve = Powalcz o trzy gwiazdki
campaign-play = Graj
campaign-complete = Masz wszystkie gwiazdki!
    .caption = Brawo
    .task = To nie koniec: spróbuj trudnej łamigłówki ułożonej dla ciebie.
campaign-daily = Łamigłówka dnia
    .about = Co dzień nowa, dla wszystkich ta sama.
campaign-wins = Rozwiązane: { $wins }
campaign-endless-wins = Bez końca · masz: { $wins }

## The panel

solving-map = Mapa
    .tip = Wróć do wszystkich łamigłówek
solving-place = Nr { $number } · { $chapter }
solving-goal = Do uzyskania
solving-goal-example = Na przykład tak
solving-goal-turned = Cel, inaczej obrócony
solving-goal-later = Cel, chwilę później
solving-goal-survivors = Cel: zostaje tylko to
solving-goal-empty = Nic nie zostaje
solving-run-first = Najpierw uruchom swoje rozwiązanie. Bez podglądania!
solving-left = Zostało: { $left } z { $total }
    .tip = Weź ten element
solving-inputs = Wejście
    .tip = Pokaż planszę z takim wejściem
solving-output = Wyjście
solving-par = Na trzy gwiazdki: { $score }
solving-hint = Podpowiedź { $number } z { $total }
solving-hint-cost = Następna podpowiedź pokaże dokładne miejsce, ale kosztuje trzecią gwiazdkę.
solving-tried = Już było: { $miss }
solving-lens = Zobacz, co zaraz zrobi każda komórka
solving-rule-highlife = HighLife: komórka rodzi się przy 3 lub 6 sąsiadach, a przeżywa przy 2 lub 3.
solving-rule-seeds = Nasiona: komórka rodzi się przy dokładnie 2 sąsiadach i umiera w następnym pokoleniu.
solving-rule-brians-brain = Żywa komórka zaczyna umierać, a potem znika. Pusta ożywa obok dokładnie 2 żywych.
solving-rule-wireworld = Głowa staje się ogonem, a ogon miedzią. Miedź staje się głową obok 1 lub 2 głów.
solving-skip = Pomiń
    .tip = Spróbuj innej łamigłówki. Ta poczeka

## What to do next

solving-do-choose = Wybierz element powyżej.
solving-do-draw = Kliknij pole wewnątrz przerywanej linii.
solving-do-place = Kliknij wewnątrz przerywanej linii. { $keyTurn } obraca element.
solving-do-more = Dołóż coś albo naciśnij Start.
solving-do-run = Naciśnij Start. Kliknięcie przenosi twój element.
solving-do-watch = Zobaczmy, co się stanie…
solving-do-wait = Przyspieszamy, by zobaczyć koniec…
solving-do-resume = Naciśnij Start, by iść dalej, albo Reset, by coś zmienić.
solving-do-change = Wróć do początku i coś zmień.
solving-do-nudge = { $keyMove } przesuwają ostatni element. Potem znów Start.
solving-do-go-on = Udało się! Może następna?

## How a run ended

solving-perfect = Idealnie!
solving-new-best = Rekord
solving-on-par = Wynik jak wzorcowy: { $score }.
solving-against-par = Twój wynik: { $score }. Wzorcowy: { $par }.
solving-next = Dalej
solving-improve = Popraw
    .tip = Wróć do początku, z elementami na swoich miejscach
solving-replay = Powtórz
solving-guided = Obrys pokazał drogę, więc najwyżej dwie gwiazdki. Po trzecią rozwiąż to bez podpowiedzi.
solving-afresh = Od nowa
    .tip = Wyczyść planszę i schowaj podpowiedzi
solving-missed = Nie całkiem
solving-close = Ukryj tę kartę
