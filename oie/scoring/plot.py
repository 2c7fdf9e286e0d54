"""Precision-recall curves as an SVG picture."""

from collections.abc import Mapping, Sequence
from html import escape
from itertools import cycle

from oie.scoring.results import Score

_LEFT, _TOP, _SIDE = 60, 20, 400
_COLOURS = ("#0072b2", "#d55e00", "#009e73", "#cc79a7", "#e69f00", "#56b4e9", "#000000")  # Okabe and Ito's


def draw_curves(curves: Mapping[str, Sequence[Score]]) -> str:
    """One line for each name, with a dot at its best F1."""
    parts = _axes()
    legend = _LEFT + _SIDE + 20
    for row, ((name, curve), colour) in enumerate(zip(curves.items(), cycle(_COLOURS))):
        label = escape("".join(filter(str.isprintable, name)))
        parts.append(f'<text x="{legend}" y="{_TOP + 12 + 20 * row}" fill="{colour}">{label}</text>')
        if curve:
            points = " ".join(dict.fromkeys("{},{}".format(*_place(point)) for point in curve))
            x, y = _place(max(curve, key=lambda point: point.f1))
            parts.append(f'<polyline points="{points}" fill="none" stroke="{colour}" stroke-width="2"/>')
            parts.append(f'<circle cx="{x}" cy="{y}" r="4" fill="{colour}"/>')
    width = legend + 20 + 8 * max(map(len, curves), default=0)
    height = _TOP + max(_SIDE + 50, 20 * len(curves))
    return "\n".join(
        [
            f'<svg xmlns="http://www.w3.org/2000/svg" width="{width}" height="{height}"'
            ' font-family="sans-serif" font-size="13">',
            '<rect width="100%" height="100%" fill="white"/>',
            *parts,
            "</svg>\n",
        ]
    )


def _place(score: Score) -> tuple[float, float]:
    return round(_LEFT + _SIDE * score.recall, 1), round(_TOP + _SIDE * (1 - score.precision), 1)


def _axes() -> list[str]:
    bottom = _TOP + _SIDE
    parts = [
        f'<text x="{_LEFT + _SIDE / 2}" y="{bottom + 40}" text-anchor="middle">recall</text>',
        f'<text transform="rotate(-90)" x="{-_TOP - _SIDE / 2}" y="18" text-anchor="middle">precision</text>',
    ]
    for tick in (0, 0.2, 0.4, 0.6, 0.8, 1):
        x, y = _place(Score(tick, tick))
        parts += [
            f'<path d="M{x} {_TOP}v{_SIDE}M{_LEFT} {y}h{_SIDE}" stroke="#ddd"/>',
            f'<text x="{x}" y="{bottom + 18}" text-anchor="middle">{tick}</text>',
            f'<text x="{_LEFT - 8}" y="{y + 4}" text-anchor="end">{tick}</text>',
        ]
    return parts
