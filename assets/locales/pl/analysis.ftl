## The census, where it doesn't apply

census-two-states-only = Spis działa tylko dla reguł z dwoma stanami i najbliższymi sąsiadami.
census-walls = Spis nie policzy obiektów na planszy ze ścianami trybu historii.

## Why a cell changes, under rules with more states or a wider range

why-decays = zaczyna umierać, bo ta reguła nie pozwala wtedy przeżyć
why-decays-lonely = zaczyna umierać z samotności
why-decays-crowded = zaczyna umierać z tłoku
why-dying = { $count ->
    [one] Umiera i nie może się urodzić, dopóki nie będzie pusta: jeszcze { $count } pokolenie
    [few] Umiera i nie może się urodzić, dopóki nie będzie pusta: jeszcze { $count } pokolenia
   *[many] Umiera i nie może się urodzić, dopóki nie będzie pusta: jeszcze { $count } pokoleń
}
why-wall = Ściana: nigdy się nie zmienia i zabija żywe komórki obok siebie
why-beside-wall = nie może żyć obok ściany
why-in-range = Żywych w zasięgu: { $sum }, więc { $reason }
why-in-range-with-itself = Żywych w zasięgu, razem z nią: { $sum }, więc { $reason }
why-weighted = Suma ważona { $sum }: { $reason }
why-birth-needs = { $reason } (do narodzin potrzeba { $sums })
why-survival-needs = { $reason } (do przeżycia potrzeba { $sums })
why-state-stays = { $state }: bez zmian
why-state-changes = { $state }, następny stan: { $next }

## Fates and objects in plain words

fate-quadratic = Rośnie coraz szybciej (kwadratowo), okres { $period }
thing-cells = { $count ->
    [one] { $count } komórka
    [few] { $count } komórki
   *[many] { $count } komórek
}
thing-still = Martwa natura, { $cells }
thing-oscillator = Oscylator, okres { $period }, { $cells }
thing-ship = Statek { $speed }, okres { $period }, { $cells }
thing-gun = Działo, okres { $period }
thing-heading = { $name }, leci na { $heading }
thing-part = { $name }, część maszyny o okresie { $period }
thing-fires = Strzela bez końca, z okresem { $period }
thing-code = Kod w Catagolue: { $code }
