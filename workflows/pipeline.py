"""The stages that a call goes through: transcript, masking, grade, search index, cohort results, alerts and webhooks.

The first three are slow and run outside any transaction. What they find is written in one, with all that follows.
"""

import logging
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from typing import Any

from django.core.exceptions import ValidationError
from django.db import Error as DatabaseError
from django.db import InterfaceError, OperationalError, transaction
from django.db.models import QuerySet

from calls import edits, leases, search
from calls.conversation import Conversation
from calls.errors import CUT_SHORT, UnreadableError
from calls.models import Call, Status
from calls.preprocessing import Preprocessed, preprocess, store_preprocessed
from calls.speech.settings import SpeechSetupError
from core.jobs.tasks import Lane, enqueue, has_free_task
from faults.models import Scorecard
from qa import feelings, judging, readings, scoring
from qa.alerts import incidents
from qa.models import Result
from workflows import reading, reading_feelings
from workflows.grading import GradingInput, own_version, published_version, store_graded
from workflows.intake import notify
from workflows.privacy import masking

log = logging.getLogger(__name__)


class _ClaimLostError(Exception):
    pass


def process(call: Call) -> None:
    """Analyse a claimed call. Its outcome, good or bad, ends up on its row."""
    with (
        _failure_recorded(call),
        leases.heartbeat(call),
        preprocess(call, _reporter(call), masking.masker(call)) as preprocessed,
    ):

        def store(locked: Call) -> None:
            _mark_done(call, preprocessed)
            with edits.chosen_roles_kept(locked):
                store_preprocessed(locked, preprocessed)
            feelings.call_analysed(locked, preprocessed.conversation)
            notify.call_graded(locked)

        unedited = GradingInput(preprocessed.conversation, own_version(call), call.branch)
        store_graded(call, store, own_version, _after_grading, expected=unedited)


def _after_grading(call: Call, conversation: Conversation) -> None:
    search.index(call, conversation)
    scoring.call_changed(call)
    to_read = [jobs for jobs in (readings, feelings) if jobs.call_graded(call, conversation)]
    if any(not jobs.others_are_due(call) for jobs in to_read):
        enqueue(read_calls, lane=Lane.JUDGE)
    incidents.check_unless_busy()


def read_calls() -> None:
    """The queued task in which models read graded calls, for feeling and for faults. It takes turns with results."""
    has_more = reading_feelings.read_due(change_and_regrade) | reading.read_due(change_and_regrade)
    if judging.has_work():
        judging.wake()  # which did nothing while this task lay in the lane
    if has_more:
        enqueue(read_calls, lane=Lane.JUDGE)


def resume_readings() -> None:
    if (readings.due().exists() or feelings.due().exists()) and not has_free_task(Lane.JUDGE):
        enqueue(read_calls, lane=Lane.JUDGE)


@transaction.atomic
def retry_judge(failed_results: QuerySet[Result], *failed_readings: QuerySet[Any]) -> None:
    judging.retry_now(failed_results)
    for failed in (failed for failed in failed_readings if failed.exists()):
        judging.retry_now(failed)
        enqueue(read_calls, lane=Lane.JUDGE)


def regrade(call: Call) -> Scorecard:
    """An author's regrade: with the rubric as it is published today. No audio is touched."""
    return store_graded(call, None, published_version, _after_grading)


def change_and_regrade(call: Call, change: Callable[[Call], object]) -> Scorecard:
    """Store a change together with the grade that follows from it, under the call's own rubric version.

    `change` is given the call, fresh and locked. It may be run and rolled back several times, and is committed once,
    so it must be quick and write only to the database. Call this outside any transaction.
    """
    try:
        return store_graded(call, change, own_version, _after_grading)
    except Call.DoesNotExist:
        raise ValidationError("This call has been erased.") from None


def _reporter(call: Call) -> Callable[[str, float], None]:
    def report(stage: str, share: float) -> None:
        try:
            leases.held(call).update(stage=stage[:60], progress=share)
        except DatabaseError:
            log.warning("Progress of call %s was not saved.", call.pk)
            transaction.get_connection().close()

    return report


def _mark_done(call: Call, preprocessed: Preprocessed) -> None:
    is_cut_short = any(note.startswith(CUT_SHORT) for note in preprocessed.conversation.notes)
    if not leases.held(call).update(status=Status.DONE, stage="", progress=1, claim="", is_cut_short=is_cut_short):
        raise _ClaimLostError


@contextmanager
def _failure_recorded(call: Call) -> Iterator[None]:
    try:
        yield
    except (_ClaimLostError, Call.DoesNotExist):
        log.info("Call %s was requeued or erased while it was analysed.", call.pk)
    except (UnreadableError, SpeechSetupError) as error:
        leases.fail(call, str(error))
    except (OperationalError, InterfaceError):
        raise  # not the call's fault: once its heartbeat has stopped, the sweep requeues it
    except OSError as error:
        log.exception("Call %s failed", call.pk)
        leases.fail(call, f"Its files could not be read or written: {error.strerror or type(error).__name__}.")
    except Exception as error:
        log.exception("Call %s failed", call.pk)
        leases.fail(
            call, f"Analysis stopped on an unexpected {type(error).__name__}. The worker's log has the details."
        )
