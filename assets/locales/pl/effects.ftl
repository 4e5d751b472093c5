## What a placement does

effect-touches-nothing = Niczego nie dotyka
effect-both-vanish = Oba znikają
effect-stream-goes-on = Znika z tym, w co trafi, ale strumień płynie dalej
effect-piece-vanishes = Znika, a reszta zostaje cała
effect-piece-survives = Zostaje, a to, co napotka, znika
effect-stops-stream = Zatrzymuje strumień i powtarza się z okresem { $period }
effect-stops-one-stream = Zatrzymuje jeden strumień, ale inny płynie dalej
effect-sends-stream = Wysyła strumień na { $heading }
effect-breaks-gun = Psuje działo
effect-breaks-board = Psuje część planszy
effect-leaves = Zostaje: { $objects }
effect-also-leaves = { $effect }. Zostaje: { $objects }
effect-still = Wszystko nieruchomieje
effect-dies-out = Wszystko znika
effect-settles = Uspokaja się, a statki odlatują
effect-keeps-growing = Wciąż rośnie

## Lists of what it leaves

effect-list = { $first }, { $next }
effect-list-end = { $first } i { $last }
effect-heading = { $objects } (na { $heading })
effect-other-objects = { $count ->
    [one] { $count } inny obiekt
    [few] { $count } inne obiekty
   *[other] { $count } innych obiektów
}
effect-still-lifes = { $count ->
    [1] martwa natura (komórek: { $cells })
   *[other] { $count } × martwa natura (komórek: { $cells })
}
effect-oscillators = { $count ->
    [1] oscylator o okresie { $period }
   *[other] { $count } × oscylator o okresie { $period }
}
effect-spaceships = { $count ->
    [1] statek { $speed }
   *[other] { $count } × statek { $speed }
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
    [one] Martwa natura z { $cells } komórki
   *[other] Martwa natura z { $cells } komórek
}
effect-label-spaceship = Statek o okresie { $period }
