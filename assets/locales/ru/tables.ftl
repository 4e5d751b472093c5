## Finding a rule table

table-missing = В Glidery нет правила { $rule }. Положи файл { $file } рядом с фигурой или в папку { $folder }.
table-missing-no-folder = В Glidery нет правила { $rule }. Положи файл { $file } рядом с файлом фигуры.
table-only-in-golly = Правило { $rule } встроено в Golly и не имеет таблицы, поэтому Glidery его не поддерживает.

## Reading a rule table

table-too-complex = после раскрытия переменных и симметрий таблица слишком велика.
table-fills-empty-space = правило оживляет пустое пространство, а таблице правил это запрещено.
table-no-header = в начале должно стоять @RULE и имя правила.
table-bad-name = «{ $name }» не может быть именем правила. Используй буквы, цифры, дефисы и подчёркивания.
table-no-behaviour = нет раздела @TABLE или @TREE.
table-missing-setting = сначала нужно указать { $setting }.
table-late-setting = { $setting } нельзя менять после первой переменной или первого перехода.
table-bad-setting = { $setting } не может быть «{ $text }». Допустимо: { $allowed }.
table-bad-variable = переменной нужны имя и хотя бы одно состояние.
table-unknown-word = «{ $text }» — не состояние и не объявленная выше переменная.
table-state-out-of-range = состояния { $text } нет. Наибольшее — { $highest }.
table-entry-count = число значений — { $found }, а нужно { $wanted }.
table-unbound-result = результат «{ $text }» — переменная, которой нет ни у одной из клеток, поэтому её значение не определено.
table-bad-node = «{ $text }» — не узел этого дерева.
table-bad-child = узел { $node } не объявлен выше как узел предыдущего уровня.
table-node-count = num_nodes равно { $wanted }, а число узлов дерева — { $found }.
table-no-root = последний узел не относится к верхнему уровню дерева.

## The states of the built-in tables

table-state-empty = Пусто
table-state-electron-head = Голова электрона
table-state-electron-tail = Хвост электрона
table-state-copper = Медь
table-state-painted = Закрашена
table-state-ant-north = Муравей, смотрит на север
table-state-ant-east = Муравей, смотрит на восток
table-state-ant-south = Муравей, смотрит на юг
table-state-ant-west = Муравей, смотрит на запад
table-state-painted-ant-north = Муравей на краске, смотрит на север
table-state-painted-ant-east = Муравей на краске, смотрит на восток
table-state-painted-ant-south = Муравей на краске, смотрит на юг
table-state-painted-ant-west = Муравей на краске, смотрит на запад
table-state-red = Красная
table-state-blue = Синяя
