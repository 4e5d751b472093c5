# Model-translated.

pattern-block = Klocek
    .about = Cztery komórki w kwadracie, każda z trzema sąsiadami. Żadna martwa natura nie trafia się częściej.
    .aka = blok, kwadrat, Block

pattern-beehive = Kryształ
    .about = Sześć komórek ułożonych jak oczko plastra miodu. Nigdy się nie zmienia.
    .aka = ul, plaster miodu, Beehive

pattern-loaf = Bochenek
    .about = Bochenek z siedmiu komórek, który nigdy nie czerstwieje.
    .aka = chleb, Loaf

pattern-boat = Łódź
    .about = Jedyna martwa natura z pięciu komórek. Ta łódź nigdy nie wypływa z portu.
    .aka = łódka, Boat

pattern-tub = Koniczynka
    .about = Cztery listki wokół pustego środka. Dodaj komórkę w rogu, a powstanie łódź.
    .aka = wanna, balia, Tub

pattern-pond = Staw
    .about = Osiem komórek tworzy brzeg stawu, na którym nie ma ani jednej fali.
    .aka = Pond

pattern-ship = Statek
    .about = Łódź z jedną komórką więcej. Mimo nazwy nigdzie nie płynie.
    .aka = okręt, Ship

pattern-snake = Wąż
    .about = Wąż z sześciu komórek wygiął się i mocno zasnął.
    .aka = Snake

pattern-hat = Kapelusz
    .about = Kapelusz z dziewięciu komórek, którego nie porwie żaden wiatr.
    .aka = Hat

pattern-mango = Mango
    .about = Ukośny owoc z ośmiu komórek. Jeśli poczekasz, jeden wyrośnie z żołędzia.

pattern-barge = Barka
    .about = Koniczynka rozciągnięta po skosie: razem sześć komórek.
    .aka = Barge

pattern-long-boat = Długa łódź
    .about = Łódź większa o dwie komórki, więc zmieści więcej wioślarzy.
    .aka = Long boat

pattern-long-ship = Długi statek
    .about = Statek wydłużony o dwie komórki. Wydłużaj go dalej, a i tak ani drgnie.
    .aka = Long ship

pattern-long-barge = Długa barka
    .about = Duża kuzynka koniczynki: dwa ukośne rzędy po cztery komórki.
    .aka = Long barge

pattern-aircraft-carrier = Lotniskowiec
    .about = Jego połówki się nie stykają, a jednak jedna bez drugiej nie ustoi.
    .aka = Aircraft carrier

pattern-canoe = Kanu
    .about = Wąska łódka z ośmiu komórek, z podwiniętymi końcami.
    .aka = kanoe, czółno, Canoe

pattern-boat-tie = Muszka z łodzi
    .about = Dwie łodzie stykają się dziobami i tworzą muszkę.
    .aka = Boat-tie

pattern-ship-tie = Muszka ze statków
    .about = Dwa statki zacumowane dziób w dziób: razem dwanaście komórek.
    .aka = Ship-tie

pattern-paperclip = Spinacz
    .about = Czternaście komórek wygiętych jak drucik. Do góry nogami wygląda tak samo.
    .aka = Paperclip

pattern-big-s = Duże S
    .about = Pulchna litera S napisana czternastoma komórkami.
    .aka = Big S

pattern-integral-sign = Znak całki
    .about = Dziewięć komórek rysuje długi zawijas, którym matematycy oznaczają całkę.
    .aka = całka, Integral sign

pattern-shillelagh = Maczuga
    .about = Osiem komórek nazwanych na cześć sękatej irlandzkiej laski.
    .aka = Shillelagh

pattern-half-bakery = Pół piekarni
    .about = Dwa zlepione bochenki. Cała piekarnia ma cztery.
    .aka = Half-bakery

pattern-bi-pond = Podwójny staw
    .about = Dwa stawy stykają się brzegami i wyglądają jak ósemka.
    .aka = Bi-pond

pattern-moose-antlers = Rogi łosia
    .about = Piętnaście komórek rozkłada się na boki. Brakuje tylko łosia.
    .aka = Moose antlers

pattern-spiral = Spirala
    .about = Jej cztery ramiona jakby zaraz miały zawirować, ale nigdy tego nie robią.
    .aka = Spiral

pattern-blinker = Blinker
    .about = Trzy komórki kładą się, wstają i znów się kładą. Nie ma mniejszego oscylatora.
    .aka = migacz, światła uliczne

pattern-toad = Żabka
    .about = Nadyma się i kurczy, jakby zaraz miała zakumkać.
    .aka = ropucha, żaba, Toad

pattern-beacon = Latarnia
    .about = Dwa klocki stykają się rogami, a dwie środkowe komórki migają jak latarnia morska.
    .aka = latarnia morska, Beacon

pattern-pulsar = Pulsar
    .about = Wielka, tętniąca gwiazda, która powtarza się co trzy pokolenia.

pattern-pentadecathlon = Krokodyl
    .about = Przybiera piętnaście kształtów i zaczyna od nowa. Powstaje z dziesięciu komórek w rzędzie.
    .aka = piętnastobój, Pentadecathlon

pattern-clock = Zegar
    .about = Tik-tak: sześć komórek bez końca kołysze się tam i z powrotem.
    .aka = Clock

pattern-koks-galaxy = Galaktyka Koka
    .about = Cztery gwiezdne ramiona rozwijają się i zwijają co osiem pokoleń.
    .aka = Kok's galaxy

pattern-figure-eight = Ósemka
    .about = Wygląda jak ósemka i wraca do swojego kształtu co osiem pokoleń.
    .aka = Figure eight

pattern-tumbler = Fontanna
    .about = Przez siedem pokoleń staje na głowie, a przez kolejne siedem wraca na nogi.
    .aka = akrobata, Tumbler

pattern-queen-bee-shuttle = Wahadłowiec królowej pszczół
    .about = Królowa lata tam i z powrotem, a dwaj pomocnicy sprzątają zostawione przez nią ule.
    .aka = królowa pszczół, Queen bee shuttle

pattern-twin-bees-shuttle = Wahadłowiec pszczół bliźniaczek
    .about = Dwie pszczoły lecą obok siebie, tam i z powrotem w 46 pokoleń.
    .aka = Twin bees shuttle

pattern-octagon-2 = Ośmiokąt 2
    .about = Ośmioboczny pierścień, który robi wdech i wydech co pięć pokoleń.
    .aka = Octagon 2

pattern-pinwheel = Wiatraczek
    .about = Skrzydełko w środku w każdym pokoleniu robi ćwierć obrotu.
    .aka = Pinwheel

pattern-star = Gwiazda
    .about = Ta gwiazda migocze bez przerwy i powtarza się co trzy pokolenia.
    .aka = Star

pattern-cross = Krzyż
    .about = Pusty w środku plus, który pulsuje na trzy.
    .aka = Cross

pattern-phoenix = Feniks
    .about = W każdym pokoleniu giną wszystkie jego komórki, a feniks i tak żyje dalej.
    .aka = Phoenix

pattern-fumarole = Fumarola
    .about = Maleńki wulkan, który co pięć pokoleń wypuszcza obłoczek.
    .aka = wulkan, Fumarole

pattern-mold = Pleśń
    .about = Na tym bochenku rośnie coś puchatego! Powtarza się co cztery pokolenia.
    .aka = Mold

pattern-jam = Dżem
    .about = Bochenek z drżącą kapką dżemu, która powtarza się co trzy pokolenia.
    .aka = Jam

pattern-caterer = Kelner
    .about = Ten kelner z dwunastu komórek co trzy pokolenia podaje okruszek.
    .aka = Caterer

pattern-spark-coil = Cewka iskrowa
    .about = W szczelinie między dwiema cewkami zapala się i gaśnie iskra.
    .aka = Spark coil

pattern-bipole = Bipol
    .about = Króciutki słupek fryzjerski: pasek migocze między dwoma nieruchomymi końcami.
    .aka = Bipole

pattern-unix = Unix
    .about = Dwa klocki podgryzają kształt między sobą, a on odrasta co sześć pokoleń.

pattern-burloaferimeter = Burloaferimetr
    .about = Mała maszynka o bardzo długiej nazwie. Jej wnętrze powtarza się co siedem pokoleń.
    .aka = Burloaferimeter

pattern-worker-bee = Pszczoła robotnica
    .about = Uwija się między czterema pożeraczami i kończy obchód co dziewięć pokoleń.
    .aka = Worker bee

pattern-dinner-table = Stół obiadowy
    .about = Cztery pożeracze podają sobie jedno danie. Okrąża ono stół w dwanaście pokoleń.
    .aka = Dinner table

pattern-achims-p16 = P16 Achima
    .about = Kalejdoskop, który pokazuje szesnaście obrazków i zaczyna od nowa.
    .aka = Achim's p16

pattern-gabriels-p138 = P138 Gabriela
    .about = Pokaz fajerwerków, który trwa 138 pokoleń, a potem rusza od nowa.
    .aka = Gabriel's p138

pattern-glider = Szybowiec
    .about = Najmniejszy podróżnik: pięć komórek robi krok po skosie co cztery pokolenia.
    .aka = Glider

pattern-lwss = Dakota
    .about = Leci prosto przed siebie, o dwa pola co cztery pokolenia.
    .aka = lekki statek kosmiczny, Lightweight spaceship, LWSS

pattern-mwss = Średni statek kosmiczny
    .about = O jedno pole dłuższy od Dakoty i tak samo szybki.
    .aka = Middleweight spaceship, MWSS

pattern-hwss = Ciężki statek kosmiczny
    .about = Największy z trzech braci. Jeszcze dłuższy nie umiałby latać sam.
    .aka = Heavyweight spaceship, HWSS

pattern-copperhead = Miedziogłowiec
    .about = Ten wąż pełznie o jedno pole na dziesięć pokoleń. Wypatrzono go dopiero w 2016 roku.
    .aka = Copperhead

pattern-loafer = Próżniak
    .about = Bez pośpiechu pcha przed sobą bochenek, o jedno pole co siedem pokoleń.
    .aka = Loafer

pattern-weekender = Weekendowicz
    .about = Pokonuje dwa pola na siedem pokoleń, tak jak weekend to dwa dni z siedmiu.
    .aka = Weekender

pattern-spider = Pająk
    .about = Szeroki, długonogi stwór, który drepcze o jedno pole co pięć pokoleń.
    .aka = Spider

pattern-dart = Rzutka
    .about = Leci czubkiem naprzód, o jedno pole co trzy pokolenia.
    .aka = strzałka, Dart

pattern-turtle = Żółw
    .about = Jak na żółwia całkiem żwawy: płynie o jedno pole co trzy pokolenia.
    .aka = Turtle

pattern-crab = Krab
    .about = Sunie bokiem po skosie, dokładnie tak szybko jak szybowiec.
    .aka = Crab

pattern-canada-goose = Bernikla kanadyjska
    .about = Jej głowa to szybowiec, a reszta ptaka leci tuż za nim.
    .aka = gęś kanadyjska, Canada goose

pattern-lobster = Homar
    .about = Pełznie po skosie, a każdy krok zajmuje mu siedem pokoleń.
    .aka = Lobster

pattern-dragon = Smok
    .about = Długa, migocząca bestia, która sunie o jedno pole co sześć pokoleń.
    .aka = Dragon

pattern-sir-robin = Sir Robin
    .about = Porusza się jak skoczek szachowy: dwa pola w górę i jedno w bok co sześć pokoleń.
    .aka = skoczek

pattern-gosper-glider-gun = Działo Gospera
    .about = Nowy szybowiec co 30 pokoleń! To pierwszy dowód, że układ może rosnąć bez końca.
    .aka = działo szybowcowe, Gosper glider gun

pattern-simkin-glider-gun = Działo Simkina
    .about = Chmurka komórek krąży między klockami i co 120 pokoleń wypuszcza szybowiec.
    .aka = Simkin glider gun

pattern-new-gun = Nowe działo
    .about = Dwie pary pszczół bliźniaczek wspólnie budują szybowiec co 46 pokoleń.
    .aka = działo p46, New gun

pattern-double-barrelled-gun = Dwururka
    .about = Po co poprzestawać na jednym? Co 46 pokoleń wypuszcza dwa szybowce naraz.
    .aka = działo dwulufowe, Double-barrelled gun

pattern-b-52-bomber = Bombowiec B-52
    .about = Co 52 pokolenia wylatuje szybowiec, raz z jednej, raz z drugiej strony.
    .aka = B-52 bomber

pattern-r-pentomino = R-pentomino
    .about = Tylko pięć komórek, a szaleją przez 1103 pokolenia i wypuszczają sześć szybowców.

pattern-acorn = Żołądź
    .about = Zasadź te siedem komórek, a po 5206 pokoleniach wyrośnie dąb złożony z 633 komórek.
    .aka = Acorn

pattern-diehard = Twardziel
    .about = Walczy przez 130 pokoleń, a potem znika bez śladu.
    .aka = Diehard

pattern-small-exploder = Mały wybuch
    .about = Bum! Po szesnastu pokoleniach zostają tylko cztery kryształy.
    .aka = pasieka, Small exploder

pattern-rabbits = Króliki
    .about = Dziewięć komórek mnoży się jak króliki i uspokaja dopiero po 17 331 pokoleniach.
    .aka = Rabbits

pattern-thunderbird = Ptak gromu
    .about = Sześć komórek rozkłada dwa jednakowe skrzydła i macha nimi przez 243 pokolenia.
    .aka = Thunderbird

pattern-pi-heptomino = Pi-heptomino
    .about = Siedem komórek w kształcie greckiej litery pi rozkwita przez 173 pokolenia.

pattern-b-heptomino = B-heptomino
    .about = Rusza naprzód, a kończy jako trzy klocki, statek i dwa szybowce.

pattern-herschel = Herschel
    .about = Siedem ruchliwych komórek, które w maszynach niosą sygnały. Bez opieki wypuszczają dwa szybowce.

pattern-century = Stulecie
    .about = Dożywa nieco ponad setki: w 103. pokoleniu zostają trzy klocki i blinker.
    .aka = Century

pattern-switch-engine = Lokomotywa manewrowa
    .about = Ta mała lokomotywa jedzie po skosie, aż dogoni ją i rozbije jej własny dym.
    .aka = Switch engine

pattern-lidka = Lidka
    .about = Trzynaście komórek, które nie ustają przez 29 055 pokoleń. Zwiększ prędkość!

pattern-puffer-train = Lokomotywa
    .about = Dwa statki eskortują silnik, który zostawia ogromną, niekończącą się smugę dymu.
    .aka = dymiący pociąg, puffer, Puffer train

pattern-space-rake = Kosmiczne grabie
    .about = Działo, które lata! Co dwadzieścia pokoleń wypuszcza nowy szybowiec.
    .aka = Space rake

pattern-spacefiller = Wypełniacz przestrzeni
    .about = Rozrasta się w cztery strony i maluje cały świat w paski jak u zebry.
    .aka = Spacefiller

pattern-ten-cell-growth = Układ nieśmiertelny (10 komórek)
    .about = Tylko dziesięć komórek, a bez końca układają zygzak z klocków.
    .aka = nieskończony wzrost, Ten-cell growth

pattern-five-by-five-growth = Układ nieśmiertelny (5 na 5)
    .about = Mieści się w kwadracie o boku pięciu pól, a układa klocki bez końca.
    .aka = nieskończony wzrost, Five-by-five growth

pattern-one-line-growth = Układ nieśmiertelny w jednej linii
    .about = Z jednego rzędu komórek wykluwają się dwie lokomotywy i obie bez końca układają klocki.
    .aka = nieskończony wzrost, One-line growth

pattern-pufferfish = Rozdymka
    .about = Płynie prosto i zostawia za sobą pary klocków jak bąbelki.
    .aka = Pufferfish

pattern-blinker-puffer = Lokomotywa z blinkerami
    .about = Rozwiesza sznur lampek: co osiem pokoleń przybywa jeden blinker.
    .aka = Blinker puffer

pattern-first-puffer = Pierwsza lokomotywa
    .about = Pierwszy odkryty podróżnik, który zostawia ślad. Co 128 pokoleń bałagani tak samo.
    .aka = First puffer

pattern-block-laying-switch-engine = Lokomotywa układająca klocki
    .about = Niestrudzona budowniczyni, która co 288 pokoleń kładzie osiem klocków.
    .aka = Block-laying switch engine

pattern-time-bomb = Bomba zegarowa
    .about = Poczekaj chwilę: te siedemnaście komórek zmieni się w silnik, który bez końca robi szybowce.
    .aka = Time bomb

pattern-eater-1 = Pożeracz 1
    .about = Dobrze wyceluj w niego szybowiec: połknie go i sam się naprawi.
    .aka = haczyk, zjadacz, Eater 1

pattern-eater-2 = Pożeracz 2
    .about = Pożeracz o szerokiej paszczy: łapie szybowce z czterech sąsiednich torów.
    .aka = Eater 2

pattern-eater-5 = Pożeracz 5
    .about = Zgrany duet, który połyka szybowce nadlatujące z dwóch różnych stron.
    .aka = Eater 5

pattern-snark = Snark
    .about = Lustro dla szybowców: traf we właściwe miejsce, a szybowiec odbije się pod kątem prostym.
    .aka = reflektor, żmirłacz

pattern-buckaroo = Kowboj
    .about = Królowa pszczół, która odbija szybowiec w bok, jeśli przyleci on w samą porę.
    .aka = reflektor, Buckaroo

pattern-boojum-reflector = Reflektor Boojum
    .about = Dobrze wycelowany szybowiec wywołuje w środku burzę, po czym leci z powrotem.
    .aka = Boojum reflector

pattern-rectifier = Prostownik
    .about = Zawraca szybowiec i już po 106 pokoleniach jest gotowy na następny.
    .aka = reflektor, Rectifier
