"""A stored call, as the cohorts' rules read it."""

from functools import cached_property

from calls import edits
from calls.conversation import Conversation, Role
from calls.models import Call, TurnEdit
from faults.findings import Finding
from faults.grading import with_rubric_sources
from faults.models import COUNTED, Fault, Scorecard
from qa.evaluation import readings
from qa.evaluation.readings import CallFacts, Reading
from qa.judges.digests import input_digest, is_unchanged
from qa.models.items import Item
from qa.wer import word_error_rate


class Graded:
    """A graded call as the cohorts read it: from the database as it is now, and each part once."""

    def __init__(self, call: Call) -> None:
        self.call = call
        self.scorecard = Scorecard.objects.select_related("rubric_version").get(pk=call.pk)
        self.heard = edits.heard(call)
        self.edits = list(TurnEdit.objects.filter(call=call, index__isnull=False))
        self.conversation = edits.edited(self.heard, self.edits, swapped=call.roles_swapped)

    @cached_property
    def faults(self) -> list[Fault]:
        return list(Fault.objects.filter(COUNTED, call=self.call).order_by("time", "id"))

    @cached_property
    def words_digest(self) -> str:
        """Changes exactly when a judge would read something else."""
        return input_digest(self._judged, self.findings)

    def is_as_judged(self, digest: str) -> bool:
        return is_unchanged(digest, self._judged, self.findings)

    @cached_property
    def findings(self) -> list[Finding]:
        return [fault.finding for fault in self.faults]

    @cached_property
    def _judged(self) -> Conversation:
        return with_rubric_sources(self.conversation, self.scorecard.rubric_version.spec)

    @cached_property
    def wer(self) -> float | None:
        """Unknown until a reviewer has corrected one of the customer's turns."""
        turns = self.conversation.turns_of(Role.CUSTOMER)
        corrected = {edit.index for edit in self.edits if edit.text is not None}
        if not any(turn.index in corrected for turn in turns):
            return None
        pairs = [(self.heard.turns[turn.index].text, turn.text) for turn in turns]
        return word_error_rate(pairs, self.conversation.language)

    @cached_property
    def facts(self) -> CallFacts:
        scorecard = self.scorecard
        return CallFacts(
            conversation=self.conversation,
            faults=self.findings,
            not_evaluated={skipped["code"]: skipped["reason"] for skipped in scorecard.not_evaluated},
            health_score=scorecard.health_score,
            metrics=scorecard.metrics,
            sentiment=[point["value"] for point in scorecard.sentiment],
            least_speaker_confidence=scorecard.rubric_version.spec.detection.speaker_confidence,
            unscored_reason=scorecard.unscored_reason,
            # `format` says that a transcript was sent. Its first copy goes when the audio is erased or silenced.
            recording_only=bool(self.call.recording_checksum and not self.call.transcript.format),
            wer=self.wer,
            branch=scorecard.branch,
        )


def read(item: Item, graded: Graded) -> Reading:
    return readings.read(item.spec, graded.facts)


def mean_sentiment(scorecard: Scorecard) -> float | None:
    return readings.mean_sentiment([point["value"] for point in scorecard.sentiment])
