# Model-translated.

verbatim = { $text }
cancelled = Anulowano.

## Rules and runs

bad-rule = „{ $rule }” to nie reguła. Podaj liczby sąsiadów dla narodzin i przeżycia, na przykład B3/S23.
bad-edges = „:{ $text }” nie opisuje planszy. Spróbuj :T80,60 (torus) lub :P80,60 (ściany).
board-too-large = Bok planszy, liczony w komórkach, może wynosić najwyżej { $limit }.
bad-generations = „{ $text }” to nie liczba pokoleń. Spróbuj 1000, 1e9 lub 2^40.
too-many-generations = Liczba pokoleń musi być mniejsza niż 2^{ $bits }.
halt-memory = Zatrzymano na pokoleniu { $generation }: następne potrzebuje więcej pamięci, niż pozwala limit { $megabytes } MB.
halt-range = Zatrzymano na pokoleniu { $generation }: komórki wyszłyby poza płaszczyznę, która kończy się na ±2^62.
unknown-simd-level = GLIDERY_SIMD ma wartość „{ $name }”, a musi to być avx512, avx2, sse4.2, sse2 albo baseline.
interrupted = Przerwano w pokoleniu { $generation }.
interrupted-saved = Przerwano w pokoleniu { $generation }, które zapisano w { $path }.

## Files

cannot-open = Nie udało się otworzyć { $path }: { $cause }
cannot-save = Nie udało się zapisać { $path }, więc plik został bez zmian: { $cause }
at-line = wiersz { $line }: { $cause }
io-not-found = nie ma takiego pliku ani folderu.
io-denied = plik jest tylko do odczytu albo nie masz uprawnień.
io-full = dysk jest pełny.
io-folder = to jest folder.
file-empty = nic tam nie ma.
file-too-large = rozmiar przekracza limit { $megabytes } MB.
unpacks-too-large = rozmiar po rozpakowaniu przekracza limit { $megabytes } MB.
bad-gzip = dane gzip są uszkodzone lub ucięte.
zip-archive = to archiwum zip. Rozpakuj je i otwórz jeden z układów w środku.
not-a-pattern = „{ $text }” nie jest częścią układu w żadnym formacie, który czyta Glidery.
cut-short = plik jest ucięty: kończy się wcześniej niż układ.
stray-character = „{ $text }” nic nie znaczy w tym formacie.
count-too-large = jedna z liczb jest za duża.
bad-state = jest tam komórka w stanie { $state }, którego ta reguła nie ma.
bad-position = „{ $text }” to nie położenie.
bad-coordinates = „{ $text }” to ani dwie współrzędne, ani rząd komórek.
bad-node = „{ $text }” to nie węzeł formatu macrocell. Czy plik jest ucięty?
node-not-defined = węzeł { $node } jest użyty przed swoją definicją.
node-wrong-level = węzeł { $node } ma poziom { $found }, a potrzebny jest poziom { $wanted }.
bad-apgcode = „{ $text }” to nie pełny apgcode martwej natury, oscylatora ani statku.
out-of-range = komórki leżą poza płaszczyzną, która kończy się na ±2^62.
too-many-cells = liczba komórek przekracza limit ({ $limit }).
too-many-nodes = komórki są tak rozrzucone, że liczba węzłów drzewa przekracza limit ({ $limit }).
too-many-declarations = podaje regułę lub pokolenie ponad { $limit } razy.
too-large-for-format = układ jest za duży dla tego formatu. Użyj formatu macrocell (.mc).
too-large-to-save = układ jest tak duży, że takiego pliku nie dałoby się już otworzyć w Glidery.

## Warnings

cells-outside-board = Pominięto komórki poza planszą: { $count }.
moved-onto-board = Układ przesunięto na środek planszy, aby się zmieścił.
state-six = Plik zawiera stan 6 z LifeHistory, czyli ścianę. Wczytano go jako martwe komórki, więc układ może zachowywać się inaczej.
marks-dropped = Pominięto znaczniki i historię z pliku. Zostały tylko żywe komórki.
stray-ignored = Plik zawiera znaki, które nic nie znaczą, na przykład „{ $text }”. Pominięto je.
no-closing-mark = W pliku brakuje końcowego „!”. Ostatni rząd może być ucięty.
loses-position = Ten format nie zapisuje położenia.
loses-generation = Ten format nie zapisuje numeru pokolenia.
loses-rule = Ten format nie zapisuje reguły.
loses-edges = Ten format nie zapisuje brzegów planszy.

## Pictures

picture-extension = nazwa musi kończyć się na .png lub .gif.

## Fates

fate-extinct = Wymrze w pokoleniu { $generation }
fate-died = Wymarł w pokoleniu { $generation }
fate-empty = Pusto
fate-still = Bez ruchu
fate-stills = Znieruchomieje w pokoleniu { $generation }
fate-oscillator = Powtarza się z okresem { $period }
fate-spaceship = Statek, { $speed } na { $heading }
fate-from = { $fate }, od pokolenia { $generation }
fate-settles = Uspokoi się w pokoleniu { $generation }, wypuszczając { $escaping }
fate-settled = Uspokoił się w pokoleniu { $generation }, wypuszczając { $escaping }
fate-settled-already = Uspokoił się, wypuszczając { $escaping }
fate-growing = Rośnie bez końca, okres { $period }
fate-unknown = Wciąż się zmienia
escaping-gliders = { $count ->
    [one] { $count } szybowiec
    [few] { $count } szybowce
   *[many] { $count } szybowców
}
escaping-ships = { $count ->
    [one] { $count } statek
    [few] { $count } statki
   *[many] { $count } statków
}
heading-north = północ
heading-north-east = północny wschód
heading-east = wschód
heading-south-east = południowy wschód
heading-south = południe
heading-south-west = południowy zachód
heading-west = zachód
heading-north-west = północny zachód

## Census

census-restless = Komórki, które wciąż się zmieniają, więc ich nie policzono: { $count }
census-too-large = Za dużo komórek do policzenia: ponad { $limit }.
census-too-slow = Na planszy dzieje się teraz zbyt wiele, by to policzyć.
