"""A stored fault, and the sentiment curve, laid out for a page."""

from dataclasses import dataclass

from core.charts import Chart, Series
from faults.detectors import DETECTORS, fault_name, traits
from faults.findings import Finding, Severity
from faults.health import COST
from faults.models import Fault, Scorecard
from workflows.pages.tags import clock
from workflows.pages.transcript import cited_tools

GAP_LEAD_SECONDS = 5


@dataclass(frozen=True)
class Card:
    fault: Fault
    finding: Finding
    cost: int
    explanation: str
    span: tuple[float, float] | None  # marked on the waveform
    play_from: float | None

    @property
    def name(self) -> str:
        return fault_name(self.fault.code)

    @property
    def tool_indices(self) -> list[int]:
        return cited_tools(self.finding)


def explanation(code: str) -> str:
    return " ".join((DETECTORS[code].__doc__ or "").split())


def card(fault: Fault) -> Card:
    finding = fault.finding
    cost = COST[Severity(fault.severity)] if fault.counts else 0
    if finding.time is None:
        return Card(fault, finding, cost, explanation(fault.code), None, None)
    start, end = _evidence_around(finding, finding.time)
    if traits(fault.code).is_gap and finding.value:
        # A gap is played from the words before it, or the reviewer would press play and get silence.
        span, play_from = (finding.time, finding.time + finding.value), max(start, finding.time - GAP_LEAD_SECONDS)
    else:
        span, play_from = (finding.time, end), finding.time
    return Card(fault, finding, cost, explanation(fault.code), span, play_from)


def _evidence_around(finding: Finding, time: float) -> tuple[float, float]:
    for item in reversed(finding.evidence):
        if item.start is not None and item.end is not None and item.start <= time <= item.end:
            return item.start, item.end
    return time, time


def sentiment_chart(scorecard: Scorecard) -> Chart | None:
    points = scorecard.sentiment
    if not points:
        return None
    return Chart(
        "The customer's smoothed sentiment, turn by turn, from -1 to 1",
        [f"Turn {point['turnIndex']}" if point["time"] is None else clock(point["time"]) for point in points],
        [Series("Sentiment", [point["value"] for point in points], "customer")],
        low=-1,
        high=1,
    )
