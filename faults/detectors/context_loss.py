"""The agent started the call over.

Well into the call, after the customer has explained themselves, the agent introduces itself again or goes back to
the top of its script, as if it remembered nothing. Not counted: a new person after an announced transfer, "thank you
for calling" as a goodbye, and a name given because the customer asked. In a transcript without times, the time that
has passed is estimated from the words. A warning, and a danger if it happens twice.
"""

from collections.abc import Iterator, Sequence

from calls.conversation import Conversation, Role, Turn
from faults.dialogue.speech import Speech, speeches
from faults.dialogue.terms import GRAMMAR, WORD, Term
from faults.findings import Finding, Need, Rules, Severity, quote
from faults.traits import Traits
from rubrics.language import announces_hold, find_phrase, is_goodbye, tokens

CODE = "CONTEXT_LOSS"
NEEDS: set[Need] = set()
SETTINGS = ("reset_window_seconds", "greeting_phrases", "context_loss_danger_resets")
TRAITS = Traits("Started over", once_per_call=True)

_SECONDS_A_WORD = 0.45
_SECONDS_A_SPEECH = 4.5  # thinking, typing and looking things up
_SUBSTANCE_TERMS = 3
_ECHOED_WORDS = 4
_QUOTED_WORDS = 4
_INTRODUCTION_WORDS = 10
_OPENING_SPEECHES = 2
_HANDOVER_SPEECHES = 6
_OPENING_CUES = ("greetings", "welcomes", "introductions", "thanks_for_calling", "help_offers")


def detect(conversation: Conversation, rules: Rules) -> Iterator[Finding]:
    settings = rules.detection
    resets = list(_resets(speeches(conversation), settings.reset_window_seconds, settings.greeting_phrases))
    if resets:
        how_often = "" if len(resets) == 1 else f" {len(resets)} times"
        yield Finding(
            CODE,
            Severity.DANGER if len(resets) >= settings.context_loss_danger_resets else Severity.WARNING,
            f"The agent started over{how_often}, as if the call had just begun.",
            tuple(quote(turn) for turns in resets for turn in turns),
            time=resets[0][0].start,
            value=len(resets),
        )


def _resets(said: Sequence[Speech], window: float, own_greetings: Sequence[str]) -> Iterator[list[Turn]]:
    opening: list[Speech] = []
    substance, clock, handover_until, last_greeting = 0, 0.0, -1, -1
    for at, speech in enumerate(said):
        clock += _SECONDS_A_SPEECH
        if speech.role is Role.CUSTOMER:
            substance += _substance(speech) if substance < _SUBSTANCE_TERMS else 0
        elif not opening or (substance < _SUBSTANCE_TERMS and len(opening) < _OPENING_SPEECHES):
            opening.append(speech)
            last_greeting = at
        elif turns := _greeting(said, at, opening, own_greetings, just_greeted=at - last_greeting <= 2):
            last_greeting = at
            announced = any(speech.turn_at(start).index <= turns[0].index for start, _ in speech.spans("transfers"))
            if at <= handover_until or announced or _is_newcomer(said, at, turns[0], opening):
                opening, substance, handover_until = [speech], 0, -1
                clock += _SECONDS_A_WORD * len(speech.words)
                continue
            if substance >= _SUBSTANCE_TERMS and (clock if turns[0].start is None else turns[0].start) >= window:
                yield turns
        if speech.has("transfers" if speech.role is Role.AGENT else "handovers"):
            handover_until = at + _HANDOVER_SPEECHES
        clock += _SECONDS_A_WORD * len(speech.words)


def _is_newcomer(said: Sequence[Speech], at: int, turn: Turn, opening: Sequence[Speech]) -> bool:
    """Another name straight after "one moment": someone has been fetched."""
    speech = said[at]
    earlier = [other for other in (*said[max(0, at - 2)].turns, *speech.turns) if other.index < turn.index]
    before = [other.text for other in earlier if other.role is Role.AGENT][-1:]
    names = {speech.words[start] for start in _names(speech).values()}
    is_new = names and all(names.isdisjoint(first.words) for first in opening) and not _echo(speech, opening)
    return bool(is_new and before) and announces_hold(before[0], speech.code)


def _substance(speech: Speech) -> int:
    start = speech.skip("greetings hellos presence_checks interjections backchannels acknowledgements")
    return sum(1 + term.has_content for term in speech.terms if term.start >= start and term.kind != GRAMMAR)


def _greeting(
    said: Sequence[Speech], at: int, opening: Sequence[Speech], own_greetings: Sequence[str], *, just_greeted: bool
) -> list[Turn]:
    """The turns in which this speech opens a call, if it does."""
    speech, reply = said[at], said[at - 1]
    own = [
        speech.turns[match.first]
        for phrase in own_greetings
        for match in find_phrase(phrase, [turn.text for turn in speech.turns], speech.code)
    ]
    hello, thanks, offer = (_starts(speech, key) for key in ("greetings", "thanks_for_calling", "help_offers"))
    name, script = _self_introductions(speech, opening, bool(hello or thanks)), _starts(speech, "welcomes")
    script += _echo(speech, opening)
    if not (own or name or script or offer or thanks):
        return []
    first = min(name + script + offer + thanks, default=0)
    if speech.has_within("quotations", first - _QUOTED_WORDS, first):
        return []
    is_remark = _follows_news(speech, first) or reply.has("wrap_ups") or speech.starts_with("affirmations")
    if not (own or name or offer or hello or thanks) and is_remark:
        return []  # "You're all signed up. Welcome to Gym One!"
    if not (own or script or offer or hello or thanks) and _follows_news(speech, first):
        return []  # "It comes on Friday. If not, my name is Priya."
    if reply.has("identity_questions", "repeat_requests") or (speech.has("still_here") and not (script or own)):
        return []
    if not offer and _is_closing(said, at):
        return []
    offers_again = offer and not just_greeted and _is_bare_offer(speech, offer[0], reply, opening)
    names_itself = offer and min(_names(speech).values(), default=offer[0]) < offer[0] <= _INTRODUCTION_WORDS
    begins = thanks[:1] == [0] and not just_greeted and speech.has("requests") and not speech.has("anything_else")
    if own or name or script or offers_again or names_itself or begins or sum(map(bool, (hello, thanks, offer))) >= 2:
        turns = {turn.index: turn for turn in (*own, *map(speech.turn_at, name + script + thanks + offer))}
        return [turns[index] for index in sorted(turns)]
    return []


def _follows_news(speech: Speech, at: int) -> bool:
    """Whether these words come after others in their turn, which say more than "okay"."""
    start = next((start for start in range(at, 0, -1) if speech.turn_at(start - 1) is not speech.turn_at(at)), 0)
    return not speech.is_only("interjections backchannels greetings", start, at)


def _starts(speech: Speech, key: str) -> list[int]:
    return [start for start, _ in speech.spans(key)]


def _names(speech: Speech) -> dict[str, int]:
    """Each word that could be a name by its place, as in "this is Ana" or "Ana speaking", and where it stands."""
    ends = {end for _, end in speech.spans("namings")}
    starts = {start for start, _ in speech.spans("namings_after")}
    named = (term for term in speech.terms if term.start in ends or term.end in starts) if ends or starts else ()
    return {term.name: term.start for term in named if _is_name(speech, term)}


def _is_name(speech: Speech, term: Term) -> bool:
    """A name that is also a common word, as Mia is in Italian, shows by its capital."""
    return _ends_name(speech, term.end) if term.kind == WORD else speech.is_name(term) and term.end in speech.breaks


def _ends_name(speech: Speech, at: int) -> bool:
    """So not after "this is covered by…". Without punctuation there is no telling."""
    stops = {at, at + 1}
    follows = speech.has_within("namings_after", at, at + 2) or speech.has_within("name_links", at, at + 2)
    return follows or not speech.breaks or len(speech.words) in stops or not speech.breaks.isdisjoint(stops)


def _is_opening_line(speech: Speech) -> bool:
    return speech.has(*_OPENING_CUES) or (speech.turns[0].index <= 1 and bool(_names(speech)))


def _self_introductions(speech: Speech, opening: Sequence[Speech], greets: bool) -> list[int]:
    known = {name for first in opening if _is_opening_line(first) for name in _names(first)}
    named = [at for name, at in _names(speech).items() if greets or name in known]
    was_introduced = greets or known or any(first.has("introductions") for first in opening)
    return named + (_starts(speech, "introductions") if was_introduced else [])


def _echo(speech: Speech, opening: Sequence[Speech]) -> list[int]:
    """Where the speech, or a piece of it, begins as the call did: "Oak Dental, good morning"."""
    first = opening[0]
    words = first.words[:_ECHOED_WORDS]
    if len(words) < _ECHOED_WORDS or not _is_opening_line(first) or first.starts_with("help_offers"):
        return []
    if first.starts_with("thanks_for_calling") and len(first.words) <= _ECHOED_WORDS:
        return []
    pieces = (at for at in range(len(speech.words)) if speech.words[at] == words[0])
    return [at for at in pieces if speech.words[at : at + _ECHOED_WORDS] == words]


def _is_closing(said: Sequence[Speech], at: int) -> bool:
    speech, reply = said[at], said[at - 1]
    if speech.has("sign_offs") or any(is_goodbye(turn.text, speech.code) for turn in speech.turns):
        return not speech.starts_with("greetings")
    if at + 1 == len(said) and reply.has("wrap_ups") and not speech.has("introductions", "namings"):
        return True
    if not speech.has("thanks_for_calling") or speech.starts_with("greetings") or speech.has("welcomes"):
        return False
    named_first = min(_names(speech).values(), default=len(speech.words)) < _starts(speech, "thanks_for_calling")[0]
    if named_first and len(said) - at <= 2:
        return True  # "This was Ben, and thanks for calling."
    finished = reply.has("wrap_ups") or speech.has("anything_else") or (at > 1 and said[at - 2].has("anything_else"))
    nothing_follows = all(
        len(tokens(turn.text, speech.code)) <= 6 for later in said[at + 1 : at + 3] for turn in later.turns
    )
    asks = speech.has("requests") or bool(speech.question_ends)
    return finished or (
        nothing_follows and not asks and len(said) - at <= 3 and not speech.has("introductions", "namings")
    )


def _is_bare_offer(speech: Speech, start: int, reply: Speech, opening: Sequence[Speech]) -> bool:
    """ "How can I help you today?" out of nowhere, to a customer who was in the middle of something."""
    invited = reply.has("new_tasks", "another_one", "help_wanted", "wrap_ups", "presence_checks", "hellos", "greetings")
    return start == 0 and not invited and any(first.has("help_offers") for first in opening)
