import re
from typing import Any

from drf_spectacular.utils import extend_schema_field
from rest_framework import serializers

from calls import edits
from calls.models import Call
from faults.serialization import turn_json
from qa.api.strict import Strict
from qa.evaluation import forms
from workflows.feedback import shown
from workflows.feedback.models import Acknowledgement, CoachingNote, Dispute, State

ID: dict[str, Any] = {"min_value": 0, "max_value": 2**62}
TEXT: dict[str, Any] = {"max_length": forms.MAX_COMMENT_CHARACTERS}
SEEN: dict[str, Any] = {
    "required": False,
    "help_text": "The evaluation's `seen` as you read it. If it has changed, 409.",
    **ID,
}


@extend_schema_field({"oneOf": [{"type": "boolean"}, {"type": "number"}, {"type": "string"}]})
class AnswerField(serializers.Field):
    def to_internal_value(self, given: Any) -> forms.Value | None:
        if not isinstance(given, bool | int | float | str):
            raise serializers.ValidationError("Answer with true, false, a number or not_applicable.")
        return forms.parse(given.strip()) if isinstance(given, str) else given

    def to_representation(self, value: Any) -> Any:
        return value


class MomentField(serializers.FloatField):
    def to_internal_value(self, given: Any) -> float:
        if isinstance(given, str) and re.fullmatch(r"[0-9]{1,4}(:[0-5][0-9]){1,2}", given.strip()):
            return sum(int(part) * 60**place for place, part in enumerate(reversed(given.split(":"))))
        return super().to_internal_value(given)


class AcknowledgeForm(serializers.Serializer):
    comment = serializers.CharField(default="", allow_blank=True, **TEXT)
    seen = serializers.IntegerField(**SEEN)


class DisputeForm(serializers.Serializer):
    key = serializers.IntegerField(help_text="Of the answer.", **ID)
    reason = serializers.CharField(**TEXT)
    proposed = AnswerField(required=False, allow_null=True, help_text="By default, the opposite of a yes or no.")
    seen = serializers.IntegerField(**SEEN)


class DecisionForm(serializers.Serializer):
    uphold = serializers.BooleanField()
    reason = serializers.CharField(**TEXT)
    answer = AnswerField(required=False, allow_null=True, help_text="To uphold with. By default, the agent's.")
    answers = serializers.DictField(
        child=AnswerField(allow_null=True),
        required=False,
        help_text="To uphold that a section applies: by their keys, answers to those of its questions that have none.",
    )

    def validate_answers(self, answers: dict[str, Any]) -> dict[int, Any]:
        return {serializers.IntegerField(**ID).run_validation(key): value for key, value in answers.items()}


class NoteForm(serializers.Serializer):
    text = serializers.CharField(**TEXT)
    time = MomentField(required=False, help_text="Seconds, or m:ss.", error_messages={"invalid": "Give it as 1:05."})
    turnIndex = serializers.IntegerField(source="turn_index", required=False, help_text="In place of `time`.", **ID)


# The API refuses a field that it does not know. A page's form also posts its token.
class AcknowledgeSerializer(Strict, AcknowledgeForm):
    pass


class NewDisputeSerializer(Strict, DisputeForm):
    pass


class DecisionSerializer(Strict, DecisionForm):
    pass


class NewNoteSerializer(Strict, NoteForm):
    callId = serializers.IntegerField(**ID)


class AcknowledgementSerializer(serializers.ModelSerializer):
    callId = serializers.IntegerField(source="call_id")
    evaluationId = serializers.IntegerField(source="evaluation_id")
    weightedScore = serializers.FloatField(source="weighted_score", allow_null=True)

    class Meta:
        model = Acknowledgement
        fields = ["id", "callId", "evaluationId", "weightedScore", "passed", "comment", "by", "at"]


class DisputeSerializer(serializers.ModelSerializer):
    callId = serializers.IntegerField(source="call_id")
    resultId = serializers.IntegerField(source="result_id")
    evaluationId = serializers.IntegerField(source="evaluation_id")
    name = serializers.CharField(source="item.name")
    disputed = AnswerField(allow_null=True)
    proposed = AnswerField(allow_null=True)
    decided = AnswerField(allow_null=True)
    state = serializers.ChoiceField(State.choices, source="status")
    closedBy = serializers.CharField(source="closed_by")
    closedAt = serializers.DateTimeField(source="closed_at", allow_null=True)
    decisionReason = serializers.CharField(source="decision_reason")
    scoreBefore = serializers.FloatField(source="score_before", allow_null=True)
    scoreAfter = serializers.FloatField(source="score_after", allow_null=True)

    class Meta:
        model = Dispute
        fields = [
            *("id", "callId", "resultId", "evaluationId", "key", "name", "disputed", "proposed", "reason", "by", "at"),
            *("state", "decided", "decisionReason", "closedBy", "closedAt", "scoreBefore", "scoreAfter"),
        ]


class CoachingNoteSerializer(serializers.ModelSerializer):
    callId = serializers.IntegerField(source="call_id")
    turnIndex = serializers.IntegerField(source="turn_index", allow_null=True)
    readAt = serializers.DateTimeField(source="read_at", allow_null=True)

    class Meta:
        model = CoachingNote
        fields = ["id", "callId", "time", "turnIndex", "text", "by", "at", "readAt"]


class OwnAnswerSerializer(serializers.Serializer):
    key = serializers.IntegerField(source="answer.key")
    name = serializers.CharField(source="answer.item.name")
    section = serializers.CharField(source="answer.item.section")
    question = serializers.CharField(source="answer.item.question")
    value = AnswerField(source="answer.value", allow_null=True)
    status = serializers.CharField(source="answer.status")
    comment = serializers.CharField(source="answer.comment")
    mayDispute = serializers.BooleanField(source="may_dispute")
    disputes = DisputeSerializer(many=True)


class OwnEvaluationSerializer(serializers.Serializer):
    """Of a result that came through `own.submitted`."""

    id = serializers.IntegerField(source="evaluation_id")
    callId = serializers.IntegerField(source="call_id")
    cohort = serializers.CharField()
    weightedScore = serializers.FloatField(source="weighted_score", allow_null=True)
    passed = serializers.BooleanField(source="effective_passed", allow_null=True)
    overrideReason = serializers.CharField(source="override_reason")
    comment = serializers.CharField(source="evaluation.comment")
    submittedBy = serializers.CharField(source="evaluation.by")
    submittedAt = serializers.DateTimeField(source="evaluation.submitted_at")
    acknowledged = serializers.BooleanField()


class OwnSheetSerializer(OwnEvaluationSerializer):
    version = serializers.IntegerField(source="evaluation.version.number")
    seen = serializers.IntegerField(source="sheet.seen")
    answers = OwnAnswerSerializer(source="sheet.rows", many=True)

    def to_representation(self, result: Any) -> Any:
        result.sheet = shown.sheet(result)
        return super().to_representation(result)


class OwnCallSerializer(serializers.ModelSerializer):
    externalId = serializers.CharField(source="external_id")
    startedAt = serializers.DateTimeField(source="started_at")
    channel = serializers.CharField(allow_null=True)
    evaluations = OwnEvaluationSerializer(source="submitted", many=True)
    coachingNotes = CoachingNoteSerializer(source="coachingnotes", many=True)

    class Meta:
        model = Call
        fields = [
            "id",
            "name",
            "externalId",
            "startedAt",
            "duration",
            "channel",
            "agent",
            "evaluations",
            "coachingNotes",
        ]


class OwnTranscriptSerializer(OwnCallSerializer):
    turns = serializers.SerializerMethodField()

    class Meta(OwnCallSerializer.Meta):
        fields = [*OwnCallSerializer.Meta.fields, "turns"]

    def get_turns(self, call: Call) -> list[dict[str, Any]]:
        return list(map(turn_json, edits.current(call).turns)) if hasattr(call, "scorecard") else []
