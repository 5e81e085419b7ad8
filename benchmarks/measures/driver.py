"""Runs `quizhall bench`."""

import json
import subprocess
import sys
from collections.abc import Callable
from pathlib import Path
from typing import Any

from .servers import ENVIRONMENT, Server

Report = dict[str, Any]


def drive(
    binary: Path, server: Server, *arguments: object, on_mark: Callable[[str], None] | None = None
) -> Report:
    """Calls `on_mark` in the pause that the driver makes after each phase."""
    command = [
        str(binary),
        "bench",
        *map(str, arguments),
        "--url",
        server.url,
        "--json",
        *(["--marks"] if on_mark else []),
    ]
    with subprocess.Popen(
        command, env=ENVIRONMENT, stdout=subprocess.PIPE, stderr=subprocess.PIPE, text=True
    ) as driver:
        assert driver.stdout and driver.stderr
        for line in driver.stderr:
            if on_mark and line.startswith("mark "):
                on_mark(line.split()[1])
            else:
                print(f"  {line}", end="", file=sys.stderr)
        output = driver.stdout.read()
    if driver.returncode != 0:
        raise RuntimeError(f"`quizhall bench {arguments[0]}` failed\n{output}".strip())
    report: Report = json.loads(output)
    return report
