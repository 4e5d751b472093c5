# Model-translated.

verbatim = { $text }
cancelled = 已取消。

## Rules and runs

bad-rule = “{ $rule }”不是规则。请写出诞生和存活所需的邻居数，例如 B3/S23。
bad-edges = “:{ $text }”不是棋盘的写法。环面可写 :T80,60，围墙可写 :P80,60。
board-too-large = 棋盘每边最多 { $limit } 格。
bad-generations = “{ $text }”不是有效的代数。试试 1000、1e9 或 2^40。
too-many-generations = 代数必须小于 2^{ $bits }。
halt-memory = 已停在第 { $generation } 代：下一代所需的内存超过了 { $megabytes } MB 的上限。
halt-range = 已停在第 { $generation } 代：细胞将越出平面的边界 ±2^62。
unknown-simd-level = GLIDERY_SIMD 的值是“{ $name }”，但必须是 avx512、avx2、sse4.2、sse2 或 baseline。
interrupted = 已在第 { $generation } 代中断。
interrupted-saved = 已在第 { $generation } 代中断，该代已保存到 { $path }。

## Files

cannot-open = 无法打开 { $path }：{ $cause }
cannot-save = 无法保存 { $path }，文件保持原样：{ $cause }
at-line = 第 { $line } 行：{ $cause }
io-not-found = 没有这个文件或文件夹。
io-denied = 它是只读的，或者你没有权限。
io-full = 磁盘已满。
io-folder = 这是一个文件夹。
file-empty = 内容是空的。
file-too-large = 大小超过了 { $megabytes } MB 的上限。
unpacks-too-large = 解压后超过了 { $megabytes } MB 的上限。
bad-gzip = gzip 数据已损坏或不完整。
zip-archive = 这是 zip 压缩包。请先解压，再打开里面的图案。
not-a-pattern = 在 Glidery 能读取的任何格式中，“{ $text }”都不是图案的一部分。
cut-short = 文件不完整：图案还没写完，文件就结束了。
stray-character = “{ $text }”在这种格式中没有意义。
count-too-large = 有一个计数太大。
bad-state = 有细胞处于状态 { $state }，而这条规则没有这种状态。
bad-position = “{ $text }”不是有效的位置。
bad-coordinates = “{ $text }”既不是一对坐标，也不是一行细胞。
bad-node = “{ $text }”不是 macrocell 节点。文件是不是不完整？
node-not-defined = 节点 { $node } 还没定义就被使用了。
node-wrong-level = 节点 { $node } 的层级是 { $found }，而这里需要层级 { $wanted }。
bad-apgcode = “{ $text }”不是静物、振荡器或飞船的完整 apgcode。
out-of-range = 有细胞位于平面的边界 ±2^62 之外。
too-many-cells = 细胞数超过了 { $limit } 的上限。
too-many-nodes = 细胞太分散，树节点数超过了 { $limit } 的上限。
too-many-declarations = 其中声明规则或代数的次数超过了 { $limit } 次。
too-large-for-format = 图案太大，不能用这种格式。请改用 macrocell（.mc）。
too-large-to-save = 图案太大，保存后 Glidery 将无法再打开。

## Warnings

cells-outside-board = 已略去棋盘外的 { $count } 个细胞。
moved-onto-board = 为了放得下，图案已移到棋盘中央。
state-six = 文件含有 LifeHistory 的状态 6（墙）。它被当作死细胞读入，所以图案的表现可能不同。
marks-dropped = 文件中的标记和历史已丢弃，只保留活细胞。
stray-ignored = 文件含有无意义的字符，例如“{ $text }”，已跳过。
no-closing-mark = 文件缺少结尾的“!”，最后一行可能不完整。
loses-position = 这种格式不保存位置。
loses-generation = 这种格式不保存代数。
loses-rule = 这种格式不保存规则。
loses-edges = 这种格式不保存棋盘的边界。

## Pictures

picture-extension = 文件名必须以 .png 或 .gif 结尾。

## Fates

fate-extinct = 将在第 { $generation } 代消亡
fate-died = 已在第 { $generation } 代消亡
fate-empty = 空白
fate-still = 静止
fate-stills = 将在第 { $generation } 代静止
fate-oscillator = 每 { $period } 代重复一次
fate-spaceship = 飞船，以 { $speed } 向{ $heading }飞行
fate-from = { $fate }（从第 { $generation } 代起）
fate-settles = 将在第 { $generation } 代稳定，有 { $escaping }飞走
fate-settled = 已在第 { $generation } 代稳定，有 { $escaping }飞走
fate-settled-already = 已稳定，有 { $escaping }飞走
fate-growing = 无限增长，周期 { $period }
fate-unknown = 仍在变化
escaping-gliders = { $count } 架滑翔机
escaping-ships = { $count } 艘飞船
heading-north = 北
heading-north-east = 东北
heading-east = 东
heading-south-east = 东南
heading-south = 南
heading-south-west = 西南
heading-west = 西
heading-north-west = 西北

## Census

census-restless = 仍在变化、未计入的细胞：{ $count }
census-too-large = 细胞太多，无法统计：超过了 { $limit } 个。
census-too-slow = 棋盘现在太热闹，暂时无法统计。
