# What a file states that was not used.

more-in-text = { $count ->
    [one] В нём есть ещё { $count } фигура. Открыта только одна.
    [few] В нём есть ещё { $count } фигуры. Открыта только одна.
   *[many] В нём есть ещё { $count } фигур. Открыта только одна.
}
choose-with-pattern-flag = Добавь --pattern 1, --pattern 2 и так далее, чтобы выбрать фигуру.
pattern-flag-in-archive = --pattern не выбирает фигуры из архива zip. Сначала распакуй его.
no-such-pattern-number = в нём нет фигуры с таким номером. Номер последней: { $count }.
text-pattern-skipped = Фигуру № { $number } не удалось прочитать, поэтому открыта другая: { $cause }
stated-rule-ignored = В файле названо и правило «{ $text }», но оно не применено. Смени правило, если нужно именно оно.
stated-cells-ignored = Часть клеток записана вне фигуры, и они пропущены: «{ $text }».
include-ignored = Файлу нужна часть, которую не удалось добавить: «{ $text }».
viewer-script-not-run = В файле есть скрипт LifeViewer, который добавляет или меняет клетки. Он не выполнен.
diversities-ignored = В файле есть эффекты MCell, которые на ходу добавляют или убирают клетки. Они пропущены.
frames-ignored = В файле есть запись. Открыт её первый кадр. Других кадров в ней: { $count }.
