keys-space = 空格键
keys-arrows = 方向键
keys-comma = 逗号
keys-full-stop = 句号

keys-control-save-as = 另存为
keys-control-previous-tab = 上一个标签页
keys-control-move-far = 将光标移动十格
keys-control-confirm = 按下选中的按钮

gesture-zoom = 滚轮、捏合、{ $keyCommand } + 滚动
gesture-pan = 中键拖动、双指滑动
gesture-drag-selection = 在选区内拖动

scrolling = 滚动
scrolling-automatic = 自动
    .tip = 滚轮缩放，触控板双指滑动则移动视图
scrolling-zoom = 缩放
    .tip = 滚动总是缩放
scrolling-pan = 平移
    .tip = 滚动会移动视图，按住 { $keyCommand } 可缩放
