## The census, where it doesn't apply

census-two-states-only = 统计只适用于两种状态、只看最近邻居的规则。
census-walls = 棋盘上有历史模式的墙，无法统计物体。

## Why a cell changes, under rules with more states or a wider range

why-decays = 开始衰亡，因为这条规则在此情况下不允许存活
why-decays-lonely = 因孤独而开始衰亡
why-decays-crowded = 因拥挤而开始衰亡
why-dying = 正在衰亡，{ $count } 代后变为空格，在那之前无法诞生
why-wall = 墙：永不改变，并会杀死旁边的活细胞
why-beside-wall = 紧挨着墙，无法存活
why-in-range = 范围内有 { $sum } 个活细胞：{ $reason }
why-in-range-with-itself = 范围内有 { $sum } 个活细胞（含自身）：{ $reason }
why-weighted = 加权和为 { $sum }：{ $reason }
why-birth-needs = { $reason }（诞生需要 { $sums }）
why-survival-needs = { $reason }（存活需要 { $sums }）
why-state-stays = { $state }：保持不变
why-state-changes = { $state }：变为{ $next }

## Fates and objects in plain words

fate-quadratic = 增长越来越快（二次增长），周期 { $period }
thing-cells = { $count } 个细胞
thing-still = 静物，{ $cells }
thing-oscillator = 振荡器，周期 { $period }，{ $cells }
thing-ship = { $speed } 飞船，周期 { $period }，{ $cells }
thing-gun = 枪，周期 { $period }
thing-heading = { $name }，向{ $heading }飞行
thing-part = { $name }，周期 { $period } 机器的一部分
thing-fires = 不停发射，周期 { $period }
thing-code = Catagolue 代码：{ $code }
