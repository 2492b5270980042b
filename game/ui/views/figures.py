"""Labelled numbers."""

from collections.abc import Mapping

from pygame import FRect

from game.ui.canvas import Canvas
from game.ui.layout import REST, columns, inset
from game.ui.theme import FIGURE, SMALL, TITLE


def clock_text(seconds: float, decimals: int = 0) -> str:
    whole, fraction = divmod(int(seconds * 10**decimals + 1e-6), 10**decimals)
    minutes, rest = divmod(whole, 60)
    lead = f"{minutes // 60}:{minutes % 60:02}" if minutes >= 60 else str(minutes)
    return f"{lead}:{rest:02}" + (f".{fraction:0{decimals}}" if decimals else "")


def draw_figures(canvas: Canvas, rect: FRect, figures: Mapping[str, str]) -> None:
    """Up to three get a panel each; more share one."""
    apart = len(figures) <= 3
    if not apart:
        canvas.panel(rect)
    cells = columns(
        rect if apart else inset(rect, 16, 0), *[REST] * len(figures), gap=10 if apart else 4
    )
    for cell, (label, value) in zip(cells, figures.items(), strict=True):
        if apart:
            canvas.panel(cell)
        cell = inset(cell, 16 if apart else 0, 0)
        canvas.text(
            label, (cell.x, cell.y + cell.h * 0.29), SMALL, canvas.theme.quiet, room=cell.w + 6
        )
        size = FIGURE if apart else TITLE
        canvas.text(
            value, (cell.x, cell.y + cell.h * 0.66), size, weight="SemiBold", room=cell.w + 4
        )
