"""What homework sends to its pupils: for each answer, and for one mark."""

from argparse import Namespace

from . import servers, tables
from .driver import drive


def level_and_marked(options: Namespace) -> None:
    shape = ("--pupils", options.pupils, "--questions", options.homework_questions)
    with servers.quizhall(options.binary) as server:
        token = f"--token={server.token(options.binary)}"
        report = drive(options.binary, server, "homework", *shape, token)

    def row(label: str, key: str, against: str, most: float) -> list[str]:
        ours, other = report[key], report[against]
        return [label, f"{ours:,}", f"{other:,}", *tables.judged(ours, other, most=most)]

    tables.show(
        f"Homework of {options.homework_questions} questions for {options.pupils:,} pupils",
        ["", "Measured", "Against", "Ratio", "Target", ""],
        [
            row(
                "Bytes for each answer: the last tenth, against the first",
                "last_bytes_per_answer",
                "first_bytes_per_answer",
                1.1,
            ),
            row(
                "Pupils that a mark reaches, against those whose score it changes",
                "mark_reached",
                "mark_changed",
                1,
            ),
        ],
        f"The mark sent {report['mark_bytes']:,} bytes to all pupils together.\n"
        f"Acknowledgement, median and p99: {tables.spread(report['ack_ms'])}. "
        f"Acknowledged: {report['acknowledged']:,}. "
        f"Lost: {report['lost']}. Refused: {report['refused']}.",
    )
