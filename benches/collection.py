#!/usr/bin/env python3
"""Times every two-state pattern of Golly's collection, to check the engines on work that they were not tuned on.

Each is run for the first of several lengths that takes Glidery 50 ms. Prints a summary and the worst rows.
"""

import statistics
import subprocess
import sys
import tempfile
from pathlib import Path

from compare import PATTERNS, Bench, Work, fastest, print_head, print_row, processor, times

POWERS = (8, 11, 14, 17, 20, 24, 28)
SHORTEST, LONGEST = 0.05, 1.0


def measurable(bench: Bench, path: Path) -> Work | None:
    if subprocess.run([bench.binary, "run", path, "--gens", "0"], capture_output=True).returncode != 0:
        return None
    for power in POWERS:
        work = Work(str(path.relative_to(PATTERNS)), 2**power)
        result = bench.glidery(work, limit=LONGEST)
        if result.seconds >= SHORTEST:
            return None if result.problem else work
    return None


def print_worst(title: str, slowdowns: dict[Work, float], bar: float) -> None:
    over = {work: factor for work, factor in slowdowns.items() if factor > bar}
    mean = times(statistics.geometric_mean(slowdowns.values()))
    print_head(f"{title}: geometric mean {mean}; {len(over)} of {len(slowdowns)} over {bar}x", "Work", "Generations", "Time")
    for work in sorted(over, key=over.__getitem__, reverse=True):
        print_row([*work.cells(), times(over[work])])


def main() -> int:
    if len(sys.argv) != 2:
        sys.exit(f"usage: {sys.argv[0]} GLIDERY")
    over_forced, over_golly = {}, {}
    with tempfile.TemporaryDirectory(prefix="glidery-collection-") as scratch:
        bench = Bench(Path(sys.argv[1]).resolve(), Path(scratch), Path(scratch), 3, "", has_golly=True, has_lifelib=False)
        for work in filter(None, (measurable(bench, path) for path in sorted(PATTERNS.rglob("*.*")))):
            auto = bench.glidery(work)
            forced = fastest(*(bench.glidery(work, "--engine", engine, limit=auto.seconds * 1.2) for engine in ("tiles", "hashlife")))
            over_forced[work] = auto.seconds / fastest(auto, forced).seconds
            # Golly is stopped at five times Glidery's time, and counted as if it had finished then.
            limit = auto.seconds * 5
            algorithms = ["HashLife"] + ["QuickLife"] * (".mc" not in bench.file(work).suffixes)
            # bgolly needs a rule table for LifeHistory, which is another race.
            if b"History" not in bench.file(work).read_bytes():
                over_golly[work] = auto.seconds / min(limit, *(bench.golly(work, name, limit).seconds for name in algorithms))
    print(f"Best of 3, on {processor()}.")
    print_worst("Automatic over the better engine", over_forced, 1.5)
    print_worst("Glidery over Golly", over_golly, 1.0)
    return 1 if bench.faults else 0


if __name__ == "__main__":
    sys.exit(main())
