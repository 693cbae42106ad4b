from typing import Any

from django.db.models import QuerySet
from drf_spectacular.utils import extend_schema, extend_schema_field
from rest_framework import mixins, serializers, viewsets
from rest_framework.decorators import action
from rest_framework.request import Request
from rest_framework.response import Response

from core.accounts.models import Privilege
from qa.api.errors import QAErrors
from qa.api.figure_serializers import EstimateSerializer
from qa.api.strict import Strict
from qa.evaluation.forms import MAX_COMMENT_CHARACTERS
from qa.models import CalibrationSession, Participant
from qa.team import comparison, sessions
from workflows.team import calibrating
from workflows.team.api.fields import ResultId, Reviewer, body
from workflows.team.filters import SessionFilter


@extend_schema_field({"oneOf": [{"type": "boolean"}, {"type": "number"}, {"type": "string"}], "nullable": True})
class ValueField(serializers.Field):
    def to_internal_value(self, data: Any) -> Any:
        if not isinstance(data, bool | int | float | str):
            raise serializers.ValidationError("Give true, false, a number or not_applicable.")
        return data

    def to_representation(self, value: Any) -> Any:
        return value


class ParticipantSerializer(serializers.ModelSerializer):
    reviewer = serializers.CharField(source="name")
    has_scored = serializers.SerializerMethodField()

    class Meta:
        model = Participant
        fields = ["reviewer", "has_scored"]

    def get_has_scored(self, participant: Participant) -> bool:
        return participant.evaluation_id is not None


class TallySerializer(serializers.Serializer):
    kind = serializers.CharField(help_text="reviewer, judge or rules.")
    name = serializers.CharField()
    agreed = serializers.IntegerField()
    compared = serializers.IntegerField()
    left_open = serializers.IntegerField(help_text="Questions that the judge could not answer. They are not compared.")


class CalibrationSessionSerializer(serializers.ModelSerializer):
    result_id = serializers.IntegerField()
    cohort_id = serializers.IntegerField(source="result.cohort_id")
    call_id = serializers.IntegerField(source="result.call_id")
    state = serializers.CharField(help_text="scoring, comparing or settled.")
    participants = ParticipantSerializer(many=True)
    settled_by = serializers.CharField(source="settled.by", allow_null=True)
    settled_id = serializers.IntegerField(allow_null=True, help_text="What `seen` takes.")
    agreement = TallySerializer(many=True, help_text="With the settled answers.")

    class Meta:
        model = CalibrationSession
        fields = [
            *("id", "result_id", "cohort_id", "call_id", "state", "due", "created_at", "created_by", "participants"),
            *("revealed_at", "settled_by", "settled_id", "agreement"),
        ]


class SaidSerializer(serializers.Serializer):
    kind = serializers.CharField(help_text="reviewer, judge or rules.")
    name = serializers.CharField()
    answer = ValueField(source="value", allow_null=True)
    in_words = serializers.CharField(source="label")
    comment = serializers.CharField()
    agrees = serializers.BooleanField(allow_null=True, help_text="With the settled answer.")


class SessionQuestionSerializer(serializers.Serializer):
    id = serializers.IntegerField(source="key")
    name = serializers.CharField(source="item.name")
    kind = serializers.CharField(source="item.kind")
    question = serializers.CharField(source="item.question")
    applies_when = serializers.CharField(source="item.applies_when")
    section = serializers.CharField(source="item.section")
    answers = SaidSerializer(many=True, help_text="Empty while the session is `scoring`.")
    reviewers_differ = serializers.BooleanField()
    differ = serializers.BooleanField(help_text="Anyone does, the judge and the settled answer included.")
    settled = SaidSerializer(allow_null=True)


class WholeSessionSerializer(CalibrationSessionSerializer):
    version = serializers.IntegerField(source="version.number", help_text="Of the form.")
    questions = serializers.SerializerMethodField()

    class Meta(CalibrationSessionSerializer.Meta):
        fields = [*CalibrationSessionSerializer.Meta.fields, "version", "questions"]

    @extend_schema_field(SessionQuestionSerializer(many=True))
    def get_questions(self, session: CalibrationSession) -> Any:
        blank = [comparison.Compared(key, item, [], None) for key, item in comparison.asked(session.version).items()]
        return SessionQuestionSerializer(comparison.compare(session) or blank, many=True).data


class StartSessionSerializer(Strict):
    result_id = ResultId(source="result")
    reviewers = Reviewer(many=True, help_text="Two or more usernames.")
    due = serializers.DateField(required=False, help_text="In a week unless given.")


class SessionAnswerSerializer(Strict):
    question_id = serializers.IntegerField()
    answer = ValueField(help_text="true, false, a number or not_applicable. Of a section, whether it applies.")
    comment = serializers.CharField(required=False, allow_blank=True, max_length=MAX_COMMENT_CHARACTERS)


class SessionAnswersSerializer(Strict):
    answers = SessionAnswerSerializer(many=True, default=list)

    def validate(self, given: dict[str, Any]) -> dict[str, Any]:
        lines = given["answers"]
        answers = {line["question_id"]: line["answer"] for line in lines}
        if len(answers) < len(lines):
            raise serializers.ValidationError({"answers": "A question is answered more than once."})
        comments = {line["question_id"]: line["comment"] for line in lines if "comment" in line}
        return given | {"answers": answers, "comments": comments}


class SettleSerializer(SessionAnswersSerializer):
    apply = serializers.BooleanField(default=False, help_text="Also put the settled answers on the call's QA sheet.")
    seen = serializers.IntegerField(
        default=None, allow_null=True, help_text="The `settled_id` that you read, or 0. If another has settled, 409."
    )


class AgreedSerializer(serializers.Serializer):
    sessions = serializers.IntegerField()
    agreed = serializers.IntegerField()
    compared = serializers.IntegerField()
    left_open = serializers.IntegerField()
    rate = EstimateSerializer()


class AgreementRecordSerializer(serializers.Serializer):
    kind = serializers.CharField(help_text="reviewer, judge or rules.")
    name = serializers.CharField()
    total = AgreedSerializer()
    weeks = serializers.DictField(child=AgreedSerializer(), help_text="By the date of the week's Monday.")


class SessionViewSet(QAErrors, mixins.DestroyModelMixin, viewsets.ReadOnlyModelViewSet):
    """Calibration sessions, newest first. No answer is shown until everyone has scored, or scoring is closed."""

    queryset = CalibrationSession.objects.none()
    filterset_class = SessionFilter
    lookup_value_converter = "int"
    write_privilege = Privilege.AUTHOR

    def get_queryset(self) -> QuerySet[Any]:
        return (sessions.own_to_score if self.action == "mine" else sessions.visible_sessions)(self.request.user)

    def get_serializer_class(self) -> type[serializers.Serializer]:
        return CalibrationSessionSerializer if self.action in ("list", "mine") else WholeSessionSerializer

    def perform_destroy(self, session: CalibrationSession) -> None:
        sessions.delete(session, by=self.request.user)

    @extend_schema(request=StartSessionSerializer, responses={201: WholeSessionSerializer})
    def create(self, request: Request) -> Response:
        session = sessions.start(**body(StartSessionSerializer, self), by=request.user)
        return Response(WholeSessionSerializer(session).data, status=201)

    @extend_schema(responses=CalibrationSessionSerializer(many=True))
    @action(detail=False)
    def mine(self, request: Request) -> Response:
        """Those in which the person that the key acts as has yet to score."""
        return self.list(request)

    @extend_schema(request=SessionAnswersSerializer)
    @action(detail=True, methods=["post"], write_privilege=Privilege.REVIEW)
    def score(self, request: Request, pk: int) -> Response:
        """The answers of the person that the key acts as. They are final."""
        calibrating.score(self.get_object(), **body(SessionAnswersSerializer, self), by=request.user)
        return self.retrieve(request)

    @extend_schema(request=None)
    @action(detail=True, methods=["post"])
    def close(self, request: Request, pk: int) -> Response:
        """Show the answers without waiting for those who have not scored."""
        sessions.close(self.get_object(), by=request.user)
        return self.retrieve(request)

    @extend_schema(request=SettleSerializer)
    @action(detail=True, methods=["post"])
    def settle(self, request: Request, pk: int) -> Response:
        """Say what is right. A question that is left out takes the answer on which the reviewers agree."""
        calibrating.settle(self.get_object(), **body(SettleSerializer, self), by=request.user)
        return self.retrieve(request)

    @extend_schema(responses=AgreementRecordSerializer(many=True), filters=True)
    @action(detail=False, pagination_class=None)
    def agreement(self, request: Request) -> Response:
        """How often each reviewer, the judge and the rules gave the settled answer, in all and by week."""
        records = comparison.agreement_over_time(self.filter_queryset(self.get_queryset()))
        return Response(AgreementRecordSerializer(records, many=True).data)
