#!/usr/bin/env python3
"""Plays the game on desktops like those of players: Wayland, other keyboards, small screens, a file dialog, OpenGL."""

import argparse
import json
import os
import subprocess
import sys
from collections.abc import Callable
from contextlib import ExitStack
from dataclasses import dataclass
from functools import partial
from pathlib import Path

from harness import CELL_AREA, CheckError, Desktop, expect

# A first launch shows Gosper's glider gun.
GUN_CELLS = 36
GLIDER = "x = 3, y = 3, rule = B3/S23\nbo$2bo$3o!"
GLIDER_CELLS = 5
# These tell the loaders that no driver is installed.
NO_VULKAN = {"VK_ICD_FILENAMES": os.devnull, "VK_DRIVER_FILES": os.devnull}
NO_OPENGL = {"__EGL_VENDOR_LIBRARY_FILENAMES": os.devnull}


@dataclass(frozen=True)
class Keyboard:
    """X11's codes for the keys that a player would press. They are places, and the defaults are a US keyboard's."""

    setxkbmap: str
    ctrl: int = 37
    a: int = 38
    c: int = 54
    z: int = 52


KEYBOARDS = {
    "fr": Keyboard("fr", a=24, z=25),
    "de": Keyboard("de", z=29),
    "dvorak": Keyboard("us -variant dvorak", c=31, z=61),
    "ru": Keyboard("ru"),
    "ctrl-on-caps-lock": Keyboard("us -option ctrl:nocaps", ctrl=66),
}


def wayland(desktop: Desktop) -> None:
    """Draws, copies, pastes from another program, runs, quits and resumes."""
    desktop.start_sway()
    desktop.launch()
    width, height = desktop.size
    desktop.point(width * 3 // 4, height // 4)
    desktop.click()
    desktop.wait_for_cells(GUN_CELLS + 1, "in the autosave", desktop.autosaved)
    desktop.press("ctrl+a", "ctrl+c")
    desktop.wait_for_cells(GUN_CELLS + 1, "on the clipboard", desktop.copied)

    desktop.press("Delete", "Escape")
    desktop.wait_for_cells(0, "in the autosave", desktop.autosaved)
    desktop.wait_for_no_cells_in_view()
    desktop.start("wl-copy", "--foreground", GLIDER)
    desktop.wait_for_cells(GLIDER_CELLS, "on the clipboard", desktop.copied)
    desktop.point(width // 2, height // 2)
    desktop.press("ctrl+v")
    desktop.wait_for_cells_in_view()
    desktop.click()
    desktop.press("Escape")
    # Pointing at the glider would label it.
    desktop.point(width * 3 // 4, height // 4)
    desktop.wait_for_cells(GLIDER_CELLS, "in the autosave", desktop.autosaved)

    before = desktop.wait_for_cells_in_view()
    desktop.press("space")
    desktop.wait_for("the glider to move", desktop.lit_pixels, lambda lit: len(before - lit) > 2 * CELL_AREA)
    # On a slow machine it has flown far by now, and Fit brings it back to the middle.
    desktop.press("space", "f")
    desktop.wait_for("time to pass", desktop.autosaved, lambda board: board and board.generation > 0)
    desktop.wait_for_cells_in_view()
    desktop.quit()
    left = desktop.autosaved()
    if left is None:
        raise CheckError("nothing was autosaved")
    identity = json.loads(desktop.ask(desktop.binary, "identify", "-", "--json", text=left.text))
    expect(identity.get("apgcode") == "xq4_153", f"expected a glider, but saw {identity}")

    desktop.launch()
    desktop.press("n")
    expected = (GLIDER_CELLS, left.generation + 1)
    desktop.wait_for(
        f"the step after generation {left.generation}",
        desktop.autosaved,
        lambda board: board and (board.population, board.generation) == expected,
    )


def file_dialog(desktop: Desktop) -> None:
    """A name gets `.rle`, even if it has a dot of its own."""
    desktop.start_openbox()
    desktop.launch()
    folder = desktop.temporary_folder()
    names = ["gun", "gun v1.2"]
    for name in names:
        desktop.press("ctrl+shift+s")
        desktop.wait_for_focus("zenity")
        desktop.press("ctrl+a")
        desktop.on_screen("xdotool", "type", folder / name)
        desktop.press("Return")
        saved = folder / f"{name}.rle"
        desktop.wait_for(f"the file {saved.name}", saved.exists)
        desktop.wait_for_cells(GUN_CELLS, f"in {saved.name}", partial(desktop.read, saved.read_text()))
        desktop.wait_for_focus("glidery")
    written = sorted(path.stem for path in folder.iterdir())
    expect(written == names, f"the folder holds {written}")


def screen(scale: float, desktop: Desktop) -> None:
    """The whole window is on the screen, and makes good use of it."""
    desktop.env["WINIT_X11_SCALE_FACTOR"] = str(scale)
    desktop.start_openbox()
    desktop.launch()
    width, height = desktop.size

    def fits(frame: tuple[int, int, int, int]) -> bool:
        left, top, right, bottom = frame
        is_inside = left >= 0 and top >= 0 and right <= width and bottom <= height
        return is_inside and right - left > width / 2 and bottom - top > height / 2

    desktop.wait_for(f"a window within {width}x{height}", desktop.frame, fits)


def layout(keyboard: Keyboard, desktop: Desktop) -> None:
    """Ctrl+A selects all, Ctrl+C copies and Ctrl+Z undoes."""
    desktop.on_screen("setxkbmap", *keyboard.setxkbmap.split())
    desktop.start_openbox()
    desktop.launch()
    desktop.press(f"{keyboard.ctrl}+{keyboard.a}", f"{keyboard.ctrl}+{keyboard.c}")
    desktop.wait_for_cells(GUN_CELLS, "on the clipboard", desktop.copied)
    desktop.press("Delete")
    desktop.wait_for_cells(0, "in the autosave", desktop.autosaved)
    desktop.press(f"{keyboard.ctrl}+{keyboard.z}")
    desktop.wait_for_cells(GUN_CELLS, "in the autosave after Ctrl+Z", desktop.autosaved)


def opengl(start_desktop: Callable[[Desktop], None], desktop: Desktop) -> None:
    """With no Vulkan driver, the game still draws the board and its changes."""
    start_desktop(desktop)
    desktop.env |= NO_VULKAN
    game = desktop.launch()
    libraries = Path(f"/proc/{game.pid}/maps").read_text()
    expect("libEGL" in libraries and "libvulkan_" not in libraries, "the game is not drawing with OpenGL")
    desktop.press("ctrl+a", "Delete", "Escape")
    desktop.wait_for_no_cells_in_view()


def no_graphics(desktop: Desktop) -> None:
    """A player who started from an icon sees why there is no game."""
    desktop.start_openbox()
    desktop.env |= NO_VULKAN | NO_OPENGL
    game = desktop.start(str(desktop.binary))
    status = desktop.wait_for("the game to give up", game.poll, lambda status: status is not None)
    expect(status == 1, f"the game ended with status {status}")
    desktop.wait_for_focus("zenity")
    left, _, right, _ = desktop.frame()
    expect(right - left < desktop.size[0] * 2 / 3, f"the box is {right - left} pixels wide")


@dataclass(frozen=True)
class Check:
    play: Callable[[Desktop], None]
    screen_size: tuple[int, int] = (1400, 900)


CHECKS = {
    "wayland": Check(wayland, (1280, 800)),
    "file-dialog": Check(file_dialog),
    "screen-768": Check(partial(screen, 1), (1366, 768)),
    "screen-1080-at-1.5": Check(partial(screen, 1.5), (1920, 1080)),
    "screen-1080-at-2": Check(partial(screen, 2), (1920, 1080)),
    **{f"keys-{name}": Check(partial(layout, keyboard)) for name, keyboard in KEYBOARDS.items()},
    "opengl-x11": Check(partial(opengl, Desktop.start_openbox)),
    "opengl-wayland": Check(partial(opengl, Desktop.start_sway), (1280, 800)),
    "no-graphics": Check(no_graphics),
}


def passes(name: str, binary: Path, screenshots: Path | None) -> bool:
    check = CHECKS[name]
    with ExitStack() as cleanup:
        desktop = Desktop(cleanup, binary, check.screen_size)
        try:
            check.play(desktop)
        except (CheckError, subprocess.SubprocessError) as error:
            print(f"FAILED {name}: {error}", flush=True)
            return False
        finally:
            if screenshots:
                screenshots.mkdir(parents=True, exist_ok=True)
                desktop.screenshot(screenshots / f"{name}.png")
    print(f"ok {name}", flush=True)
    return True


def passes_within(name: str, binary: Path, screenshots: Path | None, attempts: int) -> bool:
    """Each attempt has a new desktop, and one that fails is still printed."""
    return any(passes(name, binary, screenshots) for _ in range(attempts))


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("binary", type=Path)
    parser.add_argument("--only", nargs="+", choices=CHECKS, default=list(CHECKS), help="run only these checks")
    parser.add_argument("--screenshots", type=Path, metavar="FOLDER", help="keep each check's last screen here")
    parser.add_argument("--attempts", type=int, default=1, help="how often a check may be tried before it has failed")
    options = parser.parse_args()
    binary = options.binary.resolve()
    results = [passes_within(name, binary, options.screenshots, options.attempts) for name in options.only]
    print(f"{results.count(True)} passed, {results.count(False)} failed")
    return 0 if all(results) else 1


if __name__ == "__main__":
    sys.exit(main())
