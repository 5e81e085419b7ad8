"""Prints results as Markdown, ready for the manual."""

from collections.abc import Mapping, Sequence

# In place of `judged`, for a row that has no target.
UNJUDGED = ("", "", "")


def show(title: str, header: Sequence[str], rows: Sequence[Sequence[str]], note: str = "") -> None:
    widths = [max(map(len, column)) for column in zip(header, *rows, strict=True)]
    print(f"\n## {title}\n")
    for row in (header, ["-" * width for width in widths], *rows):
        print(
            "| "
            + " | ".join(cell.ljust(width) for cell, width in zip(row, widths, strict=False))
            + " |"
        )
    print(f"\n{note}\n" if note else "", flush=True)


def judged(
    ours: float, other: float, *, most: float | None = None, least: float | None = None
) -> list[str]:
    """The cells for a ratio, its target, and whether that is met."""
    target = f"at most {most:.2f}" if most is not None else f"at least {least:.2f}"
    if other <= 0:
        return ["", target, "too small to tell"]
    ratio = ours / other
    is_met = (most is None or ratio <= most) and (least is None or ratio >= least)
    return [f"{ratio:.2f}", target, "met" if is_met else "missed"]


def spread(times: Mapping[str, float]) -> str:
    return f"{times['median']:,.1f} ms, {times['p99']:,.1f} ms"
