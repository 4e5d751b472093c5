made-numbered = { $level }, nr { $number }
made-daily = Łamigłówka dnia, { $date }
made-preparing = { $label }
    .task = Układam łamigłówkę…

made-level-easy = Łatwe
    .about = Jeden element i mały obszar.

made-level-medium = Średnie
    .about = Dobrze wyceluj i zrób to, co trzeba.

made-level-hard = Trudne
    .about = Dwa zadania naraz albo idealne wyczucie chwili.

made-mend-still = Napraw: { $name }
    .task = W tej martwej naturze jest dziura. Wstaw jedną komórkę tak, aby nic się nie zmieniało.
    .hint = Każda żywa komórka potrzebuje dwóch lub trzech sąsiadów. Które mają ich za mało?
    .hint2 = Zrób jeden krok i zobacz, gdzie się sypie. Dziura jest właśnie tam.
    .won = W martwej naturze każda komórka podtrzymuje swoich sąsiadów.

made-mend-oscillator = Napraw: { $name }
    .task = Ten oscylator stracił { $count } komórki. Wstaw je tak, aby powtarzał się od samego początku.
    .hint = Wiele oscylatorów jest symetrycznych. Poszukaj części bez pary.
    .hint2 = Naciśnij raz Krok i porównaj z obrazkiem. Tam, gdzie się różnią, blisko jest dziura.
    .won = Brak jednej komórki wystarczy, by zepsuć cały rytm.

made-mend-ship = Napraw: { $name }
    .task = Ten statek stracił { $count } komórki. Wstaw je tak, aby od razu poleciał.
    .hint = Obrazek pokazuje cały statek o jeden krok później.
    .hint2 = Naciśnij raz Krok i porównaj z obrazkiem. Tam, gdzie się różnią, blisko jest dziura.
    .won = Statek odbudowuje się w locie, ale tylko wtedy, gdy startuje cały.

made-feed-glider = Przekąska
    .task = Postaw pożeracza tak, aby połknął szybowiec i został sam, cały i zdrowy.
    .hint = Najpierw uruchom planszę i zobacz, którędy szybowiec przecina obszar.
    .hint2 = Obróć haczyk pożeracza ku szybowcowi, ogonem do tyłu, dokładnie na jego drodze.
    .won = Pożeracz odzyskuje kształt kilka pokoleń po każdym kęsie.

made-feed-ship = Większy kąsek
    .task = Postaw pożeracza tak, aby połknął statek i został sam, cały i zdrowy.
    .hint = Pożeracz ugryzie i ten statek, ale nie od czoła.
    .hint2 = Postaw pożeracza obok drogi statku, tak aby sięgał jej tylko czubek haczyka.
    .won = Te same siedem komórek, które zjada szybowiec, poradzi sobie z dużo większym statkiem.

made-feed-two = Stolik dla dwojga
    .task = Daj każdemu statkowi pożeracza. Zostać mogą tylko dwa pożeracze.
    .hint = Rozwiązuj po jednej stronie naraz.
    .hint2 = Szybowiec wlatuje prosto w haczyk. Większy statek tylko muska jego czubek.
    .won = Każdy rodzaj statku trzeba ugryźć inaczej.

made-sweep = Sprzątanie
    .task = Wyślij szybowiec tak, aby zniszczył przeszkodę i nic nie zostało.
    .hint = Obracaj szybowiec, aż jego strzałka wskaże cel.
    .hint2 = Liczy się tylko tor, bo cel czeka. Przesuwanie wzdłuż strzałki nic nie zmienia, więc przesuwaj w poprzek.
    .won = O wszystkim decyduje tor: komórka w bok i to już inne zderzenie.

made-sweep-two = Wiosenne porządki
    .task = Zniszcz oba obiekty dwoma szybowcami. Nic nie może zostać.
    .hint = Każdy obszar ma własny cel. Zacznij od jednego.
    .hint2 = Wyceluj każdy szybowiec, a potem przesuwaj go w bok, aż po tej stronie będzie czysto.
    .won = Zderzenia, które się nie spotykają, można rozwiązywać osobno.

made-two-jobs = Dwa zadania
    .task = Zjedz szybowiec, a drugi obiekt zniszcz własnym szybowcem. Zostać może tylko pożeracz.
    .hint = Miejsce pożeracza jest w obszarze, przez który leci szybowiec.
    .hint2 = Obróć haczyk pożeracza ku szybowcowi. Potem wyceluj własny i przesuwaj go w bok, aż nic nie zostanie.
    .won = Szybowiec bywa zagrożeniem albo narzędziem.

made-head-off = Przechwyć go
    .task = Zatrzymaj szybowiec własnym tak, aby oba zniknęły.
    .hint = Obróć swój szybowiec tak, aby ich drogi się przecięły.
    .hint2 = Oba muszą dotrzeć tam jednocześnie. Jeśli któryś się spóźnia, przesuń swój wzdłuż jego drogi.
    .won = Dwa szybowce potrafią zniknąć bez śladu.

made-guard = Ochroniarz: { $name }
    .task = Szybowiec zaraz uderzy. Zestrzel go tak, aby została tylko nietknięta zawartość chronionej ramki.
    .hint = Podleć do szybowca z boku.
    .hint2 = Oba muszą dotrzeć do skrzyżowania jednocześnie. Jeśli coś zostaje, przesuń swój o komórkę.
    .won = Czyste zderzenie jest najbezpieczniejsze, bo nic się po nim nie rozchodzi.

made-synthesise = Na zamówienie: { $name }
    .task = Dodaj szybowiec tak, aby po zderzeniu zostało tylko to, co na obrazku.
    .hint = Najpierw doprowadź do spotkania. Potem patrz, co daje każda drobna zmiana.
    .hint2 = Prześledź oba tory do miejsca spotkania. Jeśli się krzyżują, wystartuj mniej więcej tak daleko od niego jak drugi szybowiec. Jeśli biegną naprzeciw, trzymaj je blisko siebie.
    .won = Szybowce to materiał budowlany: właściwe zderzenie daje właściwą rzecz.

made-time-crash = W samą porę: { $name }
    .task = Dodaj szybowiec tak, aby po zderzeniu zostało tylko to, co na obrazku. Możesz zmieniać jego fazę.
    .hint = Zmiana fazy sprawia, że szybowiec dociera o pokolenie wcześniej lub później.
    .hint2 = Tor decyduje, gdzie się zetkną, a faza – kiedy. Cztery fazy to jedna komórka wzdłuż toru, więc użyj ich do ostatniej poprawki.
    .won = Jedno pokolenie potrafi zmienić całe zderzenie.

made-bank-shot = Od bandy
    .task = Postaw łódź tak, aby szybowiec odbił się od niej i wpadł do celu.
    .hint = Idź od celu po przekątnej, aż przetniesz drogę szybowca.
    .hint2 = Postaw łódź na tym skrzyżowaniu, tuż obok toru, kanciastym rogiem w stronę celu.
    .won = Łódź potrafi raz zakręcić szybowcem i sama przy tym znika.

made-aim-at-snark = Za rogiem
    .task = Wyślij szybowiec w Snarka tak, aby z niego wyleciał i dotarł do celu.
    .hint = Snark przyjmuje szybowce tylko z jednego toru.
    .hint2 = Celuj w lukę przy samotnym klocku w środku, a potem przesuwaj się w bok po komórce.
    .won = Snark zakręca szybowcem pod kątem prostym i jest gotów na następny.

made-place-snark = Zwrotnica
    .task = Postaw Snarka tak, aby skierował szybowiec do celu.
    .hint = Szybowiec musi wlecieć przez lukę i trafić w samotny klocek w środku.
    .hint2 = Ustaw ten klocek tam, gdzie droga szybowca przecina przekątną celu. Odbity Snark skręca w drugą stronę.
    .won = Dzięki reflektorom szybowiec można posłać dokądkolwiek.
