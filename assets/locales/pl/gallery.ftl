# Model-translated.

rule-group-two-state = Dwa stany
rule-group-hexagonal = Sześciokąty
rule-group-generations = Generations: gasnące komórki
rule-group-larger = Larger than Life: większy zasięg
rule-group-table = Tabele reguł

rule-name-callahan = Sześciokąty Callahana
rule-name-brians-brain = Mózg Briana
rule-name-star-wars = Gwiezdne wojny
rule-name-fireworks = Fajerwerki
rule-name-faders = Smugi
rule-name-spirals = Spirale
rule-name-bloomerang = Bloomerang
rule-name-prairie-on-fire = Płonąca preria
rule-name-sticks = Patyki
rule-name-frogs = Żaby
rule-name-bugs = Żuki
rule-name-majority = Większość
rule-name-waffle = Gofr
rule-name-globe = Globus
rule-name-wireworld = WireWorld
rule-name-langtons-ant = Mrówka Langtona
rule-name-immigration = Imigracja

rule-about-life = Oryginał: szybowce i działa rodzą się z chaosu
rule-about-highlife = Jak Życie, ale jeden mały kształt sam się kopiuje
rule-about-day-and-night = Światło i mrok grają według tych samych reguł
rule-about-seeds = Każda komórka od razu ginie, a iskier przybywa
rule-about-life-without-death = Nic nie ginie: kleks rośnie i wypuszcza drabiny
rule-about-maze = Z okruszka wyrasta labirynt bez końca
rule-about-coral = Porowata rafa, która powoli się rozrasta
rule-about-replicator = Cokolwiek narysujesz, zmieni się w osiem kopii
rule-about-diamoeba = Pełne romby o niespokojnych, kosmatych brzegach
rule-about-morley = Chaos znika, zostają oscylatory i powolne statki
rule-about-anneal = Szum stapia się w gładkie wyspy
rule-about-two-by-two = Co powstało z klocków 2x2, z klocków pozostanie
rule-about-tlife = Drobna zmiana w Życiu i litera T zaczyna latać
rule-about-hex-life = Sześciu sąsiadów i pole maleńkich wiatraczków
rule-about-callahan = Liczy się układ sąsiadów, więc latają szybowce
rule-about-brians-brain = Komórki błyskają i odpoczywają jak neurony
rule-about-star-wars = Floty mkną między strzelającymi twierdzami
rule-about-fireworks = Każdy wybuch gaśnie i zostawia iskry dla następnego
rule-about-faders = Komety rozgałęziają się i ciągną długie ogony
rule-about-spirals = Przerwane fale zwijają się w spirale
rule-about-bloomerang = Miękkie płatki rozchylają się, zwijają i znów kwitną
rule-about-prairie-on-fire = Płomienie wędrują, dzielą się i zostawiają żar
rule-about-sticks = Rosną proste belki, a po nich biegną iskry
rule-about-frogs = Z bulgoczącego stawu wyskakują żabki
rule-about-bugs = Miękkie, puste stworki pływają, łączą się i dzielą
rule-about-majority = Każda komórka idzie za większością, brzegi łagodnieją
rule-about-waffle = Kropla ciasta rozlewa się w kratkę
rule-about-globe = Okrągły świat pęcznieje, a lądy wciąż się kłębią
rule-about-wireworld = Elektrony biegną po miedzi: zbuduj komputer
rule-about-langtons-ant = Dziesięć tysięcy kroków chaosu, a potem autostrada
rule-about-immigration = Życie w dwóch kolorach, które walczą o planszę

unnamed-oscillator = Oscylator o okresie { $period }
    .about = Stoi w miejscu i w kółko powtarza te same kształty.

unnamed-spaceship = Statek { $speed }
    .about = Odtwarza się kawałek dalej i tak podróżuje bez końca.

unnamed-photon = Foton
    .about = W każdym pokoleniu przesuwa się o jedno pole, nie zmieniając kształtu.

unnamed-light-ship = Foton o okresie { $period }
    .about = W każdym pokoleniu przesuwa się o jedno pole, migocząc ogonem.

unnamed-gun = Działo o okresie { $period }
    .about = Stoi w miejscu i bez końca strzela statkami.

unnamed-grower = Budowniczy o okresie { $period }
    .about = Bez końca prze naprzód i zostawia coraz dłuższy ślad.

unnamed-seed = Ziarno z { $count } komórek
    .about = Symetryczne ziarno. Rosnąc, zachowuje symetrię jak kalejdoskop.

pattern-highlife-replicator = Replikator
    .about = Po 12 pokoleniach są już dwa. Kopie, które się spotkają, znikają.

pattern-highlife-bomber = Bombowiec
    .about = Replikator, z którego blinker zrobił statek.

pattern-replicator-heart = Serce
    .about = Po ośmiu pokoleniach jest osiem serc.

pattern-replicator-face = Buzia
    .about = Co osiem pokoleń z szumu wyłania się tłum twarzy.

pattern-bugs-bosco = Bosco
    .about = Żuk, który odpływa, zawraca i wraca do domu.

pattern-majority-ice-cube = Kostka lodu
    .about = Najpierw znikają rogi. Potem okrągła kropla kurczy się do zera.

pattern-majority-dumbbell = Hantel
    .about = Gryf grubieje, a końce topnieją, aż nic nie zostanie.

pattern-wireworld-clock = Zegar
    .about = Elektron krąży w pętli i przy każdym okrążeniu wysyła drugi w przewód.

pattern-wireworld-diodes = Diody
    .about = Górna dioda przepuszcza elektrony. Dolna jest odwrócona i je zatrzymuje.

pattern-wireworld-xor-gate = Bramka XOR
    .about = Elektron z dowolnego zegara przechodzi, ale dwa naraz się znoszą.

pattern-wireworld-small-tree = Małe drzewo zegarowe
    .about = Na każdym rozwidleniu elektron dzieli się na dwa.

pattern-wireworld-tree = Drzewo zegarowe
    .about = Jeden zegar zasila 256 przewodów. Tak rozprowadza się sygnał zegara w prawdziwych układach.

pattern-langtons-ant-ant = Mrówka
    .about = Błądzi przez około 10 000 kroków, a potem bez końca buduje prostą autostradę.

pattern-langtons-ant-quartet = Cztery mrówki
    .about = Razem tkają rozetę, która po ćwierć obrotu wygląda tak samo.
