draw-state = 绘制：{ $state }
control-state = 选择要绘制的状态（规则有多种状态时）
help-conway = 康威的规则
help-other-rules = 这四幅图是康威生命游戏的规则。在其他规则下，打开“为什么”（{ $keyLens }）并指向一个细胞。
lens-counting = 正在统计邻居…
lens-too-costly = 邻居太多，无法标出所有变化。指向一个细胞即可查看它的下一步。
status-other-states = 其他状态
status-with-history = { $rule }（带历史）
