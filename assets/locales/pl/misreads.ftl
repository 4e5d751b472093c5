# What a file states that was not used.

more-in-text = { $count ->
    [one] Jest w nim jeszcze { $count } układ. Otwarto tylko jeden.
    [few] Są w nim jeszcze { $count } układy. Otwarto tylko jeden.
   *[many] Jest w nim jeszcze { $count } układów. Otwarto tylko jeden.
}
choose-with-pattern-flag = Dodaj --pattern 1, --pattern 2 i tak dalej, aby wybrać układ.
pattern-flag-in-archive = --pattern nie wybiera układów z archiwum zip. Najpierw je rozpakuj.
no-such-pattern-number = nie ma w nim układu o tym numerze. Ostatni ma numer { $count }.
text-pattern-skipped = Nie udało się wczytać układu nr { $number }, więc otwarto inny: { $cause }
stated-rule-ignored = Plik wymienia też regułę „{ $text }”, której nie użyto. Zmień regułę, jeśli chodziło o tę.
stated-cells-ignored = Część komórek zapisano poza układem, więc je pominięto: „{ $text }”.
rows-run-together = Układ ma mniej wierszy, niż podaje nagłówek, i są one dłuższe. Przy kopiowaniu mogły zginąć znaki „$”.
rows-missing = Układ kończy się na wierszu { $found }, a nagłówek podaje { $stated }. Albo ostatnie wiersze są puste, albo część zginęła przy kopiowaniu.
cells-omitted = Wśród komórek jest „...”. Jeśli zastępuje pominięte komórki, to tylko część układu.
include-ignored = Plik wymaga części, której nie udało się dodać: „{ $text }”.
viewer-script-not-run = Plik zawiera skrypt LifeViewera, który dodaje lub zmienia komórki. Nie uruchomiono go.
diversities-ignored = Plik zawiera efekty MCella, które w trakcie działania dodają lub usuwają komórki. Pominięto je.
frames-ignored = Plik zawiera nagranie. Otwarto jego pierwszą klatkę. Pozostałe klatki: { $count }.
