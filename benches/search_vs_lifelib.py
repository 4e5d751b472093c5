#!/usr/bin/env python3
"""Times `glidery search` against lifelib's C++ stepping and census, on the same B3/S23 C1 soups.

Needs PyPI's python-lifelib, g++ and Linux. lifelib's Python module exposes neither its tiles nor its census, so this
compiles a driver against the headers that come with it. Both programs are timed as whole processes.
"""

import argparse
import importlib
import json
import statistics
import subprocess
import sys
import tempfile
import time
from collections import Counter
from dataclasses import dataclass
from pathlib import Path

SEED = 1
# The two draw the line at "unsettled" in different places, so their totals may differ by this share.
MAX_DISAGREEMENT = 0.005

# Takes a seed and a number of soups, and prints the same JSON fields as `glidery search`.
DRIVER = r"""
#include <iostream>
#include "upattern.h"
#include "classifier.h"

#ifdef __AVX512F__
typedef apg::upattern<apg::VTile44, 28, 44> Universe;
typedef apg::incubator<56, 88> Incubator;
#else
typedef apg::upattern<apg::VTile28, 28, 28> Universe;
typedef apg::incubator<56, 56> Incubator;
#endif
typedef std::map<std::string, int64_t> Tally;

// Xoshiro256++, seeded through SplitMix64.
struct Random {
    uint64_t s[4];
    explicit Random(uint64_t seed) {
        for (uint64_t& word : s) {
            uint64_t z = seed += 0x9e3779b97f4a7c15;
            z = (z ^ (z >> 30)) * 0xbf58476d1ce4e5b9;
            z = (z ^ (z >> 27)) * 0x94d049bb133111eb;
            word = z ^ (z >> 31);
        }
    }
    static uint64_t rotated(uint64_t x, int by) { return (x << by) | (x >> (64 - by)); }
    uint64_t next() {
        uint64_t result = rotated(s[0] + s[3], 23) + s[0], t = s[1] << 17;
        s[2] ^= s[0]; s[3] ^= s[1]; s[1] ^= s[2]; s[0] ^= s[3]; s[2] ^= t;
        s[3] = rotated(s[3], 45);
        return result;
    }
};

// Glidery's soup has one random bit for each cell in reading order. lifelib takes 8x8 squares.
void load(Universe& universe, uint64_t key) {
    Random random(key);
    uint64_t words[4], squares[2][2] = {};
    for (uint64_t& word : words) word = random.next();
    for (int y = 0; y < 16; y++)
        for (int half = 0; half < 2; half++)
            squares[y / 8][half] |= ((words[y / 4] >> (y % 4 * 16 + half * 8)) & 255) << (y % 8 * 8);
    for (int y = 0; y < 2; y++)
        for (int x = 0; x < 2; x++) universe.emplace_uint64(0, 8 * x, 8 * y, squares[y][x]);
}

// A soup is taken to have settled once 15 populations in a row are equal. Unlike Glidery's test, it proves nothing.
bool settle(Universe& universe) {
    int last = -1, repeats = 0;
    for (int generation = 0; generation < 60000;) {
        int stride = generation < 6000 ? 12 : 120;
        universe.advance(0, 0, stride);
        generation += stride;
        int population = universe.totalPopulation();
        repeats = population == last ? repeats + 1 : 0;
        last = population;
        if (repeats == 15) return true;
    }
    return false;
}

// Cells that touch within a few generations are one cluster. If one doesn't repeat, more generations are tried.
bool count(Universe& universe, apg::classifier& classifier, Tally& tally) {
    for (int history = 6; history < 2000; history *= 4) {
        universe.clearHistory();
        universe.decache();
        universe.advance(0, 1, history);
        Incubator incubator;
        apg::copycells(&universe, &incubator);
        Tally found;
        classifier.deeppurge(found, incubator, nullptr, true, true);
        if (found.count("PATHOLOGICAL")) continue;
        // Only gliders are left.
        apg::bitworld gliders;
        incubator.to_bitworld(gliders, 0);
        tally["xq4_153"] += gliders.population() / 5;
        for (auto& row : found) tally[row.first] += row.second;
        return true;
    }
    return false;
}

int main(int, char** arguments) {
    uint64_t first_key = Random(std::stoull(arguments[1])).next();
    uint64_t soups = std::stoull(arguments[2]), unsettled = 0;
    apg::lifetree<uint32_t, 1> tree(100);
    apg::classifier classifier(&tree, "b3s23");
    Tally tally;
    for (uint64_t index = 0; index < soups; index++) {
        Universe universe;
        load(universe, first_key + index);
        if (!settle(universe) || !count(universe, classifier, tally)) unsettled++;
    }
    std::cout << "{\"unsettled\": " << unsettled << ", \"objects\": [";
    const char* separator = "";
    for (auto& row : tally) {
        std::cout << separator << "{\"apgcode\": \"" << row.first << "\", \"count\": " << row.second << "}";
        separator = ", ";
    }
    std::cout << "]}" << std::endl;
}
"""


@dataclass
class Run:
    seconds: float
    peak_megabytes: float
    unsettled: int
    objects: Counter[str]


def build_driver(folder: Path) -> Path:
    driver = folder / "lifelib-search"
    if not driver.exists():
        lifelib = importlib.import_module("lifelib")
        # Also generates the rule's headers.
        lifelib.load_rules("b3s23")
        source = driver.with_suffix(".cpp")
        source.write_text(DRIVER)
        headers = Path(str(lifelib.__file__)).parent
        flags = ["-std=c++11", "-O3", "-march=native", "-w"]
        subprocess.run(["g++", *flags, "-I", str(headers), str(source), "-o", str(driver)], check=True)
    return driver


def measure(command: list[str]) -> Run:
    """Runs a search under GNU time, which reports its peak memory in kilobytes."""
    start = time.perf_counter()
    done = subprocess.run(["/usr/bin/time", "-f", "%M", *command], capture_output=True, text=True, check=True)
    seconds = time.perf_counter() - start
    report = json.loads(done.stdout.splitlines()[-1])
    objects = Counter({row["apgcode"]: row["count"] for row in report["objects"]})
    return Run(seconds, int(done.stderr.split()[-1]) / 1024, report["unsettled"], objects)


def search(binary: Path, soups: int, threads: int) -> list[str]:
    return [str(binary), "search", f"--soups={soups}", f"--seed={SEED}", f"--threads={threads}", "--json"]


def median_seconds(runs: list[Run]) -> float:
    return statistics.median(run.seconds for run in runs)


def print_table(soups: int, runs_by_name: dict[str, list[Run]]) -> None:
    print("| Program | Soups a second | Microseconds a soup | Objects a soup | Unsettled | Peak memory |")
    print("| --- | ---: | ---: | ---: | ---: | ---: |")
    for name, runs in runs_by_name.items():
        rate = soups / median_seconds(runs)
        mean = runs[0].objects.total() / (soups - runs[0].unsettled)
        peak = max(run.peak_megabytes for run in runs)
        print(f"| {name} | {rate:,.0f} | {1e6 / rate:.1f} | {mean:.3f} | {runs[0].unsettled} | {peak:.0f} MB |")


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("binary", type=Path, help="the glidery executable")
    parser.add_argument("--soups", type=int, default=100_000, metavar="N", help="soups in each run (default 100000)")
    parser.add_argument("--runs", type=int, default=3, metavar="N", help="runs to take the median of (default 3)")
    parser.add_argument("--long", type=int, default=1_000_000, metavar="N", help="soups for the memory test, or 0")
    parser.add_argument("--cache", type=Path, metavar="DIR", help="keep the compiled driver here")
    options = parser.parse_args()
    binary = options.binary.resolve()

    theirs: list[Run] = []
    one_thread: list[Run] = []
    two_threads: list[Run] = []
    with tempfile.TemporaryDirectory(prefix="glidery-search-") as scratch:
        folder = (options.cache or Path(scratch)).resolve()
        folder.mkdir(parents=True, exist_ok=True)
        driver = build_driver(folder)
        # They take turns, so that a busy spell on the machine slows all alike.
        for _ in range(options.runs):
            theirs.append(measure([str(driver), str(SEED), str(options.soups)]))
            one_thread.append(measure(search(binary, options.soups, 1)))
            two_threads.append(measure(search(binary, options.soups, 2)))

    print_table(options.soups, {"lifelib": theirs, "Glidery, 1 thread": one_thread, "Glidery, 2 threads": two_threads})
    print(f"\nOne thread against lifelib: {median_seconds(theirs) / median_seconds(one_thread):.2f}x")
    print(f"Two threads against one: {median_seconds(one_thread) / median_seconds(two_threads):.2f}x")
    if options.long:
        long_run = measure(search(binary, options.long, 2))
        mean = long_run.objects.total() / (options.long - long_run.unsettled)
        print(f"{options.long:,} soups on two threads: {long_run.peak_megabytes:.0f} MB, {mean:.3f} objects a soup")

    ours, other = one_thread[0].objects, theirs[0].objects
    differing = (ours - other).total() + (other - ours).total()
    print(f"The counts differ by {differing:,} of {other.total():,} objects.")
    if ours != two_threads[0].objects:
        print("One thread and two give different counts.")
        return 1
    return 0 if differing <= MAX_DISAGREEMENT * other.total() else 1


if __name__ == "__main__":
    sys.exit(main())
