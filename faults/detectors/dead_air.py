"""Nobody spoke for a long time.

Any silence beyond the threshold counts, whoever was expected to speak, and a very long one is a danger. A pause that
was announced ("one moment, please") is only noted as a hold, unless it runs to the hold limit. Music, adverts and queue
messages do not end a hold. The wait before an agent picks up, keypad input and the tail after a goodbye do not count; a
question left unanswered until the line closes does.
"""

import math
import operator
from collections.abc import Iterator

from calls.conversation import Conversation, PartKind, Role, Seconds, Turn
from calls.timing import Gap, gaps, parts_between, timeline
from faults.dialogue.gaps import Silence
from faults.exclusions import Exclusions
from faults.findings import Finding, Need, Rules, Severity
from faults.traits import SECONDS, Traits, TunableSetting
from rubrics.language import is_goodbye, is_question, phrase_list, tokens
from rubrics.language.dialogue_acts import says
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
_KEYING: Seconds = 45.0  # to find a card and key in its number. It cannot depend on the digits, which may be masked


def detect(conversation: Conversation, rules: Rules) -> Iterator[Finding]:
    settings = rules.detection
    long = (
        Silence("long_silence", gap, conversation, settings.hold_phrases)
        for gap in gaps(conversation)
        if gap.seconds > settings.dead_air_seconds
    )
    for silence in EXCLUSIONS.keep(long):
        gap = silence.gap
        severity, message = _judge(gap, settings, announced=silence.is_announced)
        yield Finding(CODE, severity, message, silence.evidence, time=gap.start, value=gap.seconds)


def _judge(gap: Gap, settings: Detection, *, announced: bool) -> tuple[Severity, str]:
    length = f"{gap.seconds:.1f} s" + ("" if gap.after else ", until the line closed")
    if announced and gap.seconds < settings.hold_limit_seconds:
        return Severity.INFO, f"An announced hold of {length}."
    severity = Severity.DANGER if gap.seconds > settings.dead_air_danger_seconds else Severity.WARNING
    if announced:
        return severity, f"An announced hold ran to {length}; the limit is {settings.hold_limit_seconds:g} s."
    if gap.is_wait:
        return severity, f"The caller was left on hold without being told, for {length}."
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
    if silence.gap.after or silence.is_announced or is_question(last.text, code):
        return False
    ends_politely = phrase_list("closings", code).found_in(tokens(last.text, code)[-_CLOSING_WORDS:])
    return last.role is Role.AGENT or ends_politely or _is_courtesy(last, code)


def keypad_input(silence: Silence) -> bool:
    """The caller was keying in digits, which the transcript gives no times for, or leaves out.

    A: Please enter your account number on the keypad.
    (15 s)
    A: Thank you, I have found your account.
    """
    gap, code = silence.gap, silence.conversation.language
    if entries := [part for part in gap.parts if part.kind is PartKind.KEYPAD]:
        return gap.seconds <= _KEYING * len(entries)
    has_keyed = parts_between(silence.conversation, gap.before.start or 0.0, gap.end)
    if has_keyed or gap.seconds > _KEYING or not (gap.after and gap.before.role is gap.after.role is Role.AGENT):
        return False
    asks_again = any(says(key, gap.after.text, code) for key in ("keypad_misses", "presence_checks"))
    return says("keypad_requests", gap.before.text, code) and not asks_again and gap.after.text != gap.before.text


EXCLUSIONS = Exclusions(CODE, after_goodbye, nobody_waiting, keypad_input)
