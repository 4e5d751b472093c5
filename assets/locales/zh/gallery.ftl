# Model-translated.

rule-group-two-state = 两种状态
rule-group-hexagonal = 六边形
rule-group-generations = Generations：渐渐消退的细胞
rule-group-larger = Larger than Life：更大的邻域
rule-group-table = 规则表

rule-name-callahan = 卡拉汉六边形
rule-name-brians-brain = 布莱恩的大脑
rule-name-star-wars = 星球大战
rule-name-fireworks = 烟花
rule-name-faders = 余晖
rule-name-spirals = 螺旋
rule-name-bloomerang = 回旋花
rule-name-prairie-on-fire = 燎原之火
rule-name-sticks = 木棍
rule-name-frogs = 青蛙
rule-name-bugs = 虫子
rule-name-majority = 多数决
rule-name-waffle = 华夫饼
rule-name-globe = 地球仪
rule-name-wireworld = 线世界
rule-name-langtons-ant = 兰顿蚂蚁
rule-name-immigration = 移民

rule-about-life = 经典之作：混沌中诞生滑翔机和枪
rule-about-highlife = 很像生命游戏，但有个小图案会自我复制
rule-about-day-and-night = 光明与黑暗遵循同样的规则
rule-about-seeds = 每个细胞转瞬即逝，火花却四处蔓延
rule-about-life-without-death = 永不死亡：墨迹扩散，伸出一架架梯子
rule-about-maze = 一粒微尘长成无尽的迷宫
rule-about-coral = 多孔的礁石缓缓向外生长
rule-about-replicator = 无论画什么，都会变成八份
rule-about-diamoeba = 实心的菱形，毛茸茸的边缘动个不停
rule-about-morley = 混沌散去，留下振荡器和缓慢的飞船
rule-about-anneal = 噪点熔成光滑的岛屿
rule-about-two-by-two = 由 2x2 方块拼成的图案始终由方块拼成
rule-about-tlife = 生命游戏的小变体，T 形图案会飞
rule-about-hex-life = 六个邻居，遍地都是小风车
rule-about-callahan = 邻居的位置也很重要，滑翔机由此起飞
rule-about-brians-brain = 细胞像神经元一样放电、休息、再放电
rule-about-star-wars = 舰队在开火的堡垒之间疾驰
rule-about-fireworks = 每朵烟花散去，都留下点燃下一朵的火星
rule-about-faders = 彗星不断分叉，拖着渐暗的长尾
rule-about-spirals = 断开的波纹卷成螺旋
rule-about-bloomerang = 柔软的花瓣绽开、卷回，再次盛放
rule-about-prairie-on-fire = 火焰游走、分裂，身后留下余烬
rule-about-sticks = 笔直的横梁不断生长，火花沿着它奔跑
rule-about-frogs = 小青蛙从冒泡的池塘里跳出来
rule-about-bugs = 柔软中空的小生物游动、融合、分裂
rule-about-majority = 每个细胞都随大流，海岸变得平滑
rule-about-waffle = 一滴面糊摊成格子
rule-about-globe = 圆圆的世界不断膨胀，大陆翻涌不息
rule-about-wireworld = 电子沿铜线奔跑：来造一台计算机吧
rule-about-langtons-ant = 一万步混沌之后，修出一条高速公路
rule-about-immigration = 双色生命游戏，两种颜色争夺地盘

unnamed-oscillator = 周期 { $period } 振荡器
    .about = 它停在原地，一遍遍重复同样的形状。

unnamed-spaceship = { $speed } 飞船
    .about = 它在前方不远处重现自己，就这样永远飞行。

unnamed-photon = 光子
    .about = 它每一代前进一格，形状始终不变。

unnamed-light-ship = 周期 { $period } 光子
    .about = 它每一代前进一格，尾巴一路闪烁。

unnamed-gun = 周期 { $period } 枪
    .about = 它停在原地，不停地发射飞船。

unnamed-grower = 周期 { $period } 建造者
    .about = 它永远向前，身后的轨迹越来越长。

unnamed-seed = { $count } 细胞种子
    .about = 一颗对称的种子，生长时始终对称，就像万花筒。

pattern-highlife-replicator = 复制子
    .about = 12 代之后变成两个。相遇的副本会互相抵消。

pattern-highlife-bomber = 轰炸机
    .about = 被闪光灯驯服成飞船的复制子。

pattern-replicator-heart = 爱心
    .about = 八代之后就有八颗爱心。

pattern-replicator-face = 小脸
    .about = 每隔八代，噪点中就浮现出一群小脸。

pattern-bugs-bosco = 博斯科
    .about = 这只虫子游出去，掉个头，又回到原处。

pattern-majority-ice-cube = 冰块
    .about = 棱角先融化，剩下的圆滴再慢慢消失。

pattern-majority-dumbbell = 哑铃
    .about = 横杆变粗，两端消融，直到什么也不剩。

pattern-wireworld-clock = 时钟
    .about = 电子绕环奔跑，每跑一圈就向导线送出一个电子。

pattern-wireworld-diodes = 二极管
    .about = 上面的二极管让电子通过，下面的方向相反，把电子挡住。

pattern-wireworld-xor-gate = 异或门
    .about = 任一时钟的电子都能通过，但同时到达的两个会互相抵消。

pattern-wireworld-small-tree = 小时钟树
    .about = 每到一个岔口，电子就一分为二。

pattern-wireworld-tree = 时钟树
    .about = 一个时钟驱动 256 根导线。真正的芯片也用这种形状分配时钟信号。

pattern-langtons-ant-ant = 蚂蚁
    .about = 它先游荡大约一万步，然后永不停歇地修一条笔直的高速公路。

pattern-langtons-ant-quartet = 四只蚂蚁
    .about = 它们一起织出一朵花，转四分之一圈看起来仍然一样。
