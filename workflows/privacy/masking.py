"""A call's privacy policy, applied to everything of the call that holds words."""

import re
from collections.abc import Mapping, Sequence
from dataclasses import replace
from pathlib import Path
from typing import Any

from django.db import transaction

from calls import edits, search
from calls.conversation import Conversation, Role, Turn
from calls.models import Call, Transcript
from calls.preprocessing import Masker, ToneFinder, ToneMasker
from core.jobs.outbox import State
from workflows.privacy.kinds import PLACEHOLDER, Kind
from workflows.privacy.models import Policy
from workflows.privacy.placeholders import Placeholders, mask, masked_spans
from workflows.privacy.runs import find_runs

DETAILS = ("name", "disconnection_reason", "metadata")
# Phone systems put the caller's number in a file's name, with nothing to say that it is one.
NUMBER_IN_A_NAME = re.compile(r"(?<![^\W_])(?!(?:19|20)\d\d[01]\d[0-3]\d)\+?\d{9,13}(?![^\W_])")


def _kinds(call: Call) -> set[Kind]:
    policy = Policy.of(call.channel_id)
    return policy.masked_kinds if policy else set()


def is_masked(channel_id: int | None) -> bool:
    return bool(_kinds(Call(channel_id=channel_id)))


def masker(call: Call) -> Masker:
    kinds = _kinds(call)
    platform = Transcript.objects.filter(call=call).exclude(format="").exists()

    def apply(conversation: Conversation) -> tuple[Conversation, Sequence[tuple[float, float]]]:
        if not kinds:
            return conversation, ()
        placeholders = Placeholders(kinds, conversation.language)
        masked = placeholders.conversation(conversation)
        mask_stored_details(call, placeholders)
        # A platform's word times are approximate, so its whole turn is silenced.
        return masked, masked_spans(masked, by_word=not platform)

    find_tones = tone_finder(call)
    return ToneMasker(apply, find_tones) if find_tones else apply


def tone_finder(call: Call) -> ToneFinder | None:
    def find(path: Path) -> Sequence[tuple[float, float]]:
        from workflows.privacy.tones import keypad_tones  # only a worker that has a recording loads the decoder

        return keypad_tones(path)

    return find if Kind.KEYPAD in _kinds(call) else None


def mask_unsaved(call: Call, given: Conversation | None = None) -> Conversation | None:
    """Mask the fields of a call that is about to be saved, in place, and return the transcript to store with it.

    A transcript that comes with a recording is masked when the two are paired, which needs its words.
    """
    kinds = _kinds(call)
    if not kinds:
        return given
    chosen = call.given_language or (call.channel.language if call.channel else "")
    placeholders = Placeholders(kinds, chosen or (given.language if given else call.language) or "en")
    masked = given and placeholders.conversation(given)  # first, so that the details lose what was said too
    mask_details(call, placeholders)
    return given if call.recording else masked


def mask_details(call: Call, placeholders: Placeholders) -> None:
    """In place, and unsaved."""
    call.metadata = placeholders.data(call.metadata, findable=True)
    name = placeholders.data(call.name, findable=True)
    call.name = NUMBER_IN_A_NAME.sub(lambda number: placeholders.data(number[0], "phone", findable=True), name)[:255]
    call.disconnection_reason = placeholders.data(call.disconnection_reason)[:255]


def mask_stored_details(call: Call, placeholders: Placeholders) -> None:
    """They may be older than the policy, or repeat what is only now heard. The slow part is done with no lock held."""
    row = Call.objects.filter(pk=call.pk)
    while stored := row.first():
        before = _details(stored)
        mask_details(stored, placeholders)
        if _details(stored) == before:
            return
        with transaction.atomic():
            if row.select_for_update().values(*DETAILS).first() == before:  # else the call was sent again meanwhile
                stored.save(update_fields=DETAILS)
                search.index_details(stored)
                return


def _details(call: Call) -> dict[str, Any]:
    return {name: getattr(call, name) for name in DETAILS}


def mask_the_rest(call: Call) -> None:
    """A stored call's details and webhook bodies, for a program that runs the stages itself."""
    if kinds := _kinds(call):
        mask_stored_details(call, Placeholders(kinds, call.language or "en"))
        call.deliveries.filter(state=State.DONE).update(payload="")


def masked_note(call: Call, note: str) -> str:
    kinds = _kinds(call)
    if not kinds:
        return note
    placeholders = Placeholders(kinds, call.language or "en")
    # As speech too, where a cue reaches past its sentence: "She gave her security code. It was 737."
    return placeholders.conversation(Conversation((Turn(Role.CUSTOMER, placeholders.data(note)),))).turns[0].text


def masked_corrections(call: Call, corrections: Mapping[int, str]) -> dict[int, str]:
    """Masked in their place in the call, where the question before them can show what they are."""
    kinds = _kinds(call)
    if not kinds:
        return dict(corrections)
    said = edits.current(call)
    turns = tuple(replace(turn, text=corrections.get(turn.index, turn.text), words=()) for turn in said.turns)
    masked = {
        turn.index: _still_masked(replace(said, turns=(turn,)), said.turns[turn.index].text)
        for turn in mask(replace(said, turns=turns), kinds).turns
        if turn.index in corrections
    }
    return {index: masked.get(index, text) for index, text in corrections.items()}


def _still_masked(corrected: Conversation, before: str) -> str:
    """Digits typed over a placeholder are what it stood for, though one group of a card shows nothing by itself."""
    text = corrected.turns[0].text
    kept = PLACEHOLDER.findall(text)
    lost = PLACEHOLDER.findall(before)[len(kept) :]
    items, old = text.split(), set(before.split())
    for run in reversed(find_runs(corrected.turns, corrected.language, ()) if lost else []):
        if not old.issuperset(items[run[0].first : run[-1].last + 1]):
            items[run[0].first : run[-1].last + 1] = lost[:1]
    return " ".join(items) if lost else text
