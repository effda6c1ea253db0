"""The shapes of the charts. Widths are percentages, so a chart fits any screen unscaled."""

import math
from collections.abc import Mapping
from dataclasses import dataclass
from datetime import date

PLOT_TOP = 20
PLOT_HEIGHT = 140
LABELLED_DAYS = 4


@dataclass(frozen=True)
class Column:
    day: date
    value: float
    x: float
    y: float
    height: float
    # The part of the column, from its foot, that is drawn in the strong colour.
    part_y: float
    part_height: float


@dataclass(frozen=True)
class ColumnChart:
    columns: list[Column]
    width: float
    gridlines: list[tuple[float, int]]
    labels: list[tuple[float, date]]


@dataclass(frozen=True)
class Bar:
    label: str
    value: int
    width: float


def column_chart(values: Mapping[date, tuple[float, float]]) -> ColumnChart:
    """`values` holds each day's whole, and the part of it that stands out."""
    top = _round_top(max(whole for whole, _part in values.values()))
    slot = 100 / len(values)
    width = min(slot * 0.7, 8)

    def height(value: float) -> float:
        return round(PLOT_HEIGHT * value / top, 1)

    def y(value: float) -> float:
        return round(PLOT_TOP + PLOT_HEIGHT - height(value), 1)

    middles = {day: slot * (position + 0.5) for position, day in enumerate(values)}
    columns = [
        Column(
            day,
            whole,
            round(middles[day] - width / 2, 3),
            y(whole),
            height(whole),
            y(part),
            height(part),
        )
        for day, (whole, part) in values.items()
        if whole
    ]
    step = math.ceil(len(values) / LABELLED_DAYS)
    labels = [(round(middles[day], 3), day) for day in list(values)[step // 2 :: step]]
    gridlines = [(y(value), value) for value in (0, top // 2, top)]
    return ColumnChart(columns, round(width, 3), gridlines, labels)


def bar_chart(values: Mapping[str, int]) -> list[Bar]:
    longest = max(values.values()) or 1
    return [Bar(label, value, round(100 * value / longest, 1)) for label, value in values.items()]


def _round_top(highest: float) -> int:
    """A round number above every column, whose half is whole too."""
    half = max(highest / 2, 1)
    magnitude = 10 ** math.floor(math.log10(half))
    return 2 * math.ceil(half / magnitude) * magnitude
