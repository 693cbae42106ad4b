"""Whether the customer had answered a question before it was asked again."""

from faults.detectors.repetition.questions import Asking
from faults.detectors.repetition.repeats import Repeat
from faults.dialogue.clauses import Mood, clauses

_MOST_TRIES = 3
_MOST_IN_THE_SAME_WORDS = 2


def went_unanswered(repeat: Repeat) -> bool:
    """Nothing shows that the customer had answered: no reply had the shape of an answer, and they neither object nor
    say the same again. The agent has three tries, two of them in the same words.

    A: What is your date of birth?
    C: My neighbour recommended your practice to me last week.
    A: That is kind. What is your date of birth?
    """
    askings, answer = repeat.question.askings, repeat.asking.answer
    same = sum(asking.words == repeat.asking.words for asking in askings)
    if repeat.question.is_repeated or len(askings) >= _MOST_TRIES or same >= _MOST_IN_THE_SAME_WORDS or answer.protests:
        return False
    if repeat.speeches_since == 0:  # only a "yes" came between, which settles no choice and gives no detail
        return (repeat.last.offers_choice or repeat.last.clause.mood is Mood.REQUEST) and bool(repeat.turns_in_answer)
    if same and repeat.last.is_answered_at_length and not _asked_more(repeat.last):
        return False
    if any(_is_said_again(asking, repeat.asking) for asking in askings):
        return False
    return not any(asking.is_answered and (repeat.question.is_detail or not _asked_more(asking)) for asking in askings)


def _is_said_again(before: Asking, asking: Asking) -> bool:
    earlier, answer = before.answer, asking.answer
    is_first_told = before.lacks_figure and not asking.lacks_figure
    return answer.repeats(earlier) and (answer.is_brief or earlier.is_brief) and not is_first_told


def _asked_more(asking: Asking) -> bool:
    """Whether another question followed in the same breath. People answer the last one."""
    last = clauses(asking.speech)[-1]
    return last.start >= asking.clause.end and last.mood is not Mood.STATEMENT and bool(last.content)
