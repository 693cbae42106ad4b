"""Grading a stored call outside any transaction, and writing the grade in a short one if the call is still the same."""

from collections.abc import Callable
from dataclasses import dataclass

from django.core.exceptions import ValidationError
from django.db import transaction

from calls import edits
from calls.conversation import Conversation
from calls.fields import rubric_version
from calls.models import Call
from faults.findings import Finding
from faults.grading import Grade, grade
from faults.model_findings import with_model_findings
from faults.models import Scorecard
from faults.scorecards import store_grade
from qa import readings
from rubrics.models import RubricVersion

MAX_GRADINGS = 10  # of one call for one change, while other changes keep overtaking it


@dataclass(frozen=True)
class GradingInput:
    conversation: Conversation
    version: RubricVersion
    branch: str
    model_findings: tuple[Finding, ...] = ()

    def graded(self) -> Grade:
        rubric = self.version.spec
        return with_model_findings(grade(self.conversation, rubric, self.branch), rubric, self.model_findings)


def own_version(call: Call) -> RubricVersion:
    """The rubric version that graded the call. Today's for a new call, or one sent again with another rubric."""
    version = RubricVersion.objects.filter(scorecards__call=call).first()
    return version if version and call.rubric_id in (None, version.rubric_id) else published_version(call)


def published_version(call: Call) -> RubricVersion:
    return rubric_version(call.rubric, call.channel)


def store_graded(
    call: Call,
    change: Callable[[Call], object] | None,
    version_of: Callable[[Call], RubricVersion],
    after: Callable[[Call, Conversation], object],
    expected: GradingInput | None = None,
) -> Scorecard:
    """Make the change. If that gives the call that was graded, commit both; else roll back and grade what it gave."""
    for _ in range(MAX_GRADINGS):
        result = expected.graded() if expected else None
        with transaction.atomic():
            locked = Call.objects.select_for_update().get(pk=call.pk)
            if change:
                change(locked)
                locked = Call.objects.get(pk=call.pk)
            conversation, version = edits.current(locked), version_of(locked)
            model_findings = readings.findings_for(locked, conversation, version.spec)
            found = GradingInput(conversation, version, locked.branch, model_findings)
            if result and found == expected:
                scorecard = store_grade(locked, result, found.version)
                after(locked, found.conversation)
                return scorecard
            transaction.set_rollback(True)
        expected = found
    raise ValidationError("Others keep changing this call, so nothing was saved. Try again.")
