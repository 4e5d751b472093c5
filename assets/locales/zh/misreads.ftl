# What a file states that was not used.

more-in-text = 其中还有 { $count } 个图案，只打开了一个。
choose-with-pattern-flag = 加上 --pattern 1、--pattern 2 等即可选择图案。
pattern-flag-in-archive = --pattern 不能在 zip 压缩包里选择图案，请先解压。
no-such-pattern-number = 其中没有这个编号的图案。最后一个是第 { $count } 个。
text-pattern-skipped = 无法读取第 { $number } 个图案，所以打开了另一个：{ $cause }
stated-rule-ignored = 文件还提到了规则“{ $text }”，但没有使用它。如果需要的是这条规则，请更改规则。
stated-cells-ignored = 有些细胞写在图案之外，已略去：“{ $text }”。
rows-run-together = 图案的行数比文件头所写的少，行也更长。复制时可能丢失了一些“$”符号。
rows-missing = 图案到第 { $found } 行就结束了，但文件头写的是 { $stated } 行。可能最后几行是空的，也可能复制时丢失了一些行。
cells-omitted = 细胞之间有“...”。如果它表示省略的细胞，那么这只是图案的一部分。
include-ignored = 文件需要的一个部分无法加入：“{ $text }”。
viewer-script-not-run = 文件含有会添加或更改细胞的 LifeViewer 脚本，该脚本没有运行。
diversities-ignored = 文件含有会在运行时添加或删除细胞的 MCell 效果，已略去。
frames-ignored = 文件含有一段录像，已打开第一帧。其中还有 { $count } 帧。
