# The window that previews an export.

export-of-view = Это весь вид. Выдели часть поля, чтобы сохранить только её.
export-of-selection = Это выделенная область.
export-length = Длина
export-one-loop = Один период
    .tip = Зацикливается без скачка, если фигура повторяется. Иначе 100 поколений
export-generations = Поколений:
export-speed = Скорость, пок./с
export-automatic = Авто
export-size = Размер
export-small = Малый
export-medium = Средний
export-large = Большой
export-save = Сохранить…
export-pixels = { $width } × { $height } пикс.
export-seconds = { $pixels }, { $seconds } с
export-seamless = { $pixels }, { $seconds } с, цикл без скачка
