"""Sorting callers' questions into each cohort's topics, on the judge's lane."""

import logging
import time
from collections.abc import Sequence
from itertools import groupby

from django.db import transaction
from django.db.models import Exists, F, OuterRef, QuerySet

from qa import topics
from qa.judges import JudgeError
from qa.models import Asking, Cohort, Topic

BATCH = 25
WORK_SECONDS = 5
COMPARED = 500  # a question is compared with so many of the largest topics, and as many of the newest

log = logging.getLogger(__name__)


def waiting() -> QuerySet[Asking]:
    return Asking.objects.filter(topic=None)


def group_waiting() -> bool:
    """True if its time ran out before it was done."""
    until = time.monotonic() + WORK_SECONDS
    while batch := list(waiting().order_by("id")[:BATCH]):
        try:
            vectors = topics.embed(asking.text for asking in batch)
        except JudgeError as error:
            log.warning("Callers' questions wait to be grouped. %s", error.reason)
            return False
        pairs = sorted(zip(batch, vectors, strict=True), key=lambda pair: pair[0].cohort_id)
        for cohort_id, of_cohort in groupby(pairs, lambda pair: pair[0].cohort_id):
            _file(cohort_id, list(of_cohort))
        if time.monotonic() > until:
            return True
    return False


@transaction.atomic
def _file(cohort_id: int, askings: Sequence[tuple[Asking, bytes]]) -> None:
    if not Cohort.objects.select_for_update(no_key=True).filter(pk=cohort_id).first():
        return
    known = Topic.objects.filter(cohort=cohort_id).values_list("pk", "vector")
    groups = {pk: bytes(vector) for order in ("-size", "-id") for pk, vector in known.order_by(order)[:COMPARED]}
    for asking, vector in askings:
        # A locked row is being replaced by a regrade, which may in turn be waiting for the cohort.
        if waiting().select_for_update(skip_locked=True).filter(pk=asking.pk).first() is None:
            continue
        row = Asking.objects.filter(pk=asking.pk)
        topic = topics.nearest_group(vector, groups)
        if topic is None:
            topic = Topic.objects.create(cohort_id=cohort_id, vector=vector).pk
            groups[topic] = vector
        elif topic in Asking.objects.filter(result=asking.result_id).values_list("topic", flat=True):
            row.delete()  # a call counts once for a topic
            continue
        else:
            groups[topic] = topics.merged(groups[topic], vector)
            Topic.objects.filter(pk=topic).update(vector=groups[topic], size=F("size") + 1)
        row.update(topic=topic)


def drop_empty_topics() -> None:
    """A topic's vector is made from its callers' words, so it must not outlive them."""
    empty = Topic.objects.filter(~Exists(Asking.objects.filter(topic=OuterRef("pk"))))
    for cohort_id in set(empty.values_list("cohort", flat=True)):
        with transaction.atomic():
            Cohort.objects.select_for_update(no_key=True).filter(pk=cohort_id).first()
            empty.filter(cohort=cohort_id).delete()
