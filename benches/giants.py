#!/usr/bin/env python3
"""Times Glidery against Golly's HashLife and gol_engines on very large patterns, and prints Markdown tables.

Needs Debian's `golly` and `time`, and a folder with the patterns, which are in the gol_engines repository. Glidery and
Golly are timed as whole processes, by turns. gol_engines' time is its own figure for loading and running, which leaves
out clearing its table. Exits with 1 if a run fails or has another population than the known one.
"""

import re
import sys
from dataclasses import dataclass, replace
from pathlib import Path

from timing import (
    PATIENCE,
    Bench,
    Command,
    Result,
    Work,
    argument_parser,
    confirmed_ratio,
    open_bench,
    print_head,
    print_row,
    summary,
    times,
)

GOL_ENGINES_WORKERS = 2
GOL_ENGINES_MEMORY_GIB = 2
# Seconds allowed on glider streams, where HashLife is not expected to finish.
STREAMS_LIMIT = 20.0


@dataclass(frozen=True)
class Giant:
    file: str
    generations: int
    population: int

    def work(self, folder: Path) -> Work:
        path = (folder / self.file).resolve()
        if not path.is_file():
            sys.exit(f"{self.file} is not in {folder}")
        return Work(path, self.generations)


GIANTS = [
    Giant("gemini.mc.gz", 2**17, 846_909),
    Giant("caterpillar.mc.gz", 2**8, 11_976_812),
    Giant("pi.mc.gz", 2**30, 1_189_483),
    Giant("waterbear.mc.gz", 2**11, 198_686),
]
DEMONOID = Giant("demonoid.mc.gz", 2**19, 27_599)


@dataclass(frozen=True)
class Table:
    title: str
    giants: list[Giant]
    # What gol_engines calls its engine for these.
    engine: str
    # Seconds allowed to Glidery and Golly. Without it, Glidery has to finish.
    limit: float | None = None


TABLES = [
    Table("Giants", GIANTS, "hashlife"),
    Table("Glider streams, against StreamLife", [DEMONOID], "streamlife", STREAMS_LIMIT),
]


def parse_gol_engines(result: Result, output: str) -> Result:
    loading, running = re.findall(r"^(?:Loaded|Updated) pattern .*in ([\d.]+) secs$", output, re.MULTILINE)
    (population,) = re.findall(r"^Population: ([\d_]+)$", output, re.MULTILINE)
    return replace(result, seconds=float(loading) + float(running), population=int(population))


def gol_engines(bench: Bench, binary: Path, work: Work, engine: str) -> Command:
    options = {
        "engine": engine,
        "workers": GOL_ENGINES_WORKERS,
        "mem-limit-gib": GOL_ENGINES_MEMORY_GIB,
        "gens-log2": work.generations.bit_length() - 1,
        "output": bench.scratch / "result.mc",
    }
    words = [binary, "update", bench.file(work), "--population", *(f"--{key}={item}" for key, item in options.items())]
    return Command(words, parse_gol_engines, cache_key=f"gol_engines {engine}: {work.name()}, {work.generations}")


def print_table(bench: Bench, table: Table, folder: Path, peer: Path | None) -> None:
    giants = [giant for giant in table.giants if bench.wants(table.title, giant.file)]
    if not giants:
        return
    peer_columns = ["Golly", "Against Golly", "gol_engines", "Against gol_engines"]
    print_head(table.title, "Pattern", "Generations", "Population", "Glidery", *peer_columns, "Glidery's peak")
    over_golly, over_peer = {}, {}
    limit = table.limit or PATIENCE
    for giant in giants:
        work = giant.work(folder)
        ours, golly, theirs = bench.race(
            bench.glidery(work, limit=limit),
            bench.golly(work, "HashLife", limit=limit),
            gol_engines(bench, peer, work, table.engine) if peer else None,
        )
        if table.limit is None and ours.problem:
            bench.fault(f"{giant.file}: Glidery did not finish")
        population = bench.population(work, Result(population=giant.population), ours, golly, theirs)
        over_golly[giant.file] = confirmed_ratio(golly, ours)
        over_peer[giant.file] = confirmed_ratio(theirs, ours)
        cells = [*work.cells(), population, ours.time(), golly.time(), times(over_golly[giant.file])]
        print_row([*cells, theirs.problem or f"{theirs.seconds:.1f} s", times(over_peer[giant.file]), ours.memory()])
    if len(giants) > 1:
        print_row(["Geometric mean", "", "", "", "", summary(over_golly), "", summary(over_peer) if peer else "-", ""])


def main() -> int:
    parser = argument_parser(__doc__)
    parser.add_argument("folder", type=Path, help="the folder with the patterns")
    parser.add_argument("--gol-engines", type=Path, metavar="PATH", help="the gol_engines_cli executable")
    options = parser.parse_args()
    peer = options.gol_engines.resolve() if options.gol_engines else None
    if peer and not peer.is_file():
        parser.error(f"{peer} is not a file")
    with open_bench(options) as bench:
        if peer:
            version = (bench.output(Command([peer, "--version"], parse_gol_engines)) or "gol_engines").strip()
            print(f"{version} has {GOL_ENGINES_WORKERS} workers and {GOL_ENGINES_MEMORY_GIB} GiB.")
        for table in TABLES:
            print_table(bench, table, options.folder, peer)
    return 1 if bench.faults else 0


if __name__ == "__main__":
    sys.exit(main())
