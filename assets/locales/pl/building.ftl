## Foresight

foresight = Prognoza
    .tip = Mówi, co zrobi układ, zanim go położysz
foresight-looking = Sprawdzam…
foresight-running = Zatrzymaj, by zobaczyć prognozę
foresight-too-hard = Za dużo, by to przewidzieć
foresight-after = { $count ->
    [one] po { $count } pokoleniu
   *[other] po { $count } pokoleniach
}

## Find a fit

fits-find = Znajdź ustawienie
    .tip = Sprawdza każde położenie, obrót i fazę w pobliżu wskaźnika i pokazuje wyniki
fits-close = Zamknij wyszukiwanie
fits-wider = Szerzej
    .tip = Szukaj dwa razy dalej
fits-needs-pattern = Najpierw weź układ i wskaż, gdzie ma trafić.
fits-searching = Szukam… na razie { $count }
fits-found = { $count ->
    [0] Brak wyników
    [one] { $count } wynik
    [few] { $count } wyniki, od najczystszych
   *[other] { $count } wyników, od najczystszych
}
fits-all = Wszystkie
fits-nothing-left = Nic nie zostaje
fits-stream-stopped = Strumień zatrzymany
fits-ship-sent = Statek w inną stronę
fits-object = Zostaje…
fits-after = { $count ->
    [0] od razu
    [one] po { $count } pokoleniu
   *[other] po { $count } pokoleniach
}
fits-none = Tutaj nic z tego nie wynika. Poszukaj szerzej albo wskaż miejsce bliżej czegoś i naciśnij { $keyFindFit }.
fits-none-of-kind = Nie ma tu takiego wyniku. Poszukaj szerzej albo wybierz „Wszystkie”.
fits-empty-board = Nie ma się jeszcze z czym spotkać. Najpierw połóż coś na planszy.
