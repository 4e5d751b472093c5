## What a placement does

effect-touches-nothing = Ничего не задевает
effect-both-vanish = Оба исчезают
effect-stream-goes-on = Исчезает вместе с тем, что заденет, но поток идёт дальше
effect-piece-vanishes = Исчезает, а остальное цело
effect-piece-survives = Остаётся, а встречное исчезает
effect-stops-stream = Останавливает поток и повторяется с периодом { $period }
effect-stops-one-stream = Останавливает один поток, но другой идёт дальше
effect-sends-stream = Направляет поток на { $heading }
effect-breaks-gun = Ломает ружьё
effect-breaks-board = Ломает часть того, что на поле
effect-leaves = Остаётся: { $objects }
effect-also-leaves = { $effect }. Остаётся: { $objects }
effect-still = Всё замирает
effect-dies-out = Всё исчезает
effect-settles = Всё успокаивается, корабли улетают
effect-keeps-growing = Продолжает расти

## Lists of what it leaves

effect-list = { $first }, { $next }
effect-list-end = { $first } и { $last }
effect-heading = { $objects } (на { $heading })
effect-other-objects = { $count ->
    [one] ещё { $count } объект
    [few] ещё { $count } объекта
   *[other] ещё { $count } объектов
}
effect-still-lifes = { $count ->
    [1] натюрморт (клеток: { $cells })
   *[other] { $count } × натюрморт (клеток: { $cells })
}
effect-oscillators = { $count ->
    [1] осциллятор с периодом { $period }
   *[other] { $count } × осциллятор с периодом { $period }
}
effect-spaceships = { $count ->
    [1] корабль { $speed }
   *[other] { $count } × корабль { $speed }
}

## The palette's objects in a list. A language can give any of them, by its id, a form of its own.

effect-one-named = { $id ->
   *[other] { $name }
}
effect-many-named = { $id ->
   *[other] { $count } × { $name }
}

## Objects that have no name

effect-label-still-life = { $cells ->
    [one] Натюрморт из { $cells } клетки
   *[other] Натюрморт из { $cells } клеток
}
effect-label-spaceship = Корабль с периодом { $period }
