"""A form's versions."""

from typing import Any

from django.db.models import QuerySet
from drf_spectacular.utils import extend_schema_field
from rest_framework import generics, serializers

from qa import access
from qa.api.cohort_serializers import CriterionSerializer, MetricSerializer, SectionSerializer
from qa.api.result_serializers import NullIfEmpty
from qa.models import FormVersion, Item


class FormVersionSerializer(serializers.ModelSerializer):
    created_by = NullIfEmpty(allow_null=True)
    sections = serializers.SerializerMethodField()
    criteria = serializers.SerializerMethodField()
    metrics = serializers.SerializerMethodField()

    class Meta:
        model = FormVersion
        fields = ["number", "created_at", "created_by", "pass_threshold", "sections", "criteria", "metrics"]

    @extend_schema_field(SectionSerializer(many=True))
    def get_sections(self, version: FormVersion) -> Any:
        return SectionSerializer([item for item in _items(version) if item.is_section], many=True).data

    @extend_schema_field(CriterionSerializer(many=True))
    def get_criteria(self, version: FormVersion) -> Any:
        criteria = [item for item in _items(version) if not (item.is_section or item.is_metric)]
        return CriterionSerializer(criteria, many=True).data

    @extend_schema_field(MetricSerializer(many=True))
    def get_metrics(self, version: FormVersion) -> Any:
        return MetricSerializer([item for item in _items(version) if item.is_metric], many=True).data


def _items(version: FormVersion) -> list[Item]:
    return [Item(**fields) for fields in version.items]


class VersionsView(generics.ListAPIView):
    """The form as it stood after each change, newest first. An item keeps its `id` in every version."""

    queryset = FormVersion.objects.none()
    serializer_class = FormVersionSerializer

    def get_queryset(self) -> QuerySet[FormVersion]:
        if getattr(self, "swagger_fake_view", False):
            return FormVersion.objects.none()
        return access.scope_of(self.request.user, self.kwargs["pk"]).cohort.versions.order_by("-number")
