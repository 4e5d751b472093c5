judge-box-area = Buduj tutaj
judge-box-target = Cel
judge-box-unharmed = Chroń
judge-box-quiet = Strefa zakazana
judge-box-output-on = Wyjście: cel
judge-box-output-off = Wyjście: strefa zakazana
judge-cell = Komórka
judge-hint-band = Obróć element jak na tym obrazku i postaw go środkiem w zacienionym pasie.
judge-hint-band-cell = Jedna komórka ma stanąć w zacienionym pasie.
judge-hint-outline = Obrys na planszy pokazuje miejsce jednego elementu.
judge-census-hidden = Spis pojawi się, gdy uruchomisz swoje rozwiązanie.
judge-cells = { $count ->
    [one] { $count } komórka
    [few] { $count } komórki
   *[many] { $count } komórek
}
judge-pieces = { $count ->
    [one] { $count } element
    [few] { $count } elementy
   *[many] { $count } elementów
}
judge-score = { $count ->
    [one] { $pieces }, { $count } pokolenie
    [few] { $pieces }, { $count } pokolenia
   *[many] { $pieces }, { $count } pokoleń
}
judge-star-fewer = { $count ->
    [one] Następna gwiazdka: tylko { $count } element.
    [few] Następna gwiazdka: najwyżej { $count } elementy.
   *[many] Następna gwiazdka: najwyżej { $count } elementów.
}
judge-star-sooner = Następna gwiazdka: zdąż do pokolenia { $count }.
judge-star-longer = Następna gwiazdka: wytrwaj do pokolenia { $count }.
judge-nothing-placed = Nic nie postawiono. Najpierw dodaj coś w zaznaczonym obszarze.
judge-gliders-escaped = { $count ->
    [one] Uciekł { $count } szybowiec.
    [few] Uciekły { $count } szybowce.
   *[many] Uciekło { $count } szybowców.
}
judge-ships-escaped = { $count ->
    [one] Uciekł { $count } statek.
    [few] Uciekły { $count } statki.
   *[many] Uciekło { $count } statków.
}
judge-blocks-left = { $count ->
    [one] Został { $count } klocek.
    [few] Zostały { $count } klocki.
   *[many] Zostało { $count } klocków.
}
judge-beehives-left = { $count ->
    [one] Został { $count } kryształ.
    [few] Zostały { $count } kryształy.
   *[many] Zostało { $count } kryształów.
}
judge-blinkers-left = { $count ->
    [one] Został { $count } blinker.
    [few] Zostały { $count } blinkery.
   *[many] Zostało { $count } blinkerów.
}
judge-objects-left = { $count ->
    [one] Został { $count } zbędny obiekt.
    [few] Zostały { $count } zbędne obiekty.
   *[many] Zostało { $count } zbędnych obiektów.
}
judge-left-named = Zostało coś zbędnego: { $name }.
judge-missing-named = Na końcu brakuje tego: { $name }.
judge-missing = Na końcu czegoś brakuje.
judge-both = { $first } { $second }
judge-vanished = Wszystko zniknęło.
judge-keeps-growing = Układ rośnie bez końca.
judge-never-settles = Układ wciąż nie chce się uspokoić.
judge-stands-still = Wszystko znieruchomiało.
judge-wrong-period = Okres wynosi { $period }, a ma wynosić { $needed }.
judge-wrong-rhythm = Powtarza się, ale nie tak, jak pokazuje cel.
judge-piece-wrecked = { $count ->
    [one] Twój element się rozbił.
   *[other] Twoje elementy się rozbiły: { $count }.
}
judge-machine-wrecked = Maszyna, która tu stała, się rozbiła.
judge-glider-lost = Szybowiec przepadł.
judge-wrong-ending = To inne zakończenie. { $ending }.
judge-lost-shape = Kształt się rozpadł. Musi być dobry od samego początku.
judge-cells-changed = { $count ->
    [one] Zmieniła się { $count } komórka. Nic nie może się zmienić.
    [few] Zmieniły się { $count } komórki. Nic nie może się zmienić.
   *[many] Zmieniło się { $count } komórek. Nic nie może się zmienić.
}
judge-too-late = Za wolno: trzeba zdążyć do pokolenia { $generation }.
judge-died-early = Układ wymarł w pokoleniu { $generation }, a ma dotrwać do { $needed }.
judge-settled-early = Układ uspokoił się w pokoleniu { $generation }, a ma dotrwać do { $needed }.
judge-harmed-named = Uszkodzono chroniony obiekt: { $name }.
judge-harmed = To, co trzeba było chronić, zostało uszkodzone.
judge-disturbed = Coś wdarło się do strefy zakazanej.
judge-no-ship = Statek nie dotarł do celu.
judge-no-signal = Nic nie dotarło do celu.
judge-case-fired = Przy { $inputs } wyjście zadziałało, a nie powinno.
judge-case-silent = Przy { $inputs } wyjście powinno zadziałać, a nie zadziałało.
judge-in-case = Przy { $inputs }: { $miss }
