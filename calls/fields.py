"""A call's details, checked against what the install has and turned into the fields of its row."""

import json
from typing import Any

from django.core.exceptions import ValidationError
from django.db.models import QuerySet
from django.utils import timezone

from calls.details import Details
from calls.errors import UnreadableError
from calls.models import Call, Channel
from calls.selection import named
from rubrics.language import language_code
from rubrics.models import Rubric, RubricVersion
from rubrics.versions import default_rubric

MAX_METADATA_BYTES = 100_000
MAX_METADATA_DEPTH = 100
EARLIEST_YEAR, LATEST_YEAR = 1970, 2200


def rubric_version(rubric: Rubric | None, channel: Channel | None) -> RubricVersion:
    """The upload's rubric, else the channel's, else the install's: the first of them that has been published."""
    for candidate in (rubric, channel and channel.rubric):
        if candidate and candidate.published:
            return candidate.published
    published = default_rubric().published
    assert published is not None
    return published


def find_channel(name: str) -> Channel | None:
    return _named(Channel.objects.all(), "channel", name)


def call_fields(details: Details) -> dict[str, Any]:
    """Only the fields that the details set. Raises UnreadableError."""
    channel = find_channel(details.channel)
    rubric = _named(Rubric.objects.all(), "rubric", details.rubric)
    if rubric and not rubric.published:
        raise UnreadableError(f"The rubric “{rubric}” has not been published yet.")
    plain = {
        "agent": details.agent,
        "agent_type": details.agent_type or (channel.agent_type if channel else ""),
        "agent_version": details.agent_version,
        "disconnection_reason": details.disconnection_reason[:255],
        "external_id": details.external_id,
        "platform_latency": details.platform_latency,
        "given_agent_channel": details.agent_channel,
        "given_language": _language(details.language),
        "branch": details.branch and known_branch(rubric_version(rubric, channel), details.branch),
        "started_at": _started_at(details),
        "metadata": _metadata(details.metadata),
    }
    fields = {name: _cleaned(name, value) for name, value in plain.items() if value not in (None, "", {})}
    return fields | {name: row for name, row in (("channel", channel), ("rubric", rubric)) if row}


def known_branch(version: RubricVersion, name: str) -> str:
    names = {branch.name.casefold(): branch.name for branch in version.spec.branches}
    if name.strip().casefold() not in names:
        known = f"Its branches are: {', '.join(names.values())}." if names else "It has no branches."
        raise UnreadableError(f"The rubric “{version.spec.name}” has no branch “{name}”. {known}")
    return names[name.strip().casefold()]


def _named(rows: QuerySet[Any], kind: str, name: str) -> Any:
    name = name.strip().replace("\0", "")
    if not name:
        return None
    row = rows.filter(name=name).first() or named(rows, "name", name).first()
    if row is None and name.isdecimal():
        row = rows.filter(pk=int(name[:18])).first()
    if row is None:
        raise UnreadableError(f"There is no {kind} named “{name}”. An administrator can add it in the admin.")
    return row


def _language(name: str) -> str:
    try:
        return "" if name.strip().lower() in ("", "auto") else language_code(name)
    except ValueError as error:
        raise UnreadableError(str(error)) from None


def _started_at(details: Details) -> Any:
    moment = details.started_at
    if moment and not EARLIEST_YEAR <= moment.year <= LATEST_YEAR:
        raise UnreadableError(f"The start time {moment.isoformat()} is not a plausible date for a call.")
    return timezone.make_aware(moment) if moment and timezone.is_naive(moment) else moment


def _metadata(metadata: dict[str, Any]) -> dict[str, Any]:
    if _is_deeper(metadata, MAX_METADATA_DEPTH):
        raise UnreadableError(f"The metadata is nested more than {MAX_METADATA_DEPTH} levels deep.")
    try:
        written = json.dumps(metadata, allow_nan=False, ensure_ascii=False).encode()
    except ValueError:
        raise UnreadableError("The metadata is not plain JSON: it holds NaN or broken text.") from None
    if len(written) > MAX_METADATA_BYTES:
        raise UnreadableError(f"The metadata is larger than the limit of {MAX_METADATA_BYTES // 1000} kB.")
    if b"\\u0000" in written:
        raise UnreadableError("The metadata holds a null character.")
    return metadata


def _is_deeper(value: Any, levels: int) -> bool:
    if not isinstance(value, dict | list):
        return False
    inner = value.values() if isinstance(value, dict) else value
    return levels == 0 or any(_is_deeper(item, levels - 1) for item in inner)


def _cleaned(name: str, value: Any) -> Any:
    field: Any = Call._meta.get_field(name)
    try:
        return field.clean(value.replace("\0", "") if isinstance(value, str) else value, None)
    except ValidationError as error:
        raise UnreadableError(f"{field.verbose_name.capitalize()}: {' '.join(error.messages)}") from None
