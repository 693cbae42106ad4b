"""The calls and labelled questions on which the built-in judges are measured."""

import json
from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path
from statistics import mean
from typing import Any

import yaml

from calls.conversation import Conversation, Role, Turn

OWN_QUESTIONS = Path(__file__).with_name("questions")


@dataclass(frozen=True, eq=False)
class Case:
    kind: str
    call: str
    question: str
    truth: Any  # yes or no, or a rating


def records(path: Path) -> list[dict[str, Any]]:
    return [json.loads(line) for line in path.read_text(encoding="utf-8").splitlines()]


def own(name: str) -> dict[str, Any]:
    return yaml.safe_load((OWN_QUESTIONS / f"{name}.yaml").read_text(encoding="utf-8"))


def read_calls(folders: Sequence[Path]) -> dict[str, Conversation]:
    """By id. Those of translated_calls.yaml have their language after it, as in "bill-es"."""
    found = {row["id"]: row for data in folders for path in data.glob("conversations/*.jsonl") for row in records(path)}
    for path in (path for data in folders for path in data.glob("calls/harper-valley/*.json")):
        found[f"harper-valley-{path.stem}"] = json.loads(path.read_text(encoding="utf-8"))
    calls = {
        name: Conversation(
            tuple(Turn(Role(turn["role"]), turn["text"]) for turn in row["turns"]), language=row.get("language", "en")
        )
        for name, row in found.items()
    }
    return calls | {
        f"{name}-{language}": scripted(lines, language)
        for name, versions in own("translated_calls").items()
        for language, lines in versions.items()
    }


def scripted(lines: Sequence[str], language: str = "en") -> Conversation:
    turns = tuple(Turn(Role.AGENT if line[0] == "A" else Role.CUSTOMER, line[3:]) for line in lines)
    return Conversation(turns, language=language)


def outside_cases(folders: Sequence[Path], name: str) -> list[Case]:
    rows = [row for data in folders for path in data.glob(f"judge/{name}.jsonl") for row in records(path)]
    return [Case(row["kind"], row["conversation"], row["question"], row["answer"]) for row in rows]


def own_cases(name: str, suffix: str = "") -> list[Case]:
    return [
        Case(kind, call + suffix, question, truth)
        for kind, questions in own(name).items()
        for question, labels in questions.items()
        for truth, calls in labels.items()
        for call in calls
    ]


def figures(answers: Sequence[tuple[Any, Any]]) -> str:
    """Of pairs of the truth and the judge's answer, which is None where it gave none."""
    given = [(truth, said) for truth, said in answers if said is not None]
    sides = [[said == truth for truth, said in given if truth is side] for side in (True, False)]
    accuracy = f"{mean(map(mean, sides)):.3f}" if all(sides) else "unknown"
    share, wrong = len(given) / max(len(answers), 1), sum(truth != said for truth, said in given)
    return f"answers {len(given):3} of {len(answers):3} ({share:4.0%}), {wrong:2} wrong, balanced accuracy {accuracy}"
