"""Reads what a process has used from /proc."""

import os
from pathlib import Path

TICK_MS = 1000 / os.sysconf("SC_CLK_TCK")


def cpu_ms(root: int) -> float:
    """User and system time of a process and of its children, living or ended."""
    ticks = 0
    for path in Path("/proc").glob("[0-9]*"):
        try:
            # From the third field on; the second is a name that may hold spaces.
            fields = (path / "stat").read_text().rpartition(")")[2].split()
        except OSError:
            continue
        if root in (int(path.name), int(fields[1])):
            ticks += sum(map(int, fields[11:15]))
    return ticks * TICK_MS


def _status_kb(pid: int, key: str) -> int:
    lines = Path(f"/proc/{pid}/status").read_text().splitlines()
    return next(int(line.split()[1]) for line in lines if line.startswith(key))


def resident_kb(pid: int) -> int:
    return _status_kb(pid, "VmRSS:")


def peak_kb(pid: int) -> int:
    return _status_kb(pid, "VmHWM:")


def forget_peak(pid: int) -> None:
    """So that what the process needed in order to start is not taken for the run's peak."""
    Path(f"/proc/{pid}/clear_refs").write_text("5")
