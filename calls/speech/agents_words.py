"""Sentences that are the agent's side's by their wording. They are often too short to be known by their voice."""

from collections.abc import Sequence
from dataclasses import dataclass, field

from calls.conversation import Role, Turn, Word
from calls.parts.sentences import Sentence, sentences
from rubrics.language.dialogue_acts import says

NOTICE_WITHIN = 30  # words from the start of the call
GREETING_WITHIN = 8  # sentences after a transfer is announced


@dataclass(slots=True)
class AgentsWords:
    """As places among the call's words."""

    notice: list[int] = field(default_factory=list)  # an opening "this call may be recorded"
    greetings: list[int] = field(default_factory=list)  # the first word of each, by whoever answers a transfer


def agents_words(words: Sequence[Word], language: str) -> AgentsWords:
    found, expected = AgentsWords(), 0
    text = " ".join("".join(word.text.split()) or "-" for word in words)
    for sentence in sentences(Turn(Role.AGENT, text, words[0].start, words[-1].end, tuple(words)), language):
        is_early = sentence.last <= NOTICE_WITHIN
        if is_early and sentence.has("recording_notices") and not (sentence.asks or sentence.is_personal):
            found.notice += range(_clause_with_notice(words, sentence), sentence.last)
        elif expected and (sentence.takes_the_call or sentence.has("welcomes")) and not sentence.has("transfers"):
            found.greetings.append(sentence.first)
            expected = 0
        else:
            expected = GREETING_WITHIN if sentence.has("transfers") else max(0, expected - 1)
    return found


def _clause_with_notice(words: Sequence[Word], sentence: Sentence) -> int:
    """Its first word. A recogniser may write the caller's "hello" and the notice as one sentence."""
    for at in range(sentence.last - 1, sentence.first, -1):
        rest = " ".join(word.text for word in words[at : sentence.last])
        if words[at - 1].text.endswith((",", "،")) and says("recording_notices", rest, sentence.code):
            return at
    return sentence.first
