#!/usr/bin/env python3
"""Times every two-state pattern of Golly's collection, to check the engines on work that they were not tuned on.

Each is run for the first power of two that takes Golly's better algorithm 0.15 s, so about 0.2 s. Whole processes are
timed, by turns. Prints a summary and the rows that fall short. Exits with 1 if a run fails or populations disagree.
"""

import sys
from dataclasses import dataclass
from pathlib import Path

from timing import PATTERNS, Bench, Work, argument_parser, collection_files, confirmed_ratio, count_behind, fastest
from timing import is_bounded, is_two_state, mean, open_bench, print_head, print_row, times, worst

POWERS = range(6, 41)
SHORTEST = 0.15
# Seconds allowed to Glidery, which is far behind by then.
LONGEST = 10.0
# How many times the better engine's time the automatic one may take.
ENGINE_BAR = 1.5
# Only the first group has a mean. On the last, the two programs do little but start and read the file.
ENDLESS, BOUNDED, INSTANT = "Endless plane", "Bounded", f"Golly is under {SHORTEST} s even at 2^{POWERS[-1]}"
COLUMNS = ["Pattern", "Generations", "Glidery", "Golly", "Against Golly", "tiles", "hashlife", "auto over the better"]


@dataclass(frozen=True)
class Row:
    name: str
    group: str
    against_golly: float | None
    over_forced: float | None
    cells: list[str]

    def falls_short(self) -> bool:
        return self.against_golly is None or self.against_golly < 1 or self.over_forced > ENGINE_BAR


def readable(bench: Bench, path: Path) -> Path:
    """bgolly misreads an archive, and needs a rule table for LifeHistory. Both programs then get a two-state copy."""
    if path.suffix != ".zip" and bench.two_state_algorithms(Work(path, 0)):
        return path
    copy = bench.scratch / f"{path.name}.rle"
    bench.run_once(bench.glidery(Work(path, 0), "-o", copy))
    return copy


def measurable(bench: Bench, path: Path) -> tuple[int, str, bool]:
    """The length, Golly's better algorithm at that length, and whether that takes long enough."""
    algorithms = bench.two_state_algorithms(Work(path, 0)) or sys.exit(f"bgolly can't read {path}")
    for power in POWERS:
        work = Work(path, 2**power)
        better, result = bench.better_algorithm(work, algorithms, enough=SHORTEST)
        # Timed again, so that a hiccup of the host doesn't choose the length.
        if result.seconds >= SHORTEST and bench.run_once(bench.golly(work, better)).seconds >= SHORTEST:
            return work.generations, better, True
        # The last winner goes first, so that the other seldom has to run.
        algorithms.sort(key=lambda name: name != better)
    return work.generations, bench.better_algorithm(work, algorithms)[0], False


def measure(bench: Bench, path: Path, rule: str) -> Row:
    file = readable(bench, path)
    generations, algorithm, is_long = bench.cache.choice(f"collection length: {path.name}", lambda: measurable(bench, file))
    work = Work(file, generations)
    # A forced engine is stopped as soon as it is behind the automatic one.
    commands = [bench.glidery(work, limit=LONGEST), bench.golly(work, algorithm), *bench.forced_engines(work, 1.0)]
    auto, golly, tiles, hashlife = results = bench.race(*commands)
    agreed = bench.agree(work, *results)
    against_golly = confirmed_ratio(golly, auto) if agreed else None
    over_forced = confirmed_ratio(auto, fastest(auto, tiles, hashlife)) if agreed else None
    cells = [path.name, work.cells()[1], auto.time(), f"{golly.time()} ({algorithm})", times(against_golly)]
    cells += [tiles.time(), hashlife.time(), times(over_forced)]
    group = BOUNDED if is_bounded(rule) else ENDLESS if is_long else INSTANT
    return Row(path.name, group, against_golly, over_forced, cells)


def print_rows(title: str, rows: list[Row]) -> None:
    if rows:
        print_head(title, *COLUMNS)
    for row in sorted(rows, key=lambda row: row.against_golly or 0):
        print_row(row.cells)


def print_summary(groups: dict[str, list[Row]]) -> None:
    print_head("Against Golly's better algorithm", "Patterns", "Count", "Geometric mean", "Behind Golly", "Worst")
    for group, rows in groups.items():
        factors = {row.name: row.against_golly for row in rows}
        average = mean(list(factors.values())) if group == ENDLESS else "-"
        print_row([group, str(len(rows)), average, count_behind(factors), worst(factors)])

    print_head("Automatic over the better engine", "Patterns", "Count", "Geometric mean", f"Over {ENGINE_BAR}x", "Worst")
    for group, rows in groups.items():
        factors = {row.name: row.over_forced for row in rows}
        average = mean(list(factors.values())) if group == ENDLESS else "-"
        over = sum(factor is None or factor > ENGINE_BAR for factor in factors.values())
        print_row([group, str(len(rows)), average, str(over), worst(factors, lower_is_better=True)])


def main() -> int:
    parser = argument_parser(__doc__)
    parser.add_argument("--all", action="store_true", help="print every row, not only those that fall short")
    options = parser.parse_args()
    with open_bench(options) as bench:
        rows = []
        for path in collection_files():
            # `.ci/golly.py` checks which files are refused.
            rule = bench.rule(Work(path, 0)) if bench.wants(path.relative_to(PATTERNS)) else None
            if rule and is_two_state(rule):
                rows.append(measure(bench, path, rule))
        groups = {group: [row for row in rows if row.group == group] for group in (ENDLESS, BOUNDED, INSTANT)}
        print_summary({group: rows for group, rows in groups.items() if rows})
        for group, rows in groups.items():
            title = group if options.all else f"{group}: rows that fall short"
            print_rows(title, [row for row in rows if options.all or row.falls_short()])
    return 1 if bench.faults else 0


if __name__ == "__main__":
    sys.exit(main())
