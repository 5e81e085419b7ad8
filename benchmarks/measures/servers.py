"""Starts a fresh server, and stops it afterwards."""

import os
import shutil
import socket
import subprocess
import tempfile
import time
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from pathlib import Path

from . import processes

BASELINE = Path(__file__).resolve().parent.parent / "baseline"
# The caller's own settings could point the server at a real database.
ENVIRONMENT = {
    name: value
    for name, value in os.environ.items()
    if not name.startswith(("QUIZHALL_", "DATABASE_URL", "PG", "PORT"))
}
SETTLE_SECONDS = 1
LOOPBACK = "127.0.0.1"
SERVE = ("serve", "--addr", f"{LOOPBACK}:0", "--offline", "--log-level", "warn")


@dataclass(frozen=True)
class Server:
    url: str
    pid: int

    @property
    def address(self) -> tuple[str, int]:
        host, _, port = self.url.removeprefix("http://").partition(":")
        return host, int(port)

    def cpu_ms(self) -> float:
        return processes.cpu_ms(self.pid)


@dataclass(frozen=True)
class Quizhall(Server):
    data: Path

    def cpu_ms(self) -> float:
        """With PostgreSQL's, which runs detached from the server."""
        return super().cpu_ms() + self.postgres_cpu_ms()

    def postgres_cpu_ms(self) -> float:
        postmaster = int((self.data / "postgres/cluster/postmaster.pid").read_text().split()[0])
        return processes.cpu_ms(postmaster)

    def token(self, binary: Path) -> str:
        """Makes an organiser's API token."""
        return subprocess.check_output(
            [binary, "admin", "token", "--data-dir", self.data], env=ENVIRONMENT, text=True
        ).strip()

    def client(self, program: str, *arguments: str) -> str:
        """Runs one of PostgreSQL's programs on the server's own database."""
        folder = self.data / "postgres"
        # The first word of this file is the path of the running `postgres`.
        beside = Path((folder / "cluster/postmaster.opts").read_text().split()[0]).with_name(
            program
        )
        command = [
            shutil.which(beside) or program,
            "-h",
            str(folder),
            "-U",
            "quizhall",
            *arguments,
            "postgres",
        ]
        done = subprocess.run(command, env=ENVIRONMENT, capture_output=True, text=True)
        if done.returncode != 0:
            raise RuntimeError(f"{program} failed: {done.stderr.strip()}")
        return done.stdout

    def sql(self, *statements: str) -> None:
        self.client(
            "psql",
            "-X",
            "-v",
            "ON_ERROR_STOP=1",
            *(f"--command={statement}" for statement in statements),
        )


def free_port() -> int:
    with socket.create_server((LOOPBACK, 0)) as listener:
        return int(listener.getsockname()[1])


@contextmanager
def _serving(*command: str | Path) -> Iterator[Server]:
    with subprocess.Popen(command, env=ENVIRONMENT, stdout=subprocess.PIPE, text=True) as process:
        try:
            assert process.stdout
            _, ready, url = process.stdout.readline().partition(" is ready at ")
            if not ready:
                raise RuntimeError(f"{command[0]} did not start")
            time.sleep(SETTLE_SECONDS)
            yield Server(url.strip(), process.pid)
        finally:
            process.terminate()


@contextmanager
def quizhall(binary: Path, *flags: str) -> Iterator[Quizhall]:
    # Not in /tmp, which is often memory, where a commit's fsync would be free.
    with (
        tempfile.TemporaryDirectory(prefix="quizhall-bench-", dir="/var/tmp") as folder,
        _serving(binary, *SERVE, "--data-dir", folder, *flags) as server,
    ):
        yield Quizhall(server.url, server.pid, Path(folder))


@contextmanager
def node(binary: Path, first: Quizhall, *flags: str) -> Iterator[Server]:
    """Another server on the private database of `first`."""
    url = f"postgres://quizhall@localhost/postgres?sslmode=disable&host={first.data / 'postgres'}"
    with _serving(binary, *SERVE, "--database-url", url, *flags) as server:
        yield server


@contextmanager
def nats() -> Iterator[Server]:
    # Debian's is not on an ordinary user's PATH.
    program = shutil.which("nats-server") or shutil.which("/usr/sbin/nats-server")
    if not program:
        raise RuntimeError("nats-server is not installed")
    port = free_port()
    command = [program, "--addr", LOOPBACK, "--port", str(port)]
    with subprocess.Popen(command, env=ENVIRONMENT, stderr=subprocess.DEVNULL) as process:
        try:
            time.sleep(SETTLE_SECONDS)
            if process.poll() is not None:
                raise RuntimeError("nats-server did not start")
            yield Server(f"nats://{LOOPBACK}:{port}", process.pid)
        finally:
            process.terminate()


@contextmanager
def baseline() -> Iterator[Server]:
    if not (BASELINE / "node_modules/socket.io").is_dir():
        subprocess.run(
            [
                "npm",
                "install",
                "--silent",
                "--no-audit",
                "--no-fund",
                "--no-package-lock",
                "--omit=dev",
            ],
            cwd=BASELINE,
            check=True,
        )
    with _serving(
        "node", "--experimental-strip-types", "--no-warnings", BASELINE / "server.ts"
    ) as server:
        yield server
