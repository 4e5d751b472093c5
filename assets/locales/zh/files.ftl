## Files with more than two states

cannot-hold-states = 这种格式只有活细胞和死细胞，而图案有更多状态。请改用 .rle、.mc 或 .mcl。
unknown-pattern-extension = 文件名必须以 .rle、.cells、.lif、.mc 或 .mcl 结尾，后面可以再加 .gz。
mcell-game = Glidery 没有 MCell 规则 { $rule }。它能读取 Life、Generations 和 Larger than Life 这几类规则，以及 #GOLLY 行指定的规则。
in-brought-table = 在规则 { $name } 的规则表中：{ $cause }
super-states-reduced = 文件含有 Super 中大于 6 的状态。奇数状态被当作活细胞读入，偶数状态被当作曾经活过的细胞。
unknown-states-made-alive = 文件含有其规则没有的状态，已当作状态 1 读入。
states-dropped-by-rule = 新规则没有图案的全部状态，所以部分细胞已被更改或略去。
states-dropped-by-board = 这个棋盘的规则没有图案的全部状态，所以有些细胞被更改或略去了。空标签页可以完整地放入该图案。
history-needs-marks = 不加 --marks 时，History 规则按两种状态运行。

## Zip archives

in-archive-entry = 在 { $name } 中：{ $cause }
bad-zip = zip 压缩包已损坏、需要密码，或使用了少见的压缩方式。
too-many-entries = zip 压缩包里的文件超过了 { $files } 个，或规则超过了 { $rules } 条。
only-scripts = zip 压缩包里只有脚本，而 Glidery 不运行脚本。
nothing-in-archive = zip 压缩包里没有图案或规则文件。
more-patterns = 已打开压缩包里的一个图案。其中还有 { $count } 个图案。
archive-rule-skipped = 无法读取压缩包里的规则“{ $name }”，已跳过。
archive-in-palette = 压缩包中的图案已加入图案列表，位于“{ $name }”下。
rules-installed = 已添加到你的规则：{ $names }。
