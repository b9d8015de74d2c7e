"""Draws ratios as an SVG dot plot."""

import math

COLOURS = {"Postgres": "#336791", "Hive": "#c79a00", "Spark": "#e25a1c", "DuckDB": "#222222"}
TICKS = [0.5, 1, 2, 5, 10, 20, 50, 100]
WIDTH, LEFT, RIGHT, TOP, ROW = 720, 150, 690, 60, 20


def position(ratio: float) -> float:
    ratio = min(max(ratio, TICKS[0]), TICKS[-1])
    return round(LEFT + (RIGHT - LEFT) * math.log(ratio / TICKS[0], TICKS[-1] / TICKS[0]), 1)


def dot(x: float, y: float, engine: str) -> str:
    return f'<circle cx="{x}" cy="{y}" r="5" fill="{COLOURS[engine]}" fill-opacity=".85"/>'


def text(x: float, y: float, words: str, anchor: str = "start", weight: str = "normal") -> str:
    return f'<text x="{x}" y="{y + 4}" text-anchor="{anchor}" font-weight="{weight}">{words}</text>'


def draw(rows: dict[str, dict[str, float]]) -> str:
    """Each row has a ratio for some of the engines.  The last row sums up."""
    bottom = TOP + ROW * len(rows)
    parts = [
        f'<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 {WIDTH} {bottom + 30}" '
        'font-family="sans-serif" font-size="12">',
        '<rect width="100%" height="100%" fill="white"/>',
        text(20, 22, "Speed of pg_hive on one core, relative to", weight="bold"),
    ]
    for number, engine in enumerate(COLOURS):
        parts += [dot(340 + 90 * number, 22, engine), text(350 + 90 * number, 22, engine)]
    for tick in TICKS:
        x, colour = position(tick), "#555" if tick == 1 else "#ddd"
        parts.append(f'<path d="M{x} {TOP - 14}V{bottom - 6}" stroke="{colour}"/>')
        parts.append(text(x, bottom + 8, f"{tick:g}x", "middle"))
    for number, (name, ratios) in enumerate(rows.items()):
        y = TOP + ROW * number
        weight = "bold" if number == len(rows) - 1 else "normal"
        parts.append(text(LEFT - 14, y, name, "end", weight))
        parts.append(f'<path d="M{LEFT} {y}H{RIGHT}" stroke="#f0f0f0"/>')
        parts += [dot(position(ratio), y, engine) for engine, ratio in ratios.items()]
    return "\n".join([*parts, "</svg>\n"])
