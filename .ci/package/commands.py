"""Running Cargo and the packaging tools."""

import json
import os
import subprocess
from pathlib import Path
from typing import Any

ROOT = Path(__file__).resolve().parents[2]


def run(*command: object, env: dict[str, str] | None = None) -> None:
    subprocess.run([str(word) for word in command], cwd=ROOT, env=os.environ | (env or {}), check=True)


def output(*command: object, cwd: Path = ROOT) -> str:
    words = [str(word) for word in command]
    return subprocess.run(words, cwd=cwd, stdout=subprocess.PIPE, encoding="utf-8", check=True).stdout


def cargo_metadata() -> dict[str, Any]:
    metadata: dict[str, Any] = json.loads(output("cargo", "metadata", "--locked", "--format-version", 1))
    return metadata


def cargo_tool(target: Path, name: str, version: str, *flags: str) -> Path:
    """Builds a tool under the target folder, unless it is there. It runs too briefly to be worth optimising."""
    root = target / "tools"
    command = ["cargo", "install", "--debug", "--locked", "--root", root, *flags, f"{name}@{version}"]
    # Cargo warns of a folder that is not on the PATH.
    path = f"{os.environ['PATH']}{os.pathsep}{root / 'bin'}"
    run(*command, env={"CARGO_PROFILE_DEV_DEBUG": "false", "PATH": path})
    return root / "bin" / name
