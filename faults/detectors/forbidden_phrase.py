"""A forbidden phrase was said.

The rubric lists what must never be said, such as a promise that the business cannot keep. Each phrase is one fault,
with every turn that says it as evidence. A denial ("I can't guarantee that") is not the phrase. Where it is uncertain
who said what, the message says so. A danger, or info where only a recorded announcement says it.
This check cannot be disabled; remove the phrase from the rubric
instead.
"""

from collections.abc import Iterator
from dataclasses import replace

from calls.conversation import Conversation
from calls.parts import live
from calls.phrase_matches import PhraseMatch, find_matches, speakers_are_uncertain
from faults.findings import Finding, Need, Rules, Severity, quote
from faults.traits import Traits
from rubrics.spec import Phrase

CODE = "FORBIDDEN_PHRASE"
NEEDS: set[Need] = set()
SETTINGS: tuple[str, ...] = ()
TRAITS = Traits(
    "Forbidden phrase",
    hears_recordings=True,
    phrases="forbidden",
    other_settings=("speaker_confidence",),
    runs_unscored=True,
    once_per_call=True,
    fixed_severity=Severity.DANGER,
    excused_at_info=True,
    subject_field="phrase",
)


def detect(conversation: Conversation, rules: Rules) -> Iterator[Finding]:
    uncertain = speakers_are_uncertain(conversation, rules.detection.speaker_confidence)
    spoken = live(conversation)
    for phrase in rules.forbidden:
        if matches := find_matches(spoken, phrase.say, phrase.speaker):
            yield _finding(phrase, matches, uncertain)
        elif spoken is not conversation and (played := find_matches(conversation, phrase.say, phrase.speaker)):
            message = f"A recorded announcement has the forbidden phrase “{phrase.say[0]}”."
            yield replace(_finding(phrase, played, uncertain), severity=Severity.INFO, message=message)


def _finding(phrase: Phrase, matches: list[PhraseMatch], uncertain: bool) -> Finding:
    name = phrase.say[0]
    turns = {turn.index: turn for match in matches for turn in match.turns}
    often = f" {len(matches)} times" if len(matches) > 1 else ""
    who = " and the ".join(sorted({turn.role for turn in turns.values()}))
    doubt = " It is uncertain who said what on this call." if uncertain else ""
    message = f"The {who} said the forbidden phrase “{name}”{often}.{doubt}"
    evidence = tuple(map(quote, turns.values()))
    return Finding(CODE, Severity.DANGER, message, evidence, time=matches[0].time, subject=name)
