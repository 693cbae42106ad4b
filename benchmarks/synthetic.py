"""Many stored calls, quickly: a few hundred are really graded, and the rest are copies with other agents and dates.

Import this after `django.setup()`, against a database that may be filled.
"""

import random
from datetime import timedelta
from typing import Any

from django.db import connection, transaction
from django.utils import timezone

from calls import search
from calls.conversation import Conversation, Role, Turn
from calls.models import Call, Channel, SearchText, Status, Transcript
from faults.grading import grade
from faults.models import Fault, Scorecard
from faults.scorecards import store_grade
from rubrics.versions import default_rubric
from voicelens.ops import statistics

ORIGINALS = 300
BATCH = 2000
EXCHANGES = [
    ("I'd like to move my appointment to Thursday.", "Certainly. What time of day suits you best?"),
    ("My last bill looks higher than usual.", "I can look into that. Which month was it for?"),
    ("The parcel never arrived at my address.", "I'm sorry about that. Do you have the order number?"),
    ("It's four one seven, nine two.", "Thank you. One moment while I look that up."),
    ("Is the windscreen covered by my policy?", "Yes, glass is covered, with an excess of fifty dollars."),
    ("Can I pay that in three parts?", "You can. The first payment would be due on the fourth."),
    ("When do you open on Saturdays?", "We open at nine and close at one."),
    ("I need to change the email on my account.", "Of course. What is the new address?"),
    ("Could I get a refund instead?", "Yes, a refund takes about five working days."),
    ("My internet keeps dropping in the evening.", "Let's test the line. Is the light on the router green?"),
    ("I was told that someone would call me back.", "I see the note here, and I can deal with it now."),
    ("How much is the premium plan?", "It is twenty nine dollars a month, with no contract."),
]


def conversation(chance: random.Random) -> Conversation:
    """About twenty turns, with a slow answer or dead air now and then."""
    script = [(Role.AGENT, "Thank you for calling Northwind, this call may be recorded. How can I help?")]
    for asked, answered in chance.sample(EXCHANGES, chance.randint(7, 11)):
        script += [(Role.CUSTOMER, asked), (Role.AGENT, answered)]
    script.append((Role.CUSTOMER, "That's everything, thanks. Goodbye."))
    turns, clock = [], 0.0
    for role, text in script:
        start = round(clock + (chance.uniform(8, 28) if chance.random() < 0.08 else chance.uniform(0.3, 2.5)), 2)
        clock = round(start + 0.33 * len(text.split()), 2)
        turns.append(Turn(role, text, start, clock))
    return Conversation(tuple(turns), duration=clock + 1)


def fill(count: int, seed: int = 1) -> None:
    """Add `count` graded calls, spread over 180 days, 40 agents and 5 channels. A tenth of the faults are judged."""
    chance = random.Random(seed)
    channels = [Channel.objects.get_or_create(name=f"Line {number}")[0] for number in range(1, 6)]
    now = timezone.now()

    def new_call(number: int) -> Call:
        agent = chance.randrange(40)
        return Call(
            name=f"call-{number}.wav",
            status=Status.DONE,
            started_at=now - timedelta(days=180 * (1 - number / count)),
            channel=chance.choice(channels),
            agent=f"Agent {agent}",
            agent_type="ai" if agent < 10 else "human",
            language="en",
            duration=chance.uniform(60, 400),
        )

    with transaction.atomic():
        originals = [graded(new_call(number), conversation(chance)) for number in range(min(count, ORIGINALS))]
        for first in range(len(originals), count, BATCH):
            Call.objects.bulk_create(map(new_call, range(first, min(count, first + BATCH))))
        for model in (Transcript, SearchText, Scorecard, Fault):
            _copy_rows(model, originals[0].pk, originals[-1].pk)
    statistics.refresh()  # as the sweep, or autovacuum, would have by now
    if connection.vendor == "postgresql":
        connection.cursor().execute("VACUUM ANALYZE")


def graded(call: Call, said: Conversation) -> Call:
    version = default_rubric().published
    assert version is not None
    call.save()
    Transcript.objects.create(call=call, heard=said.to_stored())
    store_grade(call, grade(said, version.spec), version)
    search.index(call, said)
    return call


def _copy_rows(model: Any, first: int, last: int) -> None:
    """Give each call after `last` the rows of one of the calls from `first` to `last`."""
    columns = {field.column: f'original."{field.column}"' for field in model._meta.concrete_fields} | {
        "call_id": "c.id"
    }
    if model is Fault:
        draw = "(c.id * 31 + original.id * 17) %% 100"
        judged = f"CASE WHEN {draw} < 9 THEN 'confirmed' WHEN {draw} = 9 THEN 'false_positive' ELSE '' END"
        columns |= {"started_at": "c.started_at", "verdict": judged}
    chosen = f"original.call_id = {first} + c.id * 7919 %% {last - first + 1}"
    insert(
        model, f"calls_call c CROSS JOIN {model._meta.db_table} original WHERE c.id > {last} AND {chosen}", **columns
    )


def insert(model: Any, source: str, **columns: str) -> None:
    """One INSERT … SELECT, many times quicker than making the objects. A column without SQL takes its default."""
    fields = [field for field in model._meta.concrete_fields if field.column != "id"]
    defaults = [
        field.get_db_prep_save(field.get_default(), connection) for field in fields if field.column not in columns
    ]
    names = ", ".join(f'"{field.column}"' for field in fields)
    values = ", ".join(columns.get(field.column, "%s") for field in fields)
    connection.cursor().execute(f"INSERT INTO {model._meta.db_table} ({names}) SELECT {values} FROM {source}", defaults)
