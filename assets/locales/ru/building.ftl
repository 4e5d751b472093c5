## Foresight

foresight = Прогноз
    .tip = Показывать, что сделает фигура, ещё до того, как она поставлена
foresight-looking = Смотрю…
foresight-running = Остановите, чтобы увидеть прогноз
foresight-too-hard = Слишком сложно предсказать
foresight-after = { $count ->
    [one] через { $count } поколение
    [few] через { $count } поколения
   *[other] через { $count } поколений
}

## Find a fit

fits-find = Подобрать место
    .tip = Перебрать все положения, повороты и фазы возле указателя и показать исходы
fits-close = Закрыть поиск
fits-wider = Шире
    .tip = Искать вдвое дальше
fits-needs-pattern = Сначала возьмите фигуру и укажите, куда её поставить.
fits-searching = Ищу… пока { $count }
fits-found = { $count ->
    [0] Исходов нет
    [one] { $count } исход
    [few] { $count } исхода, сначала чистые
   *[other] { $count } исходов, сначала чистые
}
fits-all = Все
fits-nothing-left = Без остатка
fits-stream-stopped = Поток остановлен
fits-ship-sent = Новый курс
fits-object = Остаётся…
fits-after = { $count ->
    [0] сразу
    [one] через { $count } поколение
    [few] через { $count } поколения
   *[other] через { $count } поколений
}
fits-none = Здесь ничего не выходит. Поищите шире или укажите ближе к чему-нибудь и нажмите { $keyFindFit }.
fits-none-of-kind = Таких исходов здесь нет. Поищите шире или выберите «Все».
fits-empty-board = Пока не с чем сталкиваться. Сначала поставьте что-нибудь на поле.
