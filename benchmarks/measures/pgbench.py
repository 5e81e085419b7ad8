"""Holds guesses a second against `pgbench -N` on the same database."""

import re

from . import servers, tables
from .driver import Report

# The size of the server's pool, so that both have as many transactions under way.
CLIENTS = 16
# So near to what the players can send, the figure says more of them than of the server.
NEAR_CEILING = 0.8


def transactions_per_second(server: servers.Quizhall, seconds: int) -> float:
    server.client("pgbench", "--initialize", "--quiet", "--scale=10")
    server.sql("CHECKPOINT")
    output = server.client("pgbench", "-N", f"--client={CLIENTS}", "--jobs=2", f"--time={seconds}")
    return float(re.findall(r"tps = ([\d.]+)", output)[-1])


def compare(title: str, report: Report, transactions: float, crowd_flag: str) -> None:
    guesses = report["guesses_per_second"]
    note = (
        f"Acknowledgement, median and p99: {tables.spread(report['ack_ms'])}. "
        f"Lost: {report['lost']}. Refused: {report['refused']}."
    )
    if guesses > NEAR_CEILING * report["ceiling_per_second"]:
        note += f"\nThe players' pace held this back: raise {crowd_flag}."
    tables.show(
        title,
        [f"pgbench -N, {CLIENTS} clients", "Guesses", "Ratio", "Target", ""],
        [
            [
                f"{transactions:,.0f} a second",
                f"{guesses:,.0f} a second",
                *tables.judged(guesses, transactions, least=1 / 3),
            ]
        ],
        note,
    )
