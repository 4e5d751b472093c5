## Files with more than two states

cannot-hold-states = в этом формате есть только живые и мёртвые клетки, а у фигуры больше состояний. Используй .rle, .mc или .mcl.
unknown-pattern-extension = имя должно кончаться на .rle, .cells, .lif, .mc или .mcl; после этого можно добавить .gz.
mcell-game = В Glidery нет правила MCell { $rule }. Поддерживаются семейства Life, Generations и Larger than Life, а также правила из строки #GOLLY.
in-brought-table = в таблице правила { $name }: { $cause }
super-states-reduced = В файле есть состояния Super выше 6. Нечётные прочитаны как живые клетки, а чётные — как бывшие живыми.
unknown-states-made-alive = В файле есть состояния, которых нет в его правиле. Они прочитаны как состояние 1.
states-dropped-by-rule = В новом правиле есть не все состояния фигуры, поэтому часть клеток изменена или пропущена.
states-dropped-by-board = В правиле этого поля есть не все состояния фигуры, поэтому часть клеток изменена или пропущена. Пустая вкладка примет фигуру целиком.
history-needs-marks = Без --marks правило History работает с двумя состояниями.

## Zip archives

in-archive-entry = в файле { $name }: { $cause }
bad-zip = zip-архив повреждён, требует пароля или сжат необычным способом.
too-many-entries = в zip-архиве более { $files } файлов или более { $rules } правил.
only-scripts = в zip-архиве есть только скрипты, а Glidery их не запускает.
nothing-in-archive = в zip-архиве нет файлов ни с фигурой, ни с правилом.
more-patterns = Открыта одна из фигур архива. Других фигур в нём: { $count }.
archive-rule-skipped = Правило «{ $name }» из архива не удалось прочитать, и оно пропущено.
archive-in-palette = Фигуры из архива теперь в списке, в разделе { $name }.
rules-installed = Добавлено в твои правила: { $names }.
