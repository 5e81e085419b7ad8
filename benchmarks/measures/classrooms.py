"""Many small rooms whose players all answer in the same second, on Quizhall and on Socket.IO."""

import http.client
import sys
from argparse import Namespace
from collections.abc import Callable, Mapping
from contextlib import closing
from dataclasses import dataclass
from functools import partial

from . import servers, tables
from .driver import Report, drive

CLASS_SIZE, QUICK_SIZE = 30, 5

Meters = Mapping[str, Callable[[], float]]


@dataclass(frozen=True)
class Run:
    report: Report
    # How far each meter rose for each question, from the last join to the results.
    rises: dict[str, float]
    # What each meter read at the results.
    last: dict[str, float]

    @property
    def p99_ms(self) -> float:
        return float(self.report["ack_ms"]["p99"])


def play(options: Namespace, server: servers.Server, meters: Meters, *flags: object) -> Run:
    readings: dict[str, dict[str, float]] = {}

    def take_reading(mark: str) -> None:
        readings[mark] = {name: read() for name, read in meters.items()}

    round_ = ("--together", "--typed", "--questions", options.questions)
    report = drive(options.binary, server, "rooms", *round_, *flags, on_mark=take_reading)
    before, after = readings["joined"], readings["played"]
    rises = {name: (after[name] - before[name]) / options.questions for name in meters}
    return Run(report, rises, after)


def _metric(port: int, name: str) -> float:
    with closing(http.client.HTTPConnection(servers.LOOPBACK, port, timeout=10)) as connection:
        connection.request("GET", "/metrics")
        lines = connection.getresponse().read().decode().splitlines()
    for line in lines:
        if line.startswith(f"{name} "):
            return float(line.split()[1])
    raise RuntimeError(f"the server has no metric {name}")


def _compare(options: Namespace, rooms: int, players: int, *, is_hosted: bool) -> None:
    title = f"{rooms:,} {'hosted' if is_hosted else 'quick'} rooms of {players}"
    print(title, file=sys.stderr)
    shape = ("--rooms", rooms, "--players", players)
    port = servers.free_port()
    # One address may open half of --max-rooms.
    flags = (f"--metrics-addr={servers.LOOPBACK}:{port}", f"--max-rooms={max(5000, 3 * rooms)}")
    with servers.quizhall(options.binary, *flags) as server:
        meters: Meters = {
            "cpu": server.cpu_ms,
            "batches": partial(_metric, port, "quizhall_commit_rooms_sum"),
            "commits": partial(_metric, port, "quizhall_commit_rooms_count"),
        }
        hosts = ["--hosted", f"--token={server.token(options.binary)}"] if is_hosted else []
        ours = play(options, server, meters, *shape, *hosts)
    with servers.baseline() as baseline:
        theirs = play(options, baseline, {"cpu": baseline.cpu_ms}, *shape, "--protocol=socketio")

    def target(label: str, figure: Callable[[Run], float]) -> list[str]:
        cells = (f"{figure(run):,.1f} ms" for run in (theirs, ours))
        return [label, *cells, *tables.judged(figure(ours), figure(theirs), most=1)]

    def plain(label: str, cell: Callable[[Report], str]) -> list[str]:
        return [label, cell(theirs.report), cell(ours.report), *tables.UNJUDGED]

    commits = ours.rises["commits"]
    tables.show(
        f"{title}, all answering in the same second",
        ["", "Socket.IO", "Quizhall", "Ratio", "Target", ""],
        [
            target("CPU for each question", lambda run: run.rises["cpu"]),
            target("Acknowledgement, p99", lambda run: run.p99_ms),
            plain("Acknowledgement, median", lambda seen: f"{seen['ack_ms']['median']:,.1f} ms"),
            plain("Acknowledged", lambda seen: f"{seen['acknowledged']:,}"),
            plain("Lost", lambda seen: f"{seen['lost']:,}"),
            plain("Refused", lambda seen: f"{seen['refused']:,}"),
        ],
        f"CPU includes PostgreSQL's. A question took {commits:,.0f} commits, "
        f"and one commit served {ours.rises['batches'] / (commits or 1):,.1f} rooms' batches.",
    )


def compare(options: Namespace) -> None:
    _compare(options, options.classes, CLASS_SIZE, is_hosted=True)
    _compare(options, options.rooms, QUICK_SIZE, is_hosted=False)
