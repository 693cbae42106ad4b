"""The built-in judge's answer to one question."""

import math
import re
from collections.abc import Sequence
from functools import lru_cache

from qa.judges.base import SCALE, Abstention, Answer, Kind, Question, Quote
from qa.judges.claim_scoring import ClaimScore, ClaimScorer, nearest, script
from qa.judges.hypotheses import Claim, Scope, claim_of
from qa.judges.lines import Line
from qa.judges.local.t5 import Reader
from qa.judges.order import weigh_in_order
from qa.judges.pairs import pair_in
from rubrics.language import spoken_digits

SURE = 1.5  # the least distance from the cut, in log-odds, at which the judge answers
SURE_ONCE_TUNED = 0.75  # much of the doubt is about where a question's yes begins, and marks settle that
LIKELY_FIGURE = 0.3
NUMBER = re.compile(r"\d+(?:,\d{3})*(?:\.\d+)?")

# The forms of a scale question, each as the yes/no question that it is a matter of degree of.
DEGREES = [
    (r"^how (well|\w+ly) ((?:did|does|was|were|is) .+)", r"\2 \1"),
    (
        r"^how (?!much|many|long|often)(\w+(?: and \w+)?) (was|were|is|are) ((?:the|our) (?:\w+'s )?\w+)(.*)",
        r"\2 \3 \1\4",
    ),
    (r"^how (?!much|many|long|often)(\w+) (did|does) (the \w+ (?:seem|sound|feel))(.*)", r"\2 \3 \1\4"),
    (r"^to what (?:extent|degree) (.+)", r"\1"),
    (r"^(?:rate|score|how would you rate) the (agent|customer|caller)'s (\w+)$", r"did the \1 show \2"),
    (r"^(?:rate|score|how would you rate) (the .+)", r"was \1 good"),
]
SCALE_WORDS = re.compile(
    r"[ ,(]*\b(?:(?:on a scale )?(?:of |from )?[01] ?(?:to|-|–) ?\d+|out of \d+)\b[ ,):]*", re.IGNORECASE
)


def answer(scorer: ClaimScorer, lines: Sequence[Line], question: Question) -> Answer:
    if question.kind is Kind.SCALE:
        return _degree(scorer, lines, question)
    if question.kind is Kind.NUMBER:
        return _number(scorer, lines, question)
    return _yes_or_no(scorer, lines, question)


@lru_cache(maxsize=1024)
def read_claim(reader: Reader, text: str) -> Claim | None:
    def likeliest(question: str, statements: Sequence[str]) -> str:
        written = [f"{statement[0].upper()}{statement[1:]}." for statement in statements]
        likelihoods = reader.likelihoods(f"Rewrite the question as a statement: {question}", written)
        return statements[likelihoods.index(max(likelihoods))]

    return claim_of(text, likeliest)


def probability(margin: float) -> float:
    return (1 + math.tanh(margin / 2)) / 2


def _yes_or_no(scorer: ClaimScorer, lines: Sequence[Line], question: Question) -> Answer:
    claim = read_claim(scorer.reader, question.text)
    if claim is None:
        return Answer(None, "Reword this as a yes/no question in English.", Abstention.UNSUPPORTED)
    weight = _weigh(scorer, lines, claim)
    margin = round(-weight.margin if claim.denied else weight.margin, 3)
    lean = margin - (question.cut or 0.0)
    confidence, quotes = probability(abs(lean)), _quotes(weight.lines)
    if abs(lean) < (SURE if question.cut is None else SURE_ONCE_TUNED):
        return Answer(
            None, "The judge is unsure. This is the nearest it found.", Abstention.UNSURE, confidence, margin, quotes
        )
    return Answer(lean > 0, _explanation(claim, holds=(lean > 0) != claim.denied), None, confidence, margin, quotes)


def _weigh(scorer: ClaimScorer, lines: Sequence[Line], claim: Claim) -> ClaimScore:
    pair = pair_in(claim.question)
    halves = [half for text in pair.questions if (half := read_claim(scorer.reader, text))] if pair else []
    if not pair or len(halves) < 2 or any(half.denied for half in halves):
        return weigh_in_order(scorer, lines, claim)
    weaker, stronger = sorted((scorer.weigh(lines, half) for half in halves), key=lambda weight: weight.margin)
    if pair.needs_both and weaker.margin > 0:
        return ClaimScore(weaker.margin, tuple(dict.fromkeys(weaker.lines + stronger.lines)))
    return weaker if pair.needs_both else stronger


def _explanation(claim: Claim, *, holds: bool) -> str:
    if holds:
        return claim.statement
    return f"The call does not show that {claim.statement[0].lower()}{claim.statement[1:]} The nearest turn is cited."


def _quotes(lines: Sequence[Line]) -> tuple[Quote, ...]:
    return tuple(Quote(line.turn_index, line.text) for line in lines)


def _degree(scorer: ClaimScorer, lines: Sequence[Line], question: Question) -> Answer:
    text = SCALE_WORDS.sub(" ", question.text.replace("’", "'")).partition("?")[0].strip(" .")
    for form, plain in DEGREES:
        text = re.sub(form, plain, text, flags=re.IGNORECASE)
    claim = read_claim(scorer.reader, text)
    if claim is None:
        reason = "The built-in judge marks only questions such as “How clear was the agent?”."
        return Answer(None, reason, Abstention.UNSUPPORTED)
    weight = scorer.weigh(lines, claim)
    share = probability(-weight.margin if claim.denied else weight.margin)
    mark = round(SCALE[0] + share * (SCALE[-1] - SCALE[0]), 1)
    bearing = "speaks against this" if claim.denied else "bears this out"
    explanation = f"The mark is how strongly the call {bearing}: {claim.statement}"
    return Answer(mark, explanation, confidence=max(share, 1 - share), quotes=_quotes(weight.lines))


def _number(scorer: ClaimScorer, lines: Sequence[Line], question: Question) -> Answer:
    if counted := re.match(r"how (?:many times|often) (.+)", question.text.strip(), re.IGNORECASE):
        claim = read_claim(scorer.reader, counted[1])
        if claim and not claim.denied:
            return _count(scorer, lines, claim)
    return _stated_figure(scorer, lines, question.text)


def _count(scorer: ClaimScorer, lines: Sequence[Line], claim: Claim) -> Answer:
    margins = scorer.line_margins(nearest(lines, claim), claim)
    found = sorted((line for line in margins if margins[line] > 0), key=lambda line: line.turn_index)
    count = len({line.turn_index for line in found})
    confidence = probability(min(map(abs, margins.values())))
    explanation = f"{count} of the turns bear this out: {claim.statement}"
    return Answer(float(count), explanation, confidence=confidence, quotes=_quotes(found or list(margins)[:1]))


def _stated_figure(scorer: ClaimScorer, lines: Sequence[Line], question: str) -> Answer:
    """The model's reply counts only if it is a figure that somebody said."""
    subject = Claim(question, question, False, Scope.SOMEWHERE, None)
    window = scorer.digest(lines, subject)
    spoken = {line: NUMBER.findall(spoken_digits(line.text, "en")) for line in reversed(nearest(window, subject))}
    figures = {figure: line for line, said in spoken.items() for figure in said}
    if not figures:
        return Answer(None, "The judge found no figure for this in the call.", Abstention.NOT_APPLICABLE)
    text = spoken_digits(script(window, subject.customer_word), "en")
    reply = scorer.reader.reply(f'{text}\n\n{question} If the question is unanswerable, say "unanswerable".')
    chosen = NUMBER.findall(reply.text)
    if "unanswerable" in reply.text:
        return Answer(None, "The judge found no figure for this in the call.", Abstention.NOT_APPLICABLE)
    if len(chosen) != 1 or chosen[0] not in figures or reply.probability < LIKELY_FIGURE:
        return Answer(None, "The built-in judge finds only figures that are plainly said.", Abstention.UNSURE)
    value, quotes = float(chosen[0].replace(",", "")), _quotes([figures[chosen[0]]])
    return Answer(value, f"The figure said was {chosen[0]}.", confidence=reply.probability, quotes=quotes)
