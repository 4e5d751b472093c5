# Model-translated.

pattern-block = 方块
    .about = 四个细胞挤成正方形，每个正好有三个邻居。它是最常见的静物。
    .aka = 板凳, 方格, Block

pattern-beehive = 蜂巢
    .about = 六个细胞围成蜂巢里的一个小房间，蜜蜂从来不飞出来。
    .aka = 蜂窝, Beehive

pattern-loaf = 面包
    .about = 七个细胞做成的面包，放多久都不会坏。
    .aka = Loaf

pattern-boat = 小船
    .about = 唯一由五个细胞组成的静物。这条小船从不离开港口。
    .aka = Boat

pattern-tub = 浴盆
    .about = 四个细胞围着一个空格。在角上加一个细胞，它就成了小船。
    .aka = 浴缸, 花, Tub

pattern-pond = 池塘
    .about = 八个细胞围成池塘的岸，水面上没有一丝波纹。
    .aka = Pond

pattern-ship = 大船
    .about = 比小船多一个细胞。虽然叫船，它却哪儿也不去。
    .aka = 船, Ship

pattern-snake = 蛇
    .about = 六个细胞的小蛇，弯着身子睡得正香。
    .aka = Snake

pattern-hat = 帽子
    .about = 九个细胞的帽子，再大的风也吹不走。
    .aka = Hat

pattern-mango = 芒果
    .about = 八个细胞的斜果子。耐心等一等，橡子就会结出一个。
    .aka = Mango

pattern-barge = 驳船
    .about = 把浴盆沿斜线拉长，一共六个细胞。
    .aka = Barge

pattern-long-boat = 长小船
    .about = 小船多了两个细胞，能坐下更多划桨的人。
    .aka = Long boat

pattern-long-ship = 长大船
    .about = 大船加长了两个细胞。照这样再加长，它还是一动不动。
    .aka = Long ship

pattern-long-barge = 长驳船
    .about = 浴盆的大个子亲戚：两条斜线并排，每条四个细胞。
    .aka = Long barge

pattern-aircraft-carrier = 航空母舰
    .about = 两半互不相碰，却要靠对方才能保持不动。
    .aka = 航母, Aircraft carrier

pattern-canoe = 独木舟
    .about = 八个细胞的细长小舟，两头都翘了起来。
    .aka = Canoe

pattern-boat-tie = 小船领结
    .about = 两条小船头碰头，拼成一个领结。
    .aka = Boat-tie

pattern-ship-tie = 大船领结
    .about = 两艘大船头对头停在一起，一共十二个细胞。
    .aka = Ship-tie

pattern-paperclip = 回形针
    .about = 十四个细胞像铁丝一样弯着，倒过来看还是一个样。
    .aka = 曲别针, Paperclip

pattern-big-s = 大S
    .about = 用十四个细胞写成的胖胖的字母S。
    .aka = Big S

pattern-integral-sign = 积分号
    .about = 九个细胞画出数学家用的那个又长又弯的积分符号。
    .aka = Integral sign

pattern-shillelagh = 橡木棍
    .about = 八个细胞，名字来自一种疙疙瘩瘩的爱尔兰手杖。
    .aka = Shillelagh

pattern-half-bakery = 半个面包房
    .about = 两个面包粘在一起。完整的面包房有四个。
    .aka = 双面包, Half-bakery

pattern-bi-pond = 双池塘
    .about = 两个池塘岸挨着岸，像一个8字。
    .aka = Bi-pond

pattern-moose-antlers = 驼鹿角
    .about = 十五个细胞向两边伸展，就差一头驼鹿了。
    .aka = Moose antlers

pattern-spiral = 螺旋
    .about = 四条手臂好像马上要转起来，却永远不会转。
    .aka = Spiral

pattern-blinker = 闪光灯
    .about = 三个细胞躺下、站起、再躺下。没有比它更小的振荡器了。
    .aka = 信号灯, 闪烁器, Blinker

pattern-toad = 蟾蜍
    .about = 肚子一鼓一缩，像一只正要叫的蟾蜍。
    .aka = 蛤蟆, Toad

pattern-beacon = 信标
    .about = 两个方块角对角，中间两个细胞像灯塔一样一闪一闪。
    .aka = 灯塔, 烽火, Beacon

pattern-pulsar = 脉冲星
    .about = 一颗跳动的大星星，每三代重复一次。
    .aka = Pulsar

pattern-pentadecathlon = 十五项全能
    .about = 变出十五种样子，再从头来过。十个细胞排成一行就会变成它。
    .aka = Pentadecathlon

pattern-clock = 时钟
    .about = 嘀嗒，嘀嗒，六个细胞永远来回摆动。
    .aka = 钟, Clock

pattern-koks-galaxy = 科克星系
    .about = 四条星光旋臂每八代舒展又收拢一次。
    .aka = 银河, Kok's galaxy

pattern-figure-eight = 八字
    .about = 长得像8，而且正好每八代重复一次。
    .aka = 8字形, Figure eight

pattern-tumbler = 不倒翁
    .about = 这位杂技演员用七代倒立过来，再用七代翻回去。
    .aka = Tumbler

pattern-queen-bee-shuttle = 蜂后穿梭机
    .about = 蜂后来回飞，留下的蜂巢由两个帮手收拾干净。
    .aka = 蜂王梭, Queen bee shuttle

pattern-twin-bees-shuttle = 双蜂穿梭机
    .about = 两只蜜蜂并肩飞，46代飞一个来回。
    .aka = 双蜂梭, Twin bees shuttle

pattern-octagon-2 = 八边形2
    .about = 八条边的圆环，每五代呼吸一次。
    .aka = Octagon 2

pattern-pinwheel = 风车
    .about = 中间的小叶片每一代转四分之一圈。
    .aka = Pinwheel

pattern-star = 星星
    .about = 一闪一闪亮晶晶，这颗星星每三代重复一次。
    .aka = Star

pattern-cross = 十字
    .about = 一个空心的加号，按三拍子跳动。
    .aka = Cross

pattern-phoenix = 凤凰
    .about = 每一代它的细胞都会全部死去，凤凰却一直活着。
    .aka = 不死鸟, Phoenix

pattern-fumarole = 喷气孔
    .about = 一座小火山，每五代喷出一口气。
    .aka = 火山, Fumarole

pattern-mold = 霉菌
    .about = 这块面包长毛啦！它每四代重复一次。
    .aka = Mold

pattern-jam = 果酱
    .about = 面包旁边有一团颤悠悠的果酱，每三代重复一次。
    .aka = Jam

pattern-caterer = 服务员
    .about = 十二个细胞的服务员，每三代端出一粒面包屑。
    .aka = Caterer

pattern-spark-coil = 火花线圈
    .about = 两个线圈之间，火花一亮一灭。
    .aka = Spark coil

pattern-bipole = 双极
    .about = 一根短短的理发店转灯，条纹在固定的两端之间闪动。
    .aka = Bipole

pattern-unix = Unix
    .about = 两个方块啃着中间的图形，可它每六代就长回来。

pattern-burloaferimeter = 面包测量仪
    .about = 一台小小的仪器，里面的零件每七代重复一次。
    .aka = Burloaferimeter

pattern-worker-bee = 工蜂
    .about = 它在四个吞噬者中间忙个不停，每九代忙完一轮。
    .aka = Worker bee

pattern-dinner-table = 餐桌
    .about = 四个吞噬者围着桌子传一道菜，每十二代传完一圈。
    .aka = Dinner table

pattern-achims-p16 = 阿希姆的p16
    .about = 一个万花筒，变出十六幅图案后再从头开始。
    .aka = Achim's p16

pattern-gabriels-p138 = 加布里埃尔的p138
    .about = 一场持续138代的烟花表演，放完又重新开始。
    .aka = Gabriel's p138

pattern-glider = 滑翔机
    .about = 最小的旅行家：五个细胞每四代沿斜线挪一格。
    .aka = 滑翔者, Glider

pattern-lwss = 轻型飞船
    .about = 它笔直地飞，每四代前进两格。
    .aka = 轻量级飞船, Lightweight spaceship, LWSS

pattern-mwss = 中型飞船
    .about = 比轻型飞船长一格，飞得一样快。
    .aka = 中量级飞船, Middleweight spaceship, MWSS

pattern-hwss = 重型飞船
    .about = 三兄弟里的老大。再长一点，它就没法独自飞行了。
    .aka = 重量级飞船, Heavyweight spaceship, HWSS

pattern-copperhead = 铜头蛇
    .about = 这条蛇每十代才爬一格，直到2016年才被人发现。
    .aka = 铜斑蛇, Copperhead

pattern-loafer = 懒汉
    .about = 它不慌不忙地推着面包，每七代走一格。
    .aka = 游荡者, Loafer

pattern-weekender = 周末旅行者
    .about = 每七代走两格，就像每七天里有两天是周末。
    .aka = Weekender

pattern-spider = 蜘蛛
    .about = 身子宽、腿儿多，每五代爬一格。
    .aka = Spider

pattern-dart = 飞镖
    .about = 尖头朝前，每三代飞一格。
    .aka = Dart

pattern-turtle = 乌龟
    .about = 对乌龟来说可不算慢：每三代游一格。
    .aka = 海龟, Turtle

pattern-crab = 螃蟹
    .about = 它沿着斜线横行，和滑翔机一样快。
    .aka = Crab

pattern-canada-goose = 加拿大雁
    .about = 它的头是一架滑翔机，身子紧紧跟在后面。
    .aka = 加拿大鹅, Canada goose

pattern-lobster = 龙虾
    .about = 它沿着斜线爬，每走一步要花七代。
    .aka = Lobster

pattern-dragon = 龙
    .about = 一条闪闪发光的长龙，每六代飞一格。
    .aka = Dragon

pattern-sir-robin = 罗宾爵士
    .about = 它像象棋里的马一样走：每六代向上两格、向旁边一格。
    .aka = 骑士飞船, Sir Robin

pattern-gosper-glider-gun = 高斯帕滑翔机枪
    .about = 每30代发射一架滑翔机！它第一次证明了图案可以永远生长。
    .aka = 高斯帕机枪, 滑翔机枪, Gosper glider gun

pattern-simkin-glider-gun = 西姆金滑翔机枪
    .about = 一团细胞在方块之间绕圈，每120代发射一架滑翔机。
    .aka = Simkin glider gun

pattern-new-gun = 新枪
    .about = 两对双蜂齐心合力，每46代造出一架滑翔机。
    .aka = p46枪, New gun

pattern-double-barrelled-gun = 双管枪
    .about = 一架怎么够？它每46代同时发射两架滑翔机。
    .aka = Double-barrelled gun

pattern-b-52-bomber = B-52轰炸机
    .about = 每52代飞出一架滑翔机，两边轮流来。
    .aka = B-52 bomber

pattern-r-pentomino = R-五连块
    .about = 只有五个细胞，却要闹腾1103代，还放出六架滑翔机。
    .aka = R五格骨牌, R-pentomino

pattern-acorn = 橡子
    .about = 种下这七个细胞，5206代后会长成一棵633个细胞的大橡树。
    .aka = 橡果, Acorn

pattern-diehard = 顽固分子
    .about = 它苦苦坚持130代，然后消失得无影无踪。
    .aka = Diehard

pattern-small-exploder = 小爆炸
    .about = 砰！十六代以后，只剩下四个蜂巢。
    .aka = 蜂场, Small exploder

pattern-rabbits = 兔子
    .about = 九个细胞像兔子一样繁殖，过了17331代才安静下来。
    .aka = Rabbits

pattern-thunderbird = 雷鸟
    .about = 六个细胞展开一对对称的翅膀，扇动243代。
    .aka = Thunderbird

pattern-pi-heptomino = Pi-七连块
    .about = 七个细胞排成希腊字母派的样子，绽放173代。
    .aka = Pi-heptomino

pattern-b-heptomino = B-七连块
    .about = 它向前猛冲，最后变成三个方块、一艘大船和两架滑翔机。
    .aka = B-heptomino

pattern-herschel = 赫歇尔
    .about = 七个好动的细胞，能在生命游戏的机器里传信号。没人管时会放出两架滑翔机。
    .aka = Herschel

pattern-century = 世纪
    .about = 它活了一百代多一点：到第103代，剩下三个方块和一个闪光灯。
    .aka = Century

pattern-switch-engine = 调车机
    .about = 这台小火车头沿斜线前进，直到被自己的烟追上并毁掉。
    .aka = 转换引擎, Switch engine

pattern-lidka = 莉德卡
    .about = 十三个细胞能折腾29055代。把速度调快些吧！
    .aka = Lidka

pattern-puffer-train = 喷烟列车
    .about = 两艘飞船护送着一台引擎，身后留下无穷无尽的浓烟。
    .aka = 喷烟者, 蒸汽火车, Puffer train

pattern-space-rake = 太空耙
    .about = 会飞的滑翔机枪！每二十代放出一架新的滑翔机。
    .aka = 耙子, Space rake

pattern-spacefiller = 空间填充器
    .about = 它向四面扩张，把整个世界涂满斑马条纹。
    .aka = Spacefiller

pattern-ten-cell-growth = 十细胞无限生长
    .about = 只有十个细胞，却能永不停歇地用方块铺出一条之字形小路。
    .aka = 无限增长, Ten-cell growth

pattern-five-by-five-growth = 五乘五无限生长
    .about = 它装得进五格见方的小框，却能永远铺方块。
    .aka = 无限增长, Five-by-five growth

pattern-one-line-growth = 单行无限生长
    .about = 一行细胞孵出两台引擎，它们都会永远铺方块。
    .aka = 无限增长, One-line growth

pattern-pufferfish = 河豚
    .about = 它一直向前游，身后留下一对对方块，像一串泡泡。
    .aka = Pufferfish

pattern-blinker-puffer = 闪光灯喷烟者
    .about = 它一路挂彩灯：每八代多一个闪光灯。
    .aka = Blinker puffer

pattern-first-puffer = 第一个喷烟者
    .about = 人们发现的第一个会留下痕迹的旅行家，每128代丢下同样的一堆东西。
    .aka = First puffer

pattern-block-laying-switch-engine = 铺方块调车机
    .about = 不知疲倦的砌砖工，每288代铺下八个方块。
    .aka = Block-laying switch engine

pattern-time-bomb = 定时炸弹
    .about = 等一等：这十七个细胞会变成一台永远制造滑翔机的引擎。
    .aka = Time bomb

pattern-eater-1 = 吞噬者1
    .about = 把滑翔机对准它：它会一口吞下，再把自己修好。
    .aka = 鱼钩, 食者, Eater 1

pattern-eater-2 = 吞噬者2
    .about = 大嘴巴的吞噬者，相邻四条航线上的滑翔机它都接得住。
    .aka = Eater 2

pattern-eater-5 = 吞噬者5
    .about = 两块搭档，能吞掉从两个不同方向飞来的滑翔机。
    .aka = Eater 5

pattern-snark = 蛇鲨
    .about = 滑翔机的镜子：打中正确的位置，滑翔机就会拐一个直角。
    .aka = 反射器, Snark

pattern-buckaroo = 牛仔
    .about = 只要滑翔机来得正是时候，这只蜂后就会把它踢得拐个弯。
    .aka = 反射器, Buckaroo

pattern-boojum-reflector = 布经反射器
    .about = 瞄得准的滑翔机会在里面掀起一场风暴，然后掉头飞回去。
    .aka = Boojum reflector

pattern-rectifier = 整流器
    .about = 它让滑翔机掉头，106代之后就能迎接下一架。
    .aka = 反射器, Rectifier
