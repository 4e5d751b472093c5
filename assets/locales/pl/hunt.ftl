## Setting up a hunt

hunt = Łowy w zupach
    .tip = Uruchom tysiące losowych plansz i zobacz, jakie rzadkości po nich zostaną
hunt-about = Zupa to kwadrat losowych komórek. Łowy prowadzą tysiące zup do końca i zbierają rzadkości, które po nich zostają.
hunt-close = Zamknij i wstrzymaj łowy
hunt-rule = Reguła tej planszy
hunt-symmetry = Symetria
hunt-no-symmetry = Bez symetrii
hunt-half-turn = Pół obrotu
hunt-quarter-turn = Ćwierć obrotu
hunt-mirror = Lustro
hunt-diagonal = Przekątna
hunt-two-mirrors = Dwa lustra
hunt-two-diagonals = Dwie przekątne
hunt-kaleidoscope = Kalejdoskop
hunt-start = Zacznij
hunt-start-in-life = Łowy w Grze w życie
    .tip = Użyj reguły Conwaya na nieskończonej płaszczyźnie

## A hunt under way

hunt-pause = Pauza
hunt-resume = Dalej
hunt-new = Nowe
    .tip = Wyczyść listę i przygotuj nowe łowy
hunt-soups = Zupy: { $count }
hunt-rate = { $rate } na sekundę
hunt-paused = Wstrzymano
hunt-unsettled = Nieustalone: { $count }
    .tip = Zupy, które wciąż rosły lub się zmieniały. Ich obiektów nie policzono
hunt-settings = { $rule } · { $symmetry }
hunt-codes = Symetria { $symmetry }, ziarno { $seed }

## Its finds

hunt-rarest = Rzadkie
hunt-longest = Długowieczne
    .tip = Zupy, które najdłużej się ustalały
hunt-nothing-yet = Jeszcze nic nie znaleziono.
hunt-one-in = 1 zupa na { $soups }
hunt-most-soups = W większości zup
hunt-lifespan = { $count ->
        [one] { $shown } pokolenie
        [few] { $shown } pokolenia
       *[other] { $shown } pokoleń
    }
hunt-soup-number = Zupa nr { $number }
hunt-open-find = Kliknij, aby otworzyć pierwszą zupę, po której został ten obiekt. Uruchom ją, a trafi do kolekcji.
hunt-open-soup = Kliknij, aby otworzyć tę zupę.
hunt-soup-of = Zupa: { $name }
hunt-soup-origin = Zupa nr { $number } z łowów o symetrii { $symmetry } i ziarnie { $seed }.

## Problems

hunt-two-states-only = Łowy działają tylko w regułach o dwóch stanach i najbliższych sąsiadach.
hunt-endless-only = Zupy rosną na nieskończonej płaszczyźnie, więc reguła nie może mieć brzegów.
hunt-bad-count = Podaj liczbę zup jako 1000, 1e6 lub 2^20, mniejszą niż 2^64.
hunt-bad-symmetry = Dostępne symetrie: { $names }.
hunt-unlisted = Rodzajów jest zbyt wiele, by je wypisać. Pominięte obiekty: { $count }
hunt-interrupted = Przerwano. Przejrzane zupy: { $count }
