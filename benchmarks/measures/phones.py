"""Many phones that fetch one file at once, at little cost to the machine."""

import errno
import http.client
import io
import selectors
import socket
import time
from contextlib import ExitStack, closing
from dataclasses import dataclass

BUFFER_BYTES = 256 << 10
LONGEST_SILENCE_SECONDS = 120


@dataclass(frozen=True)
class Downloads:
    # By `time.monotonic`, which all processes share.
    started: float
    ended: float
    addresses: int


@dataclass
class Reply:
    length: int
    head: bytes = b""
    # None until the head is whole.
    body_bytes: int | None = None

    def take(self, received: memoryview) -> None:
        if self.body_bytes is not None:
            self.body_bytes += len(received)
            return
        self.head, is_whole, body = (self.head + received).partition(b"\r\n\r\n")
        if not is_whole:
            return
        status, _, fields = self.head.partition(b"\r\n")
        if not status.startswith(b"HTTP/1.1 200 "):
            raise RuntimeError(f"a download got {status.decode()}")
        announced = http.client.parse_headers(io.BytesIO(fields))["Content-Length"]
        if announced != str(self.length):
            raise RuntimeError(f"a download has the length {announced}, not {self.length}")
        self.body_bytes = len(body)

    def check_whole(self) -> None:
        if self.body_bytes != self.length:
            raise RuntimeError(f"a download had {self.body_bytes or 0:,} of {self.length:,} bytes")


def _connect(address: tuple[str, int], number: int) -> socket.socket:
    own = f"127.0.{1 + number // 250}.{1 + number % 250}"
    try:
        return socket.create_connection(address, LONGEST_SILENCE_SECONDS, (own, 0))
    except OSError as error:
        if error.errno != errno.EADDRNOTAVAIL:
            raise
        return socket.create_connection(address, LONGEST_SILENCE_SECONDS)


def download(address: tuple[str, int], path: str, length: int, phones: int) -> Downloads:
    """Fails unless every phone gets status 200 and exactly `length` bytes."""
    host, port = address
    request = f"GET {path} HTTP/1.1\r\nHost: {host}:{port}\r\nConnection: close\r\n\r\n".encode()
    buffer = memoryview(bytearray(BUFFER_BYTES))
    with ExitStack() as stack, closing(selectors.DefaultSelector()) as selector:
        started = time.monotonic()
        connections = [stack.enter_context(_connect(address, number)) for number in range(phones)]
        addresses = len({connection.getsockname()[0] for connection in connections})
        for connection in connections:
            connection.sendall(request)
            # With a timeout, Python would poll again before each read.
            connection.settimeout(None)
            selector.register(connection, selectors.EVENT_READ, (connection, Reply(length)))
        while waiting := len(selector.get_map()):
            if not (ready := selector.select(LONGEST_SILENCE_SECONDS)):
                raise RuntimeError(f"{waiting} downloads stalled")
            for key, _ in ready:
                connection, reply = key.data
                if count := connection.recv_into(buffer):
                    reply.take(buffer[:count])
                else:
                    reply.check_whole()
                    selector.unregister(connection)
        return Downloads(started, time.monotonic(), addresses)
