"""The agent started the call over.

Well into the call, after the customer has explained themselves, the agent introduces itself again or goes back to the
top of its script, as if it remembered nothing. Not counted: a new person after an announced transfer, "thank you for
calling" as a goodbye, thanks or the team's name in a reply that goes on with the matter, and a name given because the
customer asked. In a transcript without times, the time that has passed is estimated from the words. A warning, and a
danger if it happens twice.
"""

import operator
from collections.abc import Iterator, Sequence

from calls.conversation import Conversation, Role
from faults.detectors.context_loss.exclusions import NEW_AGENT, NO_GREETING, carries_on, too_early
from faults.detectors.context_loss.restarts import Progress, Restart
from faults.dialogue.speech import Speech, speeches
from faults.dialogue.terms import GRAMMAR
from faults.exclusions import Exclusions
from faults.findings import Finding, Need, Rules, Severity
from faults.traits import Traits, TunableSetting
from rubrics.spec import Detection

CODE = "CONTEXT_LOSS"
NEEDS: set[Need] = set()
SETTINGS = ("reset_window_seconds", "greeting_phrases", "context_loss_danger_resets")
TRAITS = Traits(
    "Started over",
    once_per_call=True,
    tunable=(TunableSetting("reset_window_seconds", CODE, operator.ge, candidates=(10, 20, 30, 45, 60, 90, 120, 180)),),
)
EXCLUSIONS = Exclusions(CODE, *NO_GREETING, *NEW_AGENT, carries_on, too_early)

_SECONDS_A_WORD = 0.45
_SECONDS_A_SPEECH = 4.5  # thinking, typing and looking things up
_OPENING_SPEECHES = 2
_HANDOVER_SPEECHES = 6


def detect(conversation: Conversation, rules: Rules) -> Iterator[Finding]:
    settings = rules.detection
    resets = list(_resets(speeches(conversation), settings))
    if resets:
        how_often = "" if len(resets) == 1 else f" {len(resets)} times"
        yield Finding(
            CODE,
            Severity.DANGER if len(resets) >= settings.context_loss_danger_resets else Severity.WARNING,
            f"The agent started over{how_often}, as if the call had just begun.",
            tuple(item for reset in resets for item in reset.evidence),
            time=resets[0].turns[0].start,
            value=len(resets),
        )


def _resets(said: Sequence[Speech], settings: Detection) -> Iterator[Restart]:
    progress = Progress()
    for at, speech in enumerate(said):
        progress.clock += _SECONDS_A_SPEECH
        exclusion = None
        if speech.role is Role.CUSTOMER:
            progress.substance += 0 if progress.has_substance else _substance(speech)
        elif len(progress.opening) < (1 if progress.has_substance else _OPENING_SPEECHES):
            progress.opening.append(speech)
            progress.last_greeting = at
        elif (restart := Restart(said, at, progress, settings)).rule:
            exclusion = EXCLUSIONS.first_applying(restart)
            if exclusion is None:
                yield restart
            if exclusion not in NO_GREETING:
                progress.last_greeting = at
        _move_on(progress, speech, at, is_new_agent=exclusion in NEW_AGENT)


def _move_on(progress: Progress, speech: Speech, at: int, *, is_new_agent: bool) -> None:
    progress.clock += _SECONDS_A_WORD * len(speech.words)
    if is_new_agent:
        progress.opening, progress.substance, progress.handover_until = [speech], 0, -1
    elif speech.has("transfers" if speech.role is Role.AGENT else "handovers"):
        progress.handover_until = at + _HANDOVER_SPEECHES


def _substance(speech: Speech) -> int:
    start = speech.skip("greetings hellos presence_checks interjections backchannels acknowledgements")
    return sum(1 + term.has_content for term in speech.terms if term.start >= start and term.kind != GRAMMAR)
