"""Every warning and danger raised on public calls, to be read: some are true.

Run as `python -m benchmarks.false_alarms FOLDER [--read]`. The folder holds transcripts at any depth, one a .json file
or one a line of a .jsonl file.
"""

import argparse
import json
from collections import Counter, defaultdict
from collections.abc import Iterator
from pathlib import Path

from calls.conversation import Conversation, Role, Turn
from faults.findings import Finding, Severity
from faults.grading import grade
from rubrics.spec import RubricSpec

CONTEXT_TURNS = 1


def read_calls(folder: Path) -> Iterator[tuple[str, str, Conversation]]:
    """Each call that has turns: its source, its name and what was said."""
    for path in sorted((*folder.rglob("*.jsonl"), *folder.rglob("*.json"))):
        text = path.read_text(encoding="utf-8")
        source, documents = (path.stem, text.splitlines()) if path.suffix == ".jsonl" else (path.parent.name, [text])
        for known in map(json.loads, documents):
            turns = tuple(Turn(Role(t["role"]), t["text"], t.get("start"), t.get("end")) for t in known["turns"])
            if turns:
                yield source, known.get("id", path.stem), Conversation(turns, known["language"], known.get("duration"))


def alarms(conversation: Conversation) -> list[Finding]:
    return [finding for finding in grade(conversation, RubricSpec()).findings if finding.severity is not Severity.INFO]


def in_context(name: str, conversation: Conversation, finding: Finding) -> Iterator[str]:
    yield f"{name}: {finding.code}: {finding.message}"
    for turn in conversation.turns:
        if any(abs(turn.index - index) <= CONTEXT_TURNS for index in finding.turn_indices):
            mark = ">" if turn.index in finding.turn_indices else " "
            yield f"  {mark} {turn.index} {turn.role.name[0]}: {turn.text}"


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("folders", nargs="+", type=Path)
    parser.add_argument("--read", action="store_true", help="print each fault with the turns around it")
    options = parser.parse_args()
    calls: Counter[str] = Counter()
    flagged: Counter[str] = Counter()
    codes: dict[str, Counter[str]] = defaultdict(Counter)
    for source, name, conversation in (item for folder in options.folders for item in read_calls(folder)):
        found = alarms(conversation)
        for row in (source, "~all"):
            calls[row] += 1
            flagged[row] += bool(found)
            codes[row].update(finding.code for finding in found)
        for finding in found if options.read else ():
            print(*in_context(name, conversation, finding), sep="\n")
    if not calls:
        parser.error("There are no transcripts there.")
    print("| source | calls | with a warning or danger | faults |\n|---|---|---|---|")
    for row in sorted(calls):
        listed = ", ".join(f"{count} {code}" for code, count in codes[row].most_common())
        print(f"| {row.lstrip('~')} | {calls[row]} | {flagged[row]} | {listed} |")


if __name__ == "__main__":
    main()
