"""The two ways to post a call: files with fields, or a transcript as the body."""

import hashlib
import json
from contextlib import ExitStack
from dataclasses import replace
from typing import Any

from rest_framework import serializers

from calls import formats
from calls.access import check_channel
from calls.details import Details
from calls.fields import find_channel
from calls.models import AgentType, Call, Side
from core.accounts.access import Caller
from core.accounts.audit import audit
from workflows.intake import ingest
from workflows.intake.receiving import receive_call


def _text(**options: Any) -> serializers.CharField:
    return serializers.CharField(required=False, allow_blank=True, **options)


def _file(help_text: str) -> serializers.FileField:
    return serializers.FileField(required=False, allow_empty_file=True, help_text=help_text)


class AnyCaseChoice(serializers.ChoiceField):
    def to_internal_value(self, data: Any) -> Any:
        return super().to_internal_value(str(data).strip().lower())


class MetadataField(serializers.JSONField):
    def to_internal_value(self, data: Any) -> Any:
        try:
            return super().to_internal_value(data)
        except RecursionError:
            raise serializers.ValidationError("The JSON is nested too deeply.") from None


class DetailsSerializer(serializers.Serializer):
    startedAt = serializers.DateTimeField(source="started_at", required=False, allow_null=True)
    language = _text()
    agent = _text()
    agentType = AnyCaseChoice(AgentType.choices, source="agent_type", required=False, allow_blank=True)
    agentVersion = _text(source="agent_version")
    channel = _text(help_text="A channel's name or id.")
    rubric = _text(help_text="A published rubric's name or id.")
    branch = _text()
    disconnectionReason = _text(source="disconnection_reason")
    externalId = _text(source="external_id", help_text="An id that its channel already has adds to that call.")
    metadata = MetadataField(required=False)

    def validate_metadata(self, metadata: Any) -> dict[str, Any]:
        if not isinstance(metadata, dict):
            raise serializers.ValidationError("Give a JSON object.")
        return metadata


class UploadSerializer(DetailsSerializer):
    file = _file("A recording or a transcript.")
    transcript = _file("The transcript of the recording beside it.")
    agentFile = _file("In place of a recording: the agent's side alone.")
    customerFile = _file("The customer's side, with agentFile.")
    agentChannel = serializers.ChoiceField(Side.choices, source="agent_channel", required=False, allow_null=True)

    def validate(self, fields: dict[str, Any]) -> dict[str, Any]:
        if ("agentFile" in fields) != ("customerFile" in fields):
            raise serializers.ValidationError("Send agentFile and customerFile together.")
        if not fields.keys() & {"file", "transcript", "agentFile"}:
            raise serializers.ValidationError({"file": "Send a recording or a transcript."})
        return fields


class TurnInSerializer(serializers.Serializer):
    role = serializers.ChoiceField(["agent", "customer", "user", "caller"])
    text = serializers.CharField()
    start = serializers.FloatField(required=False)
    end = serializers.FloatField(required=False)


class TranscriptSerializer(DetailsSerializer):
    """VoiceLens's own transcript. Any other JSON format that it reads is accepted too."""

    turns = TurnInSerializer(many=True)
    duration = serializers.FloatField(required=False)


def take_files(data: Any, *, by: Caller) -> Call:
    upload = UploadSerializer(data=data)
    upload.is_valid(raise_exception=True)
    fields = dict(upload.validated_data)
    files = [fields.pop(name) for name in ("file", "transcript") if name in fields]
    sides = [fields.pop(name) for name in ("agentFile", "customerFile") if name in fields]
    details = Details(**fields)
    with ExitStack() as stack:
        if sides:
            files.insert(0, stack.enter_context(ingest.joined(*sides)))
            details = replace(details, agent_channel=Side.LEFT)
        arrival = ingest.read_files(*files, language=details.language, agent_channel=details.agent_channel)
        return _accept(arrival, details, by)


def take_transcript(body: Any, query: Any, *, by: Caller) -> Call:
    """The query string gives details for a format that has no place for them."""
    given = DetailsSerializer(data=query)
    given.is_valid(raise_exception=True)
    details = Details(**given.validated_data)
    transcript = formats.read_json(body, details.language)
    checksum = hashlib.sha256(json.dumps(body, sort_keys=True).encode()).hexdigest()
    return _accept(ingest.Arrival(transcript=transcript, transcript_checksum=checksum), details, by)


def _accept(arrival: ingest.Arrival, details: Details, by: Caller) -> Call:
    check_channel(by, find_channel(arrival.details(details).channel))
    call = receive_call(arrival, details)
    audit(by, "upload", call)
    return call
