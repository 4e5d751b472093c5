## When there can be no window

no-graphics = No graphics adapter could be used. Glidery needs Vulkan, DirectX 12, Metal or OpenGL 3.3. Install or update your graphics driver; on Linux, Mesa has one. The subcommands work without one: see glidery --help.
no-display = There is no display to open a window on. Start Glidery from a desktop, with Wayland or X11. The subcommands work without one: see glidery --help.
window-failed = The window couldn't be opened. The system said: { $detail }
library-missing = The window can't open on this display without the library { $name }. Install the package that has it, and start Glidery again.
graphics-failed = The graphics adapter couldn't draw the window. Update your graphics driver, and try again. The error was: { $detail }
graphics-lost = The graphics adapter or the display stopped working, so Glidery had to close. Start it again to carry on. If this keeps happening, update your graphics driver.

## File dialogs

no-file-dialog = The system's file dialog didn't open, so here is Glidery's own. On Linux, install zenity or a desktop portal to get the usual one.
browser-name-taken = There is already a file with this name. Replace it, or type another name.
file-kind-readable = Patterns, archives and rules
file-kind-patterns = Patterns
file-kind-png = PNG pictures
file-kind-gif = GIF animations
file-kind-all = All files
