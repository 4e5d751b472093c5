#!/usr/bin/env python3
"""Checks Glidery against Debian's `bgolly`: Golly's collection, stepping, written files and MCell boards."""

import argparse
import base64
import gzip
import itertools
import json
import os
import random
import re
import subprocess
import sys
import tempfile
from collections.abc import Callable, Iterator
from functools import partial
from pathlib import Path

GOLLY = Path("/usr/share/golly")
ENGINES = ("auto", "tiles", "hashlife")
# No cell of a generated case gets further than this from the origin.
REACH = 2000

Cells = frozenset[tuple[int, int]]
# A name, and a function of Glidery's path that raises `Failure`.
Check = tuple[str, Callable[[Path], None]]


class Failure(Exception):
    """Glidery and Golly disagree, or one of them did not run."""


# Running the two programs. The working folder is a scratch one, so files go by bare names.


def execute(*command: object) -> subprocess.CompletedProcess[str]:
    words = [str(word) for word in command]
    try:
        return subprocess.run(words, stdin=subprocess.DEVNULL, capture_output=True, errors="replace", timeout=60)
    except subprocess.TimeoutExpired as error:
        raise Failure(str(error)) from None


def glidery_run(binary: Path, *arguments: object) -> str:
    result = execute(binary, "run", *arguments)
    if result.returncode != 0:
        raise Failure(f"Glidery exits with {result.returncode}: {result.stderr.strip()}")
    return result.stdout


def glidery_cells(binary: Path, file: str, generations: int = 0, engine: str = "auto") -> Cells:
    glidery_run(binary, file, "--gens", generations, "--engine", engine, "-o", "cells.lif")
    return coordinates(Path("cells.lif").read_text(encoding="utf-8"))


def golly_cells(file: str, generations: int = 0) -> Cells:
    """Asks bgolly's script mode, because the RLE that bgolly writes has no position."""
    steps = "step 1\n" * generations
    Path("script").write_text(f"load {file}\n{steps}show\ncopy {-REACH} {-REACH} {REACH} {REACH}\nshowcut\nquit\n")
    result = execute("bgolly", "-a", algorithm_for(file), "--exec", "script")
    output = result.stdout + result.stderr
    if "Warning" in output or "pixels copied" not in output:
        raise Failure(f"bgolly fails: {output[-200:]}")
    cells = frozenset((x - REACH, y - REACH) for x, y in coordinates(result.stdout))
    if len(cells) != last_population(result.stdout):
        raise Failure(f"bgolly has cells more than {REACH} from the origin")
    return cells


def algorithm_for(file: str) -> str:
    return "HashLife" if file.endswith((".mc", ".mc.gz")) else "QuickLife"


def last_population(bgolly_output: str) -> int | None:
    counts = re.findall(r"^[\d,]+: ([\d,]+)$", bgolly_output, re.M)
    return int(counts[-1].replace(",", "")) if counts else None


# Cells


def coordinates(text: str) -> Cells:
    return frozenset((int(x), int(y)) for x, y in re.findall(r"^(-?\d+) (-?\d+)$", text, re.M))


def soup(seed: str, left: int, top: int, width: int, height: int) -> Cells:
    """Two-fifths alive, and never empty."""
    dice = random.Random(seed)
    area = [(left + x, top + y) for y in range(height) for x in range(width)]
    return frozenset([cell for cell in area if dice.random() < 0.4] or area[:1])


def corner(cells: Cells) -> tuple[int, int]:
    return min((x for x, _ in cells), default=0), min((y for _, y in cells), default=0)


def at_origin(cells: Cells) -> Cells:
    left, top = corner(cells)
    return frozenset((x - left, y - top) for x, y in cells)


def rows(cells: Cells, dead: str, alive: str) -> list[str]:
    cells = at_origin(cells)
    width, height = max(x for x, _ in cells) + 1, max(y for _, y in cells) + 1
    return ["".join(alive if (x, y) in cells else dead for x in range(width)) for y in range(height)]


def rle(cells: Cells, rule: str, notes: str = "") -> str:
    (left, top), lines = corner(cells), rows(cells, "b", "o")
    header = f"#CXRLE Pos={left},{top}\n{notes}x = {len(lines[0])}, y = {len(lines)}, rule = {rule}\n"
    return header + "$\n".join(lines) + "!\n"


def expect_same(ours: Cells, golly: Cells, context: str) -> None:
    if ours != golly:
        raise Failure(
            f"{context}: {len(ours)} cells against Golly's {len(golly)}; "
            f"only Glidery has {sorted(ours - golly)[:6]}, only Golly {sorted(golly - ours)[:6]}"
        )


# Golly's collection


def declared_rule(path: Path) -> str:
    """The rule that a file names, without its board. An MCell file's `#GOLLY` line overrides its `#RULE`."""
    data = path.read_bytes()
    text = (gzip.decompress(data) if data[:2] == b"\x1f\x8b" else data).decode("latin-1").replace("\r", "\n")
    for field in (r"#GOLLY ", r"#RULE ", r"x *=.*rule *= *", r"#R "):
        if found := re.search(rf"^{field}([^\s:]+)", text, re.M):
            return found[1]
    return "B3/S23"


def odd_states(path: Path) -> int:
    """The live cells of a LifeHistory file, counted in bgolly's own copy of it."""
    result = execute("bgolly", "-a", "RuleLoader", "-s", f"{GOLLY}/Rules/", "-m", 0, "-o", "history.rle", path)
    if result.returncode != 0:
        raise Failure(f"bgolly fails: {result.stdout[-200:]}")
    body = "".join(line for line in Path("history.rle").read_text("latin-1").splitlines() if line[:1] not in "#x")
    return sum(int(count or 1) for count, state in re.findall(r"(\d*)(\D)", body) if state in "ACEo")


def check_file(path: Path, binary: Path) -> None:
    rule = declared_rule(path)
    if rule == "LifeHistory":
        expected: int | None = odd_states(path)
    else:
        # These two algorithms take exactly the two-state rules that need no table.
        expected = last_population(execute("bgolly", "-a", algorithm_for(path.name), "-m", 0, path).stdout)
    if expected is not None:
        population = int(json.loads(glidery_run(binary, path, "--gens", 0, "--json"))["population"])
        if population != expected:
            raise Failure(f"population {population} against Golly's {expected}")
        return
    result = execute(binary, "run", path, "--gens", 0)
    # The path is left out, since many files are named after their rule.
    if result.returncode != 1 or rule not in result.stderr.replace(str(path), ""):
        raise Failure(f"should be refused as {rule}, but exits with {result.returncode}: {result.stderr.strip()}")


def collection() -> Iterator[Check]:
    folder = GOLLY / "Patterns"
    paths = sorted(path for path in folder.rglob("*") if path.is_file() and path.suffix not in (".lua", ".py", ".zip"))
    if not paths:
        sys.exit(f"no patterns in {folder}: install Debian's golly")
    for path in paths:
        yield str(path.relative_to(folder)), partial(check_file, path)


# Stepping


def map_rule(neighbours: int, when_empty: int, when_full: int) -> str:
    """A seeded rule with no symmetry, on 8 (Moore), 6 (hexagonal) or 4 (von Neumann) neighbours."""
    dice = random.Random(f"MAP {neighbours} {when_empty} {when_full}")
    size = 2 << neighbours
    bits = [when_empty, *(int(dice.random() < 0.4) for _ in range(size - 2)), when_full]
    table = int("".join(map(str, bits)), 2).to_bytes(size // 8, "big")
    return "MAP" + base64.b64encode(table).decode().rstrip("=")


def rule_families() -> list[list[str]]:
    return [
        ["B3/S23", "B36/S23", "B3678/S34678", "B2/S", "B1357/S1357", "B1/S012345678", "B35678/S5678", "34/34"],
        ["B0/S", "B03/S23", "B013568/S01", "B0124/S1357", "B02/S2H", "B013/S2V", "B02-a3i/S12-k"],
        ["B0123478/S01234678", "B0123478/S34678", "B025/S1468", "B0135/S246H", "B02/S134V", "B01e2k/S2-a38"],
        ["B2/S34H", "B245/S3H", "B13/S0246H"],
        ["B2/S013V", "B13/S024V", "B1/S1V"],
        ["B2-a/S12", "B3-ej6e/S234i", "B2cek3i_S12cei", "B2ein3cijn4cnrwy5cnq6e/S1c2-ai3acny4anqy5c6ek8"],
        ["W30", "W110", "W22", "W150"],
        [map_rule(neighbours, *ends) for neighbours in (8, 6, 4) for ends in ((0, 0), (0, 1), (1, 0), (1, 1))],
    ]


def boards() -> Iterator[tuple[str, int, int]]:
    """Each kind of edge with its width and height: odd and even, tiny and several tiles across."""
    for w, h in ((1, 1), (2, 2), (1, 4), (3, 2), (4, 5), (7, 7), (8, 6), (49, 50), (64, 64), (70, 131)):
        shapes = [f"P{w},{h}", f"T{w},{h}", f"T{w}+1,{h}", f"T{w}-3,{h}", f"T{w},{h}+2", f"T{w},{h}-1"]
        shapes += [f"K{w}*,{h}", f"K{w},{h}*", f"K{w}*+1,{h}", f"K{w},{h}*+1", f"C{w},{h}"]
        yield from ((shape, w, h) for shape in shapes)
        yield f"S{h}", h, h
    for side, kind in itertools.product((1, 2, 7, 64, 71), "PT"):
        yield f"{kind}{side},0", side, 0
        yield f"{kind}0,{side}", 0, side
    yield from (("T9", 9, 9), ("K8,6", 8, 6), ("K8*-1,6", 8, 6), ("K8*+3,6", 8, 6), ("T8+19,6", 8, 6))


def check_steps(rule: str, area: tuple[int, int, int, int], generations: int, binary: Path) -> None:
    Path("soup.rle").write_text(rle(soup(rule, *area), rule))
    expected = golly_cells("soup.rle", generations)
    for engine in ENGINES:
        if glidery_cells(binary, "soup.rle", generations, engine) != expected:
            # Report the first generation that differs.
            for early in range(generations + 1):
                ours = glidery_cells(binary, "soup.rle", early, engine)
                expect_same(ours, golly_cells("soup.rle", early), f"--engine {engine} --gens {early}")
            raise Failure(f"--engine {engine} --gens {generations} differed once, but not when run again")


def stepping() -> Iterator[Check]:
    dice = random.Random("stepping")
    families = rule_families()
    for rule, generations in itertools.product(itertools.chain(*families), (1, 64, 101)):
        area = (dice.randrange(-90, 40), dice.randrange(-90, 40), 53, 41)
        yield f"{rule} for {generations}", partial(check_steps, rule, area, generations)
    for (board, width, height), family in itertools.product(boards(), families):
        rule = f"{dice.choice(family)}:{board}"
        width, height = width or 21, height or 21
        # A tiny board soon dies, and an empty board proves nothing.
        generations = dice.randint(1, 5) if width * height < 40 else dice.randint(6, 70)
        area = (-(width // 2), -(height // 2), width, height)
        yield f"{rule} for {generations}", partial(check_steps, rule, area, generations)


# Written files

NOTES = "#N Zażółć 3o$2b!\n#O Ann O'Nymous\n#C x = 9, y = 9, rule = B2/S\n#C\n#C OO.*$ 12 34 生命\n#C " + "long " * 60 + "\n"


def check_written(cells: Cells, rule: str, notes: str, extension: str, binary: Path) -> None:
    Path("source.rle").write_text(rle(cells, rule, notes), encoding="utf-8")
    file = f"written.{extension}"
    glidery_run(binary, "source.rle", "--gens", 0, "-o", file)
    if extension.startswith("cells"):
        # Plaintext holds neither position nor rule.
        expect_same(at_origin(cells), at_origin(golly_cells(file)), "as opened")
        return
    expect_same(cells, golly_cells(file), "as opened")
    expect_same(golly_cells("source.rle", 3), golly_cells(file, 3), "three generations on, under the file's rule")


def writing() -> Iterator[Check]:
    glider = frozenset({(1, 0), (2, 1), (0, 2), (1, 2), (2, 2)})
    samples = {
        "one cell": (frozenset({(0, 0)}), "B3/S23"),
        "a glider": (glider, "B3/S23"),
        "a soup across the origin": (soup("across", -70, -33, 150, 90), "B3/S23"),
        "far apart": (glider | soup("far", -900, 700, 9, 9), "B36/S23"),
        "a column": (soup("column", 5, -40, 1, 80), "B2-a/S12"),
        "hexagonal": (soup("hexagonal", 3, 4, 20, 20), "B2/S34H"),
        "a torus": (soup("torus", -15, -10, 31, 20), "B3/S23:T31,20"),
        "a corner of a Klein bottle": (soup("klein", -20, -15, 9, 7), "B3/S23:K40*,30"),
    }
    for name, (cells, rule) in samples.items():
        for kind, packing, notes in itertools.product(("rle", "cells", "lif", "mc"), ("", ".gz"), ("", NOTES)):
            label = f"{name} as .{kind}{packing}{' with notes' if notes else ''}"
            yield label, partial(check_written, cells, rule, notes, kind + packing)


# MCell boards


def check_mcell(text: str, binary: Path) -> None:
    Path("board.mcl").write_text(text)
    for generations in (0, 9):
        ours = glidery_cells(binary, "board.mcl", generations)
        expect_same(ours, golly_cells("board.mcl", generations), f"generation {generations}")


def mcell() -> Iterator[Check]:
    fields = ["", "#WRAP 1\n", "#BOARD 20x10\n", "#WRAP 1\n#BOARD 20x10\n"]
    # Each has room for every picture, since Glidery drops cells off the board and Golly keeps them for a step.
    fields += [f"#BOARD {size}\n#WRAP {wrap}\n" for size in ("20x10", "21x11", "10x9", "61x100") for wrap in (0, 1)]
    for board, (width, height), margin in itertools.product(fields, ((3, 3), (4, 5), (7, 4), (6, 6)), (0, 1)):
        lines = [""] * margin + ["." * margin + row for row in rows(soup(board, 0, 0, width, height), ".", "A")]
        text = f"#MCell 4.20\n#GAME Life\n#RULE 23/3\n{board}#L {'$'.join(lines)}\n"
        yield " ".join(text.splitlines()[3:]), partial(check_mcell, text)


def main() -> int:
    parts = {part.__name__: part for part in (collection, stepping, writing, mcell)}
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("binary", type=Path, help="the glidery executable")
    parser.add_argument("--only", default="", metavar="SUBSTRING", help="run the checks with this in 'part: name'")
    options = parser.parse_args()
    binary = options.binary.resolve()
    passed = failed = 0
    with tempfile.TemporaryDirectory(prefix="glidery-golly-") as scratch:
        os.chdir(scratch)
        for part, checks in parts.items():
            for name, check in checks():
                if options.only not in f"{part}: {name}":
                    continue
                try:
                    check(binary)
                    passed += 1
                except Failure as failure:
                    failed += 1
                    print(f"FAILED {part}: {name}: {failure}", flush=True)
    print(f"{passed} passed, {failed} failed")
    return 1 if failed or not passed else 0


if __name__ == "__main__":
    sys.exit(main())
