## Foresight

foresight = 预测
    .tip = 在放置之前说明图案会带来什么结果
foresight-looking = 正在推算…
foresight-running = 停止后可预测
foresight-too-hard = 太复杂，无法预测
foresight-after = { $count } 代之后

## Find a fit

fits-find = 寻找摆法
    .tip = 尝试指针附近的每个位置、方向和相位，并列出结果
fits-close = 关闭搜索
fits-wider = 扩大
    .tip = 把搜索距离扩大一倍
fits-needs-pattern = 请先拿起一个图案，再指向要放的位置。
fits-searching = 正在搜索…已有 { $count } 种
fits-found = { $count ->
    [0] 没有结果
   *[other] { $count } 种结果，最干净的在前
}
fits-all = 全部
fits-nothing-left = 不留残余
fits-stream-stopped = 挡住飞船流
fits-ship-sent = 飞船转向
fits-object = 留下…
fits-after = { $count ->
    [0] 立即
   *[other] { $count } 代之后
}
fits-none = 这里没有结果。请扩大范围，或指向离物体更近的地方再按 { $keyFindFit }。
fits-none-of-kind = 这里没有这类结果。请扩大范围，或选择“全部”。
fits-empty-board = 还没有可以碰撞的东西。请先在棋盘上放些图案。
