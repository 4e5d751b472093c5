#!/usr/bin/env python3
"""Times Glidery against Golly on Generations, Larger than Life and rule tables, and prints Markdown tables.

Needs Debian's `golly`. Both programs are timed as whole processes, by turns. Soups are seeded.
Exits with 1 if a run fails or the two disagree on a population.
"""

import argparse
import itertools
import json
import random
import re
import statistics
import subprocess
import sys
import tempfile
import time
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from pathlib import Path

from compare import PATIENCE, PATTERNS, PEER_MEMORY_MB, mean, print_head, print_row, processor, times

RULES = PATTERNS.parent / "Rules"
# A pattern of the collection is run for long enough that Golly takes this, unless that needs more generations.
MIN_COLLECTION_SECONDS = 0.25
MAX_COLLECTION_GENERATIONS = 2**23


@dataclass(frozen=True)
class Soup:
    """A square in which `percent` of the cells are occupied, each in one of `states` with equal chance."""

    rule: str
    side: int
    percent: int = 50
    states: tuple[int, ...] = (1,)

    def __str__(self) -> str:
        return f"`{self.rule}`, {self.side}x{self.side} soup of {self.percent}%"

    def rle(self) -> str:
        dice = random.Random(self.side)
        letters = "bo" if self.states == (1,) else "." + "".join(chr(ord("A") + state - 1) for state in self.states)
        weights = [100 - self.percent, *[self.percent / len(self.states)] * len(self.states)]
        rows = [run_lengths(dice.choices(letters, weights, k=self.side)) for _ in range(self.side)]
        lines = re.findall(r".{0,69}\D", "$".join(rows) + "!")
        corner = -(self.side // 2)
        header = f"#CXRLE Pos={corner},{corner}\nx = {self.side}, y = {self.side}, rule = {self.rule}\n"
        return header + "\n".join(lines) + "\n"


def run_lengths(letters: Sequence[str]) -> str:
    runs = ((letter, len(list(run))) for letter, run in itertools.groupby(letters))
    return "".join(letter if length == 1 else f"{length}{letter}" for letter, length in runs)


@dataclass(frozen=True)
class Work:
    """A soup, or the name of a file in Golly's collection, and how far to run it."""

    source: Soup | str
    generations: int


@dataclass(frozen=True)
class Family:
    title: str
    # What bgolly calls its algorithm for these rules.
    algorithm: str
    rows: list[Work]


BUGS = "R5,C0,M1,S34..58,B34..45,NM"
# The generations are chosen so that bgolly takes from about 0.3 to 3 seconds.
FAMILIES = [
    Family(
        "Generations",
        "Generations",
        [
            Work(Soup("/2/3", 256, 30), 256),
            Work(Soup("345/2/4", 256, 30), 1024),
            Work(Soup("3457/357/5", 256, 50), 512),
            Work("Delta.rle", 2048),
            Work("MeteorGuns.mcl", 1280),
            Work("Lava.mcl", 512),
            Work(Soup("345/2/4:T512,512", 512, 30), 256),
            Work(Soup("/2/3:T256,256", 256, 30), 512),
        ],
    ),
    Family(
        "Larger than Life",
        "Larger than Life",
        [
            Work(Soup(BUGS, 1024), 256),
            Work(Soup("R10,C0,M1,S123..212,B123..170,NM", 512), 1024),
            Work(Soup("R2,C4,M1,S2..5,B3..4,NN", 256, 30), 160),
            Work(Soup("R6,C0,M1,S38..66,B38..51,NC", 256, 45), 160),
            Work("Jitterbug.rle", 500_000),
            Work("Butterfly.rle", 20_000),
            Work("SlowShip.rle", 100_000),
            Work("GunCollection.rle", 1024),
            Work("R100-NN-bug.rle", 200),
            Work("R100-alien-bug.rle", 1000),
            Work("R500-alien-bug.rle", 32),
            Work(Soup(f"{BUGS}:T1024,1024", 1024), 512),
            Work(Soup("R12,C0,M1,S88..150,B88..116,NN:T512,512", 512, 43), 256),
            Work(Soup("R30,C0,M1,S825..1500,B825..1300,NC:T512,512", 512, 48), 16),
        ],
    ),
    Family(
        "Rule tables",
        "RuleLoader",
        [
            Work("primes.mc", 2**20),
            Work("Langtons-Loops.rle", 2**16),
            Work("Evoloop.rle", 2**13),
            Work("LangtonsAnt_LLRR.rle", 2**19),
            Work("HPP-demo.rle", 256),
            Work(Soup("BriansBrain", 256, 30), 512),
            Work(Soup("WireWorld", 512, 60, (1, 2, 3, 3, 3, 3)), 1024),
            Work(Soup("StarWars:T256,256", 256, 30), 256),
            Work(Soup("WireWorld:T256,256", 256, 60, (1, 2, 3, 3, 3, 3)), 256),
        ],
    ),
]


class RunError(Exception):
    """A program failed, took too long or printed something unexpected."""


@dataclass(frozen=True)
class Run:
    seconds: float
    population: int
    # The rule with its board, which only Glidery reports.
    rule: str = ""


def timed(command: Sequence[object], parse: Callable[[float, str], Run]) -> Run:
    words = [str(word) for word in command]
    start = time.perf_counter()
    try:
        child = subprocess.run(words, capture_output=True, text=True, timeout=PATIENCE, check=True)
        return parse(time.perf_counter() - start, child.stdout)
    except subprocess.CalledProcessError as error:
        raise RunError(f"{' '.join(words)}: {error.stderr.strip() or error.stdout.strip()}") from error
    except (OSError, subprocess.TimeoutExpired, ValueError, LookupError) as error:
        raise RunError(f"{' '.join(words)}: {error}") from error


def run_glidery(binary: Path, path: Path, generations: int) -> Run:
    def parse(seconds: float, output: str) -> Run:
        report = json.loads(output)
        return Run(seconds, int(report["population"]), report["rule"])

    return timed([binary, "run", path, "--gens", generations, "--rules", RULES, "--json"], parse)


def run_golly(algorithm: str, path: Path, generations: int) -> Run:
    def parse(seconds: float, output: str) -> Run:
        return Run(seconds, int(output.split()[-1].replace(",", "")))

    steps = ["-m", str(generations), "-i", str(generations)]
    return timed(["bgolly", "-a", algorithm, "-s", f"{RULES}/", "-M", PEER_MEMORY_MB, *steps, path], parse)


@dataclass(frozen=True)
class Comparison:
    """The median times of the two programs, which agreed on the population."""

    glidery: float
    golly: float
    population: int
    is_torus: bool

    def ratio(self) -> float:
        return self.golly / self.glidery


@dataclass
class Bench:
    binary: Path
    soups: Path
    runs: int
    only: str
    faults: int = 0

    def file(self, work: Work) -> Path:
        if isinstance(work.source, str):
            return next(PATTERNS.rglob(work.source), None) or sys.exit(f"{work.source} is not in {PATTERNS}")
        path = self.soups / "soup.rle"
        path.write_text(work.source.rle())
        return path

    def compare(self, work: Work, algorithm: str) -> Comparison:
        path = self.file(work)
        ours, theirs = [], []
        for _ in range(self.runs):
            ours.append(run_glidery(self.binary, path, work.generations))
            theirs.append(run_golly(algorithm, path, work.generations))
        if len({run.population for run in ours + theirs}) > 1:
            raise RunError(f"{work.source}: the populations are {[run.population for run in ours + theirs]}")
        return Comparison(
            glidery=statistics.median(run.seconds for run in ours),
            golly=statistics.median(run.seconds for run in theirs),
            population=ours[0].population,
            is_torus=":T" in ours[0].rule,
        )

    def print_row(self, work: Work, algorithm: str) -> Comparison | None:
        cells = [str(work.source), f"{work.generations:,}"]
        try:
            result = self.compare(work, algorithm)
        except RunError as error:
            self.faults += 1
            print(f"error: {error}", file=sys.stderr)
            print_row([*cells, "**unconfirmed**", "-", "-", "-"])
            return None
        seconds = [f"{result.glidery:.3f} s", f"{result.golly:.3f} s"]
        print_row([*cells, f"{result.population:,}", *seconds, times(result.ratio())])
        return result

    def print_family(self, family: Family) -> None:
        rows = [work for work in family.rows if self.only.lower() in f"{family.title} {work.source}".lower()]
        if not rows:
            return
        print_head(family.title, "Work", "Generations", "Population", "Glidery", "Golly", "Against Golly")
        results = [self.print_row(work, family.algorithm) for work in rows]
        # Golly is slow on a torus under most rules, so those rows flatter Glidery.
        without_tori = [result for result in results if result is None or not result.is_torus]
        for title, chosen in (("Geometric mean", results), ("Geometric mean without tori", without_tori)):
            if chosen:
                print_row([title, "", "", "", "", mean([result.ratio() if result else None for result in chosen])])


def family_of(rule: str) -> Family | None:
    """The family of a rule as Glidery spells it, or None for two states on the nearest neighbours."""
    generations, larger, tables = FAMILIES
    if re.match(r"B[\d/]|W\d|MAP[^/]*$", rule):
        return None
    if re.match(r"R\d", rule):
        return larger
    return generations if "/" in rule else tables


def length_for(algorithm: str, path: Path) -> int | None:
    """The first of some powers of two that takes Golly long enough to time, if any does."""
    generations = 64
    while generations <= MAX_COLLECTION_GENERATIONS:
        seconds = run_golly(algorithm, path, generations).seconds
        if seconds >= MIN_COLLECTION_SECONDS:
            return generations
        generations *= 4 if seconds < MIN_COLLECTION_SECONDS / 3 else 2
    return None


def print_collection(bench: Bench) -> None:
    """Times every pattern of Golly's collection that is under one of the three families."""
    groups: dict[tuple[str, str], list[tuple[float, str]]] = {}
    for path in sorted(PATTERNS.rglob("*")):
        if not path.is_file() or path.suffix in (".zip", ".lua", ".py"):
            continue
        try:
            rule = run_glidery(bench.binary, path, 0).rule
        except RunError:
            # `.ci/golly.py` checks which files are refused.
            continue
        family = family_of(rule)
        try:
            if family is None or (generations := length_for(family.algorithm, path)) is None:
                continue
            ratio = bench.compare(Work(path.name, generations), family.algorithm).ratio()
        except RunError as error:
            bench.faults += 1
            print(f"error: {error}", file=sys.stderr)
            continue
        board = "bounded" if ":" in rule else "endless"
        groups.setdefault((family.title, board), []).append((ratio, path.name))

    print_head("Golly's collection", "Family", "Board", "Patterns", "Geometric mean", "Behind Golly", "Worst")
    for (title, board), results in sorted(groups.items()):
        ratios = [ratio for ratio, _ in results]
        worst_ratio, worst_name = min(results)
        behind = sum(ratio < 1 for ratio in ratios)
        print_row([title, board, str(len(ratios)), mean(ratios), str(behind), f"{times(worst_ratio)}, {worst_name}"])


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("binary", type=Path, help="the glidery executable")
    parser.add_argument("--only", default="", metavar="SUBSTRING", help="part of the name of a row or a family")
    parser.add_argument("--runs", type=int, default=3, metavar="N", help="take the median of N runs (default 3)")
    parser.add_argument("--collection", action="store_true", help="time Golly's whole collection instead")
    options = parser.parse_args()
    if options.runs < 1:
        parser.error("--runs must be at least 1")

    with tempfile.TemporaryDirectory(prefix="glidery-states-") as soups:
        bench = Bench(options.binary.resolve(), Path(soups), options.runs, options.only)
        print(f"Median of {options.runs}, on {processor()}.")
        if options.collection:
            print_collection(bench)
        else:
            for family in FAMILIES:
                bench.print_family(family)
    return 1 if bench.faults else 0


if __name__ == "__main__":
    sys.exit(main())
