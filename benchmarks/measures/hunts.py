"""A hunt of many teams, and a hunt of many long puzzles."""

from argparse import Namespace

from . import crowds, pgbench, processes, servers, tables
from .driver import Report, drive

# Faster than people guess, so that the server is the limit.
HURRIED = ("--guesses", 16, "--pause-ms", 600)
# So few and so slow that no guess waits for another, and each is followed by its refresh.
UNLOADED = ("--teams", 3, "--guesses", 30, "--pause-ms", 600)
SHORT_PUZZLES, SHORT_CHARS, LONG_CHARS = 20, 100, 45_000


def against_pgbench(options: Namespace) -> None:
    with servers.quizhall(options.binary) as server:
        token = f"--token={server.token(options.binary)}"
        report = drive(options.binary, server, "hunt", "--teams", options.teams, *HURRIED, token)
        peak_kb = processes.peak_kb(server.pid)
        transactions = pgbench.transactions_per_second(server, options.seconds)
    title = f"A hunt of {options.teams:,} teams, with live updates"
    pgbench.compare(title, report, transactions, "--teams")
    times = {"Refresh after a nudge": "refresh_ms", "Scoreboard": "scoreboard_ms"}
    crowds.show("As the teams saw it", report, {}, times, peak_kb)


def long_puzzles(options: Namespace) -> None:
    with servers.quizhall(options.binary) as server:
        token = f"--token={server.token(options.binary)}"

        def play(puzzles: int, chars: int) -> Report:
            shape = ("--puzzles", puzzles, "--puzzle-chars", chars)
            return drive(options.binary, server, "hunt", *UNLOADED, *shape, token)

        reports = play(SHORT_PUZZLES, SHORT_CHARS), play(options.puzzles, LONG_CHARS)
    short, long = (report["ack_ms"]["median"] for report in reports)
    guess = [f"{short:.1f} ms", f"{long:.1f} ms", *tables.judged(long, short, most=1.5)]
    refresh = [f"{report['refresh_ms']['median']:.1f} ms" for report in reports]
    counts = {
        "Bytes of a first page": "first_page_bytes",
        "Bytes of a refresh after a nudge": "refresh_bytes",
        "Lost": "lost",
    }
    tables.show(
        "A hunt of long puzzles, all open",
        ["", f"{SHORT_PUZZLES} short", f"{options.puzzles} long", "Ratio", "Target", ""],
        [
            ["A guess, median", *guess],
            ["A refresh, median", *refresh, *tables.UNJUDGED],
            *(
                [label, *(f"{report[key]:,}" for report in reports), *tables.UNJUDGED]
                for label, key in counts.items()
            ),
        ],
        f"A long puzzle has {LONG_CHARS:,} characters. Bytes are means, before compression.",
    )
