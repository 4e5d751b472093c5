## When there can be no window

no-graphics = 没有可用的图形适配器。Glidery 需要 Vulkan、DirectX 12、Metal 或 OpenGL 3.3。请安装或更新显卡驱动；在 Linux 上可以使用 Mesa。子命令无需它也能使用：请看 glidery --help。
no-display = 没有可以打开窗口的显示器。请在 Wayland 或 X11 桌面中启动 Glidery。子命令无需显示器也能使用：请看 glidery --help。
window-failed = 无法打开窗口。系统提示：{ $detail }
library-missing = 缺少 { $name } 库，无法打开窗口。请安装包含它的软件包，然后重新启动 Glidery。
graphics-failed = 图形适配器无法绘制窗口。请更新显卡驱动后重试。错误信息：{ $detail }
graphics-lost = 图形适配器或显示器停止工作，Glidery 只好关闭。重新启动即可继续。如果反复出现，请更新显卡驱动。

## File dialogs

no-file-dialog = 系统的文件对话框没有打开，已改用内置文件浏览器。在 Linux 上，安装 zenity 或桌面门户即可使用常规对话框。
browser-name-taken = 已有同名文件。请替换它，或输入其他名称。
file-kind-readable = 图案、压缩包和规则
file-kind-patterns = 图案
file-kind-png = PNG 图片
file-kind-gif = GIF 动画
file-kind-all = 所有文件
