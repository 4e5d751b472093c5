## Drawing

edit-shape = 形状
edit-freehand = 随手画
edit-line = 直线
    .tip = 从一端拖到另一端
edit-rectangle = 矩形
    .tip = 从一角拖到对角，按住 { $keyCommand } 可填充
edit-ellipse = 椭圆
    .tip = 从一角拖到对角，按住 { $keyCommand } 可填充
edit-filled = 实心
    .tip = 拖动时按住 { $keyCommand } 则相反
edit-shape-too-large = 形状的边长最多为 { $limit } 格。
edit-hint-shape-keys = { $keyMove }移动 · { $keyClick } 开始和完成形状 · { $keyCancel } 取消

## Symmetry

edit-symmetry = 对称
edit-no-symmetry = 无
edit-left-right = 左右
edit-up-down = 上下
edit-both-mirrors = 上下左右
edit-diagonal = 对角线
edit-half-turn = 旋转半周
edit-pinwheel = 风车
    .tip = 四向旋转，六边形上为六向
edit-kaleidoscope = 万花筒
    .tip = 所有旋转和镜像
edit-move-centre = 移动中心
edit-hint-centre = 点击以放置中心 · { $keyCancel } 取消
edit-hint-centre-keys = { $keyClick } 把中心放在此格 · { $keyShiftClick } 放在其角上 · { $keyCancel } 取消

## What is held or selected

edit-phase = 相位 { $phase }
edit-next-phase = 下一相位
edit-previous-phase = 上一相位
edit-no-earlier-phase = 找不到更早的相位：图案从这里开始。
edit-no-later-phase = 这是最后一个相位，之后它就消亡了。
edit-slow-step = 正在计算… { $keyCancel } 取消
edit-paste-mode = 放置方式
edit-paste-add = 添加
    .tip = 图案与下面的细胞合并
edit-paste-replace = 替换
    .tip = 先清空图案所在的矩形
edit-paste-toggle = 反转
    .tip = 与已有细胞重叠处两者都消失
edit-drop = 放弃
edit-deselect = 取消选择
edit-advance = 推进
    .tip = 只让选区前进一代

## A classroom that is too small

edit-needs-room = 这个图案需要更大的空间，{ $side } × { $side } 就放得下。
edit-enlarge = 扩大棋盘
edit-too-large-for-any-classroom = 这个图案超过了此棋盘的最大尺寸。
edit-go-endless = 改为无限棋盘
edit-enlarge-first = 放不下。请先扩大棋盘。

## Finding the way

edit-zoom = 缩放 { $ratio }
    .tip = 像素与格子之比
edit-go-to-position = 跳到某个位置…
edit-position-help = 先横后纵，例如 120, -45
edit-position-outside = 该位置在棋盘之外。
edit-step-by = 按指定代数前进…
edit-stride-help = 前进多少代？之后 { $keyStepMany } 再前进同样多，{ $keyBackMany } 后退同样多。
edit-stride-range = 请输入 1 到 { $limit } 之间的数。
edit-timeline-edit = 在第 { $generation } 代编辑过

## Help

edit-control-phase = 手中图案的上一相位、下一相位
edit-control-paste-mode = 手中图案：添加、替换或反转
edit-control-fit = 为手中图案寻找合适位置
edit-control-shapes = 直线、矩形、椭圆；填充
edit-control-symmetry = 下一种对称；移动其中心
edit-control-stride = 前进多代、后退多代
edit-control-position = 跳到某个位置
edit-control-pages = 沙盒、课程、谜题、展厅、收藏
edit-control-hint = 谜题的下一条提示
