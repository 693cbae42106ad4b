from django.db.models import QuerySet
from drf_spectacular.utils import extend_schema
from rest_framework import generics
from rest_framework.request import Request
from rest_framework.response import Response

from core.accounts.models import Privilege
from core.api import checked
from qa import access, judging, listing
from qa.api.errors import QAErrors
from qa.api.result_serializers import (
    AnswerSerializer,
    CorrectionsSerializer,
    OverrideSerializer,
    ReopenSerializer,
    ResultSerializer,
    SubmitSerializer,
)
from qa.models import Result
from workflows import evaluating, reviewing


class OfResult(QAErrors, generics.GenericAPIView):
    queryset = Result.objects.none()
    serializer_class = ResultSerializer
    write_privilege = Privilege.REVIEW

    def get_queryset(self) -> QuerySet[Result]:
        return listing.with_transcripts(access.visible_results(self.request.user))

    def check_object_permissions(self, request: Request, result: Result) -> None:
        access.check_not_blind(request.user, result.pk)

    def as_it_stands(self) -> Response:
        return Response(ResultSerializer(self.get_object()).data)


class ResultView(OfResult):
    def get(self, request: Request, pk: int) -> Response:
        """One call's QA sheet."""
        return self.as_it_stands()

    @extend_schema(request=OverrideSerializer)
    def patch(self, request: Request, pk: int) -> Response:
        """Set or clear the manual override. The judge's own `resolved`, `passed` and scores are kept."""
        result, given = self.get_object(), checked(OverrideSerializer, request)
        evaluating.override(result, given["override"], reason=given["reason"], seen=given["seen"], by=request.user)
        return self.as_it_stands()


class CorrectionsView(OfResult):
    @extend_schema(request=CorrectionsSerializer)
    def put(self, request: Request, pk: int) -> Response:
        """Say what the caller really said. Corrections merge by index; the call is re-scored and judged again."""
        result, given = self.get_object(), checked(CorrectionsSerializer, request)
        reviewing.correct_result(result, given["corrections"], was=given["was"], by=request.user)
        return self.as_it_stands()


class AnswerView(OfResult):
    @extend_schema(request=AnswerSerializer)
    def put(self, request: Request, pk: int, question_id: int) -> Response:
        """Answer or comment on any criterion, metric or section. A submitted one is scored by its own version."""
        result, given = self.get_object(), checked(AnswerSerializer, request)
        said = {"comment": given.get("comment"), "seen": given["seen"], "by": request.user}
        if "answer" in given:
            evaluating.answer(result, question_id, given["answer"], of_condition=True, **said)
        else:
            evaluating.comment_on(result, question_id, **said)
        return self.as_it_stands()


class SubmitView(OfResult):
    @extend_schema(request=SubmitSerializer)
    def post(self, request: Request, pk: int) -> Response:
        """Submit the evaluation, which then keeps its score and its version of the form. 400 while any is open."""
        result, given = self.get_object(), checked(SubmitSerializer, request)
        rows = given.pop("answers")
        answers, comments = ({row["id"]: row[name] for row in rows if name in row} for name in ("answer", "comment"))
        evaluating.submit(result, answers=answers, comments=comments, by=request.user, **given)
        return self.as_it_stands()


class ReopenView(OfResult):
    @extend_schema(request=ReopenSerializer)
    def post(self, request: Request, pk: int) -> Response:
        """Take the submitted evaluation back. The call is scored on today's form, with the reviewers' answers."""
        evaluating.reopen(self.get_object(), by=request.user, **checked(ReopenSerializer, request))
        return self.as_it_stands()


class RetryView(OfResult):
    @extend_schema(request=None)
    def post(self, request: Request, pk: int) -> Response:
        """Have the judge try now a result that it failed on."""
        judging.retry_now(Result.objects.filter(pk=self.get_object().pk))
        return self.as_it_stands()
