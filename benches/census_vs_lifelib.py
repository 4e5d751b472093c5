#!/usr/bin/env python3
"""Compares `glidery census` with lifelib's census on seeded 16x16 soups. Needs PyPI's python-lifelib and g++.

lifelib's Python module doesn't expose its census (the one that apgsearch sends to Catagolue), so this compiles a
few lines of C++ against the headers that come with it.
"""

import argparse
import json
import random
import subprocess
import sys
import tempfile
from collections import Counter
from pathlib import Path

SIDE = 16
# lifelib runs this far past the generation at which Glidery says a soup has settled, so a claim made too early shows.
EXTRA_GENERATIONS = 4096

# Reads lines of "generations RLE", and answers each with a line of "apgcode count" pairs.
DRIVER = r"""
#include <iostream>
#include "classifier.h"

int main() {
    apg::lifetree<uint32_t, 1> tree(500);
    apg::classifier classifier(&tree, "b3s23");
    // Cells that touch within this many generations are handed to the separator together.
    const int history = 30;
    int64_t generations;
    std::string rle;
    while (std::cin >> generations >> rle) {
        apg::pattern soup(&tree, rle, "b3s23");
        for (auto& row : classifier.census(soup[generations], history)) {
            std::cout << row.first << ' ' << row.second << ' ';
        }
        std::cout << std::endl;
    }
}
"""


def soup(seed: int) -> str:
    dice = random.Random(seed)
    return "$".join("".join("bo"[dice.getrandbits(1)] for _ in range(SIDE)) for _ in range(SIDE)) + "!"


def build_driver(folder: Path) -> Path:
    import lifelib

    driver = folder / "lifelib-census"
    if not driver.exists():
        # Also generates the rule's headers.
        lifelib.load_rules("b3s23")
        source = driver.with_suffix(".cpp")
        source.write_text(DRIVER)
        headers = Path(lifelib.__file__).parent
        subprocess.run(["g++", "-std=c++11", "-O1", "-march=native", "-w", "-I", headers, source, "-o", driver], check=True)
    return driver


def glidery_census(binary: Path, body: str, folder: Path) -> tuple[int, Counter[str]]:
    file = folder / "soup.rle"
    file.write_text(f"x = {SIDE}, y = {SIDE}, rule = B3/S23\n{body}\n")
    report = json.loads(subprocess.check_output([binary, "census", file, "--json"]))
    return int(report["generation"]), Counter({row["apgcode"]: row["count"] for row in report["objects"]})


def lifelib_censuses(driver: Path, soups: list[tuple[int, str]]) -> list[Counter[str]]:
    request = "".join(f"{generations} {body}\n" for generations, body in soups)
    answers = [line.split() for line in subprocess.check_output([driver], input=request, text=True).splitlines()]
    return [Counter(dict(zip(words[::2], map(int, words[1::2])))) for words in answers]


def listed(objects: Counter[str]) -> str:
    return ", ".join(f"{count} {code}" for code, count in sorted(objects.items())) or "nothing"


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("binary", type=Path, help="the glidery executable")
    parser.add_argument("--soups", type=int, default=200, metavar="N", help="how many soups (default 200)")
    parser.add_argument("--cache", type=Path, metavar="DIR", help="keep the compiled lifelib census here")
    options = parser.parse_args()
    bodies = [soup(seed) for seed in range(options.soups)]
    with tempfile.TemporaryDirectory(prefix="glidery-census-") as scratch:
        folder = (options.cache or Path(scratch)).resolve()
        folder.mkdir(parents=True, exist_ok=True)
        driver = build_driver(folder)
        ours = [glidery_census(options.binary.resolve(), body, Path(scratch)) for body in bodies]
        settled = [(generation + EXTRA_GENERATIONS, body) for (generation, _), body in zip(ours, bodies)]
        theirs = lifelib_censuses(driver, settled)

    same_soups = same_objects = 0
    for seed, ((generation, mine), other) in enumerate(zip(ours, theirs, strict=True)):
        same_objects += (mine & other).total()
        if mine == other:
            same_soups += 1
        else:
            print(f"seed {seed}, generation {generation}: {bodies[seed]}")
            print(f"  only Glidery: {listed(mine - other)}\n  only lifelib: {listed(other - mine)}")
    everything = sum(theirs, Counter[str]())
    print(f"{same_soups} of {len(bodies)} soups have the same census.")
    print(f"{same_objects:,} of lifelib's {everything.total():,} objects, of {len(everything)} kinds, are matched.")
    return 0 if same_soups == len(bodies) else 1


if __name__ == "__main__":
    sys.exit(main())
