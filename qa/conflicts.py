"""Refusing a change that would undo what someone else did since its author last looked."""

from collections.abc import Mapping

from django.core.exceptions import ValidationError

from calls import edits
from calls.models import Call


class ConflictError(ValidationError):
    """Nothing was saved. Pages and the API answer 409."""

    message: str


class LinesChangedError(ConflictError):
    def __init__(self, indices: list[int]) -> None:
        turns = f"turn{'s' * (len(indices) > 1)} {', '.join(map(str, indices))}"
        super().__init__(f"Nothing was saved: {turns} changed after you opened the transcript.")
        self.indices = indices


def check_lines(call: Call, corrections: Mapping[int, str], was: Mapping[int, str]) -> None:
    """`was` holds the text that the reviewer saw, by turn index. A line that reads as they want is no conflict."""
    turns = edits.current(call).turns
    changed = [
        index
        for index, text in corrections.items()
        if index in was and turns[index].text.split() not in (was[index].split(), text.split())
    ]
    if changed:
        raise LinesChangedError(sorted(changed))
