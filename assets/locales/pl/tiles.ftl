# Model-translated.

halt-board = Zatrzymano na pokoleniu { $generation }: reguła Larger than Life wymaga nieskończonej płaszczyzny, ścian lub zwykłego torusa, o bokach co najmniej dwa razy dłuższych niż jej zasięg.
