from typing import Any

from django.http import HttpResponse
from django.shortcuts import get_object_or_404
from drf_spectacular.utils import OpenApiParameter, extend_schema
from rest_framework import mixins, viewsets
from rest_framework.decorators import action
from rest_framework.request import Request
from rest_framework.response import Response

from calls.access import visible_calls
from core.api import JSONParser, checked
from rubrics.differences import differences
from rubrics.files import read_rubric
from rubrics.models import Rubric
from workflows.authoring import actions, usage
from workflows.authoring import serializers as shapes
from workflows.authoring.admin.history import DRAFT, as_file, spec_named
from workflows.authoring.api.base import AuthoringView, JSONFileParser, YAMLFileParser, sent_file
from workflows.authoring.suggest import suggest

A_FILE = {parser.media_type: shapes.RUBRIC_FILE for parser in (JSONFileParser, YAMLFileParser)}


def _version(name: str, default: str = "the draft") -> OpenApiParameter:
    return OpenApiParameter(name, str, description=f"A version's number, or `draft`. Left out, {default}.")


class RubricViewSet(AuthoringView, mixins.DestroyModelMixin, viewsets.ReadOnlyModelViewSet):
    """Rubrics, each with its draft. A draft grades no call until it is published."""

    queryset = Rubric.objects.select_related("published")
    serializer_class = shapes.RubricSerializer
    parser_classes = [JSONFileParser, YAMLFileParser]

    @extend_schema(request=A_FILE)
    def create(self, request: Request) -> Response:
        """Import a rubric, as JSON or YAML."""
        rubric = actions.create(read_rubric(sent_file(request), name=""), by=request.user)
        return Response(self.get_serializer(rubric).data, status=201)

    @extend_schema(request=A_FILE)
    def update(self, request: Request, pk: int) -> Response:
        """Replace the draft. Without a `name`, the rubric keeps its own."""
        rubric = self.get_object()
        actions.save_draft(rubric, read_rubric(sent_file(request), rubric.name), by=request.user)
        return Response(self.get_serializer(rubric).data)

    def perform_destroy(self, rubric: Any) -> None:
        actions.delete(rubric, by=self.request.user)

    @extend_schema(request=None, responses={201: shapes.RubricSerializer})
    @action(["post"], detail=True)
    def duplicate(self, request: Request, pk: int) -> Response:
        """Copy the draft into a new rubric."""
        return Response(self.get_serializer(actions.duplicate(self.get_object(), by=request.user)).data, status=201)

    @extend_schema(parameters=[_version("version")], responses={(200, "application/yaml"): shapes.RUBRIC_FILE})
    @action(detail=True)
    def export(self, request: Request, pk: int) -> HttpResponse:
        """The draft, or a version, as a YAML file."""
        return as_file(self.get_object(), request.query_params.get("version", DRAFT))

    def perform_content_negotiation(self, request: Request, force: bool = False) -> Any:
        # An export is YAML, whatever the client says it accepts.
        return super().perform_content_negotiation(request, force or self.action == "export")

    @extend_schema(request=shapes.PublishSerializer, responses=shapes.PublishedSerializer)
    @action(["post"], detail=True, parser_classes=[JSONParser])
    def publish(self, request: Request, pk: int) -> Response:
        """Make the draft the version that grades calls. With nothing new in it, the current version stays."""
        version, job = actions.publish(self.get_object(), **checked(shapes.PublishSerializer, request), by=request.user)
        return Response(shapes.PublishedSerializer({"version": version, "regrade": job}).data)

    @extend_schema(request=shapes.UsageSerializer, responses=shapes.RubricSerializer)
    @action(["put"], detail=True, url_path="usage", parser_classes=[JSONParser])
    def set_usage(self, request: Request, pk: int) -> Response:
        """Choose the channels that use this rubric, or make it the default."""
        rubric = self.get_object()
        usage.set_usage(rubric, **checked(shapes.UsageSerializer, request), by=request.user)
        return Response(self.get_serializer(rubric).data)

    @extend_schema(responses=shapes.RubricVersionSerializer(many=True))
    @action(detail=True)
    def versions(self, request: Request, pk: int) -> Response:
        """Published versions, newest first."""
        page = self.paginate_queryset(self.get_object().versions.all())
        return self.get_paginated_response(shapes.RubricVersionSerializer(page, many=True).data)

    @extend_schema(request=None)
    @action(["post"], detail=True, url_path="versions/<int:number>/restore")
    def restore(self, request: Request, pk: int, number: int) -> Response:
        """Copy a version into the draft."""
        rubric = actions.restore(get_object_or_404(self.get_object().versions, number=number), by=request.user)
        return Response(self.get_serializer(rubric).data)

    @extend_schema(
        parameters=[_version("before", "the live version"), _version("after")], responses=shapes.ComparisonSerializer
    )
    @action(detail=True)
    def compare(self, request: Request, pk: int) -> Response:
        """What differs between two versions, or between one and the draft."""
        rubric, asked = self.get_object(), request.query_params
        before = spec_named(rubric, asked["before"]) if "before" in asked else rubric.live_spec
        changes = differences(before, spec_named(rubric, asked.get("after", DRAFT)))
        return Response(shapes.ComparisonSerializer({"changes": changes}).data)

    @extend_schema(request=shapes.StartBacktestSerializer, responses={202: shapes.BacktestSerializer})
    @action(["post"], detail=True, parser_classes=[JSONParser])
    def backtest(self, request: Request, pk: int) -> Response:
        """Start replaying the draft over stored calls. Follow it at `/backtests/{id}`."""
        job = actions.start_backtest(
            self.get_object(), **checked(shapes.StartBacktestSerializer, request), by=request.user
        )
        return Response(shapes.BacktestSerializer(job).data, status=202)

    @extend_schema(request=None, responses={202: shapes.JobSerializer})
    @action(["post"], detail=True)
    def regrade(self, request: Request, pk: int) -> Response:
        """Start regrading the rubric's past calls with its published version. Follow it at `/regrades/{id}`."""
        return Response(
            shapes.JobSerializer(actions.start_regrade(self.get_object(), by=request.user)).data, status=202
        )

    @extend_schema(responses=shapes.SuggestionsSerializer)
    @action(detail=True, parser_classes=[JSONParser])
    def suggestions(self, request: Request, pk: int) -> Response:
        """Thresholds and hold phrases that would agree better with reviewers' verdicts."""
        return Response(shapes.SuggestionsSerializer(suggest(self.get_object(), visible_calls(request.user))).data)

    @extend_schema(request=shapes.AcceptSerializer)
    @suggestions.mapping.post
    def accept_suggestion(self, request: Request, pk: int) -> Response:
        """Accept a suggestion into the draft."""
        rubric = actions.accept_suggestion(
            self.get_object(), **checked(shapes.AcceptSerializer, request), by=request.user
        )
        return Response(self.get_serializer(rubric).data)
