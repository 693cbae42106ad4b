"""A question, put the way that a small model reads best. One in another language than English is put as it is."""

import re
from collections.abc import Sequence
from dataclasses import dataclass

from calls.conversation import Role
from qa.judges.chat import printable
from qa.judges.hypotheses import AGENT, AUXILIARY, CUSTOMER, OPEN_QUESTION, TemporalScope, parse_question

IF = re.compile(r"(?:if|in case) (?=[^\s,]+ [^\s,])", re.IGNORECASE)  # "if needed" names no situation
# Where the main clause begins: after a comma or, failing that, at a verb that stands before its subject.
MAIN_CLAUSES = (
    re.compile(rf", (?:then )?(?:{AUXILIARY}|how|to what|(?:the|our) (?:{AGENT}) (?:must|should))\b", re.IGNORECASE),
    re.compile(
        r"(?: then)? (?:did|does|was|were|is) (?:the|our|they|he|she|it|an?)\b(?=.*\?)(?!.* did )", re.IGNORECASE
    ),
    re.compile(r", (?:then |(?:the|our|they|it)\b)", re.IGNORECASE),
)
NEGATED_VERB = re.compile(rf"\b(?:{AUXILIARY}) (?:not|never|fail|forget|neglect|omit|avoid|refrain|skip)\b")
# What `parse_question` makes of "did the caller leave without paying?", in which the leaving is beside the point.
LEFT_AFTER = re.compile(
    rf"^Did (the (?:{AGENT}|{CUSTOMER})) (?:leave|hang up|(?:end|finish|close) the call) after (?=\w+ing\b)"
)
THING = r"(?:an?|the|any|some|their) [^,?]+?"
LISTED = re.compile(
    rf"((?:Did|Was) the (?:{AGENT}|{CUSTOMER}) \w+ (?:for |about )?)((?:{THING}, )+{THING}),? or ([^,?]+)\?"
)


@dataclass(frozen=True, slots=True)
class Wording:
    question: str
    negated: bool = False  # the answer to what was asked is the opposite of the answer to this
    scope: TemporalScope = TemporalScope.SOMEWHERE
    actor: Role | None = None
    bias: float = 0.0  # how far the model leans to yes on this question, in log-odds


def condition_of(text: str) -> str | None:
    """Of a question that begins with "if": what must be so for it to apply, as a statement."""
    text = printable(text)
    start = IF.match(text)
    main = start and next(filter(None, (pattern.search(text, start.end() + 1) for pattern in MAIN_CLAUSES)), None)
    if not (start and main):
        return None
    clause = text[start.end() : main.start()]
    return f"{clause[0].upper()}{clause[1:]}."


def wording_of(text: str) -> Wording | None:
    """None where yes or no is no answer. The model says no to "did the agent fail to…" whatever the agent did."""
    text = printable(text)
    hypothesis = parse_question(text, _with_negation_found)
    if hypothesis is None:
        return None if OPEN_QUESTION.match(text) else Wording(text)
    negated = hypothesis.negated != hypothesis.contrary
    question = LEFT_AFTER.sub(r"Was \1 ", hypothesis.question) if negated or "?" not in text else text
    if not negated and "?" not in text and (guidance := text.partition(". ")[2]):
        question = f"{question} {guidance}"
    scope = TemporalScope.THROUGHOUT if hypothesis.contrary else hypothesis.scope
    return Wording(question, negated, scope, hypothesis.actor)


def alternatives(question: str) -> list[str]:
    """A question for each of "A, B or C", of which the model otherwise wants to find most."""
    listed = LISTED.fullmatch(question)
    return [f"{listed[1]}{thing}?" for thing in (*listed[2].split(", "), listed[3])] if listed else []


def _with_negation_found(question: str, statements: Sequence[str]) -> str:
    """The statement is turned back into a question, so where its subject ends matters only beside a negation."""
    return next((statement for statement in statements if NEGATED_VERB.search(statement)), statements[0])
