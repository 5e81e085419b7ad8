"""Writes FILE.gz for each WASM file, with similar functions side by side.

Plain HTTP gets only gzip, which finds repeats within 32 KB, and generic code repeats from afar.
The functions and their meaning stay the same, so the other encodings need no such order.
"""

import subprocess
import sys
import tempfile
from collections import Counter, defaultdict
from pathlib import Path

HEADER_BYTES = 8
CODE_SECTION = 10
RUN_BYTES = 5
# A run of bytes that more functions than this have tells nothing about which are alike.
COMMON = 60
# What Rust's WASM target uses, which a piece does not declare.
FEATURES = ["bulk-memory", "multivalue", "nontrapping-float-to-int", "reference-types"]
WASM_OPT = ["wasm-opt", "--quiet", *(f"--enable-{feature}" for feature in FEATURES)]


def read_number(data: bytes, at: int) -> tuple[int, int]:
    """An unsigned LEB128 number, and where it ends."""
    number = shift = 0
    while True:
        number |= (data[at] & 127) << shift
        at, shift = at + 1, shift + 7
        if data[at - 1] < 128:
            return number, at


def written(number: int) -> bytes:
    return bytes([number]) if number < 128 else bytes([number & 127 | 128]) + written(number >> 7)


def sized(data: bytes) -> bytes:
    return written(len(data)) + data


def functions(module: bytes) -> list[bytes]:
    at, bodies = HEADER_BYTES, []
    while at < len(module):
        size, start = read_number(module, at + 1)
        if module[at] == CODE_SECTION:
            count, at = read_number(module, start)
            for _ in range(count):
                length, at = read_number(module, at)
                bodies.append(module[at : at + length])
                at += length
        at = start + size
    return bodies


def by_likeness(bodies: list[bytes]) -> list[int]:
    """Their places, each followed by the one that is most like the last few."""
    runs = [{body[at : at + RUN_BYTES] for at in range(len(body))} for body in bodies]
    owners: dict[bytes, list[int]] = defaultdict(list)
    for place, own in enumerate(runs):
        for run in own:
            owners[run].append(place)
    left = set(range(len(bodies)))
    order: list[int] = []
    while left:
        recent = (owners[run] for place in order[-3:] for run in runs[place])
        shared = Counter(place for own in recent if len(own) < COMMON for place in own)
        scores = [(n / (len(runs[at]) + 20) ** 0.7, at) for at, n in shared.items() if at in left]
        order.append(max(scores)[1] if scores else min(left))
        left.remove(order[-1])
    return order


def output(*command: str | Path) -> bytes:
    return subprocess.run(command, check=True, stdout=subprocess.PIPE).stdout


def compress(path: Path) -> None:
    module = path.read_bytes()
    order = by_likeness(functions(module))
    imported = len(output(*WASM_OPT, "--print-function-map", path).splitlines()) - len(order)
    # wasm-opt renumbers the calls; it takes the order as the functions' names.
    ranks = sorted((imported + place, rank) for rank, place in enumerate(order))
    names = b"".join(written(index) + sized(b"f%06d" % rank) for index, rank in ranks)
    section = b"\0" + sized(sized(b"name") + b"\1" + sized(written(len(ranks)) + names))
    with tempfile.NamedTemporaryFile(suffix=".wasm") as copy:
        Path(copy.name).write_bytes(module + section)
        output(*WASM_OPT, "--reorder-functions-by-name", copy.name, "-o", copy.name)
        packed = output("pigz", "-11", "--no-name", "--stdout", copy.name)
    path.with_suffix(".wasm.gz").write_bytes(packed)


if __name__ == "__main__":
    for name in sys.argv[1:]:
        compress(Path(name))
