# The top bar and the page of lessons.

sandbox = 沙盒
    .tip = 你自己的棋盘，随意绘制和搭建
lessons = 课程
    .tip = 边玩边学生命游戏，每课一两分钟。
puzzles = 谜题
    .tip = 放下几个部件，运行，赢得星星
page-gallery = 展厅
    .tip = 可供观赏的场景，一点即运行
page-collection = 收藏
    .tip = 在你的棋盘上出现过的物体
lesson-is-done = 已完成
lesson-is-next = 从这里开始
lesson-finished = 本课完成！
guess-extinct = 会消失
guess-still = 会静止
guess-oscillator = 会循环
guess-settled = 有东西飞走
guess-right = 猜对了！
guess-wrong = 没想到吧！
lesson-about-rules = 细胞为何诞生、存活和死亡。
lesson-about-still-lifes = 永不改变的形状。
lesson-about-oscillators = 永远闪烁和脉动的形状。
lesson-about-spaceships = 细胞不动，形状却在前进。
lesson-about-endings = 先猜猜结局，再看个究竟。
lesson-about-guns = 制造滑翔机的机器，以及如何拦住它们。
