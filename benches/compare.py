#!/usr/bin/env python3
"""Times Glidery against Golly and lifelib on regular patterns, and its memory and loading. Prints Markdown tables.

Needs Debian's `golly` and `time`. PyPI's python-lifelib is used if it is installed. Glidery and bgolly are timed as
whole processes; lifelib inside Python, loading included and start-up left out. Soups are seeded and 50% dense.
Exits with 1 if a run fails or two programs disagree on a population.
"""

import gzip
import importlib.util
import subprocess
import sys
from dataclasses import replace

from timing import PEER_MEMORY_MB, Bench, Command, Result, Soup, Work, argument_parser, confirmed_ratio, fastest
from timing import open_bench, print_head, print_row, ratio, summary, times

# A forced engine only has to show whether it can beat the automatic one, and is stopped at this many times its time.
FORCED_LIMIT = 2.0

LIFELIB_RUN = """
import sys, time, lifelib
tree = lifelib.load_rules("b3s23").lifetree(memory=int(sys.argv[3]), n_layers=1)
start = time.perf_counter()
population = tree.load(sys.argv[1])[int(sys.argv[2])].population
print(time.perf_counter() - start, population)
"""

STRUCTURE = [
    Work("metacatacryst.mc", 2**32),
    Work("metapixel-galaxy.mc.gz", 2**20),
    Work("Turing-Machine-3-state.rle", 2**24),
    Work("twinprimes.rle", 2**19),
    Work("gotts-dots.mc", 2**34),
    Work("line-puffer-unstable.rle", 2**14),
    Work(Soup(512, 512), 2**20),
]
# Ten times the area.
AREAS = [Work(Soup(1024, 1024), 4096), Work(Soup(3238, 3238), 4096)]
# Caps in megabytes, below what each run takes when it is left alone.
CAPPED = [(Work("metacatacryst.mc", 2**32), 64), (Work("twinprimes.rle", 2**19), 64)]
LOADING = Work(Soup(4096, 4096), 0)


def better_golly(bench: Bench, work: Work) -> tuple[str, Command]:
    def choose() -> str:
        return bench.better_algorithm(work, bench.two_state_algorithms(work))[0]

    algorithm = bench.cache.choice(f"algorithm: {work.name()}, {work.generations}", choose)
    return algorithm, bench.golly(work, algorithm)


def lifelib_command(bench: Bench, work: Work) -> Command:
    def parse(result: Result, output: str) -> Result:
        seconds, population = output.split()[-2:]
        return replace(result, seconds=float(seconds), population=int(population))

    # Given a copy that is unpacked and has Unix line ends, which is what lifelib reads reliably.
    path = bench.file(work)
    data = gzip.decompress(path.read_bytes()) if path.suffix == ".gz" else path.read_bytes()
    copy = bench.scratch / f"lifelib-{path.name.removesuffix('.gz')}"
    copy.write_bytes(b"\n".join(data.splitlines()) + b"\n")
    words = [sys.executable, "-c", LIFELIB_RUN, copy, work.generations, PEER_MEMORY_MB]
    return Command(words, parse, cache_key=f"lifelib: {work.name()}, {work.generations}")


def against_peers(bench: Bench, title: str, rows: list[Work], peers: bool) -> None:
    rows = [work for work in rows if bench.wants(title, work.source)]
    if not rows:
        return
    has_lifelib = peers and prepare_lifelib()
    columns = ["Work", "Generations", "Population", "Glidery", "Golly", "Against Golly", "lifelib", "Against lifelib"]
    print_head(title, *columns, "Glidery's peak", "Golly's peak")
    over_golly, over_lifelib, over_forced, engine_rows = {}, {}, {}, []
    for work in rows:
        name = work.name()
        algorithm, golly_run = better_golly(bench, work) if peers else ("", None)
        lifelib_run = lifelib_command(bench, work) if has_lifelib else None
        forced_runs = bench.forced_engines(work, FORCED_LIMIT)
        auto, tiles, hashlife, golly, lifelib = bench.race(bench.glidery(work), *forced_runs, golly_run, lifelib_run)
        over_golly[name] = confirmed_ratio(golly, auto)
        over_lifelib[name] = confirmed_ratio(lifelib, auto)
        over_forced[name] = confirmed_ratio(auto, fastest(tiles, hashlife))
        cells = [*work.cells(), bench.population(work, auto, tiles, hashlife, golly, lifelib), auto.time()]
        cells += [golly.problem or f"{golly.time()} ({algorithm})", times(over_golly[name])]
        cells += [lifelib.time(), times(over_lifelib[name])]
        print_row([*cells, auto.memory(), golly.memory()])
        engine_rows.append([name, auto.time(), tiles.time(), hashlife.time(), times(over_forced[name])])
    golly_mean = summary(over_golly) if peers else "-"
    lifelib_mean = summary(over_lifelib) if has_lifelib else "-"
    print_row(["Geometric mean", "", "", "", "", golly_mean, "", lifelib_mean, "", ""])

    print_head(f"{title}: the choice of engine", "Work", "auto", "tiles", "hashlife", "auto over the better")
    for cells in engine_rows:
        print_row(cells)
    print_row(["Geometric mean", "", "", "", summary(over_forced, lower_is_better=True)])


def area(bench: Bench) -> None:
    if any(bench.wants("area", work.source) for work in AREAS):
        print_head("Ten times the area", "Work", "Generations", "Time", "Peak")
        small, large = results = bench.race(*(bench.glidery(work) for work in AREAS))
        for work, result in zip(AREAS, results):
            print_row([*work.cells(), result.time(), result.memory()])
        growth = ratio(large, small)
        print_row(["Growth", "", times(growth), times(growth and large.megabytes / small.megabytes)])


def memory(bench: Bench) -> None:
    rows = [(work, cap) for work, cap in CAPPED if bench.wants("memory", work.source)]
    if rows:
        print_head("A memory cap", "Work", "Generations", "Population", "No cap", "`--memory`", "Capped", "Peak over cap")
    for work, cap in rows:
        free, capped = bench.race(bench.glidery(work), bench.glidery(work, "--memory", cap))
        share = None if capped.problem else capped.megabytes / cap
        cells = [*work.cells(), bench.population(work, capped, free), f"{free.time()}, {free.memory()}"]
        print_row([*cells, f"{cap} MB", f"{capped.time()}, {capped.memory()}", times(share)])


def loading(bench: Bench, peers: bool) -> None:
    if bench.wants("loading", LOADING.source):
        print_head("Loading", "File", "Size", "Population", "Glidery", "Golly", "Against Golly")
        algorithm, golly_run = better_golly(bench, LOADING) if peers else ("", None)
        ours, golly = bench.race(bench.glidery(LOADING), golly_run)
        size = f"{bench.file(LOADING).stat().st_size / 2**20:.1f} MB"
        cells = [f"{LOADING.source} as RLE", size, bench.population(LOADING, ours, golly), ours.time()]
        print_row([*cells, golly.problem or f"{golly.time()} ({algorithm})", times(confirmed_ratio(golly, ours))])


def prepare_lifelib() -> bool:
    """lifelib compiles a rule on first use, which must not count against a time limit."""
    if importlib.util.find_spec("lifelib") is None:
        print("lifelib is not installed, and is left out", file=sys.stderr)
        return False
    subprocess.run([sys.executable, "-c", "import lifelib; lifelib.load_rules('b3s23')"], stdout=sys.stderr, check=True)
    return True


def main() -> int:
    parser = argument_parser(__doc__)
    parser.add_argument("--no-peers", action="store_true", help="time Glidery only")
    options = parser.parse_args()
    peers = not options.no_peers
    with open_bench(options) as bench:
        against_peers(bench, "Structure", STRUCTURE, peers)
        area(bench)
        memory(bench)
        loading(bench, peers)
    return 1 if bench.faults else 0


if __name__ == "__main__":
    sys.exit(main())
