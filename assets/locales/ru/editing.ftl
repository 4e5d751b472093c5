## Drawing

edit-shape = Форма
edit-freehand = От руки
edit-line = Линия
    .tip = Тяни от одного конца до другого
edit-rectangle = Прямоугольник
    .tip = Тяни от угла до угла. { $keyCommand } заливает
edit-ellipse = Эллипс
    .tip = Тяни от угла до угла. { $keyCommand } заливает
edit-filled = С заливкой
    .tip = С нажатым { $keyCommand } — наоборот
edit-shape-too-large = Фигура слишком велика. Предел стороны в клетках: { $limit }.
edit-hint-shape-keys = { $keyMove } — двигать · { $keyClick } — начать и закончить фигуру · { $keyCancel } — отменить

## Symmetry

edit-symmetry = Симметрия
edit-no-symmetry = Нет
edit-left-right = Лево-право
edit-up-down = Верх-низ
edit-both-mirrors = Два зеркала
edit-diagonal = Диагональ
edit-half-turn = Пол-оборота
edit-pinwheel = Вертушка
    .tip = Четыре поворота, на шестиугольниках — шесть
edit-kaleidoscope = Калейдоскоп
    .tip = Все повороты и все зеркала
edit-move-centre = Перенести центр
edit-hint-centre = Щёлкни там, где будет центр · { $keyCancel } — отменить
edit-hint-centre-keys = { $keyClick } — центр в этой клетке · { $keyShiftClick } — в её углу · { $keyCancel } — отменить

## What is held or selected

edit-phase = Фаза { $phase }
edit-next-phase = Следующая фаза
edit-previous-phase = Предыдущая фаза
edit-no-earlier-phase = Более ранняя фаза не найдена: здесь фигура начинается.
edit-no-later-phase = Это последняя фаза. Дальше фигура вымирает.
edit-slow-step = Идёт расчёт… { $keyCancel } — отменить
edit-paste-mode = Как ставить фигуру
edit-paste-add = Добавляет
    .tip = Фигура добавляется к клеткам под ней
edit-paste-replace = Заменяет
    .tip = Фигура сначала очищает свой прямоугольник
edit-paste-toggle = Переключает
    .tip = Где фигура ложится на клетку, исчезают обе
edit-drop = Убрать
edit-deselect = Снять выделение
edit-advance = Продвинуть
    .tip = На поколение вперёд только выделенное

## A classroom that is too small

edit-needs-room = Этой фигуре нужно больше места. Она поместится на { $side } × { $side }.
edit-enlarge = Увеличить поле
edit-too-large-for-any-classroom = Эта фигура больше, чем может стать это поле.
edit-go-endless = Сделать поле бесконечным
edit-enlarge-first = Это не поместится. Сначала увеличь поле.

## Finding the way

edit-zoom = Масштаб { $ratio }
    .tip = Пиксели к клеткам
edit-go-to-position = Перейти к месту…
edit-position-help = Вправо, затем вниз, например 120, -45
edit-position-outside = Это за пределами поля.
edit-step-by = Шагнуть на…
edit-stride-help = Сколько поколений? Потом { $keyStepMany } шагнёт на столько же вперёд, а { $keyBackMany } — назад.
edit-stride-range = Введи число от 1 до { $limit }.
edit-timeline-edit = Правка в поколении { $generation }

## Help

edit-control-phase = Предыдущая и следующая фаза взятой фигуры
edit-control-paste-mode = Взятая фигура добавляет, заменяет или переключает
edit-control-fit = Подобрать место для взятой фигуры
edit-control-shapes = Линия, прямоугольник, эллипс; заливка
edit-control-symmetry = Следующая симметрия; перенести её центр
edit-control-stride = На много поколений вперёд, на столько же назад
edit-control-position = Перейти к месту
edit-control-pages = Песочница, уроки, головоломки, галерея, коллекция
edit-control-hint = Следующая подсказка в головоломке
