"""Loads that have no baseline: many rooms with chat, and rooms that fill and drain."""

import time
from argparse import Namespace
from collections.abc import Mapping

from . import processes, servers, tables
from .driver import Report, drive

# An allocator keeps what the first fill took, so the level is that after the first drain.
SAME_LEVEL = 1.1


def show(
    title: str, report: Report, counts: Mapping[str, str], times: Mapping[str, str], peak_kb: int
) -> None:
    rows = [
        [label, f"{report[key]:,.0f}"]
        for label, key in {
            "Acknowledged": "acknowledged",
            "Lost": "lost",
            "Refused": "refused",
            **counts,
        }.items()
    ]
    rows += [
        [f"{label}: median, p99", tables.spread(report[key])]
        for label, key in {"Joining": "join_ms", "Acknowledgement": "ack_ms", **times}.items()
    ]
    tables.show(title, ["", "Quizhall"], [*rows, ["Peak memory", f"{peak_kb / 1024:,.0f} MB"]])


def rooms(options: Namespace) -> None:
    with servers.quizhall(options.binary) as server:
        report = drive(
            options.binary,
            server,
            "rooms",
            "--rooms",
            options.rooms,
            "--questions",
            options.questions,
        )
        counts = {
            "Lines of chat sent": "chat_acknowledged",
            "Lines of chat received": "chat_received",
        }
        show(
            f"{options.rooms:,} rooms of 5",
            report,
            counts,
            {"Start, until the last has the question": "start_to_last_ms"},
            processes.peak_kb(server.pid),
        )


def fills_and_drains(options: Namespace) -> None:
    with servers.quizhall(options.binary) as server:
        levels = [processes.resident_kb(server.pid) / 1024]
        for _ in range(options.fills):
            drive(
                options.binary, server, "room", "--players", options.fill_players, "--questions", 0
            )
            # The server lingers over a closing socket for half a second.
            time.sleep(0.6)
            levels.append(processes.resident_kb(server.pid) / 1024)
    idle, first, last = levels[0], levels[1], levels[-1]
    tables.show(
        f"Resident memory over {options.fills} fills and drains "
        f"of {options.fill_players:,} players",
        ["Idle", "After the first", "After the last", "Ratio", "Target", ""],
        [
            [
                *(f"{level:.1f} MB" for level in (idle, first, last)),
                *tables.judged(last, first, most=SAME_LEVEL),
            ]
        ],
        "After each, in MB: " + ", ".join(f"{level:.0f}" for level in levels[1:]),
    )
