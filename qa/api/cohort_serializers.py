"""Cohorts and alert rules as the API reads and writes them."""

from functools import cached_property
from typing import Any

from django.conf import settings
from drf_spectacular.utils import extend_schema_field
from rest_framework import serializers

from calls.access import visible_channels
from calls.models import Channel
from core.accounts.access import confined_to, confined_to_agents
from qa import actions
from qa.access import is_among, visible_cohorts
from qa.alerts.links import calls_path
from qa.api.figure_serializers import LastCalibrationSerializer, ProgressSerializer
from qa.api.strict import Strict
from qa.evaluation.items import CRITERION_FIELDS, MAX_ITEMS, METRIC_FIELDS, SECTION_FIELDS
from qa.figures.progress import Progress
from qa.figures.scope import Scope
from qa.models import AlertRule, Cohort, Incident, Item, Notification
from qa.models.items import CriterionKind, MetricKind


class ChannelField(serializers.SlugRelatedField):
    default_error_messages = {"does_not_exist": "There is no channel named “{value}”."}

    def __init__(self) -> None:
        super().__init__(slug_field="name", queryset=Channel.objects.none(), required=False, allow_null=True)

    def get_queryset(self) -> Any:
        return visible_channels(self.context["request"].user)

    def to_internal_value(self, data: Any) -> Any:
        return super().to_internal_value(serializers.CharField().run_validation(data))


class CriterionSerializer(Strict, serializers.ModelSerializer):
    id = serializers.IntegerField(required=False, help_text="Without it, one of the same name is updated.")
    kind = serializers.ChoiceField(CriterionKind.choices, required=False, help_text="`question` unless given.")
    fault_code = serializers.CharField(required=False, allow_blank=True, help_text="Such as DEAD_AIR.")

    class Meta:
        model = Item
        fields = ["id", *CRITERION_FIELDS]


class MetricSerializer(Strict, serializers.ModelSerializer):
    id = serializers.IntegerField(required=False, help_text="Without it, one of the same name is updated.")
    kind = serializers.ChoiceField(MetricKind.choices)

    class Meta:
        model = Item
        fields = ["id", *METRIC_FIELDS]


class SectionSerializer(Strict, serializers.ModelSerializer):
    id = serializers.IntegerField(required=False, help_text="Without it, one of the same name is updated.")

    class Meta:
        model = Item
        fields = ["id", *SECTION_FIELDS]


class CohortSerializer(Strict, serializers.ModelSerializer):
    """A list of sections, criteria or metrics that is sent replaces the cohort's: those left out are deleted."""

    channel = ChannelField()
    version = serializers.IntegerField(read_only=True, allow_null=True, help_text="The number of the form's latest.")
    sections = SectionSerializer(many=True, required=False, max_length=MAX_ITEMS)  # type: ignore[call-arg]
    criteria = CriterionSerializer(many=True, required=False, max_length=MAX_ITEMS)  # type: ignore[call-arg]
    metrics = MetricSerializer(many=True, required=False, max_length=MAX_ITEMS)  # type: ignore[call-arg]
    metadata = serializers.DictField(required=False)
    last_calibration = serializers.SerializerMethodField()
    progress = serializers.SerializerMethodField()

    class Meta:
        model = Cohort
        fields = [
            *("id", "name", "active", "pass_threshold", "channel", "agent", "agent_type", "since", "until"),
            *("min_duration", "max_duration", "disconnection_reason", "metadata", "sample_percent", "weekly_cap"),
            *("version", "sections", "criteria", "metrics", "last_calibration", "progress"),
        ]

    @cached_property
    def _channels(self) -> Any:
        return confined_to(self.context["request"].user)

    @property
    def _agents(self) -> list[str] | None:
        return confined_to_agents(self.context["request"].user)

    @extend_schema_field(LastCalibrationSerializer(allow_null=True))
    def get_last_calibration(self, cohort: Cohort) -> Any:
        return cohort.last_calibration if self._agents is None and is_among(self._channels, cohort.channel) else None

    @extend_schema_field(ProgressSerializer)
    def get_progress(self, cohort: Cohort) -> Any:
        counted = self.context.get("progress", {}).get(cohort.pk)
        return ProgressSerializer(counted or Progress(Scope(cohort, self._channels, self._agents))).data

    def create(self, values: dict[str, Any]) -> Cohort:
        return actions.save_cohort(None, values, by=self.context["request"].user)

    def update(self, cohort: Cohort, values: dict[str, Any]) -> Cohort:
        return actions.save_cohort(cohort.pk, values, by=self.context["request"].user)


class AlertRuleSerializer(Strict, serializers.ModelSerializer):
    channel = ChannelField()
    cohort_id = serializers.IntegerField(required=False, allow_null=True, min_value=1, max_value=2**62)
    fault_code = serializers.CharField(required=False, allow_blank=True, help_text="For `fault_count`.")
    media = serializers.ListField(
        child=serializers.CharField(), read_only=True, help_text="Which of email, webhook, slack and teams it tells."
    )

    class Meta:
        model = AlertRule
        fields = [
            *("id", "name", "active", "figure", "fault_code", "cohort_id", "channel", "window_minutes", "direction"),
            *("against", "threshold", "emails", "webhook_url", "webhook_secret", "slack_url", "teams_url", "media"),
        ]
        extra_kwargs = {"slack_url": {"write_only": True}, "teams_url": {"write_only": True}}

    def validate_cohort_id(self, cohort_id: int | None) -> int | None:
        if cohort_id and not visible_cohorts(self.context["request"].user).filter(pk=cohort_id).exists():
            raise serializers.ValidationError("There is no such cohort.")
        return cohort_id

    def create(self, values: dict[str, Any]) -> AlertRule:
        return self.update(AlertRule(), values)

    def update(self, rule: AlertRule, values: dict[str, Any]) -> AlertRule:
        return actions.save_rule(rule, values, by=self.context["request"].user)


class NotificationSerializer(serializers.ModelSerializer):
    refused = serializers.ListField(
        child=serializers.CharField(), help_text="Of a mail that reached some of its addresses, the others."
    )

    class Meta:
        model = Notification
        fields = ["event", "medium", "attempts", "sent_at", "due_at", "problem", "refused"]


class IncidentSerializer(serializers.ModelSerializer):
    rule_id = serializers.IntegerField()
    rule_name = serializers.CharField(source="rule.name")
    notifications = NotificationSerializer(many=True)
    calls_url = serializers.SerializerMethodField(help_text="Call History, with the calls that opened it.")

    class Meta:
        model = Incident
        fields = [
            *("id", "rule_id", "rule_name", "opened_at", "value", "reason"),
            *("cleared_at", "cleared_value", "cleared_reason", "notifications", "calls_url"),
        ]

    def get_calls_url(self, incident: Incident) -> str:
        return settings.SITE_URL + calls_path(incident)
