"""Just enough of a WebSocket client (RFC 6455) for a room's messages, each one text frame."""

import base64
import json
import os
import socket
from typing import Any

TEXT, CLOSE, PING, PONG = 1, 8, 9, 10
FINAL = MASKED = 0x80
# These lengths stand for a longer one in the bytes that follow.
LENGTH_BYTES = {126: 2, 127: 8}


class WebSocket:
    def __init__(self, connection: socket.socket, path: str, headers: dict[str, str]) -> None:
        self._connection = connection
        self._unread = b""
        connection.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
        fields = {
            "Host": "{}:{}".format(*connection.getpeername()),
            "Connection": "Upgrade",
            "Upgrade": "websocket",
            "Sec-WebSocket-Version": "13",
            "Sec-WebSocket-Key": base64.b64encode(os.urandom(16)).decode(),
            **headers,
        }
        lines = "".join(f"{name}: {value}\r\n" for name, value in fields.items())
        connection.sendall(f"GET {path} HTTP/1.1\r\n{lines}\r\n".encode())
        head = b""
        # Byte by byte, so that the first frame is left for `receive`.
        while not head.endswith(b"\r\n\r\n"):
            head += self._read(1)
        if not head.startswith(b"HTTP/1.1 101 "):
            raise RuntimeError(f"{path} got {head.splitlines()[0].decode()}")

    def fileno(self) -> int:
        return self._connection.fileno()

    def send(self, message: object) -> None:
        self._send_frame(TEXT, json.dumps(message).encode())

    def receive(self) -> list[Any]:
        """Reads once, and returns the messages that this completes, which may be none."""
        self._unread += self._read(1 << 16)
        messages = []
        while frame := self._take_frame():
            kind, payload = frame
            if kind == TEXT:
                messages.append(json.loads(payload))
            elif kind == PING:
                self._send_frame(PONG, payload)
            elif kind == CLOSE:
                code = int.from_bytes(payload[:2], "big")
                raise RuntimeError(f"the server closed a socket with code {code}")
        return messages

    def _read(self, most: int) -> bytes:
        if not (received := self._connection.recv(most)):
            raise RuntimeError("the server dropped a socket")
        return received

    def _take_frame(self) -> tuple[int, bytes] | None:
        unread = self._unread
        if len(unread) < 2:
            return None
        start = 2 + LENGTH_BYTES.get(unread[1], 0)
        end = start + (int.from_bytes(unread[2:start], "big") if start > 2 else unread[1])
        if len(unread) < end:
            return None
        self._unread = unread[end:]
        return unread[0] & 0x0F, unread[start:end]

    def _send_frame(self, kind: int, payload: bytes) -> None:
        if len(payload) < 126:
            head = bytes([FINAL | kind, MASKED | len(payload)])
        else:
            head = bytes([FINAL | kind, MASKED | 126]) + len(payload).to_bytes(2, "big")
        # A mask of zeros leaves the payload as it is; loopback has no proxy to protect.
        self._connection.sendall(head + bytes(4) + payload)
