# The window that previews an export.

export-of-view = 这是整个视图。选中棋盘的一部分即可只导出该部分。
export-of-selection = 这是选中的部分。
export-length = 长度
export-one-loop = 一个周期
    .tip = 图案若会重复，则无缝循环；否则为 100 代
export-generations = 代数：
export-speed = 速度（代/秒）
export-automatic = 自动
export-size = 尺寸
export-small = 小
export-medium = 中
export-large = 大
export-save = 保存…
export-pixels = { $width } × { $height } 像素
export-seconds = { $pixels }，{ $seconds } 秒
export-seamless = { $pixels }，{ $seconds } 秒，无缝循环
