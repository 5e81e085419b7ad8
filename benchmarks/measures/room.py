"""One large hosted room, on Quizhall and on Socket.IO."""

import sys
from argparse import Namespace
from collections.abc import Callable
from dataclasses import dataclass
from functools import cache
from pathlib import Path

from . import plot, processes, servers, tables
from .driver import Report, drive


@dataclass(frozen=True)
class Run:
    report: Report
    kb_per_player: float
    cpu_ms_per_question: float
    # From the first join to the results.
    cpu_ms_per_player: float

    def median(self, key: str) -> float:
        return float(self.report[key]["median"])


@cache
def play(binary: Path, protocol: str, players: int, questions: int, typed: bool) -> Run:
    """Cached, since the comparison's room is also the largest of the growth's."""
    print(f"{protocol}, {players:,} players", file=sys.stderr)
    with servers.quizhall(binary) if protocol == "quizhall" else servers.baseline() as server:
        processes.forget_peak(server.pid)
        idle_kb = processes.resident_kb(server.pid)
        cpu, peak_kb = {"idle": server.cpu_ms()}, {}

        def take_reading(mark: str) -> None:
            cpu[mark], peak_kb[mark] = server.cpu_ms(), processes.peak_kb(server.pid)

        flags = [
            "--hosted",
            "--protocol",
            protocol,
            "--players",
            players,
            "--questions",
            questions,
            *(["--typed"] if typed else []),
        ]
        report = drive(binary, server, "room", *flags, on_mark=take_reading)
    return Run(
        report,
        kb_per_player=(peak_kb["played"] - idle_kb) / players,
        cpu_ms_per_question=(cpu["played"] - cpu["joined"]) / questions,
        cpu_ms_per_player=(cpu["played"] - cpu["idle"]) / players,
    )


def play_both(options: Namespace, players: int) -> tuple[Run, Run]:
    ours, theirs = (
        play(options.binary, protocol, players, options.questions, options.typed)
        for protocol in ("quizhall", "socketio")
    )
    return ours, theirs


def compare(options: Namespace) -> None:
    ours, theirs = play_both(options, options.players)

    def target(label: str, figure: Callable[[Run], float], unit: str, most: float) -> list[str]:
        return [
            label,
            *(f"{figure(run):,.1f} {unit}" for run in (theirs, ours)),
            *tables.judged(figure(ours), figure(theirs), most=most),
        ]

    tables.show(
        f"{options.players:,} players in one hosted room, {options.questions} questions",
        ["", "Socket.IO", "Quizhall", "Ratio", "Target", ""],
        [
            target("Server memory for each player", lambda run: run.kb_per_player, "KB", 0.33),
            target("CPU for each question", lambda run: run.cpu_ms_per_question, "ms", 0.33),
            target(
                "All answers at once, until the last is acknowledged",
                lambda run: run.median("last_ack_ms"),
                "ms",
                0.4,
            ),
            target(
                "Sent to each player", lambda run: run.report["bytes_per_player"] / 1000, "KB", 1.5
            ),
            target(
                "A question, until the last player has it",
                lambda run: run.median("last_question_ms"),
                "ms",
                1,
            ),
            target(
                "The first question, from the Start request",
                lambda run: run.median("start_to_last_ms"),
                "ms",
                1,
            ),
        ],
        "Memory is the server's peak resident less idle, without PostgreSQL's; "
        "CPU includes PostgreSQL's.\n"
        "Times are medians over the questions. "
        "A question after the first is timed from its first receipt.",
    )
    counts = {
        "Acknowledged": "acknowledged",
        "Lost": "lost",
        "Reconnects": "reconnects",
        "Bytes for each player": "bytes_per_player",
    }
    times = {"Joining": "join_ms", "A question's way": "question_ms", "Acknowledgement": "ack_ms"}
    tables.show(
        "As the players saw it",
        ["", "Socket.IO", "Quizhall"],
        [
            [label, *(f"{run.report[key]:,}" for run in (theirs, ours))]
            for label, key in counts.items()
        ]
        + [
            [f"{label}: median, p99", *(tables.spread(run.report[key]) for run in (theirs, ours))]
            for label, key in times.items()
        ],
    )


def growth(options: Namespace) -> None:
    sizes = sorted({step for step in options.steps if step < options.players} | {options.players})
    if len(sizes) < 2:
        raise RuntimeError("--steps needs a size below --players")
    ours, theirs = zip(*(play_both(options, size) for size in sizes), strict=True)

    def row(label: str, figures: list[float], form: str) -> list[str]:
        return [
            label,
            *map(form.format, figures),
            *tables.judged(figures[-1], figures[0], most=1.5),
        ]

    tables.show(
        "Quizhall's cost for each player as the room grows, joins included",
        ["Players", *(f"{size:,}" for size in sizes), "Ratio", "Target", ""],
        [
            row("CPU", [run.cpu_ms_per_player for run in ours], "{:.2f} ms"),
            row("Bytes sent", [run.report["bytes_per_player"] for run in ours], "{:,}"),
        ],
    )
    lines = [
        plot.Line(f"{name}: {what}", colour, is_dashed, [run.median(key) for run in runs])
        for name, colour, runs in (("Socket.IO", "#c2570c", theirs), ("Quizhall", "#1d5fbf", ours))
        for what, key, is_dashed in (
            ("last acknowledgement", "last_ack_ms", False),
            ("last has the question", "last_question_ms", True),
        )
    ]
    options.plot.write_text(plot.draw(sizes, lines))
    print(f"Drew {options.plot}", file=sys.stderr)
