"""Times imports and question picks for packs of several sizes, in one run.

Usage: python3 benchmarks/packs.py dist/quizhall
"""

import http.client
import json
import os
import statistics
import subprocess
import sys
import tempfile
import time
from collections.abc import Iterator
from pathlib import Path

SIZES = (1_000, 10_000, 100_000)
GAMES = 20
# A player's burst of actions, less the start.
SKIPS = 18
# Just over the server's least time between a question and its skip.
READING_SECONDS = 0.55


def write_pack(path: Path, size: int) -> None:
    texts = (f"Which herb is number {n} in the great herbal of the tarns?" for n in range(size))
    if path.suffix == ".csv":
        rows = (f"{text},Herb {n},Moss,Fern,Sedge,1\n" for n, text in enumerate(texts))
        path.write_text("Question,Option 1,Option 2,Option 3,Option 4,Correct\n" + "".join(rows))
    else:
        rows = (
            f"[[question]]\ntext = '{text}'\nanswer = 'Herb {n}'\n"
            "wrong = ['Moss', 'Fern', 'Sedge']\n"
            for n, text in enumerate(texts)
        )
        path.write_text("".join(rows))


def time_import(binary: str, path: Path) -> tuple[float, float]:
    """Returns seconds, and peak memory in MB."""
    started = time.perf_counter()
    child = subprocess.Popen(
        [binary, "import", path, "--share"], stdout=subprocess.DEVNULL, stderr=subprocess.DEVNULL
    )
    _, status, usage = os.wait4(child.pid, 0)
    if status != 0:
        sys.exit(f"the import of {path} failed")
    return time.perf_counter() - started, usage.ru_maxrss / 1024


def time_picks(address: str, slug: str) -> Iterator[float]:
    """Starts a game. Each step of the result skips a question, and gives the milliseconds."""
    connection = http.client.HTTPConnection(address)
    headers = {"cookie": f"quizhall_player={os.urandom(32).hex()}"}

    def post(action: str, body: dict[str, object]) -> int:
        connection.request("POST", f"/api/solo/{action}", json.dumps(body), headers)
        return int(json.load(connection.getresponse())["data"]["question"]["id"])

    def skips(question: int) -> Iterator[float]:
        while True:
            started = time.perf_counter()
            question = post("skip", {"question": question})
            yield (time.perf_counter() - started) * 1000

    return skips(post("start", {"name": os.urandom(8).hex(), "pack": slug}))


def main(binary: str, folder: Path) -> None:
    os.environ.pop("DATABASE_URL", None)
    os.environ["QUIZHALL_DATA_DIR"] = str(folder / "data")
    flags = ["--addr", "127.0.0.1:0", "--offline", "--log-level", "error"]
    with subprocess.Popen([binary, "serve", *flags], stdout=subprocess.PIPE, text=True) as server:
        try:
            assert server.stdout
            address = server.stdout.readline().strip().split("//")[1]
            for ending in ("csv", "toml"):
                for size in SIZES:
                    path = folder / f"{ending}-{size}.{ending}"
                    write_pack(path, size)
                    seconds, megabytes = time_import(binary, path)
                    print(f"import {path.name}: {seconds:.2f} s, {megabytes:.0f} MB")
            picks: dict[int, list[float]] = {size: [] for size in SIZES}
            games = [(size, time_picks(address, f"toml-{size}")) for size in SIZES * GAMES]
            for _ in range(SKIPS):
                time.sleep(READING_SECONDS)
                for size, game in games:
                    picks[size].append(next(game))
            for size, times in picks.items():
                print(f"pick from {size}: median {statistics.median(times):.2f} ms")
        finally:
            server.terminate()


with tempfile.TemporaryDirectory() as scratch:
    main(sys.argv[1], Path(scratch))
