"""What helps to write a cohort: its file, ready criteria, and criteria from a prompt."""

from collections.abc import Iterable
from typing import IO, Any

from django.http import HttpResponse
from drf_spectacular.types import OpenApiTypes
from drf_spectacular.utils import extend_schema
from rest_framework import exceptions, parsers, serializers
from rest_framework.request import Request
from rest_framework.response import Response
from rest_framework.views import APIView

from core.accounts.models import Privilege
from core.api import IgnoreAcceptHeader, checked
from qa import access
from qa.api.cohort_serializers import CriterionSerializer
from qa.api.strict import Strict
from qa.evaluation import cohort_file
from qa.exporting import cohort_download
from qa.proposals.prompts import MAX_PROMPT_CHARACTERS, Proposal, propose
from qa.proposals.ready import READY


class YAMLParser(parsers.BaseParser):
    media_type = "application/yaml"

    def parse(self, stream: IO[Any], media_type: str | None = None, parser_context: Any = None) -> Any:
        try:
            return cohort_file.load(stream.read(cohort_file.MAX_FILE_BYTES + 1))
        except cohort_file.CohortFileError as error:
            raise exceptions.ParseError(str(error)) from None


class PromptSerializer(Strict):
    prompt = serializers.CharField(max_length=MAX_PROMPT_CHARACTERS, help_text="The agent's prompt or script.")


class ProposalSerializer(serializers.Serializer):
    reason = serializers.CharField(help_text="The prompt's sentence, or what a ready criterion is for.")
    criterion = CriterionSerializer(help_text="As a cohort's `criteria` take it.")


class ProposalListSerializer(serializers.Serializer):
    results = ProposalSerializer(many=True)


def _listed(proposals: Iterable[Proposal]) -> Response:
    return Response({"results": [proposal.as_json() for proposal in proposals]})


class CohortFileView(APIView):
    content_negotiation_class = IgnoreAcceptHeader

    @extend_schema(responses={(200, "application/yaml"): OpenApiTypes.STR})
    def get(self, request: Request, pk: int) -> HttpResponse:
        """The cohort as YAML, which `POST /qa/cohorts` and `voicelens analyze --cohort` take."""
        return cohort_download(access.scope_of(request.user, pk).cohort)


class ReadyCriteriaView(APIView):
    @extend_schema(responses=ProposalListSerializer)
    def get(self, request: Request) -> Response:
        """Criteria that many agents need, to add to a cohort."""
        return _listed(READY.values())


class ProposedCriteriaView(APIView):
    write_privilege = Privilege.AUTHOR

    @extend_schema(request=PromptSerializer, responses=ProposalListSerializer)
    def post(self, request: Request) -> Response:
        """A criterion for each rule in a prompt. Nothing is saved."""
        return _listed(propose(checked(PromptSerializer, request)["prompt"]))
