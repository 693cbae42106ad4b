"""Everything that is asked about one call, put to each of its passages in turn, so that each is read only once."""

import re
from collections import defaultdict
from collections.abc import Sequence
from dataclasses import replace
from statistics import mean

from calls.conversation import Conversation
from qa.judges.answering import probability
from qa.judges.base import Abstention, Answer, Kind, Question
from qa.judges.events import interleave, plain_events
from qa.judges.hypotheses import CUSTOMER, TemporalScope
from qa.judges.instruct import figures, yes_no
from qa.judges.instruct.passages import Model, Passage
from qa.judges.instruct.summary import write_summary
from qa.judges.instruct.wording import Wording, alternatives, condition_of, wording_of
from qa.judges.outcome import CONTENT_POINTS, COURTEOUS_POINTS, RESOLVED_POINTS, quoted_summary
from qa.judges.question_types import is_about_resolution

RESOLVED = Wording("Did the customer get what they called for?", scope=TemporalScope.AT_THE_END, bias=-0.75)
# The margin is the mean of three.
# Asked only this, the model takes a second choice for failure and a polite end for success.
ALSO_RESOLVED = (
    "Did the call end with the booking made, the problem solved or the question answered?",
    "Was the customer happy at the end of the call?",
)
UPSET = Wording("Was the customer annoyed?", scope=TemporalScope.AT_THE_END)
RUDE = Wording("Was the agent rude?")
# Asked in so many words, it is the result's own `resolved`, and the two agree.
GOT_WHAT_THEY_WANTED = re.compile(
    rf"did the (?:{CUSTOMER}) get what they (?:called for|wanted|needed)\?"
    rf"|was the (?:(?:{CUSTOMER})['’]s )?(?:call|issue|problem|request) resolved\?",
    re.IGNORECASE,
)
OUTCOME = (RESOLVED, UPSET, RUDE)
OPEN = Answer(None, "Reword this as a yes/no question.", Abstention.UNSUPPORTED)


class Assessment:
    def __init__(
        self, model: Model, conversation: Conversation, questions: Sequence[Question], also: Sequence[Wording] = ()
    ) -> None:
        self._conversation = conversation
        self._segments = interleave(conversation, plain_events(conversation))
        self._leanings: dict[Wording, list[yes_no.Leaning]] = defaultdict(list)
        self._figures: dict[Question, list[Answer]] = defaultdict(list)
        texts = [text for question in questions for text in _yes_no_texts(question)]
        asked = [*also, *filter(None, map(self._wording, texts))]
        wordings = list(dict.fromkeys(each for wording in asked for each in _ways_to_ask(wording)))
        *earlier, last = model.split(self._segments)
        for segments in earlier:
            self._ask(Passage(model, segments), wordings, questions)
        self._last = Passage(model, last)
        self._ask(self._last, wordings, questions)

    def _ask(self, passage: Passage, wordings: Sequence[Wording], questions: Sequence[Question]) -> None:
        for wording, leaning in yes_no.leanings(passage, wordings).items():
            self._leanings[wording].append(leaning)
        scales = [question for question in questions if question.kind is Kind.SCALE]
        for question, mark in zip(scales, figures.marks(passage, scales), strict=True):
            self._figures[question].append(mark)
        for question in (question for question in questions if question.kind is Kind.NUMBER):
            self._figures[question].append(figures.number(passage, question, self._conversation.language))

    def answer(self, question: Question) -> Answer:
        if question.kind is Kind.SCALE:
            main = figures.mean_mark(self._figures[question])
        elif question.kind is Kind.NUMBER:
            main = figures.overall_number(question, self._figures[question])
        else:
            main = self._yes_or_no(question.text, question.threshold)
        condition = condition_of(question.text)
        return yes_no.where_it_applies(self._yes_or_no(condition), main) if condition else main

    def resolved(self) -> bool | None:
        """This and the next two need `also` to have been OUTCOME."""
        margin = self._overall(RESOLVED).margin
        return margin > 0 if abs(margin) >= yes_no.MIN_MARGIN else None

    def score(self) -> int:
        resolved, upset, rude = (probability(self._overall(wording).margin) for wording in OUTCOME)
        return round(RESOLVED_POINTS * resolved + CONTENT_POINTS * (1 - upset) + COURTEOUS_POINTS * (1 - rude))

    def summary(self) -> str:
        written = write_summary(self._last, self._segments, self._conversation.language, resolved=self.resolved())
        return written or quoted_summary(self._conversation, resolved=self.resolved())

    def _yes_or_no(self, text: str, threshold: float | None = None) -> Answer:
        wording = self._wording(text)
        if wording is None:
            return OPEN
        return yes_no.answer(self._overall(wording), threshold, yes_no.min_margin_for(wording))

    def _wording(self, text: str) -> Wording | None:
        wording = wording_of(text)
        if wording is None:
            return None
        if GOT_WHAT_THEY_WANTED.fullmatch(wording.question):
            return replace(RESOLVED, negated=wording.negated)
        if is_about_resolution(wording.question):
            return replace(wording, scope=TemporalScope.AT_THE_END)
        return wording

    def _overall(self, wording: Wording) -> yes_no.Leaning:
        leanings = [yes_no.overall(each, self._leanings[each]) for each in _ways_to_ask(wording)]
        if wording.question != RESOLVED.question:  # any one of the alternatives will do
            return (min if wording.negated else max)(leanings, key=lambda leaning: leaning.margin)
        return replace(leanings[0], margin=round(mean(leaning.margin for leaning in leanings), 3))


def _ways_to_ask(wording: Wording) -> list[Wording]:
    others = ALSO_RESOLVED if wording.question == RESOLVED.question else alternatives(wording.question)
    return [wording, *(replace(wording, question=question) for question in others)]


def _yes_no_texts(question: Question) -> list[str]:
    texts = [condition_of(question.text), question.text if question.kind is Kind.YES_NO else None]
    return [text for text in texts if text]
