"""Which values answer a request for, or stand beside a mention of, something that is masked."""

from collections.abc import Collection, Sequence
from dataclasses import dataclass

from calls.conversation import Role, Turn
from workflows.privacy.cues import Cue, Hint
from workflows.privacy.kinds import Kind
from workflows.privacy.runs import Group, Run

TURNS_TO_ANSWER = 6
TURNS_TO_ANSWER_LATE = 14  # with the value alone, after a search for the card
MOST_WORDS_BESIDE = 60  # within one turn
MOST_WORDS_BEFORE_A_PART = 3  # "the code is just 73"
MOST_WORDS_OF_A_BARE_ANSWER = 5  # beside the value


@dataclass(frozen=True)
class Candidate:
    run: Run
    whole: Collection[Kind]  # what it is long enough to be
    part: Collection[Kind] = ()  # what it counts as only as a direct answer
    lapses: Collection[Kind] = ()  # what it is not, once the asker has asked for another number
    complete: bool = True  # else the request stays open: "May the third." "And the year?"


@dataclass
class _Request:
    cue: Cue
    answered_in: int | None = None
    moved_on: bool = False


class Answers:
    """One pass over the cues and the candidates, in the order in which they were said."""

    def __init__(self, turns: Sequence[Turn], cues: Sequence[Cue], kinds: Collection[Kind], *, written: bool) -> None:
        self._turns, self._kinds, self._written = turns, kinds, written
        self._cues = [cue for cue in cues if cue.kind is not Hint.MORE]
        self._lengths = [len(turn.text.split()) for turn in turns]
        self._questions = {turn.index for turn in turns if "?" in turn.text or "؟" in turn.text}
        self._open: dict[Kind, _Request] = {}  # the latest last
        self._passed = 0

    def kind_of(self, candidate: Candidate) -> Kind | None:
        """The nearest cue before it wins, else one that follows: "123 is the security code"."""
        start = candidate.run[0]
        self._pass_cues(start)
        for kind, request in reversed(self._open.items()):
            if not self._reaches(request, candidate.run):
                continue
            if kind in candidate.whole and not (request.moved_on and kind in candidate.lapses):
                if candidate.complete:
                    self._note_answer(request, start)
                return kind
            if kind in candidate.part and not request.moved_on and self._is_direct(request.cue, candidate.run):
                return kind
        return self._named_after(candidate)

    def follows_other_number(self, start: Group) -> bool:
        """Of the candidate last asked about: whether a number that is not masked has just been named."""
        last = self._cues[self._passed - 1] if self._passed else None
        return last is not None and last.kind not in self._kinds and start.turn - last.turn <= 1

    def _pass_cues(self, start: Group) -> None:
        while self._passed < len(self._cues) and (cue := self._cues[self._passed]).place <= start.place:
            self._passed += 1
            for request in self._open.values():
                by_asker = self._role(cue) is self._role(request.cue)
                request.moved_on |= by_asker and cue.turn > request.cue.turn and cue.kind is not Kind.KEYPAD
            if isinstance(cue.kind, Kind) and cue.kind in self._kinds:
                self._open.pop(cue.kind, None)
                self._open[cue.kind] = _Request(cue)

    def _reaches(self, request: _Request, run: Run) -> bool:
        cue, start = request.cue, run[0]
        if start.turn == cue.turn:
            return start.first - cue.last <= MOST_WORDS_BESIDE
        most = TURNS_TO_ANSWER_LATE if not request.moved_on and self._is_bare(run) else TURNS_TO_ANSWER
        return start.turn - cue.turn <= most and request.answered_in in (None, start.turn)

    def _note_answer(self, request: _Request, start: Group) -> None:
        # An agent's own number is no answer: "The security code, for the 450 dollars?"
        if Role.CUSTOMER in (self._role(start), self._role(request.cue)):
            request.answered_in = start.turn

    def _is_direct(self, cue: Cue, run: Run) -> bool:
        start = run[0]
        if start.turn == cue.turn:
            allowed = MOST_WORDS_BEFORE_A_PART if self._role(cue) is Role.CUSTOMER and not self._written else 0
            return start.first - cue.last - 1 <= allowed
        if self._role(start) is self._role(cue):
            return False
        if self._written:  # "pin", but not "pin_attempts"
            return cue.last == self._lengths[cue.turn] - 1
        asked = cue.turn in self._questions or start.turn == cue.turn + 1
        if cue.kind is Kind.SECURITY_CODE and self._role(cue) is Role.AGENT and asked:
            return True
        return self._is_bare(run)

    def _is_bare(self, run: Run) -> bool:
        start = run[0]
        last = max(group.last for group in run if group.turn == start.turn)
        return self._lengths[start.turn] - (last - start.first + 1) <= MOST_WORDS_OF_A_BARE_ANSWER

    def _named_after(self, candidate: Candidate) -> Kind | None:
        start = candidate.run[0]
        following = () if self.follows_other_number(start) else self._cues[self._passed : self._passed + len(Kind)]
        for cue in following:
            beside = cue.turn == start.turn and cue.first - start.last <= MOST_WORDS_BESIDE
            if beside and isinstance(cue.kind, Kind) and cue.kind in self._kinds and cue.kind in candidate.whole:
                return cue.kind
        return None

    def _role(self, said: Cue | Group) -> Role:
        return self._turns[said.turn].role
