"""The agent did not acknowledge a correction.

The customer put a detail right ("no, it's seven, not eleven") and the reply neither took up the new value nor plainly
accepted the correction. Carrying on with the old value is a miss even after "sorry". Not counted: "no, thanks", and
"no" as the answer to a question. A warning.
"""

from collections.abc import Iterator, Sequence

from rapidfuzz import fuzz

from calls.conversation import Conversation, Role
from faults.detectors.missed_correction.corrections import Correction
from faults.detectors.missed_correction.search import corrected
from faults.dialogue.speech import Speech, speeches
from faults.dialogue.terms import CALENDAR, NUMBER, WORD, Term
from faults.dialogue.values import PAIR, is_rejected, pairs, spellings, values
from faults.findings import Finding, Need, Rules, Severity, quote
from faults.traits import Traits

CODE = "MISSED_CORRECTION"
NEEDS: set[Need] = set()
SETTINGS: tuple[str, ...] = ()
TRAITS = Traits("Missed correction")

_EARLIER_SPEECHES = 3
_UNDOING_REACH = 2
_ACCEPTING_WORDS = 8
_CLOCK_DIGITS = 4
_SAME_WORD = 80  # a recogniser may spell a name two ways


def detect(conversation: Conversation, rules: Rules) -> Iterator[Finding]:
    said = speeches(conversation)
    for at in range(1, len(said) - 1):
        speech, heard = said[at], said[at - 1]
        if speech.role is not Role.CUSTOMER:
            continue
        found = corrected(speech, heard, said[max(0, at - 1 - _EARLIER_SPEECHES) : at - 1])
        if found and (problem := _miss(found[1], heard, _replies(said, at, conversation))):
            speech, correction = found
            new = correction.new[0]
            turns = {turn.index: turn for turn in (speech.turn_at(term.start) for term in correction.new)}
            yield Finding(
                CODE,
                Severity.WARNING,
                f"The customer corrected a detail, and the agent {problem}.",
                tuple(map(quote, (*turns.values(), *said[at + 1].turns))),
                time=speech.turn_at(new.start).start,
            )


def _replies(said: Sequence[Speech], at: int, conversation: Conversation) -> Sequence[Speech]:
    """A "got it" while the customer talked on; the agent's next speech; and the one after, if that was "one moment"."""
    speech, reply = said[at], said[at + 1]
    between = conversation.turns[speech.turns[0].index : speech.turns[-1].index]
    nods = [Speech([turn], conversation) for turn in between if turn.role is Role.AGENT]
    stalls = reply.has("holds") and not any(term.has_content for term in reply.terms)
    return [*nods, *said[at + 1 : at + (4 if stalls else 2) : 2]]


def _miss(correction: Correction, heard: Speech, replies: Sequence[Speech]) -> str:
    """How the reply went wrong; empty if it did not."""
    before = {term.name for term in _mentions(heard)}
    spoken = [(term, reply) for reply in replies for term in _mentions(reply)]
    fresh = [term for term, _ in spoken if term.name not in before]
    kept = {term.name for term, reply in spoken if not is_rejected(term, reply) and not _is_undone(term, reply)}
    carried = [old for old in correction.old if old.name in kept]
    is_certain = len(carried) == len(correction.old) and not correction.is_guess
    # Having said the old day again, the agent has not taken up "Thursday, for the dentist" by naming the dentist.
    telling = [new for new in correction.new if new.kind == correction.old[0].kind != WORD] if is_certain else []
    if any(_is_same(new, term) for new in telling or correction.new for term in fresh):
        return ""
    if any(reply.has("regrets") for reply in replies):
        return ""  # "I'm afraid we are closed then. Would Friday still do?"
    # Read back, "the fifth" may become "next Tuesday" or "today", and "quarter past one" may become "13:15".
    reworded = replies[-1].has("read_backs") and any(new.kind in (NUMBER, *CALENDAR) for new in correction.new)
    reworded = reworded and any(term.kind in (NUMBER, *CALENDAR) for term, _ in spoken)
    if is_certain and not (reworded and any(term.kind in CALENDAR for term in fresh)):
        return "carried on with the old one"
    if reworded or any(map(_accepts, replies)):
        return ""
    return "did not acknowledge it" if correction.is_firm or carried else ""


def _accepts(reply: Speech) -> bool:
    """ "Of course" accepts a correction at the start of a reply, not somewhere in the business after it."""
    opens = any(start <= _ACCEPTING_WORDS for start, _ in reply.spans("acceptances"))
    return opens or reply.has("changes_made", "mishearings")


def _mentions(speech: Speech) -> list[Term]:
    return [*values(speech), *pairs(speech).values(), *spellings(speech)]


def _is_undone(term: Term, reply: Speech) -> bool:
    """ "I've taken the large one off", "I had eleven": the old value, named as the mistake."""
    return any(
        max(start - term.end, term.start - end) <= _UNDOING_REACH
        and reply.sentence_ends.isdisjoint(range(min(end, term.end), max(start, term.start) + 1))
        for start, end in reply.spans("undoings")
    )


def _is_same(new: Term, term: Term) -> bool:
    if PAIR in (new.kind, term.kind) or new.kind == term.kind not in (WORD, NUMBER):
        return new.name == term.name
    if new.kind != NUMBER or term.kind != NUMBER:
        return fuzz.ratio(new.name, term.name) >= _SAME_WORD
    shorter, longer = sorted((new.name, term.name), key=len)
    part_of_it = shorter in longer and (len(shorter) > 1 or len(longer) > _CLOCK_DIGITS or longer.startswith(shorter))
    part_of_it = part_of_it and (shorter != "1" or longer == shorter)  # in most languages "one" is also "a"
    return part_of_it or _is_same_hour(shorter, longer)


def _is_same_hour(hour: str, time: str) -> bool:
    """Four o'clock is "16"; and "15:30" in German, which counts the half hour towards it."""
    if not (hour.isdecimal() and time.isdecimal()) or int(hour[:3]) > 12:
        return False
    is_half_past = len(time) <= _CLOCK_DIGITS and time.endswith("30") and time[:-2] != ""
    return time == str(int(hour) + 12) or (is_half_past and (int(hour) - int(time[:-2])) % 12 <= 1)
