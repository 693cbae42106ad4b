from typing import Any

from django.db.models import QuerySet
from django_filters import FilterSet
from django_filters.utils import translate_validation
from drf_spectacular.utils import extend_schema
from rest_framework import generics, mixins, status, viewsets
from rest_framework.request import Request
from rest_framework.response import Response

from calls.access import visible_calls
from calls.models import Call
from core.accounts.access import visible
from core.accounts.models import Privilege
from core.api import checked
from faults import agents
from faults.call_filters import WholeNumberFilter
from faults.filters import FaultFilter, PrecisionFilter
from faults.models import Fault, Review
from faults.precision import precision
from faults.verdicts import VerdictConflictError
from qa.figures.agents import rated
from workflows import reviewing
from workflows.api.fault_serializers import (
    FaultSerializer,
    PrecisionSerializer,
    ReviewSerializer,
    StandingSerializer,
    VerdictSerializer,
)
from workflows.call_filters import CallFilter


class FaultViewSet(mixins.DestroyModelMixin, viewsets.ReadOnlyModelViewSet):
    """Faults across calls, the last one raised first. Only a fault that a reviewer added can be deleted."""

    queryset = Fault.objects.none()
    serializer_class = FaultSerializer
    filterset_class = FaultFilter
    lookup_value_converter = "int"
    write_privilege = Privilege.REVIEW

    def get_queryset(self) -> QuerySet[Fault]:
        faults = visible(self.request.user, Fault).order_by("-id")
        return faults.filter(current=True).prefetch_related("reviews") if self.action == "list" else faults

    @extend_schema(request=VerdictSerializer)
    def partial_update(self, request: Request, pk: int) -> Response:
        """Give a verdict, which rescores the call."""
        fault = self.get_object()
        try:
            reviewing.give_verdict(fault, **checked(VerdictSerializer, request), by=request.user)
        except VerdictConflictError as conflict:
            return Response({"detail": conflict.message}, status.HTTP_409_CONFLICT)
        return Response(FaultSerializer(fault).data)

    def perform_destroy(self, fault: Fault) -> None:
        reviewing.remove_fault(fault, by=self.request.user)


class ReviewFilter(FilterSet):
    call = WholeNumberFilter("call__id")


class ReviewsView(generics.ListAPIView):
    """Every verdict and note, oldest first, those on faults that were since deleted too."""

    queryset = Review.objects.none()
    serializer_class = ReviewSerializer
    filterset_class = ReviewFilter

    def get_queryset(self) -> QuerySet[Review]:
        return visible(self.request.user, Review)


class PrecisionView(generics.ListAPIView):
    """How often reviewers agreed with each detector."""

    queryset = Fault.objects.none()
    serializer_class = PrecisionSerializer
    filterset_class = PrecisionFilter

    def filter_queryset(self, queryset: Any) -> Any:
        return precision(super().filter_queryset(visible(self.request.user, Fault)))


class AgentsView(generics.ListAPIView):
    """Each agent's scored calls in figures, the busiest first."""

    queryset = Call.objects.none()
    serializer_class = StandingSerializer
    filterset_class = CallFilter

    def filter_queryset(self, queryset: Any) -> Any:
        chosen = CallFilter(self.request.query_params, visible_calls(self.request.user))
        if not chosen.is_valid():
            raise translate_validation(chosen.errors)
        return rated(agents.standings(chosen.qs), chosen.qs, chosen.form.cleaned_data["cohort"])
