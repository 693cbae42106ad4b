"""An agent's own calls. A program reaches them with a key that acts as that person."""

from typing import Any

import django_filters as filters
from django.db.models import QuerySet
from django.http import HttpResponseBase
from drf_spectacular.utils import extend_schema
from rest_framework import status, viewsets
from rest_framework.decorators import action
from rest_framework.request import Request
from rest_framework.response import Response

from calls.access import own_calls
from calls.models import Call
from core.accounts.models import Privilege
from core.api import IgnoreAcceptHeader, checked
from qa.api.errors import QAErrors
from qa.models import Result
from workflows.feedback import coaching, own, responding
from workflows.feedback.api import serializers as shapes
from workflows.feedback.api.reviewers import DisputeFilter
from workflows.feedback.models import Dispute
from workflows.pages.audio import play


class Own(QAErrors, viewsets.ReadOnlyModelViewSet):
    read_privilege = write_privilege = Privilege.RESPOND
    lookup_value_converter = "int"


class OwnCalls(Own):
    """The calls on which you were the agent, newest first. Reading one marks its coaching notes as read."""

    queryset = Call.objects.none()
    filterset_class = own.OwnCallFilter

    def get_queryset(self) -> QuerySet[Call]:
        return own.with_feedback(own_calls(self.request.user)).order_by("-started_at", "-id")

    def get_serializer_class(self) -> Any:
        return shapes.OwnCallSerializer if self.action == "list" else shapes.OwnTranscriptSerializer

    def retrieve(self, request: Request, *args: Any, **route: Any) -> Response:
        call = self.get_object()
        coaching.mark_read(call)
        return Response(self.get_serializer(call).data)

    @extend_schema(responses={(200, "audio/ogg"): bytes, (206, "audio/ogg"): bytes})
    @action(["get"], detail=True, content_negotiation_class=IgnoreAcceptHeader)
    def recording(self, request: Request, pk: int) -> HttpResponseBase:
        return play(request, self.get_object().pk)


class EvaluationFilter(filters.FilterSet):
    acknowledged = filters.BooleanFilter()


class OwnEvaluations(Own):
    """The submitted evaluations of your calls, newest first."""

    queryset = Result.objects.none()
    filterset_class = EvaluationFilter
    lookup_field, lookup_url_kwarg = "evaluation", "id"

    def get_queryset(self) -> QuerySet[Any]:
        return own.own_results(self.request.user).order_by("-evaluation_id")

    def get_serializer_class(self) -> Any:
        return shapes.OwnEvaluationSerializer if self.action == "list" else shapes.OwnSheetSerializer

    @extend_schema(request=shapes.AcknowledgeSerializer, responses=shapes.AcknowledgementSerializer)
    @action(["post"], detail=True)
    def acknowledge(self, request: Request, id: int) -> Response:
        """Say that you have read it. You can still dispute an answer."""
        evaluation = self.get_object().evaluation
        made = responding.acknowledge(evaluation, **checked(shapes.AcknowledgeSerializer, request), by=request.user)
        return Response(shapes.AcknowledgementSerializer(made).data)

    @extend_schema(request=shapes.NewDisputeSerializer, responses={201: shapes.DisputeSerializer})
    @action(["post"], detail=True)
    def disputes(self, request: Request, id: int) -> Response:
        """Dispute one answer. The score stays as it is until somebody else upholds that."""
        evaluation = self.get_object().evaluation
        made = responding.dispute(evaluation, **checked(shapes.NewDisputeSerializer, request), by=request.user)
        return Response(shapes.DisputeSerializer(made).data, status.HTTP_201_CREATED)


class OwnDisputes(Own):
    """The disputes on your calls, newest first."""

    queryset = Dispute.objects.none()
    serializer_class = shapes.DisputeSerializer
    filterset_class = DisputeFilter

    def get_queryset(self) -> QuerySet[Dispute]:
        return own.own_disputes(self.request.user).order_by("-id")

    @extend_schema(request=None)
    @action(["post"], detail=True)
    def withdraw(self, request: Request, pk: int) -> Response:
        return Response(shapes.DisputeSerializer(responding.withdraw(self.get_object(), by=request.user)).data)
