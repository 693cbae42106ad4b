from typing import Any

from rest_framework import serializers

from faults.findings import Severity
from faults.health import COST
from faults.models import Action, Fault, Verdict
from faults.serialization import finding_json
from rubrics.spec import FAULT_CODES

MAX_NOTE = 2000
MAX_PHRASE = 300


class EvidenceSerializer(serializers.Serializer):
    turnIndex = serializers.IntegerField(allow_null=True)
    start = serializers.FloatField(allow_null=True)
    end = serializers.FloatField(allow_null=True)
    text = serializers.CharField()
    source = serializers.CharField(  # type: ignore[assignment]
        required=False, help_text="Where it is not speech: tool, instructions or knowledge."
    )
    toolIndex = serializers.IntegerField(required=False, allow_null=True)


class ReviewSerializer(serializers.Serializer):
    id = serializers.IntegerField()
    callId = serializers.IntegerField(source="call_id")
    faultId = serializers.IntegerField(source="fault_id", allow_null=True, help_text="Null once the fault is deleted.")
    code = serializers.CharField()
    action = serializers.CharField(help_text=", ".join(Action.values))
    note = serializers.CharField()
    reviewedBy = serializers.CharField(source="reviewed_by")
    reviewedAt = serializers.DateTimeField(source="reviewed_at")


class FaultSerializer(serializers.Serializer):
    id = serializers.IntegerField()
    callId = serializers.IntegerField()
    code = serializers.CharField()
    severity = serializers.CharField(help_text="info, warning or danger")
    time = serializers.FloatField(allow_null=True)
    message = serializers.CharField()
    turnIndices = serializers.ListField(child=serializers.IntegerField())
    evidence = EvidenceSerializer(many=True)
    problem = serializers.CharField(required=False, help_text="For LINE_QUALITY.")
    cost = serializers.IntegerField(help_text="The points that it takes from the health score now.")
    added = serializers.BooleanField(help_text="By a reviewer.")
    verdict = serializers.ChoiceField(Verdict.choices, allow_null=True)
    note = serializers.CharField(help_text="The latest note.")
    reviewedBy = serializers.CharField(allow_null=True, help_text="Who gave the verdict; without one, who last acted.")
    reviewedAt = serializers.DateTimeField(allow_null=True)
    history = ReviewSerializer(many=True, help_text="Every verdict and note, oldest first.")

    def to_representation(self, fault: Fault) -> dict[str, Any]:
        return {
            "id": fault.pk,
            "callId": fault.call_id,
            **finding_json(fault.finding),
            "cost": COST[Severity(fault.severity)] if fault.counts else 0,
            "added": fault.added,
            "verdict": fault.verdict or None,
            "note": fault.note,
            "reviewedBy": fault.reviewed_by or None,
            "reviewedAt": fault.reviewed_at and self.fields["reviewedAt"].to_representation(fault.reviewed_at),
            "history": self.fields["history"].to_representation(fault.history),
        }


class VerdictSerializer(serializers.Serializer):
    verdict = serializers.ChoiceField(Verdict.choices, required=False, allow_null=True, help_text="Null takes it back.")
    note = serializers.CharField(required=False, allow_blank=True, max_length=MAX_NOTE)
    expectedVerdict = serializers.ChoiceField(
        Verdict.choices,
        source="expected",
        required=False,
        allow_null=True,
        help_text="The verdict that you last read. If someone else has changed it since, the answer is 409.",
    )

    def validate_verdict(self, verdict: str | None) -> str:
        return verdict or ""

    def validate_expectedVerdict(self, verdict: str | None) -> str:
        return verdict or ""

    def validate(self, fields: dict[str, Any]) -> dict[str, Any]:
        if not fields.keys() & {"verdict", "note"}:
            raise serializers.ValidationError("Give a verdict, a note or both.")
        return fields


class MissedFaultSerializer(serializers.Serializer):
    code = serializers.ChoiceField(FAULT_CODES)
    turnIndex = serializers.IntegerField(source="turn_index", default=None, allow_null=True)
    severity = serializers.ChoiceField([severity.value for severity in Severity], required=False)
    note = serializers.CharField(required=False, allow_blank=True, max_length=MAX_NOTE)
    phrase = serializers.CharField(
        required=False, allow_blank=True, max_length=MAX_PHRASE, help_text="For COMPLIANCE_MISS and FORBIDDEN_PHRASE."
    )


class SwapRolesSerializer(serializers.Serializer):
    swapped = serializers.BooleanField(
        default=None, allow_null=True, help_text="How the roles should stand. Without it, each request swaps them."
    )


class NoLongerRaisedSerializer(serializers.Serializer):
    confirmed = serializers.IntegerField()
    falsePositives = serializers.IntegerField(source="false_positives")


class PeriodSerializer(serializers.Serializer):
    firstDay = serializers.DateField(source="first_day")
    judged = serializers.IntegerField()
    falsePositiveRate = serializers.FloatField(source="rate", allow_null=True)


class PrecisionSerializer(serializers.Serializer):
    code = serializers.CharField()
    raised = serializers.IntegerField()
    judged = serializers.IntegerField()
    confirmed = serializers.IntegerField()
    falsePositives = serializers.IntegerField(source="false_positives")
    falsePositiveRate = serializers.FloatField(source="rate", allow_null=True)
    interval = serializers.ListField(child=serializers.FloatField(), allow_null=True, help_text="Wilson, 95%.")
    misses = serializers.IntegerField()
    noLongerRaised = NoLongerRaisedSerializer(source="no_longer_raised")
    trend = PeriodSerializer(many=True)


class StandingSerializer(serializers.Serializer):
    agent = serializers.CharField()
    agentType = serializers.CharField(source="agent_type")
    calls = serializers.IntegerField()
    passRate = serializers.FloatField(source="qa.pass_rate", allow_null=True, help_text="Of QA results with a verdict.")
    weightedScore = serializers.FloatField(source="qa.weighted_score", allow_null=True, help_text="Of QA results.")
    randomSampleCalls = serializers.IntegerField(source="random.calls", help_text="Reviewed, and chosen by chance.")
    randomSamplePassRate = serializers.FloatField(source="random.pass_rate", allow_null=True)
    randomSampleWeightedScore = serializers.FloatField(source="random.weighted_score", allow_null=True)
    averageScore = serializers.FloatField(source="average", help_text="The average health score.")
    dangersPerCall = serializers.FloatField(source="dangers")
    warningsPerCall = serializers.FloatField(source="warnings")
