"""Nobody spoke for a long time.

Any silence beyond the threshold counts, whoever was expected to speak, and a very long one is a danger. A pause that
was announced ("one moment, please") is only noted as a hold, unless it runs to the hold limit. Ringing before the first
word and the tail after a goodbye do not count; a question left unanswered until the line closes does.
"""

import math
import operator
from collections.abc import Iterator

from calls.conversation import Conversation, Role, Turn
from calls.timing import Gap, gaps, timeline
from faults.dialogue.gaps import Silence
from faults.exclusions import Exclusions
from faults.findings import Finding, Need, Rules, Severity
from faults.traits import SECONDS, Traits, TunableSetting
from rubrics.language import is_goodbye, is_question, phrase_list, tokens
from rubrics.spec import Detection

CODE = "DEAD_AIR"
NEEDS = {Need.TIMES}
SETTINGS = ("dead_air_seconds", "dead_air_danger_seconds", "hold_phrases", "hold_limit_seconds")
TRAITS = Traits(
    "Dead air",
    is_gap=True,
    excused_at_info=True,
    tunable=(
        TunableSetting(
            "dead_air_seconds",
            CODE,
            operator.gt,
            SECONDS,
            {"dead_air_seconds": 0, "hold_limit_seconds": math.inf},
            severities=(Severity.WARNING, Severity.DANGER),
        ),
        TunableSetting(
            "hold_limit_seconds",
            CODE,
            operator.ge,
            (10, 5, 1),
            {"hold_limit_seconds": math.inf},
            severities=(Severity.INFO,),
        ),
    ),
)

_CLOSING_TURNS = 4
_CLOSING_WORDS = 6


def detect(conversation: Conversation, rules: Rules) -> Iterator[Finding]:
    settings = rules.detection
    long = (
        Silence("long_silence", gap, conversation, settings.hold_phrases)
        for gap in gaps(conversation)
        if gap.seconds > settings.dead_air_seconds
    )
    for silence in EXCLUSIONS.keep(long):
        gap = silence.gap
        severity, message = _judge(gap, silence.announced_by, settings)
        yield Finding(CODE, severity, message, silence.evidence, time=gap.start, value=gap.seconds)


def _judge(gap: Gap, announced: Turn | None, settings: Detection) -> tuple[Severity, str]:
    length = f"{gap.seconds:.1f} s" + ("" if gap.after else ", until the line closed")
    if announced and gap.seconds < settings.hold_limit_seconds:
        return Severity.INFO, f"An announced hold of {length}."
    severity = Severity.DANGER if gap.seconds > settings.dead_air_danger_seconds else Severity.WARNING
    if announced:
        return severity, f"An announced hold ran to {length}; the limit is {settings.hold_limit_seconds:g} s."
    return severity, f"After the {gap.before.role} spoke, there was silence for {length}."


def after_goodbye(silence: Silence) -> bool:
    """The call was over: someone said goodbye, and nothing but courtesies came after it.

    A: That is booked. Goodbye.
    (15 s)
    C: Thanks, bye.
    """
    conversation, gap = silence.conversation, silence.gap
    turns = timeline(conversation)
    if len(turns) - gap.position > _CLOSING_TURNS:
        return False
    for at in reversed(range(max(0, gap.position - _CLOSING_TURNS), len(turns))):
        if is_goodbye(turns[at].text, conversation.language) and not turns[at].text.rstrip().endswith(("?", "؟")):
            if at < gap.position:
                return True
        elif not _is_courtesy(turns[at], conversation.language):
            return False
    return False


def _is_courtesy(turn: Turn, code: str) -> bool:
    return phrase_list("backchannels acknowledgements closings", code).covers(tokens(turn.text, code))


def nobody_waiting(silence: Silence) -> bool:
    """It ends the recording, and the last words called for no reply.

    C: Is it booked?
    A: Yes, for Friday.
    (15 s)
    """
    last, code = silence.gap.before, silence.conversation.language
    if silence.gap.after or silence.announced_by or is_question(last.text, code):
        return False
    ends_politely = phrase_list("closings", code).found_in(tokens(last.text, code)[-_CLOSING_WORDS:])
    return last.role is Role.AGENT or ends_politely or _is_courtesy(last, code)


EXCLUSIONS = Exclusions(CODE, after_goodbye, nobody_waiting)
