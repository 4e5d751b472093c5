# Model-translated.

verbatim = { $text }
cancelled = Отменено.

## Rules and runs

bad-rule = «{ $rule }» — не правило. Укажи числа соседей для рождения и выживания, например B3/S23.
bad-edges = «:{ $text }» не описывает поле. Попробуй :T80,60 (тор) или :P80,60 (стены).
board-too-large = Сторона поля в клетках не может быть больше { $limit }.
bad-generations = «{ $text }» — не число поколений. Попробуй 1000, 1e9 или 2^40.
too-many-generations = Число поколений должно быть меньше 2^{ $bits }.
halt-memory = Остановка на поколении { $generation }: следующему нужно больше памяти, чем разрешено ({ $megabytes } МБ).
halt-range = Остановка на поколении { $generation }: клетки вышли бы за край плоскости, а она кончается на ±2^62.
unknown-simd-level = В GLIDERY_SIMD указано «{ $name }», а нужно avx512, avx2, sse4.2, sse2 или baseline.
interrupted = Прервано на поколении { $generation }.
interrupted-saved = Прервано на поколении { $generation }; оно сохранено в { $path }.

## Files

cannot-open = Не удалось открыть { $path }: { $cause }
cannot-save = Не удалось сохранить { $path }, файл остался прежним: { $cause }
at-line = строка { $line }: { $cause }
io-not-found = нет такого файла или папки.
io-denied = файл только для чтения, или у тебя нет прав.
io-full = на диске нет места.
io-folder = это папка.
file-empty = там пусто.
file-too-large = размер превышает предел в { $megabytes } МБ.
unpacks-too-large = размер после распаковки превышает предел в { $megabytes } МБ.
bad-gzip = данные gzip повреждены или оборваны.
zip-archive = это zip-архив. Распакуй его и открой фигуру оттуда.
not-a-pattern = «{ $text }» — не часть фигуры ни в одном из форматов, которые читает Glidery.
cut-short = файл оборван: он кончается раньше, чем фигура.
stray-character = «{ $text }» ничего не значит в этом формате.
count-too-large = одно из чисел слишком велико.
bad-state = есть клетка в состоянии { $state }, которого нет в этом правиле.
bad-position = «{ $text }» не задаёт положение.
bad-coordinates = «{ $text }» — не пара координат и не ряд клеток.
bad-node = «{ $text }» — не узел формата macrocell. Может быть, файл оборван?
node-not-defined = узел { $node } используется раньше, чем определён.
node-wrong-level = у узла { $node } уровень { $found }, а нужен уровень { $wanted }.
bad-apgcode = «{ $text }» не является полным apgcode натюрморта, осциллятора или корабля.
out-of-range = клетки лежат за краем плоскости, а она кончается на ±2^62.
too-many-cells = число клеток превышает предел ({ $limit }).
too-many-nodes = клетки так разбросаны, что число узлов дерева превышает предел ({ $limit }).
too-many-declarations = правило или поколение указано в нём более { $limit } раз.
too-large-for-format = фигура слишком велика для этого формата. Используй macrocell (.mc).
too-large-to-save = фигура так велика, что открыть такой файл в Glidery уже не получится.

## Warnings

cells-outside-board = Пропущено клеток за краем поля: { $count }.
moved-onto-board = Фигура сдвинута на середину поля, чтобы поместиться.
state-six = В файле есть состояние 6 из LifeHistory — стена. Оно прочитано как мёртвые клетки, поэтому фигура может вести себя иначе.
marks-dropped = Пометки и история из файла отброшены. Остались только живые клетки.
stray-ignored = В файле есть ничего не значащие символы, например «{ $text }». Они пропущены.
no-closing-mark = В конце файла нет знака «!». Последний ряд может быть оборван.
loses-position = Этот формат не сохраняет положение.
loses-generation = Этот формат не сохраняет номер поколения.
loses-rule = Этот формат не сохраняет правило.
loses-edges = Этот формат не сохраняет края поля.

## Pictures

picture-extension = имя должно кончаться на .png или .gif.

## Fates

fate-extinct = Вымрет в поколении { $generation }
fate-died = Вымерла в поколении { $generation }
fate-empty = Пусто
fate-still = Неподвижна
fate-stills = Замрёт в поколении { $generation }
fate-oscillator = Повторяется с периодом { $period }
fate-spaceship = Корабль, { $speed } на { $heading }
fate-from = { $fate }, с поколения { $generation }
fate-settles = Успокоится в поколении { $generation }, выпустив { $escaping }
fate-settled = Успокоилась в поколении { $generation }, выпустив { $escaping }
fate-settled-already = Успокоилась, выпустив { $escaping }
fate-growing = Растёт вечно, период { $period }
fate-unknown = Ещё меняется
escaping-gliders = { $count ->
    [one] { $count } планер
    [few] { $count } планера
   *[many] { $count } планеров
}
escaping-ships = { $count ->
    [one] { $count } корабль
    [few] { $count } корабля
   *[many] { $count } кораблей
}
heading-north = север
heading-north-east = северо-восток
heading-east = восток
heading-south-east = юго-восток
heading-south = юг
heading-south-west = юго-запад
heading-west = запад
heading-north-west = северо-запад

## Census

census-restless = Клетки, которые ещё меняются и потому не учтены: { $count }
census-too-large = Слишком много клеток для подсчёта: больше { $limit }.
census-too-slow = Сейчас поле слишком бурное для подсчёта.
