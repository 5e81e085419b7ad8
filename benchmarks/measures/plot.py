"""Draws latency against players, as SVG."""

import math
from collections.abc import Sequence
from dataclasses import dataclass

WIDTH, HEIGHT = 640, 400
LEFT, RIGHT, TOP, BOTTOM = 70, 610, 70, 350
GRID_LINES = 5


@dataclass(frozen=True)
class Line:
    label: str
    colour: str
    is_dashed: bool
    milliseconds: Sequence[float]


def round_step(least: float) -> float:
    """The smallest 1, 2 or 5 times a power of ten that is at least `least`."""
    power = 10.0 ** math.floor(math.log10(least))
    return next(power * factor for factor in (1, 2, 5, 10) if power * factor >= least)


def text(x: float, y: float, content: str, anchor: str = "middle") -> str:
    return f'<text x="{x:.0f}" y="{y:.0f}" text-anchor="{anchor}">{content}</text>'


def draw(players: Sequence[int], lines: Sequence[Line]) -> str:
    step = round_step(max(1, *(max(line.milliseconds) for line in lines)) / GRID_LINES)

    def x(count: int) -> float:
        return LEFT + (RIGHT - LEFT) * count / max(players)

    def y(milliseconds: float) -> float:
        return BOTTOM - (BOTTOM - TOP) * milliseconds / (step * GRID_LINES)

    parts = [
        f'<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 {WIDTH} {HEIGHT}" role="img" '
        'font-family="sans-serif" font-size="13">',
        "<title>Latency against the players in one room</title>",
        # Its own background, so that it can be read on a dark page.
        f'<rect width="{WIDTH}" height="{HEIGHT}" fill="white"/>',
        text((LEFT + RIGHT) / 2, BOTTOM + 40, "Players in the room"),
        *(text(x(count), BOTTOM + 18, f"{count:,}") for count in players),
    ]
    for level in (step * number for number in range(GRID_LINES + 1)):
        parts += [
            f'<path d="M{LEFT} {y(level):.0f}H{RIGHT}" stroke="#ddd"/>',
            text(LEFT - 6, y(level) + 4, f"{level:,g} ms", "end"),
        ]
    for number, line in enumerate(lines):
        pen = f'fill="none" stroke="{line.colour}" stroke-width="2"' + (
            ' stroke-dasharray="6 4"' if line.is_dashed else ""
        )
        points = [
            (x(count), y(time)) for count, time in zip(players, line.milliseconds, strict=True)
        ]
        path = " ".join(f"{across:.1f},{down:.1f}" for across, down in points)
        key_x, key_y = LEFT + number // 2 * 280, 20 + number % 2 * 20
        parts += [
            f'<polyline points="{path}" {pen}/>',
            *(
                f'<circle cx="{across:.1f}" cy="{down:.1f}" r="3" fill="{line.colour}"/>'
                for across, down in points
            ),
            f'<path d="M{key_x} {key_y}h26" {pen}/>',
            text(key_x + 32, key_y + 4, line.label, "start"),
        ]
    return "\n".join([*parts, "</svg>\n"])
