"""A required phrase was never said, or said too late.

The rubric lists what must be said on every call, such as a recording notice or an identity check, and what must be
said on each branch. Any of a phrase's wordings will do, from the speaker it is set for. Words that were cut off before
they could be spoken do not count. Where it is uncertain who said what, the phrase counts from either side. A recorded
notice counts as said, and a deadline runs from when an agent picks up, after any menu or queue. This check
cannot be disabled; remove the phrase from the rubric instead.
"""

from collections.abc import Iterator
from dataclasses import replace

from calls.conversation import Conversation, Role, Seconds
from calls.parts import live, with_recordings_as_the_agents
from calls.phrase_matches import PhraseMatch, find_from_either_side, find_matches, nearest_match, speakers_are_uncertain
from faults.findings import Evidence, Finding, Need, Rules, Severity, quote
from faults.traits import Traits
from rubrics.spec import Phrase

CODE = "COMPLIANCE_MISS"
NEEDS: set[Need] = set()
SETTINGS: tuple[str, ...] = ()
TRAITS = Traits(
    "Required phrase missed",
    hears_recordings=True,
    phrases="required",
    other_settings=("speaker_confidence",),
    once_per_call=True,
    is_omission=True,
    fixed_severity=Severity.DANGER,
    subject_field="phrase",
)


def detect(conversation: Conversation, rules: Rules) -> Iterator[Finding]:
    uncertain = speakers_are_uncertain(conversation, rules.detection.speaker_confidence)
    picked_up = live(conversation).picked_up or 0.0
    conversation = with_recordings_as_the_agents(conversation)
    for phrase in rules.required:
        matches = (
            find_from_either_side(conversation, phrase.say)
            if uncertain
            else find_matches(conversation, phrase.say, phrase.speaker)
        )
        if not matches:
            yield _never_said(conversation, replace(phrase, speaker="any") if uncertain else phrase)
        elif phrase.within_seconds is not None and not conversation.timing_problem:
            first = min(matches, key=lambda match: match.time or 0.0)
            if first.time is not None and round(first.time - picked_up, 3) > phrase.within_seconds:
                yield _said_late(phrase, first, first.time, picked_up)


def _never_said(conversation: Conversation, phrase: Phrase) -> Finding:
    name = phrase.say[0]
    message, closest = f"Nobody said “{name}”.", None
    if phrase.speaker != "any":
        message, other = f"The {phrase.speaker} never said “{name}”.", Role(phrase.speaker).other
        if by_the_other := find_matches(conversation, phrase.say, other):
            message, closest = f"{message} Only the {other} did.", by_the_other[0]
    closest = closest or nearest_match(conversation, phrase.say, phrase.speaker)
    return Finding(CODE, Severity.DANGER, message, subject=name, closest=_quote(closest) if closest else None)


def _said_late(phrase: Phrase, match: PhraseMatch, time: Seconds, picked_up: Seconds) -> Finding:
    name, late = phrase.say[0], round(time - picked_up, 3)
    when = "after the agent picked up" if picked_up else "into the call"
    message = f"“{name}” was first said {late:.1f} s {when}; it is due within {phrase.within_seconds:g} s."
    return Finding(CODE, Severity.DANGER, message, time=time, subject=name, value=late, closest=_quote(match))


def _quote(match: PhraseMatch) -> Evidence:
    return quote(match.turns[0], match.text)
