"""Every warning and danger raised on public calls, to be read: some are true.

Run as `python -m benchmarks.false_alarms FOLDER [--part tuning|unread] [--code CODE] [--feelings] [--read]`. The
folder holds transcripts at any depth and in any format that can be uploaded, one a file or one a line of a .jsonl
file. A hash of each call's id, or of its file's name, puts two calls in five in the part that is left unread while a
detector is tuned.
"""

import argparse
import hashlib
import json
import sys
from collections import Counter, defaultdict
from collections.abc import Iterator
from pathlib import Path

from calls.conversation import Conversation
from calls.errors import UnreadableError
from calls.formats.reading import read_json, read_transcript
from faults.findings import Finding, Severity
from faults.grading import grade
from qa.judges.feeling import with_feelings
from rubrics.spec import FAULT_CODES, RubricSpec

CONTEXT_TURNS = 1
SUFFIXES = (".jsonl", ".json", ".txt", ".csv", ".vtt", ".srt")
UNREAD_PERCENT = 40


def read_calls(folder: Path) -> Iterator[tuple[str, str, Conversation]]:
    """Each call that can be read: its source, its name and what was said."""
    for path in sorted(path for path in folder.rglob("*") if path.suffix in SUFFIXES):
        try:
            yield from _read_file(path)
        except (UnreadableError, ValueError) as error:
            print(f"Stopped reading {path}: {error}", file=sys.stderr)


def _read_file(path: Path) -> Iterator[tuple[str, str, Conversation]]:
    if path.suffix != ".jsonl":
        yield path.parent.name, path.stem, read_transcript(path.read_bytes(), path.name).conversation
        return
    for number, row in enumerate(map(json.loads, path.read_bytes().splitlines()), 1):
        yield path.stem, str(row.get("id", f"{path.stem}-{number}")), read_json(row.get("call", row)).conversation


def part_of(name: str) -> str:
    return "unread" if int(hashlib.sha256(name.encode()).hexdigest(), 16) % 100 < UNREAD_PERCENT else "tuning"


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
    parser.add_argument("--feelings", action="store_true", help="have the model read the customer's feeling first")
    parser.add_argument("--part", choices=("tuning", "unread"), help="only the calls of this part")
    parser.add_argument(
        "--code", action="append", choices=FAULT_CODES, metavar="CODE", help="only this code; repeatable"
    )
    options = parser.parse_args()
    calls: Counter[str] = Counter()
    flagged: Counter[str] = Counter()
    codes: dict[str, Counter[str]] = defaultdict(Counter)
    for source, name, conversation in (item for folder in options.folders for item in read_calls(folder)):
        if options.part not in (None, part_of(name)):
            continue
        conversation = with_feelings(conversation) if options.feelings else conversation
        found = [finding for finding in alarms(conversation) if finding.code in (options.code or FAULT_CODES)]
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
    print("\n| code | warnings and dangers | in 100 calls |\n|---|---|---|")
    for code, count in codes["~all"].most_common():
        print(f"| {code} | {count} | {100 * count / calls['~all']:.1f} |")


if __name__ == "__main__":
    main()
