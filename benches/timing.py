"""What the timing scripts share: running programs by turns, checking their populations, and printing tables.

Needs Debian's `golly` and `time`.
"""

import argparse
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
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from contextlib import contextmanager
from dataclasses import asdict, dataclass, replace
from pathlib import Path
from typing import Any, Protocol

PATTERNS = Path("/usr/share/golly/Patterns")
PEER_MEMORY_MB = 2000
# Seconds allowed to a run that is expected to finish.
PATIENCE = 60.0
# The values of GLIDERY_SIMD, each with the flag of /proc/cpuinfo that it needs.
SIMD_FLAGS = {"avx512": "avx512f", "avx2": "avx2", "sse4.2": "sse4_2", "sse2": "sse2", "baseline": None}


class Generated(Protocol):
    """A pattern that a script makes. Its `str` tells it from all others."""

    def rle(self) -> str: ...


@dataclass(frozen=True)
class Soup:
    """A seeded rectangle in which half of the cells are alive."""

    width: int
    height: int
    rule: str = "B3/S23"

    def __str__(self) -> str:
        return f"soup {self.width}x{self.height}" + ("" if self.rule == "B3/S23" else f", {self.rule}")

    def rle(self) -> str:
        dice = random.Random(self.width)
        body = "$".join(f"{dice.getrandbits(self.width):0{self.width}b}".rstrip("0") for _ in range(self.height))
        body = body.translate(str.maketrans("01", "bo"))
        # Longest first, so that each replacement takes whole runs. Far faster than a regular expression.
        for letter in "bo":
            for length in range(40, 1, -1):
                body = body.replace(letter * length, f"{length}{letter.upper()}")
        lines = re.findall(r".{0,69}\D", body.lower() + "!")
        return f"x = {self.width}, y = {self.height}, rule = {self.rule}\n" + "\n".join(lines) + "\n"


@dataclass(frozen=True)
class Work:
    """A soup, a file, or the name of a file in Golly's collection, and how far to run it."""

    source: Generated | Path | str
    generations: int

    def name(self) -> str:
        return self.source.name if isinstance(self.source, Path) else str(self.source)

    def cells(self) -> list[str]:
        power = self.generations.bit_length() - 1
        is_large_power = power > 12 and self.generations == 2**power
        return [self.name(), f"2^{power}" if is_large_power else f"{self.generations:,}"]


@dataclass(frozen=True)
class Result:
    """A run, or the median of several. One that did not finish has no population, and says why in `problem`."""

    seconds: float = math.inf
    megabytes: float = math.nan
    population: int | None = None
    problem: str = ""

    def time(self) -> str:
        return self.problem or f"{self.seconds:.3f} s"

    def memory(self) -> str:
        return "-" if self.problem else f"{self.megabytes:.0f} MB"


SKIPPED = Result(problem="-")
FAILED = Result(problem="failed")


@dataclass(frozen=True)
class Command:
    """A program to time. `parse` adds what it printed to the result. Only a peer has a key in the cache."""

    words: Sequence[object]
    parse: Callable[[Result, str], Result]
    limit: float = PATIENCE
    cache_key: str | None = None
    # In a race, also stop it at so many times the slowest run of the first command, since it has lost by then.
    limit_over_first: float = math.inf


def median(results: Sequence[Result]) -> Result:
    """The median time, with the highest peak of memory. A run that was stopped counts as endless."""
    seconds = statistics.median(result.seconds for result in results)
    if FAILED in results or seconds == math.inf:
        return next(result for result in reversed(results) if result.problem)
    finished = [result for result in results if not result.problem]
    return replace(finished[0], seconds=seconds, megabytes=max(result.megabytes for result in finished))


def fastest(*results: Result) -> Result:
    return min(results, key=lambda result: result.seconds)


def ratio(slow: Result, fast: Result) -> float | None:
    return None if slow.problem or fast.problem else slow.seconds / fast.seconds


def times(factor: float | None) -> str:
    return "-" if factor is None else f"{factor:.2f}x"


def mean(factors: Sequence[float | None]) -> str:
    """The geometric mean, unless a row is missing from it."""
    known = [factor for factor in factors if factor is not None]
    return f"**{times(statistics.geometric_mean(known))}**" if known and len(known) == len(factors) else "-"


def worst(factors: Mapping[str, float | None], lower_is_better: bool = False) -> str:
    """The worst of some named rows. None is worse than those that have no figure."""
    known = {name: factor for name, factor in factors.items() if factor is not None}
    if missing := [name for name in factors if name not in known]:
        return f"no figure for {'; '.join(missing)}"
    name = (max if lower_is_better else min)(known, key=known.__getitem__)
    return f"{times(known[name])}, {name}"


def summary(factors: Mapping[str, float | None], lower_is_better: bool = False) -> str:
    """The geometric mean of some named rows, with the worst of them."""
    return f"{mean(list(factors.values()))} (worst: {worst(factors, lower_is_better)})" if factors else "-"


def count_behind(factors: Mapping[str, float | None]) -> str:
    """How many rows are not known to be at least as fast as the peer."""
    return str(sum(factor is None or factor < 1 for factor in factors.values()))


def is_two_state(rule: str) -> bool:
    """Whether a rule, as Glidery spells it, has two states on the nearest neighbours."""
    return re.match(r"B[\d/]|W\d|MAP[^/]*$", rule) is not None


def is_bounded(rule: str) -> bool:
    """Golly 3.3 is slow on a bounded board under most rules. Those rows flatter Glidery, and go into no mean."""
    return ":" in rule


def collection_files() -> list[Path]:
    return [path for path in sorted(PATTERNS.rglob("*")) if path.is_file() and path.suffix not in (".lua", ".py")]


def print_row(cells: Iterable[str]) -> None:
    print(f"| {' | '.join(cells)} |", flush=True)


def print_head(title: str, *columns: str) -> None:
    print(f"\n### {title}\n")
    print_row(columns)
    print_row(["---", *["---:"] * (len(columns) - 1)])


def cpu_info(field: str) -> str:
    found = re.search(rf"^{field}\s*: (.*)$", Path("/proc/cpuinfo").read_text(), re.MULTILINE)
    return found[1] if found else ""


def processor() -> str:
    return f"{len(os.sched_getaffinity(0))} cores of {cpu_info('model name') or os.uname().machine}"


class PeerCache:
    """The peers' results and the chosen lengths. With a file, they are kept for the next time."""

    def __init__(self, path: Path | None, retime: bool) -> None:
        self.path = path
        self.retime = retime
        self.has_lent_times = False
        self.entries = self.read()

    def read(self) -> dict[str, Any]:
        return dict(json.loads(self.path.read_text())) if self.path and self.path.exists() else {}

    def store(self, key: str, value: object) -> None:
        if self.path is None:
            return
        # Read again, in case another script has added to the file.
        self.entries = self.read() | {key: value}
        write_whole(self.path, json.dumps(self.entries, indent=1, sort_keys=True))

    def choice(self, key: str, choose: Callable[[], Any]) -> Any:
        """A length or an algorithm, which is chosen only if the file has none."""
        if key in self.entries:
            return self.entries[key]
        chosen = choose()
        self.store(key, chosen)
        return chosen

    def result(self, key: str | None) -> Result | None:
        if self.retime or key is None or key not in self.entries:
            return None
        self.has_lent_times = True
        return Result(**self.entries[key])


def write_whole(path: Path, text: str) -> None:
    """An interrupted script leaves no half-written file for the next one to trust."""
    unfinished = path.with_name(f"{path.name}.{os.getpid()}.part")
    unfinished.write_text(text)
    unfinished.replace(path)


def parse_glidery(result: Result, output: str) -> Result:
    return replace(result, population=int(json.loads(output)["population"]))


def parse_golly(result: Result, output: str) -> Result:
    return replace(result, population=int(output.split()[-1].replace(",", "")))


@dataclass
class Bench:
    binary: Path
    soups: Path
    scratch: Path
    runs: int
    only: str
    cache: PeerCache
    faults: int = 0

    def fault(self, message: str) -> None:
        self.faults += 1
        print(f"error: {message}", file=sys.stderr)

    def wants(self, *names: object) -> bool:
        return self.only.lower() in " ".join(map(str, names)).lower()

    def file(self, work: Work) -> Path:
        if isinstance(work.source, Path):
            return work.source
        if isinstance(work.source, str):
            return next(PATTERNS.rglob(work.source), None) or sys.exit(f"{work.source} is not in {PATTERNS}")
        path = self.soups / (re.sub(r"[^\w+-]", "_", str(work.source)) + ".rle")
        if not path.exists():
            write_whole(path, work.source.rle())
        return path

    def glidery(self, work: Work, *options: object, limit: float = PATIENCE) -> Command:
        words = [self.binary, "run", self.file(work), "--gens", work.generations, "--json", *options]
        return Command(words, parse_glidery, limit)

    def forced_engines(self, work: Work, limit_over_first: float) -> list[Command]:
        """The tiles and HashLife, to race behind the automatic engine."""
        commands = (self.glidery(work, "--engine", engine) for engine in ("tiles", "hashlife"))
        return [replace(command, limit_over_first=limit_over_first) for command in commands]

    def golly(self, work: Work, algorithm: str, *options: object, limit: float = PATIENCE) -> Command:
        steps = ["-m", work.generations, "-i", max(work.generations, 1)]
        words = ["bgolly", "-a", algorithm, "-M", PEER_MEMORY_MB, *options, *steps, self.file(work)]
        return Command(words, parse_golly, limit, f"{algorithm}: {work.name()}, {work.generations}")

    def output(self, command: Command) -> str | None:
        """What a command prints, untimed, or None if it fails. That is no fault: it may just not read a file."""
        words = [str(word) for word in command.words]
        child = subprocess.run(words, capture_output=True, text=True, errors="replace", cwd=self.scratch, check=False)
        return child.stdout if child.returncode == 0 else None

    def rule(self, work: Work, *options: object) -> str | None:
        """The rule with its board, as Glidery spells it, or None if Glidery refuses the file."""
        output = self.output(self.glidery(replace(work, generations=0), *options))
        return None if output is None else str(json.loads(output)["rule"])

    def two_state_algorithms(self, work: Work) -> list[str]:
        """Those of Golly's that read a file. QuickLife reads no macrocell, and HashLife refuses some rules with B0."""
        start = replace(work, generations=0)
        return [name for name in ("HashLife", "QuickLife") if self.output(self.golly(start, name)) is not None]

    def better_algorithm(self, work: Work, algorithms: Sequence[str], enough: float = 0.0) -> tuple[str, Result]:
        """Tries each once, and stops it when it has lost. The first to take under `enough` seconds ends the search."""
        better, best = algorithms[0], self.run_once(self.golly(work, algorithms[0]))
        for name in algorithms[1:]:
            if best.seconds < enough:
                break
            result = self.run_once(self.golly(work, name, limit=min(best.seconds, PATIENCE)))
            if result.seconds < best.seconds:
                better, best = name, result
        return better, best

    def run_once(self, command: Command) -> Result:
        # GNU time reports the peak, because a direct child would inherit this process's own high-water mark.
        peak = self.scratch / "peak"
        words = [str(word) for word in ("/usr/bin/time", "-f", "%M", "-o", peak, *command.words)]
        pipe = subprocess.PIPE
        start = time.perf_counter()
        with subprocess.Popen(
            words, stdout=pipe, stderr=pipe, text=True, errors="replace", cwd=self.scratch, start_new_session=True
        ) as child:
            try:
                output, errors = child.communicate(timeout=command.limit)
            except subprocess.TimeoutExpired:
                return Result(problem=f"> {command.limit:.3g} s")
            finally:
                if child.returncode is None:
                    os.killpg(child.pid, signal.SIGKILL)
        seconds = time.perf_counter() - start
        if child.returncode == 0:
            try:
                return command.parse(Result(seconds, int(peak.read_text()) / 1024), output)
            except (ValueError, LookupError):
                errors = f"unexpected output: {output[-200:]}"
        self.fault(f"{' '.join(map(str, command.words))}: {errors.strip() or output.strip()}")
        return FAILED

    def race(self, *commands: Command | None) -> list[Result]:
        """The median of each command. They take turns, so that a busy spell of the host falls on all of them."""
        known = [self.cache.result(command.cache_key) if command else SKIPPED for command in commands]
        entrants = {index: command for index, command in enumerate(commands) if command and known[index] is None}
        samples: dict[int, list[Result]] = {index: [] for index in entrants}
        for _ in range(self.runs):
            for index, command in entrants.items():
                if self.is_hopeless(samples[index]):
                    continue
                slowest_first = max((result.seconds for result in samples.get(0, [])), default=math.inf)
                limit = min(command.limit, command.limit_over_first * slowest_first)
                samples[index].append(self.run_once(replace(command, limit=limit)))
        for index, command in entrants.items():
            known[index] = self.conclude(command, samples[index])
        return [result for result in known if result is not None]

    def is_hopeless(self, results: Sequence[Result]) -> bool:
        """Whether a run has failed, or so many were stopped that the median is a stopped one."""
        return FAILED in results or 2 * sum(bool(result.problem) for result in results) >= self.runs

    def conclude(self, command: Command, results: Sequence[Result]) -> Result:
        populations = {result.population for result in results if not result.problem}
        if len(populations) > 1:
            self.fault(f"{' '.join(map(str, command.words))}: the population varies: {populations}")
            return FAILED
        result = median(results)
        if command.cache_key is not None and result is not FAILED:
            self.cache.store(command.cache_key, asdict(result))
        return result

    def agree(self, work: Work, *results: Result) -> bool:
        """Whether the first run finished, and all that finished have its population. If not, that is a fault."""
        if not results[0].problem and all(result.population in (None, results[0].population) for result in results):
            return True
        self.fault(f"{work.name()}: the populations are {[result.population or result.problem for result in results]}")
        return False

    def population(self, work: Work, *results: Result) -> str:
        return f"{results[0].population:,}" if self.agree(work, *results) else "**unconfirmed**"


def confirmed_ratio(slow: Result, fast: Result) -> float | None:
    """No figure comes from two runs that disagree."""
    return ratio(slow, fast) if slow.population == fast.population else None


def argument_parser(description: str | None) -> argparse.ArgumentParser:
    """The options of every timing script."""
    parser = argparse.ArgumentParser(description=description, formatter_class=argparse.RawDescriptionHelpFormatter)
    add = parser.add_argument
    add("binary", type=Path, help="the glidery executable")
    add("--only", default="", metavar="SUBSTRING", help="part of the name of a row or a table")
    add("--runs", type=int, default=3, metavar="N", help="take the median of N runs (default 3)")
    add("--simd", choices=SIMD_FLAGS, default="avx2", help="the widest instructions for Glidery (default avx2)")
    add("--cache", type=Path, metavar="DIR", help="keep the soups here")
    add("--peer-cache", type=Path, metavar="FILE", help="keep and reuse the peers' results and the chosen lengths")
    add("--retime", action="store_true", help="reuse only the lengths in --peer-cache, and time the peers again")
    return parser


@contextmanager
def open_bench(options: argparse.Namespace) -> Iterator[Bench]:
    """Holds Glidery to the chosen SIMD level, and says how the figures are made."""
    if options.runs < 1:
        sys.exit("--runs must be at least 1")
    if not options.binary.is_file():
        sys.exit(f"{options.binary} is not a file")
    if SIMD_FLAGS[options.simd] not in (None, *cpu_info("flags").split()):
        sys.exit(f"this processor has no {options.simd}: choose another level with --simd")
    os.environ["GLIDERY_SIMD"] = options.simd
    cache = PeerCache(options.peer_cache, options.retime)
    with tempfile.TemporaryDirectory(prefix="glidery-bench-") as scratch:
        soups = (options.cache or Path(scratch)).resolve()
        soups.mkdir(parents=True, exist_ok=True)
        print(f"Median of {options.runs}, on {processor()}, with `GLIDERY_SIMD={options.simd}`.", flush=True)
        yield Bench(options.binary.resolve(), soups, Path(scratch), options.runs, options.only, cache)
    if cache.has_lent_times:
        print("\nSome of the peers' times are from the cache, and were not measured side by side.")
