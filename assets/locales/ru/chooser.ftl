## Choosing among several patterns

chooser-title = Выбери фигуру
chooser-in-file = { $count ->
    [one] В файле { $name } — { $count } фигура.
    [few] В файле { $name } — { $count } фигуры.
   *[many] В файле { $name } — { $count } фигур.
}
chooser-in-paste = { $count ->
    [one] Во вставленном тексте { $count } фигура.
    [few] Во вставленном тексте { $count } фигуры.
   *[many] Во вставленном тексте { $count } фигур.
}
chooser-to-hold = Выбери, какую поставить на поле.
chooser-to-open = Выбери, какую открыть.
chooser-left-out = Всё здесь не поместится. Пропущено: { $count }.
chooser-nameless = Фигура { $number }
chooser-unreadable = Не читается: { $cause }
chooser-position = Фигура { $number } из { $count }
chooser-another = Выбрать другую

## A pattern in hand

board-takes-rule = Поле было пустым, поэтому приняло правило фигуры: { $rule }.
other-edges = Эта фигура создана для поля с другими краями и здесь может вести себя иначе.
