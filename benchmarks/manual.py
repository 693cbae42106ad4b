"""Writes docs/reviewing/fault-codes.md from the detectors and benchmarks/examples/manual.yaml.

Run as `python -m benchmarks.manual`. What the page says an example raises is what grading it raises.
"""

from collections.abc import Iterator, Mapping
from dataclasses import replace
from pathlib import Path
from textwrap import fill
from types import ModuleType
from typing import Any

import yaml

from benchmarks.labelled import EXAMPLES, read_script
from calls.conversation import EndedBy, LineReading, Role, Turn, Word
from faults.detectors import DETECTORS, fault_name
from faults.findings import Finding, Need
from faults.grading import grade
from rubrics.parsing import parse
from rubrics.thresholds import THRESHOLDS, default_of, with_unit

PAGE = Path(__file__).parents[1] / "docs" / "reviewing" / "fault-codes.md"
NEEDS = {
    Need.TIMES: "start and end times",
    Need.RECORDING: "a recording",
    Need.CONFIDENCES: "word confidences",
    Need.ENGLISH: "an English call",
    Need.WORD_LISTS: "a language with word lists",
    Need.TOOL_CALLS: "a source that reports tool calls",
    Need.TOOL_ARGUMENTS: "their arguments",
    Need.SOURCES: "instructions, knowledge or tool results",
    Need.ENDING: "how the call ended",
}
INTRODUCTION = """\
# Fault codes

<!-- Written by `python -m benchmarks.manual`: edit the detector's docstring or benchmarks/examples/manual.yaml. -->

A fault is a specific problem on a call, with a code, a severity, its time and the turns that show it. A danger takes
15 points off the health score, a warning 5, and info nothing. The same detectors run for AI and human agents.

A rubric's `detection` holds the settings named below, and its `disabled` list switches off any code but the two
compliance ones. A detector that lacks what it needs is listed as not evaluated, never as clean. See also
[accuracy](../measurements/README.md), [languages](../getting-started.md#languages), [timing](metrics.md) and
[phrases](../authoring/rubrics.md#how-a-phrase-is-matched).

In the examples `A:` is the agent, `C:` the customer and `(9 s)` a silence. `I:` is a line of the instructions, and
`T:` a tool call with its result. The tests run each one.
"""

Shown = Mapping[str, Any]


def read_manual() -> dict[str, dict[str, Shown]]:
    return yaml.safe_load((EXAMPLES / "manual.yaml").read_bytes())


def findings(example: Shown) -> tuple[Finding, ...]:
    call = replace(read_script(example["script"]), speaker_confidence=example.get("speaker_confidence"))
    if sure := example.get("confidences"):
        heard = (tuple(Word(text, confidence=sure.get(text, 1.0)) for text in turn.text.split()) for turn in call.turns)
        call = replace(call, turns=tuple(replace(t, words=words) for t, words in zip(call.turns, heard, strict=True)))
    if line := example.get("line"):
        call = replace(call, line=tuple(LineReading(name, 0, call.duration or 0, line[name]) for name in line))
    if overlap := example.get("agent_starts_early_seconds"):
        call = replace(call, turns=tuple(_started_early(turn, overlap) for turn in call.turns))
    if ended_by := example.get("ended_by"):
        call = replace(call, ended_by=EndedBy(ended_by))
    return grade(call, parse(example.get("rubric", {}), "Example")).findings


def _started_early(turn: Turn, seconds: float) -> Turn:
    return replace(turn, start=(turn.start or 0) - seconds) if turn.role is Role.AGENT and turn.index else turn


def page() -> str:
    examples = read_manual()
    rows = (
        f"| {fault_name(code)} | [{code}](#{code.lower()}) | {_paragraphs(detector)[0]} |"
        for code, detector in DETECTORS.items()
    )
    parts = [INTRODUCTION.strip(), "\n".join(["| Fault | Code | Finds |", "|---|---|---|", *rows])]
    parts += (part for code, detector in DETECTORS.items() for part in _section(detector, examples[code]))
    return "\n\n".join(part if "\n" in part else fill(part, 120, break_on_hyphens=False) for part in parts) + "\n"


def _paragraphs(detector: ModuleType) -> list[str]:
    return [" ".join(paragraph.split()) for paragraph in (detector.__doc__ or "").strip().split("\n\n")]


def _section(detector: ModuleType, examples: Mapping[str, Shown]) -> Iterator[str]:
    yield f"## {detector.CODE}"
    yield " ".join(_paragraphs(detector))
    if detector.NEEDS:
        yield f"Needs {' and '.join(NEEDS[need] for need in Need if need in detector.NEEDS)}."
    if detector.SETTINGS:
        yield f"Settings: {', '.join(map(_setting, detector.SETTINGS))}."
    raised = (f"{finding.severity}: {finding.message}" for finding in findings(examples["fires"]))
    yield f"**Fires** as {' '.join(raised)}"
    yield _block(examples["fires"])
    yield f"**Clean.** {examples['clean']['why']}"
    yield _block(examples["clean"])


def _setting(name: str) -> str:
    default = default_of(name)  # raises for a setting that rubrics do not have
    return f"`{name}` ({with_unit(name, default)})" if name in THRESHOLDS else f"`{name}`"


def _block(example: Shown) -> str:
    given = (
        f"# {key}: {yaml.safe_dump([value], default_flow_style=True).strip()[1:-1]}\n"
        for key, value in example.items()
        if key not in ("script", "why")
    )
    return f"```text\n{''.join(given)}{example['script']}```"


if __name__ == "__main__":
    PAGE.write_text(page(), encoding="utf-8")
