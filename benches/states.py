#!/usr/bin/env python3
"""Times Glidery against Golly on Generations, Larger than Life and rule tables, and prints Markdown tables.

Needs Debian's `golly` and `time`. Both programs are timed as whole processes, by turns. Soups are seeded.
Exits with 1 if a run fails or the two disagree on a population.
"""

import functools
import itertools
import random
import re
import sys
from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path

from timing import (
    PATTERNS,
    Bench,
    Command,
    Result,
    Work,
    argument_parser,
    collection_files,
    confirmed_ratio,
    count_behind,
    is_bounded,
    is_two_state,
    mean,
    open_bench,
    print_head,
    print_row,
    summary,
    times,
    worst,
)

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


def golly(bench: Bench, work: Work, algorithm: str) -> Command:
    return bench.golly(work, algorithm, "-s", f"{RULES}/")


def compare(bench: Bench, work: Work, algorithm: str) -> list[Result]:
    return bench.race(bench.glidery(work, "--rules", RULES), golly(bench, work, algorithm))


def print_family(bench: Bench, family: Family) -> None:
    rows = [work for work in family.rows if bench.wants(family.title, work.source)]
    if not rows:
        return
    print_head(family.title, "Work", "Generations", "Population", "Glidery", "Golly", "Against Golly")
    endless = {}
    for work in rows:
        ours, theirs = compare(bench, work, family.algorithm)
        ratio = confirmed_ratio(theirs, ours)
        bounded = is_bounded(bench.rule(work, "--rules", RULES) or "")
        if not bounded:
            endless[work.name()] = ratio
        cells = [work.name() + (" (bounded)" if bounded else ""), f"{work.generations:,}"]
        print_row([*cells, bench.population(work, ours, theirs), ours.time(), theirs.time(), times(ratio)])
    print_row(["Geometric mean on the endless plane", "", "", "", "", summary(endless)])


def family_of(rule: str) -> Family | None:
    """The family of a rule as Glidery spells it, or None for two states on the nearest neighbours."""
    generations, larger, tables = FAMILIES
    if is_two_state(rule):
        return None
    if re.match(r"R\d", rule):
        return larger
    return generations if "/" in rule else tables


def length_for(bench: Bench, algorithm: str, path: Path) -> int | None:
    """The first of some powers of two that takes Golly long enough to time, if any does."""
    generations = 64
    while generations <= MAX_COLLECTION_GENERATIONS:
        seconds = bench.run_once(golly(bench, Work(path, generations), algorithm)).seconds
        if seconds >= MIN_COLLECTION_SECONDS:
            return generations
        generations *= 4 if seconds < MIN_COLLECTION_SECONDS / 3 else 2
    return None


def print_collection(bench: Bench) -> None:
    """Times every pattern of Golly's collection that is under one of the three families."""
    groups: dict[tuple[str, str], dict[str, float | None]] = {}
    for path in collection_files():
        if path.suffix == ".zip" or not bench.wants(path.relative_to(PATTERNS)):
            continue
        # `.ci/golly.py` checks which files are refused.
        rule = bench.rule(Work(path, 0), "--rules", RULES)
        if rule is None or (family := family_of(rule)) is None:
            continue
        choose = functools.partial(length_for, bench, family.algorithm, path)
        if (generations := bench.cache.choice(f"{family.algorithm} length: {path.name}", choose)) is None:
            continue
        work = Work(path, generations)
        ours, theirs = compare(bench, work, family.algorithm)
        bench.agree(work, ours, theirs)
        board = "bounded" if is_bounded(rule) else "endless"
        groups.setdefault((family.title, board), {})[path.name] = confirmed_ratio(theirs, ours)

    print_head("Golly's collection", "Family", "Board", "Patterns", "Geometric mean", "Behind Golly", "Worst")
    for (title, board), ratios in sorted(groups.items()):
        average = mean(list(ratios.values())) if board == "endless" else "-"
        print_row([title, board, str(len(ratios)), average, count_behind(ratios), worst(ratios)])


def main() -> int:
    parser = argument_parser(__doc__)
    parser.add_argument("--collection", action="store_true", help="time Golly's whole collection instead")
    options = parser.parse_args()
    with open_bench(options) as bench:
        if options.collection:
            print_collection(bench)
        else:
            for family in FAMILIES:
                print_family(bench, family)
    return 1 if bench.faults else 0


if __name__ == "__main__":
    sys.exit(main())
