from typing import Any

from django.db.models import QuerySet
from drf_spectacular.utils import extend_schema
from rest_framework import mixins, viewsets
from rest_framework.decorators import action
from rest_framework.request import Request
from rest_framework.response import Response

from calls.access import visible_calls
from core.accounts.access import visible
from rubrics.files import phrase_from_dict
from workflows.authoring import actions
from workflows.authoring import serializers as shapes
from workflows.authoring.api.base import AuthoringView
from workflows.authoring.models import Backtest, Regrade
from workflows.authoring.trials import try_phrase


class JobViewSet(AuthoringView, mixins.RetrieveModelMixin, viewsets.GenericViewSet):
    def get_queryset(self) -> QuerySet[Any]:
        return actions.visible_jobs(self.request.user, super().get_queryset())


class RegradeViewSet(JobViewSet):
    """How far a regrade has come."""

    queryset = Regrade.objects.all()
    serializer_class = shapes.JobSerializer


class BacktestViewSet(JobViewSet):
    """How far a backtest has come, and what it has found."""

    queryset = Backtest.objects.all()
    serializer_class = shapes.BacktestSerializer

    @extend_schema(responses=shapes.ChangedCallSerializer(many=True))
    @action(detail=True)
    def calls(self, request: Request, pk: int) -> Response:
        """The calls that would change, first those that lose a confirmed fault."""
        page = self.paginate_queryset(visible(request.user, self.get_object().changed_calls.all()))
        return self.get_paginated_response(shapes.ChangedCallSerializer(page, many=True).data)


class TryPhraseView(AuthoringView):
    @extend_schema(parameters=[shapes.TryPhraseSerializer], responses=shapes.TrialSerializer)
    def get(self, request: Request) -> Response:
        """What a phrase matches in the newest stored calls, and its near misses."""
        query = shapes.TryPhraseSerializer(data=request.query_params)
        query.is_valid(raise_exception=True)
        most = query.validated_data.pop("calls")
        trial = try_phrase(phrase_from_dict(query.validated_data), visible_calls(request.user), most)
        return Response(shapes.TrialSerializer(trial).data)
