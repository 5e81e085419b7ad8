"""Solo guesses a second, against pgbench on the same database."""

from argparse import Namespace

from . import pgbench, servers
from .driver import drive


def against_pgbench(options: Namespace) -> None:
    flags = ("--players", options.solo_players, "--seconds", options.seconds)
    with servers.quizhall(options.binary) as server:
        report = drive(options.binary, server, "solo", *flags)
        transactions = pgbench.transactions_per_second(server, options.seconds)
    title = f"Solo, {options.solo_players:,} players"
    pgbench.compare(title, report, transactions, "--solo-players")
