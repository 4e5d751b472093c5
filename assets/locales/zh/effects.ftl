## What a placement does

effect-touches-nothing = 碰不到任何东西
effect-both-vanish = 两者都消失
effect-stream-goes-on = 与撞到的东西一同消失，但飞船流仍在继续
effect-piece-vanishes = 它会消失，其余不受影响
effect-piece-survives = 它会留下，碰到它的会消失
effect-stops-stream = 截住飞船流，每 { $period } 代重复一次
effect-stops-one-stream = 截住一股飞船流，但另一股仍在继续
effect-sends-stream = 把飞船流送往{ $heading }方
effect-breaks-gun = 会把枪弄坏
effect-breaks-board = 会破坏棋盘上的一部分
effect-leaves = 留下：{ $objects }
effect-also-leaves = { $effect }，留下：{ $objects }
effect-still = 一切归于静止
effect-dies-out = 全部消失
effect-settles = 稳定下来，有飞船飞走
effect-keeps-growing = 不断增长

## Lists of what it leaves

effect-list = { $first }、{ $next }
effect-list-end = { $first }，以及{ $last }
effect-heading = { $objects }（向{ $heading }）
effect-other-objects = 另外 { $count } 个物体
effect-still-lifes = { $count } 个 { $cells } 细胞静物
effect-oscillators = { $count } 个周期 { $period } 振荡器
effect-spaceships = { $count } 艘 { $speed } 飞船

## The palette's objects in a list. A language can give any of them, by its id, a form of its own.

effect-one-named = { $id ->
   *[other] { $name }
}
effect-many-named = { $id ->
   *[other] { $count } 个{ $name }
}

## Objects that have no name

effect-label-still-life = { $cells } 细胞静物
effect-label-spaceship = 周期 { $period } 飞船
