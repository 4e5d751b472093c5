#!/usr/bin/env python3
"""Plays the real window under Xvfb: picks a glider from the palette, places it, runs it, checks the outcome."""

import json
import os
import signal
import subprocess
import sys
import tempfile
import time
from collections.abc import Callable
from pathlib import Path

# Places in the 1280x800 window of a first launch, in English.
CLEAR, RUN, GLIDER, BOARD = (1230, 747), (65, 747), (50, 170), (500, 200)
PATIENCE = 60


def xdotool(*words: object) -> str:
    return subprocess.run(["xdotool", *map(str, words)], check=True, capture_output=True, text=True, timeout=PATIENCE).stdout


def click(window: str, place: tuple[int, int]) -> None:
    """As a person would: the pointer rests until the window sleeps, and the button is down for several frames."""
    xdotool("mousemove", "--window", window, *place, "sleep", 3, "mousedown", 1, "sleep", 0.15, "mouseup", 1, "sleep", 0.7)


def autosaved(binary: str, home: Path, *command: str) -> dict | None:
    """What a subcommand says of the board that the game last saved."""
    for save in home.glob("glidery/autosave/*.json"):
        pattern = json.loads(save.read_text())["pattern"]
        return json.loads(subprocess.run([binary, *command, "-", "--json"], input=pattern, capture_output=True, text=True, check=True).stdout)
    return None


def wait_for(what: str, look: Callable[[], dict | None], is_right: Callable[[dict], bool]) -> dict:
    give_up = time.monotonic() + PATIENCE
    while not ((seen := look()) and is_right(seen)):
        if time.monotonic() > give_up:
            sys.exit(f"expected {what}, but the game saved {seen}")
        time.sleep(0.3)
    return seen


def lit_pixels(window: str) -> int:
    """Bright pixels in the part of the window that shows only the board."""
    grey = subprocess.run(["import", "-window", window, "-crop", "900x520+330+100", "-depth", "8", "gray:-"], capture_output=True, check=True)
    return sum(level > 140 for level in grey.stdout)


def play(binary: str, home: Path, game: subprocess.Popen) -> None:
    def board() -> dict | None:
        return autosaved(binary, home, "run", "--gens", "0")

    window = xdotool("search", "--sync", "--onlyvisible", "--name", "^Glidery$").split()[0]
    xdotool("windowfocus", window)
    wait_for("the gun on screen", lambda: {"lit": lit_pixels(window)}, lambda seen: seen["lit"] > 5000)
    click(window, CLEAR)
    wait_for("an empty board", board, lambda seen: seen["population"] == "0")
    click(window, GLIDER)
    click(window, BOARD)
    placed = wait_for("a glider", board, lambda seen: seen["population"] == "5")
    xdotool("key", "Escape")
    click(window, RUN)
    xdotool("sleep", 1, "key", "space")
    wait_for("time to pass", board, lambda seen: int(seen["generation"]) >= 8)
    lit = lit_pixels(window)
    xdotool("key", "ctrl+q")
    assert game.wait(PATIENCE) == 0, "the game did not quit cleanly"
    ended = board()
    assert ended and autosaved(binary, home, "identify")["apgcode"] == "xq4_153", f"not a glider: {ended}"
    for axis in "xy":
        moved = ended["bounds"][axis] - placed["bounds"][axis]
        assert abs(moved - int(ended["generation"]) / 4) < 1, f"from {placed} to {ended}"
    assert 700 < lit < 1700, f"five 16-pixel cells should be on screen, but {lit} pixels are lit"


def end_by_signals(binary: str, home: Path) -> None:
    """Each signal ends a sleeping game at once, and keeps a click that the autosave has not yet had time for."""
    for step, number in enumerate([signal.SIGINT, signal.SIGTERM, signal.SIGHUP]):
        before = int(autosaved(binary, home, "run", "--gens", "0")["population"])
        game = subprocess.Popen([binary, "--lang", "en"], stderr=subprocess.PIPE, text=True, preexec_fn=lambda: signal.signal(number, signal.SIG_DFL))
        try:
            window = xdotool("search", "--sync", "--onlyvisible", "--name", "^Glidery$").split()[0]
            xdotool("windowfocus", window)
            wait_for("the board on screen", lambda: {"lit": lit_pixels(window)}, lambda seen: seen["lit"] > 700)
            click(window, (1100 + 40 * step, 150))
            if number == signal.SIGINT:
                # Long enough to fall asleep, which is then for a minute.
                time.sleep(6)
            game.send_signal(number)
            errors = game.communicate(timeout=20)[1]
        finally:
            game.kill()
        assert game.returncode == 0 and "error" not in errors, f"{number!r}: {game.returncode} {errors}"
        after = int(autosaved(binary, home, "run", "--gens", "0")["population"])
        assert after == before + 1, f"{number!r}: {before} cells before a click, and {after} saved"


def main() -> None:
    binary = sys.argv[1]
    with tempfile.TemporaryDirectory() as home:
        screen = subprocess.Popen(["Xvfb", "-displayfd", "1", "-screen", "0", "1400x900x24"], stdout=subprocess.PIPE, stderr=subprocess.DEVNULL, text=True)
        try:
            os.environ.pop("WAYLAND_DISPLAY", None)
            os.environ.update(DISPLAY=":" + screen.stdout.readline().strip(), XDG_CONFIG_HOME=home, XDG_DATA_HOME=home, XDG_RUNTIME_DIR=home)
            game = subprocess.Popen([binary, "--lang", "en"])
            try:
                play(binary, Path(home), game)
            finally:
                game.kill()
            end_by_signals(binary, Path(home))
            no_driver = {**os.environ, "VK_ICD_FILENAMES": os.devnull, "VK_DRIVER_FILES": os.devnull, "WGPU_BACKEND": "vulkan"}
            refusal = subprocess.run([binary], env=no_driver, capture_output=True, text=True, timeout=PATIENCE)
            assert refusal.returncode == 1 and "graphics adapter" in refusal.stderr and "panicked" not in refusal.stderr, refusal
        finally:
            screen.terminate()
    print("5 passed, 0 failed")


if __name__ == "__main__":
    main()
