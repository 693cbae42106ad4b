"""A stored call as JSON: a summary for lists, and the whole scorecard."""

from typing import Any

from drf_spectacular.utils import extend_schema_field
from rest_framework import serializers

from calls import edits
from calls.conversation import Conversation, PartKind, Role
from calls.models import AgentType, Call, Channel, Side
from calls.parts.waits import all_parts
from calls.serialization import agent_data_json, parts_json
from faults.models import Fault
from faults.scorecards import hold_phrases
from faults.serialization import turn_json
from qa import readings
from rubrics.language import has_word_list, language_code
from workflows.api.fault_serializers import FaultSerializer
from workflows.privacy.caller_erasure import MAX_CALLS


def _scorecard(kind: type[serializers.Field], name: str) -> Any:
    return kind(source=f"scorecard.{name}", allow_null=True, read_only=True)


class CallSerializer(serializers.Serializer):
    id = serializers.IntegerField()
    status = serializers.CharField(help_text="queued, processing, done or failed")
    stage = serializers.CharField()
    progress = serializers.FloatField()
    error = serializers.SerializerMethodField()
    file = serializers.CharField(source="name")
    externalId = serializers.CharField(source="external_id")
    startedAt = serializers.DateTimeField(source="started_at")
    receivedAt = serializers.DateTimeField(source="received_at")
    channel = serializers.CharField(source="channel.name", allow_null=True)
    agent = serializers.CharField()
    agentType = serializers.CharField(source="agent_type")
    agentVersion = serializers.CharField(source="agent_version")
    disconnectionReason = serializers.CharField(source="disconnection_reason")
    endedBy = serializers.SerializerMethodField(help_text="customer, agent, transfer or error")
    metadata = serializers.JSONField()
    language = serializers.CharField()
    duration = serializers.FloatField(allow_null=True)
    cutShort = serializers.BooleanField(source="is_cut_short", help_text="The file ends before the recording does.")
    rolesSwapped = serializers.BooleanField(source="roles_swapped")
    healthScore = _scorecard(serializers.IntegerField, "health_score")
    dangerCount = _scorecard(serializers.IntegerField, "danger_count")
    warningCount = _scorecard(serializers.IntegerField, "warning_count")

    def get_error(self, call: Call) -> str | None:
        return call.error or None

    def get_endedBy(self, call: Call) -> str | None:
        return call.ended_by or None


class RefusedSerializer(serializers.Serializer):
    call = serializers.CharField(help_text="Its id, its place in the file, or its name in the ZIP.")
    detail = serializers.CharField()


class UploadedSerializer(CallSerializer):
    """The first call that was taken, with the rest of a file that holds several."""

    calls = serializers.SerializerMethodField(help_text="The id of each call that was taken.")
    refused = serializers.SerializerMethodField()

    def get_calls(self, call: Call) -> list[int]:
        return [one.pk for one in self.context["taken"].calls]

    @extend_schema_field(RefusedSerializer(many=True))
    def get_refused(self, call: Call) -> Any:
        return self.context["taken"].refused


class TurnSerializer(serializers.Serializer):
    index = serializers.IntegerField()
    role = serializers.CharField()
    text = serializers.CharField()
    start = serializers.FloatField(allow_null=True)
    end = serializers.FloatField(allow_null=True)
    words = serializers.ListField(child=serializers.DictField(), required=False)
    speaker = serializers.CharField(required=False, help_text="Tells apart several people on one side: 1, 2…")


class PartSerializer(serializers.Serializer):
    """A stretch of the call that is not conversation."""

    kind = serializers.CharField(help_text=", ".join(PartKind))
    start = serializers.FloatField(allow_null=True)
    end = serializers.FloatField(allow_null=True)
    role = serializers.CharField(required=False, help_text="Whose line it is on.")
    keys = serializers.CharField(required=False, help_text="Those pressed; a placeholder under a masking policy.")
    afterTurn = serializers.IntegerField(required=False, help_text="The place of keypad input that has no times.")
    turnIndex = serializers.IntegerField(required=False, help_text="The turn that holds its words.")


class EditSerializer(serializers.Serializer):
    turnIndex = serializers.IntegerField(source="index", allow_null=True, help_text="Null once no turn matches it.")
    heard = serializers.CharField()
    text = serializers.CharField(allow_null=True)
    moved = serializers.BooleanField()
    editedBy = serializers.CharField(source="edited_by")
    editedAt = serializers.DateTimeField(source="edited_at")


class ScorecardSerializer(CallSerializer):
    """Until a call is graded its lists are empty and its figures null."""

    rubric = _scorecard(serializers.CharField, "rubric_version.rubric.name")
    rubricVersion = _scorecard(serializers.IntegerField, "rubric_version.number")
    branch = serializers.SerializerMethodField()
    branchReason = _scorecard(serializers.CharField, "branch_reason")
    unscoredReason = _scorecard(serializers.CharField, "unscored_reason")
    gradedAs = serializers.SerializerMethodField(help_text="Whose word lists were used.")
    agentChannel = serializers.SerializerMethodField()
    platformLatency = serializers.FloatField(source="platform_latency", allow_null=True)
    metrics = _scorecard(serializers.DictField, "metrics")
    faults = serializers.SerializerMethodField()
    unmatchedFaults = serializers.SerializerMethodField(help_text="No longer found, but kept for their verdicts.")
    notEvaluated = serializers.SerializerMethodField()
    stillChecking = serializers.SerializerMethodField(
        help_text="The codes that the endpoint judge has yet to read for."
    )
    sentiment = serializers.SerializerMethodField()
    edits = EditSerializer(many=True)
    turns = TurnSerializer(many=True, read_only=True)
    parts = PartSerializer(many=True, read_only=True)
    toolCalls = serializers.ListField(child=serializers.DictField(), read_only=True)
    toolCallsKnown = serializers.BooleanField(read_only=True, help_text="False where the source does not report them.")
    transfers = serializers.ListField(child=serializers.DictField(), read_only=True)
    latencies = serializers.ListField(child=serializers.DictField(), read_only=True)
    cost = serializers.DictField(read_only=True, allow_null=True)
    instructions = serializers.CharField(read_only=True)
    knowledge = serializers.ListField(child=serializers.CharField(), read_only=True, source="conversation.knowledge")
    variables = serializers.DictField(read_only=True)
    notes = serializers.ListField(child=serializers.CharField(), read_only=True)
    speakerConfidence = serializers.FloatField(read_only=True, allow_null=True)

    def get_fields(self) -> dict[str, serializers.Field]:
        """A serializer has an attribute named `errors` of its own."""
        return super().get_fields() | {"errors": serializers.ListField(child=serializers.DictField(), read_only=True)}

    def to_representation(self, call: Call) -> dict[str, Any]:
        said: dict[str, Any] = {"turns": [], "parts": [], "notes": [], **agent_data_json(Conversation())}
        if hasattr(call, "scorecard"):
            conversation = edits.current(call)
            said = {
                "turns": [turn_json(turn) for turn in conversation.turns],
                "parts": parts_json(all_parts(conversation, hold_phrases(call))),
                **agent_data_json(conversation),
                "notes": list(conversation.notes),
                "speakerConfidence": conversation.speaker_confidence,
            }
        return super().to_representation(call) | said

    def get_branch(self, call: Call) -> str | None:
        return (call.scorecard.branch if hasattr(call, "scorecard") else call.branch) or None

    def get_gradedAs(self, call: Call) -> str:
        return call.language if not call.language or has_word_list(call.language) else "en"

    def get_agentChannel(self, call: Call) -> int | None:
        return None if call.agent_channel is None else call.agent_channel ^ call.roles_swapped

    @extend_schema_field(FaultSerializer(many=True))
    def get_faults(self, call: Call) -> Any:
        return FaultSerializer([fault for fault in in_order(call) if fault.current], many=True).data

    @extend_schema_field(FaultSerializer(many=True))
    def get_unmatchedFaults(self, call: Call) -> Any:
        return FaultSerializer([fault for fault in in_order(call) if not fault.current], many=True).data

    def get_notEvaluated(self, call: Call) -> list[dict[str, str]]:
        return call.scorecard.not_evaluated if hasattr(call, "scorecard") else []

    def get_stillChecking(self, call: Call) -> list[str]:
        return readings.waiting_for(call)[0]

    def get_sentiment(self, call: Call) -> list[dict[str, Any]]:
        return call.scorecard.sentiment if hasattr(call, "scorecard") else []


def in_order(call: Call) -> list[Fault]:
    return sorted(call.faults.all(), key=lambda fault: fault.place)


class BranchSerializer(serializers.Serializer):
    branch = serializers.CharField(allow_blank=True, allow_null=True, help_text="Null lets the triggers decide.")


class TurnChangeSerializer(serializers.Serializer):
    text = serializers.CharField(required=False, allow_blank=True, max_length=10_000)
    role = serializers.ChoiceField([role.value for role in Role], required=False)


class CallerMatchSerializer(serializers.Serializer):
    id = serializers.IntegerField(source="call.pk")
    externalId = serializers.CharField(source="call.external_id")
    startedAt = serializers.DateTimeField(source="call.started_at")
    matchedOn = serializers.CharField(
        source="matched_on", help_text="The detail that names this caller. Empty where the call only mentions them."
    )


class CallerCallsSerializer(serializers.Serializer):
    results = CallerMatchSerializer(source="matches", many=True)
    hasMore = serializers.BooleanField(source="has_more")


class EraseSerializer(serializers.Serializer):
    ids = serializers.ListField(
        child=serializers.IntegerField(min_value=1, max_value=2**63 - 1), allow_empty=False, max_length=MAX_CALLS
    )


class ErasedSerializer(serializers.Serializer):
    erased = serializers.ListField(child=serializers.IntegerField())


class ChannelSerializer(serializers.ModelSerializer):
    agentChannel = serializers.ChoiceField(Side.choices, source="agent_channel", required=False, allow_null=True)
    agentType = serializers.ChoiceField(AgentType.choices, source="agent_type", required=False, allow_blank=True)

    class Meta:
        model = Channel
        fields = ["id", "name", "rubric", "language", "agentChannel", "agentType", "vocabulary"]

    def validate_language(self, language: str) -> str:
        try:
            return language and language_code(language)
        except ValueError as error:
            raise serializers.ValidationError(str(error)) from None
