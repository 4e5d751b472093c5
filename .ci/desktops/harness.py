"""A desktop of its own for one check: a virtual screen, a window manager or a compositor, and the game on it."""

import json
import os
import pwd
import re
import socket
import subprocess
import tempfile
import time
from collections.abc import Callable
from contextlib import ExitStack
from dataclasses import dataclass
from pathlib import Path
from typing import Any, TypeVar

T = TypeVar("T")

# In seconds. Only a check that fails waits this long.
PATIENCE = 60.0
POLL_INTERVAL = 0.1
# In seconds. A window that shows nothing new for this long has dealt with all that it was sent.
REST = 0.7
# Out of 255. The dark theme's background and grid are below this, and cells and their ghosts are above.
LIT_LEVEL = 80
# In pixels. A cell has about this many at first, and the outline under the pointer has far fewer.
CELL_AREA = 200


class CheckError(Exception):
    """The game did not do what a player would expect."""


def expect(is_true: bool, complaint: str) -> None:
    if not is_true:
        raise CheckError(complaint)


@dataclass(frozen=True)
class Board:
    text: str
    population: int
    generation: int


class Desktop:
    """Everything that it starts or writes is gone when `cleanup` closes."""

    def __init__(self, cleanup: ExitStack, binary: Path, size: tuple[int, int] = (1400, 900)) -> None:
        self.cleanup = cleanup
        self.binary = binary
        self.size = size
        self.home = self.temporary_folder()
        self.game: subprocess.Popen[str] | None = None
        # Nothing is inherited, so that the checks can't reach the real desktop's screen, portal or files.
        self.env = {
            "PATH": os.environ["PATH"],
            "LANG": "C.UTF-8",
            "HOME": str(self.home),
            "XDG_RUNTIME_DIR": str(self.home),
            "DBUS_SESSION_BUS_ADDRESS": f"unix:path={self.home}/no-bus",
            "NO_AT_BRIDGE": "1",
        }
        # Without -noreset, the server forgets its keyboard layout whenever it has no client.
        command = ["Xvfb", "-displayfd", "1", "-noreset", "-screen", "0", f"{size[0]}x{size[1]}x24"]
        server = self.start(*command, stdout=subprocess.PIPE)
        number = server.stdout.readline().strip() if server.stdout else ""
        expect(number.isdigit(), "Xvfb did not start")
        self.display = f":{number}"
        self.env["DISPLAY"] = self.display
        # The pointer begins in the middle, where the game would label what is under it.
        self.point(0, 0)

    def temporary_folder(self) -> Path:
        return Path(self.cleanup.enter_context(tempfile.TemporaryDirectory(ignore_cleanup_errors=True)))

    def start(self, *command: str, **options: Any) -> subprocess.Popen[str]:
        defaults: dict[str, Any] = {"env": self.env, "stdout": subprocess.DEVNULL, "stderr": subprocess.DEVNULL}
        process = subprocess.Popen(command, cwd=options.pop("cwd", self.home), text=True, **defaults | options)
        self.cleanup.callback(end, process)
        return process

    def ask(self, *command: object, text: str = "") -> str:
        """What a command prints, or nothing if it fails."""
        words = [str(word) for word in command]
        done = subprocess.run(
            words, env=self.env, input=text, capture_output=True, text=True, timeout=PATIENCE, check=False
        )
        return done.stdout if done.returncode == 0 else ""

    def on_screen(self, *command: object) -> bytes:
        """Runs an X11 tool that must succeed. It sees the screen even when the game sees only Wayland."""
        env = self.env | {"DISPLAY": self.display}
        words = [str(word) for word in command]
        return subprocess.run(words, env=env, stdout=subprocess.PIPE, timeout=PATIENCE, check=True).stdout

    def wait_for(self, what: str, look: Callable[[], T], is_right: Callable[[T], object] = bool) -> T:
        give_up = time.monotonic() + PATIENCE
        while not is_right(seen := look()):
            expect(not self.game or self.game.poll() is None, f"expected {what}, but the game ended")
            if time.monotonic() > give_up:
                raise CheckError(f"expected {what}, but saw {seen!r:.200}")
            time.sleep(POLL_INTERVAL)
        return seen

    def start_openbox(self) -> None:
        self.start("openbox", "--startup", f"touch {self.home}/openbox-started")
        self.wait_for("openbox to start", (self.home / "openbox-started").exists)

    def start_sway(self) -> None:
        """Sway fills the virtual screen, which gives it a keyboard and a mouse. The game is left no X11."""
        runtime = self.temporary_folder()
        config = runtime / "config"
        config.write_text(f"xwayland disable\noutput * resolution {self.size[0]}x{self.size[1]}\n")
        user: dict[str, Any] = {}
        if os.geteuid() == 0:
            # Sway is not meant to run as root.
            nobody = pwd.getpwnam("nobody")
            user = {"user": nobody.pw_uid, "group": nobody.pw_gid, "extra_groups": []}
            for path in (runtime, config):
                os.chown(path, nobody.pw_uid, nobody.pw_gid)
        self.env["XDG_RUNTIME_DIR"] = str(runtime)
        env = self.env | {"HOME": str(runtime), "WLR_BACKENDS": "x11", "WLR_RENDERER": "pixman"}
        self.start("sway", "--config", str(config), env=env, cwd=runtime, **user)
        sockets = self.wait_for("sway to start", lambda: list(filter(is_listening, runtime.glob("wayland-?"))))
        self.env["WAYLAND_DISPLAY"] = sockets[0].name
        del self.env["DISPLAY"]

    @property
    def is_wayland(self) -> bool:
        return "WAYLAND_DISPLAY" in self.env

    def launch(self) -> subprocess.Popen[str]:
        """Returns once the board is on screen, at its final size, and has the keyboard."""
        self.wait_for_no_cells_in_view()
        self.game = self.start(str(self.binary), "--lang", "en", stderr=None)
        self.wait_for_cells_in_view()
        if not self.is_wayland:
            self.wait_for_focus("glidery")
        self.wait_for_rest()
        return self.game

    def quit(self) -> None:
        game, self.game = self.game, None
        self.press("ctrl+q")
        expect(game is not None and game.wait(PATIENCE) == 0, "the game did not quit cleanly")

    def focused_window(self) -> str:
        return self.ask("xdotool", "getactivewindow").strip()

    def wait_for_focus(self, program: str) -> None:
        def focused_class() -> str:
            window = self.focused_window()
            return window and self.ask("xprop", "-id", window, "WM_CLASS").lower()

        self.wait_for(f"{program} to have the focus", focused_class, lambda name: program in name)

    def frame(self) -> tuple[int, int, int, int]:
        """The left, top, right and bottom of the focused window with its title bar and borders."""
        window = self.focused_window()
        facts = dict(re.findall(r"(\w[\w -]*): +(-?\d+)\n", self.ask("xwininfo", "-id", window)))
        extents = self.ask("xprop", "-id", window, "_NET_FRAME_EXTENTS")
        left, right, top, bottom = map(int, re.findall(r"\d+", extents))
        x = int(facts["Absolute upper-left X"])
        y = int(facts["Absolute upper-left Y"])
        return x - left, y - top, x + int(facts["Width"]) + right, y + int(facts["Height"]) + bottom

    def press(self, *keys: str) -> None:
        self.on_screen("xdotool", "key", *keys)

    def point(self, x: int, y: int) -> None:
        self.on_screen("xdotool", "mousemove", x, y)

    def click(self) -> None:
        """As a player would, this lets the screen catch up with the pointer first."""
        self.wait_for_rest()
        self.on_screen("xdotool", "click", 1)

    def lit_pixels(self) -> set[int]:
        """Where the middle of the screen is bright. Only the board is there."""
        middle = ["-gravity", "center", "-crop", "40%x40%+0+0"]
        levels = self.on_screen("import", "-silent", "-window", "root", *middle, "-depth", 8, "gray:-")
        return {place for place, level in enumerate(levels) if level > LIT_LEVEL}

    def wait_for_rest(self) -> None:
        def is_at_rest() -> bool:
            before = self.lit_pixels()
            time.sleep(REST)
            return self.lit_pixels() == before

        self.wait_for("the board to come to rest", is_at_rest)

    def wait_for_cells_in_view(self) -> set[int]:
        return self.wait_for("cells in view", self.lit_pixels, lambda lit: len(lit) > 3 * CELL_AREA)

    def wait_for_no_cells_in_view(self) -> None:
        self.wait_for("no cells in view", self.lit_pixels, lambda lit: len(lit) < CELL_AREA)

    def screenshot(self, path: Path) -> None:
        self.on_screen("import", "-silent", "-window", "root", path)

    def read(self, text: str) -> Board | None:
        """What the command line makes of a pattern's text."""
        answer = text and self.ask(self.binary, "run", "-", "--gens", 0, "--json", text=text)
        if not answer:
            return None
        facts = json.loads(answer)
        return Board(text, int(facts["population"]), int(facts["generation"]))

    def autosaved(self) -> Board | None:
        for path in self.home.glob(".local/share/glidery/autosave/*.json"):
            return self.read(json.loads(path.read_text())["pattern"])
        return None

    def copied(self) -> Board | None:
        paste = ["wl-paste"] if self.is_wayland else ["xclip", "-out", "-selection", "clipboard"]
        return self.read(self.ask(*paste))

    def wait_for_cells(self, count: int, where: str, look: Callable[[], Board | None]) -> None:
        self.wait_for(f"{count} cells {where}", look, lambda board: board and board.population == count)


def is_listening(path: Path) -> bool:
    """A socket's file appears a moment before it takes connections."""
    with socket.socket(socket.AF_UNIX) as client:
        return client.connect_ex(str(path)) == 0


def end(process: subprocess.Popen[str]) -> None:
    process.terminate()
    try:
        process.wait(PATIENCE)
    except subprocess.TimeoutExpired:
        process.kill()
