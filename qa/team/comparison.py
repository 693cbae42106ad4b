"""A calibration session question by question, and everyone's agreement over the sessions."""

from collections import defaultdict
from dataclasses import dataclass, field
from datetime import date
from typing import Any

from django.db.models import QuerySet
from django.utils import timezone

from qa.differences import Estimate, Sample, estimate
from qa.evaluation import forms
from qa.evaluation.forms import Value
from qa.evaluation.items import ItemSpec
from qa.models import CalibrationSession, Evaluation, FormVersion
from qa.team import sessions, weeks
from qa.team.differences import NAMES, REVIEWER, Tally, answered_by, in_open_sections, is_asked, is_same


@dataclass(frozen=True)
class Said:
    kind: str
    name: str
    value: Value | None  # None where the judge left it open, or its section was said not to apply
    label: str
    comment: str = ""
    agrees: bool | None = None  # with the settled answer


@dataclass(frozen=True)
class Compared:
    key: int
    item: ItemSpec
    answers: list[Said]
    settled: Said | None

    @property
    def reviewers_differ(self) -> bool:
        return self._differ([said for said in self.answers if said.kind == REVIEWER])

    @property
    def differ(self) -> bool:
        return self._differ([*self.answers, *filter(None, [self.settled])])

    def _differ(self, answers: list[Said]) -> bool:
        return len({forms.posted(said.value) for said in answers if said.value is not None}) > 1


def asked(version: FormVersion) -> dict[int, ItemSpec]:
    """In the form's order, each section before its questions."""
    keys = [key for section, keys in forms.grouped(version.specs) for key in (section, *keys) if key is not None]
    return {key: version.specs[key] for key in keys if is_asked(version.specs[key])}


def compare(session: CalibrationSession) -> list[Compared]:
    """Nothing until the answers are revealed."""
    if not session.revealed_at:
        return []
    specs = session.version.specs

    def read(evaluation: Evaluation) -> tuple[dict[int, Value | None], dict[int, str]]:
        comments = {answer.key: answer.comment for answer in evaluation.answers.all()}
        return in_open_sections(specs, sessions.values_of(evaluation)), comments

    scored = session.participants.prefetch_related("evaluation__answers")
    people = {each.name: read(each.evaluation) for each in scored if each.evaluation}
    automatic = in_open_sections(specs, sessions.automatic_of(session))
    right, reasons = read(session.settled) if session.settled else ({}, {})

    def said(kind: str, name: str, key: int, values: dict[int, Value | None], comment: str = "") -> Said:
        value = values.get(key)
        label = forms.label(specs[key], value) if key in values else "Section does not apply"
        agrees = None if value is None or right.get(key) is None else is_same(value, right[key])
        return Said(kind, name, value, label, comment, agrees)

    rows = []
    for key, item in asked(session.version).items():
        answers = [said(REVIEWER, name, key, values, notes[key]) for name, (values, notes) in people.items()]
        if kind := answered_by(item):
            answers.append(said(kind, NAMES[kind], key, automatic))
        settled = said(REVIEWER, session.settled.by, key, right, reasons[key]) if session.settled else None
        rows.append(Compared(key, item, answers, settled))
    return rows


@dataclass
class Agreed:
    sessions: int = 0
    agreed: int = 0
    compared: int = 0
    left_open: int = 0

    def add(self, tally: Tally) -> None:
        self.sessions += 1
        self.agreed += tally.agreed
        self.compared += tally.compared
        self.left_open += tally.left_open

    @property
    def rate(self) -> Estimate:
        return estimate(Sample(self.compared, self.agreed))


@dataclass
class Record:
    kind: str
    name: str
    total: Agreed = field(default_factory=Agreed)
    weeks: dict[date, Agreed] = field(default_factory=lambda: defaultdict(Agreed))  # by Monday, oldest first


def agreement_over_time(among: QuerySet[Any]) -> list[Record]:
    """With the settled answers, by the week in which scoring ended. Reviewers first, then the judge and the rules."""
    found: dict[tuple[str, str], Record] = {}
    settled = among.exclude(settled=None).prefetch_related(None).order_by("revealed_at")
    for at, tallies in settled.values_list("revealed_at", "agreement"):
        for tally in (Tally(**fields) for fields in tallies):
            record = found.setdefault((tally.kind, tally.name), Record(tally.kind, tally.name))
            record.total.add(tally)
            record.weeks[weeks.monday_of(timezone.localdate(at))].add(tally)
    return sorted(found.values(), key=lambda record: (record.kind != REVIEWER, record.name.casefold()))
