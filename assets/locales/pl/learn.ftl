# Model-translated.

## Lessons

lesson-rules = Zasady
    .step1 = Każdy kwadracik to komórka, żywa albo martwa. Kliknij trzy obrysowane komórki, aby je ożywić.
    .step2 = Sąsiedzi komórki to osiem komórek dookoła niej. Gdy żywych jest mniej niż dwóch, umiera z samotności. Krzyżyki wskazują te, które zaraz umrą. Naciśnij Krok ({ $keyStep }).
    .step3 = Zniknęły! Ale żywa komórka z dwoma lub trzema sąsiadami zostaje, a na pustym polu z dokładnie trzema rodzi się nowa. Plus pokazuje gdzie. Naciśnij Krok.
    .step4 = Nowa komórka! Została jedna zasada: komórka, która ma więcej niż trzech sąsiadów, umiera z tłoku. Wskaż środek nowego kształtu, a potem naciśnij Krok.
    .step5 = Środek umarł, a w rogach urodziły się cztery komórki, wszystko naraz. Każdy taki krok to jedno pokolenie. Naciśnij Wstecz ({ $keyBack }), aby zobaczyć poprzednie.
    .done = To już wszystkie zasady: komórka przeżywa przy dwóch lub trzech sąsiadach, rodzi się przy dokładnie trzech, a poza tym jest martwa. Z tego wyrasta cała gra w życie.

lesson-still-lifes = Martwe natury
    .step1 = Niektóre układy nigdy się nie zmieniają. Kliknij cztery obrysowane komórki, aby narysować najbardziej znany z nich: klocek.
    .step2 = Każda jego komórka ma trzech sąsiadów, a żadne puste pole nie ma trzech. Naciśnij Start ({ $keyRun }) i patrz uważnie.
    .step3 = Nic się nie stało! Taki układ to martwa natura. Oto połowa następnej, kryształu. Kliknij obrysowane komórki, aby go dokończyć.
    .step4 = To właśnie kryształ. Teraz bez obrysów: do trzech nowych komórek dodaj jedną tak, aby nie został żaden krzyżyk ani plus.
    .done = W martwej naturze nikt nie umiera i nikt się nie rodzi. Klocki i kryształy znajdziesz wszędzie tam, gdzie ruch na planszy ucichł.

lesson-oscillators = Oscylatory
    .step1 = Niektóre układy zmieniają się, a potem wracają do dawnej postaci. Kliknij trzy obrysowane komórki, aby narysować blinker.
    .step2 = Jego końce zaraz umrą, a obok środka urodzą się dwie komórki. Naciśnij Krok ({ $keyStep }) dwa razy.
    .step3 = Wrócił po dwóch pokoleniach, więc mówimy, że ma okres 2. Teraz coś dużego: kliknij Pulsar na liście po lewej, a potem pustą planszę.
    .step4 = Naciśnij Start ({ $keyRun }). Ile różnych kształtów przybiera pulsar?
    .step5 = Trzy kształty, czyli okres 3. Teraz zbuduj własny oscylator. Narysuj drugi klocek, który styka się z tym tylko rogiem.
    .done = Oscylator powtarza się w miejscu bez końca, a jego okres to długość jednej rundy. Pasek stanu na dole policzy go za ciebie.

lesson-spaceships = Statki
    .step1 = Niektóre układy podróżują. Kliknij pięć obrysowanych komórek, aby narysować szybowiec.
    .step2 = Naciśnij Krok ({ $keyStep }) cztery razy i zobacz, jak szybowiec wpełza w nowy obrys.
    .step3 = Ten sam kształt, o pole niżej i o pole w prawo! Żadna komórka się nie ruszyła: jedne umarły, inne się urodziły. Naciśnij Start ({ $keyRun }), niech leci.
    .step4 = Mógłby tak lecieć bez końca. Teraz kliknij statek Dakota na liście po lewej, a potem pustą planszę. Klawisz { $keyTurn } obraca go przed położeniem.
    .step5 = Naciśnij Start. Ten statek leci prosto, o dwa pola na cztery pokolenia. Szybowiec pokonuje w tym czasie tylko jedno.
    .done = Statek to układ, który powtarza się w nowym miejscu. Szybowiec jest najmniejszy i często sam wylatuje z zamętu.

lesson-endings = Jak kończą układy
    .step1 = Co się stanie z tą ukośną linią? Zgadnij, a potem naciśnij Start ({ $keyRun }).
    .step2 = Wymarła. To jedno z zakończeń. Teraz cztery komórki w rzędzie: zgadnij jeszcze raz i naciśnij Start.
    .step3 = Kryształ! Bezruch to drugie zakończenie. Teraz cztery komórki w kształcie litery T. Naciśnij Start.
    .step4 = Cztery blinkery, które migają bez końca: to trzecie zakończenie. Następne siedem komórek to Twardziel. Naciśnij Start i zobacz, ile wytrzymają.
    .step5 = Po 130 pokoleniach nie zostało nic. Na koniec R-pentomino, tylko pięć komórek. Uruchom je, poczekaj, aż się uspokoi, i wypatruj uciekających szybowców.
    .done = Pięć komórek uspokoiło się po 1103 pokoleniach i wysłało sześć szybowców. Układ może wymrzeć, zastygnąć, powtarzać się albo odlecieć; pasek stanu powie, co go czeka.

lesson-guns = Działa i wzrost bez końca
    .step1 = Czy układ może rosnąć bez końca? W 1970 roku zespół Billa Gospera znalazł taki. Kliknij Działo Gospera na liście po lewej, a potem planszę.
    .step2 = Naciśnij Start ({ $keyRun }) i obserwuj środek działa.
    .step3 = Nowy szybowiec co 30 pokoleń, i tak bez końca! Złapmy je. Kliknij siedem obrysowanych komórek pod nowym działem, aby zbudować pożeracza.
    .step4 = Naciśnij Start. Pożeracz połyka każdy szybowiec i odbudowuje się, zanim nadleci następny.
    .step5 = Gdy każdy szybowiec zostaje zjedzony, wzrost ustaje. Ale rosnąć można też bez działa. Uruchom te dziesięć komórek i wypatruj śladu, który zostawią.
    .done = Działo stoi w miejscu i strzela statkami, a lokomotywa jedzie i zostawia ślad. Oba układy rosną bez końca według tych samych zasad co mały blinker.

## Puzzles: still

chapter-still = Cisza i ruch
    .about = Dokończ kształty, które stoją w miejscu, i takie, które biją jak serce.

puzzle-finish-block = Brakujący róg
    .task = Dodaj jedną komórkę tak, aby kształt wcale się nie zmieniał.
    .hint = Cztery komórki ułożone w kwadrat utrzymują się nawzajem przy życiu.
    .hint2 = Kliknij pusty róg kwadratu, na dole po prawej.
    .won = To klocek: każda komórka ma trzech sąsiadów, więc trwa wiecznie.

puzzle-make-blinker = Mrugnij!
    .task = Dodaj jedną komórkę, aby powstał blinker: kształt, który obraca się tam i z powrotem.
    .hint = Blinker jest zupełnie prosty.
    .hint2 = Ułóż trzy komórki w rzędzie.
    .won = Zdaje się obracać, ale nic się nie rusza: dwie komórki umierają, a dwie się rodzą.

puzzle-mend-loaf = Nadgryziony bochenek
    .task = Ktoś odgryzł kawałek. Dołóż jedną komórkę tak, aby nic się nie zmieniało.
    .hint = Bochenek to zamknięty pierścień, a każda jego komórka dotyka dwóch innych. Gdzie jest przerwa?
    .hint2 = Brakuje kawałka po prawej, w trzecim rzędzie bochenka.
    .won = Kształty, które się nie zmieniają, to martwe natury, jak obrazy z chlebem i owocami.

puzzle-lighthouse = Latarnia morska
    .task = Postaw drugi klocek tak, aby razem zaczęły migać.
    .hint = Klocki muszą się stykać, ale jak najmniej.
    .hint2 = Niech stykają się tylko jednym rogiem.
    .won = To latarnia: dwie środkowe komórki giną z tłoku, a potem rodzą się na nowo.

puzzle-traffic-light = Światła uliczne
    .task = Dodaj jedną komórkę, aby z tego blinkera powstały cztery.
    .hint = Cztery blinkery staną równo wokół środka. Zacznij od kształtu, który z lewej i z prawej wygląda tak samo.
    .hint2 = Zrób literę T: postaw komórkę tuż nad środkiem albo pod nim.
    .won = Z czterech komórek zrobiło się dwanaście, a takie światła trafiają się na prawie każdej ruchliwej planszy.

puzzle-mend-pulsar = Operacja serca
    .task = Pulsar zgubił trzy komórki. Dołóż je, aby znów zaczął bić.
    .hint = Jego ćwiartki powinny być lustrzanymi odbiciami, a lewa górna jest cała.
    .hint2 = Każda kreska powinna mieć trzy komórki. Znajdź trzy dziurawe.
    .won = Pulsar bije raz na trzy pokolenia i żaden inny kształt o tym okresie nie trafia się tak często.

puzzle-wake-toad = Obudź żabkę
    .task = Dodaj do klocka dwie komórki, aby powstał oscylator, który po dwóch pokoleniach wraca do narysowanej postaci.
    .hint = Żabka to dwa rzędy po trzy komórki, ale trochę przesunięte.
    .hint2 = Wydłuż górny rząd w prawo, a dolny w lewo.
    .won = Żabka nadyma się i znów płaszczy, a cały czas ma sześć komórek.

puzzle-fifteen = Policz do piętnastu
    .task = Wydłuż rząd tak, aby zmienił się w oscylator o okresie 15.
    .hint = Nie zostawiaj przerw. Działa tylko jedna długość i jest to liczba parzysta.
    .hint2 = Cały rząd powinien mieć dziesięć komórek.
    .won = Z dziesięciu komórek w rzędzie powstaje krokodyl, którego spotkasz jeszcze w roli tenisisty.

puzzle-long-life = Długie życie
    .task = Z pięciu komórek ułóż coś, co uspokoi się najwcześniej po 500 pokoleniach. Im później, tym lepiej!
    .hint = Połącz komórki bokami w niesymetryczny kształt, szeroki i wysoki na trzy pola. Jeden z takich kształtów zmienia się przez ponad tysiąc pokoleń.
    .hint2 = Zacznij od kolumny z trzech komórek. Dodaj jedną na lewo od środka i jedną na prawo od góry.
    .won = R-pentomino szaleje przez 1103 pokolenia i to z niego wyleciał pierwszy zauważony szybowiec.

## Puzzles: ships

chapter-ships = Statki
    .about = Buduj to, co lata, celuj i zdąż na czas.

puzzle-finish-glider = Gotowy do startu
    .task = Dodaj jedną komórkę, aby powstał szybowiec, który od razu odleci.
    .hint = Szybowiec mieści się w kwadracie trzy na trzy. Nie wychodź poza niego i wypełnij lukę.
    .hint2 = Wypełnij dziurę w dolnym rzędzie.
    .won = Szybowiec to najmniejszy statek: co cztery pokolenia jest o jedno pole dalej.

puzzle-special-delivery = Przesyłka ekspresowa
    .task = Umieść szybowiec tak, aby wleciał do celu.
    .hint = Szybowce latają po skosie. Naciśnij { $keyTurn }, aby obrócić swój.
    .hint2 = Skieruj go w górę i w prawo. Im bliżej wystartuje, tym szybciej doleci.
    .won = Szybowiec nigdy nie schodzi ze swojej przekątnej, zwanej torem.

puzzle-mind-the-gap = Ucho igielne
    .task = Poślij szybowiec przez lukę do celu, nie dotykając muru.
    .hint = Zacznij od końca: poprowadź przekątną od celu przez środek luki.
    .hint2 = Wystartuj nisko i leć w górę i w prawo.
    .won = Szybowiec potrzebuje więcej miejsca, niż się zdaje: kształty przeszkadzają sobie nawet przez puste pole.

puzzle-mend-spaceship = Stocznia
    .task = Ten statek zgubił dwie komórki. Dołóż je tak, aby od razu poleciał.
    .hint = Dolny rząd powinien mieć cztery komórki, bez przerw.
    .hint2 = Wypełnij dziurę w dolnym rzędzie. Drugą komórkę postaw w ostatniej kolumnie, o rząd wyżej.
    .won = Dakota leci prosto, z największą prędkością, jaką może mieć statek w Grze w życie.

puzzle-rook-and-bishop = Wieża i goniec
    .task = Poślij Dakotę do górnego celu, a szybowiec do dolnego. Klocki mają zostać całe.
    .hint = Jedno leci prosto, drugie po skosie. Każde potrzebuje własnej luki.
    .hint2 = Skieruj Dakotę w prawo, przez górną lukę. Szybowiec startuje tuż pod nią i leci w dół, przez dolną.
    .won = Dakota mija dwie kolumny, gdy szybowiec mija jedną.

puzzle-crossroads = Skrzyżowanie
    .task = Doprowadź po szybowcu do każdego celu. Ich tory się krzyżują, więc uważaj na kraksę!
    .hint = Jeśli oba mają tak samo daleko do skrzyżowania, dotrą tam razem.
    .hint2 = Jeden wysuń jak najdalej do przodu, a drugi cofnij o jakieś pięć pól.
    .won = Odległość to czas: każde pole do tyłu spóźnia szybowiec o cztery pokolenia.

puzzle-rush-hour = Godziny szczytu
    .task = Przeprowadź szybowiec przez ruchliwą drogę do celu.
    .hint = Uruchom raz i zobacz, dokąd przesuwa się luka w ruchu.
    .hint2 = Leć w dół i w lewo. Nie startuj przy krawężniku: cofnij się po przekątnej, aby luka zdążyła nadjechać.
    .won = Przesunięcie szybowca wzdłuż toru zmienia, kiedy doleci, ale nie dokąd.

puzzle-wingman = Skrzydłowy
    .task = Ta iskra nie poleci z jednym opiekunem. Dodaj drugiego, aby wszyscy odlecieli razem.
    .hint = Gotowy statek jest taki sam u góry i u dołu.
    .hint2 = Naciśnij { $keyFlipY }, aby odbić swój statek do góry nogami. Postaw go dokładnie pod pierwszym, zostawiając trzy puste rzędy.
    .won = To silnik Schicka: dwa statki holują iskrę, która sama nigdy by nie poleciała.

puzzle-stop-glider = Zatrzymaj szybowiec
    .task = Zatrzymaj szybowiec, używając najwyżej trzech komórek. Nic nie może odlecieć.
    .hint = Samotne komórki umrą, zanim szybowiec doleci. Postaw mu na drodze coś trwałego.
    .hint2 = Trzy komórki w kształcie litery L zmieniają się w klocek. Postaw je na przekątnej szybowca.
    .won = Trzy komórki same wyrosły na zaporę, i to w samą porę.

## Puzzles: collisions

chapter-collisions = Zderzenia
    .about = Zderzenie może niszczyć albo budować. Wszystko zależy od celowania.

puzzle-head-on = Czołowe
    .task = Umieść szybowiec tak, aby oba się zderzyły i nic nie zostało.
    .hint = Znajdź przekątną tamtego szybowca i leć w przeciwną stronę.
    .hint2 = Skieruj swój w górę i w lewo, po tej samej przekątnej. Jeśli zostają szczątki, przesuń go o jedno pole.
    .won = Dwa szybowce mogą się nawzajem wymazać, a później zbudujesz na tym logikę komputera.

puzzle-break-block = Rozbij klocek
    .task = Umieść jeden szybowiec tak, aby zniszczył klocek i nic nie zostało.
    .hint = Poprowadź przekątną od klocka do swojego obszaru. Najlepiej trafić prosto.
    .hint2 = Naciskaj { $keyTurn }, aż szybowiec będzie skierowany w górę i w lewo. Jeśli po zderzeniu zostaje bałagan, przesuń go o jedno pole.
    .won = Szybowiec potrafi posprzątać z daleka i sam nie zostawia śmieci.

puzzle-vanishing-act = Sztuczka ze znikaniem
    .task = Dodaj jedną komórkę tak, aby blinker zniknął bez śladu.
    .hint = Komórka, która dotyka go bokiem, sprawia, że rośnie. Spróbuj dotknąć go delikatniej.
    .hint2 = Dotknij końca blinkera samym rogiem.
    .won = Jedna komórka więcej, a po pięciu pokoleniach nie ma żadnej.

puzzle-honey-farm = Pasieka
    .task = Traf szybowcem w klocek tak, aby wyrosły cztery kryształy i nic więcej.
    .hint = Trafienie prosto niszczy oba. Muśnięcie może coś zbudować.
    .hint2 = Leć w górę i w prawo, celując jakieś cztery pola obok klocka.
    .won = Z dziewięciu komórek zrobiły się 24: takie cztery kryształy nazywa się pasieką.

puzzle-interceptor = Przechwycenie
    .task = Szybowiec leci na pulsar! Zestrzel go tak, aby został sam pulsar.
    .hint = Celuj tam, gdzie szybowiec będzie, a nie tam, gdzie jest.
    .hint2 = Leć w górę i w prawo, startując prawie w tej samej kolumnie co on. Jeśli zostają szczątki, przesuń się o pole.
    .won = Oba szybowce suną w prawo równie szybko, więc gdy startują w jednej kolumnie, muszą się spotkać.

puzzle-twin-stars = Bliźniacze gwiazdy
    .task = Cztery szybowce potrafią zbudować dwa pulsary. Trzy są gotowe: dodaj czwarty.
    .hint = Prawa połowa powinna być lustrzanym odbiciem lewej.
    .hint2 = Obracaj ({ $keyTurn }) i odbijaj ({ $keyFlipX }), aż twój będzie odbiciem lewego dolnego. Postaw go w tych samych rzędach, o dwie kolumny dalej od środka niż górny.
    .won = Gra w życie zachowuje symetrię: co zaczyna jako odbicie, zostaje nim na zawsze.

puzzle-two-gliders = Dwa szybowce, jeden kryształ
    .task = Jeden szybowiec już leci. Dodaj drugi tak, aby po zderzeniu został tylko jeden kryształ.
    .hint = Nie każde zderzenie jest czołowe. Spróbuj nadlecieć z boku.
    .hint2 = Wyślij swój w górę i w prawo, aby spotkały się pod kątem prostym. Niech wystartuje trochę bardziej na prawo niż tamten.
    .won = Budowanie z szybowców nazywa się syntezą i można tak zrobić nawet działo.

puzzle-clear-the-track = Droga wolna
    .task = Dwie przeszkody zagradzają szybowcowi drogę do celu. Zestrzel je, zanim doleci.
    .hint = Użyj po jednym szybowcu na przeszkodę i dopilnuj, by nie zostały szczątki.
    .hint2 = Z lewej leć w górę i w prawo, w klocek. Z prawej leć w dół i w lewo, w kryształ.
    .won = Martwe natury cierpliwie czekają, więc liczy się celność, a nie dokładna chwila.

puzzle-two-birds = Dwie pieczenie na jednym ogniu
    .task = Jednym własnym szybowcem usuń i szybowiec, i klocek. Nic nie może zostać.
    .hint = Nie dolecisz prosto do klocka. Ale ze zderzenia dwóch szybowców może wylecieć szybowiec.
    .hint2 = Leć naprzeciw tamtego szybowca, ale tylko go muśnij. Po dobrym muśnięciu zostaje jeden szybowiec, na nowym torze prowadzącym do klocka.
    .won = Ta sztuczka to odrzut: wlatują dwa szybowce, a wylatuje jeden, po nowym torze.

## Puzzles: eaters

chapter-eaters = Pożeracze i lustra
    .about = Łap szybowce, skręcaj nimi i puszczaj je w kółko.

puzzle-feed-eater = Pora karmienia
    .task = Umieść pożeracza tak, aby połknął szybowiec i został na planszy sam, cały i zdrowy.
    .hint = Pożeracz je haczykiem, a nie ogonem. Obróć haczyk w stronę szybowca i ustaw dokładnie na jego drodze.
    .hint2 = Nie obracaj pożeracza i postaw jego lewy górny róg na przekątnej szybowca.
    .won = Pożeracz goi się w cztery pokolenia i jest gotów na następny posiłek.

puzzle-bodyguard = Ochroniarze
    .task = Cztery szybowce lecą na pulsar. Postaw dwa pożeracze tak, aby zostały tylko one i pulsar.
    .hint = Szybowce lecą parami, a każda para jednym torem.
    .hint2 = Postaw haczyk na każdym torze, przodem do szybowców. Po prawej obróć pożeracza raz klawiszem { $keyTurn }.
    .won = Jeden pożeracz pilnuje całego toru, choćby szybowców było bez liku.

puzzle-sharp-turn = Ostry zakręt
    .task = Łódź potrafi skręcić szybowcem, co pokazuje para po prawej. Swoją łodzią skieruj lewy szybowiec do celu.
    .hint = Uruchom i przyjrzyj się parze po prawej. Potem zrób tak samo.
    .hint2 = Kanciasty róg łodzi wskazuje, dokąd odleci szybowiec. Postaw ją tuż pod jego torem.
    .won = Łódź skręca jednym szybowcem i znika, więc to zwrotnica jednorazowa.

puzzle-parting-ways = Rozstaje
    .task = Skieruj pierwszy szybowiec do celu, a drugi zatrzymaj przed strefą zakazaną.
    .hint = Łódź znika, gdy zrobi swoje. Dokąd poleci wtedy drugi szybowiec?
    .hint2 = Postaw łódź blisko początku obszaru, kanciastym rogiem w górę i w prawo. Pożeracza postaw dalej na torze.
    .won = Ten sam tor zaprowadził dwa szybowce w różne miejsca, bo pierwszy przestawił zwrotnicę.

puzzle-detour = Objazd
    .task = Łodziami poprowadź szybowiec dookoła muru do celu.
    .hint = Zakręt po zakręcie: postaw pierwszą łódź, uruchom i zobacz, dokąd leci szybowiec.
    .hint2 = Kanciasty róg pierwszej łodzi skieruj w górę i w prawo, a drugiej w dół i w prawo.
    .won = Skręt w lewo i skręt w prawo przenoszą szybowiec na nowy tor, w tym samym kierunku.

puzzle-looking-glass = Po drugiej stronie lustra
    .task = To snark, lustro dla szybowców. Odbij od niego szybowiec do celu.
    .hint = Wleć między dwa haczyki. Działa tylko jeden tor.
    .hint2 = Celuj w górę i w lewo, z lewego górnego rogu swojego obszaru.
    .won = W odróżnieniu od łodzi snark sam się naprawia; znalazł go Mike Playle w 2013 roku.

puzzle-ping-pong = Ping-pong
    .task = Jeden gracz jest gotów. Ustaw drugiego, aby odbijali szybowiec bez końca.
    .hint = Zobacz, jak pierwszy gracz odbija szybowiec czubkiem. Drugi musi zrobić to samo z drugiej strony.
    .hint2 = Połóż go poziomo, cztery rzędy wyżej niż pierwszego. Potem przesuwaj w lewo lub w prawo.
    .won = Wymiana trwa 60 pokoleń, czyli dokładnie cztery okresy każdego krokodyla.

puzzle-periscope = Peryskop
    .task = Dodaj drugiego snarka, aby szybowiec odbił się dwa razy i dotarł do celu.
    .hint = Zobacz, jak szybowiec wlatuje w pierwszego snarka, między haczyki. W twojego musi wlecieć tak samo.
    .hint2 = Naciśnij raz { $keyFlipY }, aby odbić snarka do góry nogami, i postaw go blisko prawego górnego rogu obszaru.
    .won = Obrócone lustro skręca szybowcem wciąż w tę samą stronę, a odbite w przeciwną.

puzzle-roundabout = Rondo
    .task = Postaw czwartego snarka, aby cztery szybowce krążyły bez końca.
    .hint = Gotowa pętla wygląda tak samo po każdym obrocie o ćwierć.
    .hint2 = Naciśnij { $keyTurn } dwa razy. Twój snark to górny obrócony o pół obrotu, a jego miejsce jest dokładnie naprzeciwko.
    .won = Pętla to pamięć: przechowuje szybowce na zawsze, a okrążenie trwa 232 pokolenia.

## Puzzles: logic

chapter-logic = Działa i logika
    .about = Oswój działo, a potem zbuduj części komputera.

puzzle-plug-gun = Zatkaj działo
    .task = Umieść pożeracza tak, aby żaden szybowiec nie uciekł, a działo dalej strzelało.
    .hint = Najpierw uruchom działo i zobacz, którędy lecą szybowce. Ustaw haczyk pożeracza na tej linii, przodem do działa.
    .hint2 = Nie obracaj pożeracza i spróbuj w lewym górnym rogu obszaru.
    .won = Gdy szybowce są zjadane, działo to po prostu wielki oscylator o okresie 30.

puzzle-repair-gun = Napraw działo
    .task = Z tego działa wypadły dwie komórki. Dołóż je tak, aby strzelało bez końca.
    .hint = Między klockami są dwie ruchome części. W każdej górna połowa powinna być lustrzanym odbiciem dolnej.
    .hint2 = Jednej komórki brakuje u dołu po lewej w okrągłej części, a drugiej u góry w tej drugiej.
    .won = W 1970 roku to działo dało zespołowi Billa Gospera 50 dolarów za dowód, że układ może rosnąć bez końca.

puzzle-queen-bee = Królowa pszczół
    .task = Królowa lata tam i z powrotem, aż wpadnie na kryształ, który sama zostawiła. Umieść dwa klocki tak, aby latała bez końca, z okresem 30.
    .hint = Zobacz, gdzie zostawia dwa pierwsze kryształy. Klocek tuż za czubkiem kryształu potrafi go zjeść.
    .hint2 = Postaw oba klocki na wysokości jej środka. Zostaw dwie puste kolumny po prawej i osiem po lewej.
    .won = Spójrz znów na działo: to dwie królowe, które zderzają się między dwoma klockami.

puzzle-gun-duel = W samo południe
    .task = Postaw drugie działo tak, aby każdy szybowiec został zestrzelony, a oba działa dalej strzelały.
    .hint = Dwa szybowce mogą zniknąć w zderzeniu czołowym. Dwa strumienie też.
    .hint2 = Naciśnij { $keyTurn } dwa razy, aby działo strzelało w górę i w lewo. Przesuwaj je, aż strumienie trafią na jeden tor.
    .won = Oba działa strzelają co 30 pokoleń, więc gdy znika pierwsza para szybowców, znikają i wszystkie następne.

puzzle-not-gate = Na przekór
    .task = Szybowiec wejściowy może nadlecieć (1) albo nie (0). Twój ma dotrzeć do celu tylko wtedy, gdy tamtego nie ma.
    .hint = Leć do celu i pozwól, by szybowiec wejściowy wszedł ci w drogę.
    .hint2 = Leć w górę i w prawo. Wystartuj prawie w tej samej kolumnie co wejście, aby się spotkały.
    .won = To bramka NOT: z 1 robi 0, a z 0 robi 1.

puzzle-nor-gate = Ani ten, ani ten
    .task = Teraz są dwa wejścia. Twój szybowiec ma dotrzeć do celu tylko wtedy, gdy nie nadleci żadne.
    .hint = Twój jedyny szybowiec musi móc zderzyć się z każdym z wejść.
    .hint2 = Leć w górę i w prawo, z kolumny w połowie drogi między wejściami.
    .won = To bramka NOR, a z samych takich bramek da się zbudować cały komputer.

puzzle-and-gate = Do tanga trzeba dwojga
    .task = Górne wejście leci do celu. Przepuść je tylko wtedy, gdy nadleci też dolne.
    .hint = Twój szybowiec ma zestrzelić górne wejście, chyba że coś wcześniej go zatrzyma.
    .hint2 = Leć w górę i w prawo z kolumny dolnego wejścia, w poprzek obu torów.
    .won = To bramka AND: jedno wejście toruje drogę drugiemu.

puzzle-or-gate = Ktokolwiek
    .task = Doprowadź szybowiec do celu, gdy nadleci którekolwiek wejście albo oba. Bez wejść nic nie może dolecieć.
    .hint = Umiesz już zbudować „żadne” i „nie”. A czym jest „nieprawda, że żadne”?
    .hint2 = Z lewej przetnij tory obu wejść. Z prawej leć w górę i w lewo do celu, spotykając po drodze swój pierwszy szybowiec.
    .won = To bramka OR, w której wynik jednej bramki trafia do drugiej.

puzzle-xor-gate = Albo, albo
    .task = Dwiema łodziami skieruj szybowiec do celu, gdy nadleci tylko jedno wejście. Przy obu lub żadnym nic nie może dolecieć.
    .hint = Gdy lecą oba, same się niszczą. Zobacz, dokąd każdy leci w pojedynkę.
    .hint2 = Postaw łódź na każdym torze za skrzyżowaniem, kanciastym rogiem w stronę celu.
    .won = To bramka XOR, która razem z bramką AND potrafi dodać dwie cyfry dwójkowe.

## Puzzles: worlds

chapter-worlds = Inne światy
    .about = Nowe reguły, nowe stwory i obwody, które naprawdę działają.

puzzle-doughnut = Świat jak obwarzanek
    .task = Tutaj to, co wyleci za krawędź, wraca z przeciwnej strony. Doprowadź szybowiec do celu, i to szybko!
    .hint = Droga przez planszę jest za długa. Może jest skrót?
    .hint2 = Leć w stronę przeciwną do celu, w górę i w lewo.
    .won = Po sklejeniu obu par krawędzi powstaje obwarzanek, na którym wszystkie cztery rogi są sąsiadami.

puzzle-copycat = Papuga
    .task = W HighLife ten kształt sam się kopiuje. Umieść go tak, aby kopie dotarły do obu celów.
    .hint = Uruchom i zobacz, w którą stronę rozchodzą się kopie.
    .hint2 = Rozchodzą się w obie strony po jednej przekątnej. Zacznij w połowie drogi między celami, a jeśli to zła przekątna, naciśnij { $keyTurn }.
    .won = HighLife dodaje do Gry w życie tylko jedną regułę: komórka rodzi się też przy sześciu sąsiadach.

puzzle-weeds = Chwasty
    .task = W Nasionach każda komórka od razu ginie, a rodzi się przy dwóch sąsiadach. Dodaj komórki, aby statek poleciał w lewo i nic nie weszło do strefy zakazanej.
    .hint = Para kiełkuje z obu stron. Trzeci sąsiad wstrzymuje narodziny.
    .hint2 = Dodaj po prawej dwie komórki, każdą stykającą się rogiem z jednym końcem pary.
    .won = Żadna komórka nie żyje tu dłużej niż jedno pokolenie, a statek i tak leci bez końca.

puzzle-brainwave = Burza mózgu
    .task = W Mózgu Briana komórka błyska, a potem gaśnie. Zbuduj statek taki jak ten na dole i poślij go do celu, omijając strefę zakazaną.
    .hint = Uruchom i przyjrzyj się statkowi. Które komórki ma z przodu?
    .hint2 = Ułóż kwadrat: dwie żywe komórki po prawej i dwie umierające po lewej.
    .won = W umierającej komórce nic się nie rodzi, więc statek może lecieć tylko naprzód, jak sygnał w nerwie.

puzzle-live-wire = Pod napięciem
    .task = W WireWorld elektrony biegną po miedzi. Połącz dwa przewody, aby elektron dotarł do celu.
    .hint = Przewód ma być cienki. Komórki stykające się rogami też są połączone.
    .hint2 = Wystarczą cztery komórki po skosie.
    .won = Elektron to głowa z ogonem, a ogon nie pozwala mu biec do tyłu.

puzzle-tick-tock = Tik-tak
    .task = Dodaj miedź, aby powstał zegar, który co 10 pokoleń wysyła elektron przewodem.
    .hint = Elektron przesuwa się o pole na pokolenie. Jak mógłby wrócić tam, skąd ruszył?
    .hint2 = Zrób cienki pierścień z dziesięciu komórek, licząc trzy na początku przewodu. Rogi ścinaj po skosie.
    .won = Długość pierścienia wyznacza rytm, a każdy komputer ma zegar, który odmierza mu kroki.

puzzle-one-way = Ulica jednokierunkowa
    .task = Wypełnij lukę tak, aby elektron przechodził z lewej, ale nie z prawej.
    .hint = Miedź zapala się obok jednej lub dwóch głów elektronu. Trzy naraz to za dużo.
    .hint2 = Wypełnij całą lewą kolumnę, a w prawej tylko górę i dół.
    .won = To dioda: elektron biegnący pod prąd dzieli się na trzy i sam się blokuje.

puzzle-either-wire = Bez odbijania
    .task = Połącz oba wejścia z wyjściem. Elektron z każdego ma dotrzeć do celu i nie może cofnąć się drugim wejściem.
    .hint = Jak w diodzie, trzy głowy obok siebie blokują drogę. Niech pojawią się tam, gdzie dochodzi drugie wejście.
    .hint2 = Ułóż plus z pięciu komórek, którego góra i dół dotykają końców wejść.
    .won = To bramka OR z pięciu komórek miedzi.

puzzle-odd-one-out = Troje to już tłok
    .task = Ostatnia bramka! Pojedynczy elektron ma dotrzeć do celu, ale dwa naraz już nie.
    .hint = Niech jeden elektron daje dwie głowy przy przewodzie wyjściowym, a dwa elektrony trzy.
    .hint2 = Postaw kolumnę z trzech komórek tuż przed wyjściem. Jej górę połącz z jednym wejściem, a dół z drugim.
    .won = To znów XOR, a z takich bramek zbudowano w WireWorld cały komputer, który wypisuje liczby pierwsze.
