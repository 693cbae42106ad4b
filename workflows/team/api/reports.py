from collections.abc import Iterator
from typing import Any

from django.db.models import QuerySet
from django.http.response import HttpResponseBase
from django_filters.utils import translate_validation
from drf_spectacular.types import OpenApiTypes
from drf_spectacular.utils import extend_schema
from rest_framework import serializers, viewsets
from rest_framework.decorators import action
from rest_framework.request import Request
from rest_framework.response import Response

from core.accounts.audit import audit
from core.accounts.models import Privilege
from core.api import IgnoreAcceptHeader
from core.downloads import download
from qa.api.cohorts import OfCohort
from qa.api.figure_serializers import EstimateSerializer, Figure
from qa.api.strict import Strict
from qa.models import MailDelivery, WeeklyMail
from qa.team import weeks
from qa.team.table import Table, agents_by_question
from workflows.causes import Period
from workflows.team import mailing
from workflows.team.api.fields import CohortId
from workflows.team.filters import ReportFilter, WeekFilter
from workflows.team.weekly import weekly_report

COLUMNS = (
    "agent",
    "question",
    "question_id",
    "sample",
    "since",
    "until",
    "calls",
    "passes",
    "pass_rate",
    "low",
    "high",
)


class HeadlineSerializer(serializers.Serializer):
    calls = serializers.IntegerField()
    with_verdict = serializers.IntegerField(source="judged")
    passes = serializers.IntegerField()
    pass_rate = EstimateSerializer(source="pass_rate_estimate")
    weighted_score = EstimateSerializer(source="weighted_score_estimate")


class TableCellSerializer(serializers.Serializer):
    question_id = serializers.IntegerField(source="item_id", help_text="Its calls are the results with `?item=ID`.")
    calls = serializers.IntegerField(help_text="On which it applied and has an answer.")
    passes = serializers.IntegerField()
    pass_rate = EstimateSerializer(source="rate")
    below_others = serializers.BooleanField(help_text="By more than chance would give in a table of this size.")


class TableRowSerializer(serializers.Serializer):
    agent = serializers.CharField(allow_null=True)
    all = HeadlineSerializer(source="headlines.all")
    random = HeadlineSerializer(source="headlines.random")
    picked = HeadlineSerializer(source="headlines.picked")
    questions = TableCellSerializer(source="cells", many=True)


class TableQuestionSerializer(serializers.Serializer):
    id = serializers.IntegerField()
    name = serializers.CharField()
    section = serializers.CharField()
    must_pass = serializers.BooleanField()


class TableSerializer(serializers.Serializer):
    since = serializers.DateField(source="period.since")
    until = serializers.DateField(source="period.until")
    sample = serializers.CharField(source="table.sample", help_text="What `questions` count: all, random or picked.")
    questions = TableQuestionSerializer(source="table.questions", many=True)
    agents = TableRowSerializer(source="table.rows", many=True)
    everyone = TableRowSerializer(source="table.everyone")


class TrendWeekSerializer(serializers.Serializer):
    week = serializers.DateField(source="monday")
    all = HeadlineSerializer()
    random = HeadlineSerializer()


class TopCauseSerializer(serializers.Serializer):
    key = serializers.CharField(help_text="What the calls' `cause` filter takes.")
    name = serializers.CharField(source="title.name")
    subject = serializers.CharField(source="title.subject")
    calls = serializers.IntegerField()
    share = Figure()


class WeeklyReportSerializer(TableSerializer):
    trend = TrendWeekSerializer(many=True)
    causes = TopCauseSerializer(many=True)


class TableView(OfCohort):
    filterset_class = ReportFilter

    @extend_schema(responses=TableSerializer, filters=True)
    def get(self, request: Request, pk: int) -> HttpResponseBase:
        """Agents by question with 95% intervals: by default of 14 days and, once half have one, the random sample."""
        table, period = self.table()
        return Response(TableSerializer({"table": table, "period": period}).data)

    def table(self) -> tuple[Table, Period]:
        given = ReportFilter(self.request.query_params)
        if not given.is_valid():
            raise translate_validation(given.errors)
        return agents_by_question(self.scope.narrowed(given.chosen())), given.period()


class TableExportView(TableView):
    read_privilege = Privilege.EXPORT
    content_negotiation_class = IgnoreAcceptHeader

    @extend_schema(responses={(200, "text/csv"): OpenApiTypes.STR}, filters=True)
    def get(self, request: Request, pk: int) -> HttpResponseBase:
        """The same table as CSV, a row for each agent and question."""
        records = _records(*self.table())
        audit(request.user, "export report", self.scope.cohort)
        return download(f"cohort-{pk}-agents", "csv", COLUMNS, records)


def _records(table: Table, period: Period) -> Iterator[dict[str, Any]]:
    for row in table.rows:
        for item, cell in zip(table.questions, row.cells, strict=True):
            rates = (figure and round(figure, 4) for figure in (cell.rate.value, cell.rate.low, cell.rate.high))
            about = row.agent, item.name, item.pk, table.sample, str(period.since), str(period.until)
            yield dict(zip(COLUMNS, (*about, cell.calls, cell.passes, *rates), strict=True))


class WeeklyView(OfCohort):
    filterset_class = WeekFilter

    @extend_schema(responses=WeeklyReportSerializer, filters=True)
    def get(self, request: Request, pk: int) -> Response:
        """What the weekly mail holds: one week's table, eight weeks' trend, and the week's top causes."""
        report = weekly_report(self.scope, self.filters()["week"] or weeks.last_week())
        return Response(WeeklyReportSerializer(report).data)


class MailDeliverySerializer(serializers.ModelSerializer):
    class Meta:
        model = MailDelivery
        fields = ["address", "week", "sent_at", "problem", "due_at"]


class WeeklyMailSerializer(Strict, serializers.ModelSerializer):
    cohort_id = CohortId(source="cohort")
    owner = serializers.CharField(read_only=True, help_text="The mail holds what this user or key may see.")
    deliveries = MailDeliverySerializer(many=True, read_only=True, help_text="Of the last mail.")

    class Meta:
        model = WeeklyMail
        fields = ["id", "cohort_id", "emails", "day", "owner", "deliveries"]

    def save(self, **more: Any) -> WeeklyMail:
        by = self.context["request"].user
        self.instance = mailing.save_mail(self.instance or WeeklyMail(), self.validated_data, by=by)
        return self.instance


class MailViewSet(viewsets.ModelViewSet):
    """Who gets a cohort's weekly report, and on which day. An administrator sees everyone's; others, their own."""

    queryset = WeeklyMail.objects.none()
    serializer_class = WeeklyMailSerializer
    lookup_value_converter = "int"
    read_privilege = write_privilege = Privilege.EXPORT

    def get_queryset(self) -> QuerySet[WeeklyMail]:
        return mailing.visible_mails(self.request.user)

    def perform_destroy(self, mail: WeeklyMail) -> None:
        mailing.delete_mail(mail, by=self.request.user)

    @extend_schema(request=None, responses={202: WeeklyMailSerializer})
    @action(detail=True, methods=["post"])
    def send(self, request: Request, pk: int) -> Response:
        """Send last week's report now. `deliveries` says how that went."""
        mailing.send_now(self.get_object(), by=request.user)
        return Response(self.get_serializer(self.get_object()).data, status=202)
