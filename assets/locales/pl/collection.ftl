## The collection

tier-common = Pospolite
tier-uncommon = Nieczęste
tier-rare = Rzadkie
tier-very-rare = Bardzo rzadkie
tier-legendary = Legendarne
rarity-one-in = 1 zupa na { $soups }
rarity-share = { $percent }% zup
rarity-unmeasured = Poza skalą
finds-how = Uruchom zupę losowych komórek. Każdy nowy kształt, który sam powstanie i przetrwa, trafi tutaj.
finds-run-soup = Uruchom losową zupę
    .tip = Patrz, jak losowe komórki się uspokajają i co po nich zostaje
finds-find-new = Znajdź mi coś nowego
    .tip = Zobacz, jak powstaje kształt, którego jeszcze nie masz
finds-searching = Sprawdzone zupy: { $soups }
finds-score = Znaleziono { $found } ze { $total }
finds-score-all = Cała setka: { $total }! Dalej nie ma już końca
finds-score-sighted = Wypatrzone na łowach: jeszcze { $sighted }. Wybierz obiekt i zobacz, jak powstaje, a będzie twój.
finds-of = { $found } z { $total }
finds-sighted = Wypatrzone: { $sighted }
finds-complete = Komplet
finds-beyond = Poza setką
finds-under-rule = Reguła { $rule }
finds-show-more = Pokaż więcej
finds-likeliest = Następny?
finds-go-watch = Zobacz na żywo
finds-missing = Jeszcze nie znaleziono
finds-only-sighted = Na razie tylko wypatrzony. Zobacz, jak powstaje, a będzie twój.
finds-rank = { $tier } · { $rarity } · nr { $rank }
finds-is-still = Martwa natura z { $cells } komórek: nigdy się nie zmienia.
finds-is-oscillator = Oscylator o okresie { $period }.
finds-is-ship = Statek o prędkości { $speed } i okresie { $period }.
finds-from-run = Znaleziono { $date } na twojej planszy.
finds-from-hunt = Wypatrzono { $date } podczas łowów w zupach.
finds-appears = Pokolenia do pojawienia się: { $generation }.
finds-no-board = Zabrakło miejsca na zapisanie planszy.
finds-watch = Zobacz, jak powstaje
    .tip = Odtwórz planszę, z której pochodzi
finds-place = Połóż
    .tip = Zabierz na planszę
finds-copy-code = Kopiuj kod
finds-close = Zamknij
finds-watch-here = Patrz tutaj
finds-news = { $count ->
    [1] Nowe znalezisko
    [few] { $count } nowe znaleziska
   *[many] { $count } nowych znalezisk
}
finds-news-sighted = Wypatrzono: { $count }
