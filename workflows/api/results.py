from django.db.models import QuerySet
from drf_spectacular.utils import extend_schema
from rest_framework import generics
from rest_framework.request import Request
from rest_framework.response import Response

from core.accounts.models import Privilege
from core.api import checked
from qa import access, actions, judging, listing
from qa.api.errors import QAErrors
from qa.api.result_serializers import AnswerSerializer, CorrectionsSerializer, OverrideSerializer, ResultSerializer
from qa.models import Result
from workflows import reviewing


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
        actions.override(result, given["override"], seen=given["seen"], by=request.user)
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
        """Answer one criterion's or metric's question in the judge's place."""
        result, given = self.get_object(), checked(AnswerSerializer, request)
        actions.answer(result, question_id, given["answer"], seen=given["seen"], by=request.user)
        return self.as_it_stands()


class RetryView(OfResult):
    @extend_schema(request=None)
    def post(self, request: Request, pk: int) -> Response:
        """Have the judge try now a result that it failed on."""
        judging.retry_now(Result.objects.filter(pk=self.get_object().pk))
        return self.as_it_stands()
