"""Scoring and settling in a calibration session, with comments masked as the call is. Pages and API both call these."""

from collections.abc import Mapping

from django.core.exceptions import PermissionDenied
from django.db import transaction

from core.accounts.access import Caller, may
from core.accounts.models import Privilege
from qa.models import CalibrationSession
from qa.team import comparison, sessions
from qa.team.differences import Answers, in_open_sections
from workflows import evaluating


def score(session: CalibrationSession, answers: Answers, comments: Mapping[int, str], *, by: Caller) -> None:
    sessions.score(session, answers, _masked(session, comments), by=by)


@transaction.atomic
def settle(
    session: CalibrationSession,
    answers: Answers,
    comments: Mapping[int, str],
    *,
    by: Caller,
    apply: bool = False,
    seen: int | None = None,
) -> None:
    """With `apply`, the settled answers also become the reviewer's answers on the call's QA sheet."""
    if apply and not may(by, Privilege.REVIEW):
        raise PermissionDenied("Only a reviewer can change the answers on a QA sheet.")
    session = sessions.settle(session, answers, _masked(session, comments), by=by, seen=seen)
    if apply and session.settled:
        _put_on_sheet(session, in_open_sections(session.version.specs, sessions.values_of(session.settled)), by)


def _put_on_sheet(session: CalibrationSession, right: Answers, by: Caller) -> None:
    """Where the sheet asks the same: by today's form or, once it is submitted, by its own version."""
    submitted = session.result.evaluation
    same = sessions.unchanged_keys(session, submitted.version if submitted else None)
    given = {key: right[key] for key in comparison.asked(session.version) if key in right and key in same}
    for key, value in given.items():
        if submitted:
            evaluating.change_answer(submitted, key, value, by=by, inside=given)
        else:
            evaluating.answer(session.result, key, value, by=by)


def _masked(session: CalibrationSession, comments: Mapping[int, str]) -> dict[int, str]:
    return {key: evaluating.masked(session.result.call, text) for key, text in comments.items()}
