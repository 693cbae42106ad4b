"""The agent asked the same question again.

Having to answer twice tells a caller that nobody was listening, so it takes a sign that they had answered: a reply of
the right shape (a day for "what day?", or "I don't have it"), the same answer again, or "I just told you". Without one,
the third asking in the same words counts, and the fourth in any. Questions are compared by meaning, so "when were you
born?" repeats "what is your date of birth?". Asking for a spelling that has already been given counts too, and so does
an identity check in which the customer has to give one name or number three times, in whatever words it is asked for.
Not counted: "anything else?", one question about two different things or offers, a repeat that the customer asked for,
asking once more when the second answer is another one, and asking afresh for a new task, after a transfer or because
the first answer could not be used. A warning, and a danger once a question has been repeated three times.
"""

from collections.abc import Iterator, Sequence

from calls.conversation import Conversation, Role
from faults.detectors.repetition import identity, spellings
from faults.detectors.repetition.exclusions import FORGIVEN_ONCE, INVITED, NEW_QUESTION
from faults.detectors.repetition.fingerprints import Fingerprint, fingerprints
from faults.detectors.repetition.questions import Asking, Memory, Question
from faults.detectors.repetition.repeats import Repeat
from faults.dialogue.speech import Speech, speeches
from faults.exclusions import Exclusions
from faults.findings import Finding, Need, Rules, Severity
from faults.traits import Traits

CODE = "REPETITION"
NEEDS: set[Need] = set()
SETTINGS = ("repetition_danger_repeats",)
TRAITS = Traits("Repeated question")
EXCLUSIONS = Exclusions(CODE, *NEW_QUESTION, *INVITED, *FORGIVEN_ONCE)
SPELLING_EXCLUSIONS = Exclusions(CODE, *spellings.RULES)
IDENTITY_EXCLUSIONS = Exclusions(CODE, *identity.RULES)


def detect(conversation: Conversation, rules: Rules) -> Iterator[Finding]:
    repeated = [question for question in _questions(conversation) if question.is_repeated]
    said = speeches(conversation)
    repeated += spellings.loops(said, SPELLING_EXCLUSIONS)
    loops = _unreported(identity.loops(said, IDENTITY_EXCLUSIONS), repeated)
    for question in _distinct([*repeated, *loops]):
        evidence = tuple(item for asking in question.askings for item in asking.evidence)
        (first, second, *_), repeats = question.askings, len(question.askings) - 1
        words = first.speech.written(first.clause.start, first.clause.end)
        asked = f"for the same detail {repeats + 1} times" if question in loops else f"“{words}” {repeats + 1} times"
        yield Finding(
            CODE,
            Severity.DANGER if repeats >= rules.detection.repetition_danger_repeats else Severity.WARNING,
            f"The agent asked {asked}.",
            evidence,
            time=second.speech.turn_at(second.clause.start).start,
            value=repeats,
        )


def _unreported(loops: Sequence[Question], repeated: Sequence[Question]) -> list[Question]:
    """The loops that share no repeat with a question found by its words, or with a longer loop."""
    kept, reported = [], {asking.at for question in repeated for asking in question.askings[1:]}
    for loop in sorted(loops, key=lambda loop: -len(loop.askings)):
        repeats = {asking.at for asking in loop.askings[1:]}
        if repeats.isdisjoint(reported):
            kept.append(loop)
            reported |= repeats
    return kept


def _distinct(repeated: Sequence[Question]) -> list[Question]:
    """ "Your name and date of birth?", asked again, is one fault: that of the part which was asked most often."""
    kept, reported = list[Question](), set[tuple[int, int]]()
    for question in sorted(repeated, key=lambda question: -len(question.askings)):
        repeats = {(asking.at, asking.speech.sentence(asking.clause.start)[0]) for asking in question.askings[1:]}
        first = question.askings[0]
        if not repeats <= reported and all(first is not other.askings[0] for other in kept):
            kept.append(question)
            reported |= repeats
    return sorted(kept, key=lambda question: (question.askings[0].at, question.askings[0].clause.start))


def _questions(conversation: Conversation) -> list[Question]:
    """Every question of the agent's, with the askings that count against it."""
    questions: list[Question] = []
    said = speeches(conversation)
    memory = Memory(said)
    for mark, asking in _askings(said):
        rule, question = memory.find(mark, asking)
        if question is None or not _joins(Repeat(rule, question, asking, said, conversation)):
            question = Question([asking], is_detail=mark.is_detail)
            questions.append(question)
        memory.keep(mark, question)
    return questions


def _askings(said: Sequence[Speech]) -> Iterator[tuple[Fingerprint, Asking]]:
    for at, speech in enumerate(said):
        if speech.role is not Role.AGENT:
            continue
        for clause, marks in fingerprints(speech, said[at - 1] if at else None):
            reply = said[at + 1] if at + 1 < len(said) else None
            asking = Asking(speech, at, clause, reply)
            yield from ((mark, asking) for mark in marks)


def _joins(repeat: Repeat) -> bool:
    """Adds the asking to the earlier question, unless it opens a new one."""
    question, exclusion = repeat.question, EXCLUSIONS.first_applying(repeat)
    if exclusion is None or exclusion in FORGIVEN_ONCE:
        question.askings.append(repeat.asking)
        question.is_repeated |= exclusion is None
    elif exclusion in INVITED and len(question.askings) == 1:
        question.askings = [repeat.asking]
    return exclusion not in NEW_QUESTION
