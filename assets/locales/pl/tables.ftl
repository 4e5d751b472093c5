## Finding a rule table

table-missing = Glidery nie zna reguły { $rule }. Umieść plik { $file } obok układu albo w folderze { $folder }.
table-missing-no-folder = Glidery nie zna reguły { $rule }. Umieść plik { $file } obok pliku układu.
table-only-in-golly = Reguła { $rule } jest wbudowana w Golly i nie ma tabeli, więc Glidery jej nie obsługuje.

## Reading a rule table

table-too-complex = po rozwinięciu zmiennych i symetrii tabela jest za duża.
table-fills-empty-space = reguła ożywia pustą przestrzeń, a tabela reguł nie może tego robić.
table-no-header = na początku musi być @RULE i nazwa reguły.
table-bad-name = „{ $name }” nie może być nazwą reguły. Użyj liter, cyfr, łączników i podkreśleń.
table-no-behaviour = brakuje sekcji @TABLE lub @TREE.
table-missing-setting = najpierw trzeba podać { $setting }.
table-late-setting = nie można zmienić { $setting } po pierwszej zmiennej lub pierwszym przejściu.
table-bad-setting = { $setting } nie może mieć wartości „{ $text }”. Dozwolone: { $allowed }.
table-bad-variable = zmienna musi mieć nazwę i co najmniej jeden stan.
table-unknown-word = „{ $text }” nie jest ani stanem, ani wcześniej zdefiniowaną zmienną.
table-state-out-of-range = nie ma stanu { $text }. Najwyższy to { $highest }.
table-entry-count = liczba pozycji to { $found }, a powinna wynosić { $wanted }.
table-unbound-result = wynik „{ $text }” to zmienna, której nie używa żadna z komórek, więc nie ma jednej wartości.
table-bad-node = „{ $text }” nie jest węzłem tego drzewa.
table-bad-child = węzeł { $node } nie jest wcześniejszym węzłem z poziomu o jeden niższego.
table-node-count = num_nodes wynosi { $wanted }, a liczba węzłów drzewa to { $found }.
table-no-root = ostatni węzeł nie należy do najwyższego poziomu drzewa.

## The states of the built-in tables

table-state-empty = Pusta
table-state-electron-head = Głowa elektronu
table-state-electron-tail = Ogon elektronu
table-state-copper = Miedź
table-state-painted = Zamalowana
table-state-ant-north = Mrówka zwrócona na północ
table-state-ant-east = Mrówka zwrócona na wschód
table-state-ant-south = Mrówka zwrócona na południe
table-state-ant-west = Mrówka zwrócona na zachód
table-state-painted-ant-north = Mrówka na farbie, zwrócona na północ
table-state-painted-ant-east = Mrówka na farbie, zwrócona na wschód
table-state-painted-ant-south = Mrówka na farbie, zwrócona na południe
table-state-painted-ant-west = Mrówka na farbie, zwrócona na zachód
table-state-red = Czerwona
table-state-blue = Niebieska
