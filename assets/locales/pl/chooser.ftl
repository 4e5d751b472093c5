## Choosing among several patterns

chooser-title = Wybierz układ
chooser-in-file = { $count ->
    [one] Plik { $name } zawiera { $count } układ.
    [few] Plik { $name } zawiera { $count } układy.
   *[many] Plik { $name } zawiera { $count } układów.
}
chooser-in-paste = { $count ->
    [one] Wklejony tekst zawiera { $count } układ.
    [few] Wklejony tekst zawiera { $count } układy.
   *[many] Wklejony tekst zawiera { $count } układów.
}
chooser-to-hold = Wybierz, który położyć na planszy.
chooser-to-open = Wybierz, który otworzyć.
chooser-left-out = To za dużo, by pokazać wszystko. Pominięto: { $count }.
chooser-nameless = Układ { $number }
chooser-unreadable = Nie da się odczytać: { $cause }
chooser-position = Układ { $number } z { $count }
chooser-another = Wybierz inny

## A pattern in hand

board-takes-rule = Plansza była pusta, więc przyjęła regułę układu: { $rule }.
other-edges = Ten układ powstał dla planszy o innych krawędziach i tutaj może zachowywać się inaczej.
