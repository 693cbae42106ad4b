"""Gives synthetic calls what the causes are read from: prompts, endings, tool errors, more faults and QA results.

Import this after `django.setup()`, and call it after `benchmarks.synthetic.fill`.
"""

import json
from datetime import timedelta

from django.db import connection, transaction
from django.db.models import F, Max
from django.utils import timezone

from benchmarks.synthetic import insert
from calls.models import Call, Ending, FailedTool, Prompt
from faults.models import Fault
from qa.models import Outcome, Result
from voicelens.ops import statistics

PROMPT_DAYS = 10  # every agent gets a new prompt this often
QUOTE = {"turn_index": 2, "start": 9.0, "end": 12.0, "text": "Certainly, that is all done for you."}


def add_causes() -> None:
    """Of the new calls, 10% get a tool error, 15% a tool's fault and 3% an error ending. A tenth of outcomes fail."""
    last = Result.objects.aggregate(last=Max("call", default=0))["last"]
    with transaction.atomic():
        _set_prompts_and_endings(last)
        _add_tool_errors_and_faults(last)
        _add_results(last)
    statistics.refresh()
    if connection.vendor == "postgresql":
        connection.cursor().execute("VACUUM ANALYZE")


def _set_prompts_and_endings(last: int) -> None:
    calls, tomorrow = Call.objects.filter(pk__gt=last), timezone.now() + timedelta(1)
    for number in range(19):
        prompt, _ = Prompt.objects.get_or_create(digest=f"{number:07x}".ljust(64, "0"), text=f"Prompt {number}.")
        days = [tomorrow - timedelta(PROMPT_DAYS * back) for back in (number + 1, number)]
        ending = {"ended_by": Ending.CUSTOMER, "disconnection_reason": "user_hangup"}
        calls.filter(started_at__range=days).update(prompt=prompt, **ending)
    calls.alias(draw=F("id") % 33).filter(draw=0).update(ended_by=Ending.ERROR, disconnection_reason="error_llm")


def _add_tool_errors_and_faults(last: int) -> None:
    new = f"calls_call c JOIN faults_scorecard s ON s.call_id = c.id WHERE c.id > {last}"
    tool = _one_of("book_appointment", "cancel_appointment", "look_up_order", "send_sms", "take_payment")
    insert(
        FailedTool, f"{new} AND c.id %% 101 < 10", call_id="c.id", name=tool, error=_one_of("timed out", "not found")
    )
    insert(
        Fault,
        f"{new} AND c.id %% 103 < 15",
        call_id="c.id",
        started_at="c.started_at",
        rubric_version_id="s.rubric_version_id",
        code=_one_of("FALSE_CONFIRMATION", "WRONG_TOOL_INPUT", "UNCONFIRMED_ACTION"),
        subject=tool,
        severity="'danger'",
        evidence=f"'{json.dumps([QUOTE])}'",
    )


def _add_results(last: int) -> None:
    started = (
        "EXTRACT(EPOCH FROM c.started_at)" if connection.vendor == "postgresql" else "strftime('%%s', c.started_at)"
    )
    place = {"call_id": "c.id", "channel_id": "c.channel_id", "cohort_id": "k.id", "started": started}
    verdict = {"resolved": "c.id %% 5 > 0", "weighted_score": "60 + c.id %% 41"}
    insert(Result, f"calls_call c CROSS JOIN qa_cohort k WHERE c.id > {last}", **place, **verdict)
    insert(
        Outcome,
        f"qa_result r CROSS JOIN qa_item i WHERE r.call_id > {last}",
        result_id="r.id",
        item_id="i.id",
        channel_id="r.channel_id",
        passed="(r.id * 7919 + i.id * 104729) %% 997 > 100",
    )


def _one_of(*words: str) -> str:
    cases = " ".join(f"WHEN {number} THEN '{word}'" for number, word in enumerate(words))
    return f"CASE c.id %% {len(words)} {cases} END"
