"""What is known about a call besides its words, from the upload or from the transcript's own fields."""

from dataclasses import dataclass, field, fields, replace
from datetime import datetime, timedelta, tzinfo
from typing import Any, Self


@dataclass(frozen=True, slots=True)
class Details:
    started_at: datetime | None = None  # without a zone it is read in the install's
    language: str = ""
    agent: str = ""
    agent_type: str = ""  # ai, human or unknown
    agent_version: str = ""
    agent_channel: int | None = None
    channel: str = ""
    rubric: str = ""
    branch: str = ""
    disconnection_reason: str = ""
    external_id: str = ""
    platform_latency: float | None = None  # the platform's own median, in seconds
    metadata: dict[str, Any] = field(default_factory=dict)

    def started_on(self, zone: tzinfo) -> str:
        """The ISO date of the start. Platforms write UTC wherever the call was, so that is read in the given zone."""
        moment = self.started_at
        if moment is None:
            return ""
        return (moment.astimezone(zone) if moment.utcoffset() == timedelta(0) else moment).date().isoformat()

    def over(self, other: Self) -> Self:
        """These details, with `other` filling in whatever is not set."""
        given = {item.name: getattr(self, item.name) for item in fields(self)}
        given["metadata"] = {**other.metadata, **self.metadata}
        return replace(other, **{name: value for name, value in given.items() if value not in (None, "")})
