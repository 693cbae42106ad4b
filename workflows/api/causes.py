from typing import Any

from django.http import Http404
from django.urls import reverse
from drf_spectacular.utils import OpenApiParameter, extend_schema
from rest_framework import exceptions, generics, serializers
from rest_framework.request import Request
from rest_framework.response import Response
from rest_framework.views import APIView

from calls.access import visible_calls
from calls.models import Call
from calls.versions import prompt_change
from core.api import Pages
from workflows.causes import Ranked, Report, ReportFilter


class ProofSerializer(serializers.Serializer):
    turnIndex = serializers.IntegerField(source="turn_index", allow_null=True)
    start = serializers.FloatField(allow_null=True)
    text = serializers.CharField()
    source = serializers.CharField(  # type: ignore[assignment]
        help_text="Empty for speech; else tool, instructions, knowledge or platform."
    )


class ExampleSerializer(serializers.Serializer):
    callId = serializers.IntegerField(source="call.pk")
    startedAt = serializers.DateTimeField(source="call.started_at")
    healthScore = serializers.IntegerField(source="call.scorecard.health_score")
    url = serializers.CharField(help_text="The page that opens at the place.")
    message = serializers.CharField()
    evidence = ProofSerializer(many=True)


class CauseSerializer(serializers.Serializer):
    key = serializers.CharField(source="cause.key", help_text="What the `cause` filter takes.")
    kind = serializers.CharField(source="cause.kind.name", help_text="fault, tool, ending or criterion")
    name = serializers.CharField(source="title.name")
    code = serializers.CharField(source="title.code", help_text="A fault's; else empty.")
    subject = serializers.CharField(source="title.subject", help_text="The tool, claim, reason or cohort.")
    severity = serializers.CharField(help_text="The worst among its calls: warning or danger.")
    calls = serializers.IntegerField()
    share = serializers.FloatField(help_text="Of the period's scored calls.")
    previousCalls = serializers.IntegerField(source="previous_calls")
    previousShare = serializers.FloatField(source="previous_share", allow_null=True)
    change = serializers.FloatField(allow_null=True, help_text="In its share. Null with no scored call before.")
    beyondChance = serializers.BooleanField(source="beyond_chance", help_text="Whether the change is, at 95%.")
    url = serializers.CharField(help_text="Its calls in Call History.")
    callsUrl = serializers.SerializerMethodField(help_text="Its calls in the API. The exports take the same query.")
    examples = ExampleSerializer(many=True)

    def get_callsUrl(self, row: Ranked) -> str:
        return f"{reverse('api-call-list')}?{row.query}"


class CausePeriodSerializer(serializers.Serializer):
    since = serializers.DateField()
    until = serializers.DateField()


class PeriodTotalsSerializer(serializers.Serializer):
    calls = serializers.IntegerField()
    scored = serializers.IntegerField()
    withDanger = serializers.IntegerField(source="with_danger")
    averageScore = serializers.FloatField(source="average_score", allow_null=True)


class PromptUseSerializer(serializers.Serializer):
    version = serializers.CharField(help_text="What the `version` filter takes.")
    previousVersion = serializers.CharField(source="previous_version", help_text="Empty for an agent's first.")
    agent = serializers.CharField()
    calls = serializers.IntegerField()
    averageScore = serializers.FloatField(source="average_score", allow_null=True)
    firstUsed = serializers.DateTimeField(source="first_used")
    lastUsed = serializers.DateTimeField(source="last_used")


class ReportSerializer(serializers.Serializer):
    period = CausePeriodSerializer()
    previousPeriod = CausePeriodSerializer(source="period.previous")
    totals = PeriodTotalsSerializer()
    previousTotals = PeriodTotalsSerializer(source="previous_totals")
    worstCalls = ExampleSerializer(source="worst_examples", many=True)
    prompts = PromptUseSerializer(many=True)


class CausesSerializer(ReportSerializer):
    count = serializers.IntegerField()
    next = serializers.URLField(allow_null=True)
    previous = serializers.URLField(allow_null=True)
    results = CauseSerializer(many=True)


class CausePages(Pages):
    page_size, max_page_size = 25, 100


class CausesView(generics.GenericAPIView):
    queryset = Call.objects.none()
    filterset_class = ReportFilter
    pagination_class = CausePages

    @extend_schema(
        filters=True,
        parameters=[OpenApiParameter("page", int), OpenApiParameter("page_size", int)],
        responses=CausesSerializer,
    )
    def get(self, request: Request) -> Response:
        """Why calls fail: the causes that hit the most calls first. The period is the last 7 days unless given."""
        chosen = ReportFilter(request.query_params, visible_calls(request.user))
        if not chosen.is_valid():
            raise exceptions.ValidationError(chosen.errors)
        report = Report(chosen, request.user)
        shown: Any = self.paginate_queryset(list(report.hits))
        page = self.get_paginated_response(CauseSerializer(report.ranked(shown), many=True).data)
        return Response(ReportSerializer(report).data | page.data)


class DiffLineSerializer(serializers.Serializer):
    change = serializers.CharField(help_text="same, removed, added, or skipped for a run of unchanged lines")
    text = serializers.CharField()


class PromptChangeSerializer(serializers.Serializer):
    use = PromptUseSerializer()
    text = serializers.CharField()
    diff = DiffLineSerializer(many=True, help_text="Against the previous version.")


class PromptView(APIView):
    @extend_schema(parameters=[OpenApiParameter("agent")], responses=PromptChangeSerializer)
    def get(self, request: Request, version: str) -> Response:
        """A prompt, and what changed from the one that its agent had before."""
        change = prompt_change(version, visible_calls(request.user), request.query_params.get("agent"))
        if change is None:
            raise Http404
        return Response(PromptChangeSerializer(change).data)
