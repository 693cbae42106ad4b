"""The way a call travels: listen, mask, grade, then tell the cohorts and whoever subscribed.

Listening and grading are slow and run outside any transaction. What they find is written in one short transaction,
which first checks that the call is still the one that was graded.
"""

import logging
import time
from collections.abc import Callable
from dataclasses import dataclass

from django.core.exceptions import ValidationError
from django.db import Error as DatabaseError
from django.db import InterfaceError, OperationalError, transaction

from calls import edits, search
from calls.conversation import Conversation
from calls.errors import CUT_SHORT, UnreadableError
from calls.fields import rubric_version
from calls.models import Call, Status
from calls.preprocessing import Preprocessed, preprocess, store_preprocessed
from calls.speech.settings import SpeechSetupError
from core.jobs.tasks import Lane
from faults.grading import Grade, grade
from faults.models import Scorecard
from faults.scorecards import store_grade
from qa import scoring
from rubrics.models import RubricVersion
from workflows import call_queue
from workflows.intake import notify
from workflows.privacy import masking

WORK_SECONDS = 20  # then a worker lets the other tasks of its lane have a turn
MAX_GRADINGS = 10  # of one call for one change, while other changes keep overtaking it

log = logging.getLogger(__name__)


class _ClaimLostError(Exception):
    pass


@dataclass(frozen=True)
class _GradingInput:
    conversation: Conversation
    version: RubricVersion
    branch: str

    def graded(self) -> Grade:
        return grade(self.conversation, self.version.spec, self.branch)


def work(lane: str) -> None:
    """The queued task: analyse the calls that wait in this lane, oldest first."""
    until = time.monotonic() + WORK_SECONDS
    try:
        while call := call_queue.claim_next(Lane(lane)):
            process(call)
            if time.monotonic() > until:
                call_queue.wake(Lane(lane))
                return
    except (OperationalError, InterfaceError):
        log.exception("The %s lane broke off its work", lane)  # the supervisor's next round wakes it


def process(call: Call) -> None:
    """Analyse a claimed call. Its outcome, good or bad, ends up on its row."""
    try:
        with call_queue.heartbeat(call), preprocess(call, _reporter(call), masking.masker(call)) as preprocessed:
            _finish(call, preprocessed)
    except _ClaimLostError:
        log.info("Call %s was requeued or erased while it was analysed.", call.pk)
    except (UnreadableError, SpeechSetupError) as error:
        call_queue.fail(call, str(error))
    except (OperationalError, InterfaceError):
        raise  # not the call's fault: once its heartbeat has stopped, the sweep requeues it
    except OSError as error:
        log.exception("Call %s failed", call.pk)
        call_queue.fail(call, f"Its files could not be read or written: {error.strerror or type(error).__name__}.")
    except Exception as error:
        log.exception("Call %s failed", call.pk)
        call_queue.fail(
            call, f"Analysis stopped on an unexpected {type(error).__name__}. The worker's log has the details."
        )


def _finish(call: Call, preprocessed: Preprocessed) -> None:
    is_cut_short = any(note.startswith(CUT_SHORT) for note in preprocessed.conversation.notes)

    def store(locked: Call) -> None:
        if not call_queue.held(call).update(
            status=Status.DONE, stage="", progress=1, claim="", is_cut_short=is_cut_short
        ):
            raise _ClaimLostError
        with edits.chosen_roles_kept(locked):
            store_preprocessed(locked, preprocessed)
        masking.mask_the_rest(locked)
        notify.call_graded(locked)

    unedited = _GradingInput(preprocessed.conversation, own_version(call), call.branch)
    try:
        _store_graded(call, store, own_version, expected=unedited)
    except Call.DoesNotExist:
        raise _ClaimLostError from None


def own_version(call: Call) -> RubricVersion:
    """The rubric version that graded the call. Today's for a new call, or one sent again with another rubric."""
    version = RubricVersion.objects.filter(scorecards__call=call).first()
    return version if version and call.rubric_id in (None, version.rubric_id) else _published_version(call)


def _published_version(call: Call) -> RubricVersion:
    return rubric_version(call.rubric, call.channel)


def regrade(call: Call) -> Scorecard:
    """An author's regrade: with the rubric as it is published today. No audio is touched."""
    return _store_graded(call, None, _published_version)


def change_and_regrade(call: Call, change: Callable[[Call], object]) -> Scorecard:
    """Store a change together with the grade that follows from it, under the call's own rubric version.

    `change` is given the call, fresh and locked. It may be run and rolled back several times, and is committed once,
    so it must be quick and write only to the database. Call this outside any transaction.
    """
    try:
        return _store_graded(call, change, own_version)
    except Call.DoesNotExist:
        raise ValidationError("This call has been erased.") from None


def _store_graded(
    call: Call,
    change: Callable[[Call], object] | None,
    version_of: Callable[[Call], RubricVersion],
    expected: _GradingInput | None = None,
) -> Scorecard:
    """Make the change. If that gives the call that was graded, commit both; else roll back and grade what it gave."""
    for _ in range(MAX_GRADINGS):
        result = expected.graded() if expected else None
        with transaction.atomic():
            locked = Call.objects.select_for_update().get(pk=call.pk)
            if change:
                change(locked)
                locked = Call.objects.get(pk=call.pk)
            found = _GradingInput(edits.current(locked), version_of(locked), locked.branch)
            if result and found == expected:
                scorecard = store_grade(locked, result, found.version)
                search.index(locked, found.conversation)
                scoring.call_changed(locked)
                return scorecard
            transaction.set_rollback(True)
        expected = found
    raise ValidationError("Others keep changing this call, so nothing was saved. Try again.")


def _reporter(call: Call) -> Callable[[str, float], None]:
    def report(stage: str, share: float) -> None:
        try:
            call_queue.held(call).update(stage=stage[:60], progress=share)
        except DatabaseError:
            log.warning("Progress of call %s was not saved.", call.pk)
            transaction.get_connection().close()

    return report
