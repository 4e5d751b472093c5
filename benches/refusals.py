#!/usr/bin/env python3
"""Times the refusal of files made to be as slow as possible to read. Needs GNU `time` and 200 MB of disk.

Exits with 1 if one is not refused with a message.
"""

import gzip
import random
import subprocess
import sys
import tempfile
from collections.abc import Callable
from pathlib import Path

# Just under the limit on a file's size, which would refuse it at once.
SIZE = 199 << 20
RLE, MACROCELL = b"x = 1, y = 1\n", b"[M2]\n"


def repeated(head: bytes, unit: bytes, tail: bytes = b"?") -> Callable[[], bytes]:
    return lambda: head + unit * (SIZE // len(unit)) + tail


def scattered() -> bytes:
    dice = random.Random(1)
    return b"#Life 1.06\n" + b"".join(b"%d %d\n" % (dice.getrandbits(60), dice.getrandbits(60)) for _ in range(1_900_000))


FILES: dict[str, Callable[[], bytes]] = {
    "a huge count": lambda: RLE + b"99999999999999o!",
    "many long runs": lambda: RLE + b"60000000o$" * 100 + b"!",
    "a gzip that swells to 4 GB": lambda: gzip.compress(b"\n" * (100 << 20), 1) * 40,
    "random bytes": lambda: random.Random(1).randbytes(SIZE),
    "blank lines": repeated(RLE, b"\n"),
    "lines of prose": repeated(b"", b"a\n"),
    "a column of cells as RLE, a line each": repeated(RLE, b"o$\n"),
    "one comment in Latin-1": repeated(b"#C ", b"\xe9", b"\n?"),
    "a column of cells as RLE": repeated(RLE, b"o$"),
    "a column of cells as plaintext": repeated(b"!\n", b"O\n"),
    "a row of sparse cells": repeated(RLE, b"o99b"),
    "one cell again and again": repeated(b"#Life 1.06\n", b"0 0\n"),
    "cells scattered over the plane": scattered,
    "an endless apgcode": repeated(b"xp2_", b"v"),
    "an endless header": repeated(b"x = 1, y = 1", b", rule = B3/S23", b"\n?"),
    "an endless rule": repeated(b"x = 1, y = 1, rule = B", b"3", b"\no!"),
    "rule after rule": repeated(MACROCELL, b"#R B3/S23\n"),
    "node after node": repeated(MACROCELL + b"*$\n4 1 1 1 1\n", b"5 2 2 2 2\n"),
}


def main() -> int:
    if len(sys.argv) != 2:
        sys.exit(f"usage: {sys.argv[0]} GLIDERY")
    faults = 0
    print("| File | Time | Peak |\n| --- | ---: | ---: |")
    with tempfile.TemporaryDirectory(prefix="glidery-refusals-") as scratch:
        path = Path(scratch) / "file"
        for name, make in FILES.items():
            path.write_bytes(make())
            run = subprocess.run(["/usr/bin/time", "-f", "%e %M", sys.argv[1], "run", path, "--gens", "0"], capture_output=True, text=True)
            seconds, kilobytes = run.stderr.split()[-2:]
            is_refused = run.returncode == 1 and run.stderr.startswith("error:")
            faults += not is_refused
            print(f"| {name}{'' if is_refused else ': NOT REFUSED'} | {seconds} s | {int(kilobytes) >> 10} MB |", flush=True)
    return 1 if faults else 0


if __name__ == "__main__":
    sys.exit(main())
