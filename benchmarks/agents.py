"""The nine faults of what an agent did: on public sets of calls with LLM agents, on labelled cases, and their speed.

Run as `python -m benchmarks.agents FOLDER`. The folder holds `*.jsonl` files, each line with an `id`, `labels` and a
`call` in our own format. A third of each set, by a hash of its task or caller, was left unread while the detectors were
tuned, and is reported apart. Only warnings and dangers count.
"""

import argparse
import hashlib
import json
import time
from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, replace
from itertools import cycle
from pathlib import Path
from statistics import median
from typing import Any

import yaml

from calls.conversation import Conversation, ToolCall, Turn
from calls.formats.reading import read_json
from faults.findings import Finding, Rules, Severity
from faults.grading import run_detectors
from rubrics.spec import AGENT_CODES, FAULT_CODES

LABELLED = Path(__file__).parent / "agent_examples"
PARTS = ("tuning", "unseen")
COUNTED_APART = "SPOKEN_MARKUP"  # true of most typed chats, whose agents write lists


@dataclass(frozen=True)
class Case:
    name: str
    part: str
    label: str  # a rating or a reward, or for a labelled case its language
    conversation: Conversation
    faults: frozenset[str] = frozenset()


def warnings(conversation: Conversation, codes: Iterable[str] = AGENT_CODES) -> list[Finding]:
    findings, _ = run_detectors(conversation, Rules(), "", set(codes))
    return [finding for finding in findings if finding.severity is not Severity.INFO]


def read_set(path: Path) -> Iterator[Case]:
    for row in map(json.loads, path.read_text(encoding="utf-8").splitlines()):
        labels = row["labels"]
        label = f"rated {labels['rating']}" if "rating" in labels else "succeeded" if labels["reward"] else "failed"
        part = "unseen" if hashlib.sha256(_task_or_caller(row).encode()).digest()[0] % 3 == 0 else "tuning"
        yield Case(row["id"], part, label, read_json(row["call"]).conversation)


def _task_or_caller(row: dict[str, Any]) -> str:
    if "task_id" in row["labels"]:
        return str(row["labels"]["task_id"])
    given = (tool.get("arguments") for tool in row["call"]["toolCalls"])
    surnames = [each["last_name"] for each in given if isinstance(each, dict) and each.get("last_name")]
    return str(surnames[-1].lower() if surnames else row["id"])


def set_table(cases: list[Case]) -> Iterator[str]:
    """Calls with a warning, by code."""
    groups = defaultdict(list)
    for case in cases:
        groups[case.part, case.label].append({finding.code for finding in warnings(case.conversation)})
    yield f"| part | label | calls | any but {COUNTED_APART} | {' | '.join(AGENT_CODES)} |"
    yield "|---" * (len(AGENT_CODES) + 4) + "|"
    for (part, label), raised in sorted(groups.items()):
        warned = sum(bool(codes - {COUNTED_APART}) for codes in raised)
        counts = " | ".join(str(sum(code in codes for codes in raised)) for code in AGENT_CODES)
        yield f"| {part} | {label} | {len(raised)} | {warned} ({warned / len(raised):.0%}) | {counts} |"


def read_labelled(part: str) -> Iterator[Case]:
    for path in sorted((LABELLED / part).glob("*.yaml")):
        for row in yaml.load(path.read_bytes(), yaml.CSafeLoader):
            yield Case(row["id"], part, path.stem, read_json(row["call"]).conversation, frozenset(row["faults"]))


def labelled_table(cases: list[Case]) -> Iterator[str]:
    tally: dict[str, Counter[str]] = defaultdict(Counter)
    for case in cases:
        raised = {finding.code for finding in warnings(case.conversation)}
        for code in raised | case.faults:
            verdict = "missed" if code not in raised else "true" if code in case.faults else "false"
            for row in (code, case.label, "all"):
                tally[row][verdict] += 1
    yield "| code or language | true | false | missed | precision | recall |"
    yield "|---" * 6 + "|"
    for row in (*AGENT_CODES, *sorted({case.label for case in cases}), "all"):
        true, false, missed = (tally[row][verdict] for verdict in ("true", "false", "missed"))
        yield f"| {row} | {true} | {false} | {missed} | {_share(true, false)} | {_share(true, missed)} |"


def _share(part: int, rest: int) -> str:
    return f"{part / (part + rest):.2f}" if part + rest else "–"


def end_to_end(conversations: Iterator[Conversation], size: int) -> Conversation:
    """Calls of one set joined into one of this many turns, with their tool calls."""
    turns: list[Turn] = []
    tools: list[ToolCall] = []
    while len(turns) < size:
        conversation = next(conversations)
        tools += (replace(tool, after_turn=len(turns) + (tool.after_turn or 0)) for tool in conversation.tool_calls)
        turns += conversation.turns
    kept = tuple(tool for tool in tools if (tool.after_turn or 0) < size)
    return replace(conversation, turns=tuple(turns[:size]), tool_calls=kept)


def speed_row(name: str, cases: list[Case]) -> str:
    """CPU time of the nine after the other fourteen, in a worker that has graded other calls of the same agent."""
    conversations = cycle(case.conversation for case in cases)
    others = [code for code in FAULT_CODES if code not in AGENT_CODES]

    def timed(conversation: Conversation) -> tuple[float, float]:
        began = time.process_time()
        warnings(conversation, others)
        between = time.process_time()
        warnings(conversation)
        return 1000 * (between - began), 1000 * (time.process_time() - between)

    timed(end_to_end(conversations, 100))
    calls = [end_to_end(conversations, 100) for _ in range(5)]
    baseline, nine = map(median, zip(*map(timed, calls), strict=True))
    growth = timed(end_to_end(conversations, 1000))[1] / nine
    words = median(sum(len(turn.text.split()) for turn in each.turns) for each in calls)
    tools = median(len(each.tool_calls) for each in calls)
    return f"| {name} | {words:,.0f} | {tools:.0f} | {nine:.0f} ms | {baseline:.0f} ms | {growth:.1f}× |"


def show(cases: list[Case]) -> Iterator[str]:
    """Every warning, to be read. Of a labelled case, only what differs from its label."""
    for case in cases:
        found = [finding for finding in warnings(case.conversation) if finding.code != COUNTED_APART]
        for finding in (finding for finding in found if finding.code not in case.faults):
            quotes = " ‖ ".join(item.text for item in finding.evidence)
            yield f"{case.name} ({case.label}) {finding.code}: {finding.message} {quotes}"
        for code in sorted(case.faults - {finding.code for finding in found} - {COUNTED_APART}):
            yield f"{case.name} ({case.label}) missed {code}"


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("folder", type=Path, nargs="?", help="without it, only the labelled cases are scored")
    parser.add_argument("--part", choices=PARTS, help="only this part")
    parser.add_argument("--show", action="store_true", help="list the warnings in place of the tables")
    parser.add_argument("--speed", action="store_true", help="time a call of 100 turns instead")
    options = parser.parse_args()
    parts = [options.part] if options.part else PARTS
    paths = sorted(options.folder.glob("*.jsonl")) if options.folder else []
    sets = {path.stem: [case for case in read_set(path) if case.part in parts] for path in paths}
    labelled = {f"labelled cases, {part}": list(read_labelled(part)) for part in parts}
    if options.speed:
        print("| 100 turns of | words | tool calls | the nine | the other fourteen | growth to 1,000 turns |")
        print("|---" * 6 + "|")
        for name, cases in (sets | labelled).items():
            print(speed_row(name, [case for case in cases if case.conversation.language == "en"]), flush=True)
        return
    for name, cases in (sets | labelled).items():
        table = show if options.show else set_table if name in sets else labelled_table
        print(f"\n{name}\n", *table(cases), sep="\n", flush=True)


if __name__ == "__main__":
    main()
