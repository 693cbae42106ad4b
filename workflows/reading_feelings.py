"""Having the model read the customer's feeling, in the judge's lane, and grading the call again where that matters."""

import time
from contextlib import suppress
from datetime import timedelta
from functools import partial

from django.core.exceptions import ValidationError
from django.db import transaction
from django.db.models import QuerySet
from django.utils import timezone

from calls import edits
from calls.models import Call
from faults.sentiment import curve
from qa import feelings, judging
from qa.judges import JudgeError
from qa.judges.feeling import is_on, with_feelings
from qa.judges.local.weights import EMBEDDING
from qa.models import FeelingReading
from qa.readings import NOT_DUE
from workflows.reading import Regrade

NEXT_DOWNLOAD = timedelta(minutes=5)


def read_due(regrade: Regrade) -> bool:
    """Read what is due, the newest call first. True if time ran out with some left."""
    if not is_on():
        FeelingReading.objects.filter(judge_due_at__isnull=False).update(**NOT_DUE)
    until = time.monotonic() + judging.WORK_SECONDS
    while feelings.due().exists() and _has_model():
        judging.attempt_next(feelings.due(), partial(_read, regrade))
        if time.monotonic() > until:
            return True
    return False


def _has_model() -> bool:
    try:
        EMBEDDING.prepare()
    except JudgeError as error:
        feelings.due().update(judge_error=error.reason, judge_claim="", judge_due_at=timezone.now() + NEXT_DOWNLOAD)
        return False
    return True


def _read(regrade: Regrade, reading: FeelingReading, held: QuerySet[FeelingReading]) -> None:
    with suppress(Call.DoesNotExist):  # erased meanwhile
        call = Call.objects.get(pk=reading.pk)
        try:
            before = edits.current(call)
        except ValidationError:  # retention has taken its words
            held.update(**NOT_DUE)
            return
        read = with_feelings(before)

        def store(locked: Call) -> None:
            edits.store_displeasure(locked, read)
            held.update(**NOT_DUE)

        with transaction.atomic():
            locked = Call.objects.select_for_update().get(pk=call.pk)
            if edits.current(locked) == before and curve(read) == curve(before):
                store(locked)
                return
        regrade(call, store)
