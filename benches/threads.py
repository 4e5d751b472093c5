#!/usr/bin/env python3
"""Times two threads against one, on the tiles and on HashLife, and prints Markdown tables.

Needs Debian's `golly` and `time`. Whole processes are timed, by turns. A row's length is doubled until it takes one
thread two seconds. Exits with 1 if a run fails or the population depends on the threads.
"""

import sys
from dataclasses import replace
from pathlib import Path

from giants import GIANTS
from timing import (
    Bench,
    Result,
    Soup,
    Work,
    argument_parser,
    confirmed_ratio,
    open_bench,
    print_head,
    print_row,
    summary,
    times,
)

# The least time on one thread, so that start-up and loading weigh little.
MIN_SECONDS = 2.0
# A pattern that has settled takes no longer however far it is run, so the doubling has to end.
MAX_DOUBLINGS = 5

TILES = [
    Work(Soup(8000, 7000), 12_000),
    Work(Soup(4000, 3500, "B3678/S34678"), 12_000),
    Work(Soup(500, 500, "B2/S"), 5000),
    Work(Soup(2600, 2400, "B357/S1358"), 20_000),
    Work(Soup(5000, 4500, "B3/S2-i34q"), 4000),
    Work(Soup(500, 400, "B2ce3aiknq4-ajr5cey6ik7e/S1e2-an3cjqry4aiktw5-ck6ae8"), 8000),
]
HASHLIFE = [
    Work("metacatacryst.mc", 2**33),
    Work("twinprimes.rle", 2**20),
    Work("gotts-dots.mc", 2**48),
    Work("unlimited-novelty.mc", 2**21),
]


def race_long_enough(bench: Bench, work: Work, engine: str) -> tuple[Work, Result, Result]:
    """The work at the length that was timed, and its results on one thread and on two."""
    key = f"threads length, {engine}: {work.name()}, {work.generations}"
    lengths = [work.generations * 2**doublings for doublings in range(MAX_DOUBLINGS + 1)]
    shortest = bench.cache.entries.get(key, work.generations)
    for generations in lengths[lengths.index(shortest) :]:
        work = replace(work, generations=generations)
        one, two = bench.race(*(bench.glidery(work, "--engine", engine, "--threads", count) for count in (1, 2)))
        if one.seconds >= MIN_SECONDS:
            break
    bench.cache.store(key, work.generations)
    return work, one, two


def print_table(bench: Bench, title: str, rows: list[Work], engine: str) -> None:
    rows = [work for work in rows if bench.wants(title, work.name())]
    if not rows:
        return
    print_head(title, "Work", "Generations", "Population", "1 thread", "2 threads", "Gain")
    gains = {}
    for row in rows:
        work, one, two = race_long_enough(bench, row, engine)
        gains[work.name()] = confirmed_ratio(one, two)
        flag = f" (under {MIN_SECONDS:.0f} s)" if one.seconds < MIN_SECONDS else ""
        cells = [*work.cells(), bench.population(work, one, two), one.time() + flag, two.time()]
        print_row([*cells, times(gains[work.name()])])
    print_row(["Geometric mean", "", "", "", "", summary(gains)])


def main() -> int:
    parser = argument_parser(__doc__)
    parser.add_argument("--giants", type=Path, metavar="FOLDER", help="also time the patterns of giants.py")
    options = parser.parse_args()
    giants = [giant.work(options.giants) for giant in GIANTS] if options.giants else []
    with open_bench(options) as bench:
        print_table(bench, "Tiles", TILES, "tiles")
        print_table(bench, "HashLife", HASHLIFE + giants, "hashlife")
    return 1 if bench.faults else 0


if __name__ == "__main__":
    sys.exit(main())
