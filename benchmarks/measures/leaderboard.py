"""The leaderboard's time with few and with many finished games."""

import http.client
import json
import statistics
import sys
import time
from argparse import Namespace
from contextlib import closing

from . import servers, tables

FEW = 1_000
PERIODS = ("all", "week", "today")
READS = 300


def add_games(server: servers.Quizhall, first: int, last: int) -> None:
    """All on the one board that is read. A tenth ended just now, the rest over the past year."""
    print(f"Filling to {last:,} games", file=sys.stderr)
    numbers = f"generate_series({first}::bigint, {last}) AS n"
    now = int(time.time() * 1000)
    server.sql(
        # Spares the check of each row's foreign key.
        "SET session_replication_role = replica",
        "INSERT INTO solo_games (id, player, name_key, game) "
        f"SELECT n, lpad(n::text, 64, '0'), 'player ' || n, '{{}}' FROM {numbers}",
        f"""INSERT INTO solo_results
                (game_id, player, name, pack, kind, score, questions,
                 right_answers, played_ms, ended_at)
            SELECT n, lpad(n::text, 64, '0'), 'Player ' || n, '', 'standard',
                   n * 7919 % 101 * 2, 100, n * 7919 % 101, 60000 + n * 104729 % 1740000,
                   {now} - CASE WHEN n % 10 = 0 THEN 0 ELSE n % 365 * 86400000 END
            FROM {numbers}""",
        # Or this work would go on in the background, during the timing.
        "VACUUM ANALYZE solo_games, solo_results",
        "CHECKPOINT",
    )


def median_ms(server: servers.Server, period: str) -> float:
    times = []
    with closing(http.client.HTTPConnection(server.url.removeprefix("http://"))) as connection:
        for _ in range(READS):
            started = time.perf_counter()
            connection.request("GET", f"/api/leaderboard?period={period}")
            body = connection.getresponse().read()
            times.append((time.perf_counter() - started) * 1000)
            if len(json.loads(body)["data"] or []) != 10:
                raise RuntimeError(f"the leaderboard is not full: {body!r}")
    return statistics.median(times)


def scaling(options: Namespace) -> None:
    with servers.quizhall(options.binary) as server:
        add_games(server, 1, FEW)
        few = {period: median_ms(server, period) for period in PERIODS}
        add_games(server, FEW + 1, options.games)
        many = {period: median_ms(server, period) for period in PERIODS}
    tables.show(
        f"The leaderboard over HTTP, median of {READS}",
        ["Period", f"{FEW:,} games", f"{max(FEW, options.games):,} games", "Ratio", "Target", ""],
        [
            [
                period,
                f"{few[period]:.2f} ms",
                f"{many[period]:.2f} ms",
                *tables.judged(many[period], few[period], most=2),
            ]
            for period in PERIODS
        ],
    )
