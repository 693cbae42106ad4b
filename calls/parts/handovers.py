"""Where another agent comes on the line."""

from collections.abc import Container, Iterator, Sequence

from calls.conversation import Conversation, PartKind, Role
from calls.parts.sentences import Sentence, heard_between
from rubrics.language import is_goodbye

_PATIENCE = 6  # sentences of the agent's after which a promised transfer has not happened


def new_agents(conversation: Conversation, said: Sequence[Sentence], played: Container[Sentence]) -> list[Sentence]:
    """The first sentence of each agent after the first. `played` are the recorded ones."""
    first: dict[str, Sentence] = {}  # so one who comes back, as on a three-way call, is not new
    for sentence in said:
        if sentence.role is Role.AGENT and sentence.turn.speaker and sentence not in played:
            first.setdefault(sentence.turn.speaker, sentence)
    return list(first.values())[1:] if len(first) > 1 else list(_by_their_words(conversation, said, played))


def _by_their_words(
    conversation: Conversation, said: Sequence[Sentence], played: Container[Sentence]
) -> Iterator[Sentence]:
    """Somebody answers the call afresh after a promised transfer, a queue message or ringing."""
    expected, live = 0, list[Sentence]()
    for sentence in said:
        if sentence in played:
            expected = _PATIENCE if live and (sentence.is_queue_message or sentence.is_menu) else expected
        elif sentence.role is Role.AGENT:
            if live and heard_between(conversation, live[-1].end, sentence.start, PartKind.RINGING):
                expected = _PATIENCE
            if expected and _answers_afresh(sentence, live):
                expected = 0
                is_one = live[-1].turn is sentence.turn and live[-1].is_only("greetings hellos")
                yield live[-1] if is_one else sentence
            else:
                expected = _PATIENCE if sentence.has("transfers", "queue_messages") else max(0, expected - 1)
            live.append(sentence)


def _answers_afresh(sentence: Sentence, earlier: Sequence[Sentence]) -> bool:
    if not sentence.opens or sentence.has("anything_else", "transfers"):
        return False
    if sentence.name:
        return all(other.name != sentence.name for other in earlier[:_PATIENCE])
    if sentence.has("introductions", "welcomes"):
        return True
    starts_turn = sentence.first == 0 or earlier[-1].has("greetings")
    greeted = sentence.has("greetings", "thanks_for_calling") or earlier[-1].has("greetings")
    return starts_turn and greeted and not is_goodbye(sentence.turn.text, sentence.code)
