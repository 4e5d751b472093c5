## Setting up a hunt

hunt = 随机汤搜索
    .tip = 运行成千上万个随机棋盘，看看会留下哪些稀有物体
hunt-about = 随机汤是一块随机排列的细胞。搜索会把成千上万份随机汤运行到底，并收集它们留下的稀有物体。
hunt-close = 关闭并暂停搜索
hunt-rule = 当前棋盘的规则
hunt-symmetry = 对称性
hunt-no-symmetry = 无对称
hunt-half-turn = 旋转半圈
hunt-quarter-turn = 旋转四分之一圈
hunt-mirror = 镜像
hunt-diagonal = 对角线
hunt-two-mirrors = 双镜像
hunt-two-diagonals = 双对角线
hunt-kaleidoscope = 万花筒
hunt-start = 开始
hunt-start-in-life = 改用生命游戏搜索
    .tip = 改用无限平面上的康威规则

## A hunt under way

hunt-pause = 暂停
hunt-resume = 继续
hunt-new = 新搜索
    .tip = 清空列表并设置新的搜索
hunt-soups = 随机汤：{ $count }
hunt-rate = 每秒 { $rate } 份
hunt-paused = 已暂停
hunt-unsettled = 未稳定：{ $count }
    .tip = 一直在增长或变化的随机汤，其中的物体不计入统计
hunt-settings = { $rule } · { $symmetry }
hunt-codes = 对称性 { $symmetry }，种子 { $seed }

## Its finds

hunt-rarest = 最稀有
hunt-longest = 最长寿
    .tip = 最晚稳定下来的随机汤
hunt-nothing-yet = 还没有发现。
hunt-one-in = 每 { $soups } 份有 1 份
hunt-most-soups = 多数汤中都有
hunt-lifespan = { $count ->
       *[other] { $shown } 代
    }
hunt-soup-number = 第 { $number } 份随机汤
hunt-open-find = 点击打开第一份留下它的随机汤。运行它即可收藏它。
hunt-open-soup = 点击打开这份随机汤。
hunt-soup-of = 随机汤：{ $name }
hunt-soup-origin = 对称性为 { $symmetry }、种子为 { $seed } 的搜索中的第 { $number } 份随机汤。

## Problems

hunt-two-states-only = 只能在两状态、最近邻的规则下搜索随机汤。
hunt-endless-only = 随机汤在无限平面上运行，因此规则不能带边界。
hunt-bad-count = 随机汤的数量应写成 1000、1e6 或 2^20，且小于 2^64。
hunt-bad-symmetry = 可用的对称性：{ $names }。
hunt-unlisted = 种类太多，无法全部列出。未列出的物体：{ $count }
hunt-interrupted = 已中断。已搜索的随机汤：{ $count }
