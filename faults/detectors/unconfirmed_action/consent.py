"""Whether the caller had asked for what a tool did, or agreed to it. The latest word on it counts."""

from collections.abc import Iterable
from enum import StrEnum
from itertools import chain, groupby

from faults.grounding.fields import Field
from faults.grounding.known import agree
from faults.grounding.record import LOOK_BACK, Record, Step, Utterance
from faults.grounding.sentences import Sentence
from faults.grounding.values import Kind, Value
from faults.grounding.vocabulary import Mark
from rubrics.spec import Effect

# What a caller may ask for that has the effect. A booking or a change can be asked for in any words.
_ASKED_AS = {
    Effect.CANCELS: {"cancel", "refund"},
    Effect.CHARGES: {"charge", "book", "change"},
    Effect.CHANGES: {"change", "book", "cancel", "charge", "refund"},
    Effect.BOOKS: {"book", "change", "charge", "send"},
}
_IN_ANY_WORDS = (Effect.BOOKS, Effect.CHANGES, None)


class Consent(StrEnum):
    GIVEN = "given"
    NOT_ASKED = "not_asked"
    ONLY_INQUIRED = "only_inquired"
    PUT_OFF = "put_off"
    UNANSWERED = "unanswered"


Heard = tuple[Consent, Utterance | None]


def consent(record: Record, step: Step) -> Heard:
    """With the words that show it."""
    said = record.said_before(step.place)
    runs = [list(run) for _, run in groupby(said, key=lambda each: each.by_agent)]
    unanswered = runs.pop() if said and said[-1].by_agent else []
    if offer := _open_offer(unanswered, runs, step):
        return Consent.UNANSWERED, offer
    found = _last_word(runs, step)
    if found and found[0] is not Consent.ONLY_INQUIRED:
        return found
    if asking := next((each for each in unanswered if _asks_leave(each, step)), None):
        return Consent.UNANSWERED, asking
    if len(said) == LOOK_BACK:  # the request may lie further back
        return Consent.GIVEN, None
    return found or (Consent.NOT_ASKED, runs[-1][-1] if runs else None)


def _last_word(runs: list[list[Utterance]], step: Step) -> Heard | None:
    """Runs end with the caller's. A question after an order does not take the order back."""
    inquiry = None
    for at in range(len(runs) - 1, -1, -2):
        heard = _answer(runs[at], runs[at - 1] if at else [], step, latest=at == len(runs) - 1)
        if heard and heard[0] is not Consent.ONLY_INQUIRED:
            return heard
        inquiry = inquiry or heard
    return inquiry


def _open_offer(unanswered: list[Utterance], runs: list[list[Utterance]], step: Step) -> Utterance | None:
    """The agent has just asked whether a new day or time would do, and the tool takes it before the answer."""
    question = next((said for said in unanswered if said.sentence.is_question and said.sentence.has("proposal")), None)
    if question is None:
        return None
    taken, earlier = _values(step.arguments), _values(chain.from_iterable(runs))
    offered = (item for item in _values(unanswered) if item.sure and item.kind in (Kind.TIME, Kind.DATE, Kind.WEEKDAY))
    return question if any(agree(item, taken) and not agree(item, earlier) for item in offered) else None


def _values(holders: Iterable[Field | Utterance]) -> list[Value]:
    return [item for holder in holders for item in holder.values]


def _asks_leave(said: Utterance, step: Step) -> bool:
    return (
        said.sentence.is_question
        and said.sentence.has("proposal")
        and bool(_acts(said.sentence, step) or said.sentence.has("yes"))
    )


def _acts(sentence: Sentence, step: Step) -> list[Mark]:
    wanted = _ASKED_AS.get(step.effect or Effect.CHARGES, {"refund"})
    return [mark for mark in sentence.marks("act") if mark.label in wanted]


def _answer(
    answer: list[Utterance], question: list[Utterance], step: Step, latest: bool
) -> tuple[Consent, Utterance] | None:
    proposed = _was_proposed(question, step)
    found = None
    for said in answer:
        state = _stance(said.sentence, step, proposed, latest)
        if state and (found is None or state is not Consent.ONLY_INQUIRED):
            found = state, said
    if (
        found is None
        and proposed
        and not any(said.sentence.is_question or said.sentence.has("refusal") for said in answer)
    ):
        chose = step.effect in _IN_ANY_WORDS or any(
            said.values for said in answer
        )  # "The ten o'clock", a card's number
        return (Consent.GIVEN, answer[-1]) if chose else None
    return found


def _was_proposed(question: list[Utterance], step: Step) -> bool:
    sentences = [said.sentence for said in question]
    if any(_acts(sentence, step) for sentence in sentences):
        return True
    if step.effect is Effect.CHARGES and any(sentence.has("currency") for sentence in sentences):
        return True
    if step.effect in _IN_ANY_WORDS and any(item.sure for item in _values(question)):
        return True
    return any(
        sentence.has("proposal") and (step.effect in _IN_ANY_WORDS or sentence.has("yes")) for sentence in sentences
    )


def _stance(sentence: Sentence, step: Step, proposed: bool, latest: bool) -> Consent | None:
    acts = _acts(sentence, step)
    orders = [mark for mark in acts if not _is_negated(sentence, mark) and not _is_inquiry(sentence, mark)]
    if _forbids(sentence, step, acts, orders) and (latest or not orders):
        return Consent.PUT_OFF
    if (latest or proposed) and sentence.has("hesitation") and not _goes_on(sentence, orders):
        return Consent.PUT_OFF
    if orders or (proposed and _says_yes(sentence)):
        return Consent.GIVEN
    return Consent.ONLY_INQUIRED if acts else _without_the_verb(sentence, step, just_asked=proposed and latest)


def _without_the_verb(sentence: Sentence, step: Step, just_asked: bool) -> Consent | None:
    if step.effect in _IN_ANY_WORDS and _states_a_wish(sentence):
        return Consent.GIVEN
    plain_no = sentence.starting("refusal", 0) and len(sentence.words) < 9 and not any(map(str.isdigit, sentence.words))
    return Consent.PUT_OFF if just_asked and plain_no else None


def _forbids(sentence: Sentence, step: Step, acts: list[Mark], orders: list[Mark]) -> bool:
    own = [mark for mark in acts if _is_own_act(mark, step)]
    return any(_is_negated(sentence, mark) for mark in own) and set(own).isdisjoint(orders)


def _says_yes(sentence: Sentence) -> bool:
    return sentence.has("yes") and not sentence.has("inquiry") and not sentence.is_question


def _states_a_wish(sentence: Sentence) -> bool:
    """ "The window seat, please", or only "An appointment on Friday"."""
    names_it = not sentence.is_question and any(map(sentence.has, ("thing", "weekday", "month", "days_ahead")))
    return (sentence.has("wish") or names_it) and not sentence.has("inquiry")


def _is_own_act(mark: Mark, step: Step) -> bool:
    return step.effect is not None and step.effect.startswith(mark.label)


def _goes_on(sentence: Sentence, orders: list[Mark]) -> bool:
    """ "Wait, make it Friday" changes the order and does not withdraw it."""
    last = sentence.marks("hesitation")[-1]
    after = range(sentence.clause(last.start).stop, len(sentence.words))
    return any(mark.start in after for mark in orders) or (
        (sentence.has("wish", after) or sentence.has("yes", after)) and not sentence.has("inquiry", after)
    )


def _is_negated(sentence: Sentence, mark: Mark) -> bool:
    clause = sentence.clause(mark.start)
    reach = range(
        max(clause.start, mark.start - 4),
        min(clause.stop, mark.end + 3) if sentence.language in ("de", "tr") else mark.start,
    )
    return any(not mark.start <= each.start < mark.end for each in sentence.marks("negation", reach))


def _is_inquiry(sentence: Sentence, mark: Mark) -> bool:
    clause = sentence.clause(mark.start)
    if sentence.has("inquiry", range(clause.start, mark.start if sentence.language == "en" else clause.stop)):
        return True
    if sentence.starting("inquiry", mark.end):  # "your cancellation policy"
        return True
    asks = sentence.marks("inquiry", None if sentence.is_question else range(mark.start))
    since = range(min(asks[-1].end, clause.start) if asks else 0, clause.stop)
    return bool(asks) and not sentence.has("wish", since) and not sentence.has("yes", since)
