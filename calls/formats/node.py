"""Parsed JSON that knows where it stands in its file, so that a wrong value is reported by its place."""

import base64
import json
import math
import re
import reprlib
from collections.abc import Iterable
from contextlib import suppress
from dataclasses import dataclass
from datetime import UTC, datetime
from typing import Any, NoReturn

from calls.conversation import Seconds
from calls.errors import UnreadableError
from calls.limits import MAX_RECORDING_SECONDS

LONGEST_CALL_SECONDS = max(MAX_RECORDING_SECONDS, 24 * 3600)
DEEPEST_METADATA = 20
EPOCH_FROM, EPOCH_MILLISECONDS_FROM = 1e9, 1e11  # a smaller number counts from the start of the call
YEARS = range(1970, 3000)
UNSTORABLE = re.compile("[\x00\ud800-\udfff]")  # PostgreSQL refuses both, and a lone surrogate cannot be printed


def parse_json(text: str | bytes) -> Any:
    try:
        return json.loads(text)
    except json.JSONDecodeError as error:
        raise UnreadableError(f"Not valid JSON: {error.msg} (line {error.lineno}, column {error.colno}).") from None
    except RecursionError:
        raise UnreadableError("The JSON is nested too deeply to be a transcript.") from None
    except ValueError as error:
        raise UnreadableError(f"Not valid JSON: {error}.") from None


def storable(text: str) -> str:
    return UNSTORABLE.sub("", text)


def instant(moment: datetime) -> float:
    """For comparing a file's times with each other, whether or not they have a zone."""
    return moment.replace(tzinfo=moment.tzinfo or UTC).timestamp()


def earliest(times: Iterable["Node"]) -> datetime | None:
    return min(filter(None, (time.moment() for time in times)), key=instant, default=None)


@dataclass(frozen=True, slots=True)
class Node:
    """A missing key and a null are the same: a node with no value, whose readers give None or nothing."""

    value: Any
    path: str = ""
    lenient: bool = False  # a number that makes no sense reads as None, here and below

    def __getitem__(self, keys: str) -> "Node":
        node = self
        for key in keys.split("."):
            if not isinstance(node.value, dict | None):
                node.refuse("an object")
            node = Node((node.value or {}).get(key), f"{node.path}.{key}".lstrip("."), self.lenient)
        return node

    def __bool__(self) -> bool:
        """Whether it holds anything, so that `a or b` picks the field that is filled in. Zero is something."""
        return self.value not in (None, "", [], {})

    def has(self, keys: str) -> bool:
        """Whether the key is there, in a document of any shape."""
        value = self.value
        for key in keys.split("."):
            if not isinstance(value, dict) or key not in value:
                return False
            value = value[key]
        return True

    def lists(self, keys: str) -> bool:
        """Whether this is a list with an entry that has the key."""
        return isinstance(self.value, list) and any(Node(entry).has(keys) for entry in self.value)

    def refuse(self, expected: str) -> NoReturn:
        place = self.path or "The transcript"
        if self.value is None:
            raise UnreadableError(f"{place} is missing: it must be {expected}.")
        raise UnreadableError(f"{place} must be {expected}, not {storable(reprlib.repr(self.value))}.")

    def _odd(self, expected: str) -> float | None:
        if not self.lenient:
            self.refuse(expected)
        return None

    def entries(self) -> list["Node"]:
        if not isinstance(self.value, list | None):
            self.refuse("a list")
        return [Node(entry, f"{self.path}[{at}]", self.lenient) for at, entry in enumerate(self.value or ())]

    def first(self) -> "Node":
        return next(iter(self.entries()), Node(None, f"{self.path}[0]"))

    def keyword(self) -> str:
        """A role or a type, however a program in between has cased or padded it."""
        return self.text().lower()

    def text(self) -> str:
        if not isinstance(self.value, str | None):
            self.refuse("text")
        return storable(self.value or "").strip()

    def label(self) -> str:
        """An id, a version or a speaker, which some write as a number."""
        return str(self.value) if type(self.value) in (int, float) else self.text()

    def leniently(self) -> "Node":
        """For what a platform measured: one odd value, such as a negative latency, must not cost us the call."""
        return Node(self.value, self.path, True)

    def flag(self) -> bool | None:
        if not isinstance(self.value, bool | None):
            self.refuse("true or false")
        return self.value

    def number(self, expected: str = "a number") -> float | None:
        if self.value in (None, ""):
            return None
        try:
            number = math.nan if isinstance(self.value, bool) else float(self.value)
        except (TypeError, ValueError, OverflowError):
            number = math.nan
        if not math.isfinite(number) or number < 0:
            return self._odd(f"{expected}, zero or more")
        return number

    def seconds(self) -> Seconds | None:
        return self._time("seconds", 1)

    def milliseconds(self) -> Seconds | None:
        """A time written in milliseconds, as seconds."""
        return self._time("milliseconds", 1000)

    def _time(self, unit: str, per_second: int) -> Seconds | None:
        number = self.number(f"a number of {unit}")
        if number is None:
            return None
        if number / per_second > LONGEST_CALL_SECONDS:
            return self._odd(f"{unit} from the start of the call, at most {LONGEST_CALL_SECONDS // 3600} hours")
        return round(number / per_second, 3)

    def confidence(self) -> float | None:
        number = self.number("a confidence")
        if number is not None and round(number, 2) > 1:
            return self._odd("a confidence from 0 to 1")
        return number and min(number, 1.0)

    def moment(self) -> datetime | None:
        if not self:
            return None
        try:
            moment = datetime.fromisoformat(self.text().upper())
        except ValueError:
            self.refuse("an ISO 8601 date and time, such as 2025-03-31T14:05:00Z")
        if moment.year not in YEARS:
            self.refuse("a date since 1970")
        return moment

    def epoch(self, per_second: int | None = None) -> datetime | None:
        """In seconds or milliseconds, whichever its size shows, unless the unit is given."""
        number = self.number("a Unix time")
        per_second = per_second or (1000 if number and number > EPOCH_MILLISECONDS_FROM else 1)
        if number and number / per_second > datetime(YEARS[-1], 1, 1, tzinfo=UTC).timestamp():
            number = self._odd("a Unix time")
        return datetime.fromtimestamp(number / per_second, UTC) if number else None

    def since(self, zero: datetime | None) -> Seconds | None:
        """This date and time as seconds into a call."""
        moment = self.moment()
        return Node(instant(moment) - instant(zero), self.path).seconds() if moment and zero else None

    def base64(self) -> bytes:
        """Takes either alphabet, with or without padding."""
        try:
            return base64.urlsafe_b64decode(self.text() + "==")
        except ValueError:
            self.refuse("base64")

    def mapping(self) -> dict[str, Any]:
        """An object of the user's own, checked so that any database can store it."""
        if not isinstance(self.value, dict | None):
            self.refuse("an object")
        return dict(self._checked(self.value or {}, DEEPEST_METADATA))

    def data(self) -> Any:
        """Any JSON or text, such as a tool's result. An object or a list that was written as text is parsed."""
        if isinstance(self.value, str) and self.value.lstrip().startswith(("{", "[")):
            with suppress(UnreadableError):
                return self._checked(parse_json(self.value), DEEPEST_METADATA)
        return self._checked(self.value, DEEPEST_METADATA)

    def _checked(self, value: Any, depth: int) -> Any:
        if depth < 0:
            raise UnreadableError(f"{self.path} is nested more than {DEEPEST_METADATA} levels deep.")
        if isinstance(value, dict):
            return {storable(key): self._checked(item, depth - 1) for key, item in value.items()}
        if isinstance(value, list):
            return [self._checked(item, depth - 1) for item in value]
        if isinstance(value, float) and not math.isfinite(value):
            raise UnreadableError(f"{self.path} holds {value}, which is not a number.")
        return storable(value) if isinstance(value, str) else value
