"""Each kind of edit in a large pack, against the same in a small one."""

import argparse
import statistics
import time
from collections import defaultdict
from typing import Any

from . import servers, tables
from .media import Browser

SMALL = 100
ROUNDS = 40


def _import(server: servers.Server, token: str, size: int) -> str:
    rows = "".join(f"Which town is number {n}?,Town {n}\n" for n in range(size))
    body = f'{{"save": true}}\nQuestion,Answer\n{rows}'.encode()
    return str(Browser(server, token).send("PUT", "/api/organiser/import", body)["saved"]["slug"])


def _edit_each_way(organiser: Browser, slug: str, at: int, times: dict[str, list[float]]) -> None:
    def timed(kind: str, content: object) -> Any:
        started = time.perf_counter()
        reply = organiser.post("/api/organiser/pack", slug=slug, edit={kind: content})
        times[kind].append((time.perf_counter() - started) * 1000)
        return reply

    page = organiser.send("GET", f"/api/organiser/pack?slug={slug}&from={at}", b"")
    seen = page["questions"][0][1]
    _, seen = timed("change", {"at": at, "seen": seen, "to": seen | {"answer": f"Lisk {at}"}})
    timed("add", {"text": f"Which town is new, and near {at}?", "answer": "Orm"})
    timed("copy", {"at": at, "seen": seen})
    timed("move", {"at": at, "seen": seen, "to": at // 2})
    timed("remove", {"at": at // 2, "seen": seen})
    timed("restore", seen["id"])


def scaling(options: argparse.Namespace) -> None:
    sizes = (SMALL, options.pack_questions)
    times: dict[int, dict[str, list[float]]] = {size: defaultdict(list) for size in sizes}
    with servers.quizhall(options.binary) as server:
        token = server.token(options.binary)
        slugs = {size: _import(server, token, size) for size in sizes}
        for done in range(ROUNDS):
            for size, slug in slugs.items():
                # A new browser each time, so that no rate limit is met.
                _edit_each_way(Browser(server, token), slug, size * done // ROUNDS, times[size])
    rows = []
    for kind in times[SMALL]:
        small, large = (statistics.median(times[size][kind]) for size in sizes)
        ratio = tables.judged(large, small, most=2)
        rows.append([kind, f"{small:.1f} ms", f"{large:.1f} ms", *ratio])
    tables.show(
        "Editing a pack",
        ["Edit", *(f"{size:,} questions" for size in sizes), "Ratio", "Target", ""],
        rows,
        f"Medians of {ROUNDS} edits by HTTP, at places spread through each pack.",
    )
