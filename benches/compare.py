#!/usr/bin/env python3
"""Times Glidery against Golly and lifelib, and prints Markdown tables.

Needs Debian's `golly` and `time`. PyPI's python-lifelib is used if it is installed. Glidery and bgolly are timed as
whole processes; lifelib inside Python, loading included and start-up left out. Soups are seeded and 50% dense.
Exits with 1 if a run fails or two programs disagree on a population.
"""

import argparse
import gzip
import importlib.util
import json
import math
import os
import random
import re
import signal
import statistics
import subprocess
import sys
import tempfile
import time
from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass, replace
from pathlib import Path

PATTERNS = Path("/usr/share/golly/Patterns")
PEER_MEMORY_MB = 2000
# Seconds allowed to a run that is expected to finish.
PATIENCE = 60.0
# The least time, in seconds, allowed to a run that only has to show whether it can beat another.
SHORTEST_LIMIT = 0.5

LIFELIB_RUN = """
import sys, time, lifelib
tree = lifelib.load_rules("b3s23").lifetree(memory=int(sys.argv[3]), n_layers=1)
start = time.perf_counter()
population = tree.load(sys.argv[1])[int(sys.argv[2])].population
print(time.perf_counter() - start, population)
"""


@dataclass(frozen=True)
class Soup:
    side: int
    rule: str = "B3/S23"

    def __str__(self) -> str:
        return f"soup {self.side}x{self.side}" + ("" if self.rule == "B3/S23" else f", {self.rule}")

    def rle(self) -> str:
        dice = random.Random(self.side)
        body = "$".join(f"{dice.getrandbits(self.side):0{self.side}b}".rstrip("0") for _ in range(self.side))
        body = body.translate(str.maketrans("01", "bo"))
        # Longest first, so that each replacement takes whole runs. Far faster than a regular expression.
        for letter in "bo":
            for length in range(40, 1, -1):
                body = body.replace(letter * length, f"{length}{letter.upper()}")
        lines = re.findall(r".{0,69}\D", body.lower() + "!")
        return f"x = {self.side}, y = {self.side}, rule = {self.rule}\n" + "\n".join(lines) + "\n"


@dataclass(frozen=True)
class Work:
    """A soup, or the name of a file in Golly's collection, and how far to run it."""

    source: Soup | str
    generations: int

    def cells(self) -> list[str]:
        power = self.generations.bit_length() - 1
        return [str(self.source), f"2^{power}" if power > 12 else f"{self.generations:,}"]


BIG_SOUP = Work(Soup(2048), 4096)
CHAOS = [
    BIG_SOUP,
    Work(Soup(1024, "B3/S23:T1024,1024"), 2048),
    Work(Soup(1024, "B3678/S34678"), 4096),
    Work("lidka-predecessor.rle", 2**15),
]
STRUCTURE = [
    Work("metacatacryst.mc", 2**32),
    Work("metapixel-galaxy.mc.gz", 2**20),
    Work("Turing-Machine-3-state.rle", 2**24),
    Work("twinprimes.rle", 2**19),
    Work("gotts-dots.mc", 2**34),
    Work("line-puffer-unstable.rle", 2**14),
    Work(Soup(512), 2**20),
]
# Ten times the area.
AREAS = [Work(Soup(1024), 4096), Work(Soup(3238), 4096)]
# Caps in megabytes, below what each run takes when it is left alone.
CAPPED = [(Work("metacatacryst.mc", 2**32), 64), (Work("twinprimes.rle", 2**19), 64)]
LOADING = Work(Soup(4096), 0)


@dataclass(frozen=True)
class Result:
    """A run. One that did not finish has no population, and says why in `problem`."""

    seconds: float = math.inf
    megabytes: float = math.nan
    population: int | None = None
    problem: str = ""

    def time(self) -> str:
        return self.problem or f"{self.seconds:.3f} s"

    def memory(self) -> str:
        return "-" if self.problem else f"{self.megabytes:.0f} MB"


SKIPPED = Result(problem="-")


def fastest(*results: Result) -> Result:
    return min(results, key=lambda result: result.seconds)


def ratio(slow: Result, fast: Result) -> float | None:
    return None if slow.problem or fast.problem else slow.seconds / fast.seconds


def times(factor: float | None) -> str:
    return "-" if factor is None else f"{factor:.2f}x"


def mean(factors: Sequence[float | None]) -> str:
    """The geometric mean, unless a row is missing from it."""
    known = [factor for factor in factors if factor is not None]
    return f"**{times(statistics.geometric_mean(known))}**" if len(known) == len(factors) else "-"


def print_row(cells: Iterable[str]) -> None:
    print(f"| {' | '.join(cells)} |", flush=True)


def print_head(title: str, *columns: str) -> None:
    print(f"\n### {title}\n")
    print_row(columns)
    print_row(["---", *["---:"] * (len(columns) - 1)])


@dataclass
class Bench:
    binary: Path
    soups: Path
    scratch: Path
    runs: int
    only: str
    has_golly: bool
    has_lifelib: bool
    faults: int = 0

    def fault(self, message: str) -> None:
        self.faults += 1
        print(f"error: {message}", file=sys.stderr)

    def wants(self, table: str, work: Work) -> bool:
        return self.only.lower() in f"{table} {work.source}".lower()

    def file(self, work: Work) -> Path:
        if isinstance(work.source, str):
            return next(PATTERNS.rglob(work.source), None) or sys.exit(f"{work.source} is not in {PATTERNS}")
        path = self.soups / (re.sub(r"\W+", "-", str(work.source)) + ".rle")
        if not path.exists():
            unfinished = path.with_suffix(".part")
            unfinished.write_text(work.source.rle())
            unfinished.rename(path)
        return path

    def run_once(self, command: list[object], limit: float, parse: Callable[[Result, str], Result]) -> Result:
        # GNU time reports the peak, because a direct child would inherit this process's own high-water mark.
        peak = self.scratch / "peak"
        words = [str(word) for word in ("/usr/bin/time", "-f", "%M", "-o", peak, *command)]
        start = time.perf_counter()
        pipe = subprocess.PIPE
        with subprocess.Popen(words, stdout=pipe, stderr=pipe, text=True, cwd=self.scratch, start_new_session=True) as child:
            try:
                output, errors = child.communicate(timeout=limit)
            except subprocess.TimeoutExpired:
                return Result(problem=f"> {limit:.1f} s")
            finally:
                if child.returncode is None:
                    os.killpg(child.pid, signal.SIGKILL)
        seconds = time.perf_counter() - start
        if child.returncode != 0:
            self.fault(f"{' '.join(map(str, command))}: {errors.strip() or output.strip()}")
            return Result(problem="failed")
        return parse(Result(seconds, int(peak.read_text()) / 1024), output)

    def best(self, command: list[object], limit: float, parse: Callable[[Result, str], Result]) -> Result:
        """The fastest run, with the highest peak of memory. A command that does not finish is not tried again."""
        results = []
        for _ in range(self.runs):
            results.append(self.run_once(command, limit, parse))
            if results[-1].problem:
                break
        peaks = [result.megabytes for result in results if not result.problem]
        return replace(fastest(*results), megabytes=max(peaks, default=math.nan))

    def glidery(self, work: Work, *options: object, limit: float = PATIENCE) -> Result:
        def parse(result: Result, output: str) -> Result:
            return replace(result, population=int(json.loads(output)["population"]))

        return self.best([self.binary, "run", self.file(work), "--gens", work.generations, "--json", *options], limit, parse)

    def golly(self, work: Work, algorithm: str, limit: float = PATIENCE) -> Result:
        def parse(result: Result, output: str) -> Result:
            return replace(result, population=int(output.split()[-1].replace(",", "")))

        if not self.has_golly:
            return SKIPPED
        steps = ["-m", work.generations, "-i", max(work.generations, 1)]
        return self.best(["bgolly", "-a", algorithm, "-M", PEER_MEMORY_MB, *steps, self.file(work)], limit, parse)

    def better_golly(self, work: Work, likely: str, other: str) -> tuple[str, Result]:
        """The other algorithm is stopped once it has lost."""
        first = self.golly(work, likely)
        # QuickLife can't read a macrocell.
        if other == "QuickLife" and ".mc" in self.file(work).suffixes:
            return likely, first
        second = self.golly(work, other, min(first.seconds, PATIENCE))
        return (other, second) if second.seconds < first.seconds else (likely, first)

    def lifelib(self, work: Work) -> Result:
        def parse(result: Result, output: str) -> Result:
            seconds, population = output.split()[-2:]
            return replace(result, seconds=float(seconds), population=int(population))

        if not self.has_lifelib:
            return SKIPPED
        # Given a copy that is unpacked and has Unix line ends, which is what lifelib reads reliably.
        path = self.file(work)
        data = gzip.decompress(path.read_bytes()) if path.suffix == ".gz" else path.read_bytes()
        copy = self.scratch / f"lifelib-{path.name.removesuffix('.gz')}"
        copy.write_bytes(b"\n".join(data.splitlines()) + b"\n")
        return self.best([sys.executable, "-c", LIFELIB_RUN, copy, work.generations, PEER_MEMORY_MB], PATIENCE, parse)

    def population(self, work: Work, *results: Result) -> str:
        """The one population that all the finished runs should have. The first run has to finish."""
        found = {result.population for result in results if result.population is not None}
        if len(found) == 1 and not results[0].problem:
            return f"{found.pop():,}"
        self.fault(f"{work.source}: the populations are {[result.population for result in results]}")
        return "**unconfirmed**"


def against_peers(bench: Bench, title: str, rows: list[Work], algorithms: tuple[str, str], with_lifelib: bool) -> None:
    rows = [work for work in rows if bench.wants(title, work)]
    if not rows:
        return
    lifelib_columns = ["lifelib", "Against lifelib"] if with_lifelib else []
    columns = ["Work", "Generations", "Population", "Glidery", "Golly", "Against Golly", *lifelib_columns]
    print_head(title, *columns, "Glidery's peak", "Golly's peak")
    over_golly, over_lifelib, over_forced, engine_rows = [], [], [], []
    for work in rows:
        auto = bench.glidery(work)
        limit = min(max(2 * auto.seconds, SHORTEST_LIMIT), PATIENCE)
        tiles, hashlife = (bench.glidery(work, "--engine", engine, limit=limit) for engine in ("tiles", "hashlife"))
        algorithm, golly = bench.better_golly(work, *algorithms)
        lifelib = bench.lifelib(work) if with_lifelib else SKIPPED
        over_golly.append(ratio(golly, auto))
        over_lifelib.append(ratio(lifelib, auto))
        over_forced.append(ratio(auto, fastest(tiles, hashlife)))
        cells = [*work.cells(), bench.population(work, auto, tiles, hashlife, golly, lifelib), auto.time()]
        cells += [golly.problem or f"{golly.time()} ({algorithm})", times(over_golly[-1])]
        cells += [lifelib.time(), times(over_lifelib[-1])] if with_lifelib else []
        print_row([*cells, auto.memory(), golly.memory()])
        engine_rows.append([str(work.source), auto.time(), tiles.time(), hashlife.time(), times(over_forced[-1])])
    lifelib_mean = ["", mean(over_lifelib)] if with_lifelib else []
    print_row(["Geometric mean", "", "", "", "", mean(over_golly), *lifelib_mean, "", ""])

    print_head(f"{title}: the choice of engine", "Work", "auto", "tiles", "hashlife", "auto over the better")
    for cells in engine_rows:
        print_row(cells)
    print_row(["Geometric mean", "", "", "", mean(over_forced)])


def threads(bench: Bench) -> None:
    if bench.wants("threads", BIG_SOUP):
        print_head("Threads", "Work", "Generations", "Population", "1 thread", "2 threads", "Gain")
        one, two = (bench.glidery(BIG_SOUP, "--threads", count) for count in (1, 2))
        print_row([*BIG_SOUP.cells(), bench.population(BIG_SOUP, one, two), one.time(), two.time(), times(ratio(one, two))])


def area(bench: Bench) -> None:
    if any(bench.wants("area", work) for work in AREAS):
        print_head("Ten times the area", "Work", "Generations", "Time", "Peak")
        small, large = results = [bench.glidery(work) for work in AREAS]
        for work, result in zip(AREAS, results):
            print_row([*work.cells(), result.time(), result.memory()])
        growth = ratio(large, small)
        print_row(["Growth", "", times(growth), times(growth and large.megabytes / small.megabytes)])


def memory(bench: Bench) -> None:
    rows = [(work, cap) for work, cap in CAPPED if bench.wants("memory", work)]
    if rows:
        print_head("A memory cap", "Work", "Generations", "Population", "No cap", "`--memory`", "Capped", "Peak over cap")
    for work, cap in rows:
        free, capped = bench.glidery(work), bench.glidery(work, "--memory", cap)
        share = None if capped.problem else capped.megabytes / cap
        cells = [*work.cells(), bench.population(work, capped, free), f"{free.time()}, {free.memory()}"]
        print_row([*cells, f"{cap} MB", f"{capped.time()}, {capped.memory()}", times(share)])


def loading(bench: Bench) -> None:
    if bench.wants("loading", LOADING):
        print_head("Loading", "File", "Size", "Population", "Glidery", "Golly", "Against Golly")
        ours, (algorithm, golly) = bench.glidery(LOADING), bench.better_golly(LOADING, "QuickLife", "HashLife")
        size = f"{bench.file(LOADING).stat().st_size / 2**20:.1f} MB"
        cells = [f"{LOADING.source} as RLE", size, bench.population(LOADING, ours, golly), ours.time()]
        print_row([*cells, golly.problem or f"{golly.time()} ({algorithm})", times(ratio(golly, ours))])


def prepare_lifelib() -> bool:
    """lifelib compiles a rule on first use, which must not count against a time limit."""
    if importlib.util.find_spec("lifelib") is None:
        print("lifelib is not installed, and is left out", file=sys.stderr)
        return False
    subprocess.run([sys.executable, "-c", "import lifelib; lifelib.load_rules('b3s23')"], stdout=sys.stderr, check=True)
    return True


def processor() -> str:
    model = re.search(r"^model name\s*: (.*)$", Path("/proc/cpuinfo").read_text(), re.M)
    return f"{len(os.sched_getaffinity(0))} cores of {model[1] if model else os.uname().machine}"


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("binary", type=Path, help="the glidery executable")
    tables = "chaos, structure, threads, area, memory, loading"
    parser.add_argument("--only", default="", metavar="SUBSTRING", help=f"part of a row's name, or a table: {tables}")
    parser.add_argument("--runs", type=int, default=3, metavar="N", help="take the best of N runs (default 3)")
    parser.add_argument("--no-peers", action="store_true", help="time Glidery only")
    parser.add_argument("--cache", type=Path, metavar="DIR", help="keep the soups here")
    options = parser.parse_args()
    if options.runs < 1:
        parser.error("--runs must be at least 1")

    with tempfile.TemporaryDirectory(prefix="glidery-compare-") as scratch:
        soups = (options.cache or Path(scratch)).resolve()
        soups.mkdir(parents=True, exist_ok=True)
        peers = not options.no_peers
        binary = options.binary.resolve()
        bench = Bench(binary, soups, Path(scratch), options.runs, options.only, peers, peers and prepare_lifelib())
        print(f"Best of {options.runs}, on {processor()}.")
        against_peers(bench, "Chaos", CHAOS, ("QuickLife", "HashLife"), with_lifelib=False)
        against_peers(bench, "Structure", STRUCTURE, ("HashLife", "QuickLife"), with_lifelib=True)
        for table in (threads, area, memory, loading):
            table(bench)
    return 1 if bench.faults else 0


if __name__ == "__main__":
    sys.exit(main())
