"""When a stored call's feeling is due to be read by the model. workflows/reading.py reads it."""

from django.db.models import QuerySet

from calls.conversation import Conversation
from calls.models import Call
from faults.detectors.sentiment_drop import CODE
from faults.models import Scorecard
from qa.judges.feeling import is_on, unread
from qa.judging import LEASE, due_now
from qa.models import FeelingReading


def due() -> QuerySet[FeelingReading]:
    return LEASE.expired(FeelingReading.objects.all())


def call_analysed(call: Call, conversation: Conversation) -> None:
    """Only this brings a call in, so one that was analysed without the model keeps its score through any regrade."""
    if is_on() and conversation.language == "en":
        FeelingReading.objects.get_or_create(call=call)


def call_graded(call: Call, conversation: Conversation) -> bool:
    """Runs in the transaction that stores a scorecard. True if there is something new to read."""
    idle = FeelingReading.objects.filter(call=call, judge_due_at=None)
    if not (is_on() and unread(conversation) and idle.exists()):
        return False
    scorecard = Scorecard.objects.select_related("rubric_version").get(pk=call.pk)
    is_wanted = not scorecard.unscored_reason and CODE not in scorecard.rubric_version.spec.detection.disabled
    return is_wanted and bool(idle.update(**due_now()))


def waiting_for(call: Call) -> FeelingReading | None:
    return FeelingReading.objects.filter(call=call, judge_due_at__isnull=False).first()


def others_are_due(call: Call) -> bool:
    return due().exclude(call=call).exists()
