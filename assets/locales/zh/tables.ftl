## Finding a rule table

table-missing = Glidery 没有规则 { $rule }。请把 { $file } 放在图案旁边，或放进 { $folder }。
table-missing-no-folder = Glidery 没有规则 { $rule }。请把 { $file } 放在图案文件旁边。
table-only-in-golly = 规则 { $rule } 内置于 Golly，没有规则表，所以 Glidery 无法运行。

## Reading a rule table

table-too-complex = 展开变量和对称之后，规则表太大。
table-fills-empty-space = 它会让空白区域活起来，规则表不允许这样。
table-no-header = 开头必须是 @RULE 和规则的名称。
table-bad-name = “{ $name }”不能用作规则名称。请使用字母、数字、连字符和下划线。
table-no-behaviour = 缺少 @TABLE 或 @TREE 部分。
table-missing-setting = 必须先给出 { $setting }。
table-late-setting = 在第一个变量或转换之后不能再更改 { $setting }。
table-bad-setting = { $setting } 不能是“{ $text }”。可以是：{ $allowed }。
table-bad-variable = 变量需要名称和至少一个状态。
table-unknown-word = “{ $text }”既不是状态，也不是前面定义过的变量。
table-state-out-of-range = 没有状态 { $text }。最大的状态是 { $highest }。
table-entry-count = 这里有 { $found } 项，但需要 { $wanted } 项。
table-unbound-result = 结果“{ $text }”是一个没有任何细胞用到的变量，所以它的值不确定。
table-bad-node = “{ $text }”不是这棵树的节点。
table-bad-child = 节点 { $node } 不是前面定义过的下一层节点。
table-node-count = num_nodes 是 { $wanted }，但树有 { $found } 个节点。
table-no-root = 最后一个节点不在树的最高层。

## The states of the built-in tables

table-state-empty = 空
table-state-electron-head = 电子头
table-state-electron-tail = 电子尾
table-state-copper = 铜线
table-state-painted = 已涂色
table-state-ant-north = 朝北的蚂蚁
table-state-ant-east = 朝东的蚂蚁
table-state-ant-south = 朝南的蚂蚁
table-state-ant-west = 朝西的蚂蚁
table-state-painted-ant-north = 涂色格上朝北的蚂蚁
table-state-painted-ant-east = 涂色格上朝东的蚂蚁
table-state-painted-ant-south = 涂色格上朝南的蚂蚁
table-state-painted-ant-west = 涂色格上朝西的蚂蚁
table-state-red = 红色
table-state-blue = 蓝色
