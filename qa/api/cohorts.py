from dataclasses import asdict
from functools import cached_property
from typing import Any

from django.db.models import Prefetch, QuerySet
from django.http.response import HttpResponseBase
from django_filters.utils import translate_validation
from drf_spectacular.types import OpenApiTypes
from drf_spectacular.utils import extend_schema
from rest_framework import generics, viewsets
from rest_framework.permissions import SAFE_METHODS
from rest_framework.request import Request
from rest_framework.response import Response

from core.accounts.access import confined_to, confined_to_agents
from core.accounts.audit import audit
from core.accounts.models import Privilege
from core.api import IgnoreAcceptHeader, JSONParser, checked
from core.periods import zone_named
from qa import access, actions, listing
from qa.api import figure_serializers as shapes
from qa.api.authoring import YAMLParser
from qa.api.cohort_serializers import CohortSerializer
from qa.api.errors import QAErrors
from qa.api.export import csv_response
from qa.api.result_serializers import ResultSerializer
from qa.figures.agreement import agreement
from qa.figures.chosen import Chosen
from qa.figures.comparison import Side, compare, compare_causes
from qa.figures.overview import overview
from qa.figures.progress import progress_of
from qa.figures.scope import Scope
from qa.listing import with_transcripts
from qa.models import Cohort, FormVersion, Result


class CohortViewSet(QAErrors, viewsets.ModelViewSet):
    """Saving a cohort scores its past calls; `progress` follows that."""

    queryset = Cohort.objects.none()
    serializer_class = CohortSerializer
    parser_classes = [JSONParser, YAMLParser]
    lookup_value_converter = "int"
    write_privilege = Privilege.AUTHOR

    def get_queryset(self) -> QuerySet[Cohort]:
        return access.visible_cohorts(self.request.user)

    def list(self, request: Request) -> Response:
        numbers = Prefetch("versions", FormVersion.objects.only("cohort", "number"))
        page: Any = self.paginate_queryset(
            self.get_queryset().select_related("channel").prefetch_related("items", numbers)
        )
        context = {
            "request": request,
            "progress": progress_of(page, confined_to(request.user), confined_to_agents(request.user)),
        }
        return self.get_paginated_response(CohortSerializer(page, many=True, context=context).data)

    def check_object_permissions(self, request: Request, cohort: Cohort) -> None:
        if request.method not in SAFE_METHODS:
            access.check_owns(request.user, cohort.channel)

    def perform_destroy(self, cohort: Cohort) -> None:
        actions.delete_cohort(cohort, by=self.request.user)


class OfCohort(QAErrors, generics.GenericAPIView):
    queryset = Result.objects.none()
    pagination_class: Any = None
    filterset_class: Any = None

    @cached_property
    def scope(self) -> Scope:
        return access.scope_of(self.request.user, self.kwargs["pk"])

    def get_queryset(self) -> QuerySet[Result]:
        return listing.newest_first(access.not_blind(self.request.user, self.scope.verdicts()))

    def query(self, serializer: Any) -> dict[str, Any]:
        given = serializer(data=self.request.query_params.dict())
        given.is_valid(raise_exception=True)
        return given.validated_data

    def filters(self) -> dict[str, Any]:
        given = self.filterset_class(self.request.query_params)
        if not given.is_valid():
            raise translate_validation(given.errors)
        return given.form.cleaned_data


class ScoreView(OfCohort):
    write_privilege = Privilege.AUTHOR

    @extend_schema(request=shapes.ScoreSerializer, responses={202: CohortSerializer})
    def post(self, request: Request, pk: int) -> Response:
        """Go through the past calls again, and retry at once whatever the judge failed on."""
        actions.score_again(self.scope, rejudge=checked(shapes.ScoreSerializer, request)["rejudge"], by=request.user)
        return Response(CohortSerializer(self.scope.cohort, context={"request": request}).data, status=202)


class OverviewView(OfCohort):
    filterset_class = listing.ChosenFilter

    @extend_schema(parameters=[shapes.OverviewQuerySerializer], responses=shapes.OverviewSerializer, filters=True)
    def get(self, request: Request, pk: int) -> Response:
        """The Overview tab's figures, with overrides applied."""
        zone = zone_named(self.query(shapes.OverviewQuerySerializer)["tz"])
        scope = self.scope.narrowed(Chosen.given(self.filters(), zone))
        return Response(shapes.OverviewSerializer(overview(scope, zone)).data)


class ResultsView(OfCohort, generics.ListAPIView):
    """Every scored call, newest first."""

    serializer_class = ResultSerializer
    filterset_class = listing.ResultFilter
    pagination_class = generics.ListAPIView.pagination_class

    def get_queryset(self) -> QuerySet[Result]:
        return (
            Result.objects.none()
            if getattr(self, "swagger_fake_view", False)
            else with_transcripts(super().get_queryset())
        )


class ExportView(ResultsView):
    read_privilege = Privilege.EXPORT
    pagination_class = None
    content_negotiation_class = IgnoreAcceptHeader

    @extend_schema(responses={(200, "text/csv"): OpenApiTypes.STR}, filters=True)
    def get(self, request: Request, pk: int) -> HttpResponseBase:  # type: ignore[override]
        """The results as CSV, with a column for each criterion and metric."""
        results = self.filter_queryset(OfCohort.get_queryset(self))
        audit(request.user, "export results", self.scope.cohort)
        return csv_response(self.scope.cohort, results)


class CalibrateView(OfCohort):
    write_privilege = Privilege.REVIEW

    @extend_schema(request=shapes.CalibrateSerializer, responses=shapes.CalibrationSerializer)
    def post(self, request: Request, pk: int) -> Response:
        """Fit the pass threshold to the overrides. `"apply": false` previews."""
        given = checked(shapes.CalibrateSerializer, request)
        fit = actions.calibrate(self.scope, apply=given["apply"], expected=given["expected_threshold"], by=request.user)
        return Response(shapes.CalibrationSerializer(asdict(fit) | {"applied": given["apply"]}).data)


class AgreementView(OfCohort):
    filterset_class = listing.ChosenFilter

    @extend_schema(responses=shapes.AgreementSerializer(many=True), filters=True)
    def get(self, request: Request, pk: int) -> Response:
        """How often the judge agreed with reviewers, with 95% intervals."""
        scope = self.scope.narrowed(Chosen.given(self.filters()))
        return Response(shapes.AgreementSerializer(agreement(scope), many=True).data)


class CompareView(OfCohort):
    @extend_schema(parameters=[shapes.CompareQuerySerializer], responses=shapes.ComparedSerializer(many=True))
    def get(self, request: Request, pk: int) -> Response:
        """Two agents or versions side by side, with intervals."""
        return Response(shapes.ComparedSerializer(compare(self.scope, *self.sides()), many=True).data)

    def sides(self) -> list[Side]:
        given = self.query(shapes.CompareQuerySerializer)
        return [Side(given.get(f"{side}_agent"), given.get(f"{side}_version")) for side in "ab"]


class CompareCausesView(CompareView):
    @extend_schema(parameters=[shapes.CompareQuerySerializer], responses=shapes.ComparedCauseSerializer(many=True))
    def get(self, request: Request, pk: int) -> Response:
        """The share of each side's calls that the commonest faults, tool errors and endings hit."""
        return Response(shapes.ComparedCauseSerializer(compare_causes(self.scope, *self.sides()), many=True).data)
