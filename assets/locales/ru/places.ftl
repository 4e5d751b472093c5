# The top bar and the page of lessons.

sandbox = Песочница
    .tip = Твои собственные поля: рисуй и строй
lessons = Уроки
    .tip = Изучай игру «Жизнь», играя в неё: по минуте-другой на урок.
puzzles = Головоломки
    .tip = Поставь несколько деталей, запусти и заработай звёзды
page-gallery = Галерея
    .tip = Зрелищные сцены: каждая запускается одним щелчком
page-collection = Коллекция
    .tip = Объекты, которые возникали на твоих полях
lesson-is-done = Пройден
lesson-is-next = Начни здесь
lesson-finished = Урок пройден!
guess-extinct = Вымрет
guess-still = Замрёт
guess-oscillator = Будет повторяться
guess-settled = Что-то улетит
guess-right = Верная догадка!
guess-wrong = Сюрприз!
lesson-about-rules = Почему клетки рождаются, живут и умирают.
lesson-about-still-lifes = Фигуры, которые никогда не меняются.
lesson-about-oscillators = Фигуры, которые вечно мигают и пульсируют.
lesson-about-spaceships = Фигуры, которые летят, хотя клетки стоят на месте.
lesson-about-endings = Угадай, что случится, и проверь.
lesson-about-guns = Машины, которые делают планеры, и как их остановить.
