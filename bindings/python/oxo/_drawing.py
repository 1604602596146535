"""A board as a picture, for notebooks."""

from __future__ import annotations

from string import ascii_lowercase

# Each is drawn around the origin, in a cell that is 10 wide. By stone: none, X, O.
_MARKS = (
    "",
    '<path d="M-2.7-2.7l5.4 5.4m0-5.4l-5.4 5.4" stroke="#d62839" stroke-linecap="round"/>',
    '<circle r="2.9" fill="none" stroke="#1768ac"/>',
)
_DISCS = tuple(f'<circle r="4" fill="{fill}"/>' for fill in ("#fff", "#d62839", "#f6c90e"))


def svg(rows: list[list[int]], *, gravity: bool) -> str:
    height, width = len(rows), len(rows[0])
    cell = '<rect x="-5" y="-5" width="10" height="10" stroke-width=".3" ' + (
        'fill="#1768ac" stroke="#1768ac"/>' if gravity else 'fill="#fff" stroke="#999"/>'
    )
    parts: list[tuple[float, int, str]] = [
        (x, y, cell + (_DISCS if gravity else _MARKS)[stone])
        for y, row in enumerate(rows)
        for x, stone in enumerate(row)
    ]
    parts += [(-0.85, y, f'<text y="1.4">{height - y}</text>') for y in range(height)]
    parts += [(x, height, f'<text y="-.5">{ascii_lowercase[x]}</text>') for x in range(width)]
    pixels = min(40, 480 // max(width, height))
    return (
        f'<svg xmlns="http://www.w3.org/2000/svg" width="{pixels * (width + 1)}" '
        f'height="{pixels * (height + 1)}" viewBox="-13 -6 {10 * width + 10} {10 * height + 10}" '
        'font-family="sans-serif" font-size="4" text-anchor="middle" fill="#888">'
        + "".join(f'<g transform="translate({10 * x} {10 * y})">{part}</g>' for x, y, part in parts)
        + "</svg>"
    )
