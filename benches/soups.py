#!/usr/bin/env python3
"""Times Glidery against Golly's QuickLife on soups under many rules, and prints Markdown tables.

Needs Debian's `golly` and `time`. Both programs are timed as whole processes, by turns. The soups are seeded, 50%
dense, and on the endless plane. Exits with 1 if a run fails or the two disagree on a population.
"""

import sys
from dataclasses import dataclass

from timing import (
    Bench,
    Soup,
    Work,
    argument_parser,
    confirmed_ratio,
    count_behind,
    open_bench,
    print_head,
    print_row,
    summary,
    times,
)

# A row that takes Golly fewer seconds than this is flagged, since start-up and loading weigh too much in it.
MIN_GOLLY_SECONDS = 0.5
# A rule that is spelled in more characters is cut short in the table.
MAX_RULE_WIDTH = 60

# Life, with the outcomes of twelve random neighbourhoods reversed.
MAP_NEAR_LIFE = "MAPARYXfhZofOgWaH5oKIDogBZofuhqgOiAaIDogIAAgAAWaD7gaMDogGiAaICAAIAAaIDogIAAlACAgIABAAAAAA"
# A random outcome for each neighbourhood of two or more cells.
MAP_RANDOM = "MAPABhzlVkQ/W5SujIsnzM7Q1jfHkFkVEQEiIdP/l9qJgsT0XeynUVs4otpm5iFGt8daCnS1rMXcQfWf3+ip+8xbA"


@dataclass(frozen=True)
class Row:
    name: str
    rule: str
    width: int
    height: int
    generations: int


# Sizes and lengths are chosen by Golly's time alone: QuickLife takes about a second on each.
GROUPS = {
    "Totalistic": [
        Row("Life", "B3/S23", 1900, 1700, 6001),
        Row("Day & Night", "B3678/S34678", 1200, 1000, 7000),
        Row("HighLife", "B36/S23", 2400, 2400, 5000),
        Row("Morley", "B368/S245", 3000, 2500, 3000),
        Row("2x2", "B36/S125", 1500, 1400, 3000),
        Row("Pedestrian Life", "B38/S23", 1800, 1600, 30_000),
        Row("DryLife", "B37/S23", 600, 500, 8000),
        Row("Seeds", "B2/S", 500, 500, 1100),
        Row("Replicator", "B1357/S1357", 300, 300, 1100),
        Row("34 Life", "B34/S34", 500, 400, 3100),
        Row("Amoeba", "B357/S1358", 700, 700, 4500),
        Row("Coagulations", "B378/S235678", 500, 500, 3900),
        Row("Life without Death", "B3/S012345678", 600, 600, 13_000),
        Row("Diamoeba", "B35678/S5678", 1500, 1500, 60_000),
        Row("Coral", "B3/S45678", 600, 500, 8500),
        Row("Maze", "B3/S12345", 500, 500, 10_000),
        Row("Anneal", "B4678/S35678", 1600, 1400, 5000),
        Row("Vote", "B5678/S45678", 6000, 5500, 1000),
        Row("Birth on none", "B0123478/S34678", 1000, 900, 4000),
    ],
    "Isotropic": [
        Row("tlife", "B3/S2-i34q", 3000, 2800, 2000),
        Row("Just Friends", "B2-a/S12", 2400, 2400, 2000),
        Row("Snowflakes", "B2ci3ai4c8/S02ae3eijkq4iz5ar6i7e", 5400, 5000, 3000),
        Row("LeapLife", "B2n3/S23-q", 2500, 2300, 4000),
        Row("Salad", "B2i34c/S2-i3", 3500, 3100, 3000),
        Row("tDryLife", "B37/S2-i34q", 2300, 2200, 3000),
        Row("tHighLife", "B36/S2-i34q", 3100, 2900, 1500),
        Row("Irregular 1", "B2e3ai4arw5678/S3-an4ar5i678", 2100, 1900, 3000),
        Row("Irregular 2", "B2cek3i/S12cei", 3000, 3000, 3000),
        Row("Irregular 3", "B34kz5e7c8/S23-a4ityz5k", 2000, 1800, 2500),
        Row("Irregular 4", "B3aeijn4cj5ky6c/S2-c3-ky4eiqt5ei6n", 1700, 1400, 2500),
        Row("Irregular 5", "B2ikn3aijn4cqtz5ekr6ai/S1c2-ci3aeky4einqw5-jq6ck7e", 1900, 1700, 5000),
        Row("Irregular 6", "B2-ak3ceqy4ajrw5cin6en7c/S01e2ekn3-inr4ckty5aqy6-a8", 2700, 2500, 3000),
        Row("Irregular 7", "B2ce3aiknq4-ajr5cey6ik7e/S1e2-an3cjqry4aiktw5-ck6ae8", 500, 400, 4700),
    ],
    "Other": [
        Row("Hexagonal Life", "B2/S34H", 2900, 2500, 2000),
        Row("Von Neumann", "B2/S013V", 2200, 1800, 3000),
        Row("MAP near Life", MAP_NEAR_LIFE, 5400, 4900, 3000),
        Row("MAP at random", MAP_RANDOM, 500, 400, 2200),
    ],
}
# Too quick for the mean, but they show what is left of the lead on a smaller soup.
SHORT_RUNS = [
    Row("HighLife", "B36/S23", 1500, 1500, 5000),
    Row("Diamoeba", "B35678/S5678", 400, 400, 20_000),
    Row("tlife", "B3/S2-i34q", 1024, 1024, 2000),
    Row("Just Friends", "B2-a/S12", 512, 512, 2000),
]


def time_row(bench: Bench, row: Row, engine: str) -> float | None:
    """Prints a row, and returns how many times as fast as Golly it was."""
    work = Work(Soup(row.width, row.height, row.rule), row.generations)
    ours, golly = bench.race(bench.glidery(work, "--engine", engine), bench.golly(work, "QuickLife"))
    factor = confirmed_ratio(golly, ours)
    rule = row.rule if len(row.rule) <= MAX_RULE_WIDTH else f"{row.rule[:12]}…"
    flag = f" (under {MIN_GOLLY_SECONDS} s)" if golly.seconds < MIN_GOLLY_SECONDS else ""
    cells = [row.name, f"`{rule}`", f"{row.width}x{row.height}", f"{row.generations:,}"]
    print_row([*cells, bench.population(work, ours, golly), ours.time(), golly.time() + flag, times(factor)])
    return factor


def time_table(bench: Bench, title: str, rows: list[Row], engine: str) -> dict[str, float | None]:
    wanted = [row for row in rows if bench.wants(title, row.name, row.rule)]
    if wanted:
        print_head(title, "Name", "Rule", "Soup", "Generations", "Population", "Glidery", "QuickLife", "Against Golly")
    return {row.name: time_row(bench, row, engine) for row in wanted}


def print_means(groups: dict[str, dict[str, float | None]]) -> None:
    everything = {name: factor for factors in groups.values() for name, factor in factors.items()}
    if everything:
        print_head("Soups", "Rules", "Rows", "Behind Golly", "Geometric mean")
    for title, factors in (groups | {"All": everything}).items():
        if factors:
            print_row([title, str(len(factors)), count_behind(factors), summary(factors)])


def main() -> int:
    parser = argument_parser(__doc__)
    parser.add_argument("--engine", choices=("auto", "tiles", "hashlife"), default="auto", help="Glidery's engine")
    options = parser.parse_args()
    with open_bench(options) as bench:
        print(f"The engine is `{options.engine}`.")
        groups = {title: time_table(bench, title, rows, options.engine) for title, rows in GROUPS.items()}
        time_table(bench, "Short runs, outside the means", SHORT_RUNS, options.engine)
        print_means(groups)
    return 1 if bench.faults else 0


if __name__ == "__main__":
    sys.exit(main())
