"""What the pages cost in Chromium. The scripts in end2end/bench do the measuring."""

import json
import subprocess
from argparse import Namespace
from pathlib import Path
from statistics import median

from . import tables
from .driver import Report
from .servers import ENVIRONMENT

SCRIPTS = Path(__file__).resolve().parents[2] / "end2end/bench"
MOST_KB = 500
MOST_KB_BY_PIN = 450
USABLE_WITHIN_MS = 1_500


def _run(binary: Path, script: str, *arguments: int) -> Report:
    command = [
        "node",
        "--experimental-strip-types",
        "--no-warnings",
        str(SCRIPTS / script),
        *map(str, arguments),
    ]
    # Not in /tmp, which is often memory, where a commit's fsync would be free.
    environment = {**ENVIRONMENT, "QUIZHALL_BIN": str(binary), "TMPDIR": "/var/tmp"}
    report: Report = json.loads(subprocess.check_output(command, env=environment))
    return report


def _against(figure: float, most: int, unit: str) -> list[str]:
    return [f"at most {most:,} {unit}", "met" if figure <= most else "missed"]


def _weighed(visit: Report) -> list[str]:
    return [
        f"`{visit['path']}`",
        visit["origin"],
        visit["encoding"],
        visit["language"],
        f"{visit['bytes'] / 1000:,.1f} KB",
    ]


def weight(options: Namespace) -> None:
    report = _run(options.binary, "weight.ts", options.visits)
    header = ["Page", "Origin", "The WASM's encoding", "Language", "Transferred"]
    tables.show(
        "A first visit, with an empty cache",
        [*header, "Target", ""],
        [
            [*_weighed(visit), *_against(visit["bytes"] / 1000, MOST_KB, "KB")]
            for visit in report["first"]
        ],
        "All that the server sent, headers and sockets too, until the page was hydrated and idle. "
        "A KB is 1,000 bytes. With a PIN, the visit includes joining.",
    )
    tables.show(
        "A second page, after a visit to `/`",
        header,
        [_weighed(visit) for visit in report["extra"]],
    )
    tables.show(
        "A PIN typed on the home page, to a seat in the room",
        [*header, "Target", ""],
        [
            [
                *_weighed({**visit, "bytes": visit["total"]}),
                *_against(visit["total"] / 1000, MOST_KB_BY_PIN, "KB"),
            ]
            for visit in report["extra"]
            if visit["path"].startswith("/play")
        ],
        "Questions of every kind then need nothing more, but for their own media.",
    )
    rows = []
    for page in report["slow"]:
        usable, wasm = (
            median(visit[key] for visit in page["visits"]) for key in ("usable_ms", "wasm_ms")
        )
        times = [f"{usable:,.0f} ms", *_against(usable, USABLE_WITHIN_MS, "ms"), f"{wasm:,.0f} ms"]
        rows.append(
            [
                f"`{page['path']}`",
                page["origin"],
                *times,
                "joins" if page["joins_early"] else "does not join",
            ]
        )
    tables.show(
        "At 1.6 Mbit/s and 150 ms, with a 4 times slower CPU",
        ["Page", "Origin", "Form usable", "Target", "", "WASM runs", "A form sent before the WASM"],
        rows,
        f"The median of {options.visits}. "
        "Chromium delays each request, but not the opening of a connection.",
    )
    if not all(page["joins_early"] for page in report["slow"]):
        raise RuntimeError("a form sent before the WASM did not join")


def _strain(page: Report) -> list[str]:
    tasks = page["long_tasks_ms"]
    traffic = [f"{page['messages_per_second']:,.1f}", f"{page['bytes_per_second']:,.0f}"]
    return [
        page["phase"],
        page["page"],
        str(len(tasks)),
        f"{max(tasks):,.0f} ms" if tasks else "",
        *traffic,
        f"{page['busy']:.0%}",
        f"{page['cpu']:.0%}",
    ]


def pages(options: Namespace) -> None:
    report = _run(options.binary, "pages.ts", options.players, options.spread)
    tables.show(
        f"Three pages in a hosted room with {options.players:,} bots",
        [
            "While",
            "Page",
            "Long tasks",
            "Longest",
            "Messages a second",
            "Bytes a second",
            "Main thread busy",
            "On a core",
        ],
        [_strain(page) for page in report["pages"]],
        "A long task takes over 50 ms. Busy includes waiting for a core, "
        "which the pages share with the server and the bots.",
    )
    counts = {
        "Acknowledged": "acknowledged",
        "Lost": "lost",
        "Refused": "refused",
        "Sockets dropped": "dropped",
    }
    rows = [
        [
            "Next, until the last has the question",
            ", ".join(f"{ms:,} ms" for ms in report["question_ms"]),
        ]
    ]
    tables.show(
        "The bots",
        ["", "Quizhall"],
        rows + [[label, f"{report[key]:,}"] for label, key in counts.items()],
    )
    if report["lost"]:
        raise RuntimeError("acknowledged answers were lost")


def networks(options: Namespace) -> None:
    report = _run(options.binary, "networks.ts", options.outage)
    cases = {
        "sound_ms": "A sound network",
        "sockets_refused_ms": "Sockets refused",
        "sockets_swallowed_ms": "Sockets swallowed",
        "slow_link_ms": "2 s of delay each way",
        "after_outage_ms": f"After an outage of {options.outage} s",
    }

    def cell(browser: str, case: str) -> str:
        if report[browser] is None:
            return "not installed"
        return "never" if report[browser][case] is None else f"{report[browser][case]:,} ms"

    tables.show(
        "Until a page hears from its room",
        ["", "Chromium", "Firefox"],
        [[label, cell("chromium", case), cell("firefox", case)] for case, label in cases.items()],
        "The target is 5,000 ms, but for the slow link, whose handshake alone takes longer.",
    )


def kinds(options: Namespace) -> None:
    report = _run(options.binary, "kinds.ts", options.players)
    costs = {
        kind: median(own["cpu_ms"] for own in report["questions"] if own["kind"] == kind)
        for kind in ("typed", "cloud", "pin")
    }
    tables.show(
        f"A question for {options.players:,} bots in a hosted room",
        ["Kind", "The server's CPU", "Against typed"],
        [[kind, f"{ms:,.0f} ms", f"{ms / costs['typed']:.2f}"] for kind, ms in costs.items()],
        "From Next until the reveal has been sent; the median of three questions.",
    )
    if report["lost"]:
        raise RuntimeError("acknowledged answers were lost")
