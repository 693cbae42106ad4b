"""What was written about a stored call, by detectors, judges and reviewers, masked to match its transcript."""

import json
import re
from collections.abc import Iterator, Sequence
from difflib import SequenceMatcher
from typing import Any

from django.apps import apps

from calls.conversation import Conversation
from calls.models import Call
from workflows.privacy.kinds import PLACEHOLDER
from workflows.privacy.placeholders import Placeholders

# Each model that can quote a call: the path to the call, and the fields.
QUOTING = {
    "faults.Fault": ("call", ("subject", "message", "evidence", "closest", "note")),
    "faults.Review": ("call", ("note",)),
    "faults.Scorecard": ("call", ("branch_reason",)),
    "authoring.ChangedCall": ("call", ("changes",)),
    "qa.Result": ("call", ("summary", "judge_error", "override_reason")),
    "qa.Outcome": ("result__call", ("explanation", "evidence", "comment")),
    "qa.Review": ("result__call", ("comment",)),
    "qa.Evaluation": ("result__call", ("comment",)),
    "qa.Answer": ("evaluation__result__call", ("explanation", "evidence", "comment")),
    "qa.Asking": ("result__call", ("text",)),
    "qa.Reading": ("call", ("findings", "judge_error")),
    "qa.Trial": ("call", ("explanation", "evidence")),
    "feedback.Acknowledgement": ("call", ("comment",)),
    "feedback.Dispute": ("call", ("reason", "decision_reason")),
    "feedback.CoachingNote": ("call", ("text",)),
}
FEWEST_CHARACTERS = 3  # fewer, such as the one digit heard of a code, are as likely a figure of the message's own
_PIECE = re.compile(r"[\w.@+-]+")


class Quotes:
    def __init__(self, placeholders: Placeholders, changed: Sequence[tuple[Conversation, Conversation]]) -> None:
        """`changed` holds versions of the call before and after masking, the one that was graded last."""
        self._placeholders = placeholders
        pairs = [pair for before, after in changed for pair in zip(before.turns, after.turns, strict=True)]
        self._turns = {after.index: after.text for before, after in pairs if before.text != after.text}
        self._labels = {said: label for before, after in pairs for said, label in _replaced(before.text, after.text)}
        longest_first = sorted(self._labels, key=len, reverse=True)
        self._said = re.compile(rf"(?<!\w)(?:{'|'.join(map(re.escape, longest_first)) or '(?!)'})(?!\w)")
        self._sources_before = " ".join(_sources(before) for before, _ in changed)
        self._sources_after = " ".join(_sources(after) for _, after in changed)

    def masked(self, value: Any) -> Any:
        if isinstance(value, str):
            return self._placeholders.data(self._said.sub(lambda said: self._labels[said[0]], value))
        if isinstance(value, list):
            return [self.masked(item) for item in value]
        if not isinstance(value, dict):
            return value
        masked = {key: self.masked(item) for key, item in value.items()}
        turn = self._turns.get(value.get("turn_index", -1))
        if turn and "text" in value and masked["text"] not in turn:  # the quote cut a masked value in two
            masked["text"] = turn
        if value.get("source") and "text" in value:
            masked["text"] = _PIECE.sub(lambda piece: "…" if self._is_gone(piece[0]) else piece[0], masked["text"])
        return masked

    def _is_gone(self, piece: str) -> bool:
        """As is the start of a value that a shortened quote cut in two, which no longer looks like what it is."""
        return piece in self._sources_before and piece not in self._sources_after


def _sources(conversation: Conversation) -> str:
    """What evidence can quote besides speech."""
    tools = [(tool.arguments, tool.result) for tool in conversation.tool_calls]
    errors = [error.message for error in conversation.errors]
    given = [conversation.instructions, conversation.knowledge, conversation.variables]
    return json.dumps([tools, errors, given], ensure_ascii=False)


def _replaced(before: str, after: str) -> Iterator[tuple[str, str]]:
    """The words that each new placeholder took the place of."""
    old, new = before.split(), after.split()
    for change, start, end, first, last in SequenceMatcher(None, old, new).get_opcodes() if old != new else ():
        label = PLACEHOLDER.search(" ".join(new[first:last])) if change == "replace" else None
        if label and len(said := " ".join(old[start:end]).rstrip(".,;:!?،؟")) >= FEWEST_CHARACTERS:
            yield said, label[0]


def mask_quotes(call: Call, quotes: Quotes) -> None:
    for label, (path, fields) in QUOTING.items():
        rows = apps.get_model(label)._default_manager.filter(**{path: call})
        for pk, *values in rows.values_list("pk", *fields):
            masked = zip(fields, values, map(quotes.masked, values), strict=True)
            if changes := {field: new for field, old, new in masked if new != old}:
                rows.filter(pk=pk).update(**changes)
