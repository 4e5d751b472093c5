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
import shutil
import subprocess
import sys
import tempfile
import zipfile
from collections.abc import Callable, Iterator
from functools import partial
from pathlib import Path

GOLLY = Path("/usr/share/golly")
ENGINES = ("auto", "tiles", "hashlife")
# No cell of a generated case gets further than this from the origin.
REACH = 2000
# These are built into Golly and have no table, so Glidery refuses them.
VON_NEUMANN_RULES = ("JvN29", "Nobili32", "Hutton32")
LARGER = "Larger than Life"
# A pattern with more cells than this is only written as a macrocell.
MAX_LISTED_CELLS = 1_000_000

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


def algorithm_with_states(rule: str) -> str | None:
    """bgolly's algorithm for a rule, unless that is a plain two-state one."""
    if re.match(r"R\d+,", rule):
        return LARGER
    if re.fullmatch(r"\d*/\d*/\d+", rule):
        return "Generations"
    return "RuleLoader" if rule != "Life" and rules_folder(rule) else None


def rules_folder(rule: str) -> Path | None:
    """Where a table is: among those of the archive being checked, or else among Golly's own."""
    return next((folder for folder in (Path("archive"), GOLLY / "Rules") if (folder / f"{rule}.rule").is_file()), None)


def golly_copy(file: object, rule: str, generations: int, extension: str) -> str:
    """The lines of cells that bgolly writes for a file, after so many generations."""
    copy = Path(f"copy.{extension}")
    copy.unlink(missing_ok=True)
    algorithm = ("-a", algorithm_with_states(rule), "-s", f"{rules_folder(rule) or GOLLY}/")
    result = execute("bgolly", "-q", *algorithm, "-m", generations, "-o", copy, file)
    if result.returncode != 0 or not copy.exists():
        raise Failure(f"bgolly fails on {file}: {(result.stdout + result.stderr)[-200:]}")
    return copy.read_text("latin-1")


def shape(rle_text: str) -> str:
    """The runs of an RLE file. Both programs write the shortest, so equal cells give equal runs."""
    return "".join(line for line in rle_text.splitlines() if not line.startswith(("#", "x ="))).partition("!")[0]


def tree(macrocell_text: str, numbers: dict[tuple[int, ...], int]) -> int:
    """A number for the states and positions in a macrocell. Equal patterns get equal ones from one `numbers`."""

    def number(*node: int) -> int:
        return numbers.setdefault(node, len(numbers) + 1) if any(node[1:]) else 0

    nodes, level, quarters = [0], 1, [0, 0, 0, 0]
    for line in macrocell_text.splitlines():
        if line[:1].isdigit():
            level, *quarters = map(int, line.split())
            if level > 1:
                quarters = [nodes[quarter] for quarter in quarters]
            nodes.append(number(level, *quarters))
    # The two programs choose roots of different sizes, so grow the root about its middle to one size.
    for inner_level in range(level, 70):
        quarters = [number(inner_level, *(q if 3 - i == j else 0 for j in range(4))) for i, q in enumerate(quarters)]
    return number(70, *quarters)


def check_states(path: Path, unpacked: Path, rule: str, binary: Path) -> None:
    """Steps a file in both programs, and has bgolly read each format that Glidery writes of the result."""
    algorithm = algorithm_with_states(rule)
    # bgolly takes most of a second for one generation at the largest ranges.
    generations = 2 if re.match(r"R\d{3}", rule) else 24
    # Golly has no macrocells for Larger than Life.
    first = "ours.rle" if algorithm == LARGER else "ours.mc"
    report = json.loads(glidery_run(binary, path, "--marks", "--gens", generations, "--json", "-o", first))
    written = [first]
    if int(report["population"]) <= MAX_LISTED_CELLS:
        written += [file for file in ("ours.rle", "ours.mcl") if file != first]
        for file in written[1:]:
            glidery_run(binary, first, "--marks", "--gens", 0, "-o", file)
        expected_shape = shape(golly_copy(unpacked, rule, generations, "rle"))
        if shape(Path("ours.rle").read_text("utf-8")) != expected_shape:
            raise Failure(f"the states differ from Golly's after {generations} generations")
        # MCell may lose the position, and bgolly only tells it in a macrocell.
        for file in written if algorithm == LARGER else ["ours.mcl"]:
            if shape(golly_copy(file, rule, 0, "rle")) != expected_shape:
                raise Failure(f"bgolly reads other states from {file}")
    if algorithm != LARGER:
        numbers: dict[tuple[int, ...], int] = {}
        expected_tree = tree(golly_copy(unpacked, rule, generations, "mc"), numbers)
        if tree(Path(first).read_text("utf-8"), numbers) != expected_tree:
            raise Failure(f"the states or positions differ from Golly's after {generations} generations")
        for file in written[:2]:
            if tree(golly_copy(file, rule, 0, "mc"), numbers) != expected_tree:
                raise Failure(f"bgolly reads other states or positions from {file}")


def expect_refusal(path: Path, cause: str, binary: Path) -> None:
    result = execute(binary, "run", path, "--gens", 0)
    # The path is left out, since many files are named after their rule.
    if result.returncode != 1 or cause not in result.stderr.replace(str(path), ""):
        raise Failure(f"should be refused as {cause}, but exits with {result.returncode}: {result.stderr.strip()}")


def check_pattern(path: Path, unpacked: Path, binary: Path) -> None:
    """Glidery opens `path`, and bgolly `unpacked`. They differ only for an archive."""
    rule = declared_rule(unpacked)
    if rule in VON_NEUMANN_RULES:
        expect_refusal(path, rule, binary)
        return
    if algorithm_with_states(rule):
        check_states(path, unpacked, rule, binary)
        if rule != "LifeHistory":
            return
        # Without --marks, only the live cells are read.
        expected: int | None = odd_states(unpacked)
    else:
        expected = last_population(execute("bgolly", "-a", algorithm_for(unpacked.name), "-m", 0, unpacked).stdout)
    population = int(json.loads(glidery_run(binary, path, "--gens", 0, "--json"))["population"])
    if population != expected:
        raise Failure(f"population {population} against Golly's {expected}")


def check_archive(path: Path, binary: Path) -> None:
    """Checks the first pattern through the archive, and the others as files beside their rules."""
    folder = Path("archive")
    folder.mkdir()
    try:
        patterns = []
        with zipfile.ZipFile(path) as archive:
            for name in archive.namelist():
                file = folder / Path(name).name
                if file.suffix in (".rule", ".rle", ".mc") and not file.name.startswith("."):
                    file.write_bytes(archive.read(name))
                    if file.suffix != ".rule":
                        patterns.append(file)
        if not patterns:
            expect_refusal(path, "only scripts", binary)
        for index, pattern in enumerate(patterns):
            check_pattern(pattern if index else path, pattern, binary)
    finally:
        shutil.rmtree(folder)


def collection() -> Iterator[Check]:
    folder = GOLLY / "Patterns"
    paths = sorted(path for path in folder.rglob("*") if path.is_file() and path.suffix not in (".lua", ".py"))
    if not paths:
        sys.exit(f"no patterns in {folder}: install Debian's golly")
    for path in paths:
        check = partial(check_archive, path) if path.suffix == ".zip" else partial(check_pattern, path, path)
        yield str(path.relative_to(folder)), check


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
    if extension.startswith("mcl") and re.fullmatch(r"[^:]*(:T.*)?", rule):
        # MCell may move the cells where that changes nothing: on the plane, and on a torus.
        expect_same(at_origin(cells), at_origin(golly_cells(file)), "as opened")
        expect_same(golly_cells(file, 3), glidery_cells(binary, file, 3), "three generations on")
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
        "beside a wall": (soup("wall", -20, 3, 9, 7), "B3/S23:P40,30"),
        "a corner of a Klein bottle": (soup("klein", -20, -15, 9, 7), "B3/S23:K40*,30"),
    }
    for name, (cells, rule) in samples.items():
        for kind, packing, notes in itertools.product(("rle", "cells", "lif", "mc", "mcl"), ("", ".gz"), ("", NOTES)):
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
        # Rules that the player has installed must not stand in for Golly's.
        os.environ["XDG_DATA_HOME"] = scratch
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
