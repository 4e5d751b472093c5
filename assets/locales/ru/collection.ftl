## The collection

tier-common = Обычные
tier-uncommon = Необычные
tier-rare = Редкие
tier-very-rare = Очень редкие
tier-legendary = Легендарные
rarity-one-in = 1 суп из { $soups }
rarity-share = { $percent }% супов
rarity-unmeasured = Редкость вне шкалы
finds-how = Запусти суп из случайных клеток. Каждая новая фигура, которая возникнет сама и уцелеет, попадёт сюда.
finds-run-soup = Запустить случайный суп
    .tip = Посмотри, как успокоятся случайные клетки и что от них останется
finds-find-new = Найди мне новую
    .tip = Посмотри, как возникает фигура, которой у тебя ещё нет
finds-searching = Проверено супов: { $soups }
finds-score = Найдено { $found } из { $total }
finds-score-all = Найдены все { $total }! А дальше конца нет
finds-score-sighted = Замечено на охоте: ещё { $sighted }. Выбери фигуру, посмотри, как она возникает, и она твоя.
finds-of = { $found } из { $total }
finds-sighted = Замечено: { $sighted }
finds-complete = Все найдены
finds-beyond = За пределами сотни
finds-under-rule = Правило { $rule }
finds-show-more = Показать ещё
finds-likeliest = Следующий?
finds-go-watch = Посмотри вживую
finds-missing = Ещё не найдено
finds-only-sighted = Пока фигура только замечена. Посмотри, как она возникает, и она твоя.
finds-rank = { $tier } · { $rarity } · № { $rank }
finds-is-still = { $cells ->
    [one] Натюрморт из { $cells } клетки: он никогда не меняется.
   *[other] Натюрморт из { $cells } клеток: он никогда не меняется.
}
finds-is-oscillator = Осциллятор с периодом { $period }.
finds-is-ship = Корабль со скоростью { $speed } и периодом { $period }.
finds-from-run = Найдено { $date } на твоём поле.
finds-from-hunt = Замечено { $date } на охоте в супах.
finds-appears = Поколений до появления: { $generation }.
finds-no-board = Для его поля не хватило места.
finds-watch = Увидеть появление
    .tip = Повторить поле, на котором это возникло
finds-place = Поставить
    .tip = Взять на поле
finds-copy-code = Копировать код
finds-close = Закрыть
finds-watch-here = Смотри сюда
finds-news = { $count ->
    [1] Новая находка
    [one] { $count } новая находка
    [few] { $count } новые находки
   *[many] { $count } новых находок
}
finds-news-sighted = Замечено: { $count }
