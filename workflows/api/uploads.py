"""The two ways to post a call: files with fields, or a transcript as the body."""

import hashlib
import json
from contextlib import ExitStack
from dataclasses import dataclass, field, replace
from itertools import islice
from typing import Any

from django.core.exceptions import PermissionDenied
from django.core.files import File
from django.core.files.base import ContentFile
from rest_framework import serializers

from calls import formats, limits
from calls.access import check_channel
from calls.details import Details
from calls.errors import SeveralCallsError, TooLargeError, UnreadableError
from calls.fields import call_fields, find_channel
from calls.models import AgentType, Call, Side
from core.accounts.access import Caller
from core.accounts.audit import audit
from workflows.intake import bundles, ingest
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
    file = _file("A recording, a transcript, or a file of several calls: ZIP, CSV, Excel or JSON.")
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


@dataclass
class Taken:
    calls: list[Call] = field(default_factory=list)
    refused: list[dict[str, str]] = field(default_factory=list)


def take_upload(data: Any, query: Any, *, is_multipart: bool, by: Caller) -> Taken:
    """One call, or each call of a file that holds several."""
    try:
        return Taken([take_files(data, by=by) if is_multipart else take_transcript(data, query, by=by)])
    except SeveralCallsError:
        given = UploadSerializer(data=data) if is_multipart else DetailsSerializer(data=query)
        given.is_valid(raise_exception=True)
        fields = dict(given.validated_data)
        files = [fields.pop(name) for name in ("file", "transcript", "agentFile", "customerFile") if name in fields]
        if len(files) > 1:
            raise
    return _take_bundle(files[0] if files else ContentFile(json.dumps(data).encode(), "calls"), Details(**fields), by)


def _take_bundle(file: File, details: Details, by: Caller) -> Taken:
    call_fields(replace(details, branch=""))  # a wrong channel or rubric is said once
    taken, most = Taken(), limits.MAX_CALLS_IN_AN_UPLOAD
    errors: list[Exception] = []
    with bundles.opened(file, file.name or "") as bundle:
        count = sum(1 for _ in islice(bundle, most + 1))
        if count > most:
            raise TooLargeError(f"The file holds more than {most:,} calls. Split it, or use `voicelens import`.")
        if count > 1 and details.external_id:
            raise UnreadableError(f"The file holds {count} calls, which cannot share one externalId.")
        for call in bundle:
            try:
                with ingest.read_bundled(call, details) as arrival:
                    given = Details(agent_channel=call.agent_channel).over(details)
                    taken.calls.append(_accept_once(arrival, given, by, others=taken.calls))
            except (UnreadableError, PermissionDenied) as error:
                taken.refused.append({"call": call.label, "detail": str(error)})
                errors.append(error)
    if not taken.calls:
        raise type(errors[0])("No call of the file was taken. {call}: {detail}".format(**taken.refused[0]))
    taken.calls = list({call.pk: call for call in taken.calls}.values())  # a platform's events of one call
    return taken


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


def _accept_once(arrival: ingest.Arrival, details: Details, by: Caller, others: list[Call]) -> Call:
    """One of a file's several calls. Without an id it is known by its content, since exports overlap."""
    about = arrival.details(details)
    channel = find_channel(about.channel)
    check_channel(by, channel)
    return _accept(arrival, details, by, None if about.external_id else ingest.same_content(arrival, channel, others))


def _accept(arrival: ingest.Arrival, details: Details, by: Caller, onto: Call | None = None) -> Call:
    check_channel(by, find_channel(arrival.details(details).channel))
    call = receive_call(arrival, details, onto=onto)
    audit(by, "upload", call)
    return call
