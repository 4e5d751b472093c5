judge-box-area = Строй здесь
judge-box-target = Цель
judge-box-unharmed = Береги
judge-box-quiet = Запретная зона
judge-box-output-on = Выход: цель
judge-box-output-off = Выход: запретная зона
judge-cell = Клетка
judge-hint-band = Поверни деталь, как на этой картинке, и поставь её серединой в закрашенную полосу.
judge-hint-band-cell = Одну клетку нужно поставить в закрашенную полосу.
judge-hint-outline = Контур на поле показывает место одной детали.
judge-census-hidden = Учёт откроется, когда ты запустишь своё решение.
judge-cells = { $count ->
    [one] { $count } клетка
    [few] { $count } клетки
   *[many] { $count } клеток
}
judge-pieces = { $count ->
    [one] { $count } деталь
    [few] { $count } детали
   *[many] { $count } деталей
}
judge-score = { $count ->
    [one] { $pieces }, { $count } поколение
    [few] { $pieces }, { $count } поколения
   *[many] { $pieces }, { $count } поколений
}
judge-star-fewer = { $count ->
    [one] Следующая звезда: не больше { $count } детали.
    [few] Следующая звезда: не больше { $count } деталей.
   *[many] Следующая звезда: не больше { $count } деталей.
}
judge-star-sooner = Следующая звезда: успей к поколению { $count }.
judge-star-longer = Следующая звезда: продержись до поколения { $count }.
judge-nothing-placed = Ничего не поставлено. Сначала поставь что-нибудь внутри рамки.
judge-gliders-escaped = { $count ->
    [one] Улетел { $count } планер.
    [few] Улетели { $count } планера.
   *[many] Улетело { $count } планеров.
}
judge-ships-escaped = { $count ->
    [one] Улетел { $count } корабль.
    [few] Улетели { $count } корабля.
   *[many] Улетело { $count } кораблей.
}
judge-blocks-left = { $count ->
    [one] Остался { $count } блок.
    [few] Осталось { $count } блока.
   *[many] Осталось { $count } блоков.
}
judge-beehives-left = { $count ->
    [one] Остался { $count } улей.
    [few] Осталось { $count } улья.
   *[many] Осталось { $count } ульев.
}
judge-blinkers-left = { $count ->
    [one] Осталась { $count } мигалка.
    [few] Осталось { $count } мигалки.
   *[many] Осталось { $count } мигалок.
}
judge-objects-left = { $count ->
    [one] Остался { $count } лишний объект.
    [few] Осталось { $count } лишних объекта.
   *[many] Осталось { $count } лишних объектов.
}
judge-left-named = Осталось лишнее: { $name }.
judge-missing-named = В конце не хватает вот чего: { $name }.
judge-missing = В конце чего-то не хватает.
judge-both = { $first } { $second }
judge-vanished = Всё исчезло.
judge-keeps-growing = Фигура растёт без конца.
judge-never-settles = Фигура никак не успокоится.
judge-stands-still = Всё замерло.
judge-wrong-period = Период равен { $period }, а нужен { $needed }.
judge-wrong-rhythm = Фигура повторяется, но не так, как нужно.
judge-piece-wrecked = { $count ->
    [1] Твоя деталь разрушена.
   *[other] Разрушено твоих деталей: { $count }.
}
judge-machine-wrecked = Машина, которая здесь стояла, разрушена.
judge-glider-lost = Планер пропал.
judge-wrong-ending = Это другой финал. { $ending }.
judge-lost-shape = Фигура потеряла форму. Она должна быть верной с самого начала.
judge-cells-changed = { $count ->
    [one] Изменилась { $count } клетка. Ничего не должно меняться.
    [few] Изменились { $count } клетки. Ничего не должно меняться.
   *[many] Изменилось { $count } клеток. Ничего не должно меняться.
}
judge-too-late = Слишком долго: нужно успеть к поколению { $generation }.
judge-died-early = Всё вымерло в поколении { $generation }, а нужно дожить до { $needed }.
judge-settled-early = Всё успокоилось в поколении { $generation }, а нужно дожить до { $needed }.
judge-harmed-named = Пострадало то, что нужно беречь: { $name }.
judge-harmed = Пострадало то, что нужно было беречь.
judge-disturbed = Что-то попало в запретную зону.
judge-no-ship = Корабль не долетел до цели.
judge-no-signal = До цели ничего не дошло.
judge-case-fired = При { $inputs } выход сработал, а не должен был.
judge-case-silent = При { $inputs } выход должен был сработать, но не сработал.
judge-in-case = При { $inputs }: { $miss }
