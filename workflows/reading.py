"""Having an endpoint judge read graded calls for faults, in the judge's lane, and grading them again with those."""

import time
from collections.abc import Callable
from contextlib import suppress
from functools import partial

from django.db import transaction
from django.db.models import QuerySet

from calls.models import Call
from faults.models import Scorecard
from qa import judging, readings
from qa.judge_input import judged_conversation
from qa.judges.digests import reading_digest
from qa.judges.endpoint import EndpointJudge
from qa.models import JudgeSettings, Reading

Regrade = Callable[[Call, Callable[[Call], object]], object]


def read_due(regrade: Regrade) -> bool:
    """Read what is due, the newest call first. True if time ran out with some left."""
    until = time.monotonic() + judging.WORK_SECONDS
    while readings.due().exists():
        judge = JudgeSettings.load().judge()
        if not isinstance(judge, EndpointJudge):
            readings.drop_waiting()
        elif not judging.attempt_next(readings.due(), partial(_read, judge, regrade)):
            break
        elif time.monotonic() > until:
            return True
    return False


def _read(judge: EndpointJudge, regrade: Regrade, reading: Reading, held: QuerySet[Reading]) -> None:
    with suppress(Call.DoesNotExist, Scorecard.DoesNotExist):  # erased meanwhile
        call = Call.objects.get(pk=reading.pk)
        conversation = judged_conversation(call)
        digest = reading_digest(conversation)
        findings = judge.find_faults(conversation, reading.codes)

        def store(locked: Call) -> None:
            if reading_digest(judged_conversation(locked)) == digest:
                held.update(digest=digest)
                readings.finish(held, findings)
            else:  # masked meanwhile, which regrades nothing
                held.update(**judging.due_now())

        if findings or reading.findings:
            regrade(call, store)
            return
        with transaction.atomic():
            store(Call.objects.select_for_update().get(pk=call.pk))
