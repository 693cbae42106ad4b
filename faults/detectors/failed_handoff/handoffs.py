"""What may have gone wrong with a handoff, and what the rest of the call shows of it."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from enum import StrEnum
from functools import cached_property

from calls.conversation import Conversation, Role, Turn
from faults.detectors.failed_handoff.requests import Request, requests
from faults.dialogue.handoffs import Attempt, attempts
from faults.dialogue.speech import Speech, speeches
from faults.findings import Evidence, Rules, quote
from rubrics.language.negation import is_negated

_LAST_SPEECHES = 5  # a line that hangs up leaves room for little more
_WORDS_TO_GOODBYE = 25


class Problem(StrEnum):
    LINE_HUNG_UP = "line hung up"
    TRANSFER_FAILED = "transfer failed"
    NOT_TRANSFERRED = "not transferred"


@dataclass
class Handoff:
    problem: Problem
    since: int  # the turn after which it went wrong
    shown: tuple[Evidence, ...]
    requests: Sequence[Request]
    attempts: Sequence[Attempt]
    conversation: Conversation
    rules: Rules

    @property
    def rule(self) -> str:
        return self.problem.name.lower()

    @property
    def evidence(self) -> tuple[Evidence, ...]:
        return tuple(dict.fromkeys((*(quote(request.turn) for request in self.requests), *self.shown)))

    @property
    def is_request(self) -> bool:
        return self.problem is Problem.NOT_TRANSFERRED

    def after(self, turn: int, role: Role) -> list[Speech]:
        """What one side said after this turn."""
        later = (speech for speech in speeches(self.conversation) if speech.role is role and speech.words)
        return [_from_turn(speech, turn + 1) for speech in later if speech.turn_at(-1).index > turn]

    @cached_property
    def replies(self) -> list[Speech]:
        return self.after(self.since, Role.AGENT)

    @cached_property
    def reactions(self) -> list[Speech]:
        """The caller's speeches, once the agent has replied."""
        return self.after(self.replies[0].turn_at(0).index, Role.CUSTOMER) if self.replies else []


def _from_turn(speech: Speech, index: int) -> Speech:
    return speech.part(
        next(at for at, (turn, _) in enumerate(speech.origins) if turn.index >= index), len(speech.words)
    )


def affirmed(speech: Speech, key: str) -> list[int]:
    """Where each of a list's phrases ends, but for those that are denied: "I can't transfer you"."""
    return [
        end
        for start, end in speech.spans(key)
        if not is_negated(speech.words, start, end, speech.breaks.__contains__, speech.code)
        and all(speech.is_broken(at, start + 1) for at, _ in speech.spans_ending("cannot_do", start - 2, start))
    ]


def handoffs(conversation: Conversation, rules: Rules) -> Iterator[Handoff]:
    """The most telling first."""
    said = speeches(conversation)
    asked, tried = requests(said), attempts(conversation, rules)

    def handoff(problem: Problem, since: int, *shown: Evidence) -> Handoff:
        return Handoff(problem, since, shown, asked, tried, conversation, rules)

    if turns := _dead_line(said, tried):
        yield handoff(Problem.LINE_HUNG_UP, turns[-1].index, *map(quote, turns))
    if failed := [attempt for attempt in tried if attempt.failed]:
        around = conversation.turns[max(0, failed[-1].after) : failed[-1].after + 2]
        yield handoff(Problem.TRANSFER_FAILED, failed[-1].after, *map(quote, around), *failed[-1].evidence)
    elif asked:
        reply = said[asked[-1].at + 1].turns[:1] if asked[-1].at + 1 < len(said) else ()
        yield handoff(Problem.NOT_TRANSFERRED, asked[-1].turn.index, *map(quote, reply))


def _dead_line(said: Sequence[Speech], tried: Sequence[Attempt]) -> list[Turn]:
    """The turns in which a transfer is announced, and in which the line that it reached signs off."""
    announced: list[Turn] = []
    closing = said[-_LAST_SPEECHES:]
    for place, speech in enumerate(closing):
        leaves_next = any(later.starts_with("goodbyes") for later in closing[place + 2 : place + 3])
        ends = affirmed(speech, "transfers") if speech.role is Role.AGENT else []
        if ends:
            announced = [speech.turn_at(ends[-1] - 1)]
        if (at := _signs_off(speech, ends[-1] - 1 if ends else 0, leaves_next)) is not None:
            turn = speech.turn_at(at)
            if announced or any(attempt.after < turn.index and not attempt.failed for attempt in tried):
                return [*announced, turn]
    return []


def _signs_off(speech: Speech, start: int, leaves_next: bool) -> int | None:
    """Where a recording answers, or a greeting runs into a goodbye, here or in the speaker's next speech."""
    end = len(speech.words)
    for key in ("dead_lines", "voicemail_greetings"):
        if found := speech.spans_starting(key, start, end):
            return found[0][0]
    for first, last in speech.spans_starting("welcomes", start, end) if speech.role is Role.AGENT else ():
        offers_help = speech.spans_starting("help_offers", last, end)
        if speech.spans_starting("goodbyes", last, last + _WORDS_TO_GOODBYE) or (leaves_next and not offers_help):
            return first
    return None
