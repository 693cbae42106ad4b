"""Disputes, acknowledgements and coaching notes, for reviewers and leads."""

from typing import Any

import django_filters as filters
from django.db.models import QuerySet
from drf_spectacular.utils import extend_schema
from rest_framework import mixins, status, viewsets
from rest_framework.decorators import action
from rest_framework.generics import get_object_or_404
from rest_framework.request import Request
from rest_framework.response import Response

from calls.access import visible_calls
from core.accounts.access import visible
from core.accounts.models import Privilege
from core.api import checked
from faults.call_filters import WholeNumberFilter
from qa.api.errors import QAErrors
from workflows.feedback import access, coaching, responding
from workflows.feedback.api import serializers as shapes
from workflows.feedback.models import Acknowledgement, CoachingNote, Dispute, State


class OfCall(filters.FilterSet):
    callId = WholeNumberFilter("call_id", **shapes.ID)


class DisputeFilter(OfCall):
    state = filters.ChoiceFilter("status", choices=State.choices)


class OfVisibleCalls(QAErrors, viewsets.ReadOnlyModelViewSet):
    write_privilege = Privilege.REVIEW
    lookup_value_converter = "int"
    filterset_class = OfCall


class Acknowledgements(OfVisibleCalls):
    """Each time that an agent acknowledged an evaluation, with the score that it then had."""

    queryset = Acknowledgement.objects.none()
    serializer_class = shapes.AcknowledgementSerializer

    def get_queryset(self) -> QuerySet[Any]:
        return access.visible_acknowledgements(self.request.user).order_by("-id")


class Disputes(OfVisibleCalls):
    """Agents' disputes of answers, newest first."""

    queryset = Dispute.objects.none()
    serializer_class = shapes.DisputeSerializer
    filterset_class = DisputeFilter

    def get_queryset(self) -> QuerySet[Any]:
        return access.visible_disputes(self.request.user).order_by("-id")

    @extend_schema(request=shapes.DecisionSerializer)
    @action(["post"], detail=True)
    def decide(self, request: Request, pk: int) -> Response:
        """Uphold it, which changes the answer and the score, or reject it. Not for the agent or their reviewer."""
        dispute = responding.decide(self.get_object(), **checked(shapes.DecisionSerializer, request), by=request.user)
        return Response(shapes.DisputeSerializer(dispute).data)


class CoachingNotes(mixins.DestroyModelMixin, OfVisibleCalls):
    """Notes to the agent on moments of calls."""

    queryset = CoachingNote.objects.none()
    serializer_class = shapes.CoachingNoteSerializer

    def get_queryset(self) -> QuerySet[Any]:
        return visible(self.request.user, CoachingNote).order_by("-id")

    @extend_schema(request=shapes.NewNoteSerializer, responses={201: shapes.CoachingNoteSerializer})
    def create(self, request: Request) -> Response:
        given = checked(shapes.NewNoteSerializer, request)
        call = get_object_or_404(visible_calls(request.user), pk=given.pop("callId"))
        note = coaching.add_note(call, **given, by=request.user)
        return Response(shapes.CoachingNoteSerializer(note).data, status.HTTP_201_CREATED)

    def perform_destroy(self, note: CoachingNote) -> None:
        coaching.delete_note(note, by=self.request.user)
