keys-space = Пробел
keys-arrows = Стрелки
keys-comma = Б (запятая)
keys-full-stop = Ю (точка)

keys-control-save-as = Сохранить под другим именем
keys-control-previous-tab = Предыдущая вкладка
keys-control-move-far = Сдвинуть курсор на десять клеток
keys-control-confirm = Нажать выбранную кнопку

gesture-zoom = Колесо, { $keyCommand } + прокрутка
gesture-pan = Средняя кнопка, два пальца
gesture-drag-selection = Перетаскивание изнутри

scrolling = Прокрутка
scrolling-automatic = Автоматически
    .tip = Колесо меняет масштаб, а два пальца на тачпаде двигают вид
scrolling-zoom = Меняет масштаб
    .tip = Прокрутка всегда меняет масштаб
scrolling-pan = Двигает вид
    .tip = Прокрутка двигает вид. Зажми { $keyCommand }, чтобы менять масштаб
