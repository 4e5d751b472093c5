## Setting up a hunt

hunt = Охота в супах
    .tip = Запустить тысячи случайных полей и посмотреть, какие редкости останутся
hunt-about = Суп — это квадрат случайных клеток. Охота доводит тысячи супов до конца и собирает редкости, которые в них остаются.
hunt-close = Закрыть и приостановить охоту
hunt-rule = Правило этого поля
hunt-symmetry = Симметрия
hunt-no-symmetry = Без симметрии
hunt-half-turn = Пол-оборота
hunt-quarter-turn = Четверть оборота
hunt-mirror = Зеркало
hunt-diagonal = Диагональ
hunt-two-mirrors = Два зеркала
hunt-two-diagonals = Две диагонали
hunt-kaleidoscope = Калейдоскоп
hunt-start = Начать
hunt-start-in-life = Охота в «Жизни»
    .tip = Взять правило Конвея на бесконечной плоскости

## A hunt under way

hunt-pause = Пауза
hunt-resume = Дальше
hunt-new = Новая
    .tip = Очистить список и подготовить новую охоту
hunt-soups = Супов: { $count }
hunt-rate = { $rate } в секунду
hunt-paused = На паузе
hunt-unsettled = Не утихло: { $count }
    .tip = Супы, которые всё росли или менялись. Их объекты не учтены
hunt-settings = { $rule } · { $symmetry }
hunt-codes = Симметрия { $symmetry }, зерно { $seed }

## Its finds

hunt-rarest = Редкие
hunt-longest = Долгие
    .tip = Супы, которые дольше всех не утихали
hunt-nothing-yet = Пока ничего не найдено.
hunt-one-in = 1 суп из { $soups }
hunt-most-soups = В большинстве супов
hunt-lifespan = { $count ->
        [one] { $shown } поколение
        [few] { $shown } поколения
       *[other] { $shown } поколений
    }
hunt-soup-number = Суп { $number }
hunt-open-find = Щёлкни, чтобы открыть первый суп, где остался такой объект. Запусти его, и объект попадёт в коллекцию.
hunt-open-soup = Щёлкни, чтобы открыть этот суп.
hunt-soup-of = Суп: { $name }
hunt-soup-origin = Суп { $number } из охоты с симметрией { $symmetry } и зерном { $seed }.

## Problems

hunt-two-states-only = Охота работает только для правил с двумя состояниями и ближайшими соседями.
hunt-endless-only = Супы живут на бесконечной плоскости, поэтому у правила не должно быть краёв.
hunt-bad-count = Число супов пишется как 1000, 1e6 или 2^20 и должно быть меньше 2^64.
hunt-bad-symmetry = Доступные симметрии: { $names }.
hunt-unlisted = Видов слишком много для списка. Пропущено объектов: { $count }
hunt-interrupted = Прервано. Просмотрено супов: { $count }
