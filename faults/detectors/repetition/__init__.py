"""The agent asked the same question again.

Having to answer twice tells a caller that nobody was listening. Questions are compared by meaning, so "when were you
born?" repeats "what is your date of birth?", and "I just told you" or the same answer again settles a doubtful pair.
Not counted: "anything else?", one question about two different things, a repeat that the customer asked for, and
asking afresh for a new task, after a transfer or because the first answer could not be used. A warning, and a
danger once a question has been repeated three times.
"""

from collections.abc import Iterator

from calls.conversation import Conversation, Role
from faults.detectors.repetition.answers import answer
from faults.detectors.repetition.exclusions import follows_up, is_invited, starts_afresh, went_unheard
from faults.detectors.repetition.fingerprints import fingerprints
from faults.detectors.repetition.questions import Asking, Memory, Question
from faults.dialogue.speech import speeches
from faults.findings import Finding, Need, Rules, Severity
from faults.traits import Traits

CODE = "REPETITION"
NEEDS: set[Need] = set()
SETTINGS = ("repetition_danger_repeats",)
TRAITS = Traits("Repeated question")


def detect(conversation: Conversation, rules: Rules) -> Iterator[Finding]:
    reported = set()
    for question in _questions(conversation):
        repeats = len(question.askings) - 1
        if repeats <= min(question.excused, 1):
            continue
        evidence = tuple(
            item for asking in question.askings for item in asking.speech.quotes(asking.clause.start, asking.clause.end)
        )
        if evidence in reported:  # "your name and date of birth?", asked twice, is one question
            continue
        reported.add(evidence)
        first, second = question.askings[:2]
        yield Finding(
            CODE,
            Severity.DANGER if repeats >= rules.detection.repetition_danger_repeats else Severity.WARNING,
            f"The agent asked “{first.speech.written(first.clause.start, first.clause.end)}” {repeats + 1} times.",
            evidence,
            time=second.speech.turn_at(second.clause.start).start,
            value=repeats,
        )


def _questions(conversation: Conversation) -> list[Question]:
    """Every question of the agent's, with the askings that count against it."""
    questions: list[Question] = []
    said, memory = speeches(conversation), Memory()
    for at, speech in enumerate(said):
        memory.hear(speech, at)
        if speech.role is not Role.AGENT:
            continue
        for clause, marks in fingerprints(speech, said[at - 1] if at else None):
            reply = answer(said[at + 1] if at + 1 < len(said) else None, clause, speech)
            asking = Asking(speech, at, clause, len(marks) > 1, reply)
            for mark in marks:
                question = memory.find(mark, asking)
                if question is None or follows_up(question, asking) or starts_afresh(question, asking, said):
                    question = Question([asking], is_detail=mark.is_detail)
                    questions.append(question)
                elif is_invited(question.askings[-1], asking, said):
                    question.askings[-1:] = [asking] if len(question.askings) == 1 else question.askings[-1:]
                else:
                    question.excused += went_unheard(question.askings[-1], asking, conversation)
                    question.askings.append(asking)
                memory.keep(mark, question)
    return questions
