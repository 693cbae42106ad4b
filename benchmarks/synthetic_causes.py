"""Gives synthetic calls what the causes are read from: prompts, endings, tool errors, more faults and QA results.

Import this after `django.setup()`, and call it after `benchmarks.synthetic.fill`.
"""

import random
from collections.abc import Iterator
from functools import cache
from typing import Any

from django.db import connection, transaction

from calls.models import Call, Ending, FailedTool, Prompt
from faults.models import Fault
from qa.models import Cohort, Item, Outcome, Result
from rubrics.versions import default_rubric
from voicelens.ops import statistics

BATCH = 2000
PROMPT_DAYS = 10  # every agent gets a new prompt this often
TOOLS = ["book_appointment", "cancel_appointment", "look_up_order", "send_sms", "take_payment"]
CODES = ["FALSE_CONFIRMATION", "WRONG_TOOL_INPUT", "UNCONFIRMED_ACTION"]
QUOTE = {"turn_index": 2, "start": 9.0, "end": 12.0, "text": "Certainly, that is all done for you."}


def add_causes() -> None:
    """Of the calls with no result: 10% get a tool error, 15% such a fault, 3% an error ending. 10% of outcomes fail."""
    chance, cohort = random.Random(1), Cohort.objects.get()
    items = list(cohort.items.all())
    waiting = list(Call.objects.filter(results=None).only("started_at", "channel"))
    with transaction.atomic():
        for first in range(0, len(waiting), BATCH):
            calls = waiting[first : first + BATCH]
            _set_prompts_and_endings(calls)
            results = Result.objects.bulk_create(_result(call, cohort, chance) for call in calls)
            rows = [row for result in results for row in _rows(result, items, chance)]
            for model in (FailedTool, Fault, Outcome):
                model.objects.bulk_create([row for row in rows if type(row) is model])
    statistics.refresh()
    if connection.vendor == "postgresql":
        connection.cursor().execute("VACUUM ANALYZE")


def _set_prompts_and_endings(calls: list[Call]) -> None:
    groups: dict[tuple[int, bool], list[int]] = {}
    for call in calls:
        groups.setdefault((call.started_at.toordinal() // PROMPT_DAYS, call.pk % 33 == 0), []).append(call.pk)
    for (number, broke), ids in groups.items():
        prompt, _ = Prompt.objects.get_or_create(digest=f"{number:07x}".ljust(64, "0"), text=f"Prompt {number}.")
        ended_by, reason = (Ending.ERROR, "error_llm") if broke else (Ending.CUSTOMER, "user_hangup")
        Call.objects.filter(pk__in=ids).update(prompt=prompt, ended_by=ended_by, disconnection_reason=reason)


def _result(call: Call, cohort: Cohort, chance: random.Random) -> Result:
    place = {"call": call, "channel_id": call.channel_id, "started": int(call.started_at.timestamp())}
    return Result(cohort=cohort, **place, resolved=chance.random() < 0.8, weighted_score=chance.uniform(40, 100))


def _rows(result: Result, items: list[Item], chance: random.Random) -> Iterator[Any]:
    call = result.call
    if chance.random() < 0.1:
        yield FailedTool(call=call, name=chance.choice(TOOLS), error=chance.choice(["timed out", "not found"]))
    if chance.random() < 0.15:
        place = {"call": call, "started_at": call.started_at, "rubric_version_id": _version()}
        said = {"subject": chance.choice(TOOLS), "message": "The tool did otherwise.", "evidence": [QUOTE]}
        yield Fault(**place, **said, code=chance.choice(CODES), severity="danger")
    for item in items:
        yield Outcome(result=result, item=item, channel_id=call.channel_id, passed=chance.random() > 0.1)


@cache
def _version() -> int:
    version = default_rubric().published
    assert version is not None
    return version.pk
