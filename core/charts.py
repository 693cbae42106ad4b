"""A line chart as plain values. `{% chart %}` puts one on a page."""

from collections.abc import Sequence
from dataclasses import dataclass


@dataclass(frozen=True)
class Series:
    label: str
    values: Sequence[float | None]
    colour: str = "accent"  # a token of tokens.css
    stepped: bool = False


@dataclass(frozen=True)
class Chart:
    description: str  # what a screen reader says in its place
    labels: Sequence[str]
    series: Sequence[Series]
    low: float = 0
    high: float = 100
