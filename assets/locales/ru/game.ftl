# Model-translated.

## Transport

run = Пуск
    .tip = Запустить или остановить время
start = Пуск
    .tip = Запустить или остановить время
stop = Стоп
    .tip = Запустить или остановить время
step = Шаг
    .tip = На одно поколение вперёд
back = Назад
    .tip = На одно поколение назад
reset = Сброс
    .tip = Вернуться к началу этого запуска
clear = Очистить
    .tip = Остановить и очистить поле
random = Наугад
    .tip = Заполнить поле или выделение случайными клетками
fit = Всё
    .tip = Показать фигуру целиком
help = Помощь
    .tip = Правила и управление
quit = Выход
    .tip = Закрыть игру. Поле сохранится до следующего раза
speed = Темп
    .tip = Поколений в секунду
rate = { $rate } пок./с
flat-out = макс.
timeline = Перетащи к любому моменту этого запуска
board-side = Размер
board-size = { $width } × { $height }

## Status line

status-generation = Поколение { $generation }
status-population = Население { $population }
status-reached = выходит { $rate }
status-edges = { $edges }, { $size }
fate-working = Смотрим вперёд…
first-hint = Нажми «{ $button }»! Рисуй щелчками или выбери фигуру слева.
offer-lessons = Впервые в «Жизни»? Пройди короткий урок
dismiss = Закрыть
hint-held = Щелчок — поставить · { $keyTurn } — повернуть · { $keyFlipX } и { $keyFlipY } — отразить · { $keyCancel } — убрать
hint-cursor = { $keyMove } — двигать · { $keyClick } — рисовать или ставить · { $keyExtend } — выделить · { $keyCancel } — выйти
off-screen = Клетки вон там. Щёлкни, чтобы перейти к ним

## Menus

menu-file = Файл
menu-edit = Правка
menu-board = Поле
menu-view = Вид
menu-language = Язык
new = Новое поле
new-endless = Бесконечная плоскость
preset-classroom = Класс
preset-dots = Красные точки
preset-torus = Тор
open = Открыть…
recent-files = Недавние файлы
earlier-boards = Прежние поля
earlier-boards-item = Прежние поля…
earlier-boards-about = Здесь хранится всё, что было нарисовано, а затем закрыто, очищено или заменено. Щёлкни, чтобы открыть.
earlier-boards-none = Пока ничего нет.
time-today = Сегодня, { $time }
time-yesterday = Вчера, { $time }
untitled = Без имени
numbered = { $name } { $number }
new-tab = Новая вкладка
    .tip = Новое пустое поле
duplicate-tab = Дублировать вкладку
close-tab = Закрыть вкладку
    .tip = Закрыть это поле
reopen-tab = Вернуть закрытую вкладку
tab-unsaved = Есть изменения, не сохранённые в файл
save = Сохранить
own-file-browser = Встроенный выбор файлов
save-as = Сохранить как…
export-png = Экспорт картинки (PNG)…
export-gif = Экспорт анимации (GIF)…
add-folder = Добавить папку…
    .tip = Показать файлы из папки в списке фигур
undo = Отменить
redo = Повторить
cut = Вырезать
copy = Копировать
paste = Вставить
select-all = Выделить всё
delete = Удалить
turn = Повернуть
flip-x = Отразить слева направо
flip-y = Отразить сверху вниз
invert = Инвертировать
keep = Добавить в «Мои фигуры»…
follow-object = Следить за ним
    .tip = Двигаться вместе с выделенным объектом
rule-and-edges = Правило и края…
go-to = Перейти к поколению…
about-pattern = Название и заметки…
stop-when-done = Стоп, когда вымрет, застынет или повторится
click-only-adds = Левая кнопка только добавляет клетки
theme = Тема
theme-dark = Тёмная
theme-light = Светлая
theme-contrast = Контрастная
theme-classroom = Класс
theme-dots = Красные точки
theme-torus = Чёрным по белому
by-age = Цвет клеток по возрасту
trails = Тающие следы
grid-lines = Сетка
calm = Спокойный режим
    .tip = Смягчает мерцание на большой скорости и при мигающих правилах
interface-scale = Размер интерфейса
palette = Фигуры
language-system = Как в системе
no-chinese-font = Для китайского нужен китайский шрифт, а он не установлен. Остаётся английский.

## Tools

tool-draw = Кисть
    .tip = Щёлкай или тяни, чтобы рисовать. Правая кнопка стирает
tool-select = Выбор
    .tip = Щёлкни по объекту или растяни рамку
tool-hand = Рука
    .tip = Перетаскивай поле
lens = Почему
    .tip = Отметить клетки, которые сейчас родятся или умрут
follow = Следить
    .tip = Не выпускать фигуру из виду
census = Учёт
    .tip = Сосчитать объекты на поле
graph = График
    .tip = Как менялось население. Щёлкни по кривой, чтобы перейти туда

## Palette

search = Поиск фигур
search-nothing = Фигур с таким названием нет.
kind-all = Все виды
kind-favourites = Попробуй эти
kind-still-life = Натюрморты
kind-oscillator = Осцилляторы
kind-spaceship = Корабли
kind-gun = Ружья
kind-methuselah = Долгожители
kind-growth = Вечный рост
kind-other = Пожиратели и отражатели
my-patterns = Мои фигуры
remove-folder = Убрать эту папку из списка. Файлы останутся
folder-empty = Здесь нет файлов с фигурами.
file-tile-hint = Щелчок — поставить. Правый щелчок — открыть с его собственным правилом.
fact-period = Период { $period }
fact-speed = Скорость { $speed }
fact-lifespan = Успокаивается в поколении { $generation }
fact-found = Открытие: { $who }

## Explanations

why = { $count ->
    [one] { $count } сосед: { $reason }
    [few] { $count } соседа: { $reason }
   *[many] { $count } соседей: { $reason }
}
why-born = рождается
why-empty = остаётся пустой
why-survives = выживает
why-lonely = умирает от одиночества
why-crowded = умирает от тесноты
why-dies = умирает: по этому правилу так не выжить
why-arranged = { $reason } (при таком расположении)
object-still = { $name }, натюрморт
object-periodic = { $name }, период { $period }
object-moving = { $name }, период { $period }, летит на { $heading }
census-empty = Объектов пока нет.
census-counting = Идёт подсчёт…
census-changing = Ещё меняется клеток: { $count }

## Windows

random-density = Плотность
random-seed = Зерно
random-new = Новый суп
random-again = Взять это зерно
rule-title = Правило и края
rule-birth = Рождается при
rule-survival = Выживает при
rule-text = Правило
apply = Применить
edges = Края
edges-endless = Без краёв
edges-walls = Стены
edges-torus = Тор
edges-size = Ширина и высота
edges-frozen = Клеток ждёт за краем поля: { $count }
rule-name-life = «Жизнь» Конвея
rule-name-highlife = HighLife
rule-name-day-and-night = День и ночь
rule-name-seeds = Семена
rule-name-life-without-death = Жизнь без смерти
rule-name-maze = Лабиринт
rule-name-coral = Коралл
rule-name-replicator = Репликатор
rule-name-diamoeba = Диамёба
rule-name-morley = Морли
rule-name-anneal = Отжиг
rule-name-two-by-two = 2x2
rule-name-tlife = tlife
rule-name-hex-life = Шестиугольная «Жизнь»
go = Перейти
cancel = Отмена
going-to = Переход к поколению { $generation }
outside-timeline = До этого поколения не добраться. История этого поля начинается с поколения { $first }.
notes-name = Название
notes-author = Автор
notes-comments = Заметки
browser-up = Вверх
browser-choose = Выбрать
browser-replace = Заменить файл
browser-formats = Окончание имени задаёт формат: .rle, .cells, .lif, .mc или .mcl, а .gz сжимает файл.

## Notices

job-opening = Открываем { $name }
job-saving = Сохраняем { $name }
job-exporting = Рисуем { $name }
job-copying = Копируем
job-pasting = Вставляем
saved = Сохранено: { $name }.
copied = Скопировано как текст: можно вставить здесь или в другой программе.
kept-in-palette = Добавлено в список, в раздел «Мои фигуры».
cannot-paste = Не удалось вставить из буфера обмена: { $cause }
nothing-selected = Сначала выдели живые клетки: тяни, удерживая Shift.
other-rule = Эта фигура создана для правила { $rule } и здесь может вести себя иначе.
selection-too-large = Выделение слишком велико, чтобы его заполнить. Предел в клетках: { $limit }.
does-not-fit = Это не поместится на поле.
too-large-to-turn = За раз можно повернуть или отразить не больше { $limit } шестиугольников.
unsuitable-board = Без изменений: { $cause }
nothing-to-undo = На этом поле нечего отменять.
nothing-to-redo = Повторять нечего.
history-ran-out = Дальше отменить нельзя: самые старые шаги забыты ради экономии памяти.
nothing-to-reopen = Закрытых вкладок нет. Старые рисунки — в меню «Файл», «Прежние поля».
kept-in-earlier-boards = Закрыто. Рисунок сохранён в меню «Файл», «Прежние поля».
tab-is-gone = Ничего не записано: это поле уже закрыто.
halt-too-large = Остановлено на поколении { $generation }: дальше поле стало бы слишком большим для сохранения.
edit-too-large = Поле стало бы слишком большим для сохранения.
job-panicked = Ошибка в Glidery прервала одну из задач. Твои поля целы. Причина: { $detail }
set-aside-damaged = Один из файлов игры был повреждён. Он отложен под именем { $path }.
set-aside-unreadable = Не удалось прочитать один из файлов игры: { $cause } Он отложен под именем { $path }.
set-aside-newer = Один из файлов игры создан более новой версией Glidery. Он отложен под именем { $path }.

## Lessons and puzzles

lesson-progress = Этап { $step } из { $steps }
next-lesson = Следующий урок
restart-step = Начать этап заново
lesson-strays = Убери клетки с крестиком правой кнопкой.
leave = К моему полю
retry = Ещё раз
hint = Подсказка
puzzle-won = Решено!
puzzle-best = Твой рекорд — { $score }
puzzle-given-cells = Клетки самой головоломки должны остаться.
puzzle-outside-area = Не выходи за обведённую область.
puzzle-over-budget = Твои клетки кончились. Щёлкни по одной из них, чтобы забрать её.
puzzle-overlap = Так получится поверх других клеток.
not-while-learning = В уроке или головоломке это недоступно.

## Help

help-intro = У каждой клетки восемь соседей. В каждом поколении все клетки меняются разом.
help-birth = В пустой клетке с 3 живыми соседями рождается новая.
help-survival = Живая клетка с 2 или 3 выживает.
help-lonely = Если их меньше, она умирает от одиночества.
help-crowded = Если больше — от тесноты.
help-controls = Управление
mouse-left = Щелчок, перетаскивание
mouse-right = То же правой кнопкой
mouse-shift = Shift + рамка, щелчок
control-draw = Переключить клетку или рисовать
control-erase = Стереть или убрать взятую фигуру
control-zoom = Масштаб
control-pan = Сдвинуть вид
control-select = Выделить область или объект
control-move = Сдвинуть выделение
control-tools = Инструменты «Кисть», «Выбор», «Рука»
control-run = Пуск или стоп
control-step = На поколение вперёд, назад
control-speed = Быстрее, медленнее
control-fit = Показать всю фигуру; к началу запуска
control-turn = Повернуть и отразить взятое или выделенное; убрать
control-undo = Отменить, повторить
control-clipboard = Выделить всё, копировать, вырезать, вставить; удалить
control-files = Открыть, сохранить, выйти; помощь
control-tabs = Новая вкладка, закрыть, дублировать
control-next-tab = Следующая вкладка; вернуть закрытую
control-lens = Лупа «Почему»
control-cursor = Включить или выключить курсор клетки; рисовать или ставить под ним
control-focus = Переход между кнопками; назад к полю
