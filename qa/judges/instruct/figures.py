"""Questions whose answer is a mark on a scale, a count, or a figure that was said."""

import re
from collections.abc import Sequence
from statistics import mean

import numpy as np

from qa.judges.answering import NUMBER, SCALE_WORDS
from qa.judges.base import SCALE, Abstention, Answer, Question, Quote
from qa.judges.chat import printable
from qa.judges.instruct.passages import Passage, prompt
from qa.judges.instruct.wording import Wording, wording_of
from qa.judges.instruct.yes_no import CITED, MIN_MARGIN, Leaning, leanings
from rubrics.language import spoken_digits

HOW_TO_MARK = "Answer with one digit, from 1 (lowest, not at all) to 5 (highest, extremely)."
HOW_TO_FIND = "Answer with the number alone, in digits, or with None if the transcript does not say."
FIGURE_TOKENS = 8
COUNTED = re.compile(r"how (?:many times|often) (.+)", re.IGNORECASE)
SPARE_TURNS = 3  # counting stops after so many turns in a row that do not bear it out
NO_FIGURE = Answer(None, "The judge found no figure for this in the call.", Abstention.NOT_APPLICABLE)


def marks(passage: Passage, questions: Sequence[Question]) -> list[Answer]:
    """Each is the mean of the marks, by how likely the model is to give them."""
    texts = [SCALE_WORDS.sub(" ", question.text).replace(" ?", "?") for question in questions]
    answers = []
    for reply in passage.replies(texts, HOW_TO_MARK, [str(mark) for mark in SCALE]):
        logits = np.array(list(reply.logits.values()))
        shares = np.exp(logits - np.logaddexp.reduce(logits))
        mark, quotes = float(shares @ SCALE), Leaning(0.0, reply.segments).quotes
        near = float(shares[np.abs(np.array(SCALE) - mark) < 1].sum())
        answers.append(Answer(round(mark, 1), f"The judge's mark. {CITED}", confidence=min(near, 1.0), quotes=quotes))
    return answers


def mean_mark(by_passage: Sequence[Answer]) -> Answer:
    lowest = min(by_passage, key=lambda answer: answer.value or 0)
    mark = round(mean(answer.value or 0 for answer in by_passage), 1)
    return Answer(mark, lowest.explanation, None, min(answer.confidence for answer in by_passage), None, lowest.quotes)


def number(passage: Passage, question: Question, language: str) -> Answer:
    if counted := _counted(question):
        return _count(passage, counted)
    return _stated_figure(passage, question, language)


def overall_number(question: Question, by_passage: Sequence[Answer]) -> Answer:
    if not _counted(question):
        return max(reversed(by_passage), key=lambda answer: (answer.value is not None, answer != NO_FIGURE))
    if unsure := next((answer for answer in by_passage if answer.value is None), None):
        return unsure
    return _turns_counted([quote for answer in by_passage for quote in answer.quotes])


def _counted(question: Question) -> Wording | None:
    found = COUNTED.match(printable(question.text))
    return wording_of(found[1].rstrip("?") + "?") if found else None


def _count(passage: Passage, wording: Wording) -> Answer:
    """The model cannot count, so the likeliest turns are put to it one at a time."""
    if wording.negated:
        return Answer(None, "The built-in judge counts only what was said, not what was not.", Abstention.UNSUPPORTED)
    whole = leanings(passage, [wording])[wording]
    found, misses = [], 0
    for segment in whole.segments if whole.margin > -MIN_MARGIN else ():
        if misses == SPARE_TURNS or wording.actor not in (None, segment.role):
            break
        bears_out = leanings(Passage(passage.model, [segment]), [wording])[wording].margin > 0
        found += [Quote(segment.turn_index, segment.text)] if bears_out else []
        misses = 0 if bears_out else misses + 1
    if whole.margin > 0 and not found:
        return Answer(None, f"The judge found no single turn to count. {CITED}", Abstention.UNSURE, quotes=whole.quotes)
    return _turns_counted(found)


def _turns_counted(found: Sequence[Quote]) -> Answer:
    quotes = tuple(sorted(dict.fromkeys(found), key=lambda quote: quote.turn_index))
    count = len({quote.turn_index for quote in quotes})
    return Answer(float(count), f"{count} of the turns bear this out.", confidence=0.5, quotes=quotes)


def _stated_figure(passage: Passage, question: Question, language: str) -> Answer:
    """The model's reply counts only if it is a figure that somebody said."""
    chosen = NUMBER.findall(passage.write([(prompt(question.text, HOW_TO_FIND), "")], FIGURE_TOKENS)[0].text)
    if not chosen:
        return NO_FIGURE
    value = float(chosen[0].replace(",", ""))
    for segment in passage.replies([question.text], HOW_TO_FIND)[0].segments:
        said = NUMBER.findall(f"{spoken_digits(segment.text, language)} {_with_decimal_points(segment.text)}")
        if len(chosen) == 1 and value in (float(figure.replace(",", "")) for figure in said):
            quotes = (Quote(segment.turn_index, segment.text),)
            return Answer(value, f"The figure said was {chosen[0]}.", confidence=0.5, quotes=quotes)
    return Answer(None, "The built-in judge finds only figures that are plainly said.", Abstention.UNSURE)


def _with_decimal_points(text: str) -> str:
    return re.sub(r"(?<=\d),(?=\d\d?\b)", ".", text)
