## The map

campaign-solved = 已解开 { $solved }/{ $total }
campaign-start = 从这里开始
campaign-next = 下一题
campaign-improve = 争取三颗星
campaign-play = 开始
campaign-complete = 星星全部到手！
    .caption = 太棒了
    .task = 还有更多：试试为你生成的难题吧。
campaign-daily = 每日谜题
    .about = 每天一道新题，人人相同。
campaign-wins = 已解开：{ $wins }
campaign-endless-wins = 无尽 · 已解开：{ $wins }

## The panel

solving-map = 地图
    .tip = 回到所有谜题
solving-place = 第 { $number } 题 · { $chapter }
solving-goal = 目标效果
solving-goal-example = 例如这样
solving-goal-turned = 目标（换了方向）
solving-goal-later = 目标（片刻之后）
solving-goal-survivors = 目标：只剩下这些
solving-goal-empty = 什么都不剩
solving-run-first = 先运行你的答案，不许偷看！
solving-left = 剩余 { $left }/{ $total }
    .tip = 拿起这个部件
solving-inputs = 输入
    .tip = 显示这组输入的棋盘
solving-output = 输出
solving-par = 三星标准：{ $score }
solving-hint = 提示 { $number }/{ $total }
solving-hint-cost = 下一条提示会给出确切位置，但拿不到第三颗星。
solving-tried = 试过了：{ $miss }
solving-lens = 看看每个细胞下一步会怎样
solving-rule-highlife = HighLife：有 3 或 6 个邻居时诞生，有 2 或 3 个时存活。
solving-rule-seeds = 种子：恰有 2 个邻居时诞生，下一代就死去。
solving-rule-brians-brain = 存活的细胞先衰亡，再消失。空格旁恰有 2 个存活细胞时就会诞生。
solving-rule-wireworld = 电子头变成电子尾，电子尾变回铜线。铜线旁有 1 或 2 个电子头时变成电子头。
solving-skip = 跳过
    .tip = 先试别的谜题，以后再回来

## What to do next

solving-do-choose = 请在上方选择一个部件。
solving-do-draw = 点击虚线框内的一个格子。
solving-do-place = 在虚线框内点击放置，按 { $keyTurn } 旋转。
solving-do-more = 继续放置，或按“运行”试一试。
solving-do-run = 按“运行”试一试。点击可以移动部件。
solving-do-watch = 看看会发生什么……
solving-do-wait = 正在快进到结局……
solving-do-resume = 按“运行”继续，或按“重置”修改。
solving-do-change = 回到开头，改一改再试。
solving-do-nudge = 用{ $keyMove }微调最后一个部件，再按“运行”。
solving-do-go-on = 做到了！再来一题？

## How a run ended

solving-perfect = 完美！
solving-new-best = 新纪录
solving-on-par = 正好达到标准：{ $score }。
solving-against-par = 你的成绩：{ $score }。标准：{ $par }。
solving-next = 下一题
solving-improve = 改进
    .tip = 回到开头，部件保持原位
solving-replay = 重玩
solving-guided = 轮廓给出了答案，所以最多两颗星。不用提示再解一次，就能拿第三颗。
solving-afresh = 从头再来
    .tip = 清空棋盘并收起提示
solving-missed = 还差一点
solving-close = 隐藏这张卡片
