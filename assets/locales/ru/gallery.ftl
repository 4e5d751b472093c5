# Model-translated.

rule-group-two-state = Два состояния
rule-group-hexagonal = Шестиугольники
rule-group-generations = Generations: угасающие клетки
rule-group-larger = Larger than Life: дальние соседи
rule-group-table = Таблицы правил

rule-name-callahan = Шестиугольники Каллахана
rule-name-brians-brain = Мозг Брайана
rule-name-star-wars = Звёздные войны
rule-name-fireworks = Фейерверк
rule-name-faders = Шлейфы
rule-name-spirals = Спирали
rule-name-bloomerang = Блумеранг
rule-name-prairie-on-fire = Прерия в огне
rule-name-sticks = Палочки
rule-name-frogs = Лягушки
rule-name-bugs = Жуки
rule-name-majority = Большинство
rule-name-waffle = Вафля
rule-name-globe = Глобус
rule-name-wireworld = WireWorld
rule-name-langtons-ant = Муравей Лэнгтона
rule-name-immigration = Иммиграция

rule-about-life = Оригинал: планеры и ружья рождаются из хаоса
rule-about-highlife = Как «Жизнь», но одна фигурка копирует себя
rule-about-day-and-night = Свет и тьма играют по одним правилам
rule-about-seeds = Каждая клетка сразу гибнет, а искр всё больше
rule-about-life-without-death = Никто не гибнет: клякса растёт и пускает лесенки
rule-about-maze = Из крупинки вырастает бесконечный лабиринт
rule-about-coral = Пористый риф медленно растёт вширь
rule-about-replicator = Любой рисунок превращается в восемь копий
rule-about-diamoeba = Сплошные ромбы с беспокойными мохнатыми краями
rule-about-morley = Хаос тает, остаются осцилляторы и медленные корабли
rule-about-anneal = Шум сплавляется в гладкие острова
rule-about-two-by-two = Фигуры из блоков 2x2 остаются блочными
rule-about-tlife = Чуть изменённая «Жизнь», где летает буква Т
rule-about-hex-life = Шесть соседей и целое поле крошечных вертушек
rule-about-callahan = Важно, где стоят соседи, и летают планеры
rule-about-brians-brain = Клетки вспыхивают и отдыхают, как нейроны
rule-about-star-wars = Флотилии мчатся меж стреляющих крепостей
rule-about-fireworks = Каждый залп гаснет, оставляя искры для нового
rule-about-faders = Кометы ветвятся и тянут длинные гаснущие хвосты
rule-about-spirals = Разорванные волны закручиваются в спирали
rule-about-bloomerang = Мягкие лепестки раскрываются снова и снова
rule-about-prairie-on-fire = Пламя бродит, делится и оставляет угли
rule-about-sticks = Растут прямые балки, а по ним бегут искры
rule-about-frogs = Из бурлящего пруда выпрыгивают лягушата
rule-about-bugs = Мягкие полые существа плавают, сливаются, делятся
rule-about-majority = Клетки идут за большинством, и берега сглаживаются
rule-about-waffle = Капля теста растекается в решётку
rule-about-globe = Круглый мир растёт, а его материки бурлят
rule-about-wireworld = Электроны бегут по меди: собери компьютер
rule-about-langtons-ant = Десять тысяч шагов хаоса, а потом магистраль
rule-about-immigration = «Жизнь» в двух цветах, которые борются за поле

unnamed-oscillator = Осциллятор с периодом { $period }
    .about = Стоит на месте и снова и снова повторяет одни и те же формы.

unnamed-spaceship = Корабль { $speed }
    .about = Воссоздаёт себя чуть дальше и так летит вечно.

unnamed-photon = Фотон
    .about = Каждое поколение сдвигается на одну клетку, не меняя формы.

unnamed-light-ship = Фотон с периодом { $period }
    .about = Каждое поколение сдвигается на одну клетку, мерцая хвостом.

unnamed-gun = Ружьё с периодом { $period }
    .about = Стоит на месте и вечно стреляет кораблями.

unnamed-grower = Строитель с периодом { $period }
    .about = Вечно движется вперёд и оставляет всё более длинный след.

unnamed-seed = { $count ->
        [one] Семя из { $count } клетки
       *[other] Семя из { $count } клеток
    }
    .about = Симметричное семя. Растёт, сохраняя симметрию, как в калейдоскопе.

pattern-highlife-replicator = Репликатор
    .about = Через 12 поколений их уже два. Встретившиеся копии исчезают.

pattern-highlife-bomber = Бомбардировщик
    .about = Репликатор, который мигалка превратила в корабль.

pattern-replicator-heart = Сердце
    .about = Через восемь поколений сердец уже восемь.

pattern-replicator-face = Рожица
    .about = Каждое восьмое поколение из шума проступает толпа рожиц.

pattern-bugs-bosco = Боско
    .about = Жук, который уплывает, разворачивается и возвращается домой.

pattern-majority-ice-cube = Кубик льда
    .about = Сначала тают углы. Потом исчезает и круглая капля.

pattern-majority-dumbbell = Гантель
    .about = Гриф толстеет, а концы тают, пока ничего не останется.

pattern-wireworld-clock = Тактовый генератор
    .about = Электрон бежит по кольцу и на каждом круге посылает в провод ещё один.

pattern-wireworld-diodes = Диоды
    .about = Верхний диод пропускает электроны. Нижний развёрнут и останавливает их.

pattern-wireworld-xor-gate = Вентиль XOR
    .about = Электрон от любого генератора проходит, но два сразу гасят друг друга.

pattern-wireworld-small-tree = Малое тактовое дерево
    .about = На каждой развилке электрон делится надвое.

pattern-wireworld-tree = Тактовое дерево
    .about = Один генератор питает 256 проводов. Так разводят тактовый сигнал в настоящих микросхемах.

pattern-langtons-ant-ant = Муравей
    .about = Блуждает около 10 000 шагов, а потом вечно строит прямую магистраль.

pattern-langtons-ant-quartet = Четыре муравья
    .about = Вместе они плетут розетку, которая не меняется при повороте на четверть.
