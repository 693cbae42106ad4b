from typing import Any

from drf_spectacular.utils import extend_schema_field
from rest_framework import serializers

from calls.fields import find_channel
from rubrics.files import spec_to_dict
from rubrics.models import Rubric
from rubrics.spec import RubricSpec
from rubrics.thresholds import THRESHOLDS
from workflows.authoring.models import Backtest, Job
from workflows.authoring.replay import Kind
from workflows.authoring.trials import MOST_CALLS, USUAL_CALLS
from workflows.authoring.usage import usage_of, why_read_only

RUBRIC_FILE = {
    "type": "object",
    "description": "A rubric, with the keys of a rubric file.",
    "example": {"name": "Sales", "required": ["this call may be recorded"], "detection": {"latency_seconds": 6}},
}


@extend_schema_field(RUBRIC_FILE)
class SpecField(serializers.ReadOnlyField):
    def to_representation(self, value: RubricSpec) -> dict[str, Any]:
        return spec_to_dict(value)


def _counts() -> serializers.DictField:
    return serializers.DictField(child=serializers.IntegerField(), help_text="By fault code.")


class RubricSerializer(serializers.Serializer):
    id = serializers.IntegerField()
    name = serializers.CharField()
    isDefault = serializers.BooleanField(source="is_default")
    publishedVersion = serializers.IntegerField(source="published.number", allow_null=True)
    hasUnpublishedChanges = serializers.BooleanField(source="has_unpublished_changes")
    draft = SpecField(source="draft_spec")
    channels = serializers.SerializerMethodField(help_text="The names of those of your channels that use it.")
    mayChange = serializers.SerializerMethodField("may_change", help_text="False if your confinement forbids it.")

    def get_channels(self, rubric: Rubric) -> list[str]:
        return usage_of(rubric, self._caller()).channels

    def may_change(self, rubric: Rubric) -> bool:
        return not why_read_only(rubric, self._caller())

    def _caller(self) -> Any:
        return getattr(self.context.get("request"), "user", None)


class ChannelNameField(serializers.CharField):
    def run_validation(self, *args: Any) -> Any:
        return find_channel(super().run_validation(*args))


class UsageSerializer(serializers.Serializer):
    channels = serializers.ListField(
        child=ChannelNameField(), required=False, max_length=1000, help_text="Names or ids. Left out, they stay."
    )
    isDefault = serializers.BooleanField(source="is_default", required=False)


class RubricVersionSerializer(serializers.Serializer):
    number = serializers.IntegerField()
    note = serializers.CharField()
    publishedAt = serializers.DateTimeField(source="published_at")
    rubric = SpecField(source="spec")


class DifferenceSerializer(serializers.Serializer):
    place = serializers.CharField()
    before = serializers.CharField(allow_null=True)
    after = serializers.CharField(allow_null=True)


class ComparisonSerializer(serializers.Serializer):
    changes = DifferenceSerializer(many=True)


class JobSerializer(serializers.Serializer):
    id = serializers.IntegerField()
    rubricId = serializers.IntegerField(source="rubric_id")
    status = serializers.CharField(help_text=f"One of {', '.join(Job.Status.values)}.")
    total = serializers.IntegerField()
    done = serializers.IntegerField()
    skipped = serializers.IntegerField(help_text="Calls that could not be graded.")
    startedAt = serializers.DateTimeField(source="started_at")


class BacktestFiguresSerializer(serializers.Serializer):
    calls = serializers.IntegerField()
    gained = _counts()
    lost = _counts()
    severityChanged = _counts()
    callsChanged = serializers.IntegerField()
    confirmedLost = serializers.IntegerField()
    falsePositivesCured = serializers.IntegerField()
    averageScoreBefore = serializers.FloatField(allow_null=True)
    averageScoreAfter = serializers.FloatField(allow_null=True)


class BacktestSerializer(JobSerializer):
    allCalls = serializers.BooleanField(source="all_calls")
    result = serializers.SerializerMethodField(help_text="So far, while it runs.")

    @extend_schema_field(BacktestFiguresSerializer)
    def get_result(self, backtest: Backtest) -> dict[str, Any]:
        return backtest.tally.as_json()


class StartBacktestSerializer(serializers.Serializer):
    allCalls = serializers.BooleanField(source="all_calls", default=False, help_text="Not only this rubric's calls.")


class FaultChangeSerializer(serializers.Serializer):
    change = serializers.CharField(source="kind", help_text=f"One of {', '.join(Kind)}.")
    code = serializers.CharField()
    subject = serializers.CharField(help_text="The phrase, or the line problem.")
    severityBefore = serializers.CharField(source="before", allow_null=True)
    severityAfter = serializers.CharField(source="after", allow_null=True)
    verdict = serializers.CharField(allow_null=True)
    time = serializers.FloatField(allow_null=True)
    turnIndex = serializers.IntegerField(source="turn_index", allow_null=True)


class ChangedCallSerializer(serializers.Serializer):
    callId = serializers.IntegerField(source="call_id")
    scoreBefore = serializers.IntegerField(source="before", allow_null=True)
    scoreAfter = serializers.IntegerField(source="after", allow_null=True)
    faults = FaultChangeSerializer(source="changes", many=True)


class PublishSerializer(serializers.Serializer):
    note = serializers.CharField(max_length=200, allow_blank=True, default="")
    regrade = serializers.BooleanField(default=False, help_text="Regrade the rubric's past calls in the background.")


class PublishedSerializer(serializers.Serializer):
    version = RubricVersionSerializer()
    regrade = JobSerializer(allow_null=True)


class AcceptSerializer(serializers.Serializer):
    setting = serializers.ChoiceField([*THRESHOLDS, "hold_phrases"])
    value = serializers.CharField(help_text="A number, or a hold phrase to add.")


@extend_schema_field({"oneOf": [{"type": "number"}, {"type": "string"}]})
class NumberOrPhraseField(serializers.ReadOnlyField):
    pass


class SuggestionSerializer(serializers.Serializer):
    setting = serializers.CharField()
    value = NumberOrPhraseField()
    current = serializers.FloatField(allow_null=True)
    verdicts = serializers.IntegerField()
    falsePositivesCured = serializers.IntegerField(source="false_positives_cured")
    confirmedLost = serializers.IntegerField(source="confirmed_lost")
    missedFound = serializers.IntegerField(source="missed_found")
    falsePositivesRaised = serializers.IntegerField(source="false_positives_raised")


class SuggestionsSerializer(serializers.Serializer):
    verdicts = serializers.IntegerField()
    suggestions = SuggestionSerializer(many=True)


class TryPhraseSerializer(serializers.Serializer):
    say = serializers.ListField(child=serializers.CharField(), min_length=1, help_text="Repeat it for each wording.")
    speaker = serializers.CharField(default="agent", help_text="agent, customer or any.")
    language = serializers.CharField(default="", allow_blank=True)
    calls = serializers.IntegerField(min_value=1, max_value=MOST_CALLS, default=USUAL_CALLS)


class PhraseExampleSerializer(serializers.Serializer):
    callId = serializers.IntegerField(source="call_id")
    turnIndex = serializers.IntegerField(source="turn_index")
    start = serializers.FloatField(allow_null=True)
    end = serializers.FloatField(allow_null=True)
    text = serializers.CharField()
    hasAudio = serializers.BooleanField(source="has_audio")


class WordingSerializer(serializers.Serializer):
    text = serializers.CharField()
    role = serializers.CharField()
    similarity = serializers.FloatField()
    calls = serializers.IntegerField()
    examples = PhraseExampleSerializer(many=True)


class TrialSerializer(serializers.Serializer):
    searched = serializers.IntegerField()
    complete = serializers.BooleanField(help_text="Whether those were all the stored calls.")
    matched = serializers.IntegerField()
    nearlyMatched = serializers.IntegerField(source="nearly_matched")
    matches = WordingSerializer(many=True)
    nearMisses = WordingSerializer(source="near_misses", many=True)
