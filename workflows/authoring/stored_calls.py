"""Choosing stored calls, and the parts of them to read."""

from django.db.models import Prefetch, Q, QuerySet

from calls.models import Call
from faults.models import Scorecard
from rubrics.models import Rubric


def graded(calls: QuerySet[Call]) -> QuerySet[Call]:
    return calls.filter(scorecard__isnull=False, transcript__heard__isnull=False)


def graded_by(rubric: Rubric, calls: QuerySet[Call]) -> QuerySet[Call]:
    """The calls that this rubric grades, or will once it is published: `calls.fields.rubric_version` as a query."""
    unchosen = Q(rubric__published=None)
    by_channel = Q(channel__rubric=rubric)
    if rubric.is_default:
        by_channel |= Q(channel__rubric__published=None)
    return graded(calls).filter(Q(rubric=rubric) | (unchosen & by_channel))


def with_words(calls: QuerySet[Call]) -> QuerySet[Call]:
    """The calls with what `calls.edits.current` reads, and without their waveforms."""
    own = ("name", "external_id", "branch", "roles_swapped", "playback")
    return calls.select_related("transcript").only(*own, "transcript__heard").prefetch_related("edits")


def replayable(calls: QuerySet[Call]) -> QuerySet[Call]:
    scorecards = Scorecard.objects.defer("metrics", "not_evaluated", "sentiment", "graded_at")
    return with_words(calls).prefetch_related("faults", "reading", Prefetch("scorecard", scorecards))
