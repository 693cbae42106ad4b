"""The agent kept cutting in while the caller was speaking.

It takes three times in one call, whether or not the caller gave way. A voice agent does this when it takes a short
pause for the end of a turn. Not counted: a backchannel such as "mm-hm", both starting at once after a pause, and
coming in on the caller's last word. A warning where the caller broke off three times, or a fifth of their turns were
talked over. Otherwise it is info, since people overlap now and then on any long call.
"""

import math
import re
from collections.abc import Iterator
from dataclasses import dataclass
from functools import cached_property
from itertools import groupby, pairwise

from calls.conversation import Conversation, Role, Seconds, Turn
from calls.timing import span, spoken_turns
from faults.exclusions import Exclusions
from faults.findings import Evidence, Finding, Need, Rules, Severity, quote
from faults.traits import Traits
from rubrics.language import is_acknowledgement, is_goodbye, phrase_list, tokens, word_set

CODE = "TALK_OVER"
NEEDS = {Need.TIMES}
SETTINGS = ()
TRAITS = Traits("Talked over the caller", once_per_call=True)

_TIMES = 3
_HABIT = 0.2  # of the caller's turns
_PAUSE: Seconds = 0.6  # a shorter silence does not end the caller's stretch of speech
_REACTION: Seconds = 0.6  # nobody who starts within this has heard the other start
_LAST_WORD: Seconds = 0.5
_CUT_MARKS = ("-", "–", "—", "…", "..", ",", "،")
_SENTENCE_ENDS = (".", "?", "!", "؟")
_TIMES_QUOTED = 10
_BRIEF_WORDS = 2
_MARKS = re.compile(r"\[[^\]]{1,30}\]")  # such as [inaudible]


@dataclass
class CutIn:
    caller: Turn
    agent: Turn
    began: Seconds  # when the caller started on this stretch of speech
    start: Seconds  # when the agent came in
    overlap: Seconds  # negative for a gap
    agent_paused: Seconds | None  # when the agent's turn before this one ended
    resumed: Turn | None  # the caller's next turn
    is_punctuated: bool  # whether the caller's sentences have their marks on this call
    code: str
    rule = "started_during_callers_turn"

    @property
    def evidence(self) -> tuple[Evidence, ...]:
        return quote(self.caller), quote(self.agent)

    @property
    def caller_talks_on(self) -> bool:
        return (self.agent.end or 0.0) <= (self.caller.end or 0.0) + _LAST_WORD

    @property
    def words_left(self) -> tuple[str, ...]:
        """What the caller had yet to say, less any "yeah, so". Without word times the pace is taken as even."""
        turn, written = self.caller, self.caller.text.split()
        if turn.words and all(word.start is not None for word in turn.words):
            left = [word.text for word in turn.words if (word.end or word.start or 0.0) > self.start]
        else:
            share = self.overlap / max((turn.end or 0.0) - (turn.start or 0.0), self.overlap)
            left = written[len(written) - math.ceil(share * len(written)) :]
        said, idle = tokens(" ".join(left), self.code), phrase_list("backchannels lead_ins", self.code)
        return () if idle.covers(said) else said

    @cached_property
    def broke_off(self) -> bool:
        """Whether the caller plainly left a sentence unfinished."""
        text, said = self.caller.text.rstrip(), tokens(self.caller.text, self.code)
        if self.caller.interrupted or text.endswith(_CUT_MARKS):
            return True
        protests = phrase_list("protests_at_interruption", self.code)
        if self.resumed and protests.found_in(tokens(self.resumed.text, self.code)):
            return True
        dangles = bool(said) and said[-1] in word_set("unfinished_endings", self.code)
        return dangles and not text.endswith(_SENTENCE_ENDS)

    @property
    def lacks_its_full_stop(self) -> bool:
        return self.is_punctuated and not self.caller.text.rstrip().endswith(_SENTENCE_ENDS)


def detect(conversation: Conversation, rules: Rules) -> Iterator[Finding]:
    # A turn of the caller's counts once, however many pieces the agent's speech over it comes in.
    by_turn = groupby(EXCLUSIONS.keep(_cut_ins(conversation)), key=lambda cut_in: cut_in.caller.index)
    kept = [next(cut_ins) for _, cut_ins in by_turn]
    if len(kept) >= _TIMES:
        is_habit = len(kept) >= _HABIT * len(conversation.turns_of(Role.CUSTOMER))
        is_plain = is_habit or sum(cut_in.broke_off for cut_in in kept) >= _TIMES
        yield Finding(
            CODE,
            Severity.WARNING if is_plain else Severity.INFO,
            f"The agent started speaking {len(kept)} times while the caller was in mid-sentence."
            if is_plain
            else f"Check whether the agent cut the caller off: it came in early {len(kept)} times on a long call.",
            tuple(item for cut_in in kept[:_TIMES_QUOTED] for item in cut_in.evidence),
            time=kept[0].start,
            subject="cut in",
            value=len(kept),
        )


def _cut_ins(conversation: Conversation) -> Iterator[CutIn]:
    """Each turn of the agent's that starts during the caller's speech, or hard on its end."""
    timed = [(turn, *times) for turn in spoken_turns(conversation) if (times := span(turn))]
    callers = [turn for turn, _, _ in timed if turn.role is Role.CUSTOMER]
    following = {turn.index: after for turn, after in pairwise(callers)}
    is_punctuated = sum(turn.text.rstrip().endswith(_SENTENCE_ENDS) for turn in callers) * 3 > len(callers)
    caller: Turn | None = None
    began = ended = 0.0
    agent_paused: Seconds | None = None
    for turn, start, end in timed:
        if turn.role is Role.CUSTOMER:
            began = began if caller and start - ended < _PAUSE and (agent_paused or 0.0) <= began else start
            caller, ended = turn, end
            continue
        if caller and start - ended <= _PAUSE:
            since, overlap = _began(caller, began, start), round(ended - start, 3)
            resumed = following.get(caller.index)
            yield CutIn(
                caller, turn, since, start, overlap, agent_paused, resumed, is_punctuated, conversation.language
            )
        agent_paused = end


def _began(caller: Turn, began: Seconds, moment: Seconds) -> Seconds:
    """A pause between two sentences of one turn starts a new stretch, even one that begins just after the moment."""
    for word, after in pairwise(caller.words):
        if word.end is not None and after.start is not None and word.end <= moment and after.start - word.end >= _PAUSE:
            began = after.start if word.text.rstrip().endswith(_SENTENCE_ENDS) else began
    return began


def caller_had_finished(cut_in: CutIn) -> bool:
    """The agent came in on the last word of a finished sentence, or after it.

    "That is the right address." ends at 4.0 s, and the agent starts at 3.7 s.
    """
    if cut_in.broke_off or (cut_in.lacks_its_full_stop and cut_in.overlap > 0):
        return False
    return cut_in.overlap <= _LAST_WORD or len(cut_in.words_left) <= 1


def backchannel(cut_in: CutIn) -> bool:
    """The agent only shows that it is listening, or both are saying goodbye.

    "Mm-hm", or a word echoed, while the caller reads out an address.
    """
    text, code = cut_in.agent.text, cut_in.code
    is_brief = len(tokens(_MARKS.sub("", text), code)) <= (_BRIEF_WORDS if cut_in.caller_talks_on else 0)
    return is_brief or is_acknowledgement(text, code) or is_goodbye(cut_in.caller.text, code)


def caller_was_listening(cut_in: CutIn) -> bool:
    """The caller's words were only a backchannel, a greeting, or yes or no.

    "Right, okay", as the agent goes on to its next sentence.
    """
    text, code = _MARKS.sub("", cut_in.caller.text), cut_in.code
    return phrase_list("backchannels acknowledgements greetings yeses_and_noes", code).covers(tokens(text, code))


def both_started_at_once(cut_in: CutIn) -> bool:
    """Both began after a pause, before either could hear the other.

    After two seconds of silence the caller starts at 10.0 s and the agent at 10.2 s.
    """
    return round(cut_in.start - cut_in.began, 3) <= _REACTION


def caller_cut_in_first(cut_in: CutIn) -> bool:
    """The agent was still speaking when the caller began, and only goes on.

    The caller starts at 5.0 s, during a sentence that ends at 5.8 s, and the agent's next starts at 6.1 s.
    """
    paused = cut_in.agent_paused
    return paused is not None and cut_in.began < paused + _LAST_WORD and cut_in.start - paused <= _PAUSE * 1.5


EXCLUSIONS = Exclusions(
    CODE, caller_had_finished, backchannel, caller_was_listening, both_started_at_once, caller_cut_in_first
)
