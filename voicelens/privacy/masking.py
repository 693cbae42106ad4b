"""A call's privacy policy, applied to everything of the call that holds words."""

import json
from collections.abc import Collection, Mapping, Sequence
from dataclasses import replace
from typing import Any

from django.utils.text import camel_case_to_spaces

from calls import edits
from calls.conversation import Conversation, Role, Turn
from calls.listening import Masker
from calls.models import Call, Transcript
from voicelens.intake.models import State
from voicelens.privacy.models import Policy
from voicelens.privacy.placeholders import mask, masked_spans
from voicelens.privacy.sensitive import Kind


def _kinds(call: Call) -> set[Kind]:
    policy = Policy.of(call.channel_id)
    return policy.masked_kinds if policy else set()


def masker(call: Call) -> Masker:
    kinds = _kinds(call)
    platform = Transcript.objects.filter(call=call).exclude(format="").exists()

    def apply(conversation: Conversation) -> tuple[Conversation, Sequence[tuple[float, float]]]:
        if not kinds:
            return conversation, ()
        masked = mask(conversation, kinds)
        # A platform's word times are approximate, so its whole turn is silenced.
        return masked, masked_spans(masked, by_word=not platform)

    return apply


def mask_unsaved(call: Call, given: Conversation | None = None) -> Conversation | None:
    """Mask the fields of a call that is about to be saved, in place, and return the transcript to store with it.

    A transcript that comes with a recording is masked when the two are paired, which needs its words.
    """
    kinds = _kinds(call)
    if not kinds:
        return given
    for name in ("name", "disconnection_reason", "metadata"):
        setattr(call, name, _masked_json(getattr(call, name), "", kinds))
    call.name, call.disconnection_reason = call.name[:255], call.disconnection_reason[:255]
    if given is None or call.recording:
        return given
    language = call.given_language or (call.channel.language if call.channel else "") or given.language
    return replace(mask(replace(given, language=language), kinds), language=given.language)


def mask_the_rest(call: Call) -> None:
    """The call's metadata, and the webhook bodies that it came in."""
    if kinds := _kinds(call):
        metadata = Call.objects.values_list("metadata", flat=True).get(pk=call.pk)
        Call.objects.filter(pk=call.pk).update(metadata=_masked_json(metadata, "", kinds))
        # A body spells a number in pieces, across word lists and tool arguments, so it is dropped and not masked.
        call.deliveries.filter(state=State.DONE).update(payload="")


def masked_note(call: Call, note: str) -> str:
    return _masked_text(note, "", call.language, _kinds(call))


def masked_corrections(call: Call, corrections: Mapping[int, str]) -> dict[int, str]:
    """Masked in their place in the call, where the question before them can show what they are."""
    kinds = _kinds(call)
    if not kinds:
        return dict(corrections)
    said = edits.current(call)
    turns = tuple(replace(turn, text=corrections.get(turn.index, turn.text), words=()) for turn in said.turns)
    masked = {turn.index: turn.text for turn in mask(replace(said, turns=turns), kinds).turns}
    return {index: masked.get(index, text) for index, text in corrections.items()}


def _masked_text(text: str, label: str, language: str, kinds: Collection[Kind]) -> str:
    turns = (Turn(Role.AGENT, label), Turn(Role.CUSTOMER, text))
    return mask(Conversation(turns, language or "en"), kinds).turns[1].text if kinds else text


def _masked_json(value: Any, key: str, kinds: Collection[Kind]) -> Any:
    """A key such as card_number or cardNumber is read as the question that its value answers."""
    if isinstance(value, dict):
        return {_masked_json(name, "", kinds): _masked_json(item, name, kinds) for name, item in value.items()}
    if isinstance(value, list):
        return [_masked_json(item, key, kinds) for item in value]
    text = value if isinstance(value, str) else json.dumps(value)
    masked = _masked_text(text, camel_case_to_spaces(key).replace("_", " "), "en", kinds)
    return value if masked == text else masked
