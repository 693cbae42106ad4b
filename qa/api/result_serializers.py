"""Results, and what reviewers send about them."""

from collections import Counter
from typing import Any

from drf_spectacular.utils import extend_schema_field
from rest_framework import serializers

from calls import edits
from calls.conversation import Role
from calls.models import Call
from qa.api.strict import Strict
from qa.evaluation.forms import MAX_COMMENT_CHARACTERS, NOT_APPLICABLE, VERDICTS, Value
from qa.evaluation.items import MAX_ITEMS
from qa.models import Evaluation, Outcome, Result, Review
from qa.models.results import Override

MAX_CORRECTIONS = 500
TOO_MANY_CORRECTIONS = f"Up to {MAX_CORRECTIONS} corrections can be saved at once."
MAX_CORRECTION_CHARACTERS = 10_000
WORDS = [*VERDICTS, NOT_APPLICABLE]
ANSWER = {"oneOf": [{"type": "boolean"}, {"type": "number"}, {"type": "string", "enum": WORDS}], "nullable": True}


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
    section = serializers.CharField(source="item.section")
    manual = serializers.BooleanField(source="item.manual", help_text="Only a reviewer answers it.")
    status = serializers.CharField(
        help_text="pass, fail, not_applicable, pending, unsure, unsupported, or unanswered where only a reviewer "
        "answers. A section that applies has `applies`."
    )
    evidence = QuoteSerializer(many=True)
    judge_answer = serializers.SerializerMethodField()
    reviewer_answer = serializers.SerializerMethodField()
    reviewed_by = NullIfEmpty(allow_null=True)

    class Meta:
        model = Outcome
        fields = [
            *("id", "name", "kind", "weight", "must_pass", "status", "passed", "score", "value", "explanation"),
            *("evidence", "judge_answer", "confidence", "reviewer_answer", "reviewed_by", "reviewed_at"),
            *("section", "manual", "comment"),
        ]

    @extend_schema_field(ANSWER)
    def get_judge_answer(self, outcome: Outcome) -> Any:
        return outcome.item.typed(outcome.judge_answer)

    @extend_schema_field(ANSWER)
    def get_reviewer_answer(self, outcome: Outcome) -> Any:
        if outcome.standing_answer is not None:
            return outcome.item.typed(outcome.standing_answer)
        verdict, item = outcome.standing_verdict, outcome.item
        is_over_rule = isinstance(verdict, bool) and not (item.is_question or item.is_section)
        return ("pass" if verdict else "fail") if is_over_rule else verdict


class EvaluationSerializer(serializers.ModelSerializer):
    version = serializers.IntegerField(source="version.number", help_text="Of the form.")
    pass_threshold = serializers.IntegerField(source="version.pass_threshold")

    class Meta:
        model = Evaluation
        fields = ["id", "version", "pass_threshold", "by", "submitted_at", "comment", "weighted_score", "passed"]


class ResultReviewSerializer(serializers.ModelSerializer):
    kind = serializers.CharField(help_text="override, answer, comment, submit or reopen.")
    question_id = serializers.IntegerField(source="key", allow_null=True)
    question = NullIfEmpty(allow_null=True, help_text="As it was worded then.")
    value = serializers.JSONField(allow_null=True, help_text="pass, fail or the answer; null took the last one back.")

    class Meta:
        model = Review
        fields = ["id", "kind", "question_id", "question", "value", "comment", "by", "at"]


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
    evaluation = EvaluationSerializer(allow_null=True, help_text="Once submitted. The answers and scores are then its.")
    sections = OutcomeSerializer(many=True)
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
            *("override_reason", "evaluation", "sections"),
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


class CommentField(serializers.CharField):
    def __init__(self, **options: Any) -> None:
        super().__init__(allow_blank=True, max_length=MAX_COMMENT_CHARACTERS, **options)


class OverrideSerializer(SeenSerializer):
    override = serializers.ChoiceField(Override.choices, allow_null=True)
    reason = CommentField(
        default=None, allow_null=True, help_text="Also taken as `override_reason`, `note` or `comment`."
    )

    def to_internal_value(self, data: Any) -> Any:
        # Unknown fields have always been let through here, so a reason under a likely name must not be lost.
        if isinstance(data, dict) and "reason" not in data:
            given = [data[name] for name in ("note", "comment", "override_reason") if isinstance(data.get(name), str)]
            data = {**data, "reason": given[0]} if given else data
        return super().to_internal_value(data)


@extend_schema_field(ANSWER)
class AnswerField(serializers.Field):
    def to_internal_value(self, data: Any) -> Value:
        if not (isinstance(data, bool | int | float) or data in WORDS):
            raise serializers.ValidationError("Give true, false, a number, pass, fail, not_applicable or null.")
        return data


class AnswerSerializer(SeenSerializer):
    answer = AnswerField(
        required=False,
        allow_null=True,
        help_text="Null takes the reviewer's answer back. On a rule that has a condition, true and false say whether "
        "it applies; pass and fail go over the rule itself.",
    )
    comment = CommentField(required=False, help_text="Without it, the one that is there stays.")

    def validate(self, given: dict[str, Any]) -> dict[str, Any]:
        if "answer" not in given and "comment" not in given:
            raise serializers.ValidationError({"answer": "This field is required."})
        return given


class SubmittedAnswerSerializer(Strict):
    id = serializers.IntegerField(help_text="Of a criterion, a metric or a section.")
    answer = AnswerField(required=False, allow_null=True, help_text="On a rule, true passes and false fails.")
    comment = CommentField(required=False)


class SubmitSerializer(Strict, SeenSerializer):
    answers = SubmittedAnswerSerializer(  # type: ignore[call-arg]
        many=True, default=list, max_length=3 * MAX_ITEMS, help_text="What is left out is taken from the sheet."
    )
    comment = CommentField(default="", help_text="On the whole call.")
    version = serializers.IntegerField(default=None, help_text="Of the form that you read. If it has changed, 409.")

    def validate_answers(self, answers: list[dict[str, Any]]) -> list[dict[str, Any]]:
        for key, times in Counter(each["id"] for each in answers).items():
            if times > 1:
                raise serializers.ValidationError(f"Id {key} is given more than once.")
        return answers


class ReopenSerializer(Strict):
    reason = CommentField(default="")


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
