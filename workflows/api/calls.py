from typing import Any

from django.db.models import QuerySet
from django.http import HttpResponseBase
from drf_spectacular.utils import OpenApiParameter, extend_schema
from rest_framework import mixins, status, viewsets
from rest_framework.decorators import action
from rest_framework.parsers import MultiPartParser
from rest_framework.request import Request
from rest_framework.response import Response
from rest_framework.views import APIView

from calls.access import visible_calls, visible_channels
from calls.models import Call, Channel
from core.accounts.access import check_unconfined
from core.accounts.audit import audit_change, audited
from core.accounts.models import Privilege
from core.api import IgnoreAcceptHeader, JSONParser, checked
from workflows import reviewing
from workflows.api import uploads
from workflows.api.call_serializers import (
    BranchSerializer,
    CallerCallsSerializer,
    CallSerializer,
    ChannelSerializer,
    ErasedSerializer,
    EraseSerializer,
    ScorecardSerializer,
    TurnChangeSerializer,
    UploadedSerializer,
)
from workflows.api.fault_serializers import FaultSerializer, MissedFaultSerializer, SwapRolesSerializer
from workflows.call_filters import CallFilter
from workflows.pages.audio import play
from workflows.privacy import caller_erasure
from workflows.privacy.erasing import erase_call


class CallViewSet(mixins.DestroyModelMixin, viewsets.ReadOnlyModelViewSet):
    """Calls, newest first, and their scorecards."""

    queryset = Call.objects.none()
    filterset_class = CallFilter
    parser_classes = [JSONParser, MultiPartParser]
    lookup_value_converter = "int"

    @property
    def write_privilege(self) -> Privilege:
        return {"create": Privilege.UPLOAD, "retry": Privilege.UPLOAD, "destroy": Privilege.ADMINISTER}.get(
            self.action, Privilege.REVIEW
        )

    def get_queryset(self) -> QuerySet[Call]:
        calls = visible_calls(self.request.user).order_by("-started_at", "-id")
        if self.action == "list":
            return calls.prefetch_related("channel", "scorecard")
        related = ("channel", "transcript", "scorecard__rubric_version__rubric")
        return calls.select_related(*related).prefetch_related("faults__reviews", "edits")

    def get_serializer_class(self) -> Any:
        return CallSerializer if self.action == "list" else ScorecardSerializer

    def scorecard(self) -> Response:
        return Response(ScorecardSerializer(self.get_object()).data)

    @extend_schema(
        request={"multipart/form-data": uploads.UploadSerializer, "application/json": uploads.TranscriptSerializer},
        responses={201: UploadedSerializer},
    )
    def create(self, request: Request) -> Response:
        """Queue a recording, a transcript or a file of several calls. Poll each until it is done or failed."""
        is_multipart = request.content_type.startswith("multipart/")
        taken = uploads.take_upload(request.data, request.query_params, is_multipart=is_multipart, by=request.user)
        answer = UploadedSerializer(taken.calls[0], context={"taken": taken}).data
        return Response(answer, status.HTTP_201_CREATED, headers={"Location": f"{request.path}/{answer['id']}"})

    @extend_schema(request=BranchSerializer)
    def partial_update(self, request: Request, pk: int) -> Response:
        """Choose the call's branch, which regrades it."""
        reviewing.set_branch(self.get_object(), checked(BranchSerializer, request)["branch"] or "", by=request.user)
        return self.scorecard()

    def perform_destroy(self, call: Call) -> None:
        erase_call(call, by=self.request.user)

    @extend_schema(request=None)
    @action(["post"], detail=True)
    def retry(self, request: Request, pk: int) -> Response:
        """Analyse the call again. Verdicts and corrections are kept."""
        reviewing.retry(self.get_object(), by=request.user)
        return self.scorecard()

    @extend_schema(request=SwapRolesSerializer)
    @action(["post"], detail=True, url_path="swap-roles")
    def swap_roles(self, request: Request, pk: int) -> Response:
        """Exchange agent and customer, which regrades the call."""
        reviewing.swap_roles(self.get_object(), **checked(SwapRolesSerializer, request), by=request.user)
        return self.scorecard()

    @extend_schema(request=TurnChangeSerializer)
    @action(["patch"], detail=True, url_path="turns/<int:index>")
    def turn(self, request: Request, pk: int, index: int) -> Response:
        """Mend a misheard line or give it to the other speaker, which regrades the call."""
        reviewing.edit_turn(self.get_object(), index, **checked(TurnChangeSerializer, request), by=request.user)
        return self.scorecard()

    @extend_schema(request=MissedFaultSerializer, responses={201: FaultSerializer})
    @action(["post"], detail=True)
    def faults(self, request: Request, pk: int) -> Response:
        """Add a fault that the detectors missed."""
        fault = reviewing.add_fault(self.get_object(), **checked(MissedFaultSerializer, request), by=request.user)
        return Response(FaultSerializer(fault).data, status.HTTP_201_CREATED)

    @extend_schema(responses={(200, "audio/ogg"): bytes, (206, "audio/ogg"): bytes})
    @action(["get"], detail=True, content_negotiation_class=IgnoreAcceptHeader)
    def recording(self, request: Request, pk: int) -> HttpResponseBase:
        """The call's audio, on the transcript's clock. Answers Range requests."""
        return play(request, pk)


class EraseCallerView(APIView):
    read_privilege = write_privilege = Privilege.ADMINISTER

    @extend_schema(parameters=[OpenApiParameter("caller", required=True)], responses=CallerCallsSerializer)
    def get(self, request: Request) -> Response:
        """The calls that a phone number, an address, a name or a customer's id finds. Nothing is erased."""
        found = caller_erasure.find_calls(request.query_params.get("caller", ""), by=request.user)
        return Response(CallerCallsSerializer(found).data)

    @extend_schema(request=EraseSerializer, responses=ErasedSerializer)
    def post(self, request: Request) -> Response:
        """Erase exactly these calls, with their files. An id that is not there is left out of the answer."""
        return Response({"erased": caller_erasure.erase_calls(**checked(EraseSerializer, request), by=request.user)})


class ChannelViewSet(mixins.CreateModelMixin, mixins.UpdateModelMixin, viewsets.ReadOnlyModelViewSet):
    """Sources of calls, with the defaults that their calls take."""

    queryset = Channel.objects.none()
    serializer_class = ChannelSerializer
    lookup_value_converter = "int"

    def get_queryset(self) -> QuerySet[Channel]:
        return visible_channels(self.request.user)

    def perform_create(self, serializer: Any) -> None:
        check_unconfined(self.request.user)
        audit_change(self.request.user, "create channel", serializer.save(), {})

    def perform_update(self, serializer: Any) -> None:
        with audited(self.request.user, "edit channel", serializer.instance):
            serializer.save()
