# Model-translated.

## Lessons

lesson-rules = Zasady
    .step1 = Każdy kwadracik to komórka, żywa albo martwa. Kliknij trzy obrysowane komórki, aby je ożywić.
    .step2 = Sąsiedzi komórki to osiem komórek dookoła niej. Gdy żywych jest mniej niż dwóch, umiera z samotności. Krzyżyki wskazują te, które zaraz umrą. Naciśnij Krok (N).
    .step3 = Zniknęły! Ale żywa komórka z dwoma lub trzema sąsiadami zostaje, a na pustym polu z dokładnie trzema rodzi się nowa. Plus pokazuje gdzie. Naciśnij Krok.
    .step4 = Nowa komórka! Została jedna zasada: komórka, która ma więcej niż trzech sąsiadów, umiera z tłoku. Wskaż środek nowego kształtu, a potem naciśnij Krok.
    .step5 = Środek umarł, a w rogach urodziły się cztery komórki, wszystko naraz. Każdy taki krok to jedno pokolenie. Naciśnij Wstecz (B), aby zobaczyć poprzednie.
    .done = To już wszystkie zasady: komórka przeżywa przy dwóch lub trzech sąsiadach, rodzi się przy dokładnie trzech, a poza tym jest martwa. Z tego wyrasta cała gra w życie.

lesson-still-lifes = Martwe natury
    .step1 = Niektóre układy nigdy się nie zmieniają. Kliknij cztery obrysowane komórki, aby narysować najbardziej znany z nich: klocek.
    .step2 = Każda jego komórka ma trzech sąsiadów, a żadne puste pole nie ma trzech. Naciśnij Start (Spacja) i patrz uważnie.
    .step3 = Nic się nie stało! Taki układ to martwa natura. Oto połowa następnej, kryształu. Kliknij obrysowane komórki, aby go dokończyć.
    .step4 = To właśnie kryształ. Teraz bez obrysów: do trzech nowych komórek dodaj jedną tak, aby nie został żaden krzyżyk ani plus.
    .done = W martwej naturze nikt nie umiera i nikt się nie rodzi. Klocki i kryształy znajdziesz wszędzie tam, gdzie ruch na planszy ucichł.

lesson-oscillators = Oscylatory
    .step1 = Niektóre układy zmieniają się, a potem wracają do dawnej postaci. Kliknij trzy obrysowane komórki, aby narysować blinker.
    .step2 = Jego końce zaraz umrą, a obok środka urodzą się dwie komórki. Naciśnij Krok (N) dwa razy.
    .step3 = Wrócił po dwóch pokoleniach, więc mówimy, że ma okres 2. Teraz coś dużego: kliknij Pulsar na liście po lewej, a potem pustą planszę.
    .step4 = Naciśnij Start (Spacja). Ile różnych kształtów przybiera pulsar?
    .step5 = Trzy kształty, czyli okres 3. Teraz zbuduj własny oscylator. Narysuj drugi klocek, który styka się z tym tylko rogiem.
    .done = Oscylator powtarza się w miejscu bez końca, a jego okres to długość jednej rundy. Pasek stanu na dole policzy go za ciebie.

lesson-spaceships = Statki
    .step1 = Niektóre układy podróżują. Kliknij pięć obrysowanych komórek, aby narysować szybowiec.
    .step2 = Naciśnij Krok (N) cztery razy i zobacz, jak szybowiec wpełza w nowy obrys.
    .step3 = Ten sam kształt, o pole niżej i o pole w prawo! Żadna komórka się nie ruszyła: jedne umarły, inne się urodziły. Naciśnij Start (Spacja), niech leci.
    .step4 = Mógłby tak lecieć bez końca. Teraz kliknij statek Dakota na liście po lewej, a potem pustą planszę. Klawisz R obraca go przed położeniem.
    .step5 = Naciśnij Start. Ten statek leci prosto, o dwa pola na cztery pokolenia. Szybowiec pokonuje w tym czasie tylko jedno.
    .done = Statek to układ, który powtarza się w nowym miejscu. Szybowiec jest najmniejszy i często sam wylatuje z zamętu.

lesson-endings = Jak kończą układy
    .step1 = Co się stanie z tą ukośną linią? Zgadnij, a potem naciśnij Start (Spacja).
    .step2 = Wymarła. To jedno z zakończeń. Teraz cztery komórki w rzędzie: zgadnij jeszcze raz i naciśnij Start.
    .step3 = Kryształ! Bezruch to drugie zakończenie. Teraz cztery komórki w kształcie litery T. Naciśnij Start.
    .step4 = Cztery blinkery, które migają bez końca: to trzecie zakończenie. Następne siedem komórek to Twardziel. Naciśnij Start i zobacz, ile wytrzymają.
    .step5 = Po 130 pokoleniach nie zostało nic. Na koniec R-pentomino, tylko pięć komórek. Uruchom je, poczekaj, aż się uspokoi, i wypatruj uciekających szybowców.
    .done = Pięć komórek uspokoiło się po 1103 pokoleniach i wysłało sześć szybowców. Układ może wymrzeć, zastygnąć, powtarzać się albo odlecieć; pasek stanu powie, co go czeka.

lesson-guns = Działa i wzrost bez końca
    .step1 = Czy układ może rosnąć bez końca? W 1970 roku zespół Billa Gospera znalazł taki. Kliknij Działo Gospera na liście po lewej, a potem planszę.
    .step2 = Naciśnij Start (Spacja) i obserwuj środek działa.
    .step3 = Nowy szybowiec co 30 pokoleń, i tak bez końca! Złapmy je. Kliknij siedem obrysowanych komórek pod nowym działem, aby zbudować pożeracza.
    .step4 = Naciśnij Start. Pożeracz połyka każdy szybowiec i odbudowuje się, zanim nadleci następny.
    .step5 = Gdy każdy szybowiec zostaje zjedzony, wzrost ustaje. Ale rosnąć można też bez działa. Uruchom te dziesięć komórek i wypatruj śladu, który zostawią.
    .done = Działo stoi w miejscu i strzela statkami, a lokomotywa jedzie i zostawia ślad. Oba układy rosną bez końca według tych samych zasad co mały blinker.

## Puzzles

puzzle-finish-block = Brakujący róg
    .task = Dodaj jedną komórkę tak, aby kształt wcale się nie zmieniał.
    .hint = Cztery komórki ułożone w kwadrat utrzymują się nawzajem przy życiu.

puzzle-make-blinker = Mrugnij!
    .task = Dodaj jedną komórkę, aby powstał blinker: kształt, który obraca się tam i z powrotem.
    .hint = Blinker jest zupełnie prosty.

puzzle-mend-loaf = Nadgryziony bochenek
    .task = Ktoś odgryzł kawałek. Dołóż jedną komórkę tak, aby nic się nie zmieniało.
    .hint = Bochenek to zamknięty pierścień, a każda jego komórka dotyka dwóch innych. Gdzie jest przerwa?

puzzle-vanishing-act = Sztuczka ze znikaniem
    .task = Dodaj jedną komórkę tak, aby blinker zniknął bez śladu.
    .hint = Komórka, która dotyka go bokiem, sprawia, że rośnie. Spróbuj dotknąć go delikatniej.

puzzle-finish-glider = Gotowy do startu
    .task = Dodaj jedną komórkę, aby powstał szybowiec, który od razu odleci.
    .hint = Szybowiec mieści się w kwadracie trzy na trzy. Nie wychodź poza niego i wypełnij lukę.

puzzle-traffic-light = Światła uliczne
    .task = Dodaj jedną komórkę, aby z tego blinkera powstały cztery.
    .hint = Cztery blinkery staną równo wokół środka. Zacznij od kształtu, który z lewej i z prawej wygląda tak samo.

puzzle-wake-toad = Obudź żabkę
    .task = Dodaj do klocka dwie komórki, aby powstał oscylator, który po dwóch pokoleniach wraca do narysowanej postaci.
    .hint = Żabka to dwa rzędy po trzy komórki, ale trochę przesunięte.

puzzle-stop-glider = Zatrzymaj szybowiec
    .task = Zatrzymaj szybowiec, używając najwyżej trzech komórek. Nic nie może odlecieć.
    .hint = Samotne komórki umrą, zanim szybowiec doleci. Postaw mu na drodze coś trwałego.

puzzle-fifteen = Policz do piętnastu
    .task = Wydłuż rząd tak, aby zmienił się w oscylator o okresie 15.
    .hint = Nie zostawiaj przerw. Działa tylko jedna długość i jest to liczba parzysta.

puzzle-break-block = Rozbij klocek
    .task = Umieść jeden szybowiec tak, aby zniszczył klocek i nic nie zostało.
    .hint = Naciskaj R, aż szybowiec będzie skierowany w górę i w lewo. Jeśli po zderzeniu zostaje bałagan, przesuń go o jedno pole.

puzzle-mend-spaceship = Stocznia
    .task = Ten statek zgubił dwie komórki. Dołóż je tak, aby od razu poleciał.
    .hint = Porównaj go ze statkiem Dakota na liście układów. Jego długi bok nie ma przerw.

puzzle-feed-eater = Pora karmienia
    .task = Umieść pożeracza tak, aby połknął szybowiec i został na planszy sam, cały i zdrowy.
    .hint = Pożeracz je haczykiem, a nie ogonem. Obróć haczyk w stronę szybowca i ustaw dokładnie na jego drodze.

puzzle-long-life = Długie życie
    .task = Z pięciu komórek ułóż coś, co uspokoi się najwcześniej po 500 pokoleniach. Im później, tym lepiej!
    .hint = Połącz komórki bokami w niesymetryczny kształt, szeroki i wysoki na trzy pola. Jeden z takich kształtów zmienia się przez ponad tysiąc pokoleń.

puzzle-two-gliders = Dwa szybowce, jeden kryształ
    .task = Jeden szybowiec już leci. Dodaj drugi tak, aby po zderzeniu został tylko jeden kryształ.
    .hint = Wyślij swój w górę i w prawo, aby spotkały się pod kątem prostym. Niech wystartuje trochę bardziej na prawo niż tamten.

puzzle-plug-gun = Zatkaj działo
    .task = Umieść pożeracza tak, aby żaden szybowiec nie uciekł, a działo dalej strzelało.
    .hint = Najpierw uruchom działo i zobacz, którędy lecą szybowce. Ustaw haczyk pożeracza na tej linii, przodem do działa.

puzzle-repair-gun = Napraw działo
    .task = Z tego działa wypadły dwie komórki. Dołóż je tak, aby strzelało bez końca.
    .hint = Między klockami są dwie ruchome części. W każdej górna połowa powinna być lustrzanym odbiciem dolnej.

puzzle-queen-bee = Królowa pszczół
    .task = Królowa lata tam i z powrotem, aż wpadnie na kryształ, który sama zostawiła. Umieść dwa klocki tak, aby latała bez końca, z okresem 30.
    .hint = Zobacz, gdzie zostawia dwa pierwsze kryształy. Klocek tuż za czubkiem kryształu potrafi go zjeść.

puzzle-two-birds = Dwie pieczenie na jednym ogniu
    .task = Jednym własnym szybowcem usuń i szybowiec, i klocek. Nic nie może zostać.
    .hint = Leć naprzeciw tamtego szybowca, ale tylko go muśnij. Po dobrym muśnięciu zostaje jeden szybowiec, na nowym torze prowadzącym do klocka.
