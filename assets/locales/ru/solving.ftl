## The map

campaign-solved = Решено: { $solved } из { $total }
campaign-start = Начни отсюда
campaign-next = Следующая
campaign-improve = Возьми три звезды
campaign-play = Играть
campaign-complete = Все звёзды твои!
    .caption = Браво
    .task = Это не конец: попробуй трудную головоломку, созданную для тебя.
campaign-daily = Головоломка дня
    .about = Каждый день новая, одна на всех.
campaign-wins = Решено: { $wins }
campaign-endless-wins = Без конца · решено: { $wins }

## The panel

solving-map = Карта
    .tip = Ко всем головоломкам
solving-place = № { $number } · { $chapter }
solving-goal = Что нужно
solving-goal-example = Например, так
solving-goal-turned = Цель, в другом повороте
solving-goal-later = Цель, мгновение спустя
solving-goal-survivors = Цель: остаётся только это
solving-goal-empty = Ничего не осталось
solving-run-first = Сначала запусти своё решение. Чур, не подглядывать!
solving-left = Осталось: { $left } из { $total }
    .tip = Взять эту деталь
solving-inputs = Вход
    .tip = Показать поле с таким входом
solving-output = Выход
solving-par = На три звезды: { $score }
solving-hint = Подсказка { $number } из { $total }
solving-hint-cost = Следующая подсказка покажет точное место, но отнимет третью звезду.
solving-tried = Уже было: { $miss }
solving-lens = Узнай, что будет с каждой клеткой
solving-rule-highlife = HighLife: клетка рождается при 3 или 6 соседях, а выживает при 2 или 3.
solving-rule-seeds = Семена: клетка рождается ровно при 2 соседях и умирает в следующем поколении.
solving-rule-brians-brain = Живая клетка начинает умирать, а потом исчезает. Пустая оживает рядом ровно с 2 живыми.
solving-rule-wireworld = Голова становится хвостом, а хвост — медью. Медь становится головой рядом с 1 или 2 головами.
solving-skip = Другую
    .tip = Перейти к другой головоломке. Эта подождёт

## What to do next

solving-do-choose = Выбери деталь выше.
solving-do-draw = Щёлкни по клетке внутри пунктира.
solving-do-place = Щёлкни внутри пунктира. { $keyTurn } поворачивает деталь.
solving-do-more = Добавь ещё или нажми «Пуск».
solving-do-run = Нажми «Пуск». Щелчок переставит твою деталь.
solving-do-watch = Посмотрим, что будет…
solving-do-wait = Ускоряемся, чтобы увидеть конец…
solving-do-resume = «Пуск» — продолжить, «Сброс» — что-то изменить.
solving-do-change = Вернись к началу и что-нибудь измени.
solving-do-nudge = { $keyMove } сдвигают последнюю деталь. Потом снова «Пуск».
solving-do-go-on = Получилось! Ещё одну?

## How a run ended

solving-perfect = Идеально!
solving-new-best = Рекорд
solving-on-par = Точно по образцу: { $score }.
solving-against-par = У тебя: { $score }. Образец: { $par }.
solving-next = Дальше
solving-improve = Улучшить
    .tip = К началу, детали останутся на местах
solving-replay = Повторить
solving-guided = Контур показал ответ, поэтому не больше двух звёзд. Для третьей реши без подсказок.
solving-afresh = Заново
    .tip = Очистить поле и убрать подсказки
solving-missed = Не совсем
solving-close = Скрыть карточку
