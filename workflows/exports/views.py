"""The exports. Call History links to these same API routes, with its filters."""

from typing import Any

from django.db.models import Prefetch, QuerySet
from django.http import HttpResponseBase
from drf_spectacular.types import OpenApiTypes
from drf_spectacular.utils import OpenApiParameter, extend_schema
from rest_framework import serializers
from rest_framework.exceptions import ValidationError
from rest_framework.generics import GenericAPIView, get_object_or_404
from rest_framework.request import Request
from rest_framework.response import Response

from calls.access import visible_calls
from calls.models import Call
from core.accounts.access import is_confined
from core.accounts.audit import audit
from core.accounts.models import Privilege
from core.api import IgnoreAcceptHeader
from core.downloads import CONTENT_TYPES, download, in_batches
from faults.causes import FAULTS
from faults.counting import of_kind
from faults.models import Fault
from qa.causes import cause_named
from qa.listing import verdicts
from workflows.call_filters import CallFilter
from workflows.exports import evidence, evidence_files, records
from workflows.exports.vcon import vcon

streamed = extend_schema(
    filters=True,
    parameters=[OpenApiParameter("format", enum=list(CONTENT_TYPES), default="csv")],
    responses={(200, kind.split(";")[0]): OpenApiTypes.STR for kind in CONTENT_TYPES.values()},
)


class Export(GenericAPIView):
    queryset = Call.objects.none()
    filterset_class = CallFilter
    pagination_class = None
    content_negotiation_class = IgnoreAcceptHeader
    read_privilege = Privilege.EXPORT

    def get_queryset(self) -> QuerySet[Call]:
        return visible_calls(self.request.user)

    def begin(self, name: str) -> tuple[QuerySet[Any], str]:
        """The calls that the filters choose, and the format."""
        suffix = self.request.query_params.get("format") or "csv"
        if suffix not in CONTENT_TYPES:
            raise ValidationError({"format": ["Use csv or jsonl."]})
        calls = self.filter_queryset(self.get_queryset())
        # Only the filters' names, since a search is made of a call's words.
        filters = [key for key in CallFilter.base_filters if self.request.query_params.get(key)]
        audit(self.request.user, "export", what=name, format=suffix, filters=filters)
        return calls, suffix


class Calls(Export):
    @streamed
    def get(self, request: Request) -> HttpResponseBase:
        """A row for each call that the filters choose, the latest to arrive first."""
        calls, suffix = self.begin("calls")
        rows = map(records.call_record, in_batches(records.with_faults(calls).prefetch_related(verdicts(request.user))))
        return download("calls", suffix, records.CALL_COLUMNS, rows)


class Faults(Export):
    @streamed
    def get(self, request: Request) -> HttpResponseBase:
        """A row for each fault of those calls, with its verdict. A fault's filters also narrow the rows."""
        calls, suffix = self.begin("faults")
        kind = of_kind(request.query_params.get("fault", ""), request.query_params.get("severity", ""))
        faults = Fault.objects.filter(kind, current=True).order_by("time", "id")
        if (cause := cause_named(request.query_params.get("cause", ""))) and cause.kind is FAULTS:
            faults = faults & cause.rows()
        calls = calls.select_related("channel").prefetch_related(Prefetch("faults", faults))
        rows = (records.fault_record(fault) for call in in_batches(calls) for fault in call.faults.all())
        return download("faults", suffix, records.FAULT_COLUMNS, rows)


class EvidenceQuery(serializers.Serializer):
    phrase = serializers.CharField(help_text="Any wording of a phrase that a rubric requires.")
    format = serializers.ChoiceField(["zip", *CONTENT_TYPES], default="zip", help_text="Only zip has the clips.")


class Evidence(Export):
    @extend_schema(
        filters=True,
        parameters=[EvidenceQuery],
        responses={(200, "application/zip"): bytes, (200, "text/csv"): str, (200, "application/x-ndjson"): str},
    )
    def get(self, request: Request) -> HttpResponseBase:
        """For each call that the filters choose: whether a required phrase was said, its words, time and clip."""
        query = EvidenceQuery(data=request.query_params)
        query.is_valid(raise_exception=True)
        phrase = evidence.phrase_named(query.validated_data["phrase"], request.user)
        suffix, calls = query.validated_data["format"], self.filter_queryset(self.get_queryset())
        if suffix == "zip" and calls.count() > (most := evidence_files.MOST_CLIPS):
            raise ValidationError({"format": [f"A ZIP file takes {most:,} calls. Choose a shorter period, or csv."]})
        filters = {key: value for key in CallFilter.base_filters if (value := request.query_params.get(key))}
        audit(request.user, "export", what="evidence", format=suffix, filters=list(filters))
        proofs = (evidence.proof(call, phrase) for call in in_batches(evidence.with_sources(calls)))
        if suffix != "zip":
            rows = (evidence_files.record(proof, phrase) for proof in proofs)
            return download("evidence", suffix, evidence_files.COLUMNS, rows)
        about = {"Filters": ", ".join(f"{key} {value}" for key, value in filters.items()) or "none"}
        if is_confined(request.user):
            about["Limited to"] = "the calls that the exporter may see"
        return evidence_files.archive(proofs, phrase, about | {"Exported by": request.user})


class Vcon(Export):
    @extend_schema(responses=OpenApiTypes.OBJECT)
    def get(self, request: Request, pk: int) -> Response:
        """The call as a vCon: its turns, its transcript and its scorecard."""
        call = get_object_or_404(records.with_faults(self.get_queryset()), pk=pk)
        document = vcon(call)
        audit(request.user, "export", call, format="vcon")
        return Response(document, headers={"Content-Disposition": f'attachment; filename="call-{pk}.vcon.json"'})
