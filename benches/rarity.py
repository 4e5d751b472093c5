#!/usr/bin/env python3
"""Makes assets/rarity.toml from the report of a soup search.

    glidery search --soups 1e7 --seed 1 --json | python3 benches/rarity.py > assets/rarity.toml

docs/collection.md explains the figures.
"""

import json
import sys
from typing import TypedDict

# The set that a player collects. It is listed whole, however seldom its last objects were seen.
WELL_KNOWN = 100
# Beyond that set, an object that fewer soups left has no figure: it could be wrong several times over.
MIN_SOUPS = 5
# The table is embedded in the program and searched in order.
MAX_OBJECTS = 1000


class Found(TypedDict):
    apgcode: str
    soups: int


class Report(TypedDict):
    rule: str
    symmetry: str
    seed: str
    soups: int
    objects: list[Found]


def table_of(report: Report) -> str:
    ranked = sorted(report["objects"], key=lambda found: (-found["soups"], found["apgcode"]))
    measured = [found for found in ranked[WELL_KNOWN:MAX_OBJECTS] if found["soups"] >= MIN_SOUPS]
    lines = [
        "# How often Life's objects come out of random soups. Do not edit it, but make it again:",
        f"#   glidery search --soups {report['soups']} --seed {report['seed']} --json | python3 benches/rarity.py",
        f"soups = {report['soups']}",
        "# Each apgcode, and how many of those soups left at least one. The commonest come first.",
        "objects = [",
        *(f'    ["{found["apgcode"]}", {found["soups"]}],' for found in ranked[:WELL_KNOWN] + measured),
        "]",
    ]
    return "\n".join(lines)


def main() -> None:
    report: Report = json.load(sys.stdin)
    if report["rule"] != "B3/S23" or report["symmetry"] != "C1":
        sys.exit("rarity.py: the search must be of B3/S23, with no symmetry")
    print(table_of(report))


if __name__ == "__main__":
    main()
