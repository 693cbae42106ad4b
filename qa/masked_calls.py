"""Masking a stored call changes its words but not what happened, so what a judge made of it still holds."""

from collections.abc import Iterator
from contextlib import contextmanager

from calls.models import Call
from faults.models import Scorecard
from qa.judge_input import judged_conversation, standing_false_confirmations
from qa.judges.digests import input_digest, is_unchanged, reading_digest
from qa.judging import due_now
from qa.models import Reading, Result


@contextmanager
def judgements_kept(call: Call) -> Iterator[None]:
    """Around the masking of a locked call. Without it, the next grading drops the judge's faults and asks again."""
    if not Scorecard.objects.filter(pk=call.pk).exists():
        yield
        return
    before = judged_conversation(Call.objects.get(pk=call.pk))
    yield
    after = judged_conversation(Call.objects.get(pk=call.pk))
    if after == before:
        return
    Reading.objects.filter(call=call, digest=reading_digest(before)).update(digest=reading_digest(after))
    results, faults = Result.objects.filter(call=call), standing_false_confirmations(call)
    current = [pk for pk, digest in results.values_list("pk", "words_digest") if is_unchanged(digest, before, faults)]
    results.filter(pk__in=current).update(words_digest=input_digest(after, faults))
    results.exclude(judge_claim="").update(**due_now())  # an answer on its way may quote what is now masked
