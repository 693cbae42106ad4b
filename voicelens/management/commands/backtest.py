import json
from argparse import ArgumentParser
from pathlib import Path
from typing import Any

from django.core.management.base import BaseCommand, CommandError
from django.db.models import QuerySet
from tqdm import tqdm

from calls.models import Call
from core.jobs.scan import newest_first
from faults.detectors import fault_label
from rubrics.files import MAX_FILE_BYTES, RubricError, read_rubric
from rubrics.models import Rubric
from rubrics.spec import RubricSpec
from voicelens.install import prepare_database
from workflows.authoring.replay import Replay
from workflows.authoring.stored_calls import graded, graded_by, replayable
from workflows.authoring.tally import Tally

UNUSABLE = 2  # the exit status for a file or a name that cannot be used, as in `analyze`
COLUMNS = ("gained", "lost", "severity changed", "confirmed lost", "false positives removed")


class Command(BaseCommand):
    help = "Replay a rubric file over the stored calls, and change none of them."

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument("file", type=Path, metavar="RUBRIC_FILE", help="a rubric in YAML or JSON")
        parser.add_argument("--json", action="store_true", help="print one line of JSON")
        parser.add_argument("--graded-by", metavar="NAME", help="only the calls of this stored rubric")

    def handle(self, *args: Any, **options: Any) -> None:
        spec = _read(options["file"])
        prepare_database()
        calls, replay, tally = _calls(options["graded_by"]), Replay(spec), Tally()
        for call in tqdm(newest_first(replayable(calls)), total=calls.count(), unit="call", leave=False, disable=None):
            tally.add(replay.outcome(call))
        self.stdout.write(json.dumps(tally.as_json()) if options["json"] else _report(tally))


def _read(path: Path) -> RubricSpec:
    try:
        with path.open("rb") as file:
            return read_rubric(file.read(MAX_FILE_BYTES + 1))
    except OSError as error:
        raise CommandError(f"{path}: {error.strerror}.", returncode=UNUSABLE) from None
    except RubricError as error:
        raise CommandError(f"{path}: {error}", returncode=UNUSABLE) from None


def _calls(name: str | None) -> QuerySet[Call]:
    if name is None:
        return graded(Call.objects.all())
    if rubric := Rubric.objects.filter(name__iexact=name).first():
        return graded_by(rubric, Call.objects.all())
    known = ", ".join(Rubric.objects.values_list("name", flat=True))
    raise CommandError(f"There is no rubric named “{name}”. There are: {known}.", returncode=UNUSABLE)


def _report(tally: Tally) -> str:
    figures = tally.as_json()
    lines = [f"Calls replayed: {tally.calls}, of which {tally.calls_changed} would change."]
    if tally.before and tally.after:
        lines.append(f"Average score: {figures['averageScoreBefore']:.1f} → {figures['averageScoreAfter']:.1f}")
    lines.append(f"Confirmed faults lost: {figures['confirmedLost']}")
    lines.append(f"False positives removed: {figures['falsePositivesCured']}")
    if rows := [(fault_label(code), counts) for code, counts in tally.by_code()]:
        width = max(len(label) for label, _ in rows) + 2
        lines += ["", *(_row(name.ljust(width), cells) for name, cells in [("", COLUMNS), *rows])]
    return "\n".join(lines)


def _row(name: str, cells: Any) -> str:
    return name + "  ".join(f"{cell:>{len(column)}}" for cell, column in zip(cells, COLUMNS, strict=True))
