## The census, where it doesn't apply

census-two-states-only = Учёт работает только для правил с двумя состояниями и ближайшими соседями.
census-walls = На поле со стенами режима истории учёт объектов невозможен.

## Why a cell changes, under rules with more states or a wider range

why-decays = начинает умирать: по этому правилу так не выжить
why-decays-lonely = начинает умирать от одиночества
why-decays-crowded = начинает умирать от тесноты
why-dying = { $count ->
    [one] Умирает и не может родиться, пока не опустеет: ещё { $count } поколение
    [few] Умирает и не может родиться, пока не опустеет: ещё { $count } поколения
   *[many] Умирает и не может родиться, пока не опустеет: ещё { $count } поколений
}
why-wall = Стена: никогда не меняется и убивает живые клетки рядом с собой
why-beside-wall = не может жить рядом со стеной
why-in-range = Живых в окрестности: { $sum }, поэтому { $reason }
why-in-range-with-itself = Живых в окрестности, считая её саму: { $sum }, поэтому { $reason }
why-weighted = Взвешенная сумма { $sum }: { $reason }
why-birth-needs = { $reason } (для рождения нужно { $sums })
why-survival-needs = { $reason } (для выживания нужно { $sums })
why-state-stays = { $state }: не меняется
why-state-changes = { $state }, следующее состояние: { $next }

## Fates and objects in plain words

fate-quadratic = Растёт всё быстрее (квадратично), период { $period }
thing-cells = { $count ->
    [one] { $count } клетка
    [few] { $count } клетки
   *[many] { $count } клеток
}
thing-still = Натюрморт, { $cells }
thing-oscillator = Осциллятор, период { $period }, { $cells }
thing-ship = Корабль { $speed }, период { $period }, { $cells }
thing-gun = Ружьё, период { $period }
thing-heading = { $name }, летит на { $heading }
thing-part = { $name }, часть машины с периодом { $period }
thing-fires = Стреляет вечно, с периодом { $period }
thing-code = Код в Catagolue: { $code }
