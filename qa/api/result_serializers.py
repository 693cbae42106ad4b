"""Results, and what reviewers send about them."""

from collections import Counter
from typing import Any

from drf_spectacular.utils import extend_schema_field
from rest_framework import serializers

from calls import edits
from calls.conversation import Role
from calls.models import Call
from qa.models import Outcome, Result, Review
from qa.models.results import Override

MAX_CORRECTIONS = 500
TOO_MANY_CORRECTIONS = f"Up to {MAX_CORRECTIONS} corrections can be saved at once."
MAX_CORRECTION_CHARACTERS = 10_000
ANSWER = {"oneOf": [{"type": "boolean"}, {"type": "number"}], "nullable": True}


class NullIfEmpty(serializers.CharField):
    def to_representation(self, value: str) -> Any:
        return value or None


class QuoteSerializer(serializers.Serializer):
    turn_index = serializers.IntegerField()
    text = serializers.CharField()


class OutcomeSerializer(serializers.ModelSerializer):
    id = serializers.IntegerField(source="item_id")
    name = serializers.CharField(source="item.name")
    kind = serializers.CharField(source="item.kind")
    weight = serializers.FloatField(source="item.weight")
    must_pass = serializers.BooleanField(source="item.must_pass")
    status = serializers.CharField(help_text="pass, fail, not_applicable, pending, unsure or unsupported.")
    evidence = QuoteSerializer(many=True)
    judge_answer = serializers.SerializerMethodField()
    reviewer_answer = serializers.SerializerMethodField()
    reviewed_by = NullIfEmpty(allow_null=True)

    class Meta:
        model = Outcome
        fields = [
            *("id", "name", "kind", "weight", "must_pass", "status", "passed", "score", "value", "explanation"),
            *("evidence", "judge_answer", "confidence", "reviewer_answer", "reviewed_by", "reviewed_at"),
        ]

    @extend_schema_field(ANSWER)
    def get_judge_answer(self, outcome: Outcome) -> Any:
        return outcome.item.typed(outcome.judge_answer)

    @extend_schema_field(ANSWER)
    def get_reviewer_answer(self, outcome: Outcome) -> Any:
        return outcome.item.typed(outcome.standing_answer)


class ResultReviewSerializer(serializers.ModelSerializer):
    kind = serializers.CharField(help_text="override or answer.")
    question_id = serializers.IntegerField(source="item_id", allow_null=True)
    question = NullIfEmpty(allow_null=True, help_text="As it was worded then.")
    value = serializers.JSONField(allow_null=True, help_text="pass, fail or the answer; null took the last one back.")

    class Meta:
        model = Review
        fields = ["id", "kind", "question_id", "question", "value", "by", "at"]


class UtteranceSerializer(serializers.Serializer):
    index = serializers.IntegerField()
    role = serializers.CharField(help_text="agent or user.")
    content = serializers.CharField(help_text="With any correction.")
    heard = serializers.CharField(help_text="Before any correction.")
    start = serializers.FloatField(allow_null=True)
    end = serializers.FloatField(allow_null=True)


class ResultSerializer(serializers.ModelSerializer):
    """Of a result that came through `with_verdicts`."""

    cohort_id = serializers.IntegerField()
    call_id = serializers.IntegerField()
    agent = serializers.CharField(source="call.agent")
    started_at = serializers.DateTimeField(source="call.started_at")
    duration = serializers.FloatField(source="call.duration", allow_null=True)
    status = serializers.CharField(help_text="`pending` until the judge has read the call as it stands; then `done`.")
    passed = serializers.BooleanField(allow_null=True)
    override = NullIfEmpty(allow_null=True, help_text="pass, fail or null.")
    overridden_by = NullIfEmpty(allow_null=True)
    effective_resolved = serializers.BooleanField(allow_null=True)
    effective_passed = serializers.BooleanField(allow_null=True)
    needs_review = serializers.BooleanField()
    judge = NullIfEmpty(allow_null=True)
    judge_error = NullIfEmpty(allow_null=True, help_text="Why the result is still pending. It will be tried again.")
    criteria = OutcomeSerializer(many=True)
    metrics = OutcomeSerializer(many=True)
    excluded = serializers.BooleanField(help_text="The call no longer belongs to the cohort, and counts in no figure.")
    history = ResultReviewSerializer(many=True, help_text="Every override and answer, oldest first.")
    transcript_object = serializers.SerializerMethodField()

    class Meta:
        model = Result
        fields = [
            *("id", "cohort_id", "call_id", "agent", "started_at", "duration", "status", "score", "resolved"),
            *("summary", "weighted_score", "passed", "override", "overridden_by", "overridden_at"),
            *("effective_resolved", "effective_passed", "needs_review", "wer", "judge", "judged_at", "judge_error"),
            *("input_tokens", "output_tokens", "criteria", "metrics", "transcript_object", "excluded", "history"),
        ]

    @extend_schema_field(UtteranceSerializer(many=True))
    def get_transcript_object(self, result: Result) -> list[dict[str, Any]]:
        return _utterances(result.call)


def _utterances(call: Call) -> list[dict[str, Any]]:
    heard = edits.heard(call)
    current = edits.edited(heard, call.edits.all(), swapped=call.roles_swapped)
    return [
        {
            "index": turn.index,
            "role": "user" if turn.role is Role.CUSTOMER else "agent",
            "content": turn.text,
            "heard": original.text,
            "start": turn.start,
            "end": turn.end,
        }
        for original, turn in zip(heard.turns, current.turns, strict=True)
    ]


class SeenSerializer(serializers.Serializer):
    seen = serializers.IntegerField(
        default=None,
        allow_null=True,
        min_value=0,
        help_text="The last `id` in the `history` that you read, or 0. If someone else has since said otherwise, 409.",
    )


class OverrideSerializer(SeenSerializer):
    override = serializers.ChoiceField(Override.choices, allow_null=True)


@extend_schema_field(ANSWER)
class AnswerField(serializers.Field):
    def to_internal_value(self, data: Any) -> bool | float:
        if not isinstance(data, bool | int | float):
            raise serializers.ValidationError("Give true, false, a number or null.")
        return data


class AnswerSerializer(SeenSerializer):
    answer = AnswerField(allow_null=True, help_text="Null takes the reviewer's answer back.")


class CorrectionSerializer(serializers.Serializer):
    index = serializers.IntegerField(min_value=0, help_text="A position in `transcript_object`.")
    text = serializers.CharField(allow_blank=True, max_length=MAX_CORRECTION_CHARACTERS)
    was = serializers.CharField(
        required=False, allow_blank=True, help_text="The `content` that you read. If it has since changed, 409."
    )


class CorrectionsSerializer(serializers.Serializer):
    corrections = CorrectionSerializer(  # type: ignore[call-arg]
        many=True, max_length=MAX_CORRECTIONS, error_messages={"max_length": TOO_MANY_CORRECTIONS}
    )

    def validate_corrections(self, corrections: list[dict[str, Any]]) -> list[dict[str, Any]]:
        for index, times in Counter(line["index"] for line in corrections).items():
            if times > 1:
                raise serializers.ValidationError(f"Index {index} is given more than once.")
        return corrections

    def validate(self, given: dict[str, Any]) -> dict[str, dict[int, str]]:
        lines = given["corrections"]
        return {
            "corrections": {line["index"]: line["text"] for line in lines},
            "was": {line["index"]: line["was"] for line in lines if "was" in line},
        }
