"""Solo guesses a second, against pgbench on the same database."""

import re
from argparse import Namespace

from . import servers, tables
from .driver import drive

# The size of the server's pool, so that both have as many transactions under way.
PGBENCH_CLIENTS = 16
# So near to what the players can send, the figure says more of them than of the server.
NEAR_CEILING = 0.8


def against_pgbench(options: Namespace) -> None:
    with servers.quizhall(options.binary) as server:
        report = drive(
            options.binary,
            server,
            "solo",
            "--players",
            options.solo_players,
            "--seconds",
            options.seconds,
        )
        server.client("pgbench", "--initialize", "--quiet", "--scale=10")
        server.sql("CHECKPOINT")
        output = server.client(
            "pgbench", "-N", f"--client={PGBENCH_CLIENTS}", "--jobs=2", f"--time={options.seconds}"
        )
    transactions = float(re.findall(r"tps = ([\d.]+)", output)[-1])
    guesses = report["guesses_per_second"]
    note = (
        f"Acknowledgement, median and p99: {tables.spread(report['ack_ms'])}. "
        f"Lost: {report['lost']}. Refused: {report['refused']}."
    )
    if guesses > NEAR_CEILING * report["ceiling_per_second"]:
        note += "\nThe players' pace held this back: raise --solo-players."
    tables.show(
        f"Solo, {options.solo_players:,} players",
        [f"pgbench -N, {PGBENCH_CLIENTS} clients", "Guesses", "Ratio", "Target", ""],
        [
            [
                f"{transactions:,.0f} a second",
                f"{guesses:,.0f} a second",
                *tables.judged(guesses, transactions, least=1 / 3),
            ]
        ],
        note,
    )
