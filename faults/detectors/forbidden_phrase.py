"""A forbidden phrase was said.

The rubric lists what must never be said, such as a promise that the business cannot keep. Each phrase is one fault,
with every turn that says it as evidence. A denial ("I can't guarantee that") is not the phrase. Where it is uncertain
who said what, a phrase that is forbidden to one side is a warning, whichever side it was given to. This check cannot be
disabled; remove the phrase from the rubric instead.
"""

from collections.abc import Iterator

from calls.conversation import Conversation
from calls.phrase_matches import PhraseMatch, find_from_either_side, find_matches, speakers_are_uncertain
from faults.findings import Finding, Need, Rules, Severity, quote
from faults.traits import Traits
from rubrics.spec import Phrase

CODE = "FORBIDDEN_PHRASE"
NEEDS: set[Need] = set()
SETTINGS: tuple[str, ...] = ()
TRAITS = Traits(
    "Forbidden phrase",
    phrases="forbidden",
    other_settings=("speaker_confidence",),
    runs_unscored=True,
    once_per_call=True,
    fixed_severity=Severity.DANGER,
    subject_field="phrase",
)


def detect(conversation: Conversation, rules: Rules) -> Iterator[Finding]:
    uncertain = speakers_are_uncertain(conversation, rules.detection.speaker_confidence)
    for phrase in rules.forbidden:
        matches = (
            find_from_either_side(conversation, phrase.say)
            if uncertain
            else find_matches(conversation, phrase.say, phrase.speaker)
        )
        if matches:
            yield _finding(phrase, matches, uncertain)


def _finding(phrase: Phrase, matches: list[PhraseMatch], uncertain: bool) -> Finding:
    name = phrase.say[0]
    turns = {turn.index: turn for match in matches for turn in match.turns}
    often = f" {len(matches)} times" if len(matches) > 1 else ""
    who = "Someone" if uncertain else "The " + " and the ".join(sorted({turn.role for turn in turns.values()}))
    severity, message = Severity.DANGER, f"{who} said the forbidden phrase “{name}”{often}."
    if uncertain and phrase.speaker != "any":
        severity = Severity.WARNING
        message += f" It is uncertain who said what: check whether it was the {phrase.speaker}."
    return Finding(CODE, severity, message, tuple(map(quote, turns.values())), time=matches[0].time, subject=name)
