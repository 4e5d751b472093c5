# Model-translated.

## Transport

run = 运行
    .tip = 让时间开始或停止
start = 开始
    .tip = 让时间开始或停止
stop = 停止
    .tip = 让时间开始或停止
step = 单步
    .tip = 前进一代
back = 后退
    .tip = 后退一代
reset = 重置
    .tip = 回到本次运行的起点
clear = 清空
    .tip = 停止并清空棋盘
random = 随机
    .tip = 用随机细胞填满棋盘或选区
fit = 全览
    .tip = 显示整个图案
help = 帮助
    .tip = 规则与操作
quit = 退出
    .tip = 关闭游戏。棋盘会保留到下次
speed = 速度
    .tip = 每秒的代数
rate = { $rate } 代/秒
flat-out = 全速
timeline = 拖到本次运行的任意时刻
board-side = 大小
board-size = { $width } × { $height }

## Status line

status-generation = 第 { $generation } 代
status-population = 细胞数 { $population }
status-reached = 实际 { $rate }
status-edges = { $edges }，{ $size }
fate-working = 正在预测…
first-hint = 按“{ $button }”吧！点击可以画细胞，也可以从左侧选一个图案。
offer-lessons = 初次接触生命游戏？来上一节小课
dismiss = 关闭
hint-held = 点击放置 · { $keyTurn } 旋转 · { $keyFlipX } 和 { $keyFlipY } 翻转 · { $keyCancel } 放弃
hint-cursor = { $keyMove }移动 · { $keyClick } 绘制或放置 · { $keyExtend } 选择 · { $keyCancel } 退出
off-screen = 细胞在那边。点击即可前往

## Menus

menu-file = 文件
menu-edit = 编辑
menu-board = 棋盘
menu-view = 视图
menu-language = 语言
new = 新建
new-endless = 无限平面
preset-classroom = 课堂
preset-dots = 红点
preset-torus = 环面
open = 打开…
recent-files = 最近的文件
earlier-boards = 以前的棋盘
earlier-boards-item = 以前的棋盘…
earlier-boards-about = 你画过之后关闭、清空或替换的内容都保存在这里。点击即可打开。
earlier-boards-none = 还没有内容。
time-today = 今天 { $time }
time-yesterday = 昨天 { $time }
untitled = 未命名
numbered = { $name } { $number }
new-tab = 新建标签页
    .tip = 新的空棋盘
duplicate-tab = 复制标签页
close-tab = 关闭标签页
    .tip = 关闭这个棋盘
reopen-tab = 重新打开关闭的标签页
tab-unsaved = 有尚未保存到文件的更改
save = 保存
own-file-browser = 使用内置文件浏览器
save-as = 另存为…
export-png = 导出图片（PNG）…
export-gif = 导出动画（GIF）…
add-folder = 添加文件夹…
    .tip = 在图案列表中显示文件夹里的图案文件
undo = 撤销
redo = 重做
cut = 剪切
copy = 复制
paste = 粘贴
select-all = 全选
delete = 删除
turn = 旋转
flip-x = 左右翻转
flip-y = 上下翻转
invert = 生死反转
keep = 加入“我的图案”…
follow-object = 跟随它
    .tip = 跟着选中的物体一起移动
rule-and-edges = 规则与边界…
go-to = 跳到某一代…
about-pattern = 名称与备注…
stop-when-done = 消亡、静止或重复时停止
click-only-adds = 左键只添加细胞
theme = 主题
theme-dark = 深色
theme-light = 浅色
theme-contrast = 高对比度
theme-classroom = 课堂
theme-dots = 红点
theme-torus = 白底黑格
by-age = 按年龄给细胞着色
trails = 渐隐轨迹
grid-lines = 网格线
calm = 柔和模式
    .tip = 减轻高速运行和闪烁规则带来的闪动
interface-scale = 界面大小
palette = 图案
language-system = 跟随系统
no-chinese-font = 显示中文需要中文字体，但系统中没有安装。将继续使用英语。

## Tools

tool-draw = 绘制
    .tip = 点击或拖动来绘制，右键擦除
tool-select = 选择
    .tip = 点击一个物体，或拖出一个框
tool-hand = 移动
    .tip = 拖动视图
lens = 为什么
    .tip = 标出即将诞生和即将死去的细胞
follow = 跟随
    .tip = 让图案始终留在视野中
census = 统计
    .tip = 清点棋盘上的物体
graph = 图表
    .tip = 细胞数随时间的变化。点击曲线可跳到那一刻

## Palette

search = 搜索图案
search-nothing = 没有叫这个名字的图案。
kind-all = 全部种类
kind-favourites = 试试这些
kind-still-life = 静物
kind-oscillator = 振荡器
kind-spaceship = 飞船
kind-gun = 枪
kind-methuselah = 长寿图案
kind-growth = 无限增长
kind-other = 吞噬者与反射器
my-patterns = 我的图案
remove-folder = 从图案列表中移除这个文件夹，其中的文件会保留
folder-empty = 这里没有图案文件。
file-tile-hint = 单击放置。右键单击则按它自己的规则打开。
fact-period = 周期 { $period }
fact-speed = 速度 { $speed }
fact-lifespan = 在第 { $generation } 代稳定
fact-found = 发现者：{ $who }

## Explanations

why = { $count } 个邻居：{ $reason }
why-born = 诞生
why-empty = 仍是空格
why-survives = 存活
why-lonely = 孤独而死
why-crowded = 拥挤而死
why-dies = 死去，因为这条规则在此情况下不允许存活
why-arranged = { $reason }（在这种排列下）
object-still = { $name }，静物
object-periodic = { $name }，周期 { $period }
object-moving = { $name }，周期 { $period }，向{ $heading }飞行
census-empty = 还没有物体。
census-counting = 正在统计…
census-changing = 仍在变化的细胞：{ $count }

## Windows

random-density = 密度
random-seed = 种子
random-new = 重新随机
random-again = 使用这个种子
rule-title = 规则与边界
rule-birth = 诞生所需邻居数
rule-survival = 存活所需邻居数
rule-text = 规则
apply = 应用
edges = 边界
edges-endless = 无限
edges-walls = 围墙
edges-torus = 环面
edges-size = 宽和高
edges-frozen = 在棋盘外等待的细胞：{ $count }
rule-name-life = 康威生命游戏
rule-name-highlife = HighLife
rule-name-day-and-night = 昼与夜
rule-name-seeds = 种子
rule-name-life-without-death = 不死生命
rule-name-maze = 迷宫
rule-name-coral = 珊瑚
rule-name-replicator = 复制者
rule-name-diamoeba = 菱形变形虫
rule-name-morley = 莫利
rule-name-anneal = 退火
rule-name-two-by-two = 2x2
rule-name-tlife = tlife
rule-name-hex-life = 六边形生命游戏
go = 前往
cancel = 取消
going-to = 正在前往第 { $generation } 代
outside-timeline = 到不了那一代。这个棋盘的历史从第 { $first } 代开始。
notes-name = 名称
notes-author = 作者
notes-comments = 备注
browser-up = 上一级
browser-choose = 选择
browser-replace = 替换文件
browser-formats = 扩展名决定格式：.rle、.cells、.lif、.mc 或 .mcl，再加 .gz 可压缩。

## Notices

job-opening = 正在打开 { $name }
job-saving = 正在保存 { $name }
job-exporting = 正在绘制 { $name }
job-copying = 正在复制
job-pasting = 正在粘贴
saved = 已保存 { $name }。
copied = 已复制为文本，可以粘贴到这里或其他程序中。
kept-in-palette = 已加入图案列表中的“我的图案”。
cannot-paste = 无法粘贴剪贴板的内容：{ $cause }
nothing-selected = 请先选择一些活细胞：按住 Shift 并拖动。
other-rule = 这个图案是为规则 { $rule } 设计的，在这里的表现可能不同。
selection-too-large = 选区太大，无法填充。上限是 { $limit } 格。
does-not-fit = 棋盘上放不下。
too-large-to-turn = 一次最多能旋转或翻转 { $limit } 个六边形。
unsuitable-board = 未更改：{ $cause }
nothing-to-undo = 这个棋盘上没有可撤销的操作。
nothing-to-redo = 没有可重做的操作。
history-ran-out = 无法继续撤销：为节省内存，最早的步骤已被丢弃。
nothing-to-reopen = 没有关闭过的标签页。更早的图案在“文件”菜单的“以前的棋盘”中。
kept-in-earlier-boards = 已关闭。你的图案保存在“文件”菜单的“以前的棋盘”中。
tab-is-gone = 该棋盘已关闭，因此没有写入任何内容。
halt-too-large = 已在第 { $generation } 代停止：再继续下去，棋盘将大到无法保存。
edit-too-large = 这会使棋盘大到无法保存。
job-panicked = Glidery 的一个错误中止了某项任务。你的棋盘没有受到影响。原因：{ $detail }
set-aside-damaged = 游戏保存的一个文件已损坏，现已另存为 { $path }。
set-aside-unreadable = 无法读取游戏保存的一个文件：{ $cause }现已另存为 { $path }。
set-aside-newer = 游戏保存的一个文件来自更新版本的 Glidery，现已另存为 { $path }。

## Lessons and puzzles

lesson-progress = 第 { $step } 步，共 { $steps } 步
next-lesson = 下一课
restart-step = 重新开始这一步
lesson-strays = 用右键去掉带叉的细胞。
leave = 回到我的棋盘
retry = 再试一次
hint = 提示
puzzle-won = 成功了！
puzzle-best = 你的最好成绩：{ $score }
puzzle-given-cells = 谜题原有的细胞必须保留。
puzzle-outside-area = 请不要超出框出的区域。
puzzle-over-budget = 细胞用完了。点击一个就能收回。
puzzle-overlap = 这样会和其他细胞重叠。
not-while-learning = 在课程或谜题中不能这样做。

## Help

help-intro = 每个细胞有八个邻居。每一代，所有细胞同时变化。
help-birth = 有 3 个活邻居的空格会诞生新细胞。
help-survival = 有 2 个或 3 个活邻居的细胞会存活。
help-lonely = 再少，就会孤独而死。
help-crowded = 再多，就会拥挤而死。
help-controls = 操作
mouse-left = 点击、拖动
mouse-right = 右键点击、拖动
mouse-shift = Shift + 拖动、点击
control-draw = 切换细胞的生死，或连续绘制
control-erase = 擦除，或放弃手中的图案
control-zoom = 缩放
control-pan = 移动视图
control-select = 选择一个区域或物体
control-move = 移动选区
control-tools = 绘制、选择、移动工具
control-run = 运行或停止
control-step = 前进一代、后退一代
control-speed = 加快、减慢
control-fit = 显示整个图案；回到运行的起点
control-turn = 旋转、翻转手中或选中的图案；放弃
control-undo = 撤销、重做
control-clipboard = 全选、复制、剪切、粘贴；删除
control-files = 打开、保存、退出；帮助
control-tabs = 新建、关闭、复制标签页
control-next-tab = 下一个标签页；重新打开已关闭的
control-lens = “为什么”透镜
control-cursor = 开关格子光标；在光标处绘制或放置
control-focus = 在按钮间切换；回到棋盘
