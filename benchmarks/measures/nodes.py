"""Classrooms on three nodes that share PostgreSQL and NATS, against the same on one."""

import sys
from argparse import Namespace
from collections.abc import Callable, Sequence
from contextlib import ExitStack
from functools import partial

from . import classrooms, processes, servers, tables
from .classrooms import CLASS_SIZE, Meters, Run

NODES = 3


def _play(
    options: Namespace, first: servers.Quizhall, others: Sequence[servers.Server], nats: int | None
) -> tuple[Run, float]:
    """Returns the nodes' memory for each player too, in KB."""
    print(f"Nodes: {1 + len(others)}", file=sys.stderr)
    pids = [node.pid for node in (first, *others)]
    for pid in pids:
        processes.forget_peak(pid)
    idle_kb = sum(map(processes.resident_kb, pids))
    meters: Meters = {
        "nodes": lambda: sum(map(processes.cpu_ms, pids)),
        "nats": partial(processes.cpu_ms, nats) if nats else lambda: 0,
        "postgres": first.postgres_cpu_ms,
        "peak": lambda: sum(map(processes.peak_kb, pids)),
    }
    flags = (
        *("--rooms", options.classes, "--players", CLASS_SIZE),
        *("--hosted", f"--token={first.token(options.binary)}"),
        *(f"--also={node.url}" for node in others),
    )
    run = classrooms.play(options, first, meters, *flags)
    return run, (run.last["peak"] - idle_kb) / run.report["players"]


def against_one(options: Namespace) -> None:
    with servers.quizhall(options.binary) as alone:
        one, one_kb = _play(options, alone, [], None)
    with ExitStack() as running:
        nats = running.enter_context(servers.nats())
        bus = f"--nats-url={nats.url}"
        first = running.enter_context(servers.quizhall(options.binary, bus))
        others = [
            running.enter_context(servers.node(options.binary, first, bus))
            for _ in range(NODES - 1)
        ]
        many, many_kb = _play(options, first, others, nats.pid)

    def row(label: str, alone: float, shared: float, unit: str) -> list[str]:
        ratio = f"{shared / alone:.2f}" if alone > 0 else ""
        return [label, f"{alone:,.1f} {unit}", f"{shared:,.1f} {unit}", ratio]

    def time(label: str, figure: Callable[[Run], float]) -> list[str]:
        return row(label, figure(one), figure(many), "ms")

    def cpu(label: str, *names: str) -> list[str]:
        return time(
            f"CPU for each question: {label}", lambda run: sum(run.rises[name] for name in names)
        )

    tables.show(
        f"{options.classes:,} hosted rooms of {CLASS_SIZE}, all answering in the same second",
        ["", "One node", f"{NODES} nodes", "Ratio"],
        [
            cpu("nodes", "nodes"),
            cpu("NATS", "nats"),
            cpu("PostgreSQL", "postgres"),
            cpu("all", "nodes", "nats", "postgres"),
            row("The nodes' memory for each player", one_kb, many_kb, "KB"),
            time("Acknowledgement, median", lambda run: run.report["ack_ms"]["median"]),
            time("Acknowledgement, p99", lambda run: run.p99_ms),
            *(
                [key.capitalize(), *(f"{run.report[key]:,}" for run in (one, many)), ""]
                for key in ("acknowledged", "lost", "refused", "reconnects")
            ),
        ],
        "Each room's players go round the nodes, so two in three reach it through NATS.\n"
        "All share this machine's cores. Memory is peak resident less idle.",
    )
