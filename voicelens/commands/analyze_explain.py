"""What `voicelens analyze --explain` adds: the rule that raised each candidate, and the one that dropped it."""

from collections.abc import Iterable, Iterator
from typing import Any

from faults.detectors import fault_label
from faults.exclusions import Decision

_EXCERPT_LENGTH = 200  # characters: a long turn may hold thousands of candidates


def explanation_json(decisions: Iterable[Decision]) -> list[dict[str, Any]]:
    return [
        {
            "code": decision.code,
            "raisedBy": decision.raised_by,
            "droppedBy": decision.dropped_by,
            "reason": decision.reason or None,
            "evidence": [{"turnIndex": item.turn_index, "text": _excerpt(item.text)} for item in decision.evidence],
        }
        for decision in decisions
    ]


def explanation_lines(explanation: list[dict[str, Any]]) -> Iterator[str]:
    yield ""
    yield "  Candidates:" if explanation else "  No detector had a candidate to keep or drop."
    for item in explanation:
        outcome = f"dropped by {item['droppedBy']}. {item['reason']}" if item["droppedBy"] else "kept."
        yield f"    {fault_label(item['code'])}  raised by {item['raisedBy']}, {outcome}"
        for evidence in item["evidence"]:
            place = "" if evidence["turnIndex"] is None else f"turn index {evidence['turnIndex']}: "
            yield f"      {place}{evidence['text']}"


def _excerpt(text: str) -> str:
    return text if len(text) <= _EXCERPT_LENGTH else text[: _EXCERPT_LENGTH - 1] + "…"
