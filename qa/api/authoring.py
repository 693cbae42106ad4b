"""What helps to write a cohort: its file, a spreadsheet, ready criteria, and criteria from a prompt."""

from collections.abc import Iterable
from typing import IO, Any

from django.http import HttpResponse, StreamingHttpResponse
from drf_spectacular.types import OpenApiTypes
from drf_spectacular.utils import extend_schema
from rest_framework import exceptions, parsers, serializers
from rest_framework.request import Request
from rest_framework.response import Response
from rest_framework.views import APIView

from calls.errors import UnreadableError
from core.accounts.models import Privilege
from core.api import IgnoreAcceptHeader, JSONParser, checked
from qa import access
from qa.api.cohort_serializers import CriterionSerializer, MetricSerializer, SectionSerializer
from qa.api.strict import Strict
from qa.evaluation import cohort_file, spreadsheet
from qa.exporting import cohort_download, form_download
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


class FormSpreadsheetView(APIView):
    content_negotiation_class = IgnoreAcceptHeader

    @extend_schema(responses={(200, "text/csv"): OpenApiTypes.STR})
    def get(self, request: Request, pk: int) -> StreamingHttpResponse:
        """The cohort's form as CSV, which `POST /qa/criteria/import` and the editor take back."""
        return form_download(access.scope_of(request.user, pk).cohort)


class SpreadsheetSerializer(serializers.Serializer):
    file = serializers.FileField(required=False, help_text="CSV or .xlsx.")
    text = serializers.CharField(required=False, trim_whitespace=False, help_text="Or its cells, as text.")

    def validate(self, given: dict[str, Any]) -> spreadsheet.Imported:
        if len(given) != 1:
            raise serializers.ValidationError({"file": "Choose a file, or paste its cells as text."})
        most = spreadsheet.MAX_SPREADSHEET_BYTES + 1
        data = given["file"].read(most) if "file" in given else given["text"].encode()
        try:
            return spreadsheet.read_form(data)
        except UnreadableError as error:
            raise serializers.ValidationError(dict.fromkeys(given, str(error))) from None


class FormSerializer(serializers.Serializer):
    sections = SectionSerializer(many=True)
    criteria = CriterionSerializer(many=True)
    metrics = MetricSerializer(many=True)


class ImportedSerializer(serializers.Serializer):
    form = FormSerializer(help_text="As a cohort takes them.")
    notes = serializers.ListField(child=serializers.CharField(), help_text="What was assumed or left out.")


class ImportedCriteriaView(APIView):
    write_privilege = Privilege.AUTHOR
    parser_classes = [JSONParser, parsers.MultiPartParser]

    @extend_schema(request=SpreadsheetSerializer, responses=ImportedSerializer)
    def post(self, request: Request) -> Response:
        """The sections, criteria and metrics in a spreadsheet. Nothing is saved."""
        imported: Any = checked(SpreadsheetSerializer, request)
        return Response({"form": cohort_file.as_lists(imported.specs), "notes": imported.notes})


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
