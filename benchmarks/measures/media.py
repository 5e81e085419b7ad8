"""What one room feels while a crowd of phones fetches a large picture."""

import http.client
import json
import multiprocessing
import os
import selectors
import socket
import sys
import time
import uuid
from argparse import Namespace
from collections import Counter
from collections.abc import Callable, Iterator, Sequence
from concurrent.futures import ProcessPoolExecutor
from contextlib import ExitStack, closing, contextmanager
from dataclasses import dataclass
from statistics import median
from typing import Any

from . import phones, processes, servers, tables
from .websocket import WebSocket

PICTURE_MB = 15
PLAYERS = 20
# Each player sends 4 answers a second, under the limit of 5, and they take turns.
SECONDS_BETWEEN_ANSWERS = 1 / (4 * PLAYERS)
WARM_UP_SECONDS = 1
QUIET_SECONDS = 5
LONGEST_WAIT_SECONDS = 60
QUESTION = {"text": "Which plant is this?", "answer": "Moss", "wrong": "Fern\nSedge\nReed"}


class Browser:
    """A player, or with a token an organiser."""

    def __init__(self, server: servers.Server, token: str | None = None) -> None:
        self.address = server.address
        self.headers = {"Cookie": f"quizhall_player={os.urandom(32).hex()}"}
        if token:
            self.headers["Authorization"] = f"Bearer {token}"

    def send(self, method: str, path: str, body: bytes) -> Any:
        connection = http.client.HTTPConnection(*self.address, timeout=LONGEST_WAIT_SECONDS)
        with closing(connection):
            connection.request(method, path, body, self.headers)
            reply = json.load(connection.getresponse())
        if not reply["success"]:
            raise RuntimeError(f"{path} was refused: {reply['message']}")
        return reply["data"]

    def post(self, path: str, **body: object) -> Any:
        return self.send("POST", path, json.dumps(body).encode())

    @contextmanager
    def connect(self, game: str, role: str) -> Iterator[WebSocket]:
        with socket.create_connection(self.address, LONGEST_WAIT_SECONDS) as connection:
            yield WebSocket(connection, f"/ws/rooms/{game}?v=1&as={role}", self.headers)


@dataclass
class Answer:
    sent: float
    replied: float = float("inf")
    refusal: str | None = None


class Room:
    """Players who keep changing their answers on a sheet.

    They never wait for a reply, or a stall would hold back the answers that show it.
    """

    def __init__(self, players: Sequence[WebSocket], turn: int) -> None:
        self.answers: list[Answer] = []
        self._players = players
        self._turn = turn
        self._pending: dict[str, Answer] = {}
        self._due = time.monotonic()
        # Unlike epoll, this does not round a timeout up to a whole millisecond.
        self._selector = selectors.SelectSelector()
        for player in players:
            self._selector.register(player, selectors.EVENT_READ, player)

    def play_until(self, is_over: Callable[[], bool]) -> None:
        while not is_over():
            if (now := time.monotonic()) >= self._due:
                self._answer()
                # With no catching up, which could pass the rate limit.
                self._due = now + SECONDS_BETWEEN_ANSWERS
            self._listen(self._due - time.monotonic())

    def play_for(self, seconds: float) -> None:
        end = time.monotonic() + seconds
        self.play_until(lambda: time.monotonic() >= end)

    def await_replies(self) -> None:
        end = time.monotonic() + LONGEST_WAIT_SECONDS
        while self._pending:
            if (left := end - time.monotonic()) <= 0:
                raise RuntimeError(f"{len(self._pending)} answers got no reply")
            self._listen(left)

    def _answer(self) -> None:
        lap, seat = divmod(len(self.answers), len(self._players))
        request, answer = str(uuid.uuid4()), Answer(time.monotonic())
        self.answers.append(answer)
        self._pending[request] = answer
        self._players[seat].send(
            {
                "type": "answer",
                "request": request,
                "turn": self._turn,
                "answer": {"choice": lap % 2},
            }
        )

    def _listen(self, seconds: float) -> None:
        for key, _ in self._selector.select(seconds):
            for frame in key.data.receive():
                if reply := frame["message"].get("ack") or frame["message"].get("refused"):
                    answer = self._pending.pop(reply["request"])
                    answer.replied, answer.refusal = time.monotonic(), reply.get("code")


def add_pack(organiser: Browser, title: str, question: dict[str, str]) -> str:
    slug: str = organiser.post("/api/organiser/packs", title=title)
    for edit in ({"add": question}, {"share": True}):
        organiser.post("/api/organiser/pack", slug=slug, edit=edit)
    return slug


def add_picture(organiser: Browser) -> str:
    """Returns its path. Nothing fetches it yet, so the server's cache stays cold."""
    # Random, so that it compresses no better than a photograph.
    signature = b"\x89PNG\r\n\x1a\n"
    picture = signature + os.urandom((PICTURE_MB << 20) - len(signature))
    name = organiser.send("PUT", "/api/organiser/media/image", picture)
    add_pack(organiser, "Pictures", {**QUESTION, "image": name, "image_alt": "A green plant"})
    return f"/api/media/{name}"


def _scenes(host: WebSocket) -> Iterator[Any]:
    while True:
        for frame in host.receive():
            message = frame["message"]
            if "refused" in message:
                raise RuntimeError(f"the host was refused: {message['refused']['message']}")
            if scene := message.get("hall", message).get("scene"):
                yield scene


def start_sheet(host: WebSocket) -> int:
    """Goes from the lobby to the sheet, and returns the turn of its first question."""
    scenes, left = _scenes(host), None
    while "sheet" not in (scene := next(scenes))["act"]:
        if scene["step"] != left:
            left = scene["step"]
            command = {"next": {"step": left}}
            host.send({"type": "host", "request": str(uuid.uuid4()), "command": command})
    return int(scene["act"]["sheet"]["cards"][0]["question"]["turn"])


@contextmanager
def open_room(server: servers.Server, organiser: Browser) -> Iterator[Room]:
    choice = {"pack": add_pack(organiser, "Plants", QUESTION), "count": 1, "sheet": True}
    game = organiser.post("/api/host/open", choice=choice)["game"]
    with ExitStack() as stack:
        players = []
        for number in range(PLAYERS):
            player = Browser(server)
            player.post("/api/rooms/join", game=game, name=f"Player {number}")
            players.append(stack.enter_context(player.connect(game, "player")))
        with organiser.connect(game, "host") as host:
            turn = start_sheet(host)
        yield Room(players, turn)


def _times_ms(answers: Sequence[Answer]) -> list[float]:
    times = [(answer.replied - answer.sent) * 1000 for answer in answers if not answer.refusal]
    if not times:
        raise RuntimeError(f"none of {len(answers)} answers was acknowledged; try more --phones")
    return times


def show_answers(title: str, quiet: Sequence[Answer], busy: Sequence[Answer]) -> None:
    times = [_times_ms(quiet), _times_ms(busy)]

    def row(label: str, figure: Callable[[list[float]], float]) -> list[str]:
        without, during = map(figure, times)
        return [label, f"{without:,.1f} ms", f"{during:,.1f} ms", f"{during / without:.2f}"]

    refusals = [Counter(each.refusal for each in part if each.refusal) for part in (quiet, busy)]
    codes = (refusals[0] + refusals[1]).items()
    tables.show(
        title,
        ["", "No downloads", "During the downloads", "Ratio"],
        [
            row("Acknowledgement, median", median),
            row("Acknowledgement, slowest", max),
            ["Acknowledged", *(f"{len(each):,}" for each in times), ""],
            ["Refused", *(f"{each.total():,}" for each in refusals), ""],
        ],
        " ".join(f"Refused with `{code}`: {count:,}." for code, count in codes),
    )


def beside_a_room(options: Namespace) -> None:
    length = PICTURE_MB << 20
    print(f"{options.phones:,} phones", file=sys.stderr)
    with (
        # The phones have their own process, so that they don't hold up the players' timing.
        ProcessPoolExecutor(1, multiprocessing.get_context("spawn")) as crowd,
        servers.quizhall(options.binary) as server,
    ):
        # Starts that process now, and not during the timing.
        crowd.submit(os.getpid).result()
        organiser = Browser(server, server.token(options.binary))
        path = add_picture(organiser)
        # Or writing the picture out could slow the commits with no downloads.
        server.sql("CHECKPOINT")
        with open_room(server, organiser) as room:
            room.play_for(WARM_UP_SECONDS)
            quiet_from = time.monotonic()
            room.play_for(QUIET_SECONDS)
            processes.forget_peak(server.pid)
            before_kb = processes.resident_kb(server.pid)
            fetching = crowd.submit(phones.download, server.address, path, length, options.phones)
            room.play_until(fetching.done)
            downloads = fetching.result()
            room.await_replies()
            peak_kb = max(before_kb, processes.peak_kb(server.pid))
    started, ended = downloads.started, downloads.ended
    show_answers(
        f"A room of {PLAYERS}, while {options.phones:,} other phones fetch {PICTURE_MB} MB each",
        [each for each in room.answers if quiet_from <= each.sent and each.replied < started],
        [each for each in room.answers if started <= each.replied and each.sent <= ended],
    )
    tables.show(
        "The downloads",
        ["", "Quizhall"],
        [
            ["Whole", f"{options.phones:,}"],
            ["Source addresses", f"{downloads.addresses:,}"],
            ["Until the last is whole", f"{ended - started:,.2f} s"],
            ["Resident memory before", f"{before_kb / 1024:,.1f} MB"],
            ["Growth, to its peak", f"{(peak_kb - before_kb) / 1024:,.1f} MB"],
        ],
        "Memory is the server's, without PostgreSQL's or the kernel's socket buffers.",
    )
