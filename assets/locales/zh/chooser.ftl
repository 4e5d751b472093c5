## Choosing among several patterns

chooser-title = 选择图案
chooser-in-file = { $name } 中有 { $count } 个图案。
chooser-in-paste = 粘贴的文本中有 { $count } 个图案。
chooser-to-hold = 选一个放到棋盘上。
chooser-to-open = 选一个打开。
chooser-left-out = 内容太多，无法全部显示。已略去 { $count } 个。
chooser-nameless = 图案 { $number }
chooser-unreadable = 无法读取：{ $cause }
chooser-position = 第 { $number } 个图案，共 { $count } 个
chooser-another = 另选一个

## A pattern in hand

board-takes-rule = 棋盘是空的，所以改用了图案的规则：{ $rule }。
other-edges = 这个图案是为边界不同的棋盘设计的，在这里的表现可能不同。
