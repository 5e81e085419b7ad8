"""Starts a fresh server of either kind, and stops it afterwards."""

import os
import shutil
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
        postmaster = int((self.data / "postgres/cluster/postmaster.pid").read_text().split()[0])
        return super().cpu_ms() + processes.cpu_ms(postmaster)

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
def quizhall(binary: Path) -> Iterator[Quizhall]:
    # Not in /tmp, which is often memory, where a commit's fsync would be free.
    with tempfile.TemporaryDirectory(prefix="quizhall-bench-", dir="/var/tmp") as folder:
        flags = ("--addr", "127.0.0.1:0", "--offline", "--log-level", "warn", "--data-dir", folder)
        with _serving(binary, "serve", *flags) as server:
            yield Quizhall(server.url, server.pid, Path(folder))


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
